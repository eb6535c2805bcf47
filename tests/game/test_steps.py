"""The Steps, the empty pile and the end. Numbers in comments are known bugs of another engine."""

import pytest

from mapkit.errors import IllegalActionError
from mapkit.game import Build, Done, Offer, Pass, Phase, events, ranking
from mapkit.game.game import ROUND_LIMIT
from mapkit.rules.rule import logged
from tests.game.tables import Table, quote

MARKET = [20, 21, 22, 23, 24, 25, 26, 27]
BURIED = [40, 42, 44]


def added(table):
    return logged(table.game, events.FuelResupplied)[-1].fuel


def test_phase_5_buries_the_highest_beneath_the_step_3_card():
    table = Table(market=MARKET, pile=[30, "step3", 50])
    table.jump(Phase.BUREAUCRACY).idle()
    assert (table.market, table.pile) == ([*MARKET[:-1], 30], ["step3", 50, 27])


def test_step_2_waits_for_the_end_of_building_and_discards_once():
    table = Table(market=MARKET, pile=[30, 31, 32, "step3"])
    table.give(2, money=99, cities=6)
    table.jump(Phase.BUILDING).do(Build("Dresden"), Done())
    assert table.state.step == 1
    assert "until Step 2" in quote(table.state, table.state.player, table.city("Dresden"))
    table.idle()
    assert (table.state.step, table.market) == (2, [*MARKET[1:], 30])
    table.idle()
    assert (added(table), table.market) == ((0, 3, 2, 1), [*MARKET[1:], 31])
    table.jump(Phase.BUILDING).idle()
    assert table.market == [*MARKET[1:], 31]


def test_step_2_starts_when_every_first_slot_is_full():
    table = Table(cities=["Flensburg", "Kiel"])
    table.jump(Phase.BUILDING).do(Build("Kiel"), Done(), Build("Flensburg"), Done(), Done())
    assert table.state.step == 2


def test_the_card_in_phase_2_waits_in_the_market_until_the_phase_ends():
    table = Table(market=MARKET, pile=["step3", 40]).jump(Phase.AUCTION, 2)
    table.do(Offer(table.cards[20], 20), Pass(), Pass())
    assert (table.state.step, table.state.step3_card_shown) == (2, True)
    assert table.current == [21, 22, 23, 24]
    table.do(Offer(table.cards[21], 21), Pass())
    table.idle()
    assert (table.state.step, table.state.phase) == (3, Phase.FUEL)
    assert table.current == table.market == [23, 24, 25, 26, 27, 40]


def test_the_card_drawn_because_nobody_bought_starts_step_3_with_phase_3():
    table = Table(market=MARKET, pile=["step3", *BURIED]).jump(Phase.AUCTION, 2)
    table.idle()
    assert (table.state.step, table.market, sorted(table.pile)) == (3, MARKET[2:], BURIED)
    assert len(table.game.dealer.shuffles) == 1


def test_the_card_in_phase_4_changes_the_market_but_opens_no_slot():  # 1
    table = Table(market=[4, *MARKET[1:]], pile=["step3", 40])
    table.give(2, money=99, cities=["Flensburg", "Kiel", "Hamburg"])
    for seat in (0, 1):
        table.give(seat, cities=["Bremen"])
    table.jump(Phase.BUILDING, 2).do(Build("Lübeck"))
    assert (table.state.step, table.market) == (2, MARKET[2:])
    assert "until Step 3" in quote(table.state, table.state.player, table.city("Bremen"))
    table.idle()
    assert table.state.step == 3
    table.idle()
    assert (added(table), table.market) == ((0, 4, 3, 1), [*MARKET[3:], 40])


def test_the_card_as_step_2_starts_goes_on_to_step_3():  # 2
    table = Table(market=MARKET, pile=["step3", *BURIED])
    table.give(0, cities=7)
    table.jump(Phase.BUILDING).idle()
    assert (table.state.step, table.state.phase, table.market) == (3, Phase.BUREAUCRACY, MARKET[2:])


def test_the_card_in_phase_5_comes_after_the_old_resupply():  # 1
    table = Table(market=MARKET, pile=["step3", *BURIED])
    table.jump(Phase.BUREAUCRACY, 2).idle()
    assert (added(table), table.state.step, table.state.round) == ((0, 3, 2, 1), 3, 3)
    assert (table.market, sorted(table.pile)) == (MARKET[1:-1], [27, *BURIED])


def test_the_card_in_step_1_brings_both_changes_and_step_2_never_comes():
    table = Table(market=MARKET, pile=["step3"])
    table.jump(Phase.BUREAUCRACY).idle()
    assert (table.state.step, table.market) == (3, MARKET[2:])
    table.give(0, cities=8)
    table.jump(Phase.BUILDING).idle()
    assert (table.state.step, table.market) == (3, MARKET[2:])


def test_an_empty_pile_shrinks_the_market_until_there_is_no_auction():  # 3
    table = Table(market=[40, 42, 44], pile=[]).jump(Phase.BUREAUCRACY, 3)
    table.idle()
    assert table.market == [42, 44]
    table.idle()
    assert table.market == [44]
    for _ in range(3):
        table.idle()
    assert (table.market, table.state.round, table.state.phase) == ([], 4, Phase.FUEL)
    for _ in range(3):
        table.idle()
    assert (table.state.round, table.game.over) == (5, False)


def test_the_last_card_can_be_obsolete():
    table = Table(market=MARKET[:6], pile=[9])
    table.give(0, cities=9)
    table.jump(Phase.BUREAUCRACY, 3).idle()
    assert table.market == MARKET[1:6]


def test_everyone_builds_in_the_last_round_and_no_income_is_paid():
    table = Table(market=MARKET, pile=["step3"])
    table.give(2, [50], cities=17)
    table.jump(Phase.BUILDING, 2).do(Done(), Build("Kiel"), Done())
    assert not table.game.over
    table.do(Done())
    assert table.game.over and table.game.legal_actions() == []
    assert [player.money for player in table.state.players] == [50, 40, 50]
    with pytest.raises(IllegalActionError, match="is over"):
        table.do(Done())


def test_the_winner_supplies_most_then_has_most_money_then_most_cities():  # 20
    table = Table(players=6)
    table.give(0, [36, 46], (5, 0, 0, 0), cities=9)  # Fuel for one of its plants.
    table.give(1, [50, 44], money=1, cities=8)
    table.give(2, [37], money=9, cities=4)
    table.give(3, [33], money=9, cities=5)
    table.give(4, [27, 13], money=9, cities=4)
    table.give(5, [18, 22], money=10, cities=4)
    standings = [(s.seat, s.place, s.powered) for s in ranking(table.state)]
    assert standings == [(1, 1, 8), (0, 2, 7), (5, 3, 4), (3, 4, 4), (2, 5, 4), (4, 5, 4)]


def test_a_game_that_nobody_ends_is_a_stall():
    table = Table()
    while not table.game.over:
        table.idle()
    assert (table.state.stalled, table.state.round) == (True, ROUND_LIMIT)
