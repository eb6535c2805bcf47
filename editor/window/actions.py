"""The one registry of what the user can do. It feeds menus, shortcuts, toolbar and palette."""

from __future__ import annotations

import html
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from editor import dialogs
from editor.document import Document
from editor.icons import drawn_icon, icon
from editor.widgets import literal
from editor.window.workspace import Workspace
from mapkit.errors import MapkitError
from mapkit.geometry.sizes import shortened

Key = QKeySequence.StandardKey


def _any_map(document: Document) -> bool:
    return True


def _plain(title: str) -> str:
    return "&".join(part.replace("&", "") for part in title.split("&&"))


@dataclass(frozen=True)
class Action:
    key: str
    # With "&" before the letter that the menu underlines.
    title: str
    run: Callable[[Workspace], object]
    # Menus show the first.
    shortcuts: tuple[str | QKeySequence.StandardKey, ...] = ()
    _: KW_ONLY
    # None if it works with no map open.
    needs: Callable[[Document], object] | None = _any_map
    about: str = ""
    # A name in `editor.icons`, or else a drawing of its own, as `drawn_icon` takes it.
    icon: str = ""
    shape: str = ""
    # What follows the title in the menu, such as the step that Undo would undo.
    subject: Callable[[Document], str] | None = None
    checked: Callable[[Workspace], bool] | None = None
    # It changes only the view, so a gesture may go on through it.
    passive: bool = False
    role: QAction.MenuRole = QAction.MenuRole.NoRole

    @property
    def plain_title(self) -> str:
        return _plain(self.title)


class Menu(NamedTuple):
    title: str
    # None is a dividing line.
    entries: Sequence[Action | Menu | None] = ()
    # Entries that are listed afresh each time, such as recent files.
    listing: Callable[[], Iterable[Action]] | None = None


class Registry:
    def __init__(self, window: Workspace) -> None:
        self._window = window
        self._menus: list[Menu] = []
        self._made: dict[str, tuple[Action, QAction]] = {}

    def add_menu(self, menu: Menu) -> None:
        self._menus.append(menu)
        self._fill(self._window.menuBar().addMenu(menu.title), menu)

    def __getitem__(self, key: str) -> QAction:
        return self._made[key][1]

    def listed(self) -> Iterator[tuple[str, Action]]:
        """Every action, after the titles of the menus that lead to it."""

        def walk(menu: Menu, path: str) -> Iterator[tuple[str, Action]]:
            for entry in (*menu.entries, *(menu.listing() if menu.listing else ())):
                if isinstance(entry, Menu):
                    yield from walk(entry, f"{path} › {_plain(entry.title)}")
                elif entry is not None:
                    yield path, entry

        for menu in self._menus:
            yield from walk(menu, _plain(menu.title))

    def allows(self, action: Action) -> bool:
        document = self._window.document
        return action.needs is None or (document is not None and bool(action.needs(document)))

    def shortcut_of(self, action: Action) -> str:
        keys = self[action.key].shortcut() if action.key in self._made else QKeySequence()
        return keys.toString(QKeySequence.SequenceFormat.NativeText)

    def run(self, action: Action, checked: bool = False) -> None:
        if not action.passive:
            self._window.settle()
        try:
            if self.allows(action):
                action.run(self._window)
        except MapkitError as error:
            dialogs.tell(self._window, str(error))
        self.refresh()

    def refresh(self) -> None:
        """Enable, tick and word each action as things now stand."""
        document = self._window.document
        for action, made in self._made.values():
            made.setEnabled(self.allows(action))
            if action.checked is not None:
                made.setChecked(action.checked(self._window))
            if action.subject is not None:
                subject = shortened(action.subject(document)) if document else ""
                made.setText(f"{action.title} {literal(subject)}".strip())

    def _fill(self, made: QMenu, menu: Menu) -> None:
        for entry in menu.entries:
            if entry is None:
                made.addSeparator()
            elif isinstance(entry, Menu):
                self._fill(made.addMenu(entry.title), entry)
            else:
                made.addAction(self._make(entry))
        if menu.listing is not None:
            made.aboutToShow.connect(partial(self._list, made, menu.listing))

    def _list(self, made: QMenu, listing: Callable[[], Iterable[Action]]) -> None:
        made.clear()
        for action in listing():
            entry = made.addAction(action.title)
            entry.setStatusTip(action.about)
            entry.triggered.connect(partial(self.run, action))
        if made.isEmpty():
            made.addAction("None yet").setEnabled(False)

    def _make(self, action: Action) -> QAction:
        made = QAction(action.title, self._window)
        made.setObjectName(action.key)
        made.setMenuRole(action.role)
        made.setCheckable(action.checked is not None)
        made.setStatusTip(action.about)
        made.setIconText(action.plain_title.rstrip("…"))
        shortcuts: list[QKeySequence] = []
        for keys in action.shortcuts:
            found = (
                QKeySequence.keyBindings(keys) if isinstance(keys, Key) else [QKeySequence(keys)]
            )
            # Qt takes the same keys, given twice, for a clash, and then obeys neither.
            shortcuts += [each for each in found if each not in shortcuts]
        made.setShortcuts(shortcuts)
        if action.icon or action.shape:
            made.setIcon(icon(action.icon) if action.icon else drawn_icon(action.shape))
        made.triggered.connect(partial(self.run, action))
        self._made[action.key] = (action, made)
        keys = self.shortcut_of(action)
        title = f"{made.iconText()} ({keys})" if keys else made.iconText()
        rich = f"<b>{html.escape(title)}</b><br>{html.escape(action.about)}"
        made.setToolTip(rich if action.about else title)
        return made
