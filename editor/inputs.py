"""Boxes to type in and choose from. Showing a value never disturbs what is being typed."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit

from mapkit.limits import MAX_FILE_BYTES


def is_typed(event: QEvent) -> bool:
    """Whether an event is a key that writes something."""
    harmless = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier
    if not isinstance(event, QKeyEvent) or event.modifiers() & ~harmless:
        return False
    return event.text().isprintable() and event.text().strip() != ""


class Line(QLineEdit):
    """Reports its text on Enter or on losing the focus. Esc takes the typing back."""

    entered = Signal(str)

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder, maxLength=MAX_FILE_BYTES)
        self.setAccessibleName(name)
        self._shown = ""
        self.editingFinished.connect(self.finish)

    def show_text(self, text: str) -> None:
        self._shown = text
        if not self.isModified() and text != self.text():
            self.setText(text)
            self.setCursorPosition(0)

    def finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.entered.emit(self.text().strip())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isModified():
            self.setText(self._shown)
        else:
            super().keyPressEvent(event)


class Prose(QPlainTextEdit):
    """Reports every keystroke, so nothing is ever left half typed."""

    typed = Signal(str)

    def __init__(self, name: str, lines: int, placeholder: str = "") -> None:
        super().__init__(tabChangesFocus=True, placeholderText=placeholder)
        self.setAccessibleName(name)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 14)
        self._showing = False
        self.textChanged.connect(self._report)

    def show_text(self, text: str) -> None:
        if text != self.toPlainText():
            self._showing = True
            self.setPlainText(text)
            self._showing = False

    def _report(self) -> None:
        if not self._showing:
            self.typed.emit(self.toPlainText())


class Choice(QComboBox):
    """A list of titles, each standing for a value."""

    chosen = Signal(object)

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder, minimumContentsLength=8, maxVisibleItems=20)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._offered: list[tuple[str, object, QIcon | None]] = []
        self.activated.connect(lambda index: self.chosen.emit(self._offered[index][1]))

    def offer(self, options: Iterable[tuple[str, object] | tuple[str, object, QIcon]]) -> None:
        offered = [(each[0], each[1], each[2] if len(each) > 2 else None) for each in options]
        if offered != self._offered:
            self._offered = offered
            self.clear()
            for title, _, icon in offered:
                self.addItem(icon or QIcon(), title)

    def show_value(self, value: object) -> None:
        """A value that is not on offer shows the placeholder."""
        values = [each[1] for each in self._offered]
        self.setCurrentIndex(values.index(value) if value in values else -1)

    def event(self, event: QEvent) -> bool:
        # Or the letters of a name would switch the window's tools.
        if event.type() == QEvent.Type.ShortcutOverride and is_typed(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Closed, Qt's list would choose at every key, and so change the map on the way."""
        stepping = event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.currentIndex() < 0
        if not self.count() or not (stepping or is_typed(event)) or self.view().isVisible():
            super().keyPressEvent(event)
            return
        self.showPopup()
        if not stepping:
            self.view().keyboardSearch(event.text())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
