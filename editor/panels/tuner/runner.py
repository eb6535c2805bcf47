"""Runs the tuner beside the window. Its games are played in other processes."""

from functools import partial
from threading import Event

from PySide6.QtCore import QObject, QTimer, Signal

from editor.document.worker import Worker
from editor.wording.refusal import refusal_in_words
from mapkit.errors import MapkitError
from mapkit.model import Map
from mapkit.playtest.workers import core_count
from mapkit.playtest.workers.pool import Pool
from mapkit.tuner import Targets, Tuning, tune

_POLL_MS = 150


class _Run:
    """What the two threads share. It holds no Qt object."""

    def __init__(self) -> None:
        self.stop = Event()
        self.progress = (0.0, "Starting")

    def work(
        self, board: Map, targets: Targets, players: int, seed: int, games: int
    ) -> Tuning | str:
        try:
            with Pool(core_count()) as pool:
                return tune(
                    board,
                    targets,
                    players,
                    seed,
                    games=games,
                    jobs=pool,
                    progress=self._note,
                    cancelled=self.stop.is_set,
                )
        except (MapkitError, OSError) as error:
            return refusal_in_words(error)

    def _note(self, share: float, doing: str) -> None:
        self.progress = (share, doing)


class Runner(QObject):
    # With a share from 0 to 1, and what is being done.
    progressed = Signal(float, str)
    # With a `Tuning`, or the reason why there is none.
    finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._run = _Run()
        # A job stops its processes as it ends, and must not race with Python's doing so at exit.
        self._worker = Worker(self, awaited=True)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def running(self) -> bool:
        return self._worker.busy

    def start(self, board: Map, targets: Targets, players: int, seed: int, games: int) -> None:
        self.cancel()
        self._run = run = _Run()
        self.destroyed.connect(lambda: run.stop.set())
        job = partial(run.work, board, targets, players, seed, games)
        self._worker.request(job, self.finished.emit)
        self._timer.start()
        self._poll()

    def cancel(self) -> None:
        self._run.stop.set()
        self._worker.drop()

    def _poll(self) -> None:
        if self.running:
            self.progressed.emit(*self._run.progress)
        else:
            self._timer.stop()
