"""The Explore panel. Costs are the engine's own, so they follow the map's rules."""

from dataclasses import replace
from functools import cache, partial
from heapq import nsmallest
from statistics import fmean
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox

from editor.board import Part
from editor.document import Document
from editor.document.worker import Worker
from editor.inputs import Choice
from editor.panel_parts.cells import Cell
from editor.panel_parts.choosers import PlayersChoice
from editor.panel_parts.containers import Tabs
from editor.panel_parts.defaults import deck_or_none, rules_as_played
from editor.panel_parts.grid import Grid
from editor.panel_parts.page import Page
from editor.panel_parts.typed_values import natural_order
from editor.widgets import Notice, button, form, hint, label, row, stack
from mapkit.game import PlayArea, Ruleset
from mapkit.game.area_needs import needs_of, totals, why_no_area
from mapkit.game.effects import NO_PRICE
from mapkit.game.network import Network
from mapkit.model import Map
from mapkit.text.phrases import counted, listed


class Area(NamedTuple):
    area: PlayArea
    title: str
    # Why it cannot be played, or "".
    fault: str = ""


def areas_of(rules: Ruleset) -> tuple[list[Area], str]:
    """Those that can be played come first. With a sentence about them all."""
    found, needs = rules.play_areas, [(n, totals(rules, n.worth)) for n in needs_of(rules)]

    def entry(number: int, area: PlayArea) -> Area:
        lacks = (
            f"It has {counted(total(area), need.noun)}, and needs {need.least} {need.purpose}."
            for need, total in needs
            if total(area) < need.least
        )
        return Area(area, _title(rules, area) or f"Choice {number}", next(lacks, ""))

    areas = sorted((entry(*e) for e in enumerate(found.areas, 1)), key=lambda a: bool(a.fault))
    playable = sum(not area.fault for area in areas)
    areas += [
        Area(area, _title(rules, area), f"{rules.area_finder.describe_split(area)}.")
        for area in found.broken
    ]
    if not playable:
        return areas, f"No play area. {why_no_area(rules)}"
    total = counted(playable, "play area")
    total = f"A sample of {total}, out of very many" if found.sampled else total
    barred = f", and {len(areas) - playable} that cannot be played" if playable < len(areas) else ""
    return areas, f"{total}{barred}."


def _title(rules: Ruleset, area: PlayArea) -> str:
    """By the zones in play or by those left out, whichever are fewer."""
    out = [zone for zone in rules.area_finder.members if zone not in area.zones]
    if len(out) < len(area.zones):
        return f"All but {', '.join(out)}" if out else "The whole map"
    return ", ".join(area.zones)


def mean_cost(rules: Ruleset, area: PlayArea) -> str:
    cities = frozenset(area.cities)
    links = (link for ends, link in rules.board.links.items() if ends <= cities)
    costs = [int(link.cost) for link in links if link.has_good_cost]
    return f"{fmean(costs):.1f}" if costs else ""


_AREAS, _COSTS = "Play areas", "Cheapest costs"
# More would slow the board. The table has them all.
_MOST_TAGS = 300


class Survey(NamedTuple):
    board: Map
    rules: Ruleset
    areas: list[Area]
    summary: str


def survey(board: Map, players: int) -> Survey:
    rules = rules_as_played(board if deck_or_none(board) else replace(board, deck=None), players)
    return Survey(board, rules, *areas_of(rules))


class ExplorePage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.worker = Worker(self)
        self._survey: Survey | None = None
        # The area that is shown, by its title, which outlasts most edits.
        self._chosen = ""
        self._players, self._summary, self._why = PlayersChoice(self), label(), Notice("warning")
        self._in_play = hint()
        self._areas = _listing("Play areas", ("Regions", "Cities", "Mean link"))
        self._areas.set_width(1, "Cities0")
        self._areas.set_width(2, "Mean link0")
        self._areas.rows_chosen.connect(self._choose_area)
        self._steps = (
            button("Previous", partial(self._step, -1), "Previous play area"),
            button("Next", partial(self._step, 1), "Next play area"),
        )
        top = row(self._players, None, *self._steps)
        self._origin = Choice("From", "Select a city on the board")
        self._origin.chosen.connect(lambda name: document.select([Part.city(name)]))
        self._within = QCheckBox("Only within the chosen play area")
        self._within.setAccessibleName(self._within.text())
        self._within.toggled.connect(self._show)
        self._costs, self._reach = _listing("Cheapest costs", ("To", "Cost", "Through")), hint()
        self._costs.set_width(1, "Cost000")
        self._costs.rows_chosen.connect(self._show)
        views = {
            _AREAS: stack(top, self._summary, self._areas, self._in_play, self._why),
            _COSTS: stack(form(("From", self._origin)), self._within, self._costs, self._reach),
        }
        self._tabs = Tabs("Things to explore", views)
        self._tabs.turned.connect(self._show)
        self.column.addWidget(self._tabs)
        document.selection_changed.connect(self.schedule)

    def refresh(self) -> None:
        players, known = self._players.refresh(), self._survey
        if known is not None and known.board is self.board and known.rules.players == players:
            self.worker.drop()
            self._show()
        else:
            self.worker.request(partial(survey, self.board, players), self._take)

    def unmark(self) -> None:
        self.worker.drop()
        self._mark(None, {}, ())

    def _take(self, found: Survey) -> None:
        self._survey = found
        areas, mean = found.areas, cache(partial(mean_cost, found.rules))

        def cell(place: int, column: int) -> Cell:
            area, title, fault = areas[place]
            if column == 0:
                return Cell(title, editable=False, fault=fault, about=title)
            return Cell(str(len(area.cities)) if column == 1 else mean(area), editable=False)

        self._areas.show_rows(range(len(areas)), cell)
        self._areas.choose_keys(
            [n for n, area in enumerate(areas) if area.title == self._chosen] or [0]
        )
        self._summary.setText(found.summary)
        for step in self._steps:
            step.setEnabled(len(areas) > 1)
        self._show()

    def _area(self) -> Area | None:
        places = self._areas.chosen_keys()
        return self._survey.areas[places[0]] if places and self._survey else None

    def _choose_area(self) -> None:
        area = self._area()
        self._chosen = area.title if area else ""
        self._show()

    def _step(self, by: int) -> None:
        keys = self._areas.cells.keys
        self._areas.choose_keys([keys[(self._areas.currentIndex().row() + by) % len(keys)]])
        self._choose_area()

    def _show(self) -> None:
        if self._survey is None or not self.isVisible():
            return
        area = self._area()
        self._why.say(area.fault if area else "")
        names = listed(area.area.zones or area.area.cities, most=12) if area else ""
        self._in_play.setText(f"In play: {names}." if area else "")
        self._within.setEnabled(area is not None)
        if self._tabs.title == _AREAS:
            self._mark(area.area if area else None, {}, ())
        else:
            within = area.area if area and self._within.isChecked() else None
            self._show_costs(self._survey.rules, within)

    def _show_costs(self, rules: Ruleset, within: PlayArea | None) -> None:
        network = rules.network(within or PlayArea((), tuple(rules.board.city_named)))
        starts = [name for name in self.document.selected_cities if name in network.index]
        self._origin.offer((name, name) for name in sorted(network.names, key=natural_order))
        several = f"{len(starts)} cities, as one network"
        self._origin.setPlaceholderText(several if starts else "Select a city on the board")
        self._origin.show_value(starts[0] if len(starts) == 1 else None)
        costs, route = _costs_from(network, starts), cache(partial(_route, network, starts))

        def cell(name: str, column: int) -> Cell:
            if column == 2:
                way = ", ".join(route(name)[1:-1])
                return Cell(way, editable=False, about=way)
            cost = "no way" if costs[name] >= NO_PRICE else str(costs[name])
            return Cell(cost if column else name, editable=False)

        chosen = [name for name in self._costs.chosen_keys() if name in costs]
        self._costs.show_rows(sorted(costs, key=costs.__getitem__), cell)
        self._costs.choose_keys(chosen)
        tags = {name: str(cost) for name, cost in costs.items() if cost < NO_PRICE}
        lost = f" {counted(len(costs) - len(tags), 'city')} cannot be reached."
        self._reach.setText(
            f"Slots not counted. Choose a row to see its way.{lost * (len(tags) < len(costs))}"
            if starts
            else "Select one city, or several that stand for a player's network."
        )
        nearest = dict(nsmallest(_MOST_TAGS, tags.items(), key=lambda tag: costs[tag[0]]))
        self._mark(within, nearest, route(chosen[0]) if chosen else ())

    def _mark(self, area: PlayArea | None, tags: dict[str, str], route: tuple[str, ...]) -> None:
        scene = self.document.scene
        scene.set_dimmed(self.board.city_named.keys() - set(area.cities) if area else ())
        scene.set_tags(tags)
        scene.set_route(route)


def _costs_from(network: Network, starts: list[str]) -> dict[str, int]:
    rows = [network.paths.costs_from(network.index[name]) for name in starts]
    cheapest = zip(network.names, map(min, zip(*rows, strict=True)), strict=False)
    return {name: cost for name, cost in cheapest if name not in starts}


def _route(network: Network, starts: list[str], end: str) -> tuple[str, ...]:
    route = network.paths.route([network.index[name] for name in starts], network.index[end])
    return tuple(network.names[city] for city in route)


def _listing(name: str, titles: tuple[str, ...]) -> Grid:
    grid = Grid(name, titles)
    grid.setSelectionBehavior(Grid.SelectionBehavior.SelectRows)
    grid.setSelectionMode(Grid.SelectionMode.SingleSelection)
    grid.setShowGrid(False)
    grid.allow_sorting()
    return grid
