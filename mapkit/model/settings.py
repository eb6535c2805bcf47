"""A map's figures and fuel market, and the base game's values for whatever it leaves out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import islice
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from mapkit.limits import MAX_NUMBER
from mapkit.model.records import ByPlayers, Record, Table

T = TypeVar("T")
R = TypeVar("R", bound=Record)

FuelName: TypeAlias = Literal["coal", "oil", "garbage", "uranium"]
FUELS: tuple[FuelName, ...] = ("coal", "oil", "garbage", "uranium")
PLAYER_COUNTS = (2, 3, 4, 5, 6)
STEPS = (1, 2, 3)
BASE_SLOTS = (10, 15, 20)
# The cities of a zone, which the base game's figures suit.
BASE_ZONE_SIZE = 7


@dataclass(frozen=True)
class Figures(Record):
    """The figures that depend on the player count, and the money."""

    zones: Annotated[ByPlayers[int] | None, "Zones in play."] = None
    cities: Annotated[
        ByPlayers[int] | None, "Cities in play, where players choose cities and not zones."
    ] = None
    plants_removed: Annotated[ByPlayers[int] | None, "Plants removed unseen at set-up."] = None
    plant_limit: Annotated[ByPlayers[int] | None, "Plants that a player may own."] = None
    step2_cities: Annotated[ByPlayers[int] | None, "Cities that start Step 2."] = None
    end_cities: Annotated[ByPlayers[int] | None, "Cities that end the game."] = None
    money: Annotated[ByPlayers[int] | None, "Each player's money at the start."] = None
    income: Annotated[
        tuple[int, ...] | None, "Income for 0, 1, 2… cities. The last figure repeats."
    ] = None


@dataclass(frozen=True)
class FuelTrack(Record):
    """One fuel's part of a market."""

    tokens: Annotated[int | None, "Tokens of this fuel in the whole game."] = None
    track: Annotated[Table[int] | None, "The number of places at each price."] = None
    start: Annotated[int | None, "Tokens on the track at the start, from the dear end."] = None
    resupply: Annotated[
        ByPlayers[tuple[int, ...]] | None, "Tokens added each round in Steps 1, 2 and 3."
    ] = None

    @property
    def prices(self) -> tuple[int, ...]:
        """The price of every place, cheapest first."""
        places = (price for price, n in sorted((self.track or {}).items()) for _ in range(n))
        # A longer track is an error, which must not exhaust memory before it is reported.
        return tuple(islice(places, MAX_NUMBER))


@dataclass(frozen=True)
class FuelMarket(Record):
    """A track for each fuel."""

    coal: Annotated[FuelTrack | None, "The coal track."] = None
    oil: Annotated[FuelTrack | None, "The oil track."] = None
    garbage: Annotated[FuelTrack | None, "The garbage track."] = None
    uranium: Annotated[FuelTrack | None, "The uranium track."] = None

    @property
    def tracks(self) -> tuple[FuelTrack | None, ...]:
        """In the order of `FUELS`."""
        return (self.coal, self.oil, self.garbage, self.uranium)


def by_players(*figures: T) -> ByPlayers[T]:
    """Five figures, for 2 to 6 players."""
    return ByPlayers(dict(zip(PLAYER_COUNTS, figures, strict=True)))


def overlay(base: R, changes: R | None) -> R:
    """`base` with whatever `changes` states. Tables by player count merge row by row."""
    if changes is None:
        return base
    merged: dict[str, Any] = {}
    for key in base.keys_in_file():
        old, new = getattr(base, key), getattr(changes, key)
        if isinstance(old, Record):
            merged[key] = overlay(old, new)
        elif isinstance(old, ByPlayers) and new is not None:
            merged[key] = ByPlayers({**old, **new})
        elif new is not None:
            merged[key] = new
    return replace(base, **merged, origin=changes.origin or base.origin)


def figures_with(own: Figures | None, deck: Figures | None) -> Figures:
    """A game's figures. A deck's replace the map's, except where it is played on chosen cities.

    Those figures are for a board of the usual size, so a map with an end of its own keeps its
    play area and its thresholds.
    """
    if own and own.end_cities and deck and deck.cities:
        kept = {
            key: ByPlayers({n: v for n, v in table.items() if n not in own.end_cities}) or None
            for key in ("cities", "step2_cities", "end_cities")
            if (table := getattr(deck, key))
        }
        deck = replace(deck, **kept)  # type: ignore[arg-type]
    return overlay(overlay(BASE_FIGURES, own), deck)


_INCOME_TO_TEN = (10, 22, 33, 44, 54, 64, 73, 82, 90, 98, 105)
_INCOME_TO_TWENTY = (112, 118, 124, 129, 134, 138, 142, 145, 148, 150)

BASE_FIGURES = Figures(
    zones=by_players(3, 3, 4, 5, 5),
    plants_removed=by_players(8, 8, 4, 0, 0),
    plant_limit=by_players(4, 3, 3, 3, 3),
    step2_cities=by_players(10, 7, 7, 7, 6),
    end_cities=by_players(21, 17, 17, 15, 14),
    money=by_players(50, 50, 50, 50, 50),
    income=_INCOME_TO_TEN + _INCOME_TO_TWENTY,
)

_THREE_AT_EACH_PRICE = Table(dict.fromkeys(range(1, 9), 3))
_URANIUM_PRICES = Table(dict.fromkeys((1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16), 1))


def _track(track: Table[int], start: int, *resupply: tuple[int, ...]) -> FuelTrack:
    return FuelTrack(sum(track.values()), track, start, by_players(*resupply))


BASE_FUEL = FuelMarket(
    coal=_track(_THREE_AT_EACH_PRICE, 24, (3, 4, 3), (4, 5, 3), (5, 6, 4), (5, 7, 5), (7, 9, 6)),
    oil=_track(_THREE_AT_EACH_PRICE, 18, (2, 2, 4), (2, 3, 4), (3, 4, 5), (4, 5, 6), (5, 6, 7)),
    garbage=_track(_THREE_AT_EACH_PRICE, 6, (1, 2, 3), (1, 2, 3), (2, 3, 4), (3, 3, 5), (3, 5, 6)),
    uranium=_track(_URANIUM_PRICES, 2, (1, 1, 1), (1, 1, 1), (1, 2, 2), (2, 3, 2), (2, 3, 3)),
)
