"""Levers on a plant's card."""

import re
from collections.abc import Iterator
from dataclasses import replace

from mapkit.formats.deckfile import BASE_DECK, deck_of, named_deck
from mapkit.formats.mapfile import map_text
from mapkit.formats.shipped import deck_names
from mapkit.model import Map, PlantCard
from mapkit.rules.deck_edits import as_deck
from mapkit.rules.phrases import card_in_words
from mapkit.text import Message, msg, plural
from mapkit.tuner.alterations import PlantChange
from mapkit.tuner.levers.lever import Draft, Lever, Setting, lever_of

_MOST_BURNT, _MOST_ADDED = 3, 5
_RENUMBERINGS = {True: (1.25, 1.5, 2.0, 2.5, 3.0), False: (0.8, 0.6, 0.45, 0.3)}


def card_levers(draft: Draft, label: str, weaker: bool) -> Iterator[Lever]:
    """The cities that it supplies, the fuel that it burns, and its number."""
    deck = deck_of(draft.played)
    for card in (card for card in deck.plants if card.label == label):
        powers = range(card.powers + 1, card.powers + _MOST_ADDED + 1)
        burns = range(card.burns - 1, 0, -1)
        if weaker:
            powers = range(card.powers - 1, 0, -1)
            burns = range(card.burns + 1, _MOST_BURNT + 1 if card.burns else 0)
        supplies = (
            plural(
                "supplies {count} city in place of {old}",
                "supplies {count} cities in place of {old}",
                count,
                old=card.powers,
            )
            for count in powers
        )
        yield from lever_of(
            (
                _changed(draft, card, replace(card, powers=count), text)
                for count, text in zip(powers, supplies, strict=True)
            ),
            gradual=True,
        )
        text = msg("burns {count} in place of {old}", old=card.burns)
        yield from lever_of(
            (
                _changed(draft, card, replace(card, burns=n), text.with_values(count=n))
                for n in burns
            ),
            gradual=True,
        )
        if card.number not in deck.top and not _is_named(draft.played, card):
            yield from lever_of(_renumbered(draft, card, weaker), gradual=True)


def _renumbered(draft: Draft, card: PlantCard, higher: bool) -> Iterator[Setting]:
    plants = deck_of(draft.played).plants
    taken = {each.label for each in plants}
    numbers = sorted(each.number for each in plants)
    # The opening market keeps its cards.
    opening = numbers[:8][-1]
    for factor in _RENUMBERINGS[higher] if card.number > opening else ():
        number = min(max(round(card.number * factor), opening + 1), numbers[-1])
        new = replace(card, number=number, plus=str(number) in taken)
        if new.label not in taken and number != card.number:
            text = msg("gets the number {label}", label=new.label)
            yield _changed(draft, card, new, text)._replace(label=new.label)


def _is_named(board: Map, card: PlantCard) -> bool:
    """Whether a rule may name it, and would lose it with its number."""
    return str(card.number) in re.findall(r"\d+", map_text(Map(rules=board.rules)))


def shipped_cards(draft: Draft, label: str | None = None) -> Iterator[Lever]:
    """Each card that the designer has changed, or this one, goes back to the shipped deck's."""
    shipped = {_figures(card) for name in deck_names() for card in named_deck(name).plants}
    deck = deck_of(draft.played)
    base = named_deck(as_deck(draft.played.deck).based_on or deck.family or BASE_DECK)
    usual = {card.label: card for card in base.plants if label in (None, card.label)}
    for card in deck.plants:
        if _figures(card) not in shipped and (old := usual.get(card.label)):
            new = replace(card, fuel=old.fuel, burns=old.burns, powers=old.powers)
            text = msg("the usual card, {card}", card=card_in_words(new, draft.played.fuel_table))
            yield from lever_of([_changed(draft, card, new, text)], restores=label is None)


def _figures(card: PlantCard) -> object:
    return (card.label, card.fuel, card.burns, card.powers)


def _changed(draft: Draft, old: PlantCard, new: PlantCard, change: Message) -> Setting:
    layer, _ = draft.stated(lambda holder: holder.deck)
    about = msg("Plant {plant}", plant=old.label)
    text = msg("{subject}: {change}", subject=about, change=change)
    return Setting((PlantChange(text, old, new, layer=layer),), change, about)
