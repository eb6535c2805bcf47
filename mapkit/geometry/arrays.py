"""Many numbers or shapes at once, as numpy and shapely take them."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

from mapkit.model.map import Point

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Shapes: TypeAlias = NDArray[np.object_]
_BATCH = 128


def as_boxes(bounds: Floats) -> Shapes:
    return np.asarray(shapely.box(bounds[:, 0], bounds[:, 1], bounds[:, 2], bounds[:, 3]))


def as_lines(paths: Sequence[Sequence[Point]]) -> Shapes:
    points = np.array([point for path in paths for point in path], float).reshape(-1, 2)
    owners = np.repeat(np.arange(len(paths)), [len(path) for path in paths])
    return np.asarray(shapely.linestrings(points, indices=owners) if paths else [], object)


def as_points(points: Sequence[Point]) -> Shapes:
    return np.asarray(shapely.points(np.array(points, float).reshape(-1, 2)))


def near_pairs(first: Shapes, second: Shapes, distance: float) -> Iterator[tuple[int, int]]:
    """Indexes of shapes within a distance, in order. In batches, so that a caller can stop."""
    tree = shapely.STRtree(second)
    for start in range(0, len(first), _BATCH):
        batch = first[start : start + _BATCH]
        found = (
            tree.query(batch, "dwithin", distance) if distance else tree.query(batch, "intersects")
        )
        for i, j in found[:, np.lexsort(found[::-1])].T.tolist():
            yield start + i, j
