"""What rules show on the board, at the table, in a report and in the catalogue."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from mapkit.errors import MapkitError
from mapkit.formats.deckfile import deck_of
from mapkit.formats.schema import record_schema
from mapkit.game import Game, Ruleset, State
from mapkit.game.plants import RuleCard
from mapkit.limits import MAX_OWN_RULES
from mapkit.model import ByPlayers, Map, PlantCard
from mapkit.model.nodes import written_key
from mapkit.rules.fuel_words import with_fuel_keys
from mapkit.rules.loader import read_rules, rules_in_play, ruleset, with_edition
from mapkit.rules.own.lowering import rule_cards
from mapkit.rules.own.marks import PlaceMark, marks_of
from mapkit.rules.own.problems import limit_passed
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.own.status import Standing
from mapkit.rules.phrases import figures_in_words
from mapkit.rules.rule import Fixture, Rule
from mapkit.text import Listing, Message, in_turn


def sentence_of(rule: Rule, board: Map) -> Message:
    """The rule's sentence, suited to the map's other rules. Works on a broken map too."""
    rule = with_fuel_keys(rule, board.fuel_table)
    if isinstance(rule, OwnRule):
        return rule.in_full(board)
    # Two players, because only then is the Trust installed along with the other rules.
    try:
        return rule.sentence(ruleset(board, 2))
    except MapkitError:
        return rule.sentence(ruleset(replace(board, deck=None), 2))


def city_marks(board: Map) -> dict[str, Listing]:
    """What the rules print beside each city."""
    marks: dict[str, list[Message]] = {}
    for rule in read_rules(board):
        for city, mark in rule.city_marks(board).items():
            marks.setdefault(city, []).append(mark)
    return {city: in_turn(words) for city, words in marks.items()}


def own_rules(board: Map) -> list[OwnRule]:
    """The designer's rules that a game would play: within the limits, and one to a title."""
    rules: dict[str, OwnRule] = {}
    for rule in read_rules(board):
        if isinstance(rule, OwnRule) and len(rules) < MAX_OWN_RULES and not limit_passed(rule):
            rules.setdefault(rule.key, rule)
    return list(rules.values())


def place_marks(board: Map) -> list[PlaceMark]:
    """The places that a designer's own rules touch."""
    return [mark for rule in own_rules(board) for mark in marks_of(rule, board)]


def entry_costs(board: Map) -> dict[str, int]:
    """What a path pays to enter each city, to be printed beside the city."""
    return {c: cost for rule in read_rules(board) for c, cost in rule.entry_costs(board).items()}


def fixtures(board: Map) -> list[Fixture]:
    """What the rules need on the printed board."""
    return [fixture for rule in played_rules(board) for fixture in rule.fixtures(board)]


def extra_cards(board: Map) -> list[tuple[Listing, PlantCard]]:
    """Cards to print beside the deck's, each with a caption."""
    return [card for rule in played_rules(board) for card in rule.extra_cards()]


def cards_in_pile(board: Map) -> list[RuleCard]:
    """The cards that a designer's rules shuffle into the pile, at any player count."""
    return [card for rule in own_rules(board) for card in rule_cards(rule)]


def card_words(card: RuleCard, board: Map) -> Message:
    """What is written on a rule's card, beneath its title."""
    return next(rule for rule in own_rules(board) if rule.key == card.rule).on_its_card(board)


def status_lines(state: State, names: Sequence[str] = ()) -> list[tuple[Message, Message]]:
    """A heading and a line from each rule that has something to tell the players just now.

    `names` are the players' by seat.
    """
    lines = (
        (rule.label, rule.status(state, names) if isinstance(rule, OwnRule) else rule.status(state))
        for rule in rules_in_play(state.rules.board, state.rules.deck)
    )
    return [(label, line) for label, line in lines if line]


def spent_rules(state: State) -> frozenset[str]:
    """The keys of a designer's rules whose marks on the board no longer matter in this game."""
    own = own_rules(state.rules.board)
    return frozenset(rule.key for rule in own if Standing(rule, state).is_spent)


def times_in_play(game: Game) -> dict[str, int]:
    """How often each rule has come into play, for those that have something to count."""
    times: dict[str, int] = {}
    for key, rule in _counted_rules(game.state.rules):
        if (count := rule.times(game)) is not None:
            times[key] = times.get(key, 0) + count
    return times


# Cached, because a playtest asks after every game.
@lru_cache(maxsize=32)
def _counted_rules(rules: Ruleset) -> list[tuple[str, Rule]]:
    return [(rule.key, rule) for rule in rules_in_play(rules.board, rules.deck) if rule.counts]


def played_rules(board: Map) -> list[Rule]:
    """The rules for the map's edition and deck. If the deck is unknown, those for every deck."""
    board = with_edition(board)
    try:
        return rules_in_play(board, deck_of(board))
    except MapkitError:
        return list(read_rules(board))


def summary_of(rule: type[Rule]) -> str:
    return " ".join((inspect.getdoc(rule) or "").split())


def parameters_of(rule: type[Rule]) -> dict[str, str]:
    """Each parameter's description, with its default."""
    fields = record_schema(rule).fields.values()
    return {written_key(field.key): field.about + _default(field.default) for field in fields}


def example_of(rule: type[Rule]) -> str:
    """The rule's example, as YAML for a map's `rules` list."""
    return f"- {rule.name}: {rule.example}" if rule.example else f"- {rule.name}"


def _default(value: object) -> str:
    if value is None or value in ((), ""):
        return ""
    if isinstance(value, Mapping) and not isinstance(value, ByPlayers):
        value = ", ".join(f"{count} at {price}" for price, count in value.items())
    elif isinstance(value, Mapping):
        value = {n: "/".join(map(str, v)) if isinstance(v, tuple) else v for n, v in value.items()}
        value = figures_in_words(value)
    elif isinstance(value, tuple):
        value = ", ".join(map(str, value))
    elif isinstance(value, bool):
        value = str(value).lower()
    return f" Default: {value}."
