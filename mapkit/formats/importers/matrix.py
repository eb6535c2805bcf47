"""Cost matrices: cities along the top and down the side."""

from collections.abc import Sequence

from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.numbers import is_number, number
from mapkit.formats.importers.sheet import BLANK, Row, row_place, row_text
from mapkit.formats.importers.vocabulary import FAILED_FORMULA, TOTALS, folded, role_of
from mapkit.formats.reader_messages import error_at
from mapkit.model.nodes import Scalar
from mapkit.text import msg

# Folded, so dashes, dots and ∞ are "".
_NO_LINK = ("", "x", "na", "nan", "inf", "infinity", "none", "null")


def matrix_height(rows: Sequence[Row], start: int) -> int:
    """How many rows, from a header at `start`, make a matrix. 0 if they make none."""
    header = rows[start]
    side = _side(rows[start + 1 : start + 4])
    names = {folded(cell.text) for cell in header[side:] if cell.text}
    corner = header[side].text if side < len(header) else ""
    if len(names) < 2 or is_number(corner) or 2 * len(names) < len(header) - side:
        return 0
    if corner and any(is_number(cell.text) for cell in header) and len(names) < 5:
        return 0
    body = list(rows[start + 1 : start + 2 + len(names)])
    while body and not _is_matrix_row(body[-1], side, names):
        body.pop()
    fitting = [row for row in body if _is_matrix_row(row, side, names)]
    labels = {folded(row[side].text) for row in fitting} & names
    if len(labels) < 2 or 3 * len(labels) < 2 * (len(names) - bool(corner)):
        return 0
    return 1 + len(body) if any(is_number(cell.text) for row in body for cell in row) else 0


def with_names_on_the_left(rows: Sequence[Row]) -> Sequence[Row]:
    """A matrix with its names down the right would otherwise pass for a list of cities."""
    if len(rows) < 3 or not 1 < len(rows[0]) < len(rows[1]):
        return rows
    header, *body = rows
    top = {folded(cell.text) for cell in header}
    if any(len(row) != len(header) + 1 or folded(row[-1].text) not in top for row in body):
        return rows
    turned = [[BLANK, *header], *([row[-1], *row[:-1]] for row in body)]
    return turned if matrix_height(turned, 0) else rows


def _side(body: Sequence[Row]) -> int:
    """The column of the rows' names."""
    firsts = (next((n for n, cell in enumerate(row) if cell.text), 0) for row in body[:3])
    return min(firsts, default=0)


def _is_matrix_row(row: Row, side: int, names: set[str]) -> bool:
    if len(row) <= side or not row[side].text:
        return False
    cells = [cell.text for cell in row[side + 1 :] if cell.text]
    odd = [text for text in cells if not is_number(text) and folded(text) not in _NO_LINK]
    if any(folded(text) in names for text in odd):
        return False
    if folded(row[side].text) in names:
        return len(odd) <= 1 + len(cells) // 3
    return 2 * len(odd) < len(cells)


def read_matrix(draft: Draft, header: Row, body: Sequence[Row]) -> None:
    side = _side(body)
    first = header[side] if side < len(header) else BLANK
    if first.text and folded(first.text) in {folded(row[side].text) for row in body}:
        header = [BLANK, *header]  # There is no corner cell.
    regions = [n for n, c in enumerate(header) if role_of(c.text, ["region"], draft.options.fields)]
    others = _other_columns(header, body, side) - set(regions)
    for column in sorted(others):
        draft.leave_out(header[column].text)
    links: list[tuple[Scalar, Scalar, Scalar]] = []
    failed: list[tuple[Scalar, Scalar, Scalar]] = []
    gaps = 0
    for row in body:
        if len(row) > side and folded(row[side].text) in TOTALS:
            draft.aside(msg('Took "{row}" for a total.', row=row_text(row)))
            continue
        if len(row) > len(header) or len(row) <= side or not row[side].text:
            draft.unread(msg('"{row}" does not fit the matrix.', row=row_text(row)), row_place(row))
            continue
        values = {"name": row[side]}
        for column in (n for n in range(side + 1, len(header)) if n not in others):
            cell = row[column] if column < len(row) else BLANK
            if column in regions:
                values |= {"region": cell} if cell.text else {}
            elif not header[column].text and cell.text:
                draft.unread(msg('"{cell}" stands under no city.', cell=cell.text), cell.place)
            elif FAILED_FORMULA.fullmatch(cell.text) and folded(cell.text) in _NO_LINK:
                failed.append((row[side], header[column], cell))
            elif not cell.text or folded(cell.text) in _NO_LINK or number(cell.text) == -1:
                gaps += header[column].text != row[side].text
            elif folded(header[column].text) != folded(row[side].text) or number(cell.text) != 0:
                links.append((row[side], header[column], cell))
        draft.add_city(values, passing=True)
    draft.aside(msg("Took {count} rows for a cost matrix.", count=len(body)))
    # Look-ups that fill a matrix fail wherever there is no link. Among empty cells, one is a slip.
    links += failed if len(failed) < gaps else []
    _add_links(draft, links, gaps + len(failed), len(body))


def _other_columns(header: Row, body: Sequence[Row], side: int) -> set[int]:
    """Columns of totals or of remarks."""
    labels = {folded(row[side].text) for row in body if len(row) > side}
    found = set()
    for column, cell in enumerate(header):
        name = folded(cell.text)
        if column > side and name and (name in TOTALS or name not in labels):
            texts = [row[column].text for row in body if len(row) > column]
            if name in TOTALS or not any(map(is_number, texts)):
                found.add(column)
    return found


def _add_links(
    draft: Draft, links: list[tuple[Scalar, Scalar, Scalar]], gaps: int, size: int
) -> None:
    zeros = [cost for _, _, cost in links if number(cost.text) == 0]
    meaning = draft.options.zero
    if zeros and meaning is None:
        # A matrix that fills one triangle has gaps all over the other.
        ways = {(a.text, b.text) for a, b, _ in links}
        is_triangle = not any((b, a) in ways for a, b in ways)
        if gaps <= (size * (size - 1) // 2 if is_triangle else 0) or len(zeros) > gaps:
            cause = msg(
                "In this matrix, 0 may mean a link that costs nothing, or no link. "
                "Give --zero free or --zero none, or leave the cells of unlinked cities empty."
            )
            raise error_at(cause, zeros[0], draft.file)
    if zeros:
        draft.aside(
            msg("Took 0 for no link.")
            if meaning == "none"
            else msg("Took 0 for a link at no cost.")
        )
    for a, b, cost in links:
        if meaning != "none" or number(cost.text) != 0:
            draft.add_link(a, b, cost, cost.place, one_way=True)
