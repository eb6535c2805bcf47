"""A robot buys fuel and runs its plants."""

from collections.abc import Sequence
from math import inf

from mapkit.game import Buy, Plant, Run, State, prices, yields
from mapkit.game.phases import bureaucracy, fuel_purchase

_CHEAP = 5.0


class _Basket:
    """A purchase from one market, made token by token."""

    def __init__(self, state: State, market: int) -> None:
        self.player, self.market = state.player, state.rules.markets[market].name
        self.fleet, fuels = yields.fleet(state, self.player), range(len(state.rules.fuels))
        self.on_sale = [prices.token_prices(state, self.player, market, fuel) for fuel in fuels]
        self.counts, self.price = [0 for _ in fuels], 0
        # Fuels in the order of buying.
        self.tokens: list[int] = []

    def next_price(self, fuel: int) -> float:
        """Infinite if the token is sold out, has no room or cannot be paid for."""
        count = self.counts[fuel]
        held = [had + self.counts[other] for other, had in enumerate(self.player.fuel)]
        if count == len(self.on_sale[fuel]) or self.fleet.space_for(fuel, held) < 1:
            return inf
        price = self.on_sale[fuel][count]
        return float(price) if self.price + price <= self.player.money else inf

    def take(self, fuels: Sequence[int], below: float = inf) -> bool:
        """Add the cheapest token of these fuels, if there is one below this price."""
        fuel = min(fuels, key=self.next_price)
        if self.next_price(fuel) >= below:
            return False
        self.price += self.on_sale[fuel][self.counts[fuel]]
        self.counts[fuel] += 1
        self.tokens.append(fuel)
        return True


def buy(state: State, tile: str) -> Buy:
    baskets = [_Basket(state, market) for market in fuel_purchase.open_markets(state, state.player)]
    basket = min(baskets, key=lambda basket: (-_buy_one_run(basket), basket.price))
    fuels, below = _extras(state, tile, basket)
    while fuels and basket.take(fuels, below):
        pass
    tokens = basket.tokens[: prices.tokens_a_turn(state, state.player)]
    counts = tuple([tokens.count(fuel) for fuel in range(len(basket.counts))])
    return Buy(counts, basket.market) if tokens else Buy()


def run(state: State) -> Run:
    player, fleet = state.player, yields.fleet(state, state.player)
    running: tuple[Plant, ...] = ()
    held, most = list(player.fuel), bureaucracy.supplied_by(state, player, player.plants)
    for plant in sorted(
        fleet.counted, key=lambda p: (-fleet.output_of(p), len(p.fuels) > 1, run_price(state, p))
    ):
        short = bureaucracy.supplied_by(state, player, running) < most
        if short and fleet.lineup((*running, plant)).can_run(held):
            running += (plant,)
    # Of two fuels at one price it burns the earlier, and one that is sold out it burns last.
    by_price = sorted(range(len(held)), key=lambda fuel: _price(state, (fuel,), 1))
    worths = [float(by_price.index(fuel)) for fuel in range(len(held))]
    chosen = Run(running, tuple(fleet.lineup(running).cheapest_mix(held, worths)))
    if bureaucracy.run_refusal(state, player, chosen):
        return bureaucracy.best_run(state, player)
    return chosen


def run_price(state: State, plant: Plant) -> float:
    """What the fuel for one run costs now. Infinite if too little is on sale."""
    return _price(state, plant.fuels, plant.burns)


def _price(state: State, fuels: Sequence[int], tokens: int) -> float:
    best = inf
    for market in range(len(state.stocks)):
        on_sale = sorted(
            p for f in fuels for p in prices.token_prices(state, state.player, market, f)
        )
        if len(on_sale) >= tokens:
            best = min(best, float(sum(on_sale[:tokens])))
    return best


def _buy_one_run(basket: _Basket) -> int:
    """Share out the stock, buy what each plant lacks, and give the output that can then run."""
    stock, output, fleet = list(basket.player.fuel), 0, basket.fleet
    for plant in sorted(
        basket.player.plants, key=lambda p: (len(p.fuels) > 1, -fleet.output_of(p))
    ):
        lacking, fuels = plant.burns, plant.fuels
        for fuel in fuels:
            given = min(lacking, stock[fuel])
            stock[fuel] -= given
            lacking -= given
        while lacking and basket.take(fuels):
            lacking -= 1
        output += 0 if lacking else fleet.output_of(plant)
    return output


def _extras(state: State, tile: str, basket: _Basket) -> tuple[Sequence[int], float]:
    """The fuels that the tile buys beyond one run, and the price at which it stops."""
    burnt = basket.fleet.fuels
    if tile == "cheap-fuel":
        return burnt, _CHEAP
    if tile == "scarce-fuel":
        left = {fuel: len(basket.on_sale[fuel]) - basket.counts[fuel] for fuel in burnt}
        return sorted((fuel for fuel in burnt if left[fuel]), key=left.__getitem__)[:1], inf
    fills = (
        tile == "all-fuel"
        or (tile == "all-when-last" and state.order[-1] == state.turn)
        or (tile == "odd-even" and state.round % 2 == 0)
    )
    return burnt if fills else (), inf
