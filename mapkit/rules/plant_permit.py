"""Central Europe's limit on nuclear plants."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Plant, Player, Ruleset, State
from mapkit.model import Map
from mapkit.model.deck import PlantKind
from mapkit.rules.counting import logged
from mapkit.rules.phrases import plants_in_words
from mapkit.rules.places import Places, has_house_in
from mapkit.rules.requirements import require_plants, require_some
from mapkit.rules.rule import Problem, Rule


@dataclass(frozen=True)
class PlantPermit(Rule):
    """Only a player with a city in certain places may offer or bid on certain plants."""

    name = "plant-permit"
    title = "Plant permit"
    example = "{fuels: [uranium], regions: [Czechia, Slovakia, Hungary]}"
    repeats = True
    counts = "bids barred"

    fuels: Annotated[tuple[PlantKind, ...], "The kinds that need a permit."] = ("uranium",)
    regions: Annotated[tuple[str, ...], "Regions in which a city gives the permit."] = ()
    cities: Annotated[tuple[str, ...], "Single cities that give the permit."] = ()

    @property
    def places(self) -> Places:
        return Places(self.cities, self.regions)

    @property
    def reason(self) -> str:
        return f"Buying {plants_in_words(self.fuels)} plants needs a house in {self.places}."

    def sentence(self, rules: Ruleset) -> str:
        return (
            f"To offer or bid on {plants_in_words(self.fuels)} plants you need a house in "
            f"{self.places}. Once yours, such a plant supplies any of your cities."
        )

    def install(self, rules: Ruleset) -> None:
        cities, reason = self.places.members(rules.board), self.reason

        def permit(state: State, player: Player, plant: Plant) -> str | None:
            barred = plant.fuel in self.fuels and not has_house_in(state, player, cities)
            return reason if barred else None

        rules.permits.append(permit)

    def status(self, state: State) -> str:
        return self.reason

    def times(self, game: Game) -> int:
        reason = self.reason
        return sum(entry.values[0] == reason for entry in logged(game, "pass"))

    def problems(self, board: Map) -> Iterator[Problem]:
        yield from require_some(self, "fuels", "kind of plant")
        yield from self.places.require_some()

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        yield from require_plants(self.fuels, rules)
        loss = f"nobody can buy {plants_in_words(self.fuels)} plants"
        yield from self.places.require_in_play(rules, loss)
