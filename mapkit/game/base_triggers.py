"""What the base game does to the plant market. A rule may drop any of these, and add its own."""

from typing import Final

from mapkit.game import events
from mapkit.game.effects import (
    BuryHighest,
    DiscardLowest,
    DiscardObsolete,
    Measure,
    ShufflePile,
    Trigger,
    at_most,
    exactly,
)
from mapkit.text import msg

BEFORE_STEP3: Final = at_most(Measure.STEP, 2)
AS_THE_LOWEST: Final = msg("it is the lowest")
AS_UNSOLD: Final = msg("nobody bought a plant")
FOR_STEP2: Final = msg("the market changes for Step 2")

DISCARD_OBSOLETE: Final = Trigger("", events.MarketChanged, DiscardObsolete())
DISCARD_UNSOLD: Final = Trigger("", events.NothingSold, DiscardLowest(AS_UNSOLD))
BURY_EACH_ROUND: Final = Trigger("", events.MarketUpdateDue, BuryHighest(), when=BEFORE_STEP3)
DISCARD_EACH_ROUND: Final = Trigger(
    "", events.MarketUpdateDue, DiscardLowest(AS_THE_LOWEST), when=exactly(Measure.STEP, 3)
)
DISCARD_FOR_STEP2: Final = Trigger(
    "", events.Step2ChangeDue, DiscardLowest(FOR_STEP2, may_shrink=True)
)
SHUFFLE_FOR_STEP3: Final = Trigger("", events.Step3CardDrawn, ShufflePile())
DISCARD_FOR_STEP3: Final = Trigger(
    "", events.Step3ChangeDue, DiscardLowest(msg("the market changes for Step 3"), replace=False)
)
BASE_TRIGGERS: Final = [
    DISCARD_OBSOLETE,
    DISCARD_UNSOLD,
    BURY_EACH_ROUND,
    DISCARD_EACH_ROUND,
    DISCARD_FOR_STEP2,
    SHUFFLE_FOR_STEP3,
    DISCARD_FOR_STEP3,
]
