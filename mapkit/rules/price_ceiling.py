"""India's price ceiling."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Ruleset, State
from mapkit.game.dealer import Dealer, Moment
from mapkit.game.phases import buying
from mapkit.model import Map
from mapkit.rules.rule import LATER_STEPS, Fixture, Problem, Rule


@dataclass(frozen=True)
class PriceCeiling(Rule):
    """Before Step 3, fuel above a certain price cannot be bought."""

    name = "price-ceiling"
    title = "Price ceiling"
    example = "{step1: 3, step2: 5}"
    needs = frozenset({LATER_STEPS})
    counts = "times a fuel sold out up to the ceiling"

    step1: Annotated[int, "The highest price that can be paid in Step 1."] = 3
    step2: Annotated[int, "The highest in Step 2."] = 5

    def sentence(self, rules: Ruleset) -> str:
        return (
            f"Fuel on places priced above {self.step1} cannot be bought in Step 1, nor above "
            f"{self.step2} in Step 2. Resupply still fills the dearest places first."
        )

    def install(self, rules: Ruleset) -> None:
        rules.ceilings = {1: self.step1, 2: self.step2}
        rules.when(Moment.FUEL_BOUGHT, self._count)

    def fixtures(self, board: Map) -> Iterator[Fixture]:
        yield Fixture(self.title, f"Step 1: up to {self.step1}. Step 2: up to {self.step2}")

    def status(self, state: State) -> str | None:
        ceiling = state.rules.ceilings.get(state.step)
        return None if ceiling is None else f"No fuel priced above {ceiling} in this Step."

    def problems(self, board: Map) -> Iterator[Problem]:
        if self.step2 < self.step1:
            yield Problem("doubtful", "The ceiling falls in Step 2.", ("step2",))

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        tracks = [(m.tracks[fuel], m.start[fuel]) for m in rules.markets for fuel in range(4)]
        if all(track[-start] > self.step1 for track, start in tracks if 0 < start <= len(track)):
            yield Problem("doubtful", "No fuel can be bought in the first round.", ("step1",))

    def _count(self, dealer: Dealer) -> None:
        state = dealer.state
        if (market := state.player.market) is not None:
            purchase = next(entry for entry in reversed(dealer.log) if entry.kind == "buy")
            for fuel, bought in enumerate(purchase.values[0]):
                is_left = bought and state.stocks[market][fuel]
                if is_left and not buying.prices(state, state.player, market, fuel):
                    state.tally(self.name)
