"""A play area as indexed tables, so that a game never searches the graph twice."""

from collections.abc import Iterable
from heapq import heappop, heappush
from typing import Final, final

from mapkit.game.areas import PlayArea
from mapkit.game.effects import NO_PRICE, Cause, Change, changed
from mapkit.model import Map
from mapkit.model.settings import STEPS

# Up to this many cities, a search never stops early: games soon need all of a city's paths.
_SMALL: Final = 60
# A price such as "1 more for each Elektro that you have" makes new paths without end.
_MOST_PATHS_KEPT: Final = 256


@final
class Slot:
    def __init__(self, index: int, price: int, opens: int) -> None:
        # Its place among its city's slots.
        self.index: Final = index
        self.price: Final = price
        # The Step from which it can be built in.
        self.opens: Final = opens


@final
class Paths:
    """The cheapest paths of a play area, under one set of changes to their prices."""

    def __init__(
        self,
        names: tuple[str, ...],
        links: list[dict[int, int]],
        link_changes: list[Change],
        path_changes: list[Change],
    ) -> None:
        self._names: Final = names
        self._links: Final = links
        self._link_changes: Final = link_changes
        self._path_changes: Final = path_changes
        self._steps = links
        if link_changes:
            self._steps = [
                {end: self.link_price(start, end) for end in ends}
                for start, ends in enumerate(links)
            ]
        self._rows: Final[list[list[int]]] = [[] for _ in names]

    def link_price(self, start: int, end: int, why: list[Cause] | None = None) -> int:
        ends, changes = frozenset([self._names[start], self._names[end]]), []
        for change in self._for_city(self._link_changes, end):
            links = change.modifier.where.links
            if links is None or ends in links:
                changes.append(change)
        return changed(self._links[start][end], changes, why)

    def path_price(self, end: int, links: int, why: list[Cause] | None = None) -> int:
        """A path's price after the rules' changes. `links` is its links' sum, or `NO_PRICE`."""
        return changed(links, self._for_city(self._path_changes, end), why)

    def costs_from(self, city: int) -> list[int]:
        """What the path from this city to each city costs. The list is shared: do not change it."""
        row = self._rows[city]
        if not row:
            row = self._search(city, NO_PRICE, {})
            if self._path_changes:
                row = [self.path_price(end, links) for end, links in enumerate(row)]
                row[city] = 0
            self._rows[city] = row
        return row

    def costs_up_to(self, city: int, most: int) -> list[int]:
        """Like `costs_from`, but a dearer path may be `NO_PRICE`. Quicker, on a large map."""
        if self._path_changes or len(self._names) <= _SMALL:
            return self.costs_from(city)
        return self._search(city, most, {})

    def reach_with(self, reach: list[int], city: int) -> list[int]:
        """The cheapest path to each city, once a network has gained this one."""
        costs = self.costs_from(city)
        if not reach:
            return costs
        nearer = reach.copy()
        for other, cost in enumerate(costs):
            if cost < reach[other]:
                nearer[other] = cost
        return nearer

    def route(self, starts: Iterable[int], end: int) -> list[int]:
        """The cities along a cheapest path, both ends included. Only `end` if there is none."""
        start = min(starts, key=lambda city: self.costs_from(city)[end], default=end)
        came_from: dict[int, int] = {}
        self._search(start, NO_PRICE, came_from)
        route = [end]
        while route[-1] in came_from:
            route.append(came_from[route[-1]])
        return route[::-1]

    def _for_city(self, changes: list[Change], city: int) -> list[Change]:
        name = self._names[city]
        return [c for c in changes if (some := c.modifier.where.cities) is None or name in some]

    def _search(self, start: int, most: int, came_from: dict[int, int]) -> list[int]:
        """Dijkstra's search, written out because networkx's would dominate a short playtest."""
        costs = [NO_PRICE] * len(self._names)
        costs[start] = 0
        # The middle figure breaks ties in the order of finding.
        queue, found = [(0, 0, start)], 0
        while queue:
            cost, _, city = heappop(queue)
            if cost == costs[city]:
                for other, step in self._steps[city].items():
                    if cost + step < costs[other] and cost + step <= most:
                        costs[other], came_from[other] = cost + step, city
                        found += 1
                        heappush(queue, (cost + step, found, other))
        return costs


@final
class Network:
    """The play area's cities, slots and links (not one player's). A city is an index in `names`."""

    def __init__(
        self, board: Map, area: PlayArea, link_changes: list[Change], path_changes: list[Change]
    ) -> None:
        self.area: Final = area
        self.names: Final = area.cities
        self.index: Final = {name: city for city, name in enumerate(area.cities)}
        cities = [board.city_named[name] for name in area.cities]
        self.regions: Final = [city.region for city in cities]
        self.slots: Final = [
            [Slot(n, price, city.slot_steps[n]) for n, price in enumerate(city.slot_prices)]
            for city in cities
        ]
        # For Steps 1, 2 and 3, each city's open slots, cheapest first.
        by_price = [sorted(slots, key=lambda slot: slot.price) for slots in self.slots]
        self.open_slots: Final = [
            [[slot for slot in slots if slot.opens <= step] for slots in by_price] for step in STEPS
        ]
        # For each city, the printed cost of the link to each neighbour.
        self.links: Final[list[dict[int, int]]] = [{} for _ in cities]
        for link in board.links.values():
            if link.a in self.index and link.b in self.index:
                a, b = self.index[link.a], self.index[link.b]
                self.links[a][b] = self.links[b][a] = int(link.cost) if link.has_good_cost else 0
        # With the changes that hold for every player throughout the game.
        self.paths: Final = Paths(self.names, self.links, link_changes, path_changes)
        self._other_paths: Final[dict[object, Paths]] = {}
        self._indexes: Final[dict[frozenset[str] | None, list[int]]] = {}

    def cities_among(self, names: frozenset[str] | None) -> list[int]:
        """Those of these cities that are in play, or with None all. Do not change the list."""
        found = self._indexes.get(names)
        if found is None:
            found = [city for city, name in enumerate(self.names) if names is None or name in names]
            self._indexes[names] = found
        return found

    def paths_under(self, link_changes: list[Change], path_changes: list[Change]) -> Paths:
        key = tuple([(id(c.modifier), c.amount) for c in link_changes + path_changes])
        if key not in self._other_paths:
            if len(self._other_paths) >= _MOST_PATHS_KEPT:
                self._other_paths.clear()
            self._other_paths[key] = Paths(self.names, self.links, link_changes, path_changes)
        return self._other_paths[key]
