"""The base game's names for its fuels and kinds of plant. A name that a map adds stays as typed."""

from typing import Final

from mapkit.text.message import Message, msg

_FUELS: Final = {
    "coal": msg("coal"),
    "oil": msg("oil"),
    "garbage": msg("garbage"),
    "uranium": msg("uranium"),
}
_FUEL_TITLES: Final = {
    "coal": msg("Coal"),
    "oil": msg("Oil"),
    "garbage": msg("Garbage"),
    "uranium": msg("Uranium"),
}
_PLANT_KINDS: Final = {
    **_FUELS,
    "uranium": msg("nuclear"),
    "hybrid": msg("hybrid"),
    "ecological": msg("ecological"),
    "fusion": msg("fusion"),
}


def fuel_name(fuel: str) -> Message | str:
    return _FUELS.get(fuel, fuel)


def fuel_title(fuel: str) -> Message | str:
    """To start a sentence or a heading."""
    return _FUEL_TITLES.get(fuel, fuel)


def plant_kind(kind: str) -> Message | str:
    """To stand before "plant": a plant that burns uranium is a nuclear one."""
    return _PLANT_KINDS.get(kind, kind)
