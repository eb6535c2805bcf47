"""A robot builds. Unless people are asked, it assumes that players want it out of their way."""

from collections.abc import Collection
from itertools import cycle
from random import Random

from mapkit.bots.survey import survey_of
from mapkit.game import Build, Done, Player, State
from mapkit.game.phases import building
from mapkit.game.yields import fleet


def start(state: State, tile: str, rng: Random) -> Build | Done:
    cities = list(_affordable(state))
    if not cities:
        return Done()
    # Shuffled, so that ties are broken at random.
    rng.shuffle(cities)
    people = _people(state)
    if tile == "last-choice":
        cities.sort(key=lambda city: survey_of(state).crowding(state, city))
    elif tile == "early-choice":
        cities.sort(key=lambda city: survey_of(state).crowding(state, city, empty_board=True))
        cities = [rng.choice(cities[: len(state.players)])]
    elif tile in ("players-choice", "bidding-choice"):
        chooser = people[0] if tile == "players-choice" else max(people, key=lambda p: p.money)
        cities = by_liking(state, chooser, cities)
    elif tile == "deciding-choice":
        likings = cycle([by_liking(state, person, cities) for person in people])
        left = set(cities)
        while len(left) > 1:
            liking = next(likings)
            while (city := liking.pop()) not in left:
                pass
            left.remove(city)
        cities = list(left)
    return Build(state.network.names[cities[0]])


def build(state: State, tile: str, rng: Random) -> Build | Done:
    builds = _candidates(state, tile)
    if not builds:
        return Done()
    if tile == "last-chooses":
        return builds[by_liking(state, _people(state)[-1], builds)[0]]
    return rng.choice(list(builds.values()))


def choices(state: State, tile: str) -> list[Build]:
    """What the tile for the robot's next city leaves to the players, or to the lot."""
    if state.player.cities:
        return list(_candidates(state, tile).values())
    return [Build(state.network.names[city]) for city in _affordable(state)]


def _candidates(state: State, tile: str) -> dict[int, Build]:
    prices = _affordable(state)
    starts = _affordable(state, new_network=True)
    starts = {city: price for city, price in starts.items() if price < prices.get(city, price + 1)}
    prices |= starts
    if tile == "below-seven" and state.step > 1:
        shunned = _people(state)[0].cities
        prices = {city: price for city, price in prices.items() if city not in shunned}
    if not prices or not _may_build(state, tile):
        return {}
    if tile == "last-chooses":
        cities = [city for city in prices if city in starts or not _passes(state, city, prices)]
    else:
        cheapest = min(prices.values())
        cities = [city for city, price in prices.items() if price == cheapest]
    return {
        city: Build(state.network.names[city], city in starts) for city in cities or list(prices)
    }


def _may_build(state: State, tile: str) -> bool:
    player = state.player
    cities, step2 = len(player.cities), state.rules.step2_cities
    if tile == "supplied-cities":
        return cities < fleet(state, player).capacity
    if tile == "by-step":
        return player.built < state.step
    if tile == "match-first":
        return cities < len(_people(state)[0].cities)
    if tile == "below-seven" and state.step == 1 and step2 is not None:
        return cities + 1 < step2
    return True


def _affordable(state: State, new_network: bool = False) -> dict[int, int]:
    prices = building.open_cities(state, state.player, new_network)
    return {city: price for city, price in prices.items() if price <= state.player.money}


def _people(state: State) -> list[Player]:
    """The players who are not robots, in order. At a table of robots, the other robots."""
    others = [state.players[seat] for seat in state.order if seat != state.turn]
    # Every robot has a special ability, and nobody else has.
    return [player for player in others if not any(player.perks)] or others


def by_liking(state: State, person: Player, cities: Collection[int]) -> list[int]:
    """Where a player would have the robot: far away or, until they have a house, badly placed."""
    if person.cities:
        return sorted(cities, key=lambda city: -person.reach[city])
    return sorted(cities, key=lambda city: -survey_of(state).crowding(state, city))


def _passes(state: State, city: int, others: Collection[int]) -> bool:
    """Whether a cheapest path to this city leads through one of the others."""
    reach, costs_from = state.player.reach, state.network.paths.costs_from
    return any(
        reach[other] < reach[city] == reach[other] + costs_from(other)[city] for other in others
    )
