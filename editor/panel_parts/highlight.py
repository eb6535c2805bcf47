"""Lights up the places on the board that a form is about, without selecting them."""

from collections.abc import Iterable

from PySide6.QtCore import QObject

from editor.board import BoardScene, Part
from editor.board.layers import Layer
from editor.board.overlay import part_halo

_COLOR, _WIDTH = "#c026d3", 5.0
# Over the other halos, but under that of the selection.
_HEIGHT = -9.5
# More would slow the board.
_MOST = 400


class Highlight(QObject):
    def __init__(self, scene: BoardScene, parent: QObject) -> None:
        super().__init__(parent)
        self.parts: tuple[Part, ...] = ()
        self._scene, self._layer = scene, Layer(scene, _HEIGHT)
        scene.settled.connect(self._draw)

    def show(self, parts: Iterable[Part]) -> None:
        self.parts = tuple(dict.fromkeys(parts))[:_MOST]
        self._draw()

    def _draw(self) -> None:
        halos = {p: part_halo(self._scene.plan, p, _WIDTH, _COLOR, False) for p in self.parts}
        self._layer.show({part: halo for part, halo in halos.items() if halo})
