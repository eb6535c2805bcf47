"""Parts of sentences that several rules use."""

from collections.abc import Iterable, Mapping

from mapkit.model.deck import PlantKind
from mapkit.wording import listed


def times_in_words(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times, f"{times} times")


def plants_in_words(fuels: Iterable[PlantKind]) -> str:
    """Give "nuclear or ecological", to stand before "plant"."""
    return listed(("nuclear" if fuel == "uranium" else fuel for fuel in fuels), "or")


def figures_in_words(table: Mapping[int, object]) -> str:
    """Give "4", or "2 with 2 or 3 players and 3 with 4 players"."""
    counts: dict[object, list[int]] = {}
    for players in sorted(table):
        counts.setdefault(table[players], []).append(players)
    if len(counts) == 1:
        return str(*counts)
    return listed(f"{value} with {listed(who, 'or')} players" for value, who in counts.items())
