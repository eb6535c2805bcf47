"""Shares cities out among regions of equal size, each in one piece."""

import math
import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, pairwise

import networkx as nx

from mapkit.design.auto_links import neighbour_pairs
from mapkit.design.layout import positions
from mapkit.errors import EditError
from mapkit.geometry import Positions
from mapkit.model import Map, Point

# Fresh starts times cities: many tries on a usual map, one on a huge one.
_EFFORT = 1_500


def balance_regions(board: Map, names: Iterable[str] | None = None) -> Map:
    """Share these cities among the regions that they are in, or all cities among all regions.

    Where every region has cities already, as few as may be change sides. A network with narrow
    necks may allow no even split, and gets the evenest that was found.
    """
    chosen = set(board.city_named if names is None else names)
    at = {name: point for name, point in positions(board).items() if name in chosen}
    regions = [r for r, held in board.members.items() if names is None or chosen.intersection(held)]
    if len(regions) < 2 or len(at) < len(regions):
        raise EditError("Balancing needs two regions or more, and at least as many cities.")
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(at)
    graph.add_edges_from((c.a, c.b) for c in board.links.values() if c.ends <= chosen)
    if not nx.is_connected(graph):
        graph.add_edges_from(neighbour_pairs(at))
    old = [[name for name in board.members[region] if name in chosen] for region in regions]
    groups = _evened(graph, at, [_largest_piece(graph, held) for held in old]) if all(old) else []
    if not groups or _unevenness(groups) > 1:
        effort = min(max(_EFFORT // len(at), 1), 30)
        tries = [_matched(each, old) for each in islice(splits(graph, at, len(regions)), effort)]
        best = min(tries, key=lambda each: (_unevenness(each), _sprawl(each, at)))
        groups = groups if groups and _unevenness(groups) <= _unevenness(best) else best
    home = {name: region for region, held in zip(regions, groups, strict=True) for name in held}
    cities = tuple(replace(c, region=home[c.name]) if c.name in home else c for c in board.cities)
    return replace(board, cities=cities)


def _largest_piece(graph: "nx.Graph[str]", held: list[str]) -> list[str]:
    pieces = (sorted(piece) for piece in nx.connected_components(graph.subgraph(held)))
    return max(sorted(pieces), key=len)


def splits(
    graph: "nx.Graph[str]", at: Positions, count: int, seed: int = 0
) -> Iterator[list[list[str]]]:
    """Endless tries at splitting a connected graph into connected groups. Most come out even."""
    chance = random.Random(seed)
    while True:
        # One city for each group, near the middles of a k-means clustering.
        cores = chance.sample(list(at), count)
        for _ in range(4):
            groups = _grown(graph, at, [[core] for core in cores])
            cores = [_most_central(held, at) for held in groups]
        yield _evened(graph, at, [[core] for core in cores])


def _grown(graph: "nx.Graph[str]", at: Positions, cores: list[list[str]]) -> list[list[str]]:
    """Every other city joins the core that is nearest along the links."""
    home = {name: index for index, core in enumerate(cores) for name in core}
    paths = nx.multi_source_dijkstra_path(
        graph, list(home), weight=lambda a, b, _: math.dist(at[a], at[b])
    )
    groups: list[list[str]] = [[] for _ in cores]
    for name in at:
        groups[home[paths[name][0]]].append(name)
    return groups


def _evened(graph: "nx.Graph[str]", at: Positions, cores: list[list[str]]) -> list[list[str]]:
    """Pass cities along chains of regions, from large ones to small ones, while that helps."""
    groups = _grown(graph, at, cores)
    home = {name: index for index, held in enumerate(groups) for name in held}
    barred: set[tuple[int, int]] = set()
    while chain := _chain(graph, groups, home, barred):
        moved: list[tuple[str, int, int]] = []
        for giver, taker in pairwise(chain):
            name = _spare_city(graph, at, groups[giver], groups[taker])
            if name is None:
                barred.add((giver, taker))
                for back, source, target in reversed(moved):
                    _hand_over(groups, home, back, target, source)
                break
            _hand_over(groups, home, name, giver, taker)
            moved.append((name, giver, taker))
        else:
            barred = {pair for pair in barred if set(pair).isdisjoint(chain)}
    return groups


def _hand_over(groups: list[list[str]], home: dict[str, int], name: str, a: int, b: int) -> None:
    groups[a].remove(name)
    groups[b].append(name)
    home[name] = b


def _chain(
    graph: "nx.Graph[str]",
    groups: list[list[str]],
    home: dict[str, int],
    barred: set[tuple[int, int]],
) -> list[int]:
    """Regions that touch, from a large one to one with at least two cities fewer."""
    borders = {(home[a], home[b]) for a, b in graph.edges if home[a] != home[b]}
    touching: nx.DiGraph[int] = nx.DiGraph()
    touching.add_nodes_from(range(len(groups)))
    touching.add_edges_from(sorted((borders | {(b, a) for a, b in borders}) - barred))
    for giver in sorted(touching, key=lambda index: -len(groups[index])):
        paths = nx.single_source_shortest_path(touching, giver)
        taker = min(paths, key=lambda index: (len(groups[index]), len(paths[index])))
        if len(groups[taker]) <= len(groups[giver]) - 2:
            return list(paths[taker])
    return []


def _spare_city(
    graph: "nx.Graph[str]", at: Positions, giver: list[str], taker: list[str]
) -> str | None:
    """The border city that suits the taker best, of those that leave the giver in one piece."""
    border = sorted(nx.node_boundary(graph, taker, giver))
    here, there = _middle(giver, at), _middle(taker, at)
    border.sort(key=lambda name: math.dist(at[name], there) - math.dist(at[name], here))
    return next((name for name in border if is_whole(graph, set(giver) - {name})), None)


def is_whole(graph: "nx.Graph[str]", cities: set[str]) -> bool:
    """`nx.is_connected` of a subgraph, which is ten times as slow on so few cities."""
    left = set(cities)
    edge = {left.pop()}
    while edge:
        edge = {other for city in edge for other in graph.neighbors(city)} & left
        left -= edge
    return not left


def _matched(groups: list[list[str]], old: list[list[str]]) -> list[list[str]]:
    """The groups in the order that leaves most cities in their old region, greedily."""
    shared = sorted(
        (-len(set(new) & set(was)), place, index)
        for index, new in enumerate(groups)
        for place, was in enumerate(old)
    )
    placed: dict[int, int] = {}
    for _, place, index in shared:
        if place not in placed and index not in placed.values():
            placed[place] = index
    return [groups[placed[place]] for place in range(len(old))]


def _middle(held: list[str], at: Positions) -> Point:
    xs, ys = zip(*(at[name] for name in held), strict=True)
    return (sum(xs) / len(held), sum(ys) / len(held))


def _most_central(held: list[str], at: Positions) -> str:
    middle = _middle(held, at)
    return min(held, key=lambda name: math.dist(at[name], middle))


def _unevenness(groups: list[list[str]]) -> int:
    return max(map(len, groups)) - min(map(len, groups))


def _sprawl(groups: list[list[str]], at: Positions) -> float:
    middles = [(held, _middle(held, at)) for held in groups]
    return sum(math.dist(at[name], middle) ** 2 for held, middle in middles for name in held)
