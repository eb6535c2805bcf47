"""Graphviz's DOT. `neato` draws each city where the board has it."""

from collections.abc import Mapping

from mapkit.formats.exporters.attributes import city_attributes
from mapkit.model.map import Map

_MM_PER_INCH = 25.4
# Graphviz reads backslashes and entities even within quotes.
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;", "\n": "&#10;", "\r": "&#13;"})


def dot_text(board: Map) -> str:
    lines = [
        f"graph {_quoted(board.name)} {{",
        f"  graph [layout=neato, inputscale={_MM_PER_INCH}];",
        "  node [style=filled];",
    ]
    for city, values in city_attributes(board):
        if "color" in values:
            values["fillcolor"] = values.pop("color")
        if city.at is not None:
            values["pos"] = f"{city.at[0]},{-city.at[1]}!"
        lines.append(f"  {_quoted(city.name)}{_attributes(values)};")
    for link in board.connections:
        values = {"cost": link.cost, "label": link.cost}
        lines.append(f"  {_quoted(link.a)} -- {_quoted(link.b)}{_attributes(values)};")
    return "\n".join([*lines, "}", ""])


def lost_in_dot(board: Map) -> list[str]:
    ends = {end for link in board.connections for end in link.ends}
    is_sound = len(board.city_named) == len(board.cities) and ends <= board.city_named.keys()
    return [] if is_sound else ["the difference that a repeated or undeclared city makes"]


def _attributes(values: Mapping[str, object]) -> str:
    pairs = ", ".join(f"{key}={_quoted(value)}" for key, value in values.items())
    return f" [{pairs}]" if pairs else ""


def _quoted(value: object) -> str:
    return f'"{str(value).translate(_ESCAPES)}"'
