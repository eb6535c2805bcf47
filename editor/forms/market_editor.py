"""The editor of one fuel market: the map's, a variant's or one of a rule's."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from editor.forms.field import Binding, Editor
from editor.forms.fuel_list import FuelList
from editor.forms.grids import with_row
from editor.inputs import Line
from editor.panel_parts.cells import Cell, Entry
from editor.panel_parts.choosers import copy_button
from editor.panel_parts.containers import Fold
from editor.panel_parts.grid import Grid
from editor.panel_parts.typed_values import whole, wholes
from editor.pieces import FuelTracks
from editor.widgets import form, heading, hint, row, stack
from mapkit.errors import EditError, MapkitError
from mapkit.formats.schema import Field
from mapkit.model import FUELS, PLAYER_COUNTS, FuelMarket, FuelTable, FuelTrack, Map, Table
from mapkit.model.settings import BASE_FUEL, STEPS, overlay
from mapkit.rules.edits import sets_the_market, unplaced

_START, _FROM, _TOKENS = "Tokens at the start", "Cheapest price", "Tokens in the game"
_SHORT = {_START: "At start", _FROM: "From price", _TOKENS: "In all"}


class Market:
    """A market of the map, laid over the default one if it has any beneath it."""

    def __init__(self, binding: Binding) -> None:
        self.binding = binding

    @property
    def stands_alone(self) -> bool:
        return self.binding.default_value is None

    @property
    def fuels(self) -> FuelTable:
        """The methods below take an index into these."""
        if self.stands_alone:
            return self.binding.page.board.fuel_table
        return FuelTable(overlay(self.binding.default_value, self.binding.value))

    @property
    def tracks(self) -> list[tuple[FuelTrack, FuelTrack]]:
        """For each fuel, the figures that hold and those that lie beneath them."""
        fuels = self.fuels
        stated = fuels.tracks_in(self.binding.value)
        beneath = fuels.tracks_in(self.binding.default_value or FuelMarket())
        # A market of its own, or a new fuel, has nothing to differ from.
        return [
            (track := overlay(default or FuelTrack(), own), default or track)
            for own, default in zip(stated, beneath, strict=True)
        ]

    def change(self, title: str, steps: list[tuple[int, Callable[[FuelTrack], FuelTrack]]]) -> None:
        """Each step turns one fuel's figures, as they hold, into new ones."""
        fuels = self.fuels
        beneath = fuels.tracks_in(self.binding.default_value or FuelMarket())

        def changed(market: FuelMarket) -> FuelMarket:
            for fuel, step in steps:
                key = fuels[fuel].key
                word = next((w for w in market.stated if fuels.key(w) == key), key)
                default, stated = beneath[fuel] or FuelTrack(), market.stated.get(word)
                before = overlay(default, stated)
                own = _restated(stated or FuelTrack(), before, step(before), default)
                is_idle = own == FuelTrack() and (self.stands_alone or beneath[fuel])
                market = market.with_track(word, None if is_idle else own)
            return market

        self.binding.change(changed, title)


def _restated(own: FuelTrack, before: FuelTrack, after: FuelTrack, default: FuelTrack) -> FuelTrack:
    """State what has changed, unless it has become the usual. The rest stays as written."""
    for key in ("tokens", "track", "start"):
        if (new := getattr(after, key)) != getattr(before, key):
            fields: dict[str, Any] = {key: None if new == getattr(default, key) else new}
            own = replace(own, **fields)
    for players in PLAYER_COUNTS:
        old, row, usual_row = (
            dict(t.resupply or ()).get(players) for t in (before, after, default)
        )
        if row != old:
            table = with_row(own.resupply, players, None if row == usual_row else row)
            own = replace(own, resupply=table)
    return own


class _FuelGrid(Grid):
    """A column for each fuel."""

    def __init__(self, name: str, market: Market) -> None:
        super().__init__(name, (), fitted=True)
        self._market = market
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)

    def show_fuels(self) -> list[tuple[FuelTrack, FuelTrack]]:
        """Gives the market's `tracks`."""
        self.cells.show_titles([str(fuel.title) for fuel in self._market.fuels])
        return self._market.tracks

    @property
    def is_crowded(self) -> bool:
        return len(self.cells.titles) > len(FUELS)


class StartGrid(_FuelGrid):
    def __init__(self, market: Market, *, supply_only: bool = False) -> None:
        super().__init__("Supply" if supply_only else "Starting fuel", market)
        self._supply_only = supply_only
        self.title_rows(lambda key: _SHORT[key] if self.is_crowded else key)
        self.entered.connect(self._enter)

    def refresh(self) -> None:
        tracks = self.show_fuels()

        def cell(key: str, fuel: int) -> Cell:
            track, default = tracks[fuel]
            start, prices = track.start or 0, track.prices
            if key == _TOKENS:
                places = str(len(prices) or "–")
                return Cell(
                    _text(track.tokens), changed=track.tokens != default.tokens, placeholder=places
                )
            if key == _FROM:
                price = prices[-min(start, len(prices))] if start > 0 and prices else None
                about = "Type a price to fill the track from there."
                return Cell(_text(price), about=about, placeholder="–")
            fault = f"The track has only {len(prices)} places." if start > len(prices) else ""
            changed = track.start != default.start
            return Cell(_text(track.start), changed=changed, fault=fault, placeholder="–")

        rows = [] if self._supply_only else [_START, _FROM]
        stated = any(track.tokens is not None for track, _ in tracks)
        self.show_rows([*rows, *[_TOKENS] * stated], cell)

    def _enter(self, entries: list[Entry]) -> None:
        def step(key: str, text: str) -> Callable[[FuelTrack], FuelTrack]:
            def changed(track: FuelTrack) -> FuelTrack:
                number = whole(text, key) if text else None
                if key == _TOKENS:
                    return replace(track, tokens=number)
                if key == _FROM and number is not None:
                    number = sum(price >= number for price in track.prices)
                return replace(track, start=number)

            return changed

        steps = [(fuel, step(key, text)) for key, fuel, text in entries]
        self._market.change("Change starting fuel", steps)


class ResupplyGrid(_FuelGrid):
    def __init__(self, market: Market) -> None:
        super().__init__("Resupply", market)
        self.title_rows(lambda players: f"{players} players")
        self.entered.connect(self._enter)

    def refresh(self) -> None:
        tracks = self.show_fuels()

        def cell(players: int, fuel: int) -> Cell:
            row, default = (dict(track.resupply or ()).get(players) for track in tracks[fuel])
            return Cell(
                ("/" if self.is_crowded else " / ").join(map(str, row or ())),
                changed=row != default,
                fault="" if row is None or len(row) == len(STEPS) else "It needs three figures.",
                placeholder="–",
            )

        self.show_rows(PLAYER_COUNTS, cell)

    def _enter(self, entries: list[Entry]) -> None:
        def step(players: int, text: str) -> Callable[[FuelTrack], FuelTrack]:
            def changed(track: FuelTrack) -> FuelTrack:
                row = wholes(text, "Each figure")
                if len(row) not in (0, 1, len(STEPS)):
                    raise EditError("Give three figures, as in 3 4 3, or one for all three Steps.")
                row *= len(STEPS) if len(row) == 1 else 1
                return replace(track, resupply=with_row(track.resupply, players, row or None))

            return changed

        steps = [(fuel, step(players, text)) for players, fuel, text in entries]
        self._market.change("Change resupply", steps)


class PlacesGrid(_FuelGrid):
    """A row for each price that is used or has been asked for."""

    def __init__(self, market: Market) -> None:
        super().__init__("Places", market)
        self._asked: set[int] = set()
        self.title_rows(lambda price: f"Price {price}")
        self.entered.connect(self._enter)

    def add_price(self, price: int) -> None:
        self._asked.add(price)
        self.refresh()
        self.start_typing(price)

    def refresh(self) -> None:
        tables = [[dict(track.track or ()) for track in pair] for pair in self.show_fuels()]

        def cell(price: int, fuel: int) -> Cell:
            own, default = (table.get(price) for table in tables[fuel])
            return Cell(_text(own), changed=own != default)

        self._asked |= {price for pair in tables for table in pair for price in table}
        self.show_rows(sorted(self._asked | set(range(1, 9))), cell)

    def _enter(self, entries: list[Entry]) -> None:
        def step(price: int, text: str) -> Callable[[FuelTrack], FuelTrack]:
            def changed(track: FuelTrack) -> FuelTrack:
                old = track.track or Table()
                rows = {**old, price: whole(text, "The number of places") if text else 0}
                table = Table({p: rows[p] for p in sorted(rows) if rows[p]}, old.extra)
                if not table and self._market.stands_alone:
                    # The market no longer sells this fuel.
                    return FuelTrack()
                track = replace(track, track=table)
                return replace(track, start=min(track.start or 0, len(track.prices)))

            return changed

        steps = [(fuel, step(price, text)) for price, fuel, text in entries]
        self._market.change("Change places", steps)


def _text(number: int | None) -> str:
    return "" if number is None else str(number)


class MarketEditor(Editor):
    def __init__(self, binding: Binding, field: Field, *, complete: bool = True) -> None:
        """It is not `complete` in the Fuel panel, which lists fuels and copies markets itself."""
        super().__init__(binding.or_blank(FuelMarket()), field)
        self._market = market = Market(self.binding)
        self._tracks = FuelTracks()
        self._tracks.clicked.connect(self._fill_from)
        self._start, self._resupply = StartGrid(market), ResupplyGrid(market)
        self._places = PlacesGrid(market)
        self._price = Line("Another price", "Type it, and press Enter")
        self._price.entered.connect(self._add_price)
        self._fold = Fold("Places at each price", self._places_view)
        self._fold.toggled.connect(self.refresh)
        self._list = None
        if complete and not market.stands_alone:
            self._list = FuelList(self.binding)
            self.column.addWidget(self._list)
        for part in (
            self._tracks,
            hint("Click a place to fill its track from there."),
            self._start,
            heading("Resupply in Steps 1 / 2 / 3"),
            self._resupply,
            self._fold,
        ):
            self.column.addWidget(part)
        if complete:
            self.column.addLayout(
                row(copy_button("this market", self._copy, "Copy this market from"), None)
            )

    def refresh(self) -> None:
        tracks, fuels = [track for track, _ in self._market.tracks], self._market.fuels
        self._tracks.set_market(fuels, [t.prices for t in tracks], [t.start or 0 for t in tracks])
        self._start.refresh()
        self._resupply.refresh()
        if self._list is not None:
            self._list.refresh()
        if self._fold.is_open:
            self._places.refresh()
        elif not any(track.prices for track in tracks):
            self._fold.set_open(True)

    def _places_view(self) -> QWidget:
        about = hint("How many tokens fit at each price. A fuel with no place is not sold.")
        return stack(about, self._places, form(("Another price", self._price)))

    def _add_price(self, text: str) -> None:
        self._price.clear()
        try:
            self._places.add_price(whole(text, "A price"))
        except MapkitError as error:
            self.binding.page.refusal.say(str(error) if text else "")

    def _fill_from(self, fuel: int, place: int) -> None:
        def filled(track: FuelTrack) -> FuelTrack:
            start = len(track.prices) - place
            # A click on the cheapest token takes it away, or no track could be emptied.
            return replace(track, start=start - (start == track.start))

        self._market.change("Change starting fuel", [(fuel, filled)])

    def _copy(self, other: Map) -> None:
        def copied(fuel: str, old: FuelTrack) -> FuelTrack:
            if any(map(sets_the_market, other.rules)):
                raise EditError(
                    f"{other.name} has several markets. The Fuel panel copies them all."
                )
            track = unplaced(overlay(BASE_FUEL, other.fuel).stated.get(fuel, old))
            return replace(track, tokens=None) if self._market.stands_alone else track

        steps = [(n, partial(copied, key)) for n, key in enumerate(self._market.fuels.keys)]
        self._market.change(f"Copy the market of {other.name}", list(steps))
