"""Russia's small plant market."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from mapkit.game import Ruleset
from mapkit.model import Map
from mapkit.rules.rule import LATER_STEPS, MARKET_SHAPE, Problem, Rule
from mapkit.wording import counted


@dataclass(frozen=True)
class MarketSize(Rule):
    """The plant market has other numbers of current and future plants."""

    name = "market-size"
    title = "Plant market size"
    example = "{current: 3, future: 3}"
    replaces = frozenset({MARKET_SHAPE})

    current: Annotated[int, "Plants that can be bought."] = 3
    future: Annotated[int, "Plants on show that cannot be bought yet."] = 3
    shrinks: Annotated[bool, "The plant discarded when Step 2 starts is not replaced."] = False

    def sentence(self, rules: Ruleset) -> str:
        total = self.current + self.future
        shrink = " The plant discarded when Step 2 starts is not replaced." * self.shrinks
        step3 = f" In Step 3 it holds {total - 2 - self.shrinks}, all current."
        return (
            f"The plant market holds {counted(total, 'plant')}: {self.current} current and "
            f"{self.future} future.{shrink}{step3 * rules.has_step3_card}"
        )

    def install(self, rules: Ruleset) -> None:
        opening = self.current + self.future
        rules.shape = replace(
            rules.shape, opening=opening, current=self.current, shrinks=self.shrinks
        )

    def conflict(self, other: Rule) -> str | None:
        if self.shrinks and LATER_STEPS in other.removes:
            return f'"{self.name}" waits for a Step that "{other.name}" takes away'
        return super().conflict(other)

    def problems(self, board: Map) -> Iterator[Problem]:
        if self.current == 0:
            yield Problem("invalid", '"current" must be at least 1.', ("current",))
        elif self.future == 0:
            message = '"future" must be at least 1. For none, use the rule "no-future-market".'
            yield Problem("invalid", message, ("future",))
        elif self.current + self.future < (least := 3 + self.shrinks):
            message = f"The market needs at least {least} plants, to have one left in Step 3."
            yield Problem("invalid", message)
