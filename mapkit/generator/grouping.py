"""Forms a new map's regions: equal, in one piece, compact, and true to islands and states."""

from collections.abc import Sequence
from itertools import islice

import networkx as nx
import numpy as np

from mapkit.design.balancing import is_whole, splits
from mapkit.generator.linking import good_links
from mapkit.generator.sites import Place
from mapkit.model.geometry import Positions
from mapkit.model.geometry.arrays import (
    Floats,
)

_TRIES = 6
# What a border adds to the distance between two cities, as a share of it.
_OTHER_STATE, _OTHER_COUNTRY = 0.15, 0.5


def regions_of(
    possible: "nx.Graph[str]", at: Positions, places: Sequence[Place], count: int, seed: int
) -> list[list[str]] | None:
    """None if no even split was found. `places` are in the order of `at`."""
    good = good_links(possible)
    number = {name: n for n, name in enumerate(at)}
    apart = nx.floyd_warshall_numpy(good, list(at), "span")
    for key, extra in (("state", _OTHER_STATE), ("country", _OTHER_COUNTRY)):
        homes = np.array([getattr(place, key) for place in places])
        apart *= 1 + extra * (homes[:, None] != homes)
    strain = apart**2
    usual = splits(good, at, count, seed)
    for graph, tries in ((good, usual), (good, usual), (possible, splits(possible, at, count))):
        found = [
            _swapped([{number[name] for name in group} for group in groups], graph, strain)
            for groups in islice(tries, _TRIES)
            if len({len(group) for group in groups}) == 1
        ]
        if found:
            best = min(found, key=lambda groups: sum(_strain(g, strain) for g in groups))
            return [[name for name in at if number[name] in group] for group in best]
    return None


def _strain(group: set[int], strain: Floats) -> float:
    return float(strain[np.ix_(sorted(group), sorted(group))].sum())


def _swapped(groups: list[set[int]], graph: "nx.Graph[str]", strain: Floats) -> list[set[int]]:
    """Trade cities in pairs while that makes the groups rounder and leaves each in one piece."""
    names = list(graph)
    while True:
        member = np.array([[city in group for group in groups] for city in range(len(names))])
        home = member.argmax(axis=1)
        pull = strain @ member
        moving = pull[:, home] - pull[np.arange(len(names)), home][:, None]
        change = moving + moving.T - 2 * strain
        change[home[:, None] >= home] = 0
        for flat in np.argsort(change, axis=None, kind="stable")[: (change < -1).sum()].tolist():
            a, b = divmod(flat, len(names))
            first, second = groups[home[a]] ^ {a, b}, groups[home[b]] ^ {a, b}
            if all(is_whole(graph, {names[n] for n in group}) for group in (first, second)):
                groups[home[a]], groups[home[b]] = first, second
                break
        else:
            return groups
