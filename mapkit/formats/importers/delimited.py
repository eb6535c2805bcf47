"""CSV, TSV and plain text to rows of cells that keep their place."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from mapkit.errors import FileError
from mapkit.formats.file_types import PLAIN_TEXT, File
from mapkit.formats.import_options import is_separator
from mapkit.formats.importers import notations
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.numbers import is_number
from mapkit.formats.importers.sheet import BLANK, COMMENT, Row, trimmed
from mapkit.formats.importers.tables import read_rows
from mapkit.formats.reader_messages import TOO_MANY_VALUES
from mapkit.formats.spreadsheet_cells import unguarded
from mapkit.limits import MAX_VALUES
from mapkit.model.nodes import Place, Scalar

_SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
_STATED = re.compile(r'"?sep=([^"\r\n])"?[,;\t]*\s*$', re.IGNORECASE)
_WORD = re.compile(r'"((?:[^"]|"")*+)"(?!\S)|\S+')
_ARROW = r"\s*(?:<->|<=>|->|--|[–—↔→])\s*|\s+(?:-|to)\s+"
_COST = r"(?:\s[-–]\s|[\s:=,(])++(-?[0-9][0-9.,]*)\)?;?\s*$"
_ARROW_LINK = re.compile(rf"\s*+(\S.*?)(?:{_ARROW})(\S.*?){_COST}")
_WIDE_CELL = re.compile(r"\S+(?: \S+)*")
_COLON_CELL = re.compile(r"[^:\s](?:[^:]*[^:\s])?")
# As in "Aden Brill: 8", where the colon sets off only the cost.
_COLON_BEFORE_COST = re.compile(r"(\s*+[^:\s]++\s++[^:]++):(?=\s++[-0-9.,]++\s*$)")
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)\s")
_LONGEST_LINE = 200
_SAMPLE = 300


def read(draft: Draft, file: File) -> None:
    source = draft.decode(file, "a table")
    rows, described = split_rows(source.text, file.name, file.file_type, draft.options.separator)
    with draft.reading(replace(source, file_type=described)):
        read_rows(draft, rows)


def split_rows(
    text: str, file: str, file_type: str, separator: str | None
) -> tuple[list[Row], str]:
    """The rows that hold anything, and what the file was read as. A comment is one cell."""
    if separator and not is_separator(separator):
        raise FileError(f"{separator!r} cannot stand between cells.", file)
    lines = io.StringIO(text, newline="").readlines()
    if stated := _STATED.match(lines[0]):
        separator, lines[0] = separator or stated[1], "\n"
    rows: Iterable[Row]
    is_free = file_type == PLAIN_TEXT and not separator
    lines = list(map(notations.without_braces, lines)) if file_type == PLAIN_TEXT else lines
    separator = separator or _likely_separator(lines, file_type)
    if is_free and (rows := notations.trivial_graph_rows(lines)):
        described = "TGF"
    elif is_free and _holds_lists(lines):
        rows, described = _worded(lines), "lists after colons"
    elif separator == " ":
        rows, described = _worded(lines), "plain text"
    else:
        rows = _separated(lines, separator, file)
        described = f"a table with {_SEPARATORS.get(separator, repr(separator))} between cells"
    found: list[Row] = []
    cells = 0
    for row in rows:
        cells += sum(cell is not BLANK for cell in row)
        if cells > MAX_VALUES:
            raise FileError(TOO_MANY_VALUES, file)
        if row := trimmed(row):
            found.append(row)
    return found, described


def _sample(lines: list[str]) -> list[str]:
    filled = (line[:2000] for line in lines if line.strip() and not COMMENT.match(line))
    return list(islice(filled, _SAMPLE))


def _holds_lists(lines: list[str]) -> bool:
    sample = _sample(lines)
    heads = notations.heads_of(sample)
    return 3 * sum(bool(notations.listed_rows(line, 0, heads)) for line in sample) > len(sample)


def _likely_separator(lines: list[str], file_type: str) -> str:
    sample = _sample(lines)

    def score(separator: str) -> int:
        # In plain text, one tab may only line up the costs, and a comma may be a decimal one.
        least = 3 if (file_type, separator) == (PLAIN_TEXT, "\t") else 2
        total = 0
        for line in sample:
            line = re.sub(r'"[^"]*"', "q", line)
            if file_type == PLAIN_TEXT and " " in line.strip() and not re.search(r"\D,|,\D", line):
                line = line.replace(",", "")
            total += sum(bool(cell.strip()) for cell in line.split(separator)) >= least
        return total

    best = max(_SEPARATORS, key=score)
    if file_type == PLAIN_TEXT:
        is_padded = best == "\t" and any(re.search(r"\S\t\t|^\t", line) for line in sample[:3])
        return best if 2 * score(best) > len(sample) or (is_padded and score(best)) else " "
    if score(best):
        return best
    return " " if sample and all(len(line.split()) > 2 for line in sample) else ","


def _separated(lines: list[str], separator: str, file: str) -> Iterator[Row]:
    # A quote in a comment opens nothing.
    fed = (line.replace('"', " ") if COMMENT.match(line) else line for line in lines)
    reader = csv.reader(fed, delimiter=separator, skipinitialspace=True)
    done = 0
    try:
        for texts in reader:
            number, done = done + 1, reader.line_num
            line = lines[number - 1]
            if number < done == len(lines) and "".join(lines[number - 1 :]).count('"') % 2:
                raise FileError("This quote is not closed.", file, number, line.rfind('"') + 1)
            if COMMENT.match(line):
                yield [_cell(line.strip(), number, 0, len(line.rstrip()), bare=True)]
            elif texts:
                yield _located(texts, line, number)
    except csv.Error:
        cause = "This cell is far too long. Is a quote not closed?"
        raise FileError(cause, file, done + 1) from None


def _located(texts: list[str], line: str, number: int) -> Row:
    row: Row = []
    cursor = 0
    for text in map(str.strip, texts):
        if not text:
            row.append(BLANK)
            continue
        written = text.replace('"', '""') if '""' in line and '"' in text else text
        start = max(line.find(written, cursor), cursor)
        cursor = min(start + len(written), len(line))
        row.append(_cell(unguarded(text), number, start, cursor))
    return row


def _worded(lines: list[str]) -> Iterator[Row]:
    heads = notations.heads_of(lines)
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        if COMMENT.match(line):
            yield [_cell(line.strip(), number, 0, len(line.rstrip()), bare=True)]
            continue
        line = _TRAILING_COMMENT.split(line, maxsplit=1)[0]
        yield from notations.listed_rows(line, number, heads) or [words(line, number)]


def words(line: str, number: int) -> Row:
    """Split at an arrow, else at colons, else at tabs or wide gaps, else at spaces."""
    if '"' not in line and len(line) <= _LONGEST_LINE:
        if link := _ARROW_LINK.match(line):
            return [_cell(link[n], number, *link.span(n)) for n in (1, 2, 3)]
        if before := _COLON_BEFORE_COST.match(line):
            line = f"{before[1]} {line[before.end() :]}"
        elif len(cells := list(_COLON_CELL.finditer(line))) > 1:
            return [_cell(cell[0], number, *cell.span()) for cell in cells]
        wide = list(_WIDE_CELL.finditer(line))
        spaced = [cell[0].split() for cell in wide if " " in cell[0]]
        is_plain = not any(is_number(word) for cell in spaced for word in cell)
        if spaced and is_plain and sum(not is_number(cell[0]) for cell in wide) > 1:
            return [_cell(cell[0], number, *cell.span()) for cell in wide]
    return [
        _cell(word[0], number, *word.span(), bare=True)
        if word[1] is None
        else _cell(word[1].replace('""', '"'), number, *word.span())
        for word in islice(_WORD.finditer(line), MAX_VALUES + 1)
    ]


def _cell(text: str, line: int, start: int, end: int, bare: bool = False) -> Scalar:
    return Scalar(text, bare, Place(line, start + 1, line, end + 1))
