"""Let bots play many games on a map, and say whether it is fair."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from contextlib import closing, nullcontext
from functools import partial
from typing import TYPE_CHECKING

from mapkit.cli.common import (
    COULD_NOT_RUN,
    INTERRUPTED,
    MAP_HELP,
    add_format,
    add_jobs,
    open_map,
    print_json,
    tell,
    tell_error,
    whole_number,
)
from mapkit.cli.game_options import add_play_options, as_played
from mapkit.cli.import_options import add_allow_picture, add_import_options
from mapkit.cli.outputs import Outputs, add_force
from mapkit.cli.terminal import is_terminal, printable, show_status, text_width, wrapped
from mapkit.errors import MapkitError

if TYPE_CHECKING:
    from mapkit.formats.files import Data
    from mapkit.formats.guard import Output
    from mapkit.model import Map
    from mapkit.playtest import Playtest, Results
    from mapkit.tuner import Remedy

EXAMPLE = "mapkit playtest germany --players 4 --games 1000 --report germany.html"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help=MAP_HELP)
    add, games = parser.add_argument, whole_number(1, 1_000_000)
    add("--players", type=whole_number(2, 6), metavar="N", help="default: every count")
    add("--games", type=games, metavar="N", help="for each count; default: until all is known")
    add("--quick", action="store_true", help="no practice for the bots, and no trials of rules")
    add(
        "--remedies", action="store_true", help="find a remedy for each warning, in up to 30 s each"
    )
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
    add_allow_picture(parser)
    add_force(parser)
    add_play_options(parser)
    add_format(parser)
    add_import_options(parser)


def run(args: argparse.Namespace) -> int:
    from mapkit.cli.diagnostics import as_json
    from mapkit.cli.progress import interruption, watch
    from mapkit.formats.guard import Kind, files_read
    from mapkit.playtest import Playtest, open_workers
    from mapkit.playtest.output.data import results_json
    from mapkit.playtest.output.spreadsheet import GameRows

    if args.jobs and args.scheduler is not None:
        raise MapkitError("Give --jobs or --scheduler, not both: a cluster uses all its workers.")
    written = open_map(args.map, args)
    board = as_played(written, args)
    before = None if args.against is None else as_played(open_map(args.against, args), args)
    bots = [name.strip().lower() for name in args.bots.split(",")]
    counts = args.players and [args.players]
    thorough = False if args.quick else None
    playtest = Playtest(
        board, counts, args.games, args.seed, bots, args.starts, before, thorough=thorough
    )
    if not counts and len(bots) == 1:
        for players in sorted(set(board.players) - set(playtest.counts)):
            tell(f"No game can start with {players} players.")
    outputs = Outputs((files_read(before) if before else {}) | files_read(board), args.force)
    files: list[tuple[Output, Callable[[], Data], str]] = []
    remedies: list[Remedy] = []

    def results() -> Results:
        return playtest.results().with_remedies((each.fault, each.words) for each in remedies)

    if args.report is not None:
        page = outputs.claim(args.report, Kind.REPORT)
        files.append((page, lambda: _report(results()), f"Wrote {args.report}"))
    if args.save is not None:
        game = _first_game(playtest)
        saved = outputs.claim(args.save, Kind.GAME, game)
        files.insert(0, (saved, lambda: game, f"Saved the first game as {args.save}."))
    table = None if args.csv is None else outputs.claim(args.csv, Kind.RESULTS)
    with interruption(), closing(GameRows(args.csv)) if table else nullcontext() as rows:
        if table and rows:
            files.insert(0, (table, rows.data, f"Wrote {args.csv}"))
        with open_workers(args.jobs, args.scheduler, playtest.most) as workers:
            write_row = rows.add if rows else None
            status = watch(playtest, workers, write_row, args.jobs != 1 and args.scheduler is None)
        if args.remedies and status == 0:
            status = _find_remedies(written, playtest.results(), args, remedies.append)
        # The files come first, so that a closed pipe does not cost them. None costs another.
        for output, contents, news in files:
            try:
                output.write_or_divert(contents())
                tell(news)
            except MapkitError as error:
                tell_error(error)
                status = COULD_NOT_RUN
        if args.format == "json":
            found = {"remedies": [remedy.as_json() for remedy in remedies]}
            print_json(results_json(results(), as_json) | (found if args.remedies else {}))
        else:
            _print(results())
    return status


def _find_remedies(
    board: Map, results: Results, args: argparse.Namespace, keep: Callable[[Remedy], None]
) -> int:
    """Gives the exit status. The playtest and the remedies so far outlast any failure."""
    from mapkit.cli.progress import interruption
    from mapkit.playtest import open_workers
    from mapkit.tuner import CancelledError, remedies_for

    try:
        with interruption() as stopped, open_workers(args.jobs, args.scheduler) as workers:
            for remedy in remedies_for(
                board,
                results,
                workers,
                as_played=partial(as_played, args=args),
                progress=lambda games, doing: show_status(printable(f"{games:6,} games  {doing}")),
                cancelled=stopped.is_set,
            ):
                keep(remedy)
    except CancelledError:
        return INTERRUPTED
    except MapkitError as error:
        tell_error(error)
        return COULD_NOT_RUN
    finally:
        show_status("")
    return 0


def _first_game(playtest: Playtest) -> bytes:
    from mapkit.play import game_text
    from mapkit.playtest.tally import Example

    game, seats, _ = playtest.game(Example(playtest.counts[0], 0))
    return game_text(game, seats).encode()


def _report(results: Results) -> bytes:
    from mapkit.playtest.output.heat_maps import drawing_of
    from mapkit.playtest.output.report import report_html

    try:
        drawing = drawing_of(results.board)
    except MapkitError as error:
        drawing = None
        tell(f"The report has no board. {error}")
    if drawing and drawing.problem:
        tell(f"The report has no artwork. {drawing.problem}")
    return report_html(results, drawing).encode()


def _print(results: Results) -> None:
    from mapkit.playtest.output.text import result_lines

    for line in map(printable, result_lines(results)):
        # Not wrapped for a pipe, where a finding should be one line.
        lines = [line]
        if is_terminal(sys.stdout) and len(line) > text_width():
            first = " " * (len(line) - len(line.lstrip()))
            lines = wrapped(line.lstrip(), text_width(), first, f"{first}    ")
        print(*lines, sep="\n")
