"""Spoils official boards, tunes them, and measures on seeds of its own how much harm is undone.

The time is that of a whole `tune`, with the playtest that finds the fault.
"""

import argparse
import os
import runpy
import time
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from mapkit.bots import DEFAULT_BOT, Adaptation
from mapkit.formats.mapfile import load_map
from mapkit.model import Connection, Map, PlantCard
from mapkit.play import playable_rules
from mapkit.playtest import Outcome, Summary, Workers, open_workers
from mapkit.playtest.batches import only
from mapkit.playtest.games import Starts
from mapkit.playtest.play_hash import play_text
from mapkit.playtest.summary import summarise
from mapkit.playtest.tally import Tally
from mapkit.playtest.workers import BatchQueue
from mapkit.tuner import tune
from mapkit.tuner.bench import BUDGET, Bench

SAMPLES = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "playtest" / "samples.py"))
# Far from any that the tuner derives from its own.
JUDGING_SEED = 900_001
PLAYERS = 4
LEAST_UNDONE = 0.75


class Case(NamedTuple):
    board: str
    spoil: Callable[[Map], Map]
    measure: str
    figure: Callable[[Summary], float]
    # The games that judge it: their starts, and a city that is a start in each.
    starts: Starts = "both"
    focus: str = ""
    # Whether the figure is a share of wins, which takes the most games.
    is_rough: bool = False


def rule(text: str) -> Callable[[Map], Map]:
    return lambda board: SAMPLES["with_rules"](board, text)


def repriced(cost: Callable[[Map, Connection], int], board: Map) -> Map:
    links = tuple(replace(link, cost=cost(board, link)) for link in board.connections)
    return replace(board, connections=links)


def dear_region(board: Map, link: Connection) -> int:
    return int(link.cost) + 40 * (link.ends <= set(board.members["North-East"]))


def walled_cities(_: Map, link: Connection) -> int:
    return 60 if link.ends & {"Kassel", "Bremen", "Würzburg"} else int(link.cost)


def share(measure: str, subject: str) -> Callable[[Summary], float]:
    return lambda summary: 100 * summary.families[measure][subject].value


def best_plant(*labels: str) -> Callable[[Summary], float]:
    """A plant that has got another number is the one that the base deck lacks."""

    def figure(summary: Summary) -> float:
        wins = summary.families["plant_wins"]
        return 100 * max(e.value for name, e in wins.items() if name in labels or "+" in name)

    return figure


def one_way_out(board: str, region: str) -> Case:
    """To move the toll to another link would be no remedy."""
    return Case(
        board,
        lambda whole: SAMPLES["with_one_way_out"](whole, region, 45),
        "paid in a game for the dearest link",
        lambda summary: max(each.value for each in summary.families["toll"].values()),
        "chosen",
    )


def starved(board: str, fuel: str) -> Case:
    return Case(
        board,
        lambda whole: SAMPLES["with_starved_fuel"](whole, fuel),
        f"price of {fuel}",
        lambda summary: summary.families["price"][fuel].value,
    )


_HOME = "if: {house_in: {regions: [North-East]}}, then: {change: income, more: 15}"
_LEADER = "when: phase-5, who: first-in-order, then: {gain: 20}"
CASES = {
    "discount": Case(
        "germany",
        rule("fuel-discount: {fuel: coal, cities: [Essen], amount: 3}"),
        "% of wins from Essen",
        share("city_start", "Essen"),
        "drawn",
        "Essen",
        is_rough=True,
    ),
    "permit": Case(
        "germany",
        rule("plant-permit: {fuels: [coal], regions: [Rhine-Ruhr]}"),
        "% of wins from Rhine-Ruhr",
        share("region_start", "Rhine-Ruhr"),
        "drawn",
        is_rough=True,
    ),
    "plant": Case(
        "germany",
        lambda board: SAMPLES["with_card"](board, PlantCard(18, "ecological", 0, 5)),
        "% of wins with plant 18",
        best_plant("18"),
        is_rough=True,
    ),
    "choke": one_way_out("germany", "South"),
    "choke-france": one_way_out("france", "North-East"),
    "oil": starved("germany", "oil"),
    "coal": starved("italy", "coal"),
    "home-income": Case(
        "france",
        rule(f"own-rule: {{title: Home income, {_HOME}}}"),
        "% of wins from North-East",
        share("region_start", "North-East"),
        "drawn",
        is_rough=True,
    ),
    "leader-bonus": Case(
        "usa",
        rule(f"own-rule: {{title: Leader bonus, {_LEADER}}}"),
        "% of wins of the leader halfway",
        lambda summary: 100 * summary.figures["leader"].value,
        is_rough=True,
    ),
    "dear-region": Case(
        "france",
        partial(repriced, dear_region),
        "spread of starts, in points",
        lambda summary: 100 * summary.start_spread,
        "drawn",
        is_rough=True,
    ),
    "walled-cities": Case(
        "germany",
        partial(repriced, walled_cities),
        "% of cities unbuilt",
        lambda summary: 100 * fmean(1 - built.value for built in summary.built.values()),
        "chosen",
    ),
    "doubled-links": Case(
        "usa",
        partial(repriced, lambda _, link: 2 * int(link.cost)),
        "rounds",
        lambda summary: summary.figures["rounds"].value,
    ),
}


@cache
def practised(board: Map, workers: Workers) -> Adaptation:
    return Bench(PLAYERS, BUDGET, workers, None, bool).practise(board, JUDGING_SEED)


@cache
def judged(board: Map, case: Case, games: int, workers: Workers) -> float:
    bench = Bench(PLAYERS, BUDGET, workers, None, bool)
    series = bench.series(JUDGING_SEED, practised(board, workers))
    series = series._replace(starts=case.starts, focus=case.focus)
    tally = Tally(playable_rules(board, PLAYERS), (DEFAULT_BOT,) * PLAYERS)
    for played in bench.play(
        play_text(board), series, range(games if case.is_rough else games // 4)
    ):
        for game in only(Outcome, played):
            tally.add(game)
    return case.figure(summarise(tally, series))


def count_games() -> list[int]:
    """From now on, the size of every batch that is played is added to the list."""
    sizes, advance = [], BatchQueue.advance

    def counting(queue, patience):
        finished = advance(queue, patience)
        sizes.extend(len(games) for _, games in finished)
        return finished

    BatchQueue.advance = counting
    return sizes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"of {', '.join(CASES)}")
    parser.add_argument("--seeds", type=int, nargs="+", default=[0], help="the tuner's")
    parser.add_argument("--games", type=int, default=3_000, help="to judge a share of wins")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--tried", action="store_true", help="list what else was tried")
    parser.add_argument("--whole", action="store_true", help="tune the boards unspoiled")
    args = parser.parse_args()
    passed, sizes = True, count_games()
    chosen = {name: CASES[name] for name in args.cases or CASES}
    if args.whole:
        chosen = {case.board: case._replace(spoil=lambda board: board) for case in chosen.values()}
    with open_workers(args.jobs) as judges:
        for name, case in chosen.items():
            spoiled = case.spoil(whole := load_map(case.board))
            for seed in args.seeds:
                sizes.clear()
                start, cpu = time.perf_counter(), sum(os.times()[:4])
                # Its own workers, whose start is timed and whose CPU time is known once they end.
                tuning = tune(spoiled, seed=seed, jobs=args.jobs)
                seconds, cpu = time.perf_counter() - start, sum(os.times()[:4]) - cpu
                print(
                    f"{name}, seed {seed}: {sum(sizes):,} games, {seconds:.0f} s, CPU {cpu:.0f} s"
                )
                print(f"  {tuning.verdict}")
                for remedy in tuning.remedies:
                    print(f"  {remedy.fault.in_short} {remedy.words} ({remedy.games:,} games)")
                    for attempt in remedy.attempts if args.tried else ():
                        print(f"    {attempt.words} ({attempt.figure and attempt.figure.n} games)")
                if args.whole:
                    passed &= not tuning.alterations
                    continue
                boards = (whole, spoiled, tuning.tuned)
                usual, harmed, tuned = (judged(each, case, args.games, judges) for each in boards)
                undone = (harmed - tuned) / (harmed - usual)
                passed &= undone >= LEAST_UNDONE
                print(
                    f"  {case.measure}: {usual:.1f} whole, {harmed:.1f} spoiled, {tuned:.1f} tuned"
                )
                print(f"  {undone:.0%} undone", flush=True)
    return int(not passed)


if __name__ == "__main__":
    raise SystemExit(main())
