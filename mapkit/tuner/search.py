"""Looks for the fewest and smallest changes that the forecast says will do."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mapkit.geometry.arrays import Floats
from mapkit.tuner.cost_limits import CostLimits
from mapkit.tuner.forecast import Forecast
from mapkit.tuner.goals import Score

_FACTORS = np.arange(10, 41) / 20
# What it weighs to reprice the whole map, and to leave a link dearer than the way round.
_RESCALING, _IDLE = 0.8, 0.25
_STRIDES = (0.35, 0.7, 1.0)
_LEAST_GAIN = 0.01
_MOST_MOVES = 30
# Numbers that are worked on at once, and for one move, which bound the memory and the time.
_AT_ONCE, _A_MOVE = 150_000, 3e8


class Proposal(NamedTuple):
    costs: Floats
    # What all costs were multiplied by, before single links were changed.
    factor: float
    burden: float


class Search:
    def __init__(
        self,
        forecast: Forecast,
        limits: CostLimits,
        score: Score,
        most: int,
        tick: Callable[[], None],
    ) -> None:
        self._forecast, self._limits, self._score = forecast, limits, score
        self._most, self._tick = most, tick
        # A link that is far too dear may be left so, once another serves its city.
        overpriced = limits.costs > 2.5 * limits.suggested
        self._may_idle = overpriced | self._idle(limits.costs, forecast.ways(limits.costs))

    def best(self) -> Proposal:
        factors = [1.0]
        if "length" in self._score.faults:
            rows = np.array([self._limits.scaled(factor) for factor in _FACTORS])
            misses = self._score.parts(self._forecast.figures(self._forecast.ways(rows))).rounds
            factors.append(float(_FACTORS[(misses + 0.01 * abs(_FACTORS - 1)).argmin()]))
        tries = [self._descend(factor) for factor in dict.fromkeys(factors)]
        return min(tries, key=lambda each: each[0] + _RESCALING * (each[1].factor != 1))[1]

    def _descend(self, factor: float) -> tuple[float, Proposal]:
        costs = base = self._limits.scaled(factor)
        value = self._values(costs[None], factor)[0]
        for _ in range(_MOST_MOVES):
            rows = np.array([costs, *self._moves(costs, base, factor)])
            rows = rows[(rows != base).sum(axis=1) <= self._most]
            values = self._values(rows, factor)
            gains = value - values
            if gains.max() < _LEAST_GAIN:
                break
            # A move that uses up many links must be that much better.
            spent = np.maximum(((rows != base) & (costs == base)).sum(axis=1), 1)
            best = (gains / spent**0.6).argmax()
            costs, value = rows[best], values[best]
        burden = float(self._limits.burden(costs, factor)) + _RESCALING * (factor != 1)
        return float(value), Proposal(costs, factor, burden)

    def _values(self, rows: Floats, factor: float) -> Floats:
        values = []
        size = max(_AT_ONCE // len(self._forecast.cities) ** 2, 1)
        for start in range(0, len(rows), size):
            self._tick()
            some = rows[start : start + size]
            ways = self._forecast.ways(some)
            idle = (self._idle(some, ways) & ~self._may_idle).sum(axis=1)
            values.append(self._score.of(self._forecast.figures(ways)) + _IDLE * idle)
        return np.asarray(np.concatenate(values) + self._limits.burden(rows, factor))

    def _idle(self, costs: Floats, ways: Floats) -> NDArray[np.bool_]:
        a, b = self._forecast.ends.T
        return np.asarray(costs - ways[..., a, b] >= np.maximum(2, 0.15 * costs))

    def _moves(self, costs: Floats, base: Floats, factor: float) -> Iterator[Floats]:
        """Links move alone, or with all of a city's or a region's: a detour undoes a lone rise."""
        low, high = self._limits.bounds(factor)
        seen = {costs.tobytes()}
        for chosen in self._groups(costs, base):
            for goal, strides in ((base, (0.5, 1.0)), (low, _STRIDES), (high, _STRIDES)):
                for stride in strides:
                    row = np.where(chosen, (costs + stride * (goal - costs)).round(), costs)
                    if row.tobytes() not in seen:
                        seen.add(row.tobytes())
                        yield row
            if len(seen) * len(self._forecast.cities) ** 3 > _A_MOVE:
                return

    def _groups(self, costs: Floats, base: Floats) -> Iterator[NDArray[np.bool_]]:
        """The links where the fault is worst come first."""
        forecast = self._forecast
        starts, cities, _ = self._score.parts(forecast.figures(forecast.ways(costs)))
        blame = cities + starts @ forecast.members
        for region in np.argsort(-starts, kind="stable"):
            ends_within = forecast.members[region][forecast.ends].sum(axis=1)
            yield from (ends_within == 2, ends_within == 1)
        urgency = blame[forecast.ends].sum(axis=1) + (costs != base)
        done: set[int] = set()
        for link in np.argsort(-urgency, kind="stable"):
            yield np.arange(len(costs)) == link
            for city in sorted(set(forecast.ends[link].tolist()) - done):
                done.add(city)
                yield (forecast.ends == city).any(axis=1)
