"""The base game's names for its fuels and kinds of plant. A name that a map adds stays as typed.

To show a fuel, ask the map's `fuel_table`, which knows what the map calls it.
"""

from typing import Final

from mapkit.text.message import Message, msg

_FUELS: Final = {
    "coal": msg("coal"),
    "oil": msg("oil"),
    "garbage": msg("garbage"),
    "uranium": msg("uranium"),
}
_PLANT_KINDS: Final = {
    **_FUELS,
    "uranium": msg("nuclear"),
    "hybrid": msg("hybrid"),
    "ecological": msg("ecological"),
    "fusion": msg("fusion"),
}


def fuel_name(fuel: str) -> Message:
    return _FUELS.get(fuel) or msg("{text}", text=fuel)


def plant_kind(kind: str) -> Message:
    """To stand before "plant": a plant that burns uranium is a nuclear one."""
    return _PLANT_KINDS.get(kind) or msg("{text}", text=kind)
