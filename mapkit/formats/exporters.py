"""Writes maps for spreadsheets and other programs, and tells what each type of file leaves out."""

import csv
import io
import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from mapkit.design.layout import positions
from mapkit.errors import FileError
from mapkit.formats.file_types import OWN_SUFFIXES, keys_beyond_graph
from mapkit.formats.files import PathLike
from mapkit.formats.guard import OUTDATED, Output, files_read, kind_of, require_unused
from mapkit.formats.mapfile import map_bytes, save_map, write_for_script
from mapkit.formats.spreadsheet_cells import guarded
from mapkit.formats.yaml_reader import UNPRINTABLE
from mapkit.geometry import region_colors
from mapkit.model.map import City, Map, Point
from mapkit.model.records import parts
from mapkit.text.phrases import listed

TABLES = ("regions", "cities", "links")
_SEPARATORS = {".csv": ",", ".tsv": "\t"}

_MM_PER_INCH = 25.4
# Graphviz reads backslashes and entities even within quotes.
_DOT_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;", "\n": "&#10;", "\r": "&#13;"})

# A board is nowhere on the globe, so it is put at 0° 0°, where degrees are square.
_DEGREES_PER_MM = 0.001

_KEYS_IN_WORDS = {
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
    "locked": "the locks",
}


def _city_attributes(board: Map) -> Iterator[tuple[City, dict[str, str | float]]]:
    """Regions get their default colours, since the programs that read these draw them."""
    colors = region_colors(board)
    for city in board.cities:
        values: dict[str, str | float] = {}
        if city.region is not None:
            values["region"] = city.region
        if city.region is not None and city.region in colors:
            values["color"] = colors[city.region]
        if city.at is not None:
            values["x_mm"], values["y_mm"] = city.at
        yield city, values


def _dot_text(board: Map) -> str:
    lines = [
        f"graph {_dot_quoted(board.name)} {{",
        f"  graph [layout=neato, inputscale={_MM_PER_INCH}];",
        "  node [style=filled];",
    ]
    for city, values in _city_attributes(board):
        if "color" in values:
            values["fillcolor"] = values.pop("color")
        if city.at is not None:
            values["pos"] = f"{city.at[0]},{-city.at[1]}!"
        lines.append(f"  {_dot_quoted(city.name)}{_dot_attributes(values)};")
    for link in board.connections:
        values = {"cost": link.cost, "label": link.cost}
        lines.append(f"  {_dot_quoted(link.a)} -- {_dot_quoted(link.b)}{_dot_attributes(values)};")
    return "\n".join([*lines, "}", ""])


def _lost_in_dot(board: Map) -> list[str]:
    ends = {end for link in board.connections for end in link.ends}
    is_sound = len(board.city_named) == len(board.cities) and ends <= board.city_named.keys()
    return [] if is_sound else ["the difference that a repeated or undeclared city makes"]


def _dot_attributes(values: Mapping[str, object]) -> str:
    pairs = ", ".join(f"{key}={_dot_quoted(value)}" for key, value in values.items())
    return f" [{pairs}]" if pairs else ""


def _dot_quoted(value: object) -> str:
    return f'"{str(value).translate(_DOT_ESCAPES)}"'


def _graphml_text(board: Map) -> str:
    root = Element("graphml", xmlns="http://graphml.graphdrawing.org/xmlns")
    costs = "int" if all(isinstance(link.cost, int) for link in board.connections) else "string"
    keys = [
        ("graph", "name", "string"),
        *(("node", name, "string") for name in ("label", "region", "color")),
        *(("node", name, "double") for name in ("x_mm", "y_mm", "x", "y")),
        ("edge", "cost", costs),
    ]
    for owner, name, kind in keys:
        SubElement(root, "key", {"id": name, "for": owner, "attr.name": name, "attr.type": kind})
    graph = _with_graphml_data(
        SubElement(root, "graph", edgedefault="undirected"), {"name": board.name}
    )
    for city, values in _city_attributes(board):
        if city.at is not None:
            values["x"], values["y"] = city.at[0], -city.at[1]
        _with_graphml_data(SubElement(graph, "node", id=city.name), {"label": city.name, **values})
    for link in board.connections:
        _with_graphml_data(
            SubElement(graph, "edge", source=link.a, target=link.b), {"cost": link.cost}
        )
    indent(root)
    text = UNPRINTABLE.sub("\ufffd", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'


def _lost_in_graphml(board: Map) -> list[str]:
    names = (board.name, *board.city_named, *board.region_named)
    return ["control characters in names"] if any(map(UNPRINTABLE.search, names)) else []


def _with_graphml_data(element: Element, values: Mapping[str, object]) -> Element:
    for key, value in values.items():
        SubElement(element, "data", key=key).text = str(value)
    return element


def _node_link_text(board: Map) -> str:
    nodes = [
        {"id": city.name, **{key: value for key, value in values.items() if key != "color"}}
        for city, values in _city_attributes(board)
    ]
    return _json_text(
        {
            "directed": False,
            "multigraph": len({link.ends for link in board.connections}) < len(board.connections),
            "graph": {"name": board.name},
            "regions": [{"name": region.name, "color": region.color} for region in board.regions],
            "nodes": nodes,
            "edges": [{"source": k.a, "target": k.b, "cost": k.cost} for k in board.connections],
        }
    )


def _geojson_text(board: Map) -> str:
    at = positions(board)
    features = [
        _geojson_feature(
            {"type": "Point", "coordinates": _degrees(at[city.name])},
            {"name": city.name, **values, "x_mm": at[city.name][0], "y_mm": at[city.name][1]},
        )
        for city, values in _city_attributes(board)
    ]
    for link in board.connections:
        line = None
        if link.a in at and link.b in at:
            path = (at[link.a], *link.via, at[link.b])
            line = {"type": "LineString", "coordinates": list(map(_degrees, path))}
        features.append(_geojson_feature(line, {"from": link.a, "to": link.b, "cost": link.cost}))
    return _json_text({"type": "FeatureCollection", "name": board.name, "features": features})


def _geojson_feature(geometry: object, properties: Mapping[str, object]) -> dict[str, object]:
    return {"type": "Feature", "properties": properties, "geometry": geometry}


def _degrees(point: Point) -> Point:
    return (round(point[0] * _DEGREES_PER_MM, 7), round(-point[1] * _DEGREES_PER_MM, 7))


def _json_text(document: Mapping[str, object]) -> str:
    """One line for each entry of a list, which is pleasant to read and to diff."""
    lines = []
    for key, value in document.items():
        text = _json_line(value)
        if isinstance(value, list) and value:
            text = "[\n" + ",\n".join(f"    {_json_line(item)}" for item in value) + "\n  ]"
        lines.append(f"  {_json_line(key)}: {text}")
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _json_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _table_text(board: Map, separator: str = ",", tables: Sequence[str] = TABLES) -> str:
    rows: dict[str, list[tuple[str | float, ...]]] = {
        "regions": [("region", "color"), *((r.name, r.color or "") for r in board.regions)],
        "cities": [
            ("city", "region", "x (mm)", "y (mm)"),
            *((city.name, city.region or "", *(city.at or ("", ""))) for city in board.cities),
        ],
        "links": [("from", "to", "cost"), *((k.a, k.b, k.cost) for k in board.connections)],
    }
    stream = io.StringIO()
    writer = csv.writer(stream, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    for table in tables:
        if stream.tell():
            writer.writerow(())
        writer.writerows(
            [guarded(cell) if isinstance(cell, str) else cell for cell in row]
            for row in rows[table]
        )
    return stream.getvalue()


class Export(NamedTuple):
    name: str
    write: Callable[[Map], str]
    # What it holds beyond cities, their regions and positions, and links with their costs.
    holds: tuple[str, ...] = ()
    encoding: str = "utf-8"
    # What it would lose of this very map, by a limit of its own.
    garbles: Callable[[Map], list[str]] = lambda board: []


# Excel takes a table for UTF-8 only if it has a byte-order mark.
EXPORTS = {
    ".csv": Export("CSV", _table_text, ("empty regions",), "utf-8-sig"),
    ".tsv": Export("TSV", partial(_table_text, separator="\t"), ("empty regions",), "utf-8-sig"),
    ".graphml": Export("GraphML", _graphml_text, ("the title",), garbles=_lost_in_graphml),
    **dict.fromkeys(
        (".dot", ".gv"), Export("DOT", _dot_text, ("the title",), garbles=_lost_in_dot)
    ),
    ".json": Export("JSON", _node_link_text, ("the title", "empty regions")),
    ".geojson": Export("GeoJSON", _geojson_text, ("the title",)),
}
SUFFIXES_IN_WORDS = listed((OWN_SUFFIXES[0], *EXPORTS), "or")


def export_map(board: Map, path: PathLike, table: str | None = None) -> tuple[str, ...]:
    """Write a map as the file type that the suffix names. Gives sentences on what that leaves out.

    `table` limits CSV and TSV to one of `TABLES`. Raises `FileError`.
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
    file_type = EXPORTS[suffix]
    text = (
        file_type.write(board)
        if table is None
        else _table_text(board, _SEPARATORS[suffix], (table,))
    )
    lost = [what for what in dict.fromkeys(_contents(board)) if what not in file_type.holds]
    lost += file_type.garbles(board)
    notes = [f"{file_type.name} cannot hold {listed(lost, 'or')}."] if lost else []
    if table is not None:
        notes.append(f"Left out the {listed(other for other in TABLES if other != table)}.")
    return text.encode(file_type.encoding, errors="replace"), tuple(notes)


def _contents(board: Map) -> Iterator[str]:
    """In words, what a map has that a plain graph has not."""
    yield from (_KEYS_IN_WORDS.get(key, f"the {key}") for key in keys_beyond_graph(board))
    if not all(board.members.values()):
        yield "empty regions"
    if any(part.extra for part in parts(board)):
        yield "keys of your own"
