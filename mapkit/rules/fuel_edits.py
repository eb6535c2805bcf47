"""Edits to a map's fuels, which keep the plants and rules that name them true."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from mapkit.errors import EditError
from mapkit.formats.schema import SchemaError
from mapkit.limits import MAX_FUELS
from mapkit.model import FUELS, Deck, FuelMarket, FuelTable, FuelTrack, Locks, Map, RuleUse, Table
from mapkit.model.deck import PLAIN_KINDS
from mapkit.model.fuels import spare_look
from mapkit.model.map import Changes
from mapkit.model.nodes import is_user_key
from mapkit.model.settings import by_players, fuel_meant, plain_word
from mapkit.rules.catalogue.split_market import SplitMarket
from mapkit.rules.fuel_words import reworded
from mapkit.rules.loader import read_rule, rule_use

Holder = TypeVar("Holder", bound=Map | Changes)

# Between oil and garbage in price and in supply, which suits five or six plants.
NEW_TRACK = FuelTrack(
    track=Table(dict.fromkeys(range(3, 9), 3)),
    start=12,
    resupply=by_players((1, 2, 2), (1, 2, 3), (2, 3, 3), (2, 3, 4), (3, 4, 5)),
)


def new_fuel(fuels: FuelTable, name: str) -> tuple[str, FuelTrack]:
    """The key and the starting figures of one more fuel. Raises `EditError`."""
    require_room(fuels)
    name = require_free_name(fuels, name)
    color, shape = spare_look((f.color for f in fuels.declared), (f.shape for f in fuels.declared))
    key, number = name, len(fuels.declared)
    # A key that the file would take for a slip, or for a note of the user's own, cannot serve.
    while fuel_meant(key) or is_user_key(key) or fuels.find(key):
        number += 1
        key = f"fuel {number}"
    return key, replace(NEW_TRACK, name=None if key == name else name, color=color, shape=shape)


def require_room(fuels: FuelTable) -> None:
    if len(fuels) >= MAX_FUELS:
        raise EditError(f"A game has at most {MAX_FUELS} fuels. Drop one first.")


def require_free_name(fuels: FuelTable, name: str, key: str = "") -> str:
    """The name, tidied, for a new fuel or for the one with this key. Raises `EditError`."""
    name = " ".join(name.split())
    if not name:
        raise EditError("A fuel needs a name.")
    if plain_word(name) in PLAIN_KINDS:
        raise EditError(f'"{name}" is a kind of plant, so no fuel can have that name.')
    if (other := fuels.find(name)) and other.key != key:
        if plain_word(str(other.name)) == plain_word(name):
            raise EditError(f'There is a fuel named "{other.name}" already.')
        raise EditError(f'Cards and rules still know {other.name} as "{other.key}".')
    return name


def change_fuel(board: Map, key: str, **values: Any) -> Map:
    """Give keys of a fuel, such as `color`, new values. None is the usual value."""
    market = board.fuel or FuelMarket()
    word = market.key_for(key)
    if word not in FUELS and word not in market.stated:
        raise EditError(f'The map has no fuel named "{key}".')
    track = replace(market.stated.get(word) or FuelTrack(), **values)
    market = market.with_track(word, None if track == FuelTrack() and word in FUELS else track)
    return replace(board, fuel=None if market == FuelMarket() else market)


def called_by_key(board: Map, name: str, key: str) -> Map:
    """With the fuel's key wherever the map calls it by this name, which it is about to lose."""
    if plain_word(name) == key:
        return board
    return _reworded(board, lambda word: key if plain_word(word) == plain_word(name) else word)


def names_fuel(board: Map, fuels: FuelTable, key: str) -> bool:
    """Whether a plant, a rule or a variant of the map names this one of the fuels."""
    board = replace(board, locked=Locks())
    return _reworded(board, lambda word: "?" if fuels.kind(word) == key else word) != board


def _reworded(board: Map, change: Callable[[str], str]) -> Map:
    def market(old: Any) -> Any:
        for word, track in old.stated.items():
            if (new := change(word)) != word and new not in old.stated:
                old = old.with_track(word, None).with_track(new, track)
        return old

    def use(old: RuleUse) -> RuleUse:
        try:
            rule = read_rule(old)
        except SchemaError:
            return old
        new = rule and reworded(rule, lambda found: change(found.word))
        if isinstance(new, SplitMarket):
            new = replace(new, markets=tuple(map(market, new.markets)))
        return old if new is None or new == rule else rule_use(new, old)

    def holder(old: Holder) -> Holder:
        values: dict[str, Any] = {"rules": tuple(map(use, old.rules))}
        if isinstance(old.deck, Deck):
            values["deck"] = reworded(old.deck, lambda found: change(found.word))
        if isinstance(old, Changes) and old.fuel:
            values["fuel"] = market(old.fuel)
        return replace(old, **values)

    return replace(
        holder(board),
        locked=replace(board.locked, fuels=tuple(map(change, board.locked.fuels))),
        variants=tuple(map(holder, board.variants)),
        recharged=board.recharged and holder(board.recharged),
    )
