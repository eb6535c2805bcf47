"""The Tools menu."""

from editor.canvas.tools import TOOLS, Tool
from editor.widgets import literal
from editor.window.actions import Action, Menu
from editor.window.workspace import Workspace


def _taking_up(tool: type[Tool]) -> Action:
    def take_up(window: Workspace) -> None:
        window.canvas.use(tool)
        window.focus_board()

    return Action(
        f"tool-{tool.key}",
        literal(tool.title),
        take_up,
        (tool.shortcut,),
        about=tool.about,
        shape=tool.shape,
        checked=lambda w: w.document is not None and type(w.canvas.tool) is tool,
    )


def _snap_to_grid(window: Workspace) -> None:
    window.snapping.to_grid = not window.snapping.to_grid
    for tab in window.map_tabs:
        tab.canvas.resetCachedContent()
        tab.canvas.viewport().update()


def _snap_to_cities(window: Workspace) -> None:
    window.snapping.to_cities = not window.snapping.to_cities


TOOL_ACTIONS = tuple(map(_taking_up, TOOLS))
TOOLS_MENU = Menu(
    "&Tools",
    (
        *TOOL_ACTIONS,
        None,
        Action(
            "snap-grid",
            "Snap to &Grid",
            _snap_to_grid,
            ("G",),
            about="Show a grid of 10 mm, and keep to it.",
            checked=lambda w: w.snapping.to_grid,
            passive=True,
        ),
        Action(
            "snap-cities",
            "Snap to &Other Cities",
            _snap_to_cities,
            about="A dragged city lines up with its neighbours.",
            checked=lambda w: w.snapping.to_cities,
            passive=True,
        ),
    ),
)
