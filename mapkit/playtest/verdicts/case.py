"""What every verdict is made from."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from mapkit.checks import Code, Finding
from mapkit.playtest.estimates import LEAST_GAMES, Estimate
from mapkit.playtest.measures import SHARE
from mapkit.playtest.reference import Range, are_official, official_range
from mapkit.playtest.summary import Summary
from mapkit.playtest.tally import Example, Tally

_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


class Verdict(NamedTuple):
    finding: Finding
    # With the code, it tells the same verdict at another player count.
    about: str = ""
    example: Example | None = None
    # The heat map that shows it, or "".
    heat: str = ""
    # Whether "likewise" can be said of another player count that has it.
    general: bool = True

    @property
    def is_warning(self) -> bool:
        return self.finding.severity == "warning"


class Case:
    def __init__(self, tally: Tally, summary: Summary) -> None:
        self.tally, self.summary = tally, summary
        self.rules, self.board = tally.rules, tally.rules.board
        self.players = summary.players
        self.fair = 1 / self.players
        self.games = f"{_NUMBERS[self.players]}-player games"

    def official(self, key: str, subject: str | None = None) -> Range | None:
        """None with other bots than those that played the official boards."""
        alike = are_official(self.summary.bots)
        return official_range(key, self.players, subject) if alike else None

    def family(self, name: str) -> Mapping[str, Estimate]:
        return {s: e for s, e in self.summary.families[name].items() if e.n >= LEAST_GAMES}

    def share_of_games(self, estimate: Estimate) -> str:
        """Give "38% of 412 four-player games (34 to 42)"."""
        span = SHARE.span(estimate.low, estimate.high)
        return f"{SHARE.text(estimate.value)} of {estimate.n:,} {self.games} ({span})"

    def share_of_starts(self, estimate: Estimate) -> str:
        """A game may hold several starts in one region."""
        sample = f"{SHARE.span(estimate.low, estimate.high)}, in {estimate.n:,} {self.games}"
        return f"{SHARE.text(estimate.value)} of the time ({sample})"

    def finding(
        self,
        code: Code,
        message: str,
        cities: Iterable[str] = (),
        region: str | None = None,
        about: str = "",
    ) -> Finding:
        board = self.board
        names = list(cities if region is None else board.members[region])
        place = board.city_named[names[0]].place() if names else None
        if region is not None:
            place = board.region_named[region].place()
        regions = [] if region is None else [region]
        return code.finding(
            message, place, cities=names, regions=regions, players=[self.players], about=about
        )


def percent(share: float) -> str:
    return SHARE.text(share)
