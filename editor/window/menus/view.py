"""The View menu."""

from functools import partial

from PySide6.QtWidgets import QApplication

from editor import preferences
from editor.board import Part
from editor.panels import PANELS
from editor.theme import THEMES, Theme, apply_theme
from editor.window.actions import Action, Key, Menu, Registry
from editor.window.palette import Entry, Palette, city_entries
from editor.window.workspace import Workspace


def _find(registry: Registry, window: Workspace) -> None:
    entries = [
        Entry(a.plain_title, path, partial(registry.run, a), registry.shortcut_of(a), a.about)
        for path, a in registry.listed()
        if registry.allows(a) and a.key != "palette"
    ]
    if window.document is not None:
        entries += city_entries(window.document.board, partial(_go_to_city, window))
    Palette(window, "Type a command or a city", entries)


def _go_to_city(window: Workspace, name: str) -> None:
    window.tab.document.select([Part.city(name)])
    window.tab.document.reveal([Part.city(name), Part("plate", (name,))])
    window.focus_board()


def _show_panel(window: Workspace, key: str) -> None:
    window.sidebar.show_panel(key)


def _theme(theme: Theme) -> Action:
    def choose(window: Workspace) -> None:
        window.theme = theme
        preferences.settings().setValue("theme", theme)
        apply_theme(theme)

    title = "Follow the &System" if theme == "system" else f"&{theme.title()}"
    return Action(f"theme-{theme}", title, choose, needs=None, checked=lambda w: w.theme == theme)


def _next_area(window: Workspace) -> None:
    sidebar, focus = window.sidebar, QApplication.focusWidget() or window
    problems = sidebar.page("problems")
    if problems is not None and problems.isAncestorOf(focus):
        window.focus_board()
    else:
        sidebar.show_panel("problems" if sidebar.isAncestorOf(focus) else sidebar.current)


def _fold(window: Workspace) -> None:
    window.sidebar.set_folded(not window.sidebar.folded)
    window.focus_board()


def _step_tab(window: Workspace, by: int) -> None:
    window.tabs.setCurrentIndex((window.tabs.currentIndex() + by) % window.tabs.count())


_PANELS = [
    Action(
        f"panel-{panel.key}",
        panel.title,
        partial(_show_panel, key=panel.key),
        (f"Ctrl+{number}",) if number < 10 else (),
        about=panel.about,
    )
    for number, panel in enumerate(PANELS, start=1)
]


def view_menu(registry: Registry) -> Menu:
    return Menu(
        "&View",
        (
            Action(
                "palette",
                "&Find…",
                partial(_find, registry),
                ("Ctrl+K", Key.Find, "Ctrl+Shift+P"),
                needs=None,
                about="Find a command or a city by typing a few letters.",
                icon="search",
            ),
            None,
            Action(
                "zoom-in",
                "Zoom &In",
                lambda w: w.canvas.zoom_in(),
                (Key.ZoomIn, "Ctrl+=", "+"),
                passive=True,
            ),
            Action(
                "zoom-out",
                "Zoom &Out",
                lambda w: w.canvas.zoom_out(),
                (Key.ZoomOut, "-"),
                passive=True,
            ),
            Action(
                "fit",
                "&Whole Board",
                lambda w: w.canvas.fit(),
                ("Ctrl+0", "F"),
                icon="fit",
                passive=True,
            ),
            None,
            Menu("&Panels", _PANELS),
            Action("fold", "&Hide the Panels", _fold, ("F9",), checked=lambda w: w.sidebar.folded),
            Action(
                "next-area",
                "Go to the Next &Area",
                _next_area,
                ("F6",),
                about="From the board to the panel, to the problems, and back.",
            ),
            None,
            Action(
                "next-tab",
                "&Next Tab",
                partial(_step_tab, by=1),
                ("Ctrl+PgDown", Key.NextChild),
                needs=None,
            ),
            Action(
                "previous-tab",
                "P&revious Tab",
                partial(_step_tab, by=-1),
                ("Ctrl+PgUp", Key.PreviousChild),
                needs=None,
            ),
            None,
            Menu("&Theme", [*map(_theme, THEMES)]),
        ),
    )
