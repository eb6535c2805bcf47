"""What plants are worth to a player."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from mapkit.bots.standard.outlook import Outlook
from mapkit.game.phases.auctions import can_bid
from mapkit.game.plants import Plant
from mapkit.game.prices import lowest_bid
from mapkit.game.state import State
from mapkit.game.yields import export_price, fleet, output

# The gain from a plant that the player cannot buy, or never would.
OUT_OF_REACH: Final = -1000.0
_CHEAPEST_MONEY: Final = 0.05


@final
@mypyc_attr(acyclic=True)
class Bargain:
    """What buying a plant at its lowest bid would cost, and gain."""

    def __init__(self, price: int, gain: float, idle: float) -> None:
        self.price: Final = price
        self.gain: Final = gain
        # The money that would then be left with nothing to do in this round.
        self.idle: Final = idle


@final
@mypyc_attr(acyclic=True)
class Appraisal:
    """Values plants for one player. It is valid while their plants and money stay the same."""

    def __init__(self, state: State, outlook: Outlook, learnt: dict[str, float]) -> None:
        """`learnt` is `Adaptation.plants`."""
        player, w, stage, ending = outlook.player, outlook.w, outlook.stage, outlook.ending
        self.outlook: Final = outlook
        self.plants: Final = player.plants
        self._learnt: Final = learnt
        self._known: Final[dict[Plant, Bargain]] = {}
        # The plant under auction, and the most that the bot will bid for it.
        self.lot: Plant | None = None
        self.limit = 0

        # The weights at this stage. `Weights` explains each.
        going_on, end, in_hand = 1.0 - ending, float(state.end_cities), float(player.money)
        self.now: Final = w.capacity_now + stage * w.late_capacity_now + ending * w.capacity_last
        self.soon: Final = going_on * (w.capacity_soon + stage * w.late_capacity_soon)
        self.later: Final = going_on * (w.capacity_later + stage * w.late_capacity_later)
        self.keeper: Final = going_on * (w.keeper + stage * w.late_keeper)
        self.lasting: Final = w.lasting_thrift * (1.0 - stage) * end
        money = (w.money + stage * w.late_money) / (1.0 + w.wealth * in_hand)
        self.money: Final = max(money, _CHEAPEST_MONEY)
        self.number: Final = w.number * going_on if player.plants else w.first_number
        # A plant's size is 1 if a full set of such plants supplies the cities that end the game.
        self.size_of_a_city: Final = state.rules.plant_limit / end

        owned, bill = fleet(state, player), 0.0
        for fuel, held in enumerate(player.fuel):
            bill += (owned.appetite[fuel] - held) * outlook.tokens[fuel]
        # If it buys no plant: `cash` is its money after fuel, `spare` its capacity beyond its
        # cities, and `more` how many more cities it can build and supply in this round.
        self.cash: Final = in_hand - bill if bill > 0.0 else in_hand
        self.spare: Final = float(owned.capacity - len(player.cities))
        self.open_cities: Final = float(outlook.open_cities)
        self.more: Final = min(min(self.cash / outlook.city_price, self.open_cities), self.spare)
        # How much more capacity it needs by the end of the game, and in the next rounds.
        self.lacks_later: Final = max(end + w.overshoot - owned.capacity, 0.0)
        self.lacks_soon: Final = max(min(w.lookahead - self.spare, self.lacks_later), 0.0)

        # The plant that a new one would push out, with its worth, output and fuel bill.
        weakest: Plant | None = None
        old_worth = old_output = old_cost = 0.0
        if len(owned.counted) >= state.rules.plant_limit:
            per_city, least = self.soon + self.later + self.now * ending, 1e9
            for plant in owned.weakest:
                cities = float(owned.output_of(plant))
                cost = outlook.run_cost(plant) if plant.burns else 0.0
                worth = _worth(
                    outlook, self.size_of_a_city * cities, cost, self.lasting, self.keeper
                )
                if (loss := worth + per_city * cities) < least:
                    least, weakest = loss, plant
                    old_worth, old_output, old_cost = worth + w.scrapping, cities, cost
        self.weakest: Final = weakest
        self.old_worth: Final = old_worth
        self.old_output: Final = old_output
        self.old_cost: Final = old_cost

    def of(self, state: State, plant: Plant) -> Bargain:
        known = self._known.get(plant)
        # A rule may change the lowest bid in the middle of a round.
        if known is None or (
            state.rules.modifiers.lowest_bid and known.price != lowest_bid(state, plant)
        ):
            known = self._known[plant] = self._appraise(state, plant)
        return known

    def _appraise(self, state: State, plant: Plant) -> Bargain:
        outlook, replaces, price = self.outlook, plant.counts_for_limit, lowest_bid(state, plant)
        cities = output(state, outlook.player, plant)
        added = cities - (self.old_output if replaces else 0.0)
        if added < 0.0 or not can_bid(state, outlook.player, plant, price):
            return Bargain(price, OUT_OF_REACH, 0.0)
        cost = outlook.run_cost(plant) if plant.burns else 0.0
        if plant.yields:
            gain = self._exports(state, plant)
        else:
            gain = _worth(outlook, self.size_of_a_city * cities, cost, self.lasting, self.keeper)
        if self._learnt:
            # What it has learnt holds for a plant with rounds ahead of it.
            gain += self._learnt.get(plant.label, 0.0) * (1.0 - outlook.ending)
        more = (
            self.cash + (self.old_cost if replaces else 0.0) - cost - price
        ) / outlook.city_price
        spare = self.spare + added if self._gets_fuel(plant) else self.spare
        if spare > self.open_cities:
            spare = self.open_cities
        idle = more - spare
        gain += (
            self.now * ((spare if idle > 0.0 else more) - self.more)
            + self.soon * (added if added < self.lacks_soon else self.lacks_soon)
            + self.later * (added if added < self.lacks_later else self.lacks_later)
            + self.number * plant.number
            - self.money * price
            - outlook.w.inertia
            - (self.old_worth if replaces else 0.0)
        )
        return Bargain(price, gain, idle * outlook.city_price if idle > 0.0 else 0.0)

    def _gets_fuel(self, plant: Plant) -> bool:
        """Whether it can fuel the plant this round, from the market or the plant that it scraps."""
        old, left = self.weakest, 0.0
        for fuel in plant.fuels:
            left += self.outlook.on_sale[fuel]
        if left >= plant.burns:
            return True
        return old is not None and old.fuels == plant.fuels and left + old.burns >= plant.burns

    def _exports(self, state: State, card: Plant) -> float:
        outlook, w = self.outlook, self.outlook.w
        cities_to_go = (1.0 - outlook.stage) * state.end_cities
        sales = card.yields * (export_price(state, outlook.player) + w.mine_price)
        return sales * (w.mine + w.lasting_mine * cities_to_go)


def _worth(outlook: Outlook, size: float, run_cost: float, lasting: float, keeper: float) -> float:
    """A plant's worth apart from the cities that it supplies."""
    w = outlook.w
    # A small plant does not last, so its fuel matters less.
    worth = w.output * size - run_cost * (w.thrift + lasting * (size + w.small_life))
    return worth + keeper * (size - w.keeper_size) if size > w.keeper_size else worth
