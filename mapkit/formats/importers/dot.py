"""Graphviz's DOT to nodes, as Graphviz itself reads it. A cluster is a region."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise, product

from mapkit.formats.file_types import File
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.numbers import number
from mapkit.formats.importers.scanner import QUOTED, Scanner, grammar, without_entities
from mapkit.formats.importers.trees import read_graph
from mapkit.model.nodes import Place, Scalar, record, text_of
from mapkit.text import msg

_TOKENS = grammar(
    r"//[^\r\n]*|#[^\r\n]*|/\*.*?(?:\*/|\Z)",
    QUOTED + r"|<(?:[^<>]|<[^<>]*+>)*+>",
    r"-?(?:[0-9]+\.[0-9]*|\.[0-9]+)|-[0-9]+|[\w\x80-\U0010ffff]+",
    "--|->|.",
)
_ESCAPE = re.compile(r"\\(\r?\n|.)|&#?\w{1,8};")
_ESCAPED = {'"': '"', "\\": "\\", "n": " ", "l": " ", "r": " ", "\n": "", "\r\n": ""}
# Within a word, these change only its type.
_FONT_TAG = re.compile(r"</?(?:[biuos]|font|su[bp])\b[^<>]*>", re.IGNORECASE)
Attributes = dict[str, Scalar]


@dataclass
class _Graph:
    """The graph or a subgraph, which goes on where it left off when its name comes again."""

    name: Scalar
    outer: "_Graph | None" = None
    defaults: dict[str, Attributes] = field(default_factory=dict)
    members: dict[str, Scalar] = field(default_factory=dict)
    inner: dict[str, "_Graph"] = field(default_factory=dict)

    def own(self, kind: str) -> Attributes:
        return self.defaults.setdefault(kind, {})

    def inherited(self, kind: str) -> Attributes:
        return (self.outer.inherited(kind) if self.outer else {}) | self.own(kind)

    def label(self, otherwise: Scalar) -> Scalar:
        label = _named(self.own("graph").get("label", otherwise), "G", self.name)
        return label if label.text else otherwise


def read(draft: Draft, file: File) -> None:
    source = draft.decode(file, "DOT")
    with draft.reading(source):
        parser = _Parser(Scanner(source.text, file.name, "DOT", _TOKENS))
        root = parser.graph()
        edges = [edge for edge in parser.edges.values() if _is_seen(edge[0])]
        ends = {values[end].text for values, _ in edges for end in ("source", "target")}
        nodes = [v for name, v in parser.nodes.items() if name in ends or _is_seen(v)]
        if (len(nodes), len(edges)) != (len(parser.nodes), len(parser.edges)):
            draft.aside(msg("Left out what is invisible: it only steers the layout."))
        # Graphviz pulls an edge tight by its weight. Programs that mean a cost give each its own.
        weights = [values.get("weight") for values, _ in edges]
        is_shared = len({weight and weight.place for weight in weights}) == 1 < len(edges)
        if (None in weights or is_shared) and "cost" not in draft.options.fields:
            for values, _ in edges:
                if values.pop("weight", None):
                    draft.leave_out("weight")
        cities = (record(_as_city(v, parser.homes.get(v["id"].text)), v["id"].place) for v in nodes)
        read_graph(draft, cities, (record(*edge) for edge in edges), root.label(root.name))


class _Parser:
    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self.nodes: dict[str, Attributes] = {}
        self.edges: dict[object, tuple[Attributes, Place]] = {}
        self.homes: dict[str, _Graph] = {}
        self.is_strict = bool(self.keyword("strict"))
        self.kind = self.keyword("graph", "digraph")

    def graph(self) -> _Graph:
        if not self.kind:
            raise self.scanner.unexpected('"graph"')
        root = _Graph(Scalar("") if self.scanner.sees("{") else self.identifier())
        self.body(root)
        if self.scanner.next.kind != "end":
            raise self.scanner.unexpected("nothing more")
        return root

    def keyword(self, *words: str) -> str:
        token = self.scanner.next
        is_one = token.kind == "word" and token.text.lower() in words
        return self.scanner.take().text.lower() if is_one else ""

    def body(self, graph: _Graph) -> None:
        self.scanner.expect("{")
        with self.scanner.nested():
            while not self.scanner.accept("}"):
                if not self.scanner.accept(";", ","):
                    self.statement(graph)

    def statement(self, graph: _Graph) -> None:
        if kind := self.keyword("graph", "node", "edge"):
            graph.own(kind).update(self.attributes())
            return
        start = self.scanner.next.place
        chain = [self.operand(graph)]
        while self.scanner.accept("--", "->"):
            chain.append(self.operand(graph))
        stated = self.attributes()
        if len(chain) == 1:
            for name in chain[0] if isinstance(chain[0], list) else ():
                self.scanner.count(len(stated))
                self.nodes[name.text].update(stated)
            return
        place, defaults = self.scanner.since(start), graph.inherited("edge")
        groups = [list(c.members.values()) if isinstance(c, _Graph) else c for c in chain]
        self.scanner.count(len(defaults) + sum(map(len, groups)))
        for tails, heads in pairwise(groups):
            self.scanner.count(len(tails) * len(heads) * (1 + len(defaults) + len(stated)))
            for tail, head in product(tails, heads):
                # In a strict graph, or under one key, a second statement is about the same edge.
                pair = (tail.text, head.text)
                ends = frozenset(pair) if self.kind == "graph" else pair
                key = None if self.is_strict else stated.get("key", len(self.edges))
                values, _ = self.edges.setdefault((ends, key), (dict(defaults), place))
                values |= stated | {"source": tail, "target": head}

    def operand(self, graph: _Graph) -> list[Scalar] | _Graph:
        """A subgraph, or nodes with commas between them. No nodes, for an attribute."""
        if self.keyword("subgraph") or self.scanner.sees("{"):
            return self.subgraph(graph)
        names = [self.identifier()]
        if self.scanner.accept("="):
            graph.own("graph")[names[0].text] = self.identifier()
            return []
        while self.scanner.sees(",", ":"):
            if self.scanner.take().text == ":":
                self.identifier()  # A port.
            elif self.scanner.next.kind != "mark":
                names.append(self.identifier())
        for name in names:
            if name.text not in self.nodes:
                self.nodes[name.text] = graph.inherited("node") | {"id": name}
                self.scanner.count(len(self.nodes[name.text]))
            graph.members[name.text] = name
        return names

    def subgraph(self, outer: _Graph) -> _Graph:
        graph = _Graph(Scalar("") if self.scanner.sees("{") else self.identifier(), outer)
        if graph.name.text:
            graph = outer.inner.setdefault(graph.name.text, graph)
        self.body(graph)
        self.scanner.count(len(graph.members))
        outer.members |= graph.members
        is_marked = text_of(graph.own("graph").get("cluster")).lower() == "true"
        if is_marked or graph.name.text.lower().startswith("cluster"):
            for name in graph.members:
                self.homes.setdefault(name, graph)
        return graph

    def attributes(self) -> Attributes:
        found: Attributes = {}
        while self.scanner.accept("["):
            while not self.scanner.accept("]"):
                key = self.identifier()
                self.scanner.expect("=")
                found[key.text] = self.identifier()
                self.scanner.accept(",", ";")
        # DOT's own `id` names an element of a picture, not the node.
        found.pop("id", None)
        return found

    def identifier(self) -> Scalar:
        kind, text, place = self.scanner.take_value("a name")
        if kind == "word":
            return Scalar(text, place=place)
        if text[0] == "<":
            words = without_entities(re.sub(r"<[^<>]*>", " ", _FONT_TAG.sub("", text[1:-1])))
            return Scalar(" ".join(words.split()), place=place)
        parts = [text[1:-1]]
        while self.scanner.accept("+"):
            parts.append(self.scanner.take_value("text").text.removeprefix('"').removesuffix('"'))
        return Scalar(_ESCAPE.sub(_unescaped, "".join(parts)), place=self.scanner.since(place))


def _unescaped(match: re.Match[str]) -> str:
    return without_entities(match[0]) if match[1] is None else _ESCAPED.get(match[1], match[0])


def _is_seen(values: Attributes) -> bool:
    return "invis" not in text_of(values.get("style"))


def _named(label: Scalar, letter: str, name: Scalar) -> Scalar:
    """In a label, \\N stands for the node's name and \\G for the graph's."""
    if label is name or label.text == f"\\{letter}":
        return name
    return replace(label, text=label.text.replace(f"\\{letter}", name.text[:200], 1).strip())


def _as_city(values: Attributes, home: _Graph | None) -> Attributes:
    """`pos` has y upwards, and a fill says more than an outline's colour."""
    if home and not text_of(values.get("region")):
        short = re.sub(r"(?i)^cluster[_ ]*(?=[^_ ])", "", home.name.text)
        values["region"] = home.label(replace(home.name, text=short))
    if "label" in values:
        values["label"] = _named(values["label"], "N", values["id"])
    if text_of(values.get("fillcolor")):
        values.pop("color", None)
    x, _, rest = text_of(values.get("pos")).rstrip("!").partition(",")
    if (y := number(rest.partition(",")[0])) is not None:
        values["pos"] = replace(values["pos"], text=f"{x},{-y}")
    return values
