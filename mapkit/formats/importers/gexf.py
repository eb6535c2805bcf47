"""GEXF, which Gephi saves, to plain lists of nodes and edges."""

from mapkit.formats.importers.graphml import (
    MOST_DEFAULTS,
    Values,
    element_text,
    gephi_values,
    own_values,
)
from mapkit.formats.nodes import each, record, text_of
from mapkit.model.nodes import Items, Node, Pairs, child


def is_gexf(root: Node) -> bool:
    return isinstance(child(root, "gexf"), Pairs)


def plain_graph(root: Node) -> Node:

    graph = child(child(root, "gexf"), "graph")
    return record({"nodes": _records(graph, "node"), "edges": _records(graph, "edge")})


def _records(graph: Node | None, kind: str) -> Items:
    titles: dict[str, str] = {}
    defaults: Values = {}
    for group in each(child(graph, "attributes")):
        if text_of(child(group, "class")) == kind:
            for attribute in each(child(group, "attribute")):
                title = titles[text_of(child(attribute, "id"))] = text_of(child(attribute, "title"))
                default = element_text(child(attribute, "default"))
                if default and len(defaults) < MOST_DEFAULTS:
                    defaults[title] = default
    own = ("id", "label") if kind == "node" else ("source", "target", "label", "weight")
    records = []
    for element in each(child(child(graph, f"{kind}s"), kind)):
        values = defaults | own_values(element, *own)
        for stated in each(child(child(element, "attvalues"), "attvalue")):
            code = text_of(child(stated, "for"))
            if (value := child(stated, "value")) is not None:
                values[titles.get(code) or code] = value
        if kind == "node":
            values |= own_values(child(element, "position") or Pairs(), "x", "y")
            values |= own_values(child(element, "color") or Pairs(), *"rgb")
        records.append(record(gephi_values(values), element.place))
    return Items(tuple(records))
