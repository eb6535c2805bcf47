"""Measures the official boards, for playtests to judge other maps against.

Run it after a change to a board, the engine or the standard bot. It can be stopped and run again:
rows that are still true of their board and of the bots' play are kept. After a change to what
is measured or to how the bots practise, delete the file first.
"""

import argparse
import json
from collections.abc import Iterable, Mapping
from itertools import product
from typing import Any

from mapkit.bots import DEFAULT_BOT, Adaptation
from mapkit.formats.files import write_bytes
from mapkit.formats.mapfile import load_map
from mapkit.model import Map
from mapkit.model.map import EDITIONS
from mapkit.play import playable_counts
from mapkit.playtest import Playtest, Workers, open_workers
from mapkit.playtest.games import Observer, Series
from mapkit.playtest.outcomes import Outcome
from mapkit.playtest.play_hash import play_text, text_hash
from mapkit.playtest.reference import FILE, official_boards, reference_figures, reference_rows
from mapkit.playtest.verdicts.verdict import USUAL_PLAYERS
from mapkit.rules import rulesets, with_edition

# One that no user is likely to pick, so that a playtest of an official board is a fresh test.
SEED = 2_718_281
# Most verdicts are told for the usual player count, so it has more games than each of the others.
GAMES, USUAL_GAMES = 800, 2_500


def stamps_of(board: Map) -> dict[int, dict[str, str]]:
    """For each player count, what tells whether its row is stale.

    A change to the engine or the bots shows in a game.
    """
    stamps, board_hash = {}, text_hash(play_text(board))
    for players, rules in rulesets(board, tuple(playable_counts(board))).items():
        series = Series((DEFAULT_BOT,) * players, SEED, "both")
        # Starts are chosen at some counts, and drawn at the others.
        probe = probe_of([Observer(rules).play(series, players % 2)])
        stamps[players] = {"name": board.name, "hash": board_hash, "probe": probe}
    return stamps


def probe_of(games: Iterable[Outcome]) -> str:
    return text_hash(json.dumps([plain(game) for game in games]))


def plain(value: object) -> object:
    """Only the figures and names, so that renaming or compiling a class changes no probe."""
    if isinstance(value, Mapping):
        return [[key, plain(value[key])] for key in sorted(value, key=str)]
    return [plain(item) for item in value] if isinstance(value, tuple | list) else value


def practised(board: Map, workers: Workers) -> Adaptation:
    """What the bots of a playtest learn of the map."""
    run = Playtest(board, games=1, seed=SEED, thorough=True)
    while run.doing != "games":
        run.advance(workers)
    return run.adaptation


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", help="default: all")
    parser.add_argument("--games", type=int, help="for each board, edition and player count")
    parser.add_argument("--jobs", type=int, help="default: all cores")
    parser.add_argument("--scheduler", help="a Dask scheduler's address")
    args = parser.parse_args()
    official = official_boards()
    rows = {key_of(row): row for row in reference_rows() if row["board"] in official}
    with open_workers(args.jobs, args.scheduler) as workers:
        for edition, name in product(EDITIONS, args.boards or official):
            board, learnt = with_edition(load_map(name), edition), None
            for players, stamp in stamps_of(board).items():
                games = args.games or (USUAL_GAMES if players == USUAL_PLAYERS else GAMES)
                old = rows.get((name, edition, players), {})
                if stamp.items() <= old.items() and old["games"] >= games:
                    continue
                learnt = learnt or practised(board, workers)
                run = Playtest(board, [players], games, SEED, thorough=False, adaptation=learnt)
                (summary,) = run.finish(workers).summaries
                row = {"board": name, "edition": edition, "players": players, **stamp}
                figures = reference_figures(run.tally(players), summary)
                rows[key_of(row)] = row | {"games": games, "seed": SEED, "figures": figures}
                lines = (json.dumps(rows[key], separators=(",", ":")) for key in sorted(rows))
                write_bytes(FILE, "".join(f"{line}\n" for line in lines).encode())
                print(
                    f"{name}, {edition}, {players} players: {summary.stalled} stalled", flush=True
                )


def key_of(row: Mapping[str, Any]) -> tuple[str, str, int]:
    return (row["board"], row["edition"], row["players"])


if __name__ == "__main__":
    main()
