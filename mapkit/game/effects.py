"""The records in which a special rule tells the engine what it does.

There are three kinds of effect. A `Modifier` changes a quantity, a `Ban` forbids a deed, and a
`Trigger` does an `Act` when an event happens. Each may be narrowed by a `Where`, which picks the
cities, plants or fuels that it is about, and by a `Condition` on the state of the game.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Final, Literal, TypeAlias, final

from mypy_extensions import mypyc_attr

from mapkit.game.events import Event
from mapkit.text import Message

# Dearer than anything on a map within the limits. As a price it means "cannot be had".
NO_PRICE: Final = 10**9


class Quantity(Enum):
    """What a modifier can change. Each has a query of that name in `prices` or `yields`."""

    # One link of a path. `Where.cities` means the city that the link leads into.
    LINK_PRICE = "link_price"
    # A whole path. `Where.cities` means the city that is built in.
    PATH_PRICE = "path_price"
    SLOT_PRICE = "slot_price"
    # The Step in which a slot opens.
    SLOT_STEP = "slot_step"
    NETWORK_FEE = "network_fee"
    TOKEN_PRICE = "token_price"
    TOKENS_A_TURN = "tokens_a_turn"
    RESUPPLY = "resupply"
    OUTPUT = "output"
    STORAGE = "storage"
    # Room for tokens of any fuel that the player's plants burn.
    SPARE_STORAGE = "spare_storage"
    INCOME = "income"
    EXPORT_PRICE = "export_price"
    LOWEST_BID = "lowest_bid"
    END_CITIES = "end_cities"
    # How many cards on top of the pile lie face up.
    REVEALED = "revealed"


class Operation(IntEnum):
    """Several modifiers of one quantity apply in this order. The result is never below 0."""

    SET = auto()
    ADD = auto()
    # Multiply by the amount as a percentage, and round down.
    SCALE = auto()
    AT_MOST = auto()
    # The thing cannot be had at any price.
    CLOSE = auto()


class Deed(Enum):
    """What a ban can forbid."""

    BID = "bid"
    BUY_TOKEN = "buy_token"
    FIRST_HOUSE = "first_house"
    # Building by a path from one's own cities.
    CONNECT = "connect"
    START_NETWORK = "start_network"
    # Supplying fewer cities than one could.
    WITHHOLD = "withhold"


@final
@dataclass(frozen=True)
class Where:
    """What an effect is about, by name. A field that is left out puts no limit on it."""

    cities: frozenset[str] | None = None
    # Each is the pair of its cities.
    links: frozenset[frozenset[str]] | None = None
    # As in `Plant.kinds`.
    plant_kinds: frozenset[str] | None = None
    plant_numbers: frozenset[int] | None = None
    # A key of `State.memory` that holds a plant's rank, such as that of the discounted plant.
    marked_plant: str | None = None
    fuels: frozenset[str] | None = None
    markets: frozenset[str] | None = None
    # As in `Plant.face_rank`, which tells 33 from 33+.
    plant_ranks: frozenset[int] | None = None
    # Only the fuel whose next token costs the least or the most. Of equals, the first.
    by_price: Literal["cheapest", "dearest"] | None = None
    # Places among a city's slots, from 0.
    slots: frozenset[int] | None = None
    # For an event about a rule's card: that rule.
    rule: str | None = None


ANYWHERE: Final = Where()


class Measure(Enum):
    """What can be counted, for a condition or for a "for each"."""

    STEP = auto()
    ROUND = auto()
    PHASE = auto()
    PLAYERS = auto()
    # Tokens on the tracks, within `Count.where`.
    MARKET_TOKENS = auto()
    # Cities of the play area that have a slot.
    CITIES_IN_PLAY = auto()
    # In this round, by all players together.
    DECLINES = auto()
    HOUSES_BUILT = auto()
    # Of the player in question: all houses, or those in `Count.cities`.
    OWN_HOUSES = auto()
    # Of that player too: regions with a house, houses built in this round, and the place in the
    # order, from 1.
    OWN_REGIONS = auto()
    OWN_HOUSES_BUILT = auto()
    PLACE_IN_ORDER = auto()
    MONEY = auto()
    # The cities that they are being paid for, or else those of the last Phase 5.
    SUPPLIED = auto()
    # Within `Count.where`: their plants, those plants' printed output, and their tokens.
    OWN_PLANTS = auto()
    CAPACITY = auto()
    OWN_TOKENS = auto()
    # Those of `OWN_PLANTS` that rank below the plant in question. All, if it is not theirs yet.
    LOWER_PLANTS = auto()
    # 1 if a `Mark` has marked them under `Count.key`.
    MARKED = auto()
    # Of the event in question, within `Count.where`: tokens bought or burnt, and plants run.
    TOKENS_MOVED = auto()
    PLANTS_RUN = auto()
    # Of the city in question: how many houses it has, 1 if a slot is open and free or else 0, and
    # the price of the player's cheapest path to it.
    HOUSES_IN_CITY = auto()
    FREE_SLOT = auto()
    PATH_TO_CITY = auto()
    # What the token in question costs before any modifier.
    PRINTED_PRICE = auto()
    # What a rule keeps in `State.memory` under `Count.key`, or 0.
    MEMORY = auto()


@final
@dataclass(frozen=True)
class Count:
    measure: Measure
    cities: frozenset[str] | None = None
    key: str = ""
    where: Where = ANYWHERE


class Condition:
    """A test of the game's state, as data. `conditions.applies` evaluates it."""


@final
@dataclass(frozen=True)
class Between(Condition):
    count: Count
    least: int = 0
    most: int = 2 * NO_PRICE


@final
@dataclass(frozen=True)
class AllOf(Condition):
    conditions: tuple[Condition, ...]


@final
@dataclass(frozen=True)
class AnyOf(Condition):
    conditions: tuple[Condition, ...]


@final
@dataclass(frozen=True)
class Not(Condition):
    condition: Condition


@final
@dataclass(frozen=True)
class SomeCity(Condition):
    """Holds if some city of the play area lies in `where` and meets the condition."""

    where: Where
    condition: Condition


@final
@dataclass(frozen=True)
class SomePlayer(Condition):
    condition: Condition


@final
@dataclass(frozen=True)
class Leads(Condition):
    """Holds if no other player's count is higher, or with `fewest` lower."""

    count: Count
    fewest: bool


@final
@dataclass(frozen=True)
class Exceeds(Condition):
    count: Count
    other: Count


ALWAYS: Final[Condition] = AllOf(())
NEVER: Final[Condition] = AnyOf(())


def at_least(measure: Measure, least: int) -> Condition:
    return Between(Count(measure), least)


def at_most(measure: Measure, most: int) -> Condition:
    return Between(Count(measure), 0, most)


def exactly(measure: Measure, value: int) -> Condition:
    return Between(Count(measure), value, value)


def has_house_in(cities: frozenset[str]) -> Condition:
    return Between(Count(Measure.OWN_HOUSES, cities), 1)


def remembered(key: str) -> Condition:
    return Between(Count(Measure.MEMORY, key=key), 1)


def marked(key: str) -> Condition:
    return Between(Count(Measure.MARKED, key=key), 1)


def both(*conditions: Condition) -> Condition:
    return AllOf(tuple(conditions))


class Act:
    """What a `Trigger` does: one of the records below, or a `dealer.Hook`, which runs code."""


@final
@dataclass(frozen=True)
class DiscardLowest(Act):
    # For the log, where it follows "Plant 3 leaves the game:".
    reason: Message
    # One after another, so that a plant just drawn may be the next to go.
    times: int = 1
    replace: bool = True
    # If set, no replacement is drawn on a map with `PlantMarketLayout.shrinks`.
    may_shrink: bool = False


@final
@dataclass(frozen=True)
class DiscardObsolete(Act):
    """The lowest plant goes if a player has as many cities as its number."""


@final
@dataclass(frozen=True)
class BuryHighest(Act):
    """The highest plant goes under the pile, passing over the kinds in `PlantMarketLayout.kept`."""


@final
@dataclass(frozen=True)
class ShufflePile(Act):
    pass


@final
@dataclass(frozen=True)
class StackPlants(Act):
    """Puts plants that the set-up held back on top of the pile, first drawn first."""

    numbers: tuple[int, ...]


@final
@dataclass(frozen=True)
class Remember(Act):
    """Stores a value in `State.memory`, where a condition such as `remembered` can read it."""

    key: str
    value: int = 1


@final
@dataclass(frozen=True)
class Announce(Act):
    """Writes a line in the log."""

    text: Message
    # It fills in the text's {count}.
    count: Count | None = None


@final
@dataclass(frozen=True)
class PayIncome(Act):
    """Each player is paid for all the cities that they could supply, and burns nothing."""

    # With {player} and {amount}.
    text: Message


class Among(Enum):
    """Whom `ForPlayers` chooses from."""

    ACTOR = auto()
    OTHERS = auto()
    ALL = auto()


@final
@dataclass(frozen=True)
class ForPlayers(Act):
    """Chooses the players who meet a condition, and only then acts. It counts as a use."""

    rule: str
    among: Among
    when: Condition | None
    # For each of them in player order, and then once if there was anybody.
    each: tuple[Act, ...]
    once: tuple[Act, ...] = ()


@final
@dataclass(frozen=True)
class Pay(Act):
    """Pays the player. An amount below 0 charges them, but never more than they have."""

    # The rule's name in the log, here and in the acts below.
    title: Message
    amount: int
    for_each: Count | None = None
    # The amount is a percentage of their money, rounded down.
    is_percentage: bool = False
    # An index of the player order. That player gets the charge, and is never charged.
    payee: int | None = None


@final
@dataclass(frozen=True)
class Mark(Act):
    """Marks the player in `State.memory`, as `marked` tests. `Remember(key, 0)` clears all."""

    key: str


@final
@dataclass(frozen=True)
class TokenMove:
    """So many tokens of each fuel in `where` come from the supply, or below 0 go back to it."""

    where: Where
    amount: int
    for_each: Count | None = None


@final
@dataclass(frozen=True)
class MoveTokens(Act):
    """Changes the fuel markets. All the moves are worked out before any is made."""

    title: Message
    moves: tuple[TokenMove, ...]


@final
@dataclass(frozen=True)
class GiveTokens(Act):
    """Changes the player's fuel, as far as their plants have room."""

    title: Message
    move: TokenMove


@final
@dataclass(frozen=True)
class MoveBack(Act):
    """Moves the player back in the order, or below 0 forward."""

    title: Message
    places: int
    for_each: Count | None = None


@final
@dataclass(frozen=True)
class Modifier:
    """Changes a price or another quantity, such as "garbage costs 1 less"."""

    # The rule's name, so that a query can say which rules went into its answer.
    rule: str
    quantity: Quantity
    operation: Operation
    amount: int
    where: Where = ANYWHERE
    when: Condition | None = None
    # The amount is multiplied by this.
    for_each: Count | None = None


@final
@dataclass(frozen=True)
class Ban:
    """Forbids a deed, such as bidding on a nuclear plant."""

    rule: str
    deed: Deed
    # What a player who tries is told. The engine has its own words for `FIRST_HOUSE` and
    # `WITHHOLD`.
    reason: Message | None = None
    where: Where = ANYWHERE
    when: Condition | None = None


@final
@dataclass(frozen=True)
class Trigger:
    """Does an act when an event happens.

    Plants that an event's triggers remove from the market are replaced only after all of them have
    run.
    """

    # The rule's name. Empty for the base game's own triggers.
    rule: str
    event: type[Event]
    act: Act
    where: Where = ANYWHERE
    when: Condition | None = None
    # Whether each firing counts in `State.uses`, for a playtest's report on the rule.
    counted: bool = False


Effect: TypeAlias = Modifier | Ban | Trigger


@final
@mypyc_attr(acyclic=True)
class Change:
    """A modifier that applies just now, with its "for each" worked out."""

    def __init__(self, modifier: Modifier, amount: int) -> None:
        self.modifier: Final = modifier
        self.amount: Final = amount

    def applied(self, value: int) -> int:
        operation = self.modifier.operation
        if operation is _ADD:
            return value + self.amount if value < NO_PRICE else value
        if operation is _SET:
            return self.amount
        if operation is _SCALE:
            return value * self.amount // 100 if value < NO_PRICE else value
        return NO_PRICE if operation is _CLOSE else min(value, self.amount)


@final
@dataclass(frozen=True)
class Cause:
    """One rule's part in the answer to a query."""

    rule: str
    # What it added, or took away if this is below 0.
    difference: int


_SET: Final = Operation.SET
_ADD: Final = Operation.ADD
_SCALE: Final = Operation.SCALE
_CLOSE: Final = Operation.CLOSE


def changed(value: int, changes: list[Change], why: list[Cause] | None = None) -> int:
    """A value after these changes. Those that make a difference are added to `why`."""
    for change in changes:
        before, value = value, change.applied(value)
        if why is not None and max(value, 0) != max(before, 0):
            why.append(Cause(change.modifier.rule, max(value, 0) - max(before, 0)))
    return max(value, 0)


def counts_in(modifiers: list[Modifier]) -> list[Count]:
    """All that these modifiers count, in their conditions and their "for each"."""
    counts = [modifier.for_each for modifier in modifiers if modifier.for_each is not None]
    return counts + [count for modifier in modifiers for count in counted_by(modifier.when)]


def counted_by(condition: Condition | None) -> list[Count]:
    if isinstance(condition, (Between, Leads)):
        return [condition.count]
    if isinstance(condition, Exceeds):
        return [condition.count, condition.other]
    if isinstance(condition, (AllOf, AnyOf)):
        return [count for part in condition.conditions for count in counted_by(part)]
    if isinstance(condition, (Not, SomeCity, SomePlayer)):
        return counted_by(condition.condition)
    return []


_OF_A_CITY: Final = (Measure.HOUSES_IN_CITY, Measure.FREE_SLOT, Measure.PATH_TO_CITY)
_OF_THE_TABLE: Final = (
    *(Measure.STEP, Measure.ROUND, Measure.PHASE, Measure.PLAYERS, Measure.MARKET_TOKENS),
    *(Measure.CITIES_IN_PLAY, Measure.DECLINES, Measure.HOUSES_BUILT, Measure.MEMORY),
)


def is_personal(condition: Condition) -> bool:
    """Whether it may hold for one player and not for another."""
    return any(count.measure not in _OF_THE_TABLE for count in counted_by(condition))


def looks_at_the_city(counts: list[Count]) -> bool:
    return any(count.measure in _OF_A_CITY for count in counts)
