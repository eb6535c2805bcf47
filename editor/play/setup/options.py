"""The edition, the deck and the map's variants."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QVBoxLayout, QWidget

from editor import dialogs
from editor.widgets import clear, form, literal, shrinkable, stack, tip
from mapkit.formats.deckfile import deck_of
from mapkit.formats.forms import OWN_SUFFIXES
from mapkit.formats.shipped import deck_names
from mapkit.model import Map
from mapkit.model.map import EDITIONS
from mapkit.play.match import Options
from mapkit.rules import with_edition


class OptionFields(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.deck = QComboBox()
        self.deck.setAccessibleName("Deck")
        shrinkable(self.deck)
        self.deck.addItem("The map's own", "")
        for name in deck_names():
            self.deck.addItem(deck_of(Map(deck=name)).name or name, name)
        self.deck.addItem("A deck file…")
        self.deck.activated.connect(self._choose_deck)
        self._deck = ""
        self.edition = QComboBox()
        self.edition.setAccessibleName("Edition")
        self.edition.addItems([edition.capitalize() for edition in EDITIONS])
        self.edition.activated.connect(self.changed)
        self._own_edition = EDITIONS[0]
        self.variants: dict[str, QCheckBox] = {}
        self._ticks = QVBoxLayout()
        self.lines = form(("Edition", self.edition), ("Deck", self.deck))
        stack(self.lines, self._ticks, into=self)

    @property
    def options(self) -> Options:
        ticked = tuple(name for name, tick in self.variants.items() if tick.isChecked())
        edition = EDITIONS[self.edition.currentIndex()]
        return Options(self._deck, ticked, None if edition == self._own_edition else edition)

    def show_options(self, board: Map, options: Options) -> None:
        self._show_deck(options.deck)
        # A saved game's map has its edition's rules written into it.
        settled = board.edition != EDITIONS[0] and with_edition(board) is board
        self._own_edition = board.edition
        self.edition.setEnabled(not settled)
        self.edition.setCurrentIndex(EDITIONS.index(options.edition or board.edition))
        clear(self._ticks)
        self.variants = {}
        for variant in {variant.name: variant for variant in board.variants}.values():
            tick = QCheckBox(literal(f"Variant: {variant.name}"))
            tick.setToolTip(tip(variant.about))
            tick.setChecked(variant.name in options.variants)
            tick.toggled.connect(self.changed)
            shrinkable(tick)
            self._ticks.addWidget(tick)
            self.variants[variant.name] = tick

    def _show_deck(self, deck: str) -> None:
        if self.deck.findData(deck) < 0:
            self.deck.insertItem(self.deck.count() - 1, Path(deck).name, deck)
        self._deck = deck
        self.deck.setCurrentIndex(self.deck.findData(deck))

    def _choose_deck(self) -> None:
        deck = self.deck.currentData()
        if deck is None:
            kind = dialogs.file_kind("Decks", OWN_SUFFIXES)
            deck = str(dialogs.file_to_open(self, "Choose a deck", kind) or self._deck)
        self._show_deck(deck)
        self.changed.emit()
