"""What the player whose turn it is can do. `interventions` has what others can."""

from dataclasses import dataclass
from typing import TypeAlias, final

from mypy_extensions import mypyc_attr

from mapkit.game.fuel import NO_FUEL, Fuel, or_no_fuel
from mapkit.game.interventions import Intervention
from mapkit.game.plants import Plant


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, unsafe_hash=True)
class Place:
    """Choose a city at set-up, where a rule asks for one."""

    city: str

    def __init__(self, city: str) -> None:
        self.city = city


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, unsafe_hash=True)
class Offer:
    """Put a current plant up for auction."""

    plant: Plant
    bid: int

    def __init__(self, plant: Plant, bid: int) -> None:
        self.plant = plant
        self.bid = bid


@final
@mypyc_attr(acyclic=True)
@dataclass(unsafe_hash=True)
class Decline:
    """Offer nothing, and buy no plant this round."""


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, unsafe_hash=True)
class Bid:
    """Raise the bid to this amount."""

    amount: int

    def __init__(self, amount: int) -> None:
        self.amount = amount


@final
@mypyc_attr(acyclic=True)
@dataclass(unsafe_hash=True)
class Pass:
    """Drop out of this auction."""


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, unsafe_hash=True)
class Discard:
    """Give up a plant over the limit, and the fuel that then has no room."""

    plant: Plant
    fuel: Fuel

    def __init__(self, plant: Plant, fuel: Fuel = NO_FUEL) -> None:
        self.plant = plant
        self.fuel = or_no_fuel(fuel)


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, unsafe_hash=True)
class Buy:
    """Buy a turn's fuel, which may be none. The market is named where there are several."""

    fuel: Fuel
    market: str
    # How many of the tokens to buy from a rule's reserve (South Africa's coal store) although the
    # track still has some.
    stored: int

    def __init__(self, fuel: Fuel = NO_FUEL, market: str = "", stored: int = 0) -> None:
        self.fuel = or_no_fuel(fuel)
        self.market = market
        self.stored = stored


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, unsafe_hash=True)
class Build:
    """Add a city, by the cheapest path or, where a rule allows it, as a new network."""

    city: str
    new_network: bool

    def __init__(self, city: str, new_network: bool = False) -> None:
        self.city = city
        self.new_network = new_network


@final
@mypyc_attr(acyclic=True)
@dataclass(unsafe_hash=True)
class Done:
    """Build no more this round."""


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, unsafe_hash=True)
class Run:
    """Run these plants. `fuel` is all that they burn, which settles the hybrids' mix."""

    plants: tuple[Plant, ...]
    fuel: Fuel

    def __init__(self, plants: tuple[Plant, ...] = (), fuel: Fuel = NO_FUEL) -> None:
        self.plants = plants
        self.fuel = or_no_fuel(fuel)


@final
@dataclass(frozen=True)
class Answer:
    """Answer a rule's question with one of `State.question.choices`."""

    choice: str


Action: TypeAlias = (
    Place
    | Offer
    | Decline
    | Bid
    | Pass
    | Discard
    | Buy
    | Build
    | Done
    | Run
    | Answer
    | Intervention
)
