"""Shows that `standard` bots finish their games.

They play every shipped board in both editions with every shipped deck, and every variant, at each
player count that it allows.
"""

import argparse
import secrets
import sys
from collections.abc import Iterator
from itertools import product

from mapkit.formats.mapfile import load_map
from mapkit.formats.shipped import board_names, deck_names
from mapkit.model import EDITIONS, Map
from mapkit.play import playable_counts, played_map
from mapkit.playtest import open_workers, play_games


def boards() -> Iterator[tuple[str, Map]]:
    for name in board_names():
        for edition in EDITIONS:
            yield f"{name}, {edition}", played_map(load_map(name), edition=edition)


def decks() -> Iterator[tuple[str, Map]]:
    for name, edition, deck in product(board_names(), EDITIONS, deck_names()):
        if deck != "base":
            board = played_map(load_map(name), deck, edition=edition)
            yield f"{name}, {edition}, deck {deck}", board


def variants() -> Iterator[tuple[str, Map]]:
    for name in board_names():
        board = load_map(name)
        for variant in board.variants:
            yield f"{name}, variant {variant.name}", played_map(board, variants=[variant.name])


def main() -> int:
    parts = {part.__name__: part for part in (boards, decks, variants)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--games", type=int, default=200, help="for each player count")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="else fresh")
    parser.add_argument("--jobs", type=int, default=1)
    run = parser.parse_args()
    print(f"Seed {run.seed}. For each player count, the mean and the most rounds.")
    played = stalls = 0
    with open_workers(run.jobs) as workers:
        for title, board in (table for part in run.only for table in parts[part]()):
            cells = []
            for players in playable_counts(board):
                games = list(play_games(board, players, run.games, run.seed, jobs=workers))
                rounds, stalled = [game.rounds for game in games], sum(g.stalled for g in games)
                played, stalls = played + len(games), stalls + stalled
                note = f" {stalled} STALLED" if stalled else ""
                cells.append(f"{players}: {sum(rounds) / len(rounds):4.1f} {max(rounds):2}{note}")
            print(f"{title:<42}{'  '.join(cells) or 'cannot be played'}", flush=True)
    print(f"{stalls} of {played:,} games stalled.")
    return int(stalls > 0)


if __name__ == "__main__":
    sys.exit(main())
