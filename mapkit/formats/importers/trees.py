"""Finds the lists of cities, links and regions in another program's data, by name or by shape."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mapkit.formats.importers.delimited import words
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.numbers import is_number
from mapkit.formats.importers.records import CITY, LINK, REGION, Fields, position
from mapkit.formats.importers.tree_cities import read_cities, read_regions
from mapkit.formats.importers.tree_links import is_link, pair_in, read_links
from mapkit.formats.importers.vocabulary import Kind, folded, names_neighbours, section_of
from mapkit.formats.reader_messages import error_at
from mapkit.model.nodes import Items, Node, Pairs, Scalar, child, entries, is_blank, record, text_of
from mapkit.text import all_of, msg, quoted

_READERS = {"regions": read_regions, "cities": read_cities, "links": read_links}
_POSITIONS = ("positions", "coordinates", "coords", "layout", "pos")
# A shape is judged by this many entries.
_SAMPLE = 50


class _Section(NamedTuple):
    kind: Kind
    key: str
    node: Node
    # The mapping that holds it, and what that is called.
    holder: Node
    label: str
    is_named: bool


def read_graph(
    draft: Draft, nodes: Iterable[Node], edges: Iterable[Node], title: Node | None
) -> None:
    """For a type of file whose records are known to be cities and links."""
    lists = {"nodes": Items(tuple(nodes)), "edges": Items(tuple(edges))}
    read_tree(draft, record({"name": title or Scalar(""), **lists}))


def read_tree(draft: Draft, root: Node) -> None:
    sections = _one_map(draft, list(_sections(draft, root, root, "", "")))
    named = {section.kind for section in sections if section.is_named}
    for kind in _READERS:
        for section in (section for section in sections if section.kind == kind):
            # Such as "crossLinks", beside "links".
            is_more = folded(section.key).endswith(("links", "connections", "edges"))
            if not (section.is_named or is_more or kind not in named) or not _read(draft, section):
                draft.leave_out(section.key, section.node)
            elif section.key:
                draft.took(section.key, f"the {kind}")
    if sections and sections[0].holder is not sections[0].node:
        read = [node for section in sections for node in (section.node, section.holder)]
        _read_surroundings(draft, sections[0].holder, read)


def _read(draft: Draft, section: _Section) -> bool:
    """False, with nothing added, if it only says which regions border on which."""
    cities, links, remarks = len(draft.cities), len(draft.links), len(draft.remarks)
    _READERS[section.kind](draft, section.node)
    ends = {end.text for link in draft.links[links:] for end in (link.a, link.b)}
    if section.kind == "links":
        draft.expect_links(section.key, remarks)
    regions = {entry.name.text for entry in draft.regions}
    earlier = {value.text for city in draft.cities[:cities] for value in (city.name, city.code)}
    if ends and earlier and ends <= regions and not ends <= earlier:
        del draft.cities[cities:], draft.links[links:], draft.remarks[remarks:]
        return False
    return True


def _sections(draft: Draft, node: Node, holder: Node, key: str, label: str) -> Iterator[_Section]:
    if isinstance(node, Scalar) or folded(key) in _POSITIONS:
        return
    children = entries(node)
    kinds = [section_of(k.text) if k and not isinstance(v, Scalar) else None for k, v in children]
    if not any(kinds) and (guessed := _kind_by_shape(draft, node)):
        yield _Section(guessed, key, node, holder, label, is_named=False)
        return
    texts = [text_of(value) for _, value in children]
    if node is holder and isinstance(node, Items) and all(t and not is_number(t) for t in texts):
        # A whole file of texts lists names, or links such as "Aden - Brill: 8".
        are_links = all(len(words(text, 1)) == 3 and text[-1].isdigit() for text in texts)
        yield _Section("links" if are_links else "cities", key, node, holder, label, is_named=False)
        return
    own_label = text_of(child(node, "name") or child(node, "id")) or key
    # A record about one region is no map of its own, and its neighbours are regions.
    is_part = any(k and text_of(v) and section_of(k.text) == "regions" for k, v in children)
    for number, ((inner, value), kind) in enumerate(zip(children, kinds, strict=True), 1):
        if inner and kind:
            if not (is_part and names_neighbours(inner.text)):
                yield _Section(
                    kind, inner.text, value, holder if is_part else node, own_label, True
                )
        else:
            yield from _sections(
                draft, value, node, inner.text if inner else str(number), own_label
            )


def _one_map(draft: Draft, sections: list[_Section]) -> list[_Section]:
    links = [section for section in sections if section.kind == "links" and section.is_named]
    holders = {id(section.holder): section for section in links}
    if len(holders) < 2:
        return sections
    wanted, draft.had_parts = folded(draft.options.part or ""), True
    for section in holders.values():
        if wanted and folded(section.label) == wanted:
            return [other for other in sections if other.holder is section.holder]
    labels = all_of((quoted(section.label) for section in holders.values()), most=10)
    cause = msg("The file holds several maps: {labels}. Choose one with --part.", labels=labels)
    raise error_at(cause, list(holders.values())[1].node, draft.file)


def _kind_by_shape(draft: Draft, node: Items | Pairs) -> Kind | None:
    sample = entries(node)[:_SAMPLE]
    keys = {folded(key.text) for key, _ in entries(node) if key}
    votes = [_vote(draft, key, value, keys) for key, value in sample]
    kinds: tuple[Kind, ...] = ("links", "cities")
    return next((kind for kind in kinds if 2 * votes.count(kind) > len(votes)), None)


def _vote(draft: Draft, key: Scalar | None, value: Node, keys: set[str]) -> Kind | None:
    """What one entry says of the collection that it is in."""
    if isinstance(value, Scalar):
        is_pair = key and is_number(value.text) and pair_in(draft, key, strict=True)
        return "links" if is_pair else None
    link, city = Fields(draft, value, LINK), Fields(draft, value, CITY)
    if _is_whole_map(draft, key or city.name, city):
        return None
    if is_link(link) or link.has("from", "links"):
        return "links"
    if Fields(draft, value, REGION, deep=False).has("members"):
        return None
    if (key or city.name) and any(map(city.has, ("region", "x", "x_mm", "lat", "at", "links"))):
        return "cities"
    if key is None:
        is_row = isinstance(value, Items) and len(value.items) in (2, 3)
        return "links" if is_row and _is_link_row(entries(value)) else None
    names = [_neighbour_name(draft, *entry) for entry in entries(value)[:_SAMPLE]]
    is_list = bool(names) and all(names) and all(_is_costed(*e) for e in entries(value)[:3])
    return "links" if not names or is_list or keys & set(map(folded, names)) else None


def _is_whole_map(draft: Draft, name: Scalar | None, fields: Fields) -> bool:
    """A map has regions and links too. But a city is in one region, and in each of its links."""
    region, links = fields.get("region"), fields.get("links")
    if isinstance(region, Items) or (region and Fields(draft, region, REGION).has("members")):
        return True
    first = child(links, 0) if isinstance(links, Items) else links
    if isinstance(first, Items):
        ends = list(first.items[:2]) if len(first.items) == 3 else []
    else:
        record = Fields(draft, first or Pairs(), LINK)
        ends = [end for role in ("from", "to") if (end := record.get(role))]
        if not record.has("cost"):
            return False
    own = {folded(text_of(each)) for each in (name, fields.get("id"))} - {""}
    return len(ends) == 2 and own.isdisjoint(folded(text_of(end)) for end in ends)


def _is_link_row(parts: Sequence[tuple[Scalar | None, Node]]) -> bool:
    first = parts[0][1]
    if len(parts) == 2:
        return isinstance(first, Items) and len(first.items) == 2
    return all(text_of(part) for _, part in parts[:2])


def _neighbour_name(draft: Draft, key: Scalar | None, value: Node) -> str:
    if key is not None:
        return key.text
    if isinstance(value, Pairs):
        fields = Fields(draft, value, ("to", "name", "id"), deep=False)
        return text_of(fields.get("to") or fields.name)
    return text_of(child(value, 0) or value)


def _is_costed(key: Scalar | None, value: Node) -> bool:
    """Whether an entry looks like a neighbour with a cost, wherever it stands."""
    if key is None:
        return isinstance(value, Items) and is_number(text_of(child(value, 1)))
    return key.text[:1].isupper() and is_number(text_of(value))


def _read_surroundings(draft: Draft, holder: Node, read: Sequence[Node]) -> None:
    """The title, and positions that are kept apart from the cities."""
    for key, value in holder.pairs if isinstance(holder, Pairs) else ():
        is_empty = is_blank(value) or value in (Scalar(""), Pairs(), Items())
        if is_empty or any(value is node for node in read):
            continue
        title = value if isinstance(value, Scalar) else child(value, "name")
        is_title = folded(key.text) in ("name", "title", "mapname", "graph", "meta", "metadata")
        if is_title and text_of(title) and not draft.title:
            draft.title = text_of(title)
        elif folded(key.text) in _POSITIONS and isinstance(value, Pairs):
            draft.took(key.text, "at")
            for name, at in value.pairs:
                values = position(at) or Fields(draft, at, CITY).values(("x", "y", "lat", "lon"))
                draft.add_city({"name": name, **values}, passing=True)
        else:
            draft.leave_out(key.text, value)
