"""Runs a playtest in a terminal: shows its progress, and stops it in good order at Ctrl+C."""

import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from mapkit.cli.common import COULD_NOT_RUN, INTERRUPTED, advising_fewer_jobs, tell_error
from mapkit.cli.terminal import show_status
from mapkit.errors import FileError, MapkitError
from mapkit.playtest import Outcome, Playtest, Workers
from mapkit.playtest.results import Stamp

_BAR = 24
# Stopping takes less than this, unless something is stuck.
_STOPPING_SECONDS = 5.0


def watch(
    playtest: Playtest,
    workers: Workers,
    on_game: Callable[[Stamp, Outcome], object] | None,
    could_use_fewer: bool = False,
) -> int:
    """Closes the workers, and gives the exit status. If they fail, the games so far are kept."""
    try:
        with interruption() as stopped, workers, advising_fewer_jobs(could_use_fewer):
            _play(playtest, workers, on_game or (lambda *_: None), stopped)
    except Exception as error:
        # A file that has failed must not be put in place of the old one.
        if isinstance(error, FileError) or not playtest.played:
            raise
        if isinstance(error, MapkitError):
            tell_error(error)
        else:
            # A fault of Mapkit's own in one game is no reason to lose the others.
            traceback.print_exc()
        return COULD_NOT_RUN
    if not playtest.played:
        # With nothing to report, files that are there stay as they are.
        raise KeyboardInterrupt
    return 0 if playtest.done else INTERRUPTED


def _play(
    playtest: Playtest,
    workers: Workers,
    on_game: Callable[[Stamp, Outcome], object],
    stopped: threading.Event,
) -> None:
    started = time.monotonic()
    try:
        with suppress(KeyboardInterrupt):
            while not playtest.done and not stopped.is_set():
                for stamp, game in playtest.advance(workers):
                    on_game(stamp, game)
                seconds = time.monotonic() - started
                show_status(_progress(playtest, seconds))
    finally:
        show_status("")
        for stamp, game in playtest.stop():
            on_game(stamp, game)


class _Interrupts:
    """Ctrl+C only asks, so that no game is half counted and a double press loses nothing."""

    def __init__(self) -> None:
        self.stopped = threading.Event()
        self._asked: float | None = None

    def __call__(self, *_: object) -> None:
        now = time.monotonic()
        if self._asked is None:
            self._asked = now
            self.stopped.set()
        elif now - self._asked > _STOPPING_SECONDS:
            self._asked = now
            raise KeyboardInterrupt


@contextmanager
def interruption() -> Iterator[threading.Event]:
    """Ctrl+C sets the event. Only a further press, seconds later, breaks off what is being done."""
    before = signal.getsignal(signal.SIGINT)
    if isinstance(before, _Interrupts):
        yield before.stopped
    elif threading.current_thread() is not threading.main_thread():
        yield threading.Event()
    else:
        signal.signal(signal.SIGINT, interrupts := _Interrupts())
        try:
            yield interrupts.stopped
        finally:
            signal.signal(signal.SIGINT, before)


def _progress(playtest: Playtest, seconds: float) -> str:
    spent, most = playtest.spent, playtest.most
    filled = _BAR * spent // most
    at_most = "at most " * (playtest.thorough or playtest.games is None)
    line = f"[{'#' * filled}{'-' * (_BAR - filled)}] {spent:,} of {at_most}{most:,} games"
    if spent and seconds > 2:
        minutes, rest = divmod(round(seconds * (most - spent) / spent), 60)
        line += f", {at_most}{minutes}:{rest:02} left"
    return line
