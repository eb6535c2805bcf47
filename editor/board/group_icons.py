"""The icons of groups: a white sign on a coloured disc. Each differs in shape as well as colour."""

import cmath
import math
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QIcon, QPainterPath

from editor.board.art import WHITE, Art, Stroke, circle, lines, scaled, stroke
from editor.board.insets import icon_of
from mapkit.model import Point
from mapkit.model.map import Icon

_COLORS: dict[Icon, str] = {
    "star": "#7a3fb0",
    "wave": "#1d6fc4",
    "anchor": "#1f3d6e",
    "mountain": "#6d5843",
    "tree": "#257a3c",
    "sun": "#cf7400",
    "bolt": "#3a414d",
    "flame": "#cc3a22",
    "crown": "#94701a",
    "flag": "#b5266b",
    "bridge": "#12787c",
}


def group_icon(icon: Icon) -> QIcon:
    """For a menu or a list."""
    return icon_of(group_art(icon, 100))


@lru_cache(maxsize=128)
def group_art(icon: Icon, across: float) -> Art:
    """Centred on the origin."""
    disc = stroke(circle(46.5), _COLORS[icon], WHITE, 7)
    return scaled([disc, *(each._replace(detail=True) for each in _sign(icon))], across / 100)


def _sign(icon: Icon) -> Art:
    match icon:
        case "star":
            return [_solid(*(_polar(15 if n % 2 else 34, 36 * n - 90) for n in range(10)))]
        case "wave":
            crests = [(x, 5.5 * math.sin(x * math.pi / 14)) for x in range(-28, 29, 2)]
            return [_drawn(lines(*([(x, y + dy) for x, y in crests] for dy in (-11, 11))), 9)]
        case "anchor":
            arms = [_polar(27, angle) for angle in range(10, 171, 10)]
            return [
                _drawn(lines(((0, -17), (0, 27)), ((-13, -7), (13, -7)), arms), 7.5),
                _drawn(circle(7, (0, -25)), 5.5),
            ]
        case "mountain":
            return [_solid((-31, 19), (-8, -27), (6, 0), (14, -12), (31, 19))]
        case "tree":
            half = ((16, -10), (8, -10), (24, 17), (4, 17), (4, 31))
            return [_solid((0, -33), *half, *((-x, y) for x, y in reversed(half)))]
        case "sun":
            rays = ((_polar(24, angle), _polar(32, angle)) for angle in range(0, 360, 45))
            return [stroke(circle(15), WHITE), _drawn(lines(*rays), 7)]
        case "bolt":
            return [_solid((9, -33), (-20, 6), (-3, 6), (-9, 33), (20, -7), (3, -7))]
        case "flame":
            return [stroke(_flame(), WHITE)]
        case "crown":
            return [
                _solid((-22, 20), (-29, -17), (-13, -2), (0, -27), (13, -2), (29, -17), (22, 20))
            ]
        case "flag":
            return [
                _drawn(lines(((-16, -27), (-16, 29))), 7),
                _solid((-16, -27), (29, -10), (-16, 7)),
            ]
        case "bridge":
            arch = [(x, y + 10) for x, y in (_polar(16, -angle) for angle in range(0, 181, 15))]
            piers = ((-16, 20), (-29, 20), (-29, -17), (29, -17), (29, 20), (16, 20))
            return [_solid(*piers, *arch)]


def _flame() -> QPainterPath:
    path = QPainterPath(QPointF(0, 32))
    path.cubicTo(-22, 32, -31, 10, -17, -11)
    path.quadTo(-15, -2, -9, 0)
    path.quadTo(-13, -22, 5, -35)
    path.cubicTo(4, -17, 24, -11, 24, 9)
    path.quadTo(23, 31, 0, 32)
    return path


def _polar(radius: float, degrees: float) -> Point:
    at = cmath.rect(radius, math.radians(degrees))
    return (at.real, at.imag)


def _solid(*corners: Point) -> Stroke:
    return stroke(lines(corners, closed=True), WHITE, WHITE, 2)


def _drawn(path: QPainterPath, width: float) -> Stroke:
    return stroke(path, line=WHITE, width=width)
