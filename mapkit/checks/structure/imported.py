"""Mistakes in another program's file that a map cannot hold, and the importer noted."""

from collections.abc import Iterator

from mapkit.checks.findings import Finding
from mapkit.checks.registry import check, code
from mapkit.checks.slips import meant_cities
from mapkit.checks.structure.repeats import DUPLICATE_CITY
from mapkit.model import Map

ONE_SIDED_LINK = code(
    "one-sided-link",
    "warning",
    what="An imported file gives its links from both ends, but this one from one end only.",
    why="""Mapkit takes the link to run both ways. Either its other half was forgotten,
        or it is not meant to be there.""",
    mend="Add the link under the other city too, or remove it.",
    example="""
        # links.json
        {"Aden": {"Brill": 8, "Corby": 5}, "Brill": {"Aden": 8, "Corby": 4}, "Corby": {"Brill": 4}}
    """,
)
UNREAD_ROW = code(
    "unread-row",
    "error",
    what="A row or an entry of an imported file made no sense as a city or a link.",
    why="The map lacks whatever it was meant to say.",
    mend="Complete the row, or remove it.",
    example="""
        # links.csv
        from,to,cost
        Aden,Brill,8
        Corby,,4
    """,
)
UNREAD_VALUE = code(
    "unread-value",
    "warning",
    what="A value in an imported file, such as a city's position, could not be read.",
    why="The map has the city without it.",
    mend="Correct the value, or leave it empty.",
    example="""
        # cities.csv
        name,region,x,y
        Aden,North,100,80
        Brill,North,left,95
    """,
)
_CODES = {kind.name: kind for kind in (ONE_SIDED_LINK, UNREAD_ROW, UNREAD_VALUE)}


@check(*_CODES.values(), DUPLICATE_CITY, sees="keyed")
def remarks_of_import(board: Map) -> Iterator[Finding]:
    remarks = board.source.remarks if board.source else ()
    meant = meant_cities(board) if remarks else {}
    # A misspelled end leaves both halves of its link one-sided, and has its own finding.
    explained = {
        frozenset(meant.get(end) or end for end in link.ends)
        for link in board.connections
        if link.ends & meant.keys()
    }
    for remark in remarks:
        if remark.kind == "duplicate-city":
            # Renaming either city settles it.
            if all(name in board.city_named for name in remark.cities):
                yield DUPLICATE_CITY.finding(remark.text, remark.place, cities=remark.cities)
        elif remark.kind != "one-sided-link":
            yield _CODES[remark.kind].finding(remark.text, remark.place, cities=remark.cities)
        elif (link := board.link(*remark.cities)) and link.ends not in explained:
            yield ONE_SIDED_LINK.finding(remark.text, remark.place, links=[(link.a, link.b)])
