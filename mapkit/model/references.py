"""Keeps the names in rules, groups, variants and acceptances true when a place changes.

A rule's parameter names cities if its key is `cities` or ends in `_cities`, and likewise for
regions, groups and links. So this works even for rules that Mapkit does not know.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import replace
from typing import Literal, TypeAlias, TypeVar

from mapkit.model.map import Acceptance, Changes, Connection, Group, LinkEnds, Map, RuleUse
from mapkit.model.nodes import Items, Node, Pair, Pairs, Scalar, is_user_key, plain_key, text_of

C = TypeVar("C", bound=Changes)
T = TypeVar("T")
Kind: TypeAlias = Literal["cities", "regions", "groups", "links"]
# Old name to new name, or to None for what is removed.
Renames: TypeAlias = Mapping[str, str | None]
# The ends of the codes of findings about groups.
_GROUP_CODES = ("-group", "-member")


def key_names(key: str, kind: Kind) -> bool:
    return not is_user_key(key) and plain_key(key).rpartition("_")[2] == kind


def follow_renames(board: Map, kind: Kind, renames: Renames) -> Map:
    """Update everything but the lists of cities, regions and groups themselves."""
    board = _with_parameters(board, kind, lambda node: _names(node, renames))
    if kind == "groups":
        return follow_abouts(board, renames, lambda entry: entry.code.endswith(_GROUP_CODES))
    accepted = (_acceptance(entry, kind, renames) for entry in board.accept)
    board = replace(board, accept=tuple(entry for entry in accepted if entry is not None))
    if kind != "cities":
        return board

    def renamed(ends: LinkEnds) -> LinkEnds | None:
        a, b = (renames.get(name, name) for name in ends)
        # Cities that are merged lose the link between them.
        return None if a is None or b is None or (a == b and ends[0] != ends[1]) else (a, b)

    board = _follow_links(board, renamed)
    locked = (renames.get(name, name) for name in board.locked.cities)
    return replace(
        board,
        locked=replace(board.locked, cities=tuple(name for name in locked if name is not None)),
        connections=_connections(board.connections, renames),
        groups=tuple(_group(group, renames) for group in board.groups),
        recharged=board.recharged and _changes(board.recharged, renames),
        variants=tuple(_changes(variant, renames) for variant in board.variants),
    )


def follow_abouts(board: Map, renames: Renames, is_meant: Callable[[Acceptance], bool]) -> Map:
    """Update the acceptances that are about a group or a rule, which ends their `about`."""

    def followed(entry: Acceptance) -> Acceptance | None:
        for old, new in renames.items() if is_meant(entry) else ():
            if f": {entry.about}".endswith(f": {old}"):
                return None if new is None else replace(entry, about=entry.about[: -len(old)] + new)
        return entry

    return replace(board, accept=tuple(filter(None, map(followed, board.accept))))


def without_links(board: Map, links: Iterable[Iterable[str]]) -> Map:
    """Take links, each given by its two cities, out of the groups and rules that name them."""
    gone = set(map(frozenset, links))
    return _follow_links(board, lambda ends: None if frozenset(ends) in gone else ends)


def _follow_links(board: Map, change: Callable[[LinkEnds], LinkEnds | None]) -> Map:
    def changed_link(node: Node) -> Node | None:
        if not isinstance(node, Items) or len(node.items) != 2:
            return node
        old = (text_of(node.items[0]), text_of(node.items[1]))
        new = change(old)
        if new is None or new == old:
            return new and node
        ends = zip(new, node.items, strict=True)
        return replace(node, items=tuple(Scalar(name, place=end.place) for name, end in ends))

    def changed_list(node: Node) -> Node:
        if not isinstance(node, Items):
            return node
        if node.items and isinstance(node.items[0], Scalar):
            return changed_link(node) or Items((), node.place)
        return replace(node, items=_changed(node.items, changed_link, _link_identity))

    groups = (replace(g, links=_changed(g.links, change, frozenset)) for g in board.groups)
    return _with_parameters(replace(board, groups=tuple(groups)), "links", changed_list)


def _group(group: Group, renames: Renames) -> Group:
    return replace(group, cities=_changed(group.cities, lambda name: renames.get(name, name), str))


def _changed(
    items: tuple[T, ...], change: Callable[[T], T | None], identity: Callable[[T], Hashable]
) -> tuple[T, ...]:
    """Each item changed. One that has become the same as another goes, as when cities merge."""
    pairs = [(old, new) for old in items if (new := change(old)) is not None]
    same = {identity(new) for old, new in pairs if new == old}
    return tuple(new for old, new in pairs if new == old or identity(new) not in same)


def _link_identity(node: Node) -> Hashable:
    return frozenset(node.items) if isinstance(node, Items) else node


def _changes(changes: C, renames: Renames) -> C:
    renamed = ((entry, renames.get(entry.name, entry.name)) for entry in changes.renamed)
    return replace(
        changes,
        connections=_connections(changes.connections, renames),
        drop_connections=_connections(changes.drop_connections, renames),
        renamed=tuple(replace(entry, name=name) for entry, name in renamed if name is not None),
    )


def _connections(links: tuple[Connection, ...], renames: Renames) -> tuple[Connection, ...]:
    kept = []
    for link in links:
        a, b = renames.get(link.a, link.a), renames.get(link.b, link.b)
        if a is not None and b is not None:
            kept.append(link if (a, b) == (link.a, link.b) else replace(link, a=a, b=b))
    return tuple(kept)


def _acceptance(entry: Acceptance, kind: Kind, renames: Renames) -> Acceptance | None:
    old = entry.cities if kind == "cities" else entry.regions
    new = tuple(name for name in (renames.get(name, name) for name in old) if name is not None)
    if len(new) < len(old):
        # Its finding is gone, and with fewer names it would accept more than was meant.
        return None
    return replace(entry, cities=new) if kind == "cities" else replace(entry, regions=new)


def _with_parameters(board: Map, kind: Kind, change: Callable[[Node], Node]) -> Map:
    """Change each parameter that names places of a kind, in the map's rules and its variants'."""

    def pairs(node: Pairs) -> Pairs:
        found: list[Pair] = []
        for key, value in node.pairs:
            if key_names(key.text, kind):
                value = change(value)
            found.append((key, value if is_user_key(key.text) else within(value)))
        return replace(node, pairs=tuple(found))

    def within(node: Node) -> Node:
        if isinstance(node, Items):
            return replace(node, items=tuple(map(within, node.items)))
        return pairs(node) if isinstance(node, Pairs) else node

    def rules(uses: tuple[RuleUse, ...]) -> tuple[RuleUse, ...]:
        return tuple(replace(use, parameters=pairs(use.parameters)) for use in uses)

    recharged = board.recharged
    return replace(
        board,
        rules=rules(board.rules),
        recharged=recharged and replace(recharged, rules=rules(recharged.rules)),
        variants=tuple(replace(variant, rules=rules(variant.rules)) for variant in board.variants),
    )


def _names(node: Node, renames: Renames) -> Node:
    if isinstance(node, Scalar) and node.text in renames:
        name = renames[node.text]
        return Items((), node.place) if name is None else Scalar(name, place=node.place)
    if not isinstance(node, Items):
        return node

    def renamed(item: Node) -> Node | None:
        is_gone = isinstance(item, Scalar) and renames.get(item.text, "") is None
        return None if is_gone else _names(item, renames)

    return replace(node, items=_changed(node.items, renamed, lambda item: item))
