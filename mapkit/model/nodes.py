"""Values as a file has them: untyped text, in order, repeats kept, each with its place."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias


class Place(NamedTuple):
    """A stretch of a file. Lines and columns count from 1, and the end is exclusive."""

    line: int
    column: int
    end_line: int
    end_column: int
    # Set in imports, which may join several files. Empty means the map's own file.
    file: str = ""


@dataclass(frozen=True, slots=True)
class Scalar:
    text: str
    # Written without quotes, so it may stand for a number, a flag or nothing.
    bare: bool = field(default=False, compare=False)
    place: Place | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Items:
    items: tuple[Node, ...] = ()
    place: Place | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Pairs:
    pairs: tuple[Pair, ...] = ()
    place: Place | None = field(default=None, compare=False, repr=False)


Node: TypeAlias = Scalar | Items | Pairs
Pair: TypeAlias = tuple[Scalar, Node]


def plain_key(key: str) -> str:
    """Keys match whatever their letter case, and with spaces or hyphens for underscores."""
    plain = key.strip().lower().replace("-", "_").replace(" ", "_")
    # Python keeps these two words for itself, so their fields end in an underscore.
    return f"{plain}_" if plain in ("if", "not") else plain


def written_key(key: str) -> str:
    """A field's name as a file spells it."""
    return key.removesuffix("_")


def is_user_key(key: str) -> bool:
    return key.lower().startswith("x-")


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.bare and node.text in ("", "~", "null")


def child(node: Node | None, step: str | int) -> Node | None:
    """The value under a key, or the item at an index."""
    if isinstance(node, Pairs):
        wanted = plain_key(str(step))
        # One record may stand for a list of one.
        itself = node if step == 0 else None
        return next((value for key, value in node.pairs if plain_key(key.text) == wanted), itself)
    if isinstance(node, Items) and isinstance(step, int) and 0 <= step < len(node.items):
        return node.items[step]
    return None


def place_in(node: Node, *path: str | int) -> Place | None:
    """The place of the value that `path` leads to, or of the last one found on the way."""
    place = node.place
    for step in path:
        found = child(node, step)
        if found is None:
            break
        node, place = found, found.place or place
    return place


def entries(node: Items | Pairs) -> list[tuple[Scalar | None, Node]]:
    return list(node.pairs) if isinstance(node, Pairs) else [(None, item) for item in node.items]


def gathered(pairs: list[Pair], place: Place | None) -> Pairs:
    """In XML and GML, a repeated key is a list."""
    groups: dict[str, list[Pair]] = {}
    for pair in pairs:
        groups.setdefault(pair[0].text, []).append(pair)
    return Pairs(
        tuple(
            first if not more else (first[0], Items(tuple(v for _, v in (first, *more)), place))
            for first, *more in groups.values()
        ),
        place,
    )


def each(node: Node | None) -> tuple[Node, ...]:
    """The values of a key that may be absent, there once, or repeated."""
    return () if node is None else node.items if isinstance(node, Items) else (node,)


def record(values: Mapping[str, Node], place: Place | None = None) -> Pairs:
    return Pairs(tuple((Scalar(key), value) for key, value in values.items()), place)


def text_of(node: Node | None) -> str:
    return node.text if isinstance(node, Scalar) else ""
