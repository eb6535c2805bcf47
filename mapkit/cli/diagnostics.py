"""Shows findings: as text with the source line marked, or as JSON."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from mapkit.cli.terminal import printable, wants_color, width_of
from mapkit.text.phrases import counted, listed

if TYPE_CHECKING:
    from mapkit.checks import Finding
    from mapkit.model import Map

_STYLES = {"error": "1;31", "warning": "1;33", "info": "1;36", "strong": "1", "frame": "1;34"}
_NOUNS = {"error": "error", "warning": "warning", "info": "note"}
# A longer line, such as a whole JSON file, is shown only round the place.
_WIDEST = 120


def as_json(finding: Finding) -> dict[str, object]:
    keys = ("code", "severity", "message", "file", "line", "column", "end_line", "end_column")
    lists = ("cities", "regions", "links", "players")
    fixes = [{"title": fix.title, "safe": fix.safe} for fix in finding.fixes]
    return {key: getattr(finding, key) for key in keys + lists} | {"fixes": fixes}


def tally(findings: Iterable[Finding]) -> str:
    """Give "2 errors and 1 note", or nothing."""
    counts = Counter[str](finding.severity for finding in findings)
    return listed(counted(counts[key], noun) for key, noun in _NOUNS.items() if counts[key])


def print_findings(findings: Sequence[Finding], board: Map) -> None:
    color = wants_color()
    for finding in findings:
        print(finding_text(finding, board, color), end="\n\n")


def finding_text(finding: Finding, board: Map, color: bool = False) -> str:
    def paint(style: str, text: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if color else text

    place = ":".join(str(part) for part in (finding.file, finding.line, finding.column) if part)
    label = paint(finding.severity, f"{finding.severity}[{finding.code}]")
    lines = [f"{printable(place)}: {label} {paint('strong', printable(finding.message))}"]
    margin = " " * len(str(finding.line or 0))
    source = board.source.text_of(finding.file) if board.source else ""
    end = finding.end_column if finding.end_line == finding.line else None
    if excerpt := _excerpt(source, finding.line, finding.column, end):
        text, indent, width = excerpt
        marks = " " * indent + paint(finding.severity, "^" * width)
        lines += [
            f"{paint('frame', f' {finding.line} |')} {text}",
            f"{paint('frame', f' {margin} |')} {marks}",
        ]
    for fix in finding.fixes:
        kind = "safe fix" if fix.safe else "help"
        lines.append(f"{paint('frame', f' {margin} =')} {kind}: {printable(fix.title)}")
    return "\n".join(lines)


def marked_line(source: str, number: int | None, column: int | None) -> list[str]:
    """A line of a file and a mark under one column, or nothing if there is no such line."""
    if not (excerpt := _excerpt(source, number, column, column)):
        return []
    text, indent, _ = excerpt
    return [f" {number} | {text}", f" {' ' * len(str(number))} | {' ' * indent}^"]


def _excerpt(
    source: str, number: int | None, column: int | None, end_column: int | None
) -> tuple[str, int, int] | None:
    """The source line, and where on it the marks start and how wide they are."""
    lines = _lines(source)
    if not number or not 0 < number <= len(lines) or not (line := lines[number - 1].rstrip()):
        return None
    start = min((column or 1) - 1, len(line))
    end = min(end_column - 1, len(line)) if end_column else len(line)
    before, marked, after = line[:start], line[start:end], line[max(start, end) :]
    if len(line) > _WIDEST:
        third = _WIDEST // 3
        if len(marked) > 2 * third:
            marked, after = marked[: 2 * third], "…"
        before = before if len(before) <= third else "…" + before[-third:]
        after = after if len(after) <= third else after[:third] + "…"
    before, marked, after = map(printable, (before, marked, after))
    return before + marked + after, width_of(before), max(1, width_of(marked))


@lru_cache(maxsize=2)
def _lines(text: str) -> list[str]:
    return re.split("\r\n|\r|\n", text)
