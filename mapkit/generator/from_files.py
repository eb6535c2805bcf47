"""A site from a designer's own files."""

from dataclasses import replace
from itertools import compress
from pathlib import Path

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mapkit.design import atlas
from mapkit.design.projection import Projection
from mapkit.design.vectors import lengths
from mapkit.errors import FileError
from mapkit.generator.from_atlas import towns_within
from mapkit.generator.geojson import read_geojson
from mapkit.generator.invented import invented_places
from mapkit.generator.sites import Place, Site, points_of, ranked
from mapkit.generator.sizing import FEWEST_CITIES
from mapkit.generator.tables import read_places
from mapkit.model.geometry.arrays import (
    Floats,
)
from mapkit.wording import counted, listed

# As a share of the land's extent. Coasts are simplified, so real towns lie a little out to sea.
_FARTHEST_OFFSHORE = 0.08
# Times the distance from the middle within which most places lie.
_FARTHEST_STRAY = 6
_MOST_PLACES = 20_000


def own_site(places_file: str | None, outline_file: str | None, seed: int) -> Site:
    """An outline with no places gets the atlas's towns, or else invented ones."""
    if outline_file is None:
        assert places_file is not None
        places, in_degrees = _places_in(places_file, y_down=True)
        if in_degrees:
            view = Projection.centred_on(shapely.MultiPoint(points_of(places)))
            places = _moved(places, view.points(points_of(places)))
        return _without_strays(Site(_title(places_file), None, ranked(places)))
    drawn, places, in_degrees = read_geojson(outline_file)
    if drawn.is_empty:
        raise FileError("The file has no polygon or closed line to make land of.", outline_file)
    if places_file is not None:
        places, on_globe = _places_in(places_file, y_down=False)
        if on_globe and not in_degrees:
            cause = "The places are in degrees, but this outline is not. Save it in WGS 84."
            raise FileError(cause, outline_file)
        in_degrees = on_globe
    name, view = _title(outline_file), Projection.centred_on(drawn)
    if in_degrees:
        land = shapely.union_all(shapely.get_parts(shapely.make_valid(view.shape(drawn))))
        places = _moved(places, view.points(points_of(places)))
    else:
        land = shapely.transform(drawn, lambda points: points * (1, -1))
        places = _moved(places, points_of(places) * (1, -1))
    if places_file is not None or len(places) >= FEWEST_CITIES:
        return _ashore(Site(name, land, ranked(places)), places_file or outline_file)
    notes = (f"The outline's {counted(len(places), 'point')} were too few to use.",) * bool(places)
    if in_degrees and len(towns := towns_within(drawn, view)) >= FEWEST_CITIES:
        return Site(
            name, land, towns, ("Places from GeoNames (geonames.org, CC BY 4.0).",), (), notes
        )
    note = "The atlas has too few towns inside this outline, so the cities are invented."
    return Site(name, land, invented_places(land, seed), notes=(*notes, note), invented=True)


def with_own_places(site: Site, view: Projection, file: str) -> Site:
    """A designer's places on the atlas's land."""
    places, in_degrees = _places_in(file, y_down=True)
    if not in_degrees:
        raise FileError('To go on a country, places need the columns "lat" and "lon".', file)
    places = _moved(places, view.points(points_of(places)))
    return _ashore(replace(site, places=ranked(places), sources=(atlas.CREDIT,), outlying=()), file)


def _places_in(file: str, y_down: bool) -> tuple[list[Place], bool]:
    if Path(file).suffix.lower() in (".json", ".geojson"):
        _, places, in_degrees = read_geojson(file)
        if y_down and not in_degrees:
            places = _moved(places, points_of(places) * (1, -1))
    else:
        places, in_degrees = read_places(file)
    # A row that was pasted twice is one place.
    places = list(dict.fromkeys(places))
    if len(places) > _MOST_PLACES:
        raise FileError(f"The file passes the limit of {_MOST_PLACES:,} places.", file)
    if (spots := len({place.at for place in places})) < FEWEST_CITIES:
        cause = (
            f"A map needs {FEWEST_CITIES} named places at different spots, and this has {spots}."
        )
        raise FileError(cause, file)
    return places, in_degrees


def _ashore(site: Site, file: str) -> Site:
    land: BaseGeometry = site.land or shapely.Polygon()
    reach = _FARTHEST_OFFSHORE * land.envelope.length / 4
    shapely.prepare(land)
    near = np.ravel(shapely.dwithin(land, shapely.points(points_of(site.places)), reach))
    if near.sum() < FEWEST_CITIES:
        cause = f"Only {near.sum()} of the places lie on {site.name}. Are the coordinates swapped?"
        raise FileError(cause, file)
    return _only(site, near.tolist(), "the land")


def _without_strays(site: Site) -> Site:
    """A mistyped digit would shrink all the other places to a dot."""
    points = points_of(site.places)
    away = lengths(points - np.median(points, axis=0))
    near = away <= _FARTHEST_STRAY * np.quantile(away, 0.8)
    return _only(site, near.tolist(), "the others") if near.sum() >= FEWEST_CITIES else site


def _only(site: Site, kept: list[bool], far_from: str) -> Site:
    lost = [place.name for place, stays in zip(site.places, kept, strict=True) if not stays]
    notes = (f"Left out, as far from {far_from}: {listed(lost, most=8)}.",) * bool(lost)
    return replace(site, places=tuple(compress(site.places, kept)), notes=site.notes + notes)


def _moved(places: list[Place], points: Floats) -> list[Place]:
    return [replace(p, at=(x, y)) for p, (x, y) in zip(places, points.tolist(), strict=True)]


def _title(file: str) -> str:
    words = " ".join(Path(file).stem.replace("_", " ").replace("-", " ").split())
    return words.title() if words.islower() else words
