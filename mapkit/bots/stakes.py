"""What a map's special rules make depend on a player's houses and plants.

This is read from the rules' records once for a play area, so that a bot puts to the queries only
the questions whose answers can differ.
"""

from typing import Final, final

from mapkit.game import events
from mapkit.game.conditions import Subject, applies
from mapkit.game.effects import (
    AllOf,
    Ban,
    Between,
    Condition,
    Count,
    ForPlayers,
    Mark,
    Measure,
    Modifier,
    Pay,
    Trigger,
    Where,
    counted_by,
    counts_in,
    looks_at_the_city,
)
from mapkit.game.network import Network
from mapkit.game.plants import Plant
from mapkit.game.ruleset import Ruleset
from mapkit.game.state import State

# The ways in which rules can favour a player, as bits.
INCOME: Final = 1
FUEL: Final = 2
OUTPUT: Final = 4
STORAGE: Final = 8
HOUSE_PRICES: Final = 16
PERMITS: Final = 32
# What is paid or given in every round, for every house, and when a Step starts or the game ends.
EACH_ROUND: Final = 64
EACH_HOUSE: Final = 128
MILESTONES: Final = 256

_OF_HOUSES: Final = (
    Measure.OWN_HOUSES,
    Measure.OWN_REGIONS,
    Measure.OWN_HOUSES_BUILT,
    Measure.HOUSES_BUILT,
)
_OF_PLANTS: Final = (Measure.OWN_PLANTS, Measure.CAPACITY, Measure.PLANTS_RUN, Measure.TOKENS_MOVED)
_OF_THE_PAST: Final = (Measure.MEMORY, Measure.MARKED)


@final
class Need:
    """So many houses among some cities."""

    def __init__(self, cities: list[int], houses: int) -> None:
        self.cities: Final = cities
        self.houses: Final = houses


@final
class Stakes:
    def __init__(self, rules: Ruleset, network: Network) -> None:
        modifiers, bans = rules.modifiers, rules.bans
        on_building = [
            trigger
            for trigger in _for_players(rules, [events.HouseBuilt])
            if all(len(need.cities) >= need.houses for need in _needs(trigger.when, network))
        ]
        on_buying = _for_players(rules, [events.PlantAcquired])
        each_round = _for_players(
            rules, [events.PhaseStarted, events.FuelBought, events.PlantsRun, events.OrderSet]
        )
        milestones = _for_players(rules, [events.StepStarted, events.GameEnded])
        tests = {EACH_HOUSE: _tests(on_building), EACH_ROUND: _tests(each_round)}
        tests[MILESTONES] = _tests(milestones)
        counts = {EACH_HOUSE: _amounts(on_building), EACH_ROUND: _amounts(each_round)}
        counts[MILESTONES] = _amounts(milestones)
        unbarred: list[Ban] = []
        unchanged: list[Modifier] = []
        on_paths = modifiers.link_price + modifiers.path_price
        for way, changes, barred in (
            (INCOME, modifiers.income, unbarred),
            (FUEL, modifiers.token_price, bans.buy_token),
            (OUTPUT, modifiers.output, unbarred),
            (STORAGE, modifiers.storage + modifiers.spare_storage, unbarred),
            (HOUSE_PRICES, on_paths + modifiers.slot_price + modifiers.slot_step, bans.connect),
            (PERMITS, unchanged, bans.bid),
        ):
            tests[way] = [change.when for change in changes] + [ban.when for ban in barred]
            counts[way] = counts_in(changes)
        for way, conditions in tests.items():
            counts[way] += [count for test in conditions for count in counted_by(test)]

        # The ways that some rule uses, and those that a house or a plant can change.
        self.ways = self.by_house = self.by_plant = 0
        house_marks, plant_marks = _marks(on_building), _marks(on_buying)
        of_houses: list[Count] = []
        of_plants: list[Count] = []
        for way, counted in counts.items():
            self.ways |= way if tests[way] else 0
            for count in counted:
                if count.measure in _OF_HOUSES:
                    # What a house itself pays is asked for apart.
                    self.by_house |= way & ~EACH_HOUSE
                    of_houses.append(count)
                elif count.measure in _OF_PLANTS:
                    self.by_plant |= way
                    of_plants.append(count)
                elif count.measure is Measure.MARKED:
                    self.by_house |= way & ~EACH_HOUSE if count.key in house_marks else 0
                    self.by_plant |= way if count.key in plant_marks else 0
        self.by_step: Final = bool(milestones) or any(
            count.measure is Measure.STEP for counted in counts.values() for count in counted
        )

        # The plants that may be worth more or less than their figures.
        self.plants: Final[list[Where]] = [count.where for count in of_plants]
        self.plants.extend([trigger.where for trigger in on_buying])
        self._concerns: Final[dict[Plant, bool]] = {}

        # The cities in which a house may be worth more or less, in groups that rules treat alike.
        # `anywhere` is whether that goes for every city.
        places = [count.cities for count in of_houses] + [t.where.cities for t in on_building]
        self.anywhere: Final = None in places
        self.by_city: Final = looks_at_the_city(counts[EACH_HOUSE])
        by_region = any(count.measure is Measure.OWN_REGIONS for count in of_houses)
        groups: dict[object, list[int]] = {}
        for city, name in enumerate(network.names):
            named = tuple([place is not None and name in place for place in places])
            if self.anywhere or any(named):
                apart = name if self.by_city else network.regions[city] if by_region else None
                groups.setdefault((named, apart), []).append(city)
        self.groups: Final = list(groups.values())
        # Whether a house does no more than pay or charge at once.
        self.only_pays: Final = not self.by_house and all(
            isinstance(act, (Pay, Mark)) for trigger in on_building for act in _act(trigger).each
        )
        # For each rule on building, the test of whether it is still to be had, if it has one.
        self.unclaimed: Final = [_unclaimed(_act(trigger).when) for trigger in on_building]
        # What takes several houses, such as linking two cities.
        needs = [_needs(test, network) for conditions in tests.values() for test in conditions]
        self.goals: Final = [goal for goal in needs if sum([need.houses for need in goal]) > 1]

    def concern(self, state: State, plant: Plant) -> bool:
        """Whether the plant is among `plants`."""
        known = self._concerns.get(plant)
        if known is None:
            # A card can come to lie on any plant.
            known = self._concerns[plant] = any(
                where.marked_plant is not None or applies(state, where, None, Subject(plant=plant))
                for where in self.plants
            )
        return known


def _for_players(rules: Ruleset, kinds: list[type[events.Event]]) -> list[Trigger]:
    triggers = [trigger for kind in kinds for trigger in rules.triggers.get(kind, [])]
    return [trigger for trigger in triggers if isinstance(trigger.act, ForPlayers)]


def _act(trigger: Trigger) -> ForPlayers:
    assert isinstance(trigger.act, ForPlayers)
    return trigger.act


def _tests(triggers: list[Trigger]) -> list[Condition | None]:
    return [AllOf(tuple([t for t in (it.when, _act(it).when) if t])) for it in triggers]


def _amounts(triggers: list[Trigger]) -> list[Count]:
    acts = [act for trigger in triggers for act in _act(trigger).each]
    return [act.for_each for act in acts if isinstance(act, Pay) and act.for_each is not None]


def _marks(triggers: list[Trigger]) -> set[str]:
    return {act.key for trigger in triggers for act in _act(trigger).each if isinstance(act, Mark)}


def _unclaimed(test: Condition | None) -> Condition | None:
    return test if all(count.measure in _OF_THE_PAST for count in counted_by(test)) else None


def _needs(test: Condition | None, network: Network) -> list[Need]:
    if isinstance(test, AllOf):
        return [need for part in test.conditions for need in _needs(part, network)]
    if isinstance(test, Between) and test.count.measure is Measure.OWN_HOUSES:
        cities = test.count.cities
        return [Need(network.cities_among(cities), test.least)] if cities and test.least else []
    return []
