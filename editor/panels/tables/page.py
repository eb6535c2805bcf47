"""The tables panel."""

from collections.abc import Callable, Hashable

from PySide6.QtWidgets import QLineEdit

from editor.document import Document
from editor.forms.field import Binding
from editor.panel_parts.containers import Tabs
from editor.panel_parts.grid import clipboard_rows
from editor.panel_parts.page import Page
from editor.panels.tables.cities import CitiesSheet
from editor.panels.tables.links import LinksSheet
from editor.widgets import Notice, button, hint, row
from mapkit.formats.importers.vocabulary import folded
from mapkit.model import Map
from mapkit.text.phrases import counted, listed

_COLUMNS = {"Cities": "city, region, X, Y, slots, opens", "Links": "from, to, cost"}


class TablesPage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._sheets: dict[str, CitiesSheet | LinksSheet] = {
            "Cities": CitiesSheet(self),
            "Links": LinksSheet(Binding.of_map(self).key("connections"), "Links"),
        }
        for sheet in self._sheets.values():
            sheet.rows_chosen.connect(self._select)
        self._tabs = Tabs("Tables", self._sheets)
        self._tabs.turned.connect(self.refresh)
        self._filter = QLineEdit(placeholderText="Find", clearButtonEnabled=True)
        self._filter.setAccessibleName("Find")
        self._filter.textChanged.connect(self.refresh)
        self._about, self._news = hint(), Notice("info")
        paste = button("Paste rows", self._paste, about="Rows that were copied in a spreadsheet.")
        copy = button("Copy all", lambda: self._sheet.copy_all(), about="With their headings.")
        self.column.addWidget(self._tabs, 1)
        self.column.addLayout(row(self._filter, paste, copy))
        self.column.addWidget(self._news)
        self.column.addWidget(self._about)
        document.selection_changed.connect(self.schedule)
        document.changed.connect(self._news.hide)

    @property
    def _sheet(self) -> CitiesSheet | LinksSheet:
        return self._sheets[self._tabs.title]

    def refresh(self) -> None:
        title = self._tabs.title
        self._sheet.refresh(folded(self._filter.text()))
        if not self._sheet.is_typing and None not in self._sheet.chosen_keys():
            self._sheet.follow_selection()
        rows = counted(len(self._sheet.cells.keys) - 1, "city" if title == "Cities" else "link")
        self._about.setText(f"{rows}. Paste columns as {_COLUMNS[title]}, or with headings.")

    def take_focus(self) -> None:
        self._sheet.setFocus()

    def edit(self, title: str, change: Callable[[Map], Map], merge: Hashable = None) -> bool:
        """A slip in a name makes a new city or region, so say what is new."""
        before, done = self.board, super().edit(title, change, merge)
        after, news = self.board, []
        for noun, new in (
            ("city", [name for name in after.city_named if name not in before.city_named]),
            ("region", [name for name in after.region_named if name not in before.region_named]),
        ):
            if new and (noun == "region" or len(after.cities) > len(before.cities)):
                news.append(f"{counted(len(new), noun)} ({listed(new, most=4)})")
        if (links := len(after.connections) - len(before.connections)) > 0:
            news.append(counted(links, "link"))
        self._news.say(f"Added {listed(news)}." if news else "")
        return done

    def _select(self) -> None:
        parts = self._sheet.parts()
        self.document.select(parts)
        if len(self.document.selection) == 1:
            self.document.reveal(parts)

    def _paste(self) -> None:
        if any(map(any, rows := clipboard_rows())):
            self._sheet.paste_rows(rows)
        else:
            self.refusal.say("Nothing has been copied. Copy some rows in a spreadsheet first.")
