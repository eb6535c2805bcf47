"""The artwork that is laid on the board for a while: houses, tags, halos and warnings."""

from functools import lru_cache

from PySide6.QtGui import QIcon, QPainterPath

from editor.board.art import (
    INK,
    WHITE,
    Art,
    circle,
    lettering,
    lines,
    moved,
    rounded,
    stroke,
)
from editor.board.insets import icon_of
from editor.theme import PLAYERS, SEVERITY_COLORS
from mapkit.model import Point
from mapkit.model.geometry import Box
from mapkit.model.geometry.sizes import shortened, text_width

_LONGEST_TAG = 18
_HOUSE = ((0, -7.6), (7.2, -1.8), (7.2, 6.2), (-7.2, 6.2), (-7.2, -1.8))
_PLUS = ((1, 1), (1, 3.6), (-1, 3.6), (-1, 1), (-3.6, 1), (-3.6, -1))
_EMBLEMS: dict[str, tuple[tuple[float, float], ...]] = {
    "triangle": ((0, -3.9), (3.9, 3), (-3.9, 3)),
    "square": ((-2.8, -2.8), (2.8, -2.8), (2.8, 2.8), (-2.8, 2.8)),
    "diamond": ((0, -4.2), (3.3, 0), (0, 4.2), (-3.3, 0)),
    "cross": (*_PLUS, *((-x, -y) for x, y in _PLUS)),
    "bar": ((-4.4, -1.2), (4.4, -1.2), (4.4, 1.4), (-4.4, 1.4)),
}


@lru_cache(maxsize=128)
def house(player: int, scale: float = 1.0) -> Art:
    look = PLAYERS[player]
    walls = lines([(x * scale, y * scale) for x, y in _HOUSE], closed=True)
    emblem = circle(3 * scale)
    if look.emblem in _EMBLEMS:
        emblem = lines([(x * scale, y * scale) for x, y in _EMBLEMS[look.emblem]], closed=True)
    return [
        stroke(walls, line=WHITE, width=2 * scale),
        stroke(walls, look.color, INK, 0.6 * scale),
        *moved([stroke(emblem, look.ink)], (0, 0.9 * scale)),
    ]


def house_icon(player: int) -> QIcon:
    """The house of a player, 0 to 5, as it stands on the board."""
    return mark_icon(house(player))


def mark_icon(mark: Art) -> QIcon:
    """A roof and a warning's tip reach higher than their feet reach down."""
    return icon_of(moved(mark, (0, 0.6)), across=17.3)


def tag_size(text: str, size: float) -> Point:
    width = 1.1 * text_width(shortened(text, _LONGEST_TAG), size) + 0.5 * size
    return (max(width, 1.3 * size), 1.15 * size)


@lru_cache(maxsize=1024)
def tag(text: str, size: float, fill: str, ink: str) -> Art:
    box = Box.around((0, 0), tag_size(text, size))
    words = lettering(shortened(text, _LONGEST_TAG), size, box.width - 0.4 * size)
    return [stroke(rounded(box, 0.35 * size), fill, WHITE, 0.9), stroke(words, ink, detail=True)]


@lru_cache(maxsize=4)
def problem_sign(severity: str) -> Art:
    color = SEVERITY_COLORS[severity]
    if severity == "warning":
        triangle = lines(((0, -8), (8, 6), (-8, 6)), closed=True)
        return [stroke(triangle, color, INK, 0.9), stroke(lettering("!", 11, 6, (0, 0.8)), INK)]
    if severity == "error":
        cross = lines(((-2.6, -2.6), (2.6, 2.6)), ((-2.6, 2.6), (2.6, -2.6)))
        return [stroke(circle(6.8), color, WHITE), stroke(cross, line=WHITE, width=1.9)]
    square = rounded(Box(-5.5, -5.5, 5.5, 5.5), 2)
    return [stroke(square, color, WHITE), stroke(lettering("i", 10, 6), WHITE)]


def halo(outline: QPainterPath, width: float, color: str, dashed: bool) -> Art:
    """A band of colour along a path, edged in white so that it shows on any ground."""
    dashes = (6 / width, 3.5 / width) if dashed else ()
    return [
        stroke(outline, line=WHITE, width=width + 2),
        stroke(outline, line=color, width=width, dashes=dashes),
    ]


def handle(color: str) -> Art:
    return [stroke(rounded(Box(-3.5, -3.5, 3.5, 3.5), 1), WHITE, color, 1.4)]
