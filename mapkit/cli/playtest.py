"""Let bots play many games on a map, and say whether it is fair."""

from __future__ import annotations

import argparse
import sys
from contextlib import nullcontext
from typing import TYPE_CHECKING

from mapkit.cli.common import (
    MAP_HELP,
    add_format,
    add_jobs,
    open_map,
    print_json,
    tell,
    whole_number,
)
from mapkit.cli.importing import add_import_options
from mapkit.cli.playing import add_play_options, as_played
from mapkit.cli.terminal import is_terminal, printable, text_width, wrapped
from mapkit.errors import MapkitError

if TYPE_CHECKING:
    from mapkit.playtest import Playtest, Results

EXAMPLE = "mapkit playtest germany --players 4 --games 1000 --report germany.html"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help=MAP_HELP)
    add, games = parser.add_argument, whole_number(1, 1_000_000)
    add("--players", type=whole_number(2, 6), metavar="N", help="default: every count")
    add("--games", type=games, default=400, metavar="N", help="for each count; default: 400")
    add("--seed", type=whole_number(0), default=0, metavar="S", help="a seed repeats its games")
    add("--bots", default="standard", metavar="A,B,…", help="one for all seats, or one for each")
    add(
        "--starts",
        choices=("chosen", "drawn", "both"),
        help="starting cities are the bots' choice, drawn by lot, or each in half the games "
        "(default: both, or chosen where the bots differ)",
    )
    add("--against", metavar="MAP", help="the map as it was before: say what has changed")
    add_jobs(parser)
    add("--scheduler", metavar="ADDRESS", help="play on a Dask cluster: tcp://HOST:8786")
    add("--report", metavar="OUT.html", help="write a page with the board, heat maps and plots")
    add("--csv", metavar="OUT.csv", help="write a row for each game")
    add("--save", metavar="GAME", help="also save the first game, for replay or play")
    add_play_options(parser)
    add_format(parser)
    add_import_options(parser)


def run(args: argparse.Namespace) -> int:
    from mapkit.cli.diagnostics import as_json
    from mapkit.cli.outputs import require_outputs
    from mapkit.cli.watching import watch
    from mapkit.playtest import Playtest, open_workers
    from mapkit.playtest.output.data import results_json
    from mapkit.playtest.output.spreadsheet import game_rows

    if args.jobs and args.scheduler is not None:
        raise MapkitError("Give --jobs or --scheduler, not both: a cluster uses all its workers.")
    board = as_played(open_map(args.map, args), args)
    before = None if args.against is None else as_played(open_map(args.against, args), args)
    outputs = [file for file in (args.report, args.csv, args.save) if file is not None]
    require_outputs(outputs, [each.file for each in (board, before) if each and each.file])
    bots = [name.strip().lower() for name in args.bots.split(",")]
    counts = args.players and [args.players]
    playtest = Playtest(board, counts, args.games, args.seed, bots, args.starts, before)
    if not counts and len(bots) == 1:
        for players in sorted(set(board.players) - set(playtest.counts)):
            tell(f"No game can start with {players} players.")
    with (
        open_workers(args.jobs, args.scheduler, playtest.planned) as workers,
        game_rows(args.csv) if args.csv else nullcontext() as write_row,
    ):
        status = watch(playtest, workers, write_row, args.jobs != 1 and args.scheduler is None)
    results = playtest.results()
    # The files come first, so that a closed pipe does not cost them, and a full disk not the rest.
    try:
        _write_files(playtest, results, args)
    finally:
        if args.format == "json":
            print_json(results_json(results, as_json))
        else:
            _print(results)
    return status


def _write_files(playtest: Playtest, results: Results, args: argparse.Namespace) -> None:
    if args.csv:
        tell(f"Wrote {args.csv}")
    if args.save:
        from mapkit.play import save_game
        from mapkit.playtest.tally import Example

        game, seats, _ = playtest.game(Example(playtest.counts[0], 0))
        save_game(game, args.save, seats)
        tell(f"Saved the first game as {args.save}.")
    if args.report:
        from mapkit.formats.files import write_bytes
        from mapkit.playtest.output.board import drawing_of
        from mapkit.playtest.output.report import report_html

        try:
            drawing = drawing_of(results.board)
        except MapkitError as error:
            drawing = None
            tell(f"The report has no board. {error}")
        write_bytes(args.report, report_html(results, drawing).encode())
        tell(f"Wrote {args.report}")


def _print(results: Results) -> None:
    from mapkit.playtest.output.text import result_lines

    for line in map(printable, result_lines(results)):
        # Not wrapped for a pipe, where a finding should be one line.
        lines = wrapped(line, text_width(), further="    ") if is_terminal(sys.stdout) else [line]
        print(*lines, sep="\n")
