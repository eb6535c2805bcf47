"""Hands batches out, and gives their games back in order, each exactly once."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from mapkit.errors import MapkitError
from mapkit.playtest.batches import Batch, Played
from mapkit.playtest.workers.base import Job, Workers

# Batches held for each worker. It bounds the memory, however many games there are.
_AHEAD = 4
_MOST_LOSSES = 3


class WorkersDiedError(MapkitError):
    """The command line adds advice that the window has no setting for."""


class BatchQueue:
    def __init__(self, batches: Iterable[Batch], workers: Workers) -> None:
        self._batches, self._workers = iter(batches), workers
        self._jobs: deque[Job] = deque()
        self.done = False

    def advance(self, patience: float) -> list[tuple[Batch, list[Played]]]:
        """The batches that are next in order and have finished, within about so many seconds."""
        self._hand_out()
        if self._jobs:
            self._workers.collect(patience)
        finished = []
        while self._jobs and (outcomes := self._jobs[0].outcomes) is not None:
            finished.append((self._jobs.popleft().batch, outcomes))
        # Before the caller counts these, so that no worker waits for that. A failure here must
        # not cost them, and will come again at the next call.
        with suppress(MapkitError):
            self._hand_out()
        self.done = not self._jobs
        return finished

    def stop(self) -> list[tuple[Batch, list[Played]]]:
        """Hand out no more. Gives the batches that have finished behind one that has not."""
        jobs, self._jobs, self._batches = self._jobs, deque(), iter(())
        return [(job.batch, job.outcomes) for job in jobs if job.outcomes is not None]

    def _hand_out(self) -> None:
        room = max(_AHEAD * self._workers.width - len(self._jobs), 0)
        self._jobs.extend(map(Job, islice(self._batches, room)))
        for job in self._jobs:
            if job.losses >= _MOST_LOSSES:
                raise WorkersDiedError(
                    f"{_MOST_LOSSES} workers in a row died or froze on the same games. The machine "
                    "may be short of memory. Close other programs, and try again."
                )
            if not job.taken:
                job.taken = self._workers.offer(job)
                if not job.taken:
                    break
