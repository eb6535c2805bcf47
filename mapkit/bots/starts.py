"""Makes bots start in given cities, so that a playtest measures the city and not their choice."""

from collections.abc import Sequence
from typing import Final

from mapkit.bots.bot import Bot
from mapkit.game import Action, Build, Decision, Done, State
from mapkit.game.effects import NO_PRICE
from mapkit.game.phases import building
from mapkit.game.prices import house_price

_BUILD: Final = Decision.BUILD


def with_starts(bots: Sequence[Bot], cities: Sequence[str | None]) -> list[Bot]:
    """The same bots, by seat, each putting its first house in its city. None leaves it free.

    They keep out of a city until its bot has started. A bot that still finds its city shut takes
    the nearest open one.
    """
    return [_Assigned(bot, cities) for bot in bots]


def unassigned(bot: Bot) -> Bot:
    """The bot without the wrapper of `with_starts`, which only slows it once all have a house."""
    return bot.bot if isinstance(bot, _Assigned) else bot


class _Assigned:
    def __init__(self, bot: Bot, cities: Sequence[str | None]) -> None:
        self.bot, self.cities = bot, cities

    def choose(self, state: State) -> Action:
        if state.decision is not _BUILD:
            return self.bot.choose(state)
        start = self.cities[state.turn]
        if start is not None and not state.players[state.turn].cities:
            return self._start(state, state.network.index[start])
        action = self.bot.choose(state)
        if isinstance(action, Build) and action.city in self.cities:
            return self._give_way(state, action)
        return action

    def _start(self, state: State, city: int) -> Build | Done:
        player = state.player
        price = house_price(state, player, city)
        if price < NO_PRICE:
            return Build(state.network.names[city]) if price <= player.money else Done()
        prices, costs = self._open(state, False), state.network.paths.costs_from(city)
        return Build(state.network.names[min(prices, key=costs.__getitem__)]) if prices else Done()

    def _give_way(self, state: State, build: Build) -> Build | Done:
        if state.network.index[build.city] not in self._kept(state):
            return build
        prices = self._open(state, build.new_network)
        if not prices:
            return Done()
        return Build(state.network.names[min(prices, key=prices.__getitem__)], build.new_network)

    def _open(self, state: State, new_network: bool) -> dict[int, int]:
        player, kept = state.player, self._kept(state)
        prices = building.open_cities(state, player, new_network).items()
        return {city: price for city, price in prices if price <= player.money and city not in kept}

    def _kept(self, state: State) -> set[int]:
        """The cities of other seats that have yet to start."""
        return {
            state.network.index[city]
            for city, player in zip(self.cities, state.players, strict=False)
            if city is not None and not player.cities and player.seat != state.turn
        }
