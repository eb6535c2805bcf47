"""GeoJSON to plain lists of nodes and edges: points are cities, and lines are links."""

from dataclasses import replace

from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.numbers import number
from mapkit.formats.importers.records import CITY, LINK, Fields
from mapkit.formats.nodes import each, record, text_of
from mapkit.model.nodes import Items, Node, Pairs, Scalar, child


def is_geojson(root: Node) -> bool:
    return text_of(child(root, "type")) == "FeatureCollection"


def plain_graph(draft: Draft, root: Node) -> Node:

    nodes: list[Node] = []
    lines: list[tuple[Pairs, tuple[Node, ...]]] = []
    city_at: dict[tuple[float | None, ...], Scalar] = {}
    for feature in each(child(root, "features")):
        geometry, properties = child(feature, "geometry") or Pairs(), child(feature, "properties")
        values = Pairs(properties.pairs if isinstance(properties, Pairs) else (), feature.place)
        kind, points = text_of(child(geometry, "type")), each(child(geometry, "coordinates"))
        if kind == "Point":
            nodes.append(_with(values, dict(zip(("lon", "lat"), points, strict=False))))
            if name := Fields(draft, values, CITY).name:
                city_at[_spot(points)] = name
        elif kind == "LineString" or Fields(draft, values, LINK).has("from", "to"):
            lines.append((values, points))
        else:
            draft.leave_out(kind or "a feature with no geometry")
    edges: list[Node] = []
    for values, points in lines:
        if points and not Fields(draft, values, LINK).has("from", "to"):
            ends = {"from": _spot(each(points[0])), "to": _spot(each(points[-1]))}
            values = _with(values, {k: city_at[at] for k, at in ends.items() if at in city_at})
        edges.append(values)
    title = child(root, "name") or Scalar("")
    return record({"name": title, "nodes": Items(tuple(nodes)), "edges": Items(tuple(edges))})


def _with(values: Pairs, more: dict[str, Node]) -> Pairs:
    return replace(values, pairs=(*values.pairs, *record(more).pairs))


def _spot(point: tuple[Node, ...]) -> tuple[float | None, ...]:
    return tuple(number(text_of(part)) for part in point[:2])
