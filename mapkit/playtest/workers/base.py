"""What all workers do, and the simplest of them."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from mapkit.playtest.batches import Batch, Played, outcomes_of

# A worker or a scheduler that is well gives a sign of life this often.
PULSE_SECONDS = 1.0
# After so long without one, it is given up.
SILENT_SECONDS = 60.0


@dataclass(eq=False)
class Job:
    batch: Batch
    outcomes: list[Played] | None = None
    # Whether a worker has it just now.
    taken: bool = False
    # How many workers have died with it.
    losses: int = 0

    def lose(self) -> None:
        self.taken, self.losses = False, self.losses + 1


class Silence:
    """How long something has not been heard from, while this process was listening.

    A laptop's sleep or a Ctrl+Z stops both sides, and must not count against the other.
    """

    def __init__(self) -> None:
        self.end()

    def end(self) -> None:
        self._seconds, self._asked = 0.0, time.monotonic()

    def is_too_long(self) -> bool:
        before, self._asked = self._asked, time.monotonic()
        self._seconds += min(self._asked - before, PULSE_SECONDS)
        return self._seconds > SILENT_SECONDS


class Workers(ABC):
    """No method waits long on another process, so the caller can always stop and keep its games."""

    @property
    @abstractmethod
    def width(self) -> int:
        """How many batches can be played at once."""

    @abstractmethod
    def offer(self, job: Job) -> bool:
        """Take a job, if there is room for it."""

    @abstractmethod
    def collect(self, patience: float) -> None:
        """Wait at most about so many seconds for news, and put it in the jobs."""

    @abstractmethod
    def close(self) -> None:
        """Stop at once. It may be called again."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class InProcess(Workers):
    def __init__(self) -> None:
        self._playing: tuple[Job, Iterator[Played], list[Played]] | None = None

    @property
    def width(self) -> int:
        return 1

    def offer(self, job: Job) -> bool:
        if self._playing is not None:
            return False
        self._playing = (job, outcomes_of(job.batch), [])
        return True

    def collect(self, patience: float) -> None:
        if self._playing is None:
            return
        (job, games, played), until = self._playing, time.monotonic() + patience
        for outcome in games:
            played.append(outcome)
            if time.monotonic() > until:
                return
        job.outcomes, self._playing = played, None

    def close(self) -> None:
        self._playing = None
