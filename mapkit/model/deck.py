"""A deck of plant cards."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from mapkit.model.records import NOT_A_KEY, Record
from mapkit.model.settings import Figures
from mapkit.text import Key, Message, msg

PlantKind: TypeAlias = Literal[
    "coal", "oil", "garbage", "uranium", "hybrid", "ecological", "fusion"
]
DeckFamily: TypeAlias = Literal["base", "new"]


@dataclass(frozen=True)
class PlantCard(Record):
    """One plant."""

    number: Annotated[int, "The lowest bid, and the plant's rank."]
    fuel: Annotated[PlantKind, "What it burns. A hybrid burns any mix of coal and oil."]
    burns: Annotated[int, "Tokens for one run."] = 0
    powers: Annotated[int, "Cities that one run supplies."] = 0
    plus: Annotated[bool, "Ranks just above a plain card of the same number."] = False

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
        if self.fuel in ("ecological", "fusion"):
            excess = msg("is {fuel}, and so burns nothing", fuel=self.fuel)
            return ("burns", excess) if self.burns else None
        if self.burns < 1:
            lack = msg('needs "{key}": its tokens for one run, from 1 up', key=Key("burns"))
            return "burns", lack
        return None


@dataclass(frozen=True)
class Deck(Record):
    """A deck of plants. The Step 3 card is always added."""

    name: Annotated[str, "The deck's title."] = ""
    notes: Annotated[str, "Free text, such as where the figures come from."] = ""
    family: Annotated[
        DeckFamily | None, "Whose set-up it follows, on maps that have one for each deck."
    ] = None
    top: Annotated[tuple[int, ...], "Plants put on top of the pile, first drawn first."] = ()
    twins: Annotated[
        bool, "A number may be there twice. The first of the two to be drawn is discarded."
    ] = False
    figures: Annotated[Figures | None, "Figures that replace the map's with this deck."] = None
    plants: Annotated[tuple[PlantCard, ...], "The cards."] = ()
    # The file that the deck was read from, unless it is written out in a map.
    file: str = field(default="", compare=False, repr=False, metadata=NOT_A_KEY)
