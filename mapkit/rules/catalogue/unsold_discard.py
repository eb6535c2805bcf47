"""Baden-Württemberg's two discards when nobody buys."""

from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Ruleset, events
from mapkit.game.effects import (
    DiscardLowest,
    Trigger,
)
from mapkit.game.triggers import (
    AS_UNSOLD,
    DISCARD_UNSOLD,
)
from mapkit.rules.rule import FUTURE_MARKET, Rule, logged
from mapkit.wording import counted


@dataclass(frozen=True)
class UnsoldDiscard(Rule):
    """Another number of plants leaves the market in a round in which nobody buys."""

    name = "unsold-discard"
    title = "When nobody buys"
    example = "{plants: 2}"
    needs = frozenset({FUTURE_MARKET})
    counts = "plants discarded unsold"

    plants: Annotated[int, "How many are discarded and replaced, one after another."] = 2

    def sentence(self, rules: Ruleset) -> str:
        if not self.plants:
            return "The usual discard when nobody buys does not apply."
        return (
            f"In a round in which nobody buys a plant, {counted(self.plants, 'plant')} must go: "
            "discard and replace the lowest, one at a time."
        )

    def install(self, rules: Ruleset) -> None:
        rules.drop(DISCARD_UNSOLD)
        rules.add(Trigger(self.name, events.NothingSold, DiscardLowest(AS_UNSOLD, self.plants)))

    def times(self, game: Game) -> int:
        return sum(gone.reason == AS_UNSOLD for gone in logged(game, events.PlantDiscarded))


def no_unsold_discard(rules: Ruleset) -> str:
    """For a rule that drops the usual discard: a sentence, unless this rule brings its own."""
    if any(trigger.rule for trigger in rules.triggers[events.NothingSold]):
        return ""
    return " The usual discard when nobody buys does not apply."
