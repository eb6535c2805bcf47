"""The official boards' figures, which scripts/reference_figures.py measures."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from mapkit.bots import DEFAULT_BOT
from mapkit.formats.mapfile import load_map
from mapkit.formats.shipped import board_names
from mapkit.playtest import map_facts
from mapkit.playtest.estimates import LEAST_GAMES, Sums
from mapkit.playtest.measures import FIGURES, MEASURES
from mapkit.playtest.summary import Summary
from mapkit.playtest.tally import Tally

FILE = Path(__file__).with_name("reference.jsonl")
_DESIGNER = "Friedemann Friese"
# So small, because one of the boards is the extreme in every figure and must not pass its own.
_RISK = 0.001
_KEPT_WHOLE = (*FIGURES, "price", "shortage")
_EXTREMES_KEPT = ("opening", "region_start", "built")


class Mark(NamedTuple):
    """One official board's figure."""

    value: float
    low: float
    high: float
    board: str
    # The region, city, place or fuel, or "".
    subject: str

    def __str__(self) -> str:
        return f"{self.subject} on {self.board}" if self.subject else self.board


class Range(NamedTuple):
    low: float
    high: float
    lowest: Mark
    highest: Mark
    # No official board's interval reaches beyond these.
    floor: float
    ceiling: float
    marks: tuple[Mark, ...]

    def nearest(self, value: float) -> Mark:
        return min(self.marks, key=lambda mark: abs(mark.value - value))


def are_official(bots: Iterable[str]) -> bool:
    """Whether these are the bots that played the official boards."""
    return set(bots) == {DEFAULT_BOT}


def official_boards() -> list[str]:
    """The shipped boards, but for examples of Mapkit's own."""
    return [name for name in board_names() if _DESIGNER in load_map(name).author]


@cache
def official_range(key: str, players: int, subject: str | None = None) -> Range | None:
    """Of a measure, or of start_spread, dead_share, way_in, path_cost or resupply."""
    marks = sorted(
        Mark(numbers[0], min(numbers), max(numbers), row["name"], about)
        for row in reference_rows()
        if row["players"] == players
        for about, numbers in row["figures"].get(key, {}).items()
        if subject in (None, about)
    )
    if not marks:
        return None
    floor, ceiling = min(mark.low for mark in marks), max(mark.high for mark in marks)
    return Range(marks[0].value, marks[-1].value, marks[0], marks[-1], floor, ceiling, tuple(marks))


@cache
def reference_rows() -> list[dict[str, Any]]:
    """One for each board and player count."""
    lines = FILE.read_text(encoding="utf-8").splitlines() if FILE.exists() else []
    return [json.loads(line) for line in lines]


def reference_figures(tally: Tally, summary: Summary) -> dict[str, dict[str, list[float]]]:
    """What a row holds: by measure and subject, a value and, unless it is exact, its interval."""
    rules = tally.rules
    by_measure: dict[str, dict[str, Sums]] = {}
    for (name, subject), sums in tally.sums().items():
        by_measure.setdefault(name, {})[subject] = sums
    found: dict[str, dict[str, Iterable[float]]] = {}
    for name in (*_KEPT_WHOLE, *_EXTREMES_KEPT):
        parts = by_measure.get(name, {})
        # Of a family, the extremes are picked out of many, which widens the range by itself.
        risk = _RISK if name in _KEPT_WHOLE else 50 * _RISK
        estimates = {
            s: MEASURES[name].estimate(p, risk) for s, p in parts.items() if p.games >= LEAST_GAMES
        }
        kept = (
            estimates if name in _KEPT_WHOLE else _extremes({s: e[0] for s, e in estimates.items()})
        )
        found[name] = {subject: estimates[subject][:3] for subject in kept}
    found["start_spread"] = {"": [summary.start_spread]}
    found["dead_share"] = {"": [summary.dead_share]}
    found["way_in"] = _exact(rules.board.city_named, lambda city: map_facts.way_in(rules, city))
    found["path_cost"] = _exact(rules.board.members, lambda name: map_facts.path_cost(rules, name))
    found["resupply"] = {f: [map_facts.resupply(rules, f)] for f in summary.families["shortage"]}
    return {
        name: {
            subject: [round(number, 3) for number in numbers] for subject, numbers in row.items()
        }
        for name, row in found.items()
    }


def _exact(names: Iterable[str], fact: Callable[[str], float | None]) -> dict[str, Iterable[float]]:
    values = {name: value for name in names if (value := fact(name)) is not None}
    return {name: [values[name]] for name in _extremes(values)}


def _extremes(values: dict[str, float]) -> Iterator[str]:
    if values:
        yield min(values, key=values.__getitem__)
        yield max(values, key=values.__getitem__)
