"""Sums that a person would otherwise do at the table."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, product

from mapkit.game import Build, Fuel, Plant, Player, State, prices, yields
from mapkit.game.effects import NO_PRICE
from mapkit.game.fleet import Lineup, subsets
from mapkit.game.fuel import added
from mapkit.game.phases import building, fuel_purchase


def usable_fuels(state: State, player: Player) -> list[int]:
    return [fuel for fuel, room in enumerate(yields.fleet(state, player).room) if room]


def running_cost(state: State, plant: Plant) -> int | None:
    """What the deciding player would pay for one run's fuel. None if too little is on sale."""
    player = state.player
    costs = (
        fuel_purchase.basket_price(state, player, market, fuel)
        for market in range(len(state.stocks))
        for fuel in _mixes(state, (plant,))
        if all(n <= len(prices.token_prices(state, player, market, f)) for f, n in enumerate(fuel))
    )
    return min(costs, default=None)


def basket_for_one_run(
    state: State, markets: Iterable[int], thrifty: bool = False
) -> tuple[int, Fuel]:
    """The market and basket with which the deciding player supplies the most, for the least.

    A thrifty one supplies no more than the player's cities and those that the change would buy.
    """
    player, fleet = state.player, yields.fleet(state, state.player)
    outlays = list(accumulate(sorted(building.open_cities(state, player).values())))

    def rank(choice: tuple[int, Fuel]) -> tuple[int, int]:
        price = fuel_purchase.basket_price(state, player, *choice)
        cities = fleet.most_output(added(player.fuel, choice[1]))
        if thrifty:
            cities = min(cities, len(player.cities) + bisect_right(outlays, player.money - price))
        return -cities, price

    baskets = {
        tuple(max(0, need - held) for need, held in zip(burnt, player.fuel, strict=True))
        for plants in subsets(player.plants)
        for burnt in _mixes(state, plants)
    }
    wanted = product(markets, sorted(baskets))
    return min(
        (one for one in wanted if not fuel_purchase.basket_refusal(state, player, *one)), key=rank
    )


def build_prices(state: State, player: Player) -> dict[Build, int]:
    """Each way to build, given the money, and its price."""
    return {
        Build(state.network.names[city], new_network): price
        for new_network in (False, True)
        for city, price in building.open_cities(state, player, new_network).items()
    }


def paid_route(state: State, player: Player, starts: Sequence[int], city: int) -> tuple[str, ...]:
    """The way that a connection is paid for. Only the city, if no way beats a rule's flat rate."""
    paths = prices.paths(state, player)
    flat = paths.path_price(city, NO_PRICE)
    route = paths.route([start for start in starts if paths.costs_from(start)[city] < flat], city)
    return tuple(state.network.names[each] for each in route)


def _mixes(state: State, plants: tuple[Plant, ...]) -> list[Fuel]:
    """Every way to run these plants once, given the fuel."""
    count = len(state.rules.fuels)
    return Lineup(plants, 0, count).mixes((NO_PRICE,) * count)
