"""Where the mouse is, and which keys are held."""

import sys
from typing import NamedTuple

from PySide6.QtCore import QPointF

from mapkit.model import Point

# What the user calls the key that Qt calls Control.
CTRL = "Cmd" if sys.platform == "darwin" else "Ctrl"


class Pointer(NamedTuple):
    at: Point
    pixel: QPointF
    shift: bool = False
    control: bool = False

    @property
    def adding(self) -> bool:
        """Whether a click adds to the selection, and does not replace it."""
        return self.shift or self.control
