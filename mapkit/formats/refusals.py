"""What every reader says when it refuses a file."""

from mapkit.errors import FileError
from mapkit.limits import MAX_NESTING, MAX_VALUES
from mapkit.model.nodes import Node, Place
from mapkit.text import Message

EMPTY = "The file is empty."
FENCE = "Remove the lines with ```, which came with a copy from a chat or a web page"
TOO_DEEP = f"Values nest deeper than the limit of {MAX_NESTING}."
TOO_MANY_VALUES = f"The file passes the limit of {MAX_VALUES:,} values."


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
