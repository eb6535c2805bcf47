"""Fits real land and its cities to a board."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from mapkit.design.crowding import Crowding
from mapkit.design.vectors import TINY
from mapkit.design.warping import warp
from mapkit.model import Map, Point, edits
from mapkit.model.geometry.arrays import (
    Floats,
)
from mapkit.model.geometry.land import polygons
from mapkit.model.map import Ring

# In millimetres, and in square millimetres.
_MARGIN = 24.0
_STRAIT = 7.0
_FOOTING = 26.0
_FARTHEST_INLAND = 28.0
_DETAIL = 0.8
_SMALLEST_ISLAND = 120.0
_SMALLEST_LAKE = 400.0


def fit(
    board: Map,
    land: BaseGeometry,
    places: Mapping[str, Point],
    size: Point,
    swell: float = 1.0,
    shown: BaseGeometry | None = None,
    fatten: float = 0.0,
    quick: bool = False,
) -> Map:
    """Give a map its size, its outline and its cities' positions, ready for `easing.ease`.

    `land`, `shown` and `places`, which has every city, share any one plane. `shown` is the part of
    the land that must fit, if not all: the rest runs off the edge. The land swells where cities
    crowd, by more the higher `swell` is, and keeps its true shape at 0. `fatten` moves the coast
    out by that many millimetres. A `quick` swelling is coarser, and takes a quarter of the time.
    """
    shown = land if shown is None else shown
    cities = np.array([places[name] for name in board.city_named], float).reshape(-1, 2)
    content = np.vstack([cities, shapely.get_coordinates(shown)])
    low, high = content.min(axis=0), content.max(axis=0)
    margin = _MARGIN + fatten
    scale = ((np.array(size) - 2 * margin) / np.maximum(high - low, TINY)).min()

    def framed(points: Floats) -> Floats:
        return np.asarray((points - (low + high) / 2) * scale + np.array(size) / 2)

    cities, land = framed(cities), shapely.transform(land, framed)
    grounds = cities
    if swell and len(cities):
        straight = tuple(replace(link, via=()) for link in board.connections)
        crowd = Crowding(replace(board, connections=straight), _named(board, cities))
        frame = ((margin, margin), (size[0] - margin, size[1] - margin))
        shown = shapely.transform(shown, framed)
        cities, moved = warp(cities, crowd.stretches, crowd.twins, shown, frame, swell, quick)
        land = shapely.make_valid(shapely.transform(shapely.segmentize(land, 4), moved))
        grounds = moved(grounds)
    masses, cities = _coasts(polygons(land), grounds, cities, fatten, size)
    outline = tuple(ring for mass in masses for ring in _rings(mass))
    return replace(edits.move_cities(board, _named(board, cities)), size=size, outline=outline)


def _named(board: Map, points: Floats) -> dict[str, Point]:
    rows = points.round().tolist()
    return {name: (x, y) for name, (x, y) in zip(board.city_named, rows, strict=True)}


def _coasts(
    parts: list[Polygon], grounds: Floats, cities: Floats, fatten: float, size: Point
) -> tuple[list[Polygon], Floats]:
    """Soft landmasses with straits that show, and each city brought ashore on its own.

    `grounds` are the cities' true places on the land, which they may have slipped from.
    """
    if not parts:
        return [], cities
    # A city on a speck just offshore, such as Venice, joins the mainland.
    large = shapely.MultiPolygon([part for part in parts if part.area >= _SMALLEST_ISLAND])
    parts = [p for p in parts if p.area >= _SMALLEST_ISLAND or not p.dwithin(large, _FOOTING)]
    home = shapely.STRtree(parts).nearest(shapely.points(grounds))
    masses: list[Polygon] = []
    cities = cities.copy()
    for number in np.argsort(shapely.area(parts), kind="stable").tolist():
        part, own, growth = parts[number], home == number, fatten
        if own.any():
            growth = max(growth, _FOOTING - shapely.maximum_inscribed_circle(part, 1).length)
        elif part.area < _SMALLEST_ISLAND:
            continue
        grown: BaseGeometry = part.buffer(growth + 1.5).buffer(-1.5)
        straits = shapely.union_all(masses).buffer(_STRAIT)
        # A strait may cut into a footing, which then has to grow the other way.
        for _ in range(3):
            grown = _with_footings(grown, cities[own]).difference(straits)
        soft = grown.buffer(-1).buffer(1).intersection(shapely.box(0, 0, *size))
        pieces = polygons(shapely.set_precision(soft.simplify(_DETAIL), 1))
        pieces = [piece for piece in pieces if piece.area >= _SMALLEST_ISLAND]
        masses += pieces
        if pieces and own.any():
            cities[own] = _ashore(shapely.MultiPolygon(pieces), cities[own])
    return masses[::-1], cities


def _with_footings(mass: BaseGeometry, cities: Floats) -> BaseGeometry:
    """Widens a peninsula under a city that would have far to go to keep its disc dry."""
    if mass.is_empty or not len(cities):
        return mass
    ashore = np.asarray(shapely.points(_ashore(mass, cities)))
    stranded = ashore[~shapely.dwithin(mass.buffer(-_FOOTING), ashore, _FARTHEST_INLAND)]
    for city in stranded:
        nearby = mass.intersection(city.buffer(_FOOTING))
        radius = shapely.maximum_inscribed_circle(nearby, 1).length
        mass = mass.union(nearby.buffer(_FOOTING - radius))
    return mass


def _ashore(land: BaseGeometry, points: Floats) -> Floats:
    return shapely.get_coordinates(shapely.shortest_line(land, shapely.points(points)))[::2]


def _rings(mass: Polygon) -> list[Ring]:
    lakes = [ring for ring in mass.interiors if Polygon(ring).area >= _SMALLEST_LAKE]
    return [Ring(tuple((x, y) for x, y in ring.coords[:-1])) for ring in (mass.exterior, *lakes)]
