import multiprocessing
import threading

from PySide6.QtWidgets import QCheckBox

from editor.board import Part
from editor.panels import tuner
from mapkit.errors import MapkitError
from mapkit.formats.mapfile import load_map
from mapkit.model import Locks, edits
from mapkit.playtest import Estimate
from mapkit.rules import with_edition
from mapkit.tuner import Remedy, Tuning
from mapkit.tuner.levers import rules
from mapkit.tuner.levers.lever import Draft
from tests.playtest.samples import with_rules
from tests.tuner.boards import ESSEN, fault_of, seen_in, summary, walled_tours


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


def test_a_remedy_is_applied_whole_unless_its_rule_has_been_locked(docked, monkeypatch):
    board = with_rules(load_map("germany"), ESSEN)
    (stated,) = rules.stated_rules(Draft(board, with_edition))
    setting, figure = next(rules.amounts(stated)).settings[-1], Estimate(0.3, 0.2, 0.4, 800)
    found = ("mended", setting.alterations, setting.words, figure, figure, (), 9000)
    remedy = Remedy(fault_of("strong-city"), *found)
    tuning = Tuning(board, "improved", (), (), summary(board), None, (), remedies=(remedy,))
    monkeypatch.setattr(tuner, "tune", lambda *_, **__: tuning)
    monkeypatch.setattr(tuner, "core_count", lambda: 1)
    hands = docked(board)
    hands.open("tuner")
    hands.click("Tune")
    hands.wait()
    assert hands.find(str(setting.words)).isChecked() and not hands.overflow()
    hands.click("Apply")
    assert hands.board == remedy.apply(board) != board and not hands.find("Apply").isEnabled()
    hands.undo()

    hands.open("rules")
    hands.unfold("Fuel discount")
    hands.click("Lock Fuel discount")
    assert hands.board.locked == Locks(rules=("fuel-discount",))
    hands.open("tuner")
    assert "out of date" not in hands.notices()
    hands.click("Apply")
    assert "A lock forbids" in hands.notices() and hands.board.rules == board.rules
    hands.open("rules")
    hands.click("Remove Fuel discount")
    assert hands.board.locked == Locks()


def test_a_plants_lock_follows_its_number(docked):
    hands = docked("germany")
    hands.open("deck")
    hands.tab("Plants")
    hands.click_cell("Plants", 0)
    hands.click("Lock the selected plants")
    assert (hands.board.locked.plants, hands.board.deck) == (("3",), None)
    hands.type_cell("Plants", 0, 0, "2")
    assert hands.board.locked.plants == ("2",) and not hands.overflow()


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
