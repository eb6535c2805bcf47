"""Notices that a map is a copy of a shipped board."""

import re
from collections.abc import Iterator
from functools import cache

from mapkit.checks.findings import Finding
from mapkit.checks.registry import check, code
from mapkit.formats.shipped import BOARDS, board_names, board_title, is_shipped
from mapkit.model import Map
from mapkit.spelling import folded

COPY_OF_BOARD = code(
    "copy-of-board",
    "info",
    what="Most of the map's cities and links are those of a shipped board.",
    why="A missing link or a wrong cost often looks sound by itself. A comparison finds it.",
    mend="Run `mapkit check` with `--against` and the board's name.",
    example="# A copy of germany.yaml",
)

_LEAST_SHARE = 0.6
_CITY_LINE = re.compile(r"^  \"?(.+?)\"?: \{region:", re.MULTILINE)
_LINK_LINE = re.compile(r'^  - \["?(.+?)"?, "?(.+?)"?, ([0-9]+)[],]', re.MULTILINE)


@check(COPY_OF_BOARD)
def copy_of_board(board: Map) -> Iterator[Finding]:
    if not (board.file and is_shipped(board.file)) and (name := resembled_board(board)):
        yield COPY_OF_BOARD.finding(
            f"This looks like a copy of the official board {board_title(name)}. "
            f"Compare the two with --against {name}."
        )


def resembled_board(board: Map) -> str | None:
    """The name of the shipped board that has most of this map's cities, and not many others."""
    ours = set(map(folded, board.city_named))
    for name in board_names():
        theirs = shipped_cities(name)
        least = _LEAST_SHARE * max(len(ours), len(theirs), 1)
        if len(ours & theirs) >= least and _has_its_links(board, name):
            return name
    return None


def _has_its_links(board: Map, name: str) -> bool:
    """Another map of the same country has the same cities, but other links and costs."""
    cities, theirs = shipped_cities(name), shipped_links(name)
    ours = {(frozenset(map(folded, link.ends)), link.cost) for link in board.connections}
    ours = {link for link in ours if link[0] <= cities}
    return len(ours & theirs) >= _LEAST_SHARE * len(ours)


@cache
def shipped_links(name: str) -> frozenset[tuple[frozenset[str], int | str]]:
    lines = _LINK_LINE.findall(_text(name))
    return frozenset((frozenset((folded(a), folded(b))), int(cost)) for a, b, cost in lines)


def _text(name: str) -> str:
    return (BOARDS / f"{name}.yaml").read_text(encoding="utf-8")


@cache
def shipped_cities(name: str) -> frozenset[str]:
    """Picked from the text, since parsing every board would take longer than all other checks."""
    return frozenset(map(folded, _CITY_LINE.findall(_text(name))))
