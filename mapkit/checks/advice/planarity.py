"""Finds the links that keep a network from being drawn without crossings."""

from bisect import bisect_left
from collections.abc import Mapping

import networkx as nx

from mapkit.model import Connection, Map

# How many links all planarity tests may look at together, which is about half a second's work.
_EFFORT = 20_000
_FARTHEST = 6
# Where other links are missing, a true link's ends lie far apart too, but mostly in one region.
_STEPS_FOR_LEAVING = 2


def tangling_links(board: Map, crossed: Mapping[frozenset[str], int]) -> list[Connection]:
    """A few links without which the map is planar, or the likeliest of them on a large tangle.

    Links are laid down from the most to the least plausible, and one that cannot be is blamed.
    `crossed` says how many others each link crosses as the map is drawn.
    """
    if _is_planar(list(board.links.values())):
        return []
    links = sorted(
        board.links.values(), key=lambda link: (crossed.get(link.ends, 0), _oddness(board, link))
    )
    tests_for_each = len(links).bit_length()
    blamed: list[Connection] = []
    sound = 0
    for _ in range(max(1, _EFFORT // (tests_for_each * len(links)))):
        sound = bisect_left(
            range(len(links)), True, sound, key=lambda last: not _is_planar(links[: last + 1])
        )
        if sound == len(links):
            break
        blamed.append(links.pop(sound))
    return blamed


def _is_planar(links: list[Connection]) -> bool:
    return bool(nx.is_planar(nx.Graph((link.a, link.b) for link in links)))


def _oddness(board: Map, link: Connection) -> tuple[int, bool, int]:
    """A true link joins cities that are few steps apart without it, often in one region."""
    graph = board.graph
    goal, edge = set(graph[link.b]) - link.ends, set(graph[link.a]) - link.ends
    seen, steps = {*link.ends, *edge}, 2
    while edge and edge.isdisjoint(goal) and steps < _FARTHEST:
        edge = {city for near in edge for city in graph[near]} - seen
        seen |= edge
        steps += 1
    leaves_region = board.city_named[link.a].region != board.city_named[link.b].region
    return (steps + _STEPS_FOR_LEAVING * leaves_region, leaves_region, -len(edge & goal))
