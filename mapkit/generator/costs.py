"""Prices a new map's links by distance, and dearer over water."""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from mapkit.design.vectors import TINY, cheapest_ways
from mapkit.generator.linking import wet_share
from mapkit.model import Map, Point
from mapkit.model.geometry import DISC_RADIUS, outline_shape, stated_positions
from mapkit.model.geometry.arrays import (
    Floats,
)

# How much the true distance counts, beside the distance on the board, where crowds are spread.
_TRUTH = 0.55
# A link that is all at sea costs this share more, and any crossing this much.
_AT_SEA, _CROSSING = 0.4, 0.15
_WET = 0.08
# Cities whose true distance is below this share of the usual link are twins, joined for nothing.
_TWINS = 0.27
_MOST_TWINS = 0.04
# Costs stay within this factor of what the drawn length suggests, after `_SLACK` is added to both.
_LEEWAY, _SLACK = 1.65, 4
# The dearest official link costs about three times its board's mean.
_DEAREST = 2.8
# The spread of costs on an official board is about this share of their mean.
_CONTRAST, _MOST_STRETCH = 0.48, 1.6


def priced(board: Map, true_places: Mapping[str, Point], mean_cost: float) -> Map:
    at, land = stated_positions(board), outline_shape(board.outline)
    links = board.connections
    drawn = np.array([math.dist(at[link.a], at[link.b]) for link in links])
    true = np.array([math.dist(true_places[link.a], true_places[link.b]) for link in links])
    true /= np.median(true) or 1
    wet = np.array([wet_share(land, at[link.a], at[link.b]) for link in links])
    worth = true**_TRUTH * drawn ** (1 - _TRUTH) * (1 + _AT_SEA * wet + _CROSSING * (wet > _WET))
    # Evenly spread cities would give a flat board, with no cheap ground to fight over.
    worth **= np.clip(_CONTRAST * worth.mean() / max(worth.std(), TINY), 1, _MOST_STRETCH)
    closest = np.argsort(true, kind="stable")[: round(_MOST_TWINS * len(links))]
    twins = [n for n in closest if true[n] < _TWINS and wet[n] <= _WET]
    scale = mean_cost / worth.mean()
    for _ in range(8):
        rate = np.median(scale * worth / drawn)
        least = (rate * (drawn - 1.5 * DISC_RADIUS) + _SLACK) / _LEEWAY - _SLACK
        most = np.minimum((rate * drawn + _SLACK) * _LEEWAY - _SLACK, _DEAREST * mean_cost)
        costs = np.minimum(np.maximum(scale * worth, least), most).round().clip(1)
        costs[[n for n in twins if least[n] < 0.5]] = 0
        costs = _without_idle_links(board, costs)
        scale *= mean_cost / costs.mean()
    new = (
        replace(link, cost=cost)
        for link, cost in zip(links, costs.astype(int).tolist(), strict=True)
    )
    return replace(board, connections=tuple(new))


def _without_idle_links(board: Map, costs: Floats) -> Floats:
    """No link is dearer than the way round."""
    number = {name: n for n, name in enumerate(board.city_named)}
    ends = np.array([(number[link.a], number[link.b]) for link in board.connections])
    return np.asarray(cheapest_ways(len(number), ends, costs)[ends[:, 0], ends[:, 1]])
