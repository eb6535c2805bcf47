"""Where to build."""

from bisect import insort
from typing import Final

from mapkit.bots.dice import Dice
from mapkit.bots.standard.house_prices import HousePrices
from mapkit.bots.standard.outlook import Outlook
from mapkit.bots.standard.weights import Weights
from mapkit.bots.survey import FAR, Survey
from mapkit.game.actions import Place
from mapkit.game.effects import NO_PRICE
from mapkit.game.phases import building, setup
from mapkit.game.prices import house_prices
from mapkit.game.state import Player, State

# How many starts get a closer look, and how much dearer than the cheapest a later city may be.
_STARTS: Final = 4
_DEARER: Final = 8
# A start's score (`burden`, lower is better) gets up to this much at random, so that starts which
# are nearly as good all get played.
_WHIM: Final = 5.0
# A rival who can reach a city for less than this may take it.
_RIVAL_REACH: Final = 15
_USUAL_SLOT: Final = 10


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
    state: State, outlook: Outlook, prices: list[int], worths: list[float], dice: Dice
) -> int | None:
    """The first city: cheap, with room to grow and no rival close by. None if it can pay none.

    `worths` has what rules and practice add to each.
    """
    player, survey, w = outlook.player, outlook.survey, outlook.w
    rivals = [rival.reach for rival in state.players if rival.reach]
    starts: list[tuple[float, int]] = []
    worst = 1e9
    for city, price in enumerate(prices):
        if price <= player.money:
            burden = price + remoteness(survey, w, city) - worths[city]
            for reach in rivals:
                if reach[city] < w.elbow_room:
                    burden += w.crowding * (w.elbow_room - reach[city])
            if burden < worst:
                insort(starts, (burden, city))
                if len(starts) >= _STARTS:
                    worst = starts[_STARTS - 1][0]
    best: int | None = None
    least = 1e9
    for burden, city in starts[:_STARTS]:
        if state.rules.own_rules:
            near = _next_paths(state, player, city)
        else:
            near = survey.crowding(state, city, 3)
        burden = burden + w.start_near * (near / 3 - survey.near[city]) + _WHIM * dice.random()
        if burden < least:
            best, least = city, burden
    return best


def _next_paths(state: State, player: Player, city: int) -> int:
    """`Survey.crowding` for three cities, where rules may close them or change their prices."""
    builder = player.copy()
    builder.cities, builder.reach = (city,), state.network.paths.costs_from(city)
    prices, total = house_prices(state, builder), 0
    prices.sort()
    for price in prices[:3]:
        total += min(price - _USUAL_SLOT, FAR)
    return total


def next_city(state: State, outlook: Outlook, houses: HousePrices, new_start: int) -> int:
    """Among the cheapest cities, one that leads on to others or that a rival would take."""
    player, w, survey, options = outlook.player, outlook.w, outlook.survey, houses.cheapest
    money, slots, paths = player.money, houses.slots, houses.paths
    most = houses.lowest + _DEARER if houses.lowest + _DEARER < money else money
    if new_start >= 0 and new_start not in options and houses.of(new_start) <= money:
        options = [*options, new_start]
    elif len(options) == 1 or houses.of(options[1]) > most:
        return options[0]
    best, least, reach, stage = options[0], 1e9, player.reach, outlook.stage
    opening, contest = w.opening + stage * w.late_opening, w.contest + stage * w.late_contest
    for option in options:
        price = slots[option] + paths[option]
        if price > (money if option == new_start else most):
            continue
        saved, closest = 0, _RIVAL_REACH
        for other in survey.nearest_three[option]:
            path = reach[other.city]
            if path > other.cost and slots[other.city] + paths[other.city] < NO_PRICE:
                saved += (path if path < FAR else FAR) - other.cost
        for rival in state.players:
            if rival is not player and rival.reach and 0 < (path := rival.reach[option]) < closest:
                closest = path
        burden = price - opening * saved + contest * closest
        burden += w.open_country * (1.0 - stage) * survey.wide[option]
        if option == new_start:
            burden += w.second_network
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
        houses.put(best, best_price)
        houses.rank()
    return best


def place(state: State, survey: Survey, dice: Dice) -> Place:
    """For the Trust's houses: picks a remote city, to keep the good ground free."""
    city = max(setup.places(state), key=lambda city: survey.wide[city] + _WHIM * dice.random())
    return Place(state.network.names[city])
