"""Whether to end the game in this round."""

from enum import Enum, auto
from typing import Final

from mapkit.bots.standard.house_prices import HousePrices
from mapkit.bots.standard.sites import cheapest
from mapkit.bots.survey import Survey
from mapkit.game.effects import NO_PRICE
from mapkit.game.prices import house_prices, slot_prices
from mapkit.game.state import Player, State
from mapkit.game.yields import fleet

# A rival who cannot reach the end at this price a city is taken not to threaten it.
_CHEAP_CITY: Final = 18


class Verdict(Enum):
    # The game goes on, as far as it can tell.
    PLAY_ON = auto()
    # It can end the game and win.
    WIN = auto()
    # Somebody else has ended the game, or can: only the cities that it can supply matter.
    HOLD = auto()


def verdict(state: State, survey: Survey, fuelled: int, houses: HousePrices) -> Verdict:
    """For the player whose turn it is. `fuelled` is how many cities its fuel can supply."""
    player, end = state.players[state.turn], state.end_cities
    if state.most_cities >= end:
        return Verdict.HOLD
    if len(player.cities) + player.money // max(houses.lowest, 1) + 1 >= end:
        built, money = _spree(state, survey, player, houses.as_list(), max(end, fuelled))
        if built >= end and not any(
            rival is not player and _can_beat(state, survey, rival, min(built, fuelled), money)
            for rival in state.players
        ):
            return Verdict.WIN
    for seat in state.waiting[1:]:
        rival = state.players[seat]
        if (
            len(rival.cities) + rival.money // _CHEAP_CITY >= end
            and fleet(state, rival).most_output(rival.fuel) >= fuelled
            and _spree(state, survey, rival, house_prices(state, rival), end)[0] >= end
        ):
            return Verdict.HOLD
    return Verdict.PLAY_ON


def _can_beat(state: State, survey: Survey, rival: Player, supplied: int, money: int) -> bool:
    """Whether a rival could end with more than these cities supplied and this money."""
    fuelled = fleet(state, rival).most_output(rival.fuel)
    cities, left = len(rival.cities), rival.money
    if fuelled >= supplied and fuelled > cities and rival.seat in state.waiting:
        cities, left = _spree(state, survey, rival, house_prices(state, rival), fuelled)
    cities = min(cities, fuelled)
    return cities > supplied or (cities == supplied and left > money)


def _spree(
    state: State, survey: Survey, player: Player, prices: list[int], goal: int
) -> tuple[int, int]:
    """A player's cities and money after building the cheapest cities, up to `goal` in all.

    It overwrites `prices`.
    """
    cities, money, slots = len(player.cities), player.money, slot_prices(state, player)
    while cities < goal and prices[city := cheapest(prices)] <= money:
        money, cities = money - prices[city], cities + 1
        prices[city] = NO_PRICE
        for other in survey.nearest_twelve[city]:
            if other.cost + slots[other.city] < prices[other.city] < NO_PRICE:
                prices[other.city] = other.cost + slots[other.city]
    return cities, money
