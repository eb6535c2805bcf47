"""Baden-Württemberg's two discards when nobody buys."""

from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Ruleset, events
from mapkit.game.base_triggers import AS_UNSOLD, DISCARD_UNSOLD
from mapkit.game.effects import (
    DiscardLowest,
    Trigger,
)
from mapkit.rules.rule import FUTURE_MARKET, Rule, logged
from mapkit.text import Message, msg, plural

NO_USUAL_DISCARD = msg("The usual discard when nobody buys does not apply.")


@dataclass(frozen=True)
class UnsoldDiscard(Rule):
    """Another number of plants leaves the market in a round in which nobody buys."""

    name = "unsold-discard"
    heading = msg("When nobody buys")
    example = "{plants: 2}"
    needs = frozenset({FUTURE_MARKET})
    counts = "plants discarded unsold"

    plants: Annotated[int, "How many are discarded and replaced, one after another."] = 2

    def sentence(self, rules: Ruleset) -> Message:
        if not self.plants:
            return NO_USUAL_DISCARD
        return plural(
            "In a round in which nobody buys a plant, {count} plant must go: discard and replace "
            "the lowest, one at a time.",
            "In a round in which nobody buys a plant, {count:,} plants must go: discard and "
            "replace the lowest, one at a time.",
            self.plants,
        )

    def install(self, rules: Ruleset) -> None:
        rules.drop(DISCARD_UNSOLD)
        rules.add(Trigger(self.name, events.NothingSold, DiscardLowest(AS_UNSOLD, self.plants)))

    def times(self, game: Game) -> int:
        return sum(gone.reason == AS_UNSOLD for gone in logged(game, events.PlantDiscarded))


def no_unsold_discard(rules: Ruleset) -> Message | None:
    """What a rule that drops the usual discard must say, unless "unsold-discard" replaces it."""
    is_replaced = any(trigger.rule for trigger in rules.triggers[events.NothingSold])
    return None if is_replaced else NO_USUAL_DISCARD
