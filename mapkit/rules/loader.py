"""From a map's `rules` and edition to `Rule` objects, and on to the `Ruleset` of a game."""

from dataclasses import replace
from functools import lru_cache
from typing import get_args

from mapkit.errors import MapkitError
from mapkit.formats.deckfile import deck_of
from mapkit.formats.schema import SchemaError, record_schema
from mapkit.game import Ruleset
from mapkit.model import FUELS, Deck, FuelMarket, FuelTable, FuelTrack, Map, Recharged, RuleUse
from mapkit.model.map import EDITIONS, Edition, EditionPart
from mapkit.model.nodes import plain_key
from mapkit.model.settings import overlay
from mapkit.model.variants import with_changes
from mapkit.rules.catalogue import CATALOGUE
from mapkit.rules.catalogue.discount_token import DiscountToken
from mapkit.rules.catalogue.merged_regions import MergedRegions
from mapkit.rules.catalogue.no_obsolescence import NoObsolescence
from mapkit.rules.catalogue.random_market import RandomMarket
from mapkit.rules.catalogue.trust import Trust
from mapkit.rules.deck_rule import ForDeck
from mapkit.rules.fuel_words import with_fuel_keys
from mapkit.rules.own.places import cities_of
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.rule import FUEL_MARKET, Rule
from mapkit.text import Key, msg
from mapkit.text.phrases import listed

# Marks a map to which `with_edition` has added the edition's rules, so that none is added twice.
_NOTHING_MORE = Recharged(without=get_args(EditionPart))
_MORE_GARBAGE = FuelMarket(garbage=FuelTrack(start=9))


def rule_class(name: str) -> type[Rule] | None:
    """The catalogue's rule of this name, ignoring letter case and separators, or None."""
    return CATALOGUE.get(plain_key(name).replace("_", "-"))


def read_rule(use: RuleUse, fuels: FuelTable | None = None) -> Rule | None:
    """None for an unknown rule. Raises `SchemaError` for a parameter of the wrong type.

    With the map's `fuels`, the rule calls each by its key, as it must to be played.
    """
    kind = rule_class(use.name)
    if kind is None:
        return None
    rule: Rule = record_schema(kind).read(
        use.parameters, msg('the rule "{rule}"', rule=Key(use.name))
    )
    return rule if fuels is None else with_fuel_keys(rule, fuels)


def rule_use(rule: Rule, old: RuleUse | None = None) -> RuleUse:
    """The rule as an entry of the map file. If it replaces `old`, it keeps that one's comments."""
    parameters = record_schema(type(rule)).write(rule)
    return replace(old, parameters=parameters) if old else RuleUse(rule.name, parameters)


def read_rules(board: Map) -> tuple[Rule, ...]:
    """The map's rules, without those that cannot be read. The validator reports those."""
    return _read_rules(board.rules, board.fuel_table)


def rules_in_play(board: Map, deck: Deck) -> list[Rule]:
    """The map's rules, without those for other decks and for a fuel that it lacks."""
    rules = [rule for rule in read_rules(board) if not rule.lacks_fuel(board.fuel_table)]
    return [rule for rule in rules if not isinstance(rule, ForDeck) or rule.is_for(deck, rules)]


def zones_of(board: Map) -> dict[str, tuple[str, ...]]:
    """The regions of each zone. A zone is one region, or several that a rule merges."""
    zones: dict[str, tuple[str, ...]] = {name: (name,) for name in board.region_named}
    for rule in read_rules(board):
        if isinstance(rule, MergedRegions):
            zones = rule.merge(zones)
    return zones


def required_cities(board: Map) -> frozenset[str]:
    """The cities that a rule of one's own requires in some game. These need no region."""
    wheres = (
        rule.where_of(outcome)
        for rule in read_rules(board)
        if isinstance(rule, OwnRule)
        for outcome in rule.then
        if outcome.require
    )
    return frozenset(city for where in wheres for city in cities_of(where, board) or ())


@lru_cache(maxsize=16)
def _read_rules(uses: tuple[RuleUse, ...], fuels: FuelTable) -> tuple[Rule, ...]:
    rules = []
    for use in uses:
        try:
            rules.append(read_rule(use, fuels))
        except SchemaError:
            continue
    return tuple(rule for rule in rules if rule is not None)


def with_edition(board: Map, edition: Edition | None = None) -> Map:
    """The map as it is played in this edition, or in its own, with every change written out.

    A rule of the edition gives way to any of the map's that it conflicts with.
    """
    if edition not in (None, board.edition):
        if edition not in EDITIONS:
            raise MapkitError(f'The editions are {listed(EDITIONS)}, not "{edition}".')
        board = replace(board, edition=edition)
    if board.edition == "original" or board.recharged == _NOTHING_MORE:
        return board
    changes = board.recharged or Recharged()
    board = with_changes(board, changes)
    own = read_rules(board)
    added = [
        RuleUse(rule.name)
        for rule in (RandomMarket(), DiscountToken(), NoObsolescence(), Trust())
        if rule.name not in changes.without
        and (2 in board.players or not isinstance(rule, Trust))
        and not any(rule.conflict(other) or other.conflict(rule) for other in own)
    ]
    if "more-garbage" not in changes.without and not _has_own_start(board):
        board = replace(board, fuel=overlay(board.fuel or FuelMarket(), _MORE_GARBAGE))
    return replace(board, rules=(*board.rules, *added), recharged=_NOTHING_MORE)


def _has_own_start(board: Map) -> bool:
    """Whether the map sets its own starting fuel, which the Recharged edition then leaves alone."""
    fuel = board.fuel or FuelMarket()
    garbage = fuel.garbage or FuelTrack()
    return (
        any(track.start is not None for key, track in fuel.stated.items() if key in FUELS)
        or (garbage.track, garbage.tokens) != (None, None)
        or any(FUEL_MARKET in rule.replaces for rule in read_rules(board))
    )


def ruleset(board: Map, players: int) -> Ruleset:
    """The base game with the map's rules installed. Raises `MapkitError` for an unknown deck."""
    board = with_edition(board)
    deck = deck_of(board)
    rules = Ruleset(board, deck, players)
    # A change to the end builds on the figure that other rules set, such as the Trust.
    for rule in sorted(rules_in_play(board, deck), key=_changes_the_end):
        rule.install(rules)
    return rules


def _changes_the_end(rule: Rule) -> bool:
    return isinstance(rule, OwnRule) and any(each.change == "end-cities" for each in rule.then)


def rulesets(board: Map, counts: tuple[int, ...]) -> dict[int, Ruleset]:
    """A ruleset for each player count. They share one search for play areas, which is slow."""
    board = with_edition(board)
    found = {players: ruleset(board, players) for players in counts}
    for rules in found.values():
        rules.area_finder = found[counts[0]].area_finder
    return found
