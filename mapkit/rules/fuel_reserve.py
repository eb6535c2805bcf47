"""The Recharged USA's coal at 8, and South Africa's coal store."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Fuel, Game, Ruleset, State
from mapkit.game.dealer import Dealer
from mapkit.game.ruleset import Reserve
from mapkit.model import FUELS, Map
from mapkit.model.settings import FuelName
from mapkit.rules.counting import logged
from mapkit.rules.rule import Fixture, Problem, Rule
from mapkit.wording import listed


@dataclass(frozen=True)
class FuelReserve(Rule):
    """A fuel can be bought off the track at a fixed price: from the supply, or from a store."""

    name = "fuel-reserve"
    title = "Fuel reserve"
    example = "{fuel: coal, price: 8, store: true}"
    counts = "tokens bought from the reserve"

    fuel: Annotated[FuelName, "The fuel in reserve."] = "coal"
    price: Annotated[int, "What each token costs."] = 8
    store: Annotated[bool, "Only burnt tokens are sold, and even while the track has some."] = False

    def sentence(self, rules: Ruleset) -> str:
        if not self.store:
            return (
                f"When the {self.fuel} track is empty, you may buy {self.fuel} from the supply at "
                f"{self.price} a token."
            )
        return (
            f"Burnt {self.fuel} goes to a store, which starts empty. You may buy from it at "
            f"{self.price} a token, even while the track has {self.fuel}. Resupply draws on the "
            "store first. Fuel lost with a discarded plant goes to the supply."
        )

    def install(self, rules: Ruleset) -> None:
        rules.reserve = Reserve(FUELS.index(self.fuel), self.price, self._count, self.store)
        if self.store:
            rules.on_fuel_lost.append(self._lost)
            rules.on_resupply.append(self._resupplied)

    def fixtures(self, board: Map) -> Iterator[Fixture]:
        if self.store:
            yield Fixture(
                f"{self.fuel.title()} store", f"Burnt tokens, {self.price} each", self.fuel
            )
        else:
            note = f"{self.price} each, once the track is empty"
            yield Fixture(f"{self.fuel.title()} supply", note, self.fuel)

    def status(self, state: State) -> str:
        when = "in the store" if self.store else "once the track is empty"
        return f"{self._count(state)} {self.fuel} at {self.price} {when}."

    def times(self, game: Game) -> int:
        return sum(entry.values[1] for entry in logged(game, "reserve"))

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        prices = [price for m in rules.markets for price in m.tracks[FUELS.index(self.fuel)]]
        if not prices:
            yield Problem("misfit", f"No market has a track for {self.fuel}.", ("fuel",))
        elif self.price < max(prices):
            message = (
                f"The reserve undercuts the track, whose dearest {self.fuel} is {max(prices)}."
            )
            yield Problem("doubtful", message, ("price",))
        if shut := [step for step, ceiling in rules.ceilings.items() if ceiling < self.price]:
            message = f'"price-ceiling" bars a price of {self.price} in Step {listed(shut)}.'
            yield Problem("doubtful", message, ("price",))

    def _count(self, state: State) -> int:
        supply = state.supply[FUELS.index(self.fuel)]
        return supply - self._outside(state) if self.store else supply

    def _outside(self, state: State) -> int:
        """The part of the supply that is not in the store."""
        fuel, rules = FUELS.index(self.fuel), state.rules
        at_first = rules.tokens[fuel] - sum([market.start[fuel] for market in rules.markets])
        return int(state.marks.get(self.name, at_first))

    def _lost(self, state: State, fuel: Fuel) -> None:
        state.marks[self.name] = self._outside(state) + fuel[FUELS.index(self.fuel)]

    def _resupplied(self, dealer: Dealer, market: int, moved: Fuel) -> None:
        state = dealer.state
        state.marks[self.name] = min(self._outside(state), state.supply[FUELS.index(self.fuel)])
