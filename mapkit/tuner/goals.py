"""What a balanced map is, and how far a map is from it, as one number that the search lowers."""

import math
from collections.abc import Iterable
from statistics import fmean, median, quantiles
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from mapkit.checks.playtests import DEAD_CITY, UNFAIR_REGION
from mapkit.errors import MapkitError
from mapkit.geometry.arrays import Floats
from mapkit.model import Map
from mapkit.model.settings import BASE_FIGURES, overlay
from mapkit.playtest import Estimate, Range, Summary, official_range
from mapkit.playtest.summary import DEAD
from mapkit.tuner.forecast import Figures
from mapkit.tuner.targets import Targets

Topic: TypeAlias = Literal["starts", "cities", "length"]
_OFTEN_ENOUGH = 0.85

# In a `Score`, a miss of this size counts as 1.
_SPREAD_UNIT, _SHARE_UNIT, _BUILT_UNIT, _ROUNDS_UNIT = 0.015, 0.05, 0.25, 0.25
# Rounds this near to the aim are as good as on it.
_ROUNDS_NEAR_ENOUGH = 0.1


class Goal(NamedTuple):
    """A figure outside `low` to `high` is a fault, and is then brought towards `aim`."""

    low: float
    high: float
    aim: float
    official: bool

    def missed_by(self, figure: Estimate, clearly: bool) -> bool:
        low, high = (figure.low, figure.high) if clearly else (figure.value, figure.value)
        return high < self.low or low > self.high

    def met_by(self, figure: Estimate) -> bool:
        """Whether its whole interval lies inside."""
        return self.low <= figure.low and figure.high <= self.high


class Goals(NamedTuple):
    spread: Goal
    # Of each region's win share.
    share: Goal
    built: Goal
    dead_share: float
    # None where the map sets its own end, and the designer no length.
    rounds: Goal | None

    def faults(self, summary: Summary, clearly: bool = True) -> set[Topic]:
        """What misses its goal by more than noise, or else what seems to miss it at all."""
        figures: list[tuple[Topic, Goal | None, Iterable[Estimate]]] = [
            ("starts", self.spread, [spread_of(summary)]),
            ("starts", self.share, summary.region_starts.values()),
            ("cities", self.built, summary.built.values()),
            ("length", self.rounds, [summary.figures["rounds"]]),
        ]
        found = {
            topic
            for topic, goal, estimates in figures
            if goal and any(goal.missed_by(each, clearly) for each in estimates)
        }
        # A playtest also knows a fault by its cause, such as a city dearer than any official one.
        codes = {finding.code for finding in summary.findings}
        if self.spread.official and UNFAIR_REGION.name in codes:
            found.add("starts")
        if self.built.official and DEAD_CITY.name in codes:
            found.add("cities")
        dead = fmean([built.high < DEAD for built in summary.built.values()])
        # The reference is rounded.
        return found | {"cities"} if dead > self.dead_share + 1e-3 else found

    def undecided(self, summary: Summary) -> set[Topic]:
        """What these games show neither to miss its goal nor to meet it."""
        found = self.faults(summary, clearly=False)
        if not self.spread.met_by(spread_of(summary)):
            found.add("starts")
        # Official boards have cities that are hardly ever built, so only a target sets a floor.
        if not self.built.official and not all(map(self.built.met_by, summary.built.values())):
            found.add("cities")
        if self.rounds and not self.rounds.met_by(summary.figures["rounds"]):
            found.add("length")
        return found - self.faults(summary)


def goals_for(board: Map, players: int, targets: Targets) -> Goals:
    keys = ("start_spread", "region_start", "built", "dead_share", "rounds")
    ranges = [found for key in keys if (found := official_range(key, players))]
    if len(ranges) < len(keys):
        raise MapkitError(f"Mapkit has no figures of official boards for {players} players.")
    spreads, shares, builts, dead, lengths = ranges
    # Starts are measured so roughly that a repair which only just reached the middling board would
    # be lost in the noise. So it aims at the fairest quarter of them.
    spread = Goal(0, spreads.high, quantiles(mark.value for mark in spreads.marks)[0], True)
    built = Goal(builts.low, 1, min(_typical(builts), _OFTEN_ENOUGH), True)
    rounds: Goal | None = Goal(lengths.low, lengths.high, _typical(lengths), True)
    if not board.rules:
        # The few boards that are far longer or shorter than the rest owe that to their rules.
        first, _, third = quantiles(mark.value for mark in lengths.marks)
        fence = 1.5 * (third - first)
        low, high = max(lengths.low, first - fence), min(lengths.high, third + fence)
        rounds = Goal(low, high, _typical(lengths), True)
    own, usual = overlay(BASE_FIGURES, board.figures).end_cities, BASE_FIGURES.end_cities
    if own and usual and own[players] != usual[players]:
        rounds = None
    if targets.spread is not None:
        spread = Goal(0, targets.spread, 0.7 * targets.spread, False)
    if targets.built is not None:
        built = Goal(targets.built, 1, targets.built + 0.2 * (1 - targets.built), False)
    if targets.rounds is not None:
        low, high = targets.rounds
        rounds = Goal(low, high, (low + high) / 2, False)
    # A designer who allows a wide spread, or dead cities, means it.
    own_spread, own_built = targets.spread is not None, targets.built is not None
    low, high = (0, 1) if own_spread else (shares.low, shares.high)
    share = Goal(low, high, 1 / players, True)
    return Goals(spread, share, built, 1 if own_built else dead.high, rounds)


def spread_of(summary: Summary) -> Estimate:
    """`Summary.start_spread`, with a 95% interval from the noise in the regions' shares."""
    starts, spread = summary.region_starts.values(), summary.start_spread
    noise = fmean([e.value * (1 - e.value) / e.n for e in starts] or [1])
    reach = 1.96 * math.sqrt(noise / max(len(starts) - 1, 1))
    return Estimate(spread, max(spread - reach, 0), spread + reach, summary.games // 2)


def least_built(summary: Summary) -> Estimate:
    return min(summary.built.values())


def _typical(figures: Range) -> float:
    """The middling board's figure, or its lowest where it has several."""
    lowest = {mark.board: mark.value for mark in reversed(figures.marks)}
    return median(lowest.values())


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
            near = min(_ROUNDS_NEAR_ENOUGH, (high - low) / 2)
            self.rounds = (aim - near, aim + near)
        else:
            self.rounds = (min(goals.rounds.low, rounds), max(goals.rounds.high, rounds))

    def of(self, figures: Figures) -> Floats:
        starts, cities, length = self.parts(figures)
        return np.asarray(starts.sum(axis=-1) + cities.sum(axis=-1) + length)

    def parts(self, figures: Figures) -> Figures:
        """The score's share for each region, for each city, and for the length."""
        strays = (figures.shares - self._fair) ** 2 + 1e-12
        excess = np.maximum(self._spread_of(figures.shares) - self._spread, 0) / _SPREAD_UNIT
        starts = excess[..., None] * strays / strays.sum(axis=-1, keepdims=True)
        starts += abs(figures.shares - np.clip(figures.shares, *self._shares)) / _SHARE_UNIT
        return Figures(
            starts,
            np.maximum(self._built - figures.built, 0) / _BUILT_UNIT,
            abs(figures.rounds - np.clip(figures.rounds, *self.rounds)) / _ROUNDS_UNIT,
        )

    def _spread_of(self, shares: Floats) -> Floats:
        return np.asarray(np.sqrt(((shares - self._fair) ** 2).mean(axis=-1)))
