"""The list of regions: counts, colours, zones, and the region that new cities get.

Named groups have the panel's second tab.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QGridLayout

from editor.board import Part
from editor.document import Document
from editor.panel_parts.cells import Cell, Entry
from editor.panel_parts.choosers import choose_color
from editor.panel_parts.containers import Tabs
from editor.panel_parts.grid import Grid
from editor.panel_parts.page import Page
from editor.panels.groups import GroupsView
from editor.widgets import button, hint, label, menu_button, stack, swatch
from mapkit.checks import Finding
from mapkit.geometry.colors import default_color, region_colors
from mapkit.model import Map, edits
from mapkit.model.settings import BASE_ZONE_SIZE
from mapkit.rules import zones_of
from mapkit.rules.edits import merge_regions, separate_region
from mapkit.text.phrases import counted, listed

_NAME, _CITIES, _ZONE = range(3)
_GROUPS = "Groups"


class RegionsGrid(Grid):
    def __init__(self, remove: Callable[[], None]) -> None:
        super().__init__("Regions", ("Region", "Cities", "Zone"))
        self._remove = remove
        self.setSelectionBehavior(Grid.SelectionBehavior.SelectRows)
        self.setSelectionMode(Grid.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.set_width(_CITIES, "10 of 10")
        self.set_width(_ZONE, "A: 10 of 10")

    def delete(self) -> None:
        self._remove()


class RegionsPage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._grid = RegionsGrid(self._remove)
        self._grid.entered.connect(self._rename)
        self._grid.rows_chosen.connect(self._activate)
        self._grid.doubleClicked.connect(self._double_clicked)
        self._assign = button("Put selected cities here", self._assign_selection)
        self._for_one = (
            button("Remove", self._remove, "Remove region", "Its cities stay, with no region."),
            button("Colour…", self._recolor),
            button("Select cities", self._select_cities),
            menu_button("Merge", self._merges, "Merge with another region"),
        )
        buttons = QGridLayout()
        buttons.addWidget(button("Add region", self._add), 0, 0)
        for place, made in enumerate(self._for_one, start=1):
            buttons.addWidget(made, *divmod(place, 3))
        buttons.addWidget(self._assign, 2, 0, 1, 3)
        self._total, self._hint = label(), hint()
        self._groups = GroupsView(self)
        regions = stack(self._total, self._grid, buttons, self._hint)
        self._tabs = Tabs("Regions and groups", {"Regions": regions, _GROUPS: self._groups})
        self._tabs.turned.connect(self.refresh)
        self.column.addWidget(self._tabs)
        document.active_region_changed.connect(self.schedule)
        document.selection_changed.connect(self.schedule)

    def refresh(self) -> None:
        self.setFocusProxy(self._tabs.bar if self._tabs.title == _GROUPS else self._grid)
        if self._tabs.title == _GROUPS:
            self._groups.refresh()
            return
        board, active = self.board, self.document.active_region
        colors, zones = region_colors(board), list(zones_of(board).values())
        merged = [zone for zone in zones if len(zone) > 1]

        def cell(name: str, column: int) -> Cell:
            zone = next((zone for zone in merged if name in zone), ())
            own = len(board.members[name])
            if column == _NAME:
                return Cell(name, icon=swatch(colors[name]), about=name)
            if column == _CITIES:
                return Cell(str(own) if zone else f"{own} of {BASE_ZONE_SIZE}", editable=False)
            if not zone:
                return Cell(editable=False)
            total = sum(len(board.members[region]) for region in zone)
            text = f"{chr(ord('A') + merged.index(zone) % 26)}: {total} of {BASE_ZONE_SIZE}"
            return Cell(text, editable=False, about=f"{listed(zone)} count as one.")

        self._grid.show_rows(board.region_named, cell)
        self._grid.setColumnHidden(_ZONE, not merged)
        self._grid.choose_keys([active])
        self._total.setText(_total(board, len(zones)))
        for made in self._for_one:
            made.setEnabled(active is not None)
        self._assign.setEnabled(active is not None and bool(self.document.selected_cities))
        self._hint.setText(
            f"New cities go in {active}, and the brush paints it. Double-click a name to change it."
            if active
            else "Most boards have six regions of seven cities."
        )

    def attend(self, finding: Finding) -> None:
        is_of_a_group = finding.code.endswith(("-group", "-member"))
        self._tabs.bar.setCurrentIndex(int(is_of_a_group))
        if is_of_a_group:
            self._groups.open_group(finding.about)
        self.take_focus()

    def _activate(self) -> None:
        for name in self._grid.chosen_keys():
            self.document.set_active_region(name)

    def _double_clicked(self, index: QModelIndex) -> None:
        if index.column() != _NAME:
            self._select_cities()

    def _add(self) -> None:
        board = self.board
        names = (f"Region {number}" for number in count(len(board.regions) + 1))
        name = next(name for name in names if name not in board.region_named)
        color = default_color(region_colors(board).values())
        if self.edit("Add region", partial(edits.add_region, name=name, color=color)):
            self.document.set_active_region(name)
            self.refresh()
            self._grid.start_typing(name)

    def _rename(self, entries: list[Entry]) -> None:
        def change(board: Map) -> Map:
            for old, _, new in entries:
                board = edits.rename_region(board, old, new)
            return board

        self.edit("Rename region", change)

    def _remove(self) -> None:
        if (name := self.document.active_region) is not None:
            self.edit(
                f"Remove {name}", lambda b: edits.remove_region(separate_region(b, name), name)
            )

    def _recolor(self) -> None:
        if (name := self.document.active_region) is not None:
            choose_color(self, name)

    def _select_cities(self) -> None:
        if (name := self.document.active_region) is not None:
            parts = [Part.city(city) for city in self.board.members[name]]
            self.document.select(parts)
            self.document.reveal(parts)

    def _assign_selection(self) -> None:
        name, cities = self.document.active_region, self.document.selected_cities
        self.edit(f"Put cities in {name}", partial(edits.set_region, names=cities, region=name))

    def _merges(self) -> Iterator[tuple[str, Callable[[], object]]]:
        name = self.document.active_region or ""
        for zone in zones_of(self.board).values():
            if name not in zone:
                merge = partial(merge_regions, regions=(name, *zone))
                yield f"Merge with {' + '.join(zone)}", partial(self.edit, "Merge regions", merge)
            elif len(zone) > 1:
                part = partial(separate_region, region=name)
                yield f"Separate {name} again", partial(self.edit, f"Separate {name}", part)


def _total(board: Map, zones: int) -> str:
    regions, cities = len(board.region_named), len(board.city_named)
    text = f"{counted(cities, 'city')} in {counted(regions, 'region')}"
    if zones != regions:
        text += f", which make {counted(zones, 'zone')}"
    stray = cities - sum(map(len, board.members.values()))
    return f"{text}. {stray} in none." if stray else f"{text}."
