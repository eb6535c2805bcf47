"""The playtest panel."""

import multiprocessing

import pytest

import editor.play
from editor.panels.playtest import runner
from editor.panels.playtest.results import Row, Sentences
from mapkit.model import edits
from mapkit.playtest import playtest
from mapkit.playtest.workers.base import InProcess
from tests.editor.panels.hands import settle
from tests.game.tables import shipped
from tests.playtest.samples import with_starved_fuel


@pytest.fixture
def opened(docked, monkeypatch):
    monkeypatch.setattr(runner, "core_count", lambda: 1)

    def open_panel(board):
        hands = docked(board)
        return hands, hands.open("playtest")

    return open_panel


def heat_items(hands):
    return [item for item in hands.document.scene.items() if item.zValue() in (-2.5, -5.5)]


def test_a_playtest_from_start_to_stale(opened, qtbot, monkeypatch, tmp_path):
    board = with_starved_fuel(shipped("germany"), "coal")
    hands, page = opened(board)
    hands.choose("Players", "4 players")
    page.games = 40
    hands.click("Playtest")
    assert hands.all("Progress") and hands.all("Cancel")
    qtbot.waitUntil(lambda: not page.runner.running, timeout=120_000)
    settle()
    (summary,) = page.runner.results.summaries
    assert summary == playtest(board, 4, 40)
    assert len(heat_items(hands)) == 42 and hands.all("Legend")
    hands.choose("Heat map", "Link traffic")
    assert len(heat_items(hands)) == len(summary.traffic)

    tables, show_game = [], editor.play.show_game
    monkeypatch.setattr(
        editor.play, "show_game", lambda *a: tables.append((a, show_game(*a))) or tables[-1][1]
    )
    hands.click_row("Verdicts", " of coal ")
    (((game, _, _, action, _), table),) = tables
    qtbot.addWidget(table)
    assert table.isVisible() and game.rewound(action).state.stocks[0][0] == 0

    hands.tab("Figures")
    assert any(row.startswith("Rounds: ") for (row,) in hands.rows("Figures"))
    hands.tab("Plots")
    assert "Game length" in hands.find("Plots").accessibleDescription()
    page.save_report(tmp_path / "report.html")
    assert " of coal " in (tmp_path / "report.html").read_text(encoding="utf-8")

    hands.choose("Heat map", "Start value by region")
    fresh = {item.art[0].brush.color().name() for item in heat_items(hands)}
    hands.document.edit("Move", lambda b: edits.move_cities(b, {"Fulda": (250, 400)}))
    hands.wait()
    assert not hands.notices()
    hands.document.edit("Remove", lambda b: edits.remove_cities(b, ["Fulda"]))
    hands.wait()
    assert "has changed" in hands.notices() and len(heat_items(hands)) == 41
    assert not fresh & {item.art[0].brush.color().name() for item in heat_items(hands)}
    hands.undo()
    hands.wait()
    assert not hands.notices()
    hands.open("regions")
    assert not heat_items(hands)


def test_heat_comes_as_the_games_do_and_cancel_keeps_it(opened, qtbot):
    others = set(multiprocessing.active_children())
    hands, page = opened("usa")
    hands.choose("Players", "3 players")
    hands.choose("Games", "20,000 games")
    hands.click("Playtest")
    qtbot.waitUntil(lambda: bool(heat_items(hands)), timeout=120_000)
    hands.click("Cancel")
    assert 0 < page.runner.results.games < 20_000 and heat_items(hands)
    assert any("first look" in row for (row,) in hands.rows("Verdicts"))
    assert set(multiprocessing.active_children()) <= others


class FirstBatchStuck(InProcess):
    width, stuck, second = 2, None, None

    def offer(self, job):
        self.stuck = self.stuck or job
        if job is not self.stuck:
            self.second = self.second or job
        return job is self.stuck or (job is self.second and super().offer(job))


def test_cancel_keeps_games_that_were_waiting_for_earlier_ones(opened, qtbot, monkeypatch):
    workers = FirstBatchStuck()
    monkeypatch.setattr(runner, "Pool", lambda _: workers)
    hands, page = opened("usa")
    hands.choose("Players", "3 players")
    hands.click("Playtest")
    qtbot.waitUntil(lambda: bool(workers.second and workers.second.outcomes), timeout=120_000)
    assert page.runner.results is None
    hands.click("Cancel")
    assert page.runner.results.games == len(workers.second.outcomes)


def test_the_last_line_of_a_figure_is_drawn_at_every_width(qtbot):
    view = Sentences("Figures")
    qtbot.addWidget(view)
    view.show()
    first = "Margin: 1.02, from 400 games"
    view.show_rows([Row(f"{first}\n.\n{'M' * 12}", key) for key in range(20)])
    metrics = view.fontMetrics()
    # Only the row of Ms reaches so far to the right.
    across = range(metrics.horizontalAdvance("M" * 8), metrics.horizontalAdvance("M" * 11))
    for spare in range(50):
        view.resize(metrics.horizontalAdvance(first) + spare, 200)
        view.doItemsLayout()
        image = view.viewport().grab(view.visualItemRect(view.item(0))).toImage()
        down = image.height() - metrics.height() // 2
        assert len({image.pixel(x, down) for x in across}) > 1, spare
