"""Which games to play next: those that would answer the questions that are still open."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from mapkit.playtest.batches import BATCH
from mapkit.playtest.games import Starts
from mapkit.playtest.verdicts.case import Case
from mapkit.playtest.verdicts.questions import Question
from mapkit.playtest.verdicts.verdict import from_usual

# The games behind a figure grow by so much from one look to the next, however near or far its
# answer seems: that is a guess from a noisy figure.
_LEAST_GROWTH, _MOST_GROWTH = 0.25, 1.0
_LEAST_GAMES = 4 * BATCH


class Order(NamedTuple):
    players: int
    starts: Starts
    games: int
    # A city whose start alone these games try.
    focus: str = ""


def next_games(
    cases: Mapping[int, Case], questions: Sequence[Question], starts: Starts, budget: int
) -> list[Order]:
    """None once all is answered. `starts` are those that the playtest may use."""
    faults = [question for question in questions if question.answer == "fault"]
    main = min(cases, key=from_usual)
    doubts = [
        question
        for question in questions
        if question.answer == "open"
        and _matters(question, faults, main)
        and (starts == "both" or question.stick.starts in (starts, "both"))
    ]
    orders = []
    # If the budget runs short, counts at which a fault seems likely come first.
    likely = {question.players for question in doubts if question.excess > 0}
    for players in sorted(cases, key=lambda count: (count not in likely, from_usual(count))):
        own = sorted((q for q in doubts if q.players == players), key=lambda q: -q.gravity)
        for order in _orders(cases[players], own, starts):
            if (games := min(_in_batches(order.games), budget // BATCH * BATCH)) > 0:
                orders.append(order._replace(games=games))
                budget -= games
    return orders


def _matters(doubt: Question, faults: Sequence[Question], main: int) -> bool:
    """One fault settles its topic, and stirs up many small doubts that mending it would end."""
    if not any(fault.stick.topic == doubt.stick.topic for fault in faults):
        return True
    is_new = all(fault.key != doubt.key for fault in faults)
    return doubt.excess > doubt.margin and (is_new or doubt.players == main)


def _orders(case: Case, doubts: Sequence[Question], starts: Starts) -> Iterator[Order]:
    # Where most games stall, more of them would only stall too.
    if case.mostly_stalls:
        return
    wanted: defaultdict[Starts, int] = defaultdict(int)
    cities: dict[str, tuple[float, float]] = {}
    for question in doubts:
        kind, behind = question.stick.starts, question.estimate.n
        growth = min(max(question.effort - 1, _LEAST_GROWTH), _MOST_GROWTH)
        if question.stick.measure == "city_start":
            share = min(
                behind / max(case.games_with("drawn"), 1), case.players / len(case.board.cities)
            )
            cities[question.subject] = (max(growth * behind, BATCH), share)
        else:
            wanted[kind] = max(wanted[kind], int(growth * case.games_with(kind)), _LEAST_GAMES)

    def lacking(drawn: int) -> dict[str, int]:
        """The games that each city would still need of its own, after so many ordinary ones."""
        left = {city: need - share * drawn for city, (need, share) in cities.items()}
        return {city: _in_batches(games) for city, games in left.items() if games > 0}

    # An ordinary game tries a start for each player, and so is better while many are in doubt.
    choices = [max(wanted["drawn"], case.games_with("drawn") * part // 2) for part in range(5)]
    drawn = min(choices, key=lambda games: games + sum(lacking(games).values()))
    chosen = wanted["chosen"]
    rest = max(wanted["both"] - drawn - chosen, 0)
    if starts == "both":
        drawn, chosen = drawn + rest // 2, chosen + rest // 2
    elif starts == "drawn":
        drawn += rest
    else:
        chosen += rest
    yield Order(case.players, "drawn", drawn)
    yield Order(case.players, "chosen", chosen)
    yield from (Order(case.players, "drawn", n, city) for city, n in lacking(drawn).items())


def _in_batches(games: float) -> int:
    return BATCH * math.ceil(games / BATCH)
