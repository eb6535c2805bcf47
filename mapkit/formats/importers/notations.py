"""Ways of writing links in text that are not one cell for each end and one for the cost."""

import re
from collections.abc import Iterable, Sequence, Set
from dataclasses import replace

from mapkit.formats.importers.numbers import is_number
from mapkit.formats.importers.vocabulary import folded
from mapkit.limits import MAX_VALUES
from mapkit.model.nodes import Place, Scalar

_LONGEST_LINE = 500
_MOST_PARTS = 20
_HEAD = re.compile(r"\s*+([^:,;\t]*[^:,;\s]) *:(?=\s*[^\W\d])")
_PART = re.compile(r"[^,;\s](?:[^,;]*[^,;\s])?")
_COSTED = re.compile(r"(.*?[^\s:=(])[\s:=(]+(-?[0-9][0-9.]*)\)?")
_WEIGHT = re.compile(r"\{'(?:weight|cost)': ([-0-9.]+)\}(?=\s*$)")
_DASHES = (re.compile(r"<->|->|--|[–—↔→]|\s-\s"), re.compile("-"))


def without_braces(line: str) -> str:
    """networkx ends a link with {'weight': 8}. The 8 keeps its column."""
    return _WEIGHT.sub(lambda match: match[1].rjust(len(match[0]) - 1), line)


def heads_of(lines: Iterable[str]) -> set[str]:
    """The names that stand before a colon, folded."""
    return {folded(head[1]) for line in lines if (head := _HEAD.match(line[:_LONGEST_LINE]))}


def listed_rows(line: str, number: int, heads: Set[str]) -> list[list[Scalar]]:
    """A row for each entry of "Aden: Brill 8, Corby 3", "Aden: Brill-Corby" or "North: A, B".

    Without costs, the entries are neighbours if they have lines of their own, else members.
    """
    head = _HEAD.match(line) if len(line) <= _LONGEST_LINE else None
    if head is None:
        return []
    # A cost ends an entry as a comma does.
    line = head[0] + re.sub(r"(?<=[0-9)])\s(?=\s*[^\W\d])", ",", line[head.end() :])
    start, rows = _cell(head, 1, number), []
    for part in _PART.finditer(line, head.end()):
        whole = _cell(part, 0, number)
        if is_number(whole.text):
            return []
        if folded(whole.text) in heads:
            rows.append([start, whole])
        elif costed := _COSTED.fullmatch(line, *part.span()):
            rows.append([start, _cell(costed, 1, number), _cell(costed, 2, number)])
        else:
            rows += ([start, replace(whole, text=name)] for name in _split(whole.text, heads))
    if any(len(row) == 3 or folded(row[1].text) in heads for row in rows):
        return rows
    return [row[::-1] for row in rows] if len(rows) > 1 else []


def _split(text: str, heads: Set[str]) -> list[str]:
    """At hyphens, bars or spaces, but not within a name that is known, such as Baden-Baden."""
    for mark in "|/- ":
        parts, names = text.split(mark, _MOST_PARTS), []
        while parts:
            known = (n for n in range(len(parts), 1, -1) if folded("".join(parts[:n])) in heads)
            size = next(known, 1)
            names.append(mark.join(parts[:size]).strip())
            del parts[:size]
        if 2 * sum(folded(name) in heads for name in names) >= max(len(names), 2):
            return list(filter(None, names))
    return [text]


def trivial_graph_rows(lines: Sequence[str]) -> list[list[Scalar]]:
    """yEd's TGF: numbered cities, a line with only "#", and links. No rows for any other text."""
    marks = [n for n, line in enumerate(lines, 1) if line.strip() == "#"]
    if len(marks) != 1 or len(lines) > MAX_VALUES:
        return []
    rows = [[Scalar("cities")]]
    for number, line in enumerate(lines, 1):
        form = r"([0-9]+) +(\S.*)" if number < marks[0] else r"([0-9]+) +([0-9]+)(?: +(\S.*))?"
        if number == marks[0]:
            rows.append([Scalar("from"), Scalar("to"), Scalar("cost")])
        elif match := re.fullmatch(form, line.rstrip()):
            rows.append([_cell(match, n + 1, number) for n in range(match.lastindex or 0)])
        elif line.strip():
            return []
    return rows if len(rows[1]) == 2 else []


def with_pairs_split(rows: Sequence[list[Scalar]]) -> Sequence[list[Scalar]]:
    """If nearly all rows are such as "Aden - Brill" and 8, give each end a cell of its own."""
    ends = [_ends(row[0]) if len(row) == 2 and is_number(row[1].text) else [] for row in rows]
    if sum(map(bool, ends)) < max(2, 0.8 * (len(rows) - 1)):
        return rows
    return [[*pair, row[1]] if pair else row for pair, row in zip(ends, rows, strict=True)]


def _ends(cell: Scalar) -> list[Scalar]:
    for dash in _DASHES if len(cell.text) <= _LONGEST_LINE else ():
        if len(names := dash.split(cell.text)) == 2 and all(names):
            return [Scalar(name.strip(), place=cell.place) for name in names]
    return []


def _cell(match: re.Match[str], group: int, line: int) -> Scalar:
    start, end = match.span(group)
    return Scalar(match[group], place=Place(line, start + 1, line, end + 1))
