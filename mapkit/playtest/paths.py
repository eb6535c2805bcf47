"""A play area's links, for telling which of them a house used and who is walled in."""

from collections.abc import Sequence
from itertools import pairwise

from mapkit.game import State
from mapkit.game.effects import NO_PRICE
from mapkit.game.network import Network
from mapkit.model import Map


class Paths:
    def __init__(self, board: Map, network: Network) -> None:
        self._network = network
        index = network.index
        # For each city, by neighbour: the link's place in `Map.links`, and its cost.
        self._links: list[dict[int, tuple[int, int]]] = [{} for _ in network.names]
        for number, link in enumerate(board.links.values()):
            if link.a in index and link.b in index:
                a, b = index[link.a], index[link.b]
                self._links[a][b] = self._links[b][a] = (number, int(link.cost))
        self._routes: dict[tuple[int, int], tuple[tuple[int, int], ...]] = {}

    def links_to(self, city: int, own: Sequence[int], paid: int) -> Sequence[int]:
        """The links of a cheapest path from a player's cities."""
        for neighbour, (number, cost) in self._links[city].items():
            if cost == paid and neighbour in own:
                return (number,)
        costs_from = self._network.paths.costs_from
        costs = [costs_from(start)[city] for start in own]
        start = own[costs.index(min(costs))]
        if (start, city) not in self._routes:
            self._routes[start, city] = self._route(start, city)
        links = []
        for number, nearer in self._routes[start, city]:
            links.append(number)
            # Past a free link, the route may pass another of the player's cities.
            if nearer in own:
                break
        return links

    def walled_in(self, state: State, own: Sequence[int]) -> bool:
        """Whether every city next to these is full, shut or among them."""
        prices, links = state.next_slots, self._links
        for city in reversed(own):
            for neighbour in links[city]:
                if prices[neighbour] < NO_PRICE and neighbour not in own:
                    return False
        return bool(own)

    def _route(self, start: int, end: int) -> tuple[tuple[int, int], ...]:
        """From the end back: each link, and the city that it leads to."""
        network, links = self._network, self._links
        costs, path = network.paths.costs_from(start), [end]
        # Following the known costs downhill is many times quicker than a search.
        while (here := path[-1]) != start:
            downhill = (n for n, (_, cost) in links[here].items() if costs[n] + cost == costs[here])
            step = next((city for city in downhill if city not in path), None)
            if step is None:
                # A rule prices the paths, or free links led astray.
                path = network.paths.route((start,), end)[::-1]
                break
            path.append(step)
        steps = list(pairwise(path))
        # Under a cap on the price, a far city is reached by no link at all.
        if sum(links[a][b][1] for a, b in steps) > costs[end]:
            return ()
        return tuple((links[a][b][0], b) for a, b in steps)
