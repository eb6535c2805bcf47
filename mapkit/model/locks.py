"""Asks and sets what the tuner must leave alone. A link has a lock of its own."""

from dataclasses import replace
from typing import Literal, TypeAlias

from mapkit.model.map import Locks, Map, RuleUse
from mapkit.model.nodes import plain_key

Lockable: TypeAlias = Literal["rules", "plants", "fuels", "cities"]


def lock_name(use: RuleUse) -> str:
    return use.title or use.name


def is_locked(board: Map, kind: Lockable, name: str) -> bool:
    return any(is_same(board, kind, name, each) for each in getattr(board.locked, kind))


def is_rule_locked(board: Map, use: RuleUse) -> bool:
    return is_locked(board, "rules", use.name) or is_locked(board, "rules", lock_name(use))


def is_same(board: Map, kind: Lockable, name: str, other: str) -> bool:
    if kind == "fuels":
        return board.fuel_table.kind(name) == board.fuel_table.kind(other)
    return plain_key(name) == plain_key(other) if kind == "rules" else name == other


def with_lock(board: Map, kind: Lockable, name: str, locked: bool = True) -> Map:
    if locked == is_locked(board, kind, name):
        return board
    rest = [each for each in getattr(board.locked, kind) if not is_same(board, kind, name, each)]
    names: dict[str, tuple[str, ...]] = {kind: (*rest, *[name] * locked)}
    locks: Locks = replace(board.locked, **names)  # type: ignore[arg-type]
    return replace(board, locked=locks)


def lock_follows(board: Map, kind: Lockable, old: str, new: str | None) -> Map:
    """After a rule or a plant has got another name, or has gone."""
    if not is_locked(board, kind, old):
        return board
    board = with_lock(board, kind, old, False)
    return board if new is None else with_lock(board, kind, new)
