"""Edits to special rules. They work on a rule as the file states it, and so lose nothing of it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from mapkit.errors import EditError
from mapkit.formats.shapes import ShapeError, record_shape
from mapkit.model import Map, RuleUse
from mapkit.model.nodes import Pairs, Scalar, child, is_blank, plain_key
from mapkit.rules.catalogue.merged_regions import MergedRegions
from mapkit.rules.reader import rule_class, rule_use, zones_of
from mapkit.rules.rule import Rule
from mapkit.wording import did_you_mean


class Reading(NamedTuple):
    # With the default in place of each parameter that cannot be read.
    rule: Rule
    # Why each of those cannot be read, by its key.
    faults: dict[str, str]


def read_leniently(use: RuleUse) -> Reading | None:
    """As much of a rule as can be read. None for an unknown rule."""
    kind = rule_class(use.name)
    if kind is None:
        return None
    values, faults = {}, {}
    for key, field in record_shape(kind).fields.items():
        node = child(use.parameters, key)
        if node is not None and not is_blank(node):
            try:
                values[key] = field.shape.read(node, f'"{key}"')
            except ShapeError as error:
                faults[key] = error.cause
    return Reading(kind(**values), faults)


def with_parameter(use: RuleUse, key: str, value: Any) -> RuleUse:
    """Set one parameter, leaving out a default. The others stay as written, even broken ones."""
    kind = rule_class(use.name)
    field = record_shape(kind).fields.get(key) if kind else None
    if field is None:
        raise EditError(f'The rule "{use.name}" has no parameter "{key}".')
    pairs = list(use.parameters.pairs)
    places = [n for n, (written, _) in enumerate(pairs) if plain_key(written.text) == key]
    if value != field.default:
        node = field.shape.write(value)
        if places:
            pairs[places[0]] = (pairs[places[0]][0], node)
        else:
            pairs.append((Scalar(key), node))
    elif len(places) > 1:
        # Without the first, its repeat would take its place.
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
