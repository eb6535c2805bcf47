import math
from dataclasses import replace

import networkx as nx
import pytest
import shapely

from mapkit import geometry
from mapkit.design.spread import ease, troubled
from mapkit.errors import EditError
from mapkit.formats.mapfile import load_map
from mapkit.geometry import stated_positions
from mapkit.model import City, Connection, Map, edits
from mapkit.model.map import Ring
from tests.design.boards import board_of, crossings, scattered


def crowded(seed, count=24, width=480.0):
    at, links = scattered(count, seed, width)
    graph = nx.empty_graph(count)
    graph.add_edges_from(links)
    return board_of(graph, at)


def assert_clear(board):
    at = stated_positions(board)
    assert geometry.overlaps(board, at) == []
    assert geometry.links_through_cities(board, at) == []
    assert crossings(board, at) == 0


@pytest.mark.parametrize("seed", range(4))
def test_a_crowded_map_is_cleared_and_stays_the_same_map(seed):
    board = crowded(seed)
    assert troubled(board)
    eased = ease(board, seed=seed)
    assert_clear(eased)
    before, after = stated_positions(board), stated_positions(eased)
    assert edits.move_cities(eased, before) == board
    assert sum(math.dist(before[name], after[name]) for name in before) / len(before) < 45
    assert all(at == before[name] or at == tuple(map(round, at)) for name, at in after.items())


def test_a_seed_repeats():
    board = crowded(0, 8, 200.0)
    assert ease(board, seed=1) == ease(board, seed=1) != ease(board, seed=-2)


def test_a_clear_map_is_left_alone():
    board = load_map("germany")
    assert ease(board) == board


def test_trouble_in_the_south_moves_nothing_in_the_north():
    board = load_map("germany")
    eased = ease(edits.move_cities(board, {"München": board.city_named["Augsburg"].at}))
    assert_clear(eased)
    for name in (*board.members["North-West"], *board.members["North-East"]):
        assert eased.city_named[name] == board.city_named[name]


def test_only_the_chosen_cities_move():
    board = board_of(nx.path_graph(3), {0: (100.5, 100.0), 1: (110.0, 100.0), 2: (220.0, 100.0)})
    eased = ease(board, ["City 1"])
    assert_clear(eased)
    assert (eased.cities[0], eased.cities[2]) == (board.cities[0], board.cities[2])
    assert ease(board, []) == board
    with pytest.raises(EditError, match='no city named "City 9"'):
        ease(board, ["City 9"])


def test_a_crossing_is_undone():
    at = {0: (100.0, 100.0), 1: (260.0, 100.0), 2: (180.0, 70.0), 3: (180.0, 220.0)}
    board = board_of(nx.Graph([(0, 1), (2, 3)]), at)
    assert crossings(board, stated_positions(board)) == 1
    assert_clear(ease(board))


def test_a_heap_opens_up_on_the_land_and_inside_the_board():
    island = Ring(((0.0, 0.0), (230.0, 0.0), (230.0, 230.0), (0.0, 230.0)))
    board = board_of(nx.path_graph(5), dict.fromkeys(range(5), (200.0, 20.0)))
    eased = ease(replace(board, outline=(island,), size=(400.0, 300.0)))
    assert troubled(eased) == []
    assert all(shapely.Polygon(island.points).contains(shapely.Point(c.at)) for c in eased.cities)


def test_cities_leave_an_island_that_is_too_small_for_them():
    islet = Ring(((100.0, 100.0), (160.0, 100.0), (160.0, 160.0), (100.0, 160.0)))
    board = board_of(nx.path_graph(3), dict.fromkeys(range(3), (130.0, 130.0)))
    assert_clear(ease(replace(board, outline=(islet,))))


def test_a_name_off_the_board_is_trouble():
    board = Map(cities=(City("Aden", at=(-40.0, 100.0)),), size=(300.0, 300.0))
    assert troubled(board) == [("Aden",)]
    assert troubled(ease(board)) == []


def test_bends_and_pinned_names_are_kept():
    board = board_of(nx.path_graph(3), {0: (100.0, 100.0), 1: (300.0, 100.0), 2: (305.0, 100.0)})
    board = edits.change_connection(board, "City 0", "City 1", via=((200.0, 40.0),))
    eased = ease(edits.change_cities(board, ["City 2"], label=(0.0, -24.0)))
    assert_clear(eased)
    assert len(eased.connections[0].via) == 1
    assert eased.cities[2].label == (0.0, -24.0)


def test_a_map_that_must_cross_gets_no_worse():
    board = board_of(nx.complete_graph(5), dict(enumerate(scattered(5, 0, 300.0)[0].values())))
    assert 0 < len(troubled(ease(board))) <= len(troubled(board))


def test_a_broken_map_is_eased_too():
    cities = (City("A", at=(50.0, 50.0)), City("B", at=(50.0, 50.0)), City("C"))
    links = (Connection("A", "A", 1), Connection("A", "Nowhere", 1), Connection("A", "B", "x"))
    eased = ease(Map(cities=cities, connections=links, size=(0.0, -1.0)))
    assert troubled(eased) == []
    assert eased.connections == links
    assert set(stated_positions(eased)) == {"A", "B", "C"}
    assert ease(Map(), polish=1) == Map()
