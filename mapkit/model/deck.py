"""A deck of plant cards."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, TypeAlias

from mapkit.model.records import NOT_A_KEY, Named, Record
from mapkit.model.settings import Figures, FuelName, overlay, plain_word
from mapkit.text import Key, Message, msg

# One of these, a fuel of the map's own, or a label such as "hydro".
PlantKind: TypeAlias = (
    Literal["coal", "oil", "garbage", "uranium", "hybrid", "ecological", "fusion"] | str
)
HYBRID = "hybrid"
BURN_NOTHING = ("ecological", "fusion")
# The kinds that are no fuel's.
PLAIN_KINDS = (HYBRID, *BURN_NOTHING)
DeckFamily: TypeAlias = Literal["base", "new"]


@dataclass(frozen=True)
class PlantCard(Record):
    """One plant."""

    number: Annotated[int, "The lowest bid, and the plant's rank."]
    fuel: Annotated[
        PlantKind | tuple[FuelName, ...],
        "What it burns: a fuel, a list to mix freely, hybrid, ecological or fusion.",
    ]
    burns: Annotated[int, "Tokens for one run."] = 0
    powers: Annotated[int, "Cities that one run supplies."] = 0
    plus: Annotated[bool, "Ranks just above a plain card of the same number."] = False
    called: Annotated[str, "A label, such as hydro, by which rules may name it too."] = ""

    @property
    def fuel_words(self) -> tuple[str, ...]:
        return tuple(map(plain_word, (self.fuel,) if isinstance(self.fuel, str) else self.fuel))

    @property
    def label(self) -> str:
        return f"{self.number}+" if self.plus else str(self.number)

    @property
    def fault(self) -> tuple[str, Message] | None:
        """The key that makes the card unplayable, and words to follow "Plant 3"."""
        if self.number < 1:
            return "number", msg("needs a number from 1 up")
        if self.powers < 1:
            lack = msg('needs "{key}": the cities that it supplies, from 1 up', key=Key("powers"))
            return "powers", lack
        if not self.fuel_words:
            return "fuel", msg("needs at least one fuel")
        if clean := [word for word in self.fuel_words if word in BURN_NOTHING]:
            excess = msg("is {fuel}, and so burns nothing", fuel=clean[0])
            if len(self.fuel_words) > 1:
                return "fuel", excess
            return ("burns", excess) if self.burns else None
        if self.burns < 1:
            lack = msg('needs "{key}": its tokens for one run, from 1 up', key=Key("burns"))
            return "burns", lack
        return None


@dataclass(frozen=True)
class PlantLabel(Named):
    """A word, such as hydro, by which rules may name some plants."""

    plants: Annotated[tuple[int, ...], "Their numbers."] = ()


@dataclass(frozen=True)
class Deck(Record):
    """A deck of plants. The Step 3 card is always added."""

    name: Annotated[str, "The deck's title."] = ""
    notes: Annotated[str, "Free text, such as where the figures come from."] = ""
    based_on: Annotated[str, "A shipped deck, which gives whatever this one leaves out."] = field(
        default="", kw_only=True
    )
    remove: Annotated[tuple[int, ...], "Plants of that deck to leave out."] = field(
        default=(), kw_only=True
    )
    labels: Annotated[
        tuple[PlantLabel, ...], "Labels, each with its plants, as in {hydro: [13, 27]}."
    ] = field(default=(), kw_only=True)
    family: Annotated[
        DeckFamily | None, "Whose set-up it follows, on maps that have one for each deck."
    ] = None
    top: Annotated[tuple[int, ...], "Plants put on top of the pile, first drawn first."] = ()
    twins: Annotated[
        bool, "A number may be there twice. The first of the two to be drawn is discarded."
    ] = False
    figures: Annotated[Figures | None, "Figures that replace the map's with this deck."] = None
    plants: Annotated[
        tuple[PlantCard, ...], "The cards. Each replaces any of its number in the shipped deck."
    ] = ()
    # The file that the deck was read from, unless it is written out in a map.
    file: str = field(default="", compare=False, repr=False, metadata=NOT_A_KEY)

    def written_out(self, base: Deck | None) -> Deck:
        """With every card listed and labelled. `base` is the deck that it is based on."""
        deck = self
        if base is not None:
            own = {card.label for card in self.plants}
            kept = [c for c in base.plants if c.label not in own and c.number not in self.remove]
            cards = sorted((*kept, *self.plants), key=lambda card: (card.number, card.plus))
            left = {card.number for card in cards}
            deck = replace(
                self,
                based_on="",
                remove=(),
                family=self.family or base.family,
                top=self.top or tuple(number for number in base.top if number in left),
                twins=self.twins or base.twins,
                figures=overlay(base.figures, self.figures) if base.figures else self.figures,
                plants=tuple(cards),
            )
        if not self.labels:
            return deck
        words = {number: label.name for label in reversed(self.labels) for number in label.plants}
        cards = [
            card if card.called or card.plus else replace(card, called=words.get(card.number, ""))
            for card in deck.plants
        ]
        return replace(deck, labels=(), plants=tuple(cards))
