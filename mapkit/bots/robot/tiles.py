"""The 30 tiles that make a robot, six for each of its five slots."""

from collections.abc import Iterable
from enum import Enum
from random import Random
from typing import NamedTuple

from mapkit.errors import MapkitError
from mapkit.game import NO_PERKS, Perks
from mapkit.text.phrases import did_you_mean


class Slot(Enum):
    FIRST_CITY = "first city"
    AUCTION = "auction"
    FUEL = "fuel"
    BUILDING = "building"
    ABILITY = "special ability"


class Tile(NamedTuple):
    slot: Slot
    # As it is written in `robot:name+name`.
    name: str
    title: str
    description: str
    perks: Perks = NO_PERKS


_TEXTS = {
    Slot.FIRST_CITY: (
        ("last-choice", "Last choice", "Builds last in round 1, in the best city that is left."),
        ("random-choice", "Random choice", "Starts in a city drawn by lot."),
        ("early-choice", "Early choice for all", "Draws among starts that the players name."),
        ("players-choice", "Player's choice", "Starts where the first player sends it."),
        ("bidding-choice", "Bidding choice", "Starts where the top bidder sends it."),
        ("deciding-choice", "Deciding choice", "Starts in the one city that nobody rules out."),
    ),
    Slot.AUCTION: (
        ("cheapest-fuel", "Using cheapest resources", "Bids up to 5 extra for the cheapest run."),
        ("first-plant", "Buys the first choice", "Takes the first plant offered, unopposed."),
        ("most-cities", "Supplying most cities", "Bids up to 10 extra for the most output."),
        ("highest-number", "Highest number", "Bids 1 extra a city for the highest plant."),
        ("second-smallest", "Second smallest number", "Offers the second plant, and never raises."),
        ("all-plants", "All power plants", "Bids up to 1 extra for any plant."),
    ),
    Slot.FUEL: (
        ("normal-production", "Normal production", "Buys fuel for one run of each plant."),
        ("all-fuel", "All resources", "Fills its plants with fuel."),
        ("all-when-last", "Last: all resources", "Fills its plants when it is last in order."),
        ("odd-even", "Odd/even turn", "Fills its plants in even rounds."),
        ("cheap-fuel", "Normal and less than 5", "Also buys all the fuel priced under 5."),
        ("scarce-fuel", "Normal and least available", "Also fills up with the scarcest fuel."),
    ),
    Slot.BUILDING: (
        ("all-cities", "All cities", "Builds until its money runs out."),
        ("supplied-cities", "Only supplied cities", "Builds as far as its plants can supply."),
        ("by-step", "1/2/3 cities", "Builds one city a round in Step 1, then two, then three."),
        ("match-first", "Never more than first player", "Builds up to the first player's count."),
        (
            "below-seven",
            "Less than 7",
            "Never starts Step 2, then shuns the first player's cities.",
        ),
        ("last-chooses", "Last player chooses", "Builds where the last player sends it."),
    ),
    Slot.ABILITY: (
        ("double-money", "Gets 100 Elektro", "Starts with twice the money."),
        ("always-last", "Always last", "Is last in the player order in every round."),
        ("half-bid", "Pays half bid", "Pays half of its winning bids."),
        ("cheap-slots", "All cities cost 10", "Pays the first slot's price for any slot."),
        ("free-slot", "First city for 0", "Pays only the links for its first city in each round."),
        ("extra-income", "Income for +1 city", "Is paid for one more city than it supplies."),
    ),
}
_PERKS = {
    "last-choice": Perks(last_start=True),
    "first-plant": Perks(first_refusal=True),
    "double-money": Perks(double_money=True),
    "always-last": Perks(always_last=True),
    "half-bid": Perks(half_bid=True),
    "cheap-slots": Perks(cheap_slots=True),
    "free-slot": Perks(free_slot=True),
    "extra-income": Perks(extra_income=True),
}
TILES = {
    name: Tile(slot, name, title, description, _PERKS.get(name, NO_PERKS))
    for slot, texts in _TEXTS.items()
    for name, title, description in texts
}


def deal_tiles(rng: Random, picked: Iterable[str] = ()) -> dict[Slot, Tile]:
    """One tile for each slot: the one picked, or else one at random."""
    # Every slot draws, so that picking one tile leaves the others as they were.
    tiles = {slot: TILES[rng.choice(texts)[0]] for slot, texts in _TEXTS.items()}
    chosen: dict[Slot, str] = {}
    for name in picked:
        if name not in TILES:
            hint = did_you_mean(name, TILES) or f" The tiles are {', '.join(TILES)}."
            raise MapkitError(f'There is no robot tile named "{name}".{hint}')
        tile = TILES[name]
        if (other := chosen.setdefault(tile.slot, name)) != name:
            raise MapkitError(
                f'A robot has one {tile.slot.value} tile, not both "{other}" and "{name}".'
            )
        tiles[tile.slot] = tile
    return tiles
