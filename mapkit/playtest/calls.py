"""A playtest for one player count in one call."""

from collections.abc import Callable, Iterator, Sequence

from mapkit.bots import DEFAULT_BOT
from mapkit.model import Map
from mapkit.playtest.games import Starts
from mapkit.playtest.outcomes import Outcome
from mapkit.playtest.running import Playtest
from mapkit.playtest.summary import Summary
from mapkit.playtest.workers import BatchQueue, Workers, open_workers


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
                yield from outcomes
