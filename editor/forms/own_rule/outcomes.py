"""The lines under "What happens"."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from editor.forms.own_rule.draft import NOTHING, Draft
from editor.forms.own_rule.lines import Option
from editor.forms.own_rule.places import Places, show_count
from editor.panel_parts.defaults import deck_or_none
from editor.panel_parts.typed_values import wholes, wholes_text
from editor.wording import own_rules as words
from mapkit.limits import MAX_OUTCOMES
from mapkit.rules.own import drafts, grammar
from mapkit.rules.own.sentence import Path
from mapkit.rules.own.vocabulary import Opened, Outcome, Tally

_UNITS = {"gain": "Elektro", "pay": "Elektro", "pay_percent": "%", "reveal": "on top"}


def show_outcomes(draft: Draft) -> None:
    lines, outcomes = draft.lines, draft.rule.then
    lines.line(words.BLANKS["then"])
    for place, outcome in enumerate(outcomes):
        if place:
            lines.line()
            lines.words("and")
        _show_outcome(draft, outcome, place)
    if len(outcomes) < MAX_OUTCOMES:
        if outcomes:
            lines.line()
        empty = "and also…" if outcomes else "choose…"
        _show_verbs(draft, "Add what happens", Outcome(), len(outcomes), empty)


def _show_verbs(draft: Draft, name: str, old: Outcome, place: int, empty: str) -> None:
    path, is_new = ("then", place), place == len(draft.rule.then)
    options = [
        (t, drafts.with_verb(draft.rule, old, verb, draft.board)) for verb, t in words.VERBS.items()
    ]

    def choose(new: Outcome) -> None:
        if draft.set(path, new) and is_new:
            draft.next_blank = _name(len(draft.rule.then) - 1)

    current = old if grammar.verbs_of(old) else NOTHING
    draft.weighty(name, path, options, current, choose, empty)
    if is_new:
        draft.mark(("then",), draft.shown[path][1])


def _show_outcome(draft: Draft, outcome: Outcome, place: int) -> None:
    name, path = _name(place), ("then", place)
    _show_verbs(draft, name, outcome, place, "choose…")
    others = (*draft.rule.then[:place], *draft.rule.then[place + 1 :])
    draft.remover(name, partial(draft.set, ("then",), others))
    if not (verbs := grammar.verbs_of(outcome)):
        return
    verb = verbs[0]
    if verb in _UNITS:
        draft.number(f"{name}: amount", (*path, verb), _UNITS[verb])
    elif verb in ("stack", "hold_back"):
        cards = deck.plants if (deck := deck_or_none(draft.board)) else ()
        titles = {card.number: f"plant {card.number}" for card in cards}
        draft.several(name, (*path, verb), titles, "which plants?", int)
    elif verb == "bands":
        _show_bands(draft, name, (*path, verb))
    elif objects := _objects(verb):
        options = [
            (t, drafts.with_object(draft.rule, outcome, each)) for each, t in objects.items()
        ]
        options = [
            (t, outcome if getattr(o, verb) == getattr(outcome, verb) else o) for t, o in options
        ]
        if outcome.change:
            draft.lines.line(depth=1)
        draft.weighty(f"{name}: what", path, options, outcome)
    if outcome.change:
        _show_operation(draft, outcome, name, path)
    if draft.rule.starts_later(outcome) or outcome.lasts != "game":
        draft.choice(f"{name}: how long", (*path, "lasts"), words.LASTS)
    _show_extras(draft, outcome, name, path)


def _objects(verb: str) -> Mapping[Any, str]:
    if verb == "open":
        return {thing: t for thing, t in words.THINGS.items() if thing in get_args(Opened)}
    by_verb: dict[str, Mapping[Any, str]] = {
        "change": words.QUANTITIES,
        "close": words.THINGS,
        "require": words.REQUIRED,
    }
    return by_verb.get(verb, {})


def _show_bands(draft: Draft, name: str, path: Path) -> None:
    def enter(text: str) -> None:
        draft.change(path, lambda board: (board, wholes(text, "Each plant's number")))

    draft.lines.words("that end at plants")
    draft.mark(path, draft.lines.box(f"{name}: bands", wholes_text(draft.value(path)), enter, 14))


def _show_operation(draft: Draft, outcome: Outcome, name: str, path: Path) -> None:
    assert outcome.change is not None
    current = next(iter(grammar.operations_of(outcome)), None)
    titles = words.OPERATIONS | (words.MOVES if outcome.change == "place-in-order" else {})
    allowed = (*grammar.operations_for(outcome.change), current)
    options: list[Option] = [(title, key) for key, title in titles.items() if key in allowed]

    def choose(operation: str) -> None:
        draft.set(path, drafts.with_operation(draft.value(path), operation))

    draft.lines.line(depth=1)
    draft.lines.blank(f"{name}: how", {"": options}, current, choose, "how?")
    if current:
        draft.number(f"{name}: amount", (*path, current), "%" if current == "percent" else "")


def _show_extras(draft: Draft, outcome: Outcome, name: str, path: Path) -> None:
    """What an outcome may have besides. Each has a line once it is chosen."""
    rule, lines = draft.rule, draft.lines
    allowed, starts = grammar.options_for(outcome), dict[str, Any]()
    for key in ("for_each", "plants_up_to"):
        if key in allowed and (counts := drafts.counts_for(rule, (*path, key))):
            starts[key] = Tally(count=counts[0])
    if "paid_to" in allowed:
        starts["paid_to"] = "first-in-order" if rule.who == "last-in-order" else "last-in-order"
    # Otherwise the rule's own "where" says the same.
    if "where" in allowed and (len(rule.then) > 1 or rule.moment in grammar.MOMENT_KEYS):
        starts["where"] = replace(rule.where_of(outcome))
    if options := [(words.EXTRAS[k][1], k) for k in starts if getattr(outcome, k) is None]:

        def add(key: str) -> None:
            if draft.set((*path, key), starts[key]):
                title = f"{name}, {words.EXTRAS[key][0]}"
                blanks = {"where": f"Add to {title}", "paid_to": title}
                draft.next_blank = blanks.get(key, f"{title}: what is counted")

        lines.blank(f"More for {name}", {"": options}, NOTHING, add, "more…")
    for key, (title, _) in words.EXTRAS.items():
        if getattr(outcome, key) is not None:
            lines.line(depth=1)
            lines.words(title)
            draft.remover(f"{name}, {title}", partial(draft.set, (*path, key), None))
            if key == "where":
                Places(draft, f"{name}, {title}", (*path, key), grammar.keys_for(outcome)).show()
            elif key == "paid_to":
                draft.choice(f"{name}, {title}", (*path, key), words.PAYEES)
            else:
                show_count(draft, f"{name}, {title}", (*path, key), each=True)


def _name(place: int) -> str:
    return f"Outcome {place + 1}"
