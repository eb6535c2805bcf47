"""Links cities."""

from PySide6.QtWidgets import QWidget

from editor.board import Part
from editor.canvas.create import found_city, join
from editor.canvas.drags import grab
from editor.canvas.gesture import Gesture
from editor.canvas.pointer import Pointer
from editor.canvas.surface import Surface
from editor.canvas.tool_options import drawing_options
from editor.canvas.tools.tool import COST_HINT, Tool


class ConnectTool(Tool):
    key, title, shortcut = "connect", "Connect", "L"
    shape = (
        '<circle cx="6" cy="18" r="3.2"/><circle cx="18" cy="6" r="3.2"/><path d="M8.5 15.5l7-7"/>'
    )
    about = "Drag from a city to another to link them, or to empty land for a new city."

    def hint(self) -> str:
        return f"{COST_HINT} Or drag the next link." if self.document.selected_links else self.about

    def target(self, pointer: Pointer) -> Part | None:
        part = self.surface.part_at(pointer.pixel)
        return part and part.owner

    def press(self, pointer: Pointer) -> Gesture | None:
        if (name := self.surface.city_under(pointer)) is not None:
            return Linking(self.surface, pointer, name)
        if part := self.surface.part_at(pointer.pixel):
            return grab(self.surface, part, pointer)
        self.document.select(())
        return None

    def options(self) -> QWidget:
        return drawing_options(self.surface)


class Linking(Gesture):
    """By a drag, or by a click at each end."""

    hint = "Now the other city, or empty land for a new one. Esc cancels."

    def __init__(self, surface: Surface, start: Pointer, origin: str) -> None:
        super().__init__(surface, start)
        self._origin, self._clicked = origin, False
        self.document.select([Part.city(origin)])

    def move(self, pointer: Pointer) -> None:
        scene, name = self.surface.board_scene, self.surface.city_under(pointer)
        scene.set_hover(None if name is None else Part.city(name))
        end = pointer.at if name is None else scene.positions[name]
        self.sketch.line("link", (scene.positions[self._origin], end), self.surface.zoom, 3)

    def release(self, pointer: Pointer) -> None:
        name = self.surface.city_under(pointer)
        if name == self._origin and not self._clicked:
            self._clicked = True
            return
        self.end()
        if name is None:
            found_city(self.surface, self.surface.snap(pointer).at, self._origin)
        elif name != self._origin:
            join(self.surface, [(self._origin, name)])
