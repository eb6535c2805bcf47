"""A play area's links, for telling which of them a house used and who is walled in."""

from itertools import pairwise
from typing import final

from mapkit.game.effects import NO_PRICE
from mapkit.game.network import Network
from mapkit.game.state import Player, State
from mapkit.model import Map


@final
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
        self._neighbours = [list(links) for links in self._links]
        self._routes: dict[tuple[int, int], tuple[tuple[int, int], ...]] = {}

    def links_to(self, city: int, own: list[int], paid: int) -> list[int]:
        """The links of a cheapest path from a player's cities."""
        for neighbour, (number, cost) in self._links[city].items():
            if cost == paid and neighbour in own:
                return [number]
        start, least = own[0], 2 * NO_PRICE
        for other in own:
            if (cost := self._network.paths.costs_from(other)[city]) < least:
                start, least = other, cost
        if (start, city) not in self._routes:
            self._routes[start, city] = self._route(start, city)
        links = []
        for number, nearer in self._routes[start, city]:
            links.append(number)
            # Past a free link, the route may pass another of the player's cities.
            if nearer in own:
                break
        return links

    def walled_in(self, state: State, player: Player) -> bool:
        """Whether every city next to a player's is full, shut or their own."""
        for city in reversed(player.cities):
            for neighbour in self._neighbours[city]:
                if state.next_slots[neighbour] < NO_PRICE and not player.has_house_in(neighbour):
                    return False
        return len(player.cities) > 0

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
