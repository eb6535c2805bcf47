"""What each city would cost a player just now, and which are the cheapest."""

from typing import final

from mypy_extensions import mypyc_attr

from mapkit.game.effects import NO_PRICE
from mapkit.game.prices import house_prices, path_prices, slot_prices
from mapkit.game.state import Player, State


@final
@mypyc_attr(acyclic=True)
class HousePrices:
    """For a player who has a house.

    The bot asks before every house and mostly wants only the three cheapest. So a price is kept
    as its two parts, which the queries have at hand, and is added up when it is read.
    """

    def __init__(self, state: State, player: Player) -> None:
        if state.rules.bans.connect:
            self._slots = house_prices(state, player)
            self._paths = [0] * len(self._slots)
        else:
            self._slots = slot_prices(state, player).copy()
            for city in player.cities:
                self._slots[city] = NO_PRICE
            self._paths = path_prices(state, player)
        # Up to three of the cheapest cities.
        self.cheapest: list[int] = []
        self.lowest = NO_PRICE
        self._rank()

    def of(self, city: int) -> int:
        price = self._slots[city] + self._paths[city]
        return price if price < NO_PRICE else NO_PRICE

    def as_list(self) -> list[int]:
        """A city that cannot be built in has `NO_PRICE` or more."""
        paths = self._paths
        return [slot + paths[n] if slot < NO_PRICE else slot for n, slot in enumerate(self._slots)]

    def replace(self, prices: list[int]) -> None:
        self._slots, self._paths = prices, [0] * len(prices)
        self._rank()

    def count_open(self) -> int:
        """How many cities are open to the player at any price."""
        count, paths = 0, self._paths
        for city, slot in enumerate(self._slots):
            if slot + paths[city] < NO_PRICE:
                count += 1
        return count

    def _rank(self) -> None:
        paths = self._paths
        first = second = third = NO_PRICE
        one = two = three = -1
        for city, slot in enumerate(self._slots):
            if slot < third and (price := slot + paths[city]) < third:
                if price < first:
                    first, second, third = price, first, second
                    one, two, three = city, one, two
                elif price < second:
                    second, third, two, three = price, second, city, two
                else:
                    third, three = price, city
        self.lowest = first
        self.cheapest = [one, two, three] if three >= 0 else [n for n in (one, two) if n >= 0]
