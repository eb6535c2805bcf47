"""Finds room for unplaced cities: beside their placed neighbours, or as a piece of their own."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice

import networkx as nx
import numpy as np

from mapkit.design.planar import LINK_LENGTH, draw
from mapkit.design.vectors import from_segments, lengths, segments_cross
from mapkit.geometry.arrays import Floats
from mapkit.model import Point

MARGIN = 60.0
# Free spots are the points of a triangular lattice.
_PITCH = 70.0
_ROW = _PITCH * math.sqrt(3) / 2
_ROOM = 55.0
_SPOTS_TRIED = 18
# Past this many pairs of links, a spot is chosen by distance alone.
_MOST_PAIRS = 300_000


def place_the_rest(graph: nx.Graph[str], placed: Mapping[str, Point]) -> dict[str, Point]:
    found = dict(placed)
    pieces = []
    order = {name: index for index, name in enumerate(graph)}
    for piece in nx.connected_components(graph):
        if piece.isdisjoint(placed):
            pieces.append(sorted(piece, key=order.__getitem__))
    _grow(graph, order, found)
    _shelve(pieces, [_draw_piece(graph, names) for names in pieces], found)
    return found


def spread_out(points: Floats) -> Floats:
    """Each point moved to the nearest spot that no earlier one has taken."""
    spots = _Spots()
    moved = []
    for point in points:
        moved.append(next(spots.near(point)))
        spots.take(moved[-1])
    return np.array(moved)


def _draw_piece(graph: nx.Graph[str], names: list[str]) -> Floats:
    index = {name: number for number, name in enumerate(names)}
    piece: nx.Graph[int] = nx.empty_graph(len(names))
    piece.add_edges_from((index[a], index[b]) for a, b in graph.edges(names))
    points, roomy = draw(piece, len(piece) / len(graph))
    return points if roomy else spread_out(points)


def _shelve(pieces: list[list[str]], drawings: list[Floats], found: dict[str, Point]) -> None:
    """Set the pieces side by side in rows, to the right of whatever is placed."""
    left = max((x + LINK_LENGTH for x, _ in found.values()), default=MARGIN)
    top = min((y for _, y in found.values()), default=MARGIN)
    sizes = [np.ptp(points, axis=0) + LINK_LENGTH for points in drawings]
    row_width = 1.4 * math.sqrt(sum(width * height for width, height in sizes))
    x = row_height = 0.0
    for number in sorted(range(len(pieces)), key=lambda number: -sizes[number][1]):
        if x >= row_width:
            x, top, row_height = 0.0, top + row_height, 0.0
        points = drawings[number] - drawings[number].min(axis=0) + (left + x, top)
        found.update(zip(pieces[number], map(_rounded, points), strict=True))
        x += sizes[number][0]
        row_height = max(row_height, sizes[number][1])


def _grow(graph: nx.Graph[str], order: Mapping[str, int], found: dict[str, Point]) -> None:
    """Place cities outwards from those that are placed."""
    layers = list(nx.bfs_layers(graph, list(found)))[1:]
    # Within a layer, networkx's order follows the names' hashes, which differ from run to run.
    waiting = [name for layer in layers for name in sorted(layer, key=order.__getitem__)]
    spots = _Spots()
    for point in found.values():
        spots.take(point)
    careful = sum(len(graph[name]) for name in waiting) * graph.size() <= _MOST_PAIRS
    for name in waiting:
        anchors = np.array([found[other] for other in graph[name] if other in found])
        options = np.array(list(islice(spots.near(anchors.mean(axis=0)), _SPOTS_TRIED)))
        badness = lengths(options[:, None] - anchors).mean(axis=1)
        if careful:
            badness += 4 * LINK_LENGTH * _faults(graph, found, options, anchors)
        found[name] = _rounded(options[badness.argmin()])
        spots.take(found[name])


def _faults(
    graph: nx.Graph[str], found: Mapping[str, Point], options: Floats, anchors: Floats
) -> Floats:
    """For each option, the crossings and links through cities that it would bring."""
    links = [(found[a], found[b]) for a, b in graph.edges if a in found and b in found]
    starts, ends = np.array(links).reshape(-1, 2, 2).transpose(1, 0, 2)
    cities = np.array(list(found.values()))
    here, there = options[:, None, None], anchors[None, :, None]
    crossings = segments_cross(here, there, starts, ends).sum(axis=(1, 2))
    pierced = (lengths(from_segments(cities, here, there)[0]) < _ROOM / 2).sum(axis=(1, 2))
    under = (lengths(from_segments(options[:, None], starts, ends)[0]) < _ROOM / 2).sum(axis=1)
    return np.asarray(crossings + pierced + under, dtype=float)


class _Spots:
    def __init__(self) -> None:
        self._taken: set[tuple[int, int]] = set()

    def take(self, point: Point) -> None:
        column, row = _cell(point)
        for across, down in _spiral()[:7]:
            cell = (column + across, row + down)
            if math.dist(_centre(*cell), point) < _ROOM:
                self._taken.add(cell)

    def near(self, point: Floats) -> Iterator[Point]:
        column, row = _cell((point[0], point[1]))
        for across, down in _spiral():
            if (column + across, row + down) not in self._taken:
                yield _centre(column + across, row + down)


@cache
def _spiral() -> list[tuple[int, int]]:
    """Steps on the lattice, shortest first: more than the largest map can fill."""
    steps = [(across, down) for across in range(-45, 46) for down in range(-45, 46)]
    return sorted(steps, key=lambda step: step[0] ** 2 + step[0] * step[1] + step[1] ** 2)


def _cell(point: Point) -> tuple[int, int]:
    row = round(point[1] / _ROW)
    return round(point[0] / _PITCH - row / 2), row


def _centre(column: int, row: int) -> Point:
    return ((column + row / 2) * _PITCH, row * _ROW)


def _rounded(point: Floats) -> Point:
    return (round(float(point[0]), 1), round(float(point[1]), 1))
