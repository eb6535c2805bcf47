"""Manhattan's game without Steps."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Ruleset, State
from mapkit.game.dealer import Dealer, Moment
from mapkit.game.market_events import (
    bury_highest,
    discard_each_round,
)
from mapkit.model import Map
from mapkit.rules.rule import FUTURE_MARKET, LATER_STEPS, Problem, Rule
from mapkit.wording import counted, listed

_STAGES = {
    1: "Stage 1: the highest plants go to the side pile.",
    2: "Stage 2: the highest plant goes under the pile.",
    3: "Stage 3: every plant can be bought.",
}


@dataclass(frozen=True)
class MarketStages(Rule):
    """The game stays in Step 1, and the plant market changes each time that the pile runs out."""

    name = "market-stages"
    title = "Market stages"
    example = "{set_aside: 2}"
    needs = frozenset({FUTURE_MARKET})
    removes = frozenset({LATER_STEPS})
    counts = "changes of stage"

    set_aside: Annotated[int, "Highest plants put on the side pile in each early Phase 5."] = 2

    def sentence(self, rules: Ruleset) -> str:
        return (
            "The game stays in Step 1: leave out the Step 3 card. At first, each Phase 5 moves the "
            f"highest {counted(self.set_aside, 'plant')} to a side pile and refills the market. "
            "When a draw finds the pile empty, shuffle the side pile to make a new one, and from "
            "then on put the highest plant under it in each Phase 5. When that runs out too, every "
            "plant in the market can be bought, and each Phase 5 discards the lowest."
        )

    def install(self, rules: Ruleset) -> None:
        rules.step2_cities, rules.has_step3_card = None, False
        rules.never(Moment.UPDATE, bury_highest)
        rules.when(Moment.UPDATE, self._update)
        rules.when(Moment.PILE_EMPTY, self._next_stage)

    def status(self, state: State) -> str:
        return _STAGES[self._stage(state)]

    def times(self, game: Game) -> int:
        return self._stage(game.state) - 1

    def problems(self, board: Map) -> Iterator[Problem]:
        if shut := tuple(c.name for c in board.city_named.values() if set(c.slot_steps) - {1}):
            message = f"Step 2 never comes, so slots never open in {listed(shut, most=4)}."
            yield Problem("misfit", message, cities=shut)

    def _stage(self, state: State) -> int:
        return int(state.marks.get(self.name, 1))

    def _update(self, dealer: Dealer) -> None:
        state = dealer.state
        if self._stage(state) == 3:
            discard_each_round(dealer)
        elif self._stage(state) == 2:
            bury_highest(dealer)
        else:
            movable = [plant for plant in state.plants if not state.rules.is_protected(plant)]
            for plant in movable[::-1][: self.set_aside]:
                dealer.take(plant)
                # Until the pile runs out, the side pile is as good as beneath it.
                state.buried += (plant,)
                dealer.remark(f"Plant {plant} goes to the side pile.")

    def _next_stage(self, dealer: Dealer) -> None:
        state = dealer.state
        if self._stage(state) == 1 and state.buried:
            state.marks[self.name] = 2
            dealer.pile = list(state.buried)
            dealer.shuffle()
            dealer.remark("The side pile is shuffled, and becomes the pile.")
        elif not state.all_current:
            state.marks[self.name], state.all_current = 3, True
            dealer.remark("The pile has run out: every plant in the market can be bought.")
