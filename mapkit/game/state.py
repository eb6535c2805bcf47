"""Everything that the players can see. The order of the pile is the dealer's secret."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Final, NamedTuple, final

from mypy_extensions import mypyc_attr

from mapkit.game.effects import NO_PRICE
from mapkit.game.events import Phase
from mapkit.game.fleet import Fleet
from mapkit.game.fuel import Fuel, taken
from mapkit.game.network import Network, Paths
from mapkit.game.plants import Card, Plant, RuleCard
from mapkit.game.ruleset import Ruleset
from mapkit.text import Message, msg

_OVER: Final = Phase.OVER


class Decision(Enum):
    PLACE = "choose a city"
    OFFER = "offer a plant or decline"
    BID = "bid or pass"
    BID_FOR_CARD = "bid for a card or pass"
    DISCARD = "discard a plant"
    BUY = "buy fuel"
    BUILD = "build or finish"
    RUN = "run plants"
    ANSWER = "answer a rule's question"
    NONE = "do nothing: the game is over"


class Perks(NamedTuple):
    """Ways in which the rules differ for one seat, whoever plays it. Robots' tiles give them."""

    # Starts with twice the money.
    double_money: bool = False
    always_last: bool = False
    # Is asked first in every auction, and by bidding takes the plant at its lowest bid.
    first_refusal: bool = False
    # Pays half of a winning bid, rounded down.
    half_bid: bool = False
    # Builds last in the first round.
    last_start: bool = False
    # Pays for any slot what the city's cheapest costs.
    cheap_slots: bool = False
    # Pays nothing for the slot of its first house in each round.
    free_slot: bool = False
    # Is paid for one more city than it supplies.
    extra_income: bool = False


NO_PERKS: Final = Perks()


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, unsafe_hash=True)
class Auction:
    """The auction under way. Each bid makes a new one, so copies of a state can share it."""

    plant: Plant
    bid: int
    leader: int
    # Who else is still in, next to speak first.
    rivals: tuple[int, ...]

    def __init__(self, plant: Plant, bid: int, leader: int, rivals: tuple[int, ...]) -> None:
        self.plant = plant
        self.bid = bid
        self.leader = leader
        self.rivals = rivals


@final
@dataclass(frozen=True)
class CardAuction:
    """The auction of a rule's card, which interrupts whatever phase it is drawn in."""

    card: RuleCard
    # Until somebody has bid there is no leader, and this is 1 below the lowest bid.
    bid: int
    leader: int | None
    # Who else is still in, next to speak first.
    rivals: tuple[int, ...]
    # What was being decided, and by whom.
    decision: Decision
    turn: int


@final
@dataclass(frozen=True)
class CityChoice:
    """A rule's question to the players before the first round."""

    prompt: Message
    # For each city, why it cannot be chosen, or None.
    bars: tuple[Message | None, ...]


@final
@dataclass(frozen=True)
class Question:
    """A choice that a rule leaves to a player. `phases.questions` says how it is asked."""

    rule: str
    seat: int
    prompt: Message
    # Each answer as it is saved, and the words for it.
    choices: dict[str, Message]
    # The answers that a bot picks among.
    advised: tuple[str, ...]
    # Whether the choices are cities. `bars` then says why each other city is not one.
    of_cities: bool
    bars: dict[str, Message]


@final
class Player:
    """One company. Its tuples and lists are replaced and never changed, so copies share them."""

    def __init__(self, seat: int, money: int, fuel: Fuel, perks: Perks = NO_PERKS) -> None:
        self.seat: Final = seat
        self.money = money
        self.fuel = fuel
        self.perks = perks
        self.plants: tuple[Plant, ...] = ()
        # Indexes into the network, in the order of building.
        self.cities: tuple[int, ...] = ()
        # By city, the price of the cheapest path from the player's houses. Empty until the first.
        self.reach: list[int] = []
        # How many networks the player has started. The houses cannot show it, since a path may skip
        # cities.
        self.networks = 0
        # The cities of the second network. Kept only if `Ruleset.networks_supplied_apart`.
        self.later_network: tuple[int, ...] = ()
        # The market that the player has bought from in this round.
        self.market: int | None = None
        # Cities supplied in the last Phase 5.
        self.supplied = 0
        # Houses built in this round.
        self.built = 0
        # The cache of `yields.fleet`: its last answer, and the plants that it was for.
        self.known_fleet: Fleet | None = None
        self.known_plants: tuple[Plant, ...] = ()
        # The same for `prices.path_prices`, where a rule makes paths vary.
        self.known_reach: list[int] = []
        self.known_paths: Paths | None = None
        self.known_cities: tuple[int, ...] = ()

    def copy(self) -> Player:
        twin = Player(self.seat, self.money, self.fuel, self.perks)
        twin.plants, twin.cities, twin.reach = self.plants, self.cities, self.reach
        twin.networks, twin.later_network = self.networks, self.later_network
        twin.market, twin.supplied, twin.built = self.market, self.supplied, self.built
        twin.known_fleet, twin.known_plants = self.known_fleet, self.known_plants
        twin.known_reach, twin.known_paths = self.known_reach, self.known_paths
        twin.known_cities = self.known_cities
        return twin

    def has_house_in(self, city: int) -> bool:
        # The path to one's own city costs 0, so `reach` rules out most cities without a search.
        return len(self.reach) > 0 and self.reach[city] == 0 and city in self.cities

    def cash(self) -> Message:
        """The player's money as a phrase, which a table that hides money can replace."""
        return msg("the {money} in hand", money=self.money)


@final
class State:
    def __init__(self, rules: Ruleset, network: Network, players: list[Player]) -> None:
        self.rules = rules
        self.network: Final = network
        self.players: Final = players
        # A company that a rule plays, such as the Trust. Its seat number follows the last player's,
        # and it is not in `players`.
        self.dummy: Player | None = None
        # So many cities end this game.
        self.end_cities = rules.end_cities

        # Where the game stands.
        self.round = 1
        self.step = 1
        self.phase = Phase.AUCTION
        self.decision = Decision.OFFER
        self.order: tuple[int, ...] = ()
        # The seat that decides, and all that have yet to finish this phase, next first.
        self.turn = 0
        self.waiting: tuple[int, ...] = ()
        self.city_choice: CityChoice | None = None
        self.question: Question | None = None
        # As in `Deal`, but 1 once the set-up's questions are answered.
        self.asks_from: int | None = None
        self.auction: Auction | None = None
        self.card_auction: CardAuction | None = None
        # The plant just bought, while its buyer is over the plant limit and must discard another.
        self.newest: Plant | None = None
        # How many plants were sold, offers declined and houses built in this round.
        self.sales = 0
        self.declines = 0
        self.houses_built = 0
        # The Step 3 card has been drawn and waits among the future plants.
        self.step3_card_shown = False
        # The plant market has already changed for Step 2 or 3, and the Step starts next phase.
        self.step2_due = False
        self.step3_due = False
        self.stalled = False

        # The plant market, sorted, and whether a rule has opened all of it before Step 3.
        self.plants: list[Plant] = []
        self.all_current = False
        # Cards in the pile, with the Step 3 card.
        self.pile_size = 0
        # Whether the top card has a low plant's back. None if backs are alike, or it is missing.
        self.top_is_low: bool | None = None
        # Every plant that has been face up, and those of them that are now under the pile.
        self.seen: tuple[Plant, ...] = ()
        self.buried: tuple[Plant, ...] = ()
        # Rules' cards that have left the pile, and those of them that wait for their auction.
        self.cards_drawn: tuple[RuleCard, ...] = ()
        self.cards_due: tuple[RuleCard, ...] = ()
        # The cards on top of the pile that a rule has turned face up.
        self.revealed: tuple[Card, ...] = ()

        # For each of `rules.markets`: its tokens, and the prices that now stand on its tracks.
        self.stocks: list[Fuel] = [market.start for market in rules.markets]
        self.tracks: list[tuple[tuple[int, ...], ...]] = [m.tracks for m in rules.markets]
        supply = rules.tokens
        for market in rules.markets:
            supply = taken(supply, market.start)
        self.supply = supply

        # For each city, the seat in each slot or None.
        self.houses: list[tuple[int | None, ...]] = []
        # Cities that can be passed through but not built in.
        self.blocked: frozenset[int] = frozenset()
        # For each city, the printed price of its cheapest slot that is open and free, or NO_PRICE.
        self.next_slots: list[int] = []

        # What special rules remember, and how often each has come into play.
        self.memory: dict[str, int] = {}
        self.uses: dict[str, int] = {}

    def copy(self) -> State:
        twin = State(self.rules, self.network, [player.copy() for player in self.players])
        twin.dummy = None if self.dummy is None else self.dummy.copy()
        twin.end_cities, twin.round, twin.step = self.end_cities, self.round, self.step
        twin.phase, twin.decision, twin.order = self.phase, self.decision, self.order
        twin.turn, twin.waiting, twin.city_choice = self.turn, self.waiting, self.city_choice
        twin.question, twin.asks_from = self.question, self.asks_from
        twin.auction, twin.newest, twin.stalled = self.auction, self.newest, self.stalled
        twin.sales, twin.declines, twin.houses_built = self.sales, self.declines, self.houses_built
        twin.step3_card_shown = self.step3_card_shown
        twin.step2_due, twin.step3_due = self.step2_due, self.step3_due
        twin.plants, twin.all_current = self.plants.copy(), self.all_current
        twin.pile_size, twin.top_is_low = self.pile_size, self.top_is_low
        twin.seen, twin.buried, twin.revealed = self.seen, self.buried, self.revealed
        twin.cards_drawn, twin.cards_due = self.cards_drawn, self.cards_due
        twin.card_auction = self.card_auction
        twin.stocks, twin.tracks, twin.supply = self.stocks.copy(), self.tracks.copy(), self.supply
        twin.houses, twin.next_slots = self.houses.copy(), self.next_slots.copy()
        twin.blocked, twin.memory, twin.uses = self.blocked, self.memory.copy(), self.uses.copy()
        return twin

    @property
    def player(self) -> Player:
        """The player who decides."""
        return self.players[self.turn]

    @property
    def over(self) -> bool:
        return self.phase is _OVER

    @property
    def asks(self) -> bool:
        """Whether the rules now put their choices to the players, and do not settle them."""
        return self.asks_from is not None and self.round >= self.asks_from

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
        plant_market = self.rules.plant_market
        if plant_market.current is None or self.step == 3 or self.step3_due or self.all_current:
            return self.plants.copy()
        size: int = plant_market.current
        if (
            plant_market.promoted
            and len(self.plants) > size
            and self.plants[size].is_among(plant_market.promoted)
        ):
            size += 1
        return self.plants[:size]

    @property
    def future(self) -> list[Plant]:
        return self.plants[len(self.current) :]

    def count_use(self, rule: str, times: int = 1) -> None:
        self.uses[rule] = self.uses.get(rule, 0) + times

    def add_house(
        self, player: Player, city: int, new_network: bool = False, slot: int = -1
    ) -> None:
        """Put a house in a slot, or else in the cheapest that is open and free. It pays nothing."""
        houses = list(self.houses[city])
        for free in self.network.open_slots[self.step - 1][city]:
            if slot < 0 and houses[free.index] is None:
                slot = free.index
        if slot >= 0:
            houses[slot] = player.seat
        self.houses[city] = tuple(houses)
        self.next_slots[city] = self._next_slot(city)
        self.houses_built += 1
        if self.rules.networks_supplied_apart and (new_network or self._joins_later(player, city)):
            player.later_network += (city,)
        player.reach = self.network.paths.reach_with(player.reach, city)
        player.networks += int(new_network or not player.cities)
        player.cities += (city,)
        player.built += 1

    def start_round(self) -> None:
        self.round += 1
        self.sales = self.declines = self.houses_built = 0
        for player in self.players:
            player.built = 0

    def price_slots(self) -> None:
        """Bring `next_slots` up to date, after a change of Step or of `houses`."""
        self.next_slots = [self._next_slot(city) for city in range(len(self.houses))]
        for city in self.blocked:
            self.next_slots[city] = NO_PRICE

    def set_order(self) -> None:
        """Most cities first, then highest plant. Players with neither keep their order."""
        order: list[int] = []
        for seat in self.order:
            place = len(order)
            while place and _is_ahead(self.players[seat], self.players[order[place - 1]]):
                place -= 1
            order.insert(place, seat)
        self.order = tuple(order)

    def _next_slot(self, city: int) -> int:
        houses = self.houses[city]
        for slot in self.network.open_slots[self.step - 1][city]:
            if houses[slot.index] is None:
                return slot.price
        return NO_PRICE

    def _joins_later(self, player: Player, city: int) -> bool:
        """A house joins the nearer network, or the first if both are equally near."""
        first = later = 2 * NO_PRICE
        for own in player.cities:
            cost = self.network.paths.costs_from(own)[city]
            if own in player.later_network:
                later = min(later, cost)
            else:
                first = min(first, cost)
        return later < first


def _is_ahead(player: Player, other: Player) -> bool:
    if player.perks.always_last != other.perks.always_last:
        return other.perks.always_last
    if len(player.cities) != len(other.cities):
        return len(player.cities) > len(other.cities)
    if not player.plants or not other.plants:
        return len(player.plants) > 0
    return player.plants[-1].rank > other.plants[-1].rank
