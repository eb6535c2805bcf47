"""South Africa's neighbours."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Ruleset
from mapkit.game.effects import (
    Ban,
    Deed,
    Where,
)
from mapkit.model import Map
from mapkit.rules.parameters import Places
from mapkit.rules.rule import Problem, Rule
from mapkit.text import (
    Message,
    msg,
)


@dataclass(frozen=True)
class NoStart(Rule):
    """Certain cities cannot be a player's first."""

    name = "no-start"
    heading = msg("No start")
    example = "{cities: [Namibia, Botswana]}"

    cities: Annotated[tuple[str, ...], "Cities in which no first house may go."] = ()
    regions: Annotated[tuple[str, ...], "Whole regions in which none may."] = ()

    @property
    def places(self) -> Places:
        return Places(self.cities, self.regions)

    def sentence(self, rules: Ruleset) -> Message:
        return msg("Your first house cannot go in {places}.", places=self.places.any_one)

    def city_marks(self, board: Map) -> Mapping[str, Message]:
        return dict.fromkeys(sorted(self.places.members(board)), msg("no start"))

    def install(self, rules: Ruleset) -> None:
        rules.add(Ban(self.name, Deed.FIRST_HOUSE, where=Where(self.places.members(rules.board))))

    def problems(self, board: Map) -> Iterator[Problem]:
        return self.places.require_some()
