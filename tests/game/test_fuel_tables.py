"""Whole games with other numbers of fuels than four."""

from collections import Counter
from dataclasses import replace
from itertools import cycle
from random import Random

import pytest

from mapkit.bots import TILES, Slot, make_bot, perks_of
from mapkit.bots.expert import ExpertBot
from mapkit.errors import IllegalActionError
from mapkit.formats.deckfile import deck_of
from mapkit.game import Buy, Phase, events, ranking
from mapkit.model import FuelMarket, FuelTrack
from mapkit.model import Table as Places
from mapkit.model.settings import by_players
from mapkit.play import start_game
from mapkit.play.log import describe
from mapkit.rules import ruleset
from mapkit.rules.rule import logged
from tests.game.tables import Table, assert_sound, shipped

NAMES = ("peat", "gas", "wood", "thorium", "hydrogen", "straw")
# By the number of fuels, the lists that the plants burn in turn.
BURNT = {
    1: [(0,)],
    3: [(0,), (1,), (2,), (0, 2)],
    5: [(0,), (0, 1), (2,), (1, 2), (4,), (2, 3, 4), (3,), (0, 4), (1,)],
    6: [(0,), (1,), (0, 5), (2,), (3,), (4,), (5,), (0, 1, 2, 3, 4, 5)],
}


def with_fuels(count):
    """The base deck's figures, on a market whose 72 tokens are shared out among the fuels."""
    board, places, lists = shipped("germany"), 72 // count, cycle(BURNT[count])
    track = FuelTrack(
        track=Places(Counter(1 + 8 * place // places for place in range(places))),
        start=2 * places // 3,
        resupply=by_players(*[(15 // count,) * 3] * 5),
    )
    own = tuple((name, track) for name in NAMES[:count])
    cards = [
        replace(card, fuel=[NAMES[fuel] for fuel in next(lists)]) if card.burns else card
        for card in deck_of(board).plants
    ]
    deck = replace(deck_of(board), plants=cards)
    return replace(board, fuel=FuelMarket(*[FuelTrack(drop=True)] * 4, own=own), deck=deck)


def played(count, bots, seed):
    rules = ruleset(with_fuels(count), len(bots))
    game = start_game(rules, seed, perks=perks_of(bots))
    while not game.over:
        game.apply(bots[game.state.turn].choose(game.state))
        if len(game.actions) % 50 == 0:
            assert_sound(game)
    assert_sound(game)
    return game


def burnt(game):
    return [
        sum(run.fuel[fuel] for run in logged(game, events.PlantsRun))
        for fuel in range(len(game.state.rules.fuels))
    ]


@pytest.mark.parametrize("count", BURNT)
def test_standard_bots_play_a_good_game_and_burn_every_fuel(count):
    games = [played(count, [make_bot("standard", n) for n in range(4)], seed) for seed in range(3)]
    # A player who corners the fuel may win one game with few cities supplied.
    assert sum(ranking(game.state)[0].powered for game in games) >= 14 * len(games)
    for game in games:
        assert game.state.round <= 15
        assert game.rewound(len(game.actions)).log == game.log
    assert all(map(sum, zip(*map(burnt, games), strict=True)))
    told = " ".join(str(describe(event, "ABCD", game.state.rules)) for event in game.log)
    assert all(name in told for name in NAMES[:count]) and "coal" not in told


@pytest.mark.parametrize("count", BURNT)
def test_robots_play_with_every_fuel_tile(count):
    tiles = [name for name, tile in TILES.items() if tile.slot is Slot.FUEL]
    # `assert_sound` counts on the usual starting money.
    bots = [make_bot(f"robot:{tile}+half-bid", tile) for tile in tiles]
    game = played(count, bots, count)
    assert not game.state.stalled and sum(map(bool, burnt(game))) >= count - 1


@pytest.mark.parametrize("count", BURNT)
def test_expert_and_random_bots_play_too(count):
    bots = [ExpertBot(Random(count), 1), make_bot("random", count), make_bot("standard")]
    game = played(count, bots, count)
    assert not game.state.stalled and ranking(game.state)[-1].seat == 1


def test_plants_with_overlapping_fuels_share_their_room():
    table = Table(with_fuels(5))
    assert [(p.fuels, p.stores) for p in table.plants(4, 6)] == [((0, 1), 4), ((1, 2), 2)]
    player = table.give(2, [4, 6])
    table.jump(Phase.FUEL)
    for basket in [(5, 0, 0, 0, 0), (4, 1, 2, 0, 0), (0, 0, 0, 1, 0)]:
        with pytest.raises(IllegalActionError, match="no room"):
            table.do(Buy(basket))
    with pytest.raises(IllegalActionError, match="The game has 5 fuels"):
        table.do(Buy((1, 0, 0, 0)))
    table.do(Buy((3, 2, 1, 0, 0)))
    assert player.fuel == (3, 2, 1, 0, 0)


def test_a_decks_plants_follow_their_fuels_to_other_places_in_the_table():
    rules = ruleset(replace(shipped("germany"), fuel=FuelMarket(oil=FuelTrack(drop=True))), 3)
    fuels = {plant.number: plant.fuels for plant in rules.plants}
    assert [fuels[number] for number in (4, 5, 6, 11, 13)] == [(0,), (0,), (1,), (2,), ()]
    assert 3 not in fuels
