"""Loads plant decks."""

from dataclasses import replace
from functools import cache

from mapkit.errors import FileError, MapkitError
from mapkit.formats.documents import document_nodes, read_document
from mapkit.formats.files import PathLike, read_text
from mapkit.formats.shipped import DECKS, deck_names, deck_path
from mapkit.formats.yaml_writer import document_lines
from mapkit.limits import MAX_PLANTS
from mapkit.model.cache import cached_per_map
from mapkit.model.deck import Deck
from mapkit.model.map import Map
from mapkit.text import all_of, msg, paragraph
from mapkit.text.phrases import suggestion

BASE_DECK = "base"


def load_deck(name_or_path: PathLike) -> Deck:
    """Read a deck file, or a shipped deck by its name. Raises `FileError`."""
    path = deck_path(name_or_path)
    return parse_deck(read_text(path).text, str(path))


def parse_deck(text: str, file: str = "") -> Deck:
    deck = read_document(Deck, text, file)
    if not deck.plants and not deck.based_on:
        raise FileError('This is not a deck: it lists no "plants".', file)
    require_deck_size(deck, file)
    return replace(deck, file=file)


def deck_text(deck: Deck) -> str:
    return "\n".join(document_lines(document_nodes(deck))) + "\n"


def require_deck_size(deck: Deck, file: str) -> None:
    if len(deck.plants) > MAX_PLANTS:
        place = deck.plants[MAX_PLANTS].place() or ()
        raise FileError(f"The deck passes the limit of {MAX_PLANTS} plants.", file, *place[:2])


@cached_per_map
def deck_of(board: Map) -> Deck:
    """The deck that a map is played with, whole. A map can name a shipped deck, never a file."""
    if isinstance(deck := board.deck, Deck):
        return deck.written_out(named_deck(deck.based_on) if deck.based_on else None)
    return named_deck(deck or BASE_DECK)


def named_deck(typed: str) -> Deck:
    """A shipped deck. Raises `MapkitError` if there is none of this name."""
    name = typed.strip().lower()
    if name not in (names := deck_names()):
        hint = suggestion(name, names) or msg("The shipped decks are {decks}.", decks=all_of(names))
        raise MapkitError(paragraph(msg('There is no deck named "{name}".', name=typed), hint))
    return _shipped_deck(name)


@cache
def _shipped_deck(name: str) -> Deck:
    return load_deck(DECKS / f"{name}.yaml")
