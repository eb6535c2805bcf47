"""Excel workbooks. Every visible sheet is read, unless one is asked for."""

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import redirect_stdout
from itertools import islice
from typing import Any, TypeAlias

from mapkit.errors import FileError
from mapkit.formats.file_types import File
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.sheet import BLANK, Row, trimmed
from mapkit.formats.importers.tables import read_rows
from mapkit.formats.importers.vocabulary import folded, section_of
from mapkit.formats.reader_messages import EMPTY, Note, UnrecognisedError
from mapkit.limits import MAX_FILE_BYTES, MAX_VALUES
from mapkit.model.nodes import Place, Scalar
from mapkit.model.source import Source
from mapkit.text import msg
from mapkit.text.phrases import listed

# By title: the rows, and a text for their places to point into.
Sheets: TypeAlias = dict[str, tuple[list[Row], str]]

# Empty cells count too: each takes time. This is room for the largest matrix.
_MOST_CELLS = 5_000_000
# A cell with a formula and no result. An empty text as the result has the type "str".
_NEVER_WORKED_OUT = re.compile(rb'<c r="(\w+)"(?: s="\d+")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
# Read as empty, such a cell of a matrix would pass for no link.
_FAILED_CELL = rb'<c r="\1" t="e"><v>#UNSAVED!</v></c>'
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_CELL_GAP = " | "
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_UNREADABLE = (
    "This cannot be read as an .xlsx workbook: it is damaged, has a password, or is in "
    "another type such as .xls or .ods. Save it as .xlsx or as CSV."
)


def read(draft: Draft, workbook: File) -> None:
    file, data = workbook.name, workbook.data
    sheets = sheets_of(file, data, draft.options.part, draft.notes)
    draft.had_parts = True
    failures: list[FileError] = []
    for title, (rows, text) in sheets.items():
        # A place names its sheet only where that is needed to find it.
        label = f"{file}[{title}]" if len(sheets) > 1 else file
        try:
            with draft.reading(Source(label, text, file_type="an Excel sheet")):
                read_rows(draft, rows, section_of(title))
        except UnrecognisedError as error:
            if section_of(title):
                raise
            failures.append(error)
            draft.note(msg("Left out this sheet: it shows no cities or links."), label)
    if len(failures) == len(sheets):
        raise failures[0] if failures else FileError("The workbook is empty.", file)
    if len(sheets) - len(failures) > 1:
        draft.note(msg("Joined the sheets into one map. --part SHEET reads only one."), file)
    draft.parts.append(Source(file, "", file_type="an Excel workbook"))


def sheets_of(
    file: str, data: bytes, wanted: str | None, notes: list[Note] | None = None
) -> Sheets:
    """The sheets that hold anything. What the user should know is added to `notes`."""
    notes = [] if notes is None else notes
    if not data:
        raise FileError(EMPTY, file)
    # Imported here: it takes longer to load than any other reader takes to run.
    import openpyxl

    try:
        parts = _unpacked(file, data)
        for formula in islice(filter(None, map(_NEVER_WORKED_OUT.search, parts.values())), 1):
            text = msg(
                "Formulas such as the one in {cell} have no saved result. Open the workbook in a "
                "spreadsheet program and save it again.",
                cell=formula[1].decode(),
            )
            notes.append(Note(text, file))
            parts = {n: _NEVER_WORKED_OUT.sub(_FAILED_CELL, part) for n, part in parts.items()}
        # openpyxl prints a line about a damaged style, which would spoil JSON output.
        with warnings.catch_warnings(action="ignore"), redirect_stdout(io.StringIO()):
            book = openpyxl.load_workbook(
                _packed(parts), read_only=True, data_only=True, keep_links=False
            )
            chosen = _chosen(book.worksheets, wanted, file)
            found = {sheet.title: _rows(sheet, file) for sheet in chosen}
    except FileError:
        raise
    except Exception:
        # openpyxl lets out whatever its parts raise on a damaged file.
        raise FileError(_UNREADABLE, file) from None
    for sheet in book.worksheets if wanted is None else ():
        if sheet not in chosen:
            notes.append(Note(msg("Left out this sheet: it is hidden."), f"{file}[{sheet.title}]"))
    return {title: sheet for title, sheet in found.items() if sheet[0]}


def _unpacked(file: str, data: bytes) -> dict[str, bytes]:
    """The parts but for pictures. Refuses at a glance what openpyxl would take long over."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        entries = [entry for entry in archive.infolist() if "/media/" not in entry.filename]
        if sum(entry.file_size for entry in entries) > MAX_FILE_BYTES:
            limit = f"the limit of {MAX_FILE_BYTES >> 20} MB"
            raise FileError(f"Unpacked, the workbook is larger than {limit}.", file)
        # zipfile stops at the stated size only with these methods, and only if it is told the size.
        if any(entry.compress_type not in _METHODS for entry in entries):
            raise FileError(_UNREADABLE, file)
        parts = {entry.filename: archive.open(entry).read(entry.file_size) for entry in entries}
    if sum(part.count(b"</c>") for part in parts.values()) > MAX_VALUES:
        raise FileError(f"The workbook passes the limit of {MAX_VALUES:,} values.", file)
    if any(b"<!ENTITY" in part for part in parts.values()):
        raise FileError("The workbook declares an XML entity. Mapkit reads none.", file)
    return parts


def _packed(parts: Mapping[str, bytes]) -> io.BytesIO:
    """openpyxl gets only what was measured: a sheet could pose as a picture."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return stream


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
    for number, values in enumerate(_unmerged(sheet), 1):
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


def _unmerged(sheet: Any) -> Iterator[list[object]]:
    """The rows, with a cell that is merged downwards repeated in each that holds anything else."""
    from openpyxl.utils import column_index_from_string

    # openpyxl's streaming reader, which the limits need, does not tell of merged cells.
    tops: defaultdict[int, dict[int, int]] = defaultdict(dict)
    with sheet._get_source() as source:
        for letters, top, bottom in _MERGED.findall(source.read()):
            tops[int(top)][column_index_from_string(letters.decode()) - 1] = int(bottom)
    above: dict[int, tuple[int, object]] = {}
    for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
        values = list(cells)
        if any(value is not None for value in values):
            above = {column: held for column, held in above.items() if held[0] >= number}
            values += [None] * (max(above, default=0) + 1 - len(values))
            values = [above[n][1] if n in above else value for n, value in enumerate(values)]
        above |= {n: (end, values[n]) for n, end in tops.pop(number, {}).items() if n < len(values)}
        yield values


def _text(value: object) -> str:
    if isinstance(value, float):
        # A formula's result may be a hair off.
        return f"{round(value, 9):.12g}"
    # Excel writes a carriage return so, and openpyxl leaves it.
    return str(value).replace("_x000D_", "").strip()
