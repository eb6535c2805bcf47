"""The decks of France, Québec, Russia and most later boards."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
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
from mapkit.rules.phrases import (
    plants_in_words,
    players_by_value,
)
from mapkit.rules.rule import LATER_STEPS, Problem, Rule, step_taken_away
from mapkit.text import (
    Key,
    Listing,
    Message,
    all_of,
    msg,
    one_of,
    paragraph,
    plural,
    quoted,
)

_LISTS = ("remove", "market", "top", "near_top", "keep", "step2_top")


@dataclass(frozen=True)
class DeckSetup(DeckRule):
    """Certain plants leave the game at set-up, are sure to be in it, or get a place in the pile."""

    name = "deck-setup"
    heading = msg("Deck set-up")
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

    def sentence(self, rules: Ruleset) -> Message:
        parts = list(self._instructions(rules))
        if self.step2_top and rules.deck.twins:
            parts.append(msg("Of twins, hold back the one that the deck lists last."))
        return paragraph(*parts) if parts else msg("Set up the deck as usual.")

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

    def status(self, state: State) -> Message | None:
        if self.step2_top and state.step == 1:
            return msg("Step 2 brings {plants}.", plants=_plants(self.step2_top))
        return None

    def conflict(self, other: Rule) -> Message | None:
        if LATER_STEPS in other.removes and (self.step2_top or self.beneath_step3):
            return step_taken_away(self, other)
        return super().conflict(other)

    def problems(self, board: Map) -> Iterator[Problem]:
        lists = {key: getattr(self, key) or () for key in _LISTS}
        lists["also_remove"] = tuple({n for row in (self.also_remove or {}).values() for n in row})
        for key, numbers in lists.items():
            yield from self.missing_cards(board, key, numbers)
        for number, times in Counter(n for numbers in lists.values() for n in numbers).items():
            if times > 1:
                keys = [key for key, numbers in lists.items() if number in numbers]
                where = all_of(quoted(Key(key)) for key in keys)
                message = msg(
                    "Plant {plant} is named more than once, in {keys}: it is one card.",
                    plant=number,
                    keys=where,
                )
                yield Problem("invalid", message, (keys[-1],))

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        if len(self.market) > rules.plant_market.opening:
            message = plural(
                "The opening market holds only {count} plant.",
                "The opening market holds only {count:,} plants.",
                rules.plant_market.opening,
            )
            yield Problem("misfit", message, ("market",))
        kept = {plant.number for plant in rules.plants if not plant.is_among(self.remove_fuels)}
        gone = {plant.number for plant in rules.plants} - kept
        for key in (key for key in _LISTS if key != "remove"):
            if lost := tuple(number for number in getattr(self, key) or () if number in gone):
                message = msg(
                    '"{key}" takes {plants} out of the game.',
                    plants=_plants(lost),
                    key=Key("remove_fuels"),
                )
                yield Problem("misfit", message, (key,))

    def _instructions(self, rules: Ruleset) -> Iterator[Message]:
        if self.remove_fuels:
            yield msg(
                "Take every {kinds} plant out of the game.",
                kinds=plants_in_words(self.remove_fuels, rules.fuel_table),
            )
        if self.remove:
            yield msg("Take {plants} out of the game.", plants=_plants(self.remove))
        for numbers, who in players_by_value(self.also_remove or {}).items():
            if numbers:
                yield msg(
                    "With {players} players, take out {plants}.",
                    players=one_of(who),
                    plants=_plants(numbers),
                )
        if aside := (*(self.top or ()), *self.near_top, *self.step2_top):
            yield msg(
                "Set {plants} aside before you lay out the market and shuffle.",
                plants=_plants(aside),
            )
        if self.market:
            yield msg("The opening market always has {plants}.", plants=_plants(self.market))
        if self.keep:
            yield msg("Never remove {plants} unseen.", plants=_plants(self.keep, one_of))
        if self.near_top:
            yield plural(
                "Shuffle {plants} with the top {count} card of the pile.",
                "Shuffle {plants} with the top {count:,} cards of the pile.",
                self.near_top_depth,
                plants=all_of(self.near_top),
            )
        if self.top:
            yield _on_top(self.top)
        elif self.top is not None:
            yield msg("No plant is put on top of the pile.")
        if self.beneath_step3:
            yield plural(
                "Leave {count} plant beneath the Step 3 card.",
                "Leave {count:,} plants beneath the Step 3 card.",
                self.beneath_step3,
            )
        if self.step2_top:
            yield _on_top_for_step2(self.step2_top)


def _plants(numbers: tuple[int, ...], join: Callable[[Iterable[int]], Listing] = all_of) -> Message:
    return plural("plant {numbers}", "plants {numbers}", len(numbers), numbers=join(numbers))


def _on_top(numbers: tuple[int, ...]) -> Message:
    if len(numbers) == 1:
        return msg("Put {plant} on top.", plant=numbers[0])
    return msg("Put {plants} on top, to be drawn in that order.", plants=all_of(numbers))


def _on_top_for_step2(numbers: tuple[int, ...]) -> Message:
    if len(numbers) == 1:
        return msg(
            "When Step 2 starts, before anything is drawn, put {plant} on top.", plant=numbers[0]
        )
    return msg(
        "When Step 2 starts, before anything is drawn, put {plants} on top, to be drawn in that "
        "order.",
        plants=all_of(numbers),
    )
