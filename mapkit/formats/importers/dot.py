"""Graphviz's DOT to nodes. A cluster is a region."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise, product

from mapkit.formats.forms import File
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.numbers import number
from mapkit.formats.importers.scanner import QUOTED, Scanner, grammar, without_entities
from mapkit.formats.importers.trees import read_tree
from mapkit.formats.nodes import record
from mapkit.model.nodes import Items, Node, Scalar

_TOKENS = grammar(
    r"//[^\r\n]*|#[^\r\n]*|/\*.*?(?:\*/|\Z)",
    QUOTED + r"|<(?:[^<>]|<[^<>]*+>)*+>",
    r"-?[0-9]*\.[0-9]+|-[0-9]+|[\w\x80-\U0010ffff]+",
    "--|->|.",
)
_ESCAPE = re.compile(r"\\(\r?\n|.)|&#?\w{1,8};")
_ESCAPED = {'"': '"', "\\": "\\", "n": " ", "l": " ", "r": " ", "\n": "", "\r\n": ""}
Attributes = dict[str, Node]


@dataclass
class _Scope:
    graph: Attributes = field(default_factory=dict)
    node: Attributes = field(default_factory=dict)
    edge: Attributes = field(default_factory=dict)
    members: list[Scalar] = field(default_factory=list)


def read(draft: Draft, file: File) -> None:
    source = draft.decode(file, "DOT")
    with draft.reading(source):
        read_tree(draft, _parse(source.text, file.name))


def _parse(text: str, file: str) -> Node:
    return _Parser(Scanner(text, file, "DOT", _TOKENS)).graph()


class _Parser:
    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self.nodes: dict[str, Attributes] = {}
        self.edges: list[Node] = []

    def graph(self) -> Node:
        self.keyword("strict")
        if not self.keyword("graph", "digraph"):
            raise self.scanner.unexpected('"graph"')
        name = Scalar("") if self.scanner.sees("{") else self.identifier()
        scope = self.body(_Scope())
        if self.scanner.next.kind != "end":
            raise self.scanner.unexpected("nothing more")
        nodes = tuple(record(_as_city(n), n["id"].place) for n in self.nodes.values())
        title = scope.graph.get("label", name)
        return record({"name": title, "nodes": Items(nodes), "edges": Items(tuple(self.edges))})

    def keyword(self, *words: str) -> str:
        token = self.scanner.next
        is_one = token.kind == "word" and token.text.lower() in words
        return self.scanner.take().text.lower() if is_one else ""

    def body(self, outer: _Scope) -> _Scope:
        scope = _Scope(node=dict(outer.node), edge=dict(outer.edge))
        self.scanner.expect("{")
        self.scanner.count(len(outer.node) + len(outer.edge))
        with self.scanner.nested():
            while not self.scanner.accept("}"):
                if not self.scanner.accept(";", ","):
                    self.statement(scope)
        return scope

    def statement(self, scope: _Scope) -> None:
        if target := self.keyword("graph", "node", "edge"):
            getattr(scope, target).update(self.attributes())
            return
        start = self.scanner.next.place
        if self.sees_subgraph():
            chain = [self.subgraph(scope)]
        else:
            first = self.identifier()
            if self.scanner.accept("="):
                scope.graph[first.text] = self.identifier()
                return
            chain = [self.node(first, scope)]
        while self.scanner.accept("--", "->"):
            is_group = self.sees_subgraph()
            chain.append(self.subgraph(scope) if is_group else self.node(self.identifier(), scope))
        stated = self.attributes()
        if len(chain) == 1:
            self.scanner.count(len(chain[0]) * len(stated))
            for name in chain[0]:
                self.nodes[name.text].update(stated)
        place = self.scanner.since(start)
        for tails, heads in pairwise(chain):
            self.scanner.count(len(tails) * len(heads) * (1 + len(scope.edge) + len(stated)))
            for tail, head in product(tails, heads):
                ends: Attributes = {"source": tail, "target": head}
                self.edges.append(record(ends | scope.edge | stated | ends, place))

    def sees_subgraph(self) -> bool:
        token = self.scanner.next
        return self.scanner.sees("{") or (token.kind, token.text.lower()) == ("word", "subgraph")

    def subgraph(self, outer: _Scope) -> list[Scalar]:
        is_named = self.keyword("subgraph") and not self.scanner.sees("{")
        name = self.identifier() if is_named else Scalar("")
        scope = self.body(outer)
        if name.text.lower().startswith("cluster"):
            short = replace(name, text=name.text[len("cluster") :].lstrip("_ ") or name.text)
            for member in scope.members:
                self.nodes[member.text].setdefault("region", scope.graph.get("label", short))
        outer.members += scope.members
        return scope.members

    def node(self, name: Scalar, scope: _Scope) -> list[Scalar]:
        while self.scanner.accept(":"):
            self.identifier()  # A port.
        if name.text not in self.nodes:
            self.scanner.count(len(scope.node))
            self.nodes[name.text] = scope.node | {"id": name}
        scope.members.append(name)
        return [name]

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
            words = without_entities(re.sub(r"<[^<>]*>", " ", text[1:-1])).split()
            return Scalar(" ".join(words), place=place)
        parts = [text[1:-1]]
        while self.scanner.accept("+"):
            parts.append(self.scanner.take_value("text").text.strip('"'))
        # \N stands for the node's own name, as does no label at all.
        text = "" if parts == ["\\N"] else _ESCAPE.sub(_unescaped, "".join(parts))
        return Scalar(text, place=self.scanner.since(place))


def _unescaped(match: re.Match[str]) -> str:
    return without_entities(match[0]) if match[1] is None else _ESCAPED.get(match[1], match[0])


def _as_city(attributes: Attributes) -> Attributes:
    """`pos` has y upwards, and a fill says more than an outline's colour."""
    values = dict(attributes)
    if "fillcolor" in values:
        values.pop("color", None)
    pos = values.get("pos")
    if isinstance(pos, Scalar):
        x, _, rest = pos.text.rstrip("!").partition(",")
        if (y := number(rest.partition(",")[0])) is not None:
            values["pos"] = replace(pos, text=f"{x},{-y}")
    return values
