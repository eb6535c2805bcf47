"""A sheet with a column for each region: its name on top, and its cities beneath."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.numbers import is_number
from mapkit.formats.importers.regions import COLORS
from mapkit.formats.importers.sheet import BLANK, Row, trimmed
from mapkit.formats.importers.vocabulary import Kind, folded
from mapkit.model.settings import BASE_ZONE_SIZE
from mapkit.text import msg
from mapkit.text.phrases import counted

_REGION_NAME = re.compile(
    rf"{'|'.join(COLORS)}|(north|south)?(east|west)?(ern)?|cent(ral|re|er)|(region|area|zone).{{1,2}}"
)
_MOST_CITIES = 20
_LONGEST_NAME = 40


def are_region_columns(rows: Sequence[Row], hint: Kind | None) -> bool:
    """Whether the rows hold names alone, each once but for slips, in columns without gaps."""
    cells = [cell for row in rows for cell in row if cell.text]
    if len(rows) < 3 or any(cell.bare or not _is_name(cell.text) for cell in cells):
        return False
    if len({folded(cell.text) for cell in cells}) < 0.9 * len(cells):
        return False
    if len(rows) * max(map(len, rows)) > 4 * len(cells):
        return False
    columns = _columns(rows)
    if not all(len(column) > 1 and all(cell.text for cell in column) for column in columns):
        return False
    if _name_regions([column[0] for column in columns]):
        return not _name_regions([column[1] for column in columns])
    if len(rows) > _MOST_CITIES or (hint is not None and len(columns) == 2):
        return False
    # With a row for each region, a sheet can look just the same.
    if any(len(left) < len(right) for left, right in pairwise(columns)):
        return True
    down, across = (abs(size - 1 - BASE_ZONE_SIZE) for size in (len(rows), len(columns)))
    return down < across and not _name_regions(columns[0])


def read_region_columns(draft: Draft, rows: Sequence[Row]) -> None:
    columns = _columns(rows)
    for region, *cities in columns:
        draft.add_region({"name": region})
        for city in cities:
            draft.add_city({"name": city, "region": region}, passing=True)
    draft.aside(
        msg(
            "Took {columns} for regions, with their cities beneath.",
            columns=counted(len(columns), "column"),
        )
    )


def _columns(rows: Sequence[Row]) -> list[Row]:
    columns = (trimmed(list(column)) for column in zip_longest(*rows, fillvalue=BLANK))
    return [column for column in columns if column]


def _is_name(text: str) -> bool:
    return len(text) <= _LONGEST_NAME and not is_number(text) and not text.startswith("#")


def _name_regions(cells: Row) -> bool:
    return 2 * sum(bool(_REGION_NAME.fullmatch(folded(cell.text))) for cell in cells) > len(cells)
