"""Foretells what games would show after a change of costs, from the graph alone.

The games that were played give the level of each figure, and the graph only how it moves. Every
function takes many rows of costs at once.
"""

from typing import NamedTuple

import numpy as np

from mapkit.design.vectors import cheapest_ways
from mapkit.geometry.arrays import Floats
from mapkit.model import Map
from mapkit.playtest import Summary

# A start is worth as much as its nearest cities are near: a Step 1 network, and a little more.
_OPENING, _DOORSTEP = 8, 3
# Slopes for each Elektro, fitted to four-player games on official boards, whole and spoiled: of
# the log odds of a win and of being built, and of the number of rounds.
_WIN_SLOPE, _BUILT_SLOPES, _ROUNDS_SLOPE = -0.115, (-0.25, -0.11), 0.19
# How far the log odds of a win usually lie from what the slope says.
_SURPRISE = 0.3
# In Elektro: what a missing path counts as, and the reach past which dearer is no worse.
_OUT_OF_REACH, _HOPELESS = 200.0, 45.0
_CERTAIN = 0.995


class Figures(NamedTuple):
    """The last axis runs over regions, over cities, and over nothing."""

    shares: Floats
    built: Floats
    rounds: Floats


class Forecast:
    def __init__(self, board: Map, players: int) -> None:
        self.fair = 1 / players
        self.cities = list(board.city_named)
        self.regions = [region for region, held in board.members.items() if held]
        number = {name: n for n, name in enumerate(self.cities)}
        self.ends = np.array([(number[link.a], number[link.b]) for link in board.links.values()])
        homes = np.array([city.region for city in board.city_named.values()])
        self.members = homes == np.array(self.regions)[:, None]
        # For each playtest, what the graph leaves unexplained of the log odds of a win, and how
        # precisely that was measured.
        self._surprises: list[tuple[Floats, Floats]] = []

    def learn(self, costs: Floats, summary: Summary) -> Figures:
        """Take in games that were played with these costs. Gives their figures, less the noise."""
        seen, ways = self.measured(summary), self.ways(costs)
        opening, self._doorstep = self._reaches(ways)
        starts = summary.region_starts
        games = np.array([starts[name].n if name in starts else 0 for name in self.regions])
        self._has_starts = games > 0
        fair = float(_log_odds(np.array(self.fair), _CERTAIN))
        surprise = _log_odds(seen.shares, 0.98) - fair - _WIN_SLOPE * opening
        self._surprises.append((surprise, games * self.fair * (1 - self.fair)))
        weighed = sum(each * precision for each, precision in self._surprises)
        self._wins = fair + weighed / (_SURPRISE**-2 + sum(each[1] for each in self._surprises))

        self._built = _log_odds(seen.built, _CERTAIN)
        # A city that is dead for its dear links is as alive as any other once they are usual.
        excess = np.maximum(self._doorstep - np.median(self._doorstep), 1)
        self._built_slopes = ((self._built - np.median(self._built)) / excess).clip(*_BUILT_SLOPES)
        self._rounds = seen.rounds - _length(self._doorstep)
        return self.figures(ways)

    def measured(self, summary: Summary) -> Figures:
        """Where nobody can start, the share counts as fair."""
        starts, built = summary.region_starts, summary.built
        return Figures(
            np.array(
                [starts[name].value if name in starts else self.fair for name in self.regions]
            ),
            np.array([built[name].value if name in built else 1.0 for name in self.cities]),
            np.array(summary.figures["rounds"].value),
        )

    def ways(self, costs: Floats) -> Floats:
        return cheapest_ways(len(self.cities), self.ends, costs.astype(np.float32))

    def figures(self, ways: Floats) -> Figures:
        """Only after `learn`."""
        opening, doorstep = self._reaches(ways)
        shares = np.where(self._has_starts, _chance(self._wins + _WIN_SLOPE * opening), self.fair)
        # One region's gain is the others' loss.
        shares *= self.fair / shares.mean(axis=-1, keepdims=True)
        built = _chance(self._built + self._built_slopes * (doorstep - self._doorstep))
        return Figures(shares, built, self._rounds + _length(doorstep))

    def _reaches(self, ways: Floats) -> tuple[Floats, Floats]:
        """How much dearer than usual each region's opening is, and each city's nearest few."""
        nearest = np.minimum(np.sort(ways, axis=-1)[..., 1 : _OPENING + 1], _OUT_OF_REACH)
        # A start in a hopeless city can be lost only once.
        opening = np.minimum(nearest.mean(axis=-1), _HOPELESS)
        opening -= opening.mean(axis=-1, keepdims=True)
        by_region = opening @ self.members.T / self.members.sum(axis=1)
        return by_region, nearest[..., :_DOORSTEP].mean(axis=-1)


def _length(doorstep: Floats) -> Floats:
    return np.asarray(_ROUNDS_SLOPE * np.minimum(doorstep, _HOPELESS).mean(axis=-1))


def _log_odds(chances: Floats, surest: float) -> Floats:
    chances = chances.clip(1 - surest, surest)
    return np.log(chances / (1 - chances))


def _chance(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-log_odds)))
