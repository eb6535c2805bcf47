"""Benelux's faster plant market."""

from dataclasses import dataclass

from mapkit.game import Ruleset
from mapkit.game.dealer import Dealer, Moment
from mapkit.game.market_events import discard_each_round
from mapkit.rules.discount_token import went_unsold
from mapkit.rules.rule import FUTURE_MARKET, Rule


@dataclass(frozen=True)
class ExtraDiscard(Rule):
    """In Steps 1 and 2 the lowest plant leaves the market every round."""

    name = "extra-discard"
    title = "Extra discard"
    needs = frozenset({FUTURE_MARKET})
    counts = "extra plants discarded"

    def sentence(self, rules: Ruleset) -> str:
        has_token = rules.lowest_bid is not None
        return (
            "In Phase 5 of Steps 1 and 2, discard the lowest plant as well as putting the highest "
            "under the pile. Take both out, then draw two."
        ) + " Not in a round in which the discounted plant went unsold." * has_token

    def install(self, rules: Ruleset) -> None:
        rules.when(Moment.UPDATE, self._discard)

    def _discard(self, dealer: Dealer) -> None:
        if not went_unsold(dealer.state):
            dealer.state.tally(self.name)
            discard_each_round(dealer)
