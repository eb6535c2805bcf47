"""Arithmetic on many points at once. An array of points has the shape (count, 2)."""

import numpy as np
import shapely
from numpy.typing import NDArray

from mapkit.geometry.arrays import Floats, Indices, Shapes, as_boxes

TINY = 1e-9


def lengths(vectors: Floats) -> Floats:
    result: Floats = np.hypot(vectors[..., 0], vectors[..., 1])
    return result


def cross(u: Floats, v: Floats) -> Floats:
    return u[..., 0] * v[..., 1] - u[..., 1] * v[..., 0]


def sum_at(count: int, where: Indices, vectors: Floats) -> Floats:
    """Add up the vectors that fall to each of `count` points."""
    return np.column_stack([np.bincount(where, part, count) for part in vectors.T]).astype(float)


def cheapest_ways(count: int, edges: Indices, costs: Floats) -> Floats:
    """The cost between every two of `count` points, or infinity. Floyd and Warshall's method.

    Rows of `costs` give a table each.
    """
    ways = np.full((*costs.shape[:-1], count, count), np.inf, costs.dtype)
    ways[..., edges[:, 0], edges[:, 1]] = ways[..., edges[:, 1], edges[:, 0]] = costs
    ways[..., range(count), range(count)] = 0
    for through in range(count):
        np.minimum(ways, ways[..., through, None] + ways[..., None, through, :], out=ways)
    return ways


def from_segments(points: Floats, starts: Floats, ends: Floats) -> tuple[Floats, Floats]:
    """The vector to each point from the nearest place on its segment, and how far along that is."""
    runs = ends - starts
    along = ((points - starts) * runs).sum(-1) / np.maximum((runs * runs).sum(-1), TINY)
    along = along.clip(0, 1)
    return points - starts - along[..., None] * runs, along


def segments_cross(a: Floats, b: Floats, c: Floats, d: Floats) -> NDArray[np.bool_]:
    """Whether a-b and c-d cross. Sharing an end is not crossing."""
    splits_cd = cross(b - a, c - a) * cross(b - a, d - a) < 0
    splits_ab = cross(d - c, a - c) * cross(d - c, b - c) < 0
    return splits_cd & splits_ab


def close_points(points: Floats, reach: float) -> tuple[Indices, Indices]:
    """The pairs of points within `reach` of each other, each once."""
    first, second = _tree(shapely.points(points)).query(_squares(points, reach))
    keep = (first < second) & (lengths(points[first] - points[second]) < reach)
    return first[keep], second[keep]


def close_segments(points: Floats, edges: Indices, reach: float) -> tuple[Indices, Indices]:
    """Pairs of a point and an edge of other points, including all within `reach`."""
    point, edge = _tree(shapely.linestrings(points[edges])).query(_squares(points, reach))
    keep = (edges[edge] != point[:, None]).all(axis=1)
    return point[keep], edge[keep]


def crossing_edges(points: Floats, edges: Indices) -> tuple[Indices, Indices]:
    """The pairs of edges that cross, each once."""
    lines = np.asarray(shapely.linestrings(points[edges]))
    first, second = shapely.STRtree(lines).query(lines)
    ends = points[np.column_stack([edges[first], edges[second]]).T]
    keep = (first < second) & segments_cross(*ends)
    return first[keep], second[keep]


def _squares(points: Floats, reach: float) -> Shapes:
    return as_boxes(np.hstack([points - reach, points + reach]))


def _tree(shapes: object) -> shapely.STRtree:
    return shapely.STRtree(np.asarray(shapes))
