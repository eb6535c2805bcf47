"""Wherever the window will not play a broken map, it words the errors as Problems does."""

import pickle

import pytest
from PySide6.QtWidgets import QMessageBox

from editor.play import open_table
from mapkit.errors import UnplayableError
from mapkit.formats.mapfile import parse_map
from mapkit.play import playable_counts
from mapkit.play.match import Match, Options
from tests.editor.play.sitting import rules_of, seats, shipped

BROKEN = shipped("germany").source.text + "rules:\n  - market-size: {current: many}\n"
WORDED = """\
A game cannot start: the map has 1 error.
• Plant market size: "Current" must be a whole number up to 9,999, not "many"."""


@pytest.mark.parametrize(("panel", "button"), [("playtest", "Switch on"), ("tuner", "Tune")])
def test_a_panel_says_why(docked, qtbot, panel, button):
    hands = docked(BROKEN)
    hands.open(panel)
    hands.click(button)
    hands.wait()
    qtbot.waitUntil(lambda: bool(hands.notices()), timeout=60_000)
    assert hands.notices() == WORDED and not hands.all("Progress")


def test_the_table_says_why_at_set_up_and_for_a_replay(qtbot):
    board = parse_map(BROKEN)
    qtbot.addWidget(window := open_table(lambda: board))
    assert window.setup.problem.text() == WORDED
    window.play(Match.start(rules_of("germany", 2), seats(2, people=2), seed=1))
    window.commands["Replay on the changed map"].trigger()
    assert window.findChild(QMessageBox).text() == WORDED


def test_a_missing_deck_file_is_not_hidden_by_the_maps_errors(qtbot, tmp_path):
    board, options = parse_map("format: 1\n"), Options(deck=str(tmp_path / "gone.yaml"))
    qtbot.addWidget(window := open_table(lambda: board, options=options))
    assert "gone.yaml" in window.setup.problem.text()


def test_a_script_gets_the_codes_even_from_another_process():
    with pytest.raises(UnplayableError, match="bad-parameter") as caught:
        playable_counts(parse_map(BROKEN))
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
