"""Takes a part of one map for another, and shares a fuel market out among several."""

import dataclasses
from collections import Counter
from dataclasses import replace
from typing import Any, TypeVar

from mapkit.model import FUELS, ByPlayers, FuelMarket, FuelTrack, Map, RuleUse, Table
from mapkit.model.references import follow_renames
from mapkit.model.settings import BASE_FUEL, overlay
from mapkit.rules.catalogue.merged_regions import MergedRegions
from mapkit.rules.catalogue.split_market import NamedMarket, SplitMarket
from mapkit.rules.reader import rule_class, rule_use
from mapkit.rules.rule import FUEL_MARKET

T = TypeVar("T")
_FROM_THE_FILE = {"origin": None, "place": None, "file": ""}


def unplaced(value: T) -> T:
    """A value without its places in the file that it came from, which mean nothing in another."""
    copy: Any = value
    if isinstance(value, tuple):
        copy = tuple(map(unplaced, value))
    elif dataclasses.is_dataclass(value) and not isinstance(value, type):
        keys = (field.name for field in dataclasses.fields(value))
        fresh = {
            k: _FROM_THE_FILE[k] if k in _FROM_THE_FILE else unplaced(getattr(value, k))
            for k in keys
        }
        copy = replace(value, **fresh)
    return copy  # type: ignore[no-any-return]


def sets_the_market(use: RuleUse) -> bool:
    kind = rule_class(use.name)
    return kind is not None and FUEL_MARKET in kind.replaces


def copy_fuel(board: Map, other: Map) -> Map:
    """The other map's fuel market, also where one of its rules holds that."""
    kept = (use for use in board.rules if not sets_the_market(use))
    taken = (unplaced(use) for use in other.rules if sets_the_market(use))
    return replace(board, fuel=unplaced(other.fuel), rules=(*kept, *taken))


def copy_rules(board: Map, other: Map) -> Map:
    """The other map's rules in place of these. Merged regions belong to the board, and stay."""
    kept = (use for use in board.rules if rule_class(use.name) is MergedRegions)
    taken = (unplaced(use) for use in other.rules if rule_class(use.name) is not MergedRegions)
    board = replace(board, rules=(*kept, *taken))
    for kind, ours, theirs in (
        ("cities", board.city_named, other.city_named),
        ("regions", board.region_named, other.region_named),
    ):
        # The designer is to choose places of this map for them.
        lacking = dict.fromkeys(theirs.keys() - ours.keys())
        board = replace(board, rules=follow_renames(board, kind, lacking).rules)  # type: ignore[arg-type]
    return board


def halves(market: FuelMarket) -> SplitMarket:
    """Two markets that add up to this one, which must state every figure."""
    north, south = (
        {fuel: _half(track, side) for fuel, track in zip(FUELS, market.tracks, strict=True)}
        for side in (0, 1)
    )
    return SplitMarket((NamedMarket("North", **north), NamedMarket("South", **south)))  # type: ignore[arg-type]


def split_fuel(board: Map) -> Map:
    """Put two halves in place of the map's market. Only the supply stays under `fuel`."""
    rule = halves(overlay(BASE_FUEL, board.fuel))
    own = board.fuel or FuelMarket()
    supply: dict[str, Any] = {}
    for fuel, track in zip(FUELS, own.tracks, strict=True):
        rest = track and replace(track, track=None, start=None, resupply=None)
        supply[fuel] = None if rest == FuelTrack() else rest
    left = replace(own, **supply)
    fuel_left = None if left == FuelMarket() else left
    return replace(board, fuel=fuel_left, rules=(*board.rules, rule_use(rule)))


def _half(track: FuelTrack | None, side: int) -> FuelTrack | None:
    """Places are dealt out in turn from the dear end, where the tokens lie."""
    prices = track.prices[::-1][side::2] if track else ()
    if track is None or not prices:
        return None

    def share(number: int) -> int:
        return (number + 1 - side) // 2

    resupply = {players: tuple(map(share, row)) for players, row in (track.resupply or {}).items()}
    places = Table(dict(sorted(Counter(prices).items())))
    return FuelTrack(track=places, start=share(track.start or 0), resupply=ByPlayers(resupply))
