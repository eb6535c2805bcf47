"""What the benchmarks of the window share."""

import time
from collections.abc import Callable

from PySide6.QtWidgets import QApplication


def timed(work: Callable[[], object], each_turn: Callable[[], object] = lambda: None) -> float:
    """Milliseconds of CPU on the window's thread, with the painting that follows."""
    start = time.thread_time()
    work()
    # The scene reports its changes in one turn of the loop, and the view paints in the next.
    for _ in range(3):
        QApplication.processEvents()
        each_turn()
    return 1000 * (time.thread_time() - start)
