"""A view of one document, which keeps up with it only while it is shown."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from functools import cmp_to_key
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QVBoxLayout, QWidget

from editor.dialogs import file_to_open, file_to_write
from editor.document import Document
from editor.widgets import Notice
from mapkit.errors import MapkitError
from mapkit.model import Map

if TYPE_CHECKING:
    from mapkit.checks import Finding

# While something is dragged on the board, pages wait for a pause, so that frames stay short.
_DRAG_PAUSE_MS = 150


class Page(QWidget):
    """Subclasses put their widgets in `column`, and bring them up to date in `refresh`."""

    # Only the page that lies beneath the others folds.
    fold_asked = Signal(bool)
    # With the key of a panel that the user wants opened.
    panel_asked = Signal(str)
    # The same, and with a finding for that panel to `attend` to.
    finding_sent = Signal(str, object)
    # The same, and with something for that panel to `go_to`.
    place_asked = Signal(str, object)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        # What stays in sight of this page while another is open.
        self.strip: QWidget | None = None
        self.column = QVBoxLayout()
        self.refusal = Notice("error")
        outer = QVBoxLayout(self)
        outer.setContentsMargins(6, 6, 6, 6)
        outer.addLayout(self.column, 1)
        outer.addWidget(self.refusal)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.refresh)
        document.changed.connect(self._map_changed)

    @property
    def board(self) -> Map:
        return self.document.board

    def refresh(self) -> None:
        raise NotImplementedError

    def unmark(self) -> None:
        """Take away whatever the page has put on the board."""

    def set_folded(self, folded: bool) -> None:
        """Shrink to a heading, or open again."""

    def make_room(self) -> None:
        """The user has turned to another page, which shares the sidebar with this one."""

    def toggle_room(self) -> None:
        """Take more of the sidebar, or give it back."""

    def attend(self, finding: Finding) -> None:
        """Turn to where a finding is mended."""

    def go_to(self, place: object) -> None:
        """Turn to one of the things that the page edits."""

    def take_focus(self) -> None:
        # A page that has just been built is not laid out yet, and so has no reading order.
        for _ in range(3):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        # Not a button if there is anything else, so that a stray Space changes nothing.
        stops = sorted(tab_stops(self), key=lambda stop: isinstance(stop, QAbstractButton))
        first = self.focusProxy() or next(iter(stops), self)
        first.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        # Qt's order is that of creation, and forms are built and rebuilt in any order.
        stops, here = list(tab_stops(self)), QApplication.focusWidget()
        if here is not None and here.window() is self.window():
            for before, after in pairwise(stops):
                QWidget.setTabOrder(before, after)
            if stops and here is stops[-1 if forwards else 0] and self._tab_out(here, forwards):
                return True
        return super().focusNextPrevChild(forwards)

    def _tab_out(self, here: QWidget, forwards: bool) -> bool:
        """An editor keeps its old place in Qt's order, and would lead back to its focus proxy."""
        step = QWidget.nextInFocusChain if forwards else QWidget.previousInFocusChain
        other = step(here)
        while other is not None and other is not here:
            is_stop = other.focusPolicy() & Qt.FocusPolicy.TabFocus and other.focusProxy() is None
            is_usable = other.isVisible() and other.isEnabled() and other.window() is self.window()
            if is_stop and is_usable and not self.isAncestorOf(other):
                reasons = Qt.FocusReason
                other.setFocus(reasons.TabFocusReason if forwards else reasons.BacktabFocusReason)
                return True
            other = step(other)
        return False

    def schedule(self) -> None:
        if self.isVisible():
            self._timer.start(0)

    def finish_typing(self) -> None:
        """Take whatever is half typed, before the page turns to something else."""
        box = QApplication.focusWidget()
        if isinstance(box, QLineEdit) and box.isModified() and self.isAncestorOf(box):
            box.clearFocus()

    def edit(self, title: str, change: Callable[[Map], Map], merge: Hashable = None) -> bool:
        """One undo step. If the edit is refused, the page says why and shows the map as it is."""
        self.refusal.say("")
        self.schedule()
        try:
            changed = change(self.board)
        except MapkitError as error:
            self.refusal.say(str(error))
            return False
        return self.document.edit(title, lambda _: changed, merge)

    def retire(self) -> None:
        """The document is closing."""
        for window in self.findChildren(QWidget):
            if window.isWindow():
                window.close()
        self.finish_typing()
        for widget in filter(None, (self, self.strip)):
            widget.hide()
            widget.deleteLater()

    def showEvent(self, event: QShowEvent) -> None:
        # Not at once: the page that this one replaces must first take its marks away.
        self._timer.start(0)

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        self.unmark()

    def _map_changed(self) -> None:
        self.refusal.say("")
        if self.isVisible():
            dragging = QApplication.mouseButtons() != Qt.MouseButton.NoButton
            in_hand = self.isAncestorOf(QApplication.focusWidget() or self.window())
            self._timer.start(_DRAG_PAUSE_MS if dragging and not in_hand else 0)


def tab_stops(widget: QWidget) -> Iterator[QWidget]:
    """What the Tab key reaches within a widget, in reading order."""
    inner = widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    shown = (child for child in inner if not child.isHidden() and not child.isWindow())
    for child in sorted(shown, key=cmp_to_key(_reading_order)):
        if child.focusPolicy() & Qt.FocusPolicy.TabFocus and child.focusProxy() is None:
            if child.isEnabled():
                yield child
        else:
            yield from tab_stops(child)


def _reading_order(one: QWidget, other: QWidget) -> int:
    a, b = one.geometry(), other.geometry()
    level = a.top() < b.bottom() and b.top() < a.bottom()
    return a.x() - b.x() if level else a.y() - b.y()


def page_of(widget: QWidget) -> Page:
    parent: QWidget | None = widget
    while parent is not None and not isinstance(parent, Page):
        parent = parent.parentWidget()
    if parent is None:
        raise LookupError("The widget is on no page.")
    return parent


def ask_for_file(
    page: Page, title: str, kind: str, use: Callable[[Path], object], new: str = ""
) -> None:
    """`new` is the name to suggest for a file to write. The page shows an error of `use`."""
    path = file_to_write(page, title, kind, Path(new)) if new else file_to_open(page, title, kind)
    page.refusal.say("")
    try:
        if path is not None:
            use(path)
    except MapkitError as error:
        page.refusal.say(str(error))
