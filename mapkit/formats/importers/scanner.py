"""Splits a text into tokens that keep their place.

The usual readers of JSON, TOML, GML and DOT give no lines, and drop or refuse repeated entries.
The validator needs both, so these small grammars are parsed here.
"""

import html
import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from mapkit.errors import FileError
from mapkit.formats.reader_messages import FENCE, TOO_DEEP, TOO_MANY_VALUES, error_at
from mapkit.limits import MAX_NESTING, MAX_VALUES
from mapkit.model.nodes import Place

QUOTED = r'"(?:[^"\\]|\\.)*+"'
_ENTITY = re.compile(r"&#?\w{1,32};")


class Lines:
    """Turns offsets in a text into places."""

    def __init__(self, text: str) -> None:
        self.starts = array("L", [0])
        self.starts.extend(match.end() for match in re.finditer(r"\r\n?|\n", text))

    def place(self, start: int, end: int) -> Place:
        first, last = bisect_right(self.starts, start), bisect_right(self.starts, end)
        return Place(
            first, start - self.starts[first - 1] + 1, last, end - self.starts[last - 1] + 1
        )


class Token(NamedTuple):
    # "quoted", "word", "mark", or "end" after the last.
    kind: str
    text: str
    place: Place


def grammar(comments: str, quoted: str, word: str, marks: str = ".") -> re.Pattern[str]:
    parts = f"(?P<quoted>{quoted})|(?P<word>{word})|(?P<mark>{marks})|(?P<end>\\Z)"
    return re.compile(rf"(?:\s+|{comments})*+(?:{parts})", re.DOTALL)


def without_entities(text: str) -> str:
    """`html.unescape` would raise on a number of thousands of digits."""
    return _ENTITY.sub(lambda match: html.unescape(match[0]), text)


class Scanner:
    def __init__(self, text: str, file: str, file_type: str, tokens: re.Pattern[str]) -> None:
        self.text, self.file, self.file_type, self.tokens = text, file, file_type, tokens
        self.lines = Lines(text)
        self.offset = self.depth = 0
        self.values = 0.0
        self.last = self.next = self._scan()

    def _scan(self) -> Token:
        match = self.tokens.match(self.text, self.offset)
        assert match is not None and match.lastgroup is not None
        self.offset, kind = match.end(), match.lastgroup
        return Token(kind, match[kind], self.lines.place(*match.span(kind)))

    def take(self) -> Token:
        self.last, self.next = self.next, self._scan()
        self.count(0.25 if self.last.kind == "mark" else 1)
        return self.last

    def count(self, values: float) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            raise error_at(TOO_MANY_VALUES, self.last.place, self.file)

    def sees(self, *marks: str) -> bool:
        return self.next.kind == "mark" and self.next.text in marks

    def accept(self, *marks: str) -> bool:
        return self.sees(*marks) and bool(self.take())

    def expect(self, mark: str) -> None:
        if not self.accept(mark):
            raise self.unexpected(f'"{mark}"')

    def take_value(self, wanted: str) -> Token:
        if self.next.kind not in ("quoted", "word"):
            raise self.unexpected(wanted)
        return self.take()

    def unexpected(self, wanted: str) -> FileError:
        if self.text.startswith("```", self.offset - 1):
            return error_at(
                f"This is not valid {self.file_type}. {FENCE}.", self.next.place, self.file
            )
        found = "the file ends" if self.next.kind == "end" else f'it has "{self.next.text[:20]}"'
        problem = "this quote is not closed" if self.sees('"', "'") else ""
        return self.error(problem or f"{wanted} belongs here, but {found}", self.next.place)

    def error(self, problem: str, place: Place) -> FileError:
        return error_at(f"This is not valid {self.file_type}: {problem}.", place, self.file)

    def since(self, start: Place) -> Place:
        end = self.last.place
        return start._replace(end_line=end.end_line, end_column=end.end_column)

    def entries_until(self, close: str) -> Iterator[None]:
        """Stops before each entry within brackets, for the caller to take it."""
        with self.nested():
            while not self.accept(close):
                yield
                if not self.accept(",") and not self.sees(close):
                    raise self.unexpected(f'a comma or "{close}"')

    @contextmanager
    def nested(self, levels: int = 1) -> Iterator[None]:
        self.depth += levels
        if self.depth > MAX_NESTING:
            raise error_at(TOO_DEEP, self.last.place, self.file)
        yield
        self.depth -= levels
