"""The rules of the thirteen later boards, each in a position made for it."""

import pytest

from mapkit.errors import IllegalActionError
from mapkit.game import (
    STEP3_CARD,
    Build,
    Buy,
    Decline,
    Discard,
    Offer,
    Pass,
    Phase,
    Run,
    deal,
    yields,
)
from mapkit.game.prices import supply_on_sale, token_prices
from mapkit.play import area_of, new_game, played_map
from mapkit.rules import fixtures, ruleset, status_lines, times_in_play
from tests.game.tables import Table, numbers, quote, shipped


def price(table, city, new_network=False):
    return quote(table.state, table.state.players[0], table.city(city), new_network)


def on_sale(table, fuel):
    return list(token_prices(table.state, table.state.players[0], 0, fuel))


def test_spain_brings_three_plants_in_with_step_2():
    table = Table("spain-portugal")
    assert not {18, 22, 27} & set(table.pile)
    table.give(0, cities=7)
    table.game.dealer.settle()
    table.jump(Phase.BUILDING).idle()
    assert 18 in table.market and table.pile[:2] == [22, 27]


def test_indias_garbage_plants_burn_more_and_store_the_same():
    cards = Table("india").cards
    assert [(cards[n].burns, cards[n].stores) for n in (6, 14, 38, 4)] == [
        (2, 2),
        (3, 4),
        (4, 6),
        (2, 4),
    ]


@pytest.mark.parametrize(("step", "dearest"), [(1, 3), (2, 5), (3, 8)])
def test_indias_ceiling(step, dearest):
    assert max(on_sale(Table("india").jump(Phase.FUEL, step), 0)) == dearest


@pytest.mark.parametrize(("houses", "income"), [(6, 44), (7, 44 - 3 * 5)])
def test_a_power_cut_needs_more_than_two_houses_a_player(houses, income):
    table = Table("india")
    player = table.give(0, [27], cities=5)
    table.state.houses_built = houses
    assert yields.income(table.state, player, 3) == income
    table.jump(Phase.BUREAUCRACY)
    assert times_in_play(table.game)["power-cut"] == (houses > 6)


@pytest.mark.parametrize(("variants", "money"), [([], 50 + 82 - 51), (["no-last-income"], 50)])
def test_a_power_cut_in_the_last_round(variants, money):
    table = Table(played_map(shipped("india"), variants=variants), market=[40], pile=[])
    player = table.give(0, [27, 33], cities=17)
    table.state.houses_built = 7
    table.jump(Phase.BUILDING).idle()
    assert table.game.over and player.money == money


def test_oil_that_the_supply_lacks_lowers_the_price_until_it_sells_out():
    table = Table("middle-east")
    table.jump(Phase.BUREAUCRACY).idle()
    # The table has 5 and the supply 3, so two tokens move from price 8 to price 1.
    assert (on_sale(table, 1).count(1), on_sale(table, 1).count(8)) == (5, 1)
    table.state.stocks[0], table.state.supply = (21, 0, 4, 3), (3, 24, 17, 8)
    table.jump(Phase.BUREAUCRACY).idle()
    assert on_sale(table, 1) == [7, 7, 8, 8, 8]


def test_banned_plants_leave_the_current_market_and_cannot_loop():
    table = Table("middle-east", market=[3, 6, 19, 20, 25, 26, 28, 29], pile=[31, 32, 35, 36])
    assert (table.current, table.pile) == ([3, 20, 25, 26], [35, 36, 19])
    assert Table("middle-east", market=[3, 19], pile=[23, 24]).market == [3, 19]


def test_the_card_starts_step_2_with_the_next_phase_and_then_step_3():
    market, pile = [3, 4, 5, 7, 8, 9, 10, 12], [STEP3_CARD, 25, 26, 29, 31, 32, 35]
    table = Table("middle-east", market=market, pile=pile)
    table.do(Offer(table.cards[7], 7), Pass(), Pass())
    assert table.state.step == 1
    table.idle()
    assert (table.state.step, table.market[0], len(table.market)) == (2, 5, 8)
    assert table.pile[-1] == STEP3_CARD
    for _ in range(2):
        table.jump(Phase.BUREAUCRACY).idle()
    assert (table.state.step, len(table.market)) == (3, 6)


def test_baden_wuerttemberg_discards_two_in_turn_when_nobody_buys():
    table = Table("baden-wuerttemberg", market=range(5, 13), pile=[3, 20, 21])
    table.idle()
    assert table.market == [6, 7, 8, 9, 10, 11, 12, 20]


def test_regional_plants_come_only_with_their_region():
    rules = ruleset(shipped("northern-europe"), 3)
    for area in rules.play_areas.areas:
        seven = next(plant for plant in rules.plants_in(area) if plant.number == 7)
        assert seven.kind == ("ecological" if "Norway" in area.zones else "oil")


def test_europe_has_nine_plants_until_step_2_and_a_high_one_on_top():
    table = Table("europe")
    assert (len(table.market), len(table.current)) == (9, 4)
    area = table.game.dealt.area
    assert all(deal(table.rules, area, seed).pile[0].number > 15 for seed in range(30))
    table.give(0, cities=7)
    table.game.dealer.settle()
    table.jump(Phase.BUILDING).idle()
    assert len(table.market) == 8


def test_europe_has_six_plants_after_the_card_in_step_1():
    table = Table("europe", market=range(3, 12), pile=[STEP3_CARD, 20, 21])
    table.idle()
    assert (table.state.step, table.market) == (3, [6, 7, 8, 9, 10, 11])


def test_the_coal_store_holds_what_was_burnt_but_not_what_was_lost():
    table = Table("south-africa", market=[20, 21], pile=[])
    player = table.give(0, [4, 13, 18], fuel=(4, 0, 0, 0))
    table.give(2, [8, 10], fuel=(10, 0, 0, 0))
    table.do(Offer(table.cards[21], 21), Pass(), Pass())
    player.plants = table.plants(4, 13, 18, 22)
    table.state.newest = table.cards[22]
    table.do(Discard(table.cards[4], (4, 0, 0, 0)))
    assert (table.state.supply[0], supply_on_sale(table.state)) == (4, 0)
    table.jump(Phase.BUREAUCRACY).do(Run(), Run(), Run(table.plants(8, 10), (5, 0, 0, 0)))
    # Resupply took four of the five from the store.
    assert (table.state.supply[0], supply_on_sale(table.state)) == (5, 1)
    table.jump(Phase.FUEL)
    stock, buyer = table.state.stocks[0][0], table.state.player
    buyer.plants, buyer.fuel, buyer.money = table.plants(20), (0, 0, 0, 0), 50
    with pytest.raises(IllegalActionError, match="cannot give 2"):
        table.do(Buy((2, 0, 0, 0), stored=2))
    table.do(Buy((2, 0, 0, 0), stored=1))
    assert (buyer.money, table.state.stocks[0][0]) == (50 - 8 - 4, stock - 1)
    assert times_in_play(table.game) == {"fuel-reserve": 1}


def test_a_foreign_country_costs_its_link_and_is_no_start():
    table = Table("south-africa")
    assert price(table, "Namibia") == "A first house cannot go in Namibia."
    table.give(0, cities=["Springbok"])
    assert price(table, "Namibia") == 30


def test_the_other_island_costs_20_and_needs_an_empty_city():
    table = Table("uk-ireland").jump(Phase.BUILDING, 2)
    table.give(0, cities=["Leeds"])
    table.give(1, cities=["Cork"])
    assert (price(table, "Dublin", True), price(table, "Dublin")) == (
        30,
        "No path leads to Dublin.",
    )
    assert "empty city" in price(table, "Cork", True)
    assert "no path" in price(table, "Perth", True)


def test_a_full_island_can_still_be_reached():
    table = Table("uk-ireland", cities=["Leeds", "Cork", "Limerick"]).jump(Phase.BUILDING, 2)
    table.give(0, cities=["Leeds"])
    table.give(1, cities=["Cork", "Limerick"])
    assert price(table, "Cork", True) == 20 + 15


def test_each_islands_part_is_connected_and_a_small_area_ends_sooner():
    rules = ruleset(shipped("uk-ireland"), 2)
    areas = {frozenset(area.zones) for area in rules.play_areas.areas}
    assert frozenset({"Wales", "Scotland", "Northern Ireland"}) not in areas
    small = area_of(rules, ["Wales", "Northern Ireland", "Republic of Ireland"])
    assert new_game(rules.board, 2, area=small.zones).state.end_cities == 18
    assert rules.end_cities == 21


def test_any_regions_of_australia_and_any_city_for_20():
    assert len(ruleset(shipped("australia"), 3).play_areas.areas) == 10
    table = Table("australia")
    table.give(0, cities=["Sydney 1"])
    assert [price(table, city) for city in ("Sydney 2", "Darwin", "Perth")] == [10, 30, 30]


def test_mines_sell_in_reverse_order_and_a_full_market_pays_nothing():
    table = Table("australia", market=[40], pile=[])
    first, last = table.give(0, [11, 39]), table.give(1, [23], cities=1)
    table.state.order = (0, 1, 2)
    assert table.jump(Phase.BUREAUCRACY, 3).game.legal_actions() == [Run()]
    table.idle()
    assert (first.money, last.money) == (60, 60)
    assert ("Mines", "Exports pay 3 a unit, with 3 places empty.") in [
        tuple(map(str, line)) for line in status_lines(table.state)
    ]
    table.state.order = (0, 1, 2)
    table.jump(Phase.BUREAUCRACY).idle()
    assert (first.money, last.money) == (70 + 8 * 2, 70 + 3 * 3)


def test_a_mine_is_outside_the_plant_limit():
    table = Table("australia", market=[11], pile=[])
    table.give(0, [20, 21, 22])
    table.do(Offer(table.cards[11], 11), Pass(), Pass())
    assert numbers(table.state.players[0].plants) == [11, 20, 21, 22]
    assert table.state.phase is Phase.FUEL


def test_the_carbon_tax():
    assert [on_sale(Table("australia").jump(Phase.FUEL, step), 0)[0] for step in (2, 3)] == [1, 3]


def test_bremens_paths_depend_on_their_direction():
    there, back = Table("bremen"), Table("bremen")
    assert price(there, "Blumenthal") == 8
    there.give(0, cities=["Seehausen"])
    back.give(0, cities=["Gröpelingen"])
    assert (price(there, "Gröpelingen"), price(back, "Seehausen")) == (25, 9 + 14 + 8)


@pytest.mark.parametrize(("players", "blocked"), [(2, 28), (3, 28), (4, 14), (5, 0)])
def test_manhattan_blocks_spaces_by_price(players, blocked):
    game = new_game(shipped("manhattan"), players)
    prices = [shipped("manhattan").city_named[city].slots[0] for city in game.dealt.blocked]
    assert (len(set(game.dealt.blocked)), prices.count(10)) == (blocked, 3 * blocked // 14)
    assert 40 not in prices and STEP3_CARD not in game.dealer.pile


def test_manhattans_market_changes_when_a_draw_finds_no_card():
    table = Table("manhattan", market=range(3, 11), pile=[20, 21])
    table.jump(Phase.BUREAUCRACY).idle()
    assert (table.market[-2:], table.pile) == ([20, 21], [])
    table.do(Offer(table.cards[3], 3), Pass(), Pass())
    assert len(table.pile) == 1 and len(table.current) == 4
    table.do(Offer(table.cards[4], 4), Pass(), Offer(table.cards[5], 5))
    assert (len(table.current), table.state.step) == (7, 1)
    assert times_in_play(table.game)["market-stages"] == 2


def test_what_the_printed_board_needs():
    export = next(fixture for fixture in fixtures(shipped("australia")) if fixture.prices)
    assert (export.prices[::2], export.start) == ((2, 3, 4, 5, 6, 7), 12)
    assert fixtures(shipped("usa")) == []
    assert [f.fuel for f in fixtures(played_map(shipped("usa"), edition="recharged"))] == ["coal"]


def test_older_rules_count_their_use():
    table = Table("japan").jump(Phase.BUILDING)
    table.do(Build("Tokyo"), Build("Osaka", new_network=True))
    assert times_in_play(table.game) == {"second-network": 1}
    table = Table("russia")
    table.do(Decline(), Decline())
    assert times_in_play(table.game) == {"discard-on-decline": 1}
