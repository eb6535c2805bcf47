"""Single edits that the tuner may propose. Each knows what it replaces, and has words for it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, NamedTuple, TypeAlias

from mapkit.errors import EditError
from mapkit.formats.deckfile import deck_of
from mapkit.model import (
    Connection,
    Figures,
    FuelMarket,
    FuelTrack,
    Map,
    PlantCard,
    RuleUse,
    edits,
    locks,
)
from mapkit.model.bulk_edits import with_links
from mapkit.model.map import Changes
from mapkit.rules.deck_edits import as_deck, restated
from mapkit.text import Message, msg

Holder: TypeAlias = Map | Changes


class Layer(NamedTuple):
    """Where a map states something: in itself, in a variant, or under `recharged`."""

    variant: str | None = None
    recharged: bool = False

    def of(self, board: Map) -> Holder:
        if self.variant is not None:
            return next((v for v in board.variants if v.name == self.variant), Changes())
        return (board.recharged or Changes()) if self.recharged else board

    def put(self, board: Map, **values: Any) -> Map:
        if self.variant is not None:
            variants = (replace(v, **values) if v is self.of(board) else v for v in board.variants)
            return replace(board, variants=tuple(variants))
        if self.recharged:
            return replace(board, recharged=board.recharged and replace(board.recharged, **values))
        return replace(board, **values)


@dataclass(frozen=True)
class Alteration:
    # What it changes, for programs.
    kind: ClassVar[str]
    layer: Layer = field(default=Layer(), kw_only=True)

    def __str__(self) -> str:
        return str(self.words)

    @property
    def words(self) -> Message:
        if self.layer.variant is not None:
            text = msg('{change}, in the variant "{variant}"', variant=self.layer.variant)
        else:
            text = msg("{change}, in Recharged") if self.layer.recharged else msg("{change}")
        return text.with_values(change=self._words())

    @property
    def target(self) -> object:
        """One remedy changes no target twice. None for a rule or a plant, which has many parts."""
        return None

    def applied(self, board: Map) -> Map:
        """Raises `EditError` if what it replaces has changed, or has been locked."""
        if self.is_locked(board):
            raise EditError(msg("A lock forbids this change: {change}.", change=self.words))
        if not self._fits(board):
            text = msg("The map has changed since it was tuned: {change}.", change=self.words)
            raise EditError(text)
        return self._applied(board)

    def is_locked(self, board: Map) -> bool:
        raise NotImplementedError

    def _words(self) -> Message:
        raise NotImplementedError

    def _fits(self, board: Map) -> bool:
        raise NotImplementedError

    def _applied(self, board: Map) -> Map:
        raise NotImplementedError


def altered(board: Map, alterations: Iterable[Alteration]) -> Map:
    """Raises `EditError` if something is no longer as the tuner saw it."""
    for alteration in alterations:
        board = alteration.applied(board)
    return board


def stated_link(holder: Holder, a: str, b: str) -> Connection | None:
    return next((link for link in holder.connections if link.ends == {a, b}), None)


@dataclass(frozen=True)
class LinkCost(Alteration):
    kind = "link"

    a: str
    b: str
    # None for a new link.
    old: int | None
    new: int

    @property
    def target(self) -> object:
        return "new links" if self.old is None else frozenset((self.a, self.b))

    def _words(self) -> Message:
        text = msg("{a} – {b}: {old} to {new}", old=self.old)
        if self.old is None:
            text = msg("{a} – {b}: a new link for {new}")
        return text.with_values(a=self.a, b=self.b, new=self.new)

    def _fits(self, board: Map) -> bool:
        link = stated_link(self.layer.of(board), self.a, self.b)
        if link is None:
            return self.old is None and {self.a, self.b} <= board.city_named.keys()
        return link.cost == self.old

    def is_locked(self, board: Map) -> bool:
        links = (stated_link(each, self.a, self.b) for each in (board, self.layer.of(board)))
        return any(link and link.locked for link in links)

    def _applied(self, board: Map) -> Map:
        links = with_links(self.layer.of(board).connections, [(self.a, self.b, self.new)])
        return self.layer.put(board, connections=links)


@dataclass(frozen=True)
class _Worded(Alteration):
    text: Message

    def _words(self) -> Message:
        return self.text


@dataclass(frozen=True)
class RuleChange(_Worded):
    kind = "rule"

    old: RuleUse
    # None drops it.
    new: RuleUse | None

    def is_locked(self, board: Map) -> bool:
        return locks.is_rule_locked(board, self.old)

    def _fits(self, board: Map) -> bool:
        return self.old in self.layer.of(board).rules

    def _applied(self, board: Map) -> Map:
        rules = list(self.layer.of(board).rules)
        place = rules.index(self.old)
        rules[place : place + 1] = [self.new] if self.new else []
        return self.layer.put(board, rules=tuple(rules))


@dataclass(frozen=True)
class PlantChange(_Worded):
    kind = "plant"

    old: PlantCard
    new: PlantCard

    def is_locked(self, board: Map) -> bool:
        return locks.is_locked(board, "plants", self.old.label)

    def _fits(self, board: Map) -> bool:
        return self.old in deck_of(Map(deck=self.layer.of(board).deck)).plants

    def _applied(self, board: Map) -> Map:
        stated = self.layer.of(board).deck
        whole = deck_of(Map(deck=stated))
        cards = tuple(self.new if card == self.old else card for card in whole.plants)
        return self.layer.put(board, deck=restated(as_deck(stated), replace(whole, plants=cards)))


@dataclass(frozen=True)
class FuelChange(_Worded):
    """`old` and `new` are as the file states them, where None is the usual value."""

    kind = "fuel"

    fuel: str
    key: str
    old: object
    new: object

    @property
    def target(self) -> object:
        return (self.fuel, self.key)

    def is_locked(self, board: Map) -> bool:
        return locks.is_locked(board, "fuels", self.fuel)

    def _fits(self, board: Map) -> bool:
        return bool(getattr(stated_track(self.layer.of(board), self.fuel), self.key) == self.old)

    def _applied(self, board: Map) -> Map:
        holder = self.layer.of(board)
        values: dict[str, Any] = {self.key: self.new}
        market, track = holder.fuel or FuelMarket(), stated_track(holder, self.fuel)
        track = replace(track, **values)
        market = market.with_track(
            market.key_for(self.fuel), None if track == FuelTrack() else track
        )
        return self.layer.put(board, fuel=None if market == FuelMarket() else market)


def stated_track(holder: Holder, fuel: str) -> FuelTrack:
    market = holder.fuel or FuelMarket()
    return market.stated.get(market.key_for(fuel), FuelTrack())


@dataclass(frozen=True)
class FigureChange(_Worded):
    """`old` and `new` are as the file states them, where None is the usual value."""

    kind = "figure"

    key: str
    old: object
    new: object

    @property
    def target(self) -> object:
        return (self.kind, self.key)

    def is_locked(self, board: Map) -> bool:
        return board.locked.figures

    def _fits(self, board: Map) -> bool:
        return bool(getattr(self.layer.of(board).figures or Figures(), self.key) == self.old)

    def _applied(self, board: Map) -> Map:
        values: dict[str, Any] = {self.key: self.new}
        figures = replace(self.layer.of(board).figures or Figures(), **values)
        return self.layer.put(board, figures=None if figures == Figures() else figures)


@dataclass(frozen=True)
class SlotPrices(_Worded):
    kind = "city"

    city: str
    old: tuple[int, ...] | None
    new: tuple[int, ...] | None

    @property
    def target(self) -> object:
        return (self.kind, self.city)

    def is_locked(self, board: Map) -> bool:
        return locks.is_locked(board, "cities", self.city)

    def _fits(self, board: Map) -> bool:
        return self.city in board.city_named and board.city_named[self.city].slots == self.old

    def _applied(self, board: Map) -> Map:
        return edits.change_cities(board, [self.city], slots=self.new)
