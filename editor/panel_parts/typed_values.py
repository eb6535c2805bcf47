"""Reads what was typed or pasted into a box. Each function raises `EditError` for anything else."""

import re
import unicodedata
from collections.abc import Iterable

from mapkit.errors import EditError
from mapkit.formats.schema.scalars import whole_number
from mapkit.limits import MAX_COORDINATE, MAX_NUMBER


def whole(text: str, what: str = "This") -> int:
    number = whole_number(text)
    if number is None or number < 0:
        raise EditError(f"{what} must be a whole number from 0 to {MAX_NUMBER:,}{_not(text)}.")
    return number


def wholes(text: str, what: str = "Each") -> tuple[int, ...]:
    """Numbers with commas, semicolons, slashes or spaces between them."""
    return tuple(whole(word, what) for word in re.split(r"[\s,;/]+", text) if word)


def wholes_text(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def measure(text: str, what: str = "This") -> float:
    try:
        # A decimal comma is as good as a point.
        number = float(text.replace(",", "."))
    except ValueError:
        number = float("nan")
    if not abs(number) <= MAX_COORDINATE:
        raise EditError(f"{what} must be a number up to {MAX_COORDINATE:,}{_not(text)}.")
    return number


def measure_text(number: float) -> str:
    return f"{number:.10g}"


def _not(text: str) -> str:
    return f', not "{text.strip()[:40]}"' if text.strip() else ""


def natural_order(text: str) -> list[str | int]:
    """A sort key that puts 9 before 10, and Évreux among the other names in E."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    pieces = re.split(r"([0-9]{1,12})", bare.casefold())
    return [int(piece) if place % 2 else piece for place, piece in enumerate(pieces)]
