"""Each of the Robots' 30 tiles."""

from mapkit.bots import make_bot, perks_of
from mapkit.game import Bid, Decision, Decline, Offer, Pass, Phase, Run
from mapkit.game.phases import building
from tests.bots.tables import bid_on, builds, line_game, plants, position
from tests.game.tables import quote

MARKET = [14, 18, 20, 23]


def perks(tile):
    robot = make_bot(f"robot:{tile}")
    robot.tiles = {slot: held for slot, held in robot.tiles.items() if held.name == tile}
    return perks_of([robot, None, None])


def starts(tile, **more):
    state = position(Decision.BUILD, **more).state
    return {make_bot(f"robot:{tile}", seed).choose(state).city for seed in range(80)}


def ceilings(tile, **more):
    """The plant that it offers, and its highest bid for each plant that it raises on."""
    robot, state = make_bot(f"robot:{tile}"), position(market=MARKET, **more).state
    offered = robot.choose(state).plant.number
    return offered, {
        number: bid + 1
        for number in MARKET
        for bid in range(number, 60)
        if robot.choose(bid_on(state, number, bid)) != Pass()
    }


def bought(tile, owns=(4, 16), **more):
    return make_bot(f"robot:{tile}").choose(position(Decision.BUY, owns, **more).state).fuel


def built(tile, **more):
    return builds(position(Decision.BUILD, **more), make_bot(f"robot:{tile}"))


def test_last_choice():
    game = line_game(perks("last-choice"), order=(0, 1, 2))
    while game.state.phase is not Phase.BUILDING:
        game.apply(make_bot("robot:second-smallest").choose(game.state))
    assert game.state.order[0] != 0
    assert game.state.waiting[-1] == 0
    assert starts("last-choice", houses=["", "ABC", "DE"]) == {"I"}


def test_random_choice():
    assert starts("random-choice", houses=["", "ABC", "DE"]) == set("FGHIJKL")


def test_early_choice():
    assert starts("early-choice") == set("CDE")


def test_players_choice():
    assert starts("players-choice", houses=["", "L", "C"]) == {"A"}
    assert starts("players-choice", houses=["", "L", "C"], order=(2, 0, 1)) == {"K"}
    assert starts("players-choice") == {"L"}


def test_bidding_choice():
    state = position(Decision.BUILD, houses=["", "L", "C"]).state
    state.players[2].money += 1
    assert make_bot("robot:bidding-choice").choose(state).city == "K"


def test_deciding_choice():
    assert starts("deciding-choice", houses=["", "A", "KL"]) == {"F"}


def test_cheapest_fuel():
    assert ceilings("cheapest-fuel") == (18, {18: 23})
    assert ceilings("cheapest-fuel", owns=[19], houses=["ABC"]) == (20, {20: 25})


def test_first_plant():
    robot = make_bot("robot:first-plant")
    game = position(market=MARKET, perks=perks("first-plant"), waiting=(1, 2, 0), turn=1)
    game.apply(Offer(*plants(game.state, [18]), 25))
    game.apply(robot.choose(game.state))
    assert (game.state.players[0].plants, game.state.players[0].money) == (
        plants(game.state, [18]),
        182,
    )


def test_first_plant_is_unopposed_when_it_opens():
    game = position(market=MARKET, perks=perks("first-plant"))
    game.apply(make_bot("robot:first-plant").choose(game.state))
    assert game.state.players[0].plants == plants(game.state, [23])


def test_a_ban_beats_the_first_plant_tile():
    state = position(owns=[19], market=MARKET, perks=perks("first-plant")).state
    assert make_bot("robot:first-plant").choose(bid_on(state, 18, 18)) == Pass()


def test_most_cities():
    assert ceilings("most-cities") == (20, {20: 30})


def test_highest_number():
    assert ceilings("highest-number", houses=["ABCD"]) == (23, {23: 27})


def test_second_smallest():
    assert ceilings("second-smallest") == (18, {})
    state = position(owns=[19], market=MARKET, houses=["ABC"]).state
    assert make_bot("robot:second-smallest").choose(state) == Decline()


def test_all_plants():
    assert ceilings("all-plants") == (23, {14: 15, 18: 19, 20: 21, 23: 24})


def test_normal_production():
    assert bought("normal-production") == (2, 2, 0, 0)


def test_all_fuel():
    assert bought("all-fuel") == (4, 4, 0, 0)
    assert bought("all-fuel", money=11) == (4, 2, 0, 0)


def test_all_when_last():
    assert bought("all-when-last", order=(1, 2, 0)) == (4, 4, 0, 0)
    assert bought("all-when-last", order=(1, 0, 2)) == (2, 2, 0, 0)


def test_odd_even():
    assert bought("odd-even", round=3) == (2, 2, 0, 0)
    assert bought("odd-even", round=4) == (4, 4, 0, 0)


def test_cheap_fuel():
    assert bought("cheap-fuel", stocks=[(15, 13, 0, 0)]) == (3, 2, 0, 0)


def test_scarce_fuel():
    assert bought("scarce-fuel") == (2, 4, 0, 0)
    assert bought("scarce-fuel", stocks=[(9, 18, 1, 1)]) == (4, 2, 0, 0)


def test_all_cities():
    assert built("all-cities", houses=["A"], money=50) == "BCDE"


def test_supplied_cities():
    assert built("supplied-cities", owns=[4, 16], houses=["A"]) == "BCD"


def test_by_step():
    assert [built("by-step", houses=["A"], step=step) for step in (1, 2, 3)] == ["B", "BC", "BCD"]


def test_match_first():
    assert built("match-first", houses=["A", "JKL", "I"]) == "BC"
    assert len(built("match-first")) == 1


def test_below_seven():
    assert built("below-seven", houses=["A", "L"]) == "BCDEF"
    assert built("below-seven", houses=["A", "BCDEFGHI", "J"], step=2, money=80) == "JK"


def test_last_chooses():
    # The last player sends it away, although the other side is cheaper, and it skips no city.
    assert built("last-chooses", houses=["E", "L", "A"], money=30) == "FG"


def test_double_money():
    assert [player.money for player in line_game(perks("double-money")).state.players] == [
        100,
        50,
        50,
    ]


def test_always_last():
    assert line_game(perks("always-last")).state.order == (1, 2, 0)
    state = position(perks=perks("always-last"), houses=["ABC", "D", "EF"]).state
    state.set_order()
    assert state.order == (2, 1, 0)


def test_half_bid():
    game = position(market=MARKET, perks=perks("half-bid"))
    for action in (Offer(*plants(game.state, [20]), 20), Bid(22), Pass(), Bid(23), Pass()):
        game.apply(action)
    assert game.state.players[0].money == 200 - 11


def test_cheap_slots():
    game = position(Decision.BUILD, perks=perks("cheap-slots"), houses=["A", "B", "B"], step=3)
    assert (
        building.open_cities(game.state, game.state.player)[game.state.network.index["B"]] == 10 + 1
    )


def test_free_slot():
    game = position(Decision.BUILD, perks=perks("free-slot"), houses=["A"], money=1 + 11)
    assert builds(game, make_bot("robot:all-cities")) == "BC"
    while game.state.round == 3:
        game.apply(game.legal_actions()[0])
    assert quote(game.state, game.state.players[0], game.state.network.index["D"]) == 2


def test_extra_income():
    game = position(Decision.RUN, [18], perks=perks("extra-income"), houses=["AB"], money=0)
    game.apply(Run(plants(game.state, [18])))
    assert (game.state.players[0].money, game.state.players[0].supplied) == (44, 2)
