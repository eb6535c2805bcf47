"""The editor of one fuel market: the map's, a variant's or one of a rule's."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from editor.forms.field import Binding, Editor
from editor.forms.grids import with_row
from editor.forms.record import Form, other_fields
from editor.inputs import Line
from editor.panel_parts.cells import Cell, Entry
from editor.panel_parts.choosers import copy_button
from editor.panel_parts.containers import Fold
from editor.panel_parts.grid import Grid
from editor.panel_parts.typed_values import whole, wholes
from editor.pieces import FuelTracks
from editor.widgets import form, heading, hint, row, stack
from mapkit.errors import EditError, MapkitError
from mapkit.formats.schema import Field, RecordSchema
from mapkit.model import FUELS, PLAYER_COUNTS, FuelMarket, FuelTrack, Map, Table
from mapkit.model.settings import BASE_FUEL, STEPS, overlay
from mapkit.rules.edits import sets_the_market, unplaced

_TITLES = [fuel.capitalize() for fuel in FUELS]
_START, _FROM, _TOKENS = "Tokens at the start", "Cheapest price", "Tokens in the game"


class Market:
    """A market of the map, laid over the default one if it has any beneath it."""

    def __init__(self, binding: Binding) -> None:
        self.binding = binding

    @property
    def stands_alone(self) -> bool:
        return self.binding.default_value is None

    def default(self, fuel: int) -> FuelTrack:
        return (self.binding.default_value or FuelMarket()).tracks[fuel] or FuelTrack()

    def track(self, fuel: int) -> FuelTrack:
        return overlay(self.default(fuel), self.binding.value.tracks[fuel])

    def change(self, title: str, steps: list[tuple[int, Callable[[FuelTrack], FuelTrack]]]) -> None:
        """Each step turns one fuel's figures, as they hold, into new ones."""

        def changed(market: FuelMarket) -> FuelMarket:
            for fuel, step in steps:
                default, stated = self.default(fuel), market.tracks[fuel]
                before = overlay(default, stated)
                own = _restated(stated or FuelTrack(), before, step(before), default)
                fields: dict[str, Any] = {FUELS[fuel]: None if own == FuelTrack() else own}
                market = replace(market, **fields)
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


class StartGrid(Grid):
    def __init__(self, market: Market, *, supply_only: bool = False) -> None:
        super().__init__("Supply" if supply_only else "Starting fuel", _TITLES, fitted=True)
        self._market, self._supply_only = market, supply_only
        self.title_rows(str)
        self.entered.connect(self._enter)

    def refresh(self) -> None:
        market = self._market
        tracks = [(market.track(fuel), market.default(fuel)) for fuel in range(len(FUELS))]
        alone = market.stands_alone

        def cell(key: str, fuel: int) -> Cell:
            track, default = tracks[fuel]
            start, prices = track.start or 0, track.prices
            if key == _TOKENS:
                return Cell(_text(track.tokens), changed=track.tokens != default.tokens)
            if key == _FROM:
                price = prices[-min(start, len(prices))] if start > 0 and prices else None
                about = "Type a price to fill the track from there."
                return Cell(_text(price), about=about, placeholder="–")
            fault = f"The track has only {len(prices)} places." if start > len(prices) else ""
            changed = not alone and track.start != default.start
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


class ResupplyGrid(Grid):
    def __init__(self, market: Market) -> None:
        super().__init__("Resupply", _TITLES, fitted=True)
        self._market = market
        self.title_rows(lambda players: f"{players} players")
        self.entered.connect(self._enter)

    def refresh(self) -> None:
        market = self._market
        tracks = [(market.track(fuel), market.default(fuel)) for fuel in range(len(FUELS))]
        alone = market.stands_alone

        def cell(players: int, fuel: int) -> Cell:
            row, default = (dict(track.resupply or ()).get(players) for track in tracks[fuel])
            return Cell(
                " / ".join(map(str, row or ())),
                changed=not alone and row != default,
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


class PlacesGrid(Grid):
    """A row for each price that is used or has been asked for."""

    def __init__(self, market: Market) -> None:
        super().__init__("Places", _TITLES, fitted=True)
        self._market = market
        self._asked: set[int] = set()
        self.title_rows(lambda price: f"Price {price}")
        self.entered.connect(self._enter)

    def add_price(self, price: int) -> None:
        self._asked.add(price)
        self.refresh()
        self.start_typing(price)

    def refresh(self) -> None:
        market = self._market
        tables = [
            [dict(t.track or ()) for t in (market.track(f), market.default(f))]
            for f in range(len(FUELS))
        ]
        alone = market.stands_alone

        def cell(price: int, fuel: int) -> Cell:
            own, default = (table.get(price) for table in tables[fuel])
            return Cell(_text(own), changed=not alone and own != default)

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


_PLACED = ("tokens", "track", "start", "resupply")


class MarketEditor(Editor):
    def __init__(self, binding: Binding, field: Field, *, copies: bool = True) -> None:
        super().__init__(binding.or_blank(FuelMarket()), field)
        assert isinstance(field.schema, RecordSchema)
        self._market = market = Market(self.binding)
        self._tracks = FuelTracks()
        self._tracks.clicked.connect(self._fill_from)
        self._start, self._resupply = StartGrid(market), ResupplyGrid(market)
        self._places = PlacesGrid(market)
        self._price = Line("Another price", "Type it, and press Enter")
        self._price.entered.connect(self._add_price)
        self._fold = Fold("Places at each price", self._places_view)
        self._fold.toggled.connect(self.refresh)
        # Whatever keys a market or a track gains.
        self._forms = [Form(other_fields(field.schema.record, FUELS), self.binding.key)]
        for fuel in FUELS if (more := other_fields(FuelTrack, _PLACED)) else ():
            named = [each._replace(about=f"{fuel.capitalize()}: {each.about}") for each in more]
            self._forms.append(Form(named, self.binding.key(fuel).or_blank(FuelTrack()).key))
        for part in (
            self._tracks,
            hint("Click a place to fill its track from there."),
            self._start,
            heading("Resupply in Steps 1 / 2 / 3"),
            self._resupply,
            self._fold,
            *self._forms,
        ):
            self.column.addWidget(part)
        if copies:
            self.column.addLayout(
                row(copy_button("this market", self._copy, "Copy this market from"), None)
            )

    def refresh(self) -> None:
        tracks = [self._market.track(fuel) for fuel in range(len(FUELS))]
        self._tracks.set_market([t.prices for t in tracks], [t.start or 0 for t in tracks])
        self._start.refresh()
        self._resupply.refresh()
        for more in self._forms:
            more.refresh()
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
        def copied(fuel: int, old: FuelTrack) -> FuelTrack:
            if any(map(sets_the_market, other.rules)):
                raise EditError(
                    f"{other.name} has several markets. The Fuel panel copies them all."
                )
            track = unplaced(overlay(BASE_FUEL, other.fuel).tracks[fuel]) or FuelTrack()
            return replace(track, tokens=None) if self._market.stands_alone else track

        steps = [(fuel, partial(copied, fuel)) for fuel in range(len(FUELS))]
        self._market.change(f"Copy the market of {other.name}", list(steps))
