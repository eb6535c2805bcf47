"""Runs a playtest in a terminal: shows its progress, and stops it in good order at Ctrl+C."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mapkit.cli.common import COULD_NOT_RUN, INTERRUPTED, advising_fewer_jobs, tell_error
from mapkit.cli.terminal import show_status
from mapkit.errors import FileError, MapkitError
from mapkit.playtest import Outcome, Playtest, Workers
from mapkit.playtest.results import Stamp

_BAR = 24


def watch(
    playtest: Playtest,
    workers: Workers,
    on_game: Callable[[Stamp, Outcome], object] | None,
    could_use_fewer: bool = False,
) -> int:
    """Gives the exit status. If the workers fail, the games so far are kept."""
    try:
        with advising_fewer_jobs(could_use_fewer):
            _play(playtest, workers, on_game)
    except MapkitError as error:
        # A file that has failed must not be put in place of the old one.
        if isinstance(error, FileError) or not playtest.played:
            raise
        tell_error(error)
        return COULD_NOT_RUN
    if not playtest.played:
        # With nothing to report, files that are there stay as they are.
        raise KeyboardInterrupt
    return 0 if playtest.done else INTERRUPTED


def _play(
    playtest: Playtest, workers: Workers, on_game: Callable[[Stamp, Outcome], object] | None
) -> None:
    started = time.monotonic()
    try:
        with _interruption() as stopped:
            while not playtest.done and not stopped.is_set():
                for stamp, game in playtest.advance(workers):
                    if on_game:
                        on_game(stamp, game)
                seconds = time.monotonic() - started
                show_status(_progress(playtest.played, playtest.planned, seconds))
    finally:
        show_status("")


@contextmanager
def _interruption() -> Iterator[threading.Event]:
    """The first Ctrl+C only asks, so that no game is half counted. The second does not wait."""
    stopped = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield stopped
        return

    def ask(*_: object) -> None:
        if stopped.is_set():
            raise KeyboardInterrupt
        stopped.set()

    before = signal.signal(signal.SIGINT, ask)
    try:
        yield stopped
    finally:
        signal.signal(signal.SIGINT, before)


def _progress(played: int, planned: int, seconds: float) -> str:
    filled = _BAR * played // planned
    line = f"[{'#' * filled}{'-' * (_BAR - filled)}] {played:,} of {planned:,} games"
    if played and seconds > 2:
        minutes, rest = divmod(round(seconds * (planned - played) / played), 60)
        line += f", {minutes}:{rest:02} left"
    return line
