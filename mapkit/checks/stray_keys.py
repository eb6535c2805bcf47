"""Keys that Mapkit did not take from a file, and edits that settle them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from mapkit.errors import EditError
from mapkit.formats.schema import SchemaError, record_schema
from mapkit.formats.schema.records import Field
from mapkit.formats.schema.scalars import whole_number
from mapkit.model import FuelMarket, Map, RuleUse, Table
from mapkit.model.nodes import Pair, Scalar, is_blank, is_user_key, plain_key
from mapkit.model.records import Record, parts
from mapkit.model.settings import fuel_meant, plain_word
from mapkit.text.phrases import closest

Owner: TypeAlias = Record | Table[Any]

# Other words for a key, which no measure of spelling would find.
_OTHER_WORDS = {
    "links": "connections",
    "edges": "connections",
    "nodes": "cities",
    "city": "cities",
    "areas": "regions",
    "area": "region",
    "title": "name",
    "position": "at",
    "pos": "at",
    "resources": "fuel",
}


class Stray(NamedTuple):
    """A key and its value, with the record or table that it stands in."""

    owner: Owner
    pair: Pair

    @property
    def key(self) -> str:
        return self.pair[0].text

    @property
    def lacks_space(self) -> bool:
        """Whether it is such as `region:South`, which YAML reads as one word."""
        key, colon, _ = self.key.partition(":")
        return bool(colon) and is_blank(self.pair[1]) and plain_key(key) in self.known_keys

    @property
    def known_keys(self) -> list[str]:
        return self.owner.keys_in_file() if isinstance(self.owner, Record) else []

    @property
    def is_repeat(self) -> bool:
        if isinstance(self.owner, Table):
            return whole_number(self.key) in self.owner
        if isinstance(self.owner, FuelMarket) and plain_word(self.key) in (
            plain_word(key) for key, _ in self.owner.own
        ):
            return True
        top = ["format"] if isinstance(self.owner, Map) else []
        return plain_key(self.key) in self.known_keys + top

    @property
    def meant(self) -> str | None:
        """The key that it repeats, or else a key left unset that it is probably a slip for."""
        key = plain_key(self.key.partition(":")[0] if self.lacks_space else self.key)
        if self.is_repeat:
            return key if key in self.known_keys else None
        if isinstance(self.owner, Table):
            return None
        fields = _fields(self.owner)
        unset = [k for k, field in fields.items() if getattr(self.owner, k) == field.default]
        if self.lacks_space:
            return key if key in unset else None
        if isinstance(self.owner, FuelMarket):
            return fuel if (fuel := fuel_meant(key)) in unset else None
        return _OTHER_WORDS[key] if _OTHER_WORDS.get(key) in unset else closest(key, unset)

    @property
    def value(self) -> Any:
        """What it would give the key that was meant, or None if it does not fit there."""
        if self.meant is None or isinstance(self.owner, Table):
            return None
        node = self.pair[1]
        if self.lacks_space:
            node = Scalar(self.key.partition(":")[2].strip("\"'"), place=self.pair[0].place)
        try:
            return _fields(self.owner)[self.meant].schema.read(node, "")
        except SchemaError:
            return None

    @property
    def continues_a_list(self) -> bool:
        """Whether it is a second `cities:` or the like, whose entries add to the first's."""
        value = self.value if self.is_repeat else None
        return isinstance(value, tuple) and all(isinstance(item, Record) for item in value)


def _fields(record: Record) -> dict[str, Field]:
    kind: type = type(record)
    return record_schema(kind).fields


def strays(board: Map) -> Iterator[Stray]:
    """A rule's own are left to the checks of rules."""
    for owner in parts(board):
        if owner.extra and not isinstance(owner, RuleUse):
            yield from (Stray(owner, pair) for pair in owner.extra if not is_user_key(pair[0].text))


def with_keys_as_meant(board: Map) -> Map:
    """The map as if misspelled keys were right, and lists given in two parts were one."""
    while mendable := [
        stray
        for stray in strays(board)
        if stray.value is not None and (not stray.is_repeat or stray.continues_a_list)
    ]:
        board = _settled(board, mendable, _taken)
    return board


def take_key(board: Map, stray: Stray) -> Map:
    """Give the value to the key that was meant."""
    return _settled(board, [stray], _taken)


def drop_key(board: Map, stray: Stray) -> Map:
    return _settled(board, [stray], lambda owner, _: owner)


def keep_as_own(board: Map, stray: Stray) -> Map:
    own = (Scalar(f"x-{stray.key}", place=stray.pair[0].place), stray.pair[1])
    return _settled(board, [stray], lambda owner, _: _with_extra(owner, (*owner.extra, own)))


def _taken(owner: Owner, stray: Stray) -> Owner:
    key, value = stray.meant, stray.value
    if key is None or value is None or isinstance(owner, Table):
        raise EditError(f'The value of "{stray.key}" fits no other key.')
    return replace(owner, **{key: getattr(owner, key) + value if stray.continues_a_list else value})


def _with_extra(owner: Owner, extra: tuple[Pair, ...]) -> Owner:
    return type(owner)(owner, extra) if isinstance(owner, Table) else replace(owner, extra=extra)


def _settled(board: Map, chosen: list[Stray], change: Callable[[Owner, Stray], Owner]) -> Map:
    """Take these keys out of their owners, and `change` each owner."""
    # By identity: two cities may hold equal pairs.
    by_pair = {id(stray.pair): stray for stray in chosen}

    def visit(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(visit, value))
        if isinstance(value, Record):
            inner = {key: visit(getattr(value, key)) for key in value.value_fields()}
            value = replace(value, **inner)
        for pair in value.extra if isinstance(value, Record | Table) else ():
            if id(pair) in by_pair:
                rest = tuple(other for other in value.extra if other is not pair)
                value = change(_with_extra(value, rest), by_pair[id(pair)])
        return value

    settled: Map = visit(board)
    return settled
