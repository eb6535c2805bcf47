"""India's fuel, one token at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Ruleset
from mapkit.game.effects import (
    Modifier,
    Operation,
    Quantity,
)
from mapkit.model import Map
from mapkit.rules.parameters import require_positive
from mapkit.rules.rule import Problem, Rule
from mapkit.text import (
    Message,
    msg,
    paragraph,
    plural,
)


@dataclass(frozen=True)
class RationedFuel(Rule):
    """Players buy fuel in turns, a token or a few at a time."""

    name = "rationed-fuel"
    heading = msg("Rationed fuel")
    example = "{tokens: 1}"

    tokens: Annotated[int, "The most tokens in one turn."] = 1

    def sentence(self, rules: Ruleset) -> Message:
        turns = plural(
            "In Phase 3, take turns to buy one token, from the last player to the first and then "
            "again.",
            "In Phase 3, take turns to buy up to {count} tokens, from the last player to the "
            "first and then again.",
            self.tokens,
        )
        return paragraph(turns, msg("Whoever passes buys no more this round."))

    def install(self, rules: Ruleset) -> None:
        rules.add(Modifier(self.name, Quantity.TOKENS_A_TURN, Operation.AT_MOST, self.tokens))

    def problems(self, board: Map) -> Iterator[Problem]:
        return require_positive(self, "tokens")
