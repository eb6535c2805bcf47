"""A pool of processes, each on a pipe of its own.

The standard library's executor shares one pipe, so a worker's death breaks it or, in mid-message,
hangs it; and before Python 3.14 it cannot stop a batch that has begun.
"""

from __future__ import annotations

import multiprocessing
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import connection, resource_tracker
from typing import Any

from mapkit.errors import MapkitError
from mapkit.playtest.batches import outcomes_of
from mapkit.playtest.workers.base import Job, Workers

# Windows can wait on only so many pipes.
MOST_JOBS = 61
# Python's exit status after an exception.
_RAISED = 1
_DYING_SECONDS = 5.0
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
        worker.job = job
        if worker.ready:
            worker.send()
        return True

    def collect(self, patience: float) -> None:
        pipes = {worker.pipe: worker for worker in self._workers}
        if not pipes:
            time.sleep(patience)
            return
        heard = connection.wait(list(pipes), patience)
        for worker in [worker for pipe, worker in pipes.items() if pipe in heard]:
            try:
                news = worker.pipe.recv()
            except (EOFError, OSError):
                self._bury(worker)
                continue
            if not worker.ready:
                worker.ready = True
                worker.send()
            elif job := worker.job:
                worker.job = None
                if isinstance(news, Exception):
                    raise news
                job.outcomes = news

    def close(self) -> None:
        while self._workers:
            self._workers.pop().stop()

    def _bury(self, worker: _Worker) -> None:
        """Another takes its job, unless that one would fail to start in the same way."""
        cannot_start = not worker.ready and worker.exit_status() == _RAISED
        self._workers.remove(worker)
        worker.stop()
        if worker.job:
            worker.job.lose()
        if cannot_start:
            raise MapkitError(_COULD_NOT_START) from None


class _Worker:
    def __init__(self) -> None:
        # Forking is unsafe beside Qt, and Windows cannot.
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.job: Job | None = None
        # Until it has started, a large map would fill the pipe and block the sender.
        self.ready = False
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with _interrupts_held():
            self._process.start()
        far_end.close()

    def send(self) -> None:
        if self.job:
            # If it has died, the next read says so.
            with suppress(OSError):
                self.pipe.send(self.job.batch)

    def exit_status(self) -> int | None:
        """Its pipe closes a moment before it ends."""
        self._process.join(_DYING_SECONDS)
        return self._process.exitcode

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._process.close()
        self.pipe.close()


def _serve(pipe: Any) -> None:
    """Runs until the pipe closes, so that it cannot outlive a parent that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    news: object = None
    with suppress(EOFError, OSError):
        while True:
            pipe.send(news)
            batch, played = pipe.recv(), []
            try:
                for outcome in outcomes_of(batch):
                    # Nothing is sent to a busy worker: this is the pipe's end.
                    if pipe.poll():
                        return
                    played.append(outcome)
                news = played
            except Exception as error:
                news = error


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
