"""Puts a new map's land and cities on the board."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.design.easing import ease, troubled
from mapkit.design.fitting import fit
from mapkit.design.vectors import lengths
from mapkit.generator.land import SKERRY, softened, without_skerries
from mapkit.generator.posing import ROOM, Pose
from mapkit.generator.sites import Place
from mapkit.model import City, Map, edits
from mapkit.model.geometry import stated_positions
from mapkit.model.geometry.arrays import (
    Floats,
)
from mapkit.model.geometry.land import polygons

_MOST_FATTENING = 24.0
_LEAP = 55.0
_MOST_SWELL = 1.7
# About a quarter of a second of easing.
MOVES = 330


def placed(
    places: Sequence[Place], points: Floats, land: BaseGeometry, shown: BaseGeometry, pose: Pose
) -> Map:
    """A map of cities with no links yet. `points` are posed already."""
    shown = pose.shape(shown)
    shapely.prepare(shown)
    seen = [p for p in polygons(pose.shape(land)) if p.area > SKERRY or shown.intersects(p)]
    land = softened(shapely.union_all(seen) & shown.envelope.buffer(250, join_style="mitre"))
    # Towns at one spot have no direction in which to part.
    points = points + np.random.default_rng(0).normal(0, 0.3, points.shape)
    gaps = np.sort(lengths(points[:, None] - points), axis=1)[:, 1]
    crowding = float(np.maximum(1 - gaps / 65, 0).mean())
    lack = ROOM * len(places) - shown.area
    fatten = min(max(0.8 * lack / shown.simplify(12).length, 0), _MOST_FATTENING)
    land = without_skerries(land, points, fatten)
    board = Map(cities=tuple(City(place.name) for place in places))
    at = {place.name: (x, y) for place, (x, y) in zip(places, points.tolist(), strict=True)}
    swell = min(0.8 + 4 * crowding, _MOST_SWELL)
    board = fit(board, land, at, pose.size, swell, shown.simplify(2), round(fatten), quick=True)
    eased = stated_positions(ease(board, polish=3, moves=MOVES))
    # A leap to an empty spot would put a city on the wrong side of its neighbours.
    fitted = stated_positions(board)
    near = {name: at for name, at in eased.items() if math.dist(at, fitted[name]) < _LEAP}
    tidy = edits.move_cities(board, near)
    # Where only a leap makes room, it stands.
    return edits.move_cities(board, eased) if near != eased and troubled(tidy) else tidy
