"""Keeps what was worked out about a map, which never changes."""

import weakref
from collections.abc import Callable
from typing import TypeVar

from mapkit.model.map import Map

T = TypeVar("T")


def cached_per_map(work: Callable[[Map], T]) -> Callable[[Map], T]:
    """Keep a result that is asked for again, for as long as its map lives."""
    # By identity, since hashing a map takes as long as some of the work does.
    kept: dict[int, T] = {}

    def shared(board: Map) -> T:
        if id(board) not in kept:
            kept[id(board)] = work(board)
            weakref.finalize(board, kept.pop, id(board), None)
        return kept[id(board)]

    return shared
