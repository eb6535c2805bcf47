"""A playtest as it runs: its batches, its tallies, and its results at any moment."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from mapkit.bots import DEFAULT_BOT, make_bot
from mapkit.errors import MapkitError, UnplayableError
from mapkit.game import Game, Phase
from mapkit.model import Map
from mapkit.play import Seat, playable_counts, playable_rules
from mapkit.playtest.batches import BATCH, Batch, Played, only
from mapkit.playtest.comparison import PairTally
from mapkit.playtest.estimates import RISK
from mapkit.playtest.fingerprint import fingerprint
from mapkit.playtest.games import MOST_GAMES, Series, Starts, play_out, set_up
from mapkit.playtest.outcomes import Outcome
from mapkit.playtest.play_hash import play_text, text_hash
from mapkit.playtest.results import Comparison, Results, Stamp
from mapkit.playtest.summary import Summary, summarise
from mapkit.playtest.tally import Example, Tally
from mapkit.playtest.verdicts import judge, merged
from mapkit.playtest.workers import BatchQueue, Workers, open_workers
from mapkit.rules import rulesets, with_edition
from mapkit.text.phrases import listed
from mapkit.version import __version__

DEFAULT_GAMES = 400


class Playtest:
    """Raises `MapkitError` if it cannot run.

    `games` are for each player count, and no `counts` means all that the map allows. `bots` names
    one for all seats, or one for each. `against` is the map as it was before.
    """

    def __init__(
        self,
        board: Map,
        counts: Iterable[int] | None = None,
        games: int = DEFAULT_GAMES,
        seed: int = 0,
        bots: Sequence[str] = (DEFAULT_BOT,),
        starts: Starts | None = None,
        against: Map | None = None,
    ) -> None:
        if not 1 <= games <= MOST_GAMES:
            raise MapkitError(f"A playtest has 1 to {MOST_GAMES:,} games, not {games:,}.")
        if starts not in (None, "both", "chosen", "drawn"):
            raise MapkitError(f'Starts are "chosen", "drawn" or "both", not "{starts}".')
        bots = [bots] if isinstance(bots, str) else bots
        for name in bots:
            make_bot(name)
        # A match between bots is also a match of their taste in starts.
        starts = starts or ("both" if len(set(bots)) == 1 else "chosen")
        self._boards = [with_edition(each) for each in (board, against) if each is not None]
        self.board, self.games = self._boards[0], games
        self.counts = _counts(self._boards, counts or ([len(bots)] if len(bots) > 1 else None))
        self._series = {n: Series(_seated(bots, n), seed, starts) for n in self.counts}
        self._texts = [play_text(each) for each in self._boards]
        self.stamps = [
            Stamp(each.name or each.file, text_hash(text), __version__, tuple(bots), seed, starts)
            for each, text in zip(self._boards, self._texts, strict=True)
        ]
        tables = [rulesets(each, self.counts) for each in self._boards]
        self._tallies = [
            {n: Tally(t[n], self._series[n].bots) for n in self.counts} for t in tables
        ]
        self._pairs = {n: PairTally() for n in self.counts}
        self._queue: BatchQueue | None = None
        # A batch of this map's games, while it waits for the other map's.
        self._unpaired: dict[tuple[Series, range], list[Outcome]] = {}

    @property
    def planned(self) -> int:
        return self.games * len(self.counts)

    @property
    def played(self) -> int:
        return sum(tally.games for tally in self._tallies[0].values())

    @property
    def done(self) -> bool:
        return self.played == self.planned

    def tally(self, players: int) -> Tally:
        return self._tallies[0][players]

    def batches(self) -> Iterator[Batch]:
        """The player counts take turns, so that all of them sharpen together."""
        for first in range(0, self.games, BATCH):
            numbers = range(first, min(first + BATCH, self.games))
            for series in self._series.values():
                for text in self._texts:
                    yield Batch(text, series, numbers, fingerprint())

    def advance(self, workers: Workers, patience: float = 0.1) -> list[tuple[Stamp, Outcome]]:
        """Count the games that come in within about so many seconds, and give them."""
        self._queue = self._queue or BatchQueue(self.batches(), workers)
        return self._count(self._queue.advance(patience))

    def stop(self) -> list[tuple[Stamp, Outcome]]:
        """End early. Count the finished games that were waiting for earlier ones, and give them."""
        return self._count(self._queue.stop()) if self._queue else []

    def _count(self, finished: list[tuple[Batch, list[Played]]]) -> list[tuple[Stamp, Outcome]]:
        counted: list[tuple[Stamp, Outcome]] = []
        for batch, played in finished:
            games = only(Outcome, played)
            players, seeds = len(batch.series.bots), (batch.series, batch.numbers)
            if len(self._boards) == 1:
                for game in games:
                    self.tally(players).add(game)
                    counted.append((self.stamps[0], game))
            elif seeds not in self._unpaired:
                self._unpaired[seeds] = games
            else:
                new, old = (tallies[players] for tallies in self._tallies)
                for after, before in zip(self._unpaired.pop(seeds), games, strict=True):
                    self._pairs[players].add((before, old.add(before)), (after, new.add(after)))
                    counted += zip(self.stamps, (after, before), strict=True)
        return counted

    def results(self) -> Results:
        """Of the games so far."""
        # Five player counts are five more chances to be wrong.
        risk = RISK / len(self.counts)
        summaries, verdicts = [], []
        for players, tally in self._tallies[0].items():
            summary = summarise(tally, self._series[players], risk)
            found = judge(tally, summary)
            summaries.append(replace(summary, findings=tuple(each.finding for each in found)))
            verdicts += found
        comparison = None
        if len(self._boards) > 1:
            changes = {players: pairs.changes(risk) for players, pairs in self._pairs.items()}
            comparison = Comparison(self.stamps[1], changes)
        found = merged(verdicts)
        return Results(
            self.board, self.stamps[0], tuple(summaries), tuple(found), self.planned, comparison
        )

    def game(self, example: Example) -> tuple[Game, list[Seat], int]:
        """Plays it again. Also gives the action that begins its round's building, or the last."""
        rules, series = self.tally(example.players).rules, self._series[example.players]
        game, bots, _, _ = set_up(rules, series, example.number)
        state, action = game.state, 0
        if example.round is not None:
            while not game.over and (state.round, state.phase) < (example.round, Phase.BUILDING):
                game.apply(bots[state.turn].choose(state))
            action = len(game.actions)
        play_out(game, bots)
        return game, series.seats(example.number), action or len(game.actions) - 1


def _counts(boards: Sequence[Map], asked: Iterable[int] | None) -> tuple[int, ...]:
    """Those that all the maps allow."""
    counts = None if asked is None else sorted(set(asked))
    for board in boards:
        try:
            allowed = playable_counts(board)
            # It says why a count cannot be played.
            for players in set((counts if asked else None) or ()) - set(allowed):
                playable_rules(board, players)
            if not allowed:
                playable_rules(board, min(board.players, default=2))
        except UnplayableError as error:
            if len(boards) == 1:
                raise
            raise UnplayableError(f"{board.file or board.name}: {error}") from None
        if counts is not None and not set(counts) & set(allowed):
            raise UnplayableError(
                f"One map is for {listed(counts, 'or')} players, and the other for "
                f"{listed(allowed, 'or')}."
            )
        counts = [n for n in allowed if counts is None or n in counts]
    return tuple(counts or ())


def _seated(bots: Sequence[str], players: int) -> tuple[str, ...]:
    if len(bots) not in (1, players):
        raise MapkitError(f"{players} players need one bot or {players}, not {len(bots)}.")
    return tuple(bots) * (players // len(bots))


def playtest(
    board: Map,
    players: int = 4,
    games: int = 100,
    seed: int = 0,
    bots: Sequence[str] = (DEFAULT_BOT,),
    jobs: int | Workers = 1,
    progress: Callable[[int], None] | None = None,
    *,
    starts: Starts | None = None,
    cancelled: Callable[[], bool] = bool,
) -> Summary:
    """Let bots play. `bots` names one for each seat, or one for all. Raises `MapkitError`.

    If it is cancelled, the summary is of the games that were finished.
    """
    run = Playtest(board, [players], games, seed, bots, starts)
    with open_workers(jobs, games=games) as workers:
        while not run.done and not cancelled():
            if run.advance(workers) and progress:
                progress(run.played)
    run.stop()
    return run.results().summaries[0]


def play_games(
    board: Map,
    players: int = 4,
    games: int = 100,
    seed: int = 0,
    *,
    bots: Sequence[str] = (DEFAULT_BOT,),
    jobs: int | Workers = 1,
    starts: Starts | None = None,
    cancelled: Callable[[], bool] = bool,
) -> Iterator[Outcome]:
    """The games of such a playtest, in order."""
    batches = Playtest(board, [players], games, seed, bots, starts).batches()
    with open_workers(jobs, games=games) as workers:
        queue = BatchQueue(batches, workers)
        while not queue.done and not cancelled():
            for _, outcomes in queue.advance(0.1):
                yield from only(Outcome, outcomes)
