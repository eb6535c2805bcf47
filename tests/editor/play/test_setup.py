"""The set-up page, and `mapkit play`."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from editor import app
from mapkit.cli import main
from mapkit.formats.deckfile import load_deck
from mapkit.formats.mapfile import map_text
from mapkit.model import Connection
from mapkit.play import save_game
from mapkit.play.match import Options, load_match
from tests.editor.play.sitting import (
    choose,
    click,
    game_until,
    open_window,
    pixel_of,
    shipped,
    type_in,
)


def setting_up(qtbot, board="germany"):
    sitter = open_window(qtbot, lambda: shipped(board))
    sitter.window.set_up()
    sitter.lay_out()
    return sitter, sitter.window.setup


def click_city(setup, city):
    click(setup.picker.viewport(), pixel_of(setup.picker, city))


def test_a_rule_that_the_deck_leaves_out_is_named(qtbot):
    board = replace(shipped("france"), deck=replace(load_deck("base"), family=None))
    sitter = open_window(qtbot, lambda: board)
    sitter.window.set_up()
    texts = [label.text() for label in sitter.window.setup.findChildren(QLabel)]
    assert any(text.startswith("Deck set-up: It is for base and new decks") for text in texts)


def test_the_area_is_picked_on_the_board(qtbot):
    sitter, setup = setting_up(qtbot)
    board = shipped("germany")
    click(setup.counts.button(3))
    for zone in setup.picker.chosen:
        click_city(setup, board.members[zone][0])
    click_city(setup, "Kiel")
    click_city(setup, "Berlin")
    assert setup.problem.text() == "3 players play on 3 zones, not 2."
    click_city(setup, "München")
    assert "not connected" in setup.problem.text() and not setup.start.isEnabled()
    click_city(setup, "München")
    click_city(setup, "Essen")
    type_in(setup.seed, 5)
    click(setup.start)
    regions = {board.city_named[city].region for city in ("Kiel", "Berlin", "Essen")}
    assert set(sitter.session.game.dealt.area.zones) == regions
    assert sitter.session.game.dealer.seed == 5


def test_merged_regions_are_picked_together(qtbot):
    _, setup = setting_up(qtbot, "benelux")
    zone, regions = next((z, r) for z, r in setup._rules.zones.items() if len(r) > 1)
    for region in regions:
        was_in = zone in setup.picker.chosen
        click_city(setup, shipped("benelux").members[region][0])
        assert (zone in setup.picker.chosen) != was_in


def test_edition_deck_and_tiles_are_chosen_and_saved(qtbot, tmp_path):
    sitter, setup = setting_up(qtbot)
    fields, row = setup.fields, setup.rows[1]
    choose(fields.edition, fields.edition.findText("Recharged"))
    fields.deck.setCurrentIndex(fields.deck.findData("more-power"))
    fields.deck.activated.emit(0)
    choose(row.kind, row.kind.findData("robot"))
    sitter.pick(row.tiles.menu().actions()[-1].menu(), "Gets 100 Elektro")
    city = setup.picker.chosen[0]
    click_city(setup, city)
    assert "32 cities, not 31" in setup.problem.text()
    click_city(setup, city)
    click(setup.start)
    sitter.window.keeper.save_to(tmp_path / "game.json")

    match = load_match(tmp_path / "game.json")
    rules = match.game.state.rules
    assert match.options == Options("more-power", (), "recharged")
    assert (rules.board.edition, rules.deck.name) == ("recharged", "More power")
    assert match.game.state.players[1].money == 100
    assert match.seats[1].bot.endswith("+double-money") and match.seats[1].bot.count("+") == 4


def test_a_variant_is_ticked(qtbot):
    sitter, setup = setting_up(qtbot, "central-europe")
    name, tick = next(iter(setup.fields.variants.items()))
    tick.click()
    click(setup.start)
    played = sitter.state.rules.board
    assert (
        played
        == Options(variants=(name,)).on(shipped("central-europe"))
        != shipped("central-europe")
    )


def test_errors_bar_the_game_until_the_map_is_mended(qtbot):
    good = shipped("germany")
    broken = replace(good, connections=(*good.connections, Connection("Kiel", "Atlantis", 3)))
    sitter = open_window(qtbot, lambda: broken)
    sitter.window.set_up()
    setup = sitter.window.setup
    assert "Atlantis" in setup.problem.text() and not setup.start.isEnabled()
    assert "unknown-city" not in setup.problem.text()
    setup.follow(good)
    assert setup.start.isEnabled() and not setup.problem.isVisible()
    type_in(setup.rows[0].name, "Blue")
    assert setup.problem.text() == "Two players have the same name."


@pytest.fixture
def shown(qtbot, monkeypatch):
    windows = []
    monkeypatch.setattr(app, "application", QApplication.instance)
    monkeypatch.setattr(
        app, "run", lambda window: qtbot.addWidget(window) or windows.append(window) or 0
    )
    return windows


def test_the_command_reads_the_map_again_when_its_file_changes(shown, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(map_text(shipped("germany")), encoding="utf-8")
    assert main(["play", str(path), "--deck", "new"]) == 0
    (window,) = shown
    click(window.setup.start)
    assert window.table.session.state.rules.deck.name == "New plants"
    path.write_text(map_text(replace(shipped("germany"), name="Mine too")), encoding="utf-8")
    window.commands["Replay on the changed map"].trigger()
    rules = window.table.session.state.rules
    assert (rules.board.name, rules.deck.name) == ("Mine too", "New plants")


def test_the_command_opens_a_game_and_refuses_bad_input(shown, tmp_path, capsys):
    game, path = game_until("germany", lambda s: s.round == 2), tmp_path / "game.json"
    save_game(game, path)
    cut, broken = tmp_path / "cut.json", tmp_path / "broken.yaml"
    cut.write_text(path.read_text()[:-40])
    broken.write_text("format: 1\ncities: {A: {}}\nconnections: [[A, B, 1]]\n")
    for arguments, message in (
        ([cut], "cut.json:"),
        ([broken], "A game cannot start"),
        (["germny"], 'Did you mean "germany"?'),
        (["germany", "--variant", "none"], "no variant named"),
        ([path, "--deck", "new"], "A saved game keeps"),
    ):
        assert main(["play", *map(str, arguments)]) == 2
        assert message in capsys.readouterr().err
    assert not shown
    assert main(["play", str(path)]) == 0
    assert shown[0].table.session.game.log == game.log


def test_enter_starts_the_game_after_the_window_has_come_to_the_front(qtbot):
    sitter, _ = setting_up(qtbot)
    sitter.window.look_at_map()
    QTest.keyClick(sitter.window.focusWidget(), Qt.Key.Key_Return)
    assert sitter.window.table is not None
