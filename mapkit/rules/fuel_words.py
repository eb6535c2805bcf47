"""The fuels and kinds of plant that a rule names.

A parameter names them if its type is `FuelName` or `PlantKind`, however deep it lies in the rule.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from mapkit.formats.schema import record_schema
from mapkit.formats.schema.containers import ListSchema, OneOrListSchema
from mapkit.formats.schema.scalars import WordSchema
from mapkit.model import Deck, FuelTable, PlantCard
from mapkit.model.deck import PLAIN_KINDS
from mapkit.model.records import Named, Record
from mapkit.model.settings import plain_word

R = TypeVar("R", bound=Record)


class FuelWord(NamedTuple):
    word: str
    # The keys that lead to it.
    path: tuple[str | int, ...]
    # Whether it may be any kind of plant, and not only a fuel.
    names_plants: bool


def fuel_words(record: Record) -> list[FuelWord]:
    found: list[FuelWord] = []

    def note(word: FuelWord) -> str:
        found.append(word)
        return word.word

    reworded(record, note)
    return found


def kind_words(fuels: FuelTable, deck: Deck | None) -> list[str]:
    """The kinds of plant that a rule may name, as `Plant.kinds` has them."""
    labels = (plain_word(card.called) for card in deck.plants) if deck else ()
    keys = (fuel.key for fuel in fuels.declared)
    return list(dict.fromkeys((*keys, *PLAIN_KINDS, *filter(None, labels))))


def unknown_fuels(card: PlantCard, fuels: FuelTable) -> list[str]:
    return [w for w in card.fuel_words if w not in PLAIN_KINDS and not fuels.find(w)]


def with_fuel_keys(record: R, fuels: FuelTable) -> R:
    """With each fuel called by its key, which is all that the engine knows."""
    return reworded(record, lambda found: fuels.kind(found.word))


def reworded(record: R, change: Callable[[FuelWord], str], path: tuple[str | int, ...] = ()) -> R:
    """With each word changed. It is the same object if none changes."""
    changed = dict(_values(record, change, path))
    return replace(record, **changed) if changed else record


def _values(
    record: Record, change: Callable[[FuelWord], str], path: tuple[str | int, ...]
) -> Iterator[tuple[str, Any]]:
    def visit(value: Any, schema: object, path: tuple[str | int, ...]) -> Any:
        if isinstance(schema, OneOrListSchema):
            schema = schema.several if isinstance(value, tuple) else schema.one
        if isinstance(value, Record):
            return reworded(value, change, path)
        if isinstance(value, tuple):
            inner = schema.item if isinstance(schema, ListSchema) else None
            return tuple(
                visit(item, inner, (*path, item.name if isinstance(item, Named) else index))
                for index, item in enumerate(value)
            )
        if isinstance(schema, WordSchema) and value:
            return change(FuelWord(value, path, schema.names_plants))
        return value

    kind: type = type(record)
    for key, field in record_schema(kind).fields.items():
        old = getattr(record, key)
        if (new := visit(old, field.schema, (*path, key))) != old:
            yield key, new
