"""Starting a game."""

from dataclasses import replace

import pytest

from mapkit.errors import MapkitError, UnplayableError
from mapkit.model import Connection
from mapkit.play import area_of, new_game, playable_rules, played_map
from tests.game.tables import shipped, with_text


def test_a_map_with_errors_says_which():
    board = shipped("germany")
    links = (*board.connections, Connection("Kiel", "Atlantis", 3), Connection("Kiel", "Trier", -1))
    with pytest.raises(UnplayableError, match="has 2 errors") as caught:
        new_game(replace(board, connections=links), 4)
    assert "Atlantis" in str(caught.value) and "bad-cost" in str(caught.value)


@pytest.mark.parametrize("players", [1, 2, 7])
def test_a_count_that_the_map_is_not_for(players):
    with pytest.raises(UnplayableError, match=f"for 3 or 4 players, not {players}"):
        new_game(with_text("germany", "players: [3, 4]"), players)


def test_a_chosen_area_is_played():
    zones = ("North-West", "North-East", "Rhine-Ruhr")
    assert set(new_game(shipped("germany"), 3, area=zones).dealt.area.zones) == set(zones)


@pytest.mark.parametrize(
    ("zones", "words"),
    [
        (["North-West", "North-East", "South"], "not connected: Augsburg"),
        (["North-West", "North-East"], "play on 3 zones, not 2"),
        (["North-West", "North-East", "Suoth"], 'Did you mean "South"'),
    ],
)
def test_a_bad_area_says_why(zones, words):
    with pytest.raises(UnplayableError, match=words):
        new_game(shipped("germany"), 3, area=zones)


def test_more_power_takes_any_connected_cities():
    rules = playable_rules(played_map(shipped("germany"), "more-power"), 5)
    cities = [city for city in rules.board.city_named if city not in ("Passau", "Trier")]
    assert set(area_of(rules, cities).cities) == set(cities)
    cities = [city for city in rules.board.city_named if city not in ("Kiel", "Trier")]
    with pytest.raises(UnplayableError, match="Flensburg cannot be reached"):
        area_of(rules, cities)


def test_an_unknown_deck_or_variant():
    with pytest.raises(MapkitError, match='Did you mean "mixed"'):
        played_map(shipped("japan"), "mixd")
    with pytest.raises(MapkitError, match="It has separate-plants"):
        played_map(shipped("japan"), variants=["x"])
