"""A rule's conditions as a list in which each entry says one thing, and back again.

A file may put several conditions in one record. A form needs a line for each, in a steady order.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from mapkit.model.nodes import Pair
from mapkit.rules.own.sentence import Path
from mapkit.rules.own.vocabulary import If

# The keys of `If` that hold other conditions.
JOINTS = ("all", "any", "not_")
TESTS = tuple(key for key in If.keys_in_file() if key not in JOINTS)
# The order in which those of one record are listed.
_ORDER = (*TESTS, "any", "not_", "all")


class Clause(NamedTuple):
    """One key of `If`. A joint has `parts`, and any other a `value`."""

    key: str
    value: Any = None
    parts: tuple["Clause", ...] = ()
    # Where it was found in the rule. A new one has none.
    path: Path = ()
    # Keys beside it that Mapkit does not know.
    extra: tuple[Pair, ...] = ()


def clauses_of(test: If | None) -> tuple[Clause, ...]:
    """All of them must hold."""
    return _clauses(replace(test, extra=()), ("if_",)) if test else ()


def with_clauses(test: If | None, clauses: Sequence[Clause]) -> If | None:
    """A rule's conditions, made anew. A joint with nothing in it is left out."""
    new = _joined(_pruned(clauses))
    new = replace(new, extra=(*(test.extra if test else ()), *new.extra))
    return None if new == If() else new


def replaced(
    clauses: Sequence[Clause], at: Sequence[int], new: Sequence[Clause]
) -> tuple[Clause, ...]:
    """With any number of clauses in place of one. `at` has its index at each level."""
    place = at[0]
    if len(at) > 1:
        new = [clauses[place]._replace(parts=replaced(clauses[place].parts, at[1:], new))]
    return (*clauses[:place], *new, *clauses[place + 1 :])


def kept(clauses: Sequence[Clause], keeps: Callable[[Clause], bool]) -> tuple[Clause, ...]:
    """Without the tests, at any depth, that `keeps` refuses."""
    return tuple(
        clause._replace(parts=kept(clause.parts, keeps))
        for clause in clauses
        if clause.key in JOINTS or keeps(clause)
    )


def _clauses(test: If, path: Path) -> tuple[Clause, ...]:
    found = list(_stated(test, path))
    if found and test.extra:
        found[0] = found[0]._replace(extra=(*test.extra, *found[0].extra))
    return tuple(found)


def _stated(test: If, path: Path) -> Iterator[Clause]:
    for key in TESTS:
        if (value := getattr(test, key)) is not None:
            yield Clause(key, value, path=(*path, key))
    if test.any:
        choices = (_choice(part, (*path, "any", n)) for n, part in enumerate(test.any))
        yield Clause("any", parts=tuple(choices), path=(*path, "any"))
    if test.not_ is not None:
        yield Clause("not_", parts=_clauses(test.not_, (*path, "not_")), path=(*path, "not_"))
    for number, part in enumerate(test.all):
        yield from _clauses(part, (*path, "all", number))


def _choice(test: If, path: Path) -> Clause:
    """One entry of an "any"."""
    parts = _clauses(test, path)
    return parts[0] if len(parts) == 1 and not test.all else Clause("all", parts=parts, path=path)


def _pruned(clauses: Sequence[Clause]) -> tuple[Clause, ...]:
    inner = (clause._replace(parts=_pruned(clause.parts)) for clause in clauses)
    return tuple(clause for clause in inner if clause.parts or clause.key not in JOINTS)


def _joined(clauses: Sequence[Clause]) -> If:
    """As many as keep their order stand in one record, and the rest under its "all"."""
    values: dict[str, Any] = {}
    extra: tuple[Pair, ...] = ()
    last = -1
    for number, clause in enumerate(clauses):
        if clause.key == "all" or _ORDER.index(clause.key) <= last:
            values["all"] = tuple(map(_alone, clauses[number:]))
            break
        last, extra = _ORDER.index(clause.key), (*extra, *clause.extra)
        values[clause.key] = getattr(_alone(clause), clause.key)
    return If(**values, extra=extra)


def _alone(clause: Clause) -> If:
    if clause.key == "all":
        # With one part, only its "all" shows that there are to be more.
        whole = _joined(clause.parts)
        return whole if len(clause.parts) > 1 else If(all=(whole,))
    value = clause.value
    if clause.key in JOINTS:
        value = tuple(map(_alone, clause.parts)) if clause.key == "any" else _joined(clause.parts)
    return If(**{clause.key: value}, extra=clause.extra)
