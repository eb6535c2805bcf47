"""The list and the plots in which the panel shows results."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from editor.widgets import heading, severity_icon
from mapkit.playtest.output.plots import Plot

_WIDEST_PLOT = 520


class Row(NamedTuple):
    text: str
    # What the row is about, which keeps it selected while its figures change.
    key: object = None
    severity: str = ""


class Sentences(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setSpacing(2)
        self.setAlternatingRowColors(True)
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setMinimumHeight(60)
        self._rows: Sequence[Row] = ()

    @property
    def key(self) -> object:
        place = self.currentRow()
        return self._rows[place].key if 0 <= place < len(self._rows) else None

    def show_rows(self, rows: Sequence[Row]) -> None:
        if rows == self._rows:
            return
        key, scrolled = self.key, self.verticalScrollBar().value()
        self._rows = rows
        self.blockSignals(True)
        self.clear()
        for row in rows:
            item = QListWidgetItem(row.text, self)
            if row.severity:
                item.setIcon(severity_icon(row.severity))
            if row.key is None:
                item.setForeground(self.palette().placeholderText())
            elif row.key == key:
                self.setCurrentItem(item)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self.blockSignals(False)


class Plots(QWidget):
    """One under another, each as wide as the panel."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Plots")
        self._plots: list[tuple[str, QSvgRenderer]] = []
        self._font = heading().font()

    def show_plots(self, plots: Sequence[Plot]) -> None:
        self._plots = [(title, QSvgRenderer(svg.encode())) for title, svg in plots]
        self.setAccessibleDescription(". ".join(plot.title for plot in plots))
        self._fit()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, self.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for (title, plot), place in zip(self._plots, self._places(), strict=True):
                painter.setFont(self._font)
                painter.drawText(2, round(place.top()) - 5, title)
                painter.setFont(self.font())
                plot.render(painter, place)

    def _places(self) -> list[QRectF]:
        width, top, places = min(self.width(), _WIDEST_PLOT), 0.0, []
        for _, plot in self._plots:
            top += self.fontMetrics().height() + 10
            box = plot.viewBoxF()
            places.append(QRectF(0, top, width, width * box.height() / box.width()))
            top = places[-1].bottom()
        return places

    def _fit(self) -> None:
        self.setMinimumHeight(
            max((round(place.bottom()) + 4 for place in self._places()), default=0)
        )
