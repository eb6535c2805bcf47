"""The end of a game for two on UK & Ireland."""

from dataclasses import dataclass

from mapkit.game import Ruleset
from mapkit.game.effects import (
    Count,
    Measure,
    Modifier,
    Operation,
    Quantity,
)
from mapkit.rules.catalogue.blocked_cities import BlockedCities
from mapkit.rules.rule import Rule
from mapkit.text import Message, msg


@dataclass(frozen=True)
class SmallAreaEnd(Rule):
    """On a play area with too few cities to end the game, having all of them ends it."""

    name = "small-area-end"
    heading = msg("End on a small area")

    def sentence(self, rules: Ruleset) -> Message:
        return msg(
            "If the play area has fewer cities than the end of the game needs, the game ends when "
            "a player has them all."
        )

    def install(self, rules: Ruleset) -> None:
        cities = Count(Measure.CITIES_IN_PLAY)
        rules.add(Modifier(self.name, Quantity.END_CITIES, Operation.AT_MOST, 1, for_each=cities))

    def conflict(self, other: Rule) -> Message | None:
        if isinstance(other, BlockedCities):
            return msg("nobody can have every city if some are blocked")
        return super().conflict(other)
