"""The rulings on rules in combination."""

from dataclasses import replace

import pytest

from mapkit.errors import IllegalActionError
from mapkit.game import STEP3_CARD, Buy, Decline, Offer, Pass, Phase, prices
from mapkit.rules.catalogue.discount_token import discounted
from tests.game.tables import Table, numbers, shipped, with_text


def adding(board, rules):
    more = with_text(board, f"rules: [{rules}]").rules
    return replace(shipped(board), source=None, rules=(*shipped(board).rules, *more))


def test_the_first_rationed_token_fixes_the_market():
    table = Table(adding("korea", "rationed-fuel"))
    table.give(2, [4])
    table.jump(Phase.FUEL).do(Buy((1, 0, 0, 0), "North"), Buy(), Buy())
    with pytest.raises(IllegalActionError, match="only one market"):
        table.do(Buy((1, 0, 0, 0), "South"))


def test_a_reserve_is_sold_in_each_market_that_has_a_track_for_it():
    state = Table(adding("korea", "fuel-reserve: {fuel: uranium, price: 20}")).state
    north, south = (list(prices.token_prices(state, state.player, market, 3)) for market in (0, 1))
    assert (north, south) == ([], [14, 16, *[20] * 10])


@pytest.mark.parametrize(("step", "on_sale"), [(2, []), (3, [8] * 24)])
def test_a_ceiling_holds_for_the_reserve(step, on_sale):
    state = Table(adding("usa", "fuel-reserve, price-ceiling")).state
    state.stocks[0], state.supply, state.step = (0, 18, 6, 2), (24, 6, 18, 10), step
    assert list(prices.token_prices(state, state.player, 0, 0)) == on_sale


def test_an_unsold_discount_is_not_replaced_without_a_future_market():
    table = Table(adding("china", "discount-token"), market=[5, 6, 7], pile=[8, 10])
    table.idle()
    assert table.market == [6, 7]


def test_the_token_goes_with_a_plant_that_another_rule_takes():
    table = Table(adding("russia", "discount-token"), market=[4, 5, 7, 8, 9, 10], pile=[3, 20])
    table.do(Decline())
    assert (table.market, discounted(table.state)) == ([3, 5, 7, 8, 9, 10], None)


def test_a_plant_that_moves_up_can_be_banned():
    board = adding("benelux", "plant-ban: {fuels: [ecological]}")
    table = Table(board, market=[3, 4, 5, 6, 13, 14, 15, 16], pile=[20])
    assert table.market == [3, 4, 5, 6, 14, 15, 16, 20]


def test_a_banned_draw_leaves_the_token_where_it_is():
    market = [7, 8, 9, 10, 12, 13, 15, 16]
    table = Table("middle-east", edition="recharged", market=market, pile=[6, 20])
    table.do(Offer(table.cards[9], 9), Pass(), Pass())
    assert (table.market[0], table.market[-1], discounted(table.state).number) == (7, 20, 7)


def test_the_second_burial_follows_the_step_3_card():
    table = Table("middle-east", market=[20, 21, 22, 25, 26, 27, 29, 31], pile=[STEP3_CARD])
    table.jump(Phase.BUREAUCRACY, step=2).idle()
    assert (table.state.step, table.market, table.pile) == (3, [21, 22, 25, 26, 27, 31], [29])


def test_the_trust_waits_for_an_extra_purchase():
    table = Table("manhattan", 2, range(3, 11), [20, 21, 22], edition="recharged")
    table.do(Offer(table.cards[3], 1), Pass())
    assert table.state.dummy.plants == ()
    table.do(Decline())
    assert numbers(table.state.dummy.plants) == [7]
