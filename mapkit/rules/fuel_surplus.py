"""The Middle East's oil."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Fuel, Ruleset, State
from mapkit.game.dealer import Dealer
from mapkit.model import FUELS, Map
from mapkit.model.settings import FuelName
from mapkit.rules.rule import Fixture, Problem, Rule
from mapkit.wording import counted


@dataclass(frozen=True)
class FuelSurplus(Rule):
    """Resupply that cannot be made lowers a fuel's price instead."""

    name = "fuel-surplus"
    title = "Fuel surplus"
    example = "{fuel: oil}"
    counts = "tokens moved to a lower price"

    fuel: Annotated[FuelName, "The fuel that is always resupplied in full."] = "oil"

    def sentence(self, rules: Ruleset) -> str:
        return (
            f"The lowest price holds any amount of {self.fuel}. For each {self.fuel} token that "
            "the supply cannot give in Phase 5, shift the track's dearest token to a "
            "free place at its cheap end. The places so emptied stay shut until a resupply finds "
            f"the {self.fuel} sold out."
        )

    def install(self, rules: Ruleset) -> None:
        rules.on_resupply.append(self._resupplied)
        rules.track_changes.append(self._shifted)

    def fixtures(self, board: Map) -> Iterator[Fixture]:
        yield Fixture(f"{self.fuel.title()} surplus", "Any amount, at the lowest price", self.fuel)

    def status(self, state: State) -> str | None:
        shut = sum(state.marks.get((self.name, market), 0) for market in range(len(state.stocks)))
        return (
            f"Shut at the dear end of the {self.fuel}: {counted(shut, 'place')}." if shut else None
        )

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        if not any(market.tracks[FUELS.index(self.fuel)] for market in rules.markets):
            yield Problem("misfit", f"No market has a track for {self.fuel}.", ("fuel",))

    def _shifted(self, state: State, market: int, fuel: int, track: Sequence[int]) -> Sequence[int]:
        shut = state.marks.get((self.name, market), 0) if FUELS[fuel] == self.fuel else 0
        return (*[track[0]] * shut, *track[:-shut]) if shut else track

    def _resupplied(self, dealer: Dealer, market: int, moved: Fuel) -> None:
        state, fuel = dealer.state, FUELS.index(self.fuel)
        stock, table = state.stocks[market][fuel], state.rules.markets[market]
        shut = 0 if stock == moved[fuel] else state.marks.get((self.name, market), 0)
        owed = table.resupply[state.step - 1][fuel] - moved[fuel]
        if owed and stock and not any(stop(state, fuel) for stop in state.rules.resupply_stops):
            shut = min(shut + owed, len(table.tracks[fuel]))
            state.tally(self.name, owed)
            dealer.remark(f"The surplus moves {owed} {self.fuel} to the cheap end.")
        state.marks[self.name, market] = shut
