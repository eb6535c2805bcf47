"""Discs, badges and plates as one kind of shape, a rounded rectangle, for quick arithmetic.

A footprint is a row of five: its centre, the half width and half height of its core, and the
radius by which the core is grown. A circle has no core.
"""

from typing import TypeAlias

import numpy as np

from mapkit.geometry.arrays import Floats
from mapkit.geometry.sizes import PLATE_CORNER, Box
from mapkit.model.map import Point

Footprint: TypeAlias = tuple[float, float, float, float, float]


def circle(centre: Point, radius: float) -> Footprint:
    return (*centre, 0.0, 0.0, radius)


def plate(box: Box) -> Footprint:
    return (*box.centre, box.width / 2 - PLATE_CORNER, box.height / 2 - PLATE_CORNER, PLATE_CORNER)


def depths(first: Floats, second: Floats) -> Floats:
    """How far footprints reach into each other; less than 0 is a gap. Rows broadcast."""
    apart = np.abs(first[..., :2] - second[..., :2]) - first[..., 2:4] - second[..., 2:4]
    x, y = apart[..., 0], apart[..., 1]
    cores = np.hypot(np.maximum(x, 0), np.maximum(y, 0)) + np.minimum(np.maximum(x, y), 0)
    result: Floats = first[..., 4] + second[..., 4] - cores
    return result


def corners(rows: Floats) -> Floats:
    """Left, top, right and bottom of each footprint."""
    reach = rows[:, 2:4] + rows[:, 4:]
    return np.hstack((rows[:, :2] - reach, rows[:, :2] + reach))
