"""Locks that hold nothing."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from mapkit.checks.findings import Finding, Fix
from mapkit.checks.registry import check, code
from mapkit.errors import MapkitError
from mapkit.formats.deckfile import deck_of
from mapkit.model import FuelTable, Map
from mapkit.model.locks import Lockable, is_same, lock_name, with_lock
from mapkit.model.map import Changes
from mapkit.text import msg, paragraph
from mapkit.text.phrases import suggestion

IDLE_LOCK = code(
    "idle-lock",
    "warning",
    what="`locked` names a rule, a plant, a fuel or a city that the map does not have.",
    why="The tuner may change what the lock was meant for.",
    mend="Correct the name, or remove it.",
    example="""
        locked: {plants: [99]}
    """,
)
_MISSING = {
    "rules": msg('There is no rule "{name}" to lock.'),
    "plants": msg("There is no plant {name} to lock."),
    "fuels": msg('There is no fuel "{name}" to lock.'),
    "cities": msg('There is no city "{name}" to lock.'),
}
# Each needs a search for what was meant.
_MOST_TOLD = 10


@check(IDLE_LOCK)
def idle_locks(board: Map) -> Iterator[Finding]:
    kinds: tuple[Lockable, ...] = ("rules", "plants", "fuels", "cities")
    for kind in (kind for kind in kinds if getattr(board.locked, kind)):
        known = _names(board, kind)
        idle = [
            (place, name)
            for place, name in enumerate(getattr(board.locked, kind))
            if name not in known and not any(is_same(board, kind, name, each) for each in known)
        ]
        for place, name in idle[:_MOST_TOLD]:
            text = paragraph(_MISSING[kind].with_values(name=name), suggestion(name, known))
            unlock = partial(with_lock, kind=kind, name=name, locked=False)
            fix = Fix(msg("Remove the lock"), False, unlock)
            yield IDLE_LOCK.finding(text, board.locked.place(kind, place), fixes=[fix], about=name)


def _names(board: Map, kind: Lockable) -> list[str]:
    """The variants' too."""
    if kind == "cities":
        return list(board.city_named)
    found: list[str] = []
    holders: tuple[Map | Changes, ...] = (board, *board.changes)
    for holder in holders:
        if kind == "rules":
            found += (name for use in holder.rules for name in (use.name, lock_name(use)))
        elif kind == "fuels":
            found += FuelTable(holder.fuel).words
        else:
            # An unknown deck has a finding of its own.
            with suppress(MapkitError):
                found += (card.label for card in deck_of(Map(deck=holder.deck)).plants)
    return found
