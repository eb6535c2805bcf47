"""Excel workbooks. Every visible sheet is read, unless one is asked for."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from typing import Any

from mapkit.errors import FileError
from mapkit.formats.forms import File
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.sheet import BLANK, Row, trimmed
from mapkit.formats.importers.tables import read_rows
from mapkit.formats.importers.vocabulary import folded, section_of
from mapkit.formats.refusals import EMPTY
from mapkit.limits import MAX_FILE_BYTES, MAX_VALUES
from mapkit.model.nodes import Place, Scalar
from mapkit.model.source import Source
from mapkit.wording import listed

# Empty cells count too: each takes time. This is room for the largest matrix.
_MOST_CELLS = 5_000_000
# A cell with a formula and no result. An empty text as the result has the type "str".
_NEVER_WORKED_OUT = re.compile(rb'<c r="(\w+)"(?: s="\d+")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_CELL_GAP = " | "


def read(draft: Draft, workbook: File) -> None:
    file, data = workbook.name, workbook.data
    sheets = sheets_of(file, data, draft.options.part)
    draft.had_parts = True
    if cell := _formula_without_result(data):
        draft.notes.append(
            f"{file}: Formulas such as the one in {cell} have no saved result, and read as empty. "
            "Open the workbook in a spreadsheet program and save it again."
        )
    failures: list[FileError] = []
    for title, (rows, text) in sheets.items():
        # A place names its sheet only where that is needed to find it.
        label = f"{file}[{title}]" if len(sheets) > 1 else file
        try:
            with draft.reading(Source(label, text, form="an Excel sheet")):
                read_rows(draft, rows, section_of(title))
        except FileError as error:
            if section_of(title) or "--columns" not in error.cause:
                raise
            failures.append(error)
            draft.notes.append(f"{label}: Left out this sheet: it shows no cities or links.")
    if len(failures) == len(sheets):
        raise failures[0] if failures else FileError("The workbook is empty.", file)
    if len(sheets) - len(failures) > 1:
        draft.notes.append(f"{file}: Joined the sheets into one map. --part SHEET reads only one.")
    draft.parts.append(Source(file, "", form="an Excel workbook"))


def sheets_of(file: str, data: bytes, wanted: str | None) -> dict[str, tuple[list[Row], str]]:
    if not data:
        raise FileError(EMPTY, file)
    # Imported here: it takes longer to load than any other reader takes to run.
    import openpyxl

    try:
        _require_size(file, data)
        # openpyxl prints a line about a damaged style, which would spoil JSON output.
        with warnings.catch_warnings(action="ignore"), redirect_stdout(io.StringIO()):
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            found = {
                sheet.title: _rows(sheet, file) for sheet in _chosen(book.worksheets, wanted, file)
            }
    except FileError:
        raise
    except Exception:
        # openpyxl lets out whatever its parts raise on a damaged file.
        cause = (
            "This cannot be read as an .xlsx workbook: it is damaged, has a password, or is in "
            "another form such as .xls or .ods. Save it as .xlsx or as CSV."
        )
        raise FileError(cause, file) from None
    return {title: sheet for title, sheet in found.items() if sheet[0]}


def _parts(data: bytes, file: str = "") -> Iterator[bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        if sum(part.file_size for part in parts) > MAX_FILE_BYTES:
            limit = f"the limit of {MAX_FILE_BYTES >> 20} MB"
            raise FileError(f"Unpacked, the workbook is larger than {limit}.", file)
        yield from map(archive.read, parts)


def _require_size(file: str, data: bytes) -> None:
    """Refuse at a glance what openpyxl would take many seconds over."""
    if sum(part.count(b"</c>") for part in _parts(data, file)) > MAX_VALUES:
        raise FileError(f"The workbook passes the limit of {MAX_VALUES:,} values.", file)


def _formula_without_result(data: bytes) -> str | None:
    match = next(filter(None, map(_NEVER_WORKED_OUT.search, _parts(data))), None)
    return match[1].decode() if match else None


def _chosen(sheets: Iterable[Any], wanted: str | None, file: str) -> list[Any]:
    sheets = list(sheets)
    if wanted is None:
        return [sheet for sheet in sheets if sheet.sheet_state == "visible"]
    named = [sheet for sheet in sheets if folded(sheet.title) == folded(wanted)]
    if not named:
        titles = listed(f'"{sheet.title}"' for sheet in sheets)
        raise FileError(f'There is no sheet "{wanted}". The workbook has {titles}.', file)
    return named


def _rows(sheet: Any, file: str) -> tuple[list[Row], str]:
    """The rows, and the sheet as text with a line for each row, for places to point into."""
    # Some programs state the wrong size.
    sheet.reset_dimensions()
    rows: list[Row] = []
    lines: list[str] = []
    cells = filled = 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        row: Row = []
        column = 1
        for value in values:
            text = "" if value is None else _text(value)
            end = column + len(text)
            row.append(Scalar(text, place=Place(number, column, number, end)) if text else BLANK)
            column = end + len(_CELL_GAP)
            filled += bool(text)
        cells += len(row) + 4
        if filled > MAX_VALUES or cells > _MOST_CELLS:
            cause = f'The sheet "{sheet.title}" passes the limit of {MAX_VALUES:,} values.'
            raise FileError(cause, file)
        lines.append(_CELL_GAP.join(cell.text for cell in trimmed(row)).replace("\n", " "))
        if row:
            rows.append(row)
    return rows, "\n".join(lines) + "\n"


def _text(value: object) -> str:
    if isinstance(value, float):
        # A formula's result may be a hair off.
        return f"{round(value, 9):.12g}"
    return str(value).strip()
