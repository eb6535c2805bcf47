"""Finds the city or region that a reference means."""

from collections import Counter
from collections.abc import Iterable, Sequence

from mapkit.formats.importers.draft import Draft, Entry
from mapkit.model.nodes import Scalar
from mapkit.spelling import loosely
from mapkit.text import msg


class Directory:
    """Looks up by id, by name, then in any case and spacing. A misspelling is never mended."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.exact: dict[str, str] = {}
        for role in ("id", "name"):
            for entry in entries:
                if role in entry.values:
                    self.exact.setdefault(entry.values[role].text, entry.name.text)
        self.caseless: dict[str, set[str]] = {}
        for key, name in self.exact.items():
            self.caseless.setdefault(loosely(key), set()).add(name)
        # What was written, and what it was matched to, where only case or spacing differed.
        self.loose: dict[str, str] = {}

    def allow_numbers(self, draft: Draft) -> None:
        """Where links hold only numbers that are not ids, those count the cities."""
        ends = [end.text for link in draft.links for end in (link.a, link.b)]
        # A column of row numbers is not what links mean by the city named "3".
        names = {entry.name.text for entry in self.entries}
        ids = {entry.values["id"].text for entry in self.entries if "id" in entry.values}
        if sum(end in names for end in ends) > sum(end in ids for end in ends):
            self.exact |= {name: name for name in names}
        if not ends or any(
            end in self.exact or not (end.isascii() and end.isdigit()) for end in ends
        ):
            return
        start = int("0" not in ends and str(len(self.entries)) in ends)
        self.exact |= {str(n): entry.name.text for n, entry in enumerate(self.entries, start)}
        draft.note(msg("Took the numbers in links to count the cities, from {start}.", start=start))

    def note_loose_matches(self, draft: Draft) -> None:
        for written, meant in list(self.loose.items())[:1]:
            draft.note(
                msg(
                    'Matched names whatever their case and spacing, such as "{written}" to '
                    '"{name}".',
                    written=written,
                    name=meant,
                )
            )

    def name(self, reference: Scalar) -> Scalar:
        text = reference.text
        if text in self.exact:
            text = self.exact[text]
        elif len(names := self.caseless.get(loosely(text), set())) == 1:
            (text,) = names
            self.loose[reference.text] = text
        return Scalar(text, place=reference.place)


def commonest_spellings(names: Iterable[Scalar]) -> list[Entry]:
    """Stands in for a list that the files lack."""
    found: dict[str, Entry] = {}
    for text, _ in Counter(name.text for name in names).most_common():
        found.setdefault(loosely(text), Entry({"name": Scalar(text)}))
    return list(found.values())
