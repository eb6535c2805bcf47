"""Find what is wrong with maps."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from mapkit.cli.common import (
    COULD_NOT_RUN,
    MAP_HELP,
    add_format,
    add_import_options,
    open_map,
    print_json,
    tell,
    tell_error,
    with_wildcards_expanded,
)
from mapkit.cli.diagnostics import as_json, print_findings, tally
from mapkit.errors import FileError, MapkitError
from mapkit.text.phrases import counted

if TYPE_CHECKING:
    from mapkit.checks import Finding
    from mapkit.model import Map

EXAMPLE = "mapkit check my-germany.yaml --against germany"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("maps", metavar="MAP", nargs="+", help=MAP_HELP)
    parser.add_argument("--against", metavar="MAP", help="also report differences from this map")
    parser.add_argument("--fix", action="store_true", help="apply fixes that cannot change play")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    add_format(parser)
    add_import_options(parser)


def run(args: argparse.Namespace) -> int:
    from mapkit.checks import check_map

    against = None if args.against is None else open_map(args.against)
    findings: list[Finding] = []
    failures: list[dict[str, object]] = []
    checked = fixable = 0
    names = with_wildcards_expanded(args.maps)
    for name in dict.fromkeys(names):
        try:
            board = open_map(name, args)
        except MapkitError as error:
            failures += _failures(name, error)
            continue
        if args.fix:
            try:
                board = _fixed(board)
            except MapkitError as error:
                failures += _failures(name, error)
        found = check_map(board, against)
        findings += found
        checked += 1
        if not _why_not_rewritten(board):
            fixable += sum(any(fix.safe for fix in finding.fixes) for finding in found)
        if args.format == "text":
            print_findings(found, board)
    if len(names) == 2 == checked and {"no-links", "no-regions"} <= {f.code for f in findings}:
        tell(f"If these are halves of one map, join them: mapkit check {'+'.join(names)}")
    if args.format == "json":
        print_json({"findings": [as_json(f) for f in findings], "failures": failures})
    elif checked:
        print(_summary(findings, checked, 0 if args.fix else fixable))
    failing = ("error", "warning") if args.strict else ("error",)
    return COULD_NOT_RUN if failures else int(any(f.severity in failing for f in findings))


def _failures(name: str, error: MapkitError) -> list[dict[str, object]]:
    tell_error(error)
    if not isinstance(error, FileError):
        error = FileError(str(error))
    return [
        {"message": each.cause, "file": each.file or name, "line": each.line, "column": each.column}
        for each in (error, *error.others)
    ]


def _why_not_rewritten(board: Map) -> str:
    from mapkit.formats.shipped import is_shipped

    if board.source and board.source.imported:
        return "it is not in Mapkit's format. Make a copy that is with mapkit convert"
    return "it is a shipped board" if is_shipped(board.file) else ""


def _fixed(board: Map) -> Map:
    """Mend the file, and read it again so that the findings left have their new lines."""
    from mapkit.checks import apply_safe_fixes
    from mapkit.formats.guard import Output, fingerprint_as_read
    from mapkit.formats.mapfile import load_map, map_bytes

    fixed, mended = apply_safe_fixes(board)
    if not mended or board.source is None:
        return board
    if reason := _why_not_rewritten(board):
        tell(f"{board.file} is left as it is, since {reason}.")
        return board
    Output(board.file, fingerprint_as_read(board.source)).write(map_bytes(fixed, board.file))
    for finding in mended:
        line = f":{finding.line}" if finding.line else ""
        tell(f"{board.file}{line}: fixed {finding.code}: {finding.fixes[0].title}")
    return load_map(board.file)


def _summary(findings: list[Finding], maps: int, fixable: int) -> str:
    where = f" in {counted(maps, 'map')}" if maps > 1 else ""
    if not findings:
        return f"No problems found{where}."
    fixes = f" --fix mends {fixable}." if fixable else ""
    return (
        f"Found {tally(findings)}{where}.{fixes} To learn more: mapkit explain {findings[0].code}"
    )
