"""Korea's markets, and Central Europe's permit and discount."""

import pytest

from mapkit.errors import IllegalActionError
from mapkit.game import Buy, Offer, Pass, Phase, prices
from mapkit.game.phases import auctions, fuel_purchase
from mapkit.rules.catalogue.rationed_fuel import RationedFuel
from tests.game.tables import Table, with_text


def test_each_market_has_its_own_prices_and_stock():
    table = Table("korea")
    assert table.state.supply == (0, 6, 18, 10)
    north, south = table.give(2, [8]), table.give(1, [8])
    table.jump(Phase.FUEL).do(Buy((4, 0, 0, 0), "North"), Buy((4, 0, 0, 0), "South"))
    assert (north.money, south.money) == (50 - 6, 50 - 10)
    assert table.state.stocks == [(8, 6, 2, 0), (8, 12, 4, 2)]


@pytest.mark.parametrize(("market", "words"), [("North", "No uranium"), ("", "North or South")])
def test_uranium_is_sold_only_in_the_south(market, words):
    table = Table("korea")
    table.give(2, [11])
    with pytest.raises(IllegalActionError, match=words):
        table.jump(Phase.FUEL).do(Buy((0, 0, 0, 1), market))


def test_a_player_keeps_to_one_market_for_the_round():
    table = Table("korea", install=RationedFuel().install)
    table.give(2, [4])
    table.jump(Phase.FUEL).do(Buy((1, 0, 0, 0), "North"), Buy(), Buy())
    with pytest.raises(IllegalActionError, match="only one market"):
        table.do(Buy((1, 0, 0, 0), "South"))
    table.do(Buy())
    table.jump(Phase.FUEL).do(Buy((1, 0, 0, 0), "South"))


def test_the_north_is_resupplied_first():
    table = Table("korea")
    table.state.stocks, table.state.supply = [(5, 6, 2, 0), (5, 12, 4, 2)], (3, 6, 18, 10)
    table.jump(Phase.BUREAUCRACY).idle()
    assert [stock[0] for stock in table.state.stocks] == [7, 6]


def test_a_permit_is_needed_both_to_offer_and_to_bid():  # Known bug 16.
    table = Table("central-europe", 4, market=[11, 12, 13, 14, 15, 16, 17, 18])
    for seat, city in enumerate(["Wien", "Praha", None, "Budapest"]):
        table.give(seat, cities=[city] if city else [])
    nuclear = table.cards[11]
    with pytest.raises(IllegalActionError, match="needs a house in Czechia, Slovakia or Hungary"):
        table.do(Offer(nuclear, 11))
    assert auctions.offer_refusal(table.state, table.state.players[2], nuclear)
    table.state.waiting = (1, 0, 2, 3)
    table.game._advance()
    table.do(Offer(nuclear, 11))
    assert table.state.turn == 3
    table.do(Pass())
    assert table.state.players[1].plants == (nuclear,)


def test_a_player_with_nothing_legal_to_buy_may_go_without_in_round_1():
    rule = "plant-permit: {fuels: [coal, oil, hybrid, garbage, uranium], cities: [Kiel]}"
    table = Table(with_text("germany", f"rules: [{rule}]"), round=1)
    assert table.state.phase is Phase.FUEL


def test_garbage_is_cheaper_with_a_house_in_vienna_down_to_nothing():
    table = Table("central-europe")
    viennese, other = table.give(0, cities=["Wien"]), table.give(1, cities=["Graz"])
    table.state.stocks[0] = (24, 18, 22, 5)
    assert prices.token_prices(table.state, viennese, 0, 2)[:3] == (0, 1, 1)
    assert prices.token_prices(table.state, other, 0, 2)[:3] == (1, 2, 2)
    assert fuel_purchase.basket_price(table.state, viennese, 0, (2, 0, 0, 0)) == 2


def test_discounts_add_up():
    rules = (
        "fuel-discount: {fuel: oil, cities: Kiel}, fuel-discount: {fuel: oil, regions: North-West}"
    )
    table = Table(with_text("germany", f"rules: [{rules}]"))
    assert prices.token_prices(table.state, table.give(0, cities=["Kiel"]), 0, 1)[0] == 1
