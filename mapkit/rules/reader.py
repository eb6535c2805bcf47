"""Gives the rules of a map file their types."""

from dataclasses import replace
from functools import lru_cache

from mapkit.formats.shapes import ShapeError, record_shape
from mapkit.model import Deck, Map, RuleUse
from mapkit.model.nodes import plain_key
from mapkit.rules.catalogue import CATALOGUE
from mapkit.rules.catalogue.merged_regions import MergedRegions
from mapkit.rules.deck_rule import ForDeck
from mapkit.rules.rule import Rule


def rule_class(name: str) -> type[Rule] | None:
    """Like a key, a rule's name matches whatever its letter case and separators."""
    return CATALOGUE.get(plain_key(name).replace("_", "-"))


def read_rule(use: RuleUse) -> Rule | None:
    """None for an unknown rule. Raises `ShapeError` for a parameter of the wrong type."""
    kind = rule_class(use.name)
    if kind is None:
        return None
    rule: Rule = record_shape(kind).read(use.parameters, f'the rule "{use.name}"')
    return rule


def rule_use(rule: Rule, old: RuleUse | None = None) -> RuleUse:
    """A rule as a map holds it. Taking the place of `old`, it keeps that one's comments."""
    parameters = record_shape(type(rule)).write(rule)
    return replace(old, parameters=parameters) if old else RuleUse(rule.name, parameters)


def read_rules(board: Map) -> tuple[Rule, ...]:
    """The map's rules, without those that cannot be read. The validator reports those."""
    return _read_rules(board.rules)


def rules_in_play(board: Map, deck: Deck) -> list[Rule]:
    """The map's rules, without those for other decks."""
    rules = read_rules(board)
    return [rule for rule in rules if not isinstance(rule, ForDeck) or rule.is_for(deck, rules)]


def zones_of(board: Map) -> dict[str, tuple[str, ...]]:
    """The regions of each zone, by the zone's name."""
    zones: dict[str, tuple[str, ...]] = {name: (name,) for name in board.region_named}
    for rule in read_rules(board):
        if isinstance(rule, MergedRegions):
            zones = rule.merge(zones)
    return zones


@lru_cache(maxsize=16)
def _read_rules(uses: tuple[RuleUse, ...]) -> tuple[Rule, ...]:
    rules = []
    for use in uses:
        try:
            rules.append(read_rule(use))
        except ShapeError:
            continue
    return tuple(rule for rule in rules if rule is not None)
