"""XML: GraphML (with the additions of yEd and Gephi), GEXF, or any program's own."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from mapkit.formats.file_types import File
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.markup import TEXT, read_xml
from mapkit.formats.importers.numbers import is_number, number
from mapkit.formats.importers.trees import read_graph, read_tree
from mapkit.formats.importers.vocabulary import section_of
from mapkit.model.nodes import Items, Node, Pairs, Scalar, child, each, record, text_of

Values = dict[str, Node]

# Each default is copied into every node or edge.
_MOST_DEFAULTS = 50
_KINDS = ("node", "edge")


def _read_graphml(draft: Draft, document: Node) -> None:
    keys = _DeclaredKeys(each(child(document, "key")), "attr.name")
    graphs = []
    for graph in each(child(document, "graph")):
        found = list(_graphml_records(graph, keys, None))
        lists = {f"{kind}s": Items(tuple(v for k, v in found if k == kind)) for kind in _KINDS}
        graphs.append(
            record(_own_values(graph, "id") | _graphml_data(graph, "graph", keys) | lists)
        )
    read_tree(draft, Items(tuple(graphs)))


class _DeclaredKeys:
    """The attributes that a file declares: each one's name by its id, and their defaults."""

    def __init__(self, declarations: Iterable[Node], title: str) -> None:
        self.names: dict[str, str] = {}
        self.defaults: dict[str, Values] = {kind: {} for kind in ("graph", *_KINDS)}
        for key in declarations:
            code = text_of(child(key, "id"))
            name = self.names[code] = text_of(child(key, title)) or code
            default = _element_text(child(key, "default"))
            for kind, values in self.defaults.items():
                applies = text_of(child(key, "for")) in (kind, "all", "")
                if default and applies and len(values) < _MOST_DEFAULTS:
                    values[name] = default


def _graphml_records(
    graph: Node, keys: _DeclaredKeys, region: Node | None
) -> Iterator[tuple[str, Node]]:
    for node in each(child(graph, "node")):
        values = _graphml_data(node, "node", keys) | _own_values(node, "id")
        for group in each(child(node, "graph")):
            yield from _graphml_records(group, keys, values.get("label") or values.get("id"))
        if child(node, "graph") is None:
            yield "node", record(({"region": region} if region else {}) | values, node.place)
    for edge in (*each(child(graph, "edge")), *each(child(graph, "hyperedge"))):
        ends = _own_values(edge, "source", "target", "endpoint")
        yield "edge", record(_graphml_data(edge, "edge", keys) | ends, edge.place)


def _graphml_data(element: Node, kind: str, keys: _DeclaredKeys) -> Values:
    stated: Values = {}
    drawn: Values = {}
    for data in each(child(element, "data")):
        code = text_of(child(data, "key"))
        if value := _element_text(data):
            stated[keys.names.get(code, code)] = value
        else:
            drawn |= _yed_values(data, kind)
    return _gephi_values(keys.defaults[kind]) | drawn | _gephi_values(stated)


def _own_values(element: Node | None, *keys: str) -> Values:
    return {key: value for key in keys if (value := child(element, key)) is not None}


def _element_text(element: Node | None) -> Scalar | None:
    value = child(element, TEXT) if isinstance(element, Pairs) else element
    return value if isinstance(value, Scalar) and value.text else None


def _elements_within(node: Node, *tags: str) -> list[Node]:
    """The outermost elements of those names, at any depth."""
    found: list[Node] = []
    for key, value in node.pairs if isinstance(node, Pairs) else ():
        for element in each(value):
            found += [element] if key.text in tags else _elements_within(element, *tags)
    return found


def _yed_values(data: Node, kind: str) -> Values:
    """Label, ShapeNodeStyle and RectD are yEd Live's words."""
    values: Values = {}
    elements = _elements_within(data, "NodeLabel", "EdgeLabel", "Label")
    texts = (_element_text(child(e, "Label.Text") or child(e, "Text") or e) for e in elements)
    if labels := [replace(text, text=" ".join(text.text.split())) for text in texts if text]:
        # A link may bear a name as well as its cost.
        values["label"] = min(labels, key=lambda text: kind == "edge" and not is_number(text.text))
    for fill in _elements_within(data, "Fill")[:1]:
        values |= _own_values(fill, "color")
    for style in _elements_within(data, "ShapeNodeStyle")[:1]:
        if isinstance(color := child(style, "fill"), Scalar):
            # The opacity comes first, as in #FFFFCC00.
            values["color"] = replace(color, text=re.sub(r"^#..(?=.{6}$)", "#", color.text))
    for box in _elements_within(data, "Geometry", "RectD")[:1]:
        for axis, extent in (("x", "width"), ("y", "height")):
            start, size = (number(text_of(child(box, key))) for key in (axis, extent))
            if start is not None:
                values[axis] = Scalar(str(start + (size or 0) / 2), place=box.place)
    return values


def _gephi_values(stated: Values) -> Values:
    """Gephi has y upwards, and a colour in three parts."""
    values = dict(stated)
    if (y := number(text_of(values.get("y")))) is not None:
        values["y"] = Scalar(str(-y), place=values["y"].place)
    parts = [number(text_of(values.get(key))) for key in "rgb"]
    levels = [int(part) for part in parts if part is not None and 0 <= part <= 255]
    if len(levels) == 3:
        place = values["r"].place
        values = {key: value for key, value in values.items() if key not in ("r", "g", "b")}
        values.setdefault("color", Scalar(f"#{bytes(levels).hex()}", place=place))
    return values


def _read_gexf(draft: Draft, document: Node) -> None:
    graph = child(document, "graph") or Pairs()
    nodes, edges = list(_gexf_records(graph, "node")), list(_gexf_records(graph, "edge"))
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


def _gexf_records(graph: Node, kind: str) -> Iterator[tuple[Values, Node]]:
    groups = (g for g in each(child(graph, "attributes")) if text_of(child(g, "class")) == kind)
    keys = _DeclaredKeys(
        (key for group in groups for key in each(child(group, "attribute"))), "title"
    )
    own = ("id", "label", "pid") if kind == "node" else ("source", "target", "label", "weight")
    elements = [(element, graph) for element in _elements_within(graph, kind)]
    for element, holder in elements:
        elements += ((inner, element) for inner in _elements_within(element, kind))
        values = keys.defaults[kind] | _own_values(element, *own)
        for stated in each(child(child(element, "attvalues"), "attvalue")):
            code = text_of(child(stated, "for") or child(stated, "id"))
            if (value := child(stated, "value")) is not None:
                values[keys.names.get(code, code)] = value
        if kind == "node":
            color = child(element, "color")
            values |= _own_values(child(element, "position"), "x", "y") | _own_values(color, *"rgb")
            more = {
                "color": child(color, "hex"),
                "pid": holder is not graph and child(holder, "id"),
            }
            values = {key: value for key, value in more.items() if value} | values
        yield _gephi_values(values), element


_DIALECTS = {"graphml": ("GraphML", _read_graphml), "gexf": ("GEXF", _read_gexf)}


def read(draft: Draft, file: File) -> None:
    source = draft.decode(file, "XML")
    root = read_xml(source.text, file.name)
    ((tag, content),) = root.pairs
    file_type, read_content = _DIALECTS.get(tag.text.lower(), ("XML", read_tree))
    with draft.reading(replace(source, file_type=file_type)):
        # The outermost element is the file itself, unless it is called after its list.
        read_content(draft, root if section_of(tag.text) else content)
