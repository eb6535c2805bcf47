"""India's power cuts."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Player, Ruleset, State
from mapkit.game.dealer import Dealer, Moment
from mapkit.game.phases import bureaucracy
from mapkit.model import Map
from mapkit.rules.rule import Fixture, Problem, Rule
from mapkit.wording import counted


@dataclass(frozen=True)
class PowerCut(Rule):
    """In a round in which too many houses are built, everybody earns less."""

    name = "power-cut"
    title = "Power cut"
    example = "{houses: 2, loss: 3}"
    counts = "power cuts"

    houses: Annotated[int, "Houses for each player that a round allows without a cut."] = 2
    loss: Annotated[int, "What each of a player's cities loses of the income."] = 3
    last_round: Annotated[bool, "A cut in the last round pays that round's lower income."] = True

    def sentence(self, rules: Ruleset) -> str:
        return (
            f"If all players together build more than {counted(self.houses, 'house')} for each "
            f"player in a round, the power is cut: your income falls by {self.loss} for each city "
            "in your network, but not below 0."
        ) + " If the last round has a cut, that income is paid before money breaks ties." * (
            self.last_round
        )

    def install(self, rules: Ruleset) -> None:
        rules.power_cut = (self.houses * rules.players, self.loss)
        rules.income_changes.append(self._change)
        rules.when(Moment.BUREAUCRACY_STARTS, self._announce)
        if self.last_round:
            rules.when(Moment.GAME_ENDS, self._pay_last_round)

    def fixtures(self, board: Map) -> Iterator[Fixture]:
        note = f"Over {counted(self.houses, 'house')} a player in a round: −{self.loss} a city"
        yield Fixture(self.title, note)

    def status(self, state: State) -> str:
        if self._is_cut(state):
            return f"The power is cut: {self.loss} less for each of your cities."
        allowed = counted(self.houses * len(state.players), "house")
        return f"{state.houses_built} built of the {allowed} that this round allows."

    def problems(self, board: Map) -> Iterator[Problem]:
        if self.loss == 0:
            yield Problem("doubtful", "A loss of 0 does nothing.", ("loss",))

    def _is_cut(self, state: State) -> bool:
        return state.houses_built > self.houses * len(state.players)

    def _change(self, state: State, player: Player) -> int:
        return -self.loss * len(player.cities) if self._is_cut(state) else 0

    def _announce(self, dealer: Dealer) -> None:
        if self._is_cut(state := dealer.state):
            state.tally(self.name)
            dealer.remark(f"Power cut: {state.houses_built} houses were built in this round.")

    def _pay_last_round(self, dealer: Dealer) -> None:
        state = dealer.state
        self._announce(dealer)
        for seat in state.order[::-1] if self._is_cut(state) else ():
            player = state.players[seat]
            income = bureaucracy.income(state, player, bureaucracy.most_supplied(state, player))
            dealer.pay(seat, income, f"earns {income} in the power cut.")
