"""The name, the icon and the members of one named group."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from typing import Any, get_args

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QLayout, QToolButton, QWidget

from editor.board import Part
from editor.board.group_icons import group_icon
from editor.document import Document
from editor.inputs import Choice, Line
from editor.panel_parts.containers import Flow
from editor.panel_parts.page import Page
from editor.panel_parts.typed_values import natural_order
from editor.widgets import clear, heading, hint, label, row, severity_icon, stack, tool
from mapkit.model import Map, edits
from mapkit.model.map import Group, Icon, LinkEnds

_LONGEST_CHIP = 30
# More would slow the form. The board shows them all.
_MOST_CHIPS = 100


def free_group_name(board: Map) -> str:
    names = (f"Group {number}" for number in count(len(board.groups) + 1))
    return next(name for name in names if name not in board.group_named)


def selected_members(document: Document) -> tuple[tuple[str, ...], tuple[LinkEnds, ...]]:
    links = (document.board.links[ends] for ends in document.selected_links)
    return tuple(document.selected_cities), tuple((link.a, link.b) for link in links)


def parts_of(group: Group) -> list[Part]:
    return [*map(Part.city, group.cities), *(Part.link(a, b) for a, b in group.links)]


class GroupEditor(QFrame):
    # With the new name.
    renamed = Signal(str)

    def __init__(self, page: Page, done: Callable[[], object] | None = None) -> None:
        """With `done`, it stands in a box of its own, with a button that calls that."""
        super().__init__()
        self._page, self._document = page, page.document
        self._group = ""
        self._shown: object = None
        self._name, self._icon = Line("Name of the group"), Choice("Icon of the group")
        self._name.entered.connect(self._rename)
        self._icon.offer((icon, icon, group_icon(icon)) for icon in get_args(Icon))
        self._icon.chosen.connect(self._set_icon)
        self._chips, self._note = Flow(), hint()
        self._add = Choice("Add to the group", "add…")
        self._add.setMinimumContentsLength(4)
        self._add.chosen.connect(self._toggle)
        self._pick = _small("Pick on board", self._toggle_picking, "Pick the group on the board")
        self._pick.setCheckable(True)
        self._take = _small("Add selected", self._add_selected, "Add selected to the group")
        buttons = Flow()
        for made in (self._add, self._pick, self._take):
            buttons.addWidget(made)
        parts: list[QLayout | QWidget] = [
            row(label("Name", wrap=False), self._name, self._icon),
            self._chips,
            self._note,
            buttons,
        ]
        if done is not None:
            close = _small("Done", done, "Done with the group")
            parts.insert(0, row(heading("The group", wrap=False), None, close))
            self.setObjectName("group")
            self.setStyleSheet("#group { background: #20808080; border-radius: 4px; }")
        column = stack(*parts, into=self, gap=4).layout()
        if column is not None and done is not None:
            column.setContentsMargins(5, 4, 5, 5)
        self.setFocusProxy(self._name)
        self._document.picking_changed.connect(self._picking_stopped)
        self._document.selection_changed.connect(self._offer_selection)

    def show_group(self, name: str) -> None:
        board, self._group = self._page.board, name
        group = board.group_named[name]
        self._name.show_text(name)
        self._icon.show_value(group.icon)
        members = list(dict.fromkeys(parts_of(group)))
        known = [
            *map(Part.city, sorted(board.city_named, key=natural_order)),
            *sorted(Part.link(link.a, link.b) for link in board.links.values()),
        ]
        if self._shown != (members, known):
            self._shown = (members, known)
            self._show_chips(members[:_MOST_CHIPS], set(known))
            taken = set(members)
            self._add.offer((_title(part), part) for part in known if part not in taken)
        more = len(members) - _MOST_CHIPS
        self._note.setText(f"And {more:,} more." if members else "It has no cities or links yet.")
        self._note.setVisible(more > 0 or not members)
        self._add.show_value(None)
        self._offer_selection()

    def start_typing(self) -> None:
        self._name.setFocus()
        self._name.selectAll()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._pick.isChecked():
            self._document.stop_picking()

    def _show_chips(self, members: Iterable[Part], known: set[Part]) -> None:
        here = self.window().focusWidget()
        if here is not None and self._chips.indexOf(here) >= 0:
            self._add.setFocus()
        clear(self._chips)
        for part in members:
            title = _title(part)
            about = f"Remove {title}" if part in known else f"The map has no such {part.kind}."
            text, remove = f"{title[:_LONGEST_CHIP]} ×", partial(self._toggle, part)
            chip = _small(text, remove, f"Remove {title} from the group", about)
            if part not in known:
                chip.setIcon(severity_icon("error"))
            self._chips.addWidget(chip)
            chip.show()

    def _rename(self, name: str) -> None:
        old = self._group
        if self._page.edit(f"Rename {old}", partial(edits.rename_group, old=old, new=name)):
            self._group = name
            self.renamed.emit(name)

    def _set_icon(self, icon: Any) -> None:
        name = self._group
        self._page.edit(
            f"Change the icon of {name}", lambda b: edits.change_group(b, name, icon=icon)
        )

    def _toggle(self, part: Part) -> None:
        part, group = part.owner, self._page.board.group_named.get(self._group)
        if group is None or part.kind == "region":
            return
        change = edits.leave_group if part in parts_of(group) else edits.join_group
        members: dict[str, Any] = (
            {"cities": part.names} if part.kind == "city" else {"links": [part.names]}
        )
        self._page.edit(f"Change {self._group}", partial(change, name=self._group, **members))

    def _add_selected(self) -> None:
        cities, links = selected_members(self._document)
        join = partial(edits.join_group, name=self._group, cities=cities, links=links)
        self._page.edit(f"Add to {self._group}", join)

    def _offer_selection(self) -> None:
        self._take.setEnabled(any(selected_members(self._document)))

    def _toggle_picking(self) -> None:
        is_wanted = self._pick.isChecked()
        self._document.stop_picking()
        if is_wanted:
            prompt = f"{self._group}: click a city or a link to add or remove it."
            self._document.start_picking(prompt, self._toggle)
            self._pick.setChecked(True)

    def _picking_stopped(self) -> None:
        if not self._document.picking:
            self._pick.setChecked(False)


def _small(text: str, action: Callable[[], object], name: str, about: str = "") -> QToolButton:
    made = tool(text, action, about)
    made.setAutoRaise(False)
    made.setAccessibleName(name)
    return made


def _title(part: Part) -> str:
    return "–".join(part.names)
