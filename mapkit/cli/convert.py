"""Turn spreadsheets and other programs' files into a map, or a map into those."""

import argparse

from mapkit.cli.common import add_import_options, open_together, tell, with_wildcards_expanded
from mapkit.cli.outputs import Outputs, add_force
from mapkit.text.phrases import counted, listed

EXAMPLE = "mapkit convert cities.csv links.csv -o valleys.yaml"

_NOUNS = {"regions": "region", "cities": "city", "links": "link"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    from mapkit.formats.exporters import SUFFIXES_IN_WORDS

    parser.add_argument(
        "inputs", nargs="+", metavar="IN", help="files that make one map, or a shipped board's name"
    )
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="OUT",
        help=f"its suffix says what to write: {SUFFIXES_IN_WORDS}",
    )
    parser.add_argument("--table", choices=tuple(_NOUNS), help="write only this table of a CSV")
    add_force(parser)
    add_import_options(parser)


def run(args: argparse.Namespace) -> int:
    from mapkit.design.arrange import pinned
    from mapkit.design.layout import positions
    from mapkit.formats.exporters import exported
    from mapkit.formats.guard import Kind, files_read

    board = open_together(with_wildcards_expanded(args.inputs), args)
    reads = files_read(board)
    notes: list[str] = []
    if board.source is not None and board.source.imported:
        # The new file will not show these mistakes.
        remarks = board.source.remarks
        notes += (remark.message for remark in remarks if remark.kind == "one-sided-link")
        board = pinned(board, positions(board))
    data, lost = exported(board, args.output, args.table)
    Outputs(reads, args.force).claim(args.output, Kind.MAP, data).write(data)
    for note in (*notes, *lost):
        tell(note)
    sizes = {"region": board.regions, "city": board.cities, "link": board.connections}
    only = _NOUNS.get(args.table)
    written = (counted(len(part), noun) for noun, part in sizes.items() if only in (None, noun))
    tell(f"Wrote {args.output}: {listed(written)}.")
    return 0
