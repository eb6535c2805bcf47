"""Small signs that stand beside figures: money, cities and power."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from editor.board.art import BRASS, INK, Art, circle, lettering, lines, stroke
from editor.board.insets import paint_in

_HOUSE = ((0, -46), (44, -8), (44, 42), (-44, 42), (-44, -8))
_BOLT = ((14, -50), (-32, 8), (-4, 8), (-14, 50), (32, -10), (4, -10))


def paint_sign(painter: QPainter, place: QRectF, sign: str, ink: QColor) -> None:
    """`sign` is "money", "city" or "power"."""
    paint_in(painter, place, _sign(sign, ink.name()))


@lru_cache(maxsize=16)
def _sign(sign: str, ink: str) -> Art:
    if sign == "money":
        return [stroke(circle(46), BRASS, INK, 6), stroke(lettering("E", 70, 60), INK)]
    if sign == "city":
        return [stroke(lines(_HOUSE, closed=True), ink)]
    return [stroke(lines(_BOLT, closed=True), "#f5b400", INK, 5)]
