"""Reads cities and regions in the shapes that programs keep them in."""

from collections.abc import Iterator

from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.numbers import is_number
from mapkit.formats.importers.records import CITY, REGION, Fields, position, unwrapped
from mapkit.formats.importers.tables import read_rows
from mapkit.formats.importers.tree_links import read_links, read_neighbour_list
from mapkit.formats.importers.vocabulary import CITY_ROLES, Kind, names_neighbours, section_of
from mapkit.model.nodes import Items, Node, Pairs, Scalar, entries, is_blank, text_of
from mapkit.text import msg


def read_cities(draft: Draft, node: Node, region: Scalar | None = None) -> None:
    found = list(_entries(draft, node, "cities"))
    rows = [_row(value) for key, value in found if key is None]
    if rows and len(rows) == len(found) and all(rows):
        read_rows(draft, rows, "cities")
        return
    keys = {key.text for key, _ in found if key}
    lists = [value.items for _, value in found if isinstance(value, Items)]
    are_neighbours = any(text_of(item) in keys for items in lists for item in items)
    for key, value in found:
        if isinstance(value, Pairs):
            _read_city(draft, key, value, region)
        elif isinstance(value, Scalar):
            _read_name(draft, key, value, region)
        elif key is None:
            draft.unread(msg("This list is not a city."), value.place)
        elif len(value.items) == 2 and all(is_number(text_of(item)) for item in value.items):
            draft.add_city({"name": key, **position(value)} | _in(region))
        elif are_neighbours or any(isinstance(item, Items) for item in value.items):
            draft.add_city({"name": key} | _in(region))
            read_neighbour_list(draft, key, value)
        else:
            read_cities(draft, value, key)


def _entries(draft: Draft, node: Node, kind: Kind) -> Iterator[tuple[Scalar | None, Node]]:
    """The entries of a list, of a mapping by name, or of what is one record itself."""
    node = unwrapped(draft, node, kind)
    if isinstance(node, Scalar) or (Fields(draft, node, ("name", "id"), deep=False).name):
        yield None, node
        return
    for key, value in entries(node):
        inner = value.pairs if key is None and isinstance(value, Pairs) else ()
        # As in `- Aden: {region: North}`.
        if len(inner) == 1 and not Fields(draft, value, (*CITY, "members")).found:
            yield inner[0]
        elif key or not is_blank(value):
            yield key, value


def _row(node: Node) -> list[Scalar]:
    items = node.items if isinstance(node, Items) else ()
    cells = [item for item in items if isinstance(item, Scalar)]
    return cells if len(cells) == len(items) else []


def _in(region: Scalar | None) -> dict[str, Scalar]:
    return {"region": region} if region else {}


def _read_name(draft: Draft, key: Scalar | None, value: Scalar, region: Scalar | None) -> None:
    if key is None and not value.text:
        draft.unread(msg("This city has no name."), value.place)
    elif key is None:
        draft.add_city({"name": value} | _in(region), passing=region is not None)
    elif is_blank(value) or not value.text:
        draft.add_city({"name": key} | _in(region))
    elif key.text.isdigit():
        draft.add_city({"id": key, "name": value} | _in(region))
    else:
        draft.add_city({"name": key, "region": value})


def _read_city(draft: Draft, key: Scalar | None, node: Pairs, region: Scalar | None) -> None:
    fields = Fields(draft, node, CITY)
    values = _in(region) | fields.values(CITY_ROLES)
    if key is not None:
        values.setdefault("id" if "name" in values else "name", key)
    name = values.get("id") or values.get("name")
    if name is None:
        draft.unread(msg("This city has no name. If it has, give --field name=KEY."), node.place)
        return
    draft.add_city(values)
    if not fields.found and node.pairs and all(is_number(text_of(v)) for _, v in node.pairs):
        read_neighbour_list(draft, name, node)
        return
    neighbours = fields.take("links")
    if neighbours is not None and not is_number(text_of(neighbours)):
        read_neighbour_list(draft, name, neighbours)
    fields.leave_out_the_rest()


def read_regions(draft: Draft, node: Node) -> None:
    for key, value in _entries(draft, node, "regions"):
        fields = Fields(draft, value, REGION)
        values = fields.values(("name", "id", "color"))
        members = value if isinstance(value, Items) else fields.take("members", "its cities")
        if isinstance(value, Scalar) and value.text and not is_blank(value):
            values["color" if key and not key.text.isdigit() else "name"] = value
        if key is not None:
            values.setdefault("id" if "name" in values else "name", key)
        for stand_in in ("region", "color"):
            if not {"name", "id"} & values.keys() and (found := fields.values([stand_in])):
                values["name"] = found[stand_in]
        name = values.get("name") or values.get("id")
        if name is None:
            draft.unread(msg("This region has no name."), value.place)
            continue
        draft.add_region(values)
        if members is None and isinstance(value, Pairs) and key and not fields.found:
            members = value if all(isinstance(v, Pairs) for _, v in value.pairs) else None
        if members is not None:
            read_cities(draft, members, name)
        # A region's "neighbours" are other regions.
        links = fields.found.get("links")
        if links and section_of(links[0].text) and not names_neighbours(links[0].text):
            read_links(draft, links[1])
        if members is not value:
            fields.leave_out_the_rest()
