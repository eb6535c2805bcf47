"""Plant cards as a table."""

from dataclasses import replace
from typing import Any

from editor.panels.forms.editor import Editor
from editor.panels.forms.spot import Spot
from editor.panels.forms.texts import text_of, value_of
from editor.panels.kit.cells import Cell, Entry
from editor.panels.kit.grid import Grid
from editor.pieces import plant_in_words, token_icon
from editor.widgets import swatch
from editor.wording.keys import words
from mapkit.errors import EditError
from mapkit.formats.shapes import Field, record_shape
from mapkit.formats.shapes.scalars import ChoiceShape, FlagShape
from mapkit.limits import MAX_PLANTS
from mapkit.model import FUELS, PlantCard

_FIELDS = list(record_shape(PlantCard).fields.values())
_KIND_COLORS = {"hybrid": "#8d7f73", "ecological": "#58b050", "fusion": "#5aa7e6"}


class CardsGrid(Grid):
    """The last row adds a card, and a card whose number is deleted goes."""

    def __init__(self, spot: Spot, *, fitted: bool) -> None:
        super().__init__("Plants", [words(field.key) for field in _FIELDS], fitted=fitted)
        self._spot = spot
        self._icons = {fuel: token_icon(fuel) for fuel in map(str, FUELS)}
        self._icons |= {kind: swatch(color) for kind, color in _KIND_COLORS.items()}
        self.cells.centred, self.grows = False, True
        self.set_width(1, "00 ecological")
        self.allow_sorting()
        self.entered.connect(self._enter)

    def refresh(self) -> None:
        cards = self._spot.value

        def cell(place: int | None, column: int) -> Cell:
            field = _FIELDS[column]
            choices = field.shape.choices if isinstance(field.shape, ChoiceShape) else ()
            if place is None:
                return Cell(placeholder="" if column else "add…", choices=choices)
            value = getattr(cards[place], field.key)
            return Cell(
                "" if value is False else text_of(field.shape, value),
                about=f"{plant_in_words(cards[place])}. {words(field.key)}: {field.about}",
                icon=self._icons.get(value) if choices else None,
                choices=("yes", "no") if isinstance(field.shape, FlagShape) else choices,
            )

        self.show_rows([*range(len(cards)), None], cell)

    def _enter(self, entries: list[Entry]) -> None:
        def change(old: tuple[PlantCard, ...]) -> tuple[PlantCard, ...]:
            cards, last = dict(enumerate(old)), None
            gone = {place for place, column, text in entries if not column and not text}
            for place, column, text in entries:
                field = _FIELDS[column]
                if place is None and not column and text:
                    last = len(cards)
                    cards[last] = PlantCard(0, "coal", 2, 2)
                elif place in gone:
                    continue
                elif place is None and last is None:
                    raise EditError("Give the plant's number first.")
                at = last if place is None else place
                assert at is not None
                cards[at] = _with(cards[at], field, text)
            if len(cards) - len(gone) > MAX_PLANTS:
                raise EditError(f"A deck holds at most {MAX_PLANTS} plants.")
            return tuple(card for place, card in cards.items() if place not in gone)

        self._spot.change(change)


def _with(card: PlantCard, field: Field, text: str) -> PlantCard:
    given = text or field.required
    value = value_of(field.shape, text, words(field.key)) if given else field.default
    fields: dict[str, Any] = {field.key: value}
    if field.key == "fuel" and value not in (*FUELS, "hybrid"):
        fields["burns"] = 0
    return replace(card, **fields)


class CardsEditor(Editor):
    def __init__(self, spot: Spot, field: Field) -> None:
        super().__init__(spot, field)
        self._grid = CardsGrid(spot, fitted=True)
        self.column.addWidget(self._grid)

    def refresh(self) -> None:
        self._grid.refresh()
