"""The shapes of a board, in millimetres, shared by the drawing, the validator and the layout.

The functions take a map, broken or not, and its cities' positions. A city that has no position
is left out, and so are its links.
"""

from mapkit.geometry.areas import region_areas
from mapkit.geometry.colors import NO_REGION_COLOR, default_color, is_color, region_colors
from mapkit.geometry.labels.overlaps import Overlap, Piece, overlaps
from mapkit.geometry.labels.placement import Labels, badge_point, place_labels, plate_box
from mapkit.geometry.land import board_bounds, land_shape, outline_shape, stated_sheet
from mapkit.geometry.links import (
    Crossing,
    Ends,
    Passage,
    Positions,
    crossings,
    has_badge,
    link_path,
    link_paths,
    links_through_cities,
    point_along,
    share_along,
    stated_positions,
)
from mapkit.geometry.sizes import (
    BADGE_RADIUS,
    DISC_RADIUS,
    PIPE_WIDTH,
    Box,
    plate_lines,
    plate_size,
)

__all__ = [
    "BADGE_RADIUS",
    "DISC_RADIUS",
    "NO_REGION_COLOR",
    "PIPE_WIDTH",
    "Box",
    "Crossing",
    "Ends",
    "Labels",
    "Overlap",
    "Passage",
    "Piece",
    "Positions",
    "badge_point",
    "board_bounds",
    "crossings",
    "default_color",
    "has_badge",
    "is_color",
    "land_shape",
    "link_path",
    "link_paths",
    "links_through_cities",
    "outline_shape",
    "overlaps",
    "place_labels",
    "plate_box",
    "plate_lines",
    "plate_size",
    "point_along",
    "region_areas",
    "region_colors",
    "share_along",
    "stated_positions",
    "stated_sheet",
]
