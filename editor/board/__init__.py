"""The one drawing of the board, in millimetres: for the canvas, the play table and pictures."""

from editor.board.overlay import house_icon
from editor.board.parts import Part
from editor.board.scene import BoardScene
from editor.board.view import BoardView

__all__ = ["BoardScene", "BoardView", "Part", "house_icon"]
