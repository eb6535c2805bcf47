"""Ways to build and walk nodes, which readers and writers share."""

from collections.abc import Mapping

from mapkit.model.nodes import Items, Node, Pair, Pairs, Place, Scalar


def entries(node: Items | Pairs) -> list[tuple[Scalar | None, Node]]:
    return list(node.pairs) if isinstance(node, Pairs) else [(None, item) for item in node.items]


def gathered(pairs: list[Pair], place: Place | None) -> Pairs:
    """In XML and GML, a repeated key is a list."""
    groups: dict[str, list[Pair]] = {}
    for pair in pairs:
        groups.setdefault(pair[0].text, []).append(pair)
    return Pairs(
        tuple(
            first if not more else (first[0], Items(tuple(v for _, v in (first, *more)), place))
            for first, *more in groups.values()
        ),
        place,
    )


def each(node: Node | None) -> tuple[Node, ...]:
    """The values of a key that may be absent, there once, or repeated."""
    return () if node is None else node.items if isinstance(node, Items) else (node,)


def record(values: Mapping[str, Node], place: Place | None = None) -> Pairs:
    return Pairs(tuple((Scalar(key), value) for key, value in values.items()), place)


def text_of(node: Node | None) -> str:
    return node.text if isinstance(node, Scalar) else ""
