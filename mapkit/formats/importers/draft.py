"""What has been found in the files so far, still in the files' own words."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from mapkit.errors import FileError
from mapkit.formats.file_types import File
from mapkit.formats.import_options import ImportOptions
from mapkit.formats.importers.costs import Offers, cost_keys
from mapkit.formats.importers.vocabulary import FAILED_FORMULA, folded
from mapkit.formats.reader_messages import READ_AS, READ_AS_WITH, Note, UnrecognisedError, error_at
from mapkit.formats.text_encoding import decode_text, guess_note, is_unicode
from mapkit.limits import MAX_CITIES, MAX_CONNECTIONS
from mapkit.model.map import Map
from mapkit.model.nodes import Node, Place, Scalar
from mapkit.model.source import Remark, RemarkKind, Source
from mapkit.text import Message, all_of, msg, paragraph, plural, quoted

_MOST_REMARKS = MAX_CONNECTIONS
_ROLE_WORDS = {
    "from": "one end",
    "to": "the other end",
    "at": "the position",
    "links": "the neighbours",
    "color": "the colour",
    "lat": "the latitude",
    "lon": "the longitude",
    **{role: f"the {role}" for role in ("name", "id", "region", "cost")},
}
# The usual words of graph files. The readers of DOT and others use them where the file has none.
_GRAPH_WORDS = {
    ("nodes", "the cities"),
    ("edges", "the links"),
    ("source", "from"),
    ("target", "to"),
}


class Entry(NamedTuple):
    """A city or a region, with its values by role. It has a name or an id."""

    values: Mapping[str, Scalar]
    # The file only mentions it, as the head of a list of neighbours or a member of a region.
    passing: bool = False

    @property
    def name(self) -> Scalar:
        return self.values.get("name") or self.values["id"]

    @property
    def code(self) -> Scalar:
        return self.values.get("id") or self.values["name"]


class Link(NamedTuple):
    a: Scalar
    b: Scalar
    cost: Scalar | None
    place: Place | None
    # It stands in a list of the neighbours of `a`, so `b` is likely to list it too.
    one_way: bool = False
    # What may be its cost, until the file has been read and one key is chosen.
    offers: Offers = MappingProxyType({})


@dataclass
class Draft:
    options: ImportOptions
    # Folded names from an earlier reading of the same files.
    known: frozenset[str] = frozenset()
    # A row could not be split, but might be with `known`.
    needs_names: bool = False
    # Some file had sheets or maps to choose from.
    had_parts: bool = False
    # The first file that is a whole Mapkit map.
    own_map: Map | None = None
    title: str = ""
    regions: list[Entry] = field(default_factory=list)
    cities: list[Entry] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    parts: list[Source] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    # Folded headers and keys that were given a role.
    keys_used: set[str] = field(default_factory=set)
    # Each list of links with an entry that could not be read: its key, and the first remark.
    lost_links: list[tuple[str, Remark]] = field(default_factory=list)
    # What was left out while no link was known: the file, the key, the value and whose it is.
    unused: list[tuple[str, str, Node, Scalar | None]] = field(default_factory=list)
    _taken: dict[tuple[str, str], None] = field(default_factory=dict)
    _left_out: dict[str, None] = field(default_factory=dict)
    _asides: dict[Message, None] = field(default_factory=dict)
    _before: tuple[int, int, int] = (0, 0, 0)

    @property
    def file(self) -> str:
        return self.parts[-1].file

    def decode(self, file: File, file_type: str) -> Source:
        """A file's text. `file_type` names it in notes."""
        stated = self.options.encoding
        text, encoding = decode_text(file.data, file.name, stated)
        if not stated and not is_unicode(encoding):
            self.notes.append(guess_note(file.name, encoding))
        return Source(file.name, text, encoding, file_type)

    @contextmanager
    def reading(self, part: Source, may_be_empty: bool = False) -> Iterator[None]:
        """What is added within comes from this file or sheet. If that fails, none of it stays."""
        self.parts.append(part)
        self._taken, self._left_out, self._asides = {}, {}, {}
        self._before = cities, links, remarks = len(self.cities), len(self.links), len(self.remarks)
        try:
            yield
            self.links[links:] = self._with_costs(self.links[links:])
            if not self._sum_up() and not may_be_empty:
                raise self._nothing_found()
        except FileError:
            del self.cities[cities:], self.links[links:], self.remarks[remarks:]
            raise

    def _with_costs(self, links: list[Link]) -> Iterator[Link]:
        keys = cost_keys([link.offers for link in links], self.options.fields)
        for link in links:
            for key in link.offers:
                self.leave_out(key)
            if key := next((key for key in keys if key in link.offers), ""):
                self.took(key, "cost")
            yield link._replace(cost=self._placed(link.offers[key])) if key else link

    def _sum_up(self) -> bool:
        """Write the notes on the current file. False if it held neither cities nor links."""
        cities = sum(not city.passing for city in self.cities[self._before[0] :])
        links = len(self.links) - self._before[1]
        unread = sum(remark.kind == "unread-row" for remark in self.remarks[self._before[2] :])
        if (len(self.cities), len(self.links)) == self._before[:2] or unread > cities + links:
            return False
        found = [plural("{count:,} city", "{count:,} cities", cities)] if cities else []
        found += [plural("{count:,} link", "{count:,} links", links)] if links else []
        summary = READ_AS_WITH.with_values(found=all_of(found)) if found else READ_AS
        sentences = [summary.with_values(file_type=self.parts[-1].file_type), *self._asides]
        if self._taken:
            pairs = (
                msg("{what} for {role}", what=what, role=_ROLE_WORDS.get(role, role))
                for what, role in self._taken
            )
            sentences.append(msg("Took {choices}.", choices=all_of(pairs, most=14)))
        if unused := [key for key in self._left_out if folded(key) not in self.keys_used]:
            sentences.append(msg("Left out {keys}.", keys=all_of(map(quoted, unused), most=8)))
        self.notes += (Note(sentence, self.file) for sentence in sentences)
        return True

    def _nothing_found(self) -> FileError:
        cause = msg(
            "Read as {file_type}, this holds no cities or links that Mapkit recognises. Name the "
            "headers or keys with --field, as in --field from=Start --field to=Goal, a table's "
            "columns with --columns from,to,cost, or the file type with --read-as.",
            file_type=self.parts[-1].file_type,
        )
        for first in self.remarks[self._before[2] :][:1]:
            return error_at(paragraph(first.text, cause), first.place, self.file, UnrecognisedError)
        return UnrecognisedError(cause, self.file)

    def add_city(self, values: Mapping[str, Scalar], passing: bool = False) -> None:
        city = Entry(self._placed_values(values), passing)
        if self._has_failed(city.name):
            return
        if "region" in values and self._has_failed(values["region"], "unread-value"):
            city = Entry({r: value for r, value in city.values.items() if r != "region"}, passing)
        self.cities.append(city)
        # Several files may each speak of every city.
        if len(self.cities) > 8 * MAX_CITIES:
            raise self._too_many(MAX_CITIES, "cities", self.cities[-1].name.place)

    def add_region(self, values: Mapping[str, Scalar]) -> None:
        self.regions.append(Entry(self._placed_values(values)))

    def add_link(
        self,
        a: Scalar,
        b: Scalar,
        cost: Scalar | Offers | None,
        place: Place | None,
        one_way: bool = False,
    ) -> None:
        if self._has_failed(a) or self._has_failed(b):
            return
        offers = cost if isinstance(cost, Mapping) else {}
        cost = self._placed(cost) if isinstance(cost, Scalar) else None
        place = self._in_file(place)
        self.links.append(Link(self._placed(a), self._placed(b), cost, place, one_way, offers))
        # A link may be given from both its ends.
        if len(self.links) > 2 * MAX_CONNECTIONS:
            raise self._too_many(MAX_CONNECTIONS, "connections", place)

    def expect_links(self, key: str, remarks: int) -> None:
        """The remarks from this index on are about entries that were meant for links."""
        self.lost_links += ((key, remark) for remark in self.remarks[remarks : remarks + 1])

    def _has_failed(self, value: Scalar, kind: RemarkKind = "unread-row") -> bool:
        if failed := FAILED_FORMULA.fullmatch(value.text):
            self.remark(
                kind,
                msg("{value} is a formula that failed, not a name.", value=value.text),
                value.place,
            )
        return bool(failed)

    def remark(
        self, kind: RemarkKind, message: Message, place: Place | None, cities: Iterable[str] = ()
    ) -> None:
        self.remarks.append(Remark(kind, message, self._in_file(place), tuple(cities)))

    def unread(self, message: Message, place: Place | None) -> None:
        self.remark("unread-row", message, place)
        if len(self.remarks) > _MOST_REMARKS:
            raise self._nothing_found()

    def took(self, key: str, role: str) -> None:
        self.keys_used.add(folded(key))
        # That "cost" was taken for the cost goes without saying.
        if folded(key) != folded(role.removeprefix("the ")) and (key, role) not in _GRAPH_WORDS:
            self.took_as(str(quoted(key)), role)

    def took_as(self, what: str, role: str) -> None:
        self._taken[what, role.removesuffix("_mm")] = None

    def leave_out(self, key: str, value: Node | None = None, own: Scalar | None = None) -> None:
        """`own` is the name of the city that has the value."""
        if key:
            self._left_out[key[:40]] = None
        if value is not None and not self.links:
            self.unused.append((self.file, key, value, own))

    def note(self, text: Message, file: str = "") -> None:
        self.notes.append(Note(text, file))

    def aside(self, sentence: Message) -> None:
        """A note on the current file."""
        self._asides[sentence] = None

    def names(self) -> frozenset[str]:
        values = [end for link in self.links for end in (link.a, link.b)]
        for entry in (*self.cities, *self.regions):
            values += (entry.values[r] for r in ("name", "id", "region") if r in entry.values)
        return frozenset(folded(value.text) for value in values)

    def _too_many(self, limit: int, nouns: str, place: Place | None) -> FileError:
        return error_at(f"The map passes the limit of {limit:,} {nouns}.", place, self.file)

    def _in_file(self, place: Place | None) -> Place | None:
        return place if place is None or place.file else place._replace(file=self.file)

    def _placed(self, value: Scalar) -> Scalar:
        return Scalar(unicodedata.normalize("NFC", value.text), place=self._in_file(value.place))

    def _placed_values(self, values: Mapping[str, Scalar]) -> dict[str, Scalar]:
        return {role: self._placed(value) for role, value in values.items()}
