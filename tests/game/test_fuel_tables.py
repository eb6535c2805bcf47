"""Whole games with other numbers of fuels than four."""

from itertools import cycle
from random import Random

import pytest

from mapkit.bots import TILES, Slot, make_bot, perks_of
from mapkit.bots.expert import ExpertBot
from mapkit.errors import IllegalActionError, MapkitError
from mapkit.game import Buy, Phase, events, ranking
from mapkit.game.fuel import Market
from mapkit.game.plants import make_plant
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


def with_fuels(rules, count):
    """The base deck's figures, on a market whose 72 tokens are shared out among the fuels."""
    deck, places = rules.plants, 72 // count
    track = tuple(1 + 8 * place // places for place in range(places))
    market = Market("", (track,) * count, (2 * places // 3,) * count, ((15 // count,) * count,) * 3)
    rules.set_fuels(dict.fromkeys(NAMES[:count], places), [market])
    lists, plants = cycle(BURNT[count]), []
    for old in deck:
        fuels = next(lists) if old.burns else ()
        kind = "/".join(NAMES[fuel] for fuel in fuels) or old.kind
        plants.append(make_plant(old.number, kind, fuels, old.burns, old.powers))
    rules.plants = tuple(plants)
    return rules


def played(count, bots, seed):
    rules = with_fuels(ruleset(shipped("germany"), len(bots)), count)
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
    for game in games:
        assert game.state.round <= 15 and ranking(game.state)[0].powered >= 13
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
    table = Table(install=lambda rules: with_fuels(rules, 5))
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
    rules = ruleset(shipped("germany"), 3)
    rules.set_fuels(dict.fromkeys(["gas", "uranium", "oil", "garbage", "coal"], 9), [])
    fuels = {plant.number: plant.fuels for plant in rules.plants}
    assert [fuels[number] for number in (3, 4, 5, 6, 11, 13)] == [
        (2,),
        (4,),
        (2, 4),
        (3,),
        (1,),
        (),
    ]


@pytest.mark.parametrize("count", [0, 7])
def test_too_few_and_too_many_fuels(count):
    with pytest.raises(MapkitError, match=f"1 to 6 fuels, not {count}"):
        ruleset(shipped("germany"), 3).set_fuels({f"fuel {n}": 9 for n in range(count)}, [])


def test_a_plant_whose_fuel_is_dropped_does_not_run_for_nothing():
    rules = ruleset(shipped("germany"), 3)
    rules.set_fuels(dict.fromkeys(["coal", "garbage", "uranium"], 9), [])
    fuels = {plant.number: plant.fuels for plant in rules.plants}
    assert (3 in fuels, fuels[5], fuels[13]) == (False, (0,), ())
