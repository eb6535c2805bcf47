"""Which cities belong together: by their links, and by their zone."""

from collections.abc import Iterable

import networkx as nx

from mapkit.model import Map
from mapkit.rules import zones_of


def zone_members(board: Map) -> dict[str, list[str]]:
    return {
        zone: [city for region in regions for city in board.members.get(region, ())]
        for zone, regions in zones_of(board).items()
    }


def pieces(board: Map, cities: Iterable[str]) -> list[list[str]]:
    """The groups that these cities form by their own links, largest first.

    A path may pass through an undeclared city or one with no region, since either may belong
    here. A city with no link is left out.
    """
    own = [name for name in cities if board.graph[name]]
    groups = nx.utils.UnionFind(own)
    inside = set(own)

    def passable(name: str) -> bool:
        city = board.city_named.get(name)
        return name in inside or city is None or city.region not in board.region_named

    for link in board.connections:
        if passable(link.a) and passable(link.b):
            groups.union(link.a, link.b)
    found: dict[str, list[str]] = {}
    for name in own:
        found.setdefault(groups[name], []).append(name)
    return sorted(found.values(), key=len, reverse=True)
