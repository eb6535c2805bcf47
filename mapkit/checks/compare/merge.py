"""Joins a comparison's differences to a map's own findings, so that one cause gives one."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from mapkit.checks.findings import Finding, Fix
from mapkit.checks.link_fixes import redeclaring
from mapkit.model import City, Map
from mapkit.spelling import folded
from mapkit.text import msg

# Errors that already report the cause of a difference. They gain its fix.
_SAME_CAUSE = {
    "wrong-cost": {"conflicting-costs", "bad-cost"},
    "extra-link": {"unknown-city"},
    "missing-city": {"unknown-city"},
    "wrong-region": {"city-without-region", "unknown-region"},
    "no-links": {"no-links"},
    "no-regions": {"no-regions"},
}
# Symptoms, which a difference explains if it is about their link, or about one of their cities.
_OF_A_LINK = {
    "odd-cost": {"wrong-cost", "extra-link"},
    "cheaper-detour": {"wrong-cost", "extra-link"},
    "unlinked-neighbours": {"missing-link"},
    "crossing-links": {"extra-link"},
    "link-through-city": {"extra-link"},
}
_OF_A_CITY = {
    "city-without-links": {"missing-link", "missing-city"},
    "split-map": {"missing-link", "missing-city"},
    "split-region": {"missing-link", "missing-city", "wrong-region"},
    "similar-names": {"extra-city"},
}
_OF_THE_MAP = {
    "region-size": {"missing-city", "extra-city", "wrong-region"},
    "not-planar": {"extra-link", "extra-city"},
    "region-count": {"wrong-region"},
    "too-small-for-players": {"wrong-region", "missing-city"},
    "unplayable-area": {"wrong-region", "missing-city"},
}
# What a board's own rules, figures and slots may put right.
_WITHOUT_RULES = {
    "no-play-area",
    "too-small-for-players",
    "unplayable-area",
    "slots-run-out",
    "split-map",
    "split-region",
    "one-link-zone",
    "region-size",
    "region-count",
}


def as_imported(board: Map) -> Map:
    """The part of a map that a spreadsheet holds."""
    cities = tuple(City(city.name, city.region) for city in board.cities)
    return Map(regions=board.regions, cities=cities, connections=board.connections)


def not_shared(
    findings: Iterable[Finding], theirs: Iterable[Finding], cities: Mapping[str, str]
) -> list[Finding]:
    """Leave out what the original has too once its rules are gone. No copy could avoid that."""
    shared = {(f.code, f.players, frozenset(f.cities)) for f in theirs if f.code in _WITHOUT_RULES}
    return [
        f
        for f in findings
        if (f.code, f.players, frozenset(cities.get(c, c) for c in f.cities)) not in shared
        # The file has no coast to tell a strait by, and the comparison says what is missing.
        and not (f.code == "unlinked-neighbours" and cities.keys() >= set(f.cities))
    ]


def blend(
    findings: Iterable[Finding], differences: Iterable[Finding], cities: Mapping[str, str]
) -> list[Finding]:
    """`cities` leads from our names to the other map's."""
    own = [_spelled_as_there(f, cities) for f in findings if f.code != "copy-of-board"]
    added = []
    for difference in differences:
        causes = _SAME_CAUSE.get(difference.code, ())
        about = set(difference.cities[: 1 if difference.code == "missing-city" else None])
        same = (i for i, f in enumerate(own) if f.code in causes and about <= set(f.cities))
        if causes and (index := next(same, None)) is not None:
            own[index] = replace(own[index], fixes=_joined_fixes(difference, own[index]))
        else:
            added.append(difference)
    return [*(f for f in own if not any(_explains(cause, f) for cause in added)), *added]


def _joined_fixes(difference: Finding, finding: Finding) -> tuple[Fix, ...]:
    # Once the right cost is known, guesses at it would only mislead.
    own = (fix for fix in finding.fixes if fix.safe or difference.code != "wrong-cost")
    return tuple({fix.title: fix for fix in (*difference.fixes, *own)}.values())


def _spelled_as_there(finding: Finding, cities: Mapping[str, str]) -> Finding:
    """If the other map spells a city as its links do, the slip is where the city is listed."""
    if finding.code != "unknown-city" or len(finding.cities) < 2:
        return finding
    used, listed = finding.cities[:2]
    # With no lookalike, the second city is only the other end of a link.
    if {used, listed} in map(set, finding.links):
        return finding
    if folded(used) == folded(listed) or folded(used) != folded(cities.get(listed, listed)):
        return finding
    message = msg(
        'Links end at "{used}", but that city is listed as "{name}".', used=used, name=listed
    )
    return replace(finding, text=message, fixes=(redeclaring(listed, used),))


def _explains(cause: Finding, finding: Finding) -> bool:
    if cause.code in _OF_A_LINK.get(finding.code, ()):
        return set(cause.cities) in map(set, finding.links)
    if cause.code in _OF_A_CITY.get(finding.code, ()):
        return not set(cause.cities).isdisjoint(finding.cities)
    return cause.code in _OF_THE_MAP.get(finding.code, ())
