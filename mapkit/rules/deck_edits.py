"""Edits to a map's deck. One that is based on a shipped deck states only how it differs."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from mapkit.formats.deckfile import BASE_DECK, deck_of, named_deck
from mapkit.model import Deck, Map, PlantCard
from mapkit.model.deck import PlantLabel
from mapkit.rules.edits import unplaced

# A number, the tokens burnt and the cities supplied, like those of the base deck's neighbours.
_NEW_PLANTS = ((12, 2, 2), (19, 2, 3), (24, 2, 4), (31, 2, 5), (38, 3, 7))


def as_deck(stated: str | Deck | None) -> Deck:
    """A shipped deck's name is a deck that is based on it, and changes nothing."""
    return stated if isinstance(stated, Deck) else Deck(based_on=stated or BASE_DECK)


def restated(stated: Deck, whole: Deck) -> Deck:
    """What a file that said `stated` must say to give `whole`, in which every card is listed."""
    labelled = {number for label in stated.labels for number in label.plants}
    if not stated.based_on:
        return _with_labels(whole, labelled, stated)
    base = named_deck(stated.based_on)
    usual, wanted = _by_rank(base.plants), _by_rank(whole.plants)
    kept = {rank for rank, cards in wanted.items() if cards == usual.get(rank)}
    short = _with_labels(whole, labelled | {n for n, plus in kept if not plus}, stated)
    removed = tuple(sorted({number for number, plus in usual if (number, plus) not in wanted}))
    top = tuple(number for number in whole.top if number not in removed)
    short = replace(
        short,
        based_on=stated.based_on,
        remove=removed,
        family=None if whole.family == base.family else whole.family,
        top=() if top == tuple(n for n in base.top if n not in removed) else top,
        twins=whole.twins and not base.twins,
        figures=None if whole.figures == base.figures else whole.figures,
        plants=tuple(c for c in short.plants if c.called or (c.number, c.plus) not in kept),
    )
    again = short.written_out(base)
    same_cards = Counter(again.plants) == Counter(whole.plants)
    if same_cards and replace(again, plants=()) == replace(whole, plants=(), top=top):
        return short
    # Such as a deck with no card on top, which a list of changes cannot say.
    return own_copy(whole, base)


def own_copy(deck: Deck, shipped: Deck) -> Deck:
    """What the shipped deck says of itself would not be true of the copy."""
    own_name = deck.name not in ("", shipped.name) or not shipped.name
    notes = "" if deck.notes == shipped.notes else deck.notes
    return replace(
        unplaced(deck), name=deck.name if own_name else f"{shipped.name}, changed", notes=notes
    )


def add_plants_for(board: Map, fuel: str) -> Map:
    """Five plants that burn a fuel, from small to large. Raises `MapkitError` for a bad deck."""
    taken = {card.number for card in deck_of(board).plants if card.plus}
    stated, cards = as_deck(board.deck), []
    for number, burns, powers in _NEW_PLANTS:
        while number in taken:
            number += 1
        taken.add(number)
        cards.append(PlantCard(number, fuel, burns, powers, plus=True))
    return replace(board, deck=replace(stated, plants=(*stated.plants, *cards)))


def _by_rank(cards: Iterable[PlantCard]) -> dict[tuple[int, bool], Counter[PlantCard]]:
    """The cards without their labels."""
    ranks: dict[tuple[int, bool], Counter[PlantCard]] = {}
    for card in cards:
        ranks.setdefault((card.number, card.plus), Counter())[replace(card, called="")] += 1
    return ranks


def _with_labels(deck: Deck, numbers: set[int], old: Deck) -> Deck:
    """With the labels of these plants moved from their cards to `labels`."""
    words: dict[int, set[str]] = {}
    for card in deck.plants:
        if card.number in numbers and not card.plus:
            words.setdefault(card.number, set()).add(card.called)
    # Twins with different labels must each keep their own.
    moved = {n: min(called) for n, called in sorted(words.items()) if len(called) == 1}
    before = {label.name: label for label in old.labels}
    labels = []
    for word in filter(None, dict.fromkeys((*before, *moved.values()))):
        label = before.get(word, PlantLabel(word))
        if plants := [number for number, called in moved.items() if called == word]:
            labels.append(
                label if sorted(label.plants) == plants else replace(label, plants=tuple(plants))
            )
    cards = (replace(c, called="") if c.number in moved and not c.plus else c for c in deck.plants)
    return replace(deck, labels=tuple(labels), plants=tuple(cards))
