"""Decides which effects apply, by their `Where` and their `Condition`, and applies modifiers."""

from typing import Final, TypeAlias, final

from mypy_extensions import mypyc_attr

from mapkit.game.effects import (
    ANYWHERE,
    NO_PRICE,
    AllOf,
    AnyOf,
    Ban,
    Between,
    Cause,
    Change,
    Condition,
    Count,
    Measure,
    Modifier,
    Not,
    SomeCity,
    Where,
    changed,
)
from mapkit.game.plants import Plant
from mapkit.game.state import Player, State

_NONE: Final = -1
_STEP: Final = Measure.STEP
_ROUND: Final = Measure.ROUND
_PHASE: Final = Measure.PHASE
_OWN_HOUSES: Final = Measure.OWN_HOUSES
_MEMORY: Final = Measure.MEMORY

# A query fills it with the rules that went into its answer.
Why: TypeAlias = list[Cause] | None
# Stands in `Cause.rule` when a robot's ability, and not a rule, changed the answer.
PERK: Final = "perk"


@final
@mypyc_attr(acyclic=True)
class Subject:
    """The player, plant, city or token that a query or an event is about.

    An effect's `Where` and `Condition` are tested against it. Fields that do not apply keep their
    defaults.
    """

    def __init__(
        self,
        player: Player | None = None,
        plant: Plant | None = None,
        city: int = _NONE,
        market: int = _NONE,
        fuel: int = _NONE,
        price: int = 0,
    ) -> None:
        self.player: Final = player
        self.plant: Final = plant
        self.city: Final = city
        self.market: Final = market
        self.fuel: Final = fuel
        self.price: Final = price


def changes_for(state: State, modifiers: list[Modifier], subject: Subject) -> list[Change]:
    """The modifiers that apply to this subject now, each with its amount worked out."""
    return [
        _change(state, modifier, subject)
        for modifier in modifiers
        if applies(state, modifier.where, modifier.when, subject)
    ]


def changes_anywhere(state: State, modifiers: list[Modifier], player: Player) -> list[Change]:
    """Like `changes_for`, but ignoring each `Where`: `Paths` tests that for each link."""
    subject = Subject(player)
    return [
        _change(state, modifier, subject)
        for modifier in modifiers
        if applies(state, ANYWHERE, modifier.when, subject)
    ]


def ban_on(state: State, bans: list[Ban], subject: Subject) -> Ban | None:
    for ban in bans:
        if applies(state, ban.where, ban.when, subject):
            return ban
    return None


def applies(state: State, where: Where, when: Condition | None, subject: Subject) -> bool:
    if where is not ANYWHERE and not _is_within(state, where, subject):
        return False
    return when is None or _holds(state, when, subject)


def count(state: State, what: Count, subject: Subject) -> int:
    """The value of a `Count` now. It is 0 if it needs a player or a city and there is none."""
    measure, player, city = what.measure, subject.player, subject.city
    if measure is _STEP:
        return state.step
    if measure is _MEMORY:
        return state.memory.get(what.key, 0)
    if measure is _OWN_HOUSES:
        return 0 if player is None else _houses_in(state, player, what.cities)
    if measure is _ROUND:
        return state.round
    if measure is _PHASE:
        return int(state.phase)
    if measure is Measure.PRINTED_PRICE:
        return subject.price
    if measure is Measure.HOUSES_BUILT:
        return state.houses_built
    if measure is Measure.DECLINES:
        return state.declines
    if measure is Measure.CITIES_IN_PLAY:
        return len([slots for slots in state.network.slots if slots])
    if city == _NONE:
        return 0
    if measure is Measure.HOUSES_IN_CITY:
        return len(state.houses[city]) - state.houses[city].count(None)
    if measure is Measure.FREE_SLOT:
        return int(state.next_slots[city] < NO_PRICE)
    assert measure is Measure.PATH_TO_CITY
    return player.reach[city] if player is not None and player.reach else 0


def _change(state: State, modifier: Modifier, subject: Subject) -> Change:
    times = 1 if modifier.for_each is None else count(state, modifier.for_each, subject)
    return Change(modifier, modifier.amount * times)


def _holds(state: State, condition: Condition, subject: Subject) -> bool:
    if isinstance(condition, Between):
        return condition.least <= count(state, condition.count, subject) <= condition.most
    if isinstance(condition, AllOf):
        return all(_holds(state, part, subject) for part in condition.conditions)
    if isinstance(condition, Not):
        return not _holds(state, condition.condition, subject)
    if isinstance(condition, AnyOf):
        return any(_holds(state, part, subject) for part in condition.conditions)
    assert isinstance(condition, SomeCity)
    return any(
        applies(state, condition.where, condition.condition, Subject(subject.player, city=city))
        for city in range(len(state.houses))
    )


def _is_within(state: State, where: Where, subject: Subject) -> bool:
    """`Where.links` is not read here: `Paths` knows which links a path takes."""
    rules, plant, city = state.rules, subject.plant, subject.city
    if where.fuels is not None and (
        subject.fuel == _NONE or rules.fuels[subject.fuel] not in where.fuels
    ):
        return False
    if where.cities is not None and (
        city == _NONE or state.network.names[city] not in where.cities
    ):
        return False
    if where.markets is not None and (
        subject.market == _NONE or rules.markets[subject.market].name not in where.markets
    ):
        return False
    if where.plant_kinds is not None and (
        plant is None or plant.kinds.isdisjoint(where.plant_kinds)
    ):
        return False
    if where.plant_numbers is not None and (
        plant is None or plant.number not in where.plant_numbers
    ):
        return False
    return where.marked_plant is None or (
        plant is not None and state.memory.get(where.marked_plant) == plant.rank
    )


def _houses_in(state: State, player: Player, cities: frozenset[str] | None) -> int:
    if cities is None:
        return len(player.cities)
    houses = 0
    for city in player.cities:
        if state.network.names[city] in cities:
            houses += 1
    return houses


def modified(
    state: State, value: int, modifiers: list[Modifier], subject: Subject, why: Why
) -> int:
    return changed(value, changes_for(state, modifiers, subject), why)


def by_perk(before: int, after: int, why: Why) -> int:
    if why is not None and after != before:
        why.append(Cause(PERK, after - before))
    return after
