"""Actions that are not the deciding player's: the referee's, and people's say over a robot.

They go through `Game.apply` like any other, and are never among `legal_actions`.
"""

from dataclasses import dataclass
from typing import Final, TypeAlias, final

from mapkit.game.plants import Plant

# A seat, or one of the places below.
Holder: TypeAlias = int | str
MARKET: Final = "market"
SUPPLY: Final = "supply"
TOP: Final = "top"
BOTTOM: Final = "bottom"
OUT: Final = "out"


@final
@dataclass(frozen=True)
class GiveMoney:
    """The referee gives a seat money from the bank, or with an amount below 0 takes it."""

    seat: int
    amount: int


@final
@dataclass(frozen=True)
class MoveFuel:
    """The referee moves tokens between seats, the "supply" and the "market"."""

    # A name in `Ruleset.fuels`.
    kind: str
    count: int
    source: Holder
    target: Holder
    # Its name, where there are several.
    market: str = ""


@final
@dataclass(frozen=True)
class PlaceHouse:
    """The referee puts a seat's house in a city's cheapest open slot, for nothing."""

    seat: int
    city: str


@final
@dataclass(frozen=True)
class RemoveHouse:
    """The referee takes a seat's house out of a city."""

    seat: int
    city: str


@final
@dataclass(frozen=True)
class MovePlant:
    """The referee moves a plant to a seat, the "market", the pile's "top" or "bottom", or "out"."""

    plant: Plant
    target: Holder
    # Whether a card is drawn for a plant that leaves the market.
    replace: bool = True


# The ways to steer.
BID: Final = "bid"
PASS: Final = "pass"
NAME: Final = "name"
RULE_OUT: Final = "rule-out"
SEND: Final = "send"


@final
@dataclass(frozen=True)
class Steer:
    """A seat has its say in where the robot whose turn it is builds, as a tile allows.

    It is logged, and whoever sends the robot to a city pays `amount`. The robot then builds.
    """

    seat: int
    how: str
    city: str = ""
    amount: int = 0


RefereeMove: TypeAlias = GiveMoney | MoveFuel | PlaceHouse | RemoveHouse | MovePlant
REFEREE_MOVES: Final = (GiveMoney, MoveFuel, PlaceHouse, RemoveHouse, MovePlant)
Intervention: TypeAlias = RefereeMove | Steer
INTERVENTIONS: Final = (GiveMoney, MoveFuel, PlaceHouse, RemoveHouse, MovePlant, Steer)
