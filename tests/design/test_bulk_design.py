import math
from dataclasses import replace
from random import Random

import networkx as nx
import pytest

from mapkit.design.auto_links import (
    connect_neighbours,
    cost_rate,
    costs_from_distance,
    neighbour_pairs,
)
from mapkit.design.equal_regions import balance_regions
from mapkit.errors import EditError
from mapkit.formats.mapfile import load_map
from mapkit.geometry import crossings, links_through_cities, stated_positions
from mapkit.model import City, Connection, Map, Region, edits


def scattered(seed, count=24, regions=4):
    chance = Random(seed)
    cells = chance.sample([(x, y) for x in range(7) for y in range(6)], count)
    cities = tuple(
        City(f"C{n}", None, (90 * x + chance.randint(0, 30), 90 * y + chance.randint(0, 30)))
        for n, (x, y) in enumerate(cells)
    )
    return Map(regions=tuple(Region(f"R{n}") for n in range(regions)), cities=cities)


def row(*costs):
    cities = tuple(City(f"C{n}", None, (100.0 * n, 0.0)) for n in range(len(costs) + 1))
    links = tuple(Connection(f"C{n}", f"C{n + 1}", cost) for n, cost in enumerate(costs))
    return Map(cities=cities, connections=links)


@pytest.mark.parametrize("seed", range(4))
def test_neighbours_join_up_without_a_tangle_and_split_evenly(seed):
    board = connect_neighbours(scattered(seed))
    at = stated_positions(board)
    assert nx.is_connected(board.graph) and 1.5 < len(board.links) / 24 < 2.4
    assert not crossings(board, at) and not links_through_cities(board, at)
    assert connect_neighbours(board) == board
    balanced = balance_regions(board)
    assert [len(held) for held in balanced.members.values()] == [6] * 4
    assert all(nx.is_connected(board.graph.subgraph(held)) for held in balanced.members.values())
    assert balance_regions(balanced) == balanced


@pytest.mark.parametrize(
    ("at", "pairs"),
    [
        ({}, []),
        ({"a": (0, 0)}, []),
        ({"a": (0, 0), "c": (200, 0), "b": (100, 0)}, [("a", "b"), ("c", "b")]),
        ({"a": (0, 0), "b": (0, 0)}, [("a", "b")]),
    ],
)
def test_neighbours_of_few_or_awkward_cities(at, pairs):
    assert neighbour_pairs(at) == pairs


def test_only_the_chosen_cities_are_joined_and_no_old_link_is_crossed():
    at = {"a": (0, 0), "b": (200, 0), "c": (100, -60), "d": (100, 60), "e": (300, 0)}
    board = Map(cities=tuple(City(n, None, p) for n, p in at.items()))
    joined = connect_neighbours(edits.connect(board, "a", "b", 7), "abcd")
    assert sorted(map(sorted, joined.links)) == [list(p) for p in ("ab", "ac", "ad", "bc", "bd")]
    assert joined.link("a", "b").cost == 7


def test_costs_follow_length_at_the_maps_own_rate():
    board = row(10, 30, 20, 0, 25, 15, "?")
    assert cost_rate(board, stated_positions(board)) == pytest.approx(0.2)
    assert [c.cost for c in costs_from_distance(board).connections] == [20, 20, 20, 0, 20, 20, 20]
    chosen = costs_from_distance(board, [frozenset(("C3", "C4"))])
    assert [c.cost for c in chosen.connections] == [10, 30, 20, 20, 25, 15, "?"]
    assert [c.cost for c in costs_from_distance(row(0, 0)).connections] == [11, 11]


def test_repricing_keeps_an_official_boards_level():
    germany = load_map("germany")
    before, after = (
        sum(c.cost for c in board.connections) for board in (germany, costs_from_distance(germany))
    )
    assert math.isclose(before, after, rel_tol=0.02)


def test_balancing_moves_as_few_cities_as_it_can():
    germany = load_map("germany")
    lopsided = edits.set_region(germany, ["Lübeck"], "North-West")
    balanced = balance_regions(lopsided)
    assert {len(held) for held in balanced.members.values()} == {7}
    assert sum(a != b for a, b in zip(balanced.cities, lopsided.cities, strict=True)) == 1


def test_balancing_a_selection_leaves_the_rest_alone():
    board = replace(row(*[5] * 7), regions=(Region("A"), Region("B"), Region("C")))
    for region, names in (("A", "0"), ("B", "12345"), ("C", "67")):
        board = edits.set_region(board, [f"C{n}" for n in names], region)
    balanced = balance_regions(board, [f"C{n}" for n in range(6)])
    assert "".join(city.region for city in balanced.cities) == "AAABBBCC"
    with pytest.raises(EditError, match="two regions"):
        balance_regions(board, ["C1", "C2"])
