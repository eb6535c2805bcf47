"""Compare two maps by their meaning, not their text."""

import argparse

from mapkit.cli.common import MAP_HELP, add_format, add_import_options, open_map, print_json
from mapkit.cli.diagnostics import as_json, print_findings
from mapkit.text.phrases import counted

EXAMPLE = "mapkit diff my-germany.csv germany"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", metavar="A", help=MAP_HELP)
    parser.add_argument("second", metavar="B", help="the map to compare it with")
    add_format(parser)
    add_import_options(parser)


def run(args: argparse.Namespace) -> int:
    from mapkit.checks.compare import compare

    board = open_map(args.first, args)
    comparison = compare(board, open_map(args.second))
    differences = comparison.differences
    if args.format == "json":
        print_json(
            {
                "same": comparison.plays_the_same,
                "findings": [as_json(difference) for difference in differences],
                "cities": dict(comparison.cities),
                "regions": dict(comparison.regions),
            }
        )
    else:
        print_findings(differences, board)
        changes = sum(difference.severity == "error" for difference in differences)
        verb = "changes" if changes == 1 else "change"
        print(
            f"{counted(changes, 'difference')} {verb} play."
            if changes
            else "No difference changes play."
        )
    return 0 if comparison.plays_the_same else 1
