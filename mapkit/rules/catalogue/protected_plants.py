"""Québec's ecological plants."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from mapkit.game import Ruleset
from mapkit.model import Map
from mapkit.model.deck import PlantKind
from mapkit.rules.parameters import require_plants, require_some
from mapkit.rules.phrases import (
    plants_in_words,
)
from mapkit.rules.rule import FUTURE_MARKET, Problem, Rule
from mapkit.text import (
    Message,
    msg,
)


@dataclass(frozen=True)
class ProtectedPlants(Rule):
    """Plants of certain kinds are never removed unseen at set-up, nor put under the pile."""

    name = "protected-plants"
    heading = msg("Protected plants")
    example = "{fuels: [ecological, fusion]}"
    needs = frozenset({FUTURE_MARKET})

    fuels: Annotated[tuple[PlantKind, ...], "The kinds to protect."] = ("ecological", "fusion")

    def sentence(self, rules: Ruleset) -> Message:
        return msg(
            "No {kinds} plant is removed unseen at set-up or put under the pile. In Phase 5, put "
            "the highest other plant under instead, from the current market if need be. Such "
            "plants are still discarded like any others.",
            kinds=plants_in_words(self.fuels, rules.fuel_table),
        )

    def install(self, rules: Ruleset) -> None:
        rules.plant_market = replace(rules.plant_market, kept=self.fuels)

    def problems(self, board: Map) -> Iterator[Problem]:
        return require_some(self, "fuels", "kind of plant")

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        return require_plants(self.fuels, rules)
