"""What each city would cost a player just now, and which are the cheapest."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from mapkit.game.effects import NO_PRICE
from mapkit.game.prices import open_slot_prices, path_prices
from mapkit.game.state import Player, State

# More open cities than anybody builds in one round.
_PLENTY: Final = 10


@final
@mypyc_attr(acyclic=True)
class HousePrices:
    """For a player who has a house.

    The bot asks before every house and mostly wants only the three cheapest. So a price is kept
    as its two parts, which the queries have at hand, and is added up when it is read.
    """

    def __init__(self, state: State, player: Player) -> None:
        self.slots: Final = open_slot_prices(state, player)
        self.paths: Final = path_prices(state, player)
        # Up to three of the cheapest cities, the price of the first, and that of all three.
        self.cheapest: list[int] = []
        self.lowest = self.three_cheapest = NO_PRICE
        self.rank()

    def of(self, city: int) -> int:
        """`NO_PRICE` or more if it cannot be built in."""
        return self.slots[city] + self.paths[city]

    def as_list(self) -> list[int]:
        paths = self.paths
        return [slot + paths[n] if slot < NO_PRICE else slot for n, slot in enumerate(self.slots)]

    def put(self, city: int, price: int) -> None:
        """Count a city as costing this. Call `rank` afterwards."""
        self.slots[city] = price - self.paths[city]

    def count_open(self) -> int:
        """How many cities are open to the player at any price, up to `_PLENTY`."""
        count, paths = 0, self.paths
        for city, slot in enumerate(self.slots):
            if slot < NO_PRICE and paths[city] < NO_PRICE:
                count += 1
                if count == _PLENTY:
                    break
        return count

    def rank(self) -> None:
        paths = self.paths
        first = second = third = NO_PRICE
        one = two = three = -1
        for city, slot in enumerate(self.slots):
            if slot < third and (price := slot + paths[city]) < third:
                if price < first:
                    first, second, third = price, first, second
                    one, two, three = city, one, two
                elif price < second:
                    second, third, two, three = price, second, city, two
                else:
                    third, three = price, city
        self.lowest, self.three_cheapest = first, first + second + third
        self.cheapest = [one, two, three] if three >= 0 else [n for n in (one, two) if n >= 0]
