"""Benelux's faster plant market."""

from dataclasses import dataclass

from mapkit.game import Ruleset, events
from mapkit.game.base_triggers import AS_THE_LOWEST, BEFORE_STEP3
from mapkit.game.effects import (
    DiscardLowest,
    Not,
    Trigger,
    both,
    remembered,
)
from mapkit.rules.catalogue.discount_token import WENT_UNSOLD, DiscountToken
from mapkit.rules.rule import FUTURE_MARKET, Rule
from mapkit.text import Message, msg, paragraph


@dataclass(frozen=True)
class ExtraDiscard(Rule):
    """In Steps 1 and 2 the lowest plant leaves the market every round."""

    name = "extra-discard"
    heading = msg("Extra discard")
    needs = frozenset({FUTURE_MARKET})
    counts = "extra plants discarded"

    def sentence(self, rules: Ruleset) -> Message:
        has_token = any(each.rule == DiscountToken.name for each in rules.modifiers.lowest_bid)
        usual = msg(
            "In Phase 5 of Steps 1 and 2, discard the lowest plant as well as putting the highest "
            "under the pile. Take both out, then draw two."
        )
        exception = msg("Not in a round in which the discounted plant went unsold.")
        return paragraph(usual, exception if has_token else None)

    def install(self, rules: Ruleset) -> None:
        when = both(BEFORE_STEP3, Not(remembered(WENT_UNSOLD)))
        discard = DiscardLowest(AS_THE_LOWEST)
        rules.add(Trigger(self.name, events.MarketUpdateDue, discard, when=when, counted=True))
