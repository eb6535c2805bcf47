"""The stages of a playtest. Each is planned from all the games of those before it.

So the games hang on the seed alone, and never on how many workers play them or how fast.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, zip_longest
from typing import Literal, NamedTuple, TypeAlias

from mapkit.bots import UNADAPTED, Adaptation
from mapkit.bots.practice import GAMES_A_ROUND, ROUNDS, Lesson, learn
from mapkit.errors import MapkitError
from mapkit.game import Ruleset
from mapkit.model import Map
from mapkit.play import playable_rules
from mapkit.playtest.batches import BATCH, Batch, Played, batch_size, only
from mapkit.playtest.comparison import PairTally
from mapkit.playtest.doubts import Order, next_games
from mapkit.playtest.estimates import RISK
from mapkit.playtest.fingerprint import fingerprint
from mapkit.playtest.games import MOST_GAMES, Series
from mapkit.playtest.measures import Reader
from mapkit.playtest.outcomes import Outcome
from mapkit.playtest.play_hash import play_text
from mapkit.playtest.rule_trials import RuleTrial, rule_trials
from mapkit.playtest.summary import summarise
from mapkit.playtest.tally import Tally
from mapkit.playtest.verdicts import merged
from mapkit.playtest.verdicts.case import Case
from mapkit.playtest.verdicts.faults import Probe, warnings, worth_telling
from mapkit.playtest.verdicts.questions import Question, ask
from mapkit.playtest.verdicts.verdict import from_usual
from mapkit.rules import rulesets

# All the games of a playtest that is given no number, practice and trials included.
BUDGET = 25_000
# Games before the bots' practice, and each player count's games before anything is judged.
_FIRST_LOOK, _FIRST_GAMES = 600, 400
# The trials of all rules together, and the most for one.
_TRIAL_GAMES, _TRIAL_OF_ONE = 5_000, 1_000
# The search for causes: all its games, those of one probe, and the faults that it is made for.
_PROBE_GAMES, _PROBE_OF_ONE, _MOST_PROBED = 4_000, 500, 4
# Games that try one start are numbered from here, apart from the others.
_FIRST_FOCUSED = MOST_GAMES // 2

Doing: TypeAlias = Literal["first look", "practice", "games", "causes"]


class Task(NamedTuple):
    """Batches that are counted together, once all have been played."""

    batches: tuple[Batch, ...]
    # It gives the measured games, each with its map: 0 for this one and 1 for the one before.
    add: Callable[[list[list[Played]]], Sequence[tuple[int, Outcome]]]


class Schedule:
    """`games` are for each player count. With None it plays until all is known.

    A `thorough` one lets the bots practise unless it is given an `adaptation`, tries the rules, and
    looks for the causes of faults.
    """

    def __init__(
        self,
        boards: Sequence[Map],
        series: Mapping[int, Series],
        games: int | None,
        thorough: bool,
        adaptation: Adaptation | None,
    ) -> None:
        self.games, self._series, self._thorough = games, series, thorough
        self.texts = [play_text(board) for board in boards]
        tables = [rulesets(board, tuple(series)) for board in boards]
        self.tallies = {n: Tally(tables[0][n], series[n].bots) for n in series}
        self._readers_before = {n: Reader(t[n], series[n].bots) for t in tables[1:] for n in series}
        self.pairs = {n: PairTally(boards[0].fuel_table) for n in self._readers_before}
        # The bots practise, and rules are tried, with so many players.
        self.main = min(series, key=from_usual)
        self.adaptation = adaptation or UNADAPTED
        self._practises = thorough and adaptation is None
        self.first_look = Tally(tables[0][self.main], series[self.main].bots)
        self.trials = rule_trials(boards[0], self.main) if thorough else []
        self.probes: defaultdict[tuple[tuple[str, str], int], list[Probe]] = defaultdict(list)
        self.doing: Doing = "first look" if self._practises else "games"
        # All games that have been handed out, of whatever kind.
        self._ordered = 0
        # For each player count and kind of games, the numbers that have been used.
        self._used: Counter[tuple[int, str]] = Counter()
        self._tried = [trial for trial in self.trials if trial.without]
        each = _TRIAL_GAMES // max(len(self._tried), 1) // BATCH * BATCH
        self._trial_games = min(max(each, BATCH), _TRIAL_OF_ONE) if self._tried else 0

    @property
    def most(self) -> int:
        """The most games that it may play, of whatever kind."""
        if self.games is None:
            return BUDGET
        most = self.games * len(self._series) * len(self.texts)
        most += (_FIRST_LOOK + ROUNDS * GAMES_A_ROUND) * self._practises
        most += min(self._trial_games, self.games) * len(self._tried)
        return most + _PROBE_GAMES * self._thorough

    def series(self, players: int) -> Series:
        return self._series[players]._replace(adaptation=self.adaptation)

    def stages(self) -> Iterator[Iterable[Task]]:
        """The next must not be asked for before every task of the last has been counted."""
        if self._practises:
            yield from self._practice()
        self.doing = "games"
        yield self._first_games()
        reserve = _PROBE_GAMES * self._thorough
        while self.games is None:
            cases = self.cases()
            questions = [question for case in cases.values() for question in ask(case)]
            budget = (BUDGET - reserve - self._ordered) // len(self.texts)
            orders = next_games(cases, questions, self._series[self.main].starts, budget)
            if not orders:
                break
            yield chain.from_iterable(map(self._more_games, orders))
        if self._thorough:
            self.doing = "causes"
            yield from self._causes()

    def cases(self) -> dict[int, Case]:
        # Five player counts are five more chances to be wrong.
        risk = RISK / len(self.tallies)
        return {n: self._case(tally, self.series(n), risk) for n, tally in self.tallies.items()}

    def first_case(self) -> Case:
        return self._case(self.first_look, self._series[self.main], RISK)

    def _case(self, tally: Tally, series: Series, risk: float) -> Case:
        anytime = self.games is None
        return Case(tally, summarise(tally, series, risk, anytime), risk, anytime)

    def _practice(self) -> Iterator[Iterable[Task]]:
        series, look = self._series[self.main], self.first_look
        # Stalled games are slow and teach nothing, so a few games must show that most end.
        for numbers in (range(2 * BATCH), range(2 * BATCH, _FIRST_LOOK)):
            yield self._into(look, self.texts[0], series, numbers)
            if 2 * look.lengths.total() < look.games:
                return
        self.doing = "practice"
        for first in range(0, ROUNDS * GAMES_A_ROUND, GAMES_A_ROUND):
            lessons: list[Lesson] = []
            yield (
                Task(
                    (self._batch(self.texts[0], self.series(self.main), part, True),),
                    partial(_count_lessons, lessons),
                )
                for part in _in_batches(range(first, first + GAMES_A_ROUND))
            )
            self.adaptation = learn(self.adaptation, lessons)

    def _first_games(self) -> Iterator[Task]:
        """The player counts take turns, so that all of them sharpen together."""
        turns = []
        for players in self._series:
            games = self.games or _FIRST_GAMES
            if self.games is None and players == self.main:
                games = max(_FIRST_LOOK, self._trial_games)
            self._used[players, "chosen"] = self._used[players, "drawn"] = games
            parts = _in_batches(range(games), batch_size(self._series[players].bots))
            turns.append(map(partial(self._measured, players), parts))
        return filter(None, chain.from_iterable(zip_longest(*turns)))

    def _more_games(self, order: Order) -> Iterator[Task]:
        players, series = order.players, self.series(order.players)
        kind = "focus" if order.focus else order.starts
        first = self._used[players, kind]
        if order.focus:
            self._used[players, kind] += order.games
            series = series._replace(starts="drawn", focus=order.focus)
            count = partial(_count_start, self.tallies[players], order.focus)
            numbers = range(_FIRST_FOCUSED + first, _FIRST_FOCUSED + first + order.games)
            for part in _in_batches(numbers):
                yield Task((self._batch(self.texts[0], series, part),), count)
            return
        step = 2 if series.starts == "both" else 1
        self._used[players, kind] += step * order.games
        first += series.is_drawn(first) != (order.starts == "drawn")
        for part in _in_batches(range(first, first + step * order.games, step)):
            yield self._measured(players, part)

    def _measured(self, players: int, numbers: range) -> Task:
        on_trial = players == self.main and numbers.step == 1 and numbers[0] < self._trial_games
        trials = self._tried if on_trial else []
        texts = [*self.texts, *(trial.without.text for trial in trials if trial.without)]
        batches = tuple(self._batch(text, self.series(players), numbers) for text in texts)
        return Task(batches, partial(self._count_measured, players, trials))

    def _count_measured(
        self, players: int, trials: Sequence[RuleTrial], played: list[list[Played]]
    ) -> list[tuple[int, Outcome]]:
        counted: list[tuple[int, Outcome]] = []
        for games in zip(*(only(Outcome, each) for each in played), strict=True):
            read = (games[0], self.tallies[players].add(games[0]))
            if reader := self._readers_before.get(players):
                self.pairs[players].add((games[1], reader.read(games[1])), read)
            for trial, game in zip(trials, games[len(self.texts) :], strict=True):
                trial.add(read, game)
            counted += enumerate(games[: len(self.texts)])
        return counted

    def _causes(self) -> Iterator[Iterable[Task]]:
        """Measure the worst faults again without each rule, and without the bots' practice."""
        suspects: list[RuleTrial | None] = [
            # A rule that did nothing with the main count may still act with another.
            *(t for t in self._tried if t.changed or len(self._series) > 1),
            *[None] * bool(self.adaptation.starts or self.adaptation.plants),
        ]
        cases = self.cases()
        told = worth_telling(cases[self.main].board, [q for c in cases.values() for q in ask(c)])
        found = merged(verdict for case in cases.values() for verdict in warnings(case, told, {}))
        most = min(_MOST_PROBED, max(_PROBE_GAMES // (8 * BATCH * max(len(suspects), 1)), 1))
        # Faults that the same games show share them.
        asked: dict[Series, list[Question]] = {}
        for question in (verdict.fault.question for verdict in found if verdict.fault):
            series = probing(self.series(question.players), question)
            if series in asked or len(asked) < most:
                asked.setdefault(series, []).append(question)
        if not asked or not suspects:
            return
        games = min(_PROBE_GAMES // (len(asked) * len(suspects)), _PROBE_OF_ONE)
        tallies, tasks = [], []
        for series, questions in asked.items():
            # Games that stall are slow, and a few show it.
            few = any(question.stick.measure == "stalls" for question in questions)
            numbers = range(min(games, 2 * BATCH) if few else games)
            for trial in suspects:
                if rules := self._rules_without(trial, len(series.bots)):
                    tallies.append((trial, questions, tally := Tally(rules, series.bots)))
                    text = trial.without.text if trial and trial.without else self.texts[0]
                    own = series if trial else series._replace(adaptation=UNADAPTED)
                    tasks.append(self._into(tally, text, own, numbers))
        yield chain.from_iterable(tasks)
        for trial, questions, tally in tallies:
            sums = tally.sums()
            for question in questions:
                if own_sums := sums.get((question.stick.measure, question.subject)):
                    self.probes[question.key, question.players].append(Probe(trial, own_sums))

    def _rules_without(self, trial: RuleTrial | None, players: int) -> Ruleset | None:
        if trial is None or trial.without is None:
            return self.tallies[players].rules
        try:
            return playable_rules(trial.without.board, players)
        except MapkitError:
            return None

    def _into(self, tally: Tally, text: str, series: Series, numbers: range) -> Iterator[Task]:
        for part in _in_batches(numbers):
            yield Task((self._batch(text, series, part),), partial(_count_aside, tally))

    def _batch(self, text: str, series: Series, numbers: range, practice: bool = False) -> Batch:
        self._ordered += len(numbers)
        return Batch(text, series, numbers, fingerprint(), practice)


def probing(series: Series, question: Question) -> Series:
    """Games that all bear on one question."""
    stick = question.stick
    return series._replace(
        starts=series.starts if stick.starts == "both" else stick.starts,
        focus=question.subject if stick.measure == "city_start" else "",
    )


def _in_batches(numbers: range, most: int = MOST_GAMES) -> Iterator[range]:
    size = min(most, BATCH)
    return (numbers[first : first + size] for first in range(0, len(numbers), size))


def _count_lessons(lessons: list[Lesson], played: list[list[Played]]) -> tuple[()]:
    lessons += only(Lesson, played[0])
    return ()


def _count_aside(tally: Tally, played: list[list[Played]]) -> tuple[()]:
    for game in only(Outcome, played[0]):
        tally.add(game)
    return ()


def _count_start(tally: Tally, city: str, played: list[list[Played]]) -> tuple[()]:
    for game in only(Outcome, played[0]):
        tally.add_start(game, city)
    return ()
