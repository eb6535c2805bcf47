"""Rids a new map of its collisions, once it has its links."""

from dataclasses import replace

from mapkit.design.easing import ease, troubled
from mapkit.generator.placing import MOVES
from mapkit.model import Map, Point, edits
from mapkit.model.geometry import stated_positions
from mapkit.model.map import Ring

# More collisions than this are beyond easing.
_HOPELESS = 14
_THINNINGS = 2
_GROWTH = 1.07


def untangled(board: Map, seed: int) -> Map:
    """Nothing collides. If easing cannot do that, spare links go, and at last the board grows."""
    for attempt in range(24):
        if not (trouble := troubled(board)):
            break
        if len(trouble) > _HOPELESS:
            board = _grown(board)
            continue
        board = ease(board, seed=seed + attempt, moves=MOVES)
        if not (trouble := troubled(board)):
            break
        thinned = _thinned(board, trouble) if attempt < _THINNINGS else board
        board = _grown(board) if thinned is board else thinned
    return board


def _thinned(board: Map, trouble: list[tuple[str, ...]]) -> Map:
    """Without a link for each collision, where a third city of the region gives a way round."""
    for cities in trouble:
        links = [link for link in board.connections if link.ends & set(cities)]
        for link in sorted(links, key=lambda link: -len(link.ends & set(cities))):
            graph, homes = board.graph, {board.city_named[end].region for end in link.ends}
            thirds = {board.city_named[n].region for n in graph[link.a] if n in graph[link.b]}
            if len(homes) == 1 and homes <= thirds and min(len(graph[n]) for n in link.ends) > 2:
                board = edits.disconnect(board, link.a, link.b)
                break
    return board


def _grown(board: Map) -> Map:
    def scaled(point: Point) -> Point:
        return (float(round(point[0] * _GROWTH)), float(round(point[1] * _GROWTH)))

    board = edits.move_cities(board, {n: scaled(at) for n, at in stated_positions(board).items()})
    outline = tuple(Ring(tuple(map(scaled, ring.points))) for ring in board.outline)
    return replace(board, size=board.size and scaled(board.size), outline=outline)
