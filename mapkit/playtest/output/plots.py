"""The plots of one player count, for the report and the editor alike."""

from collections.abc import Iterator
from typing import NamedTuple

from mapkit.model import FUELS
from mapkit.playtest.measures import SHARE
from mapkit.playtest.output import svg
from mapkit.playtest.summary import Summary

# They show on light and on dark.
_FUEL_COLORS = ("#b06f35", "#6f86a8", "#c9a400", "#e0483f")
# A round that few games reach says little, and would stretch the plot.
_LEAST_REACHED = 0.1
_LEAST_GAMES = 5


class Plot(NamedTuple):
    title: str
    svg: str


def plots_of(summary: Summary, ink: str = "currentColor") -> Iterator[Plot]:
    percent, fair = SHARE.text, 1 / summary.players
    opening = {f"Place {n}": wins for n, wins in summary.families["opening"].items()}
    for title, rows in (
        ("Wins by starting region", summary.region_starts),
        ("Wins by place in the opening order", opening),
        ("Wins by bot", summary.families["bot"]),
    ):
        if rows:
            yield Plot(title, svg.intervals(title, rows, fair, percent, ink))
    if summary.finished:
        shares = {rounds: games / summary.finished for rounds, games in summary.lengths.items()}
        yield Plot("Game length", svg.bars("Game length", shares, percent, "rounds", ink))
    least = max(_LEAST_REACHED * summary.games, _LEAST_GAMES)
    markets: dict[str, tuple[list[svg.Line], list[svg.Line]]] = {}
    for track, rounds in summary.fuel.items():
        market, _, fuel = track.rpartition(" ")
        place = [*map(str, FUELS)].index(fuel)
        prices = {r.round: r.price for r in rounds if r.price and r.price.n >= least}
        sold_out = {r.round: r.sold_out for r in rounds if r.sold_out.n >= least}
        both = markets.setdefault(market, ([], []))
        for lines, points in zip(both, (prices, sold_out), strict=True):
            if points:
                lines.append(svg.Line(fuel, _FUEL_COLORS[place], place, points))
    for market, (price_lines, sold_out_lines) in markets.items():
        where = f", {market} market" if market else ""
        if price_lines:
            title = f"Fuel prices{where}"
            yield Plot(title, svg.lines(title, price_lines, "{:g}".format, 5, ink))
        if sold_out_lines:
            title = f"Games in which a fuel sells out{where}"
            yield Plot(title, svg.lines(title, sold_out_lines, percent, 0.1, ink))
