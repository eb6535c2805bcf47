"""What is so at a rule's moment, and ever after it, as conditions for the validator to weigh."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from mapkit.game import Ruleset
from mapkit.game.effects import (
    ALWAYS,
    ANYWHERE,
    NEVER,
    Between,
    Condition,
    Count,
    Measure,
    SomePlayer,
    at_least,
    at_most,
    exactly,
    has_house_in,
)
from mapkit.rules.own.conditions import every, lowered_where, lowered_who, some
from mapkit.rules.own.places import parts_of
from mapkit.rules.own.sentence import Sentence
from mapkit.rules.own.vocabulary import Outcome

_AT_SET_UP = (
    exactly(Measure.STEP, 1),
    exactly(Measure.ROUND, 1),
    *(at_most(m, 0) for m in (Measure.OWN_HOUSES, Measure.OWN_PLANTS, Measure.OWN_TOKENS)),
    at_most(Measure.HOUSES_BUILT, 0),
)
_BEFORE_BUILDING = ("phase-2", "phase-3", "phase-4", "buying-plant", "buying-fuel")


class Start(NamedTuple):
    """Of a lasting outcome that waits for its rule's moment."""

    # What holds as it starts.
    occasion: Condition
    # What holds whenever it is in force, and what proves that it is.
    shows: Condition
    sure: Condition


def start_of(rule: Sentence, outcome: Outcome, rules: Ruleset) -> Start:
    chosen, moment = lowered_who(rule, rules), rule.moment
    shows = [*_since(rule)]
    if moment in ("building", "linking") and _is_for_the_actor(rule):
        shows.append(_deed(rule, rules))
    is_plain = chosen is ALWAYS and rule.card is None and rule.for_whom in ("everybody", "actor")
    sure = _passed(rule, outcome, rules) if is_plain else NEVER
    return Start(every([at_the_moment(rule, rules), chosen]), every(shows), sure)


def at_the_moment(rule: Sentence, rules: Ruleset) -> Condition:
    """What holds for the player for whom the rule happens, whatever its "who" and "if"."""
    deed = _deed(rule, rules)
    known = [*_since(rule), deed if _is_for_the_actor(rule) or deed is ALWAYS else SomePlayer(deed)]
    if rule.moment == "set-up":
        known += _AT_SET_UP
    elif rule.moment in _BEFORE_BUILDING:
        known += [at_most(Measure.OWN_HOUSES_BUILT, 0), at_most(Measure.HOUSES_BUILT, 0)]
    return every(known)


def _is_for_the_actor(rule: Sentence) -> bool:
    return rule.for_whom in ("actor", "first-to-do-it")


def _since(rule: Sentence) -> Iterator[Condition]:
    if rule.moment in ("step-2", "step-3"):
        yield at_least(Measure.STEP, int(rule.moment[-1]))


def _deed(rule: Sentence, rules: Ruleset) -> Condition:
    """What holds for the one who has just acted."""
    moment, where = rule.moment, lowered_where(rule.trigger_where, rules)
    if moment == "building":
        return Between(Count(Measure.OWN_HOUSES, where.cities), 1)
    if moment == "linking":
        return every(map(has_house_in, parts_of(rule.trigger_where, rules.board)))
    if moment == "buying-fuel":
        return Between(Count(Measure.TOKENS_MOVED, where=where), 1)
    if moment in ("buying-plant", "running-plants"):
        plants = replace(where, fuels=None) if where.fuels is not None else where
        return Between(Count(Measure.OWN_PLANTS, where=plants), 1)
    return ALWAYS


def _passed(rule: Sentence, outcome: Outcome, rules: Ruleset) -> Condition:
    """What proves that the moment has come, for a rule that asks nothing else."""
    moment = rule.moment
    if moment.startswith("phase-"):
        in_this_round = at_least(Measure.PHASE, int(moment[-1]))
        if outcome.lasts == "round":
            return in_this_round if rule.once in (None, "each-round") else NEVER
        return some([in_this_round, at_least(Measure.ROUND, 2)])
    if outcome.lasts == "round":
        return NEVER
    if moment in ("set-up", "step-2", "step-3"):
        return every(_since(rule))
    if rule.once == "a-game" and rule.for_whom == "actor":
        return NEVER
    is_any_plant = moment == "buying-plant" and lowered_where(rule.trigger_where, rules) is ANYWHERE
    return _deed(rule, rules) if is_any_plant or moment in ("building", "linking") else NEVER
