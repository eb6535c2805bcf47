"""The scorecard's lines and the verdicts as cards, and the remedy within a warning's card."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from PySide6.QtCore import QEvent, QMargins, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QPalette
from PySide6.QtWidgets import QGridLayout, QProgressBar, QToolButton, QVBoxLayout, QWidget

from editor.board.art import WHITE, circle, lettering, lines, stroke
from editor.board.overlay import mark_icon
from editor.panel_parts.containers import Flow, scroll_into_view
from editor.widgets import button, clear, heading, label, row, severity_icon, stack
from mapkit.lab.protocol import Card, Offer, Searching

_SOURCES = {
    "rule": "Open the rule",
    "variant": "Open the variants",
    "plant": "Open the plant",
    "fuel": "Open the fuel",
}
_TICKS = {"clear": "#17803d", "so far": "#858b94", "accepted": "#2b78c9"}
_ICON, _BAR_STEPS = 16, 1000
_LINK_MARGINS = QMargins(4, 2, 4, 2)


@cache
def answer_icon(answer: str) -> QIcon:
    """Only what is ruled out is green."""
    if answer in ("fault", "note"):
        return severity_icon("warning" if answer == "fault" else "info")
    if answer == "open":
        return mark_icon(
            [stroke(circle(6.8), "#6f757d", WHITE), stroke(lettering("?", 11, 7), WHITE)]
        )
    tick = stroke(lines(((-3.2, 0.2), (-1, 2.6), (3.2, -2.6))), line=WHITE, width=1.9)
    return mark_icon([stroke(circle(6.8), _TICKS[answer]), tick])


class Link(QToolButton):
    """A button that looks like a link, and takes as little room."""

    def __init__(self, text: str, action: Callable[[], object]) -> None:
        super().__init__(autoRaise=True)
        self.setText(text)
        self.setAccessibleName(text)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        font = self.font()
        font.setUnderline(True)
        self.setFont(font)
        self.setFixedSize(self.fontMetrics().size(0, text).grownBy(_LINK_MARGINS))
        self._follow_theme()
        self.clicked.connect(lambda: action())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._follow_theme()
        super().changeEvent(event)

    def _follow_theme(self) -> None:
        if self.palette().buttonText().color() != (ink := self.palette().link().color()):
            own = QPalette()
            for group in (QPalette.ColorGroup.Active, QPalette.ColorGroup.Inactive):
                own.setColor(group, QPalette.ColorRole.ButtonText, ink)
            self.setPalette(own)


def thin_bar(name: str) -> QProgressBar:
    bar = QProgressBar(textVisible=False, maximum=_BAR_STEPS)
    bar.setAccessibleName(name)
    bar.setFixedHeight(5)
    return bar


def show_share(bar: QProgressBar, share: float) -> None:
    bar.setValue(round(_BAR_STEPS * min(share, 1)))


class RemedyBox(QWidget):
    def __init__(self, ask: Callable[[str], object]) -> None:
        super().__init__()
        self._change, self._words, self._bar = heading(), label(), thin_bar("Search for a remedy")
        self._words.setAccessibleName("Remedy")
        self._find = button(
            "Find a remedy",
            partial(ask, "remedy"),
            about="Look for a small change that mends this, and try it on fresh games.",
        )
        self._apply = button("Apply", partial(ask, "apply"), "Apply the remedy", "One undo step.")
        self._drop = button("Cancel", partial(ask, "drop"), "Drop the remedy")
        buttons = row(self._find, self._apply, self._drop, None)
        stack(self._change, self._words, self._bar, buttons, into=self, gap=3)

    def show_remedy(self, remedy: Searching | Offer | None) -> None:
        offer = remedy if isinstance(remedy, Offer) else None
        arrived = offer is not None and self._bar.isVisibleTo(self)
        had_focus = self._find.hasFocus() or self._drop.hasFocus() or self._apply.hasFocus()
        changes = "\n".join(map(str, offer.changes)) if offer else ""
        self._change.setText(f"Remedy: {changes}")
        self._words.setText(str(remedy.words) if remedy else "")
        self._drop.setText("Close" if offer else "Cancel")
        if isinstance(remedy, Searching):
            show_share(self._bar, remedy.share)
        shown = {
            self._change: bool(changes),
            self._words: remedy is not None,
            self._bar: isinstance(remedy, Searching),
            self._find: remedy is None,
            self._apply: bool(offer and offer.alterations),
            self._drop: remedy is not None,
        }
        for widget, visible in shown.items():
            widget.setVisible(visible)
        if had_focus and not self._apply.hasFocus():
            (self._drop if remedy else self._find).setFocus()
        if arrived:
            QTimer.singleShot(50, self, partial(scroll_into_view, self._drop))


class CardView(QWidget):
    def __init__(self, card: Card, ask: Callable[[str, Card, int], object]) -> None:
        super().__init__()
        self.card, self._ask = card, ask
        self._icon, self._title, self._text = label(wrap=False), heading(), label()
        self._beside, self._beneath = row(), Flow(2)
        self._links: list[tuple[str, str, int]] = []
        self._remedy: RemedyBox | None = None
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(1)
        grid.addWidget(self._icon, 0, 0)
        grid.addWidget(self._title, 0, 1)
        grid.addLayout(self._beside, 0, 2)
        grid.addWidget(self._text, 1, 1, 1, 2)
        grid.addLayout(self._beneath, 2, 1, 1, 2)
        grid.setColumnStretch(1, 1)

    def show_card(self, card: Card, remedy: Searching | Offer | None) -> None:
        self.card = card
        self._icon.setPixmap(answer_icon(card.answer).pixmap(_ICON))
        self._title.setText(str(card.title))
        self._text.setText(str(card.text))
        self.setAccessibleName(str(card.title))
        self.setAccessibleDescription(self._text.text())
        if (links := [*_links(card)]) != self._links:
            self._links = links
            clear(self._beside)
            clear(self._beneath)
            for text, what, which in links:
                link = Link(text, partial(self._go, what, which))
                (self._beside if len(links) == 1 else self._beneath).addWidget(link)
        if card.warning and self._remedy is None:
            self._remedy = RemedyBox(self._go)
            self._grid.addWidget(self._remedy, 3, 1, 1, 2)
        if self._remedy is not None:
            self._remedy.setVisible(card.warning is not None)
            self._remedy.show_remedy(remedy if remedy and remedy.key == card.warning else None)

    def _go(self, what: str, which: int = 0) -> None:
        self._ask(what, self.card, which)


def _links(card: Card) -> Iterator[tuple[str, str, int]]:
    if card.spot:
        yield "Show on the board", "spot", 0
    for which, source in enumerate(card.sources):
        yield _SOURCES[source.kind], "source", which
    if card.sheet:
        yield "Table", "sheet", 0
    if card.replay:
        yield "Watch a game", "game", 0
    if card.more:
        yield "All warnings", "more", 0


class CardList(QWidget):
    """A card keeps its widgets while its figures change, and with them the keyboard's focus."""

    # With what is wanted, the `Card`, and which of its sources.
    asked = Signal(str, object, int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.views: dict[object, CardView] = {}
        self._shown: object = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(7)

    def show_cards(self, cards: Sequence[Card], remedy: Searching | Offer | None) -> None:
        if (cards, remedy) == self._shown:
            return
        self._shown, old, self.views = (cards, remedy), self.views, {}
        for place, card in enumerate(cards):
            view = old.pop(card.key) if card.key in old else CardView(card, self.asked.emit)
            self.views[card.key] = view
            view.show_card(card, remedy)
            if self._column.indexOf(view) != place:
                self._column.removeWidget(view)
                self._column.insertWidget(place, view)
        for view in old.values():
            self._column.removeWidget(view)
            view.hide()
            view.deleteLater()
