"""Loads and saves maps in Mapkit's own YAML."""

import os
from collections.abc import Iterator
from dataclasses import replace

from mapkit.errors import FileError
from mapkit.formats.deckfile import require_deck_size
from mapkit.formats.decoding import encode_text
from mapkit.formats.documents import document_nodes, read_root
from mapkit.formats.files import PathLike, is_same_file, read_text, write_bytes
from mapkit.formats.refusals import error_at
from mapkit.formats.rewrite import rewrites
from mapkit.formats.shipped import board_path
from mapkit.formats.yaml_reader import read_yaml
from mapkit.formats.yaml_writer import document_lines
from mapkit.limits import MAX_CITIES, MAX_CONNECTIONS, MAX_REGIONS
from mapkit.model.deck import Deck
from mapkit.model.map import Map, Source
from mapkit.model.nodes import Node, Pairs, child


def load_map(name_or_path: PathLike) -> Map:
    """Read a map file, or a shipped board by its name. Raises `FileError`."""
    path = board_path(name_or_path)
    text, encoding = read_text(path)
    return map_from(read_yaml(text, str(path)).root, Source(str(path), text, encoding))


def parse_map(text: str, file: str = "") -> Map:
    return map_from(read_yaml(text, file).root, Source(file, text))


def map_from(root: Node, source: Source) -> Map:
    if isinstance(root, Pairs) and child(root, "cities") is None:
        for key, _ in root.pairs:
            if key.text == "plants":
                raise error_at("This is a deck of plants, not a map.", key, source.file)
    board = replace(read_root(Map, root, source.file), source=source)
    require_map_size(board)
    return board


def require_map_size(board: Map) -> None:
    for records, limit, nouns in (
        (board.cities, MAX_CITIES, "cities"),
        (board.connections, MAX_CONNECTIONS, "connections"),
        (board.regions, MAX_REGIONS, "regions"),
    ):
        if len(records) > limit:
            cause = f"The map passes the limit of {limit:,} {nouns}."
            raise error_at(cause, records[limit].place(), board.file)
    for deck in (board.deck, *(changes.deck for changes in board.changes)):
        if isinstance(deck, Deck):
            require_deck_size(deck, board.file)


def map_text(board: Map) -> str:
    """The map as YAML. What has not changed since it was read keeps its lines and comments."""
    source = _own_source(board)
    if source is not None and (original := parse_map(source.text)) == board:
        return source.text
    nodes = document_nodes(board)

    def drafts() -> Iterator[str]:
        if source is not None:
            yield from rewrites(source.text, document_nodes(original), nodes)
        yield "\n".join(document_lines(nodes)) + "\n"

    cause = "it would not read back the same."
    for text in drafts():
        try:
            if document_nodes(parse_map(text)) == nodes:
                return text
        except FileError as error:
            cause = error.cause
    raise FileError(f"The map cannot be written: {cause}", board.file)


def save_map(board: Map, path: PathLike) -> None:
    """Write a map. If that fails, the old file is left whole."""
    require_not_imported_from(board, path)
    try:
        text = map_text(board)
    except FileError as error:
        raise FileError(error.cause, os.fspath(path)) from None
    source = _own_source(board)
    write_bytes(path, encode_text(text, source.encoding if source else "utf-8"))


def require_not_imported_from(board: Map, path: PathLike) -> None:
    """Another program's file may hold more than the map took from it."""
    source = board.source
    if source is None or not source.imported:
        return
    if any(is_same_file(part.file, path) for part in (source, *source.parts)):
        cause = (
            "The map was imported from this file, and saving would replace it. "
            "Save the map under a new name."
        )
        raise FileError(cause, os.fspath(path))


def _own_source(board: Map) -> Source | None:
    return None if board.source is None or board.source.imported else board.source
