"""The forms that a map can be written in, and what each cannot hold."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mapkit.errors import FileError
from mapkit.formats.exporters.dot import dot_text
from mapkit.formats.exporters.graphml import graphml_text
from mapkit.formats.exporters.json_forms import geojson_text, node_link_text
from mapkit.formats.exporters.table import TABLES, table_text
from mapkit.formats.files import PathLike, write_bytes
from mapkit.formats.forms import OWN_SUFFIXES
from mapkit.formats.mapfile import require_not_imported_from, save_map
from mapkit.formats.shapes import record_shape
from mapkit.formats.yaml_reader import UNPRINTABLE
from mapkit.model.map import City, Connection, Map
from mapkit.model.records import parts
from mapkit.wording import listed


class Export(NamedTuple):
    name: str
    write: Callable[[Map], str]
    # What it holds beyond cities, their regions and positions, and links with their costs.
    holds: tuple[str, ...] = ()
    encoding: str = "utf-8"


# Excel takes a table for UTF-8 only if it has a byte-order mark.
EXPORTS = {
    ".csv": Export("CSV", table_text, ("empty regions",), "utf-8-sig"),
    ".tsv": Export("TSV", partial(table_text, separator="\t"), ("empty regions",), "utf-8-sig"),
    ".graphml": Export("GraphML", graphml_text, ("the title",)),
    ".dot": Export("DOT", dot_text, ("the title",)),
    ".gv": Export("DOT", dot_text, ("the title",)),
    ".json": Export("JSON", node_link_text, ("the title", "empty regions")),
    ".geojson": Export("GeoJSON", geojson_text, ("the title",)),
}
# What every form holds. A key that is added to the model counts as lost until it is named here.
_GRAPH_KEYS = {"regions", "cities", "connections", "region", "at"}
_IN_WORDS = {
    "name": "the title",
    "players": "the player counts",
    "fuel": "the fuel market",
    "rules": "the special rules",
    "accept": "the accepted findings",
    "size": "the board's size",
    "recharged": "the changes for Recharged",
    "slots": "the cities' own slots",
    "opens": "the cities' own slots",
    "entry": "the cities' entry costs",
    "label": "the places of name plates",
    "via": "the bends of pipes",
    "badge": "the places of cost badges",
    "locked": "the locks on costs",
}


def export_map(board: Map, path: PathLike, table: str | None = None) -> tuple[str, ...]:
    """Write a map in the form that the suffix names. Gives sentences on what the form cannot hold.

    `table` limits CSV and TSV to one of `table.TABLES`. Raises `FileError`.
    """
    file, suffix = os.fspath(path), Path(path).suffix.lower()
    if table is not None and suffix not in (".csv", ".tsv"):
        raise FileError("Only CSV and TSV have tables to choose from.", file)
    if suffix in OWN_SUFFIXES:
        save_map(board, path)
        return ()
    if suffix not in EXPORTS:
        suffixes = listed((OWN_SUFFIXES[0], *EXPORTS), "or")
        hint = " mapkit render makes pictures." if suffix in (".pdf", ".png", ".svg") else ""
        raise FileError(f"The name must end in {suffixes}, which says what to write.{hint}", file)
    require_not_imported_from(board, path)
    form = EXPORTS[suffix]
    text = partial(form.write, **({"tables": (table,)} if table else {}))(board)
    write_bytes(path, text.encode(form.encoding, errors="replace"))
    lost = [what for what in dict.fromkeys(_contents(board)) if what not in form.holds]
    if form.name == "DOT" and (len(board.city_named) < len(board.cities) or _has_strays(board)):
        lost.append("the difference that a repeated or undeclared city makes")
    if form.name == "GraphML" and any(UNPRINTABLE.search(n) for n in _names(board)):
        lost.append("control characters in names")
    notes = [f"{form.name} cannot hold {listed(lost, 'or')}."] if lost else []
    if table is not None:
        notes.append(f"Left out the {listed(other for other in TABLES if other != table)}.")
    return tuple(notes)


def _contents(board: Map) -> Iterator[str]:
    """What a map has that a plain graph has not."""
    for kind, records in ((Map, [board]), (City, board.cities), (Connection, board.connections)):
        for key, field in record_shape(kind).fields.items():
            if key not in _GRAPH_KEYS and any(getattr(r, key) != field.default for r in records):
                yield _IN_WORDS.get(key, f"the {key}")
    if not all(board.members.values()):
        yield "empty regions"
    if any(part.extra for part in parts(board)):
        yield "keys of your own"


def _has_strays(board: Map) -> bool:
    return any(end not in board.city_named for link in board.connections for end in link.ends)


def _names(board: Map) -> Iterator[str]:
    yield from (board.name, *board.city_named, *board.region_named)
