"""The records in which a special rule tells the engine what it does.

There are three kinds of effect. A `Modifier` changes a quantity, a `Ban` forbids a deed, and a
`Trigger` does an `Act` when an event happens. Each may be narrowed by a `Where`, which picks the
cities, plants or fuels that it is about, and by a `Condition` on the state of the game.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Final, TypeAlias, final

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
    NETWORK_FEE = "network_fee"
    TOKEN_PRICE = "token_price"
    TOKENS_A_TURN = "tokens_a_turn"
    RESUPPLY = "resupply"
    OUTPUT = "output"
    STORAGE = "storage"
    INCOME = "income"
    EXPORT_PRICE = "export_price"
    LOWEST_BID = "lowest_bid"
    END_CITIES = "end_cities"


class Operation(IntEnum):
    """Several modifiers of one quantity apply in this order. The result is never below 0."""

    SET = auto()
    ADD = auto()
    # Multiply by the amount as a percentage, and round down.
    SCALE = auto()
    AT_MOST = auto()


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


ANYWHERE: Final = Where()


class Measure(Enum):
    """What can be counted, for a condition or for a "for each"."""

    STEP = auto()
    ROUND = auto()
    PHASE = auto()
    # Cities of the play area that have a slot.
    CITIES_IN_PLAY = auto()
    # In this round, by all players together.
    DECLINES = auto()
    HOUSES_BUILT = auto()
    # Of the player in question: all houses, or those in `Count.cities`.
    OWN_HOUSES = auto()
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


def changed(value: int, changes: list[Change], why: list[Cause] | None = None) -> int:
    """A value after these changes. Those that make a difference are added to `why`."""
    for change in changes:
        before, operation = value, change.modifier.operation
        if operation is _SET:
            value = change.amount
        elif operation is _ADD:
            value += change.amount if value < NO_PRICE else 0
        elif operation is _SCALE:
            value = value * change.amount // 100 if value < NO_PRICE else value
        else:
            value = min(value, change.amount)
        if why is not None and max(value, 0) != max(before, 0):
            why.append(Cause(change.modifier.rule, max(value, 0) - max(before, 0)))
    return max(value, 0)


def counts_in(modifiers: list[Modifier]) -> list[Count]:
    """All that these modifiers count, in their conditions and their "for each"."""
    counts = [modifier.for_each for modifier in modifiers]
    conditions = [modifier.when for modifier in modifiers]
    while conditions:
        condition = conditions.pop()
        if isinstance(condition, Between):
            counts.append(condition.count)
        elif isinstance(condition, (AllOf, AnyOf)):
            conditions += condition.conditions
        elif isinstance(condition, (Not, SomeCity)):
            conditions.append(condition.condition)
    return [count for count in counts if count is not None]
