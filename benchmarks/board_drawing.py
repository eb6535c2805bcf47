"""CPU time to draw a board in a 900 × 700 view: a frame of a drag, settling, and a zoom."""

import statistics
import sys
from pathlib import Path

from timing import timed

from editor.board import BoardScene, BoardView, Part
from editor.board.export import start_without_window
from mapkit.model.edits import move_cities

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.geometry.boards import scattered

FRAMES = 100
TARGET_MS = 16


def measure(count: int) -> bool:
    board = scattered(count)
    scene = BoardScene()
    view = BoardView(scene)
    view.resize(900, 700)
    view.show()
    opening = timed(lambda: (scene.set_map(board), view.fit()))
    name = board.cities[count // 2 + 3].name
    scene.set_selection([Part.city(name)])

    def drag() -> None:
        x, y = scene.positions[name]
        scene.set_map(move_cities(scene.board, {name: (x + 0.4, y + 0.2)}), dragging=True)

    frame = statistics.quantiles([timed(drag) for _ in range(FRAMES)], n=20)[-1]
    settling = timed(lambda: scene.set_map(scene.board))
    zooming = timed(view.zoom_in)
    print(f"{count:>6} {frame:>10.1f} {settling:>8.0f} {zooming:>6.0f} {opening:>6.0f}")
    return count > 420 or frame <= TARGET_MS


if __name__ == "__main__":
    start_without_window()
    print("cities  drag, p95   settle   zoom   open  (ms)")
    sys.exit(0 if all(list(map(measure, (42, 420, 2000)))) else 1)
