"""Small pieces of English for messages."""

import difflib
from collections.abc import Iterable

from mapkit.text import Message, msg


def listed(items: Iterable[object], joiner: str = "and", most: int | None = None) -> str:
    """Join items as "a, b and c", or as "a, b and 5 more" past `most`."""
    words = [str(item) for item in items]
    if most is not None and len(words) > most + 1:
        words = [*words[:most], f"{len(words) - most} more"]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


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
