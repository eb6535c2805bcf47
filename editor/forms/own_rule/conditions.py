"""The lines under "If": one for each condition, indented under "any", "all" and "not"."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from editor.forms.own_rule.draft import NOTHING, Draft
from editor.forms.own_rule.lines import Options
from editor.forms.own_rule.places import Places, kinds_of_plant, show_count
from editor.panel_parts.defaults import fuels_anywhere
from editor.wording.own_rules import BLANKS, CONDITIONS, ORDER
from mapkit.model import PLAYER_COUNTS
from mapkit.model.settings import STEPS
from mapkit.rules.own import grammar
from mapkit.rules.own.clauses import JOINTS, Clause, clauses_of, replaced, with_clauses
from mapkit.rules.own.drafts import with_key

# A condition's index at each level.
At = tuple[int, ...]


def show_conditions(draft: Draft) -> None:
    draft.lines.line(BLANKS["if_"])
    _show_list(draft, clauses_of(draft.rule.if_), (), "all")


def _show_list(draft: Draft, clauses: Sequence[Clause], within: At, joint: str) -> None:
    lines, word = draft.lines, "or" if joint == "any" else "and"
    for place, clause in enumerate(clauses):
        if place or within:
            lines.line(depth=len(within))
        if place:
            lines.words(word)
        _show_clause(draft, clause, (*within, place), joint)
    if clauses or within:
        lines.line(depth=len(within))
    at = (*within, len(clauses))
    adder = lines.blank(
        f"Add to {_name(within)}" if within else "Add a condition",
        _kinds(draft, joint),
        NOTHING,
        partial(_choose, draft, at, None),
        f"{word} if…" if clauses else "add a condition…",
    )
    draft.mark(("if_",), adder)


def _show_clause(draft: Draft, clause: Clause, at: At, joint: str) -> None:
    name, path = _name(at), clause.path
    kinds = _kinds(draft, joint, clause.key)
    blank = draft.lines.blank(name, kinds, clause.key, partial(_choose, draft, at, clause))
    draft.remover(name, partial(_put, draft, at, ()))
    match clause.key:
        case "from_step" | "before_step":
            draft.choice(f"{name}: Step", path, {step: str(step) for step in STEPS[1:]})
        case "from_round" | "before_round":
            draft.number(f"{name}: round", path)
        case "players":
            draft.several(name, path, {n: str(n) for n in PLAYER_COUNTS}, "choose…", int)
        case "house_in" | "no_house_in":
            Places(draft, name, path, grammar.PLACES, needed=True).show()
        case "owns" | "owns_no":
            kind = fuels_anywhere(draft.board).kind
            draft.several(name, path, kinds_of_plant(draft.board), "of which kind?", kind)
        case "order":
            draft.choice(f"{name}: place", path, ORDER)
        case "has" | "has_most" | "has_fewest":
            show_count(draft, name, path)
    if clause.key == "has":
        _show_range(draft, name, clause, len(at))
    draft.mark(path, blank)
    if clause.key in JOINTS:
        _show_list(draft, clause.parts, at, clause.key)


def _show_range(draft: Draft, name: str, clause: Clause, depth: int) -> None:
    draft.lines.line(depth=depth)
    draft.lines.words("is at least")
    # With neither bound, one is enough.
    least = "1" if clause.value.at_most is None else "0"
    draft.number(f"{name}: at least", (*clause.path, "at_least"), blank=least)
    draft.lines.words("and at most")
    draft.number(f"{name}: at most", (*clause.path, "at_most"), blank="any")


def _kinds(draft: Draft, joint: str, current: str = "") -> Options:
    # What is settled at set-up can depend on nothing but the player count.
    is_early = any(map(grammar.is_of_set_up, draft.rule.then))
    tests = [key for key in CONDITIONS if key not in JOINTS and (key == "players" or not is_early)]
    joints = ["all" if joint == "any" else "any", "not_"]
    keys = [key for key in CONDITIONS if key in (*tests, *joints, current)]
    return {
        "": [(CONDITIONS[key], key) for key in keys if key not in JOINTS],
        "Several together": [(CONDITIONS[key], key) for key in keys if key in JOINTS],
    }


def _choose(draft: Draft, at: At, old: Clause | None, key: Any) -> None:
    if old is not None and old.key == key:
        return
    new = with_key(old, key)
    if old is None and new.parts and any(map(grammar.is_of_set_up, draft.rule.then)):
        new = new._replace(parts=(with_key(None, "players"),))
    if _put(draft, at, (new,)) and old is None:
        draft.next_blank = _name((*at, 0) if new.parts else at)


def _put(draft: Draft, at: At, new: Sequence[Clause]) -> bool:
    test = draft.rule.if_
    return draft.set(("if_",), with_clauses(test, replaced(clauses_of(test), at, new)))


def _name(at: At) -> str:
    return f"Condition {'.'.join(str(place + 1) for place in at)}"
