"""Plays the tuner's playtests, each on its own seeds, and reports how far it has come."""

from collections.abc import Callable
from dataclasses import dataclass

from mapkit.errors import MapkitError
from mapkit.model import Map
from mapkit.playtest import Summary, Workers, playtest

TRIALS = 3
# The first games, the trials, and the map before and after.
_STAGES = 1 + TRIALS + 2


class CancelledError(MapkitError):
    """The tuner was asked to stop."""


class StalledError(MapkitError):
    """Most games never ended."""


@dataclass
class Trials:
    players: int
    games: int
    seed: int
    workers: Workers
    progress: Callable[[float, str], None] | None
    cancelled: Callable[[], bool]
    # The share of the progress that was made before these games.
    done: float = 0.0

    def play(
        self, board: Map, stage: int, doing: str, part: tuple[float, float] = (0, 1)
    ) -> Summary:
        """`part` is the stretch of the stage's progress that these games fill."""

        def progress(played: int) -> None:
            self.report(stage + part[0] + (part[1] - part[0]) * played / self.games, doing)

        progress(0)
        summary = playtest(
            board,
            self.players,
            self.games,
            # Before and after share their seeds, so that they differ only by the changes.
            self.seed * _STAGES + min(stage, TRIALS + 1),
            jobs=self.workers,
            progress=progress,
            starts="both",
            cancelled=self.cancelled,
            thorough=False,
        )
        self.stop_if_asked()
        if 2 * summary.finished < summary.games or not summary.built:
            raise StalledError(
                f"{summary.stalled:,} of {summary.games:,} games never ended, which no small "
                "change mends. A playtest says more."
            )
        return summary

    def report(self, stages: float, doing: str) -> None:
        if self.progress:
            self.progress(self.done + (1 - self.done) * stages / _STAGES, doing)

    def stop_if_asked(self) -> None:
        if self.cancelled():
            raise CancelledError("Tuning was cancelled.")
