"""The effects of a map's own rules that hinder players, and late games in which they last."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from mapkit.checks.playability.outlook import (
    HOUSES,
    OF_HOUSES,
    PLANTS,
    ROUND,
    STEP,
    Outlook,
    Span,
    Spans,
    is_adverse,
)
from mapkit.checks.playability.payouts import happens_once, payments_in
from mapkit.game import events
from mapkit.game.effects import (
    NO_PRICE,
    AllOf,
    AnyOf,
    Ban,
    Between,
    Condition,
    Count,
    Deed,
    Effect,
    ForPlayers,
    Leads,
    Measure,
    Modifier,
    Not,
    Pay,
    Quantity,
    SomePlayer,
    Trigger,
    counted_by,
)
from mapkit.game.game import ROUND_LIMIT
from mapkit.rules.own.lowering import started_key
from mapkit.rules.own.rule import OwnRule

# A game on an official board has ended by then.
LATE_ROUND = 15
_PLACE = Count(Measure.PLACE_IN_ORDER)
# These are of one token, city or plant, so they are tested for each.
_OF_ONE_THING = (Measure.PRINTED_PRICE, Measure.HOUSES_IN_CITY, Measure.LOWER_PLANTS)
# Players often tie in these. In others, such as money, a tie does not last.
_TIED = (Measure.OWN_HOUSES, Measure.OWN_REGIONS, Measure.OWN_HOUSES_BUILT, Measure.OWN_PLANTS)


class Hindrances:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, rules = outlook, outlook.rules
        effects: list[Effect] = [
            *(m for quantity in Quantity for m in getattr(rules.modifiers, quantity.value)),
            *(ban for deed in Deed for ban in getattr(rules.bans, deed.value)),
            *(trigger for triggers in rules.triggers.values() for trigger in triggers),
        ]
        self._effects = [effect for effect in effects if effect.rule not in outlook.ignored]
        self.every = [e for e in self._effects if e.rule in rules.own_rules and _hinders(e)]
        last = outlook.setting.last_step
        self._late = {STEP: (last, last), ROUND: (LATE_ROUND, ROUND_LIMIT)}
        late = outlook.knowing(self._late)
        # Without those that time alone ends.
        self.lasting = [effect for effect in self.every if late.can(_condition(effect))]

    @cached_property
    def named(self) -> frozenset[str]:
        """The cities that conditions and counts name."""
        return frozenset().union(*(count.cities or () for count in self._counts))

    @cached_property
    def landings(self) -> list[int]:
        """The counts of houses at which a condition may turn."""
        tests = (t for t in self._tests if isinstance(t, Between) and t.count.measure in OF_HOUSES)
        return sorted({1, *(n for test in tests for n in (test.least, test.most + 1))})

    def late_games(self, outlook: Outlook, end: int) -> Iterator[Outlook]:
        """For each hindrance that can last for every player: with it, and all that go with it."""
        late = replace(outlook, known=self._leader(outlook, end))
        found = (_condition(effect) for effect in self.lasting)
        conditions = [c for c in dict.fromkeys(found) if c is not None and self._traps(late, c)]
        seen: set[frozenset[int]] = set()
        for first in range(len(conditions) or 1):
            chosen: list[int] = []
            for number in (*range(first, len(conditions)), *range(first)):
                if late.can(*(conditions[n] for n in (*chosen, number))):
                    chosen.append(number)
            if frozenset(chosen) not in seen:
                seen.add(frozenset(chosen))
                yield replace(late, assumed=tuple(conditions[n] for n in chosen))

    def _leader(self, outlook: Outlook, end: int) -> Spans:
        """One house short of the end, in a game in which nobody builds any more."""
        rules, houses = outlook.rules, max(0, end - 1)
        known: dict[Count, Span] = {
            **self._late,
            HOUSES: (houses, houses),
            PLANTS: (min(2, rules.plant_limit), NO_PRICE),
            Count(Measure.SUPPLIED): (houses // 2, houses),
            Count(Measure.CAPACITY): (houses // 2, NO_PRICE),
            Count(Measure.OWN_REGIONS): (min(2, houses), NO_PRICE),
            Count(Measure.CITIES_IN_PLAY): (end, NO_PRICE),
            Count(Measure.OWN_HOUSES_BUILT): (0, 0),
            Count(Measure.HOUSES_BUILT): (0, 0),
        }
        for count in self._counts:
            if count.measure is Measure.OWN_HOUSES and count.cities is not None:
                # A player who can go no further has built wherever they could.
                known[count] = (min(len(outlook.things(count)), houses // 2), NO_PRICE)
        # At most one player has a card.
        known |= {Count(Measure.MARKED, key=key): (0, 0) for key in outlook.setting.cards}
        for rule in outlook.setting.own.values():
            for number, outcome in enumerate(rule.then):
                mark = Count(Measure.MARKED, key=started_key(rule, number))
                if outcome.lasts == "round" and not _comes_every_round(rule):
                    known[mark] = (0, 0)
                elif outcome.lasts == "game" and _comes_to_all(rule):
                    known[mark] = (1, 1)
                elif _is_for_one(rule):
                    known[mark] = (0, 0)
        return dict(known.items())

    def _traps(self, late: Outlook, condition: Condition) -> bool:
        """Whether it can hold for every player, round after round."""
        if any(count.measure in _OF_ONE_THING for count in counted_by(condition)):
            return False
        players = late.rules.players
        roles: list[Condition] = [Between(_PLACE, n, n) for n in (1, (players + 1) // 2, players)]
        for test in _tests_in(condition, of_others=False):
            if isinstance(test, Leads):
                roles += [test] if test.count.measure in _TIED else [test, Not(test)]
        return all(late.can(condition, role) for role in roles)

    @cached_property
    def _tests(self) -> list[Condition]:
        starts = self.outlook.setting.starts.values()
        conditions = [*map(_condition, self._effects), *(start.occasion for start in starts)]
        return [test for condition in conditions for test in _tests_in(condition)]

    @cached_property
    def _counts(self) -> list[Count]:
        amounts: list[Modifier | Pay] = [
            *(effect for effect in self._effects if isinstance(effect, Modifier)),
            *(pay for e in self._effects if isinstance(e, Trigger) for pay in payments_in(e)),
        ]
        counted = (amount.for_each for amount in amounts if amount.for_each)
        return [*counted, *(count for test in self._tests for count in counted_by(test))]


def _hinders(effect: Effect) -> bool:
    if isinstance(effect, Trigger):
        return effect.event is not events.GameEnded and any(
            p.amount < 0 for p in payments_in(effect)
        )
    return isinstance(effect, Ban) or is_adverse(effect)


def _condition(effect: Effect) -> Condition | None:
    if isinstance(effect, Trigger):
        return effect.act.when if isinstance(effect.act, ForPlayers) else None
    return effect.when


def _tests_in(condition: Condition | None, of_others: bool = True) -> Iterator[Condition]:
    if isinstance(condition, AllOf | AnyOf):
        for part in condition.conditions:
            yield from _tests_in(part, of_others)
    elif isinstance(condition, Not) or (isinstance(condition, SomePlayer) and of_others):
        yield from _tests_in(condition.condition, of_others)
    elif condition is not None:
        yield condition


def _comes_every_round(rule: OwnRule) -> bool:
    return not happens_once(rule) and rule.moment not in ("building", "linking", "buying-plant")


def _is_for_one(rule: OwnRule) -> bool:
    is_single = rule.once == "a-game" and rule.for_whom == "actor"
    return is_single or rule.for_whom == "first-to-do-it"


def _comes_to_all(rule: OwnRule) -> bool:
    """Whether a game that goes on for long enough brings its moment to every player."""
    where = rule.trigger_where
    is_plain = rule.if_ is None and not rule.is_auctioned and not _is_for_one(rule)
    is_common = (where.plants, where.kinds, where.fuels) == (None, None, None)
    return is_plain and is_common and rule.for_whom in ("everybody", "actor", "others")
