"""The decks and plant markets of France, Québec, Benelux, China and Russia."""

import pytest

from mapkit.game import STEP3_CARD, Decline, Offer, Pass, Phase
from mapkit.play import new_game, played_map
from mapkit.rules import ruleset, zones_of
from tests.game.tables import Table, numbers, shipped

SEEDS = range(12)


def cards(board, players, seed=0, deck=None):
    dealt = new_game(played_map(shipped(board), deck), players, seed).dealt
    return numbers(dealt.market), numbers(dealt.pile)


@pytest.mark.parametrize(("deck", "out", "top"), [(None, 13, 11), ("new", 11, 9), ("mixed", 11, 9)])
def test_france_swaps_the_top_plant(deck, out, top):
    _, pile = cards("france", 5, deck=deck)
    assert pile[0] == top and out not in pile and pile.count(top) == 1


def test_quebec_never_removes_an_ecological_plant():
    for seed in SEEDS:
        _, pile = cards("quebec", 2, seed)
        assert pile[:3] == [13, 18, 22] and len(pile) == 27
        assert {27, 33, 37, 44, 50} <= set(pile)


@pytest.mark.parametrize(
    ("market", "buried"),
    [
        ([14, 15, 16, 17, 19, 20, 44, 50], [20]),
        ([14, 15, 16, 17, 18, 22, 27, 33], [17]),  # Known bug 15.
        ([13, 18, 22, 27, 33, 37, 44, 50], []),
    ],
)
def test_quebec_buries_the_highest_other_plant(market, buried):
    table = Table("quebec", market=market, pile=[30, "step3"])
    table.jump(Phase.BUREAUCRACY).idle()
    assert table.pile == (["step3", *buried] if buried else [30, "step3"])


def test_wallonia_and_luxembourg_are_one_zone():
    board = shipped("benelux")
    assert (len(board.regions), len(zones_of(board))) == (6, 5)
    for area in ruleset(board, 3).play_areas.areas:
        assert len(area.cities) == 21
        assert ("Luxembourg" in area.cities) == ("Namur" in area.cities)


@pytest.mark.parametrize(("future", "current"), [([18, 22, 30], 5), ([19, 22, 30], 4), ([50], 5)])
def test_benelux_moves_up_only_the_fifth_plant(future, current):
    assert len(Table("benelux", market=[3, 4, 5, 6, *future], pile=["step3"]).current) == current


def test_benelux_takes_both_plants_out_before_it_draws():
    table = Table("benelux", pile=[50, 20, "step3"])
    table.jump(Phase.BUREAUCRACY).idle()
    assert (table.market, table.pile) == ([4, 5, 6, 7, 8, 9, 20, 50], ["step3", 10])


def test_benelux_has_six_plants_after_the_card_and_one_discard_in_step_3():
    table = Table("benelux", pile=["step3", 50])
    table.jump(Phase.BUREAUCRACY, 2).idle()
    assert (table.state.step, len(table.market), len(table.pile)) == (3, 6, 1)
    table.jump(Phase.BUREAUCRACY).idle()
    assert (len(table.market), table.pile) == (6, [])


@pytest.mark.parametrize(
    ("deck", "players", "out", "ordered_to"),
    [
        (None, 6, {3, 4, 33}, 30),
        (None, 4, {3, 4, 11, 18, 24, 33, 46}, 30),
        (None, 2, {3, 4, 9, 11, 16, 18, 20, 24, 30, 33, 46}, 30),
        ("new", 5, {1, 2, 32}, 29),
        ("new", 4, {1, 2, 32, 8, 15, 27, 36}, 29),
        ("new", 3, {1, 2, 32, 8, 15, 27, 36, 7, 22, 28, 30}, 29),
    ],
)
def test_china_stacks_its_deck_in_three_layers(deck, players, out, ordered_to):
    market, pile = cards("china", players, deck=deck)
    left = [
        n for n in numbers(ruleset(played_map(shipped("china"), deck), 2).plants) if n not in out
    ]
    low, high = [n for n in left if n <= ordered_to], [n for n in left if n > 35]
    stack = market + pile
    assert len(market) == players
    assert stack[: len(low)] == low
    assert set(stack[len(low) : -len(high)]) == {STEP3_CARD, *left} - {*low, *high}
    assert sorted(stack[-len(high) :]) == high


def test_china_replaces_no_sale_and_discards_nothing_unsold():
    table = Table("china", 3)
    table.do(Offer(table.cards[5], 5), Pass(), Pass())
    assert table.current == table.market == [6, 7]
    table.jump(Phase.AUCTION).state.sales = 0
    table.idle()
    assert table.market == [6, 7]


@pytest.mark.parametrize(
    ("players", "market", "after"),
    [
        (2, [], [20, 21]),  # Known bug 17.
        (2, [5, 6], [6, 20]),
        (4, [5, 6, 7], [7, 20, 21]),
        (6, [5], [5, 20, 21, 22, 23]),
        (6, [5, 6, 7, 8], [7, 8, 20, 21, 22]),
    ],
)
def test_china_refills_once_a_round(players, market, after):
    table = Table("china", players, market=market, pile=[20, 21, 22, 23, 24, "step3"])
    table.give(0, cities=6)
    table.jump(Phase.BUREAUCRACY, 2).idle()
    assert table.market == after


def test_china_does_not_refill_after_the_last_building_phase():
    table = Table("china", 3, market=[5], pile=[20, 21, 22, "step3"])
    table.give(0, cities=17)
    table.jump(Phase.BUILDING, 2).idle()
    assert (table.game.over, table.market, table.pile) == (True, [5], [20, 21, 22, "step3"])


def test_china_has_four_plants_from_the_card_on_and_does_not_shuffle():  # Known bug 9.
    table = Table("china", 6, market=[31, 32], pile=["step3", 40, 36, 50, 42, 44])
    table.jump(Phase.BUREAUCRACY, 2)
    assert (table.market, table.state.step) == ([32, 36, 40, 50], 2)
    table.idle()
    assert (table.market, table.state.step) == ([32, 36, 40, 50], 3)
    table.do(Offer(table.cards[32], 32), *[Pass()] * 5)
    assert table.market == [36, 40, 42, 50]


@pytest.mark.parametrize(
    ("deck", "market", "top", "near", "out"),
    [(None, [3, 4, 5, 7, 8, 9], 13, {10, 11}, {6, 14}), ("new", [1, 2, 3, 4, 5, 7], 11, {9}, {6})],
)
def test_russia_shuffles_low_plants_into_the_top(deck, market, top, near, out):
    places = set()
    for seed in range(40):
        dealt, pile = cards("russia", 3, seed, deck)
        assert (dealt, pile[0], out & set(pile)) == (market, top, set())
        places |= {pile.index(number) for number in near}
    assert places == set(range(1, 4 + len(near)))


def test_russia_discards_at_the_first_decline_only():
    table = Table("russia", pile=[20, 21, "step3"])
    assert table.current == [3, 4, 5]
    table.do(Decline())
    assert table.market == [4, 5, 7, 8, 9, 20]
    table.idle()
    assert table.market == [4, 5, 7, 8, 9, 20]


def test_russia_keeps_old_plants_and_has_four_in_step_3():
    table = Table("russia", pile=["step3", 20])
    table.give(0, cities=9)
    table.jump(Phase.BUREAUCRACY, 2).idle()
    assert table.current == table.market == [4, 5, 7, 8]


def test_russia_survives_a_decline_that_empties_the_market():  # Known bug 3.
    table = Table("russia", market=[50], pile=[]).jump(Phase.AUCTION, 3)
    table.do(Decline())
    assert (table.market, table.state.phase) == ([], Phase.FUEL)
