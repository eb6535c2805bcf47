"""Let bots play many games on a map, and say whether it is fair."""

from __future__ import annotations

import argparse
import os
import shutil
import signal
import sys
import textwrap
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from mapkit.cli.common import (
    MAP_HELP,
    add_format,
    open_map,
    print_json,
    tell,
    tell_error,
    whole_number,
)
from mapkit.cli.importing import add_import_options
from mapkit.cli.main import COULD_NOT_RUN, INTERRUPTED
from mapkit.cli.playing import add_play_options, as_played
from mapkit.errors import FileError, MapkitError

if TYPE_CHECKING:
    from mapkit.model import Map
    from mapkit.playtest import Playtest, Results

EXAMPLE = "mapkit playtest germany --players 4 --games 1000 --report germany.html"
_BAR = 24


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
    add("--jobs", type=whole_number(1), metavar="N", help="default: all cores")
    add("--scheduler", metavar="ADDRESS", help="play on a Dask cluster: tcp://HOST:8786")
    add("--report", metavar="OUT.html", help="write a page with the board, heat maps and plots")
    add("--csv", metavar="OUT.csv", help="write a row for each game")
    add("--save", metavar="GAME", help="also save the first game, for replay or play")
    add_play_options(parser)
    add_format(parser)
    add_import_options(parser)


def run(args: argparse.Namespace) -> int:
    from mapkit.cli.diagnostics import as_json
    from mapkit.playtest import Playtest
    from mapkit.playtest.output.data import results_json

    if args.jobs and args.scheduler is not None:
        raise MapkitError("Give --jobs or --scheduler, not both: a cluster uses all its workers.")
    board = as_played(open_map(args.map, args), args)
    before = None if args.against is None else as_played(open_map(args.against, args), args)
    _require_outputs([args.report, args.csv, args.save], [board, before or board])
    bots = [name.strip().lower() for name in args.bots.split(",")]
    counts = args.players and [args.players]
    playtest = Playtest(board, counts, args.games, args.seed, bots, args.starts, before)
    if not counts and len(bots) == 1:
        for players in sorted(set(board.players) - set(playtest.counts)):
            tell(f"No game can start with {players} players.")
    status = _play(playtest, args)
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


def _require_outputs(paths: list[str | None], boards: list[Map]) -> None:
    """Before the games, which may take hours."""
    taken = {os.path.realpath(board.file): "the map itself" for board in boards if board.file}
    for path in (path for path in paths if path is not None):
        real = os.path.realpath(path)
        if real in taken:
            raise FileError(f"This file is {taken[real]}. Choose another name.", path)
        if os.path.exists(real) and not os.path.isfile(real):  # noqa: PTH110, PTH113
            raise FileError("This is a folder or a device, not a file.", path)
        if not Path(real).parent.is_dir():
            raise FileError("The file cannot be written: its folder does not exist.", path)
        if not os.access(real if Path(real).exists() else Path(real).parent, os.W_OK):
            raise FileError("The file or its folder is read-only.", path)
        if Path(real).exists():
            # On Windows this fails while a spreadsheet program has the file open.
            Path(real).open("ab").close()
        taken[real] = "given for two outputs"


def _play(playtest: Playtest, args: argparse.Namespace) -> int:
    """Gives the exit status. If the workers fail, the games so far are kept."""
    from mapkit.playtest import open_workers
    from mapkit.playtest.output.spreadsheet import game_rows

    with ExitStack() as stack:
        workers = stack.enter_context(open_workers(args.jobs, args.scheduler, playtest.planned))
        write_row = stack.enter_context(game_rows(args.csv)) if args.csv else None
        stopped, started = stack.enter_context(_interruption()), time.monotonic()
        stack.callback(_show, "")
        while not playtest.done and not stopped.is_set():
            try:
                games = playtest.advance(workers)
            except MapkitError as error:
                if not playtest.played:
                    raise
                _show("")
                tell_error(error)
                return COULD_NOT_RUN
            for stamp, game in games:
                if write_row:
                    write_row(stamp, game)
            _show(_progress(playtest.played, playtest.planned, time.monotonic() - started))
        if not playtest.played:
            # With nothing to report, files that are there stay as they are.
            raise KeyboardInterrupt
    return 0 if playtest.done else INTERRUPTED


@contextmanager
def _interruption() -> Iterator[threading.Event]:
    """The first Ctrl+C only asks, so that no game is half counted. The second does not wait."""
    stopped = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield stopped
        return

    def ask(*_: object) -> None:
        if stopped.is_set():
            raise KeyboardInterrupt
        stopped.set()

    before = signal.signal(signal.SIGINT, ask)
    try:
        yield stopped
    finally:
        signal.signal(signal.SIGINT, before)


def _progress(played: int, planned: int, seconds: float) -> str:
    filled = _BAR * played // planned
    line = f"[{'#' * filled}{'-' * (_BAR - filled)}] {played:,} of {planned:,} games"
    if played and seconds > 2:
        minutes, rest = divmod(round(seconds * (planned - played) / played), 60)
        line += f", {minutes}:{rest:02} left"
    return line


def _show(line: str) -> None:
    """On a terminal, in place of the last."""
    if sys.stderr is not None and sys.stderr.isatty():
        width = min(shutil.get_terminal_size().columns - 1, 72)
        sys.stderr.write(f"\r{line[:width]:<{width}}\r")
        sys.stderr.flush()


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
    from mapkit.cli.diagnostics import printable
    from mapkit.playtest.output import text

    width = min(shutil.get_terminal_size((100, 24)).columns, 100)

    def say(line: str) -> None:
        # Not wrapped for a pipe, where a finding should be one line.
        wraps = sys.stdout is not None and sys.stdout.isatty()
        line = printable(line)
        print(textwrap.fill(line, width, subsequent_indent="    ") if wraps else line)

    say(f"{results.stamp.map} ({results.stamp})")
    print("", *text.table_lines(results), "", sep="\n")
    for line in text.win_lines(results):
        say(line)
    for finding in results.findings:
        say(f"{finding.severity}[{finding.code}] {finding.message}")
    if comparison := results.comparison:
        print()
        say(f"Against {comparison.stamp.map} (map {comparison.stamp.hash}), on the same seeds:")
        for players, changes in comparison.changes.items():
            for line in text.change_lines(players, changes):
                say(line)
    if results.findings or comparison:
        print()
    say(" ".join([results.headline, *results.caveats]))
