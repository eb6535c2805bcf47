"""The words and the parts of a rule of one's own, as a map file states them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from mapkit.model.deck import PlantKind
from mapkit.model.map import LinkEnds
from mapkit.model.records import Record
from mapkit.model.settings import FuelName

Moment: TypeAlias = Literal[
    "always",
    "set-up",
    "step-2",
    "step-3",
    "phase-2",
    "phase-3",
    "phase-4",
    "phase-5",
    "building",
    "linking",
    "buying-plant",
    "buying-fuel",
    "running-plants",
    "plant-drawn",
    "card-drawn",
    "game-end",
]
Who: TypeAlias = Literal[
    "everybody",
    "actor",
    "others",
    "first-to-do-it",
    "first-in-order",
    "last-in-order",
    "most",
    "fewest",
]
Payee: TypeAlias = Literal["first-in-order", "last-in-order"]
Once: TypeAlias = Literal["a-game", "each-player", "each-round"]
Counted: TypeAlias = Literal[
    "houses",
    "regions",
    "plants",
    "capacity",
    "tokens",
    "money",
    "supplied",
    "houses-this-round",
    "all-houses-this-round",
    "houses-in-city",
    "tokens-bought",
    "tokens-burnt",
    "plants-run",
    "printed-price",
    "market-tokens",
    "cities-in-play",
    "players",
    "step",
    "round",
]
Changed: TypeAlias = Literal[
    "city-price",
    "link-price",
    "path-price",
    "network-fee",
    "fuel-price",
    "tokens-a-turn",
    "resupply",
    "lowest-bid",
    "output",
    "storage",
    "spare-storage",
    "income",
    "export-price",
    "end-cities",
    "place-in-order",
    "market-tokens",
    "own-tokens",
]
Closed: TypeAlias = Literal[
    "cities", "starts", "slots", "links", "plants", "fuels", "markets", "borders"
]
Opened: TypeAlias = Literal["cities", "starts", "slots", "links", "plants", "fuels", "markets"]


# A list that is left out puts no limit, and an empty one names nothing. So a rule does not spread
# over the whole board when its last city is deleted.
@dataclass(frozen=True)
class Where(Record):
    """The places, plants or fuels that something is about."""

    cities: Annotated[tuple[str, ...] | None, "Single cities."] = None
    regions: Annotated[tuple[str, ...] | None, "The cities of these regions."] = None
    groups: Annotated[tuple[str, ...] | None, "The cities or links of these groups."] = None
    links: Annotated[tuple[LinkEnds, ...] | None, "Links, each as [city, city]."] = None
    slots: Annotated[tuple[int, ...] | None, "A city's slots, counted from 1."] = None
    plants: Annotated[tuple[str, ...] | None, "Plants by number, such as 13 or 33+."] = None
    kinds: Annotated[tuple[PlantKind, ...] | None, "Kinds of plant, such as coal or hydro."] = None
    fuels: Annotated[tuple[FuelName, ...] | None, "Fuels."] = None
    by_price: Annotated[
        Literal["cheapest", "dearest"] | None,
        "Only the fuel whose next token is the cheapest or the dearest just then.",
    ] = None
    markets: Annotated[tuple[str, ...] | None, "Fuel markets, on a map that has several."] = None

    @property
    def stated(self) -> list[str]:
        """The keys that narrow it."""
        return [key for key in Where.keys_in_file() if getattr(self, key) is not None]


@dataclass(frozen=True)
class Tally(Where):
    """Something to count, such as a player's houses in a region."""

    main_key = "count"

    count: Annotated[Counted, "What is counted."] = "houses"


@dataclass(frozen=True)
class Amount(Tally):
    """A count, and the range in which it must lie."""

    at_least: Annotated[int | None, "The fewest. 1, if neither bound is given."] = None
    at_most: Annotated[int | None, "The most."] = None


@dataclass(frozen=True)
class If(Record):
    """Conditions, all of which must hold."""

    stands_alone = True

    from_step: Annotated[int | None, "From this Step on."] = None
    before_step: Annotated[int | None, "Until this Step starts."] = None
    from_round: Annotated[int | None, "From this round on."] = None
    before_round: Annotated[int | None, "Until this round starts."] = None
    players: Annotated[tuple[int, ...] | None, "In games of so many players."] = None
    house_in: Annotated[Where | None, "The player has a house in one of these places."] = None
    no_house_in: Annotated[Where | None, "The player has a house in none of them."] = None
    owns: Annotated[
        tuple[PlantKind, ...] | None, "The player owns a plant of one of these kinds."
    ] = None
    owns_no: Annotated[tuple[PlantKind, ...] | None, "The player owns a plant of none of them."] = (
        None
    )
    order: Annotated[Literal["first", "last"] | None, "The player's place in the order."] = None
    has: Annotated[Amount | None, "A count lies in a range."] = None
    has_most: Annotated[Tally | None, "No other player has more of it."] = None
    has_fewest: Annotated[Tally | None, "No other player has less of it."] = None
    all: Annotated[tuple[If, ...], "Each of these holds."] = ()
    any: Annotated[tuple[If, ...], "At least one of these holds."] = ()
    not_: Annotated[If | None, "This does not hold."] = None

    @property
    def parts(self) -> tuple[If, ...]:
        return (*self.all, *self.any, *([self.not_] if self.not_ else []))


@dataclass(frozen=True)
class Outcome(Record):
    """One thing that happens. It has one verb: one of the keys up to `bands`."""

    stands_alone = True

    change: Annotated[Changed | None, "A quantity to change."] = None
    gain: Annotated[int | None, "The bank pays the player so much."] = None
    pay: Annotated[int | None, "The player pays so much, or all that they have."] = None
    pay_percent: Annotated[int | None, "The player pays a share of their money, rounded down."] = (
        None
    )
    close: Annotated[Closed | None, "What is closed while the rule applies."] = None
    open: Annotated[Opened | None, "What is closed until the rule applies."] = None
    require: Annotated[Literal["regions", "cities"] | None, "What must be in play."] = None
    stack: Annotated[
        tuple[int, ...] | None, "Plants held back, and then put on the pile, first drawn first."
    ] = None
    hold_back: Annotated[tuple[int, ...] | None, "Plants kept out of the game."] = None
    discard: Annotated[Literal["lowest"] | None, "A plant of the market that is replaced."] = None
    bury: Annotated[Literal["highest"] | None, "One that goes under the pile."] = None
    reveal: Annotated[int | None, "So many cards on top of the pile lie face up."] = None
    bands: Annotated[
        tuple[int, ...] | None, "The pile is shuffled in bands that end at these numbers."
    ] = None
    more: Annotated[int | None, "Added to the quantity."] = None
    less: Annotated[int | None, "Taken off it, down to 0."] = None
    to: Annotated[int | None, "What it becomes."] = None
    percent: Annotated[int | None, "The share that is left, rounded down: 50 halves it."] = None
    at_most: Annotated[int | None, "The most that it can be."] = None
    for_each: Annotated[Tally | None, "The amount is multiplied by this count."] = None
    paid_to: Annotated[Payee | None, "The player who gets a payment, in place of the bank."] = None
    plants_up_to: Annotated[
        Tally | None, "Only so many of a player's plants change, the lowest first."
    ] = None
    lasts: Annotated[
        Literal["game", "round"], "How long a change lasts, once a moment has started it."
    ] = "game"
    where: Annotated[Where | None, "What it is about, in place of the rule's own."] = None


@dataclass(frozen=True)
class Card(Record):
    """A card that is shuffled into the pile, and brings the rule into play when it is drawn."""

    main_key = "kind"

    kind: Annotated[
        Literal["event", "auction"],
        "An event happens once. A card that is auctioned gives its buyer the rule.",
    ] = "event"
    lowest_bid: Annotated[int, "Where its auction starts."] = 10
    on_plant: Annotated[bool, "Its buyer puts it on one plant, with which it is scrapped."] = False
    from_step: Annotated[int, "Drawn before this Step, it goes under the pile."] = 1
    copies: Annotated[int, "How many there are of an event that happens as it is drawn."] = 1
