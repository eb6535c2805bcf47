"""Play a map in a window, or go on with a saved game."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from typing import TYPE_CHECKING

from mapkit.cli.common import MAP_HELP, add_import_options, open_map
from mapkit.cli.game_options import add_play_options
from mapkit.cli.import_options import files_in

if TYPE_CHECKING:
    from mapkit.model import Map

EXAMPLE = "mapkit play korea --deck new"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        metavar="MAP or GAME",
        nargs="?",
        default="germany",
        help=f"{MAP_HELP}, or a saved game (default: germany)",
    )
    add_play_options(parser)
    add_import_options(parser)


def run(args: argparse.Namespace) -> int:
    from editor.display import require_window_system
    from mapkit.errors import MapkitError
    from mapkit.play import playable_counts
    from mapkit.play.match import AS_IT_IS, Options, load_match
    from mapkit.play.saved_game import is_saved_game

    # Bad input is refused here, before any window opens.
    options = Options(args.deck or "", tuple(args.variant), args.edition)
    if is_saved_game(args.source):
        if options != AS_IT_IS:
            raise MapkitError(
                "A saved game keeps the edition, deck and variants that it began with."
            )
        match, current_map = load_match(args.source), None
    else:
        match, current_map = None, _rereader(args)
        playable_counts(options.on(current_map()))
    require_window_system()

    from editor import app
    from editor.play import TableWindow

    app.application()
    window = TableWindow(current_map)
    if match is None:
        window.set_up(options)
    else:
        window.play(match, args.source)
    return app.run(window.shown_near(None))


def _rereader(args: argparse.Namespace) -> Callable[[], Map]:
    """The map as its file has it now, read again only when that has changed."""
    from functools import lru_cache

    from mapkit.formats.files import fingerprint
    from mapkit.formats.shipped import board_path

    @lru_cache(maxsize=1)
    def read(_version: object) -> Map:
        return open_map(args.source, args)

    return lambda: read(tuple(fingerprint(board_path(file)) for file in files_in(args.source)))
