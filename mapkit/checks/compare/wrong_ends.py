"""Works out which missing link an extra link was meant for."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from mapkit.checks.compare.pairing import Pairing
from mapkit.model import Connection
from mapkit.spelling import folded

Ends: TypeAlias = frozenset[str]


def other_names(both: Pairing) -> dict[str, str]:
    """Our cities by the undeclared ends that are their names on the other map: Cologne by Köln."""
    ours_for = {folded(their): our for our, their in both.cities.items()}
    ends = {end for link in both.ours.connections for end in link.ends}
    undeclared = ends - both.ours.city_named.keys()
    return {end: ours_for[folded(end)] for end in undeclared if folded(end) in ours_for}


def meant_links(extra: Sequence[Connection], missing: Sequence[Connection]) -> Mapping[Ends, Ends]:
    """An extra and a missing link are paired if they alone share an end and a cost."""
    lacking: dict[tuple[str, int | str], list[Ends]] = defaultdict(list)
    for link in missing:
        for end in link.ends:
            lacking[end, link.cost].append(link.ends)
    claims: dict[Ends, list[Ends]] = defaultdict(list)
    for link in extra:
        candidates = [ends for end in link.ends for ends in lacking.get((end, link.cost), ())]
        if len(candidates) == 1:
            claims[candidates[0]].append(link.ends)
    return {ours[0]: theirs for theirs, ours in claims.items() if len(ours) == 1}
