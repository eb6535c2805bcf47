"""Artwork away from the board: fitted into a widget's rectangle, or made an icon."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from editor.board.art import Art, paint

_ICON_PIXELS = 128


def paint_in(painter: QPainter, place: QRectF, art: Art, across: float = 100) -> None:
    """Paint art that is so far across, and centred on the origin, in the middle of a rectangle."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(place.center())
    scale = min(place.width(), place.height()) / across
    painter.scale(scale, scale)
    paint(painter, art)
    painter.restore()


def icon_of(art: Art, across: float = 100) -> QIcon:
    pixmap = QPixmap(_ICON_PIXELS, _ICON_PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_in(painter, QRectF(pixmap.rect()), art, across)
    return QIcon(pixmap)
