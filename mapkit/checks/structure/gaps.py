"""What a map or a city cannot do without."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial

from mapkit.checks.findings import Finding, Fix
from mapkit.checks.phrases import some
from mapkit.checks.registry import check, code
from mapkit.model import Map, edits
from mapkit.rules.loader import required_cities
from mapkit.text import msg

NO_CITIES = code(
    "no-cities",
    "error",
    what="The map has no city.",
    why="There is nowhere to build.",
    mend="Add cities, in the editor or under `cities:`.",
    example="cities: {}",
)
NO_REGIONS = code(
    "no-regions",
    "error",
    what="The map has cities, but no region.",
    why="A game starts with choosing the regions to play in.",
    mend="""Add regions and put each city in one. If they are in a second file,
        join the two with `mapkit convert`.""",
    example="""
        regions: {}
        cities:
          Aden: {}
    """,
)
NO_LINKS = code(
    "no-links",
    "error",
    what="The map has cities, but no link.",
    why="A network grows only along links.",
    mend="""Link neighbouring cities. If the links are in a second file,
        join the two with `mapkit convert`.""",
    example="connections: []",
)
CITY_WITHOUT_REGION = code(
    "city-without-region",
    "error",
    what="A city belongs to no region.",
    why="Players choose regions to play in, so the city could never be in play.",
    mend="Give it a `region`.",
    example="""
        cities:
          Aden: {}
    """,
)
CITY_WITHOUT_LINKS = code(
    "city-without-links",
    "error",
    what="A city is linked to no other city of the map.",
    why="Nobody can reach it, and a player who starts there can never build again.",
    mend="Link it to its neighbours. A link that costs 0 is easily left out, but must be listed.",
    example="""
        connections:
          - [Aden, Brill, 8]
    """,
)


@check(NO_CITIES, NO_REGIONS, NO_LINKS)
def missing_parts(board: Map) -> Iterator[Finding]:
    if not board.cities:
        yield NO_CITIES.finding(msg("The map has no cities yet."), board.place("cities"))
        return
    if not board.regions and not any(city.region for city in board.cities):
        message = msg("The map has no regions, and a game needs them.")
        yield NO_REGIONS.finding(message, board.place("regions"))
    if not board.connections:
        message = msg("The map has no links, and a game needs them.")
        yield NO_LINKS.finding(message, board.place("connections"))


@check(CITY_WITHOUT_REGION, unless=[NO_REGIONS.name])
def cities_without_region(board: Map) -> Iterator[Finding]:
    kept = required_cities(board)
    for name, city in board.city_named.items():
        if not city.region and city.region not in board.region_named and city.name not in kept:
            near = Counter(board.city_named[other].region for other in board.graph[name])
            yield CITY_WITHOUT_REGION.finding(
                msg("{name} belongs to no region.", name=name),
                city.place(),
                cities=[name],
                fixes=[
                    Fix(
                        msg("Put it in {region}", region=r),
                        False,
                        partial(edits.set_region, names=[name], region=r),
                    )
                    for r, _ in near.most_common()
                    if r in board.region_named
                ],
            )


@check(CITY_WITHOUT_LINKS, unless=[NO_LINKS.name])
def cities_without_links(board: Map) -> Iterator[Finding]:
    ends: dict[str, set[str]] = defaultdict(set)
    for link in board.connections:
        ends[link.a].add(link.b)
        ends[link.b].add(link.a)
    for name, city in board.city_named.items():
        # With one end only, that end's own finding tells the whole story.
        if len(ends[name]) == 1 or any(e != name and e in board.city_named for e in ends[name]):
            continue
        message = msg("{name} has no link.", name=name)
        if ends[name]:
            others = some(sorted(ends[name] - {name}))
            message = msg(
                "{name} is cut off: it is linked only to {others}, not on the map.",
                name=name,
                others=others,
            )
        yield CITY_WITHOUT_LINKS.finding(message, city.place(), cities=[name])
