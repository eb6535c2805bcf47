"""The Recharged discount token, and Manhattan's extra purchase."""

from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Plant, Player, Ruleset, State
from mapkit.game.dealer import Dealer, Moment
from mapkit.game.market_events import discard_unsold
from mapkit.rules.rule import Rule
from mapkit.rules.unsold_discard import no_unsold_discard


@dataclass(frozen=True)
class DiscountToken(Rule):
    """Each round the lowest plant is on offer from 1, and leaves the game if nobody wants it."""

    name = "discount-token"
    title = "Discount token"
    example = "{extra_purchase: true}"
    counts = "discounted plants bought"

    extra_purchase: Annotated[bool, "Its buyer may buy one more plant in that round."] = False

    def sentence(self, rules: Ruleset) -> str:
        goes = "discard and replace" if rules.shape.replaces_sales else "discard"
        return (
            "At the start of Phase 2, put the discount token on the lowest plant: bids for it "
            "start at 1. If a lower plant is drawn, discard that one, draw again and take the "
            f"token off. If the token is still there when the phase ends, {goes} its plant."
            + " It is replaced only in Step 3." * (not rules.shape.replaces_sales)
            + no_unsold_discard(rules)
            + " Whoever buys the discounted plant may buy one more in the same round."
            * self.extra_purchase
        )

    def install(self, rules: Ruleset) -> None:
        rules.lowest_bid = _lowest_bid
        rules.on_sale.append(self._sold)
        rules.never(Moment.NO_SALE, discard_unsold)
        rules.when(Moment.AUCTIONS_START, _put_on)
        rules.when(Moment.MARKET_CHANGED, _undercut)
        rules.when(Moment.AUCTIONS_END, _discard_unsold)

    def status(self, state: State) -> str | None:
        plant = discounted(state)
        return f"Bids for plant {plant} start at 1." if plant else None

    def _sold(self, state: State, buyer: Player, plant: Plant) -> bool:
        if plant != discounted(state):
            return False
        del state.marks[self.name]
        state.tally(self.name)
        return self.extra_purchase


def discounted(state: State) -> Plant | None:
    plant: Plant | None = state.marks.get(DiscountToken.name)
    return plant


def went_unsold(state: State) -> bool:
    """Whether the discounted plant was discarded in this round."""
    return bool(state.marks.get((DiscountToken.name, "unsold")) == state.round)


def _lowest_bid(state: State, plant: Plant) -> int:
    return 1 if plant == discounted(state) else plant.number


def _put_on(dealer: Dealer) -> None:
    if dealer.state.plants:
        dealer.state.marks[DiscountToken.name] = dealer.state.plants[0]


def _undercut(dealer: Dealer) -> None:
    state = dealer.state
    plant = discounted(state)
    if plant is not None and state.plants[:1] != [plant]:
        del state.marks[DiscountToken.name]
        # Another rule may have taken the plant away.
        if plant in state.plants:
            dealer.discard_lowest("it is lower than the discounted plant")


def _discard_unsold(dealer: Dealer) -> None:
    state = dealer.state
    plant = state.marks.pop(DiscountToken.name, None)
    if plant in state.plants:
        state.marks[DiscountToken.name, "unsold"] = state.round
        replace = state.rules.shape.replaces_sales or state.step == 3
        dealer.discard(plant, "nobody bought it at a discount", replace)
