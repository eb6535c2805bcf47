import math
from itertools import combinations

import networkx as nx
import pytest
import shapely

from mapkit import geometry
from mapkit.design.land_fit import fit
from mapkit.design.spread import ease, troubled
from tests.design.boards import board_of

SIZE = (600.0, 400.0)
LAND = shapely.box(0, 0, 30, 10)


def fitted(points, land=LAND, **options):
    board = board_of(nx.path_graph(len(points)))
    board = fit(board, land, dict(zip(board.city_named, points, strict=True)), SIZE, **options)
    return board, geometry.outline_shape(board.outline)


def test_without_swelling_the_land_keeps_its_shape_and_fills_the_board():
    board, land = fitted([(5, 5), (15, 5)], swell=0)
    assert board.size == SIZE
    assert land.bounds == pytest.approx((24, 108, 576, 292), abs=1)
    assert [city.at for city in board.cities] == [(116, 200), (300, 200)]


def test_the_land_swells_under_a_crowd_and_the_cities_keep_their_order():
    board, land = fitted([(4, 4), (5, 6), (6, 4), (7, 6), (8, 4), (26, 5)], swell=3)
    at = [city.at for city in board.cities]
    assert min(math.dist(p, q) for p, q in combinations(at, 2)) > 50
    assert at == sorted(at)
    west, east = (land.intersection(shapely.LineString([(x, 0), (x, 400)])) for x in (130, 480))
    assert west.length > east.length
    assert shapely.box(10, 10, 590, 390).covers(land)
    assert troubled(ease(board)) == []


def test_an_islet_with_a_city_grows_to_hold_it_and_an_empty_one_goes():
    islets = [shapely.Point(x, 14).buffer(0.1) for x in (5, 25)]
    board, land = fitted([(15, 5), (5, 14)], shapely.MultiPolygon([LAND, *islets]), swell=0)
    assert len(land.geoms) == 2
    assert land.covers(shapely.Point(board.cities[1].at).buffer(geometry.DISC_RADIUS))


def test_fattening_leaves_a_strait_open():
    halves = shapely.MultiPolygon([shapely.box(0, 0, 15, 10), shapely.box(15.1, 0, 30, 10)])
    _, land = fitted([(5, 5), (25, 5)], halves, swell=0, fatten=6)
    west, east = land.geoms
    assert west.distance(east) > 5


def test_land_that_need_not_show_runs_off_the_edge():
    _, land = fitted([(5, 5), (10, 5)], swell=0, shown=shapely.box(0, 0, 15, 10))
    assert land.bounds[2] == SIZE[0]


@pytest.mark.parametrize("points", [[], [(5, 5)], [(5, 5), (5, 5)], [(5, 5), (31, 5)]])
def test_few_cities_and_cities_offshore_end_on_land(points):
    board, land = fitted(points)
    assert land.area > 50_000
    assert all(land.dwithin(shapely.Point(city.at), 1) for city in board.cities)
