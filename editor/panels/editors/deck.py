"""Chooses a deck, and edits it. A shipped deck is copied into the map by its first change."""

from dataclasses import replace

from editor.inputs import Choice
from editor.panels.editors.cards import CardsGrid
from editor.panels.forms.editor import Editor
from editor.panels.forms.record import Form, other_fields
from editor.panels.forms.spot import Spot
from editor.panels.usual import deck_or_none
from editor.widgets import stack
from mapkit.formats.deckfile import BASE_DECK, deck_of
from mapkit.formats.shapes import Field
from mapkit.formats.shipped import deck_names
from mapkit.model import Deck, Map
from mapkit.model.settings import BASE_FIGURES, overlay
from mapkit.rules.edits import unplaced

_OWN = object()


def written_out(spot: Spot) -> Spot:
    """The deck itself, whether the spot names it or holds it."""

    def get(board: Map) -> Deck:
        stated = spot.get(board) or spot.usual(board)
        return deck_or_none(Map(deck=stated)) or Deck()

    def put(board: Map, deck: Deck) -> Map:
        old = get(board)
        if isinstance(spot.get(board), Deck):
            return spot.put(board, deck)
        return board if deck == old else spot.put(board, _own_copy(deck, old))

    def usual(board: Map) -> Deck:
        return Deck(figures=overlay(BASE_FIGURES, board.figures))

    return Spot(spot.page, "the deck", get, put, usual)


def _own_copy(deck: Deck, shipped: Deck) -> Deck:
    """What the shipped deck says of itself would not be true of the copy."""
    name = f"{deck.name}, changed" if deck.name == shipped.name and deck.name else deck.name
    notes = "" if deck.notes == shipped.notes else deck.notes
    return replace(unplaced(deck), name=name, notes=notes)


class DeckChoice(Choice):
    def __init__(self, spot: Spot, left_out: str = "") -> None:
        """`left_out` is the title for stating no deck, unless that is the base deck."""
        super().__init__("Deck")
        self._spot, self._left_out = spot, left_out
        shipped = [(deck_of(Map(deck=name)).name or name, name) for name in deck_names()]
        first = [(left_out, None)] if left_out else []
        self.offer([*first, *shipped, ("A deck of its own", _OWN)])
        self.chosen.connect(self._choose)

    def refresh(self) -> None:
        value = self._spot.value or (None if self._left_out else BASE_DECK)
        if isinstance(value, str):
            self.setPlaceholderText(f"{value} (unknown)")
            value = value.strip().lower()
        self.show_value(_OWN if isinstance(value, Deck) else value)

    def _choose(self, value: object) -> None:
        if value is _OWN and not isinstance(self._spot.value, Deck):
            deck = written_out(self._spot).value
            self._spot.set(_own_copy(deck, deck), "Copy the deck into the map")
        elif value is not _OWN:
            usual = value == BASE_DECK and not self._left_out
            self._spot.set(None if usual else value, "Choose a deck")


def deck_form(spot: Spot) -> Form:
    return Form(other_fields(Deck, ("plants",)), spot.key, folded=("figures",))


class DeckEditor(Editor):
    """A variant's deck."""

    def __init__(self, spot: Spot, field: Field) -> None:
        super().__init__(spot, field)
        deck = written_out(spot)
        self._choice = DeckChoice(spot, "The map's deck")
        self._form, self._cards = deck_form(deck), CardsGrid(deck.key("plants"), fitted=False)
        self._cards.setFixedHeight(260)
        self._own = stack(self._cards, self._form)
        self.column.addWidget(self._choice)
        self.column.addWidget(self._own)

    def refresh(self) -> None:
        self._own.setVisible(isinstance(self.spot.value, Deck))
        for part in (self._choice, self._form, self._cards):
            part.refresh()
