"""A finding of a playtest, and the data behind a warning."""

from typing import NamedTuple

from mapkit.checks import Finding
from mapkit.checks.findings import Link
from mapkit.playtest.estimates import Estimate
from mapkit.playtest.tally import Example
from mapkit.playtest.verdicts.questions import Question
from mapkit.playtest.verdicts.yardsticks import Part
from mapkit.text import Message

USUAL_PLAYERS = 4


class Culprit(NamedTuple):
    part: Part
    # A city's or region's name, a fuel's key, a plant's label, a place from "1", or "".
    name: str
    # A choke point itself, or the few ways out of a hopeless region, cheapest first.
    links: tuple[Link, ...] = ()


class Cause(NamedTuple):
    """A special rule without which a fault is much smaller."""

    # Its place in the rules of the map as it is played, `Results.board`.
    place: int
    key: str
    label: Message
    # The fault's figure without it.
    without: Estimate


class Fault(NamedTuple):
    question: Question
    culprit: Culprit
    cause: Cause | None
    # The figure before the bots had practised, where that differs by more than noise.
    unpractised: Estimate | None
    # The fault and its likely cause, without statistics.
    in_short: Message


class Verdict(NamedTuple):
    finding: Finding
    # With the code, it tells the same verdict at another player count.
    about: str = ""
    example: Example | None = None
    # The heat map that shows it, or "".
    heat: str = ""
    # Whether "likewise" can be said of another player count that has it.
    general: bool = True
    # Every warning that comes from games has one.
    fault: Fault | None = None
    # What the tuner has found for that fault, once it has been asked.
    remedy: Message | None = None

    @property
    def is_warning(self) -> bool:
        return self.finding.severity == "warning"


def from_usual(players: int) -> tuple[int, int]:
    """Sorts player counts by how near they are to the usual one."""
    return (abs(players - USUAL_PLAYERS), -players)
