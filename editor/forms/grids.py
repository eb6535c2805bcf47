"""Editors of tables and of lists of plain values."""

from collections.abc import Mapping
from typing import Any

from editor.forms.field import Binding, Editor
from editor.forms.value_text import text_of, value_of
from editor.panel_parts.cells import Cell, Entry
from editor.panel_parts.grid import Grid
from editor.panel_parts.typed_values import whole
from mapkit.errors import EditError
from mapkit.formats.schema import Field
from mapkit.formats.schema.containers import ListSchema, TableSchema
from mapkit.formats.schema.scalars import WholeSchema
from mapkit.model import PLAYER_COUNTS, ByPlayers, Table


def with_row(table: Table[Any] | None, players: int, value: Any) -> ByPlayers[Any] | None:
    """A table by player count with one row set, or left out for None."""
    rows = dict(table or ()) | {players: value}
    kept = {count: rows[count] for count in sorted(rows) if rows[count] is not None}
    extra = table.extra if table is not None else ()
    return ByPlayers(kept, extra) if kept or extra else None


class ByPlayersEditor(Editor):
    """Numbers stand side by side, and anything longer one above another."""

    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        assert isinstance(field.schema, TableSchema)
        self._cell = field.schema.cell
        self._across = isinstance(self._cell, WholeSchema)
        titles = [f"{count} players" for count in PLAYER_COUNTS]
        self._grid = Grid(self.title, titles if self._across else [self.title], fitted=True)
        if not self._across:
            self._grid.title_rows(lambda count: f"{count} players")
            self._grid.horizontalHeader().hide()
        self._grid.entered.connect(self._enter)
        self.column.addWidget(self._grid)

    def refresh(self) -> None:
        table, default = self.binding.value or {}, self.default or self.binding.default_value or {}

        def cell(key: int, column: int) -> Cell:
            value, otherwise = table.get(key + column), default.get(key + column)
            return Cell(
                text_of(self._cell, value),
                changed=value not in (None, otherwise),
                placeholder=text_of(self._cell, otherwise),
            )

        self._grid.show_rows(PLAYER_COUNTS[:1] if self._across else PLAYER_COUNTS, cell)

    def _enter(self, entries: list[Entry]) -> None:
        def change(table: Any) -> Any:
            for key, column, text in entries:
                default = (self.default or {}).get(key + column)
                value = value_of(self._cell, text, self.title) if text else default
                table = with_row(table, key + column, value)
            return self.default if table is None else table

        self.binding.change(change)


class TableEditor(Editor):
    """Values by a number, such as a price. The last row adds one."""

    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        assert isinstance(field.schema, TableSchema)
        self._cell = field.schema.cell
        self._new: int | None = None
        first = "Price" if "price" in f"{field.key} {field.about}".lower() else "Number"
        second = "How many" if isinstance(self._cell, WholeSchema) else self.title
        self._grid = Grid(self.title, (first, second), fitted=True)
        self._grid.set_width(0, "a new one")
        self._grid.grows = True
        self._grid.entered.connect(self._enter)
        self.column.addWidget(self._grid)

    def refresh(self) -> None:
        table = self.binding.value or {}

        def cell(key: int | None, column: int) -> Cell:
            if key is None:
                typed = "" if column or self._new is None else str(self._new)
                return Cell(typed, placeholder="" if column else "add…")
            return Cell(text_of(self._cell, table[key]) if column else str(key))

        self._grid.show_rows([*sorted(table), None], cell)

    def _enter(self, entries: list[Entry]) -> None:
        def change(old: Mapping[int, Any] | None) -> Any:
            # By the key that each row had, so that a pasted block may renumber them all.
            rows = {key: [key, value] for key, value in (old or {}).items()}
            added: list[list[Any]] = []
            for key, column, text in entries:
                schema = self._cell if column else WholeSchema()
                value = value_of(schema, text, "It") if text else None
                if key in rows:
                    rows[key][column] = value
                elif not column:
                    self._new = whole(text) if text else None
                elif self._new is None and text:
                    raise EditError("Give the number in the first column first.")
                else:
                    added.append([self._new, value])
                    self._new = None
            kept = {
                key: value for key, value in (*rows.values(), *added) if None not in (key, value)
            }
            if not kept and self.default is None:
                return None
            return Table(dict(sorted(kept.items())), getattr(old, "extra", ()))

        self.binding.change(change)


class ListEditor(Editor):
    """One value in each row. The last row adds one, and an emptied row goes."""

    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        assert isinstance(field.schema, ListSchema)
        self._item = field.schema.item
        self.grid = Grid(self.title, (self.title,), fitted=True)
        self.grid.cells.centred = False
        self.grid.grows = True
        self.grid.horizontalHeader().hide()
        self.grid.entered.connect(self._enter)
        self.column.addWidget(self.grid)

    def refresh(self) -> None:
        default, stated = self.binding.default_value or (), self.binding.value
        values = default if stated is None else stated

        def cell(place: int | None, column: int) -> Cell:
            if place is None:
                return Cell(placeholder="add…")
            text = text_of(self._item, values[place])
            changed = bool(default) and default[place : place + 1] != values[place : place + 1]
            return Cell(text, changed=changed, about=text[:400])

        self.grid.show_rows([*range(len(values)), None], cell)

    def _enter(self, entries: list[Entry]) -> None:
        default = self.binding.default_value

        def change(old: tuple[Any, ...] | None) -> Any:
            values = dict(enumerate((default or ()) if old is None else old))
            for place, _, text in entries:
                value = value_of(self._item, text, "Each entry") if text else None
                values[len(values) if place is None else place] = value
            new = tuple(value for value in values.values() if value is not None)
            return None if self.default is None and new in ((), default) else new

        self.binding.change(change)
