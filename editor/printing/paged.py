"""Puts pages on a printer or into a PDF, at their true size."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from editor.board.art import WHITE
from editor.board.export import Page
from editor.printing.options import MM_PER_INCH
from editor.printing.text import write
from mapkit.errors import MapkitError
from mapkit.geometry.sizes import shortened, text_width
from mapkit.version import __version__

# Ten dots to the point, so that the page's scale is written without rounding.
_RESOLUTION = 720


def pdf_bytes(title: str, pages: Sequence[Page]) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(_RESOLUTION)
    writer.setPageMargins(QMarginsF())
    writer.setTitle(shortened(title, 200))
    writer.setCreator(f"Mapkit {__version__}")
    print_pages(writer, pages)
    return bytes(buffer.data().data())


def page_layout(page: Page) -> QPageLayout:
    width, height = page.area.width, page.area.height
    upright, exact = QSizeF(*sorted((width, height))), QPageSize.SizeMatchPolicy.ExactMatch
    way = QPageLayout.Orientation.Landscape if width > height else QPageLayout.Orientation.Portrait
    return QPageLayout(QPageSize(upright, QPageSize.Unit.Millimeter, "", exact), way, QMarginsF())


def print_pages(device: QPagedPaintDevice, pages: Sequence[Page]) -> None:
    """The device must have no margins."""
    if not pages:
        raise MapkitError("There is nothing to print. Choose the board, the rules or the cards.")
    painter, size = QPainter(), QPageSize()
    try:
        for number, page in enumerate(pages):
            layout = page_layout(page)
            if not layout.pageSize().isEquivalentTo(size):
                device.setPageSize(size := layout.pageSize())
            device.setPageOrientation(layout.orientation())
            if not (device.newPage() if number else painter.begin(device)):
                raise MapkitError("The printer did not take the pages. Save a PDF instead.")
            painter.save()
            painter.scale(device.logicalDpiX() / MM_PER_INCH, device.logicalDpiY() / MM_PER_INCH)
            painter.translate(-page.area.left, -page.area.top)
            # Under the artwork, which hides them.
            for text, at, height in page.words:
                room = text_width(shortened(text, 12), height)
                write(painter, text, height / 2, at, room=room, anchor=0.5, color=WHITE)
            page.paint(painter)
            painter.restore()
    finally:
        if painter.isActive():
            painter.end()
