"""Manhattan's game without Steps."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Ruleset, State, events
from mapkit.game.base_triggers import AS_THE_LOWEST, BURY_EACH_ROUND
from mapkit.game.dealer import Dealer, hook
from mapkit.model import Map
from mapkit.rules.rule import FUTURE_MARKET, LATER_STEPS, Problem, Rule
from mapkit.text import (
    Message,
    all_of,
    msg,
    paragraph,
    plural,
)

_STAGES = {
    1: msg("Stage 1: the highest plants go to the side pile."),
    2: msg("Stage 2: the highest plant goes under the pile."),
    3: msg("Stage 3: every plant can be bought."),
}


@dataclass(frozen=True)
class MarketStages(Rule):
    """The game stays in Step 1, and the plant market changes each time that the pile runs out."""

    name = "market-stages"
    heading = msg("Market stages")
    example = "{set_aside: 2}"
    needs = frozenset({FUTURE_MARKET})
    removes = frozenset({LATER_STEPS})
    counts = "changes of stage"

    set_aside: Annotated[int, "Highest plants put on the side pile in each early Phase 5."] = 2

    def sentence(self, rules: Ruleset) -> Message:
        return paragraph(
            msg("The game stays in Step 1: leave out the Step 3 card."),
            plural(
                "At first, each Phase 5 moves the highest {count} plant to a side pile and "
                "refills the market.",
                "At first, each Phase 5 moves the highest {count:,} plants to a side pile and "
                "refills the market.",
                self.set_aside,
            ),
            msg(
                "When a draw finds the pile empty, shuffle the side pile to make a new one, and "
                "from then on put the highest plant under it in each Phase 5. When that runs out "
                "too, every plant in the market can be bought, and each Phase 5 discards the "
                "lowest."
            ),
        )

    def install(self, rules: Ruleset) -> None:
        rules.step2_cities, rules.has_step3_card = None, False
        rules.drop(BURY_EACH_ROUND)
        rules.add(
            hook(self.name, events.MarketUpdateDue, self._update),
            hook(self.name, events.PileEmpty, self._next_stage),
        )

    def status(self, state: State) -> Message:
        return _STAGES[self._stage(state)]

    def times(self, game: Game) -> int:
        return self._stage(game.state) - 1

    def problems(self, board: Map) -> Iterator[Problem]:
        if shut := tuple(c.name for c in board.city_named.values() if set(c.slot_steps) - {1}):
            message = msg(
                "Step 2 never comes, so slots never open in {cities}.", cities=all_of(shut, most=4)
            )
            yield Problem("misfit", message, cities=shut)

    def _stage(self, state: State) -> int:
        return state.memory.get(self.name, 1)

    def _update(self, dealer: Dealer, _: events.MarketUpdateDue) -> None:
        state = dealer.state
        if self._stage(state) == 3:
            dealer.discard_lowest(AS_THE_LOWEST)
        elif self._stage(state) == 2:
            dealer.bury_highest()
        else:
            movable = [
                plant for plant in state.plants if not plant.is_among(state.rules.plant_market.kept)
            ]
            for plant in movable[::-1][: self.set_aside]:
                dealer.take(plant)
                # The side pile is kept in `buried`: like those cards, it returns only after the
                # pile.
                state.buried += (plant,)
                dealer.remark(msg("Plant {plant} goes to the side pile.", plant=plant))

    def _next_stage(self, dealer: Dealer, _: events.PileEmpty) -> None:
        state = dealer.state
        if self._stage(state) == 1 and state.buried:
            state.memory[self.name] = 2
            dealer.pile = list(state.buried)
            dealer.shuffle()
            dealer.remark(msg("The side pile is shuffled, and becomes the pile."))
        elif not state.all_current:
            state.memory[self.name], state.all_current = 3, True
            dealer.remark(msg("The pile has run out: every plant in the market can be bought."))
