"""Setting up a game."""

import pytest

from mapkit.formats.deckfile import load_deck
from mapkit.game import STEP3_CARD, Decision, Phase, Plant, yields
from mapkit.game.area_needs import playable_areas
from mapkit.play import new_game, played_map
from mapkit.rules import ruleset
from tests.game.tables import Table, numbers, shipped


@pytest.mark.parametrize(
    ("players", "pile", "cities"), [(2, 27, 21), (3, 27, 21), (4, 31, 28), (5, 35, 35), (6, 35, 35)]
)
def test_the_base_game_is_laid_out_as_printed(players, pile, cities):
    game = new_game(shipped("germany"), players, seed=players)
    state = game.state
    assert (numbers(state.current), numbers(state.future)) == ([3, 4, 5, 6], [7, 8, 9, 10])
    assert len(game.dealer.pile) == state.pile_size == pile
    assert numbers(game.dealer.pile)[0 :: pile - 1] == [13, STEP3_CARD]
    assert (state.stocks, state.supply) == ([(24, 18, 6, 2)], (0, 6, 18, 10))
    assert [player.money for player in state.players] == [50] * players
    assert len(state.network.names) == cities
    assert (state.round, state.step, state.phase) == (1, 1, Phase.AUCTION)
    assert (state.decision, state.turn) == (Decision.OFFER, state.order[0])


def test_a_seed_repeats_and_others_differ():
    deals = [new_game(shipped("usa"), 4, seed).dealt for seed in (1, 1, *range(2, 12))]
    assert deals[0] == deals[1]
    assert len({dealt.pile for dealt in deals}) == 11
    assert len({dealt.order for dealt in deals}) > 3
    assert len({dealt.area for dealt in deals}) > 3


def test_each_game_keeps_its_own_tables():
    benelux, germany = Table("benelux", 4), Table("germany", 4)
    assert benelux.rules.markets[0].resupply[0] == (3, 5, 2, 1)
    assert germany.rules.markets[0].resupply[0] == (5, 3, 2, 1)


def test_income_is_as_printed_and_stops_rising():
    state = Table(players=4).state
    earned = [yields.income(state, state.player, n) for n in (0, 1, 5, 10, 19, 20, 25)]
    assert earned == [10, 22, 64, 105, 148, 150, 150]


def dealt(board, deck, players, seed=0):
    return new_game(played_map(shipped(board), deck), players, seed).dealt


def test_the_new_deck_opens_with_1_to_8_beneath_11():
    cards = dealt("germany", "new", 5)
    assert (numbers(cards.market), cards.pile[0].number) == (list(range(1, 9)), 11)
    assert len(cards.pile) == 35


@pytest.mark.parametrize("seed", range(5))
def test_mixed_decks_lose_removed_plants_with_their_twins(seed):
    cards = dealt("germany", "mixed", 3, seed)
    pile = numbers(cards.pile)
    assert numbers(cards.market) == list(range(1, 9))
    assert pile[0] == 11
    assert {n for n in pile if pile.count(n) == 1} <= {11, 13, STEP3_CARD}
    assert len(set(pile)) == 27


def test_either_twin_can_open_the_market():
    assert len({dealt("germany", "mixed", 3, seed).market for seed in range(8)}) > 4


def test_the_first_twin_drawn_is_discarded_and_the_second_stays_even_after_burial():
    table = Table(played_map(shipped("germany"), "mixed"))
    first, second = (plant for plant in table.rules.plants if plant.number == 20)
    dealer = table.game.dealer
    dealer.pile = [first, table.cards[13], second, STEP3_CARD]
    dealer.draw()
    assert (table.market[-1], dealer.pile) == (13, [second, STEP3_CARD])
    dealer.draw()
    dealer.bury(second)
    dealer.pile.remove(STEP3_CARD)
    dealer.draw()
    assert table.state.plants[-1] == second


@pytest.mark.parametrize(
    ("board", "players", "cities", "removed", "step2", "end"),
    [
        ("germany", 2, 24, 10, 12, 24),
        ("germany", 3, 24, 10, 8, 20),
        ("germany", 4, 32, 5, 8, 20),
        ("germany", 5, 40, 0, 8, 18),
        ("germany", 6, 42, 0, 7, 15),
        ("japan", 5, 35, 0, 8, 18),
        ("benelux", 6, 35, 0, 7, 15),
    ],
)
def test_more_power_has_its_own_figures(board, players, cities, removed, step2, end):
    game = new_game(played_map(shipped(board), "more-power"), players)
    rules = game.state.rules
    assert (rules.step2_cities, rules.end_cities) == (step2, end)
    assert sum(isinstance(card, Plant) for card in game.dealt.pile) == 48 - 8 - removed
    for area in playable_areas(rules):
        assert len(area.cities) == cities
        assert len(rules.area_finder.pieces(area.cities)) == 1


def test_a_plus_plant_ranks_just_above_its_namesake():
    plants = ruleset(played_map(shipped("usa"), "more-power"), 4).plants
    assert " ".join(plant.label for plant in plants[-9:]) == "44 46 46+ 50 50+ 52 54 57 60"
    assert len(load_deck("more-power").plants) == 48
