"""The Recharged deck, and those of Europe and Manhattan."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Ruleset, State
from mapkit.game.deck_setup import LowPlants, PileTop
from mapkit.model import PLAYER_COUNTS, ByPlayers, Deck, Map
from mapkit.model.settings import BASE_FIGURES, by_players, figures_with
from mapkit.rules.deck_rule import possible_plants
from mapkit.rules.phrases import (
    figures_in_words,
)
from mapkit.rules.rule import DECK_ORDER, Problem, Rule
from mapkit.text import (
    Message,
    all_of,
    msg,
    paragraph,
)

_LOW_REMOVED = by_players(1, 2, 1, 0, 0)
_HIGH_REMOVED = by_players(5, 6, 3, 0, 0)
_TOPS = {
    "low": msg("Shuffle all the others but one low plant, which goes on top of the pile unseen."),
    "high": msg(
        "Shuffle all the others. If a low plant is on top, swap it with the first high one."
    ),
    "all-low": msg("Put the other low plants, shuffled, on top of the shuffled high ones."),
}


@dataclass(frozen=True)
class RandomMarket(Rule):
    """The opening market is dealt at random from the low plants, which have backs of their own."""

    name = "random-market"
    heading = msg("Random opening market")
    example = "{top: high}"
    replaces = frozenset({DECK_ORDER})

    top: Annotated[PileTop, "On top of the pile: one low plant, a high one, or all the low."] = (
        "low"
    )
    low_removed: Annotated[
        ByPlayers[int] | None, "Low plants removed unseen: 1, 2, 1, 0, 0 as a rule."
    ] = None
    high_removed: Annotated[
        ByPlayers[int] | None, "High plants removed unseen: 5, 6, 3, 0, 0 as a rule."
    ] = None
    low_to: Annotated[int | None, "The highest low plant: 15, or 16 in the new deck."] = None

    def sentence(self, rules: Ruleset) -> Message:
        counts = [n for n in PLAYER_COUNTS if n in rules.board.players] or PLAYER_COUNTS
        parts = {players: self._low_plants(rules.board, rules.deck, players) for players in counts}
        up_to = parts[counts[0]].up_to
        low = {n: part.low_removed for n, part in parts.items()}
        high = {n: part.high_removed for n, part in parts.items()}
        remove_low = msg("Remove low plants unseen: {figures}.", figures=figures_in_words(low))
        remove_high = msg("Remove high plants unseen: {figures}.", figures=figures_in_words(high))
        return paragraph(
            msg("The plants up to {plant} are low, and the others high.", plant=up_to),
            remove_low if any(low.values()) else None,
            remove_high if any(high.values()) else None,
            msg("Deal the market at random from the low plants."),
            self._pile_sentence(rules, up_to),
        )

    def install(self, rules: Ruleset) -> None:
        rules.low_plants = self._low_plants(rules.board, rules.deck, rules.players)

    def status(self, state: State) -> Message | None:
        is_low = state.top_is_low
        if is_low is None:
            return None
        if is_low:
            return msg("The next card has a plug on its back, so it is a low plant.")
        return msg("The next card has a socket on its back, so it is not a low plant.")

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        up_to = rules.low_plants.up_to if rules.low_plants else 0
        if (
            sum(plant.number <= up_to for plant in possible_plants(rules))
            < rules.plant_market.opening
        ):
            message = msg("The low plants do not fill the market, so the lowest others join them.")
            yield Problem("doubtful", message, ("low_to",))

    def _pile_sentence(self, rules: Ruleset, up_to: int) -> Message:
        # "deck-setup" may put plants of its own on top. A low one among them is enough.
        named = getattr(rules.recipe, "top", ())
        if not named or self.top != "low":
            return _TOPS[self.top]
        if min(named) <= up_to:
            return msg("Shuffle all the others.")
        return msg(
            "Shuffle all the others but one low plant, which goes on top of the pile unseen, "
            "above {plants}.",
            plants=all_of(named),
        )

    def _low_plants(self, board: Map, deck: Deck, players: int) -> LowPlants:
        low, high = _LOW_REMOVED[players], _HIGH_REMOVED[players]
        removed = dict(figures_with(board.figures, deck.figures).plants_removed or ())[players]
        if removed != dict(BASE_FIGURES.plants_removed or ())[players]:
            # The map or deck sets its own total to remove. At most a quarter of it is low plants.
            low = min(low, removed // 4)
            high = removed - low
        return LowPlants(
            15 + (deck.family == "new") if self.low_to is None else self.low_to,
            dict(self.low_removed or ()).get(players, low),
            dict(self.high_removed or ()).get(players, high),
            self.top,
        )
