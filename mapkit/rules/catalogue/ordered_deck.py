"""China's planned economy."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Ruleset
from mapkit.game.base_triggers import BURY_EACH_ROUND, DISCARD_OBSOLETE
from mapkit.game.deck_setup import LayeredRecipe
from mapkit.model import ByPlayers, Map
from mapkit.rules.deck_rule import DeckRule
from mapkit.rules.phrases import (
    players_by_value,
)
from mapkit.rules.rule import DECK_ORDER, LATER_STEPS, Problem
from mapkit.text import (
    Key,
    Message,
    all_of,
    msg,
    one_of,
    paragraph,
)


@dataclass(frozen=True)
class OrderedDeck(DeckRule):
    """The low plants come in rising order, and none is removed at random."""

    name = "ordered-deck"
    heading = msg("Ordered deck")
    example = "{remove: [3, 4, 33], ordered_to: 30, step3_to: 35}"
    replaces = frozenset({DECK_ORDER})
    needs = frozenset({LATER_STEPS})

    remove: Annotated[
        ByPlayers[tuple[int, ...]] | None, "Plants that leave the game, by player count."
    ] = None
    ordered_to: Annotated[int, "The highest plant that comes in order."] = 30
    step3_to: Annotated[int, "The highest plant shuffled with the Step 3 card."] = 35

    def sentence(self, rules: Ruleset) -> Message:
        removals = [
            msg(
                "With {players} players, take out {plants}.",
                players=one_of(players),
                plants=all_of(numbers),
            )
            for numbers, players in players_by_value(self.remove or {}).items()
            if numbers
        ]
        stack = msg(
            "Stack the pile from the top: the plants up to {ordered_to} in rising order, those up "
            "to {step3_to} shuffled with the Step 3 card, and the rest shuffled. Deal the market "
            "from the top.",
            ordered_to=self.ordered_to,
            step3_to=self.step3_to,
        )
        return paragraph(msg("Remove no plant at random."), *removals, stack)

    def recipe(self, rules: Ruleset) -> LayeredRecipe:
        removed = dict(self.remove or ()).get(rules.players, ())
        return LayeredRecipe(removed, self.ordered_to, self.step3_to)

    def problems(self, board: Map) -> Iterator[Problem]:
        named = (number for numbers in (self.remove or {}).values() for number in numbers)
        yield from self.missing_cards(board, "remove", named)
        if self.step3_to < self.ordered_to:
            yield Problem(
                "invalid",
                msg(
                    '"{key}" cannot be below "{other_key}".',
                    key=Key("step3_to"),
                    other_key=Key("ordered_to"),
                ),
                ("step3_to",),
            )

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        if rules.has(DISCARD_OBSOLETE):
            message = msg(
                'Without "{rule}", the first cities can use up the early plants.',
                rule=Key("no-obsolescence"),
            )
            yield Problem("doubtful", message)
        if rules.has(BURY_EACH_ROUND):
            message = msg(
                'Without "{rule}", each Phase 5 buries a plant out of its order.',
                rule=Key("no-future-market"),
            )
            yield Problem("doubtful", message)
