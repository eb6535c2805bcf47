"""What the table tells of the Robots."""

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QTextBrowser, QToolTip

from mapkit.bots import TILES
from mapkit.play import Seat
from mapkit.play.match import Match
from tests.editor.play.sitting import rules_of


@pytest.fixture
def robots(sitter):
    seats = [Seat("Ann", "standard"), Seat("Rob", "robot:last-chooses+odd-even")]
    match = Match.start(rules_of("germany", 2), seats, seed=1)
    while match.game.state.round < 2:
        match.timeline.apply(match.bots[match.game.state.turn].choose(match.game.state))
    sitter.window.play(match, paused=True)
    return sitter


def tooltip_of(tray):
    at = QPoint(60, 10)
    QApplication.sendEvent(tray, QHelpEvent(QEvent.Type.ToolTip, at, tray.mapToGlobal(at)))
    text = QToolTip.text()
    QToolTip.hideText()
    return text


def test_pointing_at_a_robot_tells_its_tiles(robots):
    tray = robots.table.players.trays[1]
    assert TILES["odd-even"].description in tooltip_of(tray)
    assert "Rob is played by a robot." in tray.chooser.toolTip()


def test_a_robot_that_takes_over_shows_its_tiles(robots):
    robots.session.hand_over(0, "robot")
    first = next(iter(robots.session.match.bots[0].tiles.values()))
    robots.table.rules.trigger()
    sheet = robots.table.findChild(QTextBrowser).toPlainText()
    assert f"Ann's tiles\n{first.title}" in sheet


def test_the_log_names_a_tile_and_explains_it_when_pointed_at(robots):
    found = robots.table.log.document().find("Tile: Odd/even turn.")
    assert TILES["odd-even"].description in found.charFormat().toolTip()


def test_the_rule_sheet_has_the_general_rules_and_says_who_chooses(robots):
    robots.table.rules.trigger()
    sheet = robots.table.findChild(QTextBrowser).toPlainText()
    assert "Every robot" in sheet and "sends it. People are asked" in sheet


def test_a_robots_money_is_never_hidden(robots):
    robots.session.hide_money(True)
    shown = ["Elektro" in tray.accessibleDescription() for tray in robots.table.players.trays]
    assert shown == [False, True]
