"""The Middle East's ban on garbage and nuclear plants."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Plant, Ruleset, State
from mapkit.game.dealer import Dealer, Moment
from mapkit.model import Map
from mapkit.model.deck import PlantKind
from mapkit.rules.phrases import plants_in_words
from mapkit.rules.recipes import possible_plants
from mapkit.rules.requirements import require_plants, require_some, require_step
from mapkit.rules.rule import FUTURE_MARKET, LATER_STEPS, Problem, Rule


@dataclass(frozen=True)
class PlantBan(Rule):
    """Until a later Step, plants of certain kinds are taken out of the current market."""

    name = "plant-ban"
    title = "Plant ban"
    example = "{fuels: [garbage, uranium], until_step: 2, discard_to: 14}"
    needs = frozenset({FUTURE_MARKET, LATER_STEPS})
    counts = "plants taken out"

    fuels: Annotated[tuple[PlantKind, ...], "The kinds that are banned."] = ("garbage", "uranium")
    until_step: Annotated[int, "The Step that lifts the ban: 2 or 3."] = 2
    discard_to: Annotated[int, "The highest that is discarded. Others go under the pile."] = 14

    def sentence(self, rules: Ruleset) -> str:
        return (
            f"Until Step {self.until_step}, whenever a {plants_in_words(self.fuels)} plant is in "
            "the current market, even at set-up, take it out and replace it. Discard it if its "
            f"number is {self.discard_to} or less, and otherwise put it under the pile. Stop if "
            "the pile holds only such plants."
        )

    def install(self, rules: Ruleset) -> None:
        rules.when(Moment.MARKET_CHANGED, self._expel)
        rules.when(Moment.STEP2_STARTS if self.until_step == 2 else Moment.STEP3_CHANGE, self._lift)

    def status(self, state: State) -> str | None:
        kinds = plants_in_words(self.fuels)
        return f"No {kinds} plants until Step {self.until_step}." if self._holds(state) else None

    def problems(self, board: Map) -> Iterator[Problem]:
        yield from require_some(self, "fuels", "kind of plant")
        yield from require_step(self, "until_step")

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        yield from require_plants(self.fuels, rules)
        if sum(plant.fuel not in self.fuels for plant in possible_plants(rules)) < rules.players:
            message = "The ban leaves too few plants for everyone to buy one."
            yield Problem("misfit", message, ("fuels",))

    def _holds(self, state: State) -> bool:
        return state.step < self.until_step and self.name not in state.marks

    def _lift(self, dealer: Dealer) -> None:
        """The market changes for a Step a little before the Step starts."""
        dealer.state.marks[self.name] = "lifted"

    def _expel(self, dealer: Dealer) -> None:
        state = dealer.state
        plant = next((plant for plant in state.current if plant.fuel in self.fuels), None)
        # Another rule's removal comes first: the market is not whole until that is replaced.
        if plant is None or dealer.owed or not self._holds(state):
            return
        if plant.number <= self.discard_to:
            dealer.discard(plant, f"it is banned until Step {self.until_step}")
        elif any(not isinstance(c, Plant) or c.fuel not in self.fuels for c in dealer.pile):
            dealer.bury(plant)
        else:
            return
        state.tally(self.name)
