"""A playtest's results: the heat map and its legend, the verdicts, the figures and the plots."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from editor.board import BoardScene, Part
from editor.board.art import INK, WHITE, Art, circle, lettering, lines, rounded, sheer, stroke
from editor.board.layers import Figure, Layer
from editor.document import Document
from editor.inputs import Choice
from editor.panel_parts.containers import Tabs, WrappedRows
from editor.widgets import heading, row, scrolling, severity_icon, stack, tip
from mapkit.geometry import Box
from mapkit.model import Point
from mapkit.playtest import Results, Summary
from mapkit.playtest.output.charts import Plot, plots_of
from mapkit.playtest.output.heat_maps import (
    HEAT_MAPS,
    HEAT_RADIUS,
    VEIL,
    HeatMap,
    heat_map,
    link_width,
    ring_width,
)
from mapkit.playtest.output.tables import figure_rows
from mapkit.playtest.verdicts import Verdict

# Just over the ground, the pipes and the cities.
_GROUND, _PIPES, _DISCS = -10.5, -5.5, -2.5
_STALE_OPACITY = 0.25


class HeatLayers:
    def __init__(self, scene: BoardScene) -> None:
        self._scene = scene
        self._veil, self._pipes, self._discs = (Layer(scene, h) for h in (_GROUND, _PIPES, _DISCS))

    def show(self, heat: HeatMap, stale: bool, names: Mapping[str, str]) -> None:
        """`names` gives the editor's name for a city that its edition renames."""
        plan = self._scene.plan
        discs, pipes = {}, {}
        for city, shade in heat.cities.items():
            if at := plan.positions.get(names.get(city, city)):
                look = (shade.color, shade.ink, shade.text, ring_width(shade), stale)
                discs[city] = Figure(at, _disc, look, stale)
        for link, shade in heat.links.items():
            if path := plan.paths.get(frozenset(names.get(city, city) for city in link)):
                pen = (shade.color, round(link_width(shade), 1), stale)
                pipes[link] = Figure((0, 0), _pipe, (path, *pen), stale)
        veiled = bool(discs or pipes) and not stale
        self._veil.show({"": Figure((0, 0), _veil, (plan.terrain.reach,))} if veiled else {})
        self._pipes.show(pipes)
        self._discs.show(discs)

    def clear(self) -> None:
        for layer in (self._veil, self._pipes, self._discs):
            layer.show({})


def _veil(sheet: Box) -> Art:
    return [stroke(rounded(sheet, 0), sheer(WHITE, VEIL))]


def _disc(color: str, ink: str, text: str, ring: float, stale: bool) -> Art:
    rim = stroke(circle(HEAT_RADIUS), color, INK, ring, dashes=(2, 2) if stale else ())
    return [rim, stroke(lettering(text, 14, 1.7 * HEAT_RADIUS), INK if stale else ink)]


def _pipe(path: Sequence[Point], color: str, width: float, stale: bool) -> Art:
    edge = stroke(lines(path), line=INK, width=width + 1.6, dashes=(0.5, 0.5) if stale else ())
    return [edge, stroke(lines(path), line=color, width=width)]


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Legend")
        self.setFixedHeight(self.fontMetrics().height() + 12)
        self._heat: HeatMap | None = None
        self._stale = False

    def show_heat(self, heat: HeatMap, stale: bool) -> None:
        self._heat, self._stale = heat, stale
        self.setAccessibleDescription(f"{heat.about} From {heat.labels[0]} to {heat.labels[2]}.")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._heat is None:
            return
        bar = QRectF(0, 0, self.width(), 10)
        gradient = QLinearGradient(bar.topLeft(), bar.topRight())
        for place, color in enumerate(self._heat.colors):
            gradient.setColorAt(place / (len(self._heat.colors) - 1), QColor(color))
        sides = (
            Qt.AlignmentFlag.AlignLeft,
            Qt.AlignmentFlag.AlignHCenter,
            Qt.AlignmentFlag.AlignRight,
        )
        with QPainter(self) as painter:
            for side, text in zip(sides, self._heat.labels, strict=True):
                painter.drawText(self.rect(), side | Qt.AlignmentFlag.AlignBottom, text)
            painter.setOpacity(_STALE_OPACITY if self._stale else 1)
            painter.fillRect(bar, gradient)


_WIDEST_PLOT = 520


class Row(NamedTuple):
    text: str
    # What the row is about, which keeps it selected while its figures change.
    key: object = None
    severity: str = ""


class Sentences(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setItemDelegate(WrappedRows(self))
        self.setSpacing(2)
        self.setAlternatingRowColors(True)
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setMinimumHeight(60)
        self._rows: Sequence[Row] = ()

    @property
    def key(self) -> object:
        place = self.currentRow()
        return self._rows[place].key if 0 <= place < len(self._rows) else None

    def show_rows(self, rows: Sequence[Row]) -> None:
        if rows == self._rows:
            return
        key, scrolled = self.key, self.verticalScrollBar().value()
        self._rows = rows
        self.blockSignals(True)
        self.clear()
        for entry in rows:
            item = QListWidgetItem(entry.text, self)
            if entry.severity:
                item.setIcon(severity_icon(entry.severity))
            if entry.key is None:
                item.setForeground(self.palette().placeholderText())
            elif entry.key == key:
                self.setCurrentItem(item)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self.blockSignals(False)


class Plots(QWidget):
    """One under another, each as wide as the panel."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Plots")
        self._plots: list[tuple[str, QSvgRenderer]] = []
        self._font = heading().font()

    def show_plots(self, plots: Sequence[Plot]) -> None:
        self._plots = [(title, QSvgRenderer(svg.encode())) for title, svg in plots]
        self.setAccessibleDescription(". ".join(plot.title for plot in plots))
        self._fit()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, self.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for (title, plot), place in zip(self._plots, self._places(), strict=True):
                painter.setFont(self._font)
                painter.drawText(2, round(place.top()) - 5, title)
                painter.setFont(self.font())
                plot.render(painter, place)

    def _places(self) -> list[QRectF]:
        width, top, places = min(self.width(), _WIDEST_PLOT), 0.0, []
        for _, plot in self._plots:
            top += self.fontMetrics().height() + 10
            box = plot.viewBoxF()
            places.append(QRectF(0, top, width, width * box.height() / box.width()))
            top = places[-1].bottom()
        return places

    def _fit(self) -> None:
        self.setMinimumHeight(
            max((round(place.bottom()) + 4 for place in self._places()), default=0)
        )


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
    first = f"{results.headline} {_HOW}" if rows else str(results.headline)
    return [
        Row(first, "headline"),
        *rows,
        *(Row(str(caveat)) for caveat in results.caveats),
        Row(f"From {results.stamp}."),
    ]


def _place_rows(heat: HeatMap | None) -> list[Row]:
    if heat is None:
        return [Row("Choose a heat map to list its figures.")]
    places: dict[str, tuple[str, ...]] = {}
    shades = [*(((city,), shade) for city, shade in heat.cities.items()), *heat.links.items()]
    # The cities of a region share one shade.
    for cities, shade in sorted(shades, key=lambda item: -item[1].value):
        places[shade.detail] = (*places.get(shade.detail, ()), *cities)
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
