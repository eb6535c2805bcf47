"""Editors of lists of cities or regions, and of the names that cities take in a variant."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QHideEvent, QIcon

from editor.board import Part
from editor.forms.field import Binding, Editor
from editor.inputs import Choice
from editor.panel_parts.cells import Cell, Entry
from editor.panel_parts.containers import Flow
from editor.panel_parts.grid import Grid
from editor.panel_parts.typed_values import natural_order
from editor.widgets import button, clear, row, severity_icon, swatch, tool
from mapkit.errors import EditError
from mapkit.formats.schema import Field
from mapkit.geometry.colors import region_colors
from mapkit.model.map import Renaming
from mapkit.model.references import key_names
from mapkit.text.phrases import did_you_mean

_LONGEST_CHIP = 30


class NamesEditor(Editor):
    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        self._document = binding.page.document
        self._noun = "city" if key_names(field.key, "cities") else "region"
        self._shown: object = None
        self._chips, what = Flow(), self.title.lower()
        self._add = Choice(f"Add to {what}", f"Add a {self._noun}…")
        self._add.chosen.connect(lambda name: self._include([name]))
        self._pick = button("Pick on board", self._toggle_picking, f"Pick {what} on the board")
        self._pick.setCheckable(True)
        self._take = button(
            "Add selected", lambda: self._include(self._selected()), f"Add selected to {what}"
        )
        line = row(self._add, self._pick, self._take)
        line.setStretch(0, 1)
        self.column.addLayout(self._chips)
        self.column.addLayout(line)
        self.setFocusProxy(self._add)
        self._document.picking_changed.connect(self._picking_stopped)
        self._document.selection_changed.connect(self._offer_selection)

    def refresh(self) -> None:
        board, names = self._document.board, self.binding.value or ()
        colors = region_colors(board)
        known: dict[str, str | None] = dict(colors)
        if self._noun == "city":
            known = {name: colors.get(c.region or "") for name, c in board.city_named.items()}
        if self._shown != (names, known):
            self._shown = (names, known)
            self._show_chips(names, known)
            others = sorted(known.keys() - set(names), key=natural_order)
            self._add.offer((name, name) for name in others)
        self._add.show_value(None)
        if self._pick.isChecked():
            self._document.select(self._parts())
        self._offer_selection()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._pick.isChecked():
            self._document.stop_picking()

    def _show_chips(self, names: tuple[str, ...], known: dict[str, str | None]) -> None:
        if self.isAncestorOf(self.window().focusWidget() or self.window()):
            self._add.setFocus()
        clear(self._chips)
        for name in dict.fromkeys(names):
            about = f"Remove {name}" if name in known else f"The map has no such {self._noun}."
            chip = tool(f"{name[:_LONGEST_CHIP]}  ×", partial(self._exclude, name), about)
            chip.setAutoRaise(False)
            chip.setAccessibleName(f"Remove {name} from {self.title.lower()}")
            color = known.get(name)
            plain = QIcon() if name in known else severity_icon("error")
            chip.setIcon(swatch(color) if color else plain)
            self._chips.addWidget(chip)

    def _parts(self) -> list[Part]:
        return [*map(Part.city if self._noun == "city" else Part.region, self.binding.value or ())]

    def _name_of(self, part: Part) -> str | None:
        owner = part.owner
        if owner.kind == self._noun:
            return owner.name
        city = self._document.board.city_named.get(owner.name) if owner.kind == "city" else None
        return city.region if city else None

    def _selected(self) -> list[str]:
        names = map(self._name_of, sorted(self._document.selection))
        return [name for name in dict.fromkeys(names) if name is not None]

    def _offer_selection(self) -> None:
        self._take.setEnabled(bool(self._selected()) and not self._pick.isChecked())

    def _include(self, names: list[str]) -> None:
        self.binding.change(lambda old: tuple(dict.fromkeys((*(old or ()), *names))))

    def _exclude(self, name: str) -> None:
        left_out = None if self.default is None else ()
        self.binding.change(lambda old: tuple(n for n in old or () if n != name) or left_out)

    def _toggle_picking(self) -> None:
        wanted = self._pick.isChecked()
        self._document.stop_picking()
        if wanted:
            prompt = f"{self.title}: click a {self._noun} to add or remove it."
            self._document.start_picking(prompt, self._picked)
            self._pick.setChecked(True)
            self._document.select(self._parts())
        self._offer_selection()

    def _picking_stopped(self) -> None:
        if not self._document.picking:
            self._pick.setChecked(False)

    def _picked(self, part: Part) -> None:
        if (name := self._name_of(part)) is None:
            return
        if name in (self.binding.value or ()):
            self._exclude(name)
        else:
            self._include([name])


class RenamesEditor(Editor):
    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        self._grid = Grid(self.title, ("City", "New name"), fitted=True)
        self._grid.cells.centred, self._grid.grows = False, True
        self._grid.entered.connect(self._enter)
        self.column.addWidget(self._grid)

    def refresh(self) -> None:
        entries, cities = self.binding.value, self.binding.page.board.city_named

        def cell(place: int | None, column: int) -> Cell:
            if place is None:
                return Cell(
                    placeholder="" if column else "add…", choices=() if column else [*cities]
                )
            name = entries[place].name
            if column:
                return Cell(entries[place].to)
            fault = "" if name in cities else "The map has no such city."
            return Cell(name, fault=fault, choices=[*cities])

        self._grid.show_rows([*range(len(entries)), None], cell)

    def _enter(self, entries: list[Entry]) -> None:
        cities = self.binding.page.board.city_named

        def change(old: tuple[Renaming, ...]) -> Any:
            rows = list(old)
            for place, column, text in entries:
                if not column and text and text not in cities:
                    raise EditError(f'There is no city named "{text}".{did_you_mean(text, cities)}')
                if place is None and not column:
                    rows.append(Renaming(text))
                elif place is None and len(rows) == len(old):
                    raise EditError("Give the city first.")
                else:
                    at = -1 if place is None else place
                    rows[at] = (
                        replace(rows[at], to=text) if column else replace(rows[at], name=text)
                    )
            return tuple(entry for entry in rows if entry.name)

        self.binding.change(change)
