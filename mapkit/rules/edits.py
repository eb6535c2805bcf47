"""Edits to a map's special rules. They work on a rule as the file states it, losing nothing."""

import dataclasses
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from mapkit.errors import EditError
from mapkit.formats.schema import SchemaError, record_schema
from mapkit.model import FUELS, ByPlayers, FuelMarket, FuelTrack, Map, RuleUse, Table
from mapkit.model.nodes import Pairs, Scalar, child, is_blank, plain_key, written_key
from mapkit.model.references import follow_renames
from mapkit.model.settings import BASE_FUEL, overlay
from mapkit.rules.catalogue.merged_regions import MergedRegions
from mapkit.rules.catalogue.split_market import NamedMarket, SplitMarket
from mapkit.rules.loader import rule_class, rule_use, zones_of
from mapkit.rules.rule import FUEL_MARKET, Rule
from mapkit.text.phrases import did_you_mean

T = TypeVar("T")
_FROM_THE_FILE = {"origin": None, "place": None, "file": ""}


class Reading(NamedTuple):
    # The rule, with the default in place of each parameter that cannot be read.
    rule: Rule
    # By key, why each such parameter cannot be read.
    faults: dict[str, str]


def read_leniently(use: RuleUse) -> Reading | None:
    """As much of a rule as can be read. None for an unknown rule."""
    kind = rule_class(use.name)
    if kind is None:
        return None
    values, faults = {}, {}
    for key, field in record_schema(kind).fields.items():
        node = child(use.parameters, key)
        if node is not None and not is_blank(node):
            try:
                values[key] = field.schema.read(node, f'"{written_key(key)}"')
            except SchemaError as error:
                faults[key] = error.cause
    return Reading(kind(**values), faults)


def with_parameter(use: RuleUse, key: str, value: Any) -> RuleUse:
    """Set one parameter, leaving out a default. The others stay as written, even broken ones."""
    kind = rule_class(use.name)
    field = record_schema(kind).fields.get(key) if kind else None
    if field is None:
        raise EditError(f'The rule "{use.name}" has no parameter "{key}".')
    pairs = list(use.parameters.pairs)
    places = [n for n, (written, _) in enumerate(pairs) if plain_key(written.text) == key]
    if value != field.default:
        node = field.schema.write(value)
        if places:
            pairs[places[0]] = (pairs[places[0]][0], node)
        else:
            pairs.append((Scalar(written_key(key)), node))
    elif len(places) > 1:
        # The file has the key twice. Blank the first: deleting it would let the second count.
        pairs[places[0]] = (pairs[places[0]][0], Scalar("", bare=True))
    elif places:
        del pairs[places[0]]
    return replace(use, parameters=Pairs(tuple(pairs), use.parameters.place))


def merge_regions(board: Map, regions: Iterable[str]) -> Map:
    """Make one zone of these regions and of all that they are merged with already."""
    chosen = list(regions)
    for name in chosen:
        if name not in board.region_named:
            hint = did_you_mean(name, board.region_named)
            raise EditError(f'There is no region named "{name}".{hint}')
    zones = [zone for zone in zones_of(board).values() if set(zone) & set(chosen)]
    if len(zones) < 2:
        return board
    merged = tuple(region for zone in zones for region in zone)
    rules: list[RuleUse] = []
    placed = False
    for use in board.rules:
        if not set(own := _merged_by(use)) & set(merged):
            rules.append(use)
        elif not placed:
            rules.append(with_parameter(use, "regions", tuple(dict.fromkeys((*own, *merged)))))
            placed = True
    if not placed:
        rules.append(rule_use(MergedRegions(merged)))
    return replace(board, rules=tuple(rules))


def separate_region(board: Map, region: str) -> Map:
    """Make a region a zone of its own again. A rule that has nothing left to merge goes."""
    rules = []
    for use in board.rules:
        merged = _merged_by(use)
        rest = tuple(name for name in merged if name != region)
        if rest == merged:
            rules.append(use)
        elif len(set(rest)) > 1:
            rules.append(with_parameter(use, "regions", rest))
    return replace(board, rules=tuple(rules))


def _merged_by(use: RuleUse) -> tuple[str, ...]:
    reading = read_leniently(use)
    return reading.rule.regions if reading and isinstance(reading.rule, MergedRegions) else ()


def unplaced(value: T) -> T:
    """A copy without the file's name and line numbers, which would be wrong in another map."""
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
    """Take the other map's fuel market, with any rule of its own that sets the market.

    This map's fuels stay, with their names and looks, since its plants and rules may name them.
    """
    market = unplaced(other.fuel) or FuelMarket()
    for key, own in (board.fuel or FuelMarket()).stated.items():
        if key in FUELS:
            looks = replace(own, tokens=None, track=None, start=None, resupply=None)
            own = overlay(market.stated.get(key, FuelTrack()), looks)
        market = market.with_track(key, None if own == FuelTrack() and key in FUELS else own)
    kept = (use for use in board.rules if not sets_the_market(use))
    taken = (unplaced(use) for use in other.rules if sets_the_market(use))
    return replace(board, fuel=None if market == FuelMarket() else market, rules=(*kept, *taken))


def copy_rules(board: Map, other: Map) -> Map:
    """The other map's rules in place of these. Merged regions belong to the board, and stay."""
    kept = (use for use in board.rules if rule_class(use.name) is MergedRegions)
    taken = (unplaced(use) for use in other.rules if rule_class(use.name) is not MergedRegions)
    board = replace(board, rules=(*kept, *taken))
    for kind, ours, theirs in (
        ("cities", board.city_named, other.city_named),
        ("regions", board.region_named, other.region_named),
    ):
        # Drop the names that this map lacks. The designer then picks places of their own.
        lacking = dict.fromkeys(theirs.keys() - ours.keys())
        board = replace(board, rules=follow_renames(board, kind, lacking).rules)  # type: ignore[arg-type]
    return board


def halves(market: FuelMarket) -> SplitMarket:
    """Two markets that add up to this one, which must state every figure."""
    sides = [NamedMarket("North"), NamedMarket("South")]
    for key, track in market.stated.items():
        if not track.drop:
            sides = [side.with_track(key, _half(track, n)) for n, side in enumerate(sides)]
    return SplitMarket(tuple(sides))


def split_fuel(board: Map) -> Map:
    """Put two halves in place of the map's market. The fuels and the supply stay under `fuel`."""
    rule = halves(overlay(BASE_FUEL, board.fuel))
    left = board.fuel or FuelMarket()
    for key, track in left.stated.items():
        rest = replace(track, track=None, start=None, resupply=None)
        if key not in FUELS and (fuel := board.fuel_table.find(key)):
            rest = replace(rest, tokens=fuel.track.tokens)
        left = left.with_track(key, None if rest == FuelTrack() and key in FUELS else rest)
    fuel_left = None if left == FuelMarket() else left
    return replace(board, fuel=fuel_left, rules=(*board.rules, rule_use(rule)))


def _half(track: FuelTrack | None, side: int) -> FuelTrack | None:
    """One side's half of a track. Dealing starts at the dear end, so both get some tokens."""
    prices = track.prices[::-1][side::2] if track else ()
    if track is None or not prices:
        return None

    def share(number: int) -> int:
        return (number + 1 - side) // 2

    resupply = {players: tuple(map(share, row)) for players, row in (track.resupply or {}).items()}
    places = Table(dict(sorted(Counter(prices).items())))
    return FuelTrack(track=places, start=share(track.start or 0), resupply=ByPlayers(resupply))
