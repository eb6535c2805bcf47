"""Edits to a map's special rules. They work on a rule as the file states it, losing nothing."""

import dataclasses
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from mapkit.errors import EditError
from mapkit.formats.schema import SchemaError, record_schema
from mapkit.model import FUELS, ByPlayers, FuelMarket, FuelTrack, Map, RuleUse, Table
from mapkit.model.edits import add_group
from mapkit.model.locks import is_locked, lock_follows, with_lock
from mapkit.model.map import Changes, LinkEnds
from mapkit.model.nodes import Pairs, Scalar, child, is_blank, plain_key, written_key
from mapkit.model.references import follow_abouts, follow_renames, without_links
from mapkit.model.settings import BASE_FUEL, overlay
from mapkit.rules.catalogue.merged_regions import MergedRegions
from mapkit.rules.catalogue.split_market import NamedMarket, SplitMarket
from mapkit.rules.loader import rule_class, rule_use, zones_of
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.rule import FUEL_MARKET, Rule
from mapkit.text.phrases import did_you_mean

T = TypeVar("T")
C = TypeVar("C", bound=Changes)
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
    unmet, extra = set(kind.keys_in_file()), []
    for pair in use.parameters.pairs:
        if plain_key(pair[0].text) not in unmet:
            extra.append(pair)
        unmet.discard(plain_key(pair[0].text))
    return Reading(kind(**values, extra=tuple(extra)), faults)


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


def with_parameters(use: RuleUse, old: Rule, new: Rule) -> RuleUse:
    """Write what differs between two readings. A new key goes where the rule's order has it."""
    keys = old.keys_in_file()
    if gone := {id(pair) for pair in old.extra if pair not in new.extra}:
        left = (pair for pair in use.parameters.pairs if id(pair) not in gone)
        use = replace(use, parameters=Pairs(tuple(left), use.parameters.place))
    for number, key in enumerate(keys):
        if getattr(old, key) != getattr(new, key):
            before = len(use.parameters.pairs)
            use = with_parameter(use, key, getattr(new, key))
            if len(pairs := list(use.parameters.pairs)) > before:
                later = (n for n, (k, _) in enumerate(pairs) if plain_key(k.text) in keys[number:])
                place = next(later)
                pairs.insert(place, pairs.pop())
                use = replace(use, parameters=Pairs(tuple(pairs), use.parameters.place))
    return use


def retitled(board: Map, use: RuleUse, title: str) -> tuple[Map, RuleUse]:
    """An own rule with another title, and the map with its variants and acceptances following."""
    if not title:
        raise EditError("A rule needs a name.")
    new = with_parameters(use, OwnRule(title=use.title), OwnRule(title=title))
    if title == use.title:
        return board, new
    key = {f"{OwnRule.name}: {use.title}": f"{OwnRule.name}: {title}"}
    board = follow_abouts(board, key, lambda entry: True)
    if not any(use is other for other in board.rules):
        return board, new
    titles = [other.title for other in board.rules]
    if title in titles:
        raise EditError(f'There is already a rule named "{title}".')
    is_unique = titles.count(use.title) == 1
    board = lock_follows(board, "rules", use.title, title) if is_unique else board
    return _with_drops(board, use.title, [title], stays=not is_unique), new


def dropping_too(board: Map, old: RuleUse, new: Iterable[RuleUse]) -> Map:
    """After own rules have taken an official one's place: its lock and its drops pass to them."""
    has_more, new = any(use.name == old.name for use in board.rules), list(new)
    if is_locked(board, "rules", old.name):
        board = with_lock(board, "rules", old.name, has_more)
        for use in new:
            board = with_lock(board, "rules", use.title)
    return _with_drops(board, old.name, [use.title for use in new], stays=has_more)


def _with_drops(board: Map, old: str, new: list[str], *, stays: bool) -> Map:
    def follow(changes: C) -> C:
        names = ([old] * stays + new if name == old else [name] for name in changes.drop_rules)
        return replace(changes, drop_rules=tuple(chain.from_iterable(names)))

    recharged = board.recharged and follow(board.recharged)
    return replace(board, variants=tuple(map(follow, board.variants)), recharged=recharged)


def rules_naming(board: Map, group: str) -> list[str]:
    """The titles of the rules, the variants' too, that are about a group."""
    uses = (*board.rules, *(use for changes in board.changes for use in changes.rules))
    without = follow_renames(Map(rules=uses), "groups", {group: None}).rules
    return [use.title or use.name for use, new in zip(uses, without, strict=True) if use != new]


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
    """The other map's rules in place of these. Merged regions belong to the board, and stay.

    Groups that the rules name come along, with those of their members that this map has.
    """
    kept = (use for use in board.rules if rule_class(use.name) is MergedRegions)
    taken = tuple(unplaced(use) for use in other.rules if rule_class(use.name) is not MergedRegions)
    for name, group in other.group_named.items():
        if name not in board.group_named and rules_naming(Map(rules=taken), name):
            cities = tuple(city for city in group.cities if city in board.city_named)
            links = tuple(link for link in group.links if board.link(*link))
            board = add_group(board, name, icon=group.icon, cities=cities, links=links)
    # The designer then picks places of their own.
    return replace(board, rules=(*kept, *_without(taken, _Places.of(other), board)))


def without_other_places(rule: OwnRule, board: Map) -> OwnRule:
    """With a gap for each city, region and link that the map lacks."""
    wheres = [where for _, where in rule.wheres()]
    named = (
        [name for where in wheres for name in getattr(where, k) or ()] for k in _Places._fields
    )
    (use,) = _without((rule_use(rule),), _Places(*named), board)
    copy: OwnRule = unplaced(record_schema(OwnRule).read(use.parameters, ""))
    return copy


class _Places(NamedTuple):
    cities: Collection[str]
    regions: Collection[str]
    links: Collection[LinkEnds]

    @classmethod
    def of(cls, board: Map) -> "_Places":
        return cls(board.city_named, board.region_named, [(c.a, c.b) for c in board.connections])


def _without(uses: tuple[RuleUse, ...], places: _Places, board: Map) -> tuple[RuleUse, ...]:
    """Without those of some places that the map lacks."""
    holder = Map(rules=uses)
    holder = follow_renames(
        holder, "cities", {n: None for n in places.cities if n not in board.city_named}
    )
    holder = follow_renames(
        holder, "regions", {n: None for n in places.regions if n not in board.region_named}
    )
    return without_links(holder, [ends for ends in places.links if not board.link(*ends)]).rules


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
