"""What is kept of one game."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from mapkit.game import Fuel, PlayArea

# The tokens on each market.
Stocks: TypeAlias = tuple[Fuel, ...]


class SeatResult(NamedTuple):
    # The bot's place in the list of bots.
    bot: int
    # From 0, in the order that opens the first auction.
    opening: int
    # The city that was drawn, or else chosen. None for a player who never built.
    start: str | None
    # A shared win is split. A stall has no winner.
    win: float
    place: int
    powered: int
    cities: int
    money: int
    link_money: int
    # Rounds in which building began with no free slot next to the player's network.
    walled_in: tuple[int, ...]
    # Income and rules' payments over the game, less what fuel cost.
    profit: int


class Sale(NamedTuple):
    # The card's label, such as "18" or "18+".
    plant: str
    seat: int
    price: int
    round: int


class Outcome(NamedTuple):
    # From 0.
    number: int
    area: PlayArea
    # Whether the starts were drawn by lot.
    drawn: bool
    stalled: bool
    rounds: int
    # The rounds in which they began. None if they never did.
    step2: int | None
    step3: int | None
    seats: tuple[SeatResult, ...]
    # The round of each city's first house.
    built: Mapping[str, int]
    # A link's place in `Map.links`, once for each time it was paid for. Only with chosen starts.
    traffic: tuple[int, ...]
    # By region, what was paid for the links to each house but those that start a network.
    link_costs: Mapping[str | None, list[int]]
    # For each round, before and after the buying.
    offered: tuple[Stocks, ...]
    left: tuple[Stocks, ...]
    # How often each special rule came into play, by its name. Rules of the set-up are left out.
    rule_uses: Mapping[str, int]
    sales: tuple[Sale, ...]
    # The plants that could be bought as some round began, and were never sold.
    unsold: tuple[str, ...]
    # The seat that was first in the player order halfway through the game.
    leader: int

    @property
    def powered(self) -> list[int]:
        """The winner's first."""
        return sorted([seat.powered for seat in self.seats], reverse=True)
