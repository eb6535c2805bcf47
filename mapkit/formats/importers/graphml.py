"""GraphML, with the additions of yEd, yEd Live and Gephi. A group is a region."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.markup import TEXT
from mapkit.formats.importers.numbers import is_number, number
from mapkit.formats.importers.trees import read_tree
from mapkit.formats.nodes import each, record, text_of
from mapkit.model.nodes import Items, Node, Pairs, Scalar, child

Values = dict[str, Node]

# Each default is copied into every node or edge.
_MOST_DEFAULTS = 50
_KINDS = ("node", "edge")


def read_graphml(draft: Draft, document: Node) -> None:
    keys = Keys(each(child(document, "key")), "attr.name")
    graphs = []
    for graph in each(child(document, "graph")):
        found = list(_records(graph, keys, None))
        lists = {f"{kind}s": Items(tuple(v for k, v in found if k == kind)) for kind in _KINDS}
        graphs.append(record(own_values(graph, "id") | _data(graph, "graph", keys) | lists))
    read_tree(draft, Items(tuple(graphs)))


class Keys:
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


def _records(graph: Node, keys: Keys, region: Node | None) -> Iterator[tuple[str, Node]]:
    for node in each(child(graph, "node")):
        values = _data(node, "node", keys) | own_values(node, "id")
        for group in each(child(node, "graph")):
            yield from _records(group, keys, values.get("label") or values.get("id"))
        if child(node, "graph") is None:
            yield "node", record(({"region": region} if region else {}) | values, node.place)
    for edge in (*each(child(graph, "edge")), *each(child(graph, "hyperedge"))):
        ends = own_values(edge, "source", "target", "endpoint")
        yield "edge", record(_data(edge, "edge", keys) | ends, edge.place)


def _data(element: Node, kind: str, keys: Keys) -> Values:
    stated: Values = {}
    drawn: Values = {}
    for data in each(child(element, "data")):
        code = text_of(child(data, "key"))
        if value := _element_text(data):
            stated[keys.names.get(code, code)] = value
        else:
            drawn |= _yed_values(data, kind)
    return gephi_values(keys.defaults[kind]) | drawn | gephi_values(stated)


def own_values(element: Node | None, *keys: str) -> Values:
    return {key: value for key in keys if (value := child(element, key)) is not None}


def _element_text(element: Node | None) -> Scalar | None:
    value = child(element, TEXT) if isinstance(element, Pairs) else element
    return value if isinstance(value, Scalar) and value.text else None


def within(node: Node, *tags: str) -> list[Node]:
    """The outermost elements of those names, at any depth."""
    found: list[Node] = []
    for key, value in node.pairs if isinstance(node, Pairs) else ():
        for element in each(value):
            found += [element] if key.text in tags else within(element, *tags)
    return found


def _yed_values(data: Node, kind: str) -> Values:
    """Label, ShapeNodeStyle and RectD are yEd Live's words."""
    values: Values = {}
    elements = within(data, "NodeLabel", "EdgeLabel", "Label")
    texts = (_element_text(child(e, "Label.Text") or child(e, "Text") or e) for e in elements)
    if labels := [replace(text, text=" ".join(text.text.split())) for text in texts if text]:
        # A link may bear a name as well as its cost.
        values["label"] = min(labels, key=lambda text: kind == "edge" and not is_number(text.text))
    for fill in within(data, "Fill")[:1]:
        values |= own_values(fill, "color")
    for style in within(data, "ShapeNodeStyle")[:1]:
        if isinstance(color := child(style, "fill"), Scalar):
            # The opacity comes first, as in #FFFFCC00.
            values["color"] = replace(color, text=re.sub(r"^#..(?=.{6}$)", "#", color.text))
    for box in within(data, "Geometry", "RectD")[:1]:
        for axis, extent in (("x", "width"), ("y", "height")):
            start, size = (number(text_of(child(box, key))) for key in (axis, extent))
            if start is not None:
                values[axis] = Scalar(str(start + (size or 0) / 2), place=box.place)
    return values


def gephi_values(stated: Values) -> Values:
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
