"""Reads links in the shapes that programs keep them in: records, rows, adjacency, paired keys."""

from collections.abc import Sequence

from mapkit.formats.importers.costs import Offers
from mapkit.formats.importers.delimited import words
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.matrix import read_matrix
from mapkit.formats.importers.numbers import is_number
from mapkit.formats.importers.records import LINK, NEIGHBOUR, Fields, reference, unwrapped
from mapkit.formats.importers.rows import read_neighbours
from mapkit.formats.importers.sheet import BLANK
from mapkit.formats.importers.vocabulary import folded
from mapkit.model.nodes import Items, Node, Pairs, Place, Scalar, child, is_blank, text_of
from mapkit.text import msg

_JOINERS = ("<->", "->", "--", " - ", "–", "|", ",", ";", "/", ":", " to ", "-")
# These join the words of ordinary keys too.
_WEAK_JOINERS = ("_to_", "_", " ")
_NOT_TWO_CITIES = msg("This is not a link, which is two cities and a cost.")
_NOT_A_LINK = msg("This is not a link: it lacks two cities. If it has them, give --field from=KEY.")


def read_links(draft: Draft, node: Node) -> None:
    node = unwrapped(draft, node, "links")
    if isinstance(node, Items):
        if not _read_by_position(draft, node.items):
            for item in node.items:
                _read_entry(draft, item)
    elif isinstance(node, Pairs) and not _read_record(draft, node):
        for key, value in node.pairs:
            _read_keyed(draft, key, value)
    elif isinstance(node, Scalar):
        _read_entry(draft, node)


def _read_by_position(draft: Draft, lists: Sequence[Node]) -> bool:
    """A matrix, or lists of neighbours, in the order of the cities."""
    names = [city.values.get("id", city.name) for city in draft.cities]
    rows = [row.items for row in lists if isinstance(row, Items)]
    if not len(names) == len(rows) == len(lists) > 0:
        return False
    if all(isinstance(item, Pairs) for row in rows for item in row):
        if any(len(row) > 1 and Fields(draft, row[0], ["cost"]).found == {} for row in rows):
            return False
        for name, row in zip(names, lists, strict=True):
            read_neighbour_list(draft, name, row)
        return True
    cells = [[item for item in row if isinstance(item, Scalar)] for row in rows]
    if any(len(row) != len(names) for row in cells) or len(names) < 4:
        return False
    read_matrix(draft, [BLANK, *names], [[n, *row] for n, row in zip(names, cells, strict=True)])
    return True


def _read_entry(draft: Draft, node: Node) -> None:
    if isinstance(node, Items):
        _read_row(draft, node.items, node.place)
    elif isinstance(node, Scalar):
        parts = [Scalar(cell.text, place=node.place) for cell in words(node.text, 1)]
        if not is_blank(node):
            _read_row(draft, parts, node.place)
    elif not _read_record(draft, node):
        if len(node.pairs) == 1 and not Fields(draft, node, LINK).found:
            _read_keyed(draft, *node.pairs[0])
        else:
            draft.unread(_NOT_A_LINK, node.place)


def _read_row(draft: Draft, parts: Sequence[Node], place: Place | None) -> None:
    """[a, b, cost], [[a, b], cost] or [a, b, {weight: cost}]."""
    if parts and isinstance(parts[0], Items):
        parts = [*parts[0].items, *parts[1:]]
    ends = [reference(draft, part) for part in parts[:2]]
    if len(parts) not in (2, 3) or ends[0] is None or ends[1] is None:
        draft.unread(_NOT_TWO_CITIES, place)
        return
    draft.add_link(ends[0], ends[1], _cost(draft, parts[2]) if parts[2:] else None, place)


def _cost(draft: Draft, node: Node) -> Scalar | Offers | None:
    if isinstance(node, Scalar):
        return None if is_blank(node) else node
    return Fields(draft, node, ["cost"]).costs()


def _read_record(draft: Draft, node: Pairs) -> bool:
    """False if it is no record of a link, nor of a city's neighbours."""
    fields = Fields(draft, node, LINK)
    start = "from" if fields.has("from") else "name" if fields.has("name") else "id"
    a, others = reference(draft, fields.get(start)), fields.get("to") or fields.get("links")
    if ends := fields.ends():
        draft.took(ends[0].text, "its two cities")
        names = [reference(draft, end) for end in ends[1].items]
        if len(names) == 2 and names[0] and names[1]:
            draft.add_link(names[0], names[1], fields.costs(), node.place)
        else:
            draft.unread(_NOT_TWO_CITIES, node.place)
    elif a is None or others is None:
        return False
    elif fields.has("to") and (b := reference(draft, others)):
        fields.take(start, "from")
        fields.take("to")
        draft.add_link(a, b, fields.costs(), node.place)
    else:
        fields.take(start, "name")
        fields.take("to" if fields.has("to") else "links", "links")
        draft.add_city({"name": a}, passing=True)
        read_neighbour_list(draft, a, others)
    fields.leave_out_the_rest()
    return True


def is_link(fields: Fields) -> bool:
    """Whether a record is a whole link. A list of two cities with no cost may be a region."""
    ends = fields.ends()
    return fields.has("from", "to") or bool(ends and len(ends[1].items) == 2 and fields.has("cost"))


def _read_keyed(draft: Draft, key: Scalar, value: Node) -> None:
    """An entry under an id, under a pair such as "a-b", or under one city."""
    own = Fields(draft, value, LINK, deep=False)
    if isinstance(value, Pairs) and is_link(own) and _read_record(draft, value):
        return
    is_cost = isinstance(value, Scalar) and len(value.text.split()) < 2 and not is_blank(value)
    if is_cost or (own.has("cost") and not own.has("to") and own.name is None):
        if pair := pair_in(draft, key):
            draft.add_link(*pair, _cost(draft, value), key.place)
        else:
            draft.unread(msg('"{key}" cannot be split into two cities.', key=key.text), key.place)
    elif isinstance(value, Items) and is_link(Fields(draft, child(value, 0) or key, LINK)):
        # The key is a heading, such as an element's name, and no city for certain.
        read_neighbour_list(draft, key, value)
    else:
        draft.add_city({"name": key}, passing=True)
        read_neighbour_list(draft, key, value)


def pair_in(draft: Draft, key: Scalar, strict: bool = False) -> tuple[Scalar, Scalar] | None:
    """The two names in a key. Where there are several ways to split it, known names decide."""
    text = key.text.strip("()[] ")[:200]
    for joiner in _JOINERS if strict else (*_JOINERS, *_WEAK_JOINERS):
        parts = text.split(joiner)
        ways = [(joiner.join(parts[:n]), joiner.join(parts[n:])) for n in range(1, len(parts))]
        if len(ways) > 1 and not strict:
            draft.needs_names = True
            scores = [sum(folded(name) in draft.known for name in way) for way in ways]
            ways = [way for way, score in zip(ways, scores, strict=True) if score == max(scores)]
            if len(ways) > 1:
                return None
        if ways:
            a, b = (Scalar(name.strip("'\" "), place=key.place) for name in ways[0])
            return (a, b) if a.text and b.text else None
    return None


def read_neighbour_list(draft: Draft, city: Scalar, node: Node) -> None:
    node = unwrapped(draft, node, "links")
    if is_link(Fields(draft, node, LINK)):
        node = Items((node,))
    node = unwrapped(draft, node, "cities")
    if isinstance(node, Scalar):
        if not is_blank(node):
            read_neighbours(draft, city, node)
    elif isinstance(node, Items):
        for item in node.items:
            _read_neighbour(draft, city, item)
    elif _names_a_neighbour(Fields(draft, node, NEIGHBOUR, deep=False)):
        _read_neighbour(draft, city, node)
    else:
        for name, value in node.pairs:
            draft.add_link(city, name, _cost(draft, value), name.place, one_way=True)


def _names_a_neighbour(fields: Fields) -> bool:
    """In {B: 3}, B is a city, though it is also a word for "to"."""
    name = fields.get("to") or fields.name
    return name is not None and (fields.has("cost") or not is_number(text_of(name) or "0"))


def _read_neighbour(draft: Draft, city: Scalar, node: Node) -> None:
    fields = Fields(draft, node, NEIGHBOUR)
    name: Scalar | None
    cost: Scalar | Offers | None
    if is_link(fields) and (ends := fields.ends()) and len(ends[1].items) == 2:
        a, b = (reference(draft, end) for end in ends[1].items)
        a, name = (b, a) if b == city else (a, b)
        city, cost = a or city, fields.costs()
    elif isinstance(node, Items) and len(node.items) in (1, 2):
        first, *rest = node.items
        name, cost = reference(draft, first), _cost(draft, rest[0]) if rest else None
    elif isinstance(node, Pairs) and len(node.pairs) == 1 and not _names_a_neighbour(fields):
        name, cost = node.pairs[0][0], _cost(draft, node.pairs[0][1])
    elif isinstance(node, Pairs):
        role = next((role for role in ("to", "name", "id") if fields.has(role)), "to")
        name, cost = reference(draft, fields.take(role, "a neighbour")), fields.costs()
        city = reference(draft, fields.get("from")) or city
        fields.leave_out_the_rest()
    else:
        name, cost = reference(draft, node), None
    if name is None:
        draft.unread(msg("This neighbour of {city} has no name.", city=city.text), node.place)
    else:
        draft.add_link(city, name, cost, node.place, one_way=True)
