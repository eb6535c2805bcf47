"""Named groups of cities and links: what they name, and whether any rule names them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from mapkit.checks.findings import Finding, Fix
from mapkit.checks.phrases import between, some
from mapkit.checks.registry import Code, check, code
from mapkit.model import Group, Map
from mapkit.model.map import LinkEnds
from mapkit.model.nodes import Items, Node, Pairs, Scalar
from mapkit.rules.own.places import MOST_UNKNOWN, link_meant
from mapkit.spelling import Speller, loosely
from mapkit.text import Message, msg, paragraph
from mapkit.text.phrases import closest, was_meant

UNKNOWN_MEMBER = code(
    "unknown-member",
    "error",
    what="A group names a city or a link that the map does not have.",
    why="Its rules would miss that place, and the board would not mark it.",
    mend="Correct the name, or take it out of the group.",
    example="""
        groups:
          River: {cities: [Aden, Bril]}
    """,
)
DUPLICATE_MEMBER = code(
    "duplicate-member",
    "warning",
    what="A group names a city or a link twice.",
    why="It counts only once. The repeat may stand for another place.",
    mend="Remove the repeat, or correct it.",
    example="""
        groups:
          River: {cities: [Aden, Brill, Aden]}
    """,
)
IDLE_GROUP = code(
    "idle-group",
    "warning",
    what="A group is empty, or no rule names it.",
    why="It changes nothing in a game. Players will look for the meaning of its icon.",
    mend="Give it places and a rule, or remove it. If it is only an ornament, accept the finding.",
    example="""
        groups:
          River: {cities: [Aden, Brill]}
    """,
)


@check(UNKNOWN_MEMBER, DUPLICATE_MEMBER, IDLE_GROUP, unless=["no-cities"])
def groups(board: Map) -> Iterator[Finding]:
    if not board.groups:
        return
    speller = Speller(board.city_named)
    uses = (*board.rules, *(use for changes in board.changes for use in changes.rules))
    # Every word of every rule, so that a misspelled key or name is not reported here as well.
    words = {word for use in uses for word in _words(use.parameters)}
    for group in board.group_named.values():
        yield from islice(_unknown_cities(board, group, speller), MOST_UNKNOWN)
        yield from islice(_unknown_links(board, group, speller), MOST_UNKNOWN)
        yield from _repeats(group)
        remove = Fix(msg("Remove the group"), False, partial(_without, name=group.name))
        is_named = group.name in words or closest(group.name, words - board.group_named.keys())
        if not (group.cities or group.links or group.extra):
            fault = msg("It has no cities and no links.")
            yield _finding(IDLE_GROUP, group, fault, (), *[remove] * (not is_named))
        elif not is_named:
            yield _finding(IDLE_GROUP, group, msg("No rule names it."), (), remove)


def _finding(
    kind: Code, group: Group, fault: Message, path: tuple[str | int, ...], *fixes: Fix
) -> Finding:
    text = msg('The group "{group}": {fault}', group=group.name, fault=fault)
    return kind.finding(text, group.place(*path), fixes=fixes, about=group.name)


def _unknown_cities(board: Map, group: Group, speller: Speller) -> Iterator[Finding]:
    for name in dict.fromkeys(name for name in group.cities if name not in board.city_named):
        meant = speller.meant(name)
        fault = paragraph(msg('The map has no city named "{name}".', name=name), was_meant(meant))
        change = partial(_with_city, name=group.name, old=name)
        fixes = [Fix(msg("Take it out of the group"), False, partial(change, new=()))]
        if meant:
            title = msg('Change it to "{name}"', name=meant)
            is_safe = loosely(name) == loosely(meant)
            fixes.insert(0, Fix(title, is_safe, partial(change, new=(meant,))))
        elif name in board.members:
            title = msg("Put in the cities of the region {region}", region=name)
            fixes.insert(0, Fix(title, False, partial(change, new=board.members[name])))
        path = ("cities", group.cities.index(name))
        yield replace(_finding(UNKNOWN_MEMBER, group, fault, path, *fixes), cities=(name,))


def _unknown_links(board: Map, group: Group, speller: Speller) -> Iterator[Finding]:
    for ends in dict.fromkeys(ends for ends in group.links if not board.link(*ends)):
        fault = msg("The map has no link {link}.", link=between(*ends))
        change = partial(_with_link, name=group.name, old=ends)
        fixes = [Fix(msg("Take it out of the group"), False, partial(change, new=()))]
        if meant := link_meant(ends, board, speller):
            fault = paragraph(fault, msg("Did you mean {link}?", link=between(*meant)))
            title = msg("Change it to {link}", link=between(*meant))
            fixes.insert(0, Fix(title, False, partial(change, new=(meant,))))
        path = ("links", group.links.index(ends))
        yield replace(_finding(UNKNOWN_MEMBER, group, fault, path, *fixes), cities=ends)


def _repeats(group: Group) -> Iterator[Finding]:
    members: list[tuple[str, int, object, object]] = [
        *(("cities", n, name, name) for n, name in enumerate(group.cities)),
        *(("links", n, frozenset(ends), between(*ends)) for n, ends in enumerate(group.links)),
    ]
    first = {member: (key, number) for key, number, member, _ in reversed(members)}
    repeats = {
        member: ((key, number), words)
        for key, number, member, words in members
        if first[member] != (key, number)
    }
    if repeats:
        paths, names = zip(*repeats.values(), strict=True)
        fault = msg("It names {places} twice.", places=some(names))
        fix = Fix(msg("Remove the repeat"), True, partial(_without_repeats, name=group.name))
        yield _finding(DUPLICATE_MEMBER, group, fault, paths[0], fix)


def _words(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node.text
    elif isinstance(node, Items):
        for item in node.items:
            yield from _words(item)
    elif isinstance(node, Pairs):
        for key, value in node.pairs:
            yield from () if key.text in ("title", "text") else _words(value)


def _without(board: Map, name: str) -> Map:
    return replace(board, groups=tuple(group for group in board.groups if group.name != name))


def _with_city(board: Map, name: str, old: str, new: tuple[str, ...]) -> Map:
    def changed(group: Group) -> Group:
        added = [city for city in new if city not in group.cities]
        cities = (each for city in group.cities for each in (added if city == old else [city]))
        return replace(group, cities=tuple(cities))

    return replace(board, groups=tuple(changed(g) if g.name == name else g for g in board.groups))


def _with_link(board: Map, name: str, old: LinkEnds, new: tuple[LinkEnds, ...]) -> Map:
    def changed(group: Group) -> Group:
        links = (each for ends in group.links for each in (new if ends == old else [ends]))
        return replace(group, links=tuple(links))

    return replace(board, groups=tuple(changed(g) if g.name == name else g for g in board.groups))


def _without_repeats(board: Map, name: str) -> Map:
    def changed(group: Group) -> Group:
        links: dict[frozenset[str], LinkEnds] = {}
        for ends in group.links:
            links.setdefault(frozenset(ends), ends)
        cities = tuple(dict.fromkeys(group.cities))
        return replace(group, cities=cities, links=tuple(links.values()))

    return replace(board, groups=tuple(changed(g) if g.name == name else g for g in board.groups))
