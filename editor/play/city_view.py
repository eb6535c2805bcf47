"""A view of the board that tells which city is pointed at or clicked."""

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent

from editor.board import BoardScene, BoardView


class PointedView(BoardView):
    # A city's name, or "" for none.
    hovered = Signal(str)
    # A city's name or "", and where in the viewport.
    clicked = Signal(str, QPoint)

    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene)
        # The city under the pointer, or "".
        self.under = ""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._city_under(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(self._city_under(event), event.position().toPoint())

    def leaveEvent(self, event: QEvent) -> None:
        self._hover("")

    def _city_under(self, event: QMouseEvent) -> str:
        return self.board_scene.city_at(self.board_point(event.position()), 4 / self.zoom) or ""

    def _hover(self, city: str) -> None:
        if city != self.under:
            self.under = city
            self.hovered.emit(city)
