"""Baden-Württemberg's order of phases."""

from dataclasses import dataclass

from mapkit.game import Phase, Ruleset
from mapkit.rules.rule import Rule
from mapkit.text import Message, msg


@dataclass(frozen=True)
class AuctionFirst(Rule):
    """The player order is set after the auctions, and not before them."""

    name = "auction-first"
    heading = msg("Auctions first")

    def sentence(self, rules: Ruleset) -> Message:
        return msg(
            "Phases 1 and 2 change places: hold the auctions in last round's player order, and "
            "set the new order straight after them."
        )

    def install(self, rules: Ruleset) -> None:
        rules.order_set_after = Phase.AUCTION
