"""Gathers the differences between two maps."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from mapkit.checks.compare import cities, codes, settings
from mapkit.checks.compare.city_pairs import Pairing, pair_up
from mapkit.checks.compare.links import link_differences
from mapkit.checks.findings import Finding, Fix, in_order
from mapkit.checks.link_fixes import relink
from mapkit.checks.phrases import cities_counted
from mapkit.checks.slips import city_slips
from mapkit.checks.structure.gaps import NO_LINKS, NO_REGIONS
from mapkit.model import Acceptance, Map
from mapkit.text import msg, one_of

_BLANK = Map()
# The other parts are told by their keys in the file.
_PARTS = {
    "connections": msg("connections"),
    "regions": msg("regions"),
    "entry costs": msg("entry costs"),
}
_SETTINGS: dict[str, Callable[[Pairing], Iterator[Finding]]] = {
    **{key: partial(settings.table_differences, key=key) for key in settings.TABLES},
    "groups": settings.group_differences,
    "rules": settings.rule_differences,
    "recharged": settings.recharged_differences,
    "variants": settings.variant_differences,
    "slots": cities.wrong_slots,
    "entry costs": cities.wrong_entry_costs,
}


@dataclass(frozen=True)
class Comparison:
    """How a map differs from another.

    The differences use the first map's names and places, so they can be drawn on it. One that
    changes play is an error, and its fix makes the first map like the second. A missing city has
    the second map's name, and `at` says about where it would lie.
    """

    differences: tuple[Finding, ...]
    # From the first map's names to the second's, for what both have.
    cities: Mapping[str, str]
    regions: Mapping[str, str]
    # The second map's acceptances, in the first one's names.
    accepted: tuple[Acceptance, ...] = ()

    @property
    def plays_the_same(self) -> bool:
        return not any(difference.severity == "error" for difference in self.differences)


def compare(board: Map, other: Map) -> Comparison:
    """Either map may be broken. Positions, colours, titles and the order of entries are ignored."""
    both = pair_up(board, other)
    slips = city_slips(board)
    found = (_past_slips(difference, slips) for difference in _differences(both))
    differences = tuple(in_order(found, board.file))
    return Comparison(differences, both.cities, both.regions, both.theirs.accept)


def _past_slips(difference: Finding, slips: Mapping[str, str]) -> Finding:
    """Links were compared as they were meant, so a fix first corrects its cities' names in them."""
    own = {old: new for old, new in slips.items() if new in difference.cities}
    if not own:
        return difference

    def apply(fix: Fix, board: Map) -> Map:
        for old, new in own.items():
            board = relink(board, old, new)
        return fix.apply(board)

    fixes = tuple(replace(fix, apply=partial(apply, fix)) for fix in difference.fixes)
    return replace(difference, fixes=fixes)


def _differences(both: Pairing) -> Iterator[Finding]:
    ours, theirs = both.ours, both.theirs
    fewest = min(len(ours.city_named), len(theirs.city_named))
    if fewest and 3 * len(both.cities) <= fewest:
        yield codes.DIFFERENT_MAP.finding(
            msg(
                "This is not a copy of {other_map}: they share {shared} of its {cities}.",
                other_map=both.title,
                shared=len(both.cities) or msg("none"),
                cities=cities_counted(len(ours.city_named)),
            )
        )
        return
    yield from cities.missing_cities(both)
    yield from cities.extra_cities(both)
    yield from cities.other_spellings(both)
    skipped: list[str] = []
    for key, lacking, differences in (
        ("connections", NO_LINKS, link_differences),
        ("regions", NO_REGIONS, cities.wrong_regions),
    ):
        # A part that is absent altogether is one difference, not one for each entry.
        if getattr(theirs, key) and not getattr(ours, key):
            yield lacking.finding(
                msg(
                    "The map has no {part}, and {other_map} has.",
                    part=_PARTS[key],
                    other_map=both.title,
                )
            )
        elif getattr(ours, key) and not getattr(theirs, key):
            if _cannot_say(theirs, key):
                skipped.append(key)
            else:
                message = msg("{other_map} has no {part}.", other_map=both.title, part=_PARTS[key])
                yield codes.DIFFERENT_TABLE.finding(message, about=key)
        else:
            yield from differences(both)
    for key, setting in _SETTINGS.items():
        found = list(setting(both))
        if found and (_cannot_say(ours, key) or _cannot_say(theirs, key)):
            # Variants do not change the usual game, so they are not missed.
            if any(difference.severity == "error" for difference in found):
                skipped.append(key)
        else:
            yield from found
    if parts := [_PARTS.get(key, key) for key in skipped]:
        yield codes.NOT_COMPARED.finding(
            msg(
                "The imported file says nothing of {parts}, so that part was not compared with "
                "{other_map}.",
                parts=one_of(parts),
                other_map=both.title,
            )
        )


def _cannot_say(board: Map, key: str) -> bool:
    """Whether the map is from a file of another kind, and is silent on this."""
    if board.source is None or not board.source.imported:
        return False
    if key == "slots":
        return all(city.slots is None and city.opens is None for city in board.cities)
    if key == "entry costs":
        return all(city.entry is None for city in board.cities)
    return bool(getattr(board, key) == getattr(_BLANK, key))
