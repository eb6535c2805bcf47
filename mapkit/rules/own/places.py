"""From the names in a `Where` to the cities and links of a map."""

from mapkit.model import Map
from mapkit.model.map import LinkEnds
from mapkit.rules.own.vocabulary import Where
from mapkit.spelling import Speller

Link = frozenset[str]
# Of one list, only so many unknown names are reported: each needs a search for what was meant.
MOST_UNKNOWN = 10


def has_places(where: Where) -> bool:
    return (where.cities, where.regions, where.groups) != (None, None, None)


def parts_of(where: Where, board: Map) -> list[frozenset[str]]:
    """The cities of each city, region and group that is named."""
    groups = [board.group_named.get(name) for name in where.groups or ()]
    return [
        *(frozenset([city]) for city in where.cities or ()),
        *(frozenset(board.members.get(region, ())) for region in where.regions or ()),
        *(frozenset(group.cities if group else ()) for group in groups),
    ]


def cities_of(where: Where, board: Map) -> frozenset[str] | None:
    """None if it puts no limit on cities."""
    if not has_places(where):
        return None
    return frozenset().union(*parts_of(where, board))


def links_of(where: Where, board: Map) -> frozenset[Link] | None:
    """The links that it names, singly or by group. None if it names only cities, or nothing."""
    groups = [board.group_named[name] for name in where.groups or () if name in board.group_named]
    grouped = [link for group in groups for link in group.links]
    if where.links is None and not grouped:
        return None
    return frozenset(map(frozenset, (*(where.links or ()), *grouped)))


def link_meant(ends: LinkEnds, board: Map, speller: Speller) -> LinkEnds | None:
    """The link that these misspelled cities have, if any."""
    a, b = (name if name in board.city_named else speller.meant(name) or name for name in ends)
    return (a, b) if board.link(a, b) else None
