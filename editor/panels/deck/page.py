"""The deck panel."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from editor.document import Document
from editor.panels.deck.pile import PileView
from editor.panels.editors.cards import CardsGrid
from editor.panels.editors.deck import DeckChoice, deck_form, written_out
from editor.panels.form_page import FormPage
from editor.panels.forms.record import Form
from editor.panels.forms.spot import Spot
from editor.panels.kit.boxes import Tabs
from editor.panels.kit.files import ask_for_file
from editor.widgets import heading, hint, menu_button, row, scrolling, stack
from mapkit.formats.deckfile import deck_text, load_deck
from mapkit.formats.files import write_bytes
from mapkit.model import Deck
from mapkit.rules.edits import unplaced
from mapkit.wording import counted, listed

_KINDS = "Decks (*.yaml *.yml)"


class DeckPage(FormPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._stated = Spot.of_map(self).key("deck")
        self._deck = written_out(self._stated)
        self._choice, self._total = DeckChoice(self._stated), hint()
        cards, pile = CardsGrid(self._deck.key("plants"), fitted=False), PileView(self)
        form = deck_form(self._deck)
        self._views: dict[str, CardsGrid | PileView | Form] = {
            "Pile": pile,
            "Plants": cards,
            "Settings": form,
        }
        views = (pile, stack(cards, self._total), scrolling(stack(form, None)))
        self._tabs = Tabs("Views of the deck", dict(zip(self._views, views, strict=True)))
        self._tabs.turned.connect(self.refresh)
        top = row(heading("Deck"), self._choice, menu_button("File", self._files, "Deck file"))
        top.setStretch(1, 1)
        self.column.addLayout(top)
        self.column.addWidget(self._tabs, 1)

    def refresh(self) -> None:
        self._choice.refresh()
        self._views[self._tabs.title].refresh()
        plants = self._deck.value.plants
        kinds = Counter(card.fuel for card in plants).most_common()
        total = f"{counted(len(plants), 'plant')}: {listed(f'{n} {kind}' for kind, n in kinds)}."
        own = isinstance(self.board.deck, Deck)
        note = "Delete a number to remove its plant." if own else "A change copies it into the map."
        self._total.setText(f"{total} {note}" if plants else "No plants.")

    def _files(self) -> Iterator[tuple[str, Callable[[], object]]]:
        yield "Load a deck file…", lambda: ask_for_file(self, "Load a deck", _KINDS, self._load)
        yield (
            "Save as a deck file…",
            lambda: ask_for_file(self, "Save the deck", "Decks", self._save, "deck.yaml"),
        )

    def _load(self, path: Path) -> None:
        self._stated.set(unplaced(load_deck(path)), "Load a deck")

    def _save(self, path: Path) -> None:
        write_bytes(path, deck_text(self._deck.value).encode())
