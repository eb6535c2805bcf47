"""A deck by itself."""

from collections import Counter
from collections.abc import Iterator

from mapkit.checks.findings import Finding
from mapkit.checks.registry import check, code
from mapkit.errors import MapkitError
from mapkit.formats.deckfile import deck_of
from mapkit.model import Deck, Map
from mapkit.text import Key, all_of, msg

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
    what="A plant's figures do not fit its kind, or the deck's `top` names a plant that it lacks.",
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


@check(UNKNOWN_DECK, DUPLICATE_PLANT, BAD_PLANT, sees="played")
def deck_cards(board: Map) -> Iterator[Finding]:
    try:
        deck = deck_of(board)
    except MapkitError as error:
        yield UNKNOWN_DECK.finding(error.text, board.place("deck"))
    else:
        yield from _cards(deck)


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
        message = msg(
            '"{key}" names plant {plants}, which the deck lacks.',
            key=Key("top"),
            plants=all_of(missing),
        )
        yield BAD_PLANT.finding(message, deck.place("top"), file=deck.file)
