"""The places that a rule of one's own touches, each with a word or two to print beside it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from mapkit.model import Map
from mapkit.rules.own.grammar import is_of_set_up, operations_of, verbs_of
from mapkit.rules.own.places import links_of
from mapkit.rules.own.sentence import Sentence
from mapkit.rules.own.vocabulary import Changed, If, Outcome, Where
from mapkit.text import Message, msg, one_of

_FIGURES = {
    "more": msg("+{amount}"),
    "less": msg("−{amount}"),
    "to": msg("costs {amount}"),
    "percent": msg("{amount}%"),
    "at_most": msg("max {amount}"),
}
# Beside a city, a bare figure is about a house there.
_PRICED: dict[Changed, Message] = {
    "link-price": msg("links in {figure}"),
    "path-price": msg("path {figure}"),
    "network-fee": msg("network {figure}"),
}


class PlaceMark(NamedTuple):
    # The rule's key and its label.
    rule: str
    title: Message
    # None where no few words say it, and the rule's title must do.
    text: Message | None
    where: Where
    # Whether it is for the links that `where` names, singly or by group, and not for its cities.
    of_links: bool = False
    # Whether the places are closed, at least at times.
    closes: bool = False
    # Whether it holds only for some players or at some times that its text does not tell.
    varies: bool = False


class _Timing(NamedTuple):
    """A point in the game, such as "Step 2", and whether the rule holds from then or before."""

    point: Message
    is_start: bool


def marks_of(rule: Sentence, board: Map) -> list[PlaceMark]:
    marks = [mark for outcome in rule.then for mark in _of_outcome(rule, outcome, board)]
    if not any(mark.where == rule.trigger_where for mark in marks):
        marks.append(PlaceMark(rule.key, rule.label, None, rule.trigger_where))
    # What is left are the places that conditions and counts name.
    for path, where in rule.wheres():
        places = Where(where.cities, where.regions, where.groups)
        counts_houses = getattr(where, "count", "houses") == "houses"
        if path[-1] != "where" and counts_houses and all(m.where != places for m in marks):
            marks.append(PlaceMark(rule.key, rule.label, None, places))
    return [mark for mark in dict.fromkeys(marks) if _names_a_place(mark.where)]


def _names_a_place(where: Where) -> bool:
    return any((where.cities, where.regions, where.groups, where.links))


def _of_outcome(rule: Sentence, outcome: Outcome, board: Map) -> Iterator[PlaceMark]:
    if len(verbs_of(outcome)) != 1:
        return
    where, thing = rule.where_of(outcome), outcome.close or outcome.open
    is_of_links = outcome.change == "link-price" or thing in ("links", "borders")
    of_links = is_of_links and links_of(where, board) is not None
    timing, varies = _timing(rule, outcome)
    if text := _payment(outcome):
        where, text = rule.trigger_where, _timed(text, timing)
    elif thing:
        text = _closure(outcome, where, of_links, timing, varies)
    elif outcome.require:
        text = msg("in play") if varies else msg("always in play")
    elif outcome.change and (operations := operations_of(outcome)):
        figure = _FIGURES[operations[0]].with_values(amount=getattr(outcome, operations[0]))
        text = None if of_links else _PRICED.get(outcome.change)
        if of_links and timing:
            # A longer mark finds no room beside its link, and lands by another.
            timing, varies = None, True
        text = _timed(text.with_values(figure=figure) if text else figure, timing)
    closes = thing not in (None, "borders") and outcome.open != "slots"
    where = replace(where, slots=None)
    yield PlaceMark(rule.key, rule.label, text, where, of_links, closes, varies)


def _timing(rule: Sentence, outcome: Outcome) -> tuple[_Timing | None, bool]:
    """When the outcome holds, if one point in the game says it, and whether more limits it."""
    test, timings = rule.if_ or If(), []
    for words, first, end in (
        (msg("Step {number}"), test.from_step, test.before_step),
        (msg("round {number}"), test.from_round, test.before_round),
    ):
        timings += [_Timing(words.with_values(number=first), True)] * (first is not None)
        timings += [_Timing(words.with_values(number=end), False)] * (end is not None)
    untimed = replace(test, from_step=None, before_step=None, from_round=None, before_round=None)
    varies = untimed != If() or rule.for_whom not in ("everybody", "actor")
    varies |= bool(rule.drawn_card or rule.once or outcome.for_each)
    if rule.starts_later(outcome):
        # The conditions then say whether it starts, and not how long it holds.
        if timings or outcome.lasts == "round" or rule.moment not in ("set-up", "step-2", "step-3"):
            return None, True
        if rule.moment != "set-up":
            timings = [_Timing(msg("Step {number}", number=int(rule.moment[-1])), True)]
    if len(timings) > 1 or (timings and is_of_set_up(outcome)):
        return None, True
    return next(iter(timings), None), varies


def _timed(what: Message | None, timing: _Timing | None) -> Message | None:
    if timing is None:
        return what
    when = msg("from {point}") if timing.is_start else msg("before {point}")
    when = when.with_values(point=timing.point)
    return msg("{what} {when}", what=what, when=when) if what else when


def _payment(outcome: Outcome) -> Message | None:
    """In words, since a sign beside a city is a change of its price."""
    if outcome.gain is not None:
        return msg("gain {amount}", amount=outcome.gain)
    if outcome.pay is not None:
        return msg("pay {amount}", amount=outcome.pay)
    share = outcome.pay_percent
    return None if share is None else msg("pay {share}%", share=share)


def _closure(
    outcome: Outcome, where: Where, of_links: bool, timing: _Timing | None, varies: bool
) -> Message | None:
    thing, what = outcome.close or outcome.open, None
    if thing == "borders":
        return msg("no border")
    if thing == "slots":
        what = msg("slot {numbers}", numbers=one_of(where.slots)) if where.slots else msg("slots")
    elif thing == "starts":
        what = msg("start")
    elif thing == "links" and not of_links:
        what = msg("links in")
    if outcome.open == "slots":
        return _timed(msg("{what} open", what=what), timing)
    if timing and outcome.open:
        return _timed(what, timing)
    if timing:
        # It is open whenever the rule does not close it.
        return _timed(what, timing._replace(is_start=not timing.is_start))
    if outcome.open and not varies:
        return None
    if thing == "starts":
        return msg("no start")
    return msg("{what} closed", what=what) if what else msg("closed")
