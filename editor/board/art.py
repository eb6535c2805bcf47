"""Artwork as plain lists of filled and outlined paths, which every output draws alike."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)
from shapely.geometry.base import BaseGeometry

from mapkit.geometry import Box
from mapkit.geometry.land import polygons
from mapkit.model import Point

INK = "#20272f"
PAPER = "#fffaec"
WHITE = "#ffffff"
BRASS = "#e2b85a"
NAVY = "#22384a"
_FOG = "#cfd0cb"
_FAMILIES = ("Helvetica Neue", "Arial", "Liberation Sans", "Nimbus Sans", "Roboto", "DejaVu Sans")
# Glyphs are taken at this size and scaled, since fonts come only in whole pixels.
_EM = 100

Color: TypeAlias = str | QColor


class Stroke(NamedTuple):
    path: QPainterPath
    brush: QBrush
    pen: QPen
    # Lettering, and other things that a view leaves out when they are too small to see.
    detail: bool = False


Art: TypeAlias = Sequence[Stroke]


def stroke(
    path: QPainterPath,
    fill: Color | None = None,
    line: Color | None = None,
    width: float = 1.0,
    *,
    dashes: Sequence[float] = (),
    detail: bool = False,
) -> Stroke:
    pen = QPen(Qt.PenStyle.NoPen)
    if line is not None:
        pen = QPen(QColor(line), width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap if dashes else Qt.PenCapStyle.RoundCap)
        if dashes:
            pen.setDashPattern(list(dashes))
    return Stroke(path, QBrush() if fill is None else QBrush(QColor(fill)), pen, detail)


def paint(painter: QPainter, art: Art, details: bool = True) -> None:
    for path, brush, pen, detail in art:
        if details or not detail:
            painter.setPen(pen)
            painter.setBrush(brush)
            painter.drawPath(path)


def extent(art: Art) -> QRectF:
    whole = QRectF()
    for path, _, pen, _ in art:
        reach = pen.widthF() / 2
        whole |= path.controlPointRect().adjusted(-reach, -reach, reach, reach)
    return whole


def moved(art: Art, to: Point) -> Art:
    return [each._replace(path=each.path.translated(*to)) for each in art]


def scaled(art: Art, by: float) -> Art:
    """Larger or smaller about the origin, lines and all."""
    result, zoom = [], QTransform.fromScale(by, by)
    for path, brush, pen, detail in art:
        pen = QPen(pen)
        pen.setWidthF(pen.widthF() * by)
        result.append(Stroke(zoom.map(path), brush, pen, detail))
    return result


def faded(art: Art) -> Art:
    """Paler and greyer, but still solid, so that no pipe shows through a disc."""
    result = []
    for path, brush, pen, detail in art:
        brush, pen = QBrush(brush), QPen(pen)
        brush.setColor(mix(brush.color(), _FOG, 0.72))
        pen.setColor(mix(pen.color(), _FOG, 0.72))
        result.append(Stroke(path, brush, pen, detail))
    return result


def mix(first: Color, second: Color, share: float) -> QColor:
    """The first colour, a share of the way to the second. It keeps its opacity."""
    a, b = QColor(first), QColor(second)
    pairs = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    red, green, blue = (round(x + share * (y - x)) for x, y in pairs)
    return QColor(red, green, blue, a.alpha())


def sheer(color: Color, opacity: float) -> QColor:
    result = QColor(color)
    result.setAlphaF(opacity)
    return result


def rect(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.width, box.height)


def circle(radius: float, at: Point = (0, 0)) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(*at), radius, radius)
    return path


def rounded(box: Box, corner: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect(box), corner, corner)
    return path


def lines(*runs: Iterable[Sequence[float]], closed: bool = False) -> QPainterPath:
    path = QPainterPath()
    for run in runs:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in run]))
        if closed:
            path.closeSubpath()
    return path


def shape_path(shape: BaseGeometry) -> QPainterPath:
    rings = (ring for part in polygons(shape) for ring in (part.exterior, *part.interiors))
    return lines(*(ring.coords for ring in rings), closed=True)


def lettering(
    text: str,
    size: float,
    room: float,
    at: Point = (0, 0),
    *,
    italic: bool = False,
    bold: bool = True,
    anchor: float = 0.5,
) -> QPainterPath:
    """A line of text as outlines, centred on a point and squeezed to be no wider than `room`.

    With an `anchor` of 0 it begins at the point, and with 1 it ends there.
    """
    path, middle = _glyphs(text, italic, bold)
    ink = path.boundingRect()
    across = min(size / _EM, room / max(ink.width(), 1))
    # Stacked accents must not climb out of their line.
    reach = max((middle - ink.top()) / 0.55, (ink.bottom() - middle) / 0.6, 1)
    down = min(size / _EM, 1.8 * across, size / reach)
    across = min(across, down)
    start = ink.left() + anchor * ink.width()
    return QTransform().translate(*at).scale(across, down).translate(-start, -middle).map(path)


def typeface(pixels: int, *, italic: bool = False, bold: bool = True) -> QFont:
    """The board's font. Qt takes the letters that it lacks from any other that is installed."""
    font = QFont(list(_FAMILIES), -1, QFont.Weight.Bold if bold else QFont.Weight.Normal, italic)
    font.setStyleHint(QFont.StyleHint.SansSerif)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setPixelSize(pixels)
    return font


@lru_cache(maxsize=8192)
def _glyphs(text: str, italic: bool, bold: bool) -> tuple[QPainterPath, float]:
    """The outlines, and the height of the middle of a capital."""
    font = typeface(_EM, italic=italic, bold=bold)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, font, text)
    return path, -QFontMetricsF(font).capHeight() / 2
