"""What plants are worth to a player."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from mapkit.bots.dice import Dice
from mapkit.bots.standard import favours
from mapkit.bots.standard.outlook import Outlook, share
from mapkit.bots.standard.race import Race
from mapkit.game.plants import Plant
from mapkit.game.prices import bid_ban, lowest_bid
from mapkit.game.state import State
from mapkit.game.yields import export_price, fleet, output

# The gain from a plant that the player cannot buy, or never would.
OUT_OF_REACH: Final = -1000.0
_CHEAPEST_MONEY: Final = 0.05
# Money beyond this makes it no keener to buy.
_RICH: Final = 300.0
# The `Outlook.stage` from which it works out who would win if this round were the last.
_RACE: Final = 0.88
# Over how many cards Step 3 comes into view, and how many missing tokens count at most.
_STEP3_NEARS: Final = 6.0
_WORST_SHORTAGE: Final = 6.0


@final
@mypyc_attr(acyclic=True)
class Bargain:
    """What a plant is worth, and what buying it at its lowest bid would cost and gain."""

    def __init__(
        self, price: int, quality: float, gain: float, cash: float, spare: float, capacity: int
    ) -> None:
        self.price: Final = price
        # Its worth to anybody, less its number. It guides what the bot expects of rivals.
        self.quality: Final = quality
        self.gain: Final = gain
        # As in `Appraisal`, after the purchase. `capacity` leaves out a plant that gets no fuel.
        self.cash: Final = cash
        self.spare: Final = spare
        self.capacity: Final = capacity


@final
@mypyc_attr(acyclic=True)
class Appraisal:
    """Values plants for one player. It is valid while their plants and money stay the same."""

    def __init__(
        self, state: State, outlook: Outlook, learnt: dict[str, float], dice: Dice
    ) -> None:
        """`learnt` is `Adaptation.plants`."""
        player, w, rules = outlook.player, outlook.w, state.rules
        stage, closing, ending = outlook.stage, outlook.closing, outlook.ending
        self.outlook: Final = outlook
        self.plants: Final = player.plants
        self.in_hand: Final = player.money
        self._learnt: Final = learnt
        self._dice: Final = dice
        self._known: Final[dict[Plant, Bargain]] = {}
        # Whether a rule can change a plant's lowest bid, or ban it, in the middle of a round.
        self._is_unsettled: Final = len(rules.modifiers.lowest_bid) + len(rules.bans.bid) > 0
        # The plant under auction, and the most that the bot will bid for it.
        self.lot: Plant | None = None
        self.limit = 0

        # The weights at this stage. `Weights` explains each.
        going_on, end, in_hand = 1.0 - ending, float(state.end_cities), float(player.money)
        step3 = 0.0
        if state.step < 3 and rules.has_step3_card:
            step3 = share((w.step3_cards - state.pile_size + len(state.buried)) / _STEP3_NEARS)
        money = w.money + stage * w.late_money + closing * w.closing_money
        inertia = w.inertia + stage * w.late_inertia + step3 * w.step3_inertia
        self.now: Final = w.capacity_now + stage * w.late_capacity_now + ending * w.capacity_last
        self.money: Final = money if money > _CHEAPEST_MONEY else _CHEAPEST_MONEY
        self._soon: Final = going_on * (w.capacity_soon + stage * w.late_capacity_soon)
        self._later: Final = going_on * (w.capacity_later + stage * w.late_capacity_later)
        self._keeper: Final = going_on * (w.keeper + stage * w.late_keeper + step3 * w.step3_keeper)
        self._lasting: Final = w.lasting_thrift * (1.0 - stage) * end
        self._number: Final = w.number * going_on if player.plants else w.first_number
        self._inertia: Final = inertia - w.idle_money * (in_hand if in_hand < _RICH else _RICH)
        self._shortage: Final = w.shortage + closing * w.closing_shortage
        # A plant's size is 1 if a full set of such plants supplies the cities that end the game.
        self._size_of_a_city: Final = rules.plant_limit / end

        # If it buys no plant: `_cash` is its money after fuel, `_spare` its capacity beyond its
        # cities, and `_more` how many more cities it can build and supply in this round.
        owned = fleet(state, player)
        self._capacity: Final = owned.capacity
        self._cash: Final = outlook.cash_of(state, player)
        self._spare: Final = float(owned.capacity - len(player.cities))
        more = self._cash / outlook.city_price
        more = more if more < outlook.open_cities else float(outlook.open_cities)
        self._more: Final = more if more < self._spare else self._spare
        # How much more capacity it needs: to end the game, by its end, and in the next rounds.
        self._lacks: Final = end - owned.capacity
        lacks_later, lacks_soon = self._lacks + w.overshoot, w.lookahead - self._spare
        lacks_soon = lacks_soon if lacks_soon < lacks_later else lacks_later
        self._lacks_later: Final = lacks_later if lacks_later > 0.0 else 0.0
        self._lacks_soon: Final = lacks_soon if lacks_soon > 0.0 else 0.0
        self.race: Final = Race(state, outlook) if stage > _RACE and player.cities else None

        # What `_weigh` found of a plant's fuel: the cost of a run, the tokens on sale at the
        # player's turn, and what the risk of a shortage costs.
        self._cost = self._on_sale = self._risk = 0.0
        # The plant that a new one would push out, with its worth, output and fuel bill.
        self.weakest: Plant | None = None
        self._old_worth = self._old_cost = 0.0
        self._old_output = 0
        if len(owned.counted) >= rules.plant_limit:
            per_city, least = self._soon + self._later + self.now * ending, 1e9
            for plant in owned.weakest:
                cities = owned.output_of(plant) if rules.modifiers.output else plant.powers
                worth = self._weigh(plant, cities)
                if outlook.survey.stakes.plants:
                    worth += self.money * favours.of_plant(state, outlook, plant, None)
                if (loss := worth + per_city * cities) < least:
                    least, self.weakest = loss, plant
                    self._old_worth = worth + w.scrapping - w.old_short * self._risk
                    self._old_output, self._old_cost = cities, self._cost

    def of(self, state: State, plant: Plant) -> Bargain:
        known = self._known.get(plant)
        if known is None or (self._is_unsettled and self._is_outdated(state, plant, known)):
            known = self._known[plant] = self._appraise(state, plant)
        return known

    def loss(self, bargain: Bargain, extra: int) -> float:
        """What it takes from a bargain's gain to pay so much more than the lowest bid."""
        city_price, cash, spare = self.outlook.city_price, bargain.cash, bargain.spare
        cities = min(spare, cash / city_price) - min(spare, (cash - extra) / city_price)
        loss = self.money * extra + self.now * cities
        if (race := self.race) is not None:
            loss += race.gain(bargain.capacity, cash) - race.gain(bargain.capacity, cash - extra)
        return loss

    def _is_outdated(self, state: State, plant: Plant, known: Bargain) -> bool:
        return known.price != lowest_bid(state, plant) or (
            known.gain > OUT_OF_REACH and bid_ban(state, self.outlook.player, plant) is not None
        )

    def _appraise(self, state: State, plant: Plant) -> Bargain:
        outlook, player, w = self.outlook, self.outlook.player, self.outlook.w
        price = lowest_bid(state, plant) if self._is_unsettled else plant.number
        cities = output(state, player, plant) if state.rules.modifiers.output else plant.powers
        gain, going_on = self._weigh(plant, cities), 1.0 - outlook.ending
        added, cash = cities, self._cash - self._cost - price
        if plant.yields:
            gain = self.money * self._exports(state, plant)
        if self._learnt:
            # What it has learnt holds for a plant with rounds ahead of it.
            gain += self.money * going_on * self._learnt.get(plant.label, 0.0)
        quality = gain + (self._soon + self._later) * cities - self.money * plant.number
        if plant.counts_for_limit:
            gain, added = gain - self._old_worth, cities - self._old_output
            cash += self._old_cost
        if (
            added < 0
            or price > player.money
            or (self._is_unsettled and bid_ban(state, player, plant) is not None)
        ):
            return Bargain(price, quality, OUT_OF_REACH, 0.0, 0.0, 0)

        usable = added if self._on_sale >= plant.burns or self._inherits_fuel(plant) else 0
        spare, more = self._spare + usable, cash / outlook.city_price
        if spare > outlook.open_cities:
            spare = float(outlook.open_cities)
        gain += (
            self.now * ((spare if spare < more else more) - self._more)
            + self._soon * (float(added) if added < self._lacks_soon else self._lacks_soon)
            + self._later * (float(added) if added < self._lacks_later else self._lacks_later)
            + going_on * w.capacity_any * added
            + self._number * plant.number
            - self.money * price
            - self._inertia
            - self._risk
        )
        if self._lacks - added < 4.0:
            gain += going_on * (self._enough(self._lacks - added) - self._enough(self._lacks))
        if player.plants:
            gain += self.money * w.whim * (self._dice.random() - 0.5)
        else:
            gain += self.money * w.first_whim * (self._dice.random() - 0.5)
            gain += w.first_output * cities - w.first_thrift * self._cost
        if self.race is not None:
            gain += self.race.gain(self._capacity + usable, cash)
        if outlook.survey.stakes.plants:
            scrapped = self.weakest if plant.counts_for_limit else None
            gain += self.money * favours.of_plant(state, outlook, plant, scrapped)
        return Bargain(price, quality, gain, cash, spare, self._capacity + usable)

    def _weigh(self, plant: Plant, cities: int) -> float:
        """A plant's worth apart from the cities that it supplies. It also notes its fuel."""
        w, burns = self.outlook.w, plant.burns
        if burns:
            fuel = self.outlook.fuels[plant.fuels[0]]
            price, slope, drift, on_sale = fuel.price, fuel.slope, fuel.drift, fuel.on_sale
            if (kinds := len(plant.fuels)) > 1:
                # A hybrid buys its cheapest fuel, and from several tracks raises prices less.
                for kind in range(1, kinds):
                    fuel = self.outlook.fuels[plant.fuels[kind]]
                    price, slope = fuel.price if fuel.price < price else price, slope + fuel.slope
                    drift = fuel.drift if fuel.drift < drift else drift
                    on_sale += fuel.on_sale
                price, slope = w.hybrid * price, slope / (kinds * kinds)
            cost = (price + slope * w.appetite * burns) * burns
            later, short = cost + burns * drift, burns + w.fuel_margin - on_sale
            self._cost, self._on_sale = cost, on_sale
            self._risk = self._shortage * min(short, _WORST_SHORTAGE) if short > 0.0 else 0.0
        else:
            cost = self._cost = self._on_sale = self._risk = 0.0
            later = -w.no_fuel
        size = self._size_of_a_city * cities
        # A small plant does not last, so its fuel matters less.
        worth = w.output * size - w.thrift * cost - self._lasting * (size + w.small_life) * later
        return worth + self._keeper * (size - w.keeper_size) if size > w.keeper_size else worth

    def _enough(self, lacks: float) -> float:
        """The worth of plants that fall so far short of supplying the cities that end the game."""
        w = self.outlook.w
        worth = w.nearly_enough * (1.0 if lacks <= 2.0 else 0.5 if lacks == 3.0 else 0.0)
        return worth + w.enough + self.outlook.closing * w.closing_enough if lacks <= 0.0 else worth

    def _inherits_fuel(self, plant: Plant) -> bool:
        """Whether it gets enough fuel once the plant that it scraps burns none."""
        old = self.weakest
        if old is None or old.fuels != plant.fuels:
            return False
        return self._on_sale + old.burns >= plant.burns

    def _exports(self, state: State, card: Plant) -> float:
        outlook, w = self.outlook, self.outlook.w
        cities_to_go = (1.0 - outlook.stage) * state.end_cities
        sales = card.yields * (export_price(state, outlook.player) + w.mine_price)
        return sales * (w.mine + w.lasting_mine * cities_to_go)
