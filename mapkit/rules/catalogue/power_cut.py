"""India's power cuts."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Phase, Ruleset, State, events
from mapkit.game.effects import (
    Announce,
    Between,
    Count,
    Measure,
    Modifier,
    Operation,
    PayIncome,
    Quantity,
    Trigger,
    both,
    exactly,
)
from mapkit.model import Map
from mapkit.rules.rule import Fixture, Problem, Rule
from mapkit.text import (
    Message,
    msg,
    paragraph,
    plural,
)


@dataclass(frozen=True)
class PowerCut(Rule):
    """In a round in which too many houses are built, everybody earns less."""

    name = "power-cut"
    heading = msg("Power cut")
    example = "{houses: 2, loss: 3}"
    counts = "power cuts"

    houses: Annotated[int, "Houses for each player that a round allows without a cut."] = 2
    loss: Annotated[int, "What each of a player's cities loses of the income."] = 3
    last_round: Annotated[bool, "A cut in the last round pays that round's lower income."] = True

    def sentence(self, rules: Ruleset) -> Message:
        cut = plural(
            "If all players together build more than {count} house for each player in a round, "
            "the power is cut: your income falls by {loss} for each city in your network, but not "
            "below 0.",
            "If all players together build more than {count:,} houses for each player in a round, "
            "the power is cut: your income falls by {loss} for each city in your network, but not "
            "below 0.",
            self.houses,
            loss=self.loss,
        )
        last = msg("If the last round has a cut, that income is paid before money breaks ties.")
        return paragraph(cut, last if self.last_round else None)

    def install(self, rules: Ruleset) -> None:
        built, cities = Count(Measure.HOUSES_BUILT), Count(Measure.OWN_HOUSES)
        is_cut = Between(built, self.houses * rules.players + 1)
        news = Announce(msg("Power cut: {count} houses were built in this round."), built)
        in_phase5 = both(exactly(Measure.PHASE, Phase.BUREAUCRACY), is_cut)
        rules.add(
            Modifier(
                self.name, Quantity.INCOME, Operation.ADD, -self.loss, when=is_cut, for_each=cities
            ),
            Trigger(self.name, events.PhaseStarted, news, when=in_phase5, counted=True),
        )
        if self.last_round:
            payment = PayIncome(msg("{player} earns {amount} in the power cut."))
            rules.add(
                Trigger(self.name, events.GameEnded, news, when=is_cut, counted=True),
                Trigger(self.name, events.GameEnded, payment, when=is_cut),
            )

    def fixtures(self, board: Map) -> Iterator[Fixture]:
        note = plural(
            "Over {count} house a player in a round: −{loss} a city",
            "Over {count:,} houses a player in a round: −{loss} a city",
            self.houses,
            loss=self.loss,
        )
        yield Fixture(self.heading, note)

    def status(self, state: State) -> Message:
        if state.houses_built > self.houses * len(state.players):
            return msg("The power is cut: {loss} less for each of your cities.", loss=self.loss)
        return plural(
            "{built} built of the {count} house that this round allows.",
            "{built} built of the {count:,} houses that this round allows.",
            self.houses * len(state.players),
            built=state.houses_built,
        )

    def problems(self, board: Map) -> Iterator[Problem]:
        if self.loss == 0:
            yield Problem("doubtful", msg("A loss of 0 does nothing."), ("loss",))
