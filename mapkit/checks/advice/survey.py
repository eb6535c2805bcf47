"""Measures a map's stated positions once, for all the checks of its drawing."""

from collections import Counter
from functools import cached_property

import numpy as np

from mapkit.geometry import (
    DISC_RADIUS,
    Box,
    Crossing,
    Passage,
    crossings,
    links_through_cities,
    stated_positions,
    stated_sheet,
)
from mapkit.model import Map
from mapkit.model.cache import cached_per_map

# No official city is more than twice as far from its neighbour as is usual on its board.
_FAR = 6
# Positions are saved to a tenth of a millimetre.
_UNSEEN = 0.2


class Survey:
    def __init__(self, board: Map) -> None:
        stated = stated_positions(board)
        self.names = list(stated)
        x, y = np.array(list(stated.values()), float).reshape(-1, 2).T
        # Between every two of `names`, and endless from a city to itself.
        self.distances = np.empty((len(x), len(x)))
        # Row by row, so that no second table of this size is needed.
        for row, own_x, own_y in zip(self.distances, x, y, strict=True):
            np.sqrt((x - own_x) ** 2 + (y - own_y) ** 2, out=row)
        np.fill_diagonal(self.distances, np.inf)
        self.overlapping = self.distances < 2 * DISC_RADIUS - _UNSEEN

        gaps = self.distances.min(axis=1, initial=np.inf).tolist()
        self.spacing = max(sorted(gaps)[len(gaps) // 2], 2 * DISC_RADIUS) if gaps else 0.0
        self.far = {
            n: gap for n, gap in zip(stated, gaps, strict=True) if gap > _FAR * self.spacing
        }
        sheet = stated_sheet(board)
        self.off_board = [n for n, at in stated.items() if sheet and not sheet.holds(Box(*at, *at))]

        heaped = {self.names[i] for i in np.flatnonzero(self.overlapping.any(axis=1))}
        misplaced = {*self.far, *self.off_board, *heaped}
        # What follows from a position that is reported already is not reported too.
        self.positions = {name: at for name, at in stated.items() if name not in misplaced}
        self.crossings: list[Crossing] = crossings(board, self.positions)
        self.passages: list[Passage] = links_through_cities(board, self.positions)

    @cached_property
    def times_crossed(self) -> Counter[frozenset[str]]:
        return Counter(link.ends for met in self.crossings for link in (met.first, met.second))


@cached_per_map
def survey(board: Map) -> Survey:
    return Survey(board)
