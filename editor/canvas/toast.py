"""Sentences that float over the board, and let the mouse through."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLabel, QWidget

_LEAST_MS = 3000
_MS_PER_LETTER = 45


class Invitation(QLabel):
    """In the middle, for as long as it has something to say."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self._over = parent
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setStyleSheet("color: #22384a; font-size: 15pt")
        self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))
        self.place()

    def place(self) -> None:
        self.adjustSize()
        self.move(self._over.rect().center() - self.rect().center())


class Toast(QLabel):
    """At the foot, for a few seconds."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self._over = parent
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, refusal: bool = False) -> None:
        ground = "#a32020" if refusal else "#22384a"
        self.setStyleSheet(f"background: {ground}; color: white; border-radius: 6px; padding: 7px")
        self.setText(text)
        self.place()
        self.show()
        self._timer.start(max(_LEAST_MS, _MS_PER_LETTER * len(text)))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._over, text))

    def place(self) -> None:
        room = self._over.size()
        self.setWordWrap(False)
        width = min(self.sizeHint().width(), room.width() - 24)
        self.setWordWrap(width < self.sizeHint().width())
        self.resize(
            width, self.heightForWidth(width) if self.wordWrap() else self.sizeHint().height()
        )
        self.move((room.width() - width) // 2, room.height() - self.height() - 10)
