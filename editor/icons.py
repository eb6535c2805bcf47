"""Vector icons that take the theme's colours."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QIconEngine, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer

# Each is drawn with round strokes in a square of 24.
_SHAPES = {
    "new": '<path d="M6 3h8l5 5v13H6zM14 3v5h5M12.5 12v6M9.5 15h6"/>',
    "open": '<path d="M3 19V5h6l2 2h8v3M3 19l3-9h16l-3 9z"/>',
    "save": '<path d="M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-7h8v7"/>',
    "undo": '<path d="M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4"/>',
    "redo": '<path d="M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4"/>',
    "fit": '<path d="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"/>',
    "search": '<circle cx="10.5" cy="10.5" r="6.5"/><path d="M15.5 15.5 21 21"/>',
    "globe": '<circle cx="12" cy="12" r="9"/><ellipse cx="12" cy="12" rx="4" ry="9"/>'
    '<path d="M3 12h18"/>',
    "rules": '<path d="M5 3h14v18H5zM9 8h6M9 12h6M9 16h3"/>',
    "plots": '<path d="M4 4v16h16M9 16v-5M13.5 16V6M18 16V9"/>',
    "hint": '<path d="M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4"/>',
    "referee": '<path d="M6 21V3M6 4h13l-3 4.5 3 4.5H6"/>',
    "pause": '<path d="M7 5h3v14H7zM14 5h3v14h-3z"/>',
    "skip": '<path d="M5 5v14l10-7zM19 5v14"/>',
    "play": '<path d="M7 4v16l13-8z" fill="#1f9d4d" stroke="#1f9d4d"/>',
    "mapkit": '<rect x="1" y="1" width="22" height="22" rx="5" fill="#1f5f8b" stroke="none"/>'
    '<circle cx="12" cy="12" r="8" fill="#7fb069" stroke="#ffffff" stroke-width="1.2"/>'
    '<path d="M13.5 5.5 8 13h3.5l-1 5.5L16 11h-3.5z" fill="#ffd75e" stroke="#1d232b" '
    'stroke-width="0.7"/>',
}


def icon(name: str) -> QIcon:
    return drawn_icon(_SHAPES[name])


def drawn_icon(shape: str) -> QIcon:
    """From SVG elements in a square of 24."""
    return QIcon(_Engine(shape))


def application_icon() -> QIcon:
    """As plain pictures, which is what window managers ask for."""
    result, engine = QIcon(), _Engine(_SHAPES["mapkit"])
    for side in (16, 32, 64, 256):
        result.addPixmap(engine.pixmap(QSize(side, side), QIcon.Mode.Normal, QIcon.State.Off))
    return result


class _Engine(QIconEngine):
    def __init__(self, shape: str) -> None:
        super().__init__()
        self._shape = shape

    def clone(self) -> QIconEngine:
        return _Engine(self._shape)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        ink = QGuiApplication.palette().color(QPalette.ColorRole.ButtonText).name()
        svg = (
            f'<svg viewBox="0 0 24 24"><g fill="none" stroke="{ink}" stroke-width="1.7" '
            f'stroke-linecap="round" stroke-linejoin="round">{self._shape}</g></svg>'
        )
        painter.save()
        painter.setOpacity(0.35 if mode == QIcon.Mode.Disabled else 1)
        QSvgRenderer(svg.encode()).render(painter, QRectF(rect))
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, QRect(QPoint(), size), mode, state)
        return pixmap
