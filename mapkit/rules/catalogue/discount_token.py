"""The Recharged discount token, and Manhattan's extra purchase."""

from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Phase, Plant, Ruleset, State, events
from mapkit.game.base_triggers import DISCARD_UNSOLD
from mapkit.game.dealer import Dealer, hook
from mapkit.game.effects import (
    Measure,
    Modifier,
    Operation,
    Quantity,
    Remember,
    Trigger,
    Where,
    exactly,
    remembered,
)
from mapkit.rules.catalogue.unsold_discard import no_unsold_discard
from mapkit.rules.rule import Rule
from mapkit.text import Message, msg, paragraph

# Keys of `State.memory`. The first holds the rank of the plant that has the token. The second is 1
# for the rest of a round in which nobody bought that plant.
_TOKEN = "discount token"
WENT_UNSOLD = "discount went unsold"


@dataclass(frozen=True)
class DiscountToken(Rule):
    """Each round the lowest plant is on offer from 1, and leaves the game if nobody wants it."""

    name = "discount-token"
    heading = msg("Discount token")
    example = "{extra_purchase: true}"
    counts = "discounted plants bought"

    extra_purchase: Annotated[bool, "Its buyer may buy one more plant in that round."] = False

    def sentence(self, rules: Ruleset) -> Message:
        start = msg(
            "At the start of Phase 2, put the discount token on the lowest plant: bids for it "
            "start at 1. If a lower plant is drawn, discard that one, draw again and take the "
            "token off."
        )
        if rules.plant_market.replaces_sales:
            end = msg(
                "If the token is still there when the phase ends, discard and replace its plant."
            )
        else:
            end = msg(
                "If the token is still there when the phase ends, discard its plant. It is "
                "replaced only in Step 3."
            )
        extra = msg("Whoever buys the discounted plant may buy one more in the same round.")
        return paragraph(
            start, end, no_unsold_discard(rules), extra if self.extra_purchase else None
        )

    def install(self, rules: Ruleset) -> None:
        token, is_on = Where(marked_plant=_TOKEN), remembered(_TOKEN)
        rules.drop(DISCARD_UNSOLD)
        rules.add(
            Modifier(self.name, Quantity.LOWEST_BID, Operation.SET, 1, token),
            hook(self.name, events.PhaseStarted, _put_on, exactly(Measure.PHASE, Phase.AUCTION)),
            hook(self.name, events.PlantBought, self._sold, is_on),
            hook(self.name, events.MarketChanged, _undercut, is_on),
            hook(self.name, events.AuctionsEnded, _discard_unsold, is_on),
            Trigger(self.name, events.RoundStarted, Remember(WENT_UNSOLD, 0)),
        )

    def status(self, state: State) -> Message | None:
        plant = discounted(state)
        return msg("Bids for plant {plant} start at 1.", plant=plant) if plant else None

    def _sold(self, dealer: Dealer, sale: events.PlantBought) -> None:
        state = dealer.state
        if sale.plant is discounted(state):
            del state.memory[_TOKEN]
            state.count_use(self.name)
            if self.extra_purchase:
                eligible = (*state.waiting, sale.seat)
                state.waiting = tuple(seat for seat in state.order if seat in eligible)


def discounted(state: State) -> Plant | None:
    return next((plant for plant in state.plants if plant.rank == state.memory.get(_TOKEN)), None)


def _put_on(dealer: Dealer, _: events.PhaseStarted) -> None:
    if dealer.state.plants:
        dealer.state.memory[_TOKEN] = dealer.state.plants[0].rank


def _undercut(dealer: Dealer, _: events.MarketChanged) -> None:
    state = dealer.state
    if not state.plants or state.plants[0].rank != state.memory[_TOKEN]:
        # Either a lower plant was drawn, which must go, or another rule took the token's plant.
        if discounted(state):
            dealer.discard_lowest(msg("it is lower than the discounted plant"))
        del state.memory[_TOKEN]


def _discard_unsold(dealer: Dealer, _: events.AuctionsEnded) -> None:
    state = dealer.state
    if plant := discounted(state):
        state.memory[WENT_UNSOLD] = 1
        replaced = state.rules.plant_market.replaces_sales or state.step == 3
        dealer.discard(plant, msg("nobody bought it at a discount"), replaced)
    del state.memory[_TOKEN]
