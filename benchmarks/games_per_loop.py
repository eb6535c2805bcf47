"""Times whole playtests against a plain Python loop, so that machines can be compared.

Games per loop: four-player games of `standard` bots on Germany, statistics on, on one core, in
the CPU time of `loop`. Run it on an idle machine, once as it is and once with MAPKIT_COMPILE=0.
"""

import statistics
import sys
import time

from checks import ROMANIA, lattice

from mapkit.compiled import is_compiled
from mapkit.formats.mapfile import load_map
from mapkit.model import Map
from mapkit.playtest import playtest

RUNS = 7
GAMES = 300
ENGINE, LEAST = ("compiled", 600) if is_compiled() else ("uncompiled", 100)
MOST_GROWTH = 10
LEAST_SHARE = 2 / 3


def loop() -> int:
    t = 0
    for i in range(20_000_000):
        t += i & 3
    return t


def loop_seconds() -> float:
    start = time.process_time()
    loop()
    return time.process_time() - start


def game_seconds(board: Map, seed: int) -> float:
    """With a playtest's checks, set-up and verdicts shared out over its games."""
    start = time.process_time()
    playtest(board, 4, GAMES, seed, jobs=1)
    return (time.process_time() - start) / GAMES


def main() -> int:
    board, figures, before = load_map("germany"), [], loop_seconds()
    for seed in range(RUNS):
        game, after = game_seconds(board, seed), loop_seconds()
        figures.append((before + after) / 2 / game)
        before = after
    figure = statistics.median(figures)
    spread = f"{min(figures):.0f} to {max(figures):.0f} in {RUNS} runs of {GAMES} games"
    print(f"Games per loop, {ENGINE}: {figure:.0f} ({spread}), target at least {LEAST}")

    small, large = game_seconds(lattice(7, 6), 0), game_seconds(lattice(21, 20), 0)
    times = f"{1000 * large:.1f} ms against {1000 * small:.1f}"
    print(f"420 cities, times 42: {large / small:.1f} ({times}), target at most {MOST_GROWTH}")

    romania, seeds = load_map(ROMANIA), range(RUNS, 2 * RUNS)
    shares = [game_seconds(board, seed) / game_seconds(romania, seed) for seed in seeds]
    share, spread = statistics.median(shares), f"{min(shares):.2f} to {max(shares):.2f}"
    print(f"Romania, of Germany's speed: {share:.2f} ({spread}), target at least {LEAST_SHARE:.2f}")
    return int(figure < LEAST or large / small > MOST_GROWTH or share < LEAST_SHARE)


if __name__ == "__main__":
    sys.exit(main())
