"""A box that finds a command or a city by a few typed letters."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QPalette
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from mapkit.geometry.sizes import shortened
from mapkit.model import Map
from mapkit.spelling import folded

_MOST_SHOWN = 150
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Entry(NamedTuple):
    title: str
    # Its menu, or its region.
    place: str
    run: Callable[[], object]
    keys: str = ""
    # More words that find it.
    about: str = ""


def _folded(text: str) -> str:
    """So that "lodz" finds Łódź."""
    return " ".join(map(folded, text.split()))


def matches(query: str, entries: Sequence[Entry]) -> list[Entry]:
    """The best first: by the title's start, its words, any part of it, the place, the rest."""
    words = _folded(query).split()

    def rank(entry: Entry) -> int | None:
        title = _folded(entry.title)
        placed = f"{title} {_folded(entry.place)}"
        described = f"{placed} {_folded(entry.about)}"
        tests = (
            title == " ".join(words),
            title.startswith(" ".join(words)),
            all(f" {word}" in f" {title}" for word in words),
            all(word in title for word in words),
            all(word in placed for word in words),
            all(word in described for word in words),
        )
        return tests.index(True) if any(tests) else None

    ranked = [(place, entry) for entry in entries if (place := rank(entry)) is not None]
    return [entry for _, entry in sorted(ranked, key=lambda pair: pair[0])]


def city_entries(board: Map, run: Callable[[str], object]) -> list[Entry]:
    return [
        Entry(name, f"City in {city.region}" if city.region else "City", partial(run, name))
        for name, city in board.city_named.items()
    ]


class Palette(QFrame):
    def __init__(self, window: QWidget, prompt: str, entries: Sequence[Entry]) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self._entries = entries
        self.shown: list[Entry] = []
        self.line = QLineEdit(placeholderText=prompt)
        self.line.setAccessibleName(prompt)
        self.line.installEventFilter(self)
        self.line.textChanged.connect(self._filter)
        self._list = QTreeWidget(columnCount=3)
        self._list.setHeaderHidden(True)
        self._list.setRootIsDecorated(False)
        self._list.setAccessibleName("Matches")
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.itemClicked.connect(self._choose)
        header = self._list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 6, 6, 6)
        column.addWidget(self.line)
        column.addWidget(self._list)
        self.resize(min(600, window.width()), 340)
        self.move(window.mapToGlobal(QPoint((window.width() - self.width()) // 2, 64)))
        self._filter("")
        self.show()
        self.line.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in _LIST_KEYS:
            QApplication.sendEvent(self._list, event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose()
        else:
            return False
        return True

    def _filter(self, query: str) -> None:
        self.shown = matches(query, self._entries)[:_MOST_SHOWN]
        self._list.clear()
        faint = self.palette().brush(QPalette.ColorRole.PlaceholderText)
        for entry in self.shown:
            texts = [shortened(entry.title, 80), shortened(entry.place, 32), entry.keys]
            QTreeWidgetItem(self._list, texts).setForeground(1, faint)
        if not self.shown:
            QTreeWidgetItem(self._list, ["Nothing matches."]).setDisabled(True)
        self._list.setCurrentIndex(self._list.model().index(0, 0))

    def _choose(self) -> None:
        if self.shown:
            entry = self.shown[max(self._list.currentIndex().row(), 0)]
            self.close()
            entry.run()
