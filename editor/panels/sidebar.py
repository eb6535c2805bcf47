"""All the panels in one place beside the board: one at a time, with the problems beneath."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSplitter, QVBoxLayout, QWidget

from editor.panels.rail import Rail, rule
from editor.panels.registry import PANELS, PROBLEMS, STUDY

if TYPE_CHECKING:
    from editor.document import Document
    from editor.panel_parts.page import Page
    from mapkit.checks import Finding

_PANELS = {panel.key: panel for panel in PANELS}
# In widths of a digit, so that a larger font gets a wider panel.
_LEAST_WIDTH, _USUAL_WIDTH = 48, 54
_NO_LIMIT = 2**24 - 1


class Sidebar(QWidget):
    """A page is built when it is first seen, and kept until its document is forgotten."""

    # Esc was pressed, and no panel had a use for it.
    escaped = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.current = PANELS[0].key
        self.folded = False
        self._document: Document | None = None
        self._pages: dict[Document, dict[str, Page]] = {}
        self._problems_open = True
        self._open_width = 0
        self._rail, self._body = Rail(), QWidget()
        self._rail.clicked.connect(self._toggle)
        self._rail.reached.connect(self._turn_to)
        self._upper, self._strips, self._lower = QVBoxLayout(), QVBoxLayout(), QVBoxLayout()
        column = QVBoxLayout(self._body)
        column.addLayout(self._upper, 1)
        column.addLayout(self._strips)
        column.addWidget(rule(QFrame.Shape.HLine))
        column.addLayout(self._lower)
        across = QHBoxLayout(self)
        across.addWidget(self._body, 1)
        across.addWidget(rule(QFrame.Shape.VLine))
        across.addWidget(self._rail)
        for layout in (column, across):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        # No page may widen the sidebar, or the board would jump from panel to panel.
        self._body.setMinimumSize(self._width(_LEAST_WIDTH), 1)
        # The board is painted first, and the pages just after it.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._appear)
        self._arrange()

    def set_document(self, document: Document | None) -> None:
        if document is not self._document:
            self.finish_typing()
            for page in self._own_pages().values():
                page.hide()
                if page.strip:
                    page.strip.hide()
            if document is not None and document not in self._pages:
                self._pages[document] = {}
                document.checked.connect(self._count_problems)
            self._document = document
            self._count_problems()
            self._soon.start()

    def forget(self, document: Document) -> None:
        """The document is closing."""
        if document is self._document:
            self.set_document(None)
        for page in self._pages.pop(document, {}).values():
            page.retire()

    def page(self, key: str) -> Page | None:
        """The current document's page, if it has been opened."""
        return self._own_pages().get(key)

    def show_panel(self, key: str) -> None:
        """Open a panel, and give it the keyboard."""
        if key == PROBLEMS.key:
            self._problems_open = True
        self._turn_to(self.current if key == PROBLEMS.key else key)
        if (page := self.page(key)) is not None:
            page.refresh()
            page.take_focus()

    def set_folded(self, folded: bool) -> None:
        """Folded, only the rail is left, and the board has no marks on it."""
        self.finish_typing()
        was_folded, self.folded = self.folded, folded
        if folded and not was_folded and self.isVisible():
            self._open_width = self.width()
        self._arrange()
        if folded != was_folded:
            self._claim_width()

    def finish_typing(self) -> None:
        """Take whatever is half typed into the map, before it is saved or played."""
        for page in self._own_pages().values():
            page.finish_typing()

    def save_state(self) -> str:
        flags = {"folded": self.folded, "quiet": not self._problems_open}
        return " ".join((self.current, *(flag for flag, on in flags.items() if on)))

    def restore_state(self, state: str) -> None:
        """Whatever cannot be understood is left as it is."""
        words = state.split()
        if words and words[0] in _PANELS and words[0] != PROBLEMS.key:
            self.current, self._problems_open = words[0], "quiet" not in words
            self.set_folded("folded" in words)

    def sizeHint(self) -> QSize:
        return QSize(self._rail.width() + 1 + self._width(_USUAL_WIDTH) * (not self.folded), 600)

    def showEvent(self, event: QShowEvent) -> None:
        self._soon.start()

    def _claim_width(self) -> None:
        """A splitter keeps the room of a widget that has shrunk, unless it is told."""
        splitter = self.parentWidget()
        if isinstance(splitter, QSplitter) and splitter.count() == 2 and self.isVisible():
            width = self.sizeHint().width()
            width = width if self.folded else self._open_width or width
            splitter.setSizes([splitter.width() - splitter.handleWidth() - width, width])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif self._document is not None and self._document.picking:
            self._document.stop_picking()
        else:
            self.escaped.emit()

    def _width(self, digits: int) -> int:
        return max(self.fontMetrics().horizontalAdvance("0" * digits), digits * 15 // 2)

    def _own_pages(self) -> dict[str, Page]:
        return {} if self._document is None else self._pages[self._document]

    def _count_problems(self) -> None:
        findings = self._document.findings if self._document else []
        self._rail.show_problems([finding.severity for finding in findings])

    def _toggle(self, key: str) -> None:
        if key == PROBLEMS.key:
            # Whoever clicks it wants to see the problems. Their own heading folds them.
            shown = self._problems_open and not self.folded
            self._open_problems(True)
            if shown and (problems := self.page(key)) is not None:
                problems.toggle_room()
        elif key == self.current and not self.folded:
            self.set_folded(True)
        else:
            self._turn_to(key)

    def _turn_to(self, key: str) -> None:
        if key != self.current and (problems := self.page(PROBLEMS.key)) is not None:
            problems.make_room()
        self.current = key
        self.set_folded(False)

    def _send(self, key: str, finding: Finding) -> None:
        self.show_panel(key)
        if (page := self.page(key)) is not None:
            page.attend(finding)

    def _go_to(self, key: str, place: object) -> None:
        self.show_panel(key)
        if (page := self.page(key)) is not None:
            page.go_to(place)

    def _open_problems(self, opened: bool) -> None:
        self._problems_open = opened
        self.set_folded(False)

    def _appear(self) -> None:
        self._arrange()
        if self.folded:
            self._claim_width()

    def _arrange(self) -> None:
        self._rail.show_open(self.current, self.folded)
        self._rail.setEnabled(self._document is not None)
        self._body.setVisible(not self.folded)
        self.setMaximumWidth(self._rail.width() + 1 if self.folded else _NO_LIMIT)
        if self._document is None or self.folded or not self.isVisible():
            return
        pages, wanted = self._own_pages(), {self.current: self._upper, PROBLEMS.key: self._lower}
        for key in pages.keys() - wanted.keys():
            pages[key].hide()
        for key, place in wanted.items():
            if key not in pages:
                pages[key] = _PANELS[key].page_for(self._document)
                pages[key].fold_asked.connect(lambda folded: self._open_problems(not folded))
                pages[key].panel_asked.connect(self.show_panel)
                pages[key].finding_sent.connect(self._send)
                pages[key].place_asked.connect(self._go_to)
                place.addWidget(pages[key])
                if strip := pages[key].strip:
                    self._strips.addWidget(strip)
            pages[key].show()
        # The panels that study a map have marks of their own on the board.
        for page in pages.values():
            if page.strip:
                page.strip.setVisible(_PANELS[self.current] not in STUDY)
        pages[PROBLEMS.key].set_folded(not self._problems_open)
