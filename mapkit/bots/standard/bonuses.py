"""Which cities special rules make worth going to, or worth keeping out of."""

from typing import Final, final

from mapkit.bots.stakes import EACH_HOUSE, Need
from mapkit.bots.standard import favours
from mapkit.bots.standard.house_prices import HousePrices
from mapkit.bots.standard.outlook import Outlook
from mapkit.game.acts import house_payout
from mapkit.game.conditions import Subject, applies
from mapkit.game.effects import ANYWHERE, NO_PRICE
from mapkit.game.prices import house_prices, path_prices, paths
from mapkit.game.state import State

# What the path to a house usually costs, so that only the rest is a detour.
_USUAL_PATH: Final = 8
# It pursues no goal that lacks more houses.
_FURTHEST_GOAL: Final = 5
# Where each city has to be asked about on its own, it asks about so many of the cheapest.
_MOST_ASKED: Final = 6


def are_on_offer(state: State, outlook: Outlook) -> bool:
    """False if no city can be worth more or less to the player than any other."""
    stakes = outlook.survey.stakes
    if not stakes.groups or stakes.by_house:
        return bool(stakes.groups)
    subject = Subject(outlook.player)
    return any(applies(state, ANYWHERE, test, subject) for test in stakes.unclaimed)


def count_payouts(state: State, outlook: Outlook, houses: HousePrices) -> None:
    """Takes from each price what the house pays at once. What was within its money stays so."""
    player = outlook.player
    for group in outlook.survey.stakes.groups:
        if cities := [city for city in group if houses.of(city) <= player.money]:
            paid = house_payout(state, player, (cities[0],))
            for city in cities:
                houses.put(city, min(houses.of(city) - paid, player.money))
    houses.rank()


@final
class Bonuses:
    """What rules add to the worth of the player's next house."""

    def __init__(self, state: State, outlook: Outlook) -> None:
        player, stakes = outlook.player, outlook.survey.stakes
        self.outlook: Final = outlook
        self._before: Final = favours.standing(state, outlook, stakes.by_house)
        self._paths: Final = path_prices(state, player)
        # What a house gains, by city.
        self._worths: Final[dict[int, float]] = {}
        groups = stakes.groups
        if stakes.by_city:
            prices = house_prices(state, player)
            groups = sorted(groups, key=lambda group: prices[group[0]])[:_MOST_ASKED]
        targets: list[int] = []
        for group in groups:
            city = self._nearest(state, group, ())
            if city >= 0 and (worth := self._gain(state, (city,))):
                targets.append(city)
                for other in group:
                    self._worths[other] = worth
        if stakes.anywhere and stakes.ways & EACH_HOUSE:
            self._allow_for_tolls(state, groups)
        for goal in stakes.goals:
            targets += self._pursue(state, goal)
        # What it gains wherever it builds is no reason to go far.
        self._usual: Final = (
            max(0.0, min(self._worths.values(), default=0.0)) if stakes.anywhere else 0.0
        )
        self._targets: Final = [city for city in targets if self._worths[city] > self._usual]

    def hold_after(self, city: int) -> bool:
        """Whether they are still the same once the player has built in this city."""
        return not self.outlook.survey.stakes.anywhere and not any(
            city in group for group in self.outlook.survey.stakes.groups
        )

    def by_city(self, state: State) -> dict[int, float]:
        """What a house gains there, and by shortening the path to a better one."""
        player, w, found = self.outlook.player, self.outlook.w, self._worths.copy()
        for target in self._targets:
            worth = self._worths[target] - self._usual
            if player.cities:
                path = path_prices(state, player)[target]
                rate = w.towards_bonus * min(1.0, worth / (path + _USUAL_PATH))
            else:
                # A start is as good as the part of the bonus that the path to it leaves.
                path, rate = int(worth), w.start_towards_bonus
            for city, cost in enumerate(paths(state, player).costs_from(target)):
                if cost < path and city != target:
                    gain = self._worths.get(city, 0.0) + rate * (path - cost)
                    found[city] = max(found.get(city, 0.0), gain) if gain > 0.0 else gain
        return found

    def _allow_for_tolls(self, state: State, groups: list[list[int]]) -> None:
        """A toll that is due in every city has to be paid some day, so it is no reason to wait."""
        player, least = self.outlook.player, NO_PRICE
        for group in groups:
            if (city := self._nearest(state, group, ())) >= 0:
                least = min(least, -house_payout(state, player, (city,)))
        if 0 < least < NO_PRICE:
            for city, worth in self._worths.items():
                self._worths[city] = worth + least

    def _gain(self, state: State, cities: tuple[int, ...]) -> float:
        stakes = self.outlook.survey.stakes
        if stakes.only_pays and not stakes.by_city:
            paid = float(house_payout(state, self.outlook.player, cities))
            for city in cities[:-1]:
                paid += self._worths.get(city, 0.0)
            return paid
        return favours.with_houses(state, self.outlook, cities) - self._before

    def _nearest(self, state: State, among: list[int], chosen: tuple[int, ...]) -> int:
        """Of the cities in which it could still have a house some day. -1 if there is none."""
        player, best, least = self.outlook.player, -1, NO_PRICE
        for city in among:
            if player.has_house_in(city) or city in chosen or city in state.blocked:
                continue
            if (path := self._path(state, city, chosen)) < least and None in state.houses[city]:
                best, least = city, path
        return best

    def _path(self, state: State, city: int, chosen: tuple[int, ...]) -> int:
        path = self._paths[city] if self._paths else NO_PRICE if chosen else 0
        for other in chosen:
            path = min(path, paths(state, self.outlook.player).costs_from(other)[city])
        return path

    def _pursue(self, state: State, goal: list[Need]) -> tuple[int, ...]:
        """Shares the prize for several houses among their cities, and gives those cities."""
        player, detour = self.outlook.player, 0
        lacking: tuple[int, ...] = ()
        open_needs: list[Need] = []
        for need in goal:
            owned = len([c for c in need.cities if player.has_house_in(c) or c in lacking])
            for _ in range(need.houses - owned):
                city = self._nearest(state, need.cities, lacking)
                if city < 0 or len(lacking) == _FURTHEST_GOAL:
                    return ()
                # The way to the first of them is weighed like that to any bonus.
                detour += max(0, self._path(state, city, lacking) - _USUAL_PATH) if lacking else 0
                lacking += (city,)
            if owned < need.houses:
                open_needs.append(need)
        if len(lacking) < 2:
            return ()
        prize = self._gain(state, lacking)
        for city in lacking:
            prize -= self._worths.get(city, 0.0)
        if prize <= 0.0:
            return ()
        share = prize * prize / (prize + detour) / len(lacking)
        for need in open_needs:
            for city in need.cities:
                self._worths[city] = self._worths.get(city, 0.0) + share
        return lacking
