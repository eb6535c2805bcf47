"""Leaving a game, and finding it again."""

from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QPushButton

from editor import dialogs
from editor.play.autosave import kept_games
from editor.play.keeping import ask_for_game
from mapkit.play.match import load_match
from tests.editor.play.sitting import game_until, open_window, shipped


def move(sitter):
    sitter.session.act(sitter.session.game.legal_actions()[0])


@pytest.fixture
def answers(monkeypatch):
    """A question that has no answer here fails the test."""
    given = []
    monkeypatch.setattr(dialogs, "ask", lambda *_: given.pop(0))
    return given


@pytest.fixture
def file(sitter, tmp_path):
    (path := tmp_path / "games" / "mine.json").parent.mkdir()
    sitter.join(game_until("germany", lambda state: True)).window.keeper.save_to(path)
    return path


@pytest.mark.parametrize(("answer", "moves"), [("Save", 1), ("Don't save", 0)])
def test_leaving_asks_about_moves_that_the_file_lacks(sitter, file, answers, answer, moves):
    sitter.window.open_game(file)
    move(sitter)
    answers += [None, answer]
    assert not sitter.window.close() and not sitter.session.paused
    sitter.window.commands["New game"].trigger()
    assert sitter.table is None and load_match(file).timeline.length == moves


def test_looking_back_through_a_saved_game_asks_nothing(sitter, file, answers):
    move(sitter)
    sitter.window.keeper.save()
    sitter.table.controls.undo.trigger()
    assert sitter.window.close()


def test_a_game_stays_if_its_file_cannot_be_written(sitter, file, answers, monkeypatch):
    told = []
    monkeypatch.setattr(dialogs, "tell", lambda _, text: told.append(text))
    move(sitter)
    file.unlink()
    file.mkdir()
    answers += ["Save", "Don't save"]
    assert not sitter.window.close() and "mine.json" in told[0]
    sitter.window.commands["New game"].trigger()


@pytest.mark.parametrize("pressed", ["Resume", "Open a file…", "Cancel"])
def test_the_editor_offers_the_autosaves_before_a_file(sitter, monkeypatch, pressed):
    def press():
        buttons = QApplication.activeModalWidget().findChildren(QPushButton)
        next(button for button in buttons if button.text().replace("&", "") == pressed).click()

    monkeypatch.setattr(dialogs, "file_to_open", lambda *_: Path("mine.json"))
    assert ask_for_game(sitter.window) == Path("mine.json")
    move(sitter.join(game_until("germany", lambda state: True)))
    sitter.window.keeper.autosave.write()
    QTimer.singleShot(0, press)
    wanted = {"Resume": kept_games()[0].path, "Open a file…": Path("mine.json"), "Cancel": None}
    assert ask_for_game(sitter.window) == wanted[pressed]


def test_the_title_keeps_what_qt_would_take_for_a_mark(qtbot):
    board = replace(shipped("germany"), name="Ruhr [*]")
    window = open_window(qtbot, lambda: board).window
    window.set_up()
    assert window.windowHandle().title() == "Ruhr [*] – Play table"
