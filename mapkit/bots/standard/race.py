"""Who would win if this round were the last, as it looks at the auctions."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from mapkit.bots.standard.outlook import Outlook, share
from mapkit.bots.standard.weights import Weights
from mapkit.game.effects import NO_PRICE
from mapkit.game.fleet import Fleet
from mapkit.game.plants import Plant
from mapkit.game.prices import house_prices
from mapkit.game.state import Player, State
from mapkit.game.yields import fleet

# It looks at so many more houses, and no further than so many past the end.
_MOST_HOUSES: Final = 10
_PAST_THE_END: Final = 3
# Money left that counts as half a city supplied, and a debt that counts as a whole one.
_HALF_A_CITY: Final = 100.0
_A_CITY_OWED: Final = 10.0


@final
@mypyc_attr(acyclic=True)
class _Runner:
    """What one player's next houses will cost."""

    def __init__(self, state: State, player: Player, later: float, w: Weights) -> None:
        """`later` is from 0 for the first to build, to 1 for the last."""
        self.cities: Final = len(player.cities)
        lacking, prices = state.end_cities - self.cities, house_prices(state, player)
        prices.sort()
        # For one more house, for two, and so on.
        self.totals: Final[list[float]] = []
        total, markup = 0.0, w.race_markup + w.race_turn * later
        step = markup * w.race_chain
        for price in prices[: max(0, min(_MOST_HOUSES, lacking + _PAST_THE_END))]:
            if price < NO_PRICE:
                total, markup = total + price * markup, markup - step
                self.totals.append(total)
        self.to_end: Final = (
            0.0
            if lacking <= 0
            else self.totals[lacking - 1]
            if lacking <= len(self.totals)
            else 1e9
        )

    def score(self, capacity: int, cash: float) -> float:
        """The cities that they would supply, and a fraction for the money that breaks a tie."""
        cities, left = self.cities, cash
        for total in self.totals:
            if cities >= capacity or total > cash:
                break
            cities, left = cities + 1, cash - total
        rest = left / _A_CITY_OWED if left < 0.0 else left / (left + _HALF_A_CITY)
        return (cities if cities < capacity else capacity) + rest


@final
@mypyc_attr(acyclic=True)
class Race:
    def __init__(self, state: State, outlook: Outlook) -> None:
        player, w, last = outlook.player, outlook.w, len(state.order) - 1
        biggest: Plant | None = None
        for plant in state.current:
            if biggest is None or plant.powers > biggest.powers:
                biggest = plant
        # The best rival's score, and how likely it is that a rival can end the game.
        best = threat = 0.0
        for place, seat in enumerate(state.order):
            if (rival := state.players[seat]) is player:
                continue
            runner, plants = _Runner(state, rival, 1.0 - place / last, w), fleet(state, rival)
            cash = outlook.cash_of(state, rival)
            score = runner.score(plants.capacity, cash)
            if biggest is not None and seat in state.waiting:
                capacity = plants.capacity + biggest.powers - given_up(state, plants)
                left = cash - biggest.number - w.race_premium
                if (better := runner.score(capacity, left)) > score:
                    score, cash = better, left
            best, threat = max(best, score), max(threat, _can_end(runner, cash, w))
        self._w: Final = w
        self._best: Final = best
        self._threat: Final = threat
        self._own: Final = _Runner(state, player, 1.0 - state.order.index(player.seat) / last, w)
        self._as_it_is = 0.0
        self._as_it_is = self.gain(fleet(state, player).capacity, outlook.cash_of(state, player))

    def gain(self, capacity: int, cash: float) -> float:
        """What it gains by having this capacity, and this money after fuel."""
        w = self._w
        lead = self._own.score(capacity, cash) - self._best
        edge = lead * w.race_sharpness
        wins = 0.5 + 0.5 * edge / (1.0 + abs(edge))
        worth = _can_end(self._own, cash, w) * w.race_win * wins
        return worth + w.race_city * self._threat * lead - self._as_it_is


def given_up(state: State, plants: Fleet) -> int:
    """The output that a company loses by buying another plant."""
    if len(plants.counted) < state.rules.plant_limit:
        return 0
    least = plants.capacity
    for plant in plants.weakest:
        least = plant.powers if plant.powers < least else least
    return least


def _can_end(runner: _Runner, cash: float, w: Weights) -> float:
    return share(0.5 + (cash - runner.to_end) * w.race_doubt)
