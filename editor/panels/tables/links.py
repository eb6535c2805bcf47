"""The table of a map's links, or of a variant's."""

from dataclasses import replace

from editor.board import Part
from editor.forms.field import Binding, Editor
from editor.panel_parts.cells import Cell, Entry, cost_cell
from editor.panel_parts.typed_values import whole
from editor.panels.tables.sheet import Rows, Sheet, pasted_links, split_at_commas
from editor.widgets import button, row
from mapkit.errors import EditError
from mapkit.formats.importers.vocabulary import folded
from mapkit.formats.schema import Field
from mapkit.model import Connection, Map
from mapkit.model.bulk_edits import put_links, with_links
from mapkit.model.references import without_links
from mapkit.text.phrases import counted, did_you_mean

_COST = 2


class LinksSheet(Sheet):
    """Rows are keyed by their place in the list, so that repeats and broken links show too."""

    def __init__(
        self, binding: Binding, name: str, *, priced: bool = True, fitted: bool = False
    ) -> None:
        super().__init__(name, ("From", "To", "Cost")[: 2 + priced], fitted=fitted)
        self._binding, self._page, self._priced = binding, binding.page, priced
        # The cells of the last row, until they make a whole link.
        self._draft = [""] * (2 + priced)
        self._shown: tuple[Connection, ...] = ()
        if priced:
            self.set_width(_COST, "0000000")
        self.entered.connect(self._enter)

    def refresh(self, wanted: str = "") -> None:
        self._shown = links = self._binding.value
        cities = self._page.board.city_named
        names = list(cities)

        def cell(place: int | None, column: int) -> Cell:
            choices = () if column == _COST else names
            if place is None:
                return Cell(
                    self._draft[column], placeholder="" if column else "add…", choices=choices
                )
            if column == _COST:
                return cost_cell(links[place])
            name = (links[place].a, links[place].b)[column]
            fault = "" if name in cities else "The map has no such city."
            return Cell(name, fault=fault, about=name, choices=choices)

        places = [n for n, c in enumerate(links) if wanted in folded(c.a) or wanted in folded(c.b)]
        self.show_rows([*places, None], cell)

    def parts(self) -> list[Part]:
        links = (self._shown[place] for place in self.chosen_keys() if place is not None)
        return [Part.link(link.a, link.b) for link in links]

    def follow_selection(self) -> None:
        chosen = set(self._page.document.selected_links)
        # A broken link cannot be selected on the board, and must stay selected here.
        if chosen != {part.ends for part in self.parts()} & self._page.board.links.keys():
            self.choose_keys(n for n, link in enumerate(self._shown) if link.ends in chosen)

    def is_one_value(self, rows: Rows) -> bool:
        return super().is_one_value(split_at_commas(rows))

    def paste_rows(self, rows: Rows) -> None:
        self._page.edit("Paste links", lambda board: put_links(board, pasted_links(rows)))

    def remove_rows(self) -> None:
        gone, self._draft = set(self.chosen_keys()), [""] * len(self._draft)
        self.clearSelection()
        title = f"Remove {counted(len(gone - {None}), 'link')}"

        def change(board: Map) -> Map:
            kept = (c for n, c in enumerate(self._binding.get(board)) if n not in gone)
            after = self._binding.put(board, tuple(kept))
            return without_links(after, board.links.keys() - after.links.keys())

        self._page.edit(title, change)

    def with_added(
        self, old: tuple[Connection, ...], links: list[tuple[str, str, int]]
    ) -> tuple[Connection, ...]:
        for a, b, _ in links:
            self._city(a)
            self._city(b)
        return with_links(old, links)

    def _city(self, text: str) -> str:
        cities = self._page.board.city_named
        if text not in cities:
            raise EditError(f'There is no city named "{text}".{did_you_mean(text, cities)}')
        return text

    def _enter(self, entries: list[Entry]) -> None:
        draft = list(self._draft)

        def change(old: tuple[Connection, ...]) -> tuple[Connection, ...]:
            links = list(old)
            for place, column, text in entries:
                if place is None:
                    draft[column] = text if column == _COST or not text else self._city(text)
                elif column == _COST:
                    links[place] = replace(links[place], cost=whole(text, "A cost"))
                else:
                    links[place] = _rejoined(links, place, column, self._city(text))
            if not all(draft):
                return tuple(links)
            cost = whole(draft[_COST], "A cost") if self._priced else 0
            return self.with_added(tuple(links), [(draft[0], draft[1], cost)])

        if self._binding.change(change, "Change links"):
            self._draft = [""] * len(draft) if all(draft) else draft
            if all(draft):
                self._page.refresh()
                self.go_to(None)


def _rejoined(links: list[Connection], place: int, end: int, city: str) -> Connection:
    old = links[place]
    new = replace(old, b=city) if end else replace(old, a=city)
    if new.a == new.b:
        raise EditError(f"{city} cannot be connected to itself.")
    if new.ends != old.ends and any(link.ends == new.ends for link in links):
        raise EditError(f"{new.a} and {new.b} are connected already.")
    return new


class _VariantSheet(LinksSheet):
    def paste_rows(self, rows: Rows) -> None:
        self._binding.change(
            lambda old: self.with_added(old, pasted_links(rows, priced=self._priced)), "Paste links"
        )


class VariantLinks(Editor):
    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        priced = not field.key.startswith("drop")
        self._sheet = _VariantSheet(binding, self.title, priced=priced, fitted=True)
        name = f"Add selected to {self.title.lower()}"
        self._take = button("Add selected links", self._add_selected, name)
        self.column.addWidget(self._sheet)
        self.column.addLayout(row(self._take, None))
        binding.page.document.selection_changed.connect(self._offer_selection)

    def refresh(self) -> None:
        self._sheet.refresh()
        self._offer_selection()

    def _offer_selection(self) -> None:
        self._take.setEnabled(bool(self.binding.page.document.selected_links))

    def _add_selected(self) -> None:
        document, listed = self.binding.page.document, {link.ends for link in self.binding.value}
        links = [document.board.links[e] for e in document.selected_links if e not in listed]
        self.binding.change(lambda old: (*old, *(Connection(c.a, c.b, c.cost) for c in links)))
