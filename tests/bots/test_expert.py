"""The expert bot, on a small budget."""

from random import Random

import pytest

from mapkit.bots import make_bot
from mapkit.bots.expert import ExpertBot
from mapkit.bots.expert.search import best_option, guess_pile
from mapkit.game import STEP3_CARD, Build, Decision, Done, Plant, ranking
from mapkit.play import start_game
from mapkit.playtest import play_out
from tests.bots.tables import bid_on, line_rules, plants, position, shipped
from tests.game.tables import contents


def states(board, edition=None):
    game, bots = start_game(shipped(board, edition=edition), 3), [make_bot("standard")] * 4
    while not game.over:
        yield game
        game.apply(bots[game.state.turn].choose(game.state))


@pytest.mark.parametrize(
    ("board", "edition"), [("germany", None), ("germany", "recharged"), ("china", None)]
)
def test_a_guessed_pile_fits_all_that_is_known(board, edition):
    for game in states(board, edition):
        if len(game.actions) % 5 == 0:
            state, pile = game.state, guess_pile(game.state, Random(len(game.actions)))
            assert len(set(pile)) == len(pile) == len(game.dealer.pile)
            assert set(pile) & set(state.seen) == set(state.buried)
            assert (STEP3_CARD in pile) == (STEP3_CARD in game.dealer.pile)


def test_a_guess_follows_the_set_up_rules():
    state = start_game(shipped("china")).state
    low = [c for c in guess_pile(state, Random(0)) if isinstance(c, Plant) and c.number <= 30]
    assert len(low) > 10 and low == sorted(low)
    assert guess_pile(start_game(shipped("germany")).state, Random(0))[0].number == 13


def test_the_real_pile_does_not_change_its_choice():
    game = next(g for g in states("germany") if g.state.round == 6)
    other = game.copy()
    other.dealer.pile.reverse()
    first, second = ExpertBot(Random(1), 3000), ExpertBot(Random(1), 3000)
    before = contents(game.state)
    assert first.choose(game.state) == second.choose(other.state)
    assert first.rng.random() == second.rng.random()
    assert contents(game.state) == before


def test_it_pays_what_it_takes_for_the_plant_that_wins():
    rules = line_rules("figures: {end_cities: {3: 6}, step2_cities: {3: 5}}\n")

    def winner(bot):
        game = position(market=[3, 4, 5, 37], money=90, houses=["ABCDEF", "GHIJKL"], rules=rules)
        state = bid_on(game.state, 37, 80)
        state.players[1].money, state.players[2].money = 80, 0
        state.plants = state.plants[:4]
        state.player.plants, state.players[1].plants = plants(state, [13]), plants(state, [18])
        bots = [bot, make_bot("standard"), make_bot("standard")]
        return ranking(play_out(game, bots).state)[0].seat

    assert winner(ExpertBot(Random(0), 3000)) == 0


def test_simulation_overrules_the_usual_choice():
    rules = line_rules("figures: {end_cities: {3: 6}, step2_cities: {3: 5}}\n")
    state = position(Decision.BUILD, [50], houses=["ABCDE", "GHIJKL"], rules=rules).state
    state.players[1].plants, state.players[1].money = plants(state, [44]), 300

    def stop(now):
        return Done()

    def build(now):
        return Build("F") if len(now.player.cities) == 5 else None

    assert best_option(state, [stop, build], 3000, Random(0)) is build


@pytest.mark.parametrize(
    ("board", "players"), [("japan", 3), ("india", 3), ("manhattan", 3), ("middle-east", 2)]
)
def test_it_plays_a_legal_game_that_a_seed_repeats(board, players):
    def played():
        bots = [ExpertBot(Random(2), 1), *(make_bot("standard", n) for n in range(players - 1))]
        return play_out(start_game(shipped(board, players, edition="recharged"), 2), bots)

    game = played()
    assert not game.state.stalled
    if board == "japan":
        assert played().actions == game.actions
