"""An invented land, with invented towns, from a seed."""

import math
from random import Random

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from mapkit.generator.sites import Place, Site, ranked
from mapkit.geometry.land import polygons

_TOWNS = 400
_COAST_POINTS = 360
# Each tongue gives the beginnings, the middles and the ends of its names.
_TONGUES = (
    (
        "Ash Bram Cold Dun Elder Fen Glen Har Ivy Kings Lang Mar Nor Oak Pen Raven Stan Thorn "
        "Ul Whit Yar Brack Salt Wen",
        "- - - ing en",
        "ford wick by mouth ton field haven bury mere dale gate stead",
    ),
    (
        "Al Bel Cas Dor Es Fal Gran Lor Mon Nav Or Pal Riv San Tor Val Zar Cor Mir Ser",
        "- av er in ol et",
        "ona ella ino ada enza ia ero osa ante ara",
    ),
    (
        "Ask Berg Dal Eke Frey Grim Hal Is Jor Kval Lind Myr Nord Ravn Skar Tind Ulv Vin Stor Sol",
        "- - - e s",
        "vik holm sund stad heim nes fors borg havn by lund",
    ),
    (
        "Bor Dra Gor Jas Kam Lub Mal Nov Ost Pol Rad Sla Tar Vel Zel Bre Kras Dub Ves Mir",
        "- - en os il",
        "ovo ica grad in ava nik ec ina mir any",
    ),
)


def invented_site(seed: int) -> Site:
    chance = Random(f"{seed}/land")
    wide = chance.uniform(1.15, 1.45)
    land = _island(chance, 0, 0, 1)
    for _ in range(chance.randint(1, 3)):
        turn = chance.uniform(0, math.tau)
        land = land.union(_island(chance, 0.7 * math.cos(turn), 0.7 * math.sin(turn), 0.5))
    for radius in (0.2, 0.22, 0.14)[: chance.randint(1, 3)]:
        shore = polygons(land)[0].exterior.interpolate(chance.random(), normalized=True)
        land = land.difference(_island(chance, 0.9 * shore.x, 0.9 * shore.y, radius))
    land = max(polygons(land), key=lambda part: part.area)
    for radius in (0.26, 0.12, 0.07)[chance.randint(0, 1) :]:
        off = land.convex_hull.boundary.interpolate(chance.random(), normalized=True)
        isle = _island(chance, off.x, off.y, radius)
        land = land.difference(isle.buffer(0.06)).union(isle)
    shape = (wide, 1) if chance.random() < 0.5 else (1, wide)
    land = shapely.transform(land, lambda points: points * shape)
    name, *names = _names(seed, _TOWNS + 1)
    return Site(name, land, _settled(land, names, chance), invented=True)


def invented_places(land: BaseGeometry, seed: int) -> tuple[Place, ...]:
    return _settled(land, _names(seed, _TOWNS), Random(f"{seed}/towns"))


def _island(chance: Random, x: float, y: float, radius: float) -> BaseGeometry:
    turns = np.linspace(0, math.tau, _COAST_POINTS, endpoint=False)
    waves = sum(
        chance.gauss(0, 0.2) / n**1.05 * np.cos(n * turns + chance.uniform(0, math.tau))
        for n in range(2, 60)
    )
    reach = radius * np.exp(waves)
    return Polygon(np.column_stack([x + reach * np.cos(turns), y + reach * np.sin(turns)]))


def _names(seed: int, count: int) -> list[str]:
    chance = Random(f"{seed}/names")
    starts, middles, ends = (part.split() for part in chance.choice(_TONGUES))
    names = {a + b.strip("-") + c: None for a in starts for b in middles for c in ends}
    return chance.sample(list(names), count)


def _settled(land: BaseGeometry, names: list[str], chance: Random) -> tuple[Place, ...]:
    """Towns anywhere on the land, and larger round a few hubs, which become the cheap ground."""
    triangles = polygons(shapely.constrained_delaunay_triangles(land))
    points = []
    for triangle in chance.choices(triangles, [each.area for each in triangles], k=len(names)):
        low, high = sorted((chance.random(), chance.random()))
        x, y = np.array([low, high - low, 1 - high]) @ np.array(triangle.exterior.coords[:3])
        points.append((float(x), float(y)))
    hubs, reach = points[:3], 0.2 * math.sqrt(land.area)
    places = []
    for name, at in zip(names, points, strict=True):
        pull = math.exp(-((min(math.dist(at, hub) for hub in hubs) / reach) ** 2))
        places.append(Place(name, at, round(math.exp(chance.gauss(10 + 3 * pull, 0.6)))))
    return ranked(places)
