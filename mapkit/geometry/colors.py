"""The colours of regions."""

import colorsys
from collections.abc import Iterable
from itertools import count

from mapkit.model.map import Map
from mapkit.model.settings import is_color as is_color

NO_REGION_COLOR = "#d9d4c5"
_PALETTE = (
    "#7fb069",
    "#e6c455",
    "#d9776a",
    "#6d9fd1",
    "#a888c4",
    "#b98d62",
    "#5dbdb0",
    "#ee9d55",
    "#e39bbd",
    "#9aa3ad",
)
_GOLDEN_TURN = 0.381966


def default_color(taken: Iterable[str]) -> str:
    """The colour for a new region: the first of an endless series that is not taken."""
    used = {color.lower() for color in taken}
    return next(color for color in map(_nth_color, count()) if color not in used)


def region_colors(board: Map) -> dict[str, str]:
    """Each declared region's colour: its own if that is well formed, or else a default."""
    own = {name: r.color for name, r in board.region_named.items() if r.color and is_color(r.color)}
    for name in board.region_named:
        if name not in own:
            own[name] = default_color(own.values())
    return {name: own[name].lower() for name in board.region_named}


def _nth_color(n: int) -> str:
    if n < len(_PALETTE):
        return _PALETTE[n]
    parts = colorsys.hls_to_rgb(n * _GOLDEN_TURN % 1, 0.56 + 0.07 * (n % 3), 0.45)
    return "#" + "".join(f"{round(255 * part):02x}" for part in parts)
