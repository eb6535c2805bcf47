"""Special rules and the Recharged edition, at the table."""

import pytest
from PySide6.QtWidgets import QMenu, QScrollArea

from mapkit.game import Build, Buy, Decision, Place, prices
from mapkit.game.phases import auctions, building, fuel_purchase, setup
from mapkit.rules import status_lines
from mapkit.text import msg
from tests.editor.play.sitting import button_of, click, game_until
from tests.game.tables import COAL, GARBAGE


def overlay(sitter):
    return sitter.table.board.board_scene._overlay


def buys(fuel):
    return lambda state: (
        state.decision is Decision.BUY
        and any(plant.fuels == (fuel,) for plant in state.player.plants)
    )


def tracks_tell(sitter):
    return sitter.table.fuel.tracks[0].accessibleDescription()


def test_another_network_is_offered_and_never_started_by_one_click(sitter):
    sitter.join(
        game_until(
            "japan",
            lambda s: (
                building.open_cities(s, s.player, True)
                and s.decision is Decision.BUILD
                and s.player.money >= 10
            ),
        )
    )
    state, player, at = sitter.state, sitter.state.player, sitter.line.position
    city = state.network.names[min(building.open_cities(state, player, True))]
    assert "new 10" in overlay(sitter).tags[city]
    assert "Another network: 10." in sitter.hover(city)
    sitter.click_city(city)
    assert sitter.line.position == at
    sitter.pick(sitter.prompt.findChild(QMenu), "Start another network for 10")
    assert sitter.line.game.actions[-1] == Build(city, True) and player.networks == 2


def test_both_markets_price_the_basket(sitter):
    sitter.join(game_until("korea", buys(COAL)))
    state, prompt = sitter.state, sitter.prompt
    north, south = (
        fuel_purchase.basket_price(state, state.player, m, prompt.basket) for m in (0, 1)
    )
    assert [c.text() for c in prompt.markets.values()] == [f"North: {north}", f"South: {south}"]
    assert prompt.main.text() == f"Buy for {min(north, south)}"
    tracks = sitter.table.fuel.tracks[1]
    sitter.press("Empty")
    click(
        tracks,
        tracks.point_of(COAL, len(state.tracks[1][COAL]) - state.stocks[1][COAL]).toPoint(),
    )
    click(prompt.main)
    assert sitter.line.game.actions[-1] == Buy((1, 0, 0, 0), "South")


def test_a_plant_that_needs_a_permit_says_so(sitter):
    def barred(state):
        nuclear = [plant for plant in state.current if plant.kind == "uranium"]
        return [p for p in nuclear if auctions.bid_refusal(state, state.player, p, 0)]

    sitter.join(game_until("central-europe", lambda s: s.decision is Decision.OFFER and barred(s)))
    plant = barred(sitter.state)[0]
    click(button_of(sitter.table.plants, plant))
    assert sitter.prompt.bar.text() == str(
        auctions.bid_refusal(sitter.state, sitter.state.player, plant, 0)
    )
    assert not sitter.prompt.main.isEnabled()


@pytest.mark.parametrize("board", ["central-europe", "australia"])
def test_tracks_show_discounts_and_taxes(sitter, board):
    def change(state):
        return prices.token_price(state, state.player, 0, GARBAGE, 10) - 10

    sitter.join(game_until(board, lambda s: change(s) and s.stocks[0][GARBAGE], players=5))
    state = sitter.state
    stock = state.stocks[0][GARBAGE]
    printed = state.rules.markets[0].tracks[GARBAGE][-stock]
    assert f"{stock} garbage from {printed + change(state)}" in tracks_tell(sitter)


def test_tokens_are_bought_one_at_a_time_under_a_ceiling(sitter):
    sitter.join(game_until("india", buys(COAL)))
    buyer = sitter.state.player
    assert "No fuel priced above 3" in sitter.table.status.text()
    sitter.take(Buy((1, 0, 0, 0)))
    assert buyer.fuel[COAL] == 1 and sitter.state.waiting[-1] == buyer.seat


def test_compulsory_supply_says_why(sitter):
    sitter.join(
        game_until(
            "india", lambda s: s.decision is Decision.RUN and any(s.player.fuel) and s.player.cities
        )
    )
    click(next(card for card in sitter.prompt.cards.values() if card.isChecked()))
    assert sitter.prompt.bar.text().endswith("and must.")


def test_a_mine_is_never_run(sitter):
    def mines(state):
        return [plant for plant in state.player.plants if plant.yields]

    sitter.join(game_until("australia", lambda s: s.decision is Decision.RUN and mines(s)))
    assert set(sitter.prompt.cards) == set(sitter.state.player.plants) - set(mines(sitter.state))
    lines = {str(title): str(line) for title, line in status_lines(sitter.state)}
    assert lines["Mines"] in sitter.table.status.text()


def test_a_capped_connection_draws_no_route(sitter):
    sitter.join(game_until("australia", lambda s: s.decision is Decision.BUILD and s.player.cities))
    state = sitter.state
    quotes = building.open_cities(state, state.player)
    city = state.network.names[max(quotes, key=quotes.get)]
    assert "20 at the flat rate" in sitter.hover(city)
    assert overlay(sitter).route == (city,)


def test_coal_can_be_taken_from_the_store(sitter):
    def stored(state):
        one = (1, 0, 0, 0)
        return buys(COAL)(state) and not fuel_purchase.basket_refusal(
            state, state.player, 0, one, 1
        )

    sitter.join(game_until("south-africa", stored))
    player, money = sitter.state.player, sitter.state.player.money
    sitter.take(Buy((1, 0, 0, 0), stored=1))
    assert player.money == money - 8


def test_blocked_cities_have_houses_of_a_spare_colour(sitter):
    sitter.join(game_until("manhattan", lambda s: s.decision is Decision.BUILD))
    city = sitter.state.network.names[min(sitter.state.blocked)]
    assert overlay(sitter).houses[city] == (5,)
    assert sitter.hover(city) == f"{city} is blocked in this game."


def test_recharged_with_the_trust(sitter):
    sitter.join(game_until("germany", lambda s: True, players=2, edition="recharged"))
    while sitter.state.decision is Decision.PLACE:
        city = sitter.state.network.names[setup.places(sitter.state)[0]]
        assert overlay(sitter).tags[city] == "pick"
        sitter.take(Place(city))
        assert overlay(sitter).houses[city][0] == 5
    table, lowest = sitter.wait().table, sitter.state.current[0]
    assert table.players.dummy.isVisible()
    assert "6 cities" in table.players.dummy.accessibleDescription()
    assert table.plants._back == "plug"
    assert button_of(table.plants, lowest)._price == 1
    click(button_of(table.plants, lowest))
    assert sitter.prompt.main.text() == f"Offer {lowest} at 1"


def test_six_players_two_markets_and_four_fuels_fit_a_small_screen(sitter):
    game = game_until("korea", lambda s: s.decision is Decision.BUY, 6, "recharged")
    plants = {plant.kind: plant for plant in game.state.rules.plants}
    game.state.player.plants = (plants["hybrid"], plants["garbage"], plants["uranium"])
    sitter.join(game)
    sitter.prompt.refuse(msg("The plants have no room for that fuel."))
    sitter.lay_out()
    assert sitter.window.size().toTuple() == (1366, 700)
    assert sitter.table.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    for part in (sitter.prompt.main, sitter.table.log.viewport(), *sitter.table.players.trays):
        assert part.visibleRegion().boundingRect() == part.rect()
