"""Benelux's fifth plant."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from mapkit.game import Game, Ruleset, events
from mapkit.model import Map
from mapkit.model.deck import PlantKind
from mapkit.rules.parameters import require_plants, require_some
from mapkit.rules.phrases import (
    plants_in_words,
)
from mapkit.rules.rule import FUTURE_MARKET, Problem, Rule, logged
from mapkit.text import (
    Message,
    msg,
)


@dataclass(frozen=True)
class ExtraCurrentPlant(Rule):
    """The lowest plant of the future market can be bought too, if it is of certain kinds."""

    name = "extra-current-plant"
    heading = msg("Extra current plant")
    example = "{fuels: [ecological, fusion]}"
    needs = frozenset({FUTURE_MARKET})
    counts = "plants bought from the extra place"

    fuels: Annotated[tuple[PlantKind, ...], "The kinds that move up."] = ("ecological", "fusion")

    def sentence(self, rules: Ruleset) -> Message:
        return msg(
            "Whenever the lowest plant of the future market is {kinds}, it can be bought too. "
            "Only that one plant moves up.",
            kinds=plants_in_words(self.fuels, rules.fuel_table),
        )

    def install(self, rules: Ruleset) -> None:
        rules.plant_market = replace(rules.plant_market, promoted=self.fuels)

    def problems(self, board: Map) -> Iterator[Problem]:
        return require_some(self, "fuels", "kind of plant")

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        return require_plants(self.fuels, rules)

    def times(self, game: Game) -> int:
        return sum(sale.promoted for sale in logged(game, events.PlantBought))
