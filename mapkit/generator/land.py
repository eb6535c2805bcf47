"""Which land a new map shows, and how its coast is smoothed."""

from itertools import compress

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.design.vectors import TINY, lengths
from mapkit.geometry.arrays import Floats
from mapkit.geometry.land import polygons

# In square millimetres: an empty island below this is no landmark.
SKERRY = 6_000.0
# Nor can one below this be printed.
_DOT = 2.0
# Land without cities runs off the board once the cities' frame is less than this share of it.
_LEAST_SETTLED = 0.52


def land_round(points: Floats) -> BaseGeometry:
    """A soft coast for places that come with none."""
    spots = np.unique(points, axis=0)
    sample = spots[:: len(spots) // 500 + 1]
    gaps = np.sort(lengths(sample[:, None] - sample), axis=1)[:, 1]
    reach = max(float(np.median(gaps)), float(np.ptp(spots, axis=0).max()) / 14)
    return shapely.MultiPoint(sample).buffer(2.6 * reach).buffer(-1.7 * reach)


def settled_part(land: BaseGeometry, cities: Floats) -> BaseGeometry:
    """The land that must be on the board: all of it, unless much is as empty as the Arctic."""
    low, high = cities.min(axis=0), cities.max(axis=0)
    margin = 0.09 * (high - low).max()
    frame = shapely.box(*(low - margin), *(high + margin))
    parts = [p for p in polygons(land) if p.intersects(frame) or p.area > 0.03 * land.area]
    whole = shapely.MultiPolygon(parts)
    cut = shapely.MultiPolygon(polygons(whole.intersection(frame)))
    if cut.is_empty:
        return land
    return whole if cut.envelope.area > _LEAST_SETTLED * whole.envelope.area else cut


def softened(land: BaseGeometry) -> BaseGeometry:
    """Land in millimetres, without detail too fine to print, and with coarse corners rounded."""
    parts = [
        shapely.Polygon(_rounded(part.exterior), [_rounded(hole) for hole in part.interiors])
        for part in polygons(land.simplify(0.7))
        if part.area > _DOT
    ]
    return shapely.union_all(shapely.make_valid(np.array(parts, object))).simplify(0.3)


def _rounded(ring: shapely.LinearRing) -> Floats:
    """Chaikin's corner cutting, with short cuts, so that a straight border stays straight."""
    points = shapely.get_coordinates(ring)[:-1]
    for longest in (9.0, 4.0):
        runs = np.roll(points, -1, axis=0) - points
        shares = np.minimum(0.25, longest / np.maximum(np.hypot(*runs.T), TINY))[:, None]
        points = np.hstack([points + shares * runs, points + (1 - shares) * runs]).reshape(-1, 2)
    return points


def without_skerries(land: BaseGeometry, cities: Floats, fatten: float) -> BaseGeometry:
    """Small empty islands join the coast beside them, which their straits would cut to ribbons."""
    parts = polygons(land)
    homes = set(np.ravel(shapely.STRtree(parts).nearest(shapely.points(cities))).tolist())
    masses = [part for n, part in enumerate(parts) if n in homes or part.area > SKERRY]
    skerries = [part for n, part in enumerate(parts) if n not in homes and part.area <= SKERRY]
    reach = 4 + fatten
    for n in sorted(range(len(masses)), key=lambda n: -masses[n].area):
        near = shapely.dwithin(masses[n], skerries, 2 * reach) if skerries else np.zeros(0, bool)
        if near.any():
            joining = shapely.MultiPolygon(list(compress(skerries, near)))
            coast = masses[n].intersection(joining.convex_hull.buffer(2 * reach)).union(joining)
            coast = coast.simplify(1)
            closed = coast.buffer(reach, quad_segs=3).buffer(-reach, quad_segs=3)
            others = shapely.MultiPolygon(masses[:n] + masses[n + 1 :]).buffer(1, quad_segs=1)
            grown = masses[n].union(closed.difference(others))
            masses[n] = max(polygons(grown), key=lambda part: part.area)
            skerries = list(compress(skerries, ~near))
    return shapely.union_all(masses + [part for part in skerries if part.area > 25 * fatten])
