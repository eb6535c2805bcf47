"""The figures panel."""

from editor.document import Document
from editor.panels.editors.figures import FiguresEditor
from editor.panels.form_page import FormPage
from editor.panels.forms.spot import Spot
from editor.panels.kit.boards import copy_button
from editor.panels.usual import deck_or_none, edition_note
from editor.widgets import Notice, heading, row, scrolling, stack
from editor.wording.keys import figure_title
from mapkit.formats.shapes import record_shape
from mapkit.model import Figures, Map
from mapkit.rules.edits import unplaced
from mapkit.wording import listed


class FiguresPage(FormPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._spot = Spot.of_map(self).key("figures")
        self._editor = FiguresEditor(self._spot, record_shape(Map).fields["figures"])
        self._note = Notice("info")
        copy = copy_button("the figures", self._copy)
        self.column.addLayout(row(heading("Figures"), None, copy))
        self.column.addWidget(scrolling(stack(self._note, self._editor, None)))

    def refresh(self) -> None:
        self._editor.refresh()
        deck = deck_or_none(self.board)
        keys = [
            k
            for k in record_shape(Figures).fields
            if deck and getattr(deck.figures, k, None) is not None
        ]
        titles = listed(f'"{figure_title(key)}"' for key in keys)
        note = f"The deck has figures of its own for {titles}: see the Deck panel." if keys else ""
        self._note.say(f"{note} {edition_note(self.board)}".strip())

    def _copy(self, other: Map) -> None:
        self._spot.set(unplaced(other.figures), f"Copy the figures of {other.name}")
