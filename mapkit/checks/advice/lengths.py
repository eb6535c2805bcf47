"""What the distances on the board say about costs and missing links."""

import math
from collections.abc import Iterator
from itertools import islice
from statistics import median
from typing import NamedTuple

import networkx as nx
import numpy as np
import shapely

from mapkit.checks.advice.crossings import tangled
from mapkit.checks.advice.survey import survey
from mapkit.checks.findings import Finding
from mapkit.checks.link_fixes import connecting, repricing
from mapkit.checks.phrases import link_name
from mapkit.checks.registry import LINKS_UNSETTLED, check, code
from mapkit.geometry import DISC_RADIUS, link_paths, outline_shape
from mapkit.geometry.arrays import Shapes, as_lines
from mapkit.geometry.links import path_length
from mapkit.model import Map
from mapkit.model.cache import cached_per_map
from mapkit.text import msg

_LADDER = """
    cities:
      Aden: {region: North, at: [100, 100]}
      Brill: {region: North, at: [200, 100]}
      Corby: {region: North, at: [300, 100]}
      Derry: {region: North, at: [400, 100]}
      Elgin: {region: South, at: [100, 200]}
      Frome: {region: South, at: [200, 200]}
      Goole: {region: South, at: [300, 200]}
      Hythe: {region: South, at: [400, %d]}
    connections: [
      [Aden, Brill, 9], [Brill, Corby, 10], [Corby, Derry, 11],
      [Elgin, Frome, 10], [Frome, Goole, 9], [Goole, Hythe, 10],
      [Aden, Elgin, 10], [Brill, Frome, 11], [Corby, Goole, %d]]
"""
ODD_COST = code(
    "odd-cost",
    "warning",
    what="A link's cost is far from what its length predicts, judged by the map's other links.",
    why="It may be mistyped. The more closely the other costs follow length, the less it takes.",
    mend="Correct the cost. If mountains or a strait explain it, accept the finding.",
    example=_LADDER % (200, 100),
)
UNLINKED_NEIGHBOURS = code(
    "unlinked-neighbours",
    "info",
    what="Two cities lie side by side on land with nothing between them, yet have no link.",
    why="Missing links are the commonest mistake in copied maps, most of all those that cost 0.",
    mend="Add the link. If a barrier is meant, accept the finding.",
    example=_LADDER % (140, 10),
)

# Fewer links than this say too little about the map's scale.
_FEWEST_LINKS = 8
# Added to costs before they are compared, since 1 against 3 is no surprise and 10 against 30 is.
_SLACK = 4
# The limits below lie just past the extremes of the official boards.
_ODD_SPREADS = 4.0
_ODD_FACTOR = 2.0
_CLOSE = 0.5
_LONG_WAY_ROUND = 3.8
_ALONE_TOGETHER = 2.2
_MOST_AT_SEA = 0.15
# Each takes a search, and a map with more is not linked by nearness at all.
_MOST_GAPS = 200


class _Scale(NamedTuple):
    cost_per_mm: float
    usual_length: float
    lengths: dict[frozenset[str], float]

    def cost(self, length: float) -> int:
        return round(self.cost_per_mm * length)

    def ratio(self, cost: float, length: float) -> float:
        return (cost + _SLACK) / (self.cost_per_mm * length + _SLACK)


@cached_per_map
def _scale(board: Map) -> _Scale | None:
    lengths = {
        ends: path_length(path)
        for ends, path in link_paths(board, survey(board).positions).items()
        if board.links[ends].has_good_cost
    }
    rates = [int(board.links[ends].cost) / length for ends, length in lengths.items()]
    if sum(map(bool, rates)) < _FEWEST_LINKS:
        return None
    return _Scale(median(filter(None, rates)), median(lengths.values()), lengths)


@check(ODD_COST)
def odd_costs(board: Map) -> Iterator[Finding]:
    if (scale := _scale(board)) is None:
        return
    costs = {ends: int(board.links[ends].cost) for ends in scale.lengths}
    errors = (abs(math.log(scale.ratio(costs[e], length))) for e, length in scale.lengths.items())
    # The median error, scaled to a standard deviation, is not swayed by the very costs sought.
    factor = max(math.exp(_ODD_SPREADS * 1.48 * median(errors)), _ODD_FACTOR)
    skipped = tangled(board)
    for ends, length in scale.lengths.items():
        dear = scale.ratio(costs[ends], length) > factor
        # Twin cities are drawn farther apart than they lie, to make room for their discs.
        cheap = scale.ratio(costs[ends], max(0, length - 2 * DISC_RADIUS)) < 1 / factor
        if (dear or cheap) and ends not in skipped:
            link, likely = board.links[ends], scale.cost(length)
            yield ODD_COST.finding(
                msg(
                    "{link} costs {cost}, but its length suggests about {likely}.",
                    link=link_name(link),
                    cost=link.cost,
                    likely=likely,
                ),
                link.place(2),
                links=[(link.a, link.b)],
                fixes=[repricing(link, likely)],
            )


@check(UNLINKED_NEIGHBOURS, unless=LINKS_UNSETTLED - {"city-without-links"})
def unlinked_neighbours(board: Map) -> Iterator[Finding]:
    if (scale := _scale(board)) is None:
        return
    for a, b, length, room in islice(_neighbours(board), _MOST_GAPS):
        close = length < _CLOSE * scale.usual_length or room > _ALONE_TOGETHER
        try:
            way_round = nx.bidirectional_dijkstra(board.graph, a, b, "cost")[0]
        except nx.NetworkXNoPath:
            continue  # The gap has its own finding.
        # If the way round is as cheap, a link would change nothing.
        needed = scale.ratio(way_round, length) > (1 if close else _LONG_WAY_ROUND)
        if needed and _is_clear(board, a, b):
            cost = scale.cost(length)
            yield UNLINKED_NEIGHBOURS.finding(
                msg(
                    "{first} and {second} lie side by side, but have no link. The way round costs "
                    "{way_round}.",
                    first=a,
                    second=b,
                    way_round=way_round,
                ),
                board.city_named[b].place(),
                links=[(a, b)],
                fixes=[
                    connecting(msg("Link them at cost {cost}", cost=c), a, b, c)
                    for c in sorted({0, cost})
                ],
            )


def _neighbours(board: Map) -> Iterator[tuple[str, str, float, float]]:
    """Unlinked pairs with no city nearer to both, their distance, and how much farther one is."""
    lie = survey(board)
    nearest = min(6, len(lie.names) - 1)
    candidates = (np.argpartition(row, nearest)[:nearest].tolist() for row in lie.distances)
    for i, j in sorted({(min(i, j), max(i, j)) for i, row in enumerate(candidates) for j in row}):
        a, b = lie.names[i], lie.names[j]
        if a in lie.positions and b in lie.positions and not board.graph.has_edge(a, b):
            length = float(lie.distances[i, j])
            room = float(np.maximum(lie.distances[i], lie.distances[j]).min()) / length
            if room > 1:
                yield a, b, length, room


@cached_per_map
def _pipes(board: Map) -> Shapes:
    return as_lines(list(link_paths(board, survey(board).positions).values()))


def _is_clear(board: Map, a: str, b: str) -> bool:
    """Whether a straight link would stay on land and cross no other."""
    positions = survey(board).positions
    line = shapely.LineString([positions[a], positions[b]])
    if shapely.crosses(line, _pipes(board)).any():
        return False
    land = outline_shape(board.outline)
    return land.is_empty or line.difference(land).length <= _MOST_AT_SEA * line.length
