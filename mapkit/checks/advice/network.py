"""The network of links, wherever its cities lie."""

import math
from collections.abc import Iterator
from itertools import pairwise

import networkx as nx

from mapkit.checks.components import pieces
from mapkit.checks.findings import Finding
from mapkit.checks.link_fixes import removing, repricing
from mapkit.checks.phrases import link_name, some
from mapkit.checks.registry import check, code
from mapkit.model import Map
from mapkit.text import msg

SPLIT_MAP = code(
    "split-map",
    "warning",
    what="A group of cities has no link to the rest of the map.",
    why="No network can span the gap, so no play area can have cities on both sides.",
    mend="Link the group to its nearest neighbours.",
    example="""
        cities:
          Aden: {region: North}
          Brill: {region: North}
          Corby: {region: South}
          Derry: {region: South}
        connections:
          - [Aden, Brill, 8]
          - [Corby, Derry, 4]
    """,
)
CHEAPER_DETOUR = code(
    "cheaper-detour",
    "warning",
    what="A way round through other cities is much cheaper than the link itself.",
    why="""Players pay for the cheapest way, so the link is idle while those cities are in play.
        One of the costs may be mistyped.""",
    mend="Check the link's cost and the costs on the way round.",
    example="""
        connections:
          - [Aden, Brill, 8]
          - [Brill, Corby, 4]
          - [Aden, Corby, 21]
    """,
)

# Official boards have detours that save up to 3, or an eighth of the cost.
_LEAST_SAVING = 2
_LEAST_SHARE_SAVED = 0.15
# Past this a map cannot be drawn without crossings, and a search for each link takes minutes.
_MOST_LINKS_A_CITY = 3


@check(SPLIT_MAP)
def split_map(board: Map) -> Iterator[Finding]:
    for piece in pieces(board, board.city_named)[1:]:
        yield SPLIT_MAP.finding(
            msg("{cities} have no link to the rest of the map.", cities=some(piece)),
            board.city_named[piece[0]].place(),
            cities=piece,
        )


@check(CHEAPER_DETOUR)
def cheaper_detours(board: Map) -> Iterator[Finding]:
    if len(board.links) > _MOST_LINKS_A_CITY * max(len(board.cities), 100):
        return
    # A cost that is bad or in dispute has its own finding.
    doubted = {
        link.ends
        for link in board.connections
        if not link.has_good_cost or link.cost != board.links.get(link.ends, link).cost
    }
    links = [link for ends, link in board.links.items() if ends not in doubted]
    graph: nx.Graph[str] = nx.Graph()
    graph.add_weighted_edges_from((link.a, link.b, int(link.cost)) for link in links)

    def cheapest_other(city: str, but: str) -> float:
        costs = (edge["weight"] for other, edge in graph[city].items() if other != but)
        least: float = min(costs, default=math.inf)
        return least

    for link in links:
        cost = int(link.cost)
        limit = cost - max(_LEAST_SAVING, _LEAST_SHARE_SAVED * cost)
        # Most links are passed here: a detour starts and ends with another link.
        if cheapest_other(link.a, link.b) + cheapest_other(link.b, link.a) > limit:
            continue
        try:
            detour, path = nx.single_source_dijkstra(graph, link.a, link.b, cutoff=limit)
        except nx.NetworkXNoPath:
            continue
        assert isinstance(path, list) and isinstance(detour, int)
        stops = path[1:-1]
        yield CHEAPER_DETOUR.finding(
            msg(
                "{link} costs {cost}, but the way through {stops} costs {detour}.",
                link=link_name(link),
                cost=cost,
                stops=some(stops),
                detour=detour,
            ),
            link.place(2),
            links=[(link.a, link.b), *pairwise(path)],
            fixes=[repricing(link, detour), removing(link)],
        )
