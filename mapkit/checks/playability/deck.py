"""A deck by itself, and the fuels that its cards name."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from mapkit.checks.findings import Finding, Fix
from mapkit.checks.phrases import some
from mapkit.checks.registry import check, code
from mapkit.errors import MapkitError
from mapkit.formats.deckfile import deck_of, named_deck
from mapkit.model import Deck, FuelTable, Map, PlantCard
from mapkit.model.deck import PLAIN_KINDS
from mapkit.model.nodes import Place
from mapkit.model.settings import plain_word
from mapkit.rules.fuel_edits import called_by_key
from mapkit.rules.fuel_words import unknown_fuels
from mapkit.rules.parameters import no_such_fuel
from mapkit.text import Key, Message, all_of, msg, plural
from mapkit.text.phrases import closest

UNKNOWN_DECK = code(
    "unknown-deck",
    "error",
    what="`deck` names no shipped deck.",
    why="There would be no plants to play with.",
    mend="Name a shipped deck, write the deck out in the map, or pass a deck file with `--deck`.",
    example="deck: nwe",
)
DUPLICATE_PLANT = code(
    "duplicate-plant",
    "error",
    what="Two plants of a deck have one number.",
    why="Numbers sort the market and break ties in player order, so each must be different.",
    mend="Renumber one, or give one `plus: true`, which ranks it just above the other.",
    example="""
        deck:
          plants:
            - {number: 3, fuel: oil, burns: 2, powers: 1}
            - {number: 3, fuel: coal, burns: 2, powers: 1}
    """,
)
BAD_PLANT = code(
    "bad-plant",
    "error",
    what="""
        A plant's figures do not fit its kind, it has two labels or one that is a fuel's name, or
        `top`, `remove` or `labels` names a plant that the deck lacks.
    """,
    why="The card could not be played as written.",
    mend="""
        Every plant needs a number from 1 up and supplies at least one city. Ecological and fusion
        plants burn nothing, and all others at least one token.
    """,
    example="""
        deck:
          plants:
            - {number: 3, fuel: oil, powers: 1}
    """,
)


UNKNOWN_FUEL = code(
    "unknown-fuel",
    "error",
    what="A plant burns a fuel that the map does not have.",
    why="The plant could never run.",
    mend="Correct the word, or add the fuel under `fuel`.",
    example="""
        deck:
          based_on: base
          plants:
            - {number: 41, fuel: gas, burns: 2, powers: 6}
    """,
)


@check(UNKNOWN_DECK, DUPLICATE_PLANT, BAD_PLANT, UNKNOWN_FUEL, sees="played")
def deck_cards(board: Map) -> Iterator[Finding]:
    try:
        deck = deck_of(board)
    except MapkitError as error:
        own = board.deck if isinstance(board.deck, Deck) else None
        place = own.place("based_on") if own else board.place("deck")
        yield UNKNOWN_DECK.finding(error.text, place, file=own.file if own else "")
        return
    yield from _cards(deck)
    if isinstance(board.deck, Deck):
        yield from _unknown_fuels(board.deck, board.fuel_table)
        for fault, place in (
            *_idle_numbers(board.deck, deck),
            *_bad_labels(board.deck, board.fuel_table),
        ):
            yield BAD_PLANT.finding(fault, place, file=deck.file)


def _unknown_fuels(deck: Deck, fuels: FuelTable) -> Iterator[Finding]:
    """One finding for each word, however many cards have it."""
    cards: dict[str, list[PlantCard]] = {}
    for card in deck.plants:
        for word in unknown_fuels(card, fuels):
            cards.setdefault(word, []).append(card)
    for word, (first, *rest) in cards.items():
        message = plural(
            "Plant {plants}: {fault}",
            "Plants {plants}: {fault}",
            1 + len(rest),
            plants=some(card.label for card in (first, *rest)),
            fault=no_such_fuel(word, fuels, PLAIN_KINDS),
        )
        fixes = []
        if meant := closest(word, (*fuels.words, *PLAIN_KINDS)):
            respell = partial(called_by_key, name=word, key=meant)
            fixes.append(Fix(msg('Change it to "{name}"', name=meant), False, respell))
        yield UNKNOWN_FUEL.finding(message, first.place("fuel"), fixes=fixes, file=deck.file)


def _idle_numbers(stated: Deck, deck: Deck) -> Iterator[tuple[Message, Place | None]]:
    if stated.remove and not stated.based_on:
        message = msg(
            '"{key}" takes plants out of a shipped deck, which "{other_key}" must name.',
            key=Key("remove"),
            other_key=Key("based_on"),
        )
        yield message, stated.place("remove")
    elif stated.remove:
        shipped = {card.number for card in named_deck(stated.based_on).plants}
        if missing := [number for number in stated.remove if number not in shipped]:
            yield _lacks(Key("remove"), missing), stated.place("remove")
    numbers = {card.number for card in deck.plants if not card.plus}
    for label in stated.labels:
        if missing := [number for number in label.plants if number not in numbers]:
            yield _lacks(label.name, missing), label.place()


def _bad_labels(deck: Deck, fuels: FuelTable) -> Iterator[tuple[Message, Place | None]]:
    given = [(card.called, [card.label], card.place("called")) for card in deck.plants]
    given += [(one.name, list(map(str, one.plants)), one.place()) for one in deck.labels]
    has: dict[str, str] = {}
    for label, plants, place in (each for each in given if each[0].strip()):
        word = plain_word(label)
        if fuels.find(word) or word in PLAIN_KINDS:
            yield (
                msg(
                    '"{name}" is a fuel or a kind of plant already, so it cannot be a label.',
                    name=label,
                ),
                place,
            )
        elif twice := [p for p in plants if has.setdefault(p, word) != word and not deck.twins]:
            yield (
                msg("Plant {plants} has two labels, and can have one.", plants=all_of(twice)),
                place,
            )


def _lacks(key: str, numbers: list[int]) -> Message:
    return msg(
        '"{key}" names plant {plants}, which the deck lacks.', key=key, plants=all_of(numbers)
    )


def _cards(deck: Deck) -> Iterator[Finding]:
    seen: Counter[str] = Counter()
    for card in deck.plants:
        seen[card.label] += 1
        if seen[card.label] == 2 + deck.twins:
            if deck.twins:
                message = msg("The deck has plant {plant} three times.", plant=card.label)
            else:
                message = msg("The deck has plant {plant} twice.", plant=card.label)
            yield DUPLICATE_PLANT.finding(message, card.place("number"), file=deck.file)
        if fault := card.fault:
            message = msg("Plant {plant} {fault}.", plant=card.label, fault=fault[1])
            yield BAD_PLANT.finding(message, card.place(fault[0]), file=deck.file)
    if missing := [number for number in deck.top if str(number) not in seen]:
        message = _lacks(Key("top"), missing)
        yield BAD_PLANT.finding(message, deck.place("top"), file=deck.file)
