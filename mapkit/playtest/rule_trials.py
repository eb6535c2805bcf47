"""The map without each of its special rules, to be played on the same seeds as with it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mapkit.errors import MapkitError
from mapkit.game import Ruleset
from mapkit.model import FuelTable, Map
from mapkit.play import playable_rules
from mapkit.playtest.comparison import Change, PairTally
from mapkit.playtest.measures import Reader, Readings
from mapkit.playtest.outcomes import Outcome
from mapkit.playtest.play_hash import play_text
from mapkit.rules import Rule, played_rules, read_rule, with_edition
from mapkit.rules.catalogue.house_rule import HouseRule
from mapkit.text import Message, msg

_COMPARED = (
    *("rounds", "profit", "link_money", "stalls"),
    *("leader", "opening", "region_start", "city_start"),
)


class Without(NamedTuple):
    board: Map
    text: str
    reader: Reader


class RuleTrial:
    """`without` is None if no game can start without the rule."""

    def __init__(
        self,
        place: int,
        key: str,
        label: Message,
        is_alone: bool,
        without: Without | None,
        fuels: FuelTable,
    ) -> None:
        # Its place in the map's rules, and whether it is the only one with its key.
        self.place, self.key, self.is_alone = place, key, is_alone
        self.label, self.without = label, without
        # The games that were played both ways, and those of them that went differently.
        self.games = self.changed = 0
        self._pairs = PairTally(fuels, _COMPARED)

    def add(self, with_it: tuple[Outcome, Readings], game: Outcome) -> None:
        assert self.without is not None
        self.games += 1
        self.changed += with_it[0]._replace(rule_uses={}) != game._replace(rule_uses={})
        self._pairs.add((game, self.without.reader.read(game)), with_it)

    def changes(self) -> list[Change]:
        """From without the rule to with it."""
        return self._pairs.changes(by_measure=True)


def rule_trials(board: Map, players: int) -> list[RuleTrial]:
    """For a map with its edition written out. The edition's own rules are not on trial."""
    own = dict(_own_rules(board))
    keys, seen, trials = Counter(rule.key for rule in own.values()), Counter[str](), []
    for place, rule in own.items():
        seen[rule.key] += 1
        alone = keys[rule.key] == 1
        label = msg('the rule "{rule}"', rule=rule.label)
        if not alone:
            label = msg("{rule} number {number}", rule=label, number=seen[rule.key])
        rules = _without(board, players, [place])
        # It may be that another rule only needs this one.
        for other in () if rules else own.keys() - {place}:
            if rules := _without(board, players, [place, other]):
                label = msg('{rule} (with "{other}")', rule=label, other=own[other].label)
                break
        without = rules and Without(rules.board, play_text(rules.board), Reader(rules, ()))
        trials.append(RuleTrial(place, rule.key, label, alone, without, board.fuel_table))
    return trials


def has_own_rules(board: Map) -> bool:
    return any(_own_rules(board))


def _own_rules(board: Map) -> Iterator[tuple[int, Rule]]:
    played, editions = played_rules(board), with_edition(replace(board, rules=(), recharged=None))
    for place, use in enumerate(board.rules):
        rule = read_rule(use, board.fuel_table)
        if rule in played and use not in editions.rules and not isinstance(rule, HouseRule):
            yield place, rule


def _without(board: Map, players: int, places: Sequence[int]) -> Ruleset | None:
    rules = tuple(use for place, use in enumerate(board.rules) if place not in places)
    try:
        return playable_rules(replace(board, rules=rules), players)
    except MapkitError:
        return None
