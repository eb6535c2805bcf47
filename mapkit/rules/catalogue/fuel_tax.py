"""Australia's carbon tax."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Ruleset, State
from mapkit.game.effects import (
    Measure,
    Modifier,
    Operation,
    Quantity,
    Where,
    at_least,
)
from mapkit.model import Map
from mapkit.model.settings import FuelName
from mapkit.rules.parameters import require_some, require_step
from mapkit.rules.rule import LATER_STEPS, Fixture, Problem, Rule, purchases
from mapkit.text import (
    Message,
    all_of,
    msg,
    one_of,
)


@dataclass(frozen=True)
class FuelTax(Rule):
    """From a later Step on, certain fuels cost more."""

    name = "fuel-tax"
    heading = msg("Fuel tax")
    example = "{fuels: [coal, oil, garbage], amount: 2, from_step: 3}"
    repeats = True
    needs = frozenset({LATER_STEPS})
    counts = "tokens taxed"

    fuels: Annotated[tuple[FuelName, ...], "The fuels that are taxed."] = ("coal", "oil", "garbage")
    amount: Annotated[int, "How much more each token costs."] = 2
    from_step: Annotated[int, "The Step in which the tax starts: 2 or 3."] = 3

    def sentence(self, rules: Ruleset) -> Message:
        return msg(
            "From Step {step}, each {fuels} token costs {amount} more than its place shows.",
            step=self.from_step,
            fuels=one_of(map(rules.fuel_table.name, self.fuels)),
            amount=self.amount,
        )

    def install(self, rules: Ruleset) -> None:
        where, when = Where(fuels=frozenset(self.fuels)), at_least(Measure.STEP, self.from_step)
        rules.add(
            Modifier(self.name, Quantity.TOKEN_PRICE, Operation.ADD, self.amount, where, when)
        )

    def fixtures(self, board: Map) -> Iterator[Fixture]:
        note = msg(
            "From Step {step}: {fuels} +{amount}",
            step=self.from_step,
            fuels=all_of(map(board.fuel_table.name, self.fuels)),
            amount=self.amount,
        )
        yield Fixture(self.heading, note)

    def status(self, state: State) -> Message:
        if state.step < self.from_step:
            line = msg("From Step {step}: {amount} more for {fuels}.", step=self.from_step)
        else:
            line = msg("Now: {amount} more for {fuels}.")
        return line.with_values(
            amount=self.amount, fuels=all_of(map(state.rules.fuel_table.name, self.fuels))
        )

    def times(self, game: Game) -> int:
        taxed = [n for n, fuel in enumerate(game.state.rules.fuels) if fuel in self.fuels]
        baskets = [purchase.fuel for step, purchase in purchases(game) if step >= self.from_step]
        return sum(basket[fuel] for basket in baskets for fuel in taxed)

    def problems(self, board: Map) -> Iterator[Problem]:
        yield from require_some(self, "fuels", "fuel")
        yield from require_step(self, "from_step")
        if self.amount == 0:
            yield Problem("doubtful", msg("A tax of 0 does nothing."), ("amount",))
