"""The figures panel."""

from editor.document import Document
from editor.forms.field import Binding
from editor.forms.figures_editor import FiguresEditor
from editor.panel_parts.choosers import copy_button
from editor.panel_parts.defaults import deck_or_none, edition_note
from editor.panels.form_page import FormPage
from editor.widgets import Notice, heading, row, scrolling, stack
from editor.wording.keys import figure_title
from mapkit.formats.schema import record_schema
from mapkit.model import Figures, Map
from mapkit.rules.edits import unplaced
from mapkit.text.phrases import listed


class FiguresPage(FormPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._binding = Binding.of_map(self).key("figures")
        self._editor = FiguresEditor(self._binding, record_schema(Map).fields["figures"])
        self._note = Notice("info")
        copy = copy_button("the figures", self._copy)
        self.column.addLayout(row(heading("Figures"), None, copy))
        self.column.addWidget(scrolling(stack(self._note, self._editor, None)))

    def refresh(self) -> None:
        self._editor.refresh()
        deck = deck_or_none(self.board)
        keys = [
            k
            for k in record_schema(Figures).fields
            if deck and getattr(deck.figures, k, None) is not None
        ]
        titles = listed(f'"{figure_title(key)}"' for key in keys)
        note = f"The deck has figures of its own for {titles}: see the Deck panel." if keys else ""
        self._note.say(f"{note} {edition_note(self.board)}".strip())

    def _copy(self, other: Map) -> None:
        self._binding.set(unplaced(other.figures), f"Copy the figures of {other.name}")
