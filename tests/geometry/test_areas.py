from dataclasses import replace

import pytest
import shapely

from mapkit import geometry as g
from mapkit.model import Map, Region
from tests.geometry.boards import BROKEN, scattered, sketch, square

BOARDS = BROKEN | {f"seed {seed}": scattered(42, seed) for seed in range(4)}


@pytest.mark.parametrize("name", BOARDS)
def test_regions_tile_the_land(name):
    board = BOARDS[name]
    at = g.stated_positions(board)
    land, areas = g.land_shape(board, at), list(g.region_areas(board, at).values())
    assert sum(area.area for area in areas) == pytest.approx(land.area, rel=1e-6)
    assert shapely.union_all(areas).area == pytest.approx(land.area, rel=1e-6)


@pytest.mark.parametrize("seed", range(4))
def test_each_city_stands_in_its_region(seed):
    board = scattered(42, seed, spacing=70)
    areas = g.region_areas(board, g.stated_positions(board))
    assert all(shapely.contains_xy(areas[city.region], *city.at) for city in board.cities)


def test_a_ring_in_a_ring_is_a_lake():
    assert g.outline_shape((square(0, 0, 100), square(40, 40, 20))).area == 9600


def test_land_grows_to_hold_a_city_at_sea():
    board = sketch({"A": (300, 50)}, outline=(square(0, 0, 100),))
    land = g.land_shape(board, g.stated_positions(board))
    assert land.contains(shapely.Point(300, 50).buffer(g.DISC_RADIUS))
    assert land.contains(shapely.box(0, 0, 100, 100))


def test_bounds_are_the_size_or_else_hold_the_land():
    board = sketch({"A": (-500, 0)})
    at = g.stated_positions(board)
    assert shapely.box(*g.board_bounds(board, at)).contains(g.land_shape(board, at))
    assert g.board_bounds(replace(board, size=(300, 200)), at) == (0, 0, 300, 200)


def test_regions_keep_good_colours_and_get_distinct_ones_otherwise():
    regions = (*(Region(f"R{i}", "red") for i in range(63)), Region("Own", "#7FB069"))
    colors = g.region_colors(Map(regions=regions))
    assert colors["Own"] == "#7fb069"
    assert len(set(colors.values())) == 64
    assert all(map(g.is_color, colors.values()))
