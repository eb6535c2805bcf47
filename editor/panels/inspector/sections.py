"""The parts of the inspector. Each edits what it last showed, whatever is selected by now."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from editor.board import Part
from editor.inputs import Choice, Line
from editor.panels.inspector.more import More
from editor.panels.inspector.slots import SlotsEditor
from editor.panels.kit.cells import Cell, Entry
from editor.panels.kit.colors import choose_color
from editor.panels.kit.costs import BAD_COST, cost_cell
from editor.panels.kit.grid import Grid
from editor.panels.kit.page import Page
from editor.panels.kit.parsing import measure, measure_text, whole
from editor.widgets import Notice, button, form, heading, hint, row, stack, swatch
from mapkit.model import City, Connection, Map, Region, edits
from mapkit.model.bulk_edits import put_links
from mapkit.model.geometry.colors import region_colors
from mapkit.wording import counted, listed


class CitySection(QWidget):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page
        self._names: list[str] = []
        self._title, self._name = heading(), Line("City name")
        self._name.entered.connect(self._rename)
        self._region = Choice("Region")
        self._region.chosen.connect(self._set_region)
        self._at = [Line(f"{axis} in millimetres", "various") for axis in ("Across", "Down")]
        for axis, line in enumerate(self._at):
            line.entered.connect(partial(self._move, axis))
        self._slots = SlotsEditor(page)
        self._links = Grid("Links of the city", ("Link to", "Cost"), fitted=True)
        self._links.set_width(1, "0000000")
        self._links.entered.connect(self._reprice)
        self._form = form(
            ("Name", self._name), ("Region", self._region), ("At (mm)", row(*self._at))
        )
        self._more = More(page, City, ("region", "at", "slots", "opens"))
        stack(self._title, self._form, self._slots, self._links, self._more, into=self)

    def show_cities(self, names: list[str]) -> None:
        board, self._names = self._page.board, names
        cities, one = [board.city_named[name] for name in names], len(names) == 1
        self._title.setText("City" if one else f"{len(names):,} cities: {listed(names, most=3)}")
        self._form.setRowVisible(self._name, one)
        self._name.show_text(names[0])
        colors = region_colors(board).items()
        self._region.offer([("No region", None), *((n, n, swatch(c)) for n, c in colors)])
        regions = {city.region for city in cities}
        alike = len(regions) == 1
        self._region.setPlaceholderText(f"{cities[0].region} (unknown)" if alike else "various")
        self._region.show_value(cities[0].region if alike else regions)
        positions = self._page.document.scene.positions
        for axis, line in enumerate(self._at):
            values = {round((c.at or positions.get(c.name, (0, 0)))[axis], 1) for c in cities}
            line.show_text(measure_text(*values) if len(values) == 1 else "")
        self._slots.show_cities(cities)
        self._more.show_records(cities)
        links = {
            link.a if link.b == names[0] else link.b: link
            for ends, link in (board.links.items() if one else ())
            if names[0] in ends
        }
        self._links.show_rows(
            sorted(links),
            lambda other, column: cost_cell(links[other]) if column else Cell(other, False),
        )
        self._links.setVisible(bool(links))

    def _rename(self, name: str) -> None:
        old = self._names[0]
        self._page.edit(f"Rename {old}", partial(edits.rename_city, old=old, new=name))

    def _set_region(self, region: str | None) -> None:
        self._page.edit("Set region", partial(edits.set_region, names=self._names, region=region))

    def _move(self, axis: int, text: str) -> None:
        def change(board: Map) -> Map:
            value, drawn = measure(text, "A position"), self._page.document.scene.positions
            old = {name: drawn[name] for name in self._names if name in drawn}
            new = {n: (x, value) if axis else (value, y) for n, (x, y) in old.items()}
            return edits.move_cities(board, new)

        self._page.edit("Move", change)

    def _reprice(self, entries: list[Entry]) -> None:
        links = ((self._names[0], other, whole(text, "A cost")) for other, _, text in entries)
        self._page.edit("Set cost", partial(put_links, links=links))


class LinkSection(QWidget):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page
        self._links: Sequence[Connection] = ()
        self._title, self._fault = heading(), Notice("error")
        self._cost = Line("Cost", "various")
        self._cost.entered.connect(self._set_cost)
        cheaper = button("−1", partial(self._add, -1), "Lower the cost by 1")
        dearer = button("+1", partial(self._add, 1), "Raise the cost by 1")
        for made in (cheaper, dearer):
            made.setFixedWidth(self.fontMetrics().horizontalAdvance("+1") + 26)
        costs = form(("Cost", row(self._cost, cheaper, dearer)))
        self._more = More(page, Connection)
        stack(self._title, costs, self._fault, self._more, into=self)

    def show_links(self, links: Sequence[Connection]) -> None:
        self._links, first = links, links[0]
        one = len(links) == 1
        self._more.show_records(links)
        self._title.setText(f"Link from {first.a} to {first.b}" if one else f"{len(links):,} links")
        costs = {link.cost for link in links}
        self._cost.setPlaceholderText("various" if len(costs) > 1 else "")
        self._cost.show_text(str(first.cost) if len(costs) == 1 else "")
        self._fault.say("" if all(link.has_good_cost for link in links) else BAD_COST)

    def _set_cost(self, text: str) -> None:
        links = ((link.a, link.b, whole(text, "A cost")) for link in self._links)
        self._page.edit("Set cost", partial(put_links, links=links))

    def _add(self, amount: int) -> None:
        self._cost.finish()
        known = self._page.board.links
        now = [known[link.ends] for link in self._links if link.ends in known]
        links = [(c.a, c.b, max(0, c.cost + amount)) for c in now if isinstance(c.cost, int)]
        merge = ("costs", frozenset(link.ends for link in now))
        self._page.edit("Change cost", partial(put_links, links=links), merge)


class RegionSection(QWidget):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page
        self._names: list[str] = []
        self._title, self._members, self._name = heading(), hint(), Line("Region name")
        self._name.entered.connect(self._rename)
        self._color = button(
            "Colour…", lambda: choose_color(page, self._names[0]), "Choose a colour"
        )
        self._form = form(("Name", self._name))
        buttons = row(self._color, button("Select cities", self._select_cities), None)
        self._more = More(page, Region)
        stack(self._title, self._form, self._members, buttons, self._more, into=self)

    def show_regions(self, names: list[str]) -> None:
        board, one, self._names = self._page.board, len(names) == 1, names
        self._title.setText("Region" if one else f"{len(names)} regions: {listed(names, most=3)}")
        self._form.setRowVisible(self._name, one)
        self._name.show_text(names[0])
        self._more.show_records([board.region_named[name] for name in names])
        self._color.setVisible(one)
        self._color.setIcon(swatch(region_colors(board)[names[0]]))
        cities = self._cities()
        self._members.setText(
            f"{counted(len(cities), 'city')}: {listed(cities, most=12)}".strip(": ")
        )

    def _cities(self) -> list[str]:
        return [city for name in self._names for city in self._page.board.members.get(name, ())]

    def _rename(self, name: str) -> None:
        old = self._names[0]
        self._page.edit(f"Rename {old}", partial(edits.rename_region, old=old, new=name))

    def _select_cities(self) -> None:
        self._page.document.select(map(Part.city, self._cities()))
