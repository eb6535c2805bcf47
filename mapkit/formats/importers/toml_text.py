"""TOML to nodes."""

import re
import tomllib
from dataclasses import dataclass, field

from mapkit.formats.file_types import File
from mapkit.formats.importers.data import read_data
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.scanner import Scanner, grammar
from mapkit.model.nodes import Items, Node, Pairs, Place, Scalar

_LONG_STRINGS = r'"""(?:[^"\\]|\\.|"(?!""))*+"{3,5}' r"|'''(?:[^']|'(?!''))*+'{3,5}"
_TOKENS = grammar(
    r"#[^\r\n]*",
    _LONG_STRINGS + r'|"(?:[^"\\\r\n]|\\.)*+"' r"|'[^'\r\n]*'",
    r"[0-9]{4}-[0-9]{2}-[0-9]{2} [0-9][-+:.\w]*|[-+:.\w]+",
)
_INTEGER = re.compile(r"[1-9](?:_?[0-9]){1,20}|0x[0-9a-fA-F]{1,16}|0o[0-7]{1,20}|0b[01]{1,64}")


@dataclass
class _Table:
    place: Place
    entries: list[tuple[Scalar, "Node | _Table | list[_Table]"]] = field(default_factory=list)
    inner: dict[str, "_Table | list[_Table]"] = field(default_factory=dict)

    def within(self, path: list[Scalar]) -> "_Table":
        table = self
        for key in path:
            found = table.opened(key, _Table(key.place or self.place))
            table = found[-1] if isinstance(found, list) else found
        return table

    def opened(self, key: Scalar, new: "_Table | list[_Table]") -> "_Table | list[_Table]":
        if key.text not in self.inner:
            self.inner[key.text] = new
            self.entries.append((key, new))
        return self.inner[key.text]


def read(draft: Draft, file: File) -> None:
    source = draft.decode(file, "TOML")
    read_data(draft, source, read_toml(source.text, file.name))


def read_toml(text: str, file: str) -> Node:
    scanner = Scanner(text, file, "TOML", _TOKENS)
    root = table = _Table(scanner.next.place)
    while scanner.next.kind != "end":
        if scanner.sees("["):
            table = _header(scanner, root)
        else:
            _assign(scanner, table)
        if scanner.next.kind != "end" and scanner.next.place.line == scanner.last.place.end_line:
            raise scanner.unexpected("a new line")
    return _frozen(root)


def _header(scanner: Scanner, root: _Table) -> _Table:
    start = scanner.take().place
    is_array = scanner.accept("[")
    path = _path(scanner)
    for _ in range(1 + is_array):
        scanner.expect("]")
    if not is_array:
        return root.within(path)
    tables = root.within(path[:-1]).opened(path[-1], [])
    if not isinstance(tables, list):
        raise scanner.error(f'"{path[-1].text}" is a table above, and a list here', start)
    tables.append(_Table(scanner.since(start)))
    return tables[-1]


def _path(scanner: Scanner) -> list[Scalar]:
    path: list[Scalar] = []
    # A dot is part of a word, for the sake of numbers.
    while not path or scanner.last.text.endswith(".") or scanner.next.text.startswith("."):
        key = _scalar(scanner, "a key")
        words = filter(None, key.text.split(".")) if key.bare else [key.text]
        path += (Scalar(word, place=key.place) for word in words)
        # Each part may be an array, and so two levels.
        with scanner.nested(2 * len(path)):
            pass
    return path


def _assign(scanner: Scanner, table: _Table) -> None:
    path = _path(scanner)
    scanner.expect("=")
    with scanner.nested(len(path) - 1):
        table.within(path[:-1]).entries.append((path[-1], _value(scanner)))


def _value(scanner: Scanner) -> Node:
    start = scanner.next.place
    if scanner.accept("["):
        items = tuple(_value(scanner) for _ in scanner.entries_until("]"))
        return Items(items, scanner.since(start))
    if scanner.accept("{"):
        table = _Table(start)
        for _ in scanner.entries_until("}"):
            _assign(scanner, table)
        table.place = scanner.since(start)
        return _frozen(table)
    return _scalar(scanner, "a value")


def _scalar(scanner: Scanner, wanted: str) -> Scalar:
    kind, text, place = scanner.take_value(wanted)
    if kind == "word":
        if wanted == "a value" and _INTEGER.fullmatch(text):
            text = str(int(text, 0))
        return Scalar(text, True, place)
    try:
        return Scalar(tomllib.loads(f"text = {text}")["text"], False, place)
    except tomllib.TOMLDecodeError:
        raise scanner.error("this text holds a stray backslash or control code", place) from None


def _frozen(value: Node | _Table | list[_Table]) -> Node:
    if isinstance(value, list):
        return Items(tuple(map(_frozen, value)), value[0].place)
    if isinstance(value, _Table):
        return Pairs(tuple((key, _frozen(inner)) for key, inner in value.entries), value.place)
    return value
