"""Moves a tag that still hides something to the nearest free spot, for a line to point from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from mapkit.geometry.arrays import Floats, as_boxes, as_lines
from mapkit.geometry.labels import footprints
from mapkit.geometry.labels.placement import Labels
from mapkit.geometry.links import Positions
from mapkit.geometry.sizes import BADGE_RADIUS, DISC_RADIUS, PIPE_WIDTH, Box
from mapkit.model.map import Point

# How far a tag's edge may be from what it is about: first near, and then as far as is of use.
_REACHES = ((36.0, 3.0), (110.0, 6.0))
_GAP = 0.6
# Pieces may share this much of their outlines.
_TOUCH = 0.6
# In millimetres of distance.
_HIDES_A_PIPE, _PASSES_A_PIECE = 14.0, 25.0
_MOST_WEIGHED = 120
# This bounds the work on a board that has no room left.
_MOST_MOVED = 150


class Callout(NamedTuple):
    # Its place among the tags.
    number: int
    # The centre of the city or the badge that it is about, or a point of a link.
    anchor: Point


def cleared(
    positions: Positions,
    labels: Labels,
    paths: Iterable[Sequence[Point]],
    obstacles: Sequence[Box],
    tags: Sequence[Box],
    callouts: Sequence[Callout],
) -> list[Point]:
    """The centre of each tag. Only `callouts` move, and only where there is room."""
    if not callouts:
        return [box.centre for box in tags]
    pieces = [footprints.circle(at, DISC_RADIUS) for at in positions.values()]
    pieces += [footprints.circle(at, BADGE_RADIUS) for at in labels.badges.values()]
    pieces += map(footprints.plate, (*labels.plates.values(), *obstacles))
    rows, first = np.array(pieces + [footprints.plate(box) for box in tags]), len(pieces)
    pipes, moved = shapely.STRtree(as_lines(list(paths))), 0
    for index, anchor in callouts:
        others = np.delete(rows, first + index, axis=0)
        # A tag may bite into its own piece, though not as far as its figures.
        is_own = (others[:, :2] == anchor).all(axis=1)
        others[is_own, 4] *= 0.8
        if moved < _MOST_MOVED and footprints.depths(rows[first + index], others).max() > _TOUCH:
            moved += 1
            if (spot := _free_spot(rows[first + index], anchor, others, is_own, pipes)) is not None:
                rows[first + index] = spot
    return [(x, y) for x, y in rows[first:, :2].tolist()]


def _free_spot(
    tag: Floats, anchor: Point, others: Floats, is_own: NDArray[np.bool_], pipes: shapely.STRtree
) -> Floats | None:
    point = np.array([*anchor, 0, 0, 0])
    for reach, step in _REACHES:
        half = tag[2:4] + tag[4] + reach
        xs, ys = np.meshgrid(*(np.arange(-length, length + step, step) for length in half))
        spots = np.tile(tag, (xs.size, 1))
        spots[:, :2] = np.column_stack((xs.ravel(), ys.ravel())) + anchor
        is_near = footprints.depths(np.array([*anchor, *(2 * half), 0]), others) > 0
        spots = spots[(footprints.depths(spots[:, None], others[is_near]) < -_GAP).all(axis=1)]
        if not len(spots):
            continue
        costs = -footprints.depths(spots, point)
        nearest = np.argsort(costs, kind="stable")[:_MOST_WEIGHED]
        spots, costs = spots[nearest], costs[nearest]
        hidden = pipes.query(as_boxes(footprints.corners(spots)), "dwithin", PIPE_WIDTH / 2)[0]
        costs += _HIDES_A_PIPE * np.bincount(hidden, minlength=len(spots))
        # A line that ducks under another piece would seem to point at that one.
        ends = _nearest_points(spots, anchor)
        for share in (0.25, 0.5, 0.75):
            along = np.zeros_like(spots)
            along[:, :2] = ends + share * (np.subtract(anchor, ends))
            passed = footprints.depths(along[:, None], others[is_near & ~is_own]) > 0
            costs += _PASSES_A_PIECE * passed.any(axis=1)
        best: Floats = spots[costs.argmin()]
        return best
    return None


def _nearest_points(spots: Floats, anchor: Point) -> Floats:
    return np.clip(anchor, spots[:, :2] - spots[:, 2:4], spots[:, :2] + spots[:, 2:4])


def line_start(tag: Box, anchor: Point) -> Point:
    """Where, beneath a tag, its line sets out for the anchor."""
    x, y = _nearest_points(np.array([footprints.plate(tag)]), anchor)[0].tolist()
    return (x, y)
