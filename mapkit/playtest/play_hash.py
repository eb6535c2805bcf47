"""The part of a map that bears on play, and its hash."""

import hashlib
from dataclasses import replace

from mapkit.formats.mapfile import map_text
from mapkit.model import Connection, Map, Region


def play_part(board: Map) -> Map:
    """The map without its drawing and its remarks. Equal ones give equal games."""
    return replace(
        board,
        name="",
        author="",
        notes="",
        sources=(),
        variants=(),
        accept=(),
        regions=tuple(Region(region.name) for region in board.regions),
        cities=tuple(replace(c, at=None, label=None, extra=(), origin=None) for c in board.cities),
        connections=tuple(Connection(link.a, link.b, link.cost) for link in board.connections),
        size=None,
        background=None,
        outline=(),
        source=None,
        extra=(),
        origin=None,
    )


def play_text(board: Map) -> str:
    """Rulesets hold functions, which cannot be sent to another process. This can."""
    return map_text(play_part(board))


def text_hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:12]
