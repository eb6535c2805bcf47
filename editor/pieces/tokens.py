"""Fuel tokens. Each fuel has its own shape as well as its own colour."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QIcon, QPainter, QPainterPath

from editor.board.art import INK, PAPER, Art, circle, lines, stroke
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
