"""What every verdict is made from."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from mapkit.checks import Code, Finding
from mapkit.playtest.estimates import LEAST_GAMES, Estimate
from mapkit.playtest.measures import SHARE, Measure
from mapkit.playtest.reference import Mark, Range, are_official, official_range
from mapkit.playtest.summary import Summary
from mapkit.playtest.tally import Example, Tally
from mapkit.text import Message, msg

_GAMES = {
    2: msg("two-player games"),
    3: msg("three-player games"),
    4: msg("four-player games"),
    5: msg("five-player games"),
    6: msg("six-player games"),
}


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
        self.games = _GAMES[self.players]

    def official(self, key: str, subject: str | None = None) -> Range | None:
        """None with other bots than those that played the official boards."""
        alike = are_official(self.summary.bots)
        return official_range(key, self.players, subject) if alike else None

    def family(self, name: str) -> Mapping[str, Estimate]:
        return {s: e for s, e in self.summary.families[name].items() if e.n >= LEAST_GAMES}

    def share_of_games(self, estimate: Estimate) -> Message:
        """Give "38% of 412 four-player games (34 to 42)"."""
        return self.about(msg("{figure} of {count:,} {games} ({span})"), SHARE, estimate)

    def share_of_starts(self, estimate: Estimate) -> Message:
        """A game may hold several starts in one region."""
        return self.about(
            msg("{figure} of the time ({span}, in {count:,} {games})"), SHARE, estimate
        )

    def about(self, text: Message, measure: Measure, estimate: Estimate) -> Message:
        """The text with an estimate's {figure} and {span}, and the {count} of {games} behind it."""
        return text.with_values(
            figure=measure.text(estimate.value),
            span=_span(measure, estimate),
            count=estimate.n,
            games=self.games,
        )

    def finding(
        self,
        code: Code,
        message: Message,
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


def with_interval(measure: Measure, estimate: Estimate) -> Message:
    """Give "38% (34 to 42)"."""
    return msg(
        "{figure} ({span})", figure=measure.text(estimate.value), span=_span(measure, estimate)
    )


def whose(mark: Mark) -> Message | str:
    """The official board, or the part of one, that has a figure."""
    return (
        msg("{subject} on {board}", subject=mark.subject, board=mark.board)
        if mark.subject
        else mark.board
    )


def _span(measure: Measure, estimate: Estimate) -> Message:
    low, high = measure.number(estimate.low), measure.number(estimate.high)
    return msg("{low} to {high}", low=low, high=high)
