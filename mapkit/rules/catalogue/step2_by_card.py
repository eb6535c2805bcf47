"""The Middle East's Steps."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import STEP3_CARD, Ruleset, State, events
from mapkit.game.base_triggers import DISCARD_FOR_STEP2, FOR_STEP2
from mapkit.game.dealer import Dealer, hook
from mapkit.game.effects import (
    Measure,
    exactly,
)
from mapkit.model import Map
from mapkit.rules.parameters import require_positive
from mapkit.rules.rule import FUTURE_MARKET, LATER_STEPS, Problem, Rule
from mapkit.text import (
    Message,
    msg,
    paragraph,
    plural,
)


@dataclass(frozen=True)
class Step2ByCard(Rule):
    """The Step 3 card is drawn twice: first it starts Step 2, which cities do not."""

    name = "step2-by-card"
    heading = msg("Step 2 by the card")
    example = "{discards: 2, buried: 2}"
    needs = frozenset({FUTURE_MARKET, LATER_STEPS})

    discards: Annotated[int, "Lowest plants discarded and replaced when Step 2 starts."] = 2
    buried: Annotated[int, "Highest plants put under the pile in each Phase 5 of Step 2."] = 2

    def sentence(self, rules: Ruleset) -> Message:
        return paragraph(
            msg(
                "Cities do not start Step 2: the Step 3 card does, the first time that it is "
                "drawn. Shuffle the pile and put the card back at the bottom."
            ),
            None if rules.plant_market.shrinks else msg("Draw a plant in its place."),
            msg(
                "Then discard and replace the lowest plant {discard_times}. In Phase 2, do all "
                "this when the phase ends. In each Phase 5 of Step 2, put the highest plant under "
                "the pile and replace it {bury_times}. The card's second appearance starts Step "
                "3.",
                discard_times=_times(self.discards),
                bury_times=_times(self.buried),
            ),
        )

    def install(self, rules: Ruleset) -> None:
        rules.step2_cities = None
        rules.drop(DISCARD_FOR_STEP2)
        rules.add(
            hook(self.name, events.Step3CardDue, self._start_step2, exactly(Measure.STEP, 1)),
            hook(self.name, events.MarketUpdateDue, self._bury_more, exactly(Measure.STEP, 2)),
        )

    def status(self, state: State) -> Message | None:
        return msg("The Step 3 card will start Step 2.") if state.step == 1 else None

    def problems(self, board: Map) -> Iterator[Problem]:
        return require_positive(self, "buried")

    def _start_step2(self, dealer: Dealer, _: events.Step3CardDue) -> None:
        state = dealer.state
        if state.step2_due:
            # A short pile has brought the card up again already. This time it starts Step 3.
            return
        state.step3_card_shown, state.step2_due = False, True
        # Shuffle with the card in, as a saved game's shuffle has it, then move it to the bottom.
        dealer.pile.append(STEP3_CARD)
        dealer.shuffle()
        dealer.pile.remove(STEP3_CARD)
        dealer.pile.append(STEP3_CARD)
        state.buried = ()
        dealer.remark(msg("The card goes back under the shuffled pile, and Step 2 will start."))
        dealer.owed += not state.rules.plant_market.shrinks
        dealer.settle()
        dealer.signal(events.Step2ChangeDue())
        dealer.replace_lowest(FOR_STEP2, self.discards)

    def _bury_more(self, dealer: Dealer, _: events.MarketUpdateDue) -> None:
        for _plant in range(self.buried - 1):
            dealer.settle()
            dealer.bury_highest()


def _times(count: int) -> Message:
    in_a_word = {1: msg("once"), 2: msg("twice")}
    return in_a_word.get(count) or plural("{count} time", "{count} times", count)
