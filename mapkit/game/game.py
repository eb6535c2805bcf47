"""A game: whose decision it is, which actions are legal, and applying one."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple, final

from mapkit.errors import IllegalActionError
from mapkit.game import events, referee, upkeep, yields
from mapkit.game.actions import (
    Action,
    Answer,
    Bid,
    Build,
    Buy,
    Decline,
    Discard,
    Done,
    Offer,
    Pass,
    Place,
    Run,
)
from mapkit.game.areas import PlayArea
from mapkit.game.dealer import Dealer
from mapkit.game.events import Event, Phase
from mapkit.game.interventions import INTERVENTIONS
from mapkit.game.phases import (
    auctions,
    building,
    bureaucracy,
    card_auctions,
    fuel_purchase,
    questions,
    setup,
)
from mapkit.game.plants import Card, Plant
from mapkit.game.ruleset import Ruleset
from mapkit.game.state import NO_PERKS, Decision, Perks, Player, State
from mapkit.text import msg

# Nothing forces players to build. Games on the official boards take about a fifth of this.
ROUND_LIMIT: Final = 60

_AUCTION: Final = Phase.AUCTION
_FUEL: Final = Phase.FUEL
_BUILDING: Final = Phase.BUILDING
_BUREAUCRACY: Final = Phase.BUREAUCRACY
_OVER: Final = Phase.OVER
_OFFER: Final = Decision.OFFER
_BID: Final = Decision.BID
_BUY: Final = Decision.BUY
_BUILD: Final = Decision.BUILD
_RUN: Final = Decision.RUN

_WRONG_ACTION: Final = {
    Decision.PLACE: msg("The player must now choose a city."),
    Decision.OFFER: msg("The player must now offer a plant or decline."),
    Decision.BID: msg("The player must now bid or pass."),
    Decision.BID_FOR_CARD: msg("The player must now bid or pass."),
    Decision.DISCARD: msg("The player must now discard a plant."),
    Decision.BUY: msg("The player must now buy fuel."),
    Decision.BUILD: msg("The player must now build or finish."),
    Decision.RUN: msg("The player must now run plants."),
    Decision.ANSWER: msg("The player must now answer a rule's question."),
    Decision.NONE: msg("The game is over."),
}


class Deal(NamedTuple):
    """Everything that chance or the players settle before the first auction."""

    area: PlayArea
    order: tuple[int, ...]
    market: tuple[Plant, ...]
    # The top card is first.
    pile: tuple[Card, ...]
    blocked: tuple[str, ...] = ()
    # By seat. Empty if no seat has any.
    perks: tuple[Perks, ...] = ()
    # The round from which the rules' choices are put to the players, with 0 for the set-up. With
    # None they never are: cities are blocked by lot, and mines always sell.
    asks_from: int | None = None


def deal(rules: Ruleset, area: PlayArea, seed: int, perks: Sequence[Perks] = ()) -> Deal:
    rng = Random(f"{seed}/deal")
    order = tuple(rng.sample(range(rules.players), rules.players))
    market, pile = rules.deal_cards(area, rng)
    if not rules.has_step3_card:
        pile = tuple([card for card in pile if not isinstance(card, str)])
    blocked = [city for cities, count in rules.lots(area) for city in rng.sample(cities, count)]
    has_perks = any(seat != NO_PERKS for seat in perks)
    return Deal(area, order, market, pile, tuple(blocked), tuple(perks) if has_perks else ())


def legal_actions(state: State) -> list[Action]:
    """All that `state.player` may do. It is empty only when the game is over."""
    if state.question is not None:
        return questions.legal_actions(state.question)
    if state.card_auction is not None:
        return card_auctions.legal_actions(state, state.card_auction)
    if state.phase is Phase.SETUP:
        return setup.legal_actions(state)
    if state.phase is _AUCTION:
        return auctions.legal_actions(state)
    if state.phase is _FUEL:
        return fuel_purchase.legal_actions(state)
    if state.phase is _BUILDING:
        return building.legal_actions(state)
    return bureaucracy.legal_actions(state) if state.phase is _BUREAUCRACY else []


@final
class Game:
    """People, bots and replays all play through `apply`. Show bots only `state`."""

    def __init__(self, dealt: Deal, dealer: Dealer) -> None:
        """Wraps a game that the dealer already holds. Use `Game.start` for a new one."""
        self.dealt: Final = dealt
        self.dealer: Final = dealer
        self.state: Final = dealer.state
        self.actions: list[Action] = []
        self._has_upkeep: Final = upkeep.is_needed(dealer.state.rules)

    @staticmethod
    def start(
        rules: Ruleset, dealt: Deal, seed: int = 0, shuffles: Sequence[Sequence[Card]] = ()
    ) -> Game:
        """`shuffles` gives the results of the first shuffles. The seed decides the rest."""
        game = Game(dealt, Dealer(_opening_state(rules, dealt), dealt.pile, seed, shuffles))
        game.dealer.emit(events.RoundStarted(game.state.order))
        game.dealer.settle()
        if dealt.asks_from == 0:
            game._begin(Phase.SETUP)
        else:
            game._set_up()
        game._advance()
        return game

    @staticmethod
    def supposing(state: State, pile: Sequence[Card], seed: int) -> Game:
        """A game that goes on from a copy of a state with this pile, for looking ahead.

        It has no past, so it cannot be rewound or saved.
        """
        dealt = Deal(state.network.area, state.order, tuple(state.plants), tuple(pile))
        return Game(dealt, Dealer(state.copy(), pile, seed))

    @property
    def log(self) -> list[Event]:
        return self.dealer.log

    @property
    def over(self) -> bool:
        return self.state.phase is _OVER

    def legal_actions(self) -> list[Action]:
        return legal_actions(self.state)

    def apply(self, action: Action) -> None:
        """Take one action, or raise `IllegalActionError` with the reason and change nothing."""
        dealer, decision = self.dealer, self.state.decision
        if decision is _BUILD and isinstance(action, Build):
            building.apply(dealer, action)
        elif decision is _BUILD and isinstance(action, Done):
            building.apply_done(dealer)
        elif decision is _BID and isinstance(action, Bid):
            auctions.apply_bid(dealer, action)
        elif decision is _BID and isinstance(action, Pass):
            auctions.apply_pass(dealer)
        elif decision is _BUY and isinstance(action, Buy):
            fuel_purchase.apply(dealer, action)
        elif decision is _RUN and isinstance(action, Run):
            bureaucracy.apply(dealer, action)
        elif decision is _OFFER and isinstance(action, Offer):
            auctions.apply_offer(dealer, action)
        elif decision is _OFFER and isinstance(action, Decline):
            auctions.apply_decline(dealer)
        elif isinstance(action, Discard) and decision is Decision.DISCARD:
            auctions.apply_discard(dealer, action)
        elif isinstance(action, Place) and decision is Decision.PLACE:
            setup.apply(dealer, action)
        elif isinstance(action, (Bid, Pass)) and decision is Decision.BID_FOR_CARD:
            card_auctions.apply(dealer, action)
        elif isinstance(action, Answer) and decision is Decision.ANSWER and self.state.card_auction:
            card_auctions.apply_answer(dealer, action)
        elif isinstance(action, Answer) and decision is Decision.ANSWER:
            questions.apply(dealer, action)
        elif isinstance(action, INTERVENTIONS):
            referee.apply(dealer, action)
        else:
            raise IllegalActionError(_WRONG_ACTION[decision])
        self.actions.append(action)
        if self._has_upkeep:
            self._advance()
        else:
            self._go_on()

    def copy(self) -> Game:
        twin = Game(self.dealt, self.dealer.copy())
        twin.actions = self.actions.copy()
        return twin

    def rewound(self, actions: int) -> Game:
        """This game as it stood after so many actions. The same cards will come up."""
        dealer = self.dealer
        game = Game.start(self.state.rules, self.dealt, dealer.seed)
        # Only shuffles already made are repeated: other play would bury other plants.
        game.dealer.prescribed = dealer.shuffles
        for action in self.actions[:actions]:
            game.apply(action)
        game.dealer.prescribed = ()
        return game

    def _advance(self) -> None:
        """Do all that is automatic, up to the next decision."""
        if not self._has_upkeep:
            self._go_on()
            return
        # A rule's card may be drawn by the action, or by what follows from it.
        upkeep.spill_fuel(self.dealer)
        if not card_auctions.prompt(self.dealer):
            self._go_on()
            card_auctions.prompt(self.dealer)
            upkeep.spill_fuel(self.dealer)
        upkeep.reveal(self.dealer)

    def _go_on(self) -> None:
        state = self.state
        while state.phase is not _OVER:
            if state.phase is _AUCTION:
                if auctions.prompt(self.dealer):
                    return
            elif state.waiting:
                state.turn = state.waiting[0]
                return
            if state.asks_from is not None and questions.prompt(self.dealer):
                return
            self._next_phase()

    def _set_up(self) -> None:
        state = self.state
        self.dealer.signal(events.SetUpStarted())
        if state.city_choice is None:
            self._begin(_AUCTION)
        elif state.phase is Phase.SETUP:
            setup.begin(state)
        else:
            self._begin(Phase.SETUP)

    def _next_phase(self) -> None:
        state, dealer = self.state, self.dealer
        if state.phase is _AUCTION:
            auctions.end(dealer)
            self._begin(_FUEL)
        elif state.phase is _FUEL:
            fuel_purchase.end(dealer)
            self._begin(_BUILDING)
        elif state.phase is _BUILDING:
            if state.most_cities >= state.end_cities:
                dealer.emit(events.GameEnded(state.most_cities))
                self._finish()
            else:
                building.end(dealer)
                self._begin(_BUREAUCRACY)
        elif state.phase is _BUREAUCRACY:
            bureaucracy.end(dealer)
            self._next_round()
        elif state.asks_from == 0:
            state.asks_from = 1
            self._set_up()
        else:
            state.city_choice = None
            self._begin(_AUCTION)

    def _next_round(self) -> None:
        state = self.state
        if state.round >= ROUND_LIMIT:
            state.stalled = True
            self.dealer.emit(events.GameStalled())
            self._finish()
            return
        state.start_round()
        if state.rules.order_set_after is _BUREAUCRACY:
            self.dealer.set_order()
        self.dealer.emit(events.RoundStarted(state.order))
        self._begin(_AUCTION)

    def _begin(self, phase: Phase) -> None:
        state = self.state
        if state.step2_due:
            state.step2_due = False
            building.start_step(self.dealer, 2)
        if state.step3_due:
            state.step3_due = False
            building.start_step(self.dealer, 3)
        state.phase = phase
        if phase is _AUCTION:
            auctions.begin(state)
        elif phase is _FUEL:
            fuel_purchase.begin(state)
        elif phase is _BUILDING:
            building.begin(state)
        elif phase is _BUREAUCRACY:
            bureaucracy.begin(state)
        else:
            setup.begin(state)
        self.dealer.emit(events.PhaseStarted(phase))

    def _finish(self) -> None:
        self.state.phase, self.state.decision, self.state.waiting = _OVER, Decision.NONE, ()


def _opening_state(rules: Ruleset, dealt: Deal) -> State:
    network, players = rules.network(dealt.area), []
    for seat in range(rules.players):
        # Queries test `perks is NO_PERKS` for speed, so a seat with none must get that object.
        perks = dealt.perks[seat] if dealt.perks and any(dealt.perks[seat]) else NO_PERKS
        money = 2 * rules.money if perks.double_money else rules.money
        players.append(Player(seat, money, rules.no_tokens, perks))
    state = State(rules, network, players)
    if rules.dummy_name:
        state.dummy = Player(rules.players, 0, rules.no_tokens)
    last = [seat for seat in dealt.order if players[seat].perks.always_last]
    state.order = tuple([seat for seat in dealt.order if seat not in last] + last)
    state.plants, state.seen = sorted(dealt.market), dealt.market
    state.houses = [(None,) * len(slots) for slots in network.slots]
    state.blocked = frozenset([network.index[name] for name in dealt.blocked])
    state.asks_from = dealt.asks_from
    state.price_slots()
    state.end_cities = yields.end_cities(state)
    return state
