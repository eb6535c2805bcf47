"""What a playtest's statistics cost, what a second core gives, and whether memory stays flat.

Run it on an idle machine with at least two cores. The cluster extra brings psutil.
"""

import argparse
import gc
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from multiprocessing import active_children, current_process
from pathlib import Path

import psutil

from mapkit.formats.mapfile import load_map
from mapkit.play import playable_rules
from mapkit.playtest import Playtest, open_workers, play_out
from mapkit.playtest.batches import BATCH
from mapkit.playtest.games import Observer, Series, set_up
from mapkit.playtest.output.spreadsheet import GameRows
from mapkit.playtest.tally import Tally

MOST_COST, LEAST_SPEED_UP, MOST_GROWTH = 0.10, 1.7, 1.05
COMMAND = (sys.executable, "-m", "mapkit", "playtest", "germany", "--players", "4", "--quick")


def statistics(games: int) -> bool:
    """Each batch is played bare and observed in turn, so that the machine's mood hits both."""
    rules, series = playable_rules(load_map("germany"), 4), Series(("standard",) * 4, 0, "both")
    observer, tally = Observer(rules), Tally(rules, series.bots)
    # As a playtest has it while a game runs.
    gc.set_threshold(20_000)

    def bare(numbers: range) -> None:
        for number in numbers:
            play_out(*set_up(rules, series, number)[:2])

    def observed(numbers: range) -> None:
        for outcome in [observer.play(series, number) for number in numbers]:
            tally.add(outcome)

    seconds = {bare: 0.0, observed: 0.0}
    bare(range(games, games + BATCH))
    firsts = range(0, games // 4, BATCH)
    for turn, first in enumerate(firsts):
        # Whichever goes second finds the bots' caches warm.
        for way in (bare, observed) if turn % 2 else (observed, bare):
            began = time.process_time()
            way(range(first, first + BATCH))
            seconds[way] += time.process_time() - began
    without, with_them = (1000 * total / (len(firsts) * BATCH) for total in seconds.values())
    cost = with_them / without - 1
    print(f"A game: {without:.2f} ms bare, {with_them:.2f} ms with statistics: {cost:.1%} more")
    return cost < MOST_COST


def jobs(games: int) -> bool:
    """The whole command by the clock, with the start of its processes."""
    seconds, outputs = [], set()
    for count in ("1", "2"):
        began = time.perf_counter()
        options = ("--games", str(games), "--jobs", count, "--format", "json")
        outputs.add(subprocess.run([*COMMAND, *options], capture_output=True, check=True).stdout)
        seconds.append(time.perf_counter() - began)
    one, two = seconds
    same = "identical" if len(outputs) == 1 else "DIFFERENT"
    print(f"{games:,} games: {one:.1f} s on one job, {two:.1f} s on two: {one / two:.2f}×, {same}")
    return one / two >= LEAST_SPEED_UP and len(outputs) == 1


def memory(games: int) -> bool:
    """Of this process and of a worker, as one long run goes on. Caches fill in its first half."""
    run, sizes = Playtest(load_map("germany"), [4], 4 * games, thorough=False), []
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(GameRows(str(Path(folder, "games.csv")))) as rows,
        open_workers(2) as workers,
    ):
        for quarter in range(1, 5):
            while run.played < quarter * games:
                for stamp, game in run.advance(workers):
                    rows.add(stamp, game)
            own, *theirs = (
                psutil.Process(process.pid).memory_info().rss / 2**20
                for process in (current_process(), *active_children())
            )
            sizes.append(own + sum(theirs))
            print(f"{run.played:,} games: {own:.1f} MB, and {max(theirs):.1f} MB in a worker")
    return sizes[3] <= MOST_GROWTH * sizes[1]


def main() -> int:
    parts = {part.__name__: part for part in (statistics, jobs, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--games", type=int, default=4000)
    args = parser.parse_args()
    met = [part(args.games) for name, part in parts.items() if args.only in (None, name)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
