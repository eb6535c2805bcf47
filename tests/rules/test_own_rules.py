"""Each word of a rule of one's own, in a position made for it."""

from pathlib import Path
from typing import get_args

import pytest

from mapkit.bots import make_bot
from mapkit.checks import check_map, errors_in
from mapkit.errors import IllegalActionError
from mapkit.formats.mapfile import load_map, map_text
from mapkit.formats.shipped import BOARDS
from mapkit.game import (
    STEP3_CARD,
    Bid,
    Build,
    Buy,
    Decision,
    Done,
    Offer,
    Pass,
    Phase,
    Run,
    acts,
    events,
    prices,
    yields,
)
from mapkit.game.phases import building
from mapkit.model import edits
from mapkit.model.map import Icon
from mapkit.play import new_game
from mapkit.play.saved_game import game_text, parse_game
from mapkit.rules import read_rules, sentence_of, times_in_play
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.own.vocabulary import (
    Amount,
    Card,
    Changed,
    Closed,
    Counted,
    If,
    Moment,
    Once,
    Outcome,
    Who,
)
from tests.game.tables import COAL, OIL, Table, assert_sound, quote, snapshot
from tests.rules.own_maps import draw, log_of, money, region, table_with, with_rules


def price(table, city, seat=0):
    return quote(table.state, table.state.players[seat], table.city(city))


def gains(table, seats=3):
    return [amount - 50 for amount in money(table)[:seats]]


def sentence(rule, more=""):
    board = with_rules(rule, more=more)
    return str(sentence_of(read_rules(board)[0], board))


@pytest.mark.parametrize(
    ("who", "paid"),
    [
        ("", [0, 0, 7]),
        ("who: everybody,", [7, 7, 7]),
        ("who: others,", [7, 7, 0]),
        ("who: first-in-order,", [7, 0, 0]),
        ("who: last-in-order,", [0, 0, 7]),
        ("who: most,", [0, 7, 0]),
        ("who: fewest,", [7, 0, 0]),
        ("who: most, of: plants,", [7, 7, 0]),
        ("who: fewest, of: money,", [0, 0, 7]),
        ("who: others, if: {house_in: {regions: South}},", [0, 7, 0]),
    ],
)
def test_for_whom_it_happens(who, paid):
    table = table_with(f"when: building, {who} then: {{gain: 7}}")
    table.give(0, [13])
    table.give(1, [18], cities=["Passau", "München"])
    table.jump(Phase.BUILDING).do(Build("Kiel"))
    assert gains(table) == [paid[0], paid[1], paid[2] - 10]


def test_players_are_chosen_before_anybody_is_paid():
    table = table_with("when: phase-5, who: most, of: money, then: {pay: 30}")
    table.give(0, money=60)
    assert money(table.jump(Phase.BUREAUCRACY)) == [30, 50, 50]


@pytest.mark.parametrize(
    ("who", "payee", "left"),
    [
        ("first-in-order", "last-in-order", [45, 3, 55]),
        ("everybody", "last-in-order", [45, 0, 58]),
        ("everybody", "first-in-order", [58, 0, 45]),
        ("last-in-order", "last-in-order", [50, 3, 50]),
    ],
)
def test_a_payment_to_a_player_is_what_the_others_could_pay(who, payee, left):
    table = table_with(f"when: phase-5, who: {who}, then: {{pay: 5, paid_to: {payee}}}")
    table.give(1, money=3)
    assert money(table.jump(Phase.BUREAUCRACY)) == left
    logged = [0, 0, 0]
    for event in table.game.log:
        if isinstance(event, events.Payout):
            logged[event.seat] += event.amount
    assert logged == [left[0] - 50, left[1] - 3, left[2] - 50]


def test_news_for_everybody_is_no_players_line_in_the_log():
    table = table_with("when: phase-4, then: {change: income, more: 1, lasts: round}")
    log = table.jump(Phase.BUILDING).game.log
    assert [event.seat for event in log if isinstance(event, events.Remark)] == [None]


def test_a_charge_takes_no_more_than_a_player_has():
    table = Table(with_rules("when: phase-4, then: {pay: 80}", sound=False))
    assert money(table.jump(Phase.BUILDING)) == [0, 0, 0]
    assert_sound(table.game)


@pytest.mark.parametrize(
    ("limit", "paid"),
    [
        ("", [0, 1, 3]),
        ("once: a-game,", [0, 0, 1]),
        ("who: first-to-do-it,", [0, 0, 1]),
        ("once: each-player,", [0, 1, 1]),
        ("once: each-round,", [0, 1, 2]),
    ],
)
def test_how_often_it_happens(limit, paid):
    table = table_with(f"when: building, {limit} then: {{gain: 1000}}")
    table.jump(Phase.BUILDING).do(Build("Essen"), Build("Duisburg"), Done(), Build("Kiel"))
    draw(table)
    table.state.order = (0, 1, 2)
    table.jump(Phase.BUILDING).do(Build("Münster"))
    assert [amount // 1000 for amount in money(table)] == paid
    assert times_in_play(table.game) == {"own-rule: R1": sum(paid)}


def test_linking_needs_each_place_and_pays_each_player_once():
    table = table_with(
        "when: linking, where: {cities: Essen, regions: Rhine-Main}, then: {gain: 20}"
    )
    player = table.give(2, cities=["Köln"], money=100)
    essen, trier = table.city("Essen"), table.city("Trier")
    assert acts.house_payout(table.state, player, (trier,)) == 0
    assert acts.house_payout(table.state, player, (trier, essen)) == 20
    table.jump(Phase.BUILDING).do(Build("Essen"), Build("Aachen"))
    assert [line for line in log_of(table) if "R1" in line] == ["R1: Cid gains 20."]


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ("{from_step: 2}", False),
        ("{before_step: 2}", True),
        ("{from_round: 2, before_round: 3}", True),
        ("{from_round: 3}", False),
        ("{players: [3, 4]}", True),
        ("{players: 4}", False),
        ("{house_in: {regions: North-West}}", True),
        ("{no_house_in: {cities: Kiel}}", False),
        ("{owns: nuclear}", True),
        ("{owns: [oil, hybrid]}", False),
        ("{owns_no: oil}", True),
        ("{order: first}", True),
        ("{order: last}", False),
        ("{has: {count: money, at_least: 50, at_most: 50}}", True),
        ("{has: {count: capacity, at_least: 8}}", False),
        ("{has: {count: regions, at_least: 2}}", True),
        ("{has: {count: tokens, fuels: coal, at_least: 3}}", True),
        ("{has: {count: market-tokens, fuels: oil, at_most: 17}}", False),
        ("{has_most: houses}", True),
        ("{has_fewest: plants}", False),
        ("{not: {owns: coal}}", False),
        ("{any: [{owns: oil}, {players: 3}]}", True),
        ("{all: [{owns: coal}, {not: {any: [{from_step: 3}, {order: last}]}}]}", True),
    ],
)
def test_conditions(test, holds):
    table = table_with(f"if: {test}, then: {{change: income, more: 100}}")
    player = table.give(0, [11, 20], (3, 0, 0, 0), cities=["Kiel", "Lübeck"])
    assert yields.income(table.state, player, 0) == 10 + 100 * holds


@pytest.mark.parametrize(
    ("change", "slot"),
    [
        ("more: 3", 13),
        ("less: 12", 0),
        ("to: 4", 4),
        ("percent: 55", 5),
        ("at_most: 7", 7),
        ("more: 2, for_each: players", 16),
    ],
)
def test_ways_to_change_a_price(change, slot):
    table = table_with(f"where: {{cities: Kiel}}, then: {{change: city-price, {change}}}")
    assert (price(table, "Kiel"), price(table, "Essen")) == (slot, 10)


def test_all_prices_at_once_are_those_of_each_city():
    table = table_with(
        "where: {regions: North-West}, then: {change: city-price, less: 12}",
        "where: {cities: [Kiel, Essen]}, then: {change: city-price, more: 5}",
        "where: {regions: South}, if: {owns_no: coal}, then: {close: cities}",
        "where: {regions: North-East}, then: {change: link-price, more: 1, for_each: houses}",
    )
    state = table.state
    for cities in ([], ["Hamburg"], ["Berlin"]):
        player = table.give(0, cities=cities)
        each = [prices.house_price(state, player, city) for city in range(len(state.houses))]
        assert prices.house_prices(state, player) == each
    assert (price(table, "Kiel"), price(table, "Lübeck")) == (3 + 8, 10 + 6 + 2)


def test_a_moment_starts_a_change_for_the_game_or_the_round():
    table = table_with(
        "when: building, where: {cities: Essen}, then: {change: income, more: 5}",
        "when: building, then: {change: income, more: 100, lasts: round}",
    )
    table.jump(Phase.BUILDING).do(Build("Essen"), Done(), Build("Kiel"))
    assert "R1, for Cid: from now on, your income rises by 5." in log_of(table)
    assert [yields.income(table.state, p, 0) for p in table.state.players] == [10, 110, 115]
    draw(table)
    assert [yields.income(table.state, p, 0) for p in table.state.players] == [10, 10, 15]


def test_an_event_drawn_at_the_end_of_a_round_lasts_through_the_next():
    table = table_with(
        "card: event, then: {change: city-price, more: 3, lasts: round}", pile=["R1", 20, 21, 22]
    )
    draw(table)
    assert price(table, "Kiel") == 13
    draw(table)
    assert price(table, "Kiel") == 10


def test_a_region_that_opens_in_step_2_opens_even_if_that_step_is_skipped():
    table = table_with(
        "when: step-2, where: {regions: South}, then: {open: cities}", pile=[STEP3_CARD, 20, 21]
    )
    assert price(table, "Passau") == "R1: From Step 2, you can build in South."
    draw(table)
    assert table.state.step == 3 and price(table, "Passau") == 10


def test_step_2_starts_when_all_that_is_left_is_closed_until_then():
    table = table_with(
        "when: step-2, where: {regions: South}, then: {open: cities}",
        cities=[*region("South"), *region("Rhine-Main")],
    )
    table.give(0, cities=region("Rhine-Main")[:4])
    table.give(1, cities=region("Rhine-Main")[4:6])
    assert not building.step2_is_due(table.state)
    table.give(2, cities=region("Rhine-Main")[6:])
    assert building.step2_is_due(table.state)


def test_slots_open_early_and_close():
    table = table_with(
        "where: {cities: Kiel, slots: 3}, then: {open: slots}",
        "where: {cities: Essen, slots: 1}, if: {before_step: 2}, then: {close: slots}",
    )
    table.jump(Phase.BUILDING).do(Build("Kiel"), Done(), Build("Kiel"), Done())
    assert table.state.houses[table.city("Kiel")] == (2, None, 1) and money(table)[1] == 30
    assert price(table, "Kiel") == "Kiel has no free slot until Step 2."
    assert price(table, "Essen") == '"R2" has closed the free slots of Essen.'
    assert price(table.jump(Phase.BUILDING, step=2), "Essen") == 10


def test_buying_and_running_count_their_tokens_and_plants():
    table = table_with(
        "when: buying-fuel, where: {fuels: oil}, then: {gain: 100, for_each: tokens-bought}",
        "when: running-plants, where: {kinds: coal}, "
        "then: {gain: 1000, for_each: {count: tokens-burnt, fuels: coal}}",
        "when: running-plants, then: {gain: 1, for_each: plants-run}",
    )
    player, other = table.give(2, [3, 4, 13]), table.give(1, [8])
    table.jump(Phase.FUEL).do(Buy((2, 2, 0, 0)), Buy((1, 0, 0, 0)))
    assert (player.money, other.money) == (50 - 8 + 200, 49)
    table.jump(Phase.BUREAUCRACY).do(Run(), Run(), Run(player.plants, (2, 2, 0, 0)))
    assert (player.money, other.money) == (242 + 10 + 2000 + 3, 59)


def test_a_buyer_is_given_tokens_as_far_as_there_is_room():
    table = table_with(
        "when: buying-plant, where: {kinds: oil, fuels: oil}, then: {change: own-tokens, more: 5}"
    )
    table.do(Offer(table.cards[3], 3), Pass(), Pass(), Offer(table.cards[4], 4), Pass())
    assert [player.fuel[OIL] for player in table.state.players] == [4, 0, 0]
    assert_sound(table.game)


def test_fuel_that_loses_its_room_goes_back_to_the_supply():
    table = table_with("if: {before_round: 3}, then: {change: storage, more: 2}")
    player = table.give(2, [4])
    table.jump(Phase.FUEL).do(Buy((6, 0, 0, 0)))
    assert log_of(table)[-1] == "R1: that needs the extra storage."
    draw(table)
    assert player.fuel[COAL] == 4 and "Cid has no room any more for 2 coal." in log_of(table)


def test_each_use_is_logged_and_counted():
    table = table_with(
        "where: {fuels: coal}, then: {change: fuel-price, more: 2}",
        "then: [{change: income, percent: 200}, {change: output, more: 1}]",
        "where: {fuels: uranium}, then: {change: resupply, more: 2}",
        "where: {plants: 3}, then: {change: lowest-bid, less: 2}",
    )
    player = table.give(2, [4], cities=2)
    table.do(Offer(table.cards[3], 1), Pass(), Pass())
    table.jump(Phase.FUEL).do(Buy((2, 0, 0, 0)))
    table.jump(Phase.BUREAUCRACY).do(Run(), Run(), Run(player.plants, (2, 0, 0, 0)))
    assert [line for line in log_of(table) if line.startswith("R") and line[2] == ":"] == [
        "R4: the lowest bid is 2 less.",
        "R1: that costs 4 more.",
        *["R2: that is 10 more than the usual income."] * 2,
        "R2: the plants can supply 1 more city.",
        "R2: that is 33 more than the usual income.",
        "R3: 2 more tokens are due.",
    ]
    assert list(times_in_play(table.game).values()) == [1, 4, 1, 1]


def test_a_card_drawn_in_a_turn_of_building_gives_the_turn_back():
    table = table_with("card: auction, when: card-drawn, then: {gain: 25}", pile=["R1", 20, 21])
    table.give(2, cities=["Essen", "Münster"])
    table.jump(Phase.BUILDING).do(Build("Duisburg"))
    assert table.state.decision is Decision.BID_FOR_CARD
    with pytest.raises(IllegalActionError, match="must now bid or pass"):
        table.do(Done())
    table.do(Pass(), Bid(10), Pass())
    assert (table.state.decision, table.state.turn, money(table)[1]) == (Decision.BUILD, 2, 65)


def test_a_rule_that_sends_each_drawn_plant_back_does_not_go_on_for_ever():
    table = Table(
        with_rules("when: plant-drawn, then: {bury: highest}", sound=False), pile=[20, 21]
    )
    table.do(Offer(table.cards[3], 3), Pass(), Pass())
    assert len(table.market) == 8


@pytest.mark.parametrize("edition", ["original", "recharged"])
def test_bands_reach_the_top_of_the_pile_when_its_usual_plant_is_held_back(edition):
    board = with_rules("then: [{hold_back: 13}, {bands: 20}]")
    for seed in range(8):
        high = [n > 20 for n in Table(board, seed=seed, edition=edition).pile[:-1]]
        assert high == sorted(high)


def test_a_game_with_cards_is_saved_and_replayed():
    board = with_rules(
        "card: {kind: auction, on_plant: true}, then: {change: output, more: 1}",
        "card: {copies: 3}, then: {gain: 5}",
        "then: {reveal: 2}",
    )
    game, bot = new_game(board, 3, seed=4), make_bot("random", 4)
    while not game.over:
        game.apply(bot.choose(game.state))
    again = parse_game(game_text(game)).game
    assert len(game.state.cards_drawn) == 4
    assert snapshot(again)[1:] == snapshot(game)[1:] and again.state.memory == game.state.memory


class TestEdits:
    board = with_rules(
        "where: {groups: Coast, links: [[Essen, Duisburg]]}, "
        "if: {not: {house_in: {cities: Kiel}}}, then: {change: link-price, more: 1}",
        more="groups: {Coast: {cities: [Kiel, Rostock], links: [[Kiel, Lübeck]]}}",
    )

    def test_renames_reach_groups_and_every_part_of_a_rule(self):
        board = edits.rename_city(edits.rename_city(self.board, "Kiel", "K"), "Essen", "E")
        board = edits.rename_group(board, "Coast", "Shore")
        assert not errors_in(board)
        assert not any(name in map_text(board) for name in ("Kiel", "Essen", "Coast"))

    def test_a_deleted_link_leaves_groups_and_rules(self):
        board = edits.disconnect(
            edits.disconnect(self.board, "Lübeck", "Kiel"), "Duisburg", "Essen"
        )
        assert board.groups[0].links == () and read_rules(board)[0].where.links == ()

    def test_a_rule_whose_last_city_is_deleted_does_not_spread_over_the_board(self):
        rule = with_rules("where: {cities: Passau}, then: {change: city-price, to: 0}")
        board = edits.remove_cities(rule, ["Passau"])
        assert "names nothing" in str(errors_in(board)[0])
        assert price(Table(board), "Kiel") == 10


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (
            "when: building, who: others, where: {regions: South}, once: each-round, "
            "then: {gain: 2}",
            "When another player builds in South, you gain 2. This happens at most once a round "
            "for each player.",
        ),
        (
            "if: {players: [2, 3], from_step: 2, before_step: 3, owns_no: coal}, "
            "then: {change: income, more: 1, for_each: {count: plants, kinds: uranium}}",
            "With 2 or 3 players, in Step 2, if you own no coal plant, your income rises by 1 for "
            "each of your nuclear plants.",
        ),
        (
            "where: {links: [[Kiel, Hamburg], [Kiel, Lübeck]]}, "
            "then: {change: link-price, percent: 200}",
            "Each of the links Kiel–Hamburg and Kiel–Lübeck costs double.",
        ),
        ("then: {change: link-price, percent: 50}", "Each link costs half. Round down."),
        (
            "when: running-plants, where: {fuels: coal}, then: {gain: 2}",
            "When you burn coal, you gain 2.",
        ),
        (
            "when: running-plants, where: {kinds: coal}, then: {gain: 2}",
            "When you run any coal plant, you gain 2. The number of plants makes no difference.",
        ),
        (
            "when: phase-5, who: most, then: {pay: 5, paid_to: last-in-order}",
            "When Phase 5 starts, if nobody has more houses than you, you pay 5 to the last in the "
            "player order. If you have less, you pay all that you have.",
        ),
        ("text: 'As {you} <b>like</b> it.', then: {reveal: 1}", "As {you} <b>like</b> it."),
    ],
)
def test_its_words(rule, words):
    assert sentence(rule) == words


@pytest.mark.parametrize("count", get_args(Counted))
def test_every_count_can_be_worded_and_played(count):
    when = {"houses-in-city": "building", "tokens-bought": "buying-fuel", "tokens": "phase-4"}.get(
        count, "running-plants"
    )
    rule = f"when: {when}, then: {{gain: 1, for_each: {count}}}"
    if count == "money":
        rule = f"once: each-player, {rule}"
    if count == "printed-price":
        rule = f"then: {{change: fuel-price, more: 1, for_each: {count}}}"
    game, bot = new_game(with_rules(rule), 2), make_bot("standard", 1)
    while game.state.round < 3:
        game.apply(bot.choose(game.state))
    assert times_in_play(game)["own-rule: R1"] > 0 and "for each" in sentence(rule)


def test_the_manual_has_every_word():
    page = (Path(__file__).parents[2] / "docs" / "own-rules.md").read_text(encoding="utf-8")
    words = [
        word
        for kind in (Moment, Who, Once, Counted, Changed, Closed, Icon)
        for word in get_args(kind)
    ]
    words += [key for part in (OwnRule, Amount, If, Outcome, Card) for key in part.keys_in_file()]
    assert [word for word in words if f"`{word.rstrip('_')}`" not in page] == []


def test_romania_has_its_five_rules_and_no_finding():
    board = load_map(BOARDS / "examples" / "romania.yaml")
    assert check_map(board) == [] and {use.name for use in board.rules} == {"own-rule"}
    assert [str(fuel.name) for fuel in board.fuel_table] == [
        "coal",
        "oil",
        "biogas",
        "uranium",
        "gas",
    ]
    table = Table(board)
    table.give(0, [13])
    assert (price(table, "Tulcea"), price(table, "Tulcea", 1), price(table, "Sibiu")) == (5, 10, 10)
    assert "From Step 2" in price(table, "Iași")
    player = table.give(2, cities=["Sibiu"])
    table.jump(Phase.BUILDING).do(Build("Bucharest"))
    assert player.money == 50 - 41 + 20
