"""A map's figures and fuel market, and the base game's values for whatever it leaves out."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Annotated, Any, Literal, Self, TypeAlias, TypeVar

from mapkit.limits import MAX_NUMBER
from mapkit.model.records import NOT_A_KEY, ByPlayers, Record, Table
from mapkit.text.phrases import closest

T = TypeVar("T")
R = TypeVar("R", bound=Record)

# One of the base game's fuels, or the key or the name of one that the map has.
FuelName: TypeAlias = Literal["coal", "oil", "garbage", "uranium"] | str
FUELS = ("coal", "oil", "garbage", "uranium")
TokenShape: TypeAlias = Literal[
    "square", "drop", "bin", "hexagon", "flame", "triangle", "circle", "diamond", "leaf", "star"
]
# The keys of a fuel that each of several markets has for itself.
MARKET_KEYS = ("track", "start", "resupply")
_OTHER_WORDS = {"trash": "garbage", "nuclear": "uranium"}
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
    name: Annotated[str | None, "What players call it, if not by its key."] = None
    color: Annotated[str | None, 'The colour of its tokens, as "#rrggbb".'] = None
    shape: Annotated[TokenShape | None, "The shape of its tokens."] = None
    hybrid: Annotated[bool | None, "Hybrid plants burn it: coal and oil as a rule."] = None
    drop: Annotated[bool | None, "It leaves the game, with the plants that burn only it."] = None

    @property
    def prices(self) -> tuple[int, ...]:
        """The price of every place, cheapest first."""
        places = (price for price, n in sorted((self.track or {}).items()) for _ in range(n))
        # A longer track is an error, which must not exhaust memory before it is reported.
        return tuple(islice(places, MAX_NUMBER))


@dataclass(frozen=True)
class FuelMarket(Record):
    """A track for each fuel. Any other key adds a fuel."""

    coal: Annotated[FuelTrack | None, "The coal track."] = None
    oil: Annotated[FuelTrack | None, "The oil track."] = None
    garbage: Annotated[FuelTrack | None, "The garbage track."] = None
    uranium: Annotated[FuelTrack | None, "The uranium track."] = None
    # The other keys, as they are typed.
    own: tuple[tuple[str, FuelTrack], ...] = field(default=(), kw_only=True, metadata=NOT_A_KEY)

    @classmethod
    def value_fields(cls) -> list[str]:
        return [*cls.keys_in_file(), "own"]

    @property
    def stated(self) -> dict[str, FuelTrack]:
        """The tracks that it has, by their keys in the file."""
        usual = {key: track for key in FUELS if (track := getattr(self, key))}
        return {**usual, **dict(self.own)}

    def key_for(self, word: str) -> str:
        """The key in the file of the fuel that a word names. For a new fuel, the word itself."""
        plain, stated = plain_word(word), self.stated
        keys = [key for key in (*FUELS, *stated) if plain_word(key) == plain]
        names = [key for key, track in stated.items() if plain_word(track.name or "") == plain]
        in_play = [key for key in keys + names if not (key in stated and stated[key].drop)]
        return (*in_play, *keys, *names, word)[0]

    def with_track(self, key: str, track: FuelTrack | None) -> Self:
        """With this track under a key, or with none."""
        if key in FUELS:
            usual: dict[str, Any] = {key: track}
            return replace(self, **usual)
        own = {**dict(self.own), key: track}
        return replace(self, own=tuple((word, kept) for word, kept in own.items() if kept))


def plain_word(word: str) -> str:
    """Words for fuels and kinds of plant match whatever their letter case and spacing."""
    return " ".join(word.lower().split())


def fuel_meant(key: str) -> str | None:
    """The base game's fuel that a key is probably a slip for, so that it adds no fuel."""
    word = plain_word(key)
    meant = closest(word, FUELS)
    # A word that only holds a fuel's name, such as "biocoal", is another fuel.
    return meant if meant and len(word) <= len(meant) + 2 else _OTHER_WORDS.get(word)


def is_color(text: str | None) -> bool:
    """Whether a text is "#rrggbb"."""
    return text is not None and re.fullmatch("#[0-9a-fA-F]{6}", text) is not None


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
    if isinstance(base, FuelMarket) and isinstance(changes, FuelMarket):
        market: FuelMarket = replace(base, **merged)
        for word, track in changes.own:
            key = base.key_for(word)
            old = market.stated.get(key)
            market = market.with_track(key, overlay(old, track) if old else track)
        merged = {key: getattr(market, key) for key in market.value_fields()}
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
