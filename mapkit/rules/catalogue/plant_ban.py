"""The Middle East's ban on garbage and nuclear plants."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Plant, Ruleset, State, events
from mapkit.game.dealer import Dealer, hook
from mapkit.game.effects import (
    Measure,
    Not,
    Remember,
    Trigger,
    at_most,
    both,
    remembered,
)
from mapkit.model import Map
from mapkit.model.deck import PlantKind
from mapkit.rules.deck_rule import possible_plants
from mapkit.rules.parameters import require_plants, require_some, require_step
from mapkit.rules.phrases import (
    plants_in_words,
)
from mapkit.rules.rule import FUTURE_MARKET, LATER_STEPS, Problem, Rule
from mapkit.text import (
    Message,
    msg,
)

_LIFTED = "plant ban lifted"


@dataclass(frozen=True)
class PlantBan(Rule):
    """Until a later Step, plants of certain kinds are taken out of the current market."""

    name = "plant-ban"
    heading = msg("Plant ban")
    example = "{fuels: [garbage, uranium], until_step: 2, discard_to: 14}"
    needs = frozenset({FUTURE_MARKET, LATER_STEPS})
    counts = "plants taken out"

    fuels: Annotated[tuple[PlantKind, ...], "The kinds that are banned."] = ("garbage", "uranium")
    until_step: Annotated[int, "The Step that lifts the ban: 2 or 3."] = 2
    discard_to: Annotated[int, "The highest that is discarded. Others go under the pile."] = 14

    def sentence(self, rules: Ruleset) -> Message:
        return msg(
            "Until Step {step}, whenever a {kinds} plant is in the current market, even at "
            "set-up, take it out and replace it. Discard it if its number is {plant} or less, and "
            "otherwise put it under the pile. Stop if the pile holds only such plants.",
            step=self.until_step,
            kinds=plants_in_words(self.fuels, rules.fuel_table),
            plant=self.discard_to,
        )

    def install(self, rules: Ruleset) -> None:
        # The ban must lift when the market changes for the Step, a little before the Step starts.
        lifts = events.Step2ChangeDue if self.until_step == 2 else events.Step3ChangeDue
        holds = both(at_most(Measure.STEP, self.until_step - 1), Not(remembered(_LIFTED)))
        rules.add(
            hook(self.name, events.MarketChanged, self._expel, holds),
            Trigger(self.name, lifts, Remember(_LIFTED)),
        )

    def status(self, state: State) -> Message | None:
        kinds = plants_in_words(self.fuels, state.rules.fuel_table)
        holds = state.step < self.until_step and _LIFTED not in state.memory
        return (
            msg("No {kinds} plants until Step {step}.", kinds=kinds, step=self.until_step)
            if holds
            else None
        )

    def problems(self, board: Map) -> Iterator[Problem]:
        yield from require_some(self, "fuels", "kind of plant")
        yield from require_step(self, "until_step")

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        yield from require_plants(self.fuels, rules)
        if sum(not plant.is_among(self.fuels) for plant in possible_plants(rules)) < rules.players:
            message = msg("The ban leaves too few plants for everyone to buy one.")
            yield Problem("misfit", message, ("fuels",))

    def _expel(self, dealer: Dealer, _: events.MarketChanged) -> None:
        state = dealer.state
        plant = next((plant for plant in state.current if plant.is_among(self.fuels)), None)
        # If another rule has just removed a plant, wait for its replacement before judging.
        if plant is None or dealer.owed:
            return
        if plant.number <= self.discard_to:
            dealer.discard(plant, msg("it is banned until Step {step}", step=self.until_step))
        elif any(not isinstance(c, Plant) or not c.is_among(self.fuels) for c in dealer.pile):
            dealer.bury(plant)
        else:
            return
        state.count_use(self.name)
