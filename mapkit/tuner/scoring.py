"""How far a map's figures are from its goals, as one number that the search lowers."""

import numpy as np

from mapkit.model.geometry.arrays import (
    Floats,
)
from mapkit.tuner.forecast import Figures
from mapkit.tuner.goals import Goals, Topic

# Each of these misses counts as 1.
_SPREAD, _SHARE, _BUILT, _ROUNDS = 0.015, 0.05, 0.25, 0.25
# Rounds this near to the aim are as good as on it.
_NEAR_ENOUGH = 0.1


class Score:
    """What is at fault must reach its aim. The rest must stay in range, or get no worse."""

    def __init__(self, goals: Goals, faults: set[Topic], before: Figures) -> None:
        self.faults, self._fair = faults, goals.share.aim
        self._spread, self._built = goals.spread.aim, np.full(len(before.built), goals.built.aim)
        self._shares: tuple[Floats | float, Floats | float] = (goals.share.low, goals.share.high)
        if "starts" not in faults:
            self._spread = max(goals.spread.high, float(self._spread_of(before.shares)))
            low, high = self._shares
            self._shares = (np.minimum(low, before.shares), np.maximum(high, before.shares))
        if "cities" not in faults:
            self._built = np.minimum(goals.built.low, before.built)
        rounds = float(before.rounds)
        if goals.rounds is None:
            self.rounds = (-np.inf, np.inf)
        elif "length" in faults:
            low, high, aim, _ = goals.rounds
            near = min(_NEAR_ENOUGH, (high - low) / 2)
            self.rounds = (aim - near, aim + near)
        else:
            self.rounds = (min(goals.rounds.low, rounds), max(goals.rounds.high, rounds))

    def of(self, figures: Figures) -> Floats:
        starts, cities, length = self.parts(figures)
        return np.asarray(starts.sum(axis=-1) + cities.sum(axis=-1) + length)

    def parts(self, figures: Figures) -> Figures:
        """The score's share for each region, for each city, and for the length."""
        strays = (figures.shares - self._fair) ** 2 + 1e-12
        excess = np.maximum(self._spread_of(figures.shares) - self._spread, 0) / _SPREAD
        starts = excess[..., None] * strays / strays.sum(axis=-1, keepdims=True)
        starts += abs(figures.shares - np.clip(figures.shares, *self._shares)) / _SHARE
        return Figures(
            starts,
            np.maximum(self._built - figures.built, 0) / _BUILT,
            abs(figures.rounds - np.clip(figures.rounds, *self.rounds)) / _ROUNDS,
        )

    def _spread_of(self, shares: Floats) -> Floats:
        return np.asarray(np.sqrt(((shares - self._fair) ** 2).mean(axis=-1)))
