"""Where pipes run, and what they run into."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from typing import NamedTuple, TypeAlias

import shapely

from mapkit.geometry.arrays import as_lines, as_points, near_pairs
from mapkit.geometry.sizes import DISC_RADIUS, PIPE_WIDTH
from mapkit.model.map import Connection, Map, Point

Positions: TypeAlias = Mapping[str, Point]
Ends: TypeAlias = frozenset[str]

# A tangle has millions of collisions, and nobody reads past the first few.
MOST_COLLISIONS = 1_000


class Crossing(NamedTuple):
    first: Connection
    second: Connection
    at: Point


class Passage(NamedTuple):
    """A pipe that runs under the disc of a city that it does not join."""

    link: Connection
    city: str


def stated_positions(board: Map) -> dict[str, Point]:
    """The positions that the map itself gives."""
    return {name: city.at for name, city in board.city_named.items() if city.at is not None}


def placed_cities(board: Map, positions: Positions) -> list[str]:
    return [name for name in board.city_named if name in positions]


def has_badge(link: Connection) -> bool:
    return link.cost != 0


def link_path(link: Connection, positions: Positions) -> tuple[Point, ...]:
    """From the centre of `a`, through `via`, to the centre of `b`."""
    return (positions[link.a], *link.via, positions[link.b])


def link_paths(board: Map, positions: Positions) -> dict[Ends, tuple[Point, ...]]:
    """The path of each of `Map.links` whose ends both have a position."""
    return {
        ends: link_path(link, positions)
        for ends, link in board.links.items()
        if link.a in positions and link.b in positions
    }


def path_length(path: Sequence[Point]) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(path))


def point_along(path: Sequence[Point], share: float) -> Point:
    """The point at a share of the path's length, from 0 to 1."""
    left = max(share, 0.0) * path_length(path)
    for start, end in pairwise(path):
        length = math.dist(start, end)
        if left < length:
            part = left / length
            return (start[0] + part * (end[0] - start[0]), start[1] + part * (end[1] - start[1]))
        left -= length
    return path[-1]


def share_along(path: Sequence[Point], point: Point) -> float:
    """How far along the path it comes nearest to a point: a value for `Connection.badge`."""
    line = shapely.LineString(path)
    return float(line.project(shapely.Point(point), normalized=True)) if line.length else 0.5


def crossings(board: Map, positions: Positions, most: int = MOST_COLLISIONS) -> list[Crossing]:
    """Pairs of pipes that meet anywhere but under a city that they both join."""
    return list(islice(_crossings(board, positions), most))


def _crossings(board: Map, positions: Positions) -> Iterator[Crossing]:
    paths = link_paths(board, positions)
    links = [board.links[ends] for ends in paths]
    lines = as_lines(list(paths.values()))
    for i, j in near_pairs(lines, lines, 0):
        if i >= j:
            continue
        first, second = links[i], links[j]
        shared = first.ends & second.ends
        # Straight pipes from one city meet again only if one runs through the other's far end.
        if shared and not first.via and not second.via:
            continue
        for x, y in shapely.get_coordinates(lines[i].intersection(lines[j])).tolist():
            if all(math.dist((x, y), positions[city]) > DISC_RADIUS for city in shared):
                yield Crossing(first, second, (x, y))
                break


def links_through_cities(
    board: Map, positions: Positions, most: int = MOST_COLLISIONS
) -> list[Passage]:
    """Pipes that touch the disc of a third city, and so seem to join it."""
    paths = link_paths(board, positions)
    links = [board.links[ends] for ends in paths]
    names = placed_cities(board, positions)
    centres = as_points([positions[name] for name in names])
    pairs = near_pairs(as_lines(list(paths.values())), centres, DISC_RADIUS + PIPE_WIDTH / 2)
    found = (Passage(links[i], names[j]) for i, j in pairs if names[j] not in links[i].ends)
    return list(islice(found, most))
