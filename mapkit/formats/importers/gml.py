"""GML, as yEd, Gephi and networkx write it, to nodes."""

from mapkit.formats.file_types import File
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.scanner import Scanner, grammar, without_entities
from mapkit.formats.importers.trees import read_tree
from mapkit.model.nodes import (
    Items,
    Node,
    Pair,
    Pairs,
    Scalar,
    child,
    each,
    gathered,
    record,
    text_of,
)

_TOKENS = grammar(r"#[^\r\n]*", r'"[^"]*"', r'[^\s\[\]"]+')


def read(draft: Draft, file: File) -> None:
    source = draft.decode(file, "GML")
    with draft.reading(source):
        read_tree(draft, _parse(source.text, file.name))


def _parse(text: str, file: str) -> Node:
    scanner = Scanner(text, file, "GML", _TOKENS)
    root = _pairs(scanner)
    if scanner.next.kind != "end":
        raise scanner.unexpected("a key")
    graphs = tuple(map(_with_groups, each(child(root, "graph"))))
    return record({"graph": Items(graphs)}) if graphs else root


def _pairs(scanner: Scanner) -> Pairs:
    start = scanner.last.place
    pairs: list[Pair] = []
    while scanner.next.kind == "word":
        key = scanner.take()
        value: Node
        if scanner.accept("["):
            with scanner.nested():
                inner = _pairs(scanner)
            scanner.expect("]")
            value = Pairs(inner.pairs, scanner.since(key.place))
        else:
            kind, text, place = scanner.take_value("a value")
            value = Scalar(_unquoted(text) if kind == "quoted" else text, False, place)
        pairs.append((Scalar(key.text, place=key.place), value))
    return gathered(pairs, start)


def _unquoted(text: str) -> str:
    """yEd keeps a label's line breaks."""
    return without_entities(" ".join(text[1:-1].splitlines()))


def _with_groups(graph: Node) -> Node:
    """yEd's groups are nodes too. They are the regions."""
    nodes = each(child(graph, "node"))
    groups = tuple(node for node in nodes if text_of(child(node, "isGroup")) == "1")
    if not groups or not isinstance(graph, Pairs):
        return graph
    cities = tuple(node for node in nodes if text_of(child(node, "isGroup")) != "1")
    others = tuple(pair for pair in graph.pairs if pair[0].text != "node")
    return Pairs((*record({"regions": Items(groups), "nodes": Items(cities)}).pairs, *others))
