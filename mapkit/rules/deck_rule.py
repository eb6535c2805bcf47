"""What the rules that set up the deck share."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Annotated, TypeGuard

from mapkit.errors import MapkitError
from mapkit.formats.deckfile import deck_of
from mapkit.game import Plant, PlayArea, Ruleset
from mapkit.game.deck_setup import Dealing, LayeredRecipe, LowPlants, Recipe
from mapkit.model import Deck, Map
from mapkit.model.deck import DeckFamily
from mapkit.rules.rule import Problem, Rule
from mapkit.text import Key, Message, all_of, msg, one_of, quoted


@dataclass(frozen=True)
class ForDeck(Rule):
    """A rule that names cards. A map may have one for each family of decks, and one for others."""

    deck: Annotated[
        DeckFamily | None, "The decks that it is for. Left out, any that has no rule of its own."
    ] = None

    def is_for(self, deck: Deck, rules: Iterable[Rule]) -> bool:
        """Whether this rule applies with this deck. One that names no deck is the fallback."""
        if self.deck is not None:
            return self.deck == deck.family
        return not any(self.is_kin(r) and r.deck and r.deck == deck.family for r in rules)

    def is_kin(self, other: Rule) -> "TypeGuard[ForDeck]":
        """Whether the other rule does the same job, so that only one of the two can apply."""
        return type(other) is type(self)

    def missing_cards(self, board: Map, key: str, numbers: Iterable[int]) -> Iterator[Problem]:
        """Reports numbers that are not in the deck which the rule is meant for."""
        if not (named := set(numbers)):
            return
        try:
            deck = deck_of(board)
        except MapkitError:
            return
        if self.deck is not None and self.deck != deck.family:
            deck = deck_of(Map(deck=self.deck))
        if missing := sorted(named - {card.number for card in deck.plants}):
            title = quoted(deck.name) if deck.name else msg("The deck")
            message = msg("{deck} has no plant {plants}.", deck=title, plants=one_of(missing))
            yield Problem("misfit", message, (key,))


@dataclass(frozen=True)
class DeckRule(ForDeck):
    """A rule that says how the deck is set up."""

    def recipe(self, rules: Ruleset) -> Recipe:
        raise NotImplementedError

    def is_kin(self, other: Rule) -> TypeGuard[ForDeck]:
        return isinstance(other, DeckRule)

    def install(self, rules: Ruleset) -> None:
        rules.recipe = self.recipe(rules)

    def conflict(self, other: Rule) -> Message | None:
        if not isinstance(other, DeckRule):
            return super().conflict(other)
        stands_in = type(other) is not type(self) and None in (self.deck, other.deck)
        return msg("both set up the same deck") if self.deck == other.deck or stands_in else None


def possible_plants(rules: Ruleset, area: PlayArea | None = None) -> tuple[Plant, ...]:
    """Every plant that some game may see: those that the set-up does not take out by name."""
    plants = rules.plants_in(area or PlayArea((), tuple(rules.board.city_named)))
    low = rules.low_plants and rules.low_plants._replace(low_removed=0, high_removed=0)
    dealt = _dealt(plants, rules.recipe, rules.plant_market.opening, low, rules.held_back)
    held = rules.held_cards(plants)
    later = [plant for plant in plants if plant.number in held]
    return tuple(sorted((*dealt, *later))) if later else dealt


# Cached, because the player counts and variants of a map mostly deal alike.
@lru_cache(maxsize=8)
def _dealt(
    plants: tuple[Plant, ...],
    recipe: Recipe,
    opening: int,
    low: LowPlants | None,
    held_back: tuple[int, ...],
) -> tuple[Plant, ...]:
    dealing = Dealing(plants, opening, 0, (), Random(0), low)
    dealing.take(held_back)
    market, pile = recipe.deal(dealing)
    return tuple(sorted(card for card in (*market, *pile) if isinstance(card, Plant)))


def require_in_game(rules: Ruleset, key: str, labels: Iterable[str]) -> Iterator[Problem]:
    """Reports plants that a rule names but that the deck's set-up takes out of the game."""
    gone = {p.label for p in rules.plants} - {p.label for p in possible_plants(rules)}
    if lost := [label for label in labels if label in gone]:
        recipe = "ordered-deck" if isinstance(rules.recipe, LayeredRecipe) else "deck-setup"
        yield Problem(
            "misfit",
            msg(
                '"{rule}" takes plant {plants} out of the game.',
                rule=Key(recipe),
                plants=all_of(lost),
            ),
            (key,),
        )
