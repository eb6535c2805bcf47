"""The Help menu."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMessageBox

from editor.window.actions import Action, Key, Menu, Registry
from editor.window.workspace import Workspace
from mapkit.version import __version__


def _guide(registry: Registry, window: Workspace) -> None:
    from editor.window.guide import Guide

    guide = window.findChild(Guide) or Guide(window, registry)
    guide.show()
    guide.raise_()
    guide.activateWindow()


def _welcome(registry: Registry, window: Workspace) -> None:
    # Imported here: a window that opens on a map does without it.
    from editor.window.welcome import Welcome

    window.show_welcome(lambda: Welcome(window, registry))


def _about(window: Workspace) -> None:
    QMessageBox.about(
        window,
        "About Mapkit",
        f"<h3>Mapkit {__version__}</h3>"
        "<p>Draw, check and playtest maps for Power Grid.</p>"
        "<p>Mapkit is unofficial, and free under the MIT licence. Power Grid is a game by "
        "Friedemann Friese, published by 2F-Spiele. The file NOTICE.md credits the data.</p>",
    )


def help_menu(registry: Registry) -> Menu:
    return Menu(
        "&Help",
        (
            Action(
                "guide",
                "&Quick Guide and Keys",
                partial(_guide, registry),
                ("F1", Key.HelpContents),
                needs=None,
            ),
            Action("welcome", "&Welcome Page", partial(_welcome, registry), needs=None),
            Action("about", "&About Mapkit", _about, needs=None, role=QAction.MenuRole.AboutRole),
        ),
    )
