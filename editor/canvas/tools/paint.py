"""Paints cities into a region."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from editor.board import Part
from editor.board.parts import distance
from editor.canvas.gesture import Drag, Gesture
from editor.canvas.pointer import CTRL, Pointer
from editor.canvas.surface import Surface
from editor.canvas.tool_options import painting_options
from editor.canvas.tools.tool import Tool
from mapkit.geometry import DISC_RADIUS
from mapkit.model import Map, edits


class PaintTool(Tool):
    key, title, shortcut = "paint", "Paint", "B"
    shape = '<path d="M20 4 11 14M10 13.5c-4-1-3 5-6.5 6 5 1.5 9.5-1 8-4.5z"/>'
    about = (
        "Click or drag over cities to put them in the chosen region. "
        f"Keys 1 to 9 choose one, and {CTRL}+click takes a city's."
    )
    cursor = Qt.CursorShape.PointingHandCursor

    def target(self, pointer: Pointer) -> Part | None:
        name = self.surface.city_under(pointer)
        return None if name is None else Part.city(name)

    def press(self, pointer: Pointer) -> Gesture | None:
        document, name = self.document, self.surface.city_under(pointer)
        document.select(())
        if pointer.control:
            city = document.board.city_named.get(name or "")
            if region := (city.region if city else self.scene.region_at(pointer.at)):
                document.set_active_region(region)
        elif document.active_region is None:
            self.surface.refuse("There is no region to paint. Add one with + in the toolbar.")
        else:
            return Stroke(self.surface, pointer)
        return None

    def options(self) -> QWidget:
        return painting_options(self.surface)


class Stroke(Drag):
    def __init__(self, surface: Surface, start: Pointer) -> None:
        super().__init__(surface, start)
        self._region, self._last = self.document.active_region, start.at
        self._painted = {name for name in [surface.city_under(start)] if name is not None}
        self.title = f"Paint {self._region}"

    def has_left(self, pointer: Pointer) -> bool:
        return True

    def outcome(self, pointer: Pointer) -> Map:
        # A quick hand skips whole cities between two events.
        for name, at in self.surface.board_scene.positions.items():
            if distance(at, (self._last, pointer.at)) <= DISC_RADIUS:
                self._painted.add(name)
        self._last = pointer.at
        return edits.set_region(self.board, self._painted, self._region)
