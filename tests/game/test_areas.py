"""Play areas."""

from itertools import combinations
from random import Random

import networkx as nx
import pytest

from mapkit.game.areas import AreaFinder
from mapkit.limits import MAX_PLAY_AREAS
from mapkit.model import PLAYER_COUNTS, City, Connection, Map, Region
from mapkit.rules import ruleset, zones_of
from tests.game.tables import shipped


@pytest.mark.parametrize(
    ("board", "counts"), [("germany", [13, 13, 12, 6, 6]), ("usa", [12, 12, 12, 6, 6])]
)
def test_the_base_boards(board, counts):
    assert [len(ruleset(shipped(board), n).play_areas.areas) for n in PLAYER_COUNTS] == counts


def finder_of(graph, region_of):
    board = Map(
        regions=tuple(Region(name) for name in sorted({str(region_of(n)) for n in graph})),
        cities=tuple(City(str(n), str(region_of(n))) for n in graph),
        connections=tuple(Connection(str(a), str(b), 1) for a, b in graph.edges),
    )
    return AreaFinder(board, zones_of(board))


@pytest.mark.parametrize("seed", range(25))
def test_areas_are_the_choices_whose_own_cities_are_connected(seed):  # Known bug 11.
    rng = Random(seed)
    zones, size = rng.randint(5, 9), rng.randint(1, 5)
    finder = finder_of(nx.gnm_random_graph(16, 24, seed), lambda n: n % zones)
    expected = {
        zones
        for zones in combinations(finder.members, size)
        if nx.is_connected(finder.board.graph.subgraph(finder.area_of_zones(zones).cities))
    }
    assert sorted(area.zones for area in finder.of_zones(size).areas) == sorted(expected)


def test_zones_that_touch_can_still_strand_a_city():
    rules = ruleset(shipped("italy"), 3)
    assert rules.play_areas.broken
    for area in rules.play_areas.broken:
        assert str(rules.area_finder.describe_split(area)).startswith("Livorno ")


@pytest.mark.parametrize("size", [5, 30, 60])
def test_too_many_areas_are_sampled(size):
    finder = finder_of(nx.triangular_lattice_graph(7, 14), lambda node: node)
    found = finder.of_zones(size)
    assert found.sampled and 0 < len(found.areas) <= MAX_PLAY_AREAS
    for area in found.areas[:40]:
        assert len(area.zones) == size and len(finder.pieces(area.cities)) == 1
