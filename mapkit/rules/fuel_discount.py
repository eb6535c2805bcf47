"""Vienna's cheaper garbage."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Player, Ruleset, State
from mapkit.model import FUELS, Map
from mapkit.model.settings import FuelName
from mapkit.rules.places import Places, has_house_in
from mapkit.rules.rule import Problem, Rule


@dataclass(frozen=True)
class FuelDiscount(Rule):
    """A player with a house in certain places pays less for a fuel."""

    name = "fuel-discount"
    title = "Fuel discount"
    example = "{fuel: garbage, cities: [Wien], amount: 1}"
    repeats = True
    counts = "tokens bought at a discount"

    fuel: Annotated[FuelName, "The fuel that is cheaper."] = "garbage"
    cities: Annotated[tuple[str, ...], "Cities that give the discount."] = ()
    regions: Annotated[tuple[str, ...], "Regions in which any city gives it."] = ()
    amount: Annotated[int, "How much less each token costs."] = 1

    @property
    def places(self) -> Places:
        return Places(self.cities, self.regions)

    def sentence(self, rules: Ruleset) -> str:
        return (
            f"With a house in {self.places} you pay {self.amount} less for each {self.fuel} "
            "token, down to nothing."
        )

    def city_marks(self, board: Map) -> Mapping[str, str]:
        return dict.fromkeys(self.cities, f"{self.fuel} −{self.amount}")

    def install(self, rules: Ruleset) -> None:
        cities, cheaper = self.places.members(rules.board), FUELS.index(self.fuel)

        def change(state: State, player: Player, fuel: int) -> int:
            return -self.amount if fuel == cheaper and has_house_in(state, player, cities) else 0

        rules.price_changes.append(change)

    def status(self, state: State) -> str:
        return f"{self.fuel.title()} costs {self.amount} less with a house in {self.places}."

    def times(self, game: Game) -> int:
        cities, fuel = self.places.members(game.state.rules.board), FUELS.index(self.fuel)
        entitled, tokens = set(), 0
        for entry in game.log:
            if entry.kind == "build" and entry.values[0] in cities:
                entitled.add(entry.seat)
            elif entry.kind == "buy" and entry.seat in entitled:
                tokens += entry.values[0][fuel]
        return tokens

    def problems(self, board: Map) -> Iterator[Problem]:
        yield from self.places.require_some()
        if self.amount == 0:
            yield Problem("doubtful", "A discount of 0 does nothing.", ("amount",))

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        return self.places.require_in_play(rules, "nobody can get the discount")
