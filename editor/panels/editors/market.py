"""The editor of one fuel market: the map's, a variant's or one of a rule's."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from editor.inputs import Line
from editor.panels.editors.market_grids import Market, PlacesGrid, ResupplyGrid, StartGrid
from editor.panels.forms.editor import Editor
from editor.panels.forms.record import Form, other_fields
from editor.panels.forms.spot import Spot
from editor.panels.kit.boards import copy_button
from editor.panels.kit.boxes import Fold
from editor.panels.kit.parsing import whole
from editor.pieces import FuelTracks
from editor.widgets import form, heading, hint, row, stack
from mapkit.errors import EditError, MapkitError
from mapkit.formats.shapes import Field, RecordShape
from mapkit.model import FUELS, FuelMarket, FuelTrack, Map
from mapkit.model.settings import BASE_FUEL, overlay
from mapkit.rules.edits import sets_the_market, unplaced

_PLACED = ("tokens", "track", "start", "resupply")


class MarketEditor(Editor):
    def __init__(self, spot: Spot, field: Field, *, copies: bool = True) -> None:
        super().__init__(spot.or_blank(FuelMarket()), field)
        assert isinstance(field.shape, RecordShape)
        self._market = market = Market(self.spot)
        self._tracks = FuelTracks()
        self._tracks.clicked.connect(self._fill_from)
        self._start, self._resupply = StartGrid(market), ResupplyGrid(market)
        self._places = PlacesGrid(market)
        self._price = Line("Another price", "Type it, and press Enter")
        self._price.entered.connect(self._add_price)
        self._fold = Fold("Places at each price", self._places_view)
        self._fold.toggled.connect(self.refresh)
        # Whatever keys a market or a track gains.
        self._forms = [Form(other_fields(field.shape.record, FUELS), self.spot.key)]
        for fuel in FUELS if (more := other_fields(FuelTrack, _PLACED)) else ():
            named = [each._replace(about=f"{fuel.capitalize()}: {each.about}") for each in more]
            self._forms.append(Form(named, self.spot.key(fuel).or_blank(FuelTrack()).key))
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
            self.spot.page.refusal.say(str(error) if text else "")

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
