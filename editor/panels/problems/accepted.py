"""The findings that the map accepts, with their reasons."""

from dataclasses import replace

from editor.board import Part
from editor.panels.kit.cells import Cell, Entry
from editor.panels.kit.grid import Grid
from editor.panels.kit.page import Page
from editor.wording.findings import explanation
from mapkit.checks.acceptance import subjects
from mapkit.model import Map

_REASON = 2


class AcceptedGrid(Grid):
    def __init__(self, page: Page) -> None:
        super().__init__("Accepted findings", ("Code", "About", "Reason"))
        self._page = page
        self.entered.connect(self._set_reasons)
        self.rows_chosen.connect(self._reveal)

    def refresh(self) -> None:
        entries = self._page.board.accept

        def cell(place: int, column: int) -> Cell:
            entry = entries[place]
            if column == _REASON:
                return Cell(entry.reason, fault="" if entry.reason else "It needs a reason.")
            if column == 0:
                from mapkit.checks.registry import code_named

                code = code_named(entry.code)
                return Cell(entry.code, editable=False, about=explanation(code) if code else "")
            names = str(subjects(entry))
            return Cell(names, editable=False, about=names, placeholder="the whole map")

        self.show_rows(range(len(entries)), cell)

    def delete(self) -> None:
        gone = self.chosen_keys()

        def change(board: Map) -> Map:
            kept = (entry for place, entry in enumerate(board.accept) if place not in gone)
            return replace(board, accept=tuple(kept))

        self._page.edit("Report again", change)

    def _set_reasons(self, entries: list[Entry]) -> None:
        accepted = list(self._page.board.accept)
        for place, _, text in entries:
            accepted[place] = replace(accepted[place], reason=text)
        self._page.edit("Change reason", lambda board: replace(board, accept=tuple(accepted)))

    def _reveal(self) -> None:
        document = self._page.document
        for entry in (self._page.board.accept[place] for place in self.chosen_keys()[:1]):
            document.select([*map(Part.city, entry.cities), *map(Part.region, entry.regions)])
            document.reveal(sorted(document.selection))
