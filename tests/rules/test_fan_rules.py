"""Rules of fan maps and promos, each written in a map file alone and played.

The numbers are those of the survey of fan rules. 11 and 24 need fuels, and are in `test_fan_fuels`.
"""

from dataclasses import replace
from random import Random

import pytest

from mapkit.checks import errors_in
from mapkit.errors import IllegalActionError, UnplayableError
from mapkit.formats.mapfile import map_text, parse_map
from mapkit.game import (
    STEP3_CARD,
    Answer,
    Bid,
    Build,
    Buy,
    Decision,
    Decline,
    Discard,
    Offer,
    Pass,
    Phase,
    Plant,
    Run,
    deal,
    yields,
)
from mapkit.game.area_needs import playable_areas
from mapkit.game.phases.card_auctions import cards_of
from mapkit.model import City, Connection
from mapkit.play import area_of, new_game
from mapkit.rules import ruleset
from tests.game.tables import Table, assert_sound, numbers, quote, shipped
from tests.rules.own_maps import draw, log_of, money, own_map, table_with, with_rules


def price(table, city, seat=0):
    return quote(table.state, table.state.players[seat], table.city(city))


def test_1_two_links_cannot_be_used_before_step_3():
    table = table_with(
        "where: {groups: Passes}, if: {before_step: 3}, then: {close: links}",
        more="groups: {Passes: {links: [[Flensburg, Kiel], [Kiel, Hamburg]]}}",
    )
    table.give(0, cities=["Kiel"], money=100)
    table.jump(Phase.BUILDING, step=2)
    assert price(table, "Flensburg") == "Every path to Flensburg uses a closed link."
    assert price(table, "Hamburg") == 10 + 4 + 6
    table.jump(Phase.BUILDING, step=3)
    assert (price(table, "Flensburg"), price(table, "Hamburg")) == (10 + 4, 10 + 8)


@pytest.mark.parametrize(("step", "supplied"), [(2, 2 + 3 + 6), (3, 3 + 4 + 6)])
def test_2_ecological_plants_but_not_fusion_supply_one_more_from_step_3(step, supplied):
    table = table_with(
        "where: {kinds: ecological}, if: {from_step: 3}, then: {change: output, more: 1}"
    )
    player = table.give(0, [18, 27, 50], cities=15)
    table.jump(Phase.BUREAUCRACY, step).do(Run(player.plants))
    assert player.supplied == supplied


@pytest.mark.parametrize(
    ("alps", "extra"), [((), 0), (("Passau",), 1), (("Passau", "München", "Konstanz"), 2)]
)
def test_3_one_more_city_for_as_many_plants_as_marked_cities(alps, extra):
    table = table_with(
        "where: {kinds: ecological}, "
        "then: {change: output, more: 1, plants_up_to: {count: houses, groups: Alps}}",
        more="groups: {Alps: {icon: mountain, cities: [Passau, München, Konstanz]}}",
    )
    player = table.give(0, [13, 18], cities=["Kiel", "Hamburg", "Bremen", "Berlin", "Halle", *alps])
    table.jump(Phase.BUREAUCRACY).do(Run(player.plants))
    assert player.supplied == 1 + 2 + extra


def test_4_before_step_3_a_player_buys_from_the_market_of_their_grid():
    korea = shipped("korea")
    north = [name for name, city in korea.city_named.items() if city.at[1] < 250]
    south = [name for name in korea.city_named if name not in north]
    rules = with_rules(
        "where: {markets: South}, if: {before_step: 3, house_in: {groups: N}}, "
        "then: {close: markets}",
        "where: {markets: North}, if: {before_step: 3, house_in: {groups: S}}, "
        "then: {close: markets}",
        more=f"groups: {{N: {{cities: {north}}}, S: {{cities: {south}}}}}",
        board="korea",
        sound=False,
    )
    board = parse_map(map_text(replace(rules, rules=(*korea.rules, *rules.rules))))
    assert not errors_in(board)

    def can_buy(cities, market, step):
        table = Table(board)
        table.give(2, [4], cities=cities)
        return Buy((1, 0, 0, 0), market) in table.jump(Phase.FUEL, step).game.legal_actions()

    assert [can_buy(north[:1], market, 2) for market in ("North", "South")] == [True, False]
    assert [can_buy(south[:1], market, 2) for market in ("North", "South")] == [False, True]
    assert all(can_buy([], market, 1) for market in ("North", "South"))
    assert can_buy(north[:1], "South", 3)


def test_6_three_plants_are_held_out_and_stacked_for_step_3():
    board = with_rules("when: step-3, then: {stack: [33, 37, 44]}")
    for seed in range(5):
        assert not {33, 37, 44} & set(Table(board, seed=seed).pile)
    table = Table(board, pile=[STEP3_CARD, 20, 21, 22])
    draw(table)
    assert table.state.step == 3 and table.pile[:3] == [33, 37, 44]


def test_7_named_regions_must_be_in_play_by_player_count():
    board = with_rules(
        "where: {regions: [North-West, North-East]}, if: {players: [2, 3]}, "
        "then: {require: regions}",
        "where: {regions: South}, if: {players: 4}, then: {require: regions}",
    )
    zones = {n: [set(a.zones) for a in playable_areas(ruleset(board, n))] for n in (3, 4, 5)}
    assert zones[3] and all(area >= {"North-West", "North-East"} for area in zones[3])
    assert zones[4] and all("South" in area for area in zones[4])
    assert any("South" not in area for area in zones[5])
    assert "South" in new_game(board, 4, seed=3).dealt.area.zones
    with pytest.raises(UnplayableError, match="North-West and North-East must be in play"):
        new_game(board, 3, area=["South", "Rhine-Main", "Rhine-Ruhr"])


def test_8_border_spaces_have_no_region_and_some_need_four_players():
    germany = shipped("germany")
    spaces = {"Jutland": "Flensburg", "Funen": "Kiel", "Zealand": "Cuxhaven"}
    wider = replace(
        germany,
        cities=(
            *germany.cities,
            *(City(name, at=(40 * n, 0), slots=(10,)) for n, name in enumerate(spaces)),
        ),
        connections=(*germany.connections, *(Connection(a, b, 5) for a, b in spaces.items())),
    )
    rules = with_rules(
        "where: {regions: North-West, cities: Jutland}, then: {require: cities}",
        "where: {cities: [Funen, Zealand]}, if: {players: [4, 5, 6]}, then: {require: cities}",
        sound=False,
    )
    board = parse_map(map_text(replace(wider, rules=rules.rules)))
    few, many = new_game(board, 3), new_game(board, 4)
    assert set(spaces) & set(few.state.network.names) == {"Jutland"}
    assert set(spaces) <= set(many.state.network.names)
    assert area_of(many.state.rules, many.dealt.area.zones) == many.dealt.area
    while many.state.decision is not Decision.BUILD:
        many.apply(many.legal_actions()[0])
    many.apply(Build("Funen"))
    assert many.state.houses[many.state.network.index["Funen"]] == (many.state.turn,)


def test_9_a_ferry_is_built_over_but_makes_no_neighbours():
    board = with_rules(
        "where: {links: [[Hannover, Erfurt]]}, then: {close: borders}",
    )
    across = ["North-West", "Saxony and Franconia", "South"]
    assert new_game(shipped("germany"), 3, area=across)
    with pytest.raises(UnplayableError, match="does not make them neighbours"):
        new_game(board, 3, area=across)
    assert set(across) not in [set(area.zones) for area in playable_areas(ruleset(board, 3))]
    table = Table(board)
    table.give(0, cities=["Hannover"])
    assert price(table, "Erfurt") == 10 + 19


def test_11_when_the_flux_generator_is_drawn_the_lowest_plant_is_replaced():
    board = own_map("""
        deck:
          based_on: base
          plants:
          - {number: 33, plus: true, fuel: [coal, oil, garbage, uranium], burns: 3, powers: 6}
        rules:
          - own-rule: {when: plant-drawn, where: {plants: 33+}, then: {discard: lowest}}
    """)
    flux, plain = (next(p for p in ruleset(board, 3).plants if p.label == n) for n in ("33+", "33"))
    for card, lowest in ((flux, 4), (plain, 3)):
        table = Table(board, pile=[20, 21])
        table.game.dealer.pile.insert(0, card)
        draw(table)
        assert card in table.state.plants and table.market[0] == lowest and len(table.market) == 8


def test_12_the_transformer_station_lies_on_one_plant_and_goes_with_it():
    table = table_with(
        "card: {kind: auction, lowest_bid: 10, on_plant: true}, then: {change: output, more: 1}",
        pile=["R1", 20, 21, 22, 23],
    )
    state, player = table.state, table.give(1, [13, 18, 27], cities=2)
    table.give(0, [33], cities=3)
    draw(table)
    assert 20 in table.market
    # The leader speaks first, and a player with no plant is not asked.
    assert (state.decision, state.turn) == (Decision.BID_FOR_CARD, 0)
    with pytest.raises(IllegalActionError, match="at least 10"):
        table.do(Bid(9))
    before = player.money
    table.do(Bid(10), Bid(12), Pass())
    assert table.game.legal_actions() == [Answer("13"), Answer("18"), Answer("27")]
    table.do(Answer("13"))
    assert player.money == before - 12 and state.decision is Decision.OFFER
    assert yields.fleet(state, player).outputs == (2, 2, 3)
    table.do(Decline(), Offer(state.current[0], state.current[0].number), Pass())
    table.do(Discard(table.cards[13]))
    assert cards_of(state, player) == [] and log_of(table)[-1] == "R1 goes with the plant."


def test_13_the_warehouse_stores_any_three_tokens_and_is_no_plant():
    table = table_with("card: auction, then: {change: spare-storage, more: 3}", pile=["R1", 20, 21])
    player = table.give(2, [14, 15, 17], money=200)
    draw(table)
    table.do(Bid(10), Pass(), Pass())
    assert len(player.plants) == 3 and table.state.decision is Decision.OFFER
    table.state.order = (0, 1, 2)
    baskets = {buy.fuel for buy in table.jump(Phase.FUEL).game.legal_actions()}
    assert {(7, 0, 4, 2), (5, 0, 6, 2), (5, 0, 5, 3)} <= baskets
    assert not {(8, 0, 0, 0), (6, 0, 6, 0), (0, 1, 0, 0)} & baskets


SHORTAGE = """card: event, then: [
    {change: market-tokens, less: 3, where: {by_price: cheapest, fuels: [coal, oil, garbage]}},
    {change: market-tokens, less: 1, where: {by_price: cheapest, fuels: uranium}}]"""


@pytest.mark.parametrize(
    ("stock", "lost"),
    [
        ((24, 18, 6, 2), "3 coal"),
        ((18, 18, 6, 2), "3 coal"),
        ((9, 18, 6, 2), "3 oil"),
        ((3, 3, 3, 9), "1 uranium"),
    ],
)
def test_14_a_shortage_takes_the_cheapest_fuel(stock, lost):
    table = table_with(SHORTAGE, pile=["R1", 20, 21])
    state = table.state
    state.stocks[0], state.supply = stock, tuple(map(int.__sub__, table.rules.tokens, stock))
    table.do(Offer(table.cards[3], 3), Pass(), Pass())
    assert [line for line in log_of(table) if "R1:" in line] == [
        f"R1: the fuel market loses {lost}."
    ]
    assert sum(stock) - sum(state.stocks[0]) == int(lost[0]) and 20 in table.market
    assert_sound(table.game)


def test_15_taxes_wait_for_step_2_and_are_paid_once_before_income():
    taxes = "card: {kind: event, from_step: 2}, when: phase-5, then: {pay_percent: 20}"
    early = table_with(taxes, pile=["R1", 20, 21])
    early.do(Offer(early.cards[3], 3), Pass(), Pass())
    assert early.pile == [21, early.cards["R1"]]
    assert money(early.jump(Phase.BUREAUCRACY)) == [47, 50, 50]

    table = table_with(taxes, pile=["R1", 20, 21, 22, 23]).jump(Phase.AUCTION, step=2)
    table.do(Offer(table.cards[3], 3), Pass(), Pass())
    assert money(table) == [47, 50, 50]
    assert money(table.jump(Phase.BUREAUCRACY)) == [38, 40, 40]
    table.idle()
    assert money(table.jump(Phase.BUREAUCRACY)) == [48, 50, 50]


def test_16_the_supply_contract_moves_its_owner_back_each_round():
    table = table_with(
        "card: auction, then: {change: place-in-order, more: 1}", pile=["R1", 20, 21, 22]
    )
    for seat, cities in enumerate((3, 2, 1)):
        table.give(seat, cities=cities)
    draw(table)
    assert table.state.order == (0, 1, 2)
    table.do(Bid(10), Pass(), Pass())
    for _ in range(2):
        draw(table)
        assert table.state.order == (1, 0, 2)


def test_18_a_subsidy_for_each_house_after_the_first_of_a_round():
    table = table_with("if: {has: houses-this-round}, then: {change: city-price, less: 4}")
    table.jump(Phase.BUILDING).do(Build("Essen"), Build("Duisburg"))
    assert money(table)[2] == 50 - 10 - 6
    assert log_of(table)[-1] == "R1: that costs 4 less."


def test_22_the_next_plant_is_visible():
    table = table_with("then: {reveal: 1}", pile=[25, 20, 21])
    assert numbers(table.state.revealed) == [25]
    table.do(Offer(table.cards[3], 3), Pass(), Pass())
    assert numbers(table.state.revealed) == [20]
    assert Table().state.revealed == ()


def test_23_the_pile_is_shuffled_in_bands():
    rules = ruleset(with_rules("when: set-up, then: {bands: [20, 35]}"), 4)
    piles = set()
    for seed in Random(0).sample(range(1000), 10):
        pile = deal(rules, rules.play_areas.areas[0], seed).pile
        bands = [(p.number > 20) + (p.number > 35) for p in pile if isinstance(p, Plant)]
        assert bands == sorted(bands) and set(bands) == {0, 1, 2}
        assert pile[0].number == 13 and pile[-1] == STEP3_CARD
        piles.add(pile)
    assert len(piles) == 10
