"""Draws a connected graph from nothing, with no crossing if it is planar.

Nodes are the numbers from 0. The drawing starts from one that has no crossing, and then relaxes
in steps too short for a node to reach a link.
"""

from __future__ import annotations

from collections.abc import Iterator

import networkx as nx
import numpy as np

from mapkit.design.vectors import (
    TINY,
    close_points,
    close_segments,
    crossing_edges,
    from_segments,
    lengths,
    sum_at,
)
from mapkit.geometry.arrays import Floats, Indices

LINK_LENGTH = 80.0
# The least distance between two centres, and from a centre to another city's link.
_CITY_ROOM = 50.0
_LINK_ROOM = 21.0
_MOST_PIVOTS = 60
# Relaxing stops after this many pairs have been looked at, which bounds its time.
_EFFORT = 2_000_000
_STEP_EFFORT = 1_000
_WIDEST = 400_000.0


def draw(graph: nx.Graph[int], share: float) -> tuple[Floats, bool]:
    """The nodes' positions, and whether they are sure to leave room for the discs.

    `share` is the part of the whole map that this graph is, and so of the time it may take.
    """
    if len(graph) < 3:
        return np.array([(LINK_LENGTH * node, 0.0) for node in graph]), True
    edges = np.array(graph.edges)
    pivots, distances = _distances(graph)
    sketch = _sketch(pivots, distances, edges)
    _, embedding = nx.check_planarity(graph)
    if not isinstance(embedding, nx.PlanarEmbedding):
        return sketch, False
    for start in _starts(sketch, embedding, edges):
        if _tightness(start, edges) < 1e7 and not len(crossing_edges(start, edges)[0]):
            points = _level(_relax(start, edges, pivots, distances, share * _EFFORT))
            points *= max(1.0, _tightness(points, edges))
            if np.ptp(points) < _WIDEST:
                return points, True
    # A drawing on a grid is ugly, but its size is bounded however deeply the graph nests.
    grid = nx.combinatorial_embedding_to_pos(embedding)
    return np.array([grid[node] for node in graph]) * _CITY_ROOM, True


def _distances(graph: nx.Graph[int]) -> tuple[Indices, Floats]:
    """Some nodes far apart, and the distance from each to every node."""
    pivots, rows = [0], []
    nearest = np.full(len(graph), np.inf)
    for _ in range(min(len(graph), _MOST_PIVOTS)):
        hops = nx.single_source_shortest_path_length(graph, pivots[-1])
        rows.append([hops[node] for node in graph])
        nearest = np.minimum(nearest, rows[-1])
        pivots.append(int(nearest.argmax()))
    return np.array(pivots[:-1]), np.array(rows) * LINK_LENGTH


def _sketch(pivots: Indices, distances: Floats, edges: Indices) -> Floats:
    """Positions that match the distances, whatever crosses (pivot MDS, then stress descent)."""
    squares = distances.T**2
    squares -= squares.mean(axis=0)
    squares -= squares.mean(axis=1, keepdims=True)
    axes, weights, _ = np.linalg.svd(squares, full_matrices=False)
    points = _scaled(axes[:, :2] * np.sqrt(weights[:2]), edges)
    # Nodes with the same neighbours would otherwise never part.
    points += np.random.default_rng(0).uniform(-1, 1, points.shape)
    for _ in range(min(60, 2 * len(points))):
        points += _pull(points, pivots, distances)
    return points


def _starts(sketch: Floats, embedding: nx.PlanarEmbedding[int], edges: Indices) -> Iterator[Floats]:
    yield sketch
    yield _scaled(_rubber_bands(embedding), edges)


def _rubber_bands(embedding: nx.PlanarEmbedding[int]) -> Floats:
    """Tutte's drawing: the largest face on a circle, each other node amid its neighbours."""
    filled, rim = nx.algorithms.planar_drawing.triangulate_embedding(embedding, False)
    count = len(embedding)
    system = -nx.to_numpy_array(filled, nodelist=list(range(count)))
    system[np.diag_indices(count)] = -system.sum(axis=1)
    system[rim] = 0
    system[rim, rim] = 1
    angles = np.linspace(0, 2 * np.pi, len(rim), endpoint=False)
    pinned = np.zeros((count, 2))
    pinned[rim] = np.column_stack([np.cos(angles), np.sin(angles)])
    return np.linalg.solve(system, pinned).astype(float)


def _relax(
    points: Floats, edges: Indices, pivots: Indices, distances: Floats, effort: float
) -> Floats:
    count, reach = len(points), 0.6 * LINK_LENGTH
    for cooling in np.linspace(1, 0.1, min(300, 10 * count)):
        node, edge = close_segments(points, edges, reach)
        effort -= _STEP_EFFORT + len(node) + distances.size // 8
        if effort < 0:
            break
        a, b = edges[edge].T
        away, along = from_segments(points[node], points[a], points[b])
        gaps = np.maximum(lengths(away), TINY)
        away /= gaps[:, None]
        push = away * (np.maximum(reach - gaps, 0) ** 2 / (gaps + 1))[:, None]
        movers = np.concatenate([node, a, b])
        shares = np.concatenate([push, -push * (1 - along[:, None]), -push * along[:, None]])
        # The pull fades, so that tight spots open up and the whole need not grow for their sake.
        pull = cooling**2 * _pull(points, pivots, distances)
        step = 0.5 * (pull + sum_at(count, movers, shares))
        step *= np.minimum(cooling, reach / 3 / np.maximum(lengths(step), TINY))[:, None]
        # Neither a node nor a link may close more than a third of the gap between them.
        closing = (step[movers] * np.concatenate([-away, away, away])).sum(axis=1)
        allowed = np.ones(count)
        np.minimum.at(allowed, movers, np.tile(gaps, 3) / 3 / np.maximum(closing, TINY))
        points = points + step * allowed[:, None]
    return points


def _pull(points: Floats, pivots: Indices, distances: Floats) -> Floats:
    """The step that brings each node nearer to its proper distance from the pivots."""
    offsets = points - points[pivots, None]
    weights = (distances > 0) / np.maximum(distances, 1) ** 2
    stretch = weights * (distances / np.maximum(lengths(offsets), TINY) - 1)
    step: Floats = np.einsum("pn,pnc->nc", stretch, offsets) / weights.sum(axis=0)[:, None]
    return 0.8 * step


def _tightness(points: Floats, edges: Indices) -> float:
    """By how much the drawing must grow to leave room everywhere."""
    first, second = close_points(points, _CITY_ROOM)
    between = lengths(points[first] - points[second]).min(initial=_CITY_ROOM)
    node, edge = close_segments(points, edges, _LINK_ROOM)
    away, _ = from_segments(points[node], points[edges[edge, 0]], points[edges[edge, 1]])
    beside = lengths(away).min(initial=_LINK_ROOM)
    return float(max(_CITY_ROOM / max(between, TINY), _LINK_ROOM / max(beside, TINY)))


def _scaled(points: Floats, edges: Indices) -> Floats:
    return points * LINK_LENGTH / float(lengths(points[edges[:, 0]] - points[edges[:, 1]]).mean())


def _level(points: Floats) -> Floats:
    """Turned so that the long way is across, as screens are."""
    centred = points - points.mean(axis=0)
    turned: Floats = centred @ np.linalg.svd(centred, full_matrices=False)[2].T
    return turned
