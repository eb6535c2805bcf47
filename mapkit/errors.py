"""The errors that Mapkit raises on purpose. Each one's text is fit to show to a user."""

from mapkit.text import Message


class MapkitError(ValueError):
    """Something that was asked for cannot be done, for a reason the user can mend."""


class FileError(MapkitError):
    """A file cannot be read or written. Lines and columns count from 1."""

    def __init__(
        self, cause: str, file: str = "", line: int | None = None, column: int | None = None
    ) -> None:
        super().__init__(cause, file, line, column)
        self.cause = cause
        self.file = file
        self.line = line
        self.column = column
        # Further mistakes that were found in the same reading.
        self.others: tuple[FileError, ...] = ()

    def __str__(self) -> str:
        return "\n".join(error.sentence for error in (self, *self.others))

    @property
    def sentence(self) -> str:
        """The place and the cause of this mistake alone."""
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return f"{place}: {self.cause}" if place else self.cause


class EditError(MapkitError):
    """An edit makes no sense on this map, such as renaming a city to a name that is taken."""


class IllegalActionError(MapkitError):
    """The rules forbid an action. The game is as it was before."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


class UnplayableError(MapkitError):
    """A game cannot start on this map with these options."""
