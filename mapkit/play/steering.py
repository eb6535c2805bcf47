"""The Robots' tiles on which players choose the robot's city: whose say it is, and what follows.

Each say is a `Steer` among the game's actions, so where the talk stands is read from those. If only
bots have a say, nothing is asked or recorded, and the robot chooses for them.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from mapkit.bots import Bot, Robot, Slot, Tile
from mapkit.bots.robot.building import by_liking, choices
from mapkit.game import Action, Build, Decision, Game, State
from mapkit.game.interventions import BID, INTERVENTIONS, NAME, PASS, RULE_OUT, SEND, Steer

ASKING_TILES = (
    "early-choice",
    "players-choice",
    "bidding-choice",
    "deciding-choice",
    "last-chooses",
)
# What a bot pays at most to keep the robot away from its network.
_BOTS_LIMIT = 3


class Say(NamedTuple):
    """A seat's turn to steer the robot."""

    seat: int
    tile: Tile
    how: str
    # The cities that it may name.
    cities: tuple[str, ...]
    # The lowest bid, or what is paid for sending the robot.
    amount: int = 0
    # Who has bid most. While nobody has bid, there is no passing.
    leader: int | None = None

    def about(self, city: str) -> Steer:
        return Steer(self.seat, self.how, city, self.amount)


def say_due(game: Game, bots: Sequence[Bot | None]) -> Say | None:
    """`bots` are by seat, with None for a person."""
    step = _next_step(game, bots)
    return step if isinstance(step, Say) else None


def bots_move(game: Game, bots: Sequence[Bot | None]) -> Action | None:
    """The next action, or None if it is a person's."""
    state, step = game.state, _next_step(game, bots)
    bot = bots[step.seat if isinstance(step, Say) else state.turn]
    if bot is None:
        return None
    if isinstance(step, Say):
        return advised(state, step)
    if step and isinstance(bot, Robot):
        return bot.rng.choice(step)
    # A bot that kept its notes from move to move could play otherwise at another pace.
    return bot.choose(state.copy())


def advised(state: State, say: Say) -> Steer:
    """What a bot says: it wants the robot out of its way."""
    player = state.players[say.seat]
    if say.how == BID:
        limit = min(player.money, _BOTS_LIMIT if player.cities else 0)
        return say.about("") if say.amount <= limit else Steer(say.seat, PASS)
    liked = by_liking(state, player, [state.network.index[city] for city in say.cities])
    return say.about(state.network.names[liked[-1 if say.how == RULE_OUT else 0]])


def _next_step(game: Game, bots: Sequence[Bot | None]) -> Say | list[Build]:
    """A say, or else the builds that the robot draws from. None of them if it decides alone."""
    state = game.state
    robot = bots[state.turn]
    if state.decision is not Decision.BUILD or not isinstance(robot, Robot):
        return []
    tile = robot.tiles[Slot.BUILDING if state.player.cities else Slot.FIRST_CITY]
    seats = [seat for seat in state.order if not isinstance(bots[seat], Robot)]
    if tile.name not in ASKING_TILES or not seats:
        return []
    seats = {"players-choice": seats[:1], "last-chooses": seats[-1:]}.get(tile.name, seats)
    lately = takewhile(lambda action: isinstance(action, INTERVENTIONS), reversed(game.actions))
    said = [action for action in lately if isinstance(action, Steer)][::-1]
    if not said and all(bots[seat] for seat in seats):
        return []
    # The referee may have changed what is open since something was said.
    builds = {build.city: build for build in choices(state, tile.name)}

    def told(how: str) -> list[str]:
        return [steer.city for steer in said if steer.how == how and steer.city in builds]

    left = tuple(city for city in builds if city not in {*told(RULE_OUT), *told(NAME)})
    if told(SEND):
        return [builds[told(SEND)[-1]]]
    if told(NAME) and (len(told(NAME)) >= len(seats) or not left):
        return [builds[city] for city in told(NAME)]
    if len(left) < 2 and not told(NAME):
        return [builds[city] for city in left]
    if len(seats) == 1:
        return Say(seats[0], tile, SEND, left)
    if tile.name == "bidding-choice":
        return _bidding(state, tile, seats, said, left)
    how = NAME if tile.name == "early-choice" else RULE_OUT
    return Say(seats[len(said) % len(seats)], tile, how, left)


def _bidding(
    state: State, tile: Tile, seats: list[int], said: list[Steer], cities: tuple[str, ...]
) -> Say:
    """Round the table in player order, until only the highest bidder is left."""
    bids = [steer for steer in said if steer.how == BID]
    if not bids:
        return Say(seats[0], tile, BID, cities)
    leader, bid = bids[-1].seat, bids[-1].amount
    out = {leader, *(steer.seat for steer in said if steer.how == PASS)}
    after = state.order.index(leader)
    for seat in state.order[after:] + state.order[:after]:
        if seat in seats and seat not in out:
            return Say(seat, tile, BID, cities, bid + 1, leader)
    has_paid = any(steer.how == SEND for steer in said)
    return Say(leader, tile, SEND, cities, 0 if has_paid else min(bid, state.players[leader].money))
