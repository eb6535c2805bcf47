"""How much fuel to buy, and which plants to run."""

from typing import Final, TypeAlias, final

from mypy_extensions import mypyc_attr

from mapkit.bots.stakes import EACH_ROUND
from mapkit.bots.standard.outlook import Outlook
from mapkit.game import events, yields
from mapkit.game.actions import Buy, Run
from mapkit.game.acts import payout
from mapkit.game.effects import NO_PRICE
from mapkit.game.fleet import Fleet, Lineup
from mapkit.game.fuel import Fuel, or_no_fuel, taken
from mapkit.game.phases import bureaucracy, fuel_purchase
from mapkit.game.prices import supply_on_sale, token_prices, tokens_a_turn
from mapkit.game.state import Player, State

# For each fuel, the price of each token on sale in a market, cheapest first.
Prices: TypeAlias = list[tuple[int, ...]]
_NOTHING: Final = Buy()
_WORST: Final = -1e9


@final
@mypyc_attr(acyclic=True)
class _Basket:
    """The fuel for one round's run, from one market."""

    def __init__(self, market: int, prices: Prices, held: list[int]) -> None:
        self.market: Final = market
        self.prices: Final = prices
        self.price = 0
        # The tokens that the player will then have.
        self.stock = held
        # The cities that it expects to supply with this fuel, and what that gains.
        self.supplied = 0
        self.gain = _WORST


def buy(state: State, outlook: Outlook) -> Buy:
    player, w, fleet = outlook.player, outlook.w, yields.fleet(state, outlook.player)
    if not fleet.fuels:
        return _NOTHING
    markets = fuel_purchase.open_markets(state, player)
    basket = _best_basket(state, outlook, fleet, markets.pop(0))
    for market in markets:
        if (other := _best_basket(state, outlook, fleet, market)).gain > basket.gain:
            basket = other
    unbuilt = basket.supplied - len(player.cities)
    fund = unbuilt * outlook.city_price * (w.building_fund + outlook.ending) if unbuilt > 0 else 0.0
    spare = player.money - basket.price - (fund if fund > 0.0 else 0.0)
    _stock_up(state, outlook, fleet, basket, spare)
    tokens = tuple(basket.stock)
    if tokens == player.fuel:
        return _NOTHING
    tokens = taken(tokens, player.fuel)
    if state.rules.modifiers.tokens_a_turn and (most := tokens_a_turn(state, player)) is not None:
        tokens = or_no_fuel(_one_turn(basket.prices, tokens, most))
        if not tokens:
            return _NOTHING
    stored = 0 if state.rules.supply_sale is None else _from_supply(state, basket.market, tokens)
    return Buy(tokens, state.rules.markets[basket.market].name, stored)


def run(state: State, outlook: Outlook) -> Run:
    player = outlook.player
    if (
        state.rules.networks_supplied_apart
        or (outlook.survey.stakes.ways & EACH_ROUND and events.PlantsRun in state.rules.triggers)
        or (state.rules.bans.withhold and yields.withholding_ban(state, player) is not None)
    ):
        return _best_legal_run(state, outlook)
    held, cities = list(player.fuel), len(player.cities)
    best: Lineup | None = None
    best_mix, best_profit = held, _WORST
    for lineup in yields.fleet(state, player).lineups():
        income = float(
            yields.income(state, player, lineup.output if lineup.output < cities else cities)
        )
        if income <= best_profit:
            break
        if lineup.can_run(held):
            mix = lineup.cheapest_mix(held, outlook.tokens)
            # Fuel is worth no more than it can earn, however scarce it is.
            burnt = worth_of(mix, outlook)
            profit = income - outlook.w.fuel_burnt * (burnt if burnt < income else income)
            if profit > best_profit:
                best, best_mix, best_profit = lineup, mix, profit
    return Run() if best is None else Run(best.plants, tuple(best_mix))


def worth_of(tokens: list[int], outlook: Outlook) -> float:
    worth = 0.0
    for fuel, count in enumerate(tokens):
        if count:
            worth += outlook.tokens[fuel] * count
    return worth


def _best_legal_run(state: State, outlook: Outlook) -> Run:
    """Tries every legal run. Slower, but needed if a rule limits runs, or pays for them."""
    player, best, best_profit = outlook.player, Run(), _WORST
    for way in bureaucracy.runs(state, player):
        cities = bureaucracy.supplied_by(state, player, way.plants)
        used = events.PlantsRun(player.seat, way.plants, way.fuel, cities, 0)
        income = yields.income(state, player, cities) + payout(state, player, used)
        profit = income - outlook.w.fuel_burnt * worth_of(list(way.fuel), outlook)
        if profit > best_profit:
            best, best_profit = way, profit
    return best


def _best_basket(state: State, outlook: Outlook, fleet: Fleet, market: int) -> _Basket:
    """The fuel to buy in this market for the set of plants that gains most in this round."""
    player, w = outlook.player, outlook.w
    prices: Prices = [()] * len(player.fuel)
    for fuel in fleet.fuels:
        prices[fuel] = token_prices(state, player, market, fuel)
    held, cities = list(player.fuel), len(player.cities)
    best = _Basket(market, prices, held)
    last, most = outlook.ending * w.fuel_last, cities + outlook.open_cities
    pays = outlook.survey.stakes.ways & EACH_ROUND
    for lineup in fleet.lineups():
        output = lineup.output if lineup.output < most else most
        gain = last * output + yields.income(state, player, output)
        if gain <= best.gain and not pays:
            break
        stock = held.copy()
        price = _top_up(stock, held, lineup, prices)
        if price > player.money:
            continue
        more = int((player.money - price) / outlook.city_price + w.optimism + outlook.ending)
        supplied = output
        if cities + more < output:
            supplied = max(cities + more, 0)
            gain = last * supplied + yields.income(state, player, supplied)
        gain -= w.fuel_bought * price
        if pays:
            gain += _payouts(state, player, market, lineup, stock, supplied)
        # Plants that share their room may be unable to hold this beside what they have.
        if gain > best.gain and (fleet.fits(stock) or stock == held):
            best.gain, best.price, best.supplied, best.stock = gain, price, supplied, stock
    return best


def _payouts(
    state: State, player: Player, market: int, lineup: Lineup, stock: list[int], supplied: int
) -> int:
    """What rules would pay for buying up to this stock, and for running these plants."""
    tokens, name = taken(tuple(stock), player.fuel), state.rules.markets[market].name
    bought = events.FuelBought(player.seat, tokens, 0, name, 0, state.stocks[market])
    burnt = tuple(lineup.cheapest_mix(stock, [0.0] * len(stock)))
    used = events.PlantsRun(player.seat, lineup.plants, burnt, supplied, 0)
    return payout(state, player, bought) + payout(state, player, used)


def _top_up(stock: list[int], held: list[int], lineup: Lineup, prices: Prices) -> int:
    """Adds to `stock` the cheapest tokens that let the plants run, and gives their price."""
    price = 0
    for fuel in lineup.fixed_fuels:
        lacking = lineup.fixed[fuel] - held[fuel]
        if lacking > 0:
            if lacking > len(prices[fuel]):
                return NO_PRICE
            stock[fuel] = held[fuel] + lacking
            on_sale = prices[fuel]
            for token in range(lacking):
                price += on_sale[token]
    for need in lineup.needs:
        for _ in range(-need.excess(stock)):
            cheapest, least = 0, NO_PRICE
            for fuel in need.fuels:
                bought = stock[fuel] - held[fuel]
                if bought < len(prices[fuel]) and prices[fuel][bought] < least:
                    cheapest, least = fuel, prices[fuel][bought]
            if least == NO_PRICE:
                return NO_PRICE
            stock[cheapest] = stock[cheapest] + 1
            price += least
    return price


def _stock_up(state: State, outlook: Outlook, fleet: Fleet, basket: _Basket, spare: float) -> None:
    """Adds fuel that will be dearer or gone next round, or that leaves a rival short of a run."""
    player, w, closing = outlook.player, outlook.w, outlook.closing
    usual = w.stock + outlook.stage * w.late_stock + closing * w.closing_stock
    usual -= outlook.ending * w.stock_last
    money, stock = player.money - basket.price, basket.stock
    fleets = [yields.fleet(state, each) for each in state.players]
    for fuel in fleet.fuels:
        prices, space = basket.prices[fuel], fleet.space_for(fuel, stock)
        bought = stock[fuel] - player.fuel[fuel]
        left, lacking, more = len(prices) - bought, 0, 0
        if space <= 0 or not left:
            continue
        # What later buyers still need for a run, leaving hybrids aside.
        for seat in state.waiting:
            lacks = fleets[seat].fixed[fuel] - state.players[seat].fuel[fuel]
            if lacks > 0 and seat != player.seat:
                lacking += lacks
        if lacking and left - space < lacking <= left:
            price = sum(prices[bought : bought + left - lacking + 1])
            dearer = price + max(0.0, price - max(spare, 0.0))
            if price <= money and dearer < w.corner + closing * w.closing_corner:
                more, spare, money = left - lacking + 1, spare - price, money - price
        if spare >= prices[bought]:
            wanted = usual + w.stock_rivals * lacking - w.stock_price * prices[bought]
            wanted += w.stock_glut * outlook.fuels[fuel].glut
            missing = outlook.missing(state, fleets, fuel)
            wanted += missing * (w.stock_shortage if missing > 0.0 else w.stock_plenty)
            if not fleet.fixed[fuel]:
                wanted -= w.stock_hybrid
            while more + 1 <= wanted and more < space and more < left:
                if (price := prices[bought + more]) > spare:
                    break
                more, spare, money = more + 1, spare - price, money - price
        if more:
            stock[fuel] = stock[fuel] + more


def _from_supply(state: State, market: int, basket: Fuel) -> int:
    """How many tokens to take from the supply ahead of the track's, where that is cheaper."""
    player, sale = state.player, state.rules.supply_sale
    if sale is None or not sale.beside_track:
        return 0
    best, least = 0, fuel_purchase.basket_price(state, player, market, basket)
    for stored in range(1, min(basket[sale.fuel], supply_on_sale(state)) + 1):
        price = fuel_purchase.basket_price(state, player, market, basket, stored)
        if price < least and not fuel_purchase.basket_refusal(
            state, player, market, basket, stored
        ):
            best, least = stored, price
    return best


def _one_turn(prices: Prices, tokens: Fuel, most: int) -> Fuel:
    """As much of a basket as one turn allows, the fuel that is closest to running out first."""
    turn = [0] * len(tokens)
    left = [(len(prices[fuel]) - n, fuel) for fuel, n in enumerate(tokens) if n]
    for _, fuel in sorted(left):
        turn[fuel] = min(tokens[fuel], most)
        most -= turn[fuel]
    return tuple(turn)
