"""Lowers a map and its special rules to the ruleset that a game is played by."""

from mapkit.formats.deckfile import deck_of
from mapkit.game import Ruleset
from mapkit.model import Map
from mapkit.rules.editions import with_edition
from mapkit.rules.reader import rules_in_play


def ruleset(board: Map, players: int) -> Ruleset:
    """The base game with the map's rules installed. Raises `MapkitError` for an unknown deck."""
    board = with_edition(board)
    deck = deck_of(board)
    rules = Ruleset(board, deck, players)
    for rule in rules_in_play(board, deck):
        rule.install(rules)
    return rules


def rulesets(board: Map, counts: tuple[int, ...]) -> dict[int, Ruleset]:
    """One for each player count. They share the search for play areas."""
    board = with_edition(board)
    found = {players: ruleset(board, players) for players in counts}
    for rules in found.values():
        rules.area_finder = found[counts[0]].area_finder
    return found
