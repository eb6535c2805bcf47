"""Whether a map has each fault: yes, no, or not yet known."""

import math
from collections.abc import Iterator
from functools import cache
from statistics import fmean, median
from typing import Literal, NamedTuple, TypeAlias

from mapkit.checks.acceptance import not_accepted
from mapkit.formats.deckfile import load_deck
from mapkit.formats.shipped import deck_names
from mapkit.model import PlantCard
from mapkit.playtest import map_facts
from mapkit.playtest.estimates import LEAST_GAMES, RISK, Estimate, Sums, anytime_risk, z_score
from mapkit.playtest.measures import FIGURES, MEASURES
from mapkit.playtest.reference import SELDOM, Mark, Rank, likely_values, rank_among
from mapkit.playtest.verdicts.case import Case
from mapkit.playtest.verdicts.yardsticks import YARDSTICKS, Yardstick

Answer: TypeAlias = Literal["fault", "open", "accepted", "clear"]
ANSWERS: tuple[Answer, ...] = ("fault", "open", "accepted", "clear")

# So many official boards may lie beyond a bar.
_FEW = 2
# Players know their unevenness and like it, so no bar lies within their figures.
_CLASSICS = ("Germany", "USA", "France")
# Measures whose bar does not hang on what is usual.
_ABSOLUTE = ("built", "toll", "plant_premium", "plant_bought", "shortage", "stalls")
# A fuel that no official board has is dear when it stays so far up its own track.
_DEAR = 0.7
# Exact figures are stored rounded.
_ROUNDING = 0.001


class Question(NamedTuple):
    """One yardstick, held to one city, plant or other subject at one player count."""

    stick: Yardstick
    # "" for a measure of the whole game.
    subject: str
    players: int
    answer: Answer
    estimate: Estimate
    # A fair share of the wins, or the middling official board's figure.
    usual: float
    # A figure that is surely beyond `bar` is a fault. One that is surely short of `limit` is clear.
    bar: float
    limit: float
    # About how many times its games it would take to answer it.
    effort: float
    rank: Rank | None

    @property
    def key(self) -> tuple[str, str]:
        """The same at every player count."""
        return (self.stick.name, self.subject)

    @property
    def excess(self) -> float:
        """How far the figure lies beyond the bar. Below 0 if it is short of it."""
        return (self.estimate.value - self.bar) * (1 if self.stick.high else -1)

    @property
    def margin(self) -> float:
        return abs(self.limit - self.bar)

    @property
    def gravity(self) -> float:
        """Orders faults of all kinds, the worst highest."""
        return self.stick.weight * self.excess / max(abs(self.bar - self.usual), 1e-3)


def ask(case: Case) -> list[Question]:
    """All questions share the case's risk of a false fault. None is cleared with more than `RISK`.

    To clear a map wrongly, a run must miss the one fault that is there, so that risk is not shared.
    """
    questions: list[Question] = []
    for stick in YARDSTICKS.values():
        if case.has_official_bots or stick.measure == "stalls":
            subjects = _subjects(case, stick)
            risk = case.risk / len(YARDSTICKS) / max(len(subjects), 1)
            questions += _questions(case, stick, subjects, risk)
    return questions


def _questions(
    case: Case, stick: Yardstick, subjects: dict[str, Sums], risk: float
) -> Iterator[Question]:
    likely = likely_values(stick.measure, case.sums.get(stick.measure, {}))
    boards = _official(case, stick, None)
    for subject, sums in subjects.items():
        marks = _official(case, stick, subject) if stick.by_subject else boards
        if (usual := _usual(case, stick, subject, marks)) is not None:
            bar = _bar(stick, usual, marks)
        elif stick.name == "dear-fuel" and subject:
            usual, bar = _along_track(case, subject, 0.5), _along_track(case, subject, _DEAR)
        else:
            continue
        if stick.high and MEASURES[stick.measure].unit == "share":
            limit = bar + stick.margin
        else:
            limit = bar * (1 + (stick.margin if stick.high else -stick.margin))
        answer, effort = _answer(case, stick, sums, (bar, limit), risk)
        estimate = case.estimate(stick.measure, subject) or Estimate(usual, 0.0, math.inf, 0)
        if answer != "clear" and case.board.accept:
            finding = case.finding_about(stick.code, stick.fault, stick.part, subject)
            if not not_accepted(case.board.accept, [finding]):
                answer = "accepted"
        # A fault is beyond doubt, so it is not pulled towards its neighbours.
        value = estimate.value if answer == "fault" else likely.get(subject, estimate.value)
        rank = rank_among(marks, value, stick.high) if marks and sums.games else None
        yield Question(
            stick, subject, case.players, answer, estimate, usual, bar, limit, effort, rank
        )


def _answer(
    case: Case, stick: Yardstick, sums: Sums, bounds: tuple[float, float], risk: float
) -> tuple[Answer, float]:
    """With the effort that is left. Each risk is that of one side of an interval."""
    (bar, limit), sign, games = bounds, 1 if stick.high else -1, sums.games
    # No figure can lie beyond such a bar.
    if not stick.high and bar <= 0:
        return "clear", 0.0
    # A few games that all stall are proof enough.
    if games < (1 if stick.measure == "stalls" else LEAST_GAMES):
        return "open", (LEAST_GAMES + 5) / max(games, 1)

    def end(own_risk: float, upper: bool) -> float:
        both = anytime_risk(2 * own_risk, games) if case.anytime else 2 * own_risk
        estimate = MEASURES[stick.measure].estimate(sums, both)
        return estimate.high if upper else estimate.low

    value, far = sums.ratio, end(RISK, stick.high)
    near = end(risk, not stick.high) if sign * (value - bar) > 0 else value
    if sign * (near - bar) > 0:
        return "fault", 0.0
    if sign * (limit - far) > 0:
        return "clear", 0.0
    # An interval narrows with the square root of its games.
    ways = ((value - near, value - bar), (far - value, limit - value))
    return "open", min([(reach / room) ** 2 for reach, room in ways if sign * room > 0] or [4.0])


def differs(one: Sums, other: Sums, risk: float) -> bool:
    """Whether two figures differ by more than noise. Shared seeds only make this more cautious."""
    if min(one.games, other.games) < LEAST_GAMES:
        return False
    return abs(one.ratio - other.ratio) > z_score(risk) * math.sqrt(one.variance + other.variance)


def has_shifted(question: Question, one: Sums, other: Sums, risk: float) -> bool:
    """Whether its figure differs between two sets of games surely, and by enough to matter."""
    least = question.margin * (1 if question.stick.is_of_wins else 2)
    return differs(one, other, risk) and abs(one.ratio - other.ratio) >= least


def _subjects(case: Case, stick: Yardstick) -> dict[str, Sums]:
    """Those that have no games yet are among them, so that nothing is cleared unseen."""
    found = dict(case.sums.get(stick.measure, {}))
    if stick.measure == "city_start":
        return {city: found.get(city, Sums()) for city in map_facts.starts(case.rules)}
    # Games that stall buy next to no fuel.
    if stick.name == "cheap-fuel" and case.mostly_stalls:
        return {}
    if stick.measure == "region_cost":
        return {r: sums for r, sums in found.items() if _has_odd_paths(case, r, stick.high)}
    if stick.measure == "plant_bought":
        own = {c.label for c in case.rules.deck.plants if _figures(c) not in _shipped_cards()}
        found = {label: sums for label, sums in found.items() if label in own}
    if stick.part == "plant":
        least = SELDOM * case.summary.finished
        found = {label: sums for label, sums in found.items() if sums.games >= least}
    if not found and stick.measure != "plant_bought":
        unseen = stick.measure in FIGURES or case.games_with(stick.starts) < LEAST_GAMES
        return {"": Sums()} if unseen else {}
    return found


def _official(case: Case, stick: Yardstick, subject: str | None) -> list[Mark]:
    """Each official board's most extreme figure, the most extreme first."""
    official = case.official(stick.measure, subject)
    return official.by_board(stick.high) if official else []


def _usual(case: Case, stick: Yardstick, subject: str, marks: list[Mark]) -> float | None:
    """None where the official boards have no such figure."""
    if stick.is_of_wins:
        return case.fair
    if stick.measure == "region_cost":
        others = [sums.ratio for name, sums in case.sums["region_cost"].items() if name != subject]
        return fmean(others) if others else None
    if marks:
        return median(mark.value for mark in marks)
    return float(not stick.high) if stick.measure in _ABSOLUTE else None


def _bar(stick: Yardstick, usual: float, marks: list[Mark]) -> float:
    """Where a table would notice, and few official boards lie beyond."""
    base = marks[len(marks) // 4].value if stick.from_quartile else usual
    bars = [stick.noticeable(base), *(mark.value for mark in marks[_FEW : _FEW + 1])]
    bars += [mark.high if stick.high else mark.low for mark in marks if mark.board in _CLASSICS]
    return max(bars) if stick.high else min(bars)


def _along_track(case: Case, fuel: str, part: float) -> float:
    """The price so far from a fuel's lowest to its highest."""
    tracks = (track for track in case.tally.tracks if case.rules.fuels[track.fuel] == fuel)
    prices = [price for track in tracks for price in track.prices if price is not None]
    # A fuel with one price is never dear, so the bar lies a little above it.
    return min(prices) + part * max(max(prices) - min(prices), 1)


def _has_odd_paths(case: Case, region: str, dear: bool) -> bool:
    """Whether its paths are dearer, or cheaper, than any official region's."""
    costs = case.official("path_cost")
    if costs is None or (cost := map_facts.path_cost(case.rules, region)) is None:
        return False
    return cost > costs.high + _ROUNDING if dear else cost < costs.low - _ROUNDING


@cache
def _shipped_cards() -> frozenset[object]:
    """The published decks have their duds, which are no fault of a map's."""
    return frozenset(_figures(card) for name in deck_names() for card in load_deck(name).plants)


def _figures(card: PlantCard) -> object:
    return (card.label, card.fuel, card.burns, card.powers)
