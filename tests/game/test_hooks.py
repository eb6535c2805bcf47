"""The engine's settings and effects by themselves, each in a small rule of the kind it is for."""

import pytest

from mapkit.bots import make_bot
from mapkit.errors import IllegalActionError
from mapkit.game import Build, Buy, Decline, Offer, Pass, Phase, Run, events, prices, yields
from mapkit.game.dealer import hook
from mapkit.game.deck_setup import PlantChange
from mapkit.game.effects import (
    Ban,
    Count,
    Deed,
    Measure,
    Modifier,
    Operation,
    Quantity,
    Where,
    at_least,
)
from mapkit.game.ruleset import SupplySale
from mapkit.playtest import play_out
from mapkit.rules import ruleset
from tests.game.tables import OIL, Table, quote, shipped

CAP = Modifier("cap", Quantity.PATH_PRICE, Operation.AT_MOST, 20)
RATION = Modifier("ration", Quantity.TOKENS_A_TURN, Operation.AT_MOST, 1)
MUST_SUPPLY = Ban("duty", Deed.WITHHOLD)


def table_with(*effects, round=2, **settings):
    def install(rules):
        rules.add(*effects)
        for name, value in settings.items():
            setattr(rules, name, value)

    return Table(round=round, install=install)


def price(table, city):
    return quote(table.state, table.state.players[0], table.city(city))


def test_zones_that_need_not_touch():
    rules = ruleset(shipped("germany"), 3)
    rules.joined = "nothing"
    assert len(rules.play_areas.areas) == 20


def test_blocked_cities_are_passed_through():
    table = Table(blocked=("Kiel",))
    table.give(0, cities=["Flensburg"])
    assert (price(table, "Kiel"), price(table, "Hamburg")) == ("Kiel is blocked in this game.", 22)


def test_a_cost_for_each_city_entered_and_a_cap():
    tolls = [
        Modifier("toll", Quantity.LINK_PRICE, Operation.SET, len(city), Where(frozenset([city])))
        for city in shipped("germany").city_named
    ]
    table = table_with(*tolls, CAP)
    table.give(0, cities=["Flensburg"])
    assert [price(table, city) for city in ("Kiel", "Hamburg", "Passau")] == [14, 21, 30]


def test_changed_plants_and_plants_outside_the_limit():
    table = table_with(plant_changes=[PlantChange(kinds=("oil",), exports=True)])
    table.give(0, [20, 21, 22])
    table.do(Offer(table.state.plants[0], 3), Pass(), Pass())
    assert (yields.fleet(table.state, table.state.players[0]).capacity, table.state.turn) == (
        11,
        1,
    )


def test_a_discount_and_a_second_purchase():
    def buy_again(dealer, sale):
        if dealer.state.sales == 1:
            dealer.state.waiting = (sale.seat, *dealer.state.waiting)

    discount = Modifier("sale", Quantity.LOWEST_BID, Operation.SET, 1)
    table = table_with(discount, hook("sale", events.PlantBought, buy_again))
    table.do(Offer(table.cards[6], 1), Pass(), Pass(), Offer(table.cards[5], 1), Pass(), Pass())
    assert (table.state.players[0].money, table.state.turn) == (48, 1)


def test_plants_sent_under_the_pile_cannot_loop_for_ever():
    def expel(dealer, _):
        dealer.bury(dealer.state.plants[0])

    table = Table(
        pile=[20, 21], install=lambda rules: rules.add(hook("", events.MarketChanged, expel))
    )
    assert len(table.market) == 8


def test_rules_hear_of_an_empty_pile_income_and_the_end():
    heard, kinds = [], [events.IncomePaid, events.PileEmpty, events.AuctionsEnded, events.GameEnded]

    def install(rules):
        for kind in kinds:
            rules.add(hook("", kind, lambda _, event: heard.append(type(event))))

    table = Table(market=[40, 42, 44], pile=[50], install=install)
    table.jump(Phase.BUREAUCRACY, 3).idle()
    table.give(0, cities=17)
    while not table.game.over:
        table.idle()
    assert heard == kinds


def test_a_step_2_that_cities_do_not_start():
    table = table_with(step2_cities=None)
    table.give(0, cities=9)
    table.jump(Phase.BUILDING).idle()
    assert table.state.step == 1


def test_the_order_is_set_after_the_auctions():
    table = table_with(order_set_after=Phase.AUCTION)
    table.give(2, cities=1)
    table.jump(Phase.BUREAUCRACY).idle()
    assert table.state.order == (0, 1, 2)
    table.do(Decline(), Decline(), Decline())
    assert table.state.order == (2, 0, 1)


def test_a_ceiling_is_tested_before_changes_and_the_supply_can_sell():
    ceiling = Ban("ceiling", Deed.BUY_TOKEN, when=at_least(Measure.PRINTED_PRICE, 4))
    tax = Modifier("tax", Quantity.TOKEN_PRICE, Operation.ADD, 2)
    table = table_with(ceiling, tax, supply_sale=SupplySale(OIL, 3, beside_track=True))
    player = table.give(2, [7])
    assert prices.token_prices(table.state, player, 0, OIL) == (5,) * (3 + 6)
    table.state.stocks[0] = (24, 0, 6, 2)
    table.jump(Phase.FUEL).do(Buy((0, 2, 0, 0)))
    assert (player.money, table.state.supply[1]) == (40, 4)


def test_a_stopped_resupply():
    uranium = Where(fuels=frozenset(["uranium"]))
    table = table_with(Modifier("stop", Quantity.RESUPPLY, Operation.SET, 0, uranium))
    table.jump(Phase.BUREAUCRACY).idle()
    assert table.state.stocks == [(24, 20, 7, 2)]


def test_one_token_at_a_time():
    table = table_with(RATION)
    table.give(2, [4])
    table.jump(Phase.FUEL)
    assert table.game.legal_actions() == [Buy(), Buy((1, 0, 0, 0))]
    with pytest.raises(IllegalActionError, match="only 1 token"):
        table.do(Buy((2, 0, 0, 0)))
    table.do(Buy((1, 0, 0, 0)), Buy(), Buy())
    assert (table.state.phase, table.state.turn) == (Phase.FUEL, 2)


def test_compulsory_supply_and_a_penalty():
    houses = Count(Measure.OWN_HOUSES)
    penalty = Modifier("penalty", Quantity.INCOME, Operation.ADD, -15, for_each=houses)
    table = table_with(MUST_SUPPLY, penalty)
    player = table.give(0, [13], cities=2)
    table.jump(Phase.BUREAUCRACY)
    assert table.game.legal_actions() == [Run(table.plants(13))]
    with pytest.raises(IllegalActionError, match="can supply 1 city, and must"):
        table.do(Run())
    table.do(Run(table.plants(13)))
    assert player.money == 50


def test_the_base_game_has_one_network():
    table = Table().jump(Phase.BUILDING)
    table.do(Build("Kiel"))
    with pytest.raises(IllegalActionError, match="only one network"):
        table.do(Build("Passau", new_network=True))


def test_bots_finish_a_game_with_these_effects():
    table = table_with(RATION, MUST_SUPPLY, CAP, round=1, order_set_after=Phase.AUCTION)
    game = play_out(table.game, [make_bot("standard")] * 3)
    assert not game.state.stalled
