"""A pool of processes, each on a pipe of its own.

The standard library's executor shares one pipe, so a worker's death breaks it or, in mid-message,
hangs it; and before Python 3.14 it cannot stop a batch that has begun.
"""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import connection, resource_tracker
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from mapkit.errors import MapkitError
from mapkit.playtest.batches import Batch, play_batch
from mapkit.playtest.workers.base import PULSE_SECONDS, Job, Silence, Workers

# Windows can wait on only so many pipes.
MOST_JOBS = 61
# Python's exit status after an exception, and on Windows also that of a process that was killed.
_FAILED = 1
# The exit status of a worker that was made to start workers of its own.
_UNGUARDED = 86
# After so long, a worker that holds up its own creation or a message is taken for frozen.
_CREATING_SECONDS = 10.0
_MESSAGE_SECONDS = 3.0
_DYING_SECONDS = 1.0
_COULD_NOT_START = (
    "A worker process could not start. Each imports the running script again, so a script's work "
    'belongs under `if __name__ == "__main__":`. One job needs no worker.'
)


class Pool(Workers):
    """Processes start when there is work for them."""

    def __init__(self, jobs: int) -> None:
        self._jobs = min(jobs, MOST_JOBS)
        self._workers: list[_Worker] = []

    @property
    def width(self) -> int:
        return self._jobs

    def offer(self, job: Job) -> bool:
        worker = next((worker for worker in self._workers if worker.job is None), None)
        if worker is None:
            if len(self._workers) == self._jobs:
                return False
            self._workers.append(worker := _Worker())
            worker.start()
        worker.job = job
        worker.silence.end()
        if worker.ready:
            worker.send()
        return True

    def collect(self, patience: float) -> None:
        if not self._workers:
            time.sleep(patience)
            return
        heard = connection.wait([worker.pipe for worker in self._workers], patience)
        for worker in list(self._workers):
            if worker.pipe in heard:
                self._hear(worker)
            elif worker.is_lost():
                self._bury(worker)

    def warm_up(self) -> None:
        """Start all the processes now, so that the first games need not wait for them."""
        while len(self._workers) < self._jobs:
            self._workers.append(worker := _Worker())
            worker.start()

    def abandon(self, patience: float) -> None:
        """Make room for other work. A process that is still busy after so many seconds is ended."""
        until = time.monotonic() + patience
        for worker in self._workers:
            worker.job = worker.job if worker.ready else None
        while any(worker.job for worker in self._workers) and time.monotonic() < until:
            with suppress(MapkitError):
                self.collect(max(until - time.monotonic(), 0))
        for worker in [worker for worker in self._workers if worker.job]:
            self._workers.remove(worker)
            worker.stop()

    def close(self) -> None:
        for worker in self._workers:
            worker.kill()
        while self._workers:
            self._workers.pop().stop()

    def _hear(self, worker: _Worker) -> None:
        try:
            news = _within(_MESSAGE_SECONDS, worker.pipe.recv)
        except (EOFError, OSError):
            self._bury(worker)
            return
        worker.silence.end()
        if not worker.ready:
            worker.ready = True
            worker.send()
        elif news is not None and (job := worker.job):
            worker.job = None
            if isinstance(news, BaseException):
                raise news
            job.outcomes = news

    def _bury(self, worker: _Worker) -> None:
        """Another takes its job, unless that one would fail to start in the same way."""
        status = None if worker.ready else worker.exit_status()
        self._workers.remove(worker)
        worker.stop()
        if job := worker.job:
            job.lose()
            if status == _UNGUARDED or (status == _FAILED and job.losses > 1):
                raise MapkitError(_COULD_NOT_START) from None


class _Worker:
    def __init__(self) -> None:
        # Forking is unsafe beside Qt, and Windows cannot.
        context = multiprocessing.get_context("spawn")
        self.pipe, self._far_end = context.Pipe()
        self.job: Job | None = None
        # Until it has started, a large map would fill the pipe and block the sender.
        self.ready = False
        self.silence = Silence()
        self._process = context.Process(target=_serve, args=(self._far_end,), daemon=True)

    def start(self) -> None:
        try:
            # It writes to the new process, which on Windows can block even if that has died.
            with self._far_end, _interrupts_held(), suppress(TimeoutError):
                _within(_CREATING_SECONDS, self._process.start)
        except OSError as error:
            raise MapkitError(f"A worker process could not start: {error.strerror}.") from None
        except RuntimeError:
            if not getattr(multiprocessing.current_process(), "_inheriting", False):
                raise
            # This process is itself a worker, and is still importing the script.
            sys.exit(_UNGUARDED)

    def send(self) -> None:
        if self.job:
            try:
                _within(_MESSAGE_SECONDS, partial(self.pipe.send, self.job.batch))
            except OSError:
                self.kill()

    def is_lost(self) -> bool:
        # On Windows this process holds a copy of the far end until the worker has started and taken
        # it, so the pipe of one that dies sooner never closes.
        return not self._process.is_alive() or (self.job is not None and self.silence.is_too_long())

    def exit_status(self) -> int | None:
        """Its pipe closes a moment before it ends."""
        if self._process.pid:
            self._process.join(_DYING_SECONDS)
        return self._process.exitcode

    def kill(self) -> None:
        if self._process.pid:
            self._process.kill()

    def stop(self) -> None:
        self.kill()
        self.exit_status()
        self.pipe.close()


def _within(seconds: float, call: Callable[[], Any]) -> Any:
    """For a call with no time limit of its own. Raises `TimeoutError`, and leaves it blocked."""
    future: Future[Any] = Future()

    def work() -> None:
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)

    # A collection on that thread could destroy the window's Qt objects there, which crashes.
    collecting = gc.isenabled()
    gc.disable()
    try:
        (thread := Thread(target=work, daemon=True)).start()
        thread.join(seconds)
    finally:
        if collecting:
            gc.enable()
    return future.result(0)


def _serve(pipe: Any) -> None:
    """Runs until the pipe closes or its parent ends. None is a sign of life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    results: SimpleQueue[object] = SimpleQueue()
    with suppress(EOFError, OSError):
        pipe.send(None)
        while True:
            # On a thread, so that the pulse goes on however long a game takes.
            Thread(target=_play, args=(pipe.recv(), results), daemon=True).start()
            while True:
                try:
                    pipe.send(results.get(timeout=PULSE_SECONDS))
                    break
                except Empty:
                    pipe.send(None)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _play(batch: Batch, results: SimpleQueue[object]) -> None:
    try:
        results.put(play_batch(batch))
    except BaseException as error:
        results.put(error)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A child inherits this, and so prints no traceback for a Ctrl+C while it starts."""
    if sys.platform == "win32":
        import ctypes

        # With no handler, this sets whether the process ignores Ctrl+C. Windows cannot hold one
        # back, so a press in the moment that it takes to create a process is lost.
        ignore = partial(ctypes.WinDLL("kernel32").SetConsoleCtrlHandler, None)
        ignore(True)
        try:
            yield
        finally:
            ignore(False)
        return
    # Starting the tracker lifts the mask, so it goes first.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
