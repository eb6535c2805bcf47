"""Russia's discard at the first decline."""

from dataclasses import dataclass

from mapkit.game import Ruleset, events
from mapkit.game.base_triggers import DISCARD_UNSOLD
from mapkit.game.effects import (
    DiscardLowest,
    Measure,
    Trigger,
    at_least,
    both,
    exactly,
)
from mapkit.rules.catalogue.unsold_discard import no_unsold_discard
from mapkit.rules.rule import Rule
from mapkit.text import Message, msg, paragraph


@dataclass(frozen=True)
class DiscardOnDecline(Rule):
    """The lowest plant is replaced as soon as one player declines to offer a plant."""

    name = "discard-on-decline"
    heading = msg("Discard at the first decline")
    counts = "plants discarded at a decline"

    def sentence(self, rules: Ruleset) -> Message:
        return paragraph(
            msg(
                "As soon as somebody offers no plant on their turn, replace the lowest plant. This "
                "happens once a round at most, never in round 1, and not for passing on a bid."
            ),
            no_unsold_discard(rules),
        )

    def install(self, rules: Ruleset) -> None:
        first = both(at_least(Measure.ROUND, 2), exactly(Measure.DECLINES, 1))
        discard = DiscardLowest(msg("a player has declined"))
        rules.add(Trigger(self.name, events.AuctionDeclined, discard, when=first, counted=True))
        rules.drop(DISCARD_UNSOLD)
