"""JSON to nodes. Comments, trailing commas and a value on each line are let pass."""

import json

from mapkit.formats.file_types import File
from mapkit.formats.importers.data import read_data
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.scanner import QUOTED, Scanner, grammar
from mapkit.model.nodes import Items, Node, Pair, Pairs, Scalar

_TOKENS = grammar(r"//[^\r\n]*|#[^\r\n]*|/\*.*?(?:\*/|\Z)", rf"{QUOTED}|'[^'\r\n]*'", r"[-+.\w$]+")


def read(draft: Draft, file: File) -> None:
    source = draft.decode(file, "JSON")
    read_data(draft, source, read_json(source.text, file.name))


def read_json(text: str, file: str) -> Node:
    scanner = Scanner(text, file, "JSON", _TOKENS)
    values = [_value(scanner)]
    while scanner.sees("{", "["):
        values.append(_value(scanner))
    if scanner.next.kind != "end":
        raise scanner.unexpected("nothing more")
    return values[0] if len(values) == 1 else Items(tuple(values), values[0].place)


def _value(scanner: Scanner) -> Node:
    start = scanner.next.place
    if scanner.accept("["):
        items = tuple(_value(scanner) for _ in scanner.entries_until("]"))
        return Items(items, scanner.since(start))
    if scanner.accept("{"):
        pairs = tuple(_pair(scanner) for _ in scanner.entries_until("}"))
        return Pairs(pairs, scanner.since(start))
    return _scalar(scanner, "a value")


def _pair(scanner: Scanner) -> Pair:
    key = _scalar(scanner, "a key")
    scanner.expect(":")
    return key, _value(scanner)


def _scalar(scanner: Scanner, wanted: str) -> Scalar:
    kind, text, place = scanner.take_value(wanted)
    if kind == "word":
        return Scalar(text, True, place)
    if text[0] == "'" or "\\" not in text:
        return Scalar(text[1:-1], False, place)
    try:
        text = json.loads(text, strict=False)
    except json.JSONDecodeError:
        raise scanner.error("a backslash in text must be doubled", place) from None
    # Half of a surrogate pair could not be written anywhere.
    return Scalar(text.encode(errors="replace").decode(), False, place)
