"""Mends a map's warnings, then reprices links for its goals, and tests all on fresh seeds."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

import numpy as np

from mapkit.errors import MapkitError
from mapkit.model import Map
from mapkit.play import playable_counts, playable_rules
from mapkit.playtest import Summary, Workers, open_workers
from mapkit.playtest.games import MOST_GAMES
from mapkit.text import Message
from mapkit.tuner.alterations import LinkCost, altered
from mapkit.tuner.bench import BUDGET, Bench
from mapkit.tuner.changes import Change, changes_of
from mapkit.tuner.cost_limits import CostLimits
from mapkit.tuner.forecast import Forecast
from mapkit.tuner.goals import Goals, Score, Topic, goals_for
from mapkit.tuner.mending import Mending, mend
from mapkit.tuner.report import Outcome, Tuning, in_order, rows_of
from mapkit.tuner.search import Search
from mapkit.tuner.targets import Targets
from mapkit.tuner.trials import TRIALS, StalledError, Trials

DEFAULT_GAMES, FEWEST_GAMES = 1_500, 40
DEFAULT_LINKS = 12
MOST_CITIES = 150
# A trial that scores below this has reached its aims, as far as its noise lets anyone tell.
_GOOD_ENOUGH = 0.5
# Starts are the noisiest figure. With fewer games, a true gain often fails the last test.
_FOR_STARTS = 2
# Four times the games halve an interval.
TO_DECIDE = 4
# The part of the progress that the remedies fill.
_MENDING = 0.75
# Gives a proposal's changes, with reasons that quote the games that it is given.
_Explain: TypeAlias = Callable[[Summary], tuple[Change, ...]]


def tune(
    board: Map,
    targets: Targets | None = None,
    players: int | None = None,
    seed: int = 0,
    *,
    games: int = DEFAULT_GAMES,
    most_links: int = DEFAULT_LINKS,
    costs_only: bool = False,
    jobs: int | Workers | None = 1,
    progress: Callable[[float, str], None] | None = None,
    cancelled: Callable[[], bool] = bool,
) -> Tuning:
    """`games` are for each of up to six playtests, and more where so many cannot tell.

    Unless `costs_only`, it first mends what a playtest warns of, by any means that is not locked.
    `progress` gets a share from 0 to 1. By default it is for four players, or the nearest
    count that the map allows.
    """
    if players is None:
        players = min(playable_counts(board) or [4], key=lambda count: abs(count - 4.1))
    playable_rules(board, players)
    if len(board.cities) > MOST_CITIES:
        raise MapkitError(f"The tuner takes maps of up to {MOST_CITIES} cities.")
    if not board.links:
        raise MapkitError("The map has no links to reprice.")
    if games < FEWEST_GAMES:
        raise MapkitError(f"The tuner needs at least {FEWEST_GAMES} games to measure anything.")
    targets = targets or Targets()
    goals = goals_for(board, players, targets)
    with open_workers(jobs) as workers:
        trials = Trials(players, games, seed, workers, progress, cancelled)
        if costs_only:
            return _repriced(board, goals, most_links, trials, may_play_on=True)
        mending = _mending(board, targets, most_links, trials)
        trials.done = _MENDING
        is_changed = any(remedy.alterations for remedy in mending.remedies)
        # The remedies have taken their time, so only the designer's targets earn more games.
        may_play_on = not mending.remedies or targets != Targets()
        tuning = _repriced(
            _with_changed_links_locked(mending), goals, mending.most_links, trials, may_play_on
        )
        tuning = replace(tuning, board=board, remedies=mending.remedies, unseen=mending.left)
        if is_changed:
            return _beside_the_original(tuning, goals, trials)
    is_stuck = bool(mending.remedies) and not tuning.changes
    return replace(tuning, outcome="nothing helped") if is_stuck else tuning


def _mending(board: Map, targets: Targets, most_links: int, trials: Trials) -> Mending:
    budget = round(BUDGET * min(trials.games / DEFAULT_GAMES, TO_DECIDE))

    def progress(games: int, doing: Message) -> None:
        # How many faults there are is not known beforehand.
        if trials.progress:
            trials.progress(_MENDING * (1 - math.exp(-2 * games / budget)), str(doing))

    bench = Bench(trials.players, budget, trials.workers, progress, trials.cancelled)
    games = trials.games if trials.games < DEFAULT_GAMES else None
    return mend(bench, board, targets, games, trials.seed, most_links)


def _with_changed_links_locked(mending: Mending) -> Map:
    """So that the designer can accept or refuse a remedy apart from the other changes."""
    changed = (each for remedy in mending.remedies for each in remedy.alterations)
    ends = {frozenset((each.a, each.b)) for each in changed if isinstance(each, LinkCost)}
    links = (replace(c, locked=True) if c.ends in ends else c for c in mending.mended.connections)
    return replace(mending.mended, connections=tuple(links))


def _repriced(
    board: Map, goals: Goals, most_links: int, trials: Trials, may_play_on: bool
) -> Tuning:
    games = trials.games
    first = trials.play(board, 0, "Measuring starts, cities and length", (0, 0.5))
    if may_play_on and goals.undecided(first) and not goals.faults(first):
        longer = replace(trials, games=min(TO_DECIDE * games, MOST_GAMES))
        first = longer.play(board, 0, "Too close to tell: playing more games", (0.5, 1))
    faults = goals.faults(first)
    explain = _best_changes(board, goals, first, most_links, trials) if faults else None
    if explain is None:
        return _left_alone(board, goals, first)
    if "starts" in faults:
        trials = replace(trials, games=_FOR_STARTS * games)
    before = trials.play(board, TRIALS + 1, "Testing on fresh seeds: before")
    changes = explain(before)
    after = trials.play(_with_changes(board, changes), TRIALS + 2, "Testing on fresh seeds: after")
    return _judged(board, changes, goals, faults, before, after)


def _beside_the_original(tuning: Tuning, goals: Goals, trials: Trials) -> Tuning:
    """The search for costs began from the mended map. The designer knows only the one before."""
    after = tuning.after if tuning.changes and tuning.after else tuning.before
    trials = replace(trials, games=min(after.games, _FOR_STARTS * trials.games))
    try:
        before = trials.play(tuning.board, TRIALS + 2, "Playing the map as it was", (0.9, 1))
    except StalledError:
        before = None
    rows = rows_of(goals, before, after)
    return replace(tuning, outcome="improved", rows=rows, before=before or after, after=after)


def _best_changes(
    board: Map, goals: Goals, first: Summary, most_links: int, trials: Trials
) -> _Explain | None:
    forecast, limits = Forecast(board, first.players), CostLimits(board)
    figures = forecast.learn(limits.costs, first)
    # It takes a clear fault to begin, but then the doubtful ones are worked on too.
    score = Score(goals, goals.faults(first, clearly=False), figures)
    search = Search(forecast, limits, score, most_links, trials.stop_if_asked)
    best: _Explain | None = None
    least, tried = float(score.of(figures)), [limits.costs]
    for trial in range(1, TRIALS + 1):
        trials.report(trial, "Looking for changes")
        proposal = search.best()
        if any(np.array_equal(proposal.costs, costs) for costs in tried):
            break
        tried.append(proposal.costs)
        explain = partial(changes_of, board, proposal, forecast, limits, score)
        summary = trials.play(
            _with_changes(board, explain(first)), trial, f"Trying proposal {trial}"
        )
        miss = float(score.of(forecast.learn(proposal.costs, summary)))
        if miss + proposal.burden / 2 < least:
            best, least = explain, miss + proposal.burden / 2
        if miss < _GOOD_ENOUGH:
            break
    return best


def _left_alone(board: Map, goals: Goals, games: Summary) -> Tuning:
    left, undecided = in_order(goals.faults(games)), in_order(goals.undecided(games))
    outcome: Outcome = "nothing helped" if left else "undecided" if undecided else "balanced"
    return Tuning(board, outcome, (), rows_of(goals, games, None), games, None, left, (), undecided)


def _judged(
    board: Map,
    changes: tuple[Change, ...],
    goals: Goals,
    faults: set[Topic],
    before: Summary,
    after: Summary,
) -> Tuning:
    """It helped if a fault clearly eased, and nothing was clearly pushed off its goal."""
    rows, left = rows_of(goals, before, after), goals.faults(after)
    were_off = faults | goals.faults(before, clearly=False)
    eased = tuple(row.topic for row in rows if row.gain > 0 and row.topic in were_off)
    if eased and not any(row.gain < 0 and row.topic in left for row in rows):
        unsure = in_order(goals.undecided(after))
        return Tuning(
            board, "improved", changes, rows, before, after, in_order(left), eased, unsure
        )
    left = faults | goals.faults(before)
    unsure = in_order(goals.undecided(before) - left)
    return Tuning(board, "nothing helped", (), rows, before, after, in_order(left), (), unsure)


def _with_changes(board: Map, changes: tuple[Change, ...]) -> Map:
    return altered(board, (step for change in changes for step in change.steps))
