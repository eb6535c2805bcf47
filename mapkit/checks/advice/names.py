"""Names that are easily confused."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from mapkit.checks.findings import Finding, Fix
from mapkit.checks.phrases import on_line
from mapkit.checks.registry import check, code
from mapkit.model import City, Map, Region, edits
from mapkit.model.references import follow_renames
from mapkit.spelling import Speller, folded
from mapkit.text import Message, msg, quoted

STRAY_SPACES = code(
    "stray-spaces",
    "warning",
    what="A name is blank, or has a space at either end, a double space or an invisible character.",
    why="It looks like the plain name, but is another name to anyone who types it.",
    mend="Write the name with single spaces between its words only.",
    example="""
        regions:
          "North ": {}
    """,
)
SIMILAR_NAMES = code(
    "similar-names",
    "warning",
    what="Two names differ only in letter case, accents, punctuation or one letter.",
    why="They may be one city or region spelled in two ways, each with some of the links.",
    mend="Merge the two, or give one a name that players can tell apart.",
    example="""
        cities:
          Brill: {region: North}
          brill: {region: North}
    """,
)

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))
# Shorter names that are one letter apart are common: Bern and Bonn, Lima and Lila.
_SHORTEST_SLIP = 5


@check(STRAY_SPACES)
def stray_spaces(board: Map) -> Iterator[Finding]:
    for city, message, fixes in _untidy(board.city_named, edits.rename_city):
        yield STRAY_SPACES.finding(message, city.place(), cities=[city.name], fixes=fixes)
    for region, message, fixes in _untidy(board.region_named, edits.rename_region):
        yield STRAY_SPACES.finding(message, region.place(), regions=[region.name], fixes=fixes)


def _untidy(
    named: Mapping[str, City | Region], rename: Callable[..., Map]
) -> Iterator[tuple[City | Region, Message, list[Fix]]]:
    for name, record in named.items():
        tidy = " ".join(name.translate(_INVISIBLE).split())
        if not tidy:
            yield record, msg("This name is blank."), []
        # If the tidy name is taken, the two are reported as similar.
        elif tidy != name and tidy not in named:
            shown = "".join(map(_visible, name))
            fix = Fix(
                msg('Rename it "{name}"', name=tidy), True, partial(rename, old=name, new=tidy)
            )
            yield record, msg('"{name}" has a stray space.', name=shown), [fix]


def _visible(letter: str) -> str:
    hidden = letter != " " and unicodedata.category(letter)[0] in "CZ"
    return f"<U+{ord(letter):04X}>" if hidden else letter


@check(SIMILAR_NAMES)
def similar_cities(board: Map) -> Iterator[Finding]:
    for first, second, errors in _lookalikes(board.city_named):
        if errors and not _may_be_one_city(board, first.name, second.name):
            continue
        # The spelling with fewer links is more often the slip.
        slip, kept = sorted((second, first), key=lambda city: len(board.graph[city.name]))
        merge = partial(_merge_cities, old=slip.name, new=kept.name)
        yield SIMILAR_NAMES.finding(
            msg(
                '"{name}" is very like {other}. Are they one city?',
                name=slip.name,
                other=on_line(quoted(kept.name), kept),
            ),
            slip.place(),
            cities=[slip.name, kept.name],
            fixes=[Fix(msg('Merge it into "{name}"', name=kept.name), False, merge)],
        )


@check(SIMILAR_NAMES)
def similar_regions(board: Map) -> Iterator[Finding]:
    for first, second, errors in _lookalikes(board.region_named):
        slip, kept = sorted((second, first), key=lambda region: len(board.members[region.name]))
        # "Area A" and "Area B" are two regions, unless one has hardly a city.
        if errors and 3 * len(board.members[slip.name]) >= len(board.members[kept.name]):
            continue
        merge = partial(_merge_regions, old=slip.name, new=kept.name)
        yield SIMILAR_NAMES.finding(
            msg(
                '"{name}" is very like {other}. Are they one region?',
                name=slip.name,
                other=on_line(quoted(kept.name), kept),
            ),
            slip.place(),
            regions=[slip.name, kept.name],
            fixes=[Fix(msg('Merge it into "{name}"', name=kept.name), False, merge)],
        )


def _lookalikes(
    named: Mapping[str, City | Region],
) -> Iterator[tuple[City | Region, City | Region, int]]:
    """Each name with the earlier name that is most like it, and the typing errors between."""
    speller = Speller((), most_errors=1)
    for name, record in named.items():
        for errors, other in speller.lookalikes(name)[:1]:
            if not errors or max(len(folded(name)), len(folded(other))) >= _SHORTEST_SLIP:
                yield named[other], record, errors
        speller.add(name)


def _may_be_one_city(board: Map, first: str, second: str) -> bool:
    """Two spellings of one city are not linked to each other, yet lie close in the network."""
    graph = board.graph
    words = zip(first.replace("-", " ").split(), second.replace("-", " ").split(), strict=False)
    # Frankfurt-M and Frankfurt-O are told apart on purpose.
    if graph.has_edge(first, second) or any(a != b and len(a) == len(b) == 1 for a, b in words):
        return False
    if min(len(graph[first]), len(graph[second])) <= 1:
        return True
    near = {*graph[first], *(far for city in graph[first] for far in graph[city])}
    same_region = board.city_named[first].region == board.city_named[second].region
    return same_region and not near.isdisjoint(graph[second])


def _merge_cities(board: Map, old: str, new: str) -> Map:
    return edits.remove_cities(follow_renames(board, "cities", {old: new}), [old])


def _merge_regions(board: Map, old: str, new: str) -> Map:
    moved = edits.set_region(board, board.members.get(old, ()), new)
    return edits.remove_region(follow_renames(moved, "regions", {old: new}), old)
