"""Lays out three kinds of small chart as shapes, which templates/chart.svg draws."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from mapkit.model import Point
from mapkit.playtest.estimates import Estimate

_WIDTH = 360
_HEIGHT = 190
_ACCENT = "#3d7fd6"
_SURE = "#d9622b"
_DASHES = ("none", "7 3", "2 2", "8 2 2 2")
_LONGEST_NAME = 18
Wording: TypeAlias = Callable[[float], str]


class Series(NamedTuple):
    name: str
    color: str
    # 0 is solid. Others are kinds of dash.
    dash: int
    points: Mapping[int, Estimate]


class Line(NamedTuple):
    points: Sequence[Point]
    # With none, it has the colour of the text.
    color: str = ""
    width: int = 1
    dashes: str = "none"


class Band(NamedTuple):
    points: Sequence[Point]
    color: str


class Bar(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    color: str


class Dot(NamedTuple):
    x: float
    y: float
    color: str


class Label(NamedTuple):
    x: float
    y: float
    text: str
    anchor: str = "middle"


@dataclass
class Chart:
    title: str
    height: int
    width: int = _WIDTH
    grid: list[Line] = field(default_factory=list)
    bands: list[Band] = field(default_factory=list)
    bars: list[Bar] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    dots: list[Dot] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)


def bar_chart(title: str, shares: Mapping[int, float], words: Wording, axis: str) -> Chart:
    chart, left, bottom = Chart(title, _HEIGHT), 40, _HEIGHT - 32
    unit = _add_grid(chart, left, bottom, max(shares.values()), words)
    numbers = range(min(shares), max(shares) + 1)
    step = (_WIDTH - 6 - left) / len(numbers)
    width = min(0.8 * step, 44)
    for place, number in enumerate(numbers):
        x, height = left + (place + 0.5) * step, shares.get(number, 0) * unit
        chart.bars.append(Bar(x - width / 2, bottom - height, width, height, _ACCENT))
        if place % math.ceil(20 / step) == 0:
            chart.labels.append(Label(x, bottom + 14, str(number)))
    chart.labels.append(Label((left + _WIDTH) / 2, bottom + 28, axis))
    return chart


def interval_chart(title: str, rows: Mapping[str, Estimate], fair: float, words: Wording) -> Chart:
    """A dot and a whisker for each row, beside a line at the fair share."""
    bottom = 18 + 20 * len(rows)
    names = [n if len(n) <= _LONGEST_NAME else f"{n[: _LONGEST_NAME - 1]}…" for n in rows]
    chart, left = Chart(title, bottom + 20), 14 + 6.6 * max(map(len, names))
    ticks = _ticks(max(fair, *(estimate.high for estimate in rows.values())))
    unit = (_WIDTH - 20 - left) / ticks[-1]
    for tick in ticks:
        x = left + tick * unit
        chart.grid.append(Line([(x, 16), (x, bottom)]))
        chart.labels.append(Label(x, bottom + 14, words(tick)))
    x = left + fair * unit
    chart.lines.append(Line([(x, 16), (x, bottom)], dashes="4 3"))
    chart.labels.append(Label(x, 11, "fair"))
    for place, (name, estimate) in enumerate(zip(names, rows.values(), strict=True)):
        y, color = 28 + 20 * place, _SURE if estimate.excludes(fair) else _ACCENT
        value, low, high = (left + number * unit for number in estimate[:3])
        chart.labels.append(Label(left - 8, y + 4, name, "end"))
        chart.lines.append(Line([(low, y), (high, y)], color, 2))
        chart.dots.append(Dot(value, y, color))
    return chart


def line_chart(title: str, series: Sequence[Series], words: Wording, least_top: float) -> Chart:
    """By round, each line in the band of its intervals."""
    chart, left, bottom = Chart(title, _HEIGHT + 18), 40, _HEIGHT - 32
    last = max(number for each in series for number in each.points)
    most = max(least_top, *(e.high for each in series for e in each.points.values()))
    unit = _add_grid(chart, left, bottom, most, words)
    step = (_WIDTH - 26 - left) / max(last - 1, 1)
    for number in range(1, last + 1, math.ceil(20 / step)):
        chart.labels.append(Label(left + 8 + (number - 1) * step, bottom + 14, str(number)))
    chart.labels.append(Label((left + _WIDTH) / 2, bottom + 28, "round"))
    for place, (name, color, dash, points) in enumerate(series):
        middle, low, high = (
            [(left + 8 + (n - 1) * step, bottom - e[part] * unit) for n, e in points.items()]
            for part in range(3)
        )
        chart.bands.append(Band(low + high[::-1], color))
        chart.lines.append(Line(middle, color, 2, _DASHES[dash]))
        # Its entry in the legend.
        x, y = 22 + 84 * place, _HEIGHT + 8
        chart.lines.append(Line([(x, y), (x + 22, y)], color, 2, _DASHES[dash]))
        chart.labels.append(Label(x + 26, y + 4, name, "start"))
    return chart


def _add_grid(chart: Chart, left: float, bottom: float, most: float, words: Wording) -> float:
    """Level lines from 0 to at least `most`. Gives the height of one unit."""
    ticks = _ticks(most)
    unit = (bottom - 10) / ticks[-1]
    for tick in ticks:
        y = bottom - tick * unit
        chart.grid.append(Line([(left, y), (_WIDTH - 6, y)]))
        chart.labels.append(Label(left - 5, y + 4, words(tick), "end"))
    return unit


def _ticks(most: float) -> list[float]:
    """Round numbers from 0 to at least `most`."""
    power = 10 ** math.floor(math.log10(most / 5))
    step = next(n * power for n in (1, 2, 5, 10) if most <= 5.001 * n * power)
    return [n * step for n in range(math.ceil(most / step - 1e-9) + 1)]
