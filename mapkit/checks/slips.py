"""Works out which city or region a misspelled reference was meant for."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from mapkit.checks.stray_keys import with_keys_as_meant
from mapkit.formats.schema.scalars import whole_number
from mapkit.model import Connection, Map
from mapkit.model.references import follow_renames
from mapkit.spelling import Speller


def all_connections(board: Map) -> tuple[Connection, ...]:
    """The map's own, and then those of its variants."""
    return (*board.connections, *(c for changes in board.changes for c in changes.connections))


def meant_cities(board: Map) -> dict[str, str | None]:
    """Each undeclared end of a link, and the city that it is probably a slip for."""
    links = [with_comma(board, link) or link for link in all_connections(board)]
    meant = _meant((end for link in links for end in (link.a, link.b)), board.city_named)
    for link in links:
        # A name that is linked to its lookalike is another city: Paris 4 beside Paris 3.
        for end, other in ((link.a, link.b), (link.b, link.a)):
            if meant.get(end) == other:
                meant[end] = None
    return meant


def city_slips(board: Map) -> dict[str, str]:
    """Those of `meant_cities` for which a city was found."""
    return {old: new for old, new in meant_cities(board).items() if new is not None}


def meant_regions(board: Map) -> dict[str, str | None]:
    """Each undeclared region of a city, and the region that it is probably a slip for."""
    return _meant((city.region for city in board.cities if city.region), board.region_named)


def is_nearly_free(link: Connection) -> bool:
    """Programs in which 0 means "no link" write 0.1 or less for a free one."""
    return isinstance(link.cost, str) and bool(re.fullmatch(r"0?[.,](10*|0[0-9]+)", link.cost))


def with_comma(board: Map, link: Connection) -> Connection | None:
    """The link that `[Aden Brill, 8]` or `[Aden, Brill 8]` was meant for."""
    cities = board.city_named
    if link.cost != "" or link.b in cities:
        return None
    end, _, last = link.b.rpartition(" ")
    if (cost := whole_number(last)) is None:
        return None
    gaps = (n for n, letter in enumerate(link.a[:200]) if letter == " ")
    ways = [(link.a, end)] if end else [(link.a[:n], link.a[n + 1 :]) for n in gaps]
    known = [(a, b) for a, b in ways if a in cities and b in cities and a != b]
    return replace(link, a=known[0][0], b=known[0][1], cost=cost) if len(known) == 1 else None


def as_meant(board: Map) -> Map:
    return with_names_as_meant(with_keys_as_meant(board))


def with_names_as_meant(board: Map) -> Map:
    """The map with its slips put right, so that their effects are not reported as well."""
    cities = city_slips(board)
    regions = {old: new for old, new in meant_regions(board).items() if new is not None}
    if any(map(is_nearly_free, board.connections)):
        links = (replace(c, cost=0) if is_nearly_free(c) else c for c in board.connections)
        board = replace(board, connections=tuple(links))
    if any(with_comma(board, link) for link in board.connections):
        links = (with_comma(board, link) or link for link in board.connections)
        board = replace(board, connections=tuple(links))
    if cities:
        board = follow_renames(board, "cities", cities)
    return with_regions_renamed(board, regions) if regions else board


def with_regions_renamed(board: Map, renames: dict[str, str]) -> Map:
    cities = (
        replace(city, region=renames[city.region]) if city.region in renames else city
        for city in board.cities
    )
    return replace(board, cities=tuple(cities))


def _meant(used: Iterable[str], declared: Collection[str]) -> dict[str, str | None]:
    unknown = dict.fromkeys(name for name in used if name not in declared)
    if not unknown:
        return {}
    speller = Speller(declared)
    return {name: speller.meant(name) for name in unknown}
