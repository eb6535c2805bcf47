"""The official boards' figures are those of today's boards, engine and bots."""

import runpy
from pathlib import Path

import pytest

from mapkit.model import edits
from mapkit.model.map import EDITIONS
from mapkit.playtest import Playtest, play_games
from mapkit.playtest.reference import official_boards, reference_rows
from mapkit.rules import with_edition
from tests.game.tables import shipped, with_text

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "reference_figures.py"))
stamps_of, probe_of = SCRIPT["stamps_of"], SCRIPT["probe_of"]


def test_no_row_is_stale_or_missing():
    stored = {SCRIPT["key_of"](row): row for row in reference_rows()}
    today = {
        (name, edition, players): stamp
        for name in official_boards()
        for edition in EDITIONS
        for players, stamp in stamps_of(with_edition(shipped(name), edition)).items()
    }
    stale = [
        key for key, stamp in today.items() if not stamp.items() <= stored.get(key, {}).items()
    ]
    assert not stale and stored.keys() == today.keys(), "Run scripts/reference_figures.py."


def test_a_stamp_is_that_of_a_playtests_board_and_first_games():
    board = with_text("germany", "players: [4]")
    (stamp,) = stamps_of(board).values()
    assert stamp["hash"] == Playtest(board).stamps[0].hash
    assert stamp["probe"] == probe_of(play_games(board, 4, 1, SCRIPT["SEED"]))
    assert stamps_of(edits.connect(board, "Essen", "Duisburg", 1))[4]["hash"] != stamp["hash"]


@pytest.mark.parametrize("bot", ["standard:bold", "robot"])
def test_a_probe_changes_with_the_play(bot):
    board = shipped("germany")
    assert probe_of(play_games(board, 4, 2, bots=[bot])) != probe_of(play_games(board, 4, 2))


def test_a_probe_depends_on_no_class_and_on_no_order_of_keys():
    (game,) = play_games(shipped("germany"), 4, 1)
    built = dict(reversed(game.built.items()))
    plain = game._replace(built=built, seats=[list(seat) for seat in game.seats])
    assert probe_of([tuple(plain)]) == probe_of([game])
