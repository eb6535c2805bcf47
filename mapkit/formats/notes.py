"""What a reader tells of how it read a file."""

from typing import NamedTuple

from mapkit.errors import at_place
from mapkit.text import Message, msg

# The first note on each file.
READ_AS, READ_AS_WITH = msg("Read as {form}."), msg("Read as {form}: {found}.")
SUMMARIES = frozenset((READ_AS.id, READ_AS_WITH.id))


class Note(NamedTuple):
    text: Message
    # Empty for a note on all the files together.
    file: str = ""
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return at_place(str(self.text), self.file, self.line, self.column)
