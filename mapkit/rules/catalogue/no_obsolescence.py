"""China's and Russia's old plants."""

from dataclasses import dataclass

from mapkit.game import Ruleset
from mapkit.game.base_triggers import DISCARD_OBSOLETE
from mapkit.rules.rule import Rule
from mapkit.text import Message, msg


@dataclass(frozen=True)
class NoObsolescence(Rule):
    """Low plants stay in the market however many cities the players have."""

    name = "no-obsolescence"
    heading = msg("No obsolete plants")

    def sentence(self, rules: Ruleset) -> Message:
        return msg(
            "A plant stays in the market even when a player has as many cities as its number."
        )

    def install(self, rules: Ruleset) -> None:
        rules.drop(DISCARD_OBSOLETE)
