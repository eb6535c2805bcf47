"""The map's rule sheet, the robots' tiles and the income table, in a window beside the game."""

from collections.abc import Iterator, Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from editor.play.words import seat_in_words
from editor.widgets import stack
from mapkit.model import Map
from mapkit.play import Seat
from mapkit.rules import ruleset
from mapkit.rules.sheet import rule_sheet

_NAME = "rule sheet"


def show_rule_sheet(board: Map, parent: QWidget, seats: Sequence[Seat] = ()) -> QDialog:
    text = QTextBrowser(openLinks=False)
    text.document().setDocumentMargin(16)
    text.setHtml("".join(_page(board, seats)))
    for old in parent.window().findChildren(QDialog, _NAME):
        old.close()
    dialog = QDialog(parent)
    dialog.setObjectName(_NAME)
    dialog.setWindowTitle("Rule sheet")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    stack(text, into=dialog)
    dialog.resize(620, 600)
    dialog.show()
    return dialog


def _page(board: Map, seats: Sequence[Seat]) -> Iterator[str]:
    yield f"<h2>{escape(board.name or 'Untitled map')}</h2>"
    for seat in seats:
        if tiles := seat_in_words(seat)[1:]:
            yield f"<h3>{escape(seat.name)}'s tiles</h3>"
            yield from (f"<p>{escape(tile)}</p>" for tile in tiles)
    for section in rule_sheet(board):
        yield f"<h3>{escape(section.title)}</h3>"
        yield from (f"<p>{escape(sentence)}</p>" for sentence in section.sentences)
        yield _table(section.table)
    yield "<h3>Income</h3>"
    income = list(enumerate(ruleset(board, 4).income))
    for start in range(0, len(income), 11):
        cities, amounts = zip(*income[start : start + 11], strict=True)
        yield _table([("Cities", *cities), ("Elektro", *amounts)])


def _table(rows: Sequence[Sequence[object]]) -> str:
    lines = (
        "".join(f"<{tag} align=right>{escape(str(cell))}</{tag}>" for cell in row)
        for number, row in enumerate(rows)
        for tag in ["td" if number else "th"]
    )
    cells = "".join(f"<tr>{line}</tr>" for line in lines)
    return f"<table cellpadding=4>{cells}</table>" if rows else ""
