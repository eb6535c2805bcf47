"""How a round looks to one player: the game's stage, and what cities and fuel will cost."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from mapkit.bots.standard.house_prices import HousePrices
from mapkit.bots.standard.weights import Weights
from mapkit.bots.survey import Survey
from mapkit.game.effects import NO_PRICE
from mapkit.game.fleet import Fleet
from mapkit.game.prices import token_prices
from mapkit.game.state import Player, State
from mapkit.game.yields import fleet, resupply

# The price assumed for a city before the first house, and when under three cities are open.
_FIRST_CITIES: Final = 15.0
_NO_CITY: Final = 30.0
# The price assumed for a token when none is on sale and none will be resupplied.
_UNOBTAINABLE: Final = 30.0
# The price towards which a token tends to return.
_USUAL_TOKEN: Final = 4.0


@final
@mypyc_attr(acyclic=True)
class FuelOutlook:
    def __init__(
        self, price: float, slope: float, drift: float, on_sale: float, glut: float, beyond: int
    ) -> None:
        # A token's likely price, its rise from place to place, and what later rounds will add.
        self.price: Final = price
        self.slope: Final = slope
        self.drift: Final = drift
        # How many will be on sale at this player's turn.
        self.on_sale: Final = on_sale
        # How many more are resupplied than burnt in a round.
        self.glut: Final = glut
        # How many can be had in this round and the next, beyond those on the tracks.
        self.beyond: Final = beyond


@final
@mypyc_attr(acyclic=True)
class Outlook:
    """Made at a player's first decision in a round, and kept for the others."""

    def __init__(self, state: State, player: Player, survey: Survey, w: Weights) -> None:
        self.player: Final = player
        self.round: Final = state.round
        self.survey: Final = survey
        self.w: Final = w
        # The cache of `favours._next_houses`.
        self.next_houses: Final[dict[tuple[int, ...], int]] = {}

        # How many cities it could build in, and what it expects to pay for each of the next.
        open_cities, city_price = len(state.houses), _FIRST_CITIES
        if player.cities:
            houses = HousePrices(state, player)
            open_cities = houses.count_open()
            city_price = houses.three_cheapest / 3 if open_cities > 2 else _NO_CITY
        city_price = city_price * w.markup or 1.0
        self.open_cities: Final = open_cities
        self.city_price: Final = city_price

        # By fuel: `demand` is what all companies burn in a round, and `taken` what they have to
        # buy up to and including this player's turn.
        demand = [0.0] * len(player.fuel)
        if state.dummy is not None:
            demand = fleet(state, state.dummy).appetite.copy()
        taken, own, furthest, is_ahead = demand.copy(), demand, 0.0, True
        for seat in state.order:
            other = state.players[seat]
            plants = fleet(state, other)
            reached: float = (other.money - w.overheads) / city_price + len(other.cities)
            if reached > furthest and (most := w.overbuilding + plants.capacity) > furthest:
                furthest = reached if reached < most else most
            appetite = plants.appetite
            if other is player:
                own, is_ahead = appetite, False
            for fuel in plants.fuels:
                demand[fuel] = demand[fuel] + appetite[fuel]
                if not is_ahead:
                    taken[fuel] = taken[fuel] + appetite[fuel] - other.fuel[fuel]
        # From 0 to 1: how far the game has gone, how likely this round is to be one of the last
        # two, and how likely to be the last.
        stage = furthest / state.end_cities if furthest < state.end_cities else 1.0
        self.stage: Final = stage
        self.closing: Final = share((stage - w.closing_stage) * w.closing_rate)
        self.ending: Final = share((furthest + w.wariness - state.end_cities) * w.alarm)

        self.fuels: Final[list[FuelOutlook]] = []
        # Each fuel's `price`.
        self.tokens: Final[list[float]] = []
        stock, tracks = state.stocks[0], state.tracks[0]
        due = state.rules.markets[0].resupply[state.step - 1]
        for fuel, burnt in enumerate(demand):
            count, coming, slope = stock[fuel], due[fuel], survey.slopes[fuel]
            lowest, beyond = tracks[fuel][-count] if count else 0, coming
            if not survey.is_fuel_plain:
                count, coming, lowest, beyond = _under_rules(state, player, fuel)
            price = _UNOBTAINABLE
            if count or coming:
                price = slope * (w.queue * burnt - w.relief * coming)
                price += float(lowest) if count else survey.dearest[fuel]
                price = price if price > 1.0 else 1.0
            drift = slope * (w.trend * (burnt - coming) + w.own_fuel * own[fuel])
            drift += w.return_to_mean * (_USUAL_TOKEN - price)
            on_sale = count - w.taken * taken[fuel]
            self.fuels.append(FuelOutlook(price, slope, drift, on_sale, coming - burnt, beyond))
            self.tokens.append(price)

    def cash_of(self, state: State, player: Player) -> float:
        """A player's money after buying the fuel for a run of all their plants."""
        plants, bill = fleet(state, player), 0.0
        for fuel in plants.fuels:
            bill += (plants.appetite[fuel] - player.fuel[fuel]) * self.tokens[fuel]
        return player.money - bill if bill > 0.0 else float(player.money)

    def missing(self, state: State, fleets: list[Fleet], fuel: int) -> float:
        """How many tokens the players will lack next round. Below 0 if there are some to spare."""
        tokens = 0.0 - self.fuels[fuel].beyond
        for stock in state.stocks:
            tokens -= stock[fuel]
        for player in state.players:
            tokens += 2.0 * fleets[player.seat].appetite[fuel] - player.fuel[fuel]
        return tokens


def _under_rules(state: State, player: Player, fuel: int) -> tuple[int, int, int, int]:
    """In all markets: the tokens on sale, the resupply, the lowest price and `beyond`."""
    count, coming, lowest, on_tracks = 0, 0, NO_PRICE, 0
    for market, stock in enumerate(state.stocks):
        coming += resupply(state, market, fuel)
        on_tracks += stock[fuel]
        if prices := token_prices(state, player, market, fuel):
            count, lowest = count + len(prices), min(lowest, prices[0])
    return count, coming, lowest, count + coming - on_tracks


def share(value: float) -> float:
    """The value, kept between 0 and 1."""
    return 0.0 if value < 0.0 else value if value < 1.0 else 1.0
