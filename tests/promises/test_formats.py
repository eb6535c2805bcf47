"""Files stored by a release open whole. Nothing in the format-N folders may ever change."""

import json
import re
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from mapkit import FileError, check_map, load_map, parse_map, save_map
from mapkit.formats.deckfile import load_deck
from mapkit.formats.mapfile import map_text
from mapkit.game import ranking
from mapkit.model.records import parts
from mapkit.play import load_game
from mapkit.play.match import load_match

FORMAT_1 = Path(__file__).parent / "format-1"
# A game on each board and with each deck. Between them they use every rule.
BOARDS = zipfile.Path(FORMAT_1 / "boards.zip")
RANKINGS = json.loads((BOARDS / "rankings.json").read_bytes())


def test_a_map_opens_whole(tmp_path):
    board = load_map(FORMAT_1 / "map.yaml")
    assert [key.text for part in parts(board) for key, _ in part.extra] == ["x-printer"]
    assert (board.name, board.edition, board.players) == ("Two Valleys", "recharged", (2, 3))
    assert (board.figures.end_cities[3], board.fuel.oil.resupply[2]) == (3, (2, 3, 4))
    assert (board.city_named["No"].slot_steps, board.city_named["Łeba"].entry) == ((1, 3), 2)
    link = board.link("Aden", "No")
    assert (link.cost, link.via, link.badge, link.locked) == (8, ((150, 60),), 0.3, True)
    assert [rule.name for rule in board.rules] == ["entry-costs", "fuel-discount", "house-rule"]
    assert (board.recharged.without, board.variants[0].renamed[0].to) == (("trust",), "Avon")
    assert (board.background.opacity, len(board.outline[0].points)) == (0.4, 4)
    assert [finding for finding in check_map(board) if finding.severity == "error"] == []
    assert parse_map(map_text(replace(board, source=None))) == board
    save_map(board, tmp_path / "map.yaml")
    assert (tmp_path / "map.yaml").read_bytes() == (FORMAT_1 / "map.yaml").read_bytes()


def test_a_deck_opens_whole():
    deck = load_deck(FORMAT_1 / "deck.yaml")
    assert [part for part in parts(deck) if part.extra] == []
    assert (deck.name, deck.family, deck.top, deck.twins) == ("Small", "base", (13,), True)
    assert [(p.label, p.fuel, p.burns, p.powers) for p in deck.plants] == [
        ("3", "oil", 2, 1),
        ("13", "ecological", 0, 1),
        ("46+", "hybrid", 3, 7),
    ]
    assert deck.figures.plants_removed[4] == 0


@pytest.mark.parametrize("name", ["korea", "trust"])
def test_a_saved_game_replays_to_the_same_end(name):
    game, seats = load_game(FORMAT_1 / f"{name}.json")
    found = [[seats[s.seat].name, s.powered, s.money, s.cities] for s in ranking(game.state)]
    assert game.over
    assert found == json.loads((FORMAT_1 / "rankings.json").read_text(encoding="utf-8"))[name]


@pytest.mark.parametrize("name", RANKINGS)
def test_a_saved_game_with_any_rule_replays_to_the_same_end(name, tmp_path):
    (tmp_path / name).write_bytes((BOARDS / name).read_bytes())
    state = load_game(tmp_path / name).game.state
    assert state.over
    assert [[s.seat, s.powered, s.money, s.cities] for s in ranking(state)] == RANKINGS[name]


@pytest.mark.parametrize(
    ("name", "load"), [("map.yaml", load_map), ("deck.yaml", load_deck), ("korea.json", load_game)]
)
def test_a_newer_format_is_refused_in_so_many_words(name, load, tmp_path):
    text = (FORMAT_1 / name).read_text(encoding="utf-8")
    (tmp_path / name).write_text(
        re.sub(r'(format"?:) 1', r"\1 99", text, count=1), encoding="utf-8"
    )
    with pytest.raises(FileError, match="format 99, from a newer Mapkit"):
        load(tmp_path / name)


def test_a_saved_game_opens_with_its_branches():
    line = load_match(FORMAT_1.with_name("format-2") / "branches.json").timeline
    assert (line.position, line.length) == (3, 70)
    assert [len(branch.actions) for branch in line.branches] == [25, 36, 45, 48, 1, 25]
