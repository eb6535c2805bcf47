"""The map as one list of strokes, in full colour or with little ink."""

from PySide6.QtGui import QBrush, QColor

from editor.board import pieces
from editor.board.art import PAPER, WHITE, Art, Stroke, mix, moved
from editor.board.figures import city_figures, link_figures
from editor.board.ground import Ground, bare_ground, ground
from editor.board.layers import Figure
from editor.board.overlay import Overlay
from editor.board.plan import Plan
from mapkit.geometry import region_colors

# A fill that is lighter than this is a background, which nobody has to read.
_BACKGROUND = 140


def ground_art(plan: Plan, save_ink: bool) -> Art:
    if save_ink:
        return bare_ground(plan.terrain, region_colors(plan.board), pieces.shows_steps(plan.board))
    fills, marks = full_ground(plan, artwork=False)
    return [*fills, *marks]


def full_ground(plan: Plan, artwork: bool) -> Ground:
    colors, key = region_colors(plan.board), pieces.shows_steps(plan.board)
    return ground(plan.terrain, colors, frozenset(), key, artwork)


def piece_art(plan: Plan, save_ink: bool, legend: bool = True) -> Art:
    """In the order in which the scene stacks them."""
    colors = region_colors(plan.board)
    cities = [city_figures(plan, colors, name) for name in sorted(plan.positions)]
    overlay = Overlay()
    overlay.mark_rules(plan.board)
    closed, signs = overlay.marks.closed_links, overlay.signs(plan)
    links = [link_figures(plan, e, closed=e in closed) for e in sorted(plan.paths, key=sorted)]
    if not legend:
        signs.pop("legend", None)
    figures = [
        *(pipe for pipe, _ in links),
        *overlay.lines(plan).values(),
        *(plate for _, plate in cities),
        *(badge for _, badge in links if badge),
        *(disc for disc, _ in cities),
        *signs.values(),
    ]
    art = [each for figure in figures for each in _drawn(figure, save_ink)]
    return paled(art) if save_ink else art


def legend_is_off(plan: Plan) -> bool:
    """Whether the map has a legend, and no room for it."""
    box = plan.terrain.captions.legend
    return box is not None and not plan.terrain.bounds.holds(box)


def _drawn(figure: Figure, save_ink: bool) -> Art:
    draw = figure.draw
    if save_ink and draw is pieces.badge and figure.arguments != (None,):
        draw = pieces.bare_badge
    return moved(draw(*figure.arguments), figure.at)


def paled(art: Art) -> Art:
    """Without shadows, and with backgrounds nearly white."""
    result: list[Stroke] = []
    for each in art:
        color = each.brush.color()
        if color == QColor(PAPER):
            result.append(each._replace(brush=QBrush(QColor(WHITE))))
        elif color.lightness() > _BACKGROUND:
            result.append(each._replace(brush=QBrush(mix(color, WHITE, 0.7))))
        elif color.alpha() == 255:
            result.append(each)
    return result
