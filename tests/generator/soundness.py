import networkx as nx

from mapkit.checks import check_map
from mapkit.design.spread import troubled
from mapkit.formats.mapfile import map_text, parse_map


def assert_sound(board):
    assert [f.message for f in check_map(board) if f.severity != "info"] == []
    assert troubled(board) == []
    assert len({len(cities) for cities in board.members.values()}) == 1
    assert all(nx.is_connected(board.graph.subgraph(held)) for held in board.members.values())
    assert parse_map(map_text(board)) == board
