"""What a playtest has found, over all its player counts."""

from dataclasses import dataclass
from typing import NamedTuple

from mapkit.bots import DEFAULT_BOT
from mapkit.checks import Finding
from mapkit.model import Map
from mapkit.playtest.comparison import Change
from mapkit.playtest.estimates import LEAST_GAMES
from mapkit.playtest.games import Starts
from mapkit.playtest.reference import are_official
from mapkit.playtest.summary import Summary
from mapkit.playtest.verdicts import Verdict
from mapkit.text.phrases import counted

_BOTS_CANNOT_TELL = (
    "Bots cannot tell whether a map is fun. They do not bluff, gang up on a leader or learn a "
    "board, so people will even out some of these edges and find others."
)


class Stamp(NamedTuple):
    """All that it takes to get the same games again."""

    map: str
    # Of what bears on play, so moving a city does not change it.
    hash: str
    version: str
    bots: tuple[str, ...]
    seed: int
    starts: Starts

    def __str__(self) -> str:
        starts = "" if self.starts == "both" else f", starts {self.starts}"
        return (
            f"map {self.hash}, Mapkit {self.version}, bots {','.join(self.bots)}, "
            f"seed {self.seed}{starts}"
        )


class Comparison(NamedTuple):
    """With the map as it was before."""

    stamp: Stamp
    # By player count.
    changes: dict[int, list[Change]]


@dataclass(frozen=True)
class Results:
    board: Map
    stamp: Stamp
    summaries: tuple[Summary, ...]
    verdicts: tuple[Verdict, ...]
    # Over all player counts. More than were played, if the playtest is not over or was stopped.
    games_planned: int
    comparison: Comparison | None = None

    @property
    def games(self) -> int:
        return sum(summary.games for summary in self.summaries)

    @property
    def findings(self) -> list[Finding]:
        return [verdict.finding for verdict in self.verdicts]

    @property
    def has_official_bots(self) -> bool:
        return are_official(self.stamp.bots)

    @property
    def headline(self) -> str:
        if warnings := sum(finding.severity == "warning" for finding in self.findings):
            return f"{counted(warnings, 'warning')}."
        if self.has_official_bots and not self._is_thin:
            return "No warnings: these games show nothing beyond the official boards' range."
        return "No warnings."

    @property
    def _is_thin(self) -> bool:
        return any(summary.games < 4 * LEAST_GAMES for summary in self.summaries)

    @property
    def caveats(self) -> list[str]:
        found = []
        if self.games < self.games_planned:
            found.append(f"These are the first {self.games:,} of {self.games_planned:,} games.")
        if self._is_thin:
            found.append("So few games find only the grossest faults. Play some hundreds.")
        if not self.has_official_bots:
            found.append(
                f"The official boards were played by {DEFAULT_BOT} bots alone, so nothing here is "
                "judged against them."
            )
        return [*found, _BOTS_CANNOT_TELL]
