"""Vienna's cheaper garbage."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Ruleset, State, events
from mapkit.game.effects import (
    Modifier,
    Operation,
    Quantity,
    Where,
    has_house_in,
)
from mapkit.model import Map
from mapkit.model.settings import FuelName
from mapkit.rules.parameters import Places
from mapkit.rules.rule import Problem, Rule
from mapkit.text import (
    Message,
    msg,
)


@dataclass(frozen=True)
class FuelDiscount(Rule):
    """A player with a house in certain places pays less for a fuel."""

    name = "fuel-discount"
    heading = msg("Fuel discount")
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

    def sentence(self, rules: Ruleset) -> Message:
        return msg(
            "With a house in {places} you pay {amount} less for each {fuel} token, down to "
            "nothing.",
            places=self.places.any_one,
            amount=self.amount,
            fuel=rules.fuel_table.name(self.fuel),
        )

    def city_marks(self, board: Map) -> Mapping[str, Message]:
        return dict.fromkeys(
            self.cities,
            msg("{fuel} −{amount}", fuel=board.fuel_table.name(self.fuel), amount=self.amount),
        )

    def install(self, rules: Ruleset) -> None:
        where, when = (
            Where(fuels=frozenset([self.fuel])),
            has_house_in(self.places.members(rules.board)),
        )
        rules.add(
            Modifier(self.name, Quantity.TOKEN_PRICE, Operation.ADD, -self.amount, where, when)
        )

    def status(self, state: State) -> Message:
        return msg(
            "{fuel} costs {amount} less with a house in {places}.",
            fuel=state.rules.fuel_table.title(self.fuel),
            amount=self.amount,
            places=self.places.any_one,
        )

    def times(self, game: Game) -> int:
        rules = game.state.rules
        cities, fuel = self.places.members(rules.board), rules.fuels.index(self.fuel)
        entitled, tokens = set(), 0
        for event in game.log:
            if isinstance(event, events.HouseBuilt) and event.city in cities:
                entitled.add(event.seat)
            elif isinstance(event, events.FuelBought) and event.seat in entitled:
                tokens += event.fuel[fuel]
        return tokens

    def problems(self, board: Map) -> Iterator[Problem]:
        yield from self.places.require_some()
        if self.amount == 0:
            yield Problem("doubtful", msg("A discount of 0 does nothing."), ("amount",))

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        message = msg("{places} can never be in play, so nobody can get the discount.")
        return self.places.require_in_play(rules, message)
