"""Reads land and named points from GeoJSON."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

from mapkit.errors import FileError
from mapkit.formats.files import read_text
from mapkit.formats.importers.numbers import number
from mapkit.formats.importers.vocabulary import folded
from mapkit.generator.sites import Place
from mapkit.generator.tables import POPULATION_WORDS
from mapkit.model.geometry.land import polygons

_FARTHEST = 1e9


class Drawing(NamedTuple):
    """In the file's own coordinates, with y upwards. `land` may be empty."""

    land: BaseGeometry
    places: list[Place]
    in_degrees: bool


def read_geojson(file: str) -> Drawing:
    text = read_text(file).text
    try:
        features = list(_features(json.loads(text)))
    except json.JSONDecodeError as error:
        cause = f"This is not GeoJSON: {error.msg.lower()}."
        raise FileError(cause, file, error.lineno, error.colno) from None
    except ValueError:
        raise FileError("This is not GeoJSON: a number is too long.", file) from None
    except RecursionError:
        raise FileError("This is not GeoJSON: it is nested too deeply.", file) from None
    areas: list[Polygon] = []
    places = []
    for count, (geometry, properties) in enumerate(features, 1):
        try:
            with np.errstate(invalid="ignore"):
                drawn = shapely.force_2d(shape(geometry))
            if not (abs(shapely.get_coordinates(drawn)) < _FARTHEST).all():
                raise ValueError
        except (ValueError, TypeError, LookupError, OverflowError, shapely.errors.ShapelyError):
            raise FileError(f"The coordinates of shape {count} cannot be read.", file) from None
        for part in shapely.get_parts(drawn):
            if isinstance(part, Polygon) and not part.is_empty:
                # An empty ring crashes GEOS.
                areas.append(Polygon(part.exterior, [r for r in part.interiors if not r.is_empty]))
            elif isinstance(part, shapely.LineString) and part.is_closed and len(part.coords) > 3:
                areas.append(Polygon(part))
            elif isinstance(part, shapely.Point) and (place := _place(part, properties)):
                places.append(place)
    every = np.vstack([shapely.get_coordinates(areas), *(place.at for place in places)])
    in_degrees = bool((abs(every) <= (360, 90)).all())
    whole = [p for a in areas for p in polygons(shapely.make_valid(_unwrapped(a, in_degrees)))]
    return Drawing(shapely.union_all(whole), places, in_degrees)


def _features(value: Any, properties: Any = None) -> Iterator[tuple[Any, dict[str, Any]]]:
    if isinstance(value, list):
        for each in value:
            yield from _features(each, properties)
    elif isinstance(value, dict):
        if "coordinates" in value and isinstance(value.get("type"), str):
            geometry = {key: value[key] for key in ("type", "coordinates")}
            yield geometry, properties if isinstance(properties, dict) else {}
        for key in ("features", "geometry", "geometries"):
            yield from _features(value.get(key), value.get("properties", properties))


def _place(point: shapely.Point, properties: dict[str, Any]) -> Place | None:
    texts = {folded(key): str(value) for key, value in properties.items() if value is not None}
    name = next((texts[key] for key in ("name", "city", "title", "label") if key in texts), "")
    if point.is_empty or not name.strip():
        return None
    people = next((number(texts[key]) for key in POPULATION_WORDS if key in texts), None)
    return Place(name, (point.x, point.y), max(people or 1, 1), texts.get("region", ""))


def _unwrapped(area: Polygon, in_degrees: bool) -> Polygon:
    """A ring that steps from 179° to -179° crosses the date line, and not the rest of the world."""
    steps = abs(np.diff(shapely.get_coordinates(area.exterior)[:, 0]))
    if not in_degrees or not ((steps > 270) & (steps < 360)).any():
        return area
    return shapely.transform(area, lambda at: np.column_stack([at[:, 0] % 360, at[:, 1]]))
