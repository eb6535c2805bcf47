"""Chooses one spot for each piece, so that the pieces collide as little as they can."""

import numpy as np
import shapely

from mapkit.geometry.arrays import Floats, Indices, as_boxes
from mapkit.geometry.labels.footprints import corners, depths

_COLLISION = 40.0
_PER_MM_OF_COLLISION = 4.0
# Pieces closer than this look cramped, and a plate may seem to name the wrong disc.
_ELBOW_ROOM = 4.0
_PER_MM_CRAMPED = 0.3
# These bound the work on a heap of cities that no placing can mend.
_PASSES = 4
_MOST_NEIGHBOURS = 96
_MOST_SHOVES = 60


def choose_spots(spots: Floats, costs: Floats, owners: Indices) -> Indices:
    """The row of `spots` for each piece. `owners` gives each row's piece, in rising order."""
    placing = _Placing(spots, costs, owners)
    placing.settle()
    return placing.chosen


class _Placing:
    def __init__(self, spots: Floats, costs: Floats, owners: Indices) -> None:
        self._spots, self._costs = spots, costs
        starts = np.flatnonzero(np.diff(owners, prepend=-1))
        self._starts: list[int] = [*starts.tolist(), len(owners)]
        self.chosen: Indices = np.lexsort((costs, owners))[starts]
        edges = corners(spots)
        low = np.minimum.reduceat(edges[:, :2], starts) - _ELBOW_ROOM / 2
        high = np.maximum.reduceat(edges[:, 2:], starts) + _ELBOW_ROOM / 2
        self._reach = as_boxes(np.hstack((low, high)))
        self._tree = shapely.STRtree(self._reach)
        self._neighbours: dict[int, Indices] = {}
        self._movable = np.diff(self._starts) > 1

    def settle(self) -> None:
        movable: list[int] = np.flatnonzero(self._movable).tolist()
        waiting = np.ones(len(self.chosen), bool)
        stuck = set()
        for _ in range(_PASSES):
            for piece in movable:
                if not waiting[piece]:
                    continue
                waiting[piece] = False
                before = self.chosen[piece]
                if self._move_to_best(piece)[1] >= _COLLISION:
                    stuck.add(piece)
                if self.chosen[piece] != before and len(self._near(piece)) < _MOST_NEIGHBOURS:
                    waiting[self._near(piece)] = True
        for piece in (2 * sorted(stuck))[:_MOST_SHOVES]:
            if self._move_to_best(piece)[1] >= _COLLISION:
                self._shove(piece)

    def _near(self, piece: int) -> Indices:
        if piece not in self._neighbours:
            found = self._tree.query(self._reach[piece])
            self._neighbours[piece] = found[found != piece][:_MOST_NEIGHBOURS].copy()
        return self._neighbours[piece]

    def _depths(self, piece: int) -> Floats:
        """For each of a piece's spots, how far it reaches into each neighbour."""
        own = self._spots[self._starts[piece] : self._starts[piece + 1], None]
        return depths(own, self._spots[self.chosen[self._near(piece)]])

    def _prices(self, piece: int) -> Floats:
        deep = self._depths(piece)
        cramped = _PER_MM_CRAMPED * np.maximum(deep + _ELBOW_ROOM, 0)
        crowding = cramped + (deep > 0) * (_COLLISION + _PER_MM_OF_COLLISION * deep)
        prices: Floats = self._costs[self._starts[piece] : self._starts[piece + 1]]
        # Rounded, so that equal spots tie alike wherever on the board they stand.
        return np.asarray(prices + crowding.sum(axis=1)).round(6)

    def _move_to_best(self, piece: int) -> tuple[float, float]:
        """Returns the piece's price before and after."""
        prices, first = self._prices(piece), self._starts[piece]
        before = prices[self.chosen[piece] - first]
        self.chosen[piece] = first + prices.argmin()
        return float(before), float(prices.min())

    def _shove(self, piece: int) -> None:
        """Take a spot that others hold, if they can then move aside for less in all."""
        prices, first, near = self._prices(piece), self._starts[piece], self._near(piece)
        now = prices[self.chosen[piece] - first]
        best, best_change = self.chosen.copy(), -1e-3
        start = self.chosen.copy()
        for spot, hits in enumerate(self._depths(piece) > 0):
            others = near[hits]
            if len(others) > 3 or not self._movable[others].all():
                continue
            self.chosen[piece] = first + spot
            change = prices[spot] - now
            for other in others.tolist():
                before, after = self._move_to_best(other)
                change += after - before
            if change < best_change:
                best, best_change = self.chosen.copy(), change
            self.chosen[:] = start
        self.chosen = best
