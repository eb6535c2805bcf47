"""Where the new map is: countries of the atlas, the designer's own files, or nowhere real."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from editor.dialogs import file_to_open
from editor.inputs import Choice, Line
from editor.widgets import button, form, hint, row, stack
from mapkit.design import atlas
from mapkit.generator import Request
from mapkit.spelling import folded

_MOST_COUNTRIES = 6
_SOURCES = ("A country or state", "My own places or outline", "An invented land")


class PlaceBox(QWidget):
    # The land is another, so its towns are too.
    moved = Signal()
    # An outlying part was ticked or unticked.
    included = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.source = Choice("Start from")
        self._known = sorted(atlas.countries(), key=lambda country: folded(country.name))
        self.countries = [Choice("Country" + f" {n + 1}" * bool(n)) for n in range(_MOST_COUNTRIES)]
        for n, choice in enumerate(self.countries):
            choice.offer([("No other country", "")] * bool(n) + [(c.name, c) for c in self._known])
            choice.setCurrentIndex(0 if n else self._home())
        self.state = Choice("State")
        self.outlying = QListWidget()
        self.outlying.setAccessibleName("Outlying parts")
        self.outlying.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 22)
        self.places = Line("Places", "A table of name, lat, lon")
        self.outline = Line("Outline", "A GeoJSON file")
        tables = "Tables (*.csv *.tsv *.txt *.xlsx *.geojson *.json)"
        shapes = "GeoJSON (*.geojson *.json)"
        self._own_hint = hint("Either is enough. An outline alone gets the towns that lie in it.")
        self.rows = form(
            ("From", self.source),
            *(("With" if n else "Country", choice) for n, choice in enumerate(self.countries)),
            ("Only", self.state),
            ("Also", self.outlying),
            ("Places", self._file_row(self.places, tables)),
            ("Outline", self._file_row(self.outline, shapes)),
        )
        stack(self.rows, self._own_hint, into=self)
        self.source.offer((title, title) for title in _SOURCES)
        self.source.setCurrentIndex(0)
        self._countries_changed()
        self.source.currentIndexChanged.connect(self._move)
        self.state.currentIndexChanged.connect(self._move)
        for choice in self.countries:
            choice.currentIndexChanged.connect(self._countries_changed)
        self.outlying.itemChanged.connect(self.included)

    def request(self) -> Request | None:
        """None while files are wanted and none is chosen."""
        if self.source.currentIndex() == 1:
            places, outline = (
                box.text().strip(' "') or None for box in (self.places, self.outline)
            )
            return Request(places=places, outline=outline) if places or outline else None
        if self.source.currentIndex() == 2:
            return Request()
        return Request(
            countries=tuple(country.code for country in self._chosen()),
            states=(self.state.currentText(),) if self.state.currentIndex() > 0 else (),
            include=self._parts(Qt.CheckState.Checked),
        )

    def left_out(self) -> tuple[str, ...]:
        return self._parts(Qt.CheckState.Unchecked)

    def offer_outlying(self, names: Sequence[str]) -> None:
        if not self.outlying.count():
            for name in names:
                item = QListWidgetItem(name)
                item.setCheckState(Qt.CheckState.Unchecked)
                self.outlying.addItem(item)
            self._show_rows()

    def _parts(self, state: Qt.CheckState) -> tuple[str, ...]:
        items = map(self.outlying.item, range(self.outlying.count()))
        return tuple(item.text() for item in items if item.checkState() == state)

    def _home(self) -> int:
        codes = [country.code for country in self._known]
        own = QLocale.territoryToCode(QLocale.system().territory())
        return codes.index(own if own in codes else "RO")

    def _chosen(self) -> list[atlas.Country]:
        indices = [choice.currentIndex() - bool(n) for n, choice in enumerate(self.countries)]
        return [self._known[index] for index in dict.fromkeys(indices) if index >= 0]

    def _file_row(self, box: Line, kinds: str) -> QWidget:
        def browse() -> None:
            title = f"Choose the {box.accessibleName()}"
            if file := file_to_open(self, title, kinds):
                box.setText(str(file))
                self._move()

        box.entered.connect(self._move)
        return stack(row(box, button("Choose…", browse, f"Choose {box.accessibleName()}")))

    def _countries_changed(self) -> None:
        first, *others = self._chosen()
        states = [] if others else sorted({s.name for s in atlas.subdivisions(first)}, key=folded)
        self.state.blockSignals(True)
        self.state.offer((name, name) for name in ["The whole country", *states])
        self.state.setCurrentIndex(0)
        self.state.blockSignals(False)
        self._move()

    def _move(self) -> None:
        self.outlying.clear()
        self._show_rows()
        self.moved.emit()

    def _show_rows(self) -> None:
        real, own = self.source.currentIndex() == 0, self.source.currentIndex() == 1
        last = max(n for n, choice in enumerate(self.countries) if not n or choice.currentIndex())
        shown = [real and n <= last + 1 for n in range(_MOST_COUNTRIES)]
        shown += [real and self.state.count() > 2, real and self.outlying.count() > 0, own, own]
        for number, visible in enumerate(shown, 1):
            self.rows.setRowVisible(number, visible)
        self._own_hint.setVisible(own)
