"""How a rule of one's own stands in a game: who has claimed it, who owns its card, what is open.

It says only what has happened in the open, so a table that hides money can show it as it is.
"""

from collections.abc import Iterator, Sequence

from mapkit.game import State
from mapkit.game.conditions import Subject, applies
from mapkit.game.effects import ANYWHERE, NEVER, is_personal
from mapkit.game.phases.card_auctions import cards_of
from mapkit.rules.own.conditions import lowered_who
from mapkit.rules.own.grammar import is_lasting, is_of_set_up
from mapkit.rules.own.lowering import (
    done_key,
    drawn_key,
    due_key,
    linked_key,
    rule_cards,
    started_key,
)
from mapkit.rules.own.places import parts_of
from mapkit.rules.own.sentence import Sentence
from mapkit.rules.own.wording import Wording
from mapkit.text import Capitalised, Listing, Message, all_of, msg, paragraph, plural


class Standing:
    def __init__(self, rule: Sentence, state: State, names: Sequence[str] = ()) -> None:
        """`names` are the players' by seat."""
        self.rule, self.state, self.names = rule, state, names
        self.wording = Wording(rule, state.rules.board)
        self.cards = rule_cards(rule)
        self.drawn = [card for card in state.cards_drawn if card.rule == rule.key]
        self.chosen = lowered_who(rule, state.rules)

    def line(self) -> Message | None:
        """None while there is nothing to bear in mind."""
        rule = self.rule
        if self.chosen is NEVER or all(map(is_of_set_up, rule.then)):
            return None
        if self._lacks_its_places:
            return msg("It needs places that are not in play.")
        if self.cards and not self.drawn:
            return None
        if self._is_over:
            return self._how_it_ended()
        first, *more = *self._card(), *self._effect()
        return paragraph(first, *more)

    @property
    def is_spent(self) -> bool:
        """Whether its marks on the board have nothing more to say."""
        if self.chosen is NEVER or self._lacks_its_places:
            return True
        if self._is_over and len(self.drawn) == len(self.cards):
            return True
        everybody = len(self.state.players)
        return all(
            each.open not in (None, "slots")
            and each.lasts == "game"
            and len(self._marked(started_key(self.rule, number))) == everybody
            for number, each in enumerate(self.rule.then)
        )

    @property
    def _lacks_its_places(self) -> bool:
        """Whether it waits for a house where this game has no city."""
        parts = parts_of(self.rule.trigger_where, self.state.rules.board)
        are_out = [part.isdisjoint(self.state.network.names) for part in parts]
        return any(are_out) and (self.rule.moment == "linking" or all(are_out))

    @property
    def _is_single(self) -> bool:
        return self.rule.once == "a-game" or self.rule.for_whom == "first-to-do-it"

    @property
    def _is_over(self) -> bool:
        """It has happened for the last time, and has left nothing in force."""
        rule, memory = self.rule, self.state.memory
        if rule.is_auctioned and self.drawn and not self._is_on_sale and not self._owners:
            return True
        if any(map(is_lasting, rule.then)):
            return False
        if self.cards and not rule.is_auctioned:
            return bool(self.drawn) and not memory.get(drawn_key(rule))
        if self._is_single and rule.once != "each-round" and memory.get(done_key(rule)):
            return True
        return rule.moment == "set-up" or bool(memory.get(due_key(rule)))

    def _how_it_ended(self) -> Message | None:
        rule = self.rule
        if rule.is_auctioned and not self._owners:
            return msg("Its card has left the game.")
        if left := len(self.cards) - len(self.drawn):
            return plural(
                "{drawn} drawn, {count} card to come.",
                "{drawn} drawn, {count} cards to come.",
                left,
                drawn=len(self.drawn),
            )
        if rule.for_whom == "first-to-do-it" and (seats := self._marked(done_key(rule))):
            return msg("Claimed by {players}.", players=self._named(seats))
        return None if rule.moment == "set-up" else msg("It is over for this game.")

    @property
    def _is_on_sale(self) -> bool:
        auction = self.state.card_auction
        return self.cards[0] in (*self.state.cards_due, auction and auction.card)

    @property
    def _owners(self) -> list[int]:
        return self._marked(self.cards[0].owner_key)

    def _card(self) -> Iterator[Message]:
        if not self.rule.is_auctioned:
            if self.state.memory.get(drawn_key(self.rule)):
                yield msg("Its card has been drawn.")
        elif self._is_on_sale:
            yield msg("Its card is up for auction.")
        else:
            owner = self._named(self._owners)
            plant = dict(cards_of(self.state, self.state.players[self._owners[0]]))[self.cards[0]]
            if plant is None:
                yield msg("{player} owns it.", player=owner)
            else:
                yield msg("{player} has it on plant {plant}.", player=owner, plant=plant)

    def _effect(self) -> Iterator[Message]:
        rule = self.rule
        started = [
            (outcome, seats)
            for number, outcome in enumerate(rule.then)
            if (seats := self._marked(started_key(rule, number)))
        ]
        for_all = [each for each, seats in started if len(seats) == len(self.state.players)]
        if len(for_all) == len(rule.then) and not rule.text.strip():
            what = all_of(map(self.wording.outcome, for_all))
            lasts = all(each.lasts == "game" for each in for_all)
            yield (msg("Now {what}.") if lasts else msg("This round {what}.")).with_values(
                what=what
            )
            return
        if started:
            seats = sorted({seat for _, seats in started for seat in seats})
            yield msg("In force for {players}.", players=self._named(seats))
        elif news := self._news():
            yield news
        yield self.wording.gist()

    def _news(self) -> Message | None:
        rule = self.rule
        seats = self._marked(linked_key(rule) if rule.moment == "linking" else done_key(rule))
        if rule.for_whom == "first-to-do-it" and not self._marked(done_key(rule)):
            return msg("Nobody has claimed it yet.")
        if seats:
            used = msg("{players} had it this round.") if rule.once == "each-round" else None
            return (used or msg("{players} had it.")).with_values(
                players=Capitalised(self._named(seats))
            )
        if rule.moment != "always" or rule.card or rule.reads_money:
            return None
        return self._who_meets_it()

    def _who_meets_it(self) -> Message | None:
        """For a rule that holds while its conditions do."""
        state, rule = self.state, self.rule
        if rule.depends_on_the_deed or not (rule.if_ or is_personal(self.chosen)):
            return None
        seats = [p.seat for p in state.players if applies(state, ANYWHERE, self.chosen, Subject(p))]
        if not is_personal(self.chosen):
            return msg("In force now.") if seats else msg("Not in force now.")
        if not seats:
            return msg("It applies to nobody now.")
        return msg("It applies to {players} now.", players=self._named(seats))

    def _marked(self, key: str) -> list[int]:
        marks = self.state.memory.get(key, 0)
        return [player.seat for player in self.state.players if marks >> player.seat & 1]

    def _named(self, seats: Sequence[int]) -> Message | Listing:
        if len(seats) == len(self.state.players):
            return msg("everybody")
        if self.names:
            return all_of(self.names[seat] for seat in seats)
        return all_of(msg("player {number}", number=seat + 1) for seat in seats)
