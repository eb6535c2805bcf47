"""The nuclear phase-out of Recharged Germany and Italy."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Ruleset, State, events
from mapkit.game.effects import (
    Modifier,
    Operation,
    Quantity,
    Remember,
    Trigger,
    Where,
    remembered,
)
from mapkit.model import Map
from mapkit.model.settings import FuelName
from mapkit.rules.deck_rule import ForDeck, require_in_game
from mapkit.rules.rule import Fixture, Problem
from mapkit.text import (
    Key,
    Message,
    msg,
)


@dataclass(frozen=True)
class ResupplyStop(ForDeck):
    """Once a certain plant has been bought, a fuel is never resupplied again."""

    name = "resupply-stop"
    heading = msg("Resupply stop")
    example = "{fuel: uranium, plant: 39}"
    repeats = True
    counts = "stops"

    fuel: Annotated[FuelName, "The fuel that stops."] = "uranium"
    plant: Annotated[int, "The plant whose sale stops it."] = 39

    def sentence(self, rules: Ruleset) -> Message:
        return msg(
            "Once a player has bought plant {plant}, {fuel} is never resupplied again, starting "
            "with that round. What is on the market can still be bought.",
            plant=self.plant,
            fuel=rules.fuel_table.name(self.fuel),
        )

    def install(self, rules: Ruleset) -> None:
        plant, fuel = (
            Where(plant_numbers=frozenset([self.plant])),
            Where(fuels=frozenset([self.fuel])),
        )
        rules.add(
            Trigger(self.name, events.PlantBought, Remember(self._bought), plant),
            Modifier(
                self.name, Quantity.RESUPPLY, Operation.AT_MOST, 0, fuel, remembered(self._bought)
            ),
        )

    def fixtures(self, board: Map) -> Iterator[Fixture]:
        yield Fixture(
            self.heading,
            msg(
                "No more {fuel} once plant {plant} is bought",
                fuel=board.fuel_table.name(self.fuel),
                plant=self.plant,
            ),
        )

    def status(self, state: State) -> Message:
        if self._bought in state.memory:
            return msg("No more {fuel} will come.", fuel=state.rules.fuel_table.name(self.fuel))
        return msg(
            "No more {fuel} once plant {plant} is bought.",
            fuel=state.rules.fuel_table.name(self.fuel),
            plant=self.plant,
        )

    def times(self, game: Game) -> int:
        return int(self._bought in game.state.memory)

    def problems(self, board: Map) -> Iterator[Problem]:
        return self.missing_cards(board, "plant", [self.plant])

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        yield from require_in_game(rules, "plant", [str(self.plant)])
        if rules.supply_sale and rules.fuels[rules.supply_sale.fuel] == self.fuel:
            message = msg(
                '"{rule}" sells {fuel} from the supply, which gets round the stop.',
                fuel=rules.fuel_table.name(self.fuel),
                rule=Key("fuel-reserve"),
            )
            yield Problem("doubtful", message, ("fuel",))

    @property
    def _bought(self) -> str:
        """The key of `State.memory` that is set once the plant is bought."""
        return f"plant {self.plant} bought"
