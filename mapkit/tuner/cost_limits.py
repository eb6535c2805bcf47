"""How far each link's cost may move while the map stays the same map."""

import math

import numpy as np

from mapkit.geometry import stated_positions
from mapkit.geometry.arrays import Floats
from mapkit.limits import MAX_NUMBER
from mapkit.model import Map

# A small change is this share of the cost, or of the usual cost if that is more.
_SMALL = 0.35
# A free link that is shorter than this share of the usual one joins twin cities.
_TWINS = 0.75
# A cost against what its length suggests. Cities drawn apart for room make many links look cheap.
_ODDLY_DEAR, _ODDLY_CHEAP = 1.5, 0.33
# What a change weighs against a fault: for each link, and for each usual cost that it moves.
_PER_LINK, _PER_COST = 0.04, 0.12
# Bringing an odd cost back to what its length suggests harms the map's character less.
_HOMEWARD = 0.2


class CostLimits:
    """The arrays are in the order of `Map.links`."""

    def __init__(self, board: Map) -> None:
        links, at = list(board.links.values()), stated_positions(board)
        self.costs = costs = np.array([link.cost for link in links], float)
        self.usual = float(np.median(costs[costs > 0])) if costs.any() else 1.0
        self.suggested = np.full(len(links), self.usual)
        if costs.any() and len(at) == len(board.city_named):
            lengths = np.array([max(math.dist(at[link.a], at[link.b]), 1) for link in links])
            self.suggested = lengths * np.median((costs / lengths)[costs > 0])
        slack = 0.4 * self.usual
        ratios = (costs + slack) / (self.suggested + slack)
        self.odd = (ratios > _ODDLY_DEAR) | (ratios < _ODDLY_CHEAP) | (costs == 0)
        # Where most links are free, something else than links sets the prices.
        is_twin = (self.suggested < _TWINS * self.usual) | (2 * (costs == 0).sum() > len(links))
        self.fixed = np.array([link.locked for link in links], bool) | ((costs == 0) & is_twin)

    def scaled(self, factor: float) -> Floats:
        moved = np.maximum((self.costs * factor).round(), self.costs > 0)
        return np.asarray(np.where(self.fixed, self.costs, np.minimum(moved, MAX_NUMBER)))

    def bounds(self, factor: float) -> tuple[Floats, Floats]:
        """A small change either way, or for an odd cost as far as its length suggests."""
        base = self.scaled(factor)
        suggested = np.where(self.odd, self.suggested * factor, base)
        small = np.maximum(_SMALL * np.maximum(base, self.usual * factor), 1)
        low = np.maximum(np.minimum(base - small, suggested).round(), base > 0)
        high = np.minimum(np.maximum(base + small, suggested).round(), MAX_NUMBER)
        return np.where(self.fixed, base, low), np.where(self.fixed, base, high)

    def burden(self, rows: Floats, factor: float) -> Floats:
        """What each row of costs does to the map's character."""
        base, suggested = self.scaled(factor), self.suggested * factor
        moved = abs(rows - base)
        homeward = np.maximum(abs(base - suggested) - abs(rows - suggested), 0) * self.odd
        weighed = (moved - (1 - _HOMEWARD) * homeward) / (self.usual * factor)
        return np.asarray(
            (_PER_LINK * (moved > 0) + _PER_COST * np.minimum(weighed, 1)).sum(axis=-1)
        )
