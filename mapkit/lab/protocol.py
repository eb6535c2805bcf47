"""What the window asks of the lab, what the lab answers, and how both go down a pipe."""

import pickle
import struct
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from mapkit.checks import Finding
from mapkit.model import Map
from mapkit.model.map import Edition
from mapkit.play import played_map
from mapkit.playtest.games import Series
from mapkit.playtest.output.charts import Plot
from mapkit.playtest.output.heat_maps import Drawing, HeatMap
from mapkit.playtest.play_hash import plays_the_same
from mapkit.playtest.schedule import Doing
from mapkit.playtest.tally import Example
from mapkit.text import Message
from mapkit.tuner.alterations import Alteration

# Comes before each pickle, with its length.
HEADER = struct.Struct("!Q")


class Version(NamedTuple):
    """A map, and how it is played."""

    board: Map
    edition: Edition | None = None
    variants: tuple[str, ...] = ()

    def played(self) -> Map:
        return self.as_played(self.board)

    def as_played(self, board: Map) -> Map:
        return played_map(board, None, self.variants, self.edition)

    def is_like(self, other: "Version") -> bool:
        """Whether the two have the same games."""
        return self._choices() == other._choices() and plays_the_same(self.board, other.board)

    def __reduce__(self) -> tuple[object, ...]:
        # A copy has none of the map's caches, which another thread may be adding to.
        return (Version, (replace(self.board), self.edition, self.variants))

    def _choices(self) -> object:
        chosen = [replace(v, about="") for v in self.board.variants if v.name in self.variants]
        return (self.edition or self.board.edition, chosen)


class Settings(NamedTuple):
    # None is every count that the map allows.
    players: int | None = None
    # For each count. None plays until all is known.
    games: int | None = None
    bots: str = "standard"
    seed: int = 0


class Order(NamedTuple):
    """Drop all other work, and playtest this."""

    number: int
    version: Version
    settings: Settings

    def is_for(self, version: Version, settings: Settings) -> bool:
        """What a map accepts changes no game, but it does change the verdicts."""
        same = self.settings == settings and self.version.board.accept == version.board.accept
        return same and self.version.is_like(version)


class Pin(NamedTuple):
    """Compare each order from now on with this version, or with none."""

    number: int = 0
    version: Version | None = None


class View(NamedTuple):
    """What is on show. The lab sends no more than that."""

    players: int = 4
    # A key of `HEAT_MAPS` or "", and whether to show its change since the pinned version.
    heat: str = "region_start"
    change: bool = False
    # A key of `SHEETS` or "".
    sheet: str = ""
    # The colour of the plots' text, or "" for no plots.
    ink: str = ""


class Pause(NamedTuple):
    """Hand out no games for now, or go on."""

    on: bool


class Rest(NamedTuple):
    """Stop the games and end the workers. The results stay."""


# A verdict's code, and what it is about.
WarningKey: TypeAlias = tuple[str, str]


class FindRemedy(NamedTuple):
    """With no key, stop looking."""

    search: int = 0
    key: WarningKey | None = None
    # The map as it is now. What is locked bears on no game, and may have changed since the order.
    version: Version | None = None


class MakeReport(NamedTuple):
    # The map as it is now, which may have another title.
    version: Version
    drawing: Drawing


Request: TypeAlias = Order | Pin | View | Pause | Rest | FindRemedy | MakeReport


class Spot(NamedTuple):
    """Something to see on the board. Cities have the editor's names, not an edition's."""

    heat: str = ""
    players: int | None = None
    cities: tuple[str, ...] = ()
    links: tuple[tuple[str, str], ...] = ()


class Source(NamedTuple):
    """Where something is changed: a rule by its place, a plant by its label, or a whole panel."""

    kind: Literal["rule", "variant", "plant", "fuel"]
    name: int | str = ""


class Replay(NamedTuple):
    series: Series
    example: Example


class Card(NamedTuple):
    """A line of the scorecard, a warning or a note, and where it leads."""

    key: object
    # An `Answer`, "note", or "so far" for what is clear before the playtest has ended.
    answer: str
    title: Message
    text: Message
    spot: Spot | None = None
    sources: tuple[Source, ...] = ()
    replay: Replay | None = None
    # A key of `SHEETS` or "".
    sheet: str = ""
    warning: WarningKey | None = None
    # Whether it stands for more warnings than it tells.
    more: bool = False


class SheetRow(NamedTuple):
    cells: tuple[str, ...]
    # In full, with its intervals.
    detail: str = ""
    spot: Spot | None = None


class Sheet(NamedTuple):
    about: str
    header: tuple[str, ...]
    rows: list[SheetRow]


class Snapshot(NamedTuple):
    """The results so far, as the view wants them."""

    order: int
    pin: int
    view: View
    games: int
    # Whether the playtest has run to its end.
    complete: bool
    headline: Message
    scorecard: tuple[Card, ...]
    verdicts: tuple[Card, ...]
    caveats: tuple[Message, ...]
    # Before and after: a heading, and a sentence each. Empty unless the pinned version is another.
    changes: tuple[Message, ...]
    # The player counts that have games, and the one that the rest is for.
    counts: tuple[int, ...]
    players: int
    heat: HeatMap | None
    shows_change: bool
    sheet: Sheet | None
    plots: tuple[Plot, ...]


class Progress(NamedTuple):
    order: int
    doing: Doing | Literal["comparison", "done"]
    # From 0 to 1, of the most that it may play.
    share: float
    # The measured games.
    games: int


class Refusal(NamedTuple):
    order: int
    reason: str
    # The map's errors, if they are the reason.
    errors: tuple[Finding, ...] = ()


class Searching(NamedTuple):
    """How far the search for a remedy has come, from 0 to 1."""

    search: int
    key: WarningKey
    share: float
    words: Message


class Offer(NamedTuple):
    """A remedy, or with no alterations the reason why there is none."""

    search: int
    key: WarningKey
    # What fresh games said of it.
    words: Message
    changes: tuple[Message, ...] = ()
    alterations: tuple[Alteration, ...] = ()


class Report(NamedTuple):
    html: str


class Crash(NamedTuple):
    traceback: str


News: TypeAlias = Snapshot | Progress | Refusal | Searching | Offer | Report | Crash


def packed(message: Request | News) -> bytes:
    data = pickle.dumps(message)
    return HEADER.pack(len(data)) + data
