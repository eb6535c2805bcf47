"""Russia's small plant market."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from mapkit.game import Ruleset
from mapkit.model import Map
from mapkit.rules.parameters import require_positive
from mapkit.rules.rule import LATER_STEPS, MARKET_SHAPE, Problem, Rule, step_taken_away
from mapkit.text import (
    Key,
    Message,
    msg,
    paragraph,
    plural,
)


@dataclass(frozen=True)
class MarketSize(Rule):
    """The plant market has other numbers of current and future plants."""

    name = "market-size"
    heading = msg("Plant market size")
    example = "{current: 3, future: 3}"
    replaces = frozenset({MARKET_SHAPE})

    current: Annotated[int, "Plants that can be bought."] = 3
    future: Annotated[int, "Plants on show that cannot be bought yet."] = 3
    shrinks: Annotated[bool, "The plant discarded when Step 2 starts is not replaced."] = False

    def sentence(self, rules: Ruleset) -> Message:
        total = self.current + self.future
        size = plural(
            "The plant market holds {count} plant: {current} current and {future} future.",
            "The plant market holds {count:,} plants: {current} current and {future} future.",
            total,
            current=self.current,
            future=self.future,
        )
        step2 = msg("The plant discarded when Step 2 starts is not replaced.")
        step3 = msg("In Step 3 it holds {count}, all current.", count=total - 2 - self.shrinks)
        return paragraph(
            size, step2 if self.shrinks else None, step3 if rules.has_step3_card else None
        )

    def install(self, rules: Ruleset) -> None:
        opening = self.current + self.future
        rules.plant_market = replace(
            rules.plant_market, opening=opening, current=self.current, shrinks=self.shrinks
        )

    def conflict(self, other: Rule) -> Message | None:
        if self.shrinks and LATER_STEPS in other.removes:
            return step_taken_away(self, other)
        return super().conflict(other)

    def problems(self, board: Map) -> Iterator[Problem]:
        if self.current == 0:
            yield from require_positive(self, "current")
        elif self.future == 0:
            message = msg(
                '"{key}" must be at least 1. For none, use the rule "{rule}".',
                key=Key("future"),
                rule=Key("no-future-market"),
            )
            yield Problem("invalid", message, ("future",))
        elif self.current + self.future < (least := 3 + self.shrinks):
            message = msg(
                "The market needs at least {count} plants, to have one left in Step 3.", count=least
            )
            yield Problem("invalid", message)
