"""The changes of cost that the tuner proposes for its goals, each with its reason."""

from typing import NamedTuple

import numpy as np

from mapkit.geometry.arrays import Floats
from mapkit.model import Map
from mapkit.playtest import Summary
from mapkit.tuner.alterations import LinkCost
from mapkit.tuner.cost_limits import CostLimits
from mapkit.tuner.forecast import Forecast
from mapkit.tuner.goals import Score
from mapkit.tuner.search import Proposal


class Change(NamedTuple):
    """Links that are repriced for one reason. No link is in two changes."""

    reason: str
    steps: tuple[LinkCost, ...]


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
    reasons: dict[str, list[LinkCost]] = {}
    for n in np.flatnonzero(proposal.costs != limits.costs).tolist():
        if proposal.costs[n] == base[n]:
            way = "dearer" if proposal.factor > 1 else "cheaper"
            reason = f"{_length(before)} Links become about {abs(proposal.factor - 1):.0%} {way}."
        else:
            reason = _reason(n, proposal, base, before, forecast, score)
        step = LinkCost(links[n].a, links[n].b, int(limits.costs[n]), int(proposal.costs[n]))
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
