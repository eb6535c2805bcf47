"""China's planned economy."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Ruleset
from mapkit.game.deck_setup import LayeredRecipe
from mapkit.game.triggers import (
    BURY_EACH_ROUND,
    DISCARD_OBSOLETE,
)
from mapkit.model import ByPlayers, Map
from mapkit.rules.deck_rule import DeckRule
from mapkit.rules.rule import DECK_ORDER, LATER_STEPS, Problem
from mapkit.wording import listed


@dataclass(frozen=True)
class OrderedDeck(DeckRule):
    """The low plants come in rising order, and none is removed at random."""

    name = "ordered-deck"
    title = "Ordered deck"
    example = "{remove: [3, 4, 33], ordered_to: 30, step3_to: 35}"
    replaces = frozenset({DECK_ORDER})
    needs = frozenset({LATER_STEPS})

    remove: Annotated[
        ByPlayers[tuple[int, ...]] | None, "Plants that leave the game, by player count."
    ] = None
    ordered_to: Annotated[int, "The highest plant that comes in order."] = 30
    step3_to: Annotated[int, "The highest plant shuffled with the Step 3 card."] = 35

    def sentence(self, rules: Ruleset) -> str:
        counts: dict[tuple[int, ...], list[int]] = {}
        for players, numbers in sorted((self.remove or {}).items()):
            counts.setdefault(numbers, []).append(players)
        removals = [
            f"With {listed(players, 'or')} players, take out {listed(numbers)}."
            for numbers, players in counts.items()
            if numbers
        ]
        stack = (
            f"Stack the pile from the top: the plants up to {self.ordered_to} in rising order, "
            f"those up to {self.step3_to} shuffled with the Step 3 card, and the rest shuffled. "
            "Deal the market from the top."
        )
        return " ".join(["Remove no plant at random.", *removals, stack])

    def recipe(self, rules: Ruleset) -> LayeredRecipe:
        removed = dict(self.remove or ()).get(rules.players, ())
        return LayeredRecipe(removed, self.ordered_to, self.step3_to)

    def problems(self, board: Map) -> Iterator[Problem]:
        named = (number for numbers in (self.remove or {}).values() for number in numbers)
        yield from self.missing_cards(board, "remove", named)
        if self.step3_to < self.ordered_to:
            yield Problem("invalid", '"step3_to" cannot be below "ordered_to".', ("step3_to",))

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        if rules.has(DISCARD_OBSOLETE):
            message = 'Without "no-obsolescence", the first cities can use up the early plants.'
            yield Problem("doubtful", message)
        if rules.has(BURY_EACH_ROUND):
            message = 'Without "no-future-market", each Phase 5 buries a plant out of its order.'
            yield Problem("doubtful", message)
