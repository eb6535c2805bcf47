"""Remedies for all the warnings of a playtest: each for itself, or one after another."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mapkit.model import Map
from mapkit.playtest import Results, Workers
from mapkit.playtest.verdicts import Fault
from mapkit.rules import with_edition
from mapkit.text import Message, msg
from mapkit.tuner.bench import BUDGET, Bench
from mapkit.tuner.levers.lever import Draft
from mapkit.tuner.remedy import Remedy
from mapkit.tuner.remedy_search import single_links
from mapkit.tuner.remedy_trial import Tested, fresh_seeds, remedy_on, remedy_shared
from mapkit.tuner.targets import Targets

# One run looks for so many remedies, each with a budget of its own.
MOST_REMEDIES = 5


def remedies_for(
    board: Map,
    results: Results,
    workers: Workers,
    *,
    games: int = BUDGET,
    as_played: Callable[[Map], Map] = with_edition,
    progress: Callable[[int, Message], None] | None = None,
    cancelled: Callable[[], bool] = bool,
) -> Iterator[Remedy]:
    """One for each of `results.faults`, each on the map as it is. See `find_remedy`."""
    draft, seed = Draft(board, as_played), results.stamp.seed
    adaptation = results.effort.adaptation if results.effort.adaptation.games else None
    found: list[Tested] = []
    for fault in causes_first(results.faults):
        bench = Bench(fault.question.players, games, workers, progress, cancelled)
        # One fault often brings several warnings, and one change then ends them all.
        shared = (remedy_shared(bench, draft, fault, seed, adaptation, each) for each in found)
        if (remedy := next(filter(None, shared), None)) is None:
            remedy, tested = remedy_on(bench, draft, fault, seed, adaptation)
            found += [tested] if tested else []
        yield remedy


class Mending(NamedTuple):
    # In the order in which they are applied, with those that found nothing.
    remedies: tuple[Remedy, ...]
    mended: Map
    # The faults that were not looked into, since there were too many.
    left: tuple[Fault, ...]
    # How many more links may be changed singly.
    most_links: int


def mend(
    bench: Bench, board: Map, targets: Targets, games: int | None, seed: int, most_links: int
) -> Mending:
    """Playtests the map in so many games, or until it is known, and mends the worst fault first."""
    draft, seeds = Draft(board, with_edition), fresh_seeds(seed, "playtest")
    bench.doing = msg("Playtesting the map as it is")
    adaptation = bench.practise(draft.played, next(seeds))
    faults = bench.playtest(draft.played, games, next(seeds), adaptation).faults
    remedies: list[Remedy] = []
    seen: set[tuple[str, str]] = set()
    while True:
        faults = [f for f in faults if f.question.key not in seen and not _has_target(f, targets)]
        if not faults or len(remedies) == MOST_REMEDIES:
            break
        fault, *faults = causes_first(faults)
        seen.add(fault.question.key)
        remedy, tested = remedy_on(bench, draft, fault, seed, adaptation, most_links)
        remedies += [remedy] * (remedy.outcome != "gone")
        if tested and tested.survey:
            draft, adaptation = draft.after(remedy.alterations), tested.survey.effort.adaptation
            most_links -= single_links(tested.plan)
            beyond = {question.key for question in tested.survey.questions if question.excess > 0}
            faults = [*tested.survey.faults, *(f for f in faults if f.question.key in beyond)]
    left = {fault.question.key: fault for fault in faults}
    return Mending(tuple(remedies), draft.board, tuple(left.values()), most_links)


def causes_first(faults: list[Fault]) -> list[Fault]:
    """Links that are too dear or cheap all over, and in no one place, skew the starts too."""
    board = [fault for fault in faults if fault.question.stick.topic == "board"]
    if any(fault.culprit.part in ("link", "region") for fault in board):
        return faults
    return sorted(faults, key=lambda fault: fault.question.stick.measure != "link_money")


def _has_target(fault: Fault, targets: Targets) -> bool:
    """The designer's own target takes the place of the official boards' bar."""
    own = {"region_start": targets.spread, "built": targets.built, "rounds": targets.rounds}
    return own.get(fault.question.stick.measure) is not None
