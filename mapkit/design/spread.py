"""Eases cities apart until nothing collides, and keeps each as near to its place as it can."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mapkit import geometry
from mapkit.design.arrange import pinned
from mapkit.design.clearance import TWIN_DISTANCE, Crowding
from mapkit.design.layout import positions
from mapkit.design.vectors import TINY, close_points, lengths, sum_at
from mapkit.geometry import DISC_RADIUS
from mapkit.geometry.arrays import Floats, Indices
from mapkit.model import Map, edits
from mapkit.model.cache import cached_per_map
from mapkit.model.requirements import require_known

_ROOM = 60.0
_PUSHES = 60
_TRIES = 20
_SWEEPS = 6
# Giving up after this many rounds, or moves in all, bounds the time.
_MOST_ROUNDS = 20
_MOST_MOVES = 4_000
# Looking for trouble again takes as long as this many moves.
_MOVES_A_ROUND = 100
# Costs beside those of `Crowding`, most of them for each square millimetre of a distance.
_HOMESICKNESS = 0.0025
_UNUSUAL_PLATE = 0.8
_INLAND = 23.5
_WET = 0.6
_EDGE = 10.0
_OFF_BOARD = 0.5


def troubled(board: Map) -> list[tuple[str, ...]]:
    """The cities of each overlap, crossing, pipe through a third city and name off the board."""
    return list(_trouble(board))


@cached_per_map
def _trouble(board: Map) -> list[tuple[str, ...]]:
    """Easing asks before and after its work, and so do its callers."""
    at = positions(board)
    labels = geometry.place_labels(board, at)
    found = [(*o.first.cities, *o.second.cities) for o in geometry.overlaps(board, at, labels)]
    if sheet := geometry.stated_sheet(board):
        found += [(name,) for name, box in labels.plates.items() if not sheet.holds(box)]
    found += [(a.a, a.b, b.a, b.b) for a, b, _ in geometry.crossings(board, at)]
    return found + [(p.city, p.link.a, p.link.b) for p in geometry.links_through_cities(board, at)]


def ease(
    board: Map,
    names: Iterable[str] | None = None,
    seed: int = 0,
    polish: int = 0,
    moves: int = _MOST_MOVES,
) -> Map:
    """Move the named cities, or any, to whole millimetres at which nothing collides.

    Cities keep to the `size`, and to the outline while it has room. Only those in or near trouble
    move, unless `polish` asks for that many passes over them all to even out the spacing. Every
    city gets an `at`. The result never has more collisions than before; `troubled` lists any left
    when the `moves` ran out.
    """
    board = pinned(board, positions(board))
    chosen = require_known(board.city_named if names is None else names, board.city_named, "city")
    trouble = troubled(board)
    if not chosen or not (_culprits(trouble, chosen) or polish):
        return board
    easing = _Easing(board, chosen, seed, moves)
    best, least = board, len(trouble)
    easing.push_apart(_culprits(trouble, chosen))
    easing.anneal(np.flatnonzero(easing.free), polish, heat=3.0)
    while True:
        eased = easing.result()
        trouble = troubled(eased)
        if len(trouble) <= least:
            best, least = eased, len(trouble)
        culprits = _culprits(trouble, chosen)
        if not culprits or not easing.mend(culprits):
            return best


def _culprits(trouble: list[tuple[str, ...]], chosen: set[str]) -> set[str]:
    return {name for cities in trouble for name in cities} & chosen


def _shores(board: Map, cities: Floats) -> dict[int, tuple[BaseGeometry, BaseGeometry]]:
    """For each city, the landmass that it keeps to, and the part where a disc stays dry."""
    masses = list(geometry.outline_shape(board.outline).geoms)
    if not masses:
        return {}
    homes: list[int] = np.ravel(shapely.STRtree(masses).nearest(shapely.points(cities))).tolist()
    shores = {}
    for home in set(homes):
        mass = masses[home].simplify(1)
        shores[home] = (mass, mass.buffer(-_INLAND).simplify(1))
        shapely.prepare(shores[home])
    return {city: shores[home] for city, home in enumerate(homes)}


class _Easing:
    def __init__(self, board: Map, chosen: set[str], seed: int, moves: int) -> None:
        self._board = board
        self._crowd = crowd = Crowding(board, positions(board))
        self._random = np.random.default_rng(seed % 2**64)
        self._homes = crowd.points.copy()
        self._ties = np.ones(len(self._homes))
        self._rounds_left, self._moves_left = min(_MOST_ROUNDS, moves // _MOVES_A_ROUND), moves
        self.free = np.zeros(len(self._homes), bool)
        self.free[: len(crowd.names)] = [name in chosen for name in crowd.names]
        for ends, bends in crowd.bends.items():
            self.free[bends] = ends <= chosen
        self._shores = _shores(board, self._homes[: len(crowd.names)])

    def push_apart(self, names: set[str]) -> None:
        """Open up heaps all at once, which moving one city at a time would take long to do."""
        crowd, count = self._crowd, len(self._crowd.names)
        points, pushed = crowd.points[:count], np.array([name in names for name in crowd.names])
        twins = np.sort(crowd.twins) @ (count, 1)
        for _ in range(_PUSHES):
            first, second = close_points(points, _ROOM)
            room = np.where(np.isin(first * count + second, twins), TWIN_DISTANCE, _ROOM)
            apart = points[first] - points[second] + self._random.normal(0, 0.01, (len(first), 2))
            gaps = np.maximum(lengths(apart), TINY)
            push = apart * (np.maximum(room - gaps, 0) / gaps)[:, None]
            # The push spreads to whatever a pushed city runs into.
            bumped = (pushed[first] | pushed[second]) & (gaps < 0.85 * room)
            pushed[first[bumped]] = pushed[second[bumped]] = True
            step = sum_at(count, first, push) - sum_at(count, second, push)
            step *= 0.3 * (pushed & self.free[:count])[:, None]
            if lengths(step).max() < 0.5:
                break
            points += step * np.minimum(1, 6 / np.maximum(lengths(step), TINY))[:, None]

    def mend(self, names: set[str]) -> bool:
        """Work on some cities and those round them. False once the time for that is used up."""
        crowd = self._crowd
        nodes = [number for number, name in enumerate(crowd.names) if name in names]
        nodes += [bend for ends, bends in crowd.bends.items() if ends <= names for bend in bends]
        distances = lengths(crowd.points[:, None] - crowd.points[nodes]).min(axis=1)
        near = np.flatnonzero(self.free & (distances < 1.3 * _ROOM))
        # Trouble that lasts is worth a longer journey, and in the end wet feet.
        self._ties[near] *= 0.7
        sweeps = min(_SWEEPS, self._moves_left // len(near)) if self._rounds_left else 0
        self._rounds_left -= 1
        self._moves_left -= sweeps * len(near)
        self.anneal(near, sweeps, heat=2.0)
        return sweeps > 0

    def anneal(self, nodes: Indices, sweeps: int, heat: float) -> None:
        for warmth in np.linspace(1, 0, sweeps):
            for node in self._random.permutation(nodes).tolist():
                self._move(node, heat * warmth**2, 4 + 10 * warmth)

    def _move(self, node: int, heat: float, stride: float) -> None:
        crowd, random = self._crowd, self._random
        steps = random.normal(0, stride, (_TRIES, 2)) * random.uniform(0.2, 1, (_TRIES, 1))
        # A leap can clear a pipe that small steps would never be pushed across.
        steps[-4:] = random.normal(0, 0.8 * _ROOM, (4, 2))
        steps[:3] = 0
        places = crowd.points[node] + steps
        spots = crowd.plate_spots[node]
        plates = spots[random.integers(len(spots), size=_TRIES)]
        plates[::2] = crowd.plates[node]
        costs = crowd.costs(node, places, plates) + self._edge_costs(node, places, plates)
        journeys = _HOMESICKNESS * lengths(places - self._homes[node]) ** 2
        costs += self._ties[node] * (journeys + self._water_costs(node, places))
        costs += _UNUSUAL_PLATE * (plates != spots[0]).sum(axis=1)
        choice = (costs - heat * random.gumbel(size=_TRIES)).argmin()
        crowd.points[node], crowd.plates[node] = places[choice], plates[choice]

    def _edge_costs(self, node: int, places: Floats, plates: Floats) -> Floats:
        costs = np.zeros(len(places))
        if sheet := geometry.stated_sheet(self._board):
            size = (sheet.width, sheet.height)
            plate = (places + plates, self._crowd.plate_halves[node])
            for centres, half in ((places, DISC_RADIUS), plate):
                inside = centres.clip(_EDGE + half, np.array(size) - _EDGE - half)
                costs += _OFF_BOARD * lengths(centres - inside) ** 2
        return costs

    def _water_costs(self, node: int, places: Floats) -> Floats:
        costs = np.zeros(len(places))
        for inset, shore in zip((0.0, _INLAND), self._shores.get(node, ()), strict=False):
            wet = ~shapely.contains_xy(shore, *places.T)
            if wet.any() and not shore.is_empty:
                out = shapely.distance(shore, shapely.points(places[wet]))
                costs[wet] += _WET * np.minimum(out, inset) ** 2 if inset else 5 + 2 * out
        return costs

    def result(self) -> Map:
        crowd = self._crowd
        moved = (crowd.points != self._homes).any(axis=1)[:, None]
        points = [(x, y) for x, y in np.where(moved, crowd.points.round(), crowd.points).tolist()]
        board = edits.move_cities(
            self._board,
            {name: points[number] for number, name in enumerate(crowd.names) if moved[number]},
        )
        links = tuple(
            replace(link, via=tuple(points[bend] for bend in crowd.bends[link.ends]))
            if link.via and board.links.get(link.ends) is link
            else link
            for link in board.connections
        )
        return replace(board, connections=links)
