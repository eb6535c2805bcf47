"""Regions as soft areas that tile the land."""

from collections import Counter, defaultdict

import numpy as np
import shapely
from shapely import LineString, MultiPolygon, Polygon

from mapkit.geometry.arrays import as_points
from mapkit.geometry.land import land_shape, polygons
from mapkit.geometry.links import Positions, link_paths, placed_cities, point_along
from mapkit.model.map import Map, Point

# Borders are cut into steps of this length, and each point is averaged with its neighbours.
_STEP = 5.0
_MOST_STEPS = 1_500
_ROUNDS = 24
_FRAME = 60.0
# An island with no city, smaller than this in square millimetres, is never split by a border.
_ISLET = 2_500.0


def region_areas(
    board: Map, positions: Positions, land: MultiPolygon | None = None
) -> dict[str | None, MultiPolygon]:
    """The land of each region that has a city. `None` has the rest: no region or an unknown one."""
    land = land_shape(board, positions) if land is None else land
    seeds = _seeds(board, positions)
    regions = list(seeds.values())
    if land.is_empty:
        return {}
    if len(set(regions)) < 2:
        return {regions[0] if regions else None: land}

    points = as_points(list(seeds))
    tree = shapely.STRtree(points)
    frame = shapely.GeometryCollection([land.envelope, *points]).envelope
    frame = frame.buffer(_FRAME, join_style="mitre")
    islets = [p for p in land.geoms if p.area < _ISLET and not len(tree.query(p, "intersects"))]
    mainland = land.difference(MultiPolygon(islets)) if islets else land

    parts: dict[str | None, list[Polygon]] = defaultdict(list)
    for face in _faces(seeds, frame):
        inside = tree.query(face, "contains").tolist() or [tree.nearest(face.point_on_surface())]
        region = Counter(regions[i] for i in sorted(inside)).most_common(1)[0][0]
        parts[region] += polygons(face.intersection(mainland))
    _give_away_scraps(parts, tree)
    for islet in islets:
        parts[regions[tree.nearest(islet.centroid)]].append(islet)
    return {
        region: MultiPolygon(polygons(shapely.union_all(parts[region])))
        for region in (*board.region_named, None)
        if parts[region]
    }


def _give_away_scraps(parts: dict[str | None, list[Polygon]], seeds: shapely.STRtree) -> None:
    """A region's cell may reach over a strait. What it takes there goes to its neighbour."""
    owned = [(region, part) for region, pieces in parts.items() for part in pieces]
    settled = [bool(len(seeds.query(part, "intersects"))) for _, part in owned]
    homes = [pair for pair, has_seed in zip(owned, settled, strict=True) if has_seed]
    tree = shapely.STRtree([part for _, part in homes])
    for (region, scrap), has_seed in zip(owned, settled, strict=True):
        if not has_seed and (near := tree.query(scrap, "intersects").tolist()):
            heir = max(near, key=lambda i: scrap.intersection(homes[i][1]).length)
            parts[region].remove(scrap)
            parts[homes[heir][0]].append(scrap)


def _seeds(board: Map, positions: Positions) -> dict[Point, str | None]:
    """Cities, and points on the pipes within a region, which keep its area in one piece."""
    region_of = {
        name: region if (region := board.city_named[name].region) in board.region_named else None
        for name in placed_cities(board, positions)
    }
    seeds: dict[Point, str | None] = {}
    for name, region in region_of.items():
        seeds.setdefault(_snapped(positions[name]), region)
    cities = shapely.STRtree(as_points(list(seeds)))
    owners = list(seeds.values())
    extra = [
        (_snapped(point_along(path, share)), region_of[link.a])
        for ends, path in list(link_paths(board, positions).items())[: 3 * len(seeds)]
        if region_of[(link := board.links[ends]).a] == region_of[link.b]
        for share in (1 / 3, 2 / 3)
    ]
    if extra:
        # A pipe may pass a foreign city, but must not take the ground from under it.
        near = cities.query(as_points([at for at, _ in extra]), "dwithin", 44.0).T.tolist()
        barred = {i for i, city in near if owners[city] != extra[i][1]}
        for i, (at, region) in enumerate(extra):
            if i not in barred:
                seeds.setdefault(at, region)
    return seeds


def _snapped(point: Point) -> Point:
    """Seeds a hair apart would break the Voronoi diagram."""
    return (round(point[0]), round(point[1]))


def _faces(seeds: dict[Point, str | None], frame: Polygon) -> list[Polygon]:
    """The frame, cut along smooth borders. Each border is smoothed once, so no gap can open."""
    diagram = shapely.voronoi_polygons(
        shapely.MultiPoint(list(seeds)), extend_to=frame, ordered=True
    )
    sides: dict[tuple[Point, ...], list[str | None]] = defaultdict(list)
    corners, cell_of = shapely.get_coordinates(shapely.get_parts(diagram), return_index=True)
    points = [(x, y) for x, y in corners.round(3).tolist()]
    regions, cells = list(seeds.values()), cell_of.tolist()
    for i in range(len(points) - 1):
        if cells[i] == cells[i + 1] and points[i] != points[i + 1]:
            sides[tuple(sorted(points[i : i + 2]))].append(regions[cells[i]])
    edges = [edge for edge, owners in sides.items() if len(set(owners)) > 1]
    borders = shapely.get_parts(shapely.line_merge(shapely.MultiLineString(edges)))
    # The borders end on or beyond the frame, so a smaller one is sure to meet them.
    rim = frame.buffer(-_FRAME / 2, join_style="mitre").exterior
    lines = shapely.union_all([rim, *map(_smoothed, borders)])
    return polygons(shapely.polygonize(list(shapely.get_parts(lines))))


def _smoothed(border: LineString) -> LineString:
    steps = int(min(max(border.length / _STEP, 8), _MOST_STEPS))
    corners = shapely.get_coordinates(border)
    along = np.concatenate(([0], np.hypot(*np.diff(corners, axis=0).T).cumsum()))
    marks = np.linspace(0, along[-1], steps + 1)
    points = np.column_stack([np.interp(marks, along, corners[:, axis]) for axis in (0, 1)])
    points[[0, -1]] = corners[[0, -1]]
    closed = border.is_closed
    # A small ring would shrink away from under its city.
    for _ in range(min(_ROUNDS, steps // 6) if closed else _ROUNDS):
        seam = points[0] / 2 + (points[1] + points[-2]) / 4
        points[1:-1] = points[1:-1] / 2 + (points[:-2] + points[2:]) / 4
        if closed:
            points[[0, -1]] = seam
    return LineString(points)
