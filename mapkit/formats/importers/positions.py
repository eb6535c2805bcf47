"""Turns pixels, fractions or degrees into millimetres on the board."""

import math
import re
from collections.abc import Sequence
from statistics import median

from mapkit.formats.importers.draft import Draft, Entry, Link
from mapkit.formats.importers.numbers import GROUPED, coordinate, number
from mapkit.limits import MAX_COORDINATE
from mapkit.model.map import Point
from mapkit.text import msg

# The usual link of a shipped board, and the room round the cities, in millimetres.
_LINK_LENGTH = 90.0
_MARGIN = 60.0
_LARGEST_BOARD = 20_000.0
_AXES = (("x_mm", "y_mm"), ("x", "y"), ("lon", "lat"))
_REACH = {"x_mm": MAX_COORDINATE, "y_mm": MAX_COORDINATE, "lon": 360, "lat": 90}


def board_positions(
    draft: Draft, cities: Sequence[Entry], links: Sequence[Link]
) -> list[Point | None]:
    axes = max(_AXES, key=lambda axes: sum(axes[0] in city.values for city in cities))
    points = _points(draft, cities, axes)
    if axes[0] != "x_mm":
        if len(set(points.values())) < 2:
            points = {}
        elif axes[0] == "lon":
            points = _scaled(_projected(points), cities, links)
            draft.note(msg("Projected longitude and latitude onto the board."))
        else:
            points = _scaled(points, cities, links)
            draft.note(msg("Scaled the positions to millimetres on a board of the usual size."))
    if len(points) < len(cities):
        if points:
            draft.note(
                msg("Positions are missing. The cities without one are laid out automatically.")
            )
        else:
            draft.note(msg("Positions are missing. The cities are laid out automatically."))
    return [points.get(index) for index in range(len(cities))]


def _points(draft: Draft, cities: Sequence[Entry], axes: tuple[str, str]) -> dict[int, Point]:
    texts = [city.values[axis].text for city in cities for axis in axes if axis in city.values]
    grouped = _grouped(texts) if axes[0] in ("x", "x_mm") else {}
    for text in list(grouped)[:1]:
        draft.note(msg("Took the mark in the position {text} to set off thousands.", text=text))
    points: dict[int, Point] = {}
    for index, city in enumerate(cities):
        stated = [city.values.get(axis) for axis in axes]
        pair = [value.text if value else "" for value in stated]
        x, y = (coordinate(grouped.get(t, t), axis) for t, axis in zip(pair, axes, strict=True))
        reach_x, reach_y = (_REACH.get(axis, 1e12) for axis in axes)
        if x is not None and y is not None and abs(x) <= reach_x and abs(y) <= reach_y:
            points[index] = (x, y)
        elif value := stated[x is not None] or stated[0] or stated[1]:
            name = city.name.text
            message = msg(
                'The position of {city} cannot be read: "{x}", "{y}".',
                city=name,
                x=pair[0],
                y=pair[1],
            )
            draft.remark("unread-value", message, value.place, [name])
    return points


def _grouped(texts: Sequence[str]) -> dict[str, str]:
    """The numbers such as 1,171 whose mark sets off thousands, each with its plain digits."""
    doubtful = [text for text in texts if GROUPED.fullmatch(text)]
    clear = [text for text in texts if not GROUPED.fullmatch(text)]
    decimal_marks = {mark for text in clear for mark in re.findall(r"[.,](?=[0-9]+$)", text)}
    # With no decimal mark to go by, 1,171 among large whole numbers is one too.
    are_large = len(clear) > len(doubtful) and any((number(text) or 0) >= 100 for text in clear)
    if not decimal_marks and not are_large:
        return {}
    return {text: text[:-4] + text[-3:] for text in doubtful if text[-4] not in decimal_marks}


def _projected(points: dict[int, Point]) -> dict[int, Point]:
    # Imported here: few files are in degrees, and the rest do without numpy.
    import shapely

    from mapkit.design.projection import Projection

    degrees = list(points.values())
    flat = Projection.centred_on(shapely.MultiPoint(degrees)).points(degrees)
    return {index: (x, y) for index, (x, y) in zip(points, flat.tolist(), strict=True)}


def _scaled(
    points: dict[int, Point], cities: Sequence[Entry], links: Sequence[Link]
) -> dict[int, Point]:
    at = {cities[index].name.text: point for index, point in points.items()}
    xs, ys = zip(*points.values(), strict=True)
    left, top = min(xs), min(ys)
    span = max(max(xs) - left, max(ys) - top, 1e-9)
    ends = ((link.a.text, link.b.text) for link in links)
    lengths = [math.dist(at[a], at[b]) for a, b in ends if a in at and b in at]
    usual = median(lengths or [0]) or span / math.sqrt(len(points))
    scale = min(_LINK_LENGTH / usual, _LARGEST_BOARD / span)
    return {
        index: (round(_MARGIN + (x - left) * scale, 1), round(_MARGIN + (y - top) * scale, 1))
        for index, (x, y) in points.items()
    }
