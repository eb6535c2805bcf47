"""The column of labelled icons that opens the panels."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QFrame, QSizePolicy, QVBoxLayout, QWidget

from editor.icons import drawn_icon
from editor.panels.registry import GROUPS, PANELS, PROBLEMS, Panel
from editor.widgets import severity_icon
from mapkit.text.phrases import counted

_ICON = 20


class RailButton(QAbstractButton):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self.setText(panel.title)
        self.setIcon(drawn_icon(panel.shape))
        self.setCheckable(True)
        self.setAccessibleName(panel.title)
        self.setAccessibleDescription(panel.about)
        self.setToolTip(panel.about)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Maximum)
        font = self.font()
        font.setPointSizeF(max(font.pointSizeF() * 0.88, 7))
        self.setFont(font)

    def nextCheckState(self) -> None:
        """The rail says which one is checked."""

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = max(metrics.horizontalAdvance(panel.title) for panel in PANELS)
        return QSize(width + 14, _ICON + metrics.height() + 9)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), _ICON + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        accent, line = self.palette().accent().color(), self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            tint = self.palette().accent().color()
            tint.setAlpha(60 if self.isChecked() else 25 if self.underMouse() else 0)
            painter.setPen(QPen(accent, 1.5) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(tint)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 1, -2, -1), 5, 5)
            if self.isChecked():
                painter.fillRect(self.width() - 3, 6, 3, self.height() - 12, accent)
            # In a very low window the word stays, since it says more than the picture.
            with_icon = self.height() >= _ICON + line
            top = (self.height() - line - _ICON * with_icon) // 2
            if with_icon:
                mode = QIcon.Mode.Normal if self.isEnabled() else QIcon.Mode.Disabled
                place = QRect((self.width() - _ICON) // 2, top, _ICON, _ICON)
                self.icon().paint(painter, place, mode=mode)
            painter.setPen(self.palette().windowText().color())
            words = QRect(0, top + _ICON * with_icon, self.width(), line)
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, self.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        elif event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()


class Rail(QWidget):
    """One stop for the Tab key. The arrow keys move along it."""

    # With a panel's key.
    clicked = Signal(str)
    reached = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Panels")
        self.buttons = {panel.key: RailButton(panel) for panel in PANELS}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 2, 0, 2)
        column.setSpacing(0)
        for group in GROUPS:
            for panel in group:
                column.addWidget(self.buttons[panel.key])
            if group is not GROUPS[-1]:
                column.addWidget(rule(QFrame.Shape.HLine))
        column.addStretch(1)
        column.addWidget(self.buttons[PROBLEMS.key])
        for key, button in self.buttons.items():
            button.clicked.connect(lambda _=False, key=key: self.clicked.emit(key))
        self.setFixedWidth(self.buttons[PROBLEMS.key].sizeHint().width())

    def show_open(self, current: str, folded: bool) -> None:
        for key, button in self.buttons.items():
            button.setChecked(key == current and not folded)
            policy = Qt.FocusPolicy.TabFocus if key == current else Qt.FocusPolicy.NoFocus
            button.setFocusPolicy(policy)

    def show_problems(self, severities: Sequence[str]) -> None:
        """The gravest comes first. It stays in view when the sidebar is folded."""
        button = self.buttons[PROBLEMS.key]
        button.setIcon(severity_icon(severities[0]) if severities else drawn_icon(PROBLEMS.shape))
        button.setAccessibleDescription(counted(len(severities), "problem"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = list(self.buttons)
        here = next((n for n, b in enumerate(self.buttons.values()) if b.hasFocus()), 0)
        steps: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if event.key() not in steps:
            event.ignore()
            return
        key = keys[(here + steps[event.key()]) % len(keys)]
        self.buttons[key].setFocus()
        if key != PROBLEMS.key:
            self.reached.emit(key)


def rule(shape: QFrame.Shape) -> QFrame:
    """A thin line."""
    line = QFrame(frameShape=shape, frameShadow=QFrame.Shadow.Plain)
    line.setStyleSheet("color: #50808080;")
    if shape == QFrame.Shape.VLine:
        line.setFixedWidth(1)
    return line
