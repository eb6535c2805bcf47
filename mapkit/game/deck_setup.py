"""Sets up the deck: rules' changes to its cards, the steps of a deal, and recipes that use them."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Final, Literal, NamedTuple, TypeAlias, final

from mapkit.game.areas import PlayArea
from mapkit.game.plants import STEP3_CARD, Card, Plant, RuleCard, make_plant, plant_of
from mapkit.model import FuelTable, PlantCard

PileTop: TypeAlias = Literal["low", "high", "all-low"]
# The cards that share a number and a plus. Most decks have one of each.
Twins: TypeAlias = list[Plant]
_NO_LIMIT: Final = 10**9


@final
@dataclass(frozen=True)
class PlantChange:
    """A change to the deck's cards before the deal."""

    # These take the place of the cards with their numbers, if one of the cities is in play.
    cards: tuple[PlantCard, ...] = ()
    cities: frozenset[str] = frozenset()
    # Plants of these kinds burn more and store no more, or export their output and burn nothing.
    kinds: tuple[str, ...] = ()
    burns_more: int = 0
    exports: bool = False

    def applied(
        self, plants: tuple[Plant, ...], area: PlayArea, fuels: FuelTable
    ) -> tuple[Plant, ...]:
        if not self.cities.isdisjoint(area.cities):
            cards = {card.label: card for card in self.cards if fuels.has_use_for(card)}
            plants = tuple(
                [plant_of(cards[p.label], fuels, p.twin) if p.label in cards else p for p in plants]
            )
        return tuple([self._changed(p) if p.is_among(self.kinds) else p for p in plants])

    def _changed(self, p: Plant) -> Plant:
        if self.exports:
            return make_plant(p.number, p.kind, (), 0, 0, p.plus, p.twin, None, p.powers, p.called)
        burns = p.burns + self.burns_more if p.burns else 0
        return make_plant(
            p.number, p.kind, p.fuels, burns, p.powers, p.plus, p.twin, p.stores, p.yields, p.called
        )


class LowPlants(NamedTuple):
    """The Recharged set-up: the deck is split into low and high plants, and low ones open."""

    # The highest low plant.
    up_to: int
    # How many of the low plants leave the game unseen, and of the others.
    low_removed: int
    high_removed: int
    top: PileTop


class Cards(NamedTuple):
    market: tuple[Plant, ...]
    # The top card is first.
    pile: tuple[Card, ...]


@final
class Dealing:
    """The cards not yet placed. Twins stay together until they are shuffled into the pile."""

    def __init__(
        self,
        plants: tuple[Plant, ...],
        market_size: int,
        removed: int,
        kept_kinds: tuple[str, ...],
        rng: Random,
        low: LowPlants | None = None,
    ) -> None:
        self.market_size = market_size
        # How many plants leave the game unseen, and the kinds that never do.
        self.removed = removed
        self.kept_kinds = kept_kinds
        self.rng = rng
        self.low = low
        # How many cards the recipe has put on top of the pile on purpose.
        self.on_top = 0
        self._left: list[Twins] = []
        for plant in plants:
            if self._left and self._left[-1][0].is_twin_of(plant):
                self._left[-1].append(plant)
            else:
                self._left.append([plant])

    def take(self, numbers: Iterable[int]) -> list[Plant]:
        """One card of each of these numbers that is still there. Its twin leaves the game."""
        plants: list[Plant] = []
        for number in numbers:
            plants += self._one_of_each([t for t in self._within(number, number) if not t[0].plus])
        return plants

    def take_lowest(self, count: int) -> list[Plant]:
        return self._one_of_each(self._left[:count])

    def take_up_to(self, number: int = _NO_LIMIT) -> list[Plant]:
        """Every card up to a number, or all the rest, in rising order and with twins."""
        chosen = self._within(0, number)
        self._remove(chosen)
        plants: list[Plant] = []
        for twins in chosen:
            size = len(twins)
            plants += self.rng.sample(twins, size) if size > 1 else [twins[_below(1, self.rng)]]
        return plants

    def take_at_random(self, count: int, up_to: int) -> list[Plant]:
        return self._one_of_each(self._sample(self._within(0, up_to), count))

    def remove_kinds(self, kinds: tuple[str, ...]) -> None:
        if kinds:
            kept = [[plant for plant in twins if not plant.is_among(kinds)] for twins in self._left]
            self._left = [twins for twins in kept if twins]

    def remove_unseen(
        self, count: int, keep: tuple[int, ...], lowest: int = 0, highest: int = _NO_LIMIT
    ) -> None:
        removable = [
            twins
            for twins in self._within(lowest, highest)
            if not (keep and twins[0].number in keep)
            and not (self.kept_kinds and any(plant.is_among(self.kept_kinds) for plant in twins))
        ]
        self._remove(self._sample(removable, count))

    def left_up_to(self, number: int) -> int:
        return len(self._within(0, number))

    def shuffled(self, *groups: Iterable[Card]) -> list[Card]:
        cards = [card for group in groups for card in group]
        shuffle(cards, self.rng)
        return cards

    def _within(self, lowest: int, highest: int) -> list[Twins]:
        return [twins for twins in self._left if lowest <= twins[0].number <= highest]

    def _sample(self, among: list[Twins], count: int) -> list[Twins]:
        return self.rng.sample(among, max(0, min(count, len(among))))

    def _remove(self, chosen: list[Twins]) -> None:
        if chosen:
            gone = {twins[0] for twins in chosen}
            self._left = [twins for twins in self._left if twins[0] not in gone]

    def _one_of_each(self, chosen: list[Twins]) -> list[Plant]:
        self._remove(chosen)
        return [twins[0] if len(twins) == 1 else self.rng.choice(twins) for twins in chosen]


def arranged(
    cards: Cards, top: int, bands: tuple[int, ...], added: tuple[RuleCard, ...], rng: Random
) -> Cards:
    """Sorts the pile into bands and shuffles cards in, between its `top` cards and Step 3."""
    pile = list(cards.pile)
    end = pile.index(STEP3_CARD) if STEP3_CARD in pile else len(pile)
    top = min(top, end)
    middle = sorted(pile[top:end], key=lambda card: _band_of(card, bands))
    for card in added:
        middle.insert(rng.randint(0, len(middle)), card)
    return Cards(cards.market, (*pile[:top], *middle, *pile[end:]))


def _band_of(card: Card, bands: tuple[int, ...]) -> int:
    return len([end for end in bands if isinstance(card, Plant) and card.number > end])


def shuffle(cards: list[Card], rng: Random) -> None:
    """Gives the order that `rng.shuffle` does, but can be compiled. A game shuffles 80 cards."""
    for place in range(len(cards) - 1, 0, -1):
        other = _below(place + 1, rng)
        cards[place], cards[other] = cards[other], cards[place]


def _below(limit: int, rng: Random) -> int:
    """Draws as `rng.randrange` does, even for a limit of 1, so that each seed keeps its deal."""
    bits = limit.bit_length()
    while (number := rng.getrandbits(bits)) >= limit:
        pass
    return number


class Recipe:
    """A way to deal the opening market and the pile. A rule may give a `Ruleset` another."""

    def deal(self, dealing: Dealing) -> Cards:
        raise NotImplementedError

    def held_cards(self, plants: tuple[Plant, ...]) -> dict[int, Plant]:
        """By number, the cards that the deal leaves out for a rule to bring in later."""
        return {}


@final
@dataclass(frozen=True)
class LayeredRecipe(Recipe):
    """From the top: plants in rising order, plants shuffled with the Step 3 card, and the rest."""

    remove: tuple[int, ...]
    # The highest plants of the first two layers.
    ordered_to: int
    step3_to: int

    def deal(self, dealing: Dealing) -> Cards:
        dealing.take(self.remove)
        market = dealing.take_lowest(dealing.market_size)
        ordered = dealing.take_up_to(self.ordered_to)
        middle = dealing.shuffled(dealing.take_up_to(self.step3_to), [STEP3_CARD])
        return Cards(tuple(market), (*ordered, *middle, *dealing.shuffled(dealing.take_up_to())))


@final
@dataclass(frozen=True)
class UsualRecipe(Recipe):
    """The base game's set-up, with the changes that the rule "deck-setup" can make to it."""

    top: tuple[int, ...] = ()
    remove: tuple[int, ...] = ()
    # Shuffled with the first `near_top_depth` cards, beneath `top`.
    near_top: tuple[int, ...] = ()
    near_top_depth: int = 0
    remove_kinds: tuple[str, ...] = ()
    # Plants that are always in the opening market, and plants that are never removed unseen.
    market: tuple[int, ...] = ()
    keep: tuple[int, ...] = ()
    beneath_step3: int = 0
    # Kept out of the pile for a rule to bring in later.
    held_back: tuple[int, ...] = ()
    # The deck's own top cards (plant 13), used if `top` is empty and the market is not random.
    usual_top: tuple[int, ...] = ()

    def deal(self, dealing: Dealing) -> Cards:
        dealing.remove_kinds(self.remove_kinds)
        dealing.take((*self.remove, *self.held_back))
        market = dealing.take(self.market[: dealing.market_size])
        top = dealing.take(self.top if dealing.low else self.top or self.usual_top)
        near_top = dealing.take(self.near_top)
        if dealing.low:
            rest = self._deal_at_random(dealing, dealing.low, market, top)
        else:
            market += dealing.take_lowest(dealing.market_size - len(market))
            dealing.remove_unseen(dealing.removed, self.keep)
            rest = dealing.shuffled(dealing.take_up_to())
        dealing.on_top = len(top)
        depth = self.near_top_depth if near_top else 0
        pile = [*top, *dealing.shuffled(near_top, rest[:depth]), *rest[depth:]]
        pile.insert(max(len(top), len(pile) - self.beneath_step3), STEP3_CARD)
        return Cards(tuple(sorted(market)), tuple(pile))

    def held_cards(self, plants: tuple[Plant, ...]) -> dict[int, Plant]:
        """Of twins, the one that the deck lists last."""
        held = [plant for plant in plants if plant.number in self.held_back and not plant.plus]
        return {plant.number: plant for plant in held if not plant.is_among(self.remove_kinds)}

    def _deal_at_random(
        self, dealing: Dealing, low: LowPlants, market: list[Plant], top: list[Plant]
    ) -> list[Card]:
        """Fills `market` and `top`, and gives the rest of the pile."""
        wanted = dealing.market_size - len(market)
        on_top = low.top == "low" and not any(plant.number <= low.up_to for plant in top)
        spare = dealing.left_up_to(low.up_to) - wanted - int(on_top)
        dealing.remove_unseen(min(low.low_removed, spare), self.keep, highest=low.up_to)
        dealing.remove_unseen(low.high_removed, self.keep, lowest=low.up_to + 1)
        market += dealing.take_at_random(wanted, low.up_to)
        market += dealing.take_lowest(dealing.market_size - len(market))
        top[:0] = dealing.take_at_random(int(on_top), low.up_to)
        upper = dealing.shuffled(dealing.take_up_to(low.up_to)) if low.top == "all-low" else []
        rest = dealing.shuffled(dealing.take_up_to())
        if low.top == "high":
            high = (i for i, c in enumerate(rest) if isinstance(c, Plant) and c.number > low.up_to)
            if first := next(high, 0):
                rest[0], rest[first] = rest[first], rest[0]
        return upper + rest
