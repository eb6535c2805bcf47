"""The play areas of Australia and of UK & Ireland."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Ruleset
from mapkit.game.effects import (
    NO_PRICE,
)
from mapkit.rules.catalogue.path_cap import path_limit
from mapkit.rules.rule import Problem, Rule
from mapkit.text import (
    Key,
    Message,
    msg,
)


@dataclass(frozen=True)
class ScatteredArea(Rule):
    """The regions in play need not form one block."""

    name = "scattered-area"
    heading = msg("Scattered play area")
    example = "{joined_on_islands: true}"

    joined_on_islands: Annotated[
        bool, "What is in play on each island, or other part with no link out, must be connected."
    ] = False

    def sentence(self, rules: Ruleset) -> Message:
        if self.joined_on_islands:
            return msg(
                "The play area may take in several islands. Its part on each must be connected."
            )
        if rules.cities_in_play is None:
            return msg("The regions in play need not touch.")
        return msg("The cities in play need not touch.")

    def install(self, rules: Ruleset) -> None:
        rules.joined = "islands" if self.joined_on_islands else "nothing"

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        if path_limit(rules) >= NO_PRICE:
            # Without a cap, a player reaches one part of the area for each network.
            parts, pieces = rules.networks, rules.area_finder.pieces
            if split := tuple(a for a in rules.play_areas.areas if len(pieces(a.cities)) > parts):
                if parts > 1:
                    message = msg(
                        'Without "{rule}", players cannot reach every part of the area, in '
                        "{areas}.",
                        rule=Key("path-cap"),
                    )
                else:
                    message = msg(
                        'Without "{rule}" or "{other}", players cannot reach every part of the '
                        "area, in {areas}.",
                        rule=Key("path-cap"),
                        other=Key("second-network"),
                    )
                yield Problem("misfit", message, areas=split)
