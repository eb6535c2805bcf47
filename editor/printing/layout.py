"""Packs the panels into a band across the foot of the board, and fits the map to what is left."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from editor.board.art import Art, Stroke
from editor.board.plan import Plan, full_plan
from editor.printing.panel import Panel, grid
from mapkit import geometry
from mapkit.geometry import DISC_RADIUS, Box
from mapkit.geometry.land import A1_LANDSCAPE, stated_sheet
from mapkit.model import Map, Point
from mapkit.model.map import Ring

_GAP = 2.5
# What a row's height is worth against the room that it leaves empty, which only breaks ties.
_SLACK = 0.001


class Band(NamedTuple):
    rows: Sequence[Sequence[Panel]]

    @property
    def height(self) -> float:
        return sum(_height(row) + _GAP for row in self.rows) - _GAP

    def art(self, left: float, top: float, width: float) -> Art:
        """Each row is stretched to the whole width."""
        art: list[Stroke] = []
        for row in self.rows:
            whole = Box(left, top, left + width, top + _height(row)).grown(_GAP / 2)
            (places,) = grid(whole, [panel.size[0] + _GAP for panel in row], 1)
            for panel, place in zip(row, places, strict=True):
                art += panel.art(place.grown(-_GAP / 2))
            top += _height(row) + _GAP
        return art


def pack(choices: Sequence[Sequence[Panel]], width: float) -> Band:
    """The lowest band that has one shape of each panel."""

    def cost(band: Band) -> float:
        slack = sum(_height(row) - panel.size[1] for row in band.rows for panel in row)
        return band.height + _SLACK * slack

    return min((_rows(panels, width) for panels in product(*choices)), key=cost)


def _rows(panels: Sequence[Panel], width: float) -> Band:
    """Each panel joins the row that it makes least higher, or else starts one."""
    rows: list[list[Panel]] = []
    for panel in panels:
        free = [row for row in rows if sum(p.size[0] + _GAP for p in row) + panel.size[0] <= width]
        if free:
            min(free, key=lambda row: max(panel.size[1] - _height(row), 0)).append(panel)
        else:
            rows.append([panel])
    return Band(rows)


def _height(row: Sequence[Panel]) -> float:
    return max(panel.size[1] for panel in row)


# From the edge of the room to the nearest piece or coast. The frame takes 6 mm of it.
_MARGIN = 10.0
# How much more one direction may be squeezed than the other.
_MOST_DISTORTION = 1.12
# How much larger than was asked the pieces of a small map may grow.
_MOST_GROWTH = 1.25
# Below this share of their distances, cities are sure to collide.
_MOST_SQUEEZE = 0.8
_DISC_STEP = 0.5 / (2 * DISC_RADIUS)


class Fitted(NamedTuple):
    """`plan` fills the room when it is drawn `scale` times as large."""

    plan: Plan
    scale: float


def content_of(plan: Plan) -> Box:
    """All that must be printed: the pieces, and the land but for what runs off the map's edge."""
    sheet = plan.terrain.bounds
    boxes = [Box(*at, *at).grown(DISC_RADIUS) for at in plan.positions.values()]
    boxes += [Box(*at, *at) for path in plan.paths.values() for at in path[1:-1]]
    boxes += plan.plates.values()
    if not boxes or plan.board.background:
        boxes.append(sheet.grown(-min(_MARGIN, sheet.width / 4, sheet.height / 4)))
    content = Box.joined(*boxes)
    if plan.terrain.land.is_empty:
        return content
    land, inner = plan.terrain.land.bounds, sheet.grown(-1)
    return content.joined(
        Box(
            *(land[side] if land[side] > inner[side] else content[side] for side in (0, 1)),
            *(land[side] if land[side] < inner[side] else content[side] for side in (2, 3)),
        )
    )


def room_needed(plan: Plan, scale: float) -> Point:
    content = content_of(plan).grown(_MARGIN)
    return (content.width * scale, content.height * scale)


def fit(plan: Plan, room: Point, wanted: float) -> Fitted:
    """Pieces are `wanted` times their usual size, or as near to that as collides no more."""
    most = np.divide(room, room_needed(plan, 1.0))
    even = float(most.min())
    if even >= wanted:
        scale = min(even, _MOST_GROWTH * wanted)
        return Fitted(full_plan(_moved(plan, (1.0, 1.0), room, scale)), scale)
    # A background picture cannot be squeezed in one direction.
    stretch = np.minimum(most, even if plan.board.background else even * _MOST_DISTORTION)
    stretch, allowed = np.minimum(stretch, wanted), _collisions(plan.board, plan.positions)
    scale = min(wanted, even / _MOST_SQUEEZE)
    while True:
        across, down = (stretch / scale).tolist()
        board = _moved(plan, (across, down), room, scale)
        if scale <= even or _collisions(board, geometry.stated_positions(board)) <= allowed:
            return Fitted(full_plan(board), scale)
        scale = max(scale - wanted * _DISC_STEP, even)


def _collisions(board: Map, at: geometry.Positions) -> int:
    labels = geometry.place_labels(board, at)
    count = len(geometry.overlaps(board, at, labels) + geometry.links_through_cities(board, at))
    if sheet := stated_sheet(board):
        count += sum(not sheet.holds(box) for box in labels.plates.values())
    return count


def _moved(plan: Plan, stretch: Point, room: Point, scale: float) -> Map:
    """The map with its content stretched about the middle of the room."""
    board, old, middle = plan.board, plan.terrain.bounds, content_of(plan).centre
    size = (room[0] / scale, room[1] / scale)

    def along(axis: int, value: float) -> float:
        return size[axis] / 2 + (value - middle[axis]) * stretch[axis]

    def moved(at: Point) -> Point:
        return (along(0, at[0]), along(1, at[1]))

    def coast(axis: int, value: float) -> float:
        """Land that was cut off by the map's edge still reaches the edge."""
        if math.isclose(value, old[axis], abs_tol=1):
            return min(along(axis, value), 0)
        if math.isclose(value, old[axis + 2], abs_tol=1):
            return max(along(axis, value), size[axis])
        return along(axis, value)

    if background := board.background:
        width = max(background.width or 0, 0) or (stated_sheet(board) or A1_LANDSCAPE).width
        background = replace(background, at=moved(background.at), width=width * stretch[0])
    return replace(
        board,
        size=size,
        background=background,
        cities=tuple(replace(c, at=moved(plan.positions[c.name])) for c in board.cities),
        connections=tuple(replace(c, via=tuple(map(moved, c.via))) for c in board.connections),
        outline=tuple(
            Ring(tuple((coast(0, x), coast(1, y)) for x, y in ring.points))
            for ring in board.outline
        ),
    )
