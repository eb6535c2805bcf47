"""The play table's commands, by title. One that is refused says why in a box."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from editor.dialogs import plain_box
from editor.play.autosave import kept_games
from editor.play.save_and_resume import ask_for_game
from editor.widgets import literal
from editor.wording.findings import refusal_in_words
from mapkit.errors import MapkitError
from mapkit.formats.files import PathLike

Key = QKeySequence.StandardKey
_MOST_LISTED = 12


class Commands:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._actions: dict[str, QAction] = {}

    def __getitem__(self, title: str) -> QAction:
        return self._actions[title]

    def add(self, menu: QMenu, title: str, run: Callable[[], object], *keys: Key | str) -> QAction:
        action = self._actions[title] = menu.addAction(title)
        # A standard key may be one of the others, and a key that is there twice does nothing.
        action.setShortcuts(list({(s := QKeySequence(k)).toString(): s for k in keys}.values()))
        action.triggered.connect(lambda: self.attempt(run))
        return action

    def attempt(self, run: Callable[[], object]) -> None:
        try:
            run()
        except MapkitError as error:
            box = plain_box(self._window, refusal_in_words(error))
            box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            box.open()


def add_kept_games(menu: QMenu, resume: Callable[[PathLike], object]) -> None:
    """A submenu that lists the autosaves afresh each time that it opens."""
    kept = menu.addMenu("Resume")
    kept.aboutToShow.connect(partial(_list_kept, kept, resume))


def _list_kept(menu: QMenu, resume: Callable[[PathLike], object]) -> None:
    menu.clear()
    kept = kept_games(_MOST_LISTED + 1)
    for path, title in kept[:_MOST_LISTED]:
        menu.addAction(literal(title)).triggered.connect(lambda _=False, p=path: resume(p))
    if kept[_MOST_LISTED:]:
        menu.addSeparator()
        menu.addAction("All games…").triggered.connect(lambda: _choose_kept(menu, resume))
    if menu.isEmpty():
        menu.addAction("No game yet").setEnabled(False)


def _choose_kept(menu: QMenu, resume: Callable[[PathLike], object]) -> None:
    window: QWidget = menu
    while parent := window.parentWidget():
        window = parent
    if path := ask_for_game(window):
        resume(path)
