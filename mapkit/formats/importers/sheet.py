"""A sheet is rows of cells, whether it was a workbook's or a text's."""

import re
from typing import TypeAlias

from mapkit.formats.importers.vocabulary import FAILED_FORMULA
from mapkit.model.nodes import Place, Scalar

# Cells that were split at spaces are `bare`: one name may lie in several of them.
Row: TypeAlias = list[Scalar]

BLANK = Scalar("")
COMMENT = re.compile(rf"\s*(?!{FAILED_FORMULA.pattern})(?:#(?![0-9a-fA-F]{{6}}\b|[,;\t])|//)")


def trimmed(row: Row) -> Row:
    while row and not row[-1].text:
        row.pop()
    return row


def is_comment(row: Row) -> bool:
    return len(row) == 1 and row[0].bare and COMMENT.match(row[0].text) is not None


def row_place(row: Row) -> Place | None:
    places = [cell.place for cell in row if cell.place]
    if not places:
        return None
    return places[0]._replace(end_line=places[-1].end_line, end_column=places[-1].end_column)


def row_text(row: Row) -> str:
    text = " ".join(cell.text for cell in row if cell.text)
    return text if len(text) <= 60 else f"{text[:59]}…"
