"""Moving cities together, copying them, and editing the coast."""

from dataclasses import replace
from random import Random

import pytest

from mapkit.design import arrange, coasts, copy_paste
from mapkit.errors import EditError
from mapkit.formats.mapfile import map_text, parse_map
from mapkit.geometry import outline_shape
from mapkit.model import Map, edits
from tests.geometry.boards import scattered, sketch

TOWNS = sketch(
    {"Aden": (80, 80), "Brill": (280, 80), "Corby": (280, 220)},
    [("Aden", "Brill", 8, ((180, 40),)), ("Corby", "Brill", 0, ((340, 150),))],
)
SQUARE = [(0, 0), (400, 0), (400, 300), (0, 300)]


def test_a_bend_moves_only_with_both_its_cities():
    moved = arrange.shift(TOWNS, ["Aden", "Brill"], (10, -5))
    assert [link.via for link in moved.links.values()] == [((190, 35),), ((340, 150),)]


def test_a_moved_map_indexes_its_links_as_a_fresh_one_does():
    assert TOWNS.links
    moved = edits.move_cities(TOWNS, {"Aden": (1, 2)})
    assert moved.links == replace(moved).links
    assert edits.disconnect(moved, "Aden", "Brill").link("Aden", "Brill") is None


@pytest.mark.parametrize("seed", range(5))
def test_a_pasted_piece_keeps_its_shape_and_leaves_the_rest(seed):
    board = scattered(24)
    names = Random(seed).sample(list(board.city_named), 10)
    piece = parse_map(map_text(copy_paste.clip(board, names)))
    pasted = copy_paste.paste(board, piece, (900, 900))
    new = pasted.cities[24:]
    assert pasted.cities[:24] == board.cities and len(pasted.city_named) == 34
    old_name = {copy.name: city.name for copy, city in zip(new, piece.cities, strict=True)}
    links = pasted.connections[len(board.connections) :]
    assert {(frozenset(map(old_name.get, c.ends)), c.cost) for c in links} == {
        (ends, link.cost) for ends, link in board.links.items() if ends <= set(names)
    }
    steps = [copy.at[0] - board.city_named[old_name[copy.name]].at[0] for copy in new]
    assert max(steps) - min(steps) < 0.11


def test_land_and_water():
    land = coasts.add_land(TOWNS, SQUARE)
    assert outline_shape(land.outline).area == 120_000
    lake = coasts.add_water(land, [(100, 150), (200, 150), (200, 250), (100, 250)])
    assert outline_shape(lake.outline).area == 110_000
    assert coasts.reshape_coast(lake, 1, [(0, 0), (1, 1)]).outline == lake.outline[:1]
    with pytest.raises(EditError, match="no land there"):
        coasts.add_water(land, [(500, 0), (600, 0), (600, 99)])
    with pytest.raises(EditError, match="encloses nothing"):
        coasts.add_land(Map(), [(0, 0), (50, 50)])
