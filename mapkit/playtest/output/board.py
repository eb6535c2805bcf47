"""The board and its heat maps, as SVG for the report."""

import base64
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mapkit.errors import MapkitError
from mapkit.model import Map, Point
from mapkit.model.geometry import Box
from mapkit.model.geometry.sizes import BADGE_RADIUS, DISC_RADIUS
from mapkit.playtest.output.heat import HeatMap, link_width, ring_width
from mapkit.playtest.output.svg import escaped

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


def board_svg(drawing: Drawing, name: str, layers: Mapping[str, HeatMap]) -> str:
    """The board, and over it a group for each heat map, whose key gives its classes."""
    sheet = drawing.sheet
    picture = base64.b64encode(drawing.svg.encode(errors="replace")).decode()
    # Names, costs and cities show through the veil and the traffic.
    holes = [
        *(f'<rect {_box(plate)} rx="3.5"/>' for plate in drawing.plates),
        *(f"<circle {_centre(at)} r='{BADGE_RADIUS}'/>" for at in drawing.badges),
        *(f"<circle {_centre(at)} r='{DISC_RADIUS}'/>" for at in drawing.positions.values()),
    ]
    groups = [f'<g class="{key}">{_heat(drawing, heat)}</g>' for key, heat in layers.items()]
    return (
        f'<svg class="board" role="img" aria-label="{escaped(name)}" '
        f'viewBox="{sheet.left:g} {sheet.top:g} {sheet.width:g} {sheet.height:g}">'
        f'<mask id="pieces" maskUnits="userSpaceOnUse" {_box(sheet)}>'
        f'<rect {_box(sheet)} fill="#fff"/><g fill="#000">{"".join(holes)}</g></mask>'
        f'<image {_box(sheet)} href="data:image/svg+xml;base64,{picture}"/>'
        f'<rect class="veil" {_box(sheet)} fill="#fff" opacity="{VEIL}" mask="url(#pieces)"/>'
        f"{''.join(groups)}</svg>"
    )


def _heat(drawing: Drawing, heat: HeatMap) -> str:
    pipes = []
    for link, spot in sorted(heat.links.items(), key=lambda item: item[1].level):
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in drawing.paths[frozenset(link)])
        width = link_width(spot)
        pipes.append(
            f'<g><title>{escaped(spot.detail)}</title><polyline points="{points}" '
            f'stroke="#20272f" stroke-width="{width + 1.6:.1f}"/><polyline points="{points}" '
            f'stroke="{spot.color}" stroke-width="{width:.1f}"/></g>'
        )
    parts = [f'<g mask="url(#pieces)" fill="none">{"".join(pipes)}</g>'] if pipes else []
    for city, spot in heat.cities.items():
        x, y = at = drawing.positions[city]
        parts.append(
            f'<g><title>{escaped(spot.detail)}</title><circle {_centre(at)} r="{HEAT_RADIUS}" '
            f'fill="{spot.color}" stroke="#20272f" stroke-width="{ring_width(spot)}"/>'
            f'<text x="{x:.1f}" y="{y + 4.8:.1f}" fill="{spot.ink}">{spot.text}</text></g>'
        )
    return "".join(parts)


def _box(box: Box) -> str:
    return f'x="{box.left:g}" y="{box.top:g}" width="{box.width:g}" height="{box.height:g}"'


def _centre(at: Point) -> str:
    return f'cx="{at[0]:.1f}" cy="{at[1]:.1f}"'
