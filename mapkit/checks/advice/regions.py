"""How many regions there are, how large, and how they hang together."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from mapkit.checks.components import pieces, zone_members
from mapkit.checks.findings import Finding, Fix
from mapkit.checks.phrases import cities_counted, link_name, some
from mapkit.checks.registry import LINKS_UNSETTLED, REGIONS_UNSETTLED, check, code
from mapkit.model import Connection, Map, edits
from mapkit.model.settings import BASE_ZONE_SIZE
from mapkit.rules import zones_of
from mapkit.rules.catalogue.merged_regions import MergedRegions
from mapkit.text import Listing, msg, paragraph, plural

EMPTY_REGION = code(
    "empty-region",
    "warning",
    what="A region has no city.",
    why="It cannot be played in.",
    mend="Put cities in it, or remove it.",
    example="""
        regions:
          North: {}
          South: {}
          West: {}
    """,
)
REGION_COUNT = code(
    "region-count",
    "info",
    what="The map has fewer than five or more than seven zones. Merged regions count as one.",
    why="The base game's figures suit six: five or six players use five of them.",
    mend="Add or merge regions, or set `players` and `figures` to suit the map.",
    example="""
        regions:
          North: {}
          South: {}
    """,
)
REGION_SIZE = code(
    "region-size",
    "warning",
    what="Zones differ in size from each other, or from the usual seven cities.",
    why="""The choice of zones then decides how crowded a game is. One zone too large and
        one too small often mean a city in the wrong region.""",
    mend="Move cities between regions, or accept the finding if the sizes are meant.",
    example="""
        cities:
          Aden: {region: North}
          Brill: {region: South}
          Corby: {region: South}
    """,
)
SPLIT_REGION = code(
    "split-region",
    "warning",
    what="A region's cities cannot all reach each other without leaving the region.",
    why="""Part of it is cut off unless certain other regions are in play. Most often
        a link is missing, or a city is in the wrong region.""",
    mend="Add the missing link, or move the cities to the region that they touch.",
    example="""
        cities:
          Aden: {region: North}
          Brill: {region: South}
          Corby: {region: North}
        connections:
          - [Aden, Brill, 8]
          - [Brill, Corby, 4]
    """,
)
ONE_LINK_ZONE = code(
    "one-link-zone",
    "warning",
    what="A single link joins a zone to the rest of the map.",
    why="A player who starts there is hardly contested, and must pay that one toll to get out.",
    mend="Add a second link to a neighbouring zone.",
    example="""
        cities:
          Aden: {region: North}
          Brill: {region: North}
          Corby: {region: South}
        connections:
          - [Aden, Brill, 8]
          - [Brill, Corby, 4]
    """,
)

_USUAL_COUNTS = range(5, 8)


def _zone_cities(board: Map) -> dict[tuple[str, ...], list[str]]:
    """The cities of each zone that has any, by the zone's regions."""
    regions_of = zones_of(board)
    return {regions_of[zone]: cities for zone, cities in zone_members(board).items() if cities}


def _name(zone: tuple[str, ...]) -> Listing:
    joint = msg("{others} with {last}")
    return Listing(zone, joint, joint)


@check(EMPTY_REGION, unless=["no-cities"])
def empty_regions(board: Map) -> Iterator[Finding]:
    for name, region in board.region_named.items():
        if not board.members[name]:
            yield EMPTY_REGION.finding(
                msg("{name} has no city.", name=name),
                region.place(),
                regions=[name],
                fixes=[
                    Fix(msg("Remove the region"), False, partial(edits.remove_region, name=name))
                ],
            )


@check(REGION_COUNT, unless=REGIONS_UNSETTLED)
def region_count(board: Map) -> Iterator[Finding]:
    count = len(_zone_cities(board))
    if count not in _USUAL_COUNTS:
        message = plural(
            "The map has {count:,} zone. Official boards have five to seven.",
            "The map has {count:,} zones. Official boards have five to seven.",
            count,
        )
        yield REGION_COUNT.finding(message, board.place("regions"))


@check(REGION_SIZE, unless=REGIONS_UNSETTLED)
def region_sizes(board: Map) -> Iterator[Finding]:
    zones = _zone_cities(board)
    # Two whole regions under one name are reported as a split region.
    sizes = {
        zone: len(cities)
        for zone, cities in zones.items()
        if len(cities) <= BASE_ZONE_SIZE or {*map(len, pieces(board, cities))} != {BASE_ZONE_SIZE}
    }
    counts = Counter(sizes.values())
    if not counts.keys() - {BASE_ZONE_SIZE}:
        return
    usual = max(counts, key=lambda size: (counts[size], -abs(size - BASE_ZONE_SIZE)))
    odd = [zone for zone, size in sizes.items() if size != usual]
    if odd:
        listing = some(
            msg("{zone} has {cities}", zone=_name(zone), cities=cities_counted(sizes[zone]))
            for zone in odd
        )
        message = plural(
            "{sizes}, where the other has {usual}.",
            "{sizes}, where the other zones have {usual}.",
            counts[usual],
            sizes=listing,
            usual=usual,
        )
    else:
        message = msg(
            "Each zone has {cities}. The base game's figures suit seven.",
            cities=cities_counted(usual),
        )
    regions = [region for zone in odd for region in zone]
    place = board.region_named[regions[0]].place() if regions else board.place("regions")
    yield REGION_SIZE.finding(message, place, regions=regions)


@check(SPLIT_REGION)
def split_regions(board: Map) -> Iterator[Finding]:
    for zone, cities in _zone_cities(board).items():
        main, *rest = pieces(board, cities) or [[]]
        # Merged regions that do not touch are the rule's own finding.
        if not rest or (len(zone) > 1 and any(MergedRegions(tuple(zone)).problems(board))):
            continue
        apart = [city for piece in rest for city in piece]
        are_two = len(rest[0]) == len(main) >= BASE_ZONE_SIZE - 2
        hint = msg("Are they two regions?") if are_two else msg("Is a link missing?")
        split = plural(
            "{zone} is in {pieces} pieces: {cities} is cut off from {rest}.",
            "{zone} is in {pieces} pieces: {cities} are cut off from {rest}.",
            len(apart),
            zone=_name(zone),
            pieces=len(rest) + 1,
            cities=some(apart),
            rest=some(main),
        )
        parting = Fix(msg("Make them two regions"), False, partial(_part_off, names=rest[0]))
        touched = Counter(
            board.city_named[other].region for city in apart for other in board.graph[city]
        )
        yield SPLIT_REGION.finding(
            paragraph(split, hint),
            board.city_named[apart[0]].place(),
            cities=apart,
            regions=zone,
            fixes=[parting] * are_two
            + [
                Fix(
                    msg("Move {cities} to {region}", cities=some(apart), region=region),
                    False,
                    partial(edits.set_region, names=apart, region=region),
                )
                for region, _ in touched.most_common()
                if region in board.region_named and region not in zone
            ],
        )


def _part_off(board: Map, names: list[str]) -> Map:
    free = (f"Region {n}" for n in range(len(board.regions) + 1, 2 * len(board.regions) + 2))
    region = next(name for name in free if name not in board.region_named)
    return edits.set_region(edits.add_region(board, region), names, region)


@check(ONE_LINK_ZONE, unless=REGIONS_UNSETTLED | LINKS_UNSETTLED)
def one_link_zones(board: Map) -> Iterator[Finding]:
    zone_of = {city: zone for zone, cities in _zone_cities(board).items() for city in cities}
    ways_out: dict[tuple[str, ...], list[Connection]] = {}
    for link in board.links.values():
        # A city that a rule requires may have no region.
        first, second = zone_of.get(link.a), zone_of.get(link.b)
        if first and second and first != second:
            ways_out.setdefault(first, []).append(link)
            ways_out.setdefault(second, []).append(link)
    # On a map of two zones, one link is the only way out of both.
    lone = {links[0].ends: zone for zone, links in ways_out.items() if len(links) == 1}
    for ends, zone in lone.items():
        link = board.links[ends]
        yield ONE_LINK_ZONE.finding(
            msg(
                "Only {link} joins {zone} to the rest of the map.",
                link=link_name(link),
                zone=_name(zone),
            ),
            link.place(),
            regions=zone,
            links=[(link.a, link.b)],
        )
