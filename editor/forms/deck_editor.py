"""Chooses a deck and edits its cards. A shipped deck is copied into the map by its first change."""

from dataclasses import replace
from typing import Any

from editor.forms.field import Binding, Editor
from editor.forms.record import Form, other_fields
from editor.forms.value_text import text_of, value_of
from editor.inputs import Choice
from editor.panel_parts.cells import Cell, Entry
from editor.panel_parts.defaults import deck_or_none
from editor.panel_parts.grid import Grid
from editor.pieces import plant_in_words, token_icon
from editor.widgets import stack, swatch
from editor.wording.keys import words
from mapkit.errors import EditError
from mapkit.formats.deckfile import BASE_DECK, deck_of
from mapkit.formats.schema import Field, record_schema
from mapkit.formats.schema.scalars import ChoiceSchema, FlagSchema
from mapkit.formats.shipped import deck_names
from mapkit.limits import MAX_PLANTS
from mapkit.model import FUELS, Deck, Map, PlantCard
from mapkit.model.settings import BASE_FIGURES, overlay
from mapkit.rules.edits import unplaced

_FIELDS = list(record_schema(PlantCard).fields.values())
_KIND_COLORS = {"hybrid": "#8d7f73", "ecological": "#58b050", "fusion": "#5aa7e6"}


class CardsGrid(Grid):
    """The last row adds a card, and a card whose number is deleted goes."""

    def __init__(self, binding: Binding, *, fitted: bool) -> None:
        super().__init__("Plants", [words(field.key) for field in _FIELDS], fitted=fitted)
        self._binding = binding
        self._icons = {fuel: token_icon(fuel) for fuel in map(str, FUELS)}
        self._icons |= {kind: swatch(color) for kind, color in _KIND_COLORS.items()}
        self.cells.centred, self.grows = False, True
        self.set_width(1, "00 ecological")
        self.allow_sorting()
        self.entered.connect(self._enter)

    def refresh(self) -> None:
        cards = self._binding.value

        def cell(place: int | None, column: int) -> Cell:
            field = _FIELDS[column]
            choices = field.schema.choices if isinstance(field.schema, ChoiceSchema) else ()
            if place is None:
                return Cell(placeholder="" if column else "add…", choices=choices)
            value = getattr(cards[place], field.key)
            return Cell(
                "" if value is False else text_of(field.schema, value),
                about=f"{plant_in_words(cards[place])}. {words(field.key)}: {field.about}",
                icon=self._icons.get(value) if choices else None,
                choices=("yes", "no") if isinstance(field.schema, FlagSchema) else choices,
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

        self._binding.change(change)


def _with(card: PlantCard, field: Field, text: str) -> PlantCard:
    given = text or field.required
    value = value_of(field.schema, text, words(field.key)) if given else field.default
    fields: dict[str, Any] = {field.key: value}
    if field.key == "fuel" and value not in (*FUELS, "hybrid"):
        fields["burns"] = 0
    return replace(card, **fields)


class CardsEditor(Editor):
    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        self._grid = CardsGrid(binding, fitted=True)
        self.column.addWidget(self._grid)

    def refresh(self) -> None:
        self._grid.refresh()


_OWN = object()


def written_out(binding: Binding) -> Binding:
    """The deck itself, whether the binding names it or holds it."""

    def get(board: Map) -> Deck:
        stated = binding.get(board) or binding.default(board)
        return deck_or_none(Map(deck=stated)) or Deck()

    def put(board: Map, deck: Deck) -> Map:
        old = get(board)
        if isinstance(binding.get(board), Deck):
            return binding.put(board, deck)
        return board if deck == old else binding.put(board, _own_copy(deck, old))

    def default(board: Map) -> Deck:
        return Deck(figures=overlay(BASE_FIGURES, board.figures))

    return Binding(binding.page, "the deck", get, put, default)


def _own_copy(deck: Deck, shipped: Deck) -> Deck:
    """What the shipped deck says of itself would not be true of the copy."""
    name = f"{deck.name}, changed" if deck.name == shipped.name and deck.name else deck.name
    notes = "" if deck.notes == shipped.notes else deck.notes
    return replace(unplaced(deck), name=name, notes=notes)


class DeckChoice(Choice):
    def __init__(self, binding: Binding, left_out: str = "") -> None:
        """`left_out` is the title for stating no deck, unless that is the base deck."""
        super().__init__("Deck")
        self._binding, self._left_out = binding, left_out
        shipped = [(deck_of(Map(deck=name)).name or name, name) for name in deck_names()]
        first = [(left_out, None)] if left_out else []
        self.offer([*first, *shipped, ("A deck of its own", _OWN)])
        self.chosen.connect(self._choose)

    def refresh(self) -> None:
        value = self._binding.value or (None if self._left_out else BASE_DECK)
        if isinstance(value, str):
            self.setPlaceholderText(f"{value} (unknown)")
            value = value.strip().lower()
        self.show_value(_OWN if isinstance(value, Deck) else value)

    def _choose(self, value: object) -> None:
        if value is _OWN and not isinstance(self._binding.value, Deck):
            deck = written_out(self._binding).value
            self._binding.set(_own_copy(deck, deck), "Copy the deck into the map")
        elif value is not _OWN:
            default = value == BASE_DECK and not self._left_out
            self._binding.set(None if default else value, "Choose a deck")


def deck_form(binding: Binding) -> Form:
    return Form(other_fields(Deck, ("plants",)), binding.key, folded=("figures",))


class DeckEditor(Editor):
    """A variant's deck."""

    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        deck = written_out(binding)
        self._choice = DeckChoice(binding, "The map's deck")
        self._form, self._cards = deck_form(deck), CardsGrid(deck.key("plants"), fitted=False)
        self._cards.setFixedHeight(260)
        self._own = stack(self._cards, self._form)
        self.column.addWidget(self._choice)
        self.column.addWidget(self._own)

    def refresh(self) -> None:
        self._own.setVisible(isinstance(self.binding.value, Deck))
        for part in (self._choice, self._form, self._cards):
            part.refresh()
