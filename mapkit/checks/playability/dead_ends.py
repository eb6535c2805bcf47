"""Rules of one's own under which a game cannot start or end, or may not.

`_best_play` asks how far anybody can ever get. `_worst_play` then supposes a late game in which
every hindrance that can last does last, and asks whether the leader can still go on.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from mapkit.checks.findings import Finding
from mapkit.checks.phrases import about_rule, cities_counted, of_rule, rule_name, some
from mapkit.checks.playability.areas import AREAS_UNSETTLED
from mapkit.checks.playability.counts import (
    areas_in_words,
    merged_by_count,
    own_uses,
    player_counts,
    rulesets_of,
)
from mapkit.checks.playability.late_games import LATE_ROUND, Hindrances
from mapkit.checks.playability.openings import Climb, Openings, Reach, pieces_of, room_in
from mapkit.checks.playability.outlook import ROUND, STEP, outlook_on
from mapkit.checks.playability.rules import DOUBTFUL_RULE
from mapkit.checks.registry import Code, check, code
from mapkit.game import Phase, PlayArea, Ruleset
from mapkit.game.area_needs import playable_areas
from mapkit.game.effects import NO_PRICE, Count, Measure
from mapkit.model import Map
from mapkit.text import Capitalised, Message, all_of, msg, one_of, paragraph, plural

DEAD_END = code(
    "dead-end",
    "error",
    what="""
        Under a rule of your own, no play at some player count leads to a plant, a first house, a
        supplied city or the end of the game.
    """,
    why="No such game can be played to its end.",
    mend="Close less, open it again at a Step, or ask for something that a player can get first.",
    example="""
        rules:
          - own-rule: {title: Full, if: {has: {count: houses, at_least: 9}}, then: {close: cities}}
    """,
)
POSSIBLE_DEAD_END = code(
    "possible-dead-end",
    "warning",
    what=f"""
        Under a rule of your own, a game cannot end in some play areas, or can come to a stand in
        any: in round {LATE_ROUND}, the players may be short of cities, plants, fuel or money
        for good.
    """,
    why="Such a game drags on, or never ends.",
    mend="""
        Make the rule milder, end it with `before_step`, or `require` the regions that it needs.
        A playtest shows how often it happens.
    """,
    example="""
        rules:
          - own-rule: {title: Nuclear town, if: {owns: uranium}, then: {close: cities}}
    """,
)
# Of more play areas than this, a sample is taken. It is smaller past five lasting hindrances.
_MOST_AREAS = 40
# The leader of a late game must be able to pay for a house from so many rounds' income.
_ROUNDS_FOR_A_HOUSE = 2
# The starting money buys about so many houses. Their owner may save up for longer.
_FIRST_HOUSES = 2
_ROUNDS_FOR_AN_EARLY_HOUSE = 4
_CITIES_IN_PLAY = Count(Measure.CITIES_IN_PLAY)


class _Fault(NamedTuple):
    """A phrase to follow "in every play area,"."""

    text: Message
    cities: tuple[str, ...] = ()


class _LateGames(NamedTuple):
    """By the leader's houses: none, a first few, and one short of the end."""

    unstarted: list[Openings]
    small: list[Openings]
    large: list[Openings]


class _Judge:
    """Finds the faults of one ruleset, taking some of its rules to be absent."""

    def __init__(self, rules: Ruleset, ignored: frozenset[str] = frozenset()) -> None:
        self.rules, self.outlook = rules, outlook_on(rules)
        if ignored:
            self.outlook = replace(self.outlook, ignored=ignored)
        self.hindrances = Hindrances(self.outlook)
        self._climb = Climb(self.outlook, self.hindrances.named, self.hindrances.landings)
        self._reaches: dict[PlayArea, Reach] = {}
        self._late: dict[object, _LateGames] = {}

    def best_play(self, area: PlayArea) -> _Fault | None:
        reach, end = self._reach(area), self._end(area)
        if not reach.outlook.plants:
            return _Fault(msg("nobody can ever buy a plant"))
        if not reach.houses and end:
            return _Fault(msg("nobody can ever build a first house"))
        if not reach.working:
            is_fuel = not any(plant.powers for plant in reach.fed)
            return _Fault(_NO_FUEL if is_fuel else msg("no plant ever supplies a city"))
        if reach.houses >= end:
            text = msg("nobody ever has the money for the {end} cities that end the game", end=end)
            return _Fault(text) if reach.most_paid_for < end else None
        text = msg("nobody can get beyond {cities}, and the game ends at {end}")
        if len(reach.pieces) > 1 and room_in(self.rules, reach.pieces) < end:
            text = msg("links that are closed or too dear leave no network room for {end} cities")
        return _Fault(text.with_values(cities=cities_counted(reach.houses), end=end))

    def worst_play(self, area: PlayArea) -> _Fault | None:
        reach, end = self._reach(area), self._end(area)
        key = (reach.outlook.cities & self.hindrances.named, reach.outlook.plants, end)
        if key not in self._late:
            cities = (self.outlook.cities - self.hindrances.named) | key[0]
            outlook, games = replace(reach.outlook, cities=cities), self.hindrances.late_games
            self._late[key] = _LateGames(
                [Openings(game, _ROUNDS_FOR_AN_EARLY_HOUSE) for game in games(outlook, 0)],
                [
                    Openings(game, _ROUNDS_FOR_AN_EARLY_HOUSE, is_late=True)
                    for game in games(outlook, _FIRST_HOUSES)
                    if end > _FIRST_HOUSES
                ],
                [
                    Openings(game, _ROUNDS_FOR_A_HOUSE, is_late=True)
                    for game in games(outlook, max(0, end - 1))
                ],
            )
        unstarted, small, large = self._late[key]
        faults = chain(
            (self._wants(late) or self._no_room(area, end, late) for late in large),
            (self._wants(late) or self._no_house(area, late.later_cities) for late in small),
            (self._no_house(area, late.start_cities) for late in unstarted),
        )
        return next(filter(None, faults), None)

    def before_step3(self, _: PlayArea) -> _Fault | None:
        """The market moves on all the while, and Step 3 then uses up what is left of the pile."""
        outlook = self.outlook.knowing({STEP: (1, 2)})
        if not self.rules.has_step3_card or Openings(outlook).plants:
            return None
        return _Fault(msg("nobody can buy a plant before Step 3, and by then few are left"))

    def first_round(self, area: PlayArea) -> _Fault | None:
        first = self._first_round
        if not first.plants:
            return _Fault(msg("nobody can buy a plant in the first round"))
        slots = sum(map(first.starts.__getitem__, area.cities))
        if not slots:
            return _Fault(msg("nobody can build in the first round"))
        if slots < self.rules.players:
            return _Fault(msg("the first round has too few open slots for everybody to start"))
        return None

    def idle_plants(self, area: PlayArea) -> _Fault | None:
        reach = self._reach(area)
        idle = dict.fromkeys(plant.label for plant in sorted(reach.outlook.plants - reach.fed))
        text = plural(
            "plant {plants} can be bought, but can never get or store its fuel",
            "plants {plants} can be bought, but can never get or store their fuel",
            len(idle),
            plants=some(idle),
        )
        return _Fault(text) if idle else None

    @cached_property
    def _first_round(self) -> Openings:
        outlook = replace(self.outlook, most_houses=0).knowing({STEP: (1, 1), ROUND: (1, 1)})
        return Openings(outlook, rounds=1)

    def _reach(self, area: PlayArea) -> Reach:
        if area not in self._reaches:
            if self.hindrances.lasting:
                self._reaches[area] = self._climb.reach(area, self._end(area))
            else:
                plants = self.outlook.plants
                self._reaches[area] = Reach(
                    self._end(area), self.outlook, plants, plants, [], NO_PRICE
                )
        return self._reaches[area]

    def _end(self, area: PlayArea) -> int:
        rules = self.rules
        if not rules.modifiers.end_cities:
            return rules.end_cities
        cities = sum(bool(rules.board.city_named[name].slot_prices) for name in area.cities)
        outlook = self.outlook.knowing({_CITIES_IN_PLAY: (cities, cities)})
        return outlook.figure(rules.end_cities, rules.modifiers.end_cities)[0]

    def _wants(self, late: Openings) -> _Fault | None:
        if late.purses[Phase.BUILDING] < _LEAST_PURSE:
            return _Fault(msg("the players can be left without money to build"))
        usable = [plant for plant in self.outlook.plants if plant.powers]
        if 2 * len(late.working) < len(usable):
            if 2 * len(late.outlook.plants) < len(usable):
                return _Fault(msg("most plants can never be bought"))
            if 2 * len(late.fed) < len(usable):
                return _Fault(msg("most plants can be left without fuel, or room for it"))
            return _Fault(msg("most plants can come to supply no city"))
        if not late.plants:
            return _Fault(msg("the players can be left unable to buy any plant"))
        return None

    def _no_house(self, area: PlayArea, cities: frozenset[str]) -> _Fault | None:
        if cities.isdisjoint(area.cities):
            return _Fault(msg("the players can be left unable to build their first houses"))
        return None

    def _no_room(self, area: PlayArea, end: int, late: Openings) -> _Fault | None:
        rules = self.rules
        cities = late.later_cities.intersection(area.cities)
        pieces = pieces_of(rules, area, late.closed_links, cities, cities)
        if len(cities) < end:
            text = msg(
                "so many cities can be closed or too dear that nobody gets the {end} that end the "
                "game",
                end=end,
            )
            return _Fault(text)
        if room_in(rules, pieces) < end:
            text = msg("closed or dear links can leave no network room for {end} cities", end=end)
            return _Fault(text)
        # Somebody may have started in a city that no link leads into.
        cities = frozenset(city for city in area.cities if late.slots[city])
        pieces = pieces_of(rules, area, late.closed_links, cities, cities)
        if apart := sorted(city for piece in pieces[rules.networks :] for city in piece.cities):
            text = msg("closed or dear links can cut off a player in {cities}", cities=some(apart))
            return _Fault(text, tuple(apart))
        if sum(late.slots[city] for city in cities) <= rules.players * (end - 1):
            text = msg("every open slot can fill before anybody has {end} cities", end=end)
            return _Fault(text)
        return None


_NO_FUEL = msg("no plant can ever get and store its fuel")
# A slot and a link or two.
_LEAST_PURSE = 30
_Test = Callable[[_Judge, PlayArea], _Fault | None]


@check(
    DEAD_END,
    POSSIBLE_DEAD_END,
    DOUBTFUL_RULE,
    unless=AREAS_UNSETTLED | {"bad-cost", "too-few-plants", "unknown-member"},
    sees="played",
)
def dead_ends(board: Map) -> Iterator[Finding]:
    rulesets = [rules for rules in rulesets_of(board).values() if rules.own_rules]
    suspects: list[str] = []
    findings = (finding for rules in rulesets if (finding := _for_count(rules, suspects)))
    return _first_of_each(merged_by_count(findings, player_counts(board)))


def _first_of_each(findings: Iterator[Finding]) -> Iterator[Finding]:
    """The figures differ by player count, but one rule should give one finding."""
    groups: dict[tuple[str, str], list[Finding]] = {}
    for finding in findings:
        groups.setdefault((finding.code, finding.about), []).append(finding)
    for first, *rest in groups.values():
        others = sorted(count for finding in rest for count in finding.players)
        likewise = msg("Likewise with {counts} players.", counts=one_of(others))
        text = paragraph(first.text, likewise) if others else first.text
        yield replace(first, text=text, players=tuple(sorted((*first.players, *others))))


def _for_count(rules: Ruleset, suspects: list[str]) -> Finding | None:
    """`suspects` are the rules that were to blame at the last count, and become this one's."""
    judge = _Judge(rules)
    if not judge.hindrances.every:
        return None
    every_area = playable_areas(rules)
    most = max(2, _MOST_AREAS * 5 // max(5, len(judge.hindrances.lasting)))
    areas = every_area[:: max(1, -(-len(every_area) // most))]
    tests: list[tuple[Code, _Test]] = [
        (DEAD_END, _Judge.best_play),
        (POSSIBLE_DEAD_END, _Judge.worst_play),
        (POSSIBLE_DEAD_END, _Judge.before_step3),
        (DOUBTFUL_RULE, _Judge.first_round),
        (DOUBTFUL_RULE, _Judge.idle_plants),
    ]
    bare: _Judge | None = None
    for kind, test in tests if judge.hindrances.lasting else tests[2:4]:
        faults = {area: fault for area in areas if (fault := test(judge, area))}
        if faults:
            # What is so without these rules is for the other checks to find.
            bare = bare or _Judge(rules, frozenset(rules.own_rules))
            faults = {area: fault for area, fault in faults.items() if not test(bare, area)}
        if not faults:
            continue
        area, fault = next(iter(faults.items()))
        is_whole = len(areas) == len(every_area) and not rules.play_areas.sampled
        text = msg("{fault}.", fault=Capitalised(fault.text))
        if len(faults) < len(areas):
            where = areas_in_words(list(faults), len(every_area))
            where = where if is_whole else msg("at least {areas}", areas=where)
            text = msg("In {areas}, {fault}.", areas=where, fault=fault.text)
        whole_map = PlayArea((), tuple(rules.board.city_named))
        is_certain = len(faults) == len(areas) and (is_whole or judge.best_play(whole_map))
        kind = POSSIBLE_DEAD_END if kind is DEAD_END and not is_certain else kind
        suspects[:] = _culprits(judge, test, area, suspects)
        return _finding(kind, rules, suspects, text, fault.cities)
    return None


def _culprits(judge: _Judge, test: _Test, area: PlayArea, suspects: list[str]) -> list[str]:
    """Rules that are enough for the fault, of which none can be spared."""
    hindering = frozenset(effect.rule for effect in judge.hindrances.every)

    def are_enough(keys: list[str]) -> bool:
        return bool(keys and test(_Judge(judge.rules, hindering.difference(keys)), area))

    keys = [key for key in judge.rules.own_rules if key in hindering]
    if are_enough(fewer := [key for key in keys if key in suspects]):
        keys = fewer
    # Halves first, then quarters and so on, from the end.
    size = len(keys)
    while size > 1:
        size = (size + 1) // 2
        for start in reversed(range(0, len(keys), size)):
            if are_enough(fewer := keys[:start] + keys[start + size :]):
                keys = fewer
    return keys


def _finding(
    kind: Code, rules: Ruleset, keys: Sequence[str], text: Message, cities: tuple[str, ...]
) -> Finding:
    use, *others = (own_uses(rules.board)[key] for key in keys)
    if others:
        text = paragraph(
            text, msg("It takes {rules} as well.", rules=all_of(map(rule_name, others)))
        )
    return kind.finding(
        of_rule(use, text),
        use.place(),
        cities=cities,
        players=[rules.players],
        about=about_rule(use),
    )
