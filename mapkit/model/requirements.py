"""What edits require of their arguments. Each function raises `EditError`."""

from collections.abc import Collection, Iterable, Mapping
from numbers import Integral

from mapkit.errors import EditError
from mapkit.limits import MAX_NUMBER
from mapkit.text.phrases import did_you_mean


def require_known(names: Iterable[str], known: Collection[str], noun: str) -> set[str]:
    chosen = [names] if isinstance(names, str) else list(names)
    for name in chosen:
        if name not in known:
            raise EditError(f'There is no {noun} named "{name}".{did_you_mean(name, known)}')
    return set(chosen)


def require_free(name: str, taken: Mapping[str, object], noun: str) -> None:
    if not name.strip():
        raise EditError(f"A {noun} needs a name.")
    if name in taken:
        raise EditError(f'There is already a {noun} named "{name}".')


def require_room(count: int, limit: int, nouns: str) -> None:
    """`count` is how many there would be."""
    if count > limit:
        raise EditError(f"A map holds at most {limit:,} {nouns}.")


def require_link(a: str, b: str, cost: int) -> None:
    if a == b:
        raise EditError(f"{a} cannot be connected to itself.")
    is_whole = isinstance(cost, Integral) and not isinstance(cost, bool)
    if not is_whole or not 0 <= cost <= MAX_NUMBER:
        raise EditError(f"A cost is a whole number from 0 to {MAX_NUMBER:,}, not {cost!r}.")
