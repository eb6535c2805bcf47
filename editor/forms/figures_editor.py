"""The editor of figures: the map's, a deck's or a variant's."""

from dataclasses import replace
from typing import Any

from editor.forms.field import Binding, Editor
from editor.forms.grids import ListEditor, with_row
from editor.forms.record import Form, other_fields
from editor.panel_parts.cells import Cell, Entry
from editor.panel_parts.containers import Fold
from editor.panel_parts.grid import Grid
from editor.panel_parts.typed_values import whole
from editor.widgets import hint, stack
from editor.wording.keys import figure_title
from mapkit.formats.schema import Field, record_schema
from mapkit.formats.schema.containers import ByPlayersSchema
from mapkit.formats.schema.scalars import WholeSchema
from mapkit.model import PLAYER_COUNTS, Figures
from mapkit.model.settings import BASE_FIGURES
from mapkit.text.phrases import counted

_FIELDS = record_schema(Figures).fields
_BY_PLAYERS = [
    key
    for key, field in _FIELDS.items()
    if isinstance(field.schema, ByPlayersSchema) and isinstance(field.schema.cell, WholeSchema)
]
_ABOUT = "Grey figures are the usual ones. Type over one to change it. Delete brings it back."


class FiguresEditor(Editor):
    def __init__(self, binding: Binding, field: Field) -> None:
        default = binding.default
        binding = binding.or_blank(Figures()).over(lambda board: default(board) or BASE_FIGURES)
        super().__init__(binding, field)
        self._grid = Grid("Figures by player count", [*map(str, PLAYER_COUNTS)], fitted=True)
        self._grid.title_rows(figure_title)
        self._grid.entered.connect(self._enter)
        self._income = ListEditor(binding.key("income"), _FIELDS["income"])
        self._income.grid.title_rows(lambda n: "More" if n is None else counted(n, "city"))
        self._fold = Fold("Income", lambda: stack(hint(_FIELDS["income"].about), self._income))
        self._rest = Form(other_fields(Figures, (*_BY_PLAYERS, "income")), binding.key)
        for part in (hint(f"By number of players. {_ABOUT}"), self._grid, self._rest, self._fold):
            self.column.addWidget(part)

    def refresh(self) -> None:
        own, default = self.binding.value, self.binding.default_value

        def cell(key: str, column: int) -> Cell:
            value, otherwise = (
                (getattr(figures, key) or {}).get(PLAYER_COUNTS[column])
                for figures in (own, default)
            )
            return Cell(
                "" if value is None else str(value),
                changed=value not in (None, otherwise),
                fault="It cannot be less than 0." if (value or 0) < 0 else "",
                about=_FIELDS[key].about,
                placeholder="–" if otherwise is None else str(otherwise),
            )

        self._grid.show_rows(_BY_PLAYERS, cell)
        self._fold.set_title("Income", "changed" if own.income is not None else "as usual")
        self._income.refresh()
        self._rest.refresh()

    def _enter(self, entries: list[Entry]) -> None:
        def change(figures: Figures) -> Figures:
            for key, column, text in entries:
                # Stated even if usual: a deck's or a variant's figure overrides the map's.
                value = whole(text, figure_title(key)) if text else None
                table = with_row(getattr(figures, key), PLAYER_COUNTS[column], value)
                fields: dict[str, Any] = {key: table}
                figures = replace(figures, **fields)
            return figures

        self.binding.change(change)
