"""Small widgets. Text from a map is always shown as plain text."""

import html
from collections.abc import Callable, Iterable
from functools import cache

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import (
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from editor.board.art import mix, rounded, stroke
from editor.board.insets import icon_of
from editor.board.overlay import mark_icon, problem_sign
from editor.theme import SEVERITY_COLORS
from mapkit.geometry import Box


def label(text: str = "", *, wrap: bool = True) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if wrap:
        # One long word must not widen a panel.
        made.setMinimumWidth(1)
    return made


class _Hint(QLabel):
    """Greyed, but less than a placeholder, which in Qt's own themes is too pale for prose."""

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.follow_theme()
        super().changeEvent(event)

    def follow_theme(self) -> None:
        palette = self.palette()
        grey = mix(palette.windowText().color(), palette.window().color(), 0.33)
        if palette.placeholderText().color() != grey:
            own = QPalette()
            own.setColor(QPalette.ColorRole.PlaceholderText, grey)
            self.setPalette(own)


def hint(text: str = "") -> QLabel:
    made = _Hint(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    made.setMinimumWidth(1)
    made.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    made.follow_theme()
    return made


def heading(text: str = "", *, wrap: bool = True) -> QLabel:
    made = label(text, wrap=wrap)
    font = made.font()
    font.setBold(True)
    made.setFont(font)
    return made


class Notice(QLabel):
    """A tinted line that takes no room while it has nothing to say."""

    def __init__(self, severity: str) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        color = SEVERITY_COLORS[severity]
        self.setStyleSheet(
            f"background: #28{color[1:]}; border-left: 3px solid {color}; padding: 3px;"
        )
        self.setMinimumWidth(1)
        self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))


def tip(text: str) -> str:
    """A tooltip that wraps, and in which nothing is taken for markup."""
    return f"<p>{html.escape(text)}</p>" if text else ""


def literal(text: str) -> str:
    """For buttons, tabs and menus, where "&" would mark a shortcut and a tab would begin one."""
    return " ".join(text.split()).replace("&", "&&")


def button(text: str, action: Callable[[], object], name: str = "", about: str = "") -> QPushButton:
    made = QPushButton(literal(text), autoDefault=False)
    made.setAccessibleName(name or text.rstrip("…"))
    made.setToolTip(tip(about))
    made.clicked.connect(lambda: action())
    return made


def tool(
    text: str, action: Callable[[], object], about: str = "", *, bold: bool = False
) -> QToolButton:
    """A flat button that is no wider than its text."""
    made = QToolButton(autoRaise=True)
    made.setText(literal(text))
    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    # A sign such as "×" says nothing to a screen reader.
    made.setAccessibleName(text.rstrip("…") if len(text) > 1 else about)
    made.setToolTip(tip(about))
    made.clicked.connect(lambda: action())
    if bold:
        made.setFont(heading().font())
    return made


def menu_button(
    text: str, entries: Callable[[], Iterable[tuple[str, Callable[[], object]]]], name: str = ""
) -> QPushButton:
    """`entries` is asked for titles and actions each time that the menu opens."""
    made = QPushButton(text, autoDefault=False)
    made.setAccessibleName(name or text)
    menu = QMenu(made)

    def fill() -> None:
        menu.clear()
        for title, action in entries():
            menu.addAction(literal(title)).triggered.connect(lambda _=False, run=action: run())

    menu.aboutToShow.connect(fill)
    made.setMenu(menu)
    return made


def row(*parts: QWidget | None) -> QHBoxLayout:
    """None is a gap that takes the spare room."""
    line = QHBoxLayout()
    line.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        if part is None:
            line.addStretch(1)
        else:
            line.addWidget(part)
    return line


def stack(*parts: QWidget | QLayout | None, into: QWidget | None = None, gap: int = -1) -> QWidget:
    """Parts one above another. None is a gap that takes the spare room."""
    box = QWidget() if into is None else into
    column = QVBoxLayout(box)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(gap)
    for part in parts:
        if part is None:
            column.addStretch(1)
        elif isinstance(part, QLayout):
            column.addLayout(part)
        else:
            column.addWidget(part)
    return box


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    lines = QFormLayout()
    lines.setContentsMargins(0, 0, 0, 0)
    lines.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for title, part in rows:
        lines.addRow(title, part)
    return lines


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    content.setContentsMargins(0, 0, 3, 0)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def shrinkable(widget: QWidget) -> None:
    """Let a widget be narrower than its text."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())


def clear(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()


@cache
def severity_icon(severity: str) -> QIcon:
    """The sign that marks such a problem on the board."""
    return mark_icon(problem_sign(severity))


@cache
def swatch(color: str) -> QIcon:
    square = rounded(Box(-44, -44, 44, 44), 19)
    icon = icon_of([stroke(square, color, QColor(color).darker(150), 1.6)])
    # Or Qt would tint it in a selected row.
    icon.addPixmap(icon.pixmap(64), QIcon.Mode.Selected)
    return icon
