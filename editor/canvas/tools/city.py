"""Adds cities."""

from PySide6.QtWidgets import QWidget

from editor.board import Part
from editor.canvas.create import found_city
from editor.canvas.drags import grab
from editor.canvas.gesture import Gesture
from editor.canvas.pointer import Pointer
from editor.canvas.tool_options import drawing_options
from editor.canvas.tools.tool import COST_HINT, Tool


class CityTool(Tool):
    key, title, shortcut = "city", "City", "C"
    shape = '<circle cx="12" cy="12" r="8.5"/><path d="M12 8v8M8 12h8"/>'
    about = "Click to add a city, and type its name. Drag a city to move it."
    invitation = "Click anywhere to place your first city"

    def hint(self) -> str:
        board = self.document.board
        if self.document.selected_links:
            return COST_HINT
        if len(board.cities) > 1 and not board.connections:
            return f"{self.about} When all are placed, press Connect Neighbours."
        return self.about

    def target(self, pointer: Pointer) -> Part | None:
        part = self.surface.part_at(pointer.pixel)
        return part.owner if part and part.kind == "plate" else part

    def press(self, pointer: Pointer) -> Gesture | None:
        if part := self.target(pointer):
            return grab(self.surface, part, pointer)
        found_city(self.surface, self.surface.snap(pointer).at)
        return None

    def double_click(self, pointer: Pointer) -> Gesture | None:
        if (part := self.target(pointer)) is None or part.kind != "city":
            return self.press(pointer)
        self.surface.name_box.ask(part)
        return None

    def options(self) -> QWidget:
        return drawing_options(self.surface)
