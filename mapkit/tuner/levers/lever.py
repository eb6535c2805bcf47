"""A lever is one way to change a map, in several strengths."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple, TypeVar

from mapkit.model import Map
from mapkit.rules import with_edition
from mapkit.text import Message, clauses, msg
from mapkit.tuner.alterations import Alteration, Holder, Layer, altered
from mapkit.tuner.cost_limits import CostLimits

T = TypeVar("T")
# More alterations than this are summed up, and not listed.
_MOST_LISTED = 4
# The shares of the way back to a usual value that are tried.
WAY_BACK = (0.25, 0.5, 0.75, 1.0)


class Setting(NamedTuple):
    """One strength of a lever."""

    alterations: tuple[Alteration, ...]
    # For where they are too many to list.
    summary: Message | None = None
    # The rule or plant that it changes. The summary then says how.
    about: Message | None = None
    # The new label of a plant that it renumbers.
    label: str = ""
    # Whether it scales all links, which does not count against the most that may change.
    wholesale: bool = False

    @property
    def words(self) -> Message:
        if self.summary and len(self.alterations) > _MOST_LISTED:
            return self.summary
        return msg("{changes}", changes=clauses(each.words for each in self.alterations))


class Lever(NamedTuple):
    # The mildest first.
    settings: tuple[Setting, ...]
    # Whether its strongest settings may spoil the figure, so that it is tried from the mild end.
    gradual: bool = False
    # Whether it takes back something unusual, which is most likely the fault's cause.
    restores: bool = False


def lever_of(
    settings: Iterable[Setting], gradual: bool = False, restores: bool = False
) -> Iterator[Lever]:
    """Without settings that do nothing or repeat another. No lever if none is left."""
    found = {setting.alterations: setting for setting in settings if setting.alterations}
    if found:
        yield Lever(tuple(found.values()), gradual, restores)


def between(old: float, goal: float, share: float) -> int:
    return round(old + share * (goal - old))


class Draft:
    """A map as it is written, and as it is played: with its edition and variants worked in."""

    def __init__(self, board: Map, as_played: Callable[[Map], Map]) -> None:
        self.board, self._as_played = board, as_played
        self.played = with_edition(as_played(board))
        # In the order in which they are worked in.
        self.layers = [Layer()]
        if self.played.edition == "recharged" and board.recharged:
            self.layers.append(Layer(recharged=True))
        self.layers += map(Layer, self.played.switched_on[len(board.switched_on) :])
        # A variant may rename cities. The written name, by the played one.
        self.written = {
            new.name: old.name for new, old in zip(self.played.cities, board.cities, strict=True)
        }

    def after(self, alterations: Iterable[Alteration]) -> "Draft":
        return Draft(altered(self.board, alterations), self._as_played)

    def stated(self, read: Callable[[Holder], T | None]) -> tuple[Layer, T | None]:
        """The layer whose value counts, and that value. The map's own if none has one."""
        for layer in reversed(self.layers):
            if (value := read(layer.of(self.board))) is not None:
                return layer, value
        return Layer(), None

    @cached_property
    def limits(self) -> CostLimits:
        return CostLimits(self.played)
