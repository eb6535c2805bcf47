"""What a bot can tell of a play area and its rules before the game starts."""

from functools import lru_cache
from typing import Final, final

from mapkit.bots.stakes import Stakes
from mapkit.game.effects import NO_PRICE
from mapkit.game.network import Network
from mapkit.game.ruleset import Ruleset
from mapkit.game.state import State

# What a path counts as when it is dearer, or when there is no city left to reach.
FAR: Final = 40
_NEAREST_KEPT: Final = 24


@final
class Nearby:
    def __init__(self, city: int, cost: int) -> None:
        self.city: Final = city
        # The cost of the cheapest path to it.
        self.cost: Final = cost


@final
class Survey:
    def __init__(self, rules: Ruleset, network: Network) -> None:
        self.network: Final = network
        # For each city, the closest others, the nearest first.
        self.nearest: Final = [_nearest(network, city) for city in range(len(network.names))]
        self.nearest_three: Final = [others[:3] for others in self.nearest]
        self.nearest_twelve: Final = [others[:12] for others in self.nearest]
        # For each city, the mean cost of the paths to the nearest 3 cities, and to the nearest 10.
        self.near: Final = [_mean_cost(others, 3) for others in self.nearest]
        self.wide: Final = [_mean_cost(others, 10) for others in self.nearest]
        self.stakes: Final = Stakes(rules, network)
        # No house costs less. It is 0 where a rule changes what slots cost.
        printed = min([slot.price for slots in network.slots for slot in slots], default=0)
        self.lowest_slot: Final = 0 if rules.modifiers.slot_price else printed

        # By fuel, with all markets as one: the dearest place, and the rise from place to place.
        # Whether the one market's printed figures are all that there is to know about fuel.
        changes = len(rules.modifiers.token_price) + len(rules.modifiers.resupply)
        self.is_fuel_plain: Final = (
            not changes and not rules.bans.buy_token and not rules.supply_sale
        ) and len(rules.markets) == 1
        fuels = range(len(rules.fuels))
        tracks = [[p for market in rules.markets for p in market.tracks[fuel]] for fuel in fuels]
        self.dearest: Final = [float(max(track, default=0)) for track in tracks]
        self.slopes: Final = [(max(t) - min(t)) / len(t) if t else 0.0 for t in tracks]

    def crowding(self, state: State, city: int, count: int = 6, empty_board: bool = False) -> int:
        """What the paths from a city to the next few open ones cost together."""
        total = 0
        for other in self.nearest[city]:
            if empty_board or state.next_slots[other.city] < NO_PRICE:
                total += other.cost
                count -= 1
                if not count:
                    break
        return total + FAR * count


def survey_of(state: State) -> Survey:
    return _surveys(state.rules, state.network)


_surveys: Final = lru_cache(maxsize=128)(Survey)


def _nearest(network: Network, city: int) -> list[Nearby]:
    costs = enumerate(network.paths.costs_up_to(city, FAR - 1))
    near = sorted([(cost, other) for other, cost in costs if cost < FAR and other != city])
    return [Nearby(other, cost) for cost, other in near[:_NEAREST_KEPT]]


def _mean_cost(nearest: list[Nearby], count: int) -> float:
    return FAR + sum([other.cost - FAR for other in nearest[:count]]) / count
