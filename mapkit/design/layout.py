"""A position for every city, including those that the file leaves without one."""

from mapkit.model import Map, Point


def positions(board: Map) -> dict[str, Point]:
    """Every city's centre. Those with `at` keep it, and the same map gives the same answer."""
    placed = {name: city.at for name, city in board.city_named.items() if city.at is not None}
    if len(placed) == len(board.city_named):
        return placed
    # Imported here: most maps are fully placed, and need neither numpy nor networkx.
    from mapkit.design.unplaced import place_the_rest

    found = place_the_rest(board.graph, placed)
    return {name: found[name] for name in board.city_named}
