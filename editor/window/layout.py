"""Remembers the window's size and arrangement between runs."""

from PySide6.QtCore import QByteArray, QSize

from editor import preferences
from editor.window.workspace import Workspace

_FIRST_SIZE = QSize(1500, 950)
# For a title bar and borders, which Qt cannot measure before the window shows.
_FRAME = QSize(4, 36)


def restore_layout(window: Workspace) -> None:
    """The window is kept on its screen, which may be smaller than it was."""
    saved = preferences.settings()
    geometry, splitter = saved.value("window/geometry"), saved.value("window/splitter")
    if not (isinstance(geometry, QByteArray) and window.restoreGeometry(geometry)):
        window.resize(_FIRST_SIZE.boundedTo(window.screen().availableSize() - _FRAME))
    if isinstance(splitter, QByteArray):
        window.splitter.restoreState(splitter)
    window.sidebar.restore_state(str(saved.value("window/sidebar", "")))
    snap = str(saved.value("window/snap", "cities")).split()
    window.snapping.to_grid, window.snapping.to_cities = "grid" in snap, "cities" in snap


def save_layout(window: Workspace) -> None:
    saved = preferences.settings()
    saved.setValue("window/geometry", window.saveGeometry())
    if window.sidebar.isVisible() and not window.sidebar.folded:
        saved.setValue("window/splitter", window.splitter.saveState())
    saved.setValue("window/sidebar", window.sidebar.save_state())
    snap = {"grid": window.snapping.to_grid, "cities": window.snapping.to_cities}
    saved.setValue("window/snap", " ".join(name for name, on in snap.items() if on))
    saved.sync()
