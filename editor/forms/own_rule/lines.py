"""Lines of words and blanks, which are stated anew for each refresh and keep their widgets.

A widget is known by its name, so the focus, an open list and the scroll position outlast an edit.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QIcon, QKeyEvent, QPainter, QPaintEvent, QStandardItemModel
from PySide6.QtWidgets import (
    QLabel,
    QLayoutItem,
    QListView,
    QStyle,
    QStyleOptionComboBox,
    QToolButton,
    QWidget,
)

from editor.inputs import Choice, Line, is_typed
from editor.panel_parts.containers import Flow, scroll_into_view
from editor.panel_parts.page import tab_stops
from editor.widgets import Notice, heading, label, literal, tip, tool

W = TypeVar("W", bound=QWidget)
Option = tuple[str, Any] | tuple[str, Any, QIcon]
# By heading. Those under "" have none.
Options = Mapping[str, Sequence[Option]]

_GAP, _SECTION_GAP, _INDENT = 4, 9, 12
_HEADING = object()
_LONGEST_CHIP = 30


class Blank(Choice):
    """A list that is as wide as its choice, and may have headings."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        # A list with a scroll bar. Some styles would cover the screen's height with a menu.
        self.setStyleSheet("QComboBox { combobox-popup: 0; }")
        self.setMaxVisibleItems(19)
        if isinstance(view := self.view(), QListView):
            view.setSpacing(2)
            view.setIconSize(QSize(14, 14))
        self._options: Options = {}
        # Gives the same options under other headings, which take too long to work out beforehand.
        self.sorter: Callable[[], Options] | None = None

    def offer_under(self, options: Options) -> None:
        if options != self._options:
            self._options = options
            self._fill(options)

    def _fill(self, options: Options) -> None:
        flat: list[Option] = []
        for title, group in options.items():
            flat += [*([(title, _HEADING)] if title and group else []), *group]
        self.offer(flat)
        model, bold = self.model(), self.font()
        assert isinstance(model, QStandardItemModel)
        bold.setBold(True)
        for place in (n for n, option in enumerate(flat) if option[1] is _HEADING):
            model.item(place).setEnabled(False)
            model.item(place).setFont(bold)
            model.item(place).setForeground(self.palette().link())

    def sizeHint(self) -> QSize:
        look, metrics = QStyleOptionComboBox(), self.fontMetrics()
        self.initStyleOption(look)
        text = self.currentText() if self.currentIndex() >= 0 else self.placeholderText()
        size = QSize(metrics.horizontalAdvance(text) + 4, max(metrics.height(), 14) + 2)
        return self.style().sizeFromContents(QStyle.ContentsType.CT_ComboBox, look, size, self)

    def minimumSizeHint(self) -> QSize:
        return QSize(30, self.sizeHint().height())

    def showPopup(self) -> None:
        if self.sorter is not None:
            text = self.currentText()
            self._fill(self.sorter())
            self.setCurrentIndex(self.findText(text))
        widths = (
            self.fontMetrics().horizontalAdvance(self.itemText(n)) for n in range(self.count())
        )
        self.view().setMinimumWidth(min(max(widths, default=0) + 70, 600))
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        super().showPopup()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Each choice that an arrow key passed would drop whatever does not go with it.
        keys = Qt.Key
        steps = (keys.Key_Up, keys.Key_Down, keys.Key_PageUp, keys.Key_PageDown)
        if event.key() in (*steps, keys.Key_Home, keys.Key_End):
            self.showPopup()
        elif event.key() in (keys.Key_Left, keys.Key_Right):
            event.accept()
        else:
            super().keyPressEvent(event)


@dataclass
class Row:
    depth: int = 0
    # In the margin, where a section starts.
    title: QWidget | None = None
    widgets: list[QWidget] = field(default_factory=list)
    # At the right edge.
    last: QWidget | None = None
    # Each as wide as the line, beneath it.
    below: list[QWidget] = field(default_factory=list)
    # A widget that takes whatever room is left.
    wide: QWidget | None = None


class _Rows(Flow):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self.margin = self.height = 0
        # Qt asks many times over for each width.
        self._known: dict[int, list[QRect]] = {}

    def invalidate(self) -> None:
        self._known = {}
        super().invalidate()

    def addItem(self, item: QLayoutItem) -> None:
        self._known = {}
        super().addItem(item)

    def places(self, width: int) -> list[QRect]:
        if width not in self._known:
            self._known[width] = self._measure(width)
        return self._known[width]

    def _measure(self, width: int) -> list[QRect]:
        found: dict[QWidget | None, QRect] = {}
        top = 0
        for row in self.rows:
            top += _SECTION_GAP - _GAP if top and row.title else 0
            left, right = self.margin + row.depth * _INDENT, width
            if row.title:
                found[row.title] = QRect(0, top, self.margin - _GAP, self._title_height(row.title))
            if row.last:
                right -= self.height + _GAP
                found[row.last] = QRect(width - self.height, top, self.height, self.height)
            x = left
            for widget in row.widgets:
                across = min(widget.sizeHint().width(), widget.maximumWidth(), right - left)
                if x > left and x + across > right:
                    x, top = left, top + self.height + _GAP
                across = right - x if widget is row.wide else across
                found[widget] = QRect(x, top, across, self.height)
                x += across + _GAP
            top += self.height + _GAP if row.widgets else 0
            for widget in row.below:
                tall = widget.heightForWidth(width - left)
                tall = widget.sizeHint().height() if tall < 0 else tall
                found[widget] = QRect(left, top, width - left, tall)
                top += tall + _GAP
        items = (self.itemAt(n) for n in range(self.count()))
        return [found.get(item.widget() if item else None, QRect()) for item in items]

    def _title_height(self, title: QWidget) -> int:
        """Its first line is level with the blanks."""
        return title.heightForWidth(self.margin - _GAP)


class Lines(QWidget):
    """Call `begin`, state the lines from the top down, and call `end`."""

    # The text of a box has changed, and may not have been entered yet.
    typed = Signal()

    def __init__(self, longest_title: str) -> None:
        super().__init__()
        self._layout, self._longest_title = _Rows(), longest_title
        self.setLayout(self._layout)
        self._widgets: dict[Hashable, QWidget] = {}
        self._actions: dict[Hashable, Callable[..., object]] = {}
        self.rows: list[Row] = []
        self._wanted: set[Hashable] = set()
        self._ruler = Blank("")
        self._ruler.setParent(self)
        self._ruler.hide()

    @property
    def row(self) -> Row:
        return self.rows[-1]

    def begin(self) -> None:
        self.rows, self._wanted = [], set()
        # Or each widget that is shown would have them all laid out again.
        self._layout.setEnabled(False)
        self._layout.height = self._ruler.sizeHint().height()
        bold = self.font()
        bold.setBold(True)
        self._layout.margin = QFontMetrics(bold).horizontalAdvance(self._longest_title) + 2 * _GAP

    def end(self) -> None:
        gone = [self._widgets.pop(key) for key in self._widgets.keys() - self._wanted]
        self._pass_on_the_focus(gone)
        for widget in gone:
            # What was half typed in it has nowhere to go.
            widget.blockSignals(True)
            self._layout.removeWidget(widget)
            widget.hide()
            widget.deleteLater()
        self._actions = {key: act for key, act in self._actions.items() if key in self._widgets}
        self._layout.rows = self.rows
        for widget in self._widgets.values():
            widget.show()
        self._layout.setEnabled(True)
        self._layout.invalidate()
        self._layout.activate()
        self.update()

    def line(self, title: str = "", depth: int = 0) -> None:
        self.rows.append(Row(depth))
        if title:
            made = self.row.title = self.kept(("title", title), lambda: heading(title))
            made.setAlignment(Qt.AlignmentFlag.AlignTop)
            made.setContentsMargins(
                0, (self._layout.height - self.fontMetrics().height()) // 2, 0, 0
            )

    def kept(self, key: Hashable, make: Callable[[], W]) -> W:
        """The widget that had this key the last time, or else a new one."""
        while key in self._wanted:
            key = (key, "again")
        self._wanted.add(key)
        if key not in self._widgets:
            self._widgets[key] = make()
            self._layout.addWidget(self._widgets[key])
        widget: Any = self._widgets[key]
        return widget  # type: ignore[no-any-return]

    def words(self, text: str) -> QLabel:
        return self._put(self.kept(("words", text), lambda: label(text, wrap=False)))

    def blank(
        self, name: str, options: Options, value: Any, act: Callable[[Any], object], empty: str = ""
    ) -> Blank:
        """`empty` stands there while the value is not on offer."""

        def make() -> Blank:
            made = Blank(name)
            choose = self._action(("blank", name))
            made.chosen.connect(lambda value: value is _HEADING or choose(value))
            return made

        self._actions["blank", name] = act
        made = self._put(self.kept(("blank", name), make))
        made.setPlaceholderText(empty)
        made.offer_under(options)
        made.show_value(value)
        return made

    def box(self, name: str, text: str, act: Callable[[str], object], digits: int = 0) -> Line:
        """Without `digits`, it takes the rest of the line."""

        def make() -> Line:
            made = Line(name)
            made.entered.connect(self._action(("box", name)))
            made.textChanged.connect(lambda: self.typed.emit() if made.hasFocus() else None)
            return made

        self._actions["box", name] = act
        made = self._put(self.kept(("box", name), make))
        made.show_text(text)
        if digits:
            made.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * digits) + 12)
        else:
            self.row.wide = made
        return made

    def button(
        self,
        name: str,
        text: str,
        act: Callable[[], object],
        about: str = "",
        *,
        last: bool = False,
    ) -> QToolButton:
        """The `last` one stands at the right edge."""
        self._actions["button", name] = act
        made = self.kept(("button", name), lambda: tool(text, self._action(("button", name))))
        made.setText(literal(text))
        made.setAccessibleName(name)
        made.setToolTip(tip(about or name))
        made.setAutoRaise(last)
        if last:
            made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
            self.row.last = made
            return made
        return self._put(made)

    def chip(
        self, name: str, text: str, remove: Callable[[], object], icon: QIcon | None
    ) -> QWidget:
        made = self.button(name, f"{text[:_LONGEST_CHIP]} ×", remove)
        made.setIcon(icon or QIcon())
        return made

    def notice(self, row: Row, severity: str, text: str) -> None:
        made = self.kept(("notice", severity), lambda: Notice(severity))
        made.setText(text)
        row.below.append(made)

    def event(self, event: QEvent) -> bool:
        # A word that is typed one blank too early must not switch tools or add cities.
        if event.type() == QEvent.Type.ShortcutOverride and is_typed(event):
            event.accept()
            return True
        return super().event(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        stops, here = list(self._stops()), self.window().focusWidget()
        place = stops.index(here) + (1 if forwards else -1) if here in stops else -1
        if not 0 <= place < len(stops):
            return super().focusNextPrevChild(forwards)
        stops[place].setFocus(Qt.FocusReason.TabFocusReason)
        scroll_into_view(stops[place])
        return True

    def _stops(self) -> Iterator[QWidget]:
        """In the order of the sentence: the button that removes a clause follows all its blanks."""
        waiting: list[Row] = []
        for row in (*self._layout.rows, Row()):
            while waiting and waiting[-1].depth >= row.depth:
                yield from filter(None, [waiting.pop().last])
            waiting.append(row)
            yield from (w for w in row.widgets if w.focusPolicy() & Qt.FocusPolicy.TabFocus)
            yield from (stop for widget in row.below for stop in tab_stops(widget))

    def paintEvent(self, event: QPaintEvent) -> None:
        """A rail beside the lines that belong to the one above them."""
        color = self.palette().windowText().color()
        color.setAlpha(70)
        with QPainter(self) as painter:
            for row in self._layout.rows:
                for x, top, bottom in self._rails(row):
                    painter.fillRect(x, top, 2, bottom - top, color)

    def _rails(self, row: Row) -> Iterator[tuple[int, int, int]]:
        if boxes := [widget.geometry() for widget in (*row.widgets, *row.below)]:
            for level in range(row.depth):
                x = self._layout.margin + level * _INDENT + 3
                yield x, boxes[0].top() - _GAP, boxes[-1].bottom() + 1

    def _put(self, widget: W) -> W:
        self.row.widgets.append(widget)
        return widget

    def _action(self, key: Hashable) -> Callable[..., object]:
        return lambda *values: self._actions[key](*values)

    def _pass_on_the_focus(self, gone: Sequence[QWidget]) -> None:
        """To the next blank that stays. Qt would pass it to any widget, and scroll there."""
        here = self.window().focusWidget()
        if here is None or not any(w is here or w.isAncestorOf(here) for w in gone):
            return
        stops = list(self._stops())
        place = stops.index(here) if here in stops else 0
        for stop in (*stops[place:], *reversed(stops[:place])):
            if not any(w is stop or w.isAncestorOf(stop) for w in gone):
                stop.setFocus()
                return
