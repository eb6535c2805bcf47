"""Each sentence of the Robots' general rules."""

import pytest

from mapkit.bots import TILES, Slot, make_bot, perks_of
from mapkit.errors import FileError, MapkitError
from mapkit.game import Bid, Buy, Decision, Decline, Discard, Offer, Pass, Perks, legal_actions
from mapkit.play import game_text, parse_game, start_game
from mapkit.playtest import play_out
from tests.bots.tables import LINE, bid_on, builds, line_game, plants, position, shipped
from tests.game.tables import contents

PLAIN = "robot:random-choice+most-cities+normal-production+all-cities+extra-income"


@pytest.fixture
def robot():
    return make_bot(PLAIN)


def running(robot, owns, fuel, houses="ABCDEFGHIJKL", **more):
    run = robot.choose(position(Decision.RUN, owns, fuel=fuel, houses=[houses], **more).state)
    return [plant.number for plant in run.plants], run.fuel


def test_there_are_six_tiles_for_each_of_five_slots():
    assert [sum(tile.slot is slot for tile in TILES.values()) for slot in Slot] == [6] * 5


def test_tiles_are_dealt_at_random_by_the_seed():
    dealt = {tile for seed in range(60) for tile in make_bot("robot", seed).tiles.values()}
    assert dealt == set(TILES.values())
    assert make_bot("robot", 5).name == make_bot("robot", 5).name


def test_picked_tiles_replace_only_their_slots():
    dealt, picked = make_bot("robot", 3), make_bot("robot: odd-even + by-step", 3)
    chosen = {Slot.FUEL: TILES["odd-even"], Slot.BUILDING: TILES["by-step"]}
    assert picked.tiles == dealt.tiles | chosen
    assert make_bot(picked.name, 99).tiles == picked.tiles


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("robbot", 'Did you mean "robot"'),
        ("robot:half-bids", 'Did you mean "half-bid"'),
        ("robot:zzz", "The tiles are last-choice"),
        ("robot:half-bid+free-slot", "one special ability tile"),
        ("standard:bolt", 'Did you mean "bold"'),
        ("standard:zzz", "They are balanced, bold"),
        ("random:half-bid", "takes nothing after its name"),
    ],
)
def test_a_bad_name_is_explained(name, message):
    with pytest.raises(MapkitError, match=message):
        make_bot(name)


def test_a_robot_is_ranked_with_everyone_else(robot):
    state = position(perks=perks_of([robot, None, None]), houses=["AB", "C", "DEF"]).state
    state.set_order()
    assert state.order == (2, 0, 1)


def test_a_tile_overrules_the_general_rules():
    state = position(Decision.BUY, [4]).state
    assert make_bot("robot:all-fuel").choose(state) == Buy((4, 0, 0, 0))


def test_it_opens_at_the_number(robot):
    state = position(market=[14, 15, 18, 20]).state
    assert robot.choose(state) == Offer(*plants(state, [20]), 20)


def test_it_raises_by_one(robot):
    assert robot.choose(bid_on(position(market=[14, 15, 18, 20]).state, 20, 24)) == Bid(25)


def test_it_raises_only_within_its_money(robot):
    game = position(market=[14, 15, 18, 20], money=23)
    game.apply(robot.choose(game.state))
    game.apply(Bid(22))
    game.apply(Pass())
    assert robot.choose(game.state) == Bid(23)
    game.apply(Bid(23))
    game.apply(Bid(24))
    assert game.state.players[1].plants == plants(game.state, [20])


def test_it_leaves_a_plant_that_it_cannot_pay_for(robot):
    assert robot.choose(position(market=[14, 15, 18, 20], money=19).state).plant.number == 15


def test_it_never_bids_below_its_lowest_plant(robot):
    state = position(owns=[22], market=[14, 15, 18, 20], houses=[LINE]).state
    assert robot.choose(state) == Decline()
    assert robot.choose(bid_on(state, 20, 20)) == Pass()


@pytest.mark.parametrize(
    ("owns", "choice"),
    [
        ([15, 16, 19], None),
        ([14, 16, 19], 22),
        ([15, 16], 22),
        ([10, 13, 19], 22),
        ([15, 17, 19], None),
    ],
)
def test_a_fourth_plant_must_supply_as_many_cities_as_the_one_that_it_replaces(robot, owns, choice):
    state = position(owns=owns, market=[11, 12, 18, 22], houses=[LINE]).state
    assert robot.choose(state) == (Offer(*plants(state, [22]), 22) if choice else Decline())


@pytest.mark.parametrize(("houses", "stays_out"), [("AB", True), ("ABC", False)])
def test_it_stays_out_while_its_plants_can_supply_more_cities_than_it_has(robot, houses, stays_out):
    state = position(owns=[15], market=[14, 16, 18, 20], houses=[houses]).state
    assert (robot.choose(state) == Decline()) == stays_out
    assert (robot.choose(bid_on(state, 20, 20)) == Pass()) == stays_out


def test_its_interest_is_judged_afresh_before_each_auction(robot):
    game = position(owns=[22], market=[14, 15, 18, 20], turn=1, waiting=(1, 0), houses=[LINE])
    game.dealer.pile.insert(0, *plants(game.state, [25]))
    game.apply(Offer(*plants(game.state, [14]), 14))
    assert robot.choose(game.state) == Pass()
    game.apply(Pass())
    assert robot.choose(game.state) == Offer(*plants(game.state, [25]), 25)


def test_it_scraps_its_smallest_plant_and_keeps_the_fuel_that_fits(robot):
    state = position(Decision.DISCARD, [8, 9, 13, 25], fuel=(6, 1, 0, 0)).state
    (state.newest,) = plants(state, [25])
    assert robot.choose(state) == Discard(*plants(state, [8]), (2, 0, 0, 0))


def test_it_shares_out_its_stock_to_single_fuel_plants_before_hybrids(robot):
    # Had the hybrid taken the coal, it would have to buy coal and not the cheaper oil.
    state = position(Decision.BUY, [4, 21], fuel=(2, 0, 0, 0), stocks=[(6, 24, 6, 2)]).state
    assert robot.choose(state) == Buy((0, 2, 0, 0))


def test_each_plant_gets_fuel_for_one_run(robot):
    state = position(Decision.BUY, [6, 8, 11], fuel=(1, 0, 2, 0)).state
    assert robot.choose(state) == Buy((2, 0, 0, 1))


def test_it_buys_for_single_fuel_plants_before_hybrids(robot):
    assert robot.choose(position(Decision.BUY, [6, 21], money=7).state) == Buy((0, 0, 1, 0))


def test_it_buys_first_for_the_plant_that_supplies_most(robot):
    assert robot.choose(position(Decision.BUY, [4, 16], money=6).state) == Buy((0, 2, 0, 0))


def test_hybrids_get_the_cheaper_fuel_token_by_token(robot):
    state = position(Decision.BUY, [46], stocks=[(19, 20, 6, 2)]).state
    assert robot.choose(state) == Buy((1, 2, 0, 0))


def test_it_builds_city_by_city_always_the_cheapest(robot):
    assert builds(position(Decision.BUILD, money=62, houses=["E"]), robot) == "DCBAF"


def test_lots_settle_what_is_left_open():
    state = position(Decision.BUILD, houses=["B"]).state
    assert {make_bot(PLAIN, seed).choose(state).city for seed in range(20)} == {"A", "C"}


def test_it_runs_plants_by_falling_output(robot):
    assert running(robot, [4, 15, 22], (2, 0, 0, 0)) == ([15, 22], (2, 0, 0, 0))


def test_on_a_tie_it_runs_single_fuel_before_hybrid(robot):
    assert running(robot, [12, 14], (2, 0, 2, 0), "AB") == ([14], (0, 0, 2, 0))


def test_on_a_further_tie_it_runs_the_cheaper_fuel(robot):
    assert running(robot, [15, 16], (2, 2, 0, 0), "AB")[0] == [15]
    assert running(robot, [15, 16], (2, 2, 0, 0), "AB", stocks=[(6, 24, 0, 0)])[0] == [16]


def test_a_hybrid_burns_the_cheaper_fuel(robot):
    assert running(robot, [21], (2, 2, 0, 0)) == ([21], (2, 0, 0, 0))
    assert running(robot, [21], (2, 2, 0, 0), stocks=[(6, 24, 0, 0)]) == ([21], (0, 2, 0, 0))


def test_it_stops_running_plants_once_its_cities_are_supplied(robot):
    assert running(robot, [4, 25], (4, 0, 0, 0), "ABC") == ([25], (2, 0, 0, 0))


def test_it_draws_lots_for_the_houses_of_the_trust():
    state = start_game(shipped("germany", 2, edition="recharged")).state
    chosen = {make_bot(PLAIN, seed).choose(state) for seed in range(10)}
    assert len(chosen) > 3 and chosen <= set(legal_actions(state))


def test_it_must_buy_in_the_first_round_whatever_its_tile_says():
    state = line_game().state
    state.player.money = 3
    assert make_bot("robot:second-smallest").choose(state) == Offer(*plants(state, [3]), 3)


def test_the_first_player_is_the_first_who_is_not_a_robot():
    perks = [Perks(half_bid=True), Perks(half_bid=True), Perks()]
    game = position(Decision.BUILD, perks=perks, houses=["A", "GHIJ", "KL"])
    assert builds(game, make_bot("robot:match-first")) == "B"


@pytest.mark.parametrize(
    "board",
    ["germany", "japan", "korea", "china", "central-europe", "india", "australia", "uk-ireland"],
)
def test_a_game_of_robots_is_legal_and_survives_saving_and_rewinding(board):
    abilities = [name for name, tile in TILES.items() if tile.slot is Slot.ABILITY]
    bots = [make_bot(f"robot:{name}", f"{board}/{name}") for name in abilities]
    game = play_out(start_game(shipped(board, 6), 1, perks=perks_of(bots)), bots)
    assert contents(parse_game(game_text(game)).game.state.players) == contents(game.state.players)
    assert contents(game.rewound(len(game.actions)).state.players) == contents(game.state.players)


@pytest.mark.parametrize("other", ["free_slot", "flying"])
def test_a_saved_game_with_altered_perks_is_refused(other):
    game = start_game(shipped("germany", 2), perks=[Perks(half_bid=True), Perks()])
    with pytest.raises(FileError, match="set-up is damaged"):
        parse_game(game_text(game).replace("half_bid", other))
