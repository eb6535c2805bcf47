"""Edits of a rule that is being built, which keep its words together.

When one blank changes, whatever no longer goes with it is carried over or dropped. So a draft may
have gaps, such as a place that is still to be picked, but no words that clash.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar, get_args

from mapkit.model import FuelTable, Map
from mapkit.model.nodes import is_user_key
from mapkit.model.records import Record
from mapkit.rules.own import grammar
from mapkit.rules.own.clauses import Clause, clauses_of, kept, with_clauses
from mapkit.rules.own.grammar import is_of_set_up, keys_for, operations_of, verbs_of
from mapkit.rules.own.places import cities_of, links_of
from mapkit.rules.own.problems import tally_problems, timing_fault
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.own.sentence import Path
from mapkit.rules.own.vocabulary import (
    Amount,
    Card,
    Changed,
    Counted,
    Moment,
    Outcome,
    Tally,
    Where,
    Who,
)

W = TypeVar("W", bound=Where)

# What stands for a part that a rule needs and leaves out.
_LEFT_OUT = {"of": Tally(), "card": Card()}
_NO_OUTCOME = Outcome()
_ACTORS = ("actor", "others", "first-to-do-it")
# What each verb and each condition starts with.
_FIRST_VALUES: dict[str, Any] = {
    "gain": 5,
    "pay": 5,
    "pay_percent": 10,
    "require": "regions",
    "stack": (),
    "hold_back": (),
    "discard": "lowest",
    "bury": "highest",
    "reveal": 1,
    "bands": (15, 30),
    "from_step": 2,
    "before_step": 2,
    "from_round": 2,
    "before_round": 2,
    "players": (),
    "house_in": Where(),
    "no_house_in": Where(),
    "owns": (),
    "owns_no": (),
    "order": "first",
    "has": Amount(at_least=1),
    "has_most": Tally(),
    "has_fewest": Tally(),
}
# Conditions that say nearly the same, so that one takes over the other's value.
_ALIKE = (
    ("from_step", "before_step"),
    ("from_round", "before_round"),
    ("house_in", "no_house_in"),
    ("owns", "owns_no"),
    ("has_most", "has_fewest"),
)
# By the first key of the rule's `where`: what it most likely changes and closes, and its moment.
_LIKELY: dict[str, tuple[Changed, str, Moment]] = {
    "links": ("link-price", "links", "building"),
    **dict.fromkeys(grammar.PLANTS, ("output", "plants", "buying-plant")),
    **dict.fromkeys(grammar.FUELS, ("fuel-price", "fuels", "buying-fuel")),
    "slots": ("city-price", "slots", "building"),
}


def value_at(record: Any, path: Path) -> Any:
    for step in path:
        if isinstance(step, int):
            record = record[step]
        else:
            stated = getattr(record, step)
            record = _LEFT_OUT.get(step) if stated is None else stated
    return record


def with_value(record: Any, path: Path, value: Any) -> Any:
    """With one value set and nothing else changed. The index after a list's last adds to it."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        inner = with_value(record[step], rest, value) if rest else value
        return (*record[:step], inner, *record[step + 1 :])
    inner = with_value(value_at(record, (step,)), rest, value)
    return replace(record, **{step: None if step == "of" and inner == Tally() else inner})


def chosen(rule: OwnRule, path: Path, value: Any, fuels: FuelTable) -> OwnRule:
    """With one value set, and the rest brought into line with it.

    Words that clashed before, as they may in a file, are left for the designer to sort out.
    """
    new: OwnRule = with_value(rule, path, value)
    if path == ("card",) and value is None and new.when == "card-drawn":
        new = replace(new, when="always")
    if new == rule or fitted(rule) != rule:
        return new
    if path[0] == "then" and len(path) > 1 and is_of_set_up(new.then[int(path[1])]):
        new = _for_the_set_up(new)
    if path[0] == "card" or (path[0] == "then" and len(path) > 1):
        new = _with_a_moment(new)
    # An outcome that is removed takes its places with it.
    if path == ("then",):
        return fitted(new, carry=False)
    return fitted(_with_fuels_or_their_plants(new, fuels))


def fitted(rule: OwnRule, *, carry: bool = True) -> OwnRule:
    """Without what does not go with its moment, its card and its outcomes.

    With `carry`, places that nothing is about any more become the condition of a house there.
    """
    rule = _with_its_card(rule)
    rule = replace(
        rule,
        who=None if rule.who in _ACTORS and not rule.has_actor else rule.who,
        of=rule.of if rule.who in ("most", "fewest") else None,
        once=None if rule.moment == "always" else rule.once,
        then=tuple(_outcome(rule, outcome) for outcome in rule.then if verbs_of(outcome)),
    )
    rule = replace(rule, then=tuple(o for o in rule.then if not timing_fault(rule, o)))
    return _with_its_counts(_with_its_where(rule, carry))


def tidied(rule: OwnRule) -> OwnRule:
    """Fitted, and without the keys that mean nothing. The designer's `x-` keys stay."""
    return fitted(_without_strays(rule))


def may_be_for(rule: OwnRule, who: Who) -> bool:
    if any(map(is_of_set_up, rule.then)):
        return who == "everybody"
    return rule.has_actor or who not in _ACTORS


def may_recur(rule: OwnRule) -> bool:
    """Whether it could happen twice, so that a `once` would make a difference."""
    if rule.moment == "card-drawn":
        return rule.card is not None and rule.card.copies > 1
    single = ("always", "set-up", "step-2", "step-3", "game-end")
    return rule.moment not in single and rule.for_whom != "first-to-do-it"


def where_keys(rule: OwnRule) -> tuple[str, ...]:
    """What the rule's own `where` may name. Until something happens, that is nearly anything."""
    inherited = [key for outcome in rule.then if outcome.where is None for key in keys_for(outcome)]
    keys = (*grammar.MOMENT_KEYS.get(rule.moment, ()), *inherited)
    if not keys and not rule.then:
        keys = (*grammar.LINKS, *grammar.PLANTS, "fuels")
    return tuple(dict.fromkeys(keys))


def counts_for(rule: OwnRule, path: Path) -> list[Counted]:
    """What may be counted at a place in the rule."""
    return [count for count in get_args(Counted) if _counts(rule, path, Tally(count=count))]


def with_verb(rule: OwnRule, old: Outcome, verb: str, board: Map) -> Outcome:
    """Another outcome in place of one, which keeps its amount and its count if it can."""
    if verb in verbs_of(old):
        return old
    where = old.where or rule.where or Where()
    if links_of(where, board) and not cities_of(where, board):
        where = Where(links=())
    quantity, thing, _ = _likely(where)
    value: Any = _FIRST_VALUES.get(verb)
    if verb == "change":
        # When the game ends, it is too late for anything that lasts.
        value = "own-tokens" if rule.moment == "game-end" else quantity
    elif verb in ("close", "open"):
        was = old.close or old.open
        value = was if was and was != "borders" else thing
    elif verb in ("gain", "pay"):
        value = old.gain or old.pay or old.more or old.less or value
    elif verb in ("stack", "hold_back"):
        value = old.stack or old.hold_back or value
    stated: dict[str, Any] = {**dict.fromkeys(grammar.VERBS), verb: value}
    return _outcome(rule, replace(old, **stated), blank=True)


def with_object(rule: OwnRule, old: Outcome, value: str) -> Outcome:
    """With something else to change, close, open or require."""
    return _outcome(rule, with_value(old, (verbs_of(old)[0],), value), blank=True)


def with_operation(old: Outcome, operation: str) -> Outcome:
    was = next(iter(operations_of(old)), None)
    amount = getattr(old, was) if was else 1
    if (was == "percent") != (operation == "percent"):
        amount = 50 if operation == "percent" else 1
    stated: dict[str, Any] = {**dict.fromkeys(grammar.OPERATIONS), operation: amount}
    new = replace(old, **stated)
    return (
        replace(new, for_each=None) if timing_fault(OwnRule(), new) and is_of_set_up(new) else new
    )


def with_key(old: Clause | None, key: str) -> Clause:
    """Another condition in place of one. A joint takes in what was there."""
    if key not in _FIRST_VALUES:
        first = with_key(None, "from_step")
        return Clause(key, parts=(first,) if old is None else old.parts or (old,))
    if old is not None and (old.key == key or any({old.key, key} == set(two) for two in _ALIKE)):
        return old._replace(key=key)
    return Clause(key, _FIRST_VALUES[key], extra=old.extra if old else ())


def narrowed(where: W, keys: Iterable[str]) -> W:
    """Without the limits under any other keys."""
    dropped: dict[str, Any] = dict.fromkeys(set(where.stated) - set(keys))
    return replace(where, **dropped)


def _without_strays(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_without_strays, value))
    if not isinstance(value, Record):
        return value
    inner = {key: _without_strays(getattr(value, key)) for key in value.keys_in_file()}
    own = tuple(pair for pair in value.extra if is_user_key(pair[0].text))
    return replace(value, **inner, extra=own)


def _likely(where: Where) -> tuple[Changed, str, Moment]:
    likely = (_LIKELY[key] for key in where.stated if key in _LIKELY)
    return next(likely, ("city-price", "cities", "building"))


def _with_a_moment(rule: OwnRule) -> OwnRule:
    """At its own moment if all its outcomes can happen then, or else at one at which they can."""
    names_something = rule.where is not None and bool(rule.where.stated)
    is_money = any(o.gain or o.pay or o.pay_percent for o in rule.then)
    likely: Moment = _likely(rule.where or Where())[2] if is_money else "step-2"
    if rule.card and not names_something:
        likely = "card-drawn"
    moments: Sequence[Moment] = (rule.when, likely, "step-2", "set-up")
    for moment in moments:
        trial = replace(rule, when=moment)
        if not any(timing_fault(trial, _outcome(trial, o)) for o in rule.then if verbs_of(o)):
            return trial
    return rule


def _with_fuels_or_their_plants(rule: OwnRule, fuels: FuelTable) -> OwnRule:
    """Coal plants become coal where only a fuel can be named, and the other way round."""
    where, keys = rule.where or Where(), where_keys(rule)
    if where.kinds and "kinds" not in keys and "fuels" in keys and where.fuels is None:
        burnt = tuple(kind for kind in where.kinds if fuels.key(kind))
        return replace(rule, where=replace(where, kinds=None, fuels=burnt)) if burnt else rule
    if where.fuels and "fuels" not in keys and "kinds" in keys and where.kinds is None:
        return replace(rule, where=replace(where, kinds=where.fuels, fuels=None))
    return rule


def _for_the_set_up(rule: OwnRule) -> OwnRule:
    by_players = kept(clauses_of(rule.if_), lambda clause: clause.key == "players")
    return replace(
        _with_conditions(rule, by_players),
        card=None,
        when=rule.when if rule.when == "set-up" else "always",
        who=rule.who if rule.who == "everybody" else None,
    )


def _with_conditions(rule: OwnRule, clauses: Sequence[Clause]) -> OwnRule:
    """They stay as they were written, unless they differ."""
    if tuple(clauses) == clauses_of(rule.if_):
        return rule
    return replace(rule, if_=with_clauses(rule.if_, clauses))


def _with_its_card(rule: OwnRule) -> OwnRule:
    if (card := rule.card) is None or rule.when == "set-up":
        return replace(rule, card=None)
    copies = card.copies if rule.moment == "card-drawn" and not rule.is_auctioned else 1
    on_plant = card.on_plant and rule.is_auctioned
    return replace(rule, card=replace(card, copies=copies, on_plant=on_plant))


def _outcome(rule: OwnRule, outcome: Outcome, *, blank: bool = False) -> Outcome:
    """With one verb and only what goes with it. With `blank`, also any amount that it lacks."""
    verb = verbs_of(outcome)[0]
    outcome = _only(outcome, set(outcome.keys_in_file()) - set(grammar.VERBS) | {verb})
    was = operations_of(outcome)
    if outcome.change and (was or blank):
        allowed = grammar.operations_for(outcome.change)
        outcome = with_operation(outcome, next((o for o in was if o in allowed), allowed[0]))
    outcome = _only(outcome, (verb, *grammar.options_for(outcome)))
    if rule.moment == "always":
        outcome = replace(outcome, lasts="game")
    return replace(outcome, where=outcome.where and narrowed(outcome.where, keys_for(outcome)))


def _only(outcome: Outcome, keys: Iterable[str]) -> Outcome:
    blank, others = _NO_OUTCOME, set(outcome.keys_in_file()) - set(keys)
    stated = {k: getattr(blank, k) for k in others if getattr(outcome, k) != getattr(blank, k)}
    return replace(outcome, **stated) if stated else outcome


def _with_its_where(rule: OwnRule, carry: bool) -> OwnRule:
    # While nothing happens, the designer may be about to choose what it is for.
    if rule.where is None or not rule.then:
        return rule
    where = narrowed(rule.where, where_keys(rule))
    if where == rule.where:
        return rule
    places = Where(rule.where.cities or None, rule.where.regions or None, rule.where.groups or None)
    rule = replace(rule, where=None if where == Where() else where)
    has_a_use = set(grammar.PLACES) & set(where_keys(rule)) or any(o.where for o in rule.then)
    if carry and places.stated and not has_a_use and not any(map(is_of_set_up, rule.then)):
        return _with_conditions(rule, (*clauses_of(rule.if_), Clause("house_in", places)))
    return rule


def _with_its_counts(rule: OwnRule) -> OwnRule:
    for path, where in list(rule.wheres()):
        if isinstance(where, Tally):
            tally = narrowed(where, grammar.TALLY_KEYS.get(where.count, ()))
            stays = path[0] == "if_" or _counts(rule, path, tally)
            rule = with_value(rule, path, tally if stays else None)
        elif path[0] == "if_":
            rule = with_value(rule, path, narrowed(where, grammar.PLACES))

    def has_a_meaning(clause: Clause) -> bool:
        return not isinstance(clause.value, Tally) or _counts(rule, clause.path, clause.value)

    return _with_conditions(rule, kept(clauses_of(rule.if_), has_a_meaning))


def _counts(rule: OwnRule, path: Path, tally: Tally) -> bool:
    if path[0] == "then":
        outcome = with_value(rule.then[int(path[1])], path[2:], tally)
        if is_of_set_up(outcome) and timing_fault(OwnRule(), outcome):
            return False
    return not any(tally_problems(rule, tally, path))
