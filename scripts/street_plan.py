"""Lays out an island city whose spaces have no coordinates, from what borders what."""

from collections.abc import Sequence
from dataclasses import replace

import networkx as nx
import numpy as np
import shapely
from shapely import affinity

from mapkit.geometry.arrays import Floats
from mapkit.geometry.land import polygons
from mapkit.model import Map, Point, edits
from mapkit.model.map import Ring

# From the edge of the board to the outermost spaces, and from those to the shore.
MARGINS = np.array([72.0, 56.0])
SHORE = 38.0
PIER = (13.0, 4.0)
PIER_SPACING = 26.0
# In steps from one space to the next.
PARK_WIDTH = 3
ROUNDS = 400
# How hard a street that is nearly upright or level is pulled true.
STRAIGHTENING = 5.0


def street_plan(board: Map, size: Point, park: Sequence[tuple[str, str]]) -> Map:
    """`park` pairs the spaces that face each other across a park in the north, west first."""
    names = list(board.city_named)
    graph = nx.Graph(list(board.graph.edges))
    graph.add_edges_from(park, weight=PARK_WIDTH)
    steps = nx.floyd_warshall_numpy(graph, names)
    sides = np.array([[names.index(name) for name in pair] for pair in park])
    points = _relaxed(
        _upright(_relaxed(_first_guess(steps), steps, 0), sides), steps, STRAIGHTENING
    )
    shares = (points - points.min(axis=0)) / np.ptp(points, axis=0)
    points = (MARGINS + shares * (size - 2 * MARGINS)).round()
    at = {name: (x, y) for name, (x, y) in zip(names, points.tolist(), strict=True)}
    land = _island(points, size).difference(_lake(points[sides.ravel()]))
    (land,) = polygons(shapely.set_precision(land.simplify(0.5), 1))
    rings = tuple(Ring(tuple(ring.coords[:-1])) for ring in (land.exterior, *land.interiors))
    return replace(edits.move_cities(board, at), size=size, outline=rings)


def _first_guess(steps: Floats) -> Floats:
    centring = np.eye(len(steps)) - 1 / len(steps)
    values, vectors = np.linalg.eigh(-centring @ steps**2 @ centring / 2)
    return vectors[:, -2:] * np.sqrt(values[-2:])


def _relaxed(points: Floats, steps: Floats, straightening: float) -> Floats:
    """Moves each space until its distances from the others follow the steps to them."""
    weights = np.divide(1, steps**2, out=np.zeros_like(steps), where=steps > 0)[..., None]
    for _ in range(ROUNDS):
        apart = points[:, None] - points
        ways = apart / np.maximum(np.linalg.norm(apart, axis=2, keepdims=True), 1e-9)
        pulls = straightening * ((steps == 1)[..., None] & (abs(ways) < 0.45))
        goals = weights * (points + ways * steps[..., None]) + pulls * points
        points = (points + goals.sum(axis=1) / (weights + pulls).sum(axis=1)) / 2
    return points


def _upright(points: Floats, sides: np.ndarray) -> Floats:
    south = points.mean(axis=0) - points[sides.ravel()].mean(axis=0)
    south /= np.linalg.norm(south)
    east = np.array([south[1], -south[0]])
    east *= np.sign((points[sides[0, 1]] - points[sides[0, 0]]) @ east)
    return points @ np.column_stack([east, south])


def _island(points: Floats, size: Point) -> shapely.Geometry:
    """It runs off the top of the board, and has piers along both rivers."""
    uptown = points[points[:, 1] < size[1] / 5] * (1, -1)
    land = shapely.MultiPoint([*points, *uptown]).convex_hull.buffer(SHORE)
    piers = []
    for y in np.arange(0.3 * size[1], 0.85 * size[1], PIER_SPACING):
        west, _, east, _ = land.intersection(shapely.LineString([(0, y), (size[0], y)])).bounds
        piers.append(shapely.box(west - PIER[0], y, east + PIER[0], y + PIER[1]))
    return shapely.union_all([land, *piers]) & shapely.box(0, 0, *size)


def _lake(shores: Floats) -> shapely.Geometry:
    (x, y), (width, height) = shores.mean(axis=0), np.ptp(shores, axis=0)
    pools = shapely.buffer(
        shapely.points([(-0.25, -0.5), (0.3, -0.2), (0, 0.55)]), [0.6, 0.65, 0.45]
    )
    lake = shapely.union_all(pools).buffer(0.3).buffer(-0.3)
    return affinity.translate(affinity.scale(lake, width / 6, height / 2.6, origin=(0, 0)), x, y)
