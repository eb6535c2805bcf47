"""What happens in a game. Rules react to events, the log tells them and playtests count them."""

from dataclasses import dataclass
from enum import IntEnum
from typing import final

from mypy_extensions import mypyc_attr

from mapkit.game.fuel import Fuel
from mapkit.game.plants import Plant, RuleCard
from mapkit.text import Message


class Phase(IntEnum):
    """Numbered as in the rules. Phase 1, the player order, needs no decision."""

    # Only where a rule has the players choose cities before the first round.
    SETUP = 1
    AUCTION = 2
    FUEL = 3
    BUILDING = 4
    BUREAUCRACY = 5
    OVER = 6


@mypyc_attr(acyclic=True)
class Event:
    # Filled in when the event is logged.
    round: int = 0
    # Whose doing it is, if anybody's.
    seat: int | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and type(other) is type(self) and _all(self) == _all(other)


def _all(event: Event) -> list[object]:
    payload = getattr(event, "__match_args__", ())
    return [getattr(event, name) for name in ("round", "seat", *payload)]


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class RoundStarted(Event):
    order: tuple[int, ...]

    def __init__(self, order: tuple[int, ...]) -> None:
        self.order = order


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class OrderChanged(Event):
    """The player order is set anew in the middle of a round."""

    order: tuple[int, ...]

    def __init__(self, order: tuple[int, ...]) -> None:
        self.order = order


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class PhaseStarted(Event):
    phase: Phase

    def __init__(self, phase: Phase) -> None:
        self.phase = phase


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class StepStarted(Event):
    step: int

    def __init__(self, step: int) -> None:
        self.step = step


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class PlantOffered(Event):
    plant: Plant
    bid: int

    def __init__(self, seat: int, plant: Plant, bid: int) -> None:
        self.seat = seat
        self.plant = plant
        self.bid = bid


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class BidRaised(Event):
    amount: int

    def __init__(self, seat: int, amount: int) -> None:
        self.seat = seat
        self.amount = amount


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class BidPassed(Event):
    # Why the player had no choice, and was not asked.
    reason: Message | None
    # The name of the rule that barred them from bidding, if one did.
    rule: str

    def __init__(self, seat: int, reason: Message | None = None, rule: str = "") -> None:
        self.seat = seat
        self.reason = reason
        self.rule = rule


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class AuctionDeclined(Event):
    # Why the player had no choice, and was not asked.
    reason: Message | None

    def __init__(self, seat: int, reason: Message | None = None) -> None:
        self.seat = seat
        self.reason = reason


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class PlantBought(Event):
    """A plant is sold. Triggers run while it is still in the market."""

    plant: Plant
    price: int
    # It could be bought only because a rule moves such plants up from the future market.
    promoted: bool

    def __init__(self, seat: int, plant: Plant, price: int, promoted: bool) -> None:
        self.seat = seat
        self.plant = plant
        self.price = price
        self.promoted = promoted


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class PlantScrapped(Event):
    plant: Plant
    # The tokens that the remaining plants could not store, which went back to the supply.
    fuel: Fuel

    def __init__(self, seat: int, plant: Plant, fuel: Fuel) -> None:
        self.seat = seat
        self.plant = plant
        self.fuel = fuel


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class FuelBought(Event):
    """A player's turn in Phase 3. It is logged even if they buy nothing."""

    fuel: Fuel
    price: int
    market: str
    # How many of the tokens came from the supply, and not from the track.
    from_supply: int
    # What the market holds afterwards.
    left: Fuel

    def __init__(
        self, seat: int, fuel: Fuel, price: int, market: str, from_supply: int, left: Fuel
    ) -> None:
        self.seat = seat
        self.fuel = fuel
        self.price = price
        self.market = market
        self.from_supply = from_supply
        self.left = left


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class HouseBuilt(Event):
    city: str
    price: int
    slot_price: int
    new_network: bool

    def __init__(
        self, seat: int, city: str, price: int, slot_price: int, new_network: bool
    ) -> None:
        self.seat = seat
        self.city = city
        self.price = price
        self.slot_price = slot_price
        self.new_network = new_network


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class PlantsRun(Event):
    plants: tuple[Plant, ...]
    fuel: Fuel
    supplied: int
    income: int

    def __init__(
        self, seat: int, plants: tuple[Plant, ...], fuel: Fuel, supplied: int, income: int
    ) -> None:
        self.seat = seat
        self.plants = plants
        self.fuel = fuel
        self.supplied = supplied
        self.income = income


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class FuelResupplied(Event):
    # An index into `Ruleset.markets`.
    market: int
    fuel: Fuel

    def __init__(self, market: int, fuel: Fuel) -> None:
        self.market = market
        self.fuel = fuel


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class PlantDrawn(Event):
    plant: Plant

    def __init__(self, plant: Plant) -> None:
        self.plant = plant


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class PlantDiscarded(Event):
    plant: Plant
    reason: Message

    def __init__(self, plant: Plant, reason: Message) -> None:
        self.plant = plant
        self.reason = reason


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class PlantBuried(Event):
    plant: Plant

    def __init__(self, plant: Plant) -> None:
        self.plant = plant


@final
@mypyc_attr(acyclic=True)
class Step3CardDrawn(Event):
    pass


@final
@dataclass(eq=False)
class CardDrawn(Event):
    card: RuleCard


@final
@dataclass(init=False, eq=False)
class CardBought(Event):
    card: RuleCard
    price: int

    def __init__(self, seat: int, card: RuleCard, price: int) -> None:
        self.seat = seat
        self.card = card
        self.price = price


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class GameEnded(Event):
    """The game is over. Triggers run before the players are ranked, so a rule can still pay."""

    cities: int

    def __init__(self, cities: int) -> None:
        self.cities = cities


@final
@mypyc_attr(acyclic=True)
class GameStalled(Event):
    pass


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class Remark(Event):
    """What a rule has done, in its own words. The value {player} is filled in from the seat."""

    text: Message

    def __init__(self, text: Message, seat: int | None = None) -> None:
        self.text = text
        self.seat = seat


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class Payout(Event):
    """Money that a rule pays. The value {player} is filled in from the seat."""

    amount: int
    text: Message

    def __init__(self, seat: int, amount: int, text: Message) -> None:
        self.seat = seat
        self.amount = amount
        self.text = text


# The events from here on are only moments at which rules may act. They are not logged.


@final
@mypyc_attr(acyclic=True)
class SetUpStarted(Event):
    """The cards are dealt. A rule may now ask the players to choose cities."""


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class CityChosen(Event):
    """A player has chosen a city that a rule asked for at set-up."""

    city: int

    def __init__(self, seat: int, city: int) -> None:
        self.seat = seat
        self.city = city


@final
@mypyc_attr(acyclic=True)
class QuestionsDue(Event):
    """A phase is about to end, in a game where choices are asked. A rule may set a question."""


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class Answered(Event):
    """A player has answered the question of this rule."""

    rule: str
    choice: str

    def __init__(self, seat: int, rule: str, choice: str) -> None:
        self.seat = seat
        self.rule = rule
        self.choice = choice


@final
@mypyc_attr(acyclic=True)
class MarketChanged(Event):
    """A plant has come or gone, or a house was built: time to look for plants that must leave."""


@final
@mypyc_attr(acyclic=True)
class SaleSettled(Event):
    """The plant that was just sold has been replaced."""


@final
@mypyc_attr(acyclic=True)
@dataclass(init=False, eq=False)
class PlantAcquired(Event):
    """As `SaleSettled`, for a rule that is about the buyer and the plant."""

    plant: Plant

    def __init__(self, seat: int, plant: Plant) -> None:
        self.seat = seat
        self.plant = plant


@final
@mypyc_attr(acyclic=True)
class OrderSet(Event):
    """The player order has been worked out, and is not announced yet."""


@final
@mypyc_attr(acyclic=True)
class RoundEnded(Event):
    """Only the plant market has yet to move on. A card drawn then counts for the next round."""


@final
@mypyc_attr(acyclic=True)
class NothingSold(Event):
    """The auctions are over, and nobody has bought a plant."""


@final
@mypyc_attr(acyclic=True)
class AuctionsEnded(Event):
    pass


@final
@mypyc_attr(acyclic=True)
class IncomePaid(Event):
    """Everybody has run their plants. Resupply comes next."""


@final
@mypyc_attr(acyclic=True)
class MarketUpdateDue(Event):
    """The end of Phase 5, when the plant market moves on."""


@final
@mypyc_attr(acyclic=True)
class Step2ChangeDue(Event):
    """The plant market makes its change for Step 2."""


@final
@mypyc_attr(acyclic=True)
class Step3CardDue(Event):
    """The Step 3 card is about to take effect: as soon as it is drawn, or when the auctions end."""


@final
@mypyc_attr(acyclic=True)
class Step3ChangeDue(Event):
    """The plant market makes its change for Step 3."""


@final
@mypyc_attr(acyclic=True)
class PileEmpty(Event):
    """A card is wanted, and there is none. Whatever a rule now puts on the pile is drawn."""
