"""The figures that show a city or a link, on the screen and on paper alike."""

from collections.abc import Mapping

from editor.board import pieces
from editor.board.layers import Figure
from editor.board.plan import Plan
from mapkit.geometry import NO_REGION_COLOR, Box, Ends


def city_figures(
    plan: Plan, colors: Mapping[str, str], name: str, dimmed: bool = False
) -> tuple[Figure, Figure]:
    """The disc and the name plate."""
    city = plan.board.city_named[name]
    color = NO_REGION_COLOR if city.region is None else colors.get(city.region, NO_REGION_COLOR)
    slots = (city.slot_prices, city.slot_steps, pieces.has_unusual_steps(city), color)
    return (
        Figure(plan.positions[name], pieces.disc, slots, dimmed),
        Figure(plan.plates[name].centre, pieces.plate, (name, color), dimmed),
    )


def link_figures(
    plan: Plan, ends: Ends, dimmed: bool = False, closed: bool = False
) -> tuple[Figure, Figure | None]:
    """The pipe, and its badge if it has a cost."""
    link, at = plan.board.links[ends], plan.badges.get(ends)
    cost = link.cost if link.has_good_cost else None
    return (
        Figure((0, 0), pieces.closed_pipe if closed else pieces.pipe, (plan.paths[ends],), dimmed),
        None if at is None else Figure(at, pieces.badge, (cost,), dimmed),
    )


def tag_obstacles(plan: Plan) -> list[Box]:
    """What a tag must not hide but for the pieces: captions, Step numerals and the frame."""
    boxes = plan.terrain.captions.boxes
    for name, (x, y) in plan.positions.items():
        tabs = pieces.tab_centres(plan.board.city_named[name])
        boxes += [Box.around((x + dx, y + dy), (7, 7)) for dx, dy in tabs]
    inner, outer = plan.terrain.bounds.grown(-6), plan.terrain.bounds.grown(30)
    return [
        *boxes,
        outer._replace(right=inner.left),
        outer._replace(left=inner.right),
        outer._replace(bottom=inner.top),
        outer._replace(top=inner.bottom),
    ]
