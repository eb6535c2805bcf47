"""India's garbage plants."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Ruleset
from mapkit.game.deck_setup import PlantChange
from mapkit.model import Map
from mapkit.model.deck import PlantKind
from mapkit.rules.deck_rule import possible_plants
from mapkit.rules.parameters import require_plants, require_positive, require_some
from mapkit.rules.phrases import (
    plants_in_words,
)
from mapkit.rules.rule import Problem, Rule
from mapkit.text import (
    Message,
    all_of,
    msg,
    paragraph,
    plural,
)


@dataclass(frozen=True)
class HungryPlants(Rule):
    """Plants of certain kinds burn more than their cards show, but store no more."""

    name = "hungry-plants"
    heading = msg("Hungry plants")
    example = "{fuels: [garbage], more: 1}"

    fuels: Annotated[tuple[PlantKind, ...], "The kinds that burn more."] = ("garbage",)
    more: Annotated[int, "How many more tokens a run burns."] = 1

    def sentence(self, rules: Ruleset) -> Message:
        return paragraph(
            plural(
                "Each {kinds} plant burns {count} token more than its card shows.",
                "Each {kinds} plant burns {count:,} tokens more than its card shows.",
                self.more,
                kinds=plants_in_words(self.fuels, rules.fuel_table),
            ),
            msg("It still stores twice what the card shows."),
        )

    def install(self, rules: Ruleset) -> None:
        rules.plant_changes.append(PlantChange(kinds=self.fuels, burns_more=self.more))

    def problems(self, board: Map) -> Iterator[Problem]:
        yield from require_some(self, "fuels", "kind of plant")
        yield from require_positive(self, "more")

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        yield from require_plants(self.fuels, rules)
        if starved := [plant for plant in possible_plants(rules) if plant.burns > plant.stores]:
            message = msg(
                "Plant {plants} could never store enough for one run.",
                plants=all_of(starved, most=6),
            )
            yield Problem("misfit", message, ("more",))
