"""Containers: a section that folds, tabs, a row that wraps, and a list whose rows do."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QLayout,
    QLayoutItem,
    QListWidget,
    QScrollArea,
    QSizePolicy,
    QStackedWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from editor.widgets import heading, literal, row, tool


class Fold(QWidget):
    """A heading that opens. What it holds is built when it first does."""

    toggled = Signal(bool)

    def __init__(self, title: str, build: Callable[[], QWidget], *beside: QWidget) -> None:
        super().__init__()
        self._build = build
        self.content: QWidget | None = None
        self.is_open = False
        self._switch = tool(title, lambda: self.set_open(not self.is_open))
        self._switch.setFont(heading().font())
        self._switch.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._switch.setMinimumWidth(40)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(3)
        self.column.addLayout(row(self._switch, None, *beside))
        self.set_title(title)

    def set_title(self, title: str, note: str = "") -> None:
        self._title, self._note = title, note
        words = f"{title} · {note}" if note else title
        self._switch.setText(f"{'▾' if self.is_open else '▸'} {literal(words)}")
        self._switch.setAccessibleName(f"{title} section")
        self._switch.setAccessibleDescription("open" if self.is_open else "closed")

    def set_open(self, opened: bool) -> None:
        if opened == self.is_open:
            return
        self.is_open = opened
        if opened and self.content is None:
            self.content = self._build()
            self.column.addWidget(self.content)
        if self.content is not None:
            self.content.setVisible(opened)
        self.set_title(self._title, self._note)
        self.toggled.emit(opened)

    def take_focus(self) -> None:
        self._switch.setFocus()


class Tabs(QWidget):
    """Unlike Qt's own, it draws no frame, for which a narrow panel has no room."""

    turned = Signal()

    def __init__(self, name: str, views: Mapping[str, QWidget]) -> None:
        super().__init__()
        self.bar, self._views = tab_bar(name), QStackedWidget()
        for title, view in views.items():
            self.bar.addTab(title)
            self._views.addWidget(view)
        self.bar.currentChanged.connect(self._views.setCurrentIndex)
        self.bar.currentChanged.connect(self.turned)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.bar)
        column.addWidget(self._views, 1)

    @property
    def title(self) -> str:
        return self.bar.tabText(self.bar.currentIndex())


def tab_bar(name: str) -> QTabBar:
    bar = QTabBar(expanding=False, elideMode=Qt.TextElideMode.ElideRight)
    bar.setAccessibleName(name)
    return bar


class Flow(QLayout):
    """Widgets side by side, in as many rows as they need. Qt has no such layout."""

    def __init__(self, gap: int = 4) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap = gap

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        if not 0 <= index < len(self._items):
            return None
        self.invalidate()
        return self._items.pop(index)

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self.places(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(40, self.heightForWidth(2**20))

    def minimumSize(self) -> QSize:
        return self.sizeHint()

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in zip(self._items, self.places(area.width()), strict=True):
            item.setGeometry(place.translated(area.topLeft()))

    def places(self, width: int) -> list[QRect]:
        places, x, top, bottom = [], 0, 0, 0
        for item in self._items:
            size = item.sizeHint().boundedTo(QSize(width, 2**20))
            if x and x + size.width() > width:
                x, top = 0, bottom + self._gap
            places.append(QRect(x, top, size.width(), size.height()))
            x, bottom = x + size.width() + self._gap, max(bottom, top + size.height())
        return places


def scroll_to(widget: QWidget) -> None:
    """Bring a widget to the top of the scroll area that it is in."""
    if (area := _area_of(widget)) is not None and (content := area.widget()) is not None:
        area.verticalScrollBar().setValue(widget.mapTo(content, QPoint()).y())


def scroll_into_view(widget: QWidget) -> None:
    """Scroll no further than it takes to show a widget, and a line or two round it."""
    if (area := _area_of(widget)) is not None and (content := area.widget()) is not None:
        middle = widget.mapTo(content, widget.rect().center())
        area.ensureVisible(0, middle.y(), 0, 3 * widget.height())


def _area_of(widget: QWidget) -> QScrollArea | None:
    area = widget.parentWidget()
    while area is not None and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    return area


class WrappedRows(QStyledItemDelegate):
    """Qt measures a row at another width than it paints it, and then cuts the last words off."""

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        view, style = self._view, self._view.style()
        if not view.wordWrap():
            return super().sizeHint(option, index)
        row = QStyleOptionViewItem(option)
        self.initStyleOption(row, index)
        # As if the scroll bar were there: whether it is depends on these very heights.
        bar = style.pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent, None, view)
        row.rect.setRect(0, 0, view.maximumViewportSize().width() - bar - 2 * view.spacing(), 100)
        room = style.subElementRect(QStyle.SubElement.SE_ItemViewItemText, row, view)
        margin = style.pixelMetric(QStyle.PixelMetric.PM_FocusFrameHMargin, None, view) + 1
        room.adjust(margin, 0, -margin, 0)
        text = row.fontMetrics.boundingRect(room, Qt.TextFlag.TextWordWrap, row.text)
        return QSize(row.rect.width(), max(text.height(), view.iconSize().height()) + 2)
