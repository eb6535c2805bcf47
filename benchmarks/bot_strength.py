"""Measures the bots against their targets, with seats shuffled and 95% intervals.

A target is met if the figure is, and shown if its whole interval is.
"""

import argparse
import secrets
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mapkit.bots import TEMPERAMENTS
from mapkit.formats.deckfile import deck_of
from mapkit.formats.mapfile import load_map
from mapkit.formats.shipped import board_names
from mapkit.playtest import Estimate, Outcome, play_games
from mapkit.playtest.estimates import Sums


class Row(NamedTuple):
    title: str
    figure: Estimate
    least: float | None = None
    most: float = float("inf")


def played(
    name: str, bots: Sequence[str], games: int, run: argparse.Namespace, players: int = 4
) -> list[Outcome]:
    board, count = load_map(name), max(2, round(games * run.scale))
    return list(
        play_games(board, players, count, run.seed, bots=bots, jobs=run.jobs, starts="chosen")
    )


def summed(values: Iterator[float]) -> Sums:
    sums = Sums()
    for value in values:
        sums.add(value)
    return sums


def win_rate(board: str, bot: str, rival: str, games: int, run: argparse.Namespace) -> Estimate:
    outcomes = played(board, [bot, rival, rival, rival], games, run)
    return summed(seat.win for game in outcomes for seat in game.seats if seat.bot == 0).share()


def pace(run: argparse.Namespace) -> Iterator[Row]:
    outcomes = played("germany", ["standard"], 1000, run)
    yield Row("Four standard: rounds", summed(game.rounds for game in outcomes).mean(), 9, 11.5)
    powered = summed(game.powered[0] for game in outcomes).mean()
    yield Row("Four standard: cities that the winner supplies", powered)


def habits(run: argparse.Namespace) -> Iterator[Row]:
    """What has been published of people's games."""
    for players in (4, 5):
        outcomes = played("germany", ["standard"], 1000, run, players)
        sales = [sale for game in outcomes for sale in game.sales]
        won = [[sale for sale in g.sales if g.seats[sale.seat].place == 1] for g in outcomes]
        openings = [frozenset(s.plant for s in game.sales if s.round == 1) for game in outcomes]
        usual = Counter(openings).most_common(1)[0][0]
        big = {str(card.number) for card in deck_of(load_map("germany")).plants if card.powers >= 5}
        means = {
            "rounds": [game.rounds for game in outcomes],
            "cities that the winner supplies": [game.powered[0] for game in outcomes],
            "plants that the winner buys": [len(bought) for bought in won],
            "premium for 5 cities or more": [
                s.price - int(s.plant) for s in sales if s.plant in big
            ],
            "rounds with no sale": [g.rounds - len({s.round for s in g.sales}) for g in outcomes],
        }
        shares = {
            "the winner buys five or fewer": [len(bought) <= 5 for bought in won],
            "the winner buys plant 50": [any(s.plant == "50" for s in bought) for bought in won],
            "later sales at face value": [s.price <= int(s.plant) for s in sales if s.round > 1],
            f"opens with {', '.join(sorted(usual, key=int))}": [it == usual for it in openings],
            "plant 7 is among the openers": ["7" in opening for opening in openings],
        }
        for title, values in means.items():
            yield Row(f"{players} players: {title}", summed(iter(values)).mean())
        for title, truths in shares.items():
            yield Row(f"{players} players: {title}", summed(map(float, truths)).share())


def robots(run: argparse.Namespace) -> Iterator[Row]:
    for board in board_names():
        games, least = (1000, 0.5) if board == "germany" else (200, 0.4)
        rate = win_rate(board, "standard", "robot", games, run)
        yield Row(f"standard against three robots on {board}", rate, least)


def temperaments(run: argparse.Namespace) -> Iterator[Row]:
    for name in TEMPERAMENTS:
        rate = win_rate("germany", f"standard:{name}", "standard", 1000, run)
        yield Row(f"standard:{name} against three standard", rate)
    for name in ("robot", "random"):
        yield Row(f"{name} against three standard", win_rate("germany", name, "standard", 400, run))


def expert(run: argparse.Namespace) -> Iterator[Row]:
    rate = win_rate("germany", "expert", "standard", 100, run)
    yield Row("expert against three standard", rate, 0.25, 0.42)


def main() -> int:
    parts = {part.__name__: part for part in (pace, habits, robots, temperaments, expert)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="else fresh")
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    parser.add_argument("--jobs", type=int, default=1)
    run, missed = parser.parse_args(), False
    print(f"Seed {run.seed}. Four players, on Germany unless a board is named.")
    for part in run.only:
        for title, (value, low, high, games), least, most in parts[part](run):
            verdict = ""
            if least is not None:
                met, shown = least <= value <= most, least <= low and high <= most
                target = f"{least} to {most}" if most < float("inf") else f"at least {least}"
                verdict = f"  {target}: {'shown' if shown else 'met' if met else 'MISSED'}"
                missed |= not met
            figure = f"{value:6.3f} ({low:.3f} to {high:.3f}), of {games}"
            print(f"{title:<54}{figure}{verdict}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
