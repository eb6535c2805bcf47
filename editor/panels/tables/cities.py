"""The table of cities."""

from functools import partial

from editor.board import Part
from editor.panel_parts.cells import Cell, Entry
from editor.panel_parts.page import Page
from editor.panel_parts.typed_values import measure_text
from editor.panels.tables.sheet import CITY_COLUMNS, Rows, Sheet, city_fields, paste_cities
from editor.widgets import swatch
from mapkit.errors import EditError
from mapkit.formats.importers.vocabulary import folded
from mapkit.geometry.colors import region_colors
from mapkit.model import Map, edits
from mapkit.model.bulk_edits import put_cities
from mapkit.text.phrases import counted

_TITLES = ("City", "Region", "X", "Y", "Slots", "Opens")


class CitiesSheet(Sheet):
    def __init__(self, page: Page) -> None:
        super().__init__("Cities", _TITLES)
        self._page = page
        self.set_widths(("Wilhelmshav", "00 Northeast", "000.0", "000.0", "10 15 20", "1 2 3"))
        self.entered.connect(self._enter)

    def refresh(self, wanted: str = "") -> None:
        board, drawn = self._page.board, self._page.document.scene.positions
        colors = region_colors(board)

        def cell(name: str | None, column: int) -> Cell:
            role = CITY_COLUMNS[column]
            if name is None:
                return Cell(editable=not column, placeholder="" if column else "add…")
            city = board.city_named[name]
            if role == "name":
                return Cell(name, about=name)
            if role == "region":
                region = city.region or ""
                icon = swatch(colors[region]) if region in colors else None
                fault = "The map has no such region." if region and not icon else ""
                return Cell(region, fault=fault, about=region, icon=icon, choices=[*colors])
            if role in "xy":
                axis = "xy".index(role)
                laid_out = f"{drawn[name][axis]:.0f}" if name in drawn else ""
                return Cell(measure_text(city.at[axis]) if city.at else "", placeholder=laid_out)
            numbers = city.slot_prices if role == "slots" else city.slot_steps
            text = " ".join(map(str, numbers))
            return Cell(text, changed=getattr(city, role) is not None, about=text)

        names = [n for n, c in board.city_named.items() if wanted in folded(f"{n}{c.region or ''}")]
        self.show_rows([*names, None], cell)

    def parts(self) -> list[Part]:
        return [Part.city(name) for name in self.chosen_keys() if name is not None]

    def follow_selection(self) -> None:
        self.choose_keys(self._page.document.selected_cities)

    def paste_rows(self, rows: Rows) -> None:
        drawn = self._page.document.scene.positions
        self._page.edit("Paste cities", partial(paste_cities, rows=rows, drawn=drawn))

    def remove_rows(self) -> None:
        names = [part.name for part in self.parts()]
        title = f"Remove {counted(len(names), 'city')}"
        self._page.edit(title, partial(edits.remove_cities, names=names))

    def _enter(self, entries: list[Entry]) -> None:
        document = self._page.document
        rows: dict[str | None, dict[str, str]] = {}
        for name, column, text in entries:
            rows.setdefault(name, {})[CITY_COLUMNS[column]] = text

        def change(board: Map) -> Map:
            if sum("name" in texts for texts in rows.values()) > 1:
                raise EditError("Several cities cannot have one name.")
            changes = {
                name: city_fields(board.city_named[name], texts, document.scene.positions.get(name))
                for name, texts in rows.items()
                if name in board.city_named and name is not None
            }
            board = put_cities(board, changes)
            for name, texts in rows.items():
                if name is None and texts.get("name"):
                    board = edits.add_city(board, texts["name"], document.active_region)
                elif name is not None and "name" in texts:
                    board = edits.rename_city(board, name, texts["name"])
            return board

        if self._page.edit("Change cities", change) and None in rows:
            self._page.refresh()
            self.go_to(None)
