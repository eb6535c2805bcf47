"""Links to cities, and cities in regions, that the map does not declare."""

from collections.abc import Iterator
from functools import partial

from mapkit.checks.findings import Finding, Fix
from mapkit.checks.link_fixes import redeclaring, relink, respelling
from mapkit.checks.phrases import some
from mapkit.checks.registry import check, code
from mapkit.checks.slips import all_connections, meant_cities, meant_regions, with_regions_renamed
from mapkit.model import City, Connection, Map, edits
from mapkit.spelling import loosely
from mapkit.text import msg, paragraph
from mapkit.text.phrases import was_meant

UNKNOWN_CITY = code(
    "unknown-city",
    "error",
    what="A link ends at a name that is not under `cities:`.",
    why="The link is not on the board. Most often the name is misspelled.",
    mend="Correct the name, add the city, or remove its links.",
    example="""
        connections:
          - [Aden, Bril, 8]
    """,
)
UNKNOWN_REGION = code(
    "unknown-region",
    "error",
    what="A city's `region` is not under `regions:`.",
    why="Players choose regions to play in, so the city could never be in play.",
    mend="Correct the name, or add the region.",
    example="""
        cities:
          Aden: {region: Nroth}
    """,
)


@check(UNKNOWN_CITY, sees="keyed")
def unknown_cities(board: Map) -> Iterator[Finding]:
    meant = meant_cities(board)
    uses: dict[str, list[Connection]] = {name: [] for name in meant}
    for link in all_connections(board) if meant else ():
        for name in link.ends.intersection(meant):
            uses[name].append(link)
    for name, links in uses.items():
        match = meant[name]
        others = some(dict.fromkeys(link.b if link.a == name else link.a for link in links))
        fixes = [Fix(msg("Remove its links"), False, partial(relink, old=name, new=None))]
        if name.strip():
            fixes.insert(
                0,
                Fix(
                    msg('Add the city "{name}"', name=name),
                    False,
                    partial(edits.add_city, name=name),
                ),
            )
        if match is not None and name.strip() and len(links) >= len(board.graph[match]):
            # As many links use this spelling, so the slip may be where the city is declared.
            fixes.insert(0, redeclaring(match, name))
        if match is not None:
            fixes.insert(0, respelling(name, match, _reads_the_same(name, match)))
        yield UNKNOWN_CITY.finding(
            paragraph(
                msg(
                    'There is no city named "{name}", which is linked to {others}.',
                    name=name,
                    others=others,
                ),
                was_meant(match),
            ),
            links[0].place(0 if links[0].a == name else 1),
            cities=[name] if match is None else [name, match],
            links=[(link.a, link.b) for link in links],
            fixes=fixes,
        )


@check(UNKNOWN_REGION, sees="keyed")
def unknown_regions(board: Map) -> Iterator[Finding]:
    meant = meant_regions(board)
    uses: dict[str, list[City]] = {name: [] for name in meant}
    for city in board.cities:
        if city.region is not None and city.region in uses:
            uses[city.region].append(city)
    for name, cities in uses.items():
        match, names = meant[name], [city.name for city in cities]
        fixes = [
            Fix(
                msg('Add the region "{name}"', name=name),
                False,
                partial(edits.add_region, name=name),
            )
        ]
        if match is not None:
            change = partial(with_regions_renamed, renames={name: match})
            fixes.insert(
                0,
                Fix(msg('Change it to "{name}"', name=match), _reads_the_same(name, match), change),
            )
        yield UNKNOWN_REGION.finding(
            paragraph(
                msg('There is no region named "{name}" for {names}.', name=name, names=some(names)),
                was_meant(match),
            ),
            cities[0].place("region"),
            cities=names,
            regions=[name],
            fixes=fixes,
        )


def _reads_the_same(first: str, second: str) -> bool:
    return loosely(first) == loosely(second)
