import multiprocessing
import threading

from PySide6.QtWidgets import QCheckBox

from editor.board import Part
from editor.panels import tuner
from mapkit.errors import MapkitError
from mapkit.model import edits
from tests.tuner.boards import seen_in, walled_tours


def test_changes_are_accepted_one_by_one_in_one_undo_step(docked, monkeypatch):
    monkeypatch.setattr(tuner, "core_count", lambda: 1)
    hands = docked(spoiled := walled_tours())
    page = hands.open("tuner")
    page.games = 40
    hands.type("Built", "90")
    hands.click("Change only the costs of links")
    hands.click("Tune")
    assert hands.find("Progress")
    hands.wait()
    refused, *accepted = page.tuning.steps
    assert accepted and len(page.findChildren(QCheckBox)) == len(page.tuning.steps) + 1
    assert not hands.overflow() and not hands.unnamed()

    hands.click(str(refused))
    assert hands.document.selection == {Part.link(refused.a, refused.b)}
    assert "all the changes together" in hands.notices()
    hands.click("Apply")
    assert hands.board.link(refused.a, refused.b).cost == refused.old
    assert all(hands.board.link(step.a, step.b).cost == step.new for step in accepted)
    hands.undo()
    assert hands.board == spoiled

    hands.document.edit(
        "Reprice", lambda board: edits.connect(board, accepted[0].a, accepted[0].b, 77)
    )
    hands.wait()
    assert "out of date" in hands.notices()
    hands.click("Apply")
    assert "has changed since it was tuned" in hands.notices()


def test_games_that_cannot_tell_say_so_and_more_can_be_played(docked, monkeypatch):
    played = []

    def playtest(board, players, games, seed, **options):
        played.append(games)
        return seen_in(games, board, 0.015)

    monkeypatch.setattr(tuner, "core_count", lambda: 1)
    monkeypatch.setattr("mapkit.tuner.trials.playtest", playtest)
    hands = docked("germany")
    page = hands.open("tuner")
    hands.type("Spread", "2")
    hands.click("Change only the costs of links")
    hands.click("Tune")
    hands.wait()
    assert page.tuning.verdict.startswith("The games cannot tell")
    assert not hands.overflow() and not hands.unnamed()
    hands.click("Play More")
    hands.wait()
    assert played == [1500, 6000, 6000, 24000]
    assert page.tuning.verdict.startswith("Nothing needs changing")


def test_locks_bad_targets_and_cancelling(docked, qtbot):
    hands = docked("germany")
    page = hands.open("tuner")
    hands.document.select([Part.link("Kiel", "Hamburg")])
    hands.wait()
    hands.click("Lock links")
    assert hands.board.link("Kiel", "Hamburg").locked
    hands.type("Rounds", "long")
    hands.click("Tune")
    assert '"long" is not a number of rounds' in hands.notices() and not page.runner.running

    others = set(multiprocessing.active_children())
    hands.type("Rounds", "")
    hands.click("Tune")
    qtbot.waitUntil(lambda: set(multiprocessing.active_children()) > others, timeout=60_000)
    hands.click("Cancel")
    hands.wait()
    assert page.tuning is None and hands.find("Tune")
    assert set(multiprocessing.active_children()) <= others


def test_closing_stops_the_tuner_and_python_waits_for_it(docked, qtbot, monkeypatch):
    runs = []

    def tune(*_, cancelled, **__):
        runs.append((threading.current_thread().daemon, cancelled))
        raise MapkitError("Stopped.")

    monkeypatch.setattr("editor.panels.tuner.tune", tune)
    page = docked("format: 1\n").open("tuner")
    page.start()
    qtbot.waitUntil(lambda: bool(runs))
    ((daemon, cancelled),) = runs
    assert not daemon and not cancelled()
    page.retire()
    assert cancelled()
