"""What is marked on the board just now, and the figures that show it."""

from collections.abc import Hashable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import pairwise

from shapely import MultiPolygon

from editor.board import hits, marks
from editor.board.art import INK, WHITE, Art, circle, lines, rounded, shape_path
from editor.board.figures import tag_obstacles
from editor.board.layers import Figure
from editor.board.parts import Part
from editor.board.pieces import slot_centre, slot_scale
from editor.board.plan import Plan
from editor.theme import SEVERITY_COLORS
from mapkit.model import Map, Point
from mapkit.model.geometry import BADGE_RADIUS, DISC_RADIUS, PIPE_WIDTH, Box, Labels
from mapkit.model.geometry.tags import tag_offsets

_SELECTED = "#1668e3"
_HOVERED = "#79b2ff"
_ROUTE = "#ff7a1a"
_PRICE_TAG = (11.5, "#0d6b4f", WHITE)
_FAINT_TAG = (11.5, "#6b7078", WHITE)
_RULE_TAG = (8.0, "#ffd75e", INK)
_ENTRY_TAG = (12.0, "#2b343f", WHITE)


@dataclass
class Overlay:
    """Marks may name things that the map lacks: those are not shown."""

    selection: tuple[Part, ...] = ()
    hover: Part | None = None
    problems: Mapping[Part, str] = field(default_factory=dict)
    route: tuple[str, ...] = ()
    tags: Mapping[str, str] = field(default_factory=dict)
    faint_tags: frozenset[str] = frozenset()
    rule_marks: Mapping[str, str] = field(default_factory=dict)
    entry_costs: Mapping[str, int] = field(default_factory=dict)
    houses: Mapping[str, Sequence[int | None]] = field(default_factory=dict)
    _placed_for: object = None
    _offsets: Sequence[Point] = ()

    def mark_rules(self, board: Map) -> None:
        self.rule_marks, self.entry_costs = {}, {}
        if board.rules:
            # Imported here: a map without special rules opens sooner without the engine.
            from mapkit.rules import city_marks, entry_costs

            self.rule_marks = {city: str(mark) for city, mark in city_marks(board).items()}
            self.entry_costs = entry_costs(board)

    def touching(self, cities: Set[str]) -> "Overlay":
        """Without the selection and the problems that lie away from these cities."""
        return replace(
            self,
            selection=tuple(part for part in self.selection if not cities.isdisjoint(part.names)),
            problems={
                p: level for p, level in self.problems.items() if not cities.isdisjoint(p.names)
            },
        )

    def halos(self, plan: Plan) -> Iterator[dict[Hashable, Figure]]:
        """Under the pieces, from the lowest layer up: problems, route, hover, selection."""
        route = [*map(Part.city, self.route), *(Part.link(*two) for two in pairwise(self.route))]
        for colors, width, dashed in (
            ({p: SEVERITY_COLORS[level] for p, level in self.problems.items()}, 5.0, True),
            (dict.fromkeys(route, _ROUTE), 4.0, False),
            ({self.hover: _HOVERED} if self.hover else {}, 2.6, False),
            (dict.fromkeys(self.selection, _SELECTED), 3.0, False),
        ):
            yield {
                part: figure
                for part, color in colors.items()
                if (figure := _halo(plan, part, width, color, dashed))
            }

    def house_figures(self, plan: Plan) -> dict[Hashable, Figure]:
        figures: dict[Hashable, Figure] = {}
        for name in self.houses.keys() & plan.positions.keys():
            count = len(plan.board.city_named[name].slot_prices)
            for slot, player in enumerate(self.houses[name][:count]):
                if player is not None:
                    at = _beside(plan.positions[name], *slot_centre(slot, count))
                    figures[name, slot] = Figure(at, marks.house, (player, slot_scale(count)))
        return figures

    def signs(self, plan: Plan) -> dict[Hashable, Figure]:
        """Over everything: tags, problem signs and the handles of selected links."""
        figures = self._tag_figures(plan)
        for part, severity in self.problems.items():
            if spot := _sign_spot(plan, part):
                figures[part] = Figure(spot, marks.problem_sign, (severity,))
        for part in self.selection:
            if part.owner.kind == "link":
                for bend, at in enumerate(plan.paths.get(part.ends, ())[1:-1]):
                    figures["bend", part.ends, bend] = Figure(at, marks.handle, (_SELECTED,))
        return figures

    def _tag_figures(self, plan: Plan) -> dict[Hashable, Figure]:
        entries = {name: f"{cost:+}" for name, cost in self.entry_costs.items()}
        layers = ((entries, _ENTRY_TAG), (self.rule_marks, _RULE_TAG), (self.tags, _PRICE_TAG))
        tags = [
            (name, text, _FAINT_TAG if look is _PRICE_TAG and name in self.faint_tags else look)
            for texts, look in layers
            for name, text in texts.items()
            if text and name in plan.positions
        ]
        # The terrain stays the same through a drag, and so tags ride along with their cities.
        if self._placed_for != (plan.terrain, tags):
            sizes = [(name, marks.tag_size(text, look[0])) for name, text, look in tags]
            labels = Labels(plan.plates, plan.badges)
            self._offsets = tag_offsets(plan.positions, labels, sizes, tag_obstacles(plan))
            self._placed_for = (plan.terrain, tags)
        return {
            (name, look): Figure(_beside(plan.positions[name], *offset), marks.tag, (text, *look))
            for (name, text, look), offset in zip(tags, self._offsets, strict=True)
        }


def _sign_spot(plan: Plan, part: Part) -> Point | None:
    if part.kind == "region" and (caption := plan.terrain.captions.regions.get(part.name)):
        # The region's name has found room already.
        return (caption.box.left - 7, caption.box.centre[1])
    centre = hits.point_of(plan, part)
    offset = {"city": (-19, 0), "region": (0, 0)}.get(part.kind, (-11, -11))
    return _beside(centre, *offset) if centre else None


def _beside(at: Point, x: float, y: float) -> Point:
    return (at[0] + x, at[1] + y)


def _halo(plan: Plan, part: Part, width: float, color: str, dashed: bool) -> Figure | None:
    box = hits.box_of(plan, part)
    if box is None:
        return None
    look = (width, color, dashed)
    if part.kind == "region":
        return Figure((0, 0), _area_halo, (plan.terrain.areas[part.name], *look))
    if part.kind in ("link", "bend"):
        return Figure((0, 0), _pipe_halo, (plan.paths[part.ends], *look))
    if part.kind == "plate":
        return Figure((0, 0), _plate_halo, (box, *look))
    radius = DISC_RADIUS if part.kind == "city" else BADGE_RADIUS
    return Figure(box.centre, _ring_halo, (radius, *look))


def _area_halo(area: MultiPolygon, width: float, color: str, dashed: bool) -> Art:
    return marks.halo(shape_path(area), min(width, 3.0), color, dashed)


def _pipe_halo(path: Sequence[Point], width: float, color: str, dashed: bool) -> Art:
    return marks.halo(lines(path), PIPE_WIDTH + 2 * width, color, dashed)


def _plate_halo(box: Box, width: float, color: str, dashed: bool) -> Art:
    return marks.halo(rounded(box.grown(width / 2), 4), width, color, dashed)


def _ring_halo(radius: float, width: float, color: str, dashed: bool) -> Art:
    return marks.halo(circle(radius + 1 + width / 2), width, color, dashed)
