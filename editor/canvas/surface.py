"""What tools, gestures and keys work on. It knows none of them."""

from collections.abc import Callable, Collection, Hashable

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtGui import QPainter, QResizeEvent

from editor.board import BoardView
from editor.canvas.name_box import NameBox
from editor.canvas.pointer import Pointer
from editor.canvas.snap import Snapped, Snapping, draw_grid
from editor.canvas.toast import Toast
from editor.document import Document
from editor.document.document import pinning
from mapkit.model import Map, Point

_SNAP_PIXELS = 4


class Surface(BoardView):
    """A view of a document, with snapping, a box for names and a place for messages."""

    hint_changed = Signal()
    # It was scrolled, zoomed or resized.
    view_moved = Signal()

    def __init__(self, document: Document, snapping: Snapping) -> None:
        document.scene.show_tracing()
        super().__init__(document.scene)
        self.document, self.snapping = document, snapping
        self.name_box, self.toast = NameBox(self, document), Toast(self)
        self.name_box.toggled.connect(self.hint_changed)
        self.zoomed.connect(self.view_moved)
        self.view_moved.connect(self.name_box.follow)
        self.view_moved.connect(self.toast.place)
        document.revealed.connect(self.show_parts)
        document.refused.connect(self.refuse)
        document.said.connect(self.say)

    @property
    def middle(self) -> Point:
        at = self.board_point(self.viewport().rect().center())
        return (at.x(), at.y())

    def city_under(self, pointer: Pointer) -> str | None:
        part = self.part_at(pointer.pixel)
        return part.name if part and part.owner.kind == "city" else None

    def snap(self, pointer: Pointer, cities: Collection[Point] = ()) -> Snapped:
        """To the grid, or into line with `cities`."""
        if pointer.control:
            return Snapped(pointer.at)
        return self.snapping.snap(pointer.at, cities, _SNAP_PIXELS / self.zoom)

    def edit(self, title: str, change: Callable[[Map], Map], merge: Hashable = None) -> bool:
        """As `Document.edit`, for a change that depends on where the cities are."""
        return self.document.edit(title, pinning(self.document, change), merge)

    def say(self, text: str) -> None:
        self.toast.say(text)
        self.hint_changed.emit()

    def refuse(self, why: str) -> None:
        self.toast.say(why, refusal=True)
        self.hint_changed.emit()

    def settle(self) -> None:
        """End what is half done, before something else is done."""
        self.name_box.finish()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.view_moved.emit()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.view_moved.emit()

    def drawBackground(self, painter: QPainter, exposed: QRectF | QRect) -> None:
        super().drawBackground(painter, exposed)
        if self.snapping.to_grid:
            draw_grid(painter, QRectF(exposed) & self.board_scene.bounds, self.zoom)
