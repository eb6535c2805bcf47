"""Undo, the timeline, handing seats over, hints, skipping, replaying and saving."""

import errno
import os
import threading
from dataclasses import replace

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QTextBrowser

from editor.play import open_saved_game, show_game
from editor.play.autosave import kept_games
from mapkit.bots import BOTS, TILES, make_bot
from mapkit.game import Build, Decision, Done
from mapkit.play import Seat
from mapkit.play.commentary import BUILDS_NOTHING, Commentary
from mapkit.play.log import describe
from mapkit.play.match import Match
from tests.editor.play.sitting import (
    NAMES,
    click,
    game_until,
    open_window,
    rules_of,
    seats,
    shipped,
)
from tests.game.tables import contents


def ann_builds(state):
    return state.decision is Decision.BUILD and state.turn == 0 and state.round == 3


def log_is_true(sitter):
    shown = sitter.table.log.toPlainText().replace("\ufffc ", "").splitlines()
    lines = Commentary(sitter.session.game, [()] * len(sitter.state.players)).lines()
    logged = [line.event for line in lines if getattr(line.event, "text", None) != BUILDS_NOTHING]
    assert logged == sitter.session.game.log
    rules = sitter.state.rules
    return shown == [f"{describe(e, NAMES, rules)} {why or ''}".strip() for e, why, _ in lines]


def test_undo_goes_back_past_the_bots_to_a_persons_decision(sitter):
    sitter.join(game_until("germany", ann_builds), people=1)
    before, at = sitter.state.copy(), sitter.line.position
    sitter.take(Done())
    after = sitter.wait().line.position
    sitter.table.controls.undo.trigger()
    assert (sitter.line.position, contents(sitter.state.players)) == (at, contents(before.players))
    assert sitter.prompt.advice.text().startswith("Before: build no more.")
    assert log_is_true(sitter)
    sitter.table.controls.redo.trigger()
    assert sitter.line.position == after and log_is_true(sitter)


def test_scrub_back_branch_and_return(sitter):
    game = game_until("germany", lambda s: s.round == 4)
    whole = game.log[:]
    sitter.join(game)
    scrubber, menu = sitter.table.controls.scrubber, sitter.table.controls.branches.menu()
    at = next(n for n, action in enumerate(game.actions) if isinstance(action, Build))
    click(scrubber, QPoint(round(scrubber.x_of(at)), 10))
    assert sitter.line.position == at
    sitter.wait().take(Done())
    assert sitter.line.length == at + 1 and log_is_true(sitter)
    sitter.pick(menu, f"From action {at + 1}, in round 1, up to round 4")
    assert sitter.session.game.log == whole and log_is_true(sitter)


def test_a_seat_goes_to_a_bot_and_comes_back(sitter):
    sitter.join(game_until("germany", ann_builds))
    tray, at = sitter.table.players.trays[0], sitter.line.position
    asked = sitter.prompt.title.text()
    sitter.pick(tray.chooser.menu(), "Robot")
    assert sitter.wait().line.position > at and sitter.state.turn != 0
    sitter.pick(tray.chooser.menu(), "A person")
    sitter.session.seek(at)
    assert sitter.prompt.title.text() == asked and asked.startswith("Ann, ")


def test_a_hint_fills_in_the_prompt_and_takes_no_action(sitter, monkeypatch):
    monkeypatch.setitem(BOTS, "expert", BOTS["standard"])
    sitter.join(game_until("germany", lambda s: True))
    with sitter.qtbot.waitSignal(sitter.session.advised) as advised:
        sitter.table.controls.hint.trigger()
    (offer,) = advised.args
    assert sitter.prompt.advice.text() == f"Hint: offer plant {offer.plant} at {offer.bid}."
    assert sitter.line.position == 0
    click(sitter.prompt.main)
    assert sitter.line.game.actions == [offer]


def test_skipping_stops_as_each_step_begins(sitter):
    sitter.join(game_until("germany", lambda s: True, seeds=[1]))
    menu = sitter.table.controls.skip.menu()
    for step in (2, 3):
        sitter.pick(menu, f"Step {step}")
        assert sitter.wait().state.step == step and sitter.line.turns[-1].step < step
        assert not sitter.table.controls.skips[f"Step {step}"].isEnabled()
    sitter.pick(menu, "The end")
    assert sitter.wait().table.result.isVisible()
    assert sitter.session.match.seats == seats(3, people=3)
    sitter.press("New game")
    assert sitter.window.setup.isVisible() and sitter.window.setup.seats == seats(3, people=3)


def test_the_window_answers_while_a_bot_thinks_and_its_late_move_is_dropped(sitter):
    thinking, release = threading.Event(), threading.Event()

    class Slow:
        def choose(self, state):
            thinking.set()
            assert release.wait(30)
            return make_bot("standard").choose(state)

    match = Match(game_until("germany", lambda s: True), seats(3, people=0))
    match.bots = [Slow()] * 3
    sitter.window.play(match)
    sitter.qtbot.waitUntil(thinking.is_set)
    QTimer.singleShot(0, sitter.table.controls.pause.trigger)
    sitter.qtbot.waitUntil(lambda: sitter.session.paused)
    release.set()
    sitter.session._worker.finish()
    assert sitter.line.position == 0


def test_at_a_pace_bots_move_one_action_at_a_time(sitter):
    sitter.window.play(
        Match(game_until("germany", lambda s: True), seats(3, people=0)), paused=True
    )
    sitter.session.set_pace(2)
    seen = []
    sitter.session.changed.connect(lambda: seen.append(sitter.line.position))
    sitter.wait().press("Play on")
    sitter.qtbot.waitUntil(lambda: len(seen) > 4)
    assert seen[:5] == [0, 1, 2, 3, 4]


def test_a_game_is_replayed_on_the_changed_map(qtbot):
    board = [shipped("germany")]
    sitter = open_window(qtbot, lambda: board[0])
    game = game_until("germany", lambda s: s.round == 5)
    sitter.join(game)
    total = sitter.line.length
    sitter.window.look_at_map()
    assert not sitter.table.notice.text()
    board[0] = replace(
        board[0], connections=tuple(replace(c, cost=99) for c in board[0].connections)
    )
    sitter.window.look_at_map()
    assert sitter.table.notice.text().startswith("The map has changed.")
    sitter.window.commands["Replay on the changed map"].trigger()
    kept = sitter.line.length
    assert 0 < kept < total and isinstance(game.actions[kept], Build)
    notice = sitter.table.notice.text()
    assert f"Replayed {kept} of {total} actions" in notice
    assert f"Action {kept + 1} no longer fits" in notice and game.actions[kept].city in notice
    assert sitter.table.board.board_scene.board.connections[0].cost == 99
    sitter.pick(sitter.table.controls.branches.menu(), "On another version of the map")
    assert sitter.session.game is game


def test_a_game_autosaves_and_resumes_in_the_same_file(qtbot, sitter):
    sitter.join(game_until("germany", ann_builds))
    assert not kept_games()
    sitter.take(Done())
    qtbot.waitUntil(lambda: bool(kept_games()), timeout=20_000)
    log = sitter.session.game.log
    sitter.window.set_up()
    sitter.pick(sitter.window.setup.resume.menu(), "Germany, round 3, 3 players")
    assert sitter.session.game.log == log
    sitter.table.controls.undo.trigger()
    sitter.window.close()
    (kept,) = kept_games()
    again = open_saved_game(kept.path)
    qtbot.addWidget(again)
    assert ann_builds(again.table.session.state) and again.table.controls.redo.isEnabled()


def test_an_autosave_that_fails_says_so_until_it_works_again(sitter, mapkit_home):
    (mapkit_home / "games").write_text("in the way")
    sitter.join(game_until("germany", ann_builds)).take(Done())
    sitter.window.keeper.autosave.write()
    sitter.take(sitter.session.game.legal_actions()[0])
    assert sitter.table.warning.text().startswith("The game could not be saved automatically.")
    assert f"{mapkit_home / 'games'}: The folder cannot be made" in sitter.table.warning.text()
    (mapkit_home / "games").unlink()
    assert sitter.window.keeper.autosave.write() and sitter.table.warning.isHidden()


def test_on_a_full_disk_a_game_is_not_left_without_a_word(sitter, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    sitter.join(game_until("germany", ann_builds)).take(Done())
    monkeypatch.setattr(os, "fsync", full)
    sitter.window.keeper.autosave.write()
    assert "no space left" in sitter.table.warning.text()
    assert not sitter.window.close() and "Save as" in sitter.table.notice.text()
    assert not kept_games()
    sitter.window.commands["New game"].trigger()
    assert sitter.window.table is None


def test_enter_answers_the_prompt_wherever_the_last_click_was(sitter):
    at = sitter.join(game_until("germany", ann_builds)).line.position
    QTest.keyClick(sitter.table.log, Qt.Key.Key_Return)
    assert sitter.line.line.actions[at:] == [Done()]


def test_a_replay_does_not_tell_hidden_money(sitter):
    sitter.join(game_until("germany", lambda s: s.round == 4))
    sitter.window.commands["Hide money"].setChecked(True)
    board = shipped("germany")
    dear = tuple(replace(link, cost=99) for link in board.connections)
    sitter.window.replay_on(replace(board, connections=dear))
    assert "more than the money in hand" in sitter.table.notice.text()


def test_a_robots_tiles_are_on_the_rule_sheet_and_its_half_price_in_the_log(sitter):
    robots = [Seat("<i>Rob", "robot:half-bid"), Seat("Ann", "standard")]
    match = Match.start(rules_of("germany", 2), robots, seed=1)
    while not match.game.state.players[0].plants:
        match.timeline.apply(match.bots[match.game.state.turn].choose(match.game.state))
    sitter.window.play(match, paused=True)
    sitter.window.commands["Rule sheet"].trigger()
    sheet = sitter.window.findChild(QTextBrowser).toPlainText()
    assert "<i>Rob's tiles" in sheet and TILES["half-bid"].description in sheet
    log = sitter.window.table.log.toPlainText().splitlines()
    assert any("<i>Rob pays only half of a bid" in line and line[-1] == "." for line in log)


def test_a_damaged_game_is_refused_and_the_one_in_play_stays(sitter, tmp_path):
    table, path = sitter.join(game_until("germany", ann_builds)).table, tmp_path / "game.json"
    sitter.window.keeper.save_to(path)
    lines = path.read_text().splitlines()
    first = next(n for n, line in enumerate(lines) if '{"do"' in line)
    path.write_text("\n".join(lines[: first + 4] + lines[first + 5 :]))
    sitter.window.open_game(path)
    assert "Action 5 is bad." in sitter.window.findChild(QMessageBox).text()
    assert sitter.table is table


def test_a_shown_game_is_paused_and_its_names_stay_text(qtbot):
    game = game_until("germany", lambda s: s.round == 2)
    names = ["<b>Ann</b>", "B&&o", "<img src=x>"]
    window = show_game(game, [Seat(name, "standard") for name in names], at_action=9)
    qtbot.addWidget(window)
    table = window.table
    assert table.session.paused and table.session.match.timeline.position == 9
    assert all(name in table.log.toPlainText() for name in names)
    table.rules.trigger()
    assert "Income" in table.findChild(QTextBrowser).toPlainText()


def test_the_log_follows_the_game_unless_someone_reads_further_up(sitter):
    sitter.join(game_until("germany", ann_builds))
    QApplication.processEvents()
    bar = sitter.table.log.verticalScrollBar()
    assert bar.value() == bar.maximum() > 0
    bar.setValue(5)
    sitter.take(Done())
    sitter.take(sitter.session.game.legal_actions()[0])
    assert bar.value() == 5
