"""How a round looks to one player: the game's stage, and what cities and fuel will cost."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from mapkit.bots.standard.house_prices import HousePrices
from mapkit.bots.standard.weights import Weights
from mapkit.bots.survey import Survey
from mapkit.game.effects import NO_PRICE
from mapkit.game.plants import Plant
from mapkit.game.prices import token_prices
from mapkit.game.state import Player, State
from mapkit.game.yields import fleet, resupply

# The price assumed for a city before the first house, and when under three cities are open.
_FIRST_CITIES: Final = 15.0
_NO_CITY: Final = 30.0
# The price assumed for a token when none is on sale and none will be resupplied.
_UNOBTAINABLE: Final = 30.0


@final
@mypyc_attr(acyclic=True)
class Outlook:
    """Made at a player's first decision in a round, and kept for the others."""

    def __init__(self, state: State, player: Player, survey: Survey, w: Weights) -> None:
        self.player: Final = player
        self.round: Final = state.round
        self.survey: Final = survey
        self.w: Final = w

        # How many cities it could build in, and what it expects to pay for each of the next.
        open_cities, city_price = len(state.houses), _FIRST_CITIES
        if player.cities:
            houses, total = HousePrices(state, player), 0
            for city in houses.cheapest:
                total += houses.of(city)
            open_cities = houses.count_open()
            city_price = total / 3 if open_cities > 2 else _NO_CITY
        self.open_cities: Final = open_cities
        self.city_price: Final = city_price * w.markup or 1.0

        # By fuel: `demand` is what all companies burn in a round, and `taken` the part of it that
        # is bought up to and including this player's turn.
        demand = [0.0] * len(player.fuel)
        if state.dummy is not None:
            demand = fleet(state, state.dummy).appetite.copy()
        taken, furthest = demand, 0.0
        for seat in reversed(state.order):
            other = state.players[seat]
            plants = fleet(state, other)
            reached: float = (other.money - w.overheads) / self.city_price + len(other.cities)
            if reached > furthest and (most := w.overbuilding + plants.capacity) > furthest:
                furthest = reached if reached < most else most
            for fuel in plants.fuels:
                demand[fuel] = demand[fuel] + plants.appetite[fuel]
            if other is player:
                taken = demand.copy()
        # From 0 to 1: how far the game has gone, and how likely this round is to be the last.
        self.stage: Final = min(furthest / state.end_cities, 1.0)
        self.ending: Final = max(
            0.0, min((furthest + w.wariness - state.end_cities) * w.alarm, 1.0)
        )

        # By fuel: a token's likely price, how many will be on sale at this player's turn, and how
        # many will be missing next round, or less than 0 for those to spare.
        self.tokens: Final[list[float]] = []
        self.on_sale: Final[list[float]] = []
        self.missing: Final[list[float]] = []
        markets = len(state.stocks)
        for fuel, burnt in enumerate(demand):
            count, coming, lowest = 0, 0, NO_PRICE
            for market in range(markets):
                coming += resupply(state, market, fuel)
                if prices := token_prices(state, player, market, fuel):
                    count += len(prices)
                    if prices[0] < lowest:
                        lowest = prices[0]
            missing, price = burnt + burnt - coming - count, _UNOBTAINABLE
            if count or coming:
                rise = survey.slopes[fuel] * (w.queue * burnt - w.relief * coming)
                price = rise + (float(lowest) if count else survey.dearest[fuel])
                if missing > 0.0:
                    price += w.shortage * missing
            self.tokens.append(price if price > 1.0 else 1.0)
            self.on_sale.append(count - w.taken * taken[fuel])
            self.missing.append(missing)

    def run_cost(self, plant: Plant) -> float:
        """What the fuel for one run of a plant that burns some is likely to cost."""
        fuels = plant.fuels
        price, slope = self.tokens[fuels[0]], self.survey.slopes[fuels[0]]
        if len(fuels) > 1:
            for fuel in fuels[1:]:
                price = min(price, self.tokens[fuel])
                slope += self.survey.slopes[fuel]
            # A hybrid buys its cheapest fuel, and buying from several tracks raises prices less.
            price, slope = self.w.hybrid * price, slope / (len(fuels) * len(fuels))
        return (price + slope * self.w.appetite * plant.burns) * plant.burns
