"""What the table shows and refuses at each decision of the base game."""

from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from mapkit.game import Build, Buy, Decision, GiveMoney, Pass, events, prices, yields
from mapkit.game.phases import auctions
from tests.editor.play.sitting import NAMES, button_of, click, game_until, type_in
from tests.game.tables import COAL


def asked(decision, round_=1):
    return game_until("germany", lambda s: s.decision is decision and s.round >= round_)


def key(sitter, code):
    QTest.keyClick(sitter.window.focusWidget(), code)


def test_an_auction_by_the_keys(sitter):
    sitter.join(asked(Decision.OFFER))
    key(sitter, Qt.Key.Key_Return)
    key(sitter, Qt.Key.Key_Escape)
    assert sitter.line.position == 0, "no plant is chosen, and one must be bought"
    assert "must buy a plant in the first round" in sitter.words()

    assert "costs 6 for plant 3, 2 for plant 4, 2 for plant 5 and 7 for plant 6." in sitter.words()

    future = sitter.state.future[0]
    click(button_of(sitter.table.plants, future))
    assert sitter.prompt.bar.text() == f"Plant {future} is in the future market."
    assert not sitter.prompt.main.isEnabled()

    plant = sitter.state.current[1]
    click(button_of(sitter.table.plants, plant))
    QTest.keyClicks(sitter.window.focusWidget(), "12")
    assert "leaves 38" in sitter.words()
    key(sitter, Qt.Key.Key_Return)
    key(sitter, Qt.Key.Key_Return)
    assert (sitter.state.auction.plant, sitter.state.auction.bid) == (plant, 13)
    for typed, why in ((13, "must be higher than 13"), (51, "more than the 50 in hand")):
        type_in(sitter.prompt.amount, typed)
        key(sitter, Qt.Key.Key_Return)
        assert why in sitter.prompt.bar.text() and sitter.line.position == 2
    key(sitter, Qt.Key.Key_Escape)
    assert sitter.line.game.actions[-1] == Pass()
    sitter.qtbot.waitUntil(sitter.window.isActiveWindow)
    QTest.keySequence(sitter.window.focusWidget(), QKeySequence.StandardKey.Undo)
    assert sitter.line.position == 2, "the field for the bid leaves Undo to the game"


def test_the_last_buyer_cannot_overpay(sitter):
    sitter.join(game_until("germany", lambda s: len(s.waiting) == 1 and not s.auction))
    plant = sitter.state.current[0]
    click(button_of(sitter.table.plants, plant))
    type_in(sitter.prompt.amount, 40)
    assert sitter.prompt.main.text() == f"Buy {plant} for {plant}"


def test_a_basket_shows_its_total_and_stops_at_the_plants_room(sitter):
    def only_coal(state):
        return state.decision is Decision.BUY and [p.kind for p in state.player.plants] == ["coal"]

    sitter.join(game_until("germany", only_coal))
    state, prompt, tracks = sitter.state, sitter.prompt, sitter.table.fuel.tracks[0]
    player, room = state.player, state.player.plants[0].stores
    assert prompt.basket == (room // 2, 0, 0, 0), "one run is preselected"
    click(tracks, tracks.point_of(COAL, 23).toPoint())
    price, money = sum(prices.token_prices(state, player, 0, COAL)[:room]), player.money
    assert prompt.bar.text() and prompt.basket == (room, 0, 0, 0)
    assert f"Total {price}, which leaves {money - price}." in sitter.words()
    click(prompt.lines[COAL].more)
    assert prompt.bar.text() == "The plants have no room for that fuel."
    click(prompt.main)
    assert sitter.line.game.actions[-1] == Buy((room, 0, 0, 0))
    assert player.money == money - price


def test_hovering_draws_the_route_whose_price_is_paid(sitter):
    sitter.join(asked(Decision.BUILD, 4))
    sitter.session.act(GiveMoney(sitter.state.turn, 200 - sitter.state.player.money))
    state, overlay = sitter.state, sitter.table.board.board_scene._overlay
    player, board = state.player, state.rules.board
    city = max(overlay.tags, key=lambda name: int(overlay.tags[name]))
    price, words = int(overlay.tags[city]), sitter.hover(city)
    route = overlay.route
    links = sum(board.link(a, b).cost for a, b in pairwise(route))
    assert len(route) > 2 and route[-1] == city and state.network.index[route[0]] in player.cities
    assert f"{price} (slot {price - links}, and {links} from {route[0]})" in words
    sitter.click_city(city)
    assert sitter.state.players[player.seat].money == 200 - price
    assert player.seat in overlay.houses[city]


def test_a_city_that_is_barred_says_why(sitter):
    sitter.join(asked(Decision.BUILD, 3))
    state, at = sitter.state, sitter.line.position
    names, overlay = state.network.names, sitter.table.board.board_scene._overlay
    rival = next(p for p in state.players if p is not state.player)
    dear = max(overlay.faint_tags, key=lambda name: int(overlay.tags[name]))
    outside = next(name for name in state.rules.board.city_named if name not in names)
    sitter.table.board.frame(whole=True)
    for city, why in (
        (names[rival.cities[0]], "has no free slot until Step 2"),
        (dear, f"more than the {state.player.money} in hand"),
        (outside, "is not in the play area"),
    ):
        assert why in sitter.hover(city)
        sitter.click_city(city)
        assert why in sitter.prompt.bar.text()
    assert sitter.line.position == at


def test_the_list_builds_by_the_keys(sitter):
    sitter.join(asked(Decision.BUILD))
    cities = sitter.prompt.cities
    cities.setCurrentItem(cities.topLevelItem(2))
    city = cities.currentItem().text(0)
    assert city in sitter.table.board.note.text()
    QTest.keyClick(cities, Qt.Key.Key_Return)
    assert sitter.line.game.actions[-1] == Build(city)


def test_the_best_plants_are_preselected(sitter):
    def short_of_fuel(state):
        player = state.player
        all_plants = yields.fleet(state, player).lineup(player.plants)
        return state.decision is Decision.RUN and not all_plants.mixes(player.fuel)

    sitter.join(game_until("germany", short_of_fuel))
    state, prompt = sitter.state, sitter.prompt
    player, most = state.player, yields.most_supplied(state, state.player)
    income, money = state.rules.income[most], player.money
    assert prompt.main.text().endswith(f" {income}")
    idle = [card for card in prompt.cards.values() if not card.isChecked()]
    for card in idle:
        click(card)
    assert prompt.bar.text() == "There is not enough fuel for those plants."
    assert not prompt.main.isEnabled()
    for card in idle:
        click(card)
    click(prompt.main)
    assert (player.supplied, player.money) == (most, money + income)


def test_the_owner_chooses_which_fuel_goes_with_a_plant(sitter):
    def choices(state):
        ways = list(auctions.discards(state)) if state.decision is Decision.DISCARD else []
        return [way for way in ways if sum(way.plant == other.plant for other in ways) > 1]

    game = game_until("germany", choices, bot="random")
    ways, owner = choices(game.state), game.state.player
    held, at = owner.fuel, len(game.actions)
    sitter.join(game)
    assert game.state.newest not in sitter.prompt.cards
    for way in ways:
        sitter.session.seek(at)
        sitter.take(way)
        left = sitter.state.players[owner.seat].fuel
        assert left == tuple(
            had - lost for had, lost in zip(held, way.fuel or (0,) * 4, strict=True)
        )


@pytest.mark.parametrize("decision", [Decision.BID, Decision.BUY, Decision.BUILD])
def test_hidden_money_is_told_nowhere(sitter, decision):
    game = asked(decision, 4)
    for player in game.state.players:
        player.money = 771 + player.seat
    reason = auctions.bid_refusal(game.state, game.state.players[0], game.state.plants[0], 800)
    game.dealer.record(events.BidPassed(0, reason))
    sitter.join(game)
    sitter.table.plots.trigger()
    assert "771" in sitter.words(sitter.table)
    sitter.window.commands["Hide money"].trigger()
    if decision is Decision.BID:
        type_in(sitter.prompt.amount, 900)
        assert "more than the money in hand" in sitter.prompt.bar.text()
    told = sitter.words(sitter.table)
    assert "77" not in told and "leaves" not in sitter.words()
    assert not sitter.table.result.plots[-1].series
    peek = sitter.button("Peek")
    QTest.mousePress(peek, Qt.MouseButton.LeftButton)
    assert peek.text() == str(sitter.state.player.money)
    QTest.mouseRelease(peek, Qt.MouseButton.LeftButton)
    assert peek.text() == "Peek"


def test_the_table_shows_order_progress_and_holdings(sitter):
    sitter.join(asked(Decision.RUN, 3))
    state, table = sitter.state, sitter.table
    trays = sorted(table.players.trays, key=lambda tray: tray.y())
    assert [tray.accessibleName() for tray in trays] == [NAMES[seat] for seat in state.order]
    first, most = state.players[state.order[0]], state.most_cities
    assert (
        trays[0].accessibleDescription().startswith(f"{first.money} Elektro, {len(first.cities)}")
    )
    assert table.banner.accessibleDescription() == (
        f"Round 3 · Step 1. Bureaucracy. Step 2 at 7 cities: {7 - most} to go. "
        f"End at 17 cities: {17 - most} to go"
    )


@pytest.mark.parametrize("decision", [Decision.OFFER, Decision.BID])
@pytest.mark.parametrize("plants", [2, 3])
def test_at_the_plant_limit_a_buyer_is_told_of_the_discard(sitter, decision, plants):
    sitter.join(
        game_until("germany", lambda s: s.decision is decision and len(s.player.plants) == plants)
    )
    assert ("you must discard one of yours" in sitter.words()) == (plants == 3)


def test_the_basket_tells_what_one_more_token_costs(sitter):
    sitter.join(asked(Decision.BUY)).press("Empty")
    fuel, line = next(iter(sitter.prompt.lines.items()))
    price = prices.token_prices(sitter.state, sitter.state.player, 0, fuel)[0]
    assert line.about.text() == f"have 0, next costs {price}"


def test_a_builder_without_the_means_is_not_asked_to_click_a_city(sitter):
    sitter.join(
        game_until("germany", lambda s: s.decision is Decision.BUILD and s.player.money < 10)
    )
    assert sitter.prompt.title.text().endswith(", no city is within reach")
    sitter.session.hide_money(True)
    assert sitter.prompt.title.text().endswith(", click a city to build")
