"""Runs a playtest beside the window. The games are played in other processes."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from editor.document.worker import Worker
from editor.wording.findings import refusal_in_words
from mapkit.errors import MapkitError
from mapkit.playtest import Playtest, Results
from mapkit.playtest.workers import core_count
from mapkit.playtest.workers.pool import Pool

_POLL_MS = 10
_SHOW_EVERY_SECONDS = 0.5
# On a large map, results are worked out less often: in at most a tenth of the window's time.
_REST_FACTOR = 10


class Runner(QObject):
    progressed = Signal()
    # There are new results, or the run has begun or ended.
    changed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # The playtest that `results` are of. A new one takes its place with its first games.
        self.playtest: Playtest | None = None
        self.results: Results | None = None
        self._next: Playtest | None = None
        self._pool: Pool | None = None
        self._show_at = 0.0
        self._preparer = Worker(self)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def running(self) -> bool:
        return self._preparer.busy or self._pool is not None

    @property
    def progress(self) -> tuple[int, int]:
        """Games played and planned. Both are 0 until it is known."""
        return (self._next.spent, self._next.most) if self._next else (0, 0)

    def start(self, prepare: Callable[[], Playtest]) -> None:
        """`prepare` is called off the window's thread, since it checks the whole map."""
        self.stop()
        self._preparer.request(partial(_prepared, prepare), self._begin)
        self.changed.emit()

    def stop(self) -> None:
        """What has finished is kept."""
        self._preparer.drop()
        self._timer.stop()
        if self._pool is not None:
            self._pool.close()
        if self._next is not None:
            self._next.stop()
        self._take_results()
        self._pool = self._next = None
        self.changed.emit()

    def _begin(self, prepared: Playtest | MapkitError) -> None:
        if isinstance(prepared, MapkitError):
            self._fail(refusal_in_words(prepared))
            return
        self._next, self._pool, self._show_at = prepared, Pool(core_count()), 0.0
        self._timer.start()
        self.progressed.emit()

    def _poll(self) -> None:
        if self._next is None or self._pool is None:
            return
        spent = self._next.spent
        try:
            self._next.advance(self._pool, 0)
        except (MapkitError, OSError) as error:
            self._fail(str(error))
            return
        except Exception:
            self.stop()
            raise
        if self._next.done:
            self.stop()
        elif self._next.spent > spent:
            self.progressed.emit()
            if (began := time.monotonic()) >= self._show_at:
                self._take_results()
                self.changed.emit()
                now = time.monotonic()
                self._show_at = now + max(_SHOW_EVERY_SECONDS, _REST_FACTOR * (now - began))

    def _take_results(self) -> None:
        if self._next is not None and (results := self._next.interim()):
            self.playtest, self.results = self._next, results

    def _fail(self, reason: str) -> None:
        self.stop()
        self.failed.emit(reason)


def _prepared(prepare: Callable[[], Playtest]) -> Playtest | MapkitError:
    try:
        return prepare()
    except MapkitError as error:
        return error
