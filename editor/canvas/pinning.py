"""Keeps cities that have no stated place from being laid out afresh by an edit."""

from collections.abc import Callable

from editor.document import Document
from mapkit.model import Map


def pinning(document: Document, change: Callable[[Map], Map]) -> Callable[[Map], Map]:
    """The change, made on the map as it is drawn now. If it changes nothing, nothing is pinned."""
    pinned = document.pinned_board
    return lambda board: board if (after := change(pinned)) == pinned else after
