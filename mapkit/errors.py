"""The errors that Mapkit raises on purpose. Each one's text is fit to show to a user."""

from mapkit.text import Message, msg


class MapkitError(ValueError):
    """Something that was asked for cannot be done, for a reason the user can mend."""

    @property
    def text(self) -> Message:
        """The reason. One that was raised as plain text is the value of a message."""
        reason = self.args[0] if self.args else ""
        return reason if isinstance(reason, Message) else msg("{text}", text=reason)


class FileError(MapkitError):
    """A file cannot be read or written. Lines and columns count from 1."""

    def __init__(
        self,
        cause: Message | str,
        file: str = "",
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(cause, file, line, column)
        self.cause = str(cause)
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
        return at_place(self.cause, self.file, self.line, self.column)


class EditError(MapkitError):
    """An edit makes no sense on this map, such as renaming a city to a name that is taken."""


class IllegalActionError(MapkitError):
    """The rules forbid an action. The game is as it was before."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


class UnplayableError(MapkitError):
    """A game cannot start on this map with these options."""


def at_place(words: str, file: str, line: int | None = None, column: int | None = None) -> str:
    place = ":".join(str(part) for part in (file, line, column) if part)
    return f"{place}: {words}" if place else words
