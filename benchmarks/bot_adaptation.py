"""Shows what `standard` gains by practising on a map, with a planted fault and without.

Four players. On each seed, one seat plays once with what it has learnt and once without. Its three
rivals have not practised.
"""

import argparse
import secrets
import sys
from dataclasses import replace
from functools import partial
from math import sqrt
from statistics import fmean, stdev

from mapkit.bots import UNADAPTED, Adaptation, make_bot
from mapkit.bots.practice import adapt
from mapkit.formats.mapfile import load_map, map_text, parse_map
from mapkit.game import Ruleset, ranking
from mapkit.play import playable_rules, start_game
from mapkit.playtest import play_out

# A board, and what is added to its file. Only those with an addition must show a gain.
MAPS = {
    "Germany, coal 3 cheaper for whoever holds Essen": (
        "germany",
        "rules: [{fuel-discount: {cities: [Essen], fuel: coal, amount: 3}}]",
    ),
    "Germany, plant 18 supplies five cities": (
        "germany",
        "deck: {based_on: base, plants: [{number: 18, fuel: ecological, powers: 5}]}",
    ),
    "Germany": ("germany", ""),
    "USA": ("usa", ""),
}


def wins(rules: Ruleset, seed: int, adaptation: Adaptation) -> float:
    bots = [make_bot("standard", f"{seed}/{n}", UNADAPTED if n else adaptation) for n in range(4)]
    game = play_out(start_game(rules, seed), bots)
    winners = [standing.seat for standing in ranking(game.state) if standing.place == 1]
    return (0 in winners) / len(winners)


def largest(worths: tuple[tuple[str, float], ...]) -> str:
    top = sorted(worths, key=lambda entry: -abs(entry[1]))[:4]
    return ", ".join(f"{name} {worth:+.0f}" for name, worth in top) or "nothing"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="else fresh")
    run, missed = parser.parse_args(), False
    seeds = range(run.seed, run.seed + run.games)
    print(f"Seed {run.seed}, {run.games} games each way. Wins: adapted, unadapted, and the gain.")
    for title, (name, fault) in MAPS.items():
        board = parse_map(f"{map_text(replace(load_map(name), accept=()))}\n{fault}\n")
        rules = playable_rules(board, 4)
        learnt = adapt(partial(start_game, rules), run.seed)
        adapted, plain = ([wins(rules, n, it) for n in seeds] for it in (learnt, UNADAPTED))
        gains = [one - other for one, other in zip(adapted, plain, strict=True)]
        gain, margin = fmean(gains), 1.96 * stdev(gains) / sqrt(len(gains))
        met = gain > margin if fault else gain >= -margin
        missed |= not met
        figures = f"{fmean(adapted):6.1%}{fmean(plain):7.1%}{gain:+8.1%} ± {margin:.1%}"
        print(f"{title:<50}{figures}{'' if met else '  MISSED'}")
        print(f"  Starts: {largest(learnt.starts)}. Plants: {largest(learnt.plants)}.", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
