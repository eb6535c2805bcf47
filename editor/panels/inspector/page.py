"""The inspector."""

from editor.document import Document
from editor.panels.form_page import FormPage
from editor.panels.inspector.sections import CitySection, LinkSection, RegionSection
from editor.widgets import hint, scrolling, stack


class Inspector(FormPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._shown = document.selection
        self._nothing = hint(
            "Select a city, a link or a region on the board to change it here. "
            "Select several to change them all at once."
        )
        self._cities, self._links = CitySection(self), LinkSection(self)
        self._regions = RegionSection(self)
        parts = (self._nothing, self._cities, self._links, self._regions)
        for part in parts:
            part.hide()
        self.column.addWidget(scrolling(stack(*parts, None, gap=16)))
        document.selection_changed.connect(self.schedule)

    def refresh(self) -> None:
        if self.document.selection != self._shown:
            self.finish_typing()
        document, board = self.document, self.board
        self._shown = document.selection
        cities = document.selected_cities
        links = [board.links[ends] for ends in document.selected_links]
        regions = sorted(part.name for part in document.selection if part.kind == "region")
        if cities:
            self._cities.show_cities(cities)
        if links:
            self._links.show_links(links)
        if regions:
            self._regions.show_regions(regions)
        self._cities.setVisible(bool(cities))
        self._links.setVisible(bool(links))
        self._regions.setVisible(bool(regions))
        self._nothing.setVisible(not document.selection)
