"""Whether a playtest's verdicts can be trusted: false alarms, planted faults, official boards."""

import argparse
import runpy
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from mapkit.checks import Finding
from mapkit.formats.mapfile import load_map
from mapkit.model import Map
from mapkit.playtest import Playtest, Workers, open_workers, playtest
from mapkit.playtest.reference import official_boards

SAMPLES = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "playtest" / "samples.py"))
PLANTED_IN = ("germany", "usa", "france", "italy")
FUELS = ("coal", "oil", "garbage", "uranium")


def symmetric(args: argparse.Namespace, workers: Workers) -> bool:
    """Only games with drawn starts bear on this, so it plays those of a 200-game playtest."""
    board, called = SAMPLES["ring_map"](), 0
    for seed in range(args.seed, args.seed + args.seeds):
        summary = playtest(board, 4, 100, seed, jobs=workers, starts="drawn")
        called += any(finding.regions for finding in summary.findings)
    print(f"Symmetric map: a region was called uneven or unfair on {called} of {args.seeds} seeds")
    return called <= 0.05 * args.seeds


def planted(args: argparse.Namespace, workers: Workers) -> bool:
    good = True
    for title, board, codes, name in _faults(args.seed):
        # It stops at the first of these that names the fault.
        for games in (250, 1000):
            findings = playtest(board, 4, games, args.seed, jobs=workers).findings
            if found := [f for f in findings if f.code in codes.split() and _names(f, name)]:
                break
        verdict = f"found in {games} games. {found[0].message}" if found else "MISSED"
        print(f"{title}: {verdict}", flush=True)
        good &= bool(found)
    return good


def untouched(args: argparse.Namespace, workers: Workers) -> bool:
    names, warned = official_boards(), 0
    for name in names:
        run = Playtest(load_map(name), args.players, args.games, args.seed)
        while not run.done:
            run.advance(workers)
        warnings = [finding for finding in run.results().findings if finding.severity != "info"]
        warned += bool(warnings)
        print(name, *(f"\n  {f.code}: {f.message}" for f in warnings), flush=True)
    print(f"Untouched boards: {warned} of {len(names)} got a warning")
    return not warned


def _faults(seed: int) -> Iterator[tuple[str, Map, str, str]]:
    """The seed picks the places."""
    rng = Random(seed)
    for name, fuel in zip(PLANTED_IN, FUELS, strict=True):
        board = load_map(name)
        city, region = rng.choice(list(board.city_named)), rng.choice(list(board.region_named))
        yield f"{name}, dear {city}", SAMPLES["with_dear_city"](board, city), "dead-city", city
        free = SAMPLES["with_free_region"](board, region)
        yield f"{name}, free {region}", free, "unfair-region unusual-region-cost", region
        starved = SAMPLES["with_starved_fuel"](board, fuel)
        yield f"{name}, starved {fuel}", starved, "starved-fuel", fuel


def _names(finding: Finding, name: str) -> bool:
    return name in (*finding.cities, *finding.regions) or name == finding.about


def main() -> int:
    parts = {part.__name__: part for part in (symmetric, planted, untouched)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seeds", type=int, default=100, help="for the symmetric map")
    parser.add_argument("--games", type=int, default=400, help="for each untouched board and count")
    parser.add_argument("--players", type=int, nargs="+", help="for the untouched boards")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    with open_workers(args.jobs) as workers:
        met = [part(args, workers) for name, part in parts.items() if args.only in (None, name)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
