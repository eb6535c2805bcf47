"""Chooses a deck and edits its cards. Of a shipped deck, the map keeps only the changes."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from editor.forms.field import Binding, Editor
from editor.forms.record import Form, other_fields
from editor.forms.value_text import text_of, value_of
from editor.inputs import Choice
from editor.panel_parts.cells import Cell, Entry
from editor.panel_parts.defaults import deck_or_none, fuels_anywhere
from editor.panel_parts.grid import Grid
from editor.pieces import plant_in_words, token_icon
from editor.widgets import stack, swatch
from editor.wording.keys import words
from mapkit.errors import EditError
from mapkit.formats.deckfile import BASE_DECK, named_deck
from mapkit.formats.schema import Field, record_schema
from mapkit.formats.shipped import deck_names
from mapkit.limits import MAX_PLANTS
from mapkit.model import Deck, FuelTable, Map, PlantCard
from mapkit.model.deck import BURN_NOTHING, PLAIN_KINDS
from mapkit.model.locks import lock_follows
from mapkit.model.settings import BASE_FIGURES, overlay
from mapkit.rules.deck_edits import as_deck, own_copy, restated
from mapkit.rules.fuel_words import unknown_fuels
from mapkit.rules.parameters import no_such_fuel
from mapkit.text.phrases import suggestion

_FIELDS = list(record_schema(PlantCard).fields.values())
_TITLES = {"number": "No.", "powers": "Cities", "called": "Label"}
_KIND_COLORS = {"hybrid": "#8d7f73", "ecological": "#58b050", "fusion": "#5aa7e6"}


class CardsGrid(Grid):
    """The last row adds a card, and a card whose number is deleted goes."""

    def __init__(self, binding: Binding, *, fitted: bool) -> None:
        super().__init__(
            "Plants", [_TITLES.get(f.key, words(f.key)) for f in _FIELDS], fitted=fitted
        )
        self._binding = binding
        # The cards in the order of the last edit, so that no row moves while it is filled in.
        self._order: tuple[PlantCard, ...] = ()
        self.cells.centred, self.grows = False, True
        for column, sample in ((0, "00"), (2, "Bur"), (3, "Citi"), (4, "Pl")):
            self.set_width(column, sample)
        self.set_width(5, "hydro")
        self.allow_sorting()
        self.entered.connect(self._enter)

    def refresh(self) -> None:
        cards, fuels = self._as_shown(self._binding.value), fuels_anywhere(self._binding.page.board)
        icons = {fuel.key: token_icon(fuel) for fuel in fuels.declared}
        icons |= {kind: swatch(color) for kind, color in _KIND_COLORS.items()}
        offered = {
            "fuel": (*(str(fuel.name) for fuel in fuels), *PLAIN_KINDS),
            "plus": ("yes", "no"),
            "called": sorted({card.called for card in cards if card.called}),
        }

        def cell(place: int | None, column: int) -> Cell:
            field = _FIELDS[column]
            choices = offered.get(field.key, ())
            if place is None:
                return Cell(placeholder="" if column else "add…", choices=choices)
            card = cards[place]
            about = f"{plant_in_words(card, fuels)}. {words(field.key)}: {field.about}"
            if field.key == "fuel":
                names = (str(fuels.name(word)) for word in card.fuel_words)
                faults = (str(no_such_fuel(word, fuels)) for word in unknown_fuels(card, fuels))
                icon, fault = icons.get(fuels.kind_of(card)), next(faults, "")
                return Cell(", ".join(names), fault=fault, about=about, icon=icon, choices=choices)
            value = getattr(card, field.key)
            text = "" if value is False else text_of(field.schema, value)
            return Cell(text, about=about, choices=choices)

        self.show_rows([*range(len(cards)), None], cell)

    def show_plant(self, label: str) -> None:
        for place, card in enumerate(self._as_shown(self._binding.value)):
            if card.label == label:
                self.choose_keys([place])
                self.go_to(place)
                self.setFocus()

    def chosen_labels(self) -> list[str]:
        cards = dict(enumerate(self._as_shown(self._binding.value)))
        return [cards[place].label for place in self.chosen_keys() if place in cards]

    def _as_shown(self, cards: tuple[PlantCard, ...]) -> tuple[PlantCard, ...]:
        return self._order if Counter(cards) == Counter(self._order) else cards

    def _enter(self, entries: list[Entry]) -> None:
        fuels = fuels_anywhere(self._binding.page.board)

        def change(board: Map) -> Map:
            old = self._as_shown(self._binding.get(board))
            cards, last = dict(enumerate(old)), None
            gone = {place for place, column, text in entries if not column and not text}
            for place, column, text in entries:
                field = _FIELDS[column]
                if place is None and not column and text:
                    last = len(cards)
                    cards[last] = PlantCard(0, next(iter(fuels.keys), "coal"), 2, 2)
                elif place in gone:
                    continue
                elif place is None and last is None:
                    raise EditError("Give the plant's number first.")
                at = last if place is None else place
                assert at is not None
                if field.key == "fuel":
                    cards[at] = _burning(cards[at], text, fuels)
                else:
                    cards[at] = _with(cards[at], field, text)
            if len(cards) - len(gone) > MAX_PLANTS:
                raise EditError(f"A deck holds at most {MAX_PLANTS} plants.")
            self._order = tuple(card for place, card in cards.items() if place not in gone)
            left = {card.label for card in self._order}
            for place, card in enumerate(old):
                if card.label not in left:
                    new = None if place in gone else cards[place].label
                    board = lock_follows(board, "plants", card.label, new)
            return self._binding.put(board, self._order)

        if self._binding.page.edit(f"Change {self._binding.title}", change):
            # At once, so that Tab leads on into the row of a card that has just been added.
            self.refresh()


def _with(card: PlantCard, field: Field, text: str) -> PlantCard:
    given = text or field.required
    value = value_of(field.schema, text, words(field.key)) if given else field.default
    fields: dict[str, Any] = {field.key: value}
    return replace(card, **fields)


def _burning(card: PlantCard, text: str, fuels: FuelTable) -> PlantCard:
    """`text` is one word, or several such as "oil, gas" or "oil or gas"."""
    typed = [text] if fuels.find(text) else re.split(r"[,;/+]|\s(?:or|and)\s", text.strip("[]"))
    kinds = tuple(dict.fromkeys(fuels.kind(word) for word in typed if word.strip()))
    card = replace(card, fuel=kinds[0] if len(kinds) == 1 else kinds)
    if unknown := unknown_fuels(card, fuels):
        hint = suggestion(unknown[0], (*fuels.words, *PLAIN_KINDS))
        raise EditError(
            f'The map has no fuel named "{unknown[0]}". '
            f"{hint or 'Add it in the Fuel panel, or give the plant a label.'}"
        )
    if not kinds or (kinds[1:] and set(kinds) & set(BURN_NOTHING)):
        raise EditError("Give one or more fuels, or one of hybrid, ecological and fusion.")
    return replace(card, burns=0 if kinds[0] in BURN_NOTHING else card.burns or 1)


class CardsEditor(Editor):
    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        self._grid = CardsGrid(binding, fitted=True)
        self.column.addWidget(self._grid)

    def refresh(self) -> None:
        self._grid.refresh()


_OWN, _CHANGED = object(), object()


def _stated(binding: Binding) -> Binding:
    """The deck as the file has it, where a shipped deck's name is a deck based on that one."""

    def get(board: Map) -> Deck:
        return as_deck(binding.get(board) or binding.default(board))

    def put(board: Map, deck: Deck) -> Map:
        if deck == get(board):
            return board
        if deck == as_deck(binding.default(board)):
            return binding.put(board, None)
        return binding.put(board, deck.based_on if deck == as_deck(deck.based_on) else deck)

    return Binding(binding.page, "the deck", get, put)


def written_out(binding: Binding) -> Binding:
    """The deck with every card, whether the binding names it, builds on another or holds it."""
    stated = _stated(binding)

    def get(board: Map) -> Deck:
        return deck_or_none(Map(deck=stated.get(board))) or stated.get(board)

    def put(board: Map, deck: Deck) -> Map:
        return board if deck == get(board) else stated.put(board, restated(stated.get(board), deck))

    def default(board: Map) -> Deck:
        return Deck(figures=overlay(BASE_FIGURES, board.figures))

    return Binding(binding.page, "the deck", get, put, default)


class DeckChoice(Choice):
    def __init__(self, binding: Binding, left_out: str = "") -> None:
        """`left_out` is the title for stating no deck, unless that is the base deck."""
        super().__init__("Deck")
        self._binding, self._left_out = binding, left_out
        self.chosen.connect(self._choose)

    def refresh(self) -> None:
        value = self._binding.value or (None if self._left_out else BASE_DECK)
        options: list[tuple[str, object]] = [(self._left_out, None)] if self._left_out else []
        options += [(named_deck(name).name or name, name) for name in deck_names()]
        if isinstance(value, str):
            self.setPlaceholderText(f"{value} (unknown)")
            value = value.strip().lower()
        elif isinstance(value, Deck) and value.based_on:
            base = deck_or_none(Map(deck=value.based_on))
            options.append((f"{base.name if base else value.based_on}, with changes", _CHANGED))
            value = _CHANGED
        self.offer([*options, ("A deck of its own", _OWN)])
        self.show_value(_OWN if isinstance(value, Deck) else value)

    def _choose(self, value: object) -> None:
        if value is _OWN and (based_on := _stated(self._binding).value.based_on):
            shipped = deck_or_none(Map(deck=based_on)) or Deck()
            deck = replace(written_out(self._binding).value, based_on="", remove=())
            self._binding.set(own_copy(deck, shipped), "Copy the deck into the map")
        elif value is not _OWN and value is not _CHANGED:
            default = value == BASE_DECK and not self._left_out
            self._binding.set(None if default else value, "Choose a deck")


def deck_form(binding: Binding) -> Form:
    """The settings as they hold, and the changes to a shipped deck as they are stated."""
    whole, stated = written_out(binding), _stated(binding)

    def binding_of(key: str) -> Binding:
        return (stated if key in ("based_on", "remove", "labels") else whole).key(key)

    return Form(other_fields(Deck, ("plants",)), binding_of, folded=("labels", "figures"))


class DeckEditor(Editor):
    """A variant's deck."""

    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        deck = written_out(binding)
        self._choice = DeckChoice(binding, "The map's deck")
        self._form, self._cards = deck_form(binding), CardsGrid(deck.key("plants"), fitted=False)
        self._cards.setFixedHeight(260)
        self._own = stack(self._cards, self._form)
        self.column.addWidget(self._choice)
        self.column.addWidget(self._own)

    def refresh(self) -> None:
        self._own.setVisible(isinstance(self.binding.value, Deck))
        for part in (self._choice, self._form, self._cards):
            part.refresh()
