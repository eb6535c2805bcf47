"""Reads a designer's own list of places from a table."""

import re
from pathlib import Path

from mapkit.errors import FileError
from mapkit.formats.decoding import decode_text
from mapkit.formats.files import read_bytes
from mapkit.formats.forms import form_of
from mapkit.formats.importers.delimited import split_rows
from mapkit.formats.importers.numbers import coordinate, number
from mapkit.formats.importers.sheet import BLANK, Row, is_comment, row_place
from mapkit.formats.importers.vocabulary import folded, role_of
from mapkit.formats.importers.workbook import sheets_of
from mapkit.generator.sites import Place
from mapkit.model.nodes import Scalar

POPULATION_WORDS = ("population", "pop", "popmax", "inhabitants", "size", "einwohner", "habitants")
_ROLES = ("name", "region", "lat", "lon", "x", "y")
_LAYOUT = 'The first row must name the columns: "name", "lat" and "lon", or "name", "x" and "y".'


def read_places(file: str) -> tuple[list[Place], bool]:
    """The places, and whether they are at (lon, lat) and not at (x, y)."""
    data = read_bytes(file)
    form = form_of(Path(file).suffix, data)
    if form == "xlsx":
        rows = next((rows for rows, _ in sheets_of(file, data, None).values()), [])
    else:
        rows, _ = split_rows(decode_text(data, file).text, file, form, None)
    rows = [row for row in rows if not is_comment(row)]
    columns, rows = _columns(rows, file)
    in_degrees = "lat" in columns and "lon" in columns
    places = []
    for row in rows:
        cells = {role: row[n] if n < len(row) else BLANK for role, n in columns.items()}
        name = cells["name"].text
        if not name.strip():
            raise _fault("This place has no name.", file, row, BLANK)
        x, y = (
            _coordinate(cells[axis], axis, name, file, row)
            for axis in (("lon", "lat") if in_degrees else ("x", "y"))
        )
        size = cells.get("population", BLANK)
        # No population has a fraction, so a mark before three digits sets off thousands.
        people = number(re.sub(r"[.,](?=\d{3}(?!\d))", "", size.text) or "1")
        if people is None or people < 0:
            raise _fault(
                f'The population of {name} is "{size.text}", not a count.', file, row, size
            )
        places.append(Place(name, (x, y), people, cells.get("region", BLANK).text))
    return places, in_degrees


def _columns(rows: list[Row], file: str) -> tuple[dict[str, int], list[Row]]:
    """Which column has which role, and the rows under the header. A title may stand above it."""
    for start, row in enumerate(rows[:5]):
        found: dict[str, int] = {}
        ranks = [(role_of(cell.text, _ROLES, {}), n) for n, cell in enumerate(row)]
        for (role, _), n in sorted((rank, n) for rank, n in ranks if rank):
            found.setdefault(role, n)
        for n, cell in enumerate(row):
            if folded(cell.text) in POPULATION_WORDS:
                found.setdefault("population", n)
        if {"name", "lat", "lon"} <= found.keys() or {"name", "x", "y"} <= found.keys():
            return found, rows[start + 1 :]
    raise _fault(_LAYOUT, file, rows[0] if rows else [], BLANK)


def _coordinate(cell: Scalar, axis: str, name: str, file: str, row: Row) -> float:
    value = coordinate(cell.text, axis)
    word, most = {"lat": ("latitude", 90), "lon": ("longitude", 360)}.get(axis, (axis, 10**9))
    if value is None or abs(value) > most:
        cause = f'The {word} of {name} is "{cell.text}", not a number from -{most:,} to {most:,}.'
        raise _fault(cause, file, row, cell)
    return value


def _fault(cause: str, file: str, row: Row, cell: Scalar) -> FileError:
    place = cell.place or row_place(row)
    return FileError(cause, file, place.line, place.column) if place else FileError(cause, file)
