"""Composes random rules of one's own, and plays every map that the validator passes.

python -m benchmarks.random_rules [MAPS [FIRST_SEED]]
python -m benchmarks.random_rules show SEED    the rules and findings of one map
"""

import sys
import traceback
from collections import Counter

from mapkit.checks import check_map
from mapkit.formats.mapfile import map_text
from mapkit.model import Map
from tests.rules.random_rules import random_map, try_map

EXPERT_EVERY = 50


def show(seed: int) -> int:
    board = random_map(seed, careless=seed % 4 == 3)
    print(map_text(Map(board.name, edition=board.edition, groups=board.groups, rules=board.rules)))
    print(*check_map(board), sep="\n")
    return 0


def main(maps: int = 1000, first: int = 0) -> int:
    verdicts: Counter[str] = Counter()
    stalls: Counter[str] = Counter()
    games = 0
    for seed in range(first, first + maps):
        try:
            trial = try_map(seed, with_expert=seed % EXPERT_EVERY == 0)
        except Exception:
            verdicts["crashed"] += 1
            print(f"Seed {seed} crashed:", traceback.format_exc(-3), flush=True)
            continue
        verdicts[trial.verdict] += 1
        stalls[trial.verdict] += trial.stalled
        games += trial.games
        if trial.stalled and trial.verdict == "passed":
            print(f"Seed {seed} stalled with no warning.", flush=True)
    print(f"{maps:,} maps, {games:,} games")
    for verdict in ("refused", "warned", "passed", "crashed"):
        print(f"{verdict:<8}{verdicts[verdict]:6,}, of which {stalls[verdict]:,} stalled")
    return int(bool(verdicts["crashed"] or stalls["passed"]))


if __name__ == "__main__":
    is_show = sys.argv[1:2] == ["show"]
    sys.exit(show(int(sys.argv[2])) if is_show else main(*map(int, sys.argv[1:])))
