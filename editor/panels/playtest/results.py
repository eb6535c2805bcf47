"""A playtest's results: the heat map and its legend, the verdicts, the figures and the plots."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QWidget

from editor.board import Part
from editor.document import Document
from editor.inputs import Choice
from editor.panels.kit.boxes import Tabs
from editor.panels.playtest.heat import HeatLayers, Legend
from editor.panels.playtest.views import Plots, Row, Sentences
from editor.widgets import row, scrolling, stack, tip
from mapkit.playtest import Results, Summary
from mapkit.playtest.output.heat import HEAT_MAPS, HeatMap, heat_map
from mapkit.playtest.output.plots import plots_of
from mapkit.playtest.output.tables import figure_rows
from mapkit.playtest.verdicts import Verdict

_HOW = "Click a verdict to see a game that shows it."


class ResultsView(QWidget):
    # With an `Example`.
    game_asked = Signal(object)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._results: Results | None = None
        self._stale = False
        self._names: dict[str, str] = {}
        self._kind, self._players = "region_start", 4
        self._layers = HeatLayers(document.scene)
        self._kinds, self._counts = Choice("Heat map"), Choice("Player count shown")
        self._kinds.offer([*((k.title, key) for key, k in HEAT_MAPS.items()), ("No heat map", "")])
        self._kinds.chosen.connect(lambda kind: self._turn_to(kind, self._players))
        self._counts.chosen.connect(lambda players: self._turn_to(self._kind, players))
        self._legend, self._plots = Legend(), Plots()
        self._verdicts, self._places = Sentences("Verdicts"), Sentences("Places")
        self._figures = Sentences("Figures")
        self._verdicts.currentRowChanged.connect(self._show_verdict)
        self._verdicts.itemClicked.connect(self._open_game)
        self._verdicts.itemActivated.connect(self._open_game)
        self._places.currentRowChanged.connect(self._reveal_place)
        views = {"Verdicts": self._verdicts, "Places": self._places, "Figures": self._figures}
        self._tabs = Tabs("Results", {**views, "Plots": scrolling(self._plots)})
        self._tabs.turned.connect(self.redraw)
        choices = row(self._kinds, self._counts)
        choices.setStretch(0, 1)
        stack(choices, self._legend, self._tabs, into=self, gap=4)

    def show_results(self, results: Results, stale: bool, names: dict[str, str]) -> None:
        self._results, self._stale, self._names = results, stale, names
        self.redraw()

    def unmark(self) -> None:
        self._layers.clear()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self.redraw()

    def redraw(self) -> None:
        if (results := self._results) is None:
            return
        summary = min(results.summaries, key=lambda one: abs(one.players - self._players))
        self._counts.offer((f"{one.players} players", one.players) for one in results.summaries)
        self._counts.show_value(summary.players)
        self._kinds.show_value(self._kind)
        heat = heat_map(self._kind, results.board, summary) if self._kind else None
        self._legend.setVisible(heat is not None)
        if heat is None:
            self._layers.clear()
        else:
            self._layers.show(heat, self._stale, self._names)
            self._legend.show_heat(heat, self._stale)
        for widget in (self._legend, self._kinds):
            widget.setToolTip(tip(heat.about if heat else ""))
        match self._tabs.title:
            case "Verdicts":
                self._verdicts.show_rows(_verdict_rows(results))
            case "Places":
                self._places.show_rows(_place_rows(heat))
            case "Figures":
                self._figures.show_rows(_figure_rows(results, summary))
            case _:
                self._plots.show_plots([*plots_of(summary, self.palette().text().color().name())])

    def _turn_to(self, kind: str, players: int) -> None:
        self._kind, self._players = kind, players
        self.redraw()

    def _verdict(self) -> Verdict | None:
        verdicts = self._results.verdicts if self._results else ()
        return next((each for each in verdicts if _key(each) == self._verdicts.key), None)

    def _show_verdict(self) -> None:
        if verdict := self._verdict():
            players = verdict.example.players if verdict.example else self._players
            self._turn_to(verdict.heat or self._kind, players)
            self._select(verdict.finding.cities)

    def _open_game(self) -> None:
        if (verdict := self._verdict()) and verdict.example:
            self.game_asked.emit(verdict.example)

    def _reveal_place(self) -> None:
        if isinstance(cities := self._places.key, tuple):
            self._select(cities)

    def _select(self, cities: tuple[str, ...]) -> None:
        self._document.select(Part.city(self._names.get(city, city)) for city in cities)
        if self._document.selection:
            self._document.reveal(sorted(self._document.selection))


def _key(verdict: Verdict) -> object:
    return (verdict.finding.code, verdict.about)


def _verdict_rows(results: Results) -> list[Row]:
    rows = [Row(v.finding.message, _key(v), v.finding.severity) for v in results.verdicts]
    first = f"{results.headline} {_HOW}" if rows else results.headline
    return [
        Row(first, "headline"),
        *rows,
        *map(Row, results.caveats),
        Row(f"From {results.stamp}."),
    ]


def _place_rows(heat: HeatMap | None) -> list[Row]:
    if heat is None:
        return [Row("Choose a heat map to list its figures.")]
    places: dict[str, tuple[str, ...]] = {}
    spots = [*(((city,), spot) for city, spot in heat.cities.items()), *heat.links.items()]
    # The cities of a region share one spot.
    for cities, spot in sorted(spots, key=lambda item: -item[1].value):
        places[spot.detail] = (*places.get(spot.detail, ()), *cities)
    return [Row(heat.about), *(Row(detail, cities) for detail, cities in places.items())]


def _figure_rows(results: Results, summary: Summary) -> list[Row]:
    rows = []
    for figure in figure_rows(summary, results.has_official_bots):
        lines = [f"{figure.title}: {figure.value}, from {figure.games} games"]
        if figure.area_span:
            lines.append(f"    By play area: {figure.area_span}")
        if figure.official:
            lines.append(f"    Official: {figure.official}")
        rows.append(Row("\n".join(lines), figure.title))
    return rows
