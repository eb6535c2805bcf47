"""What may hold in a game and what must, worked out from a `Ruleset` without playing.

Every count is known only as a span. So `can` may say yes to what no game brings about, but its no
is certain, and so is the yes of `must`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import count as counter
from typing import NamedTuple, TypeAlias, TypeVar

from mapkit.game import Plant, Ruleset
from mapkit.game.area_needs import playable_areas, totals
from mapkit.game.effects import (
    ANYWHERE,
    NO_PRICE,
    AllOf,
    AnyOf,
    Ban,
    Between,
    Change,
    Condition,
    Count,
    Exceeds,
    Leads,
    Measure,
    Modifier,
    Not,
    Operation,
    Quantity,
    SomePlayer,
    Trigger,
    Where,
)
from mapkit.game.game import ROUND_LIMIT
from mapkit.rules import read_rules
from mapkit.rules.deck_rule import possible_plants
from mapkit.rules.own.lowering import rule_cards, started_key
from mapkit.rules.own.moments import Start, start_of
from mapkit.rules.own.rule import OwnRule

E = TypeVar("E", Modifier, Ban, Trigger)
# The least and the most.
Span: TypeAlias = tuple[int, int]
# What is known of counts, and of conditions that are only true (1) or false (0).
Spans: TypeAlias = dict[Count | Condition, Span]

ANY: Span = (0, NO_PRICE)
STEP, ROUND, PHASE = Count(Measure.STEP), Count(Measure.ROUND), Count(Measure.PHASE)
HOUSES, PLANTS = Count(Measure.OWN_HOUSES), Count(Measure.OWN_PLANTS)
# Each of these is never more than a player's houses.
OF_HOUSES = (Measure.OWN_HOUSES, Measure.OWN_REGIONS, Measure.OWN_HOUSES_BUILT, Measure.SUPPLIED)
OF_PLANTS = (Measure.OWN_PLANTS, Measure.PLANTS_RUN, Measure.CAPACITY)
_OF_FUEL = (Measure.OWN_TOKENS, Measure.TOKENS_MOVED, Measure.MARKET_TOKENS)
_PRICES = (
    *(Quantity.LINK_PRICE, Quantity.PATH_PRICE, Quantity.SLOT_PRICE, Quantity.NETWORK_FEE),
    *(Quantity.TOKEN_PRICE, Quantity.LOWEST_BID),
)
# Thirty conditions can be combined in too many ways to try. Past this the answer is "it may".
_MOST_TRIES = 100


class Thing(NamedTuple):
    """What a figure or a ban is asked about."""

    city: str | None = None
    link: frozenset[str] | None = None
    slot: int | None = None
    plant: Plant | None = None
    fuel: str | None = None
    market: str | None = None


NOTHING = Thing()


def covers(where: Where, thing: Thing) -> bool:
    """Whether it may. See `is_fickle`."""
    plant = thing.plant
    return where is ANYWHERE or (
        (where.cities is None or thing.city in where.cities)
        and (where.links is None or thing.link in where.links)
        and (where.slots is None or thing.slot in where.slots)
        and (where.fuels is None or thing.fuel in where.fuels)
        and (where.markets is None or thing.market is None or thing.market in where.markets)
        and (where.plant_ranks is None or bool(plant and plant.face_rank in where.plant_ranks))
        and (where.plant_numbers is None or bool(plant and plant.number in where.plant_numbers))
        and (where.plant_kinds is None or bool(plant and plant.kinds & where.plant_kinds))
    )


def is_fickle(where: Where) -> bool:
    """Whether what it covers changes in play."""
    return where.by_price is not None or where.marked_plant is not None


class Setting:
    """What all outlooks on one ruleset share."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        own = [r for r in read_rules(rules.board) if isinstance(r, OwnRule)] * bool(rules.own_rules)
        self.own = {rule.key: rule for rule in own}
        # Those that are held back for good are not among them.
        stacked = {n for rule in own for outcome in rule.then for n in outcome.stack or ()}
        gone = set(rules.held_back) - stacked
        self.plants = tuple(p for p in possible_plants(rules) if p.plus or p.number not in gone)
        self.last_step = 3 if rules.has_step3_card else 1 if rules.step2_cities is None else 2
        # By their keys in `State.memory`: lasting outcomes, and cards that a player may own.
        self.starts: dict[str, Start] = {
            started_key(rule, number): start_of(rule, outcome, rules)
            for rule in own
            for number, outcome in enumerate(rule.then)
            if rule.starts_later(outcome)
        }
        self.cards = {c.owner_key: c for rule in own if rule.is_auctioned for c in rule_cards(rule)}
        self._within: dict[Where, frozenset[Plant]] = {}

    @cached_property
    def cities_in_play(self) -> Span:
        sizes = [
            *map(
                totals(self.rules, lambda city: bool(city.slot_prices)), playable_areas(self.rules)
            )
        ]
        if not sizes or self.rules.play_areas.sampled:
            return min(self.rules.end_cities, *sizes, NO_PRICE), len(self.rules.board.cities)
        return min(sizes), max(sizes)

    def within(self, where: Where) -> frozenset[Plant]:
        if where not in self._within:
            self._within[where] = frozenset(p for p in self.plants if covers(where, Thing(plant=p)))
        return self._within[where]


@dataclass(frozen=True, eq=False)
class Outlook:
    """Some games, as one player in them sees them."""

    setting: Setting
    # All that anybody may have.
    cities: frozenset[str]
    plants: frozenset[Plant]
    fuels: frozenset[str]
    most_houses: int = NO_PRICE
    known: Mapping[Count | Condition, Span] = field(default_factory=dict)
    # Rules that are taken to be absent.
    ignored: frozenset[str] = frozenset()

    @property
    def rules(self) -> Ruleset:
        return self.setting.rules

    def knowing(self, spans: Mapping[Count, Span]) -> Outlook:
        known: Spans = dict(self.known)
        known.update(spans.items())
        things = (self.cities, self.plants, self.fuels)
        outlook = Outlook(self.setting, *things, self.most_houses, known, self.ignored)
        if STEP not in spans and ROUND not in spans:
            # It has the same past, which is dear to work out.
            vars(outlook)["_past"] = self._past
        return outlook

    def heeded(self, effects: list[E]) -> list[E]:
        return [e for e in effects if e.rule not in self.ignored] if self.ignored else effects

    def can(self, *conditions: Condition | None) -> bool:
        """Whether they may all hold at once."""
        wanted = [(each, True) for each in conditions if each is not None]
        return self._solve(wanted, [], {}, counter()) is not None

    def assuming(self, condition: Condition) -> Outlook | None:
        """Narrowed to one way in which it holds. None if it cannot."""
        spans = self._solve([(condition, True)], [], {}, counter())
        return None if spans is None else replace(self, known={**self.known, **spans})

    def must(self, condition: Condition | None) -> bool:
        return condition is None or not self.can(Not(condition))

    def chance(self, condition: Condition | None) -> Span:
        """(0, 0) if it cannot hold, (1, 1) if it must, and otherwise (0, 1)."""
        if condition is None:
            return 1, 1
        if id(condition) not in self._chances:
            can = self.can(condition)
            self._chances[id(condition)] = (int(can and self.must(condition)), int(can)), condition
        return self._chances[id(condition)][0]

    def bars(self, bans: list[Ban], thing: Thing) -> bool:
        """Whether a ban is certain."""
        return bool(bans) and any(
            covers(ban.where, thing) and not is_fickle(ban.where) and self.chance(ban.when)[0]
            for ban in self.heeded(bans)
        )

    def figure(self, printed: int, modifiers: list[Modifier], thing: Thing = NOTHING) -> Span:
        """What the modifiers may make of a figure."""
        if not modifiers:
            return printed, printed
        least = most = printed
        for modifier in self.heeded(modifiers):
            if not covers(modifier.where, thing):
                continue
            is_sure, may = self.chance(modifier.when)
            if not may:
                continue
            amounts = self.amounts(modifier.amount, modifier.for_each)
            found = [Change(modifier, a).applied(v) for a in amounts for v in (least, most)]
            if not is_sure or is_fickle(modifier.where):
                found += [least, most]
            least, most = max(min(found), -NO_PRICE), min(max(found), NO_PRICE)
        return max(least, 0), max(most, 0)

    def amounts(self, amount: int, for_each: Count | None) -> Sequence[int]:
        """The two extremes, or the one amount."""
        if for_each is None:
            return (amount,)
        return [max(-NO_PRICE, min(amount * times, NO_PRICE)) for times in self.span(for_each)]

    def span(self, count: Count) -> Span:
        if count not in self._spans:
            least, most = self._natural_span(count)
            known = self.known.get(count, ANY)
            self._spans[count] = min(max(least, known[0]), most), min(most, known[1])
        return self._spans[count]

    def things(self, count: Count) -> frozenset[object]:
        """The cities, plants or fuels that a count may find."""
        where, measure = count.where, count.measure
        if measure in OF_HOUSES:
            return self.cities if count.cities is None else self.cities & count.cities
        if measure in OF_PLANTS:
            return self.plants if where is ANYWHERE else self.plants & self.setting.within(where)
        fuels = self.rules.fuels if measure is Measure.MARKET_TOKENS else self.fuels
        return frozenset(fuel for fuel in fuels if covers(where, Thing(fuel=fuel)))

    # Each with its condition, whose id must not be used again.
    @cached_property
    def _chances(self) -> dict[int, tuple[Span, Condition]]:
        return {}

    @cached_property
    def _spans(self) -> dict[Count, Span]:
        return {}

    @cached_property
    def _past(self) -> Outlook:
        """Any earlier time in these games, for any player."""
        known: Spans = {c: (0, self.known[c][1]) for c in (STEP, ROUND) if c in self.known}
        return replace(self, known=known)

    def _natural_span(self, count: Count) -> Span:
        rules, measure = self.rules, count.measure
        if measure is Measure.STEP:
            return 1, self.setting.last_step
        if measure is Measure.ROUND:
            return 1, ROUND_LIMIT
        if measure is Measure.PLAYERS:
            return rules.players, rules.players
        if measure is Measure.PLACE_IN_ORDER:
            return 1, rules.players
        if measure in OF_HOUSES:
            most = min(len(self.things(count)), self.most_houses, self.known.get(HOUSES, ANY)[1])
            return 0, min(
                most, len(rules.board.regions)
            ) if measure is Measure.OWN_REGIONS else most
        if measure in OF_PLANTS:
            plants = [plant for plant in self.things(count) if isinstance(plant, Plant)]
            # A plant is bought before another is scrapped, and mines are beyond the limit.
            most = rules.plant_limit + 1 if not rules.plant_changes else len(plants)
            most = min(most, len(plants), self.known.get(PLANTS, ANY)[1])
            if measure is Measure.CAPACITY and not (most and rules.plant_changes):
                return 0, sum(sorted((plant.powers for plant in plants), reverse=True)[:most])
            return ANY if measure is Measure.CAPACITY else (0, most)
        if measure in _OF_FUEL:
            fuels = self.things(count)
            return 0, sum(
                n for fuel, n in zip(rules.fuels, rules.tokens, strict=True) if fuel in fuels
            )
        if measure is Measure.CITIES_IN_PLAY:
            return self.setting.cities_in_play
        if measure is Measure.HOUSES_BUILT and not self.most_houses:
            return 0, 0
        if measure is Measure.HOUSES_IN_CITY:
            return 0, rules.players + bool(rules.dummy_name)
        if measure is Measure.PRINTED_PRICE:
            prices = [p for market in rules.markets for track in market.tracks for p in track]
            prices += [rules.supply_sale.price] if rules.supply_sale else []
            # A rule may move the prices on a track.
            return 0, max(prices, default=0)
        if measure is Measure.MARKED:
            return 0, int(self._may_be_marked(count.key))
        return ANY

    def _may_be_marked(self, key: str) -> bool:
        if card := self.setting.cards.get(key):
            return card.from_step <= self.setting.last_step
        start = self.setting.starts.get(key)
        return start is None or self._past.can(start.occasion)

    def _solve(
        self,
        wanted: list[tuple[Condition, bool]],
        choices: list[list[tuple[Condition, bool]]],
        spans: Spans,
        tries: Iterator[int],
    ) -> Spans | None:
        """Spans in which each wanted condition, and one of each choice, is as stated."""
        while wanted:
            condition, holds = wanted.pop()
            if isinstance(condition, Not):
                wanted.append((condition.condition, not holds))
            elif isinstance(condition, AllOf | AnyOf):
                parts = [(part, holds) for part in condition.conditions]
                if isinstance(condition, AllOf) == holds:
                    wanted += parts
                else:
                    choices.append(parts)
            elif not isinstance(condition, Between):
                least, most = spans.get(condition) or self._truth(condition)
                if not least <= holds <= most:
                    return None
                spans[condition] = holds, holds
                if isinstance(condition, SomePlayer) and not holds:
                    wanted.append((condition.condition, False))
            elif holds or condition.least <= 0 or condition.most >= NO_PRICE:
                if not self._narrow(condition, holds, spans):
                    return None
                if start := self.setting.starts.get(condition.count.key):
                    wanted.append((start.shows, True) if holds else (start.sure, False))
            else:
                below = Between(condition.count, 0, condition.least - 1)
                choices.append(
                    [(below, True), (Between(condition.count, condition.most + 1), True)]
                )
        if not self._fit_together(spans):
            return None
        if not choices or next(tries) > _MOST_TRIES:
            return spans
        ways = (self._solve([one], choices[1:], dict(spans), tries) for one in choices[0])
        return next((way for way in ways if way is not None), None)

    def _narrow(self, between: Between, holds: bool, spans: Spans) -> bool:
        low, high = between.least, between.most
        if not holds:
            low, high = (high + 1, NO_PRICE) if low <= 0 else (0, low - 1)
        least, most = spans.get(between.count) or self.span(between.count)
        least, most = spans[between.count] = max(least, low), min(most, high)
        return least <= most

    def _truth(self, condition: Condition) -> Span:
        if condition in self.known:
            return self.known[condition]
        if isinstance(condition, Leads) and self._past.span(condition.count)[1] == 0:
            # All tie.
            return 1, 1
        if isinstance(condition, Exceeds):
            one, other = self.span(condition.count), self.span(condition.other)
            return int(one[0] > other[1]), int(one[1] > other[0])
        if isinstance(condition, SomePlayer):
            shared: Spans = {c: self.known[c] for c in (STEP, ROUND, PHASE) if c in self.known}
            return 0, int(replace(self, known=shared).can(condition.condition))
        return 0, 1

    def _fit_together(self, spans: Spans) -> bool:
        """Houses in a city are houses in its region too, and likewise for plants and tokens."""
        for whole, kin in _FAMILIES:
            counts = {c: s for c, s in spans.items() if isinstance(c, Count) and c.measure in kin}
            if counts:
                known = (c for c in self.known if isinstance(c, Count) and c.measure in kin)
                counts |= {c: self.span(c) for c in known if c not in counts}
            if len(counts) > 1:
                counts.setdefault(whole, self.span(whole))
                if not self._have_room(whole, list(counts.items())):
                    return False
        return True

    def _have_room(self, whole: Count, spans: list[tuple[Count, Span]]) -> bool:
        limits = [(self.things(c), most) for c, (_, most) in spans if c.measure is whole.measure]
        none = frozenset[object]().union(*(things for things, most in limits if not most))
        needs = [
            (self.things(count) - none, 1 if count.measure is Measure.CAPACITY else least)
            for count, (least, _) in spans
            if least
        ]
        is_one_each = whole.measure is not Measure.OWN_TOKENS
        if any(len(things) < (least if is_one_each else 1) for things, least in needs):
            return False
        return all(_least_within(things, needs) <= most for things, most in limits)


_FAMILIES = (
    (HOUSES, OF_HOUSES),
    (PLANTS, OF_PLANTS),
    (Count(Measure.OWN_TOKENS), (Measure.OWN_TOKENS,)),
)


# Several checks in a row ask about the same five rulesets.
@lru_cache(maxsize=5)
def outlook_on(rules: Ruleset) -> Outlook:
    """On every game with these rules."""
    setting = Setting(rules)
    cities, fuels = frozenset(rules.board.city_named), frozenset(rules.fuels)
    return Outlook(setting, cities, frozenset(setting.plants), fuels)


def _least_within(things: frozenset[object], needs: Iterable[tuple[frozenset[object], int]]) -> int:
    """Needs that share nothing add up."""
    inside = sorted((need for need in needs if need[0] <= things), key=lambda need: len(need[0]))
    taken: set[object] = set()
    total = 0
    for some, least in inside:
        if taken.isdisjoint(some):
            taken |= some
            total += least
    return max([total, *(least for _, least in inside)])


def is_adverse(modifier: Modifier) -> bool:
    """Whether it may make something dearer or scarcer."""
    operation, is_price = modifier.operation, modifier.quantity in _PRICES
    if modifier.quantity in (Quantity.SLOT_STEP, Quantity.REVEALED):
        return operation is Operation.CLOSE
    if operation is Operation.ADD:
        return (modifier.amount > 0) == is_price
    if operation is Operation.SCALE and modifier.for_each is None:
        return (modifier.amount > 100) == is_price
    return operation is not Operation.AT_MOST or not is_price
