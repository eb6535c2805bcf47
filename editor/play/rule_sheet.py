"""The map's rule sheet, the robots' tiles and the income table, in a window beside the game."""

from collections.abc import Iterator, Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from editor.play.words import tile_in_words
from editor.widgets import stack
from mapkit.bots import Robot
from mapkit.model import Map
from mapkit.play.match import Match
from mapkit.rules import ruleset
from mapkit.rules.sheet import rule_sheet

_NAME = "rule sheet"
_EVERY_ROBOT = (
    "Its bids are always the least allowed. A new plant must have a higher number than one that "
    "it owns. At the plant limit, the new one must also supply as many cities as its weakest, and "
    "its lowest number is discarded.",
    "It buys fuel for one run of each plant, and then what its tile adds.",
    "It builds in the cheapest city, unless a tile says where.",
    "It runs its largest plants first, until its cities are supplied.",
    "On a tile, the first and the last player are the first and last who are not robots.",
)


def show_rule_sheet(board: Map, parent: QWidget, match: Match | None = None) -> QDialog:
    text = QTextBrowser(openLinks=False)
    text.document().setDocumentMargin(16)
    text.setHtml("".join(_page(board, match)))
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


def _page(board: Map, match: Match | None) -> Iterator[str]:
    yield f"<h2>{escape(board.name or 'Untitled map')}</h2>"
    if match is not None:
        yield from _robots(match)
    for section in rule_sheet(board):
        yield f"<h3>{escape(section.title)}</h3>"
        yield from (f"<p>{escape(sentence)}</p>" for sentence in section.sentences)
        yield _table(section.table)
    yield "<h3>Income</h3>"
    income = list(enumerate(ruleset(board, 4).income))
    for start in range(0, len(income), 11):
        cities, amounts = zip(*income[start : start + 11], strict=True)
        yield _table([("Cities", *cities), ("Elektro", *amounts)])


def _robots(match: Match) -> Iterator[str]:
    for number, seat in enumerate(match.seats):
        if tiles := match.tiles(number):
            yield f"<h3>{escape(seat.name)}'s tiles</h3>"
            yield from (f"<p>{escape(tile_in_words(tile))}</p>" for tile in tiles)
    if any(isinstance(bot, Robot) for bot in match.bots):
        yield "<h3>Every robot</h3>"
        yield from (f"<p>{sentence}</p>" for sentence in _EVERY_ROBOT)


def _table(rows: Sequence[Sequence[object]]) -> str:
    lines = (
        "".join(f"<{tag} align=right>{escape(str(cell))}</{tag}>" for cell in row)
        for number, row in enumerate(rows)
        for tag in ["td" if number else "th"]
    )
    cells = "".join(f"<tr>{line}</tr>" for line in lines)
    return f"<table cellpadding=4>{cells}</table>" if rows else ""
