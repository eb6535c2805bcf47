"""Australia's carbon tax."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Player, Ruleset, State
from mapkit.model import FUELS, Map
from mapkit.model.settings import FuelName
from mapkit.rules.counting import purchases
from mapkit.rules.requirements import require_some, require_step
from mapkit.rules.rule import LATER_STEPS, Fixture, Problem, Rule
from mapkit.wording import listed


@dataclass(frozen=True)
class FuelTax(Rule):
    """From a later Step on, certain fuels cost more."""

    name = "fuel-tax"
    title = "Fuel tax"
    example = "{fuels: [coal, oil, garbage], amount: 2, from_step: 3}"
    repeats = True
    needs = frozenset({LATER_STEPS})
    counts = "tokens taxed"

    fuels: Annotated[tuple[FuelName, ...], "The fuels that are taxed."] = ("coal", "oil", "garbage")
    amount: Annotated[int, "How much more each token costs."] = 2
    from_step: Annotated[int, "The Step in which the tax starts: 2 or 3."] = 3

    def sentence(self, rules: Ruleset) -> str:
        return (
            f"From Step {self.from_step}, each {listed(self.fuels, 'or')} token costs "
            f"{self.amount} more than its place shows."
        )

    def install(self, rules: Ruleset) -> None:
        def change(state: State, player: Player, fuel: int) -> int:
            return self.amount if state.step >= self.from_step and FUELS[fuel] in self.fuels else 0

        rules.price_changes.append(change)

    def fixtures(self, board: Map) -> Iterator[Fixture]:
        note = f"From Step {self.from_step}: {listed(self.fuels)} +{self.amount}"
        yield Fixture(self.title, note)

    def status(self, state: State) -> str:
        when = f"From Step {self.from_step}" if state.step < self.from_step else "Now"
        return f"{when}: {self.amount} more for {listed(self.fuels)}."

    def times(self, game: Game) -> int:
        baskets = [entry.values[0] for step, entry in purchases(game) if step >= self.from_step]
        return sum(basket[FUELS.index(fuel)] for basket in baskets for fuel in set(self.fuels))

    def problems(self, board: Map) -> Iterator[Problem]:
        yield from require_some(self, "fuels", "fuel")
        yield from require_step(self, "from_step")
        if self.amount == 0:
            yield Problem("doubtful", "A tax of 0 does nothing.", ("amount",))
