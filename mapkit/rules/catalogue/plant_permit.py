"""Central Europe's limit on nuclear plants."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Ruleset, State, events
from mapkit.game.effects import (
    Ban,
    Deed,
    Not,
    Where,
    has_house_in,
)
from mapkit.model import Map
from mapkit.model.deck import PlantKind
from mapkit.rules.parameters import Places, require_plants, require_some
from mapkit.rules.phrases import (
    plants_in_words,
)
from mapkit.rules.rule import Problem, Rule, logged
from mapkit.text import (
    Message,
    msg,
)


@dataclass(frozen=True)
class PlantPermit(Rule):
    """Only a player with a city in certain places may offer or bid on certain plants."""

    name = "plant-permit"
    heading = msg("Plant permit")
    example = "{fuels: [uranium], regions: [Czechia, Slovakia, Hungary]}"
    repeats = True
    counts = "bids barred"

    fuels: Annotated[tuple[PlantKind, ...], "The kinds that need a permit."] = ("uranium",)
    regions: Annotated[tuple[str, ...], "Regions in which a city gives the permit."] = ()
    cities: Annotated[tuple[str, ...], "Single cities that give the permit."] = ()

    @property
    def places(self) -> Places:
        return Places(self.cities, self.regions)

    def reason(self, rules: Ruleset) -> Message:
        return msg(
            "Buying {kinds} plants needs a house in {places}.",
            kinds=plants_in_words(self.fuels, rules.fuel_table),
            places=self.places.any_one,
        )

    def sentence(self, rules: Ruleset) -> Message:
        return msg(
            "To offer or bid on {kinds} plants you need a house in {places}. Once yours, such a "
            "plant supplies any of your cities.",
            kinds=plants_in_words(self.fuels, rules.fuel_table),
            places=self.places.any_one,
        )

    def install(self, rules: Ruleset) -> None:
        where = Where(plant_kinds=frozenset(self.fuels))
        lacking = Not(has_house_in(self.places.members(rules.board)))
        rules.add(Ban(self.name, Deed.BID, self.reason(rules), where, lacking))

    def status(self, state: State) -> Message:
        return self.reason(state.rules)

    def times(self, game: Game) -> int:
        reason = self.reason(game.state.rules)
        return sum(passed.reason == reason for passed in logged(game, events.BidPassed))

    def problems(self, board: Map) -> Iterator[Problem]:
        yield from require_some(self, "fuels", "kind of plant")
        yield from self.places.require_some()

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        yield from require_plants(self.fuels, rules)
        message = msg(
            "{places} can never be in play, so nobody can buy {kinds} plants.",
            kinds=plants_in_words(self.fuels, rules.fuel_table),
        )
        yield from self.places.require_in_play(rules, message)
