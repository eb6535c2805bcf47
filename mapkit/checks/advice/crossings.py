"""Links that cross, or run through cities. Each finding names a cause and all that it hits."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import networkx as nx

from mapkit.checks.advice.survey import survey
from mapkit.checks.findings import Finding
from mapkit.checks.link_fixes import removing
from mapkit.checks.phrases import link_name, some
from mapkit.checks.registry import check, code
from mapkit.model import Connection, Map, Point
from mapkit.model.cache import cached_per_map
from mapkit.text import Message, msg, paragraph, plural

NOT_PLANAR = code(
    "not-planar",
    "warning",
    what="However the cities are placed, some links must cross. The finding names the likeliest.",
    why="No official board is like this. Most often a link ends at the wrong city.",
    mend="Check both ends of the link. If a bridge over other links is meant, accept the finding.",
    example="""
        cities: {Aden: , Brill: , Corby: , Derry: , Elgin: , Frome: }
        connections: [
          [Aden, Derry, 5], [Aden, Elgin, 5], [Aden, Frome, 5],
          [Brill, Derry, 5], [Brill, Elgin, 5], [Brill, Frome, 5],
          [Corby, Derry, 5], [Corby, Elgin, 5], [Corby, Frome, 5]]
    """,
)
CROSSING_LINKS = code(
    "crossing-links",
    "warning",
    what="Links cross as they are drawn, though other positions or bends could avoid it.",
    why="Players may take the crossing for a junction, or one link's cost for the other's.",
    mend="Move a city, or bend a link with `via`.",
    example="""
        cities:
          Aden: {region: North, at: [100, 100]}
          Brill: {region: North, at: [200, 200]}
          Corby: {region: South, at: [200, 100]}
          Derry: {region: South, at: [100, 200]}
        connections:
          - [Aden, Brill, 8]
          - [Corby, Derry, 8]
    """,
)
LINK_THROUGH_CITY = code(
    "link-through-city",
    "warning",
    what="A link runs under the disc of a city that it does not join.",
    why="It looks like two links that meet there.",
    mend="Move a city, bend the link with `via`, or make it two links.",
    example="""
        cities:
          Aden: {region: North, at: [100, 100]}
          Brill: {region: North, at: [200, 105]}
          Corby: {region: South, at: [300, 100]}
        connections:
          - [Aden, Corby, 8]
    """,
)

# How many links all planarity tests may look at together, which is about half a second's work.
_PLANARITY_EFFORT = 20_000
_MOST_STEPS_APART = 6
# Where other links are missing, a true link's ends lie far apart too, but mostly in one region.
_STEPS_FOR_LEAVING = 2


class _Hit(NamedTuple):
    """Two links that cross, or a link and the city that it runs under."""

    links: tuple[Connection, ...]
    city: str | None
    at: Point


class _Sentences(NamedTuple):
    """For a link that runs through cities, across links, or both."""

    through: Message
    across: Message
    both: Message


_NAMED = _Sentences(
    msg("{link} runs through {cities}."),
    msg("{link} crosses {links}."),
    msg("{link} runs through {cities}, and crosses {links}."),
)
_HERE = _Sentences(
    msg("Here it runs through {cities}."),
    msg("Here it crosses {links}."),
    msg("Here it runs through {cities}, and crosses {links}."),
)


@check(NOT_PLANAR, CROSSING_LINKS, LINK_THROUGH_CITY)
def tangles(board: Map) -> tuple[Finding, ...]:
    return _tangles(board)


def tangled(board: Map) -> set[frozenset[str]]:
    """The links that a tangle is blamed on, whose lengths say nothing about their costs."""
    return {frozenset(pair) for finding in _tangles(board) for pair in finding.links}


@cached_per_map
def _tangles(board: Map) -> tuple[Finding, ...]:
    lie = survey(board)
    hits = [_Hit((met.first, met.second), None, met.at) for met in lie.crossings]
    hits += [_Hit((met.link,), met.city, lie.positions[met.city]) for met in lie.passages]
    if not hits and len(lie.positions) == len(board.city_named):
        return ()  # The drawing proves that the map is planar.
    findings = []
    for link in _nonplanar_links(board, lie.times_crossed):
        own = [hit for hit in hits if link in hit.links]
        hits = [hit for hit in hits if link not in hit.links]
        here = _what_it_hits(link, own, _HERE) if own else None
        findings.append(
            NOT_PLANAR.finding(
                paragraph(
                    msg(
                        "Some links must cross, wherever the cities are put. The likeliest cause "
                        "is {link}.",
                        link=link_name(link),
                    ),
                    here,
                ),
                link.place(),
                links=[(link.a, link.b)],
                fixes=[removing(link)],
            )
        )
    return (*findings, *_by_cause(board, hits))


def _nonplanar_links(board: Map, crossed: Mapping[frozenset[str], int]) -> list[Connection]:
    """A few links without which the map is planar, or the likeliest of them on a large tangle.

    Links are laid down from the most to the least plausible, and one that cannot be is blamed.
    `crossed` says how many others each link crosses as the map is drawn.
    """
    if _is_planar(list(board.links.values())):
        return []
    links = sorted(
        board.links.values(), key=lambda link: (crossed.get(link.ends, 0), _oddness(board, link))
    )
    tests_for_each = len(links).bit_length()
    blamed: list[Connection] = []
    sound = 0
    for _ in range(max(1, _PLANARITY_EFFORT // (tests_for_each * len(links)))):
        sound = bisect_left(
            range(len(links)), True, sound, key=lambda last: not _is_planar(links[: last + 1])
        )
        if sound == len(links):
            break
        blamed.append(links.pop(sound))
    return blamed


def _is_planar(links: list[Connection]) -> bool:
    return bool(nx.is_planar(nx.Graph((link.a, link.b) for link in links)))


def _oddness(board: Map, link: Connection) -> tuple[int, bool, int]:
    """A true link joins cities that are few steps apart without it, often in one region."""
    graph = board.graph
    goal, edge = set(graph[link.b]) - link.ends, set(graph[link.a]) - link.ends
    seen, steps = {*link.ends, *edge}, 2
    while edge and edge.isdisjoint(goal) and steps < _MOST_STEPS_APART:
        edge = {city for near in edge for city in graph[near]} - seen
        seen |= edge
        steps += 1
    leaves_region = board.city_named[link.a].region != board.city_named[link.b].region
    return (steps + _STEPS_FOR_LEAVING * leaves_region, leaves_region, -len(edge & goal))


def _by_cause(board: Map, hits: list[_Hit]) -> Iterator[Finding]:
    """Blame whichever link or city explains the most hits, and go on with the rest."""
    causes: dict[str | frozenset[str], dict[int, _Hit]] = defaultdict(dict)
    for number, hit in enumerate(hits):
        for cause in _suspects(hit):
            causes[cause][number] = hit
    while causes:
        # A city explains at least what each of its links does, so a link wins a tie.
        cause = max(causes, key=lambda c: (len(causes[c]), not isinstance(c, str)))
        own = dict(causes[cause])
        for number, hit in own.items():
            for suspect in _suspects(hit):
                del causes[suspect][number]
                if not causes[suspect]:
                    del causes[suspect]
        if isinstance(cause, str):
            yield _about_city(board, cause, list(own.values()))
        else:
            yield _about_link(board.links[cause], list(own.values()))


def _suspects(hit: _Hit) -> list[str | frozenset[str]]:
    cities = [end for link in hit.links for end in (link.a, link.b)]
    under = [] if hit.city is None else [hit.city]
    return list(dict.fromkeys((*(link.ends for link in hit.links), *cities, *under)))


def _about_link(link: Connection, hits: list[_Hit]) -> Finding:
    others = [other for hit in hits for other in hit.links if other is not link]
    under = [hit.city for hit in hits if hit.city is not None]
    return (LINK_THROUGH_CITY if under else CROSSING_LINKS).finding(
        _what_it_hits(link, hits, _NAMED),
        link.place(),
        cities=[link.a, link.b, *under],
        links=[(each.a, each.b) for each in (link, *others)],
        at=hits[0].at,
    )


def _about_city(board: Map, city: str, hits: list[_Hit]) -> Finding:
    links = list(dict.fromkeys(link for hit in hits for link in hit.links))
    if all(hit.city == city for hit in hits):
        kind = LINK_THROUGH_CITY
        message = msg("{links} run through {city}.", links=some(map(link_name, links)), city=city)
    else:
        others = some(link_name(link) for link in links if city not in link.ends)
        if not others.items:
            others = some(dict.fromkeys(hit.city for hit in hits if hit.city))
        kind = CROSSING_LINKS
        message = msg(
            "Where {city} lies, there are {crossings}: it and its links run into {others}.",
            city=city,
            crossings=plural("{count:,} crossing", "{count:,} crossings", len(hits)),
            others=others,
        )
    return kind.finding(
        message,
        board.city_named[city].place("at"),
        cities=[city],
        links=[(link.a, link.b) for link in links],
        at=hits[0].at,
    )


def _what_it_hits(link: Connection, hits: list[_Hit], words: _Sentences) -> Message:
    under = some(hit.city for hit in hits if hit.city is not None)
    crossed = some(link_name(other) for hit in hits for other in hit.links if other is not link)
    sentence = words.through if under.items else words.across
    if under.items and crossed.items:
        sentence = words.both
    return sentence.with_values(link=link_name(link), cities=under, links=crossed)
