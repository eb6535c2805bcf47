"""The lab's tables and plots."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QHeaderView, QWidget

from editor.panel_parts.cells import Cell
from editor.panel_parts.grid import Grid
from editor.widgets import heading
from mapkit.lab.protocol import Sheet
from mapkit.playtest.output.charts import Plot

_WIDEST_PLOT = 520
_BLANK = Sheet("", ("",), [])


class SheetGrid(Grid):
    """The first column wraps. A row with a single cell is a heading."""

    # With a `Spot`.
    spot_asked = Signal(object)

    def __init__(self) -> None:
        super().__init__("Table", _BLANK.header)
        self._sheet = _BLANK
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setSelectionBehavior(Grid.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(Grid.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().sectionResized.connect(self._fit_rows)
        self.verticalScrollBar().valueChanged.connect(self._fit_rows)
        self.rows_chosen.connect(self._reveal)

    def show_sheet(self, sheet: Sheet | None) -> None:
        if (sheet := sheet or _BLANK) == self._sheet:
            return
        self._sheet, rows, columns = sheet, sheet.rows, len(sheet.header)

        def cell(row: int, column: int) -> Cell:
            text = "".join(rows[row].cells[column : column + 1])
            return Cell(text, editable=False, about=rows[row].detail)

        self.cells.show_titles(sheet.header)
        self.show_rows(range(len(rows)), cell)
        self.clearSpans()
        for place in (n for n, row in enumerate(rows) if len(row.cells) < columns):
            self.setSpan(place, 0, 1, columns)
        self.horizontalHeader().setVisible(columns > 1)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column, title in enumerate(sheet.header[1:], start=1):
            texts = [title, *(row.cells[column] for row in rows if len(row.cells) == columns)]
            self.set_width(column, max(texts, key=len))
        self._fit_rows()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def _fit_rows(self) -> None:
        """Only those in sight, since a large map has thousands."""
        metrics, rows = self.fontMetrics(), self._sheet.rows
        place = max(self.rowAt(0), 0)
        while place < len(rows) and self.rowViewportPosition(place) < self.viewport().height():
            spans = self.columnSpan(place, 0) > 1
            width = (self.viewport().width() if spans else self.columnWidth(0)) - 10
            text = rows[place].cells[0]
            box = metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text)
            self.setRowHeight(place, box.height() + 8)
            place += 1

    def _reveal(self) -> None:
        for place in self.chosen_keys()[:1]:
            if spot := self._sheet.rows[place].spot:
                self.spot_asked.emit(spot)


class Plots(QWidget):
    """One under another, each as wide as the panel."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Plots")
        self._plots: list[tuple[str, QSvgRenderer]] = []
        self._given: Sequence[Plot] = ()
        self._font = heading().font()

    def show_plots(self, plots: Sequence[Plot]) -> None:
        if plots == self._given:
            return
        self._given = plots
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
