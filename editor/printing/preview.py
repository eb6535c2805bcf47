"""Shows a printout's pages, one at a time."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPalette, QResizeEvent, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGraphicsScene,
    QGraphicsView,
    QWidget,
)

from editor.board.art import rect
from editor.board.export import Page
from editor.printing.options import MM_PER_INCH
from editor.widgets import button, row, stack


class _Sheet(QGraphicsView):
    def __init__(self) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(self))
        self.setAccessibleName("Preview")
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setMinimumSize(320, 260)
        self._page: Page | None = None
        self._actual = False

    def show_page(self, page: Page | None, actual: bool) -> None:
        self._page, self._actual = page, actual
        bars = Qt.ScrollBarPolicy
        self.setHorizontalScrollBarPolicy(
            bars.ScrollBarAsNeeded if actual else bars.ScrollBarAlwaysOff
        )
        self.setVerticalScrollBarPolicy(self.horizontalScrollBarPolicy())
        self._zoom()
        self.resetCachedContent()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._zoom()

    def _zoom(self) -> None:
        if self._page is None:
            return
        area = self._page.area
        self.setSceneRect(rect(area.grown(0.02 * max(area.width, area.height))))
        if self._actual:
            scale = self.physicalDpiX() / MM_PER_INCH
            self.setTransform(self.transform().fromScale(scale, scale))
        else:
            self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)

    def drawBackground(self, painter: QPainter, exposed: QRectF | QRect) -> None:
        painter.fillRect(exposed, self.palette().color(QPalette.ColorRole.Mid))
        if self._page is not None:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(rect(self._page.area), QColor("white"))
            painter.setClipRect(rect(self._page.area), Qt.ClipOperation.IntersectClip)
            self._page.paint(painter)
            painter.restore()


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._pages: Sequence[Page] = ()
        self._sheet = _Sheet()
        self.chooser = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.chooser.setAccessibleName("Page")
        self._actual = QCheckBox("Act&ual size")
        self._back = button("Previous", lambda: self._turn(-1), "Previous page")
        self._on = button("Next", lambda: self._turn(1), "Next page")
        QShortcut(QKeySequence("PgUp"), self).activated.connect(self._back.click)
        QShortcut(QKeySequence("PgDown"), self).activated.connect(self._on.click)
        self.chooser.currentIndexChanged.connect(self._show)
        self._actual.toggled.connect(self._show)
        stack(self._sheet, row(self._back, self.chooser, self._on, None, self._actual), into=self)
        self._show()

    def set_pages(self, pages: Sequence[Page]) -> None:
        """Stays on the page of the same title, if there is still one."""
        was = self.chooser.currentData()
        self.chooser.blockSignals(True)
        self.chooser.clear()
        for number, page in enumerate(pages, 1):
            title = f"{number} of {len(pages)}: {page.title}" if len(pages) > 1 else "1 of 1"
            self.chooser.addItem(title, page.title)
        self.chooser.setCurrentIndex(max(self.chooser.findData(was), 0))
        self.chooser.blockSignals(False)
        self._pages = pages
        self._show()

    def _turn(self, by: int) -> None:
        self.chooser.setCurrentIndex(self.chooser.currentIndex() + by)

    def _show(self) -> None:
        index = self.chooser.currentIndex()
        self._back.setEnabled(index > 0)
        self._on.setEnabled(index < len(self._pages) - 1)
        self._sheet.show_page(self._pages[index] if self._pages else None, self._actual.isChecked())
