"""Measures the official boards, for playtests to judge other maps against.

Run it after a change to a board, the engine or the standard bot. It can be stopped and run again:
rows that are still true of their board and of the bots' play are kept. After a change to what
is measured, delete the file first.
"""

import argparse
import json
from collections.abc import Iterable, Mapping

from mapkit.bots import DEFAULT_BOT
from mapkit.formats.files import write_bytes
from mapkit.formats.mapfile import load_map
from mapkit.model import Map
from mapkit.play import playable_counts
from mapkit.playtest import Playtest, open_workers
from mapkit.playtest.games import Observer, Series
from mapkit.playtest.outcomes import Outcome
from mapkit.playtest.play_hash import play_text, text_hash
from mapkit.playtest.reference import FILE, official_boards, reference_figures, reference_rows
from mapkit.rules import rulesets, with_edition

# One that no user is likely to pick, so that a playtest of an official board is a fresh test.
SEED = 2_718_281
PROBE_GAMES = 2


def stamps_of(board: Map) -> dict[int, dict[str, str]]:
    """For each player count, what tells whether its row is stale.

    A change to the engine or the bots shows in the first games.
    """
    stamps, board_hash = {}, text_hash(play_text(with_edition(board)))
    for players, rules in rulesets(board, tuple(playable_counts(board))).items():
        observer, series = Observer(rules), Series((DEFAULT_BOT,) * players, SEED, "both")
        probe = probe_of(observer.play(series, number) for number in range(PROBE_GAMES))
        stamps[players] = {"name": board.name, "hash": board_hash, "probe": probe}
    return stamps


def probe_of(games: Iterable[Outcome]) -> str:
    return text_hash(json.dumps([plain(game) for game in games]))


def plain(value: object) -> object:
    """Only the figures and names, so that renaming or compiling a class changes no probe."""
    if isinstance(value, Mapping):
        return [[key, plain(value[key])] for key in sorted(value, key=str)]
    return [plain(item) for item in value] if isinstance(value, tuple | list) else value


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", help="default: all")
    parser.add_argument("--games", type=int, default=400, help="for each board and player count")
    parser.add_argument("--players", type=int, nargs="+", help="default: every count")
    parser.add_argument("--jobs", type=int, help="default: all cores")
    parser.add_argument("--scheduler", help="a Dask scheduler's address")
    args = parser.parse_args()
    official = official_boards()
    rows = {(r["board"], r["players"]): r for r in reference_rows() if r["board"] in official}
    with open_workers(args.jobs, args.scheduler) as workers:
        for name in args.boards or official:
            board = load_map(name)
            stamps = stamps_of(board)
            for players in args.players or stamps:
                stamp, old = stamps[players], rows.get((name, players), {})
                if stamp.items() <= old.items() and old["games"] >= args.games:
                    continue
                run = Playtest(board, [players], args.games, SEED)
                while not run.done:
                    run.advance(workers)
                (summary,) = run.results().summaries
                figures = reference_figures(run.tally(players), summary)
                row = {"board": name, "players": players, **stamp, "games": args.games}
                rows[name, players] = row | {"seed": SEED, "figures": figures}
                lines = (json.dumps(rows[key], separators=(",", ":")) for key in sorted(rows))
                write_bytes(FILE, "".join(f"{line}\n" for line in lines).encode())
                print(f"{name}, {players} players: {summary.stalled} stalled", flush=True)


if __name__ == "__main__":
    main()
