"""Reads one row of a table whose columns are known."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, zip_longest

from mapkit.formats.importers.columns import Layout
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.numbers import is_number
from mapkit.formats.importers.sheet import BLANK, Row, row_place, row_text
from mapkit.formats.importers.vocabulary import CITY_ROLES, FAILED_FORMULA, TOTALS, folded
from mapkit.model.nodes import Items, Scalar
from mapkit.text import msg, paragraph

_NEIGHBOUR = re.compile(r"(.*?\S)[\s:=(]+(-?[0-9.]+)\)?")
_MOST_WORDS = 16


def read_row(draft: Draft, row: Row, layout: Layout) -> None:
    roles = layout.roles
    if len(row) > len(roles):
        whole = _rejoined(draft, row, layout) if all(cell.bare for cell in row) else None
        if whole is None:
            if row[0].bare:
                advice = msg("Put quotes round a name that holds a space.")
            else:
                advice = msg("Put quotes round a name that holds the separator.")
            message = msg(
                '"{row}" has {count} parts, not {wanted}.',
                row=row_text(row),
                count=len(row),
                wanted=len(roles),
            )
            draft.leave_out("", Items(tuple(row), row_place(row)))
            draft.unread(paragraph(message, advice), row_place(row))
            return
        row = whole
    values = {role: cell for role, cell in zip(roles, row, strict=False) if cell.text}
    texts = [cell.text for cell in row if cell.text and not is_number(cell.text)]
    texts = [text for text in texts if not FAILED_FORMULA.fullmatch(text)]
    name = values.get("from") or values.get("name") or values.get("id")
    if len(texts) == 1 and folded(texts[0]) in TOTALS and len(row) > 1:
        draft.aside(msg('Took "{row}" for a total.', row=row_text(row)))
    elif name is None or (layout.kind == "links" and not {"from", "to"} <= values.keys()):
        if layout.kind == "links":
            lack = msg('"{row}" lacks the two cities of a link.')
        else:
            lack = msg('"{row}" lacks a name.')
        draft.unread(lack.with_values(row=row_text(row)), row_place(row))
    elif layout.kind == "regions":
        draft.add_region(values)
    else:
        if layout.kind == "cities":
            draft.add_city({role: cell for role, cell in values.items() if role in CITY_ROLES})
        _read_links(draft, name, row, layout)


def with_merged_cells_filled(draft: Draft, rows: Sequence[Row], layout: Layout) -> Sequence[Row]:
    """Saved as text, merged cells name a region, or a link's first city, in their top row only."""
    role = "from" if layout.kind == "links" else "region"
    if layout.kind == "regions" or role not in layout.roles:
        return rows
    column = layout.roles.index(role)
    cells = [row[column] if column < len(row) else BLANK for row in rows]
    named = [cell.text for cell in cells if cell.text]
    # With fewer gaps, or a name that comes twice, the list is merely unfinished.
    most = min(len(rows) - 2, len(rows) * (2 / 3 if role == "from" else 1 / 2))
    if not (1 < len(set(named)) == len(named) <= most and cells[0].text):
        return rows
    # A region has more cities than one.
    pairs = zip(cells, [*cells[1:], cells[0]], strict=True)
    if role == "region" and any(a.text and b.text for a, b in pairs):
        return rows
    draft.aside(msg('Took an empty "{role}" for the one above it, as in merged cells.', role=role))
    above: Iterator[Scalar] = accumulate(cells, lambda last, cell: cell if cell.text else last)
    return [
        [*row[:column], *[BLANK] * (column - len(row)), cell, *row[column + 1 :]]
        for row, cell in zip(rows, above, strict=True)
    ]


def _read_links(draft: Draft, name: Scalar, row: Row, layout: Layout) -> None:
    padded = [*row, *[BLANK] * (len(layout.roles) - len(row))]

    def under(role: str) -> list[Scalar]:
        return [cell for cell, own in zip(padded, layout.roles, strict=True) if own == role]

    ends = under("to")
    is_list = layout.kind == "cities" or len(ends) > 1
    for end, cost in zip_longest(ends, under("cost"), fillvalue=BLANK):
        place = row_place([end, cost] if is_list else row)
        if end.text:
            draft.add_link(name, end, cost if cost.text else None, place, one_way=is_list)
        elif cost.text:
            draft.unread(
                msg("The cost {cost} of {name} leads to no city.", cost=cost.text, name=name.text),
                place,
            )
    for cell in under("links"):
        if not is_number(cell.text):
            read_neighbours(draft, name, cell)


def read_neighbours(draft: Draft, name: Scalar, cell: Scalar) -> None:
    """Read a text such as "Brill: 8; Corby (0)"."""
    for part in map(str.strip, re.split(r"[;,|\n]", cell.text)):
        match = _NEIGHBOUR.fullmatch(part) if len(part) < 200 else None
        if part:
            end = Scalar(match[1] if match else part, place=cell.place)
            cost = Scalar(match[2], place=cell.place) if match else None
            draft.add_link(name, end, cost, cell.place, one_way=True)


def _rejoined(draft: Draft, row: Row, layout: Layout) -> Row | None:
    """Put together the names that spaces have split, if there is only one way to."""
    roles = layout.roles
    names = [n for n, role in enumerate(roles) if role in ("name", "region", "from", "to")]
    surplus = len(row) - len(roles)
    if not 0 < len(names) <= 2 or len(row) > _MOST_WORDS:
        return None
    ways: list[Row] = []
    for share in range(surplus + 1) if len(names) == 2 else [surplus]:
        lengths = [1] * len(roles)
        lengths[names[0]] += share
        lengths[names[-1]] += surplus - share
        words = iter(row)
        ways.append([_joined([next(words) for _ in range(length)]) for length in lengths])
    numeric = [n for n, role in enumerate(roles) if role in ("x", "y", "cost")]
    ways = [way for way in ways if all(is_number(way[n].text) for n in numeric)]
    ways = [way for way in ways if not any(is_number(way[n].text.split()[-1]) for n in names)]
    if len(ways) > 1:
        draft.needs_names = True
        scores = [sum(folded(way[n].text) in draft.known for n in names) for way in ways]
        ways = [way for way, score in zip(ways, scores, strict=True) if score == max(scores)]
    return ways[0] if len(ways) == 1 else None


def _joined(words: Row) -> Scalar:
    return Scalar(" ".join(word.text for word in words), place=row_place(words))
