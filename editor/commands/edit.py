"""Open the editor, on these maps or on its welcome page."""

import argparse

from editor import display
from mapkit.cli.common import MAP_HELP, add_import_options, open_map

EXAMPLE = "mapkit edit germany my-map.yaml"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("maps", metavar="MAP", nargs="*", help=MAP_HELP)
    add_import_options(parser)


def run(args: argparse.Namespace) -> int:
    if not args.maps and not display.has_display():
        from editor.tour import run_without_display

        return run_without_display()
    boards = [open_map(name, args) for name in args.maps]
    display.require_window_system()

    from editor import app
    from editor.window import MainWindow
    from editor.window.open_files import show_map

    app.application()
    window = MainWindow()
    for board in boards:
        show_map(window, board)
    return app.run(window)
