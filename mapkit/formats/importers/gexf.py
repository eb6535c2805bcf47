"""GEXF, which Gephi saves. A node that holds others, or is their parent, is a region."""

from collections.abc import Iterator

from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.graphml import Keys, Values, gephi_values, own_values, within
from mapkit.formats.importers.trees import read_graph
from mapkit.formats.nodes import each, record, text_of
from mapkit.model.nodes import Node, Pairs, Scalar, child


def read_gexf(draft: Draft, document: Node) -> None:
    graph = child(document, "graph") or Pairs()
    nodes, edges = list(_records(graph, "node")), list(_records(graph, "edge"))
    parents = {text_of(values.get("pid")) for values, _ in nodes} - {""}
    names = {text_of(v.get("id")): v.get("label") or v["id"] for v, _ in nodes if "id" in v}
    for values, _ in nodes:
        if region := names.get(text_of(values.pop("pid", None))):
            values.setdefault("region", region)
    # Gephi leaves out a weight of 1, the default. A graph with no weight at all has no costs yet.
    if any("weight" in values for values, _ in edges):
        for values, element in edges:
            values.setdefault("weight", Scalar("1", place=element.place))
    cities = (record(v, e.place) for v, e in nodes if text_of(v.get("id")) not in parents)
    read_graph(draft, cities, (record(v, e.place) for v, e in edges), None)


def _records(graph: Node, kind: str) -> Iterator[tuple[Values, Node]]:
    groups = (g for g in each(child(graph, "attributes")) if text_of(child(g, "class")) == kind)
    keys = Keys((key for group in groups for key in each(child(group, "attribute"))), "title")
    own = ("id", "label", "pid") if kind == "node" else ("source", "target", "label", "weight")
    elements = [(element, graph) for element in within(graph, kind)]
    for element, holder in elements:
        elements += ((inner, element) for inner in within(element, kind))
        values = keys.defaults[kind] | own_values(element, *own)
        for stated in each(child(child(element, "attvalues"), "attvalue")):
            code = text_of(child(stated, "for") or child(stated, "id"))
            if (value := child(stated, "value")) is not None:
                values[keys.names.get(code, code)] = value
        if kind == "node":
            color = child(element, "color")
            values |= own_values(child(element, "position"), "x", "y") | own_values(color, *"rgb")
            more = {
                "color": child(color, "hex"),
                "pid": holder is not graph and child(holder, "id"),
            }
            values = {key: value for key, value in more.items() if value} | values
        yield gephi_values(values), element
