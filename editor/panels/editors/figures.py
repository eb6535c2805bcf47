"""The editor of figures: the map's, a deck's or a variant's."""

from dataclasses import replace
from typing import Any

from editor.panels.forms.editor import Editor
from editor.panels.forms.grids import ListEditor, with_row
from editor.panels.forms.record import Form, other_fields
from editor.panels.forms.spot import Spot
from editor.panels.kit.boxes import Fold
from editor.panels.kit.cells import Cell, Entry
from editor.panels.kit.grid import Grid
from editor.panels.kit.parsing import whole
from editor.widgets import hint, stack
from editor.wording.keys import figure_title
from mapkit.formats.shapes import Field, record_shape
from mapkit.formats.shapes.containers import ByPlayersShape
from mapkit.formats.shapes.scalars import WholeShape
from mapkit.model import PLAYER_COUNTS, Figures
from mapkit.model.settings import BASE_FIGURES
from mapkit.wording import counted

_FIELDS = record_shape(Figures).fields
_BY_PLAYERS = [
    key
    for key, field in _FIELDS.items()
    if isinstance(field.shape, ByPlayersShape) and isinstance(field.shape.cell, WholeShape)
]
_ABOUT = "Grey figures are the usual ones. Type over one to change it. Delete brings it back."


class FiguresEditor(Editor):
    def __init__(self, spot: Spot, field: Field) -> None:
        usual = spot.usual
        spot = spot.or_blank(Figures()).over(lambda board: usual(board) or BASE_FIGURES)
        super().__init__(spot, field)
        self._grid = Grid("Figures by player count", [*map(str, PLAYER_COUNTS)], fitted=True)
        self._grid.title_rows(figure_title)
        self._grid.entered.connect(self._enter)
        self._income = ListEditor(spot.key("income"), _FIELDS["income"])
        self._income.grid.title_rows(lambda n: "More" if n is None else counted(n, "city"))
        self._fold = Fold("Income", lambda: stack(hint(_FIELDS["income"].about), self._income))
        self._rest = Form(other_fields(Figures, (*_BY_PLAYERS, "income")), spot.key)
        for part in (hint(f"By number of players. {_ABOUT}"), self._grid, self._rest, self._fold):
            self.column.addWidget(part)

    def refresh(self) -> None:
        own, usual = self.spot.value, self.spot.usual_value

        def cell(key: str, column: int) -> Cell:
            value, otherwise = (
                (getattr(figures, key) or {}).get(PLAYER_COUNTS[column]) for figures in (own, usual)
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

        self.spot.change(change)
