"""Positions for the bots' tests, on a small map."""

from functools import cache

from mapkit.formats.mapfile import load_map, parse_map
from mapkit.formats.shipped import board_path
from mapkit.game import Decision, Game, Phase, deal
from mapkit.game.state import Auction
from mapkit.play import playable_rules, played_map
from mapkit.rules import ruleset

# A line, cheap at the start and dear at the end.
LINE = "ABCDEFGHIJKL"
COSTS = (1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20)
PHASES = {
    Decision.BUY: Phase.FUEL,
    Decision.BUILD: Phase.BUILDING,
    Decision.RUN: Phase.BUREAUCRACY,
}


@cache
def shipped(name, players=4, deck=None, edition=None):
    return playable_rules(played_map(load_map(board_path(name)), deck, edition=edition), players)


@cache
def line_rules(more=""):
    cities = "".join(f"  {name}: {{region: R{n // 4}}}\n" for n, name in enumerate(LINE))
    links = "".join(
        f"  - [{a}, {b}, {c}]\n" for a, b, c in zip(LINE, LINE[1:], COSTS, strict=False)
    )
    head = "format: 1\nname: Line\nregions: {R0: {}, R1: {}, R2: {}}\n"
    return ruleset(parse_map(f"{head}cities:\n{cities}connections:\n{links}{more}"), 3)


def line_game(perks=(), order=(0, 1, 2), rules=None):
    rules = rules or line_rules()
    dealt = deal(rules, rules.play_areas.areas[0], 0, perks)
    return Game.start(rules, dealt._replace(order=order))


def position(decision=Decision.OFFER, owns=(), market=None, money=200, fuel=(0, 0, 0, 0), **more):
    """A game in round 3, in which seat 0 decides."""
    game = line_game(more.pop("perks", ()), rules=more.pop("rules", None))
    state = game.state
    state.round, state.turn, state.decision = 3, 0, decision
    state.phase, state.waiting = PHASES.get(decision, Phase.AUCTION), (0, 1, 2)
    state.player.plants, state.player.money, state.player.fuel = plants(state, owns), money, fuel
    if market:
        state.plants = list(plants(state, (*market, 42, 44, 46, 50)))
    for seat, names in enumerate(more.pop("houses", ())):
        settle(state, seat, names)
    for key, value in more.items():
        setattr(state, key, value)
    state.price_slots()
    return game


def plants(state, numbers):
    return tuple(plant for plant in state.rules.plants if plant.number in numbers)


def settle(state, seat, names):
    player, network = state.players[seat], state.network
    player.cities, player.networks = tuple(network.index[name] for name in names), int(bool(names))
    player.reach = list(map(min, zip(*map(network.paths.costs_from, player.cities), strict=True)))
    for city in player.cities:
        houses = list(state.houses[city])
        houses[houses.index(None)] = seat
        state.houses[city] = tuple(houses)


def bid_on(state, number, bid):
    """Seat 1 leads an auction, and seat 0 is to speak."""
    state.auction = Auction(*plants(state, [number]), bid, 1, (0, 2))
    state.decision = Decision.BID
    return state


def builds(game, bot):
    """The cities that the deciding player adds in this turn."""
    state, player = game.state, game.state.player
    before = len(player.cities)
    while state.player is player and state.decision is Decision.BUILD:
        game.apply(bot.choose(state))
    return "".join(state.network.names[city] for city in player.cities[before:])
