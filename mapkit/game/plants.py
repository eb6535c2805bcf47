"""The cards of a game: plants, the Step 3 card, and the cards of rules."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, Literal, TypeAlias, final

from mapkit.model.deck import Deck, PlantCard
from mapkit.model.fuels import FuelTable
from mapkit.model.settings import plain_word


@final
class Plant:
    """A card in play. Plants sort by rank.

    Make one with `make_plant`. It gives the same object for the same figures, so that comparing
    and hashing plants costs next to nothing.
    """

    def __init__(
        self,
        number: int,
        plus: bool,
        twin: int,
        kind: str,
        fuels: tuple[int, ...],
        burns: int,
        powers: int,
        stores: int,
        yields: int,
        called: str,
    ) -> None:
        self.number: Final = number
        self.plus: Final = plus
        # 1 for the second card of a number, in a deck that has twins.
        self.twin: Final = twin
        # What the card calls it: a fuel's key, "hybrid", "ecological" or "fusion".
        self.kind: Final = kind
        # A label such as "hydro", or nothing.
        self.called: Final = called
        # The words by which rules may name it.
        self.tag: Final = plain_word(called) or kind
        self.kinds: Final = frozenset((kind, self.tag))
        # The fuels that it burns in any mix, as indexes into `Ruleset.fuels`.
        self.fuels: Final = fuels
        self.burns: Final = burns
        self.powers: Final = powers
        self.stores: Final = stores
        # For a mine, the units that it sells each round, and otherwise 0. A mine supplies no city
        # and does not count towards the plant limit.
        self.yields: Final = yields
        self.counts_for_limit: Final = not yields
        # Twins share it.
        self.face_rank: Final = 2 * number + int(plus)
        self.rank: Final = self.face_rank * 1000 + twin

    @property
    def label(self) -> str:
        return f"{self.number}+" if self.plus else str(self.number)

    def is_among(self, kinds: tuple[str, ...]) -> bool:
        return bool(kinds) and not self.kinds.isdisjoint(kinds)

    def is_twin_of(self, other: "Plant") -> bool:
        return self.number == other.number and self.plus == other.plus

    def __lt__(self, other: "Plant") -> bool:
        return self.rank < other.rank

    def __str__(self) -> str:
        return self.label

    def __repr__(self) -> str:
        return f"<plant {self.label}: {self.burns} {self.kind} for {self.powers}>"


@final
@dataclass(frozen=True)
class RuleCard:
    """A card in the pile that brings a rule into play. Another card is drawn in its place."""

    rule: str
    title: str
    # From 0, where there are several alike.
    copy: int
    # None for an event, which is not auctioned.
    lowest_bid: int | None
    # Whether its buyer puts it on one of their plants.
    on_plant: bool
    # Drawn before this Step, it goes under the pile.
    from_step: int

    @property
    def owner_key(self) -> str:
        """Under this key, `State.memory` marks the card's owner."""
        return f"{self.rule}: owner"

    @property
    def plant_key(self) -> str:
        """And under this one it has the rank of the plant that the card lies on."""
        return f"{self.rule}: plant"


STEP3_CARD: Final = "step3"
Card: TypeAlias = Plant | RuleCard | Literal["step3"]

_MADE: Final[dict[object, Plant]] = {}


def make_plant(
    number: int,
    kind: str,
    fuels: tuple[int, ...],
    burns: int,
    powers: int,
    plus: bool = False,
    twin: int = 0,
    stores: int | None = None,
    yields: int = 0,
    called: str = "",
) -> Plant:
    """The one `Plant` object with these figures. By default it stores fuel for two runs."""
    burns = burns if fuels else 0
    room = 2 * burns if stores is None else stores
    figures = (number, plus, twin, kind, fuels, burns, powers, room, yields, called)
    return _MADE.setdefault(figures, Plant(*figures))


def plant_of(card: PlantCard, fuels: FuelTable, twin: int = 0) -> Plant:
    """The card as it is played in a game with these fuels."""
    burnt = tuple([fuels.keys.index(fuel.key) for fuel in fuels.burnt_by(card)])
    kind, called = fuels.kind_of(card), card.called.strip()
    return make_plant(
        card.number, kind, burnt, card.burns, card.powers, card.plus, twin, called=called
    )


def plants_of(deck: Deck, fuels: FuelTable) -> tuple[Plant, ...]:
    return _plants(deck.plants, fuels)


# Cached, because the validator asks again for every player count of every variant.
@lru_cache(maxsize=8)
def _plants(cards: tuple[PlantCard, ...], fuels: FuelTable) -> tuple[Plant, ...]:
    seen: Counter[str] = Counter()
    plants = []
    for card in cards:
        if fuels.has_use_for(card):
            plants.append(plant_of(card, fuels, seen[card.label]))
        seen[card.label] += 1
    return tuple(sorted(plants))


def rank_of_label(label: str) -> int:
    """The `Plant.face_rank` of "33" or "33+". -1 for anything else."""
    number = label.strip().removesuffix("+").strip()
    is_number = number.isascii() and number.isdigit() and len(number) < 10
    return 2 * int(number) + int(label.strip().endswith("+")) if is_number else -1


def place_for(plant: Plant, plants: list[Plant]) -> int:
    """Where it goes among sorted plants."""
    place = len(plants)
    while place and plants[place - 1].rank > plant.rank:
        place -= 1
    return place


def with_plant(plants: tuple[Plant, ...], plant: Plant) -> tuple[Plant, ...]:
    """Sorted plants, and one more in its place."""
    owned = list(plants)
    owned.insert(place_for(plant, owned), plant)
    return tuple(owned)


def without(plants: tuple[Plant, ...], plant: Plant) -> tuple[Plant, ...]:
    return tuple([other for other in plants if other is not plant])


def index_of(plant: Plant, plants: tuple[Plant, ...]) -> int:
    """-1 if it is not among them."""
    for index, other in enumerate(plants):
        if other is plant:
            return index
    return -1
