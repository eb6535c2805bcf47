"""Notices that a map is a copy of an official board, and counts how it differs."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from mapkit.checks.acceptance import not_accepted
from mapkit.checks.compare import compare
from mapkit.checks.compare.city_pairs import match_cities
from mapkit.checks.findings import Finding
from mapkit.checks.registry import check, code
from mapkit.formats.mapfile import load_map
from mapkit.formats.shipped import BOARDS, board_names, board_title, is_shipped
from mapkit.model import Map
from mapkit.spelling import folded
from mapkit.text import all_of, msg, paragraph

COPY_OF_BOARD = code(
    "copy-of-board",
    "info",
    what="Most of the map's cities and links are those of an official board.",
    why="A missing link, a wrong figure or a lost rule often looks sound by itself.",
    mend="Run `mapkit check` with `--against` and the board's name, to see each difference.",
    example="# A copy of germany.yaml",
)

_MOST, _NEARLY_ALL = 0.6, 0.85
_CITY_LINE = re.compile(r"^  \"?(.+?)\"?: \{region:", re.MULTILINE)
_LINK_LINE = re.compile(r'^  - \["?(.+?)"?, "?(.+?)"?, ([0-9]+)[],]', re.MULTILINE)
_ALWAYS_COUNTED = ("links", "rules", "tables")
_COUNTED = {
    "links": msg("{count} in links"),
    "rules": msg("{count} in rules"),
    "tables": msg("{count} in tables"),
    "cities": msg("{count} in cities"),
    "regions": msg("{count} in regions"),
    "variants": msg("{count} in variants"),
    "names": msg("{count} in names"),
}
# By the code of a difference. Any other is about cities.
_PARTS = {
    **dict.fromkeys(("missing-link", "extra-link", "wrong-cost", "no-links"), "links"),
    "different-rule": "rules",
    "different-table": "tables",
    **dict.fromkeys(("wrong-region", "no-regions"), "regions"),
    "different-variant": "variants",
    "other-spelling": "names",
}


@check(COPY_OF_BOARD)
def copy_of_board(board: Map) -> Iterator[Finding]:
    if not (name := resembled_board(board)):
        return
    # The editor opens an official board as a copy, which keeps the board's file.
    shipped = bool(board.file) and is_shipped(board.file)
    if shipped and board == official_board(name):
        return
    differences = compare(board, official_board(name)).differences
    counts = _by_part(not_accepted(board.accept, differences))
    if counts:
        parts = dict.fromkeys((*_ALWAYS_COUNTED, *counts))
        tally = all_of(_COUNTED[part].with_values(count=counts[part]) for part in parts)
        how = msg("Differences: {counts}.", counts=tally)
    elif shipped:
        return
    elif _by_part(differences):
        how = msg("There are no differences but those accepted.")
    else:
        how = msg("There are no differences.")
    likeness = paragraph(
        msg("This looks like a copy of the official board {board}.", board=board_title(name)),
        how,
        *(each.text for each in differences if each.code == "not-compared"),
    )
    yield COPY_OF_BOARD.finding(
        msg("{likeness} Compare the two with --against {name}.", likeness=likeness, name=name)
    )


def _by_part(differences: Iterable[Finding]) -> Counter[str]:
    return Counter(
        # A cost with no link is that of entering a city.
        "cities" if f.code == "wrong-cost" and not f.links else _PARTS.get(f.code, "cities")
        for f in differences
        if f.code != "not-compared"
    )


def resembled_board(board: Map) -> str | None:
    """The name of the official board that this map is plainly a copy of."""
    ours = set(map(folded, board.city_named))
    by_names = (name for name in board_names() if _has_its_cities_and_links(board, ours, name))
    renamed = (name for name in board_names() if _has_its_network(board, name))
    return next(by_names, None) or next(renamed, None)


def _has_its_cities_and_links(board: Map, cities: set[str], name: str) -> bool:
    """Another map of the same country has the same cities, but other links and costs."""
    their_cities = shipped_cities(name)
    share = len(cities & their_cities) / max(len(cities), len(their_cities))
    if share < _MOST:
        return False
    theirs = shipped_links(name)
    ours = {(frozenset(map(folded, link.ends)), link.cost) for link in board.connections}
    ours = {link for link in ours if link[0] <= their_cities}
    same = len(ours & theirs)
    # While few links are drawn, only the cities can tell.
    return same >= _MOST * len(ours) and (share >= _NEARLY_ALL or 4 * same >= len(theirs))


def _has_its_network(board: Map, name: str) -> bool:
    """For a copy whose cities are numbered, or named in another language."""
    if _share(len(board.city_named), len(shipped_cities(name))) < _NEARLY_ALL:
        return False
    # Only a board with much the same costs is worth reading.
    costs, theirs = Counter(link.cost for link in board.connections), _shipped_costs(name)
    least = _NEARLY_ALL * max(costs.total(), theirs.total())
    if len(theirs) < 2 or (costs & theirs).total() < least:
        return False
    other = official_board(name)
    names = match_cities(board, other)
    twins = (
        (link, other.link(names.get(link.a, ""), names.get(link.b, "")))
        for link in board.links.values()
    )
    return sum(twin is not None and twin.cost == link.cost for link, twin in twins) >= least


def _share(one: int, other: int) -> float:
    return min(one, other) / max(one, other)


@cache
def official_board(name: str) -> Map:
    return load_map(BOARDS / f"{name}.yaml")


@cache
def shipped_cities(name: str) -> frozenset[str]:
    """Picked from the text, since parsing every board would take longer than all other checks."""
    return frozenset(map(folded, _CITY_LINE.findall(_text(name))))


@cache
def shipped_links(name: str) -> frozenset[tuple[frozenset[str], int | str]]:
    lines = _LINK_LINE.findall(_text(name))
    return frozenset((frozenset((folded(a), folded(b))), int(cost)) for a, b, cost in lines)


@cache
def _shipped_costs(name: str) -> Counter[int | str]:
    return Counter(int(cost) for _, _, cost in _LINK_LINE.findall(_text(name)))


def _text(name: str) -> str:
    return (BOARDS / f"{name}.yaml").read_text(encoding="utf-8")
