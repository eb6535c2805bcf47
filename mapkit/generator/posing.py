"""Chooses the sheet, and turns and widens a land so that its cities have room on it."""

import math
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.design.vectors import TINY
from mapkit.model import Point
from mapkit.model.geometry.arrays import (
    Floats,
)

# Sheets of A2, A1 and A0, in millimetres, and the most cities that each takes.
_SHEETS = ((20, (420.0, 594.0)), (49, (594.0, 841.0)), (math.inf, (841.0, 1189.0)))
_MARGIN = 40.0
# Square millimetres of land that a city wants.
ROOM = 5_600.0
_TURNS = range(-48, 49, 3)
_WIDENINGS = (1.0, 1.07, 1.15, 1.25, 1.4, 1.6, 1.85, 2.2, 2.6, 3.1, 3.7)
_THIN = 2.1


class Pose(NamedTuple):
    size: Point
    turn: Floats
    # Millimetres for each unit of the land, across and down.
    scales: Floats
    # Rows of (along, across) on the middle line of a thin land, after the turn.
    spine: Floats | None = None

    def points(self, points: Floats) -> Floats:
        """In millimetres, about any origin. A thin land widens about its spine."""
        turned = points @ self.turn
        posed = turned * self.scales
        if self.spine is not None:
            across = int(self.scales.argmax())
            middle = np.interp(turned[:, 1 - across], *self.spine.T)
            posed[:, across] -= middle * np.ptp(self.scales)
        return np.asarray(posed)

    def shape(self, shape: BaseGeometry) -> BaseGeometry:
        fine = shapely.segmentize(shape, 20 / float(self.scales.max()))
        return shapely.make_valid(shapely.transform(fine, self.points))


def best_pose(shown: BaseGeometry, cities: Floats) -> Pose:
    """North stays up and the shape stays true, unless the land would be too small."""
    sheet = next(size for most, size in _SHEETS if len(cities) <= most)
    rim = np.vstack([shapely.get_coordinates(shown.convex_hull), cities])
    reach = 0.12 * np.ptp(rim, axis=0).max()
    lived_in = shown.intersection(shapely.MultiPoint(cities).buffer(reach, quad_segs=3)).area
    options = []
    for degrees in _TURNS:
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        turn = np.array([[cos, sin], [-sin, cos]])
        extent = np.maximum(np.ptp(rim @ turn, axis=0), TINY * reach)
        for size in (sheet, sheet[::-1]):
            most = (np.array(size) - 2 * _MARGIN) / extent
            for widening in _WIDENINGS:
                scales = np.minimum(most, widening * most.min())
                room = math.log(max(lived_in * scales.prod() / (ROOM * len(cities)), TINY))
                skew = math.log(scales.max() / scales.min())
                fault = 0.45 * skew + 0.1 * skew**2 + 0.007 * abs(degrees)
                gain = 0.25 * room - 0.3 * min(room, 0) ** 2
                options.append((gain - fault, Pose(size, turn, scales)))
    pose = max(options, key=lambda option: option[0])[1]
    if pose.scales.max() < _THIN * pose.scales.min():
        return pose
    return pose._replace(spine=_spine(shown, cities, pose))


def _spine(shown: BaseGeometry, cities: Floats, pose: Pose) -> Floats:
    coast = shapely.segmentize(shown.simplify(3 / pose.scales.max()), 5 / pose.scales.max())
    turned = np.vstack([shapely.get_coordinates(coast), cities]) @ pose.turn
    across, along = turned[:, pose.scales.argmax()], turned[:, 1 - pose.scales.argmax()]
    stations = np.linspace(along.min(), along.max(), 60)
    weights = np.exp(-(((stations[:, None] - along) / (0.12 * np.ptp(along) + TINY)) ** 2)) + TINY
    return np.column_stack([stations, weights @ across / weights.sum(axis=1)])
