"""GraphML, with the labels, colours and positions that Gephi shows."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from mapkit.formats.exporters.attributes import city_attributes
from mapkit.formats.yaml_reader import UNPRINTABLE
from mapkit.model.map import Map


def graphml_text(board: Map) -> str:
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
    graph = _with_data(SubElement(root, "graph", edgedefault="undirected"), {"name": board.name})
    for city, values in city_attributes(board):
        if city.at is not None:
            values["x"], values["y"] = city.at[0], -city.at[1]
        _with_data(SubElement(graph, "node", id=city.name), {"label": city.name, **values})
    for link in board.connections:
        _with_data(SubElement(graph, "edge", source=link.a, target=link.b), {"cost": link.cost})
    indent(root)
    text = UNPRINTABLE.sub("\ufffd", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'


def lost_in_graphml(board: Map) -> list[str]:
    names = (board.name, *board.city_named, *board.region_named)
    return ["control characters in names"] if any(map(UNPRINTABLE.search, names)) else []


def _with_data(element: Element, values: Mapping[str, object]) -> Element:
    for key, value in values.items():
        SubElement(element, "data", key=key).text = str(value)
    return element
