"""Selects things and drags them."""

from PySide6.QtCore import Qt

from editor.board import Part
from editor.canvas.create import found_city
from editor.canvas.drags import Band, grab
from editor.canvas.gesture import Gesture
from editor.canvas.pointer import Pointer
from editor.canvas.tools.tool import COST_HINT, Tool


class SelectTool(Tool):
    key, title, shortcut = "select", "Select", "V"
    shape = '<path d="M6 3v15l4-3.5 3 6.5 2.5-1.2-3-6.3H18z"/>'
    about = (
        "Click or drag a band to select, and drag to move. "
        "Double-click a name to change it, or the land to add a city."
    )
    invitation = "Double-click anywhere to place your first city"
    cursor = Qt.CursorShape.ArrowCursor

    def hint(self) -> str:
        if self.document.selected_cities:
            return "Drag or use the arrows to move. Enter renames. Shift+click selects more."
        if self.document.selected_links:
            return f"{COST_HINT} Drag the pipe to bend it."
        return self.about

    def press(self, pointer: Pointer) -> Gesture | None:
        part = self.surface.part_at(pointer.pixel)
        if part is None:
            return Band(self.surface, pointer, self.scene.region_named_at(pointer.at))
        return grab(self.surface, part, pointer)

    def target(self, pointer: Pointer) -> Part | None:
        return self.surface.part_at(pointer.pixel) or self.scene.region_named_at(pointer.at)

    def double_click(self, pointer: Pointer) -> Gesture | None:
        part = self.target(pointer)
        if part is None:
            found_city(self.surface, self.surface.snap(pointer).at)
        elif part.owner.kind != "link" and not pointer.adding:
            self.surface.name_box.ask(part.owner)
        else:
            return self.press(pointer)
        return None
