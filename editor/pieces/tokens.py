"""Fuel tokens, each with its own shape and colour, and the signs for money, cities and power."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath

from editor.board.art import BRASS, INK, PAPER, Art, circle, lettering, lines, stroke
from editor.board.insets import icon_of, paint_in
from editor.theme import FUEL_COLORS

_CORNERS = {
    "coal": ((-38, -38), (38, -38), (38, 38), (-38, 38)),
    "garbage": ((-44, -38), (44, -38), (29, 42), (-29, 42)),
    "uranium": ((0, -47), (41, -23), (41, 23), (0, 47), (-41, 23), (-41, -23)),
}


def token_shape(fuel: str) -> QPainterPath:
    if fuel in _CORNERS:
        return lines(_CORNERS[fuel], closed=True)
    return circle(34, (0, 13)).united(lines(((0, -48), (28, -6), (-28, -6)), closed=True))


@lru_cache(maxsize=8)
def token(fuel: str) -> Art:
    shape = token_shape(fuel)
    # The pale rim keeps oil visible on a dark ground.
    return [stroke(shape, line=PAPER, width=16), stroke(shape, FUEL_COLORS[fuel], INK, 6)]


def paint_token(painter: QPainter, place: QRectF, fuel: str) -> None:
    paint_in(painter, place, token(fuel))


def token_icon(fuel: str) -> QIcon:
    return icon_of(token(fuel))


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
