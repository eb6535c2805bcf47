"""How crowded a board is round one city, for many places that the city might move to.

A node is a city or a bend in a pipe. A piece is a disc, a name plate or a cost badge, in the form
of `labels.footprints`. A stretch is the straight part of a pipe between two nodes.
"""

import math
from itertools import pairwise

import numpy as np

from mapkit import geometry
from mapkit.design.vectors import TINY, cross, lengths
from mapkit.geometry import BADGE_RADIUS, DISC_RADIUS, PIPE_WIDTH
from mapkit.geometry.arrays import Floats, Indices
from mapkit.geometry.labels import footprints
from mapkit.model import Map

_DISC, _PLATE, _BADGE = range(3)
# The gap in millimetres that two kinds of piece want between them, and each wants from a pipe.
_GAPS = np.array([[24.0, 9.0, 7.0], [9.0, 5.0, 4.0], [7.0, 4.0, 4.0]])
_PIPE_GAPS = np.array([9.0, 2.5, 2.5])
_SQUEEZE = 0.1
_PIPE_SQUEEZE = np.array([0.15, 0.25, 0.1])
_PER_MM_OF_OVERLAP = 1.5
_OVER_OWN_PIPE = 0.12
_CROSSING = 60.0
_PER_MM_OF_CROSSING = 1.0
# Cities joined for nothing, and near each other already, are drawn as parts of one place.
TWIN_DISTANCE = 2 * DISC_RADIUS + 6
_FARTHEST_TWIN = 100.0
_TWIN_PULL = 0.08
_SIGHT = 65.0
# Bounds the work in a heap of cities, or at a city with hundreds of links.
_MOST_IN_SIGHT = 150
_MOST_OWN = 24


class Crowding:
    """A board's nodes, and where each name plate stands. Moving them changes this object."""

    def __init__(self, board: Map, at: geometry.Positions) -> None:
        self.names = list(board.city_named)
        number = {name: index for index, name in enumerate(self.names)}
        points = [at[name] for name in self.names]
        pieces = [(_DISC, n, n, 0.0, 0.0, DISC_RADIUS) for n in number.values()]
        self.plate_spots: list[Floats] = []
        for n, city in enumerate(board.city_named.values()):
            box = geometry.plate_box(city, (0.0, 0.0))
            pieces.append((_PLATE, n, n, *footprints.plate(box)[2:]))
            self.plate_spots.append(np.array([city.label] if city.label else _spots(box)))
        self.bends: dict[geometry.Ends, list[int]] = {}
        stretches, twins = [], []
        for ends, link in board.links.items():
            self.bends[ends] = list(range(len(points), len(points) + len(link.via)))
            points += link.via
            parts = list(pairwise([number[link.a], *self.bends[ends], number[link.b]]))
            stretches += parts
            if geometry.has_badge(link):
                longest = max(parts, key=lambda part: math.dist(points[part[0]], points[part[1]]))
                pieces.append((_BADGE, *longest, 0.0, 0.0, BADGE_RADIUS))
            elif not link.via and math.dist(at[link.a], at[link.b]) < _FARTHEST_TWIN:
                twins += parts
        self.plate_spots += [np.zeros((1, 2))] * (len(points) - len(self.names))

        self.points: Floats = np.array(points, float)
        self.plates: Floats = np.array([spots[0] for spots in self.plate_spots])
        self.stretches: Indices = np.array(stretches, np.intp).reshape(-1, 2)
        # Where most links are free, being free says nothing about being one place.
        twins = twins if 2 * len(twins) <= len(stretches) else []
        self.twins: Indices = np.array(twins, np.intp).reshape(-1, 2)
        table = np.array(pieces, float)
        self._kinds, self._owners = table[:, 0].astype(np.intp), table[:, 1:3].astype(np.intp)
        self._shapes = table[:, 3:]
        plates = self._shapes[self._kinds == _PLATE]
        self.plate_halves: Floats = np.zeros_like(self.points)
        self.plate_halves[: len(plates)] = plates[:, :2] + plates[:, 2:]

    def costs(self, node: int, places: Floats, plates: Floats) -> Floats:
        """The crowding that each place would bring, with the plate at the offset beside it."""
        centres = self.points[self._owners].mean(axis=1)
        is_plate = self._kinds == _PLATE
        centres[is_plate] += self.plates[: len(self.names)]
        joined = (self.stretches == node).any(axis=1)
        own_pipes = np.flatnonzero(joined)[:_MOST_OWN]
        reach = np.vstack([places, *self.points[self.stretches[own_pipes]]])
        low, high = reach.min(axis=0) - _SIGHT, reach.max(axis=0) + _SIGHT

        owned = (self._owners == node).any(axis=1)
        own = np.flatnonzero(owned)[:_MOST_OWN]
        seen = ~owned & ((centres > low) & (centres < high)).all(axis=1)
        pieces = np.concatenate([own, self._nearest(node, centres, seen)])
        ends = self.points[self.stretches]
        seen = ~joined & ((ends.max(axis=1) > low) & (ends.min(axis=1) < high)).all(axis=1)
        pipes = np.concatenate([own_pipes, self._nearest(node, ends.mean(axis=1), seen)])

        # From here on, the first axis is the place that is tried.
        steps = (places - self.points[node])[:, None]
        shapes = np.empty((len(places), len(pieces), 5))
        shapes[..., 2:] = self._shapes[pieces]
        shapes[..., :2] = centres[pieces] + steps * (self._owners[pieces] == node).mean(1)[:, None]
        shapes[:, np.flatnonzero(is_plate[own]), :2] += (plates - self.plates[node])[:, None]
        lines = ends[pipes] + steps[:, None] * (self.stretches[pipes] == node)[..., None]

        m, n = len(own), len(own_pipes)
        twins = self.twins[(self.twins == node).any(axis=1)].sum(axis=1) - node
        apart = lengths(places[:, None] - self.points[twins]) - TWIN_DISTANCE
        total: Floats = (
            self._piece_costs(shapes, pieces, m, twins)
            + self._pipe_costs(shapes[:, :m], own, lines, pipes)
            + self._pipe_costs(shapes[:, m:], pieces[m:], lines[:, :n], own_pipes)
            + _crossing_costs(lines[:, :n, None], lines[:, None, n:])
            + _TWIN_PULL * (apart**2).sum(axis=1)
        )
        return total

    def _nearest(self, node: int, centres: Floats, seen: np.typing.NDArray[np.bool_]) -> Indices:
        found = np.flatnonzero(seen)
        if len(found) <= _MOST_IN_SIGHT:
            return found
        return found[lengths(centres[found] - self.points[node]).argsort()[:_MOST_IN_SIGHT]]

    def _piece_costs(self, shapes: Floats, pieces: Indices, own: int, twins: Indices) -> Floats:
        kinds = self._kinds[pieces]
        gaps = _GAPS[kinds[:own, None], kinds]
        # A city's disc has the city's own number.
        gaps[np.ix_(kinds[:own] == _DISC, (pieces[:, None] == twins).any(axis=1))] = 4.0
        counted = np.triu(np.ones(gaps.shape), 1)
        counted[:, :own] *= (kinds[:own, None] == _BADGE) | (kinds[:own] == _BADGE)
        depths = footprints.depths(shapes[:, :own, None], shapes[:, None])
        costs = _SQUEEZE * np.maximum(depths + gaps, 0) ** 2
        costs += _PER_MM_OF_OVERLAP * np.maximum(depths, 0)
        return np.asarray((costs * counted).sum(axis=(1, 2)))

    def _pipe_costs(self, shapes: Floats, pieces: Indices, lines: Floats, pipes: Indices) -> Floats:
        kinds = self._kinds[pieces][:, None]
        owners, ends = self._owners[pieces], self.stretches[pipes]
        on_it = (owners[:, None, :, None] == ends[:, None]).any(axis=3).all(axis=2)
        weights = _PIPE_SQUEEZE[kinds] * np.where(on_it, (kinds == _PLATE) * _OVER_OWN_PIPE, 1)
        squeeze = np.maximum(_PIPE_GAPS[kinds] - _pipe_gaps(shapes, lines), 0)
        return np.asarray((weights * squeeze**2).sum(axis=(1, 2)))


def _spots(below: geometry.Box) -> list[tuple[float, float]]:
    """Some of the places that `geometry.place_labels` tries for a plate, the usual one first."""
    core, down = footprints.plate(below)[2], below.centre[1]
    beside = below.width / 2 + below.top
    spots = [(across * core, up * down) for across in (0, 0.5, -0.5, 1, -1) for up in (1, -1)]
    return [*spots, (beside, 0.0), (-beside, 0.0)]


def _pipe_gaps(shapes: Floats, lines: Floats) -> Floats:
    """The gap from each piece to each stretch, measured across the stretch or past its end."""
    runs = (lines[:, :, 1] - lines[:, :, 0])[:, None]
    length = np.maximum(lengths(runs), TINY)
    dx, dy = runs[..., 0] / length, runs[..., 1] / length
    middles = lines.mean(axis=2)[:, None]
    x, y, wide, high, radius = (shapes[:, :, None, column] for column in range(5))
    x, y = x - middles[..., 0], y - middles[..., 1]
    across = np.abs(x * dy - y * dx) - wide * np.abs(dy) - high * np.abs(dx)
    past = np.abs(x * dx + y * dy) - wide * np.abs(dx) - high * np.abs(dy) - length / 2
    return np.asarray(np.maximum(across, past) - radius - PIPE_WIDTH / 2)


def _crossing_costs(first: Floats, second: Floats) -> Floats:
    """A crossing costs more the farther an end must move to undo it, which shows the way out."""
    depths = []
    for one, other in ((first, second), (second, first)):
        run = one[..., 1, :] - one[..., 0, :]
        a, b = (cross(run, other[..., end, :] - one[..., 0, :]) for end in (0, 1))
        depths.append((a * b < -TINY) * np.minimum(abs(a), abs(b)) / (lengths(run) + TINY))
    depth = np.minimum(*depths)
    return np.asarray((_CROSSING * (depth > 0) + _PER_MM_OF_CROSSING * depth).sum(axis=(1, 2)))
