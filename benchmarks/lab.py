"""How soon the editor's playtest answers, and what it costs the canvas while it runs.

It works the whole window off screen, 1366 × 740, at the default settings. A wait is by the clock,
and ends when a heat map of the map as it now is has been painted. Each edit comes while the workers
are busy with the games of the last. Give numbers of cities to add made-up maps of those sizes.
"""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from timing import timed

from editor import app
from editor.board.export import start_without_window
from editor.panels.playtest.lab import Lab
from editor.window import MainWindow
from mapkit.compiled import is_compiled
from mapkit.formats.mapfile import load_map
from mapkit.model import Map, edits

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.geometry.boards import scattered

COLD_STARTS, EDITS, FRAMES = 5, 10, 200
TARGET_SECONDS, TARGET_MS = 2.0, 16
LEFT = Qt.MouseButton.LeftButton


def run_loop(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def until_heat(lab: Lab, action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    while lab.snapshot is None or lab.is_stale:
        if lab.trouble:
            raise SystemExit(lab.trouble)
        run_loop(0.005)
    timed(lambda: None)
    if not (lab.snapshot.heat and lab.snapshot.heat.cities):
        raise SystemExit("The first results have no heat map.")
    return time.perf_counter() - began


def drag(window: MainWindow) -> tuple[float, float]:
    """A frame's 95th percentile in milliseconds: by the clock, and of the window's CPU time."""
    canvas, board = window.canvas, window.tab.document.board
    port = canvas.viewport()
    grip = canvas.mapFromScene(*canvas.board_scene.positions[board.cities[24].name])
    QTest.mousePress(port, LEFT, pos=grip)
    frames = []
    for step in range(FRAMES):
        at, began = grip + QPoint(8 + step % 20, step // 16), time.perf_counter()
        cpu = timed(partial(QTest.mouseMove, port, at))
        frames.append((1000 * (time.perf_counter() - began), cpu))
        # A mouse reports about this often.
        time.sleep(0.008)
    QTest.mouseRelease(port, LEFT, pos=at)
    if window.tab.document.board == board:
        raise SystemExit("The drag moved nothing.")
    window.tab.document.undo_stack.undo()
    timed(window.tab.document.wait)
    clock, cpu = (statistics.quantiles(each, n=20)[-1] for each in zip(*frames, strict=True))
    return clock, cpu


def longest_turn(seconds: float) -> tuple[float, float]:
    """Of the event loop, in milliseconds of the window's CPU time, and its share of the time."""
    turns, until = [], time.perf_counter() + seconds
    while time.perf_counter() < until:
        turns.append(timed(lambda: None))
        time.sleep(0.02)
    return max(turns), sum(turns) / 1000 / seconds


def opened(window: MainWindow, board: Map) -> Lab:
    window.add_map(board)
    window.sidebar.show_panel("playtest")
    timed(window.tab.document.wait)
    run_loop(0.3)
    lab = window.sidebar.findChildren(Lab)[-1]
    assert isinstance(lab, Lab)
    return lab


def spread(times: list[float]) -> str:
    return f"{statistics.median(times):.2f} s ({min(times):.2f} to {max(times):.2f})"


def measure(name: str, board: Map) -> bool:
    window, cold, warm = MainWindow(), [], []
    window.resize(1366, 740)
    window.show()
    for _ in range(COLD_STARTS):
        lab = opened(window, board)
        cold.append(until_heat(lab, partial(lab.switch, True)))
        window.close_tab(window.tabs.currentIndex())
    lab = opened(window, board)
    document, link, off = window.tab.document, board.connections[0], drag(window)
    until_heat(lab, partial(lab.switch, True))
    for more in range(1, EDITS + 1):
        run_loop(0.1 * more)
        change = partial(edits.connect, a=link.a, b=link.b, cost=link.cost + more)
        warm.append(until_heat(lab, partial(document.edit, "Reprice", change)))
    order, on = lab.order, drag(window)
    if lab.order is not order or not lab.running:
        raise SystemExit("The playtest was not running all through the drag.")
    # From a fresh start, when every figure changes with each piece of news.
    lab.set_up(seed=1)
    turn, share = longest_turn(8)
    print(
        f"{name}\n"
        f"  First heat map after switching on: {spread(cold)}\n"
        f"  First heat map after an edit:      {spread(warm)}\n"
        f"  Drag frame, p95, playtest off:     {off[0]:.1f} ms, of CPU {off[1]:.1f}\n"
        f"  Drag frame, p95, playtest running: {on[0]:.1f} ms, of CPU {on[1]:.1f}\n"
        f"  Showing news: at most {turn:.0f} ms at a time, {share:.0%} of the window's time"
    )
    document.undo_stack.setClean()
    window.close()
    return max(warm) <= TARGET_SECONDS and on[0] <= TARGET_MS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["MAPKIT_HOME"]:
        start_without_window()
        app.application()
        load = f", load {os.getloadavg()[0]:.1f}" if sys.platform != "win32" else ""
        print(f"{'Compiled' if is_compiled() else 'Uncompiled'} engine{load}")
        met = measure("Germany", load_map("germany"))
        for count in sys.argv[1:]:
            measure(f"{count} cities", scattered(int(count)))
    sys.exit(0 if met else 1)
