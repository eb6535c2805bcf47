"""Where a map came from."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from mapkit.model.nodes import Place
from mapkit.text import Message

RemarkKind: TypeAlias = Literal["one-sided-link", "unread-row", "unread-value", "duplicate-city"]


class Remark(NamedTuple):
    """A mistake in an imported file that a `Map` cannot hold. The validator reports each one.

    - `one-sided-link`: the file gives its links from both ends, but this one from one end only.
      The map has the link.
    - `unread-row`: a row or an entry made no sense, so the map lacks it.
    - `unread-value`: the map has the city, but not this value of it, such as its position.
    - `duplicate-city`: two cities had one name, so the map has the second under another.
    """

    kind: RemarkKind
    text: Message
    place: Place | None = None
    cities: tuple[str, ...] = ()

    @property
    def message(self) -> str:
        return str(self.text)


@dataclass(frozen=True)
class Source:
    """The text that a map was read from, so that a save can keep its comments and layout."""

    file: str
    text: str = field(repr=False)
    encoding: str = "utf-8"
    # What an imported map was read as, such as "CSV". Empty for Mapkit's own YAML.
    file_type: str = ""
    remarks: tuple[Remark, ...] = ()
    # Every file and sheet of an import. `Place.file` names the one that a place lies in.
    parts: tuple[Source, ...] = field(default=(), repr=False)

    @property
    def imported(self) -> bool:
        """If so, the map must be saved under a new name: `save_map` refuses its own files."""
        return bool(self.file_type)

    def text_of(self, file: str) -> str:
        """The text that a place with this `file` points into."""
        return next((part.text for part in self.parts if part.file == file), self.text)
