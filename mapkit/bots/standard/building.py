"""How many houses to build in a turn. `sites` chooses where."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from mapkit.bots.dice import Dice
from mapkit.bots.standard import bonuses, sites
from mapkit.bots.standard.bonuses import Bonuses
from mapkit.bots.standard.endgame import Verdict, verdict
from mapkit.bots.standard.house_prices import HousePrices
from mapkit.bots.standard.outlook import Outlook, share
from mapkit.game import yields
from mapkit.game.actions import Build, Done
from mapkit.game.prices import house_prices
from mapkit.game.state import NO_PERKS, State

_DONE: Final = Done()
_PLAY_ON: Final = Verdict.PLAY_ON
# With this much money it stops waiting for a cheaper city, or for a better ending.
_IMPATIENT: Final = 400
# On a map with dear links, money piles up. Each Elektro beyond this adds so much to a city's worth.
_PILE: Final = 150
_PILED_UP: Final = 0.3
# The bot assumes that nobody builds more houses than this in one turn.
_LONGEST_SPREE: Final = 7
# From this `Outlook.stage` it minds a shortage of fuel, which grows likely over so many tokens.
_MINDS_FUEL: Final = 0.5
_SHORTAGE_NEARS: Final = 4.0
_MOST_LACKING: Final = 5


@final
@mypyc_attr(acyclic=True)
class BuildingTurn:
    def __init__(
        self, state: State, outlook: Outlook, starts: tuple[tuple[str, float], ...]
    ) -> None:
        """`starts` is `Adaptation.starts`."""
        player = outlook.player
        fleet = yields.fleet(state, player)
        self.outlook: Final = outlook
        self._starts: Final = starts
        # The cities that its plants could supply, and that they can with the fuel in hand.
        self.capacity: Final = fleet.capacity
        self.fuelled: Final = fleet.most_output(player.fuel)
        # For each rival who has built, and each who has yet to, the cities that put it ahead of
        # them in the order.
        self._passes: Final[list[int]] = []
        self._outbuilds: Final[list[int]] = []
        rank, cities, most = player.plants[-1].rank if player.plants else 0, 0, len(player.cities)
        for rival in state.players:
            if rival is not player:
                theirs = len(rival.cities)
                cities, most = cities + theirs, theirs if theirs > most else most
                if rival.plants and rival.plants[-1].rank > rank:
                    theirs += 1
                (self._outbuilds if rival.seat in state.waiting else self._passes).append(theirs)
        self._rivals_mean: Final = cities / (len(state.players) - 1)
        self._most: Final = most
        # Whether to end the game. Near the end it is None until `build` has worked it out.
        near_the_end = most + _LONGEST_SPREE >= state.end_cities
        self.verdict: Verdict | None = None if near_the_end else _PLAY_ON
        # From 0 to 1, how likely its fuel is to run out next round, once that is asked.
        self._shortage = -1.0
        self._bonuses: Bonuses | None = None

    def build(self, state: State, dice: Dice) -> Build | Done:
        outlook, player, names = self.outlook, self.outlook.player, state.network.names
        if not player.cities:
            first = self._first_city(state, dice)
            return _DONE if first is None else Build(names[first])
        if player.money < outlook.survey.lowest_slot and player.perks is NO_PERKS:
            return _DONE
        houses, new_start = HousePrices(state, player), -1
        if player.networks < state.rules.networks:
            new_start = sites.add_new_start(state, outlook, houses)
        if houses.lowest > player.money:
            return _DONE
        has_bonuses = bool(outlook.survey.stakes.groups) and bonuses.are_on_offer(state, outlook)
        if self.verdict is None or len(player.cities) + 1 == state.end_cities:
            net = houses
            if has_bonuses:
                net = HousePrices(state, player)
                bonuses.count_payouts(state, outlook, net)
            self.verdict = verdict(state, outlook.survey, self.fuelled, net)
        if self.verdict is not _PLAY_ON or player.money >= _IMPATIENT:
            if self.verdict is not _PLAY_ON and not self._finishing(state):
                return _DONE
            if has_bonuses:
                bonuses.count_payouts(state, outlook, houses)
            return Build(names[houses.cheapest[0]], houses.cheapest[0] == new_start)
        if has_bonuses:
            self._weigh_bonuses(state, houses)
        if houses.lowest > player.money or not self._wants(state, houses.lowest):
            return _DONE
        city = sites.next_city(state, outlook, houses, new_start)
        return Build(names[city], city == new_start)

    def _first_city(self, state: State, dice: Dice) -> int | None:
        outlook, worths = self.outlook, [0.0] * len(state.houses)
        if bonuses.are_on_offer(state, outlook):
            for city, worth in Bonuses(state, outlook).by_city(state).items():
                worths[city] = worth
        for name, worth in self._starts:
            if (city := state.network.index.get(name, -1)) >= 0:
                worths[city] = worths[city] + worth
        return sites.start(state, outlook, house_prices(state, outlook.player), worths, dice)

    def _weigh_bonuses(self, state: State, houses: HousePrices) -> None:
        """Takes its bonus from the price of each city that it can pay for."""
        player = self.outlook.player
        if self._bonuses is None or not self._bonuses.hold_after(player.cities[-1]):
            self._bonuses = Bonuses(state, self.outlook)
        only_pays = self.outlook.survey.stakes.only_pays
        if worths := self._bonuses.by_city(state):
            for city, worth in worths.items():
                if (price := houses.of(city)) <= player.money:
                    # A toll takes no more than it has left.
                    price -= int(worth)
                    houses.put(city, min(price, player.money) if only_pays else price)
            houses.rank()

    def _finishing(self, state: State) -> bool:
        """Whether to build on, in what may be the last round."""
        end, cities = state.end_cities, len(self.outlook.player.cities)
        if self.verdict is Verdict.WIN or self.outlook.player.money >= _IMPATIENT:
            return cities < self.fuelled or state.most_cities < end
        return cities < self.fuelled and (cities + 1 < end or state.most_cities >= end)

    def _wants(self, state: State, price: int) -> bool:
        outlook, player, w = self.outlook, self.outlook.player, self.outlook.w
        stage, closing, cities = outlook.stage, outlook.closing, len(player.cities)
        if cities + 1 >= state.end_cities:
            return False
        worth = w.city + stage * w.late_city + closing * w.closing_city
        worth += outlook.ending * w.city_last - w.leading * (cities - self._rivals_mean)
        for theirs in self._passes:
            if theirs == cities + 1:
                worth -= w.passing + stage * w.late_passing + closing * w.closing_passing
                worth -= self._fuel_at_risk(state)
        for theirs in self._outbuilds:
            if theirs <= cities + 1:
                worth -= w.outbuilding + w.dry_outbuilding * self._fuel_at_risk(state)
        income = yields.income(state, player, cities + 1 if cities < self.fuelled else self.fuelled)
        if cities < self.fuelled:
            rise = income - yields.income(state, player, cities)
            worth += w.city_income * rise + w.city_capacity
        else:
            beyond = cities - self.capacity
            worth += w.city_capacity if beyond < 0 else -w.city_beyond * beyond
        if state.step == 3:
            worth += w.city_step3
        elif state.step == 1:
            worth += w.city_step1 + (w.city_first_round if state.round == 1 else 0.0)
            if (step2 := state.rules.step2_cities) is not None:
                if self._most >= step2 or cities >= step2:
                    worth += w.city_step2_due
                elif cities + 1 == step2:
                    worth -= w.step2
        left = player.money - price
        spare = left + income - w.reserve - stage * w.late_reserve
        if closing > 0.0 and (lacking := state.end_cities - self.capacity) > 0:
            spare -= closing * w.closing_reserve * min(lacking, _MOST_LACKING)
        worth += spare * (w.over_reserve if spare > 0.0 else w.under_reserve)
        return (worth + _PILED_UP * (left - _PILE) if left > _PILE else worth) > price

    def _fuel_at_risk(self, state: State) -> float:
        """What it costs to buy fuel one place later next round, when its fuel may run out."""
        outlook, player, w = self.outlook, self.outlook.player, self.outlook.w
        if self._shortage < 0.0:
            risk = 0.0
            if outlook.stage > _MINDS_FUEL:
                fleets = [yields.fleet(state, each) for each in state.players]
                lineup = fleets[player.seat].lineups()[0]
                for fuel in lineup.fixed_fuels:
                    if player.fuel[fuel] < 2 * lineup.fixed[fuel]:
                        missing = outlook.missing(state, fleets, fuel) + w.dry_margin
                        risk = max(risk, share(missing / _SHORTAGE_NEARS))
            self._shortage = risk
        return self._shortage * (w.dry_passing + outlook.closing * w.closing_dry_passing)
