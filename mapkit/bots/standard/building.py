"""How many houses to build in a turn. `sites` chooses where."""

from random import Random
from typing import Final, final

from mypy_extensions import mypyc_attr

from mapkit.bots.standard import sites
from mapkit.bots.standard.endgame import Verdict, verdict
from mapkit.bots.standard.house_prices import HousePrices
from mapkit.bots.standard.outlook import Outlook
from mapkit.game import yields
from mapkit.game.actions import Build, Done
from mapkit.game.effects import NO_PRICE
from mapkit.game.prices import house_prices
from mapkit.game.state import State

_DONE: Final = Done()
_PLAY_ON: Final = Verdict.PLAY_ON
# With this much money it stops waiting for a cheaper city, or for a better ending.
_IMPATIENT: Final = 400
# The bot assumes that nobody builds more houses than this in one turn.
_LONGEST_SPREE: Final = 7


@final
@mypyc_attr(acyclic=True)
class BuildingTurn:
    def __init__(self, state: State, outlook: Outlook, starts: dict[str, float]) -> None:
        """`starts` is `Adaptation.starts`."""
        player = outlook.player
        fleet = yields.fleet(state, player)
        self.outlook: Final = outlook
        self._starts: Final = starts
        # The cities that its plants could supply, and that they can with the fuel in hand.
        self.capacity: Final = fleet.capacity
        self.fuelled: Final = fleet.most_output(player.fuel)
        self.rival_cities: Final = [
            len(each.cities) for each in state.players if each is not player
        ]
        self.rivals_mean: Final = sum(count for count in self.rival_cities) / len(self.rival_cities)
        # Whether to end the game. Near the end it is None until `build` has worked it out.
        near_the_end = state.most_cities + _LONGEST_SPREE >= state.end_cities
        self.verdict: Verdict | None = None if near_the_end else _PLAY_ON

    def build(self, state: State, rng: Random) -> Build | Done:
        outlook, player, names = self.outlook, self.outlook.player, state.network.names
        if not player.cities:
            first = self._first_city(state, rng)
            return _DONE if first is None else Build(names[first])
        houses, new_start = HousePrices(state, player), -1
        if player.networks < state.rules.networks:
            new_start = sites.add_new_start(state, outlook, houses)
        if houses.lowest > player.money:
            return _DONE
        if self.verdict is None or len(player.cities) + 1 == state.end_cities:
            self.verdict = verdict(state, outlook.survey, self.fuelled, houses)
        if self.verdict is not _PLAY_ON:
            city = houses.cheapest[0]
            return Build(names[city], city == new_start) if self._finishing(state) else _DONE
        if player.money < _IMPATIENT:
            gain = 0.0
            if state.rules.modifiers.income:
                prices = houses.as_list()
                gain = self._weigh_rule_income(state, prices)
                houses.replace(prices)
            if houses.lowest > player.money or not self._wants(state, houses.lowest, gain):
                return _DONE
        city = sites.next_city(state, outlook, houses, new_start)
        return Build(names[city], city == new_start)

    def _first_city(self, state: State, rng: Random) -> int | None:
        prices = house_prices(state, self.outlook.player)
        if state.rules.modifiers.income:
            self._weigh_rule_income(state, prices)
        return sites.start(state, self.outlook, prices, self._starts, rng)

    def _finishing(self, state: State) -> bool:
        """Whether to build on, in what may be the last round."""
        end, cities = state.end_cities, len(self.outlook.player.cities)
        if self.verdict is Verdict.WIN or self.outlook.player.money >= _IMPATIENT:
            return cities < self.fuelled or state.most_cities < end
        return cities < self.fuelled and (cities + 1 < end or state.most_cities >= end)

    def _wants(self, state: State, price: int, rule_gain: float) -> bool:
        outlook, player, w = self.outlook, self.outlook.player, self.outlook.w
        stage, cities, level, ahead = outlook.stage, len(player.cities), 0, 0
        if cities + 1 >= state.end_cities:
            return False
        for theirs in self.rival_cities:
            if theirs == cities:
                level += 1
            elif theirs > cities:
                ahead += 1
        worth = w.city + stage * w.late_city + outlook.ending * w.city_last
        worth -= (w.passing + stage * w.late_passing) * level
        worth -= w.leading * (cities - self.rivals_mean)
        income = yields.income(state, player, cities + 1 if cities < self.fuelled else self.fuelled)
        if cities < self.fuelled:
            rise = income - yields.income(state, player, cities)
            worth += w.city_income * rise + w.city_capacity
        else:
            beyond = cities - self.capacity
            worth += w.city_capacity if beyond < 0 else -w.city_beyond * beyond
        if state.step == 1:
            worth += w.city_step1
            if cities + 1 == state.rules.step2_cities and not ahead:
                worth -= w.step2
        spare = player.money - price + income - w.reserve - stage * w.late_reserve
        worth += spare * (w.over_reserve if spare > 0.0 else w.under_reserve)
        return worth + rule_gain > price

    def _weigh_rule_income(self, state: State, prices: list[int]) -> float:
        """What the rules on income add to the worth of a house in an ordinary city.

        For each city that such a rule names, `prices` is lowered by what that city is worth beyond
        this.
        """
        money, named = self.outlook.player.money, self.outlook.survey.income_cities
        ordinary = [price if city not in named else NO_PRICE for city, price in enumerate(prices)]
        anywhere = sites.cheapest(ordinary)
        usual = self._rule_gain(state, anywhere) if ordinary[anywhere] < NO_PRICE else 0.0
        for city in named:
            if prices[city] <= money:
                prices[city] -= int(self._rule_gain(state, city) - usual)
        return usual

    def _rule_gain(self, state: State, city: int) -> float:
        """The worth of a house here under the rules on income, by trying it on a copied state."""
        outlook, seat = self.outlook, self.outlook.player.seat
        before, after = state.copy(), state.copy()
        after.add_house(after.players[seat], city)
        supplied = min(len(outlook.player.cities) + 1, self.fuelled)
        now = _lead_in_income(after, seat, supplied) - _lead_in_income(before, seat, supplied)
        for supposed in (before, after):
            supposed.start_round()
        later = _lead_in_income(after, seat, supplied) - _lead_in_income(before, seat, supplied)
        cities_to_go = (1.0 - outlook.stage) * state.end_cities
        return outlook.w.rule_income * now + outlook.w.lasting_rule_income * cities_to_go * later


def _lead_in_income(state: State, seat: int, supplied: int) -> float:
    """A player's income, less half of what a rival earns on average with every city supplied."""
    rivals = 0
    for rival in state.players:
        if rival.seat != seat:
            rivals += yields.income(state, rival, len(rival.cities))
    own = yields.income(state, state.players[seat], supplied)
    return own - rivals / (len(state.players) - 1) / 2
