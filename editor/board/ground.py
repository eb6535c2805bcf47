"""The artwork under the pieces: sea, land, regions, captions and the frame."""

from collections.abc import Mapping, Set
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainterPath, qGray
from shapely.geometry.base import BaseGeometry

from editor.board.art import (
    BRASS,
    INK,
    NAVY,
    PAPER,
    WHITE,
    Art,
    Stroke,
    faded,
    lettering,
    lines,
    mix,
    moved,
    rounded,
    shape_path,
    sheer,
    stroke,
)
from editor.board.pieces import step_tab
from editor.board.plan import Plan, Terrain, full_plan
from mapkit.geometry import NO_REGION_COLOR, Box
from mapkit.geometry.labels.captions import LEADING, Caption
from mapkit.model import Map

_SEA = "#9cc3d5"
_SHALLOWS = "#dcefee"
_COAST = "#44677a"
# How far each band of shallow water reaches, and how much paler it is.
_SHELVES = ((19.0, 0.14), (10.5, 0.32), (4.5, 0.58))
_REGION_EDGE = 4.5
_DARKEST_FOR_INK = 125
_WAVE_SPACING = 62.0
_MOST_WAVES_ACROSS = 24


class Ground(NamedTuple):
    """A map's own artwork goes between the two."""

    fills: Art
    # What players read: borders, names and the title.
    marks: Art


def ground(
    terrain: Terrain, colors: Mapping[str, str], dimmed: Set[str | None], key: bool, artwork: bool
) -> Ground:
    """`key` adds a line that explains the numerals on cities with unusual Steps.

    With `artwork`, each region's colour stays on top along its edge, and its name gets a halo.
    """
    fills, art = list(_sea(terrain)), list[Stroke]()
    for name, (whole, heart) in _area_paths(terrain).items():
        color = colors.get(name, NO_REGION_COLOR) if name is not None else NO_REGION_COLOR
        area = [stroke(whole, mix(color, PAPER, 0.08)), stroke(heart, mix(color, PAPER, 0.34))]
        fills += faded(area) if name in dimmed else area
        if artwork:
            rim = QPainterPath(whole)
            rim.addPath(heart)
            rim.setFillRule(Qt.FillRule.OddEvenFill)
            edge = [stroke(rim, mix(color, PAPER, 0.08))]
            art += faded(edge) if name in dimmed else edge
    borders = _area_paths(terrain).values()
    art += [stroke(whole, line=PAPER, width=1.3) for whole, _ in borders]
    art.append(stroke(shape_path(_clipped(terrain.land, terrain)), line=_COAST, width=1.3))
    for name, caption in terrain.captions.regions.items():
        color = colors.get(name, NO_REGION_COLOR)
        words = _region_name(caption, _ink_on(color))
        if artwork:
            halo = mix(color, PAPER, 0.34)
            words = [*(stroke(w.path, line=halo, width=caption.size / 4) for w in words), *words]
        art += faded(words) if name in dimmed else words
    art += _frame(terrain.bounds)
    if key:
        art += _key(terrain.bounds)
    if terrain.captions.title:
        art += _title(terrain.captions.title)
    return Ground(fills, art)


def bare_ground(terrain: Terrain, colors: Mapping[str, str], key: bool) -> Art:
    """The ground with little ink: white sea, and each region's colour only along its edge."""
    art = []
    for name, (whole, heart) in _area_paths(terrain).items():
        color = colors.get(name, NO_REGION_COLOR) if name is not None else NO_REGION_COLOR
        art += [stroke(whole, mix(color, WHITE, 0.15)), stroke(heart, WHITE)]
    art += [stroke(whole, line=_COAST, width=0.4) for whole, _ in _area_paths(terrain).values()]
    for name, caption in terrain.captions.regions.items():
        art += _region_name(caption, mix(colors.get(name, NO_REGION_COLOR), INK, 0.72))
    art.append(stroke(rounded(terrain.bounds.grown(-6), 3), line=INK, width=0.4))
    if key:
        art += _key(terrain.bounds, WHITE, INK)
    if title := terrain.captions.title:
        box, size = title.box, title.size
        art.append(stroke(rounded(box, size / 5), WHITE, INK, 0.6))
        art.append(stroke(lettering(title.lines[0], size, box.width - size, box.centre), INK))
    return art


def prepared_plan(board: Map) -> Plan:
    """A `full_plan` with the slow part of `ground` done. It needs no font, so any thread may."""
    plan = full_plan(board)
    _sea(plan.terrain)
    _area_paths(plan.terrain)
    return plan


def _clipped(shape: BaseGeometry, terrain: Terrain) -> BaseGeometry:
    return shape.intersection(shapely.box(*terrain.bounds.grown(-1)))


@lru_cache(maxsize=4)
def _area_paths(terrain: Terrain) -> dict[str | None, tuple[QPainterPath, QPainterPath]]:
    """Each region, and the part of it that lies inside its darker edge."""
    return {
        name: (
            shape_path(_clipped(area, terrain)),
            shape_path(_clipped(area.simplify(0.3).buffer(-_REGION_EDGE, quad_segs=4), terrain)),
        )
        for name, area in terrain.areas.items()
    }


@lru_cache(maxsize=4)
def _sea(terrain: Terrain) -> Art:
    art = [stroke(rounded(terrain.bounds, 0), _SEA)]
    rough = terrain.land.simplify(0.8)
    for reach, paler in _SHELVES:
        shelf = _clipped(rough.buffer(reach, quad_segs=6), terrain)
        art.append(stroke(shape_path(shelf), mix(_SEA, _SHALLOWS, paler)))
    return [*art, _waves(terrain, rough)]


def _waves(terrain: Terrain, land: BaseGeometry) -> Stroke:
    within = terrain.bounds.grown(-26)
    step = max(_WAVE_SPACING, max(within.width, within.height) / _MOST_WAVES_ACROSS)
    captions = [shapely.box(*box) for box in terrain.captions.boxes]
    busy = shapely.STRtree([*shapely.get_parts(land), *captions])
    path = QPainterPath()
    for row, y in enumerate(np.arange(within.top, within.bottom, step * 0.7).tolist()):
        for x in np.arange(within.left + row % 2 * step / 2, within.right, step).tolist():
            if not len(busy.query(shapely.Point(x, y), "dwithin", 32)):
                path.moveTo(x - 9, y)
                for left in (x - 9, x - 3, x + 3):
                    path.quadTo(left + 3, y + 3.6, left + 6, y)
    return stroke(path, line=mix(_SEA, _SHALLOWS, 0.5), width=0.9)


def _ink_on(color: str) -> QColor:
    """For a region's name: a shade of its colour, or a tint if the colour is dark."""
    dark = qGray(mix(color, PAPER, 0.34).rgb()) < _DARKEST_FOR_INK
    return mix(color, WHITE, 0.9) if dark else mix(color, INK, 0.72)


def _region_name(caption: Caption, ink: QColor) -> Art:
    x, y = caption.box.centre
    art = []
    for row, text in enumerate(caption.lines):
        at = (x, y + (row - (len(caption.lines) - 1) / 2) * caption.size * LEADING)
        words = lettering(text, caption.size, caption.box.width, at, italic=True)
        art.append(stroke(words, ink))
    return art


def _frame(bounds: Box) -> Art:
    edge = rounded(bounds, 0)
    edge.addPath(rounded(bounds.grown(-6), 3))
    return [stroke(edge, NAVY), stroke(rounded(bounds.grown(-4), 4), line=BRASS, width=0.8)]


def _key(bounds: Box, paper: str = NAVY, ink: str = PAPER) -> Art:
    x, y = bounds.centre[0], bounds.bottom - 8
    words = lettering("the Step in which a slot opens", 8.5, 112, (x + 16, y))
    art = [stroke(rounded(Box.around((x, y), (154, 14)), 4), paper), stroke(words, ink)]
    for step in (1, 2, 3):
        art += moved(step_tab(step), (x - 77 + 9.5 * step, y))
    return art


def _title(caption: Caption) -> Art:
    box, size = caption.box, caption.size
    x, y = box.centre
    shadow = rounded(box, size / 5).translated(0.8, 1.6)
    studs = [
        ((cx - size / 11, y), (cx, y - size / 7), (cx + size / 11, y), (cx, y + size / 7))
        for cx in (box.left + 0.4 * size, box.right - 0.4 * size)
    ]
    return [
        stroke(shadow, sheer(INK, 0.25)),
        stroke(rounded(box, size / 5), NAVY),
        stroke(rounded(box.grown(-size / 8), size / 9), line=BRASS, width=size / 30),
        stroke(lines(*studs, closed=True), BRASS),
        stroke(lettering(caption.lines[0], size, box.width - 1.3 * size, (x, y)), PAPER),
    ]
