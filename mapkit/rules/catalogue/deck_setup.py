"""The decks of France, Québec, Russia and most later boards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Ruleset, State, events
from mapkit.game.deck_setup import UsualRecipe
from mapkit.game.effects import (
    StackPlants,
    Trigger,
)
from mapkit.model import ByPlayers, Map
from mapkit.model.deck import PlantKind
from mapkit.rules.deck_rule import DeckRule
from mapkit.rules.phrases import plants_in_words
from mapkit.rules.rule import LATER_STEPS, Problem, Rule
from mapkit.wording import counted, listed

_LISTS = ("remove", "market", "top", "near_top", "keep", "step2_top")


@dataclass(frozen=True)
class DeckSetup(DeckRule):
    """Certain plants leave the game at set-up, are sure to be in it, or get a place in the pile."""

    name = "deck-setup"
    title = "Deck set-up"
    example = "{remove: [13], top: [11]}"

    remove: Annotated[tuple[int, ...], "Plants that leave the game."] = ()
    top: Annotated[
        tuple[int, ...] | None, "Plants on top of the pile, first drawn first, if not the deck's."
    ] = None
    near_top: Annotated[tuple[int, ...], "Plants shuffled into the cards just beneath those."] = ()
    near_top_depth: Annotated[int, "How many cards they are shuffled with."] = 3
    also_remove: Annotated[
        ByPlayers[tuple[int, ...]] | None, "More plants that leave the game, by player count."
    ] = None
    remove_fuels: Annotated[tuple[PlantKind, ...], "Kinds of plant that leave the game."] = ()
    market: Annotated[tuple[int, ...], "Plants that are always in the opening market."] = ()
    keep: Annotated[tuple[int, ...], "Plants that are never removed unseen."] = ()
    step2_top: Annotated[
        tuple[int, ...], "Plants held back until Step 2 starts, and then put on top."
    ] = ()
    beneath_step3: Annotated[int, "How many plants start beneath the Step 3 card."] = 0

    def sentence(self, rules: Ruleset) -> str:
        parts = list(self._instructions())
        if self.step2_top and rules.deck.twins:
            parts.append("Of twins, hold back the one that the deck lists last.")
        return " ".join(parts) or "Set up the deck as usual."

    def recipe(self, rules: Ruleset) -> UsualRecipe:
        usual = tuple(number for number in rules.deck.top if number not in self.near_top)
        return UsualRecipe(
            top=self.top or (),
            usual_top=usual if self.top is None else (),
            remove=(*self.remove, *dict(self.also_remove or ()).get(rules.players, ())),
            remove_kinds=self.remove_fuels,
            near_top=self.near_top,
            near_top_depth=self.near_top_depth,
            market=self.market,
            keep=self.keep,
            held_back=self.step2_top,
            beneath_step3=self.beneath_step3,
        )

    def install(self, rules: Ruleset) -> None:
        super().install(rules)
        if self.step2_top:
            rules.add(Trigger(self.name, events.Step2ChangeDue, StackPlants(self.step2_top)))

    def status(self, state: State) -> str | None:
        if self.step2_top and state.step == 1:
            return f"Step 2 brings {_plants(self.step2_top)}."
        return None

    def conflict(self, other: Rule) -> str | None:
        if LATER_STEPS in other.removes and (self.step2_top or self.beneath_step3):
            return f'"{self.name}" waits for a Step that "{other.name}" takes away'
        return super().conflict(other)

    def problems(self, board: Map) -> Iterator[Problem]:
        lists = {key: getattr(self, key) or () for key in _LISTS}
        lists["also_remove"] = tuple({n for row in (self.also_remove or {}).values() for n in row})
        for key, numbers in lists.items():
            yield from self.missing_cards(board, key, numbers)
        for number, times in Counter(n for numbers in lists.values() for n in numbers).items():
            if times > 1:
                keys = [key for key, numbers in lists.items() if number in numbers]
                where = listed(f'"{key}"' for key in keys)
                message = f"Plant {number} is named more than once, in {where}: it is one card."
                yield Problem("invalid", message, (keys[-1],))

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        if len(self.market) > rules.shape.opening:
            message = f"The opening market holds only {counted(rules.shape.opening, 'plant')}."
            yield Problem("misfit", message, ("market",))
        kept = {plant.number for plant in rules.plants if plant.kind not in self.remove_fuels}
        gone = {plant.number for plant in rules.plants} - kept
        for key in (key for key in _LISTS if key != "remove"):
            if lost := tuple(number for number in getattr(self, key) or () if number in gone):
                message = f'"remove_fuels" takes {_plants(lost)} out of the game.'
                yield Problem("misfit", message, (key,))

    def _instructions(self) -> Iterator[str]:
        if self.remove_fuels:
            yield f"Take every {plants_in_words(self.remove_fuels)} plant out of the game."
        if self.remove:
            yield f"Take {_plants(self.remove)} out of the game."
        counts: dict[tuple[int, ...], list[int]] = {}
        for players, numbers in sorted((self.also_remove or {}).items()):
            counts.setdefault(numbers, []).append(players)
        for numbers, who in counts.items():
            if numbers:
                yield f"With {listed(who, 'or')} players, take out {_plants(numbers)}."
        if aside := (*(self.top or ()), *self.near_top, *self.step2_top):
            yield f"Set {_plants(aside)} aside before you lay out the market and shuffle."
        if self.market:
            yield f"The opening market always has {_plants(self.market)}."
        if self.keep:
            yield f"Never remove {_plants(self.keep, 'or')} unseen."
        if self.near_top:
            cards = counted(self.near_top_depth, "card")
            yield f"Shuffle {listed(self.near_top)} with the top {cards} of the pile."
        if self.top:
            yield _on_top("Put", self.top)
        elif self.top is not None:
            yield "No plant is put on top of the pile."
        if self.beneath_step3:
            yield f"Leave {counted(self.beneath_step3, 'plant')} beneath the Step 3 card."
        if self.step2_top:
            yield _on_top("When Step 2 starts, before anything is drawn, put", self.step2_top)


def _plants(numbers: tuple[int, ...], joiner: str = "and") -> str:
    return f"plant{'s' * (len(numbers) > 1)} {listed(numbers, joiner)}"


def _on_top(start: str, numbers: tuple[int, ...]) -> str:
    order = ", to be drawn in that order" if len(numbers) > 1 else ""
    return f"{start} {listed(numbers)} on top{order}."
