"""The Recharged edition: its deck, its token, and each board's changes."""

from dataclasses import replace

import pytest

from mapkit.checks import check_map, errors_in
from mapkit.formats.mapfile import map_text, parse_map
from mapkit.game import STEP3_CARD, Buy, Decline, Offer, Pass, Phase, deal, prices
from mapkit.model import edits
from mapkit.play import game_text, new_game, parse_game, played_map
from mapkit.rules import ruleset, status_lines, with_edition
from tests.game.tables import Table, numbers, shipped, with_text

ECOLOGICAL = {13, 18, 22, 27, 33, 37, 44, 50}


def recharged(board="germany", **more):
    return Table(board, edition="recharged", **more)


def deals(board, players, deck=None):
    rules = ruleset(played_map(shipped(board), deck, edition="recharged"), players)
    for seed in range(12):
        dealt = deal(rules, rules.play_areas.areas[0], seed)
        assert dealt.pile[-1] == STEP3_CARD
        yield numbers(dealt.market), numbers(dealt.pile[:-1])


def names(board):
    return [use.name for use in board.rules]


@pytest.mark.parametrize(
    ("players", "low", "high"), [(2, 4, 24), (3, 3, 23), (4, 4, 26), (5, 5, 29), (6, 5, 29)]
)
def test_the_market_is_low_plants_and_the_others_are_shuffled_in(players, low, high):
    markets = set()
    for market, pile in deals("germany", players):
        assert len(market) == 8 and max(market) <= 15 and pile[0] <= 15
        assert (sum(n <= 15 for n in pile), sum(n > 15 for n in pile)) == (low, high)
        markets.add(tuple(market))
    assert len(markets) > 6


def test_each_board_has_its_own_deck():
    for market, pile in deals("france", 3):
        assert 11 in market and 13 not in market + pile and len(pile) == 42 - 1 - 7 - 8
    for market, pile in deals("quebec", 3):
        assert pile[0] <= 15 and pile[1:3] == [18, 22]
        assert {*market, *pile} >= ECOLOGICAL | set(range(3, 11))
    for market, pile in deals("russia", 2):
        assert sorted(market + pile[:5]) == [3, 4, 5, 7, 8, 9, 10, 11, 12, 13, 15]
        assert len(pile) == 5 + 29 - 6
    for market, pile in deals("brazil", 3):
        assert {6, 14} <= set(market) and {19, 24, 30, 38} <= set(pile)
    for market, pile in deals("bremen", 4):
        assert len(market + pile) == 42 - 11
    for market, _ in deals("france", 4, "new"):
        assert 8 in market and 10 not in market and max(market) <= 16


@pytest.mark.parametrize(
    ("board", "garbage"),
    [("germany", 9), ("usa", 9), ("baden-wuerttemberg", 9), ("brazil", 6), ("russia", 0)],
)
def test_garbage_starts_at_6_unless_the_board_has_its_own_start(board, garbage):
    assert recharged(board).state.stocks[0][2] == garbage


def test_the_discounted_plant_starts_at_1_and_only_once_a_round():
    table = recharged(market=range(4, 12), pile=[20, 21, 22])
    assert [prices.lowest_bid(table.state, p) for p in table.state.current] == [1, 5, 6, 7]
    assert ("Discount token", "Bids for plant 4 start at 1.") in [
        tuple(map(str, line)) for line in status_lines(table.state)
    ]
    table.do(Offer(table.cards[4], 1), Pass(), Pass())
    assert table.state.players[0].money == 49
    assert prices.lowest_bid(table.state, table.cards[5]) == 5
    table.idle()
    assert table.market[0] == 5


def test_a_lower_draw_is_discarded_and_takes_the_token_off():
    table = recharged(market=range(5, 13), pile=[3, 4, 20])
    table.do(Offer(table.cards[8], 8), Pass(), Pass())
    assert table.market == [4, 5, 6, 7, 9, 10, 11, 12]
    assert prices.lowest_bid(table.state, table.cards[5]) == 5
    assert table.state.top_is_low is False


@pytest.mark.parametrize("sale", [False, True])
def test_an_unsold_discounted_plant_goes_and_no_other(sale):
    table = recharged(market=range(4, 12), pile=[20, 21, 22])
    if sale:
        table.do(Offer(table.cards[7], 7), Pass(), Pass())
    table.idle()
    assert table.market[:2] == [5, 6]


def test_no_plant_is_obsolete():
    table = recharged(market=range(3, 11), pile=[20, 21])
    table.give(0, cities=6)
    table.game.dealer.settle()
    assert table.market[0] == 3


@pytest.mark.parametrize("board", ["germany", "italy"])
def test_uranium_stops_in_the_round_in_which_39_is_bought(board):
    table = recharged(board, market=[20, 39], pile=[40, 42, 44, 46])
    table.do(Offer(table.cards[39], 39), Pass(), Pass())
    table.jump(Phase.BUREAUCRACY).idle()
    assert table.state.stocks[0][3] == 2
    unsold = recharged(board).jump(Phase.BUREAUCRACY)
    unsold.idle()
    assert unsold.state.stocks[0][3] == 3


def test_the_usa_sells_coal_from_the_supply_after_the_track():
    table = recharged("usa")
    table.state.stocks[0], table.state.supply = (1, 18, 9, 2), (23, 6, 15, 10)
    player = table.give(2, [4])
    table.jump(Phase.FUEL)
    assert not [buy for buy in table.game.legal_actions() if buy.stored]
    assert list(prices.token_prices(table.state, player, 0, 0)) == [8] * 24
    table.do(Buy((3, 0, 0, 0)))
    assert (player.money, table.state.stocks[0][0], table.state.supply[0]) == (26, 0, 21)


def test_benelux_skips_its_extra_discard_after_an_unsold_discount():
    table = recharged("benelux", market=range(3, 11), pile=[20, 21, 24, 25, 26])
    table.idle()
    table.jump(Phase.BUREAUCRACY).idle()
    assert table.market[0] == 4


def test_manhattan_lets_the_discounted_plants_buyer_buy_again_or_not():
    table = recharged("manhattan", market=range(3, 11), pile=[20, 21], round=1)
    table.do(Offer(table.cards[3], 1), Pass(), Pass())
    assert table.state.turn == 0 and Decline() in table.game.legal_actions()
    table.do(Offer(table.cards[4], 4), Pass(), Pass())
    assert table.state.turn == 1


@pytest.mark.parametrize("board", ["china", "russia", "baden-wuerttemberg"])
def test_boards_without_the_token(board):
    assert "discount-token" not in names(with_edition(shipped(board), "recharged"))


def test_the_editions_rules_give_way_to_the_maps():
    assert "random-market" not in names(with_edition(shipped("china"), "recharged"))
    assert names(with_edition(shipped("europe"), "recharged")).count("random-market") == 1
    assert "trust" not in names(with_edition(with_text("usa", "players: [3, 4]"), "recharged"))


def test_the_map_key_the_option_and_a_saved_game_agree():
    by_key = parse_map(map_text(replace(shipped("germany"), edition="recharged")))
    chosen = played_map(shipped("germany"), edition="recharged")
    assert with_edition(by_key) == chosen == with_edition(chosen)
    assert played_map(by_key, edition="original") == shipped("germany")
    game = new_game(by_key, 5)
    assert {"Mainz", "Stralsund"} <= set(game.state.rules.board.city_named)
    assert parse_game(game_text(game)).game.state.rules.board.rules == chosen.rules


def test_a_variant_can_drop_a_rule_of_the_edition():
    board = with_text("usa", "edition: recharged\nvariants: {duel: {drop_rules: [trust]}}")
    assert not [finding for finding in check_map(board) if finding.code == "broken-variant"]
    assert ruleset(played_map(board, variants=["duel"]), 2).end_cities == 21


def test_the_editions_changes_follow_a_renamed_or_removed_city():
    board = edits.rename_city(shipped("germany"), "Torgelow", "Greifswald")
    assert "Greifswald" not in with_edition(board, "recharged").city_named
    board = edits.rename_city(shipped("usa"), "Boise", "Nampa")
    assert with_edition(board, "recharged").link("Nampa", "Cheyenne") is None


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ("{rules: [market-size: {current: 0}]}", "at least 1"),
        ("{renamed: {Kiell: {to: Laboe}}}", 'Did you mean "Kiel"?'),
        ("{renamed: {Kiel: {to: Bremen}}}", "no other city"),
        ("{drop_connections: [[Kiel, Passau, 1]]}", "does not have"),
    ],
)
def test_broken_changes_are_a_warning(changes, words):
    board = with_text("germany", f"recharged: {changes}")
    assert errors_in(board) == []
    assert any(words in f.message for f in check_map(board) if f.code == "broken-variant")


def test_a_broken_rule_of_the_maps_own_edition_is_an_error_that_can_be_mended():
    board = with_text("germany", "edition: recharged\nrecharged: {rules: [compulsory-suply]}")
    (error,) = errors_in(board)
    assert errors_in(error.fixes[0].apply(board)) == []
