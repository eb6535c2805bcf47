"""Plays the games of a search for a remedy, and counts them against its budget."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import fmean, median

from mapkit.bots import DEFAULT_BOT, UNADAPTED, Adaptation
from mapkit.bots.practice import GAMES_A_ROUND, ROUNDS, Lesson, learn
from mapkit.model import Map
from mapkit.play import playable_rules
from mapkit.playtest import Estimate, Outcome, Playtest, Results, Workers, official_range
from mapkit.playtest.batches import BATCH, Batch, Played, only
from mapkit.playtest.estimates import RISK
from mapkit.playtest.fingerprint import fingerprint
from mapkit.playtest.games import Series
from mapkit.playtest.measures import MEASURES
from mapkit.playtest.play_hash import play_text
from mapkit.playtest.schedule import probing
from mapkit.playtest.tally import Tally, by_measure
from mapkit.playtest.verdicts.questions import Question
from mapkit.playtest.verdicts.yardsticks import YARDSTICKS
from mapkit.playtest.workers import BatchQueue
from mapkit.text import Message, msg
from mapkit.tuner.trials import CancelledError

# The games that a search may play, of every kind. Each part of it is sized for this many.
BUDGET = 25_000
_STARTING = msg("Starting")


@dataclass
class Bench:
    players: int
    budget: int
    workers: Workers
    # It gets the games so far, and what is being done.
    progress: Callable[[int, Message], None] | None
    cancelled: Callable[[], bool]
    spent: int = 0
    doing: Message = _STARTING

    def sized(self, games: int) -> int:
        """So many at the usual budget, and in proportion at another."""
        return max(round(games * self.budget / BUDGET / BATCH), 1) * BATCH

    def series(self, seed: int, adaptation: Adaptation) -> Series:
        return Series((DEFAULT_BOT,) * self.players, seed, "both", adaptation)

    def play(
        self, text: str, series: Series, numbers: range, practice: bool = False
    ) -> Iterator[list[Played]]:
        parts = (numbers[first : first + BATCH] for first in range(0, len(numbers), BATCH))
        batches = (Batch(text, series, part, fingerprint(), practice) for part in parts)
        queue = BatchQueue(batches, self.workers)
        while not queue.done:
            self._count(0)
            for _, played in queue.advance(0.1):
                self._count(len(played))
                yield played

    def practise(self, board: Map, seed: int) -> Adaptation:
        """As a playtest's bots do. A small budget has fewer rounds, and so teaches them less."""
        adaptation, text = UNADAPTED, play_text(board)
        rounds = self.practice_games // GAMES_A_ROUND
        for number in range(0 if rounds and self.stalls(board, seed) else rounds):
            numbers = range(number * GAMES_A_ROUND, (number + 1) * GAMES_A_ROUND)
            played = self.play(text, self.series(seed, adaptation), numbers, practice=True)
            adaptation = learn(adaptation, [each for part in played for each in only(Lesson, part)])
        return adaptation

    def stalls(self, board: Map, seed: int) -> bool:
        """Whether most games never end. Those are slow, and teach nothing."""
        played = self.play(play_text(board), self.series(seed, UNADAPTED), range(BATCH))
        return 2 * sum(game.stalled for part in played for game in only(Outcome, part)) > BATCH

    @property
    def practice_games(self) -> int:
        return min(ROUNDS * self.budget // BUDGET, ROUNDS) * GAMES_A_ROUND

    def playtest(self, board: Map, games: int | None, seed: int, adaptation: Adaptation) -> Results:
        run = Playtest(board, [self.players], games, seed, thorough=False, adaptation=adaptation)
        while not run.done:
            before = run.spent
            self._count(0)
            run.advance(self.workers)
            self._count(run.spent - before)
        return run.results()

    def _count(self, games: int) -> None:
        if self.cancelled():
            raise CancelledError("Tuning was cancelled.")
        self.spent += games
        if self.progress:
            self.progress(self.spent, self.doing)


class Gauge:
    """One question's figure on one map, which sharpens with more games. Raises `MapkitError`."""

    def __init__(
        self, bench: Bench, board: Map, question: Question, seed: int, adaptation: Adaptation
    ) -> None:
        self._bench, self._question, self._text = bench, question, play_text(board)
        self._series = probing(bench.series(seed, adaptation), question)
        self._tally = Tally(playable_rules(board, bench.players), self._series.bots)

    @property
    def games(self) -> int:
        return self._tally.games

    @property
    def stalls(self) -> bool:
        return 2 * self._tally.lengths.total() < self.games

    @property
    def is_brisk(self) -> bool:
        """Whether its games end, and not so late that a table would notice."""
        lengths, official = self._tally.lengths, official_range("rounds", self._bench.players)
        if not lengths or official is None:
            return bool(lengths)
        usual = median(mark.value for mark in official.marks)
        return fmean(lengths.elements()) <= YARDSTICKS["long"].noticeable(usual)

    def read(self, games: int) -> Estimate | None:
        """After so many games in all. None if none of them gave a reading."""
        # Games that stall are slow, and a few show it.
        for end in (min(games, 2 * BATCH), games):
            if not self.stalls:
                for played in self._bench.play(self._text, self._series, range(self.games, end)):
                    for game in only(Outcome, played):
                        self._tally.add(game)
        return self.family().get(self._question.subject)

    def family(self) -> dict[str, Estimate]:
        """The same measure of every city, plant or other subject."""
        name = self._question.stick.measure
        sums = by_measure(self._tally.sums()).get(name, {})
        return {subject: MEASURES[name].estimate(own, RISK) for subject, own in sums.items()}
