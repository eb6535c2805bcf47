"""Moves several cities together: shifts, lines them up, spaces them out."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Literal, TypeAlias

from mapkit.design.layout import positions
from mapkit.model import Map, Point, edits

# 0 is x, and 1 is y.
Axis: TypeAlias = Literal[0, 1]


def rounded(point: Point) -> Point:
    """To the tenth of a millimetre, as cities are."""
    return (round(point[0], 1), round(point[1], 1))


def shifted(points: Iterable[Point], by: Point) -> tuple[Point, ...]:
    return tuple(rounded((x + by[0], y + by[1])) for x, y in points)


def pinned(board: Map, at: Mapping[str, Point]) -> Map:
    """Give the cities that have no position of their own these, so that they stay put."""
    loose = {name: at[name] for name, city in board.city_named.items() if city.at is None}
    return edits.move_cities(board, loose) if loose else board


def shift(board: Map, names: Collection[str], by: Point) -> Map:
    """Move cities, and the bends of the links between them."""
    at, chosen = positions(board), set(names)
    moved = dict(zip(names, shifted((at[name] for name in names), by), strict=True))
    links = tuple(
        replace(c, via=shifted(c.via, by)) if c.via and c.ends <= chosen else c
        for c in board.connections
    )
    board = edits.move_cities(board, moved)
    return board if links == board.connections else replace(board, connections=links)


def line_up(board: Map, names: Collection[str], axis: Axis) -> Map:
    """Give cities their mean x, for a column, or their mean y, for a row."""
    at = positions(board)
    mean = sum(at[name][axis] for name in names) / max(len(names), 1)
    return edits.move_cities(board, {name: _with(at[name], axis, mean) for name in names})


def space_evenly(board: Map, names: Collection[str], axis: Axis) -> Map:
    """The outermost two stay, and the others keep their order between them."""
    if len(names) < 3:
        return board
    at = positions(board)
    row = sorted(names, key=lambda name: at[name][axis])
    first, last = at[row[0]][axis], at[row[-1]][axis]
    gap = (last - first) / (len(row) - 1)
    moved = {name: _with(at[name], axis, first + n * gap) for n, name in enumerate(row)}
    return edits.move_cities(board, moved)


def _with(point: Point, axis: Axis, value: float) -> Point:
    return (point[0], value) if axis else (value, point[1])
