"""The board's drawing, for the playtest report."""

from editor.board import BoardScene
from editor.board.export import scene_svg, start_without_window
from mapkit.model import Map
from mapkit.playtest.output.heat_maps import Drawing


def draw_board(board: Map) -> Drawing:
    start_without_window()
    scene = BoardScene(board)
    plan, svg = scene.plan, scene_svg(scene)
    plates, badges = list(plan.plates.values()), list(plan.badges.values())
    return Drawing(
        svg, plan.terrain.reach, plan.positions, plan.paths, plates, badges, scene.picture_problem
    )
