"""What a user can say to settle how another program's file is read."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mapkit.text import Key

ROLES = ("name", "id", "region", "color", "x", "y", "lat", "lon", "from", "to", "cost")
SKIPPED_COLUMN = "skip"
ZERO_MEANINGS = ("free", "none")


class Role(Key):
    """A role of `ImportOptions.fields`, as the value of a message."""

    __slots__ = ()


@dataclass(frozen=True)
class ImportOptions:
    """Each is the command-line option of the same name. Mapkit's maps heed `encoding`."""

    # One of `file_types.FILE_TYPES`, where neither the name nor the content tells.
    read_as: str | None = None
    encoding: str | None = None
    separator: str | None = None
    # The role of each column of a table with no header.
    columns: tuple[str, ...] = ()
    # From a role to the header or key that has it.
    fields: Mapping[str, str] = field(default_factory=dict)
    # The sheet of a workbook, or one map of a file that holds several.
    part: str | None = None
    # What 0 means in a cost matrix: one of `ZERO_MEANINGS`.
    zero: str | None = None


def is_separator(text: str) -> bool:
    return len(text) == 1 and text not in '"\r\n'
