"""Cards and actions as JSON values."""

import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any, TypeVar, cast, get_args

from mapkit.errors import MapkitError
from mapkit.game import STEP3_CARD, Action, Plant, PlayArea, Ruleset
from mapkit.game.plants import Card, RuleCard
from mapkit.text.phrases import listed

T = TypeVar("T")


def _verb(kind: type) -> str:
    """Such as "bid" or "give-money"."""
    return re.sub("(?<=.)(?=[A-Z])", "-", kind.__name__).lower()


_ACTIONS: dict[str, Any] = {_verb(kind): kind for kind in get_args(Action)}
_PLAIN: dict[str, type] = {
    "bid": int,
    "amount": int,
    "stored": int,
    "market": str,
    "city": str,
    "new_network": bool,
    "choice": str,
    "seat": int,
    "kind": str,
    "count": int,
    "replace": bool,
    "how": str,
}
# JSON can spell half of a surrogate pair, which could not be written anywhere else.
_HALF_A_LETTER = re.compile("[\ud800-\udfff]")
_NOUNS = {
    int: "a whole number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def value_at(holder: Mapping[str, object], key: str, kind: type[T]) -> T:
    value = holder.get(key)
    if not _is_a(value, kind):
        raise MapkitError(f'"{key}" must be {_NOUNS[kind]}.')
    return cast(T, value)


def list_at(holder: Mapping[str, object], key: str, kind: type[T]) -> list[T]:
    items = value_at(holder, key, list)
    if not all(_is_a(item, kind) for item in items):
        raise MapkitError(f'Each entry of "{key}" must be {_NOUNS[kind]}.')
    return items


def _is_a(value: object, kind: type) -> bool:
    return type(value) is kind and not (isinstance(value, str) and _HALF_A_LETTER.search(value))


def card_name(card: Card) -> str:
    """The second of two twins has an apostrophe."""
    if isinstance(card, RuleCard):
        return f"card {card.copy + 1}: {card.title}"
    return card.label + "'" * card.twin if isinstance(card, Plant) else card


def action_json(action: Action, rules: Ruleset) -> dict[str, object]:
    written: dict[str, object] = {"do": _verb(type(action))}
    for field in fields(action):
        value = getattr(action, field.name)
        if field.name == "plant":
            value = card_name(value)
        elif field.name == "plants":
            value = [card_name(plant) for plant in value]
        elif field.name == "fuel":
            value = value or rules.no_tokens
        written[field.name] = list(value) if isinstance(value, tuple) else value
    return written


class Reader:
    """Reads the cards and actions of a game that is played by these rules on this area."""

    def __init__(self, rules: Ruleset, area: PlayArea) -> None:
        self._fuels = rules.fuels
        self._plants = {card_name(plant): plant for plant in rules.plants_in(area)}
        self._others: dict[str, Card] = {card_name(card): card for card in rules.rule_cards}
        self._others[STEP3_CARD] = STEP3_CARD

    def plant(self, name: str) -> Plant:
        if name not in self._plants:
            raise MapkitError(f'The deck has no plant "{name}".')
        return self._plants[name]

    def cards(self, holder: Mapping[str, object], key: str) -> tuple[Card, ...]:
        return tuple(map(self.card, list_at(holder, key, str)))

    def card(self, name: str) -> Card:
        return self._others.get(name) or self.plant(name)

    def action(self, written: Mapping[str, object]) -> Action:
        name = value_at(written, "do", str)
        if name not in _ACTIONS:
            raise MapkitError(f'"{name}" is not an action.')
        action: Action = _ACTIONS[name](
            *(self._value(written, field.name) for field in fields(_ACTIONS[name]))
        )
        return action

    def _value(self, written: Mapping[str, object], key: str) -> object:
        if key == "plant":
            return self.plant(value_at(written, key, str))
        if key == "plants":
            return tuple(map(self.plant, list_at(written, key, str)))
        if key == "fuel":
            tokens = list_at(written, key, int)
            if len(tokens) != len(self._fuels):
                raise MapkitError(f'"fuel" must be a number for each of {listed(self._fuels)}.')
            return tuple(tokens)
        if key in ("source", "target"):
            if not any(_is_a(written.get(key), kind) for kind in (int, str)):
                raise MapkitError(f'"{key}" must be the number of a seat, or the name of a place.')
            return written[key]
        return value_at(written, key, _PLAIN[key])
