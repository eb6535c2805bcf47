"""Russia's discard at the first decline."""

from dataclasses import dataclass

from mapkit.game import Ruleset
from mapkit.game.dealer import Dealer, Moment
from mapkit.game.market_events import discard_unsold
from mapkit.rules.rule import Rule
from mapkit.rules.unsold_discard import no_unsold_discard


@dataclass(frozen=True)
class DiscardOnDecline(Rule):
    """The lowest plant is replaced as soon as one player declines to offer a plant."""

    name = "discard-on-decline"
    title = "Discard at the first decline"
    counts = "plants discarded at a decline"

    def sentence(self, rules: Ruleset) -> str:
        return (
            "As soon as somebody offers no plant on their turn, replace the lowest plant. This "
            "happens once a round at most, never in round 1, and not for passing on a bid."
        ) + no_unsold_discard(rules)

    def install(self, rules: Ruleset) -> None:
        rules.when(Moment.DECLINE, _discard_at_first)
        rules.never(Moment.NO_SALE, discard_unsold)


def _discard_at_first(dealer: Dealer) -> None:
    if dealer.state.round > 1 and dealer.state.declines == 1:
        dealer.state.tally(DiscardOnDecline.name)
        dealer.discard_lowest("a player has declined")
