"""Heaps of fuel tokens, and a fuel market's printed figures.

What a player pays for a token is worked out in `prices.token_price`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, TypeAlias, final

from mapkit.model import FuelTable, FuelTrack
from mapkit.model.settings import STEPS
from mapkit.text import Listing, Message, all_of, msg

# A count of tokens for each of the game's fuels, in the order of `Ruleset.fuels`.
Fuel: TypeAlias = tuple[int, ...]
# How an action says that it moves no token, however many fuels the game has.
NO_FUEL: Final[Fuel] = ()


@final
@dataclass(frozen=True)
class Market:
    """A fuel market as it is printed, for one player count. `State.stocks` has its tokens."""

    # Empty on a map that has one market.
    name: str
    # For each fuel, the price of every place, cheapest first.
    tracks: tuple[tuple[int, ...], ...]
    start: Fuel
    # For Steps 1, 2 and 3.
    resupply: tuple[Fuel, ...]


def market_of(name: str, tracks: Sequence[FuelTrack | None], players: int) -> Market:
    """A market from a map's tables. A fuel with no track is not sold. Bad tables do not raise."""
    stated = [track or FuelTrack() for track in tracks]
    rows = [(*dict(track.resupply or ()).get(players, ()), 0, 0, 0) for track in stated]
    return Market(
        name,
        tuple([track.prices for track in stated]),
        tuple([track.start or 0 for track in stated]),
        tuple([tuple([row[step - 1] for row in rows]) for step in STEPS]),
    )


def added(heap: Fuel, more: Fuel) -> Fuel:
    # Most games have four fuels, and written out this takes a third of the time.
    if len(heap) == len(more) == 4:
        return (heap[0] + more[0], heap[1] + more[1], heap[2] + more[2], heap[3] + more[3])
    return tuple([heap[fuel] + more[fuel] for fuel in range(len(heap))]) if more else heap


def taken(heap: Fuel, gone: Fuel) -> Fuel:
    if len(heap) == len(gone) == 4:
        return (heap[0] - gone[0], heap[1] - gone[1], heap[2] - gone[2], heap[3] - gone[3])
    return tuple([heap[fuel] - gone[fuel] for fuel in range(len(heap))]) if gone else heap


def or_no_fuel(heap: Fuel) -> Fuel:
    """`NO_FUEL` in place of a heap of zeros, so that two actions with no tokens are equal."""
    for count in heap:
        if count:
            return heap
    return NO_FUEL


def named_tokens(heap: Fuel, fuels: FuelTable) -> Listing | Message:
    """Such as "2 coal and 1 oil"."""
    parts = [
        msg("{count} {fuel}", count=n, fuel=fuels[fuel].name) for fuel, n in enumerate(heap) if n
    ]
    return all_of(parts) if parts else msg("no fuel")
