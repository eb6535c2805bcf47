"""The artwork of cities and links. Each piece is drawn round its own centre."""

import math
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainterPath, QTransform

from editor.board.art import (
    BRASS,
    INK,
    PAPER,
    WHITE,
    Art,
    circle,
    lettering,
    lines,
    mix,
    moved,
    rounded,
    sheer,
    stroke,
)
from editor.theme import SEVERITY_COLORS
from mapkit.geometry import BADGE_RADIUS, DISC_RADIUS, PIPE_WIDTH, Box
from mapkit.geometry.sizes import NAME_LEADING, NAME_SIZE, PLATE_CORNER, plate_lines, plate_size
from mapkit.model import City, Map, Point

_FACE = DISC_RADIUS - 1.7
# The later a slot opens, the more of its region's colour it has.
_STEP_TINTS = {1: 0.0, 2: 0.3, 3: 0.6}
_HEADROOM = 1.7
CLOSED = "#9c2a22"
_STEEL = "#46505c"
# More slots than this are slivers, with no room for a price.
_MOST_SLOTS = 24


def slot_centre(slot: int, count: int) -> Point:
    """From the disc's centre. The first slot is at the top, or on the left of two."""
    return _toward(slot, count, 0 if count < 2 else min(6.6 + 0.5 * count, 10.6))


def slot_scale(count: int) -> float:
    """How large a price or a house is, beside one in a city of three slots."""
    return {0: 1.0, 1: 1.4, 2: 1.08}.get(count) or min(1.0, 3.6 / count)


def has_unusual_steps(city: City) -> bool:
    return city.opens is not None and city.opens != City("", slots=city.slots).slot_steps


def shows_steps(board: Map) -> bool:
    """Whether any city has numerals, which the board and the rule sheet must then explain."""
    return any(map(has_unusual_steps, board.cities))


def tab_centres(city: City) -> list[Point]:
    """Where a city shows the Steps of its slots, from the disc's centre."""
    count = min(len(city.slot_prices), _MOST_SLOTS) if has_unusual_steps(city) else 0
    return [_tab_centre(slot, count) for slot in range(count)]


def _angle(slot: float, count: int) -> float:
    return (180 if count == 2 else 90) + 360 * slot / count


def _toward(slot: float, count: int, distance: float) -> Point:
    angle = math.radians(_angle(slot, max(count, 1)))
    return (distance * math.cos(angle), -distance * math.sin(angle))


@lru_cache(maxsize=512)
def disc(prices: tuple[int, ...], steps: tuple[int, ...], unusual: bool, color: str) -> Art:
    rim = mix(color, INK, 0.8)
    art = [
        stroke(circle(DISC_RADIUS, (0.5, 1.2)), sheer(INK, 0.25), detail=True),
        stroke(circle(DISC_RADIUS), rim),
        stroke(circle(_FACE), PAPER),
    ]
    prices = prices[:_MOST_SLOTS]
    count = len(prices)
    scale = slot_scale(count)
    for slot, step in enumerate(steps[:count]):
        if tint := _STEP_TINTS.get(step, 0.8):
            art.append(stroke(_sector(slot, count), mix(PAPER, _light(color), tint), detail=True))
    if count > 1:
        spokes = (((0, 0), _toward(slot + 0.5, count, _FACE)) for slot in range(count))
        art.append(stroke(lines(*spokes), line=rim, width=0.7 * scale, detail=True))
    for slot, price in enumerate(prices):
        text = lettering(str(price), 10.4 * scale, 11 * scale, slot_centre(slot, count))
        art.append(stroke(text, INK, detail=True))
    if unusual:
        for slot, step in enumerate(steps[:count]):
            art += moved(step_tab(step), _tab_centre(slot, count))
    return art


def _tab_centre(slot: int, count: int) -> Point:
    """On the rim, turned downwards where it would touch the slot's price."""
    side = -_toward(slot, count, 1)[0]
    turn = 0.0 if abs(side) < 0.1 else math.copysign(0.24, side)
    return _toward(slot + turn, count, DISC_RADIUS - 0.3)


def _light(color: str) -> str:
    """A region's colour, made light enough to read a price on."""
    return mix(color, WHITE, 0.0 if QColor(color).lightness() > 130 else 0.4).name()


def _sector(slot: int, count: int) -> QPainterPath:
    path = QPainterPath()
    face = QRectF(-_FACE, -_FACE, 2 * _FACE, 2 * _FACE)
    path.arcTo(face, _angle(slot - 0.5, count), 360 / count)
    path.closeSubpath()
    return path


def step_tab(step: int) -> Art:
    """A Roman numeral on the rim: the Step in which the slot beside it opens."""
    numeral = "I" * step if step in _STEP_TINTS else "?"
    return [
        stroke(circle(3.8), BRASS, INK, 0.7),
        stroke(lettering(numeral, 6.8, 5.4), INK, detail=True),
    ]


@lru_cache(maxsize=4096)
def plate(name: str, color: str) -> Art:
    box = Box.around((0, 0), plate_size(name))
    art = [stroke(rounded(box.grown(-0.4), PLATE_CORNER), PAPER, mix(color, INK, 0.6), 0.8)]
    rows = plate_lines(name)
    heights = ((row - (len(rows) - 1) / 2) * NAME_LEADING - 0.3 for row in range(len(rows)))
    words = [
        lettering(text, NAME_SIZE, box.width - 4.4, (0, y))
        for text, y in zip(rows, heights, strict=True)
    ]
    # An accent on a capital must stand clear of the plate's edge.
    top, bottom = words[0].boundingRect().top(), words[-1].boundingRect().bottom()
    ceiling, place = box.top + _HEADROOM, QTransform()
    if top < ceiling:
        squeeze = min((box.bottom - 1 - ceiling) / (bottom - top), 1)
        place = place.translate(0, ceiling).scale(1, squeeze).translate(0, -top)
    return [*art, *(stroke(place.map(line), INK, detail=True) for line in words)]


def pipe(path: tuple[Point, ...]) -> Art:
    line = lines(path)
    return [
        stroke(line, line=_STEEL, width=PIPE_WIDTH),
        stroke(line, line="#b9c2ca", width=PIPE_WIDTH - 2.2, detail=True),
    ]


def closed_pipe(path: tuple[Point, ...]) -> Art:
    line, width = lines(path), PIPE_WIDTH - 1
    return [
        stroke(line, line=PAPER, width=PIPE_WIDTH + 0.6),
        stroke(line, line=CLOSED, width=width, dashes=(4 / width, 3 / width)),
    ]


@lru_cache(maxsize=1)
def closed_disc() -> Art:
    """Lies on a city in which nobody may build: a veil, and a barrier across it."""
    bar = rounded(Box.around((0, 0), (2 * DISC_RADIUS + 3, 6.4)), 1.5)
    stripes = lines(
        *(
            ((x + 1.5, -3.2), (x + 5, -3.2), (x + 2, 3.2), (x - 1.5, 3.2))
            for x in range(-16, 13, 7)
        ),
        closed=True,
    )
    turn = QTransform().rotate(-20)
    return [
        stroke(circle(_FACE), sheer("#8b9098", 0.5)),
        stroke(turn.map(bar), CLOSED),
        stroke(turn.map(stripes), WHITE, detail=True),
        stroke(turn.map(bar), line=INK, width=0.6),
    ]


@lru_cache(maxsize=512)
def badge(cost: int | None) -> Art:
    """A cost that is no cost is a red square with a question mark."""
    if cost is None:
        square = rounded(Box.around((0, 0), (1.7 * BADGE_RADIUS,) * 2), 2)
        return [
            stroke(square, SEVERITY_COLORS["error"], WHITE),
            stroke(lettering("?", 12, 12), WHITE),
        ]
    return [
        stroke(circle(BADGE_RADIUS - 0.5), "#2b343f", BRASS, 1.0),
        stroke(lettering(str(cost), 12, 12.2), WHITE, detail=True),
    ]


def bare_badge(cost: int) -> Art:
    """Dark on white, to save ink."""
    return [
        stroke(circle(BADGE_RADIUS - 0.5), WHITE, INK, 0.7),
        stroke(lettering(str(cost), 12, 12.2), INK, detail=True),
    ]
