"""The plots of one player count, for the report and the editor alike."""

from collections.abc import Iterator
from typing import NamedTuple

from mapkit.model import FUELS
from mapkit.playtest.measures import SHARE
from mapkit.playtest.output.charts import Chart, Series, bar_chart, interval_chart, line_chart
from mapkit.playtest.output.templates import render
from mapkit.playtest.summary import Summary

# In SVG, the colour of the text around it.
PAGE_INK = "currentColor"
# They show on light and on dark.
_FUEL_COLORS = ("#b06f35", "#6f86a8", "#c9a400", "#e0483f")
# A round that few games reach says little, and would stretch the plot.
_LEAST_REACHED = 0.1
_LEAST_GAMES = 5


class Plot(NamedTuple):
    title: str
    svg: str


def plots_of(summary: Summary, ink: str = PAGE_INK) -> Iterator[Plot]:
    """Each chart as a picture of its own, with its text and axes in the colour `ink`."""
    for chart in charts_of(summary):
        yield Plot(chart.title, render("chart.svg", chart=chart, ink=ink))


def charts_of(summary: Summary) -> Iterator[Chart]:
    percent, fair = SHARE.text, 1 / summary.players
    opening = {f"Place {n}": wins for n, wins in summary.families["opening"].items()}
    for title, rows in (
        ("Wins by starting region", summary.region_starts),
        ("Wins by place in the opening order", opening),
        ("Wins by bot", summary.families["bot"]),
    ):
        if rows:
            yield interval_chart(title, rows, fair, percent)
    if summary.finished:
        shares = {rounds: games / summary.finished for rounds, games in summary.lengths.items()}
        yield bar_chart("Game length", shares, percent, "rounds")
    least = max(_LEAST_REACHED * summary.games, _LEAST_GAMES)
    markets: dict[str, tuple[list[Series], list[Series]]] = {}
    for track, rounds in summary.fuel.items():
        market, _, fuel = track.rpartition(" ")
        place = [*map(str, FUELS)].index(fuel)
        prices = {r.round: r.price for r in rounds if r.price and r.price.n >= least}
        sold_out = {r.round: r.sold_out for r in rounds if r.sold_out.n >= least}
        both = markets.setdefault(market, ([], []))
        for lines, points in zip(both, (prices, sold_out), strict=True):
            if points:
                lines.append(Series(fuel, _FUEL_COLORS[place], place, points))
    for market, (price_lines, sold_out_lines) in markets.items():
        where = f", {market} market" if market else ""
        if price_lines:
            yield line_chart(f"Fuel prices{where}", price_lines, "{:g}".format, 5)
        if sold_out_lines:
            title = f"Games in which a fuel sells out{where}"
            yield line_chart(title, sold_out_lines, percent, 0.1)
