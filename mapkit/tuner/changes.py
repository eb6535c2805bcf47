"""The changes that the tuner proposes, each with its reason."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mapkit.errors import EditError
from mapkit.geometry.arrays import Floats
from mapkit.model import Map
from mapkit.model.bulk_edits import with_links
from mapkit.playtest import Summary
from mapkit.tuner.cost_limits import CostLimits
from mapkit.tuner.forecast import Forecast
from mapkit.tuner.goals import Score
from mapkit.tuner.search import Proposal


class Step(NamedTuple):
    a: str
    b: str
    old: int
    new: int

    def __str__(self) -> str:
        return f"{self.a} – {self.b}: {self.old} to {self.new}"


class Change(NamedTuple):
    """Links that are repriced for one reason. No link is in two changes."""

    reason: str
    steps: tuple[Step, ...]


def with_steps(board: Map, steps: Iterable[Step]) -> Map:
    """Raises `EditError` if a link is no longer as the tuner saw it."""
    new = []
    for step in steps:
        link = board.link(step.a, step.b)
        if link is None or link.cost != step.old or link.locked:
            raise EditError(f"The link {step.a} – {step.b} has changed since the map was tuned.")
        new.append((step.a, step.b, step.new))
    return replace(board, connections=with_links(board.connections, new))


def changes_of(
    board: Map,
    proposal: Proposal,
    forecast: Forecast,
    limits: CostLimits,
    score: Score,
    before: Summary,
) -> tuple[Change, ...]:
    """A link's reason is the fault that it does most for."""
    base, links = limits.scaled(proposal.factor), list(board.links.values())
    reasons: dict[str, list[Step]] = {}
    for n in np.flatnonzero(proposal.costs != limits.costs).tolist():
        if proposal.costs[n] == base[n]:
            way = "dearer" if proposal.factor > 1 else "cheaper"
            reason = f"{_length(before)} Links become about {abs(proposal.factor - 1):.0%} {way}."
        else:
            reason = _reason(n, proposal, base, before, forecast, score)
        step = Step(links[n].a, links[n].b, int(limits.costs[n]), int(proposal.costs[n]))
        reasons.setdefault(reason, []).append(step)
    changes = (Change(reason, tuple(steps)) for reason, steps in reasons.items())
    return tuple(sorted(changes, key=lambda change: -len(change.steps)))


def _reason(
    link: int, proposal: Proposal, base: Floats, before: Summary, forecast: Forecast, score: Score
) -> str:
    # Its effect alone, and its effect beside the other changes, which may share one purpose.
    is_it = np.arange(len(base)) == link
    without, alone = np.where(is_it, base, proposal.costs), np.where(is_it, proposal.costs, base)
    figures = forecast.figures(forecast.ways(np.array([without, proposal.costs, base, alone])))
    signs = np.array([1, -1, 1, -1])
    starts, cities, length = (signs @ part for part in score.parts(figures))
    seen = forecast.measured(before)
    city = int(cities.argmax())
    # A rise that a free detour undoes has no effect of its own, and goes with its region.
    dearer = proposal.costs[link] > base[link]
    touches = forecast.members[:, forecast.ends[link]].sum(axis=1) * (1 if dearer else -1)
    region = int(
        ((signs @ figures.shares + 0.01 * touches) * (seen.shares - forecast.fair)).argmax()
    )
    wins = f"A start in {forecast.regions[region]} wins {seen.shares[region]:.0%} of games"
    options = [
        (starts.sum() + 1e-6, f"{wins}; a fair share is {forecast.fair:.0%}."),
        (cities.sum(), f"{forecast.cities[city]} is built in {seen.built[city]:.0%} of games."),
        (length, _length(before)),
    ]
    return str(max(options)[1])


def _length(before: Summary) -> str:
    return f"Games last {before.figures['rounds'].value:.1f} rounds."
