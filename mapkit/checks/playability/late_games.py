"""The effects of a map's own rules that hinder players, and late games in which they last."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from mapkit.checks.playability.outlook import (
    HOUSES,
    OF_HOUSES,
    PHASE,
    PLANTS,
    ROUND,
    STEP,
    Outlook,
    Span,
    Spans,
    Thing,
    covers,
    is_adverse,
)
from mapkit.checks.playability.payouts import happens_once, payments_in
from mapkit.game import Phase, events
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
from mapkit.rules.own.conditions import lowered_where
from mapkit.rules.own.lowering import started_key
from mapkit.rules.own.rule import OwnRule

# A game on an official board has ended by then.
LATE_ROUND = 15
_MOST_GAMES = 3
_PLACE = Count(Measure.PLACE_IN_ORDER)
# These are of one token, city or plant, so they are tested for each.
_OF_ONE_THING = (Measure.PRINTED_PRICE, Measure.HOUSES_IN_CITY, Measure.LOWER_PLANTS)
# Players often tie in these. In others, such as money, a tie does not last.
_TIED = (Measure.OWN_HOUSES, Measure.OWN_REGIONS, Measure.OWN_HOUSES_BUILT, Measure.OWN_PLANTS)
_SPENT = (Measure.OWN_TOKENS, Measure.MONEY)
# A game that stands still in its last Step has none of these moments.
_NEED_PROGRESS = ("building", "linking", "buying-plant", "plant-drawn")
_PHASES: dict[Deed | Quantity, Phase] = {
    **dict.fromkeys((Deed.BID, Quantity.LOWEST_BID), Phase.AUCTION),
    **dict.fromkeys((Deed.BUY_TOKEN, Quantity.TOKEN_PRICE, Quantity.TOKENS_A_TURN), Phase.FUEL),
    **dict.fromkeys((Quantity.STORAGE, Quantity.SPARE_STORAGE), Phase.FUEL),
    **dict.fromkeys((Quantity.OUTPUT, Quantity.INCOME, Quantity.RESUPPLY), Phase.BUREAUCRACY),
}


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
        self._late = {STEP: (last, last), ROUND: (LATE_ROUND, LATE_ROUND)}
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

    def late_games(self, outlook: Outlook, houses: int) -> Iterator[Outlook]:
        """Games that stand still with a leader who has so many houses.

        Each has all the hindrances that can last together for every player. One that excludes
        those is in the next.
        """
        late = replace(outlook, most_houses=houses)
        late = replace(late, known=self._leader(late, houses))
        found = (
            condition
            for effect in self.lasting
            for condition in (_condition(effect), self._usual_run(effect))
            if condition is not None and self._traps(late.knowing(_phase_of(effect)), condition)
        )
        left = conditions = list(dict.fromkeys(found))
        for _ in range(_MOST_GAMES):
            game, first, left = late, left, []
            for condition in dict.fromkeys((*first, *conditions)):
                if narrower := game.assuming(condition):
                    game = narrower
                elif condition in first:
                    left.append(condition)
            yield game
            if not left:
                return

    def _usual_run(self, effect: Effect) -> Condition | None:
        """That a player runs the plants that a rule charges for, if these are most plants."""
        if not isinstance(effect, Trigger) or effect.event is not events.PlantsRun:
            return None
        rules, plants = self.outlook.rules, self.outlook.plants
        where = lowered_where(self.outlook.setting.own[effect.rule].trigger_where, rules)
        charged = [
            plant
            for plant in plants
            if any(
                covers(where, Thing(plant=plant, fuel=fuel))
                for fuel in (None, *(rules.fuels[fuel] for fuel in plant.fuels))
            )
        ]
        return effect.when if 2 * len(charged) > len(plants) else None

    def _leader(self, outlook: Outlook, houses: int) -> Spans:
        rules = outlook.rules
        known: dict[Count, Span] = {
            **self._late,
            HOUSES: (houses, houses),
            PLANTS: (min(1 + houses // 4, 2, rules.plant_limit), NO_PRICE),
            Count(Measure.SUPPLIED): (houses // 3, houses),
            Count(Measure.CAPACITY): (houses // 2, NO_PRICE),
            Count(Measure.OWN_REGIONS): (min(2, (houses + 3) // 4), NO_PRICE),
            Count(Measure.OWN_HOUSES_BUILT): (0, 0),
            Count(Measure.HOUSES_BUILT): (0, 0),
        }
        for count in self._counts:
            if count.measure is Measure.OWN_HOUSES and count.cities is not None:
                # A player who can go no further has built wherever they could.
                known[count] = (min(len(outlook.things(count)), houses // 2), NO_PRICE)
        for modifier in rules.modifiers.income:
            if (each := modifier.for_each) and each.measure in _SPENT and modifier.amount > 0:
                # An income that hangs on these does not help a player who has run out of them.
                known[each] = (0, 0)
        # At most one player has a card.
        known |= {Count(Measure.MARKED, key=key): (0, 0) for key in outlook.setting.cards}
        for rule in outlook.setting.own.values():
            for number, outcome in enumerate(rule.then):
                mark = Count(Measure.MARKED, key=started_key(rule, number))
                if rule.moment == "running-plants" and not houses:
                    # Nobody burns fuel for no city.
                    known[mark] = (0, 0)
                elif outcome.lasts == "round" and not _comes_every_round(rule):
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


def _phase_of(effect: Effect) -> dict[Count, Span]:
    """When it is asked for."""
    if isinstance(effect, Trigger):
        return {}
    phase = _PHASES.get(effect.deed if isinstance(effect, Ban) else effect.quantity, Phase.BUILDING)
    return {PHASE: (phase, phase)}


def _tests_in(condition: Condition | None, of_others: bool = True) -> Iterator[Condition]:
    if isinstance(condition, AllOf | AnyOf):
        for part in condition.conditions:
            yield from _tests_in(part, of_others)
    elif isinstance(condition, Not) or (isinstance(condition, SomePlayer) and of_others):
        yield from _tests_in(condition.condition, of_others)
    elif condition is not None:
        yield condition


def _comes_every_round(rule: OwnRule) -> bool:
    return not happens_once(rule) and rule.moment not in _NEED_PROGRESS


def _is_for_one(rule: OwnRule) -> bool:
    by_order = rule.for_whom.endswith("-in-order") or bool(rule.if_ and rule.if_.order)
    is_one_moment = rule.moment in ("set-up", "step-2", "step-3", "card-drawn")
    is_single = rule.once == "a-game" and (by_order or rule.for_whom == "actor")
    return is_single or (by_order and is_one_moment) or rule.for_whom == "first-to-do-it"


def _comes_to_all(rule: OwnRule) -> bool:
    """Whether a game that goes on for long enough brings its moment to every player."""
    where = rule.trigger_where
    # An event card that waits for a deed is used up by the first player to do it.
    by_card = rule.is_auctioned or (rule.card is not None and rule.has_actor)
    is_plain = rule.if_ is None and not by_card and not _is_for_one(rule)
    is_common = (where.plants, where.kinds, where.fuels) == (None, None, None)
    return is_plain and is_common and rule.for_whom in ("everybody", "actor", "others")
