"""A game's log for those at the table: with turns that passed in silence, and robots' reasons."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from mapkit.bots import Robot, Slot, Tile
from mapkit.bots.robot.bidding import has_spare_capacity
from mapkit.game import Action, Bid, Build, Buy, Decline, Done, Game, Offer, Pass, Run, State
from mapkit.game.log import Entry
from mapkit.game.phases import auctions, building
from mapkit.model import FUELS
from mapkit.wording import listed

# On a real table, these leave a choice to the players.
ASKING_TILES = ("players-choice", "bidding-choice", "deciding-choice", "last-chooses")


class Line(NamedTuple):
    entry: Entry
    # A few words to follow the entry's sentence.
    why: str = ""
    # The tiles that the line is about.
    tiles: tuple[Tile, ...] = ()


class Commentary:
    """Follows a game, and goes through each action once."""

    def __init__(self, game: Game, tiles: Sequence[Sequence[Tile]]) -> None:
        """`tiles` are those in force, by seat."""
        self.game, self.tiles = game, tiles
        self._behind = game.rewound(0)
        # A robot that took a seat over would be given the reasons for somebody else's moves.
        self._by_slot = [
            {tile.slot: tile for tile in reversed(own) if any(player.perks)}
            for own, player in zip(tiles, game.state.players, strict=True)
        ]
        # Robots of its own, since asking those in play would use up their lots.
        self._robots = [
            Robot(Random(0), [tile.name for tile in own.values()]) if Slot.FUEL in own else None
            for own in self._by_slot
        ]
        self._lines = [*self._introductions(), *map(Line, self._behind.log)]

    def lines(self) -> list[Line]:
        behind = self._behind
        behind.dealer.prescribed = self.game.dealer.shuffles
        for action in self.game.actions[len(behind.actions) :]:
            before, told = behind.state.copy(), len(behind.log)
            behind.apply(action)
            lines = [Line(e, _shortage(before, behind.state, e)) for e in behind.log[told:]]
            why, tiles = self._reason(before, action)
            if isinstance(action, Done):
                if tiles or not before.player.built:
                    words = "builds no more." if before.player.built else "builds nothing."
                    entry = Entry(before.round, "idle", before.turn, (words,))
                    lines.insert(0, Line(entry, why, tiles))
            elif why and lines and lines[0].entry.seat == before.turn:
                lines[0] = Line(lines[0].entry, why, tiles)
            self._lines += lines
        return self._lines[:]

    def _introductions(self) -> Iterator[Line]:
        for seat, own in enumerate(self.tiles):
            if self._by_slot[seat]:
                titles = " · ".join(tile.title for tile in own)
                yield Line(Entry(0, "tiles", seat, ("has these tiles:",)), titles, tuple(own))

    def _reason(self, state: State, action: Action) -> tuple[str, tuple[Tile, ...]]:
        own, robot = self._by_slot[state.turn], self._robots[state.turn]
        slot = _deciding_slot(state, action)
        tiles: tuple[Tile, ...] = ()
        if robot and slot and _would_do(robot, state, action):
            tiles = (own[slot],)
            if isinstance(action, Done) and not _can_build(state):
                return "No city is within reach.", ()
            if isinstance(action, Pass | Decline) and has_spare_capacity(state.player):
                return "Its plants can supply more cities than it has.", ()
            if isinstance(action, Pass):
                wanted = _wants_the_lot(robot, state)
                return "It bids no higher." if wanted else "It does not want this plant.", tiles
            if isinstance(action, Decline):
                return "It wants none that it can pay for.", tiles
        if Slot.ABILITY in own and _ability_counts(state, action):
            tiles += (own[Slot.ABILITY],)
        names = (t.title + ", settled by Mapkit" * (t.name in ASKING_TILES) for t in tiles)
        return " ".join(f"Tile: {name}." for name in names), tiles


def _deciding_slot(state: State, action: Action) -> Slot | None:
    if isinstance(action, Offer | Pass | Decline):
        return Slot.AUCTION
    if isinstance(action, Build | Done):
        return Slot.BUILDING if state.player.cities else Slot.FIRST_CITY
    return Slot.FUEL if isinstance(action, Buy) else None


def _would_do(robot: Robot, state: State, action: Action) -> bool:
    """Somebody else may have had the seat at the time. Lots settle which city is built."""
    choice = robot.choose(state.copy())
    return choice == action or (isinstance(choice, Build) and isinstance(action, Build))


def _wants_the_lot(robot: Robot, state: State) -> bool:
    """Whether it would have bid the least that the plant can go for."""
    cheap = state.copy()
    assert cheap.auction is not None
    cheap.auction = cheap.auction._replace(bid=auctions.lowest_bid(state, cheap.auction.plant) - 1)
    return isinstance(robot.choose(cheap), Bid)


def _can_build(state: State) -> bool:
    return any(isinstance(action, Build) for action in building.legal_actions(state))


def _ability_counts(state: State, action: Action) -> bool:
    """Whether it changes a payment. The engine itself tells of a bid that is halved."""
    if isinstance(action, Build):
        city = state.network.index[action.city]
        return building.slot_price_for(state, state.player, city) != state.slot_prices[city]
    return isinstance(action, Run) and state.player.perks.extra_income


def _shortage(before: State, after: State, entry: Entry) -> str:
    """Why a market gains less than its table says, if the supply is to blame."""
    if entry.kind != "resupply":
        return ""
    moved, name = entry.values
    market = next(market for market in after.rules.markets if market.name == name)
    counts = zip(FUELS, moved, market.resupply[before.step - 1], after.supply, strict=True)
    lacking = listed((fuel for fuel, got, due, left in counts if got < due and not left), "or")
    return f"The supply has no more {lacking}." if lacking else ""
