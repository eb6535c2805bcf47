"""Baden-Württemberg's two discards when nobody buys."""

from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Ruleset
from mapkit.game.dealer import Moment
from mapkit.game.market_events import discard_unsold
from mapkit.rules.counting import discards_for
from mapkit.rules.rule import FUTURE_MARKET, Rule
from mapkit.wording import counted

_REASON = "nobody bought a plant"


@dataclass(frozen=True)
class UnsoldDiscard(Rule):
    """Another number of plants leaves the market in a round in which nobody buys."""

    name = "unsold-discard"
    title = "When nobody buys"
    example = "{plants: 2}"
    needs = frozenset({FUTURE_MARKET})
    counts = "plants discarded unsold"

    plants: Annotated[int, "How many are discarded and replaced, one after another."] = 2

    def sentence(self, rules: Ruleset) -> str:
        if not self.plants:
            return "The usual discard when nobody buys does not apply."
        return (
            f"In a round in which nobody buys a plant, {counted(self.plants, 'plant')} must go: "
            "discard and replace the lowest, one at a time."
        )

    def install(self, rules: Ruleset) -> None:
        rules.never(Moment.NO_SALE, discard_unsold)
        rules.when(Moment.NO_SALE, lambda dealer: dealer.replace_lowest(_REASON, self.plants))

    def times(self, game: Game) -> int:
        return discards_for(game, _REASON)


def no_unsold_discard(rules: Ruleset) -> str:
    """For a rule that drops the usual discard: a sentence, unless this rule brings its own."""
    if any(handler is not discard_unsold for handler in rules.on[Moment.NO_SALE]):
        return ""
    return " The usual discard when nobody buys does not apply."
