"""The nuclear phase-out of Recharged Germany and Italy."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Plant, Player, Ruleset, State
from mapkit.model import FUELS, Map
from mapkit.model.settings import FuelName
from mapkit.rules.recipes import ForDeck, require_in_game
from mapkit.rules.rule import Fixture, Problem


@dataclass(frozen=True)
class ResupplyStop(ForDeck):
    """Once a certain plant has been bought, a fuel is never resupplied again."""

    name = "resupply-stop"
    title = "Resupply stop"
    example = "{fuel: uranium, plant: 39}"
    repeats = True
    counts = "stops"

    fuel: Annotated[FuelName, "The fuel that stops."] = "uranium"
    plant: Annotated[int, "The plant whose sale stops it."] = 39

    def sentence(self, rules: Ruleset) -> str:
        return (
            f"Once a player has bought plant {self.plant}, {self.fuel} is never resupplied again, "
            "starting with that round. What is on the market can still be bought."
        )

    def install(self, rules: Ruleset) -> None:
        stopped = FUELS.index(self.fuel)
        rules.on_sale.append(self._sold)
        rules.resupply_stops.append(lambda state, fuel: fuel == stopped and self._holds(state))

    def fixtures(self, board: Map) -> Iterator[Fixture]:
        yield Fixture(self.title, f"No more {self.fuel} once plant {self.plant} is bought")

    def status(self, state: State) -> str:
        if self._holds(state):
            return f"No more {self.fuel} will come."
        return f"No more {self.fuel} once plant {self.plant} is bought."

    def times(self, game: Game) -> int:
        return int(self._holds(game.state))

    def problems(self, board: Map) -> Iterator[Problem]:
        return self.missing_cards(board, "plant", [self.plant])

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        yield from require_in_game(rules, "plant", [str(self.plant)])
        if rules.reserve and FUELS[rules.reserve.fuel] == self.fuel:
            message = (
                f'"fuel-reserve" sells {self.fuel} from the supply, which gets round the stop.'
            )
            yield Problem("doubtful", message, ("fuel",))

    def _holds(self, state: State) -> bool:
        return (self.name, self.plant) in state.marks

    def _sold(self, state: State, buyer: Player, plant: Plant) -> bool:
        if plant.number == self.plant:
            state.marks[self.name, self.plant] = True
        return False
