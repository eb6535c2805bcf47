"""A designer's own rule, in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Ruleset
from mapkit.model import Map
from mapkit.rules.phrases import (
    verbatim,
)
from mapkit.rules.rule import Problem, Rule
from mapkit.text import (
    Key,
    Message,
    msg,
)


@dataclass(frozen=True)
class HouseRule(Rule):
    """Free text for the rule sheet. Games in Mapkit ignore it, and say so."""

    name = "house-rule"
    heading = msg("House rule")
    example = "{text: The youngest player picks the play area.}"
    repeats = True

    text: Annotated[str, "The rule, as it should be printed."] = ""

    def sentence(self, rules: Ruleset) -> Message:
        return verbatim(self.text.strip())

    def problems(self, board: Map) -> Iterator[Problem]:
        if not self.text.strip():
            yield Problem("doubtful", msg('It has no "{key}".', key=Key("text")), ("text",))
