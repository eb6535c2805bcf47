"""China's plant market."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from mapkit.game import Phase, Ruleset, events
from mapkit.game.base_triggers import (
    BEFORE_STEP3,
    BURY_EACH_ROUND,
    DISCARD_UNSOLD,
    SHUFFLE_FOR_STEP3,
)
from mapkit.game.dealer import Dealer, hook
from mapkit.game.effects import (
    Measure,
    both,
    exactly,
)
from mapkit.model import ByPlayers, Map
from mapkit.model.settings import by_players
from mapkit.rules.parameters import require_positive
from mapkit.rules.phrases import (
    figures_in_words,
)
from mapkit.rules.rule import (
    FUTURE_MARKET,
    LATER_STEPS,
    MARKET_SHAPE,
    Problem,
    Rule,
)
from mapkit.text import (
    Key,
    Message,
    msg,
)

_USUAL = {
    "first_round": by_players(2, 3, 4, 5, 6),
    "size": by_players(2, 2, 3, 4, 5),
    "added": by_players(1, 1, 2, 2, 3),
}


@dataclass(frozen=True)
class NoFutureMarket(Rule):
    """Every plant on show can be bought, and the market is refilled only once a round."""

    name = "no-future-market"
    heading = msg("No future market")
    example = "{size: [2, 2, 3, 4, 5], added: [1, 1, 2, 2, 3], step3_size: 4}"
    replaces = frozenset({MARKET_SHAPE})
    needs = frozenset({LATER_STEPS})
    removes = frozenset({FUTURE_MARKET})

    first_round: Annotated[ByPlayers[int], "Plants on offer at first."] = _USUAL["first_round"]
    size: Annotated[ByPlayers[int], "Plants on offer later, in Steps 1 and 2."] = _USUAL["size"]
    added: Annotated[ByPlayers[int], "The fewest plants drawn in each Phase 5."] = _USUAL["added"]
    step3_size: Annotated[int, "Plants on offer in Step 3."] = 4

    def table(self, key: str) -> dict[int, int]:
        return {**_USUAL[key], **getattr(self, key)}

    def sentence(self, rules: Ruleset) -> Message:
        first_round, size, added = (figures_in_words(self.table(key)) for key in _USUAL)
        return msg(
            "There is no future market. Plants on offer in the first round: {first_round}. The "
            "usual discard when nobody buys does not apply. In Steps 1 and 2, a sold plant is not "
            "replaced and none goes under the pile: at the start of Phase 5, draw until the "
            "market is full ({size}), but at least so many: {added}. Then discard the lowest "
            "until it fits. When the Step 3 card comes up, do not shuffle: discard it and the "
            "lowest plant, and bring the market to {step3_size}, by drawing or by dropping the "
            "lowest. In Step 3, sold plants are replaced as usual.",
            first_round=first_round,
            size=size,
            added=added,
            step3_size=self.step3_size,
        )

    def install(self, rules: Ruleset) -> None:
        opening = self.table("first_round")[rules.players]
        rules.plant_market = replace(
            rules.plant_market, opening=opening, current=None, replaces_sales=False
        )
        for usual in (BURY_EACH_ROUND, SHUFFLE_FOR_STEP3, DISCARD_UNSOLD):
            rules.drop(usual)
        in_phase5 = both(exactly(Measure.PHASE, Phase.BUREAUCRACY), BEFORE_STEP3)
        rules.add(
            hook(self.name, events.PhaseStarted, self._refill, in_phase5),
            hook(self.name, events.Step3ChangeDue, self._resize_for_step3),
        )

    def problems(self, board: Map) -> Iterator[Problem]:
        yield from require_positive(self, "step3_size")
        if 0 in self.size.values():
            yield Problem("invalid", msg('"{key}" must be at least 1.', key=Key("size")), ("size",))

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        if self.table("first_round")[rules.players] < rules.players:
            message = msg("The first round has fewer plants than players, so someone gets none.")
            yield Problem("doubtful", message, ("first_round",))

    def _refill(self, dealer: Dealer, _: events.PhaseStarted) -> None:
        state = dealer.state
        size, added = (self.table(key)[state.rules.players] for key in ("size", "added"))
        for _card in range(max(added, size - len(state.plants))):
            dealer.draw()
            if state.step3_card_shown:
                return
        _trim(dealer, size)

    def _resize_for_step3(self, dealer: Dealer, _: events.Step3ChangeDue) -> None:
        _trim(dealer, self.step3_size)
        dealer.owed += self.step3_size - len(dealer.state.plants)


def _trim(dealer: Dealer, size: int) -> None:
    while len(dealer.state.plants) > size:
        dealer.discard_lowest(msg("the market is over its size"), replace=False)
