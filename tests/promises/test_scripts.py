"""The public API takes arguments as scripts and notebooks really give them."""

from dataclasses import replace

import numpy as np
import pytest

import mapkit
from mapkit import City, Connection, EditError, Map, MapkitError, Region, edits
from tests.game.tables import shipped


def saved_and_read(board, folder):
    mapkit.save_map(board, folder / "map.yaml")
    return mapkit.load_map(folder / "map.yaml")


def test_a_map_built_of_lists_and_arrays_is_the_same_as_one_from_a_file(tmp_path):
    places = np.array([[10.5, 20.0], [90.0, 40.25]])
    board = Map(
        players=[2, 3],
        regions=[Region(name="North")],
        cities=[
            City(name="Aden", region="North", at=places[0], slots=[10, 15]),
            City(name="Brill", region="North", at=tuple(places[1])),
        ],
        connections=[Connection(a="Aden", b="Brill", cost=np.int64(8), via=[[50, 60]])],
    )
    read = saved_and_read(board, tmp_path)
    assert read == board and hash(read) == hash(board)
    assert (read.link("Aden", "Brill").cost, read.city_named["Brill"].at) == (8, (90, 40.25))


def test_edits_take_lists_and_numpy_numbers(tmp_path):
    board = edits.connect(shipped("germany"), "Essen", "Duisburg", np.int64(5))
    board = replace(edits.change_cities(board, ["Essen"], slots=[10, 15]), players=[3, 4])
    assert type(board.link("Essen", "Duisburg").cost) is int
    assert saved_and_read(board, tmp_path) == board


def test_an_edit_names_the_key_or_cost_that_it_cannot_set():
    board = shipped("germany")
    with pytest.raises(EditError, match=r'named "slot"\. Did you mean "slots"'):
        edits.change_cities(board, ["Essen"], slot=[10])
    # Only `rename_city` takes the links along.
    with pytest.raises(EditError, match='no key of a city named "name"'):
        edits.change_cities(board, ["Essen"], name="Assindia")
    with pytest.raises(EditError, match='no key of a connection named "price"'):
        edits.change_connection(board, "Essen", "Duisburg", price=3)
    with pytest.raises(EditError, match="not '5'"):
        edits.change_connection(board, "Essen", "Duisburg", cost="5")


def test_one_name_stands_for_a_list_of_one():
    board = shipped("central-europe")
    variant = board.variants[0].name
    assert mapkit.played_map(board, variants=variant).switched_on == (variant,)
    result = mapkit.playtest_map(board, players=3, games=1, bots="robot")
    assert result == mapkit.playtest_map(board, players=3, games=1, bots=["robot"])
    assert repr(result) == "<Summary of 1 game with 3 players>"


def test_a_misspelled_edition_is_refused():
    with pytest.raises(MapkitError, match='original and recharged, not "Original"'):
        mapkit.played_map(shipped("germany"), edition="Original")
