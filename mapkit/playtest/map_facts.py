"""Exact facts about a map that explain what its games show. They go by the rules' own prices."""

from functools import lru_cache
from statistics import fmean, median

from mapkit.game import PlayArea, Ruleset
from mapkit.game.area_needs import playable_areas
from mapkit.game.effects import NO_PRICE
from mapkit.game.network import Network
from mapkit.game.phases import building
from mapkit.model import Connection, Map
from mapkit.play import start_game

# Of a larger region, paths are measured from only so many cities.
_MOST_SOURCES = 12


def way_in(rules: Ruleset, name: str) -> float | None:
    """The least that a house costs in a city, from next door. None if it has no neighbour."""
    network = _whole(rules)
    city = network.index[name]
    paths = [
        network.paths.costs_from(network.index[other])[city] for other in rules.board.graph[name]
    ]
    slots = [slot.price for slot in network.slots[city]]
    return min(paths) + min(slots) if paths and slots and min(paths) < NO_PRICE else None


@lru_cache(maxsize=256)
def path_cost(rules: Ruleset, region: str) -> float | None:
    """The median cost of a path between two cities of a region, which one dear city leaves be."""
    network = _whole(rules)
    cities = [network.index[name] for name in rules.board.members[region]]
    costs = [
        network.paths.costs_from(a)[b] for a in cities[:_MOST_SOURCES] for b in cities if a != b
    ]
    costs = [cost for cost in costs if cost < NO_PRICE]
    return median(costs) if costs else None


def resupply(rules: Ruleset, name: str) -> float:
    """The tokens of a fuel that can come back in a round, over all markets and the three Steps."""
    fuel = rules.fuels.index(name)
    rows = [sum(market.resupply[step][fuel] for market in rules.markets) for step in range(3)]
    return min(fmean(rows), rules.tokens[fuel])


def ways_out(board: Map, region: str) -> list[Connection]:
    """The links between a region and the rest of the map, cheapest first."""
    members = set(board.members[region])
    ways = [link for link in board.links.values() if len(link.ends & members) == 1]
    return sorted(ways, key=lambda link: link.cost)


@lru_cache(maxsize=16)
def starts(rules: Ruleset) -> tuple[str, ...]:
    """The cities in which a first house can go."""
    seen: set[str] = set()
    found: set[str] = set()
    for area in playable_areas(rules):
        if not seen.issuperset(area.cities):
            seen.update(area.cities)
            state = start_game(rules, area=area).state
            found.update(state.network.names[c] for c in building.open_cities(state, state.player))
    return tuple(city for city in rules.board.city_named if city in found)


def _whole(rules: Ruleset) -> Network:
    return rules.network(PlayArea((), tuple(rules.board.city_named)))
