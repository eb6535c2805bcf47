"""Draws a point to the grid, or into line with other cities."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from mapkit.model import Point

GRID = 10.0
# In pixels.
_CLOSEST_DOTS = 7
# Cities further away than this are not what the hand is lining up with.
_NEIGHBOURHOOD = 220.0


class Snapped(NamedTuple):
    at: Point
    # The cities that it is now above or below, and beside.
    guides: tuple[Point | None, Point | None] = (None, None)


@dataclass
class Snapping:
    """One for the window, shared by its canvases."""

    to_grid: bool = False
    to_cities: bool = True

    def snap(self, point: Point, cities: Collection[Point], reach: float) -> Snapped:
        x, y = point
        if self.to_grid:
            return Snapped((round(x / GRID) * GRID, round(y / GRID) * GRID))
        if not self.to_cities:
            return Snapped(point)
        column, row = (_in_line(point, cities, axis, reach) for axis in (0, 1))
        if column is not None and column == row:
            return Snapped(point)
        return Snapped((column[0] if column else x, row[1] if row else y), (column, row))


def _in_line(point: Point, cities: Collection[Point], axis: int, reach: float) -> Point | None:
    here, other = point[axis], 1 - axis
    near = [
        (abs(city[axis] - here), city)
        for city in cities
        if abs(city[axis] - here) <= reach and abs(city[other] - point[other]) <= _NEIGHBOURHOOD
    ]
    return min(near)[1] if near else None


def draw_grid(painter: QPainter, area: QRectF, zoom: float) -> None:
    step = GRID
    while step * zoom < _CLOSEST_DOTS:
        step *= 2
    columns = range(int(area.left() // step), int(area.right() // step) + 1)
    rows = range(int(area.top() // step), int(area.bottom() // step) + 1)
    painter.setPen(QPen(QColor("#7020272f"), 1.6 / zoom))
    painter.drawPoints([QPointF(x * step, y * step) for x in columns for y in rows])
