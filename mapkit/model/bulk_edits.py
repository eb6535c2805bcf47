"""Edits to many cities or connections at once, in one pass over the map."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from mapkit.errors import EditError
from mapkit.limits import MAX_CITIES, MAX_CONNECTIONS
from mapkit.model import edits
from mapkit.model.map import City, Connection, Map
from mapkit.model.requirements import require_free, require_link, require_room
from mapkit.model.settings import BASE_SLOTS, STEPS


def put_cities(board: Map, changes: Mapping[str, Mapping[str, Any]]) -> Map:
    """Set fields of `City` by the city's name, adding the cities and regions that are new."""
    for fields in changes.values():
        if (region := fields.get("region")) is not None and region not in board.region_named:
            board = edits.add_region(board, region)
    new = [City(name) for name in changes if name not in board.city_named]
    for city in new:
        require_free(city.name, board.city_named, "city")
    require_room(len(board.cities) + len(new), MAX_CITIES, "cities")
    cities = (replace(c, **changes[c.name]) if c.name in changes else c for c in board.cities)
    return replace(board, cities=(*cities, *(replace(c, **changes[c.name]) for c in new)))


def put_links(board: Map, links: Iterable[tuple[str, str, int]]) -> Map:
    """Join or reprice each two cities, adding the cities that are new."""
    given = list(links)
    board = put_cities(board, {city: {} for a, b, _ in given for city in (a, b)})
    return replace(board, connections=with_links(board.connections, given))


def with_links(
    connections: tuple[Connection, ...], links: Iterable[tuple[str, str, int]]
) -> tuple[Connection, ...]:
    """A map's or a variant's connections, with these added or repriced."""
    given: dict[frozenset[str], Connection] = {}
    for a, b, cost in links:
        require_link(a, b, cost)
        given[frozenset((a, b))] = Connection(a, b, cost)
    old = {link.ends for link in connections}
    kept = (replace(c, cost=given[c.ends].cost) if c.ends in given else c for c in connections)
    joined = (*kept, *(link for ends, link in given.items() if ends not in old))
    require_room(len(joined), MAX_CONNECTIONS, "connections")
    return joined


def slot_fields(prices: Sequence[int], steps: Sequence[int] = ()) -> dict[str, Any]:
    """The `slots` and `opens` of a city, with what is usual left out.

    Slots past the end of `steps` open in their usual Step.
    """
    if not prices:
        raise EditError("A city needs at least one slot.")
    if wrong := [step for step in steps if step not in STEPS]:
        raise EditError(f"A slot opens in Step 1, 2 or 3, not {wrong[0]}.")
    if len(steps) > len(prices):
        raise EditError(f"There are {len(steps)} opening Steps, and only {len(prices)} slots.")
    usual = City("", slots=tuple(prices)).slot_steps
    opens = (*steps, *usual[len(steps) :])
    return {
        "slots": None if tuple(prices) == BASE_SLOTS else tuple(prices),
        "opens": None if opens == usual else opens,
    }
