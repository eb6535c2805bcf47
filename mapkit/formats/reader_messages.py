"""What a reader tells of how it read a file, and what it says when it refuses one."""

from typing import NamedTuple

from mapkit.errors import FileError, at_place
from mapkit.limits import MAX_NESTING, MAX_VALUES
from mapkit.model.nodes import Node, Place
from mapkit.text import Message, msg

# The first note on each file.
READ_AS, READ_AS_WITH = msg("Read as {file_type}."), msg("Read as {file_type}: {found}.")
SUMMARIES = frozenset((READ_AS.id, READ_AS_WITH.id))

EMPTY = "The file is empty."
FENCE = "Remove the lines with ```, which came with a copy from a chat or a web page"
TOO_DEEP = f"Values nest deeper than the limit of {MAX_NESTING}."
TOO_MANY_VALUES = f"The file passes the limit of {MAX_VALUES:,} values."


class Note(NamedTuple):
    text: Message
    # Empty for a note on all the files together.
    file: str = ""
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return at_place(str(self.text), self.file, self.line, self.column)


class UnrecognisedError(FileError):
    """A file or a sheet can be read, but shows no cities or links."""


def error_at(
    cause: Message | str,
    where: Node | Place | None,
    file: str = "",
    kind: type[FileError] = FileError,
) -> FileError:
    place = where if where is None or isinstance(where, Place) else where.place
    if place is None:
        return kind(cause, file)
    return kind(cause, place.file or file, place.line, place.column)
