"""The tables of a fuel market. Each shows the figures that hold, and marks those that it states."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from editor.panels.forms.grids import with_row
from editor.panels.forms.spot import Spot
from editor.panels.kit.cells import Cell, Entry
from editor.panels.kit.grid import Grid
from editor.panels.kit.parsing import whole, wholes
from mapkit.errors import EditError
from mapkit.model import FUELS, PLAYER_COUNTS, FuelMarket, FuelTrack, Table
from mapkit.model.settings import STEPS, overlay

_TITLES = [fuel.capitalize() for fuel in FUELS]
_START, _FROM, _TOKENS = "Tokens at the start", "Cheapest price", "Tokens in the game"


class Market:
    """A market at a spot, over the usual one if it has any beneath it."""

    def __init__(self, spot: Spot) -> None:
        self.spot = spot

    @property
    def stands_alone(self) -> bool:
        return self.spot.usual_value is None

    def usual(self, fuel: int) -> FuelTrack:
        return (self.spot.usual_value or FuelMarket()).tracks[fuel] or FuelTrack()

    def track(self, fuel: int) -> FuelTrack:
        return overlay(self.usual(fuel), self.spot.value.tracks[fuel])

    def change(self, title: str, steps: list[tuple[int, Callable[[FuelTrack], FuelTrack]]]) -> None:
        """Each step turns one fuel's figures, as they hold, into new ones."""

        def changed(market: FuelMarket) -> FuelMarket:
            for fuel, step in steps:
                usual, stated = self.usual(fuel), market.tracks[fuel]
                before = overlay(usual, stated)
                own = _restated(stated or FuelTrack(), before, step(before), usual)
                fields: dict[str, Any] = {FUELS[fuel]: None if own == FuelTrack() else own}
                market = replace(market, **fields)
            return market

        self.spot.change(changed, title)


def _restated(own: FuelTrack, before: FuelTrack, after: FuelTrack, usual: FuelTrack) -> FuelTrack:
    """State what has changed, unless it has become the usual. The rest stays as written."""
    for key in ("tokens", "track", "start"):
        if (new := getattr(after, key)) != getattr(before, key):
            fields: dict[str, Any] = {key: None if new == getattr(usual, key) else new}
            own = replace(own, **fields)
    for players in PLAYER_COUNTS:
        old, row, usual_row = (dict(t.resupply or ()).get(players) for t in (before, after, usual))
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
        tracks = [(market.track(fuel), market.usual(fuel)) for fuel in range(len(FUELS))]
        alone = market.stands_alone

        def cell(key: str, fuel: int) -> Cell:
            track, usual = tracks[fuel]
            start, prices = track.start or 0, track.prices
            if key == _TOKENS:
                return Cell(_text(track.tokens), changed=track.tokens != usual.tokens)
            if key == _FROM:
                price = prices[-min(start, len(prices))] if start > 0 and prices else None
                about = "Type a price to fill the track from there."
                return Cell(_text(price), about=about, placeholder="–")
            fault = f"The track has only {len(prices)} places." if start > len(prices) else ""
            changed = not alone and track.start != usual.start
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
        tracks = [(market.track(fuel), market.usual(fuel)) for fuel in range(len(FUELS))]
        alone = market.stands_alone

        def cell(players: int, fuel: int) -> Cell:
            row, usual = (dict(track.resupply or ()).get(players) for track in tracks[fuel])
            return Cell(
                " / ".join(map(str, row or ())),
                changed=not alone and row != usual,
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
            [dict(t.track or ()) for t in (market.track(f), market.usual(f))]
            for f in range(len(FUELS))
        ]
        alone = market.stands_alone

        def cell(price: int, fuel: int) -> Cell:
            own, usual = (table.get(price) for table in tables[fuel])
            return Cell(_text(own), changed=not alone and own != usual)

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
