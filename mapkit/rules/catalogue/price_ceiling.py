"""India's price ceiling."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Ruleset, State
from mapkit.game.effects import (
    NO_PRICE,
    Ban,
    Deed,
    Measure,
    at_least,
    both,
    exactly,
)
from mapkit.model import Map
from mapkit.rules.rule import LATER_STEPS, Fixture, Problem, Rule, purchases
from mapkit.text import (
    Message,
    msg,
)


@dataclass(frozen=True)
class PriceCeiling(Rule):
    """Before Step 3, fuel above a certain price cannot be bought."""

    name = "price-ceiling"
    heading = msg("Price ceiling")
    example = "{step1: 3, step2: 5}"
    needs = frozenset({LATER_STEPS})
    counts = "times a fuel sold out up to the ceiling"

    step1: Annotated[int, "The highest price that can be paid in Step 1."] = 3
    step2: Annotated[int, "The highest in Step 2."] = 5

    @property
    def by_step(self) -> dict[int, int]:
        return {1: self.step1, 2: self.step2}

    def sentence(self, rules: Ruleset) -> Message:
        return msg(
            "Fuel on places priced above {step1} cannot be bought in Step 1, nor above {step2} in "
            "Step 2. Resupply still fills the dearest places first.",
            step1=self.step1,
            step2=self.step2,
        )

    def install(self, rules: Ruleset) -> None:
        for step, ceiling in self.by_step.items():
            too_dear = both(
                exactly(Measure.STEP, step), at_least(Measure.PRINTED_PRICE, ceiling + 1)
            )
            rules.add(Ban(self.name, Deed.BUY_TOKEN, when=too_dear))

    def fixtures(self, board: Map) -> Iterator[Fixture]:
        yield Fixture(
            self.heading,
            msg("Step 1: up to {step1}. Step 2: up to {step2}", step1=self.step1, step2=self.step2),
        )

    def status(self, state: State) -> Message | None:
        ceiling = self.by_step.get(state.step)
        return (
            None
            if ceiling is None
            else msg("No fuel priced above {ceiling} in this Step.", ceiling=ceiling)
        )

    def problems(self, board: Map) -> Iterator[Problem]:
        if self.step2 < self.step1:
            yield Problem("doubtful", msg("The ceiling falls in Step 2."), ("step2",))

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        tracks = [pair for m in rules.markets for pair in zip(m.tracks, m.start, strict=True)]
        if all(track[-start] > self.step1 for track, start in tracks if 0 < start <= len(track)):
            yield Problem("doubtful", msg("No fuel can be bought in the first round."), ("step1",))

    def times(self, game: Game) -> int:
        markets, times = {market.name: market for market in game.state.rules.markets}, 0
        for step, purchase in purchases(game):
            ceiling, tracks = self.by_step.get(step, NO_PRICE), markets[purchase.market].tracks
            for bought, left, track in zip(purchase.fuel, purchase.left, tracks, strict=True):
                times += bool(bought and left and track[-left] > ceiling)
        return times
