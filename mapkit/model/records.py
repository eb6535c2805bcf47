"""What all parts of a map share: keys that Mapkit does not know, and a place in the file.

A record's fields are its keys in the file. The text in each field's `Annotated` type describes it
in the schema, the docs and the editor's forms.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import ClassVar, NamedTuple, TypeVar

from mapkit.model.nodes import Node, Pair, Place, place_in

T = TypeVar("T")

# Metadata of a field that is bookkeeping, not a key of the file.
NOT_A_KEY = {"key": False}


class Origin(NamedTuple):
    """What a record was read from, and the key that it stood under."""

    node: Node
    key: Place | None = None


_KEYS: dict[type, list[str]] = {}
_IMMUTABLE = frozenset({str, int, float, bool, tuple, type(None), Origin})


def _immutable(value: object) -> object:
    if hasattr(value, "tolist"):
        value = value.tolist()
    return tuple(map(_immutable, value)) if isinstance(value, list) else value


@dataclass(frozen=True)
class Record:
    # The key that a bare word stands for: "card: event" for "card: {kind: event}".
    main_key: ClassVar[str] = ""
    # Whether one of them may stand where a list of them is expected.
    stands_alone: ClassVar[bool] = False

    # `x-`, unknown and repeated keys, kept so that a save loses nothing.
    extra: tuple[Pair, ...] = field(default=(), kw_only=True, repr=False, metadata=NOT_A_KEY)
    origin: Origin | None = field(
        default=None, kw_only=True, compare=False, repr=False, metadata=NOT_A_KEY
    )

    def __post_init__(self) -> None:
        # Scripts hand in lists and NumPy's values, which could be neither hashed nor saved.
        values = vars(self)
        for key, value in values.items():
            if type(value) not in _IMMUTABLE:
                values[key] = _immutable(value)

    @classmethod
    def keys_in_file(cls) -> list[str]:
        if cls not in _KEYS:
            _KEYS[cls] = [f.name for f in fields(cls) if f.metadata.get("key", True)]
        return _KEYS[cls][:]

    @classmethod
    def value_fields(cls) -> list[str]:
        """The fields that hold what the file says, for whatever walks through a whole map."""
        return cls.keys_in_file()

    def place(self, *path: str | int) -> Place | None:
        """Where the record was read from, or the value at `path` within it."""
        if self.origin is None:
            return None
        inner = place_in(self.origin.node, *path)
        return (self.origin.key or inner) if inner is self.origin.node.place else inner


@dataclass(frozen=True)
class Named(Record):
    """A record that the file lists under its name."""

    name: str = field(metadata=NOT_A_KEY)


class Table(Mapping[int, T]):
    """An immutable mapping from whole numbers, such as the places of a track by price."""

    def __init__(self, rows: Mapping[int, T] | None = None, extra: tuple[Pair, ...] = ()) -> None:
        self._rows = dict(rows or {})
        self.extra = extra

    def __getitem__(self, key: int) -> T:
        return self._rows[key]

    def __iter__(self) -> Iterator[int]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __eq__(self, other: object) -> bool:
        extra = other.extra if isinstance(other, Table) else ()
        return isinstance(other, Mapping) and self._rows == dict(other) and self.extra == extra

    def __hash__(self) -> int:
        return hash(frozenset(self._rows.items()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._rows})"


class ByPlayers(Table[T]):
    """A figure for each player count. A count that is left out keeps the base game's."""


_HOLDERS = (Record, tuple, Table)


def parts(value: object) -> Iterator[Record | Table[object]]:
    """Every record and table within a value, outermost first."""
    if isinstance(value, Record):
        yield value
        for key in value.value_fields():
            if isinstance(inner := getattr(value, key), _HOLDERS):
                yield from parts(inner)
    elif isinstance(value, Table):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            if isinstance(item, _HOLDERS):
                yield from parts(item)
