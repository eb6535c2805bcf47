"""Tries what the search finds on fresh games, until one change mends the fault and does no harm."""

import math
from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from mapkit.bots import Adaptation
from mapkit.model import Map
from mapkit.playtest import Estimate, Results, Workers, open_workers
from mapkit.playtest.estimates import LEAST_GAMES
from mapkit.playtest.verdicts import Fault
from mapkit.playtest.verdicts.questions import Question
from mapkit.rules import with_edition
from mapkit.text import Message, msg
from mapkit.tuner.bench import BUDGET, Bench, Gauge
from mapkit.tuner.levers.lever import Draft
from mapkit.tuner.remedy import Attempt, Remedy, Result
from mapkit.tuner.remedy_search import Plan, RemedySearch, alterations_of, asked_after, words_of

# The games for the fault's figure before and after, and those that look for any other fault.
_FIGURE, _SURVEY = 800, 1_200
# What looks like a new fault in those is measured again, on both maps.
_SUSPECT, _MOST_SUSPECTS = 300, 3


class Tested(NamedTuple):
    plan: Plan
    before: Estimate | None
    after: Estimate | None
    outcome: Result
    objection: Message | None
    # A playtest of the changed map. None if the change failed before that.
    survey: Results | None


def find_remedy(
    board: Map,
    fault: Fault,
    seed: int = 0,
    *,
    games: int = BUDGET,
    adaptation: Adaptation | None = None,
    as_played: Callable[[Map], Map] = with_edition,
    jobs: int | Workers | None = 1,
    progress: Callable[[int, Message], None] | None = None,
    cancelled: Callable[[], bool] = bool,
) -> Remedy:
    """Raises `MapkitError`, and `CancelledError` if it is cancelled.

    `board` is the map as it is written, and `as_played` makes of it the map that was playtested.
    `adaptation` is that playtest's; without one the bots practise first. It plays at most about
    `games`, and tells `progress` how many it has played and what it is doing.
    """
    with open_workers(jobs) as workers:
        bench = Bench(fault.question.players, games, workers, progress, cancelled)
        return remedy_on(bench, Draft(board, as_played), fault, seed, adaptation)[0]


def fresh_seeds(*names: object) -> Iterator[int]:
    """Far from any seed that somebody would type for a playtest."""
    return (Random(f"{names}/{number}").getrandbits(32) | 1 << 32 for number in count())


def remedy_on(
    bench: Bench,
    draft: Draft,
    fault: Fault,
    seed: int,
    adaptation: Adaptation | None,
    most_links: int | None = None,
) -> tuple[Remedy, Tested | None]:
    """With the test that it passed, if it has a change to offer."""
    seeds, first = fresh_seeds(seed, *fault.question.key), bench.spent
    bench.doing = msg("Measuring the fault")
    if adaptation is None:
        adaptation = bench.practise(draft.played, next(seeds))
    search = RemedySearch(bench, draft, fault, next(seeds), adaptation, most_links)
    if search.is_gone:
        return Remedy(fault, "gone", (), None, search.before, None, (), bench.spent - first), None
    one_test = bench.practice_games + 2 * bench.sized(_FIGURE) + 2 * bench.sized(_SURVEY)
    one_test += 2 * _MOST_SUSPECTS * bench.sized(_SUSPECT)
    search.until = first + bench.budget - one_test

    tests: dict[Plan, Tested] = {}
    start = fault.question.estimate

    def plans() -> Iterator[Plan]:
        yield from search.plans()
        if all(each.outcome == "nothing helped" for each in tests.values()):
            yield from search.second_best()[:2]

    def shortfall(tested: Tested) -> tuple[bool, bool]:
        return tested.outcome != "mended", tested.after is None or search.falls_short(tested.after)

    for plan in plans():
        if bench.spent > search.until and tests:
            break
        if plan not in tests:
            tests[plan] = _test(bench, draft, fault.question, plan, seeds, adaptation)
            if not any(shortfall(tests[plan])):
                break
    good = [each for each in tests.values() if each.outcome != "nothing helped"]
    best = min(
        good,
        key=lambda each: (shortfall(each), _excess(fault.question, each.after or start)),
        default=None,
    )
    attempts = tuple(
        Attempt(words_of(plan), fault.question, tests[plan].after, tests[plan].objection)
        if plan in tests
        else Attempt(words_of(plan), search.question, reading.figure)
        for plan, reading in search.readings.items()
        if best is None or plan != best.plan
    )
    if search.too_large:
        why = msg("It would pass the most links that one run may change.")
        attempts += (Attempt(words_of(search.too_large), fault.question, None, why),)
    games = bench.spent - first
    if best is None:
        return Remedy(fault, "nothing helped", (), None, start, None, attempts, games), None
    change = (alterations_of(best.plan), words_of(best.plan))
    return Remedy(fault, best.outcome, *change, best.before, best.after, attempts, games), best


def remedy_shared(
    bench: Bench,
    draft: Draft,
    fault: Fault,
    seed: int,
    adaptation: Adaptation | None,
    tested: Tested,
) -> Remedy | None:
    """The change that passed its test for another fault, if it mends this one too."""
    question, plan, survey = fault.question, tested.plan, tested.survey
    if survey is None or survey.summaries[0].players != question.players:
        return None
    bench.doing = msg("Testing on fresh games: {change}", change=words_of(plan))
    changed, first = draft.after(alterations_of(plan)).played, bench.spent
    seed, games = next(fresh_seeds(seed, "shared", *question.key)), bench.sized(_FIGURE)
    after = Gauge(bench, changed, question, seed, survey.effort.adaptation).read(games)
    if after is None or _excess(question, after) >= -question.margin:
        return None
    before = Gauge(bench, draft.played, question, seed, adaptation or Adaptation()).read(games)
    if before is None or not _is_worse(question, before, after):
        return None
    change = (alterations_of(plan), words_of(plan))
    return Remedy(fault, "mended", *change, before, after, (), bench.spent - first)


def _test(
    bench: Bench,
    draft: Draft,
    question: Question,
    plan: Plan,
    seeds: Iterator[int],
    adaptation: Adaptation,
) -> Tested:
    """The bots learn the changed map anew, as they would in its next playtest."""
    bench.doing = msg("Testing on fresh games: {change}", change=words_of(plan))
    changed = draft.after(alterations_of(plan)).played
    learnt, seed = bench.practise(changed, next(seeds)), next(seeds)
    games = bench.sized(_FIGURE)
    before = Gauge(bench, draft.played, question, seed, adaptation).read(games)
    gauge = Gauge(bench, changed, asked_after(question, plan), seed, learnt)
    after = gauge.read(games)
    if after is None or gauge.stalls or not _is_worse(question, before or question.estimate, after):
        return Tested(plan, before, after, "nothing helped", None, None)
    games, seed = bench.sized(_SURVEY), next(seeds)
    survey = bench.playtest(changed, games, seed, learnt)
    suspects = [each for each in _suspects(survey) if each.key != asked_after(question, plan).key]
    if len(suspects) > _MOST_SUSPECTS and question.stick.measure != "stalls":
        # The map's old faults must not crowd out a new one.
        old = {q.key: q for q in _suspects(bench.playtest(draft.played, games, seed, adaptation))}
        suspects.sort(
            key=lambda q: q.key in old and not _is_worse(q, q.estimate, old[q.key].estimate)
        )
    # Where games did not end, the faults that they now show were only hidden.
    for suspect in suspects[:_MOST_SUSPECTS] if question.stick.measure != "stalls" else ():
        seed, games = next(seeds), bench.sized(_SUSPECT)
        now = Gauge(bench, changed, suspect, seed, learnt).read(games)
        if now and _excess(suspect, now) > 0:
            was = Gauge(bench, draft.played, suspect, seed, adaptation).read(games)
            if was is None or _is_new(suspect, now, was):
                text = msg("It brings a new fault: {fault}.", fault=suspect.stick.fault)
                return Tested(plan, before, after, "nothing helped", text, survey)
    outcome: Result = "mended" if _excess(question, after) < 0 else "eased"
    return Tested(plan, before or question.estimate, after, outcome, None, survey)


def _suspects(survey: Results) -> list[Question]:
    """Whatever seems beyond its bar, the surest first."""
    found = [
        question
        for question in survey.questions
        if question.answer == "fault"
        or (
            question.answer == "open" and question.excess > 0 and question.estimate.n >= LEAST_GAMES
        )
    ]
    return sorted(found, key=lambda question: (question.answer != "fault", question.effort))


def _excess(question: Question, figure: Estimate) -> float:
    return question._replace(estimate=figure).excess


def _is_new(question: Question, now: Estimate, was: Estimate) -> bool:
    """A fault that was there already counts only if it has grown by enough to matter."""
    old = _excess(question, was)
    has_grown = old <= 0 or _excess(question, now) - old > question.margin
    return has_grown and _is_worse(question, now, was)


def _is_worse(question: Question, one: Estimate, other: Estimate) -> bool:
    """By more than noise."""
    noise = math.hypot(one.high - one.low, other.high - other.low) / 2
    return _excess(question, one) - _excess(question, other) > noise
