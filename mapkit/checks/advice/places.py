"""Cities that lie where they cannot be meant to."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from mapkit.checks.advice.survey import Survey, survey
from mapkit.checks.findings import Finding, Fix
from mapkit.checks.phrases import some
from mapkit.checks.registry import check, code
from mapkit.geometry import DISC_RADIUS
from mapkit.model import Map, edits
from mapkit.text import msg, paragraph, plural

OFF_BOARD = code(
    "off-board",
    "warning",
    what="A city's centre lies outside the board's `size`.",
    why="It is cut off when the board is drawn or printed.",
    mend="Move the city, or make the board larger.",
    example="""
        size: [400, 300]
        cities:
          Aden: {region: North, at: [100, 80]}
          Brill: {region: North, at: [200, 950]}
    """,
)
FAR_CITY = code(
    "far-city",
    "warning",
    what="A city lies many times farther from its nearest neighbour than the others do.",
    why="A digit too many in `at` does this, and the rest of the map then shrinks to a corner.",
    mend="Correct its position, or remove `at` to have it placed by its links.",
    example="""
        cities:
          Aden: {region: North, at: [100, 80]}
          Brill: {region: North, at: [200, 95]}
          Corby: {region: South, at: [150, 170]}
          Derry: {region: South, at: [250, 1800]}
    """,
)
OVERLAPPING_CITIES = code(
    "overlapping-cities",
    "warning",
    what="The discs of cities overlap.",
    why="Their slots and the links between them cannot be seen, nor houses put on them.",
    mend=f"Move them at least {2 * DISC_RADIUS:.0f} mm apart, or tidy the layout in the editor.",
    example="""
        cities:
          Aden: {region: North, at: [100, 80]}
          Brill: {region: North, at: [110, 85]}
    """,
)


@check(OFF_BOARD, FAR_CITY)
def stray_cities(board: Map) -> Iterator[Finding]:
    lie = survey(board)
    off = [name for name in lie.off_board if name not in lie.far]
    if off and board.size:
        width, height = board.size
        yield OFF_BOARD.finding(
            plural(
                "{cities} lies outside the board of {width:g} × {height:g} mm.",
                "{cities} lie outside the board of {width:g} × {height:g} mm.",
                len(off),
                cities=some(off),
                width=width,
                height=height,
            ),
            board.city_named[off[0]].place("at"),
            cities=off,
            fixes=[_place_anew(off)],
        )
    for name, gap in lie.far.items():
        if name in lie.off_board:
            far = msg(
                "{name} lies {gap:,.0f} mm from the nearest city, off the board.",
                name=name,
                gap=gap,
            )
        else:
            far = msg("{name} lies {gap:,.0f} mm from the nearest city.", name=name, gap=gap)
        yield FAR_CITY.finding(
            paragraph(
                far, msg("Most cities have one within {spacing:,.0f} mm.", spacing=lie.spacing)
            ),
            board.city_named[name].place("at"),
            cities=[name],
            fixes=[_place_anew([name])],
        )


@check(OVERLAPPING_CITIES)
def overlapping_cities(board: Map) -> Iterator[Finding]:
    for heap in _heaps(survey(board)):
        yield OVERLAPPING_CITIES.finding(
            msg("The discs of {cities} overlap.", cities=some(heap)),
            board.city_named[heap[-1]].place("at"),
            cities=heap,
            fixes=[_place_anew(heap[1:])],
        )


def _heaps(lie: Survey) -> Iterator[list[str]]:
    """Groups of discs that touch, directly or through others."""
    left = np.asarray(lie.overlapping.any(axis=1))
    while left.any():
        heap = edge = np.arange(len(left)) == left.argmax()
        while edge.any():
            edge = lie.overlapping[edge].any(axis=0) & ~heap
            heap = heap | edge
        left &= ~heap
        yield [lie.names[i] for i in np.flatnonzero(heap)]


def _place_anew(names: list[str]) -> Fix:
    # It changes no price, but throws the designer's own placing away.
    return Fix(
        msg("Have {names} placed by Mapkit", names=some(names)),
        False,
        partial(edits.change_cities, names=names, at=None),
    )
