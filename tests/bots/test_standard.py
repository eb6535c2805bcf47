"""The standard bot's judgement, in positions where any good player would agree."""

from collections import Counter
from dataclasses import astuple
from random import Random

import pytest

from mapkit.bots import TEMPERAMENTS, make_bot, perks_of
from mapkit.formats.mapfile import parse_map
from mapkit.formats.shipped import board_names
from mapkit.game import Bid, Build, Decision, Decline, Pass, legal_actions, ranking, yields
from mapkit.game.phases import bureaucracy
from mapkit.play import start_game
from mapkit.playtest import play_out
from mapkit.rules import ruleset
from tests.bots.tables import bid_on, builds, line_rules, plants, position, settle, shipped

SHORT_GAME = "figures: {end_cities: {3: 6}, step2_cities: {3: 5}}\n"


@pytest.fixture(params=TEMPERAMENTS)
def bot(request):
    return make_bot(f"standard:{request.param}")


def last_round(own, rival, money=200):
    """Seat 0 has four cities of the six that end the game. Seat 1 has five, and has built."""
    game = position(
        Decision.BUILD,
        own,
        None,
        money,
        houses=["ABCD", "HIJKL"],
        waiting=(0,),
        rules=line_rules(SHORT_GAME),
    )
    game.state.players[1].plants = plants(game.state, rival)
    return game


def test_it_prefers_the_plant_whose_fuel_is_cheap(bot):
    def offered(stocks):
        state = position(owns=[4], market=[25, 26, 44, 46], money=43, stocks=[stocks]).state
        return bot.choose(state).plant.number

    assert offered((24, 3, 6, 2)) == 25
    assert offered((3, 24, 6, 2)) == 26


def test_it_buys_no_plant_that_is_worse_than_its_own(bot):
    state = position(owns=[25, 26, 31], market=[14, 15, 16, 19]).state
    assert bot.choose(state) == Decline()
    assert bot.choose(bid_on(state, 15, 15)) == Pass()


def test_it_bids_for_a_good_plant_but_not_at_any_price(bot):
    def answer(bid):
        state = position(owns=[4, 10], market=[3, 5, 7, 25], money=150, houses=["ABC"]).state
        return bot.choose(bid_on(state, 25, bid))

    assert isinstance(answer(25), Bid)
    assert answer(140) == Pass()


@pytest.mark.parametrize("name", TEMPERAMENTS)
def test_it_bids_up_a_rival_who_needs_the_plant_and_can_pay(name):
    def highest_bid(rival_money):
        def bids(bid):
            state = position(owns=[13, 21, 26], money=150, houses=["ABCDEF"]).state
            state.plants, state.players[1].money = list(plants(state, [14, 16, 31])), rival_money
            return isinstance(make_bot(f"standard:{name}").choose(bid_on(state, 31, bid)), Bid)

        return next(bid for bid in range(31, 151) if not bids(bid))

    assert highest_bid(150) > highest_bid(31) + 5


def test_the_openings_vary():
    def opening(seed):
        game = start_game(shipped("germany"), seed)
        bots = [make_bot("standard", f"{seed}/{seat}") for seat in range(4)]
        while not all(player.plants for player in game.state.players):
            game.apply(bots[game.state.turn].choose(game.state))
        return frozenset(player.plants[0].number for player in game.state.players)

    openings = Counter(opening(seed) for seed in range(60))
    assert len(openings) >= 3 and max(openings.values()) < 45


def test_it_buys_the_last_tokens_that_a_rival_needs_as_the_game_closes(bot):
    def bought(rival):
        rules, houses = line_rules(SHORT_GAME), ["ABCDE", "HIJKL"]
        state = position(
            Decision.BUY, [25], houses=houses, rules=rules, stocks=[(5, 9, 0, 0)]
        ).state
        state.players[1].plants = plants(state, [rival])
        return bot.choose(state).fuel[0]

    assert bought(32) == 2 < bought(31)


def test_it_scraps_its_weakest_plant(bot):
    state = position(Decision.DISCARD, [8, 18, 26, 31]).state
    (state.newest,) = plants(state, [31])
    assert bot.choose(state).plant.number == 8


def test_it_buys_no_fuel_that_costs_more_than_it_earns(bot):
    def bought(stock):
        state = position(Decision.BUY, [4], money=30, houses=["A"], stocks=[(stock, 0, 0, 0)]).state
        return sum(bot.choose(state).fuel[:1])

    assert bought(24) >= 2
    assert bought(2) == 0


def test_it_runs_no_more_than_its_cities_need(bot):
    state = position(Decision.RUN, [4, 22, 25], fuel=(4, 0, 0, 0), houses=["AB"]).state
    assert [plant.number for plant in bot.choose(state).plants] == [22]


@pytest.mark.parametrize("name", TEMPERAMENTS)
def test_it_starts_with_room_and_away_from_a_rival(name):
    def starts(*houses):
        state = position(Decision.BUILD, [4], houses=houses).state
        return [make_bot(f"standard:{name}", seed).choose(state).city for seed in range(40)]

    assert set(starts()) <= set("ABCDEF")
    assert set(starts("", "AB", "C")) <= set("EFGH")


def test_of_two_equal_cities_it_takes_the_one_that_a_rival_wants(bot):
    def chosen(rival):
        text = (
            "format: 1\nregions: {R: {}}\ncities: {A: &r {region: R}, B: *r, C: *r, D: *r, E: *r}\n"
        )
        links = (
            "connections: [[A, B, 4], [B, C, 4], [C, D, 4], [D, E, 4]]\nfigures: {zones: {3: 1}}"
        )
        rules = ruleset(parse_map(text + links), 3)
        state = position(Decision.BUILD, [44], houses=["C", "", rival], rules=rules).state
        settle(state, 1, "E" if rival == "A" else "A")
        # The other end is taken too, by a player who is not near.
        state.players[1].reach = [30] * 5
        state.price_slots()
        return bot.choose(state)

    assert (chosen("A"), chosen("E")) == (Build("B"), Build("D"))


def test_it_ends_the_game_when_it_wins(bot):
    game = last_round([50], [44])
    assert len(builds(game, bot)) == 2
    assert game.over and ranking(game.state)[0].seat == 0


def test_it_does_not_end_a_game_that_it_would_lose(bot):
    game = last_round([33], [44])
    builds(game, bot)
    assert not game.over


def test_it_counts_the_cities_that_a_rival_has_yet_to_build(bot):
    def ends(rival_money):
        game = last_round([44], [50])
        state = game.state
        state.houses = [(None,) * 3] * len(state.houses)
        settle(state, 0, "ABCD")
        settle(state, 1, "IJKL")
        state.price_slots()
        state.waiting, state.players[1].money = (0, 1), rival_money
        return len(builds(game, bot)) == 2

    assert ends(10) and not ends(100)


def test_after_the_end_it_builds_only_what_it_can_supply(bot):
    game = last_round([44], [50])
    settle(game.state, 2, "GHIJKL")
    assert builds(game, bot) == "E"


def test_with_a_fortune_it_ends_even_a_lost_game(bot):
    game = last_round([33], [44], money=900)
    builds(game, bot)
    assert game.over


def test_the_seed_draws_a_temperament_and_a_name_picks_one():
    drawn = {make_bot("standard", seed).weights for seed in range(30)}
    assert drawn == set(TEMPERAMENTS.values()) and len(drawn) == 4
    assert make_bot("standard: bold", 5).weights is TEMPERAMENTS["bold"]
    assert all(isinstance(value, float) for value in astuple(TEMPERAMENTS["balanced"]))


def test_the_output_that_it_counts_on_is_that_of_the_best_legal_run():
    rng, state = Random(0), start_game(shipped("australia")).state
    player, deck = state.player, state.rules.plants_in(state.network.area)
    for _ in range(200):
        player.plants = tuple(sorted(rng.sample(deck, rng.randint(0, 4))))
        player.fuel = tuple(rng.randint(0, 4) for _ in range(4))
        outputs = [sum(p.powers for p in run.plants) for run in bureaucracy.runs(state, player)]
        assert yields.fleet(state, player).most_output(player.fuel) == max(outputs)


@pytest.mark.parametrize("edition", ["original", "recharged"])
def test_it_finishes_on_every_board(edition):
    for seed, name in enumerate(board_names()):
        players = 2 + seed % 5
        bots = [make_bot("standard", f"{seed}/{seat}") for seat in range(players)]
        game = play_out(start_game(shipped(name, players, edition=edition), seed), bots)
        assert not game.state.stalled, name


@pytest.mark.parametrize("board", ["japan", "korea", "india", "australia", "manhattan"])
def test_it_can_take_over_a_seat_at_any_decision(board):
    game, rng = start_game(shipped(board, 3, edition="recharged"), 1), Random(1)
    bot, wild = make_bot("standard"), make_bot("random")
    while not game.over and game.state.round < 12:
        advice = bot.choose(game.state)
        if len(game.actions) % 7 == 0:
            assert make_bot("standard").choose(game.state) in legal_actions(game.state)
        game.apply(wild.choose(game.state) if rng.random() < 0.1 else advice)


def test_it_beats_robots():
    wins = 0
    for seed in range(50):
        bots = [make_bot("robot" if seat else "standard", f"{seed}/{seat}") for seat in range(4)]
        game = play_out(start_game(shipped("germany"), seed, perks=perks_of(bots)), bots)
        wins += ranking(game.state)[0].seat == 0
    assert wins >= 30


def test_a_game_does_not_depend_on_equal_plants_of_earlier_games():
    def played():
        bots = [make_bot("standard", seat) for seat in range(4)]
        return play_out(start_game(ruleset(shipped("korea").board, 4), 1), bots).actions

    yields._printed_fleet.cache_clear()
    assert played() == played()
