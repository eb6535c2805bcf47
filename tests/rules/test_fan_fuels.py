"""Fuels of one's own, written in the map file alone and then played."""

from dataclasses import replace

import pytest

from mapkit.bots import make_bot
from mapkit.checks import check_map
from mapkit.errors import IllegalActionError
from mapkit.game import Buy, Phase, Run, events, prices
from mapkit.model import FuelMarket
from mapkit.model.variants import with_variants
from mapkit.play import start_game
from mapkit.play.log import describe
from mapkit.play.saved_game import game_text, parse_game
from mapkit.rules import ruleset, with_edition
from mapkit.rules.rule import logged
from mapkit.rules.sheet import rule_sheet
from tests.fuel_maps import SIX, TRACK, germany_with
from tests.game.tables import Table, assert_sound, shipped

FLUX = """
deck:
  based_on: base
  plants: [{number: 33, plus: true, fuel: [coal, oil, garbage, uranium], burns: 3, powers: 6}]
"""
DELUXE = """
fuel:
  coal: {tokens: 27, hybrid: false}
  oil: {tokens: 20}
  garbage: {name: natural gas, color: "#2f8fdd", shape: flame, hybrid: true}
"""


def sound(text):
    board = germany_with(text)
    assert [f.message for f in check_map(board) if f.severity != "info"] == []
    return board


def played(board, seed=1, players=4, bot="standard"):
    game, bots = start_game(ruleset(board, players), seed), [make_bot(bot, n) for n in range(6)]
    while not game.over:
        game.apply(bots[game.state.turn].choose(game.state))
    assert_sound(game)
    return game


def told(game):
    return " ".join(str(describe(event, "ABCD", game.state.rules)) for event in game.log)


def sheet(board):
    return " ".join(line for section in rule_sheet(board) for line in section.sentences)


def test_the_flux_generator_ranks_above_33_and_burns_any_three_tokens():
    table = Table(sound(FLUX))
    labels = [plant.label for plant in table.rules.plants]
    assert labels[labels.index("33") :][:3] == ["33", "33+", "34"] and len(labels) == 43
    (flux,) = table.plants(33)
    assert (flux.label, prices.lowest_bid(table.state, flux)) == ("33+", 33)
    player = table.give(0, [33], fuel=(1, 1, 1, 1), money=0, cities=7)
    table.jump(Phase.BUREAUCRACY)
    with pytest.raises(IllegalActionError):
        table.do(Run((flux,), (1, 0, 0, 1)))
    table.do(Run((flux,), (1, 0, 1, 1)))
    assert (player.fuel, player.money) == ((0, 1, 0, 0), 73)


def test_in_deluxe_gas_replaces_garbage_and_hybrids_burn_oil_or_gas():
    board = sound(DELUXE)
    table = Table(board)
    assert table.rules.tokens == (27, 20, 24, 12)
    player = table.give(2, [5], cities=1)
    table.jump(Phase.FUEL)
    with pytest.raises(IllegalActionError, match="no room"):
        table.do(Buy((1, 0, 0, 0)))
    table.do(Buy((0, 1, 1, 0)))
    assert "1 oil and 1 natural gas" in told(table.game)
    table.jump(Phase.BUREAUCRACY)
    while table.state.turn != 2:
        table.do(Run())
    before = player.money
    table.do(Run(table.plants(5), (0, 1, 1, 0)))
    assert player.money - before == 22
    assert "Hybrid plants burn oil or natural gas." in sheet(board)


@pytest.mark.parametrize(
    ("name", "key", "word"), [("brazil", "garbage", "biogas"), ("middle-east", "coal", "gas")]
)
def test_a_renamed_fuel_changes_the_words_and_not_the_game(name, key, word):
    board = shipped(name)
    plain = board.fuel.with_track(key, replace(board.fuel.stated[key], name=None))
    named, unnamed = played(board), played(replace(board, fuel=plain))
    assert named.actions == unnamed.actions
    assert word in told(named) and told(named) == told(unnamed).replace(key, word)


@pytest.mark.parametrize("bot", ["standard", "robot", "random"])
def test_a_game_with_six_fuels_is_played_saved_and_opened(bot):
    game = played(germany_with(SIX), bot=bot)
    bought = [
        sum(n)
        for n in zip(*(e.fuel for e in logged(game, events.FuelBought) if e.fuel), strict=True)
    ]
    assert len(bought) == 6 and bought[4] + bought[5] > 0
    assert parse_game(game_text(game)).game.log == game.log


@pytest.mark.parametrize(
    ("word", "fuel"), [("garbage", 2), ("Biogas", 2), ("natural  gas", 4), ("PEAT", 5)]
)
def test_a_rule_may_call_a_fuel_by_its_key_or_its_name(word, fuel):
    board = germany_with(f"{SIX}rules: [{{fuel-discount: {{fuel: {word}, cities: [Kiel]}}}}]")
    table = Table(board)
    player = table.give(0, cities=["Kiel"])
    paid = [prices.token_price(table.state, player, 0, f, 5) for f in range(6)]
    assert paid == [4 if f == fuel else 5 for f in range(6)]
    assert f"for each {board.fuel_table[fuel].name}" in sheet(board)


def test_a_game_of_format_1_ignores_the_fuel_keys_that_its_map_had_in_vain():
    # Unknown keys are kept in `extra`, as they were before they meant anything.
    keys = germany_with(f"fuel: {{gas: {{{TRACK}}}}}").fuel.origin.node.pairs
    game = played(replace(shipped("germany"), fuel=FuelMarket(extra=keys)))
    text = game_text(game)
    assert "gas" in text and parse_game(text).game.log == game.log


def test_a_hydro_plant_answers_to_its_label_and_is_still_ecological():
    def removed(kind):
        board = germany_with(f"{SIX}rules: [{{deck-setup: {{remove_fuels: [{kind}]}}}}]")
        game = start_game(ruleset(board, 6), 0)
        dealt = {*game.state.plants, *game.dealer.pile}
        return [plant.number for plant in game.state.rules.plants if plant not in dealt]

    assert removed("Hydro") == [13, 27]
    assert removed("ecological") == [13, 18, 22, 27, 33, 37, 44]
    assert removed("biogas") == [6, 14, 19, 24, 30, 38]


def test_split_markets_sell_the_maps_own_fuels():
    both = f"coal: {{{TRACK}}}, oil: {{{TRACK}}}"
    board = sound(
        "fuel: {garbage: {name: biogas}, uranium: {drop: true}, gas: {tokens: 18, hybrid: true}}\n"
        f"rules: [{{split-market: {{markets: {{A: {{{both}, gas: {{{TRACK}}}}}, "
        f"B: {{{both}, biogas: {{{TRACK}}}}}}}}}}}]"
    )
    assert [m.start for m in ruleset(board, 3).markets] == [(12, 12, 0, 12), (12, 12, 12, 0)]
    assert "A sells no biogas. B sells no gas." in sheet(board)
    assert "gas" in told(played(board)).replace("biogas", "")


def test_variants_change_add_drop_and_bring_back_fuels():
    board = sound(
        "fuel: {garbage: {name: biogas}, uranium: {drop: true}}\nvariants:\n"
        "  glut: {fuel: {biogas: {start: 20}}}\n"
        "  atom: {fuel: {uranium: {drop: false}, oil: {drop: true}}}\n"
        f"  gas: {{fuel: {{gas: {{{TRACK}, hybrid: true}}}}}}\n"
        "  more: {fuel: {coal: {name: lignite}}}\n"
    )

    def market(*names):
        rules = ruleset(with_variants(board, names), 3)
        return dict(
            zip((str(f.name) for f in rules.fuel_table), rules.markets[0].start, strict=True)
        )

    assert market() == {"coal": 24, "oil": 18, "biogas": 6}
    assert market("glut", "more") == {"lignite": 24, "oil": 18, "biogas": 20}
    assert market("atom", "gas") == {"coal": 24, "biogas": 6, "uranium": 2, "gas": 12}
    assert "Take plants 11, 17, 23, 28, 34 and 39 out of the game" in sheet(board)


def test_recharged_keeps_its_garbage_beside_a_new_fuel_and_may_change_that_fuel():
    board = germany_with(SIX)
    changes = replace(board.recharged, fuel=germany_with("fuel: {Peat: {start: 3}}").fuel)
    rules = ruleset(with_edition(replace(board, recharged=changes), "recharged"), 4)
    assert rules.markets[0].start == (24, 18, 9, 2, 12, 3)
