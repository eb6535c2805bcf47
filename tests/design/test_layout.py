import math
from dataclasses import replace
from itertools import combinations
from statistics import median

import networkx as nx
import pytest

from mapkit.design.layout import positions
from mapkit.model import City, Connection, Map
from tests.design.boards import board_of, crossings, scattered


def least_gap(at):
    return min(math.dist(p, q) for p, q in combinations(at.values(), 2))


PLANAR = {
    "pair": nx.path_graph(2),
    "path": nx.path_graph(9),
    "ring": nx.cycle_graph(12),
    "star": nx.star_graph(14),
    "tree": nx.balanced_tree(3, 3),
    "four joined": nx.complete_graph(4),
    "twins": nx.complete_bipartite_graph(2, 7),
    "icosahedron": nx.icosahedral_graph(),
    "nested triangles": nx.cartesian_product(nx.cycle_graph(3), nx.path_graph(14)),
    "pieces": nx.disjoint_union_all([nx.wheel_graph(7), nx.path_graph(3), nx.empty_graph(4)]),
    **{f"board {seed}": nx.Graph(scattered(42, seed)[1]) for seed in range(3)},
}


@pytest.mark.parametrize("name", PLANAR)
def test_a_planar_map_is_drawn_with_room_and_no_crossing(name):
    board = board_of(PLANAR[name])
    at = positions(board)
    assert list(at) == [city.name for city in board.cities]
    assert crossings(board, at) == 0
    assert least_gap(at) > 45
    assert min(min(point) for point in at.values()) > 16


def test_neighbours_are_about_80_mm_apart():
    board = board_of(PLANAR["board 0"])
    at = positions(board)
    assert 65 < median(math.dist(at[c.a], at[c.b]) for c in board.connections) < 110


@pytest.mark.parametrize("graph", [nx.complete_graph(9), nx.gnm_random_graph(150, 900, seed=1)])
def test_a_map_that_must_cross_still_has_room(graph):
    assert least_gap(positions(board_of(graph))) > 45


def test_the_same_map_gives_the_same_positions():
    assert positions(board_of(PLANAR["board 1"])) == positions(board_of(PLANAR["board 1"]))


def test_placed_cities_stay_and_others_join_their_neighbours():
    given = {0: (500.0, 500.0), 1: (580.25, 500.0)}
    board = board_of(nx.Graph([(0, 1), (1, 2), (0, 2), (2, 3), (4, 5)]), given)
    at = positions(board)
    assert (at["City 0"], at["City 1"]) == (given[0], given[1])
    assert all(math.dist(at[c.a], at[c.b]) < 130 for c in board.connections)
    assert least_gap(at) > 45
    assert crossings(board, at) == 0


def test_a_broken_map_has_positions_too():
    board = Map(cities=(City("A"), City("A", at=(1.0, 1.0)), City("B")))
    links = (Connection("A", "A", 1), Connection("A", "Nowhere", 1), Connection("A", "B", "x"))
    assert set(positions(replace(board, connections=links))) == {"A", "B"}
    assert positions(Map()) == {}


def test_a_half_placed_map_is_laid_out_alike_whatever_its_names_hash_to():
    ring = nx.cycle_graph(10)
    ring.add_edges_from((n, n + 10) for n in range(10))
    given = {n: (500.0 + 60 * n, 500.0 + 60 * (n % 2)) for n in range(10)}
    layouts = set()
    for letter in "abcd":
        graph = nx.relabel_nodes(ring, (letter + "{}").format)
        board = board_of(graph, {f"{letter}{n}": at for n, at in given.items()})
        layouts.add(tuple(positions(board).values()))
    assert len(layouts) == 1
