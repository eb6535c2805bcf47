"""Where to build."""

from random import Random
from typing import Final

from mapkit.bots.standard.house_prices import HousePrices
from mapkit.bots.standard.outlook import Outlook
from mapkit.bots.standard.weights import Weights
from mapkit.bots.survey import FAR, Survey
from mapkit.game import yields
from mapkit.game.actions import Place
from mapkit.game.effects import NO_PRICE
from mapkit.game.phases import building, setup
from mapkit.game.prices import bid_ban, token_price
from mapkit.game.state import Player, State

# How many starts get a closer look, and how much dearer than the cheapest a later city may be.
_STARTS: Final = 4
_DEARER: Final = 6
# A start's score (`burden`, lower is better) gets up to this much at random, so that starts which
# are nearly as good all get played.
_WHIM: Final = 5.0
# A rival who can reach a city for less than this may take it.
_RIVAL_REACH: Final = 15
# A printed price for probing discounts, high enough that none is cut short at 0.
_SOME_PRICE: Final = 100


def cheapest(prices: list[int]) -> int:
    """The first of the cheapest cities."""
    best, least = 0, prices[0]
    for city, price in enumerate(prices):
        if price < least:
            best, least = city, price
    return best


def remoteness(survey: Survey, w: Weights, city: int) -> float:
    """What a start's surroundings add to its price, on an empty board."""
    return w.start_near * survey.near[city] + w.start_wide * survey.wide[city]


def start(
    state: State, outlook: Outlook, prices: list[int], learnt: dict[str, float], rng: Random
) -> int | None:
    """The first city: cheap, with room to grow and no rival close by. None if it can pay none."""
    player, survey, w = outlook.player, outlook.survey, outlook.w
    starts: list[tuple[float, int]] = []
    for city, price in enumerate(prices):
        if price <= player.money:
            burden = (
                price + remoteness(survey, w, city) - learnt.get(state.network.names[city], 0.0)
            )
            for rival in state.players:
                if rival.reach and rival.reach[city] < w.elbow_room:
                    burden += w.crowding * (w.elbow_room - rival.reach[city])
            starts.append((burden - w.privilege * _privileges(state, player, city), city))
    best: int | None = None
    least = 1e9
    for burden, city in sorted(starts)[:_STARTS]:
        taken = survey.crowding(state, city, 3) / 3 - survey.near[city]
        burden = burden + w.start_near * taken + _WHIM * rng.random()
        if burden < least:
            best, least = city, burden
    return best


def next_city(state: State, outlook: Outlook, houses: HousePrices, new_start: int) -> int:
    """Among the cheapest cities, one that leads on to others or that a rival would take."""
    player, w, first = outlook.player, outlook.w, houses.cheapest[0]
    most = min(houses.lowest + _DEARER, player.money)
    options = [city for city in houses.cheapest if houses.of(city) <= most]
    if new_start >= 0 and new_start not in options and houses.of(new_start) <= player.money:
        options.append(new_start)
    if len(options) == 1:
        return first
    has_privileges = len(state.rules.bans.bid) + len(state.rules.modifiers.token_price) > 0
    best, least, reach = first, 1e9, player.reach
    for option in options:
        saved, closest = 0, _RIVAL_REACH
        for other in outlook.survey.nearest_three[option]:
            path = reach[other.city]
            if path > other.cost and houses.of(other.city) < NO_PRICE:
                saved += (path if path < FAR else FAR) - other.cost
        for rival in state.players:
            if rival is not player and rival.reach and 0 < (path := rival.reach[option]) < closest:
                closest = path
        burden = houses.of(option) - w.opening * saved + w.contest * closest
        if option == new_start:
            burden += w.second_network
        if has_privileges:
            burden -= w.privilege * _privileges(state, player, option)
        if burden < least:
            best, least = option, burden
    return best


def add_new_start(state: State, outlook: Outlook, houses: HousePrices) -> int:
    """The best city in which to start another network, or -1. Its price goes into `houses`."""
    best, best_price, least = -1, 0, 1e9
    for city, price in building.open_cities(state, outlook.player, True).items():
        if price < houses.of(city):
            burden = price + outlook.w.start_near * outlook.survey.crowding(state, city, 3) / 3
            if burden < least:
                best, best_price, least = city, price, burden
    if best >= 0:
        prices = houses.as_list()
        prices[best] = best_price
        houses.replace(prices)
    return best


def place(state: State, survey: Survey, rng: Random) -> Place:
    """For the Trust's houses: picks a remote city, to keep the good ground free."""
    city = max(setup.places(state), key=lambda city: survey.wide[city] + _WHIM * rng.random())
    return Place(state.network.names[city])


def _privileges(state: State, player: Player, city: int) -> int:
    """How many rights a house in this city would add: to bid for more plants, or cheaper fuel."""
    rules = state.rules
    if not rules.bans.bid and not rules.modifiers.token_price:
        return 0
    builder = player.copy()
    builder.cities += (city,)
    count = int(
        any(
            bid_ban(state, player, plant) is not None and bid_ban(state, builder, plant) is None
            for plant in state.plants
        )
    )
    for fuel in yields.fleet(state, player).fuels:
        count += token_price(state, player, 0, fuel, _SOME_PRICE)
        count -= token_price(state, builder, 0, fuel, _SOME_PRICE)
    return count
