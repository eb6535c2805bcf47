"""Slow questions about a map, answered off the window's thread."""

import gc
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import Any, ClassVar

from PySide6.QtCore import QObject, QTimer

_POLL_MS = 10


class Worker(QObject):
    """Runs one job at a time, and delivers only the answer to the latest request.

    A job must touch no QObject, font or pixmap; paths and pens are plain values. Its exception
    is raised again on the window's thread.
    """

    _running: ClassVar[list[Future[Any]]] = []

    def __init__(self, parent: QObject, delay_ms: int = 0, *, awaited: bool = False) -> None:
        """Python exits without waiting for a job, unless it is `awaited`."""
        super().__init__(parent)
        self._delay_ms, self._awaited = delay_ms, awaited
        self._waiting: Callable[[], Any] | None = None
        self._deliver: Callable[[Any], None] | None = None
        self._future: Future[Any] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)

    @property
    def busy(self) -> bool:
        return self._deliver is not None

    def request(self, job: Callable[[], Any], deliver: Callable[[Any], None]) -> None:
        self._waiting, self._deliver = job, deliver
        self._timer.start(self._delay_ms)

    def postpone(self) -> None:
        """A job that has not begun waits for the whole delay again."""
        if self._waiting is not None:
            self._timer.start(self._delay_ms)

    def drop(self) -> None:
        """Nothing that was asked for so far will be delivered."""
        self._waiting = self._deliver = None

    def finish(self) -> None:
        """Wait for the latest answer, and deliver it now."""
        while self.busy or self._future is not None:
            if self._future is not None:
                wait([self._future])
            self._advance()

    def _advance(self) -> None:
        if self._future is not None and not self._future.done():
            self._timer.start(_POLL_MS)
            return
        done, self._future = self._future, None
        if self._waiting is not None:
            self._future, self._waiting = self._start(self._waiting), None
            self._timer.start(_POLL_MS)
            return
        self._running[:] = [future for future in self._running if not future.done()]
        if not self._running:
            gc.enable()
        if done is not None and (deliver := self._deliver) is not None:
            self._deliver = None
            deliver(done.result())

    def _start(self, job: Callable[[], Any]) -> Future[Any]:
        future: Future[Any] = Future()

        def work() -> None:
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)

        # A collection on the job's thread could destroy Qt objects there, which crashes.
        gc.disable()
        self._running.append(future)
        Thread(target=work, daemon=not self._awaited).start()
        return future
