"""The fuels of a map or a variant: which are in play, and their names and looks."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QToolButton, QWidget

from editor.forms.field import Binding
from editor.inputs import Choice, Line
from editor.panel_parts.choosers import ask_for_color
from editor.pieces import token_icon
from editor.widgets import button, clear, hint, row, stack, swatch, tip, tool
from mapkit.errors import EditError
from mapkit.model import FuelMarket, FuelTable, FuelTrack, Map, MapFuel
from mapkit.model.fuels import SHAPES
from mapkit.model.settings import overlay
from mapkit.rules import fuel_edits

_TITLES = ("In play", "Name", "Colour", "Shape", "Hybrid")
# A file may declare any number, and the validator says so.
_MOST_ROWS = 12


class _Row:
    def __init__(self, owner: "FuelList", key: str) -> None:
        self.in_play, self.hybrid = QCheckBox(), QCheckBox()
        self.name, self.shape = Line(""), Choice("")
        self.color, self.remove = QToolButton(), tool("×", lambda: owner.remove(key))
        self.shape.setMinimumContentsLength(7)
        self.in_play.clicked.connect(lambda on: owner.put_in_play(key, on))
        self.name.entered.connect(partial(owner.rename, key))
        self.color.clicked.connect(lambda: owner.choose_color(key))
        self.shape.chosen.connect(lambda shape: owner.state(key, "Reshape", shape=shape))
        self.hybrid.clicked.connect(lambda on: owner.state(key, "Change", hybrid=on))
        self.parts = (self.in_play, self.name, self.color, self.shape, self.hybrid, self.remove)

    def show(self, fuel: MapFuel, removable: bool) -> None:
        name, dropped = str(fuel.name), bool(fuel.track.drop)
        names = ("{} is in play", "Name of {}", "Colour of {}", "Shape of {}", "Hybrids burn {}")
        for part, words in zip(self.parts, (*names, "Delete {}"), strict=True):
            part.setAccessibleName(words.format(name))
            part.setToolTip(tip(words.format(name)))
        self.in_play.setToolTip(tip(f"Untick to drop {name}, with the plants that burn only it."))
        self.in_play.setChecked(not dropped)
        self.name.setPlaceholderText(fuel.key)
        self.name.show_text(name)
        self.color.setIcon(swatch(fuel.color))
        self.color.setAccessibleDescription(fuel.track.color or fuel.color)
        if fuel.color != self.shape.property("color"):
            self.shape.setProperty("color", fuel.color)
            self.shape.offer((s, s, token_icon(replace(fuel, shape=s))) for s in SHAPES)
        self.shape.show_value(fuel.shape)
        self.hybrid.setChecked(fuel.hybrid)
        self.remove.setVisible(removable)
        for part in (self.name, self.color, self.shape, self.hybrid):
            part.setEnabled(not dropped)


class FuelList(QWidget):
    """`binding` is a market that is never None, over the one that lies beneath it."""

    def __init__(self, binding: Binding) -> None:
        super().__init__()
        self._binding = binding
        self._rows: dict[str, _Row] = {}
        self._grid = QGridLayout()
        self._grid.setSpacing(3)
        self._grid.setColumnStretch(1, 1)
        self._new = Line("Name of a new fuel", "A new fuel, such as gas")
        self._new.returnPressed.connect(self._add)
        stack(self._grid, row(self._new, button("Add", self._add, "Add the fuel")), into=self)

    @property
    def fuels(self) -> FuelTable:
        return self._table(self._binding.value)

    def refresh(self) -> None:
        fuels = self.fuels.declared[:_MOST_ROWS]
        if [fuel.key for fuel in fuels] != list(self._rows):
            self._lay_out([fuel.key for fuel in fuels])
        beneath = self._table(FuelMarket())
        for fuel in fuels:
            self._rows[fuel.key].show(fuel, removable=beneath.find(fuel.key) is None)

    def state(self, key: str, verb: str, **values: Any) -> None:
        self._edit(verb, key, partial(self._stated, key, values))

    def put_in_play(self, key: str, on: bool) -> None:
        def change(board: Map) -> Map:
            if on:
                fuel_edits.require_room(self.fuels)
            elif self.fuels.keys == (key,):
                raise EditError("A game needs at least one fuel.")
            return self._stated(key, {"drop": not on}, board)

        self._edit("Bring back" if on else "Drop", key, change)

    def rename(self, key: str, text: str) -> None:
        def change(board: Map) -> Map:
            name = fuel_edits.require_free_name(self.fuels, text or key, key)
            board = fuel_edits.called_by_key(board, str(self.fuels.name(key)), key)
            return self._stated(key, {"name": name}, board)

        self._edit("Rename", key, change)

    def choose_color(self, key: str) -> None:
        if fuel := self.fuels.find(key):
            page = self._binding.page
            ask_for_color(
                page, str(fuel.name), fuel.color, lambda c: self.state(key, "Colour", color=c)
            )

    def remove(self, key: str) -> None:
        def change(board: Map) -> Map:
            market = self._binding.get(board)
            changed = self._binding.put(board, market.with_track(market.key_for(key), None))
            if fuel_edits.names_fuel(changed, self.fuels, key):
                raise EditError(
                    f"Plants or rules still name {self.fuels.name(key)}. Change those first, or "
                    'untick "In play" to drop it.'
                )
            return changed

        self._edit("Delete", key, change)

    def _add(self) -> None:
        name = self._new.text()

        def change(market: FuelMarket) -> FuelMarket:
            return market.with_track(*fuel_edits.new_fuel(self.fuels, name))

        if self._binding.change(change, f"Add {name.strip()}"):
            self._new.clear()
        self._new.setFocus()

    def _edit(self, verb: str, key: str, change: Callable[[Map], Map]) -> None:
        self._binding.page.edit(f"{verb} {self.fuels.name(key)}", change)

    def _table(self, market: FuelMarket) -> FuelTable:
        return FuelTable(overlay(self._binding.default_value, market))

    def _stated(self, key: str, values: dict[str, Any], board: Map) -> Map:
        """The map with these values, of which the file gets those that are not the usual."""
        market: FuelMarket = self._binding.get(board)
        word = next((w for w in market.stated if self.fuels.kind(w) == key), key)
        track = market.stated.get(word) or FuelTrack()
        unset: dict[str, Any] = dict.fromkeys(values)
        bare = replace(track, **unset)
        usual = self._table(market.with_track(word, bare)).find(key)
        assert usual is not None
        held = {**vars(usual), "name": str(usual.name), "drop": bool(usual.track.drop)}
        track = replace(bare, **{k: v for k, v in values.items() if v != held[k]})
        is_idle = track == FuelTrack() and self._table(FuelMarket()).find(key)
        return self._binding.put(board, market.with_track(word, None if is_idle else track))

    def _lay_out(self, keys: list[str]) -> None:
        clear(self._grid)
        self._rows = {key: _Row(self, key) for key in keys}
        for column, title in enumerate(_TITLES):
            heading = hint(title)
            heading.setWordWrap(False)
            heading.setMinimumWidth(heading.sizeHint().width() + 2)
            self._grid.addWidget(heading, 0, column)
        for line, made in enumerate(self._rows.values(), 1):
            for column, part in enumerate(made.parts):
                wide = part in (made.name, made.shape)
                align = Qt.AlignmentFlag(0) if wide else Qt.AlignmentFlag.AlignCenter
                self._grid.addWidget(part, line, column, align)
