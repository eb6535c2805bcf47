"""GeoJSON: points are cities, and lines are links."""

from collections.abc import Iterator
from dataclasses import replace

from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.numbers import number
from mapkit.formats.importers.records import CITY, LINK, Fields
from mapkit.formats.importers.trees import read_graph
from mapkit.model.nodes import Node, Pairs, Scalar, child, each, record, text_of
from mapkit.text import msg


def read_features(draft: Draft, root: Node) -> None:
    shapes = list(_shapes(root))
    spots = (_spot(points) for kind, points, _ in shapes if kind == "Point")
    # Before its standard, GeoJSON allowed metres, and map programs still write them.
    in_metres = any(min(map(abs, spot), default=0) > 360 for spot in spots)
    nodes, edges, remarks = [], [], len(draft.remarks)
    city_at: dict[tuple[float, ...], Node] = {}
    for kind, points, values in shapes:
        if kind == "Point":
            at = dict(zip(("lon", "lat"), points, strict=False))
            if in_metres and len(spot := _spot(points)) == 2:
                at = {"x": points[0], "y": Scalar(str(-spot[1]))}
            nodes.append(_with(values, at))
            fields = Fields(draft, values, CITY)
            city_at[_spot(points)] = fields.get("id") or fields.name or Scalar("")
    for kind, points, values in shapes:
        if kind != "Point" and Fields(draft, values, LINK).has("from", "to"):
            edges.append(values)
        elif kind == "LineString":
            stops = [city_at.get(_spot(each(point))) for point in points] or [None]
            a, b = stops[0], stops[-1]
            if a and b and set(stops) <= {a, b, None}:
                edges.append(_with(values, {"from": a, "to": b}))
            else:
                message = msg(
                    "This line does not run from one city's point straight to the next. Give it "
                    'the properties "from" and "to".'
                )
                draft.unread(message, values.place)
        elif kind != "Point":
            draft.leave_out(kind or "a feature with no geometry")
    draft.expect_links("LineString", remarks)
    read_graph(draft, nodes, edges, child(root, "name"))


def _shapes(root: Node) -> Iterator[tuple[str, tuple[Node, ...], Pairs]]:
    """Each feature's kind of geometry, its coordinates and its properties."""
    for feature in each(child(root, "features")):
        geometry, properties = child(feature, "geometry"), child(feature, "properties")
        values = Pairs(properties.pairs if isinstance(properties, Pairs) else (), feature.place)
        if code := child(feature, "id"):
            values = _with(values, {"id": code})
        if len(members := each(child(geometry, "geometries"))) == 1:
            geometry = members[0]
        kind, points = text_of(child(geometry, "type")), each(child(geometry, "coordinates"))
        # Map programs write a whole layer as Multi…, even if each feature has one part.
        if kind == "MultiLineString":
            kind, points = "LineString", tuple(point for part in points for point in each(part))
        elif kind == "MultiPoint" and len(points) == 1:
            kind, points = "Point", each(points[0])
        yield kind, points, values


def _with(values: Pairs, more: dict[str, Node]) -> Pairs:
    return replace(values, pairs=(*values.pairs, *record(more).pairs))


def _spot(point: tuple[Node, ...]) -> tuple[float, ...]:
    return tuple(number(text_of(part)) or 0 for part in point[:2])
