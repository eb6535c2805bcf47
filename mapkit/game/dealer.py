"""The dealer keeps the pile and the log, moves cards, and carries out what events trigger."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Final, TypeVar, final

from mapkit.errors import MapkitError
from mapkit.game import acts, effects, events, yields
from mapkit.game.base_triggers import DISCARD_OBSOLETE
from mapkit.game.conditions import Subject, applies, count, subject_of
from mapkit.game.deck_setup import shuffle
from mapkit.game.effects import ANYWHERE, Act, Condition, Trigger
from mapkit.game.events import Event, Phase
from mapkit.game.plants import Card, Plant, RuleCard, index_of, place_for, without
from mapkit.game.state import State
from mapkit.text import Message, all_of, msg, plural

E = TypeVar("E", bound=Event)

_AUCTION: Final = Phase.AUCTION
_MARKET_CHANGED: Final = events.MarketChanged()
_AS_OBSOLETE: Final = msg("a player has at least that many cities")
_AS_A_TWIN: Final = msg("it is the first drawn of its number")


@final
@dataclass(frozen=True)
class Hook(Act):
    """Code, for a rule that reshapes a phase in a way that records cannot say."""

    # It takes the dealer and the event.
    run: Callable[[Dealer, Any], None]


def hook(
    rule: str, event: type[E], run: Callable[[Dealer, E], None], when: Condition | None = None
) -> Trigger:
    return Trigger(rule, event, Hook(run), ANYWHERE, when)


@final
class Dealer:
    def __init__(
        self,
        state: State,
        pile: Sequence[Card],
        seed: int,
        prescribed: Sequence[Sequence[Card]] = (),
    ) -> None:
        self.state: Final = state
        # The top card is first.
        self.pile = list(pile)
        self.seed: Final = seed
        # The result of each shuffle so far. A replay gives them back as `prescribed`.
        self.shuffles: list[tuple[Card, ...]] = []
        self.prescribed = prescribed
        self.log: list[Event] = []
        # Replacement cards still to be drawn. They wait until all of an event's removals are done.
        self.owed = 0
        # How many more draws may trigger rules in this change of the market. See `_refill`.
        self._passes = 1
        # Whether a rule reacts to the plant market, beyond the discarding of obsolete plants.
        watchers = state.rules.triggers.get(events.MarketChanged, [])
        self.watches_market: Final = any(each is not DISCARD_OBSOLETE for each in watchers)
        self._has_twins: Final[bool] = state.rules.deck.twins
        state.pile_size = len(self.pile)

    def copy(self) -> Dealer:
        twin = Dealer(self.state.copy(), self.pile, self.seed, self.prescribed)
        twin.shuffles, twin.log = self.shuffles.copy(), self.log.copy()
        return twin

    def emit(self, event: Event) -> None:
        """Log an event, carry out its triggers, and draw replacements."""
        event.round = self.state.round
        self.log.append(event)
        if type(event) in self.state.rules.triggers and self.fire(event):
            self.settle()

    def record(self, event: Event) -> None:
        """Log an event, and trigger nothing."""
        event.round = self.state.round
        self.log.append(event)

    def signal(self, event: Event) -> None:
        """Carry out an event's triggers and draw replacements, without logging it."""
        if self.fire(event):
            self.settle()

    def fire(self, event: Event) -> bool:
        """Carry out an event's triggers, but draw nothing yet. True if any trigger applied."""
        triggers, fired = self.state.rules.triggers.get(type(event)), False
        if triggers is None:
            return False
        for trigger in triggers:
            if (trigger.when is None and trigger.where is ANYWHERE) or applies(
                self.state, trigger.where, trigger.when, subject_of(self.state, event)
            ):
                fired = True
                if trigger.counted:
                    self.state.count_use(trigger.rule)
                self._perform(trigger.act, event)
        return fired

    def remark(self, text: Message, seat: int | None = None) -> None:
        self.record(events.Remark(text, seat))

    def pay(self, seat: int, amount: int, text: Message) -> None:
        self.state.players[seat].money += amount
        self.record(events.Payout(seat, amount, text))

    def set_order(self) -> None:
        self.state.set_order()
        if self.state.rules.own_rules:
            self.fire(events.OrderSet())

    def settle(self) -> None:
        """Draw the replacements that are owed. Outside the auctions, act on the Step 3 card too."""
        self._refill()
        if self.state.step3_card_shown and self.state.phase is not _AUCTION:
            self.resolve_step3_card()

    def resolve_step3_card(self) -> None:
        """If the card is in the market, change the market for Step 3."""
        state = self.state
        if state.step3_card_shown and self.fire(events.Step3CardDue()):
            self._refill()
        if not state.step3_card_shown:
            return
        if state.step == 1 and not state.step2_due:
            # Step 2 is skipped, but its change to the market is not.
            self.fire(events.Step2ChangeDue())
            self._refill()
        state.step3_card_shown, state.step3_due = False, True
        self.fire(events.Step3ChangeDue())
        self._refill()

    def take(self, plant: Plant, replace: bool = True) -> None:
        """Remove a plant from the market. Its replacement is owed, and `settle` draws it."""
        self.state.plants.remove(plant)
        self.owed += int(replace)

    def discard(self, plant: Plant, reason: Message, replace: bool = True) -> None:
        self.take(plant, replace)
        self._tell(events.PlantDiscarded(plant, reason))

    def discard_lowest(self, reason: Message, replace: bool = True) -> None:
        if self.state.plants:
            self.discard(self.state.plants[0], reason, replace)

    def replace_lowest(self, reason: Message, times: int) -> None:
        """One after another, so that a plant just drawn may be the next to go."""
        for _ in range(times):
            self._refill()
            self.discard_lowest(reason)

    def bury(self, plant: Plant) -> None:
        self.take(plant)
        self.pile.append(plant)
        self.state.buried += (plant,)
        self._tell(events.PlantBuried(plant))

    def bury_highest(self) -> None:
        for plant in reversed(self.state.plants):
            if not plant.is_among(self.state.rules.plant_market.kept):
                self.bury(plant)
                return

    def shuffle(self) -> None:
        done = len(self.shuffles)
        if done < len(self.prescribed):
            order = list(self.prescribed[done])
            if len(order) != len(self.pile) or set(order) != set(self.pile):
                raise MapkitError("The recorded shuffle does not hold the cards of the pile.")
            self.pile = order
        else:
            # A new generator for each shuffle, so that copying a game need not copy a generator.
            shuffle(self.pile, Random(f"{self.seed}/shuffle/{done}"))
        self.shuffles.append(tuple(self.pile))

    def draw(self) -> None:
        """Bring the top card into the market, if there is one."""
        state = self.state
        if not self.pile:
            self.fire(events.PileEmpty())
        sent_under = 0
        while len(self.pile) > sent_under:
            card = self.pile.pop(0)
            if isinstance(card, RuleCard):
                sent_under += int(not self._play(card))
                continue
            if not isinstance(card, Plant):
                state.step3_card_shown = True
                self._tell(events.Step3CardDrawn())
                return
            if index_of(card, state.buried) >= 0:
                state.buried = without(state.buried, card)
            else:
                state.seen += (card,)
            if not (self._has_twins and self._twin_is_in_the_pile(card)):
                state.plants.insert(place_for(card, state.plants), card)
                self._tell(events.PlantDrawn(card), triggers=self._passes > 0)
                return
            self._tell(events.PlantDiscarded(card, _AS_A_TWIN))

    def _play(self, card: RuleCard) -> bool:
        """False if it is too early for the card, which goes under the pile."""
        state = self.state
        if (3 if state.step3_due else max(state.step, 1 + int(state.step2_due))) < card.from_step:
            self.pile.append(card)
            self.remark(msg('The card "{title}" goes under the pile.', title=card.title))
            return False
        state.cards_drawn += (card,)
        if card.lowest_bid is not None:
            state.cards_due += (card,)
        self._tell(events.CardDrawn(card))
        return True

    def _tell(self, event: Event, triggers: bool = True) -> None:
        """Like `emit`, but leaves the drawing to the change of the market that is under way."""
        self.record(event)
        if triggers and type(event) in self.state.rules.triggers:
            self.fire(event)

    def _twin_is_in_the_pile(self, plant: Plant) -> bool:
        return any(isinstance(card, Plant) and card.is_twin_of(plant) for card in self.pile)

    def _refill(self) -> None:
        # A rule that sends plants back under the pile could go round for ever: one pass is enough.
        state = self.state
        passes = self._passes = len(self.pile) + len(state.plants) + 1
        while True:
            while self.owed:
                self.owed -= 1
                self.draw()
                self._passes -= 1
            if passes:
                passes -= 1
                self.fire(_MARKET_CHANGED)
            if not self.owed:
                break
        state.pile_size = len(self.pile)
        if (low := state.rules.low_plants) is not None:
            top = self.pile[0] if self.pile else None
            # The Step 3 card has the back of a high plant.
            is_low = isinstance(top, Plant) and top.number <= low.up_to
            state.top_is_low = None if top is None else is_low

    def _perform(self, act: Act, event: Event, chosen: Subject | None = None) -> None:
        """`chosen` is the player whom it is for, if that is not the one whose event it is."""
        state = self.state
        if isinstance(act, effects.DiscardObsolete):
            if state.plants and state.plants[0].number <= state.most_cities:
                self.discard_lowest(_AS_OBSOLETE)
        elif isinstance(act, Hook):
            act.run(self, event)
        elif isinstance(act, effects.BuryHighest):
            self.bury_highest()
        elif isinstance(act, effects.DiscardLowest):
            replace = act.replace and not (act.may_shrink and state.rules.plant_market.shrinks)
            for done in range(act.times):
                if done:
                    self._refill()
                self.discard_lowest(act.reason, replace)
        elif isinstance(act, effects.ShufflePile):
            self.shuffle()
        elif isinstance(act, effects.StackPlants):
            self._stack(act.numbers)
        elif isinstance(act, effects.Remember):
            state.memory[act.key] = act.value
        elif isinstance(act, effects.Announce):
            subject = chosen or subject_of(state, event)
            figure = 0 if act.count is None else count(state, act.count, subject)
            seat = None if subject.player is None else subject.player.seat
            self.remark(act.text.with_values(count=figure), seat)
        elif isinstance(act, effects.ForPlayers):
            self._for_players(act, event)
        elif not isinstance(act, effects.PayIncome):
            for told in acts.perform(state, act, chosen or subject_of(state, event)):
                self.record(told)
        else:
            for seat in reversed(state.order):
                player = state.players[seat]
                amount = yields.income(state, player, yields.most_supplied(state, player))
                self.pay(seat, amount, act.text.with_values(amount=amount))

    def _for_players(self, act: effects.ForPlayers, event: Event) -> None:
        chosen, told = acts.chosen_by(self.state, act, subject_of(self.state, event)), len(self.log)
        for subject in chosen:
            for each in act.each:
                self._perform(each, event, subject)
        for once in act.once if chosen else ():
            # News for all is not one player's line in the log.
            self._perform(
                once, event, Subject() if isinstance(once, effects.Announce) else chosen[0]
            )
        if len(self.log) > told:
            self.state.count_use(act.rule)

    def _stack(self, numbers: tuple[int, ...]) -> None:
        rules = self.state.rules
        held = rules.held_cards(rules.plants_in(self.state.network.area))
        cards = [held[number] for number in numbers if number in held]
        # A referee can make the same thing happen twice, but a card comes in only once.
        if cards := [c for c in cards if c not in self.state.seen and c not in self.pile]:
            self.pile[:0] = cards
            self.remark(
                plural(
                    "On top of the pile: plant {plants}.",
                    "On top of the pile: plants {plants}.",
                    len(cards),
                    plants=all_of(cards),
                )
            )
