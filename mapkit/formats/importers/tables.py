"""Finds the tables in a sheet of rows: under headings, under headers, or bare."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, zip_longest

from mapkit.formats.import_options import SKIPPED_COLUMN
from mapkit.formats.importers.columns import (
    Layout,
    header_layout,
    inferred_layout,
    layout_of_roles,
    signature,
)
from mapkit.formats.importers.costs import cost_keys, may_be_cost
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.matrix import matrix_height, read_matrix, with_names_on_the_left
from mapkit.formats.importers.notations import with_pairs_split
from mapkit.formats.importers.numbers import is_number
from mapkit.formats.importers.region_columns import are_region_columns, read_region_columns
from mapkit.formats.importers.rows import read_row, with_merged_cells_filled
from mapkit.formats.importers.sheet import Row, is_comment, row_place, row_text, trimmed
from mapkit.formats.importers.vocabulary import CITY_ROLES, LABELS, Kind, folded, section_of
from mapkit.formats.reader_messages import UnrecognisedError, error_at
from mapkit.text import msg, one_of, quoted

# Fewer rows of one shape than this are slips within a table, not a table.
_RUN = 3
_TITLE_ROWS = 8
_RULED_LINE = re.compile(r"[-=_:+|]{3,}|```\w*")
_HASHED_ROW = re.compile(r"#[^\s#][^,;\t]*+(?:[,;\t][^,;\t]*+)*?[,;\t] *[0-9.]++[,;\t]*+")
_UNITS = ("", "mm", "cm", "m", "km", "px", "deg", "elektro", "eur", "usd")


@dataclass
class _Block:
    hint: Kind | None = None
    header: Row | None = None
    layout: Layout | None = None
    # The names along the top, if it is a matrix.
    matrix: Row | None = None
    rows: list[Row] = field(default_factory=list)


def read_rows(draft: Draft, rows: Sequence[Row], hint: Kind | None = None) -> None:
    headers = (header_layout(row, hint, draft.options.fields) for row in rows[:_TITLE_ROWS])
    if hint in (None, "links") and not draft.options.columns and not any(headers):
        rows = with_pairs_split(rows)
    sheets = _side_by_side(draft, with_names_on_the_left(rows))
    for sheet in sheets:
        blocks = list(_blocks(draft, sheet, hint))
        for block, following in zip_longest(blocks, blocks[1:]):
            if block.matrix is not None:
                read_matrix(draft, block.matrix, block.rows)
            elif block.layout is not None:
                _read_headed(draft, block, block.layout)
            elif (top := _top_of_region_columns(draft, block)) is not None:
                _skip_titles(draft, block.rows[:top])
                read_region_columns(draft, block.rows[top:])
            elif following and _is_preface(draft, block, following):
                _skip_titles(draft, block.rows)
            elif block.rows:
                _read_bare(draft, block, is_only=len(blocks) == 1)


def _side_by_side(draft: Draft, rows: Sequence[Row]) -> list[Sequence[Row]]:
    """Split at an empty column that has a header on each side."""
    for row in rows[:_TITLE_ROWS]:
        for gap in range(2, min(len(row), 30)):
            if row[gap].text or not row[gap - 1].text:
                continue
            sides = (row[:gap], row[gap:])
            if all(header_layout(side, None, draft.options.fields) for side in sides) and not any(
                len(other) > gap and other[gap].text for other in rows
            ):
                left, right = (
                    [trimmed(r[:gap]) for r in rows],
                    [trimmed(r[gap + 1 :]) for r in rows],
                )
                return [[*filter(None, left)], *_side_by_side(draft, [*filter(None, right)])]
    return [rows]


def _blocks(draft: Draft, rows: Sequence[Row], hint: Kind | None) -> Iterator[_Block]:
    block = _Block(hint)
    index = 0
    while index < len(rows):
        row = rows[index]
        index += 1
        filled = [cell.text for cell in row if cell.text]
        heading = _heading(filled)
        if heading is not None and not (block.layout and block.layout.kind == heading):
            yield block
            block = _Block(heading)
        elif is_comment(row) and _HASHED_ROW.fullmatch(row[0].text):
            doubt = msg(
                '"{row}" may be a row or a comment. Put quotes round the name, or for a comment a '
                "space after the #.",
                row=row_text(row),
            )
            draft.unread(doubt, row_place(row))
        elif is_comment(row):
            draft.aside(msg("Skipped the comments."))
        elif _RULED_LINE.fullmatch("".join(filled)):
            continue
        elif _may_start_matrix(block, row) and (height := matrix_height(rows, index - 1)):
            yield block
            yield _Block(matrix=row, rows=list(rows[index : index + height - 1]))
            block, index = _Block(), index + height - 1
        elif (len(filled) > 1 or not (block.rows or block.layout)) and (
            layout := header_layout(row, block.hint, draft.options.fields)
        ):
            if block.rows or block.layout:
                yield block
            block = _Block(block.hint, row, layout)
        elif block.layout and not block.rows and all(folded(text) in _UNITS for text in filled):
            draft.aside(msg('Took "{row}" for units.', row=row_text(row)))
        else:
            block.rows.append(row)
    yield block


def _may_start_matrix(block: _Block, row: Row) -> bool:
    if block.layout is None and len(block.rows) < _TITLE_ROWS:
        return True
    return len(row) > 3 and not row[0].text and "N" not in signature(row)


def _heading(texts: Sequence[str]) -> Kind | None:
    """Such as "Cities", "[links]", "# CONNECTIONS" or "cities: 42"."""
    if len(texts) == 1 or (len(texts) == 2 and texts[1].strip("()").isdigit()):
        return section_of(texts[0])
    return None


def _read_headed(draft: Draft, block: _Block, layout: Layout) -> None:
    assert block.header is not None
    roles = list(layout.roles)
    if layout.kind == "links":
        roles = ["" if role in CITY_ROLES else role for role in roles]
        if roles.count("to") == 1:
            cost = _cost_column(draft, block.header, block.rows, layout.roles)
            roles = ["cost" if n == cost else r * (r != "cost") for n, r in enumerate(roles)]
    owner = roles.index("name") if "name" in roles else 0
    for column, (cell, role) in enumerate(zip(block.header, roles, strict=True)):
        if role:
            draft.took(cell.text, role)
        elif cell.text:
            draft.leave_out(cell.text)
            for row in (row for row in block.rows if len(row) > max(column, owner)):
                draft.leave_out(cell.text, row[column], row[owner])
    layout = Layout(layout.kind, tuple(roles))
    for row in with_merged_cells_filled(draft, block.rows, layout):
        read_row(draft, row, layout)


def _cost_column(
    draft: Draft, header: Row, rows: Sequence[Row], roles: Sequence[str]
) -> int | None:
    chosen = draft.options.fields
    columns: dict[str, int] = {}
    for n, (cell, role) in enumerate(zip(header, roles, strict=True)):
        texts = sorted((row[n].text for row in rows if n < len(row)), key=is_number)
        # Under a word that Mapkit does not know, most cells must be numbers.
        usual = texts[(len(texts) - 1) // 2] if 2 * len(texts) > len(rows) else ""
        is_free = role in ("", "cost") or folded(cell.text) in LABELS
        if role == "cost" or (is_free and may_be_cost(cell.text, usual, chosen)):
            columns.setdefault(cell.text, n)
    offers = [
        {k: row[n] for k, n in columns.items() if n < len(row) and row[n].text} for row in rows
    ]
    if keys := cost_keys(offers, chosen):
        return columns[keys[0]]
    if len(columns) > 1 and "cost" not in roles:
        choices = one_of(map(quoted, columns))
        cause = msg(
            "The cost could be {choices}. Say which with --field cost=HEADER.", choices=choices
        )
        raise error_at(cause, header[min(columns.values())], draft.file)
    return roles.index("cost") if "cost" in roles else None


def _top_of_region_columns(draft: Draft, block: _Block) -> int | None:
    """The row that names the regions, below any title."""
    if block.hint == "links" or draft.options.columns:
        return None
    filled = (sum(bool(cell.text) for cell in row) for row in block.rows[:_TITLE_ROWS])
    top = next((index for index, cells in enumerate(filled) if cells > 1), None)
    return top if top is not None and are_region_columns(block.rows[top:], block.hint) else None


def _is_preface(draft: Draft, block: _Block, following: _Block) -> bool:
    """Whether a few rows above a header or a heading are a title, and not a table of their own."""
    if not 0 < len(block.rows) <= _TITLE_ROWS:
        return False
    if block.hint is not None:
        kind = following.layout.kind if following.layout else None
        return block.hint == ("links" if following.matrix else kind)
    shapes = list(map(signature, block.rows))
    return shapes.count(_commonest(shapes)) < 2 or _usual_layout(draft, block, shapes) is None


def _read_bare(draft: Draft, block: _Block, is_only: bool) -> None:
    rows = block.rows
    shapes = list(map(signature, rows))
    usual = _usual_layout(draft, block, shapes)
    if usual is None and not is_only and len(rows) < _RUN:
        for row in rows:
            draft.unread(msg('"{row}" belongs to no table.', row=row_text(row)), row_place(row))
        return
    if usual is None:
        cause = msg(
            "Mapkit cannot tell what these columns hold. Add a header such as from,to,cost or "
            "name,region,x,y, or give the same words with --columns."
        )
        place = row_place(rows[shapes.index(_commonest(shapes))])
        raise error_at(cause, place, draft.file, UnrecognisedError)
    titles = _title_count(rows, shapes, usual) if block.hint is None else 0
    _skip_titles(draft, rows[:titles])
    layout = usual
    for _, group in groupby(range(titles, len(rows)), key=shapes.__getitem__):
        run = [rows[index] for index in group]
        if len(run) >= _RUN and block.hint is None and not draft.options.columns:
            own = inferred_layout(run, None)
            if own is not None:
                layout = usual if own.kind == usual.kind else own
        for column, role in enumerate(layout.roles, 1):
            if role == SKIPPED_COLUMN:
                draft.leave_out(f"column {column}")
            elif role:
                draft.took_as(f"column {column}", role)
        for row in run:
            read_row(draft, row, layout)


def _usual_layout(draft: Draft, block: _Block, shapes: Sequence[str]) -> Layout | None:
    stated = layout_of_roles(draft.options.columns)
    if stated is not None and block.hint in (None, stated.kind):
        return stated
    # Names with spaces make rows longer than their table, so the commonest shape may not fit.
    for shape, _ in sorted(Counter(shapes).items(), key=lambda p: (-p[1], "N" not in p[0]))[:4]:
        alike = [row for row, own in zip(block.rows, shapes, strict=True) if own == shape]
        if layout := inferred_layout(alike, block.hint):
            return layout
    return None


def _commonest(shapes: Sequence[str]) -> str:
    return Counter(shapes).most_common(1)[0][0]


def _title_count(rows: Sequence[Row], shapes: Sequence[str], layout: Layout) -> int:
    """Leading rows that neither look like the table nor name anything in it."""
    usual = _commonest(shapes)
    for index, row in enumerate(rows[:_TITLE_ROWS]):
        others = {folded(cell.text) for later in rows[index + 1 : 200] for cell in later}
        marks = zip(row, shapes[index], strict=True)
        names = [folded(cell.text) in others for cell, mark in marks if mark == "T"]
        is_row = len(row) >= len(layout.roles) - 1 > 0 and len(row) > 1
        if shapes[index] == usual or (is_row and 2 * sum(names) >= max(len(names), 1)):
            return index
        if is_row and shapes[index].endswith("N") and usual.endswith("N") and any(names):
            return index
    return 0


def _skip_titles(draft: Draft, rows: Sequence[Row]) -> None:
    for row in rows:
        place = row_place(row)
        draft.aside(
            msg(
                'Left out line {line} as a heading: "{row}".',
                line=place.line if place else 1,
                row=row_text(row),
            )
        )
