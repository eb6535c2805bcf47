"""Everything that the players can see. The order of the pile is the dealer's secret."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, IntEnum
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from mapkit.game.network import NO_PATH, Network
from mapkit.game.perks import NO_PERKS, Perks
from mapkit.game.plants import NO_FUEL, Fuel, Plant

if TYPE_CHECKING:
    # A state is played by its rules, whose hooks take a state. Only the annotation needs this.
    from mapkit.game.ruleset import Ruleset


class Phase(IntEnum):
    """Numbered as in the rules. Phase 1, the player order, needs no decision."""

    # Only where a rule has the players choose cities before the first round.
    SETUP = 1
    AUCTION = 2
    FUEL = 3
    BUILDING = 4
    BUREAUCRACY = 5
    OVER = 6


class Decision(Enum):
    PLACE = "choose a city"
    OFFER = "offer a plant or decline"
    BID = "bid or pass"
    DISCARD = "discard a plant"
    BUY = "buy fuel"
    BUILD = "build or finish"
    RUN = "run plants"
    NONE = "do nothing: the game is over"


class Auction(NamedTuple):
    plant: Plant
    bid: int
    leader: int
    # Who else is still in, next to speak first.
    rivals: tuple[int, ...]


@dataclass(slots=True)
class Player:
    seat: int
    money: int
    plants: tuple[Plant, ...] = ()
    fuel: Fuel = NO_FUEL
    # Indexes into the network, in the order of building.
    cities: tuple[int, ...] = ()
    # The cheapest path to each city. Empty until the first house.
    reach: tuple[int, ...] = ()
    # Networks started so far. The board cannot tell: even one network has gaps.
    networks: int = 0
    # The market that the player has bought from in this round.
    market: int | None = None
    # Cities supplied in the last Phase 5.
    supplied: int = 0
    # Houses built in this round.
    built: int = 0
    perks: Perks = NO_PERKS

    def copy(self) -> Player:
        return Player(
            self.seat,
            self.money,
            self.plants,
            self.fuel,
            self.cities,
            self.reach,
            self.networks,
            self.market,
            self.supplied,
            self.built,
            self.perks,
        )

    @property
    def capacity(self) -> int:
        return sum([plant.powers for plant in self.plants])


@dataclass(slots=True)
class State:
    rules: Ruleset
    network: Network
    players: list[Player]
    order: tuple[int, ...]
    # The plant market, sorted.
    plants: list[Plant]
    # Tokens on each of `rules.markets`.
    stocks: list[Fuel]
    supply: Fuel
    # For each city, the seat in each slot or None.
    houses: list[tuple[int | None, ...]]
    # Cities that can be passed through but not built in.
    blocked: frozenset[int] = frozenset()
    # For each city, the price of its cheapest slot that is open and free, or None.
    slot_prices: list[int | None] = field(default_factory=list)
    # The same with `NO_PATH` for None, so that they can be added to paths all at once.
    slot_costs: list[int] = field(default_factory=list)
    # Cards in the pile, with the Step 3 card.
    pile_size: int = 0
    # Every plant that has been face up, and those of them that are now under the pile.
    seen: tuple[Plant, ...] = ()
    buried: tuple[Plant, ...] = ()
    round: int = 1
    step: int = 1
    phase: Phase = Phase.AUCTION
    decision: Decision = Decision.OFFER
    # The seat that decides.
    turn: int = 0
    # Seats that have yet to finish this phase, next first.
    waiting: tuple[int, ...] = ()
    auction: Auction | None = None
    # A plant that has taken its buyer over the limit.
    newest: Plant | None = None
    # How many plants were sold, offers declined and houses built in this round.
    sales: int = 0
    declines: int = 0
    houses_built: int = 0
    # The Step 3 card has been drawn and waits among the future plants.
    step3_card_shown: bool = False
    # The market has changed for Step 3, which starts with the next phase.
    step3_due: bool = False
    # Likewise for Step 2, where a rule has the card start it.
    step2_due: bool = False
    # A rule has opened the future market before Step 3.
    all_current: bool = False
    stalled: bool = False
    # A company that a rule plays. Its seat follows the last, and it is not among `players`.
    dummy: Player | None = None
    # What special rules remember. Values are immutable, so that copies can share them.
    marks: dict[Any, Any] = field(default_factory=dict)

    def copy(self) -> State:
        twin = State(*_fields_of(self))
        twin.players = [player.copy() for player in self.players]
        twin.plants, twin.stocks = self.plants[:], self.stocks[:]
        twin.houses, twin.slot_prices = self.houses[:], self.slot_prices[:]
        twin.slot_costs = self.slot_costs[:]
        twin.marks = dict(self.marks)
        twin.dummy = self.dummy and self.dummy.copy()
        return twin

    @property
    def player(self) -> Player:
        """The player who decides."""
        return self.players[self.turn]

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def most_cities(self) -> int:
        most = 0
        for player in self.players:
            if len(player.cities) > most:
                most = len(player.cities)
        return most

    @property
    def current(self) -> list[Plant]:
        """The plants that can be bought."""
        shape = self.rules.shape
        size = shape.current
        if size is None or self.step == 3 or self.step3_due or self.all_current:
            return self.plants[:]
        if shape.promotes and len(self.plants) > size and shape.promotes(self.plants[size]):
            size += 1
        return self.plants[:size]

    @property
    def future(self) -> list[Plant]:
        return self.plants[len(self.current) :]

    def tally(self, rule: str, times: int = 1) -> None:
        """Count that a special rule has come into play."""
        self.marks["tally", rule] = self.marks.get(("tally", rule), 0) + times

    def put_house(self, city: int, seat: int) -> None:
        """In the cheapest slot that is open and free, which there must be."""
        houses, price = list(self.houses[city]), None
        placed = False
        for slot_price, slot in self.network.open_slots[self.step][city]:
            if houses[slot] is None:
                if placed:
                    price = slot_price
                    break
                houses[slot], placed = seat, True
        self.houses[city], self.slot_prices[city] = tuple(houses), price
        self.slot_costs[city] = NO_PATH if price is None else price

    def price_slots(self, *cities: int) -> None:
        """Bring `slot_prices` and `slot_costs` up to date, for these cities or for all."""
        if not cities:
            self.slot_prices, self.slot_costs = [None] * len(self.houses), [0] * len(self.houses)
        open_slots = self.network.open_slots[self.step]
        for city in cities or range(len(self.houses)):
            houses = self.houses[city]
            for price, slot in () if city in self.blocked else open_slots[city]:
                if houses[slot] is None:
                    self.slot_prices[city] = self.slot_costs[city] = price
                    break
            else:
                self.slot_prices[city], self.slot_costs[city] = None, NO_PATH

    def set_order(self) -> None:
        """Most cities first, then highest plant. Players with neither keep their order."""
        ranks = [(not p.perks.always_last, len(p.cities), p.plants[-1:]) for p in self.players]
        self.order = tuple(sorted(self.order, key=ranks.__getitem__, reverse=True))

    def hold_back(self) -> None:
        """Move the seats that are always last to the end of the order."""
        self.order = tuple(sorted(self.order, key=lambda s: self.players[s].perks.always_last))


_fields_of = attrgetter(*State.__slots__)
