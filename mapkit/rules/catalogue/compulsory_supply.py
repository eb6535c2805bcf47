"""India's duty to supply."""

from dataclasses import dataclass

from mapkit.game import Ruleset
from mapkit.game.effects import (
    Ban,
    Deed,
)
from mapkit.rules.rule import Rule
from mapkit.text import Message, msg


@dataclass(frozen=True)
class CompulsorySupply(Rule):
    """Players must supply as many cities as they can."""

    name = "compulsory-supply"
    heading = msg("Compulsory supply")

    def sentence(self, rules: Ruleset) -> Message:
        return msg(
            "In Phase 5 you must supply as many of your cities as your plants and fuel allow."
        )

    def install(self, rules: Ruleset) -> None:
        rules.add(Ban(self.name, Deed.WITHHOLD))
