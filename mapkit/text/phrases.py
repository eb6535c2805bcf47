"""Small pieces of English for messages."""

import difflib
from collections.abc import Iterable
from typing import Literal

from mapkit.text import Message, all_of, msg, one_of


def listed(
    items: Iterable[object], joiner: Literal["and", "or"] = "and", most: int | None = None
) -> str:
    """`all_of` or `one_of` in English, for a text that is not a `Message`."""
    return str((one_of if joiner == "or" else all_of)(items, most))


def counted(count: int, noun: str) -> str:
    """Give "1 city" or "7 cities"."""
    if count == 1:
        return f"1 {noun}"
    if noun.endswith("y") and noun[-2] not in "aeiou":
        return f"{count:,} {noun[:-1]}ies"
    return f"{count:,} {noun}s"


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is probably a slip for."""
    folded = {option.casefold(): option for option in known}
    matches = difflib.get_close_matches(word.casefold(), folded, n=1, cutoff=0.7)
    return folded[matches[0]] if matches else None


def was_meant(match: str | None) -> Message | None:
    return None if match is None else msg('Did you mean "{name}"?', name=match)


def suggestion(word: str, known: Iterable[str]) -> Message | None:
    return was_meant(closest(word, known))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to an error's text, with its leading space, or nothing."""
    hint = suggestion(word, known)
    return f" {hint}" if hint else ""
