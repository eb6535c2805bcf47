"""Joins each city to those round it."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations, pairwise

import shapely

from mapkit.design.layout import positions
from mapkit.design.pricing import cost_of, cost_rate
from mapkit.limits import MAX_CONNECTIONS
from mapkit.model import Connection, Map, Point
from mapkit.model.geometry import DISC_RADIUS, PIPE_WIDTH, Positions, link_paths
from mapkit.model.requirements import require_room

# Where a third city sees two others this far apart, the way through it is hardly longer.
_WIDEST_ANGLE = math.radians(100)
_RIGHT_ANGLE = math.radians(90)


def neighbour_pairs(at: Positions) -> list[tuple[str, str]]:
    """Pairs that join all the cities with no crossing, about two for each, in the cities' order."""
    named = {point: name for name, point in reversed(list(at.items()))}
    corners = [
        [named[x, y] for x, y in triangle.exterior.coords[:3]]
        for triangle in shapely.get_parts(shapely.delaunay_triangles(shapely.MultiPoint([*named])))
    ]
    pairs = {frozenset(two) for three in corners for two in combinations(three, 2)}
    for a, b, c in corners:
        for tip, left, right in ((a, b, c), (b, c, a), (c, a, b)):
            if _angle(at[tip], at[left], at[right]) > _WIDEST_ANGLE:
                pairs.discard(frozenset((left, right)))
    if not corners:
        pairs = {frozenset(two) for two in pairwise(named[point] for point in sorted(named))}
    pairs |= {frozenset((name, named[at[name]])) for name in at if named[at[name]] != name}
    order = {name: index for index, name in enumerate(at)}
    names = list(at)
    return [
        (names[a], names[b]) for a, b in sorted(sorted(map(order.__getitem__, p)) for p in pairs)
    ]


def connect_neighbours(board: Map, names: Iterable[str] | None = None) -> Map:
    """Add links among these cities, or all, priced by length. None crosses a link or a city."""
    at = positions(board)
    chosen = set(at if names is None else names)
    rate = cost_rate(board, at)
    pipes = shapely.STRtree([shapely.LineString(path) for path in link_paths(board, at).values()])
    cities = list(at)
    discs = shapely.STRtree([shapely.Point(point) for point in at.values()])
    new = []
    for a, b in neighbour_pairs({name: at[name] for name in at if name in chosen}):
        line = shapely.LineString([at[a], at[b]])
        passed = discs.query(line, "dwithin", DISC_RADIUS + PIPE_WIDTH / 2)
        blocked = any(_lies_between(at[cities[i]], at[a], at[b]) for i in passed)
        if board.link(a, b) is None and not blocked and not len(pipes.query(line, "crosses")):
            new.append(Connection(a, b, cost_of(line.length, rate)))
    require_room(len(board.connections) + len(new), MAX_CONNECTIONS, "connections")
    return replace(board, connections=(*board.connections, *new))


def _lies_between(point: Point, a: Point, b: Point) -> bool:
    return point not in (a, b) and _angle(point, a, b) > _RIGHT_ANGLE


def _angle(tip: Point, left: Point, right: Point) -> float:
    (ax, ay), (bx, by) = ((x - tip[0], y - tip[1]) for x, y in (left, right))
    return abs(math.atan2(ax * by - ay * bx, ax * bx + ay * by))
