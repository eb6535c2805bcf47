"""The board's drawing, on which the report lays its heat maps."""

import base64
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mapkit.errors import MapkitError
from mapkit.model import Map, Point
from mapkit.model.geometry import Box
from mapkit.model.geometry.sizes import DISC_RADIUS

# The editor offers its drawing through this group, so that the library never imports Qt.
ENTRY_POINTS = "mapkit.drawing"
HEAT_RADIUS = DISC_RADIUS + 1
# How far the board fades behind a heat map.
VEIL = 0.62


class Drawing(NamedTuple):
    """All in the map's millimetres."""

    svg: str
    sheet: Box
    positions: Mapping[str, Point]
    paths: Mapping[frozenset[str], Sequence[Point]]
    plates: Sequence[Box]
    badges: Sequence[Point]
    # Why the map's artwork is not in it, or "". For the user, and never for the report.
    problem: str = ""

    def path(self, link: tuple[str, str]) -> Sequence[Point]:
        return self.paths[frozenset(link)]

    def data_url(self) -> str:
        """A page shows it as an image, in which nothing runs and nothing reaches the page."""
        encoded = base64.b64encode(self.svg.encode(errors="replace")).decode()
        return f"data:image/svg+xml;base64,{encoded}"


def drawing_of(board: Map) -> Drawing:
    """Raises `MapkitError` where nothing can draw."""
    from importlib.metadata import entry_points

    for point in entry_points(group=ENTRY_POINTS, name="board"):
        try:
            drawing: Drawing = point.load()(board)
        except ImportError as error:
            raise MapkitError(f"Drawing needs Qt, which cannot load: {error}.") from None
        return drawing
    raise MapkitError("Mapkit's drawing is not installed. Install Mapkit again.")
