"""The collisions between discs, plates and badges that are left after placing."""

from itertools import islice
from typing import Literal, NamedTuple

import numpy as np

from mapkit.geometry.arrays import as_boxes, near_pairs
from mapkit.geometry.labels import footprints
from mapkit.geometry.labels.placement import Labels, place_labels
from mapkit.geometry.links import MOST_COLLISIONS, Positions
from mapkit.geometry.sizes import BADGE_RADIUS, DISC_RADIUS
from mapkit.model.map import Map, Point

# Positions are saved to a tenth of a millimetre, and nobody sees less.
_UNSEEN = 0.1


class Piece(NamedTuple):
    """A disc or a plate with its city, or a badge with the two cities of its link."""

    kind: Literal["disc", "plate", "badge"]
    cities: tuple[str, ...]
    at: Point


class Overlap(NamedTuple):
    """Two pieces, and how many millimetres would part them."""

    first: Piece
    second: Piece
    depth: float


def overlaps(
    board: Map, positions: Positions, labels: Labels | None = None, most: int = MOST_COLLISIONS
) -> list[Overlap]:
    """Every two pieces that collide, discs first. Pass `labels` if they are placed already."""
    labels = labels or place_labels(board, positions)
    pieces = [Piece("disc", (name,), positions[name]) for name in labels.plates]
    shapes = [footprints.circle(piece.at, DISC_RADIUS) for piece in pieces]
    for name, box in labels.plates.items():
        pieces.append(Piece("plate", (name,), box.centre))
        shapes.append(footprints.plate(box))
    for ends, at in labels.badges.items():
        link = board.links[ends]
        pieces.append(Piece("badge", (link.a, link.b), at))
        shapes.append(footprints.circle(at, BADGE_RADIUS))

    rows = np.array(shapes, float).reshape(-1, 5)
    boxes = as_boxes(footprints.corners(rows))
    found = (
        Overlap(pieces[i], pieces[j], depth)
        for i, j in near_pairs(boxes, boxes, 0)
        if i < j and (depth := float(footprints.depths(rows[i], rows[j]))) > _UNSEEN
    )
    return list(islice(found, most))
