"""Edits to the land's outline."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.design.arrange import rounded
from mapkit.design.layout import positions
from mapkit.errors import EditError
from mapkit.geometry import land_shape, outline_shape
from mapkit.geometry.land import polygons
from mapkit.model import Map, Point
from mapkit.model.map import Ring

# In millimetres, and square millimetres: less is the tremor of a hand.
_TOLERANCE = 0.8
_SMALLEST_AREA = 20.0


class CoastPoint(NamedTuple):
    """A corner of a ring of the outline, or else the place in the ring for a new one."""

    ring: int
    place: int
    is_corner: bool


def coast_point_at(board: Map, point: Point, reach: float) -> CoastPoint | None:
    """The nearest corner within reach of a point, or else the nearest stretch of coast."""
    rings = [ring.points for ring in board.outline]
    places = [(ring, place) for ring, points in enumerate(rings) for place in range(len(points))]
    if not places:
        return None
    corners = [math.dist(point, rings[ring][place]) for ring, place in places]
    sides = shapely.linestrings([(rings[r][place - 1], rings[r][place]) for r, place in places])
    for gaps, is_corner in (
        (corners, True),
        (list(shapely.distance(sides, shapely.Point(point))), False),
    ):
        if min(gaps) <= reach:
            return CoastPoint(*places[gaps.index(min(gaps))], is_corner)
    return None


def drawn_coast(board: Map) -> Map:
    """On a map with no outline, make one of the land that is drawn round the cities."""
    if not outline_shape(board.outline).is_empty:
        return board
    return _with_outline(board, land_shape(board, positions(board)).simplify(_TOLERANCE))


def add_land(board: Map, loop: Sequence[Point]) -> Map:
    """On a map with no outline, a loop round most cities replaces the land drawn round them."""
    land = _inside(loop)
    held = sum(land.intersects(shapely.Point(at)) for at in positions(board).values())
    if 2 * held < len(board.city_named):
        board = drawn_coast(board)
    return _with_outline(board, outline_shape(board.outline).union(land))


def add_water(board: Map, loop: Sequence[Point]) -> Map:
    land = outline_shape(drawn_coast(board).outline)
    if not land.intersects(water := _inside(loop)):
        raise EditError("There is no land there to cut away.")
    return _with_outline(board, land.difference(water))


def reshape_coast(board: Map, ring: int, points: Sequence[Point]) -> Map:
    """Give one ring other corners. With fewer than three it goes."""
    new = (Ring(tuple(map(rounded, points))),) if len(points) >= 3 else ()
    return replace(board, outline=(*board.outline[:ring], *new, *board.outline[ring + 1 :]))


def _inside(loop: Sequence[Point]) -> BaseGeometry:
    shape = outline_shape((Ring(tuple(loop)),)).simplify(_TOLERANCE)
    if shape.area < _SMALLEST_AREA:
        raise EditError("That line encloses nothing. Draw a loop.")
    return shape


def _with_outline(board: Map, land: BaseGeometry) -> Map:
    edges = (edge for part in polygons(land) for edge in (part.exterior, *part.interiors))
    rings = (Ring(tuple(rounded((x, y)) for x, y in edge.coords[:-1])) for edge in edges)
    return replace(board, outline=tuple(rings))
