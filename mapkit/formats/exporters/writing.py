"""The forms that a map can be written in, and what each cannot hold."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mapkit.errors import FileError
from mapkit.formats.beyond_graph import keys_beyond_graph
from mapkit.formats.exporters.dot import dot_text, lost_in_dot
from mapkit.formats.exporters.graphml import graphml_text, lost_in_graphml
from mapkit.formats.exporters.json_forms import geojson_text, node_link_text
from mapkit.formats.exporters.table import TABLES, table_text
from mapkit.formats.files import PathLike
from mapkit.formats.forms import OWN_SUFFIXES
from mapkit.formats.guard import OUTDATED, Output, files_read, kind_of, require_unused
from mapkit.formats.mapfile import map_bytes, save_map, write_for_script
from mapkit.model.map import Map
from mapkit.model.records import parts
from mapkit.wording import listed


class Export(NamedTuple):
    name: str
    write: Callable[[Map], str]
    # What it holds beyond cities, their regions and positions, and links with their costs.
    holds: tuple[str, ...] = ()
    encoding: str = "utf-8"
    # What it would lose of this very map, by a limit of its own.
    garbles: Callable[[Map], list[str]] = lambda board: []


_SEPARATORS = {".csv": ",", ".tsv": "\t"}
# Excel takes a table for UTF-8 only if it has a byte-order mark.
EXPORTS = {
    ".csv": Export("CSV", table_text, ("empty regions",), "utf-8-sig"),
    ".tsv": Export("TSV", partial(table_text, separator="\t"), ("empty regions",), "utf-8-sig"),
    ".graphml": Export("GraphML", graphml_text, ("the title",), garbles=lost_in_graphml),
    **dict.fromkeys((".dot", ".gv"), Export("DOT", dot_text, ("the title",), garbles=lost_in_dot)),
    ".json": Export("JSON", node_link_text, ("the title", "empty regions")),
    ".geojson": Export("GeoJSON", geojson_text, ("the title",)),
}
SUFFIXES_IN_WORDS = listed((OWN_SUFFIXES[0], *EXPORTS), "or")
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
    if table is None and Path(path).suffix.lower() in OWN_SUFFIXES:
        save_map(board, path)
        return ()
    data, notes = exported(board, path, table)
    write_for_script(Output(path, OUTDATED if kind_of(path) else None), data)
    return notes


def exported(board: Map, path: PathLike, table: str | None = None) -> tuple[bytes, tuple[str, ...]]:
    """What `export_map` would write and say."""
    file, suffix = os.fspath(path), Path(path).suffix.lower()
    if table is not None and suffix not in _SEPARATORS:
        raise FileError("Only CSV and TSV have tables to choose from.", file)
    if table is not None and table not in TABLES:
        raise FileError(f'There is no table "{table}", only {listed(TABLES)}.', file)
    if suffix in OWN_SUFFIXES:
        return map_bytes(board, path), ()
    if suffix not in EXPORTS:
        hint = " mapkit render makes pictures." if suffix in (".pdf", ".png", ".svg") else ""
        cause = f"The name must end in {SUFFIXES_IN_WORDS}, which says what to write.{hint}"
        raise FileError(cause, file)
    require_unused(path, files_read(board))
    form = EXPORTS[suffix]
    text = form.write(board) if table is None else table_text(board, _SEPARATORS[suffix], (table,))
    lost = [what for what in dict.fromkeys(_contents(board)) if what not in form.holds]
    lost += form.garbles(board)
    notes = [f"{form.name} cannot hold {listed(lost, 'or')}."] if lost else []
    if table is not None:
        notes.append(f"Left out the {listed(other for other in TABLES if other != table)}.")
    return text.encode(form.encoding, errors="replace"), tuple(notes)


def _contents(board: Map) -> Iterator[str]:
    """In words, what a map has that a plain graph has not."""
    yield from (_IN_WORDS.get(key, f"the {key}") for key in keys_beyond_graph(board))
    if not all(board.members.values()):
        yield "empty regions"
    if any(part.extra for part in parts(board)):
        yield "keys of your own"
