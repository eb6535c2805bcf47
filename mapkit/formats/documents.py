"""What map files and deck files share: a format number above one record."""

from dataclasses import replace
from typing import TypeVar

from mapkit.errors import FileError
from mapkit.formats.reader_messages import error_at
from mapkit.formats.schema import SchemaError, record_schema
from mapkit.formats.schema.scalars import whole_number
from mapkit.formats.yaml_reader import read_yaml
from mapkit.model.map import City, Map
from mapkit.model.nodes import Items, Node, Pairs, Scalar, child, is_blank, is_user_key, plain_key
from mapkit.model.records import Record
from mapkit.text import one_of
from mapkit.text.phrases import closest

R = TypeVar("R", bound=Record)

FORMAT = 1


def states_format(root: Node) -> bool:
    number = child(root, "format")
    return isinstance(number, Scalar) and whole_number(number.text) is not None


def is_own_layout(root: Node) -> bool:
    """Whether a document is laid out as a Mapkit map, slips of the pen aside."""
    if not isinstance(root, Pairs) or not _has_own_keys(root, ["format", *Map.keys_in_file()]):
        return False
    cities, links, regions = (child(root, key) for key in ("cities", "connections", "regions"))
    if isinstance(cities, Items) or isinstance(regions, Items) or isinstance(links, Pairs):
        return False
    if isinstance(links, Items) and not all(isinstance(link, Items) for link in links.items):
        return False
    entries = [entry for _, entry in cities.pairs] if isinstance(cities, Pairs) else []
    return all(is_blank(entry) or _has_own_keys(entry, City.keys_in_file()) for entry in entries)


def _has_own_keys(node: Node, known: list[str]) -> bool:
    return isinstance(node, Pairs) and all(
        plain_key(key.text) in known or is_user_key(key.text) or closest(key.text, known)
        for key, _ in node.pairs
    )


def read_document(kind: type[R], text: str, file: str) -> R:
    return read_root(kind, read_yaml(text, file).root, file)


def read_root(kind: type[R], root: Node, file: str) -> R:
    noun = kind.__name__.lower()
    known = {"format", *kind.keys_in_file()}
    if not isinstance(root, Pairs) or not any(plain_key(k.text) in known for k, _ in root.pairs):
        cause = f'This is not a Mapkit {noun}, which starts with the line "format: {FORMAT}".'
        raise error_at(cause, root, file)
    number = child(root, "format")
    if number is not None:
        version = whole_number(number.text) if isinstance(number, Scalar) else None
        require_format(version, file, *(number.place[:2] if number.place else ()))
    body = replace(root, pairs=tuple(pair for pair in root.pairs if pair[1] is not number))
    try:
        record: R = record_schema(kind).read(body, f"a {noun}")
    except SchemaError as error:
        first, *others = (error_at(e.text, e.node, file) for e in (error, *error.others))
        first.others = tuple(others)
        raise first from None
    return record


def require_format(
    version: object,
    file: str,
    line: int | None = None,
    column: int | None = None,
    newest: int = FORMAT,
) -> None:
    known = range(1, newest + 1)
    if isinstance(version, int) and version > newest:
        cause = (
            f"The file is in format {version}, from a newer Mapkit. This one reads format "
            f"{one_of(known)}: update Mapkit to open it."
        )
        raise FileError(cause, file, line, column)
    if version not in known:
        raise FileError(f'"format" must be {one_of(known)}.', file, line, column)


def document_nodes(record: Record) -> Pairs:
    body = record_schema(type(record)).write(record)
    return Pairs(((Scalar("format"), Scalar(str(FORMAT), bare=True)), *body.pairs))
