"""A designer's own rules, at the table."""

from functools import cache, reduce

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mapkit.bots import make_bot
from mapkit.game import Answer, Bid, Decision, Pass
from mapkit.game.phases.card_auctions import cards_of
from mapkit.play import playable_rules, start_game
from mapkit.rules.ready_made import add_ready_made, find
from tests.editor.play.sitting import NAMES, click, open_window, pixel_of, shipped, type_in
from tests.rules.own_maps import with_rules

board_with = cache(with_rules)


@cache
def promos():
    return reduce(add_ready_made, find("promo"), shipped("germany"))


def until(board, wanted):
    """A game of three bots, stopped at the first state that is wanted."""
    rules = playable_rules(board, 3)
    for seed in range(30):
        game, bot = start_game(rules, seed), make_bot("standard", seed)
        while not (found := wanted(game.state)) and not game.over:
            game.apply(bot.choose(game.state))
        if found:
            return game
    raise AssertionError("No game reaches such a state.")


def transformer_on_sale(state):
    auction = state.card_auction
    return (
        state.decision is Decision.BID_FOR_CARD
        and auction.card.on_plant
        and len(state.player.plants) > 1
        and state.player.money > 12
    )


def test_a_card_is_bid_for_and_put_on_a_plant(sitter):
    sitter.join(until(promos(), transformer_on_sale))
    buyer = sitter.state.player
    assert "Transformer Station" in sitter.words() and "1 more city" in sitter.words()
    assert "Nobody has bid yet. The lowest bid is 10." in sitter.words()
    assert "up for auction" in sitter.table.status.text()
    assert 'The card "Transformer Station" is up for auction.' in sitter.table.log.toPlainText()
    with sitter.qtbot.waitSignal(sitter.session.advised, timeout=60_000):
        sitter.session.advise()
    assert sitter.prompt.advice.text().startswith(("Hint: bid", "Hint: pass"))
    type_in(sitter.prompt.amount, 9)
    assert not sitter.prompt.main.isEnabled() and "at least 10" in sitter.words()
    sitter.take(Bid(12))
    while sitter.state.decision is Decision.BID_FOR_CARD:
        assert f"{NAMES[buyer.seat]} leads at 12." in sitter.words()
        QTest.keyClick(sitter.prompt, Qt.Key.Key_Escape)
        assert sitter.line.game.actions[-1] == Pass()
        sitter.wait()
    plant = buyer.plants[0]
    sitter.prompt.advise(Answer(plant.label))
    assert f"Hint: put it on plant {plant}." in sitter.words()
    click(sitter.prompt.main)
    assert [host for card, host in cards_of(sitter.state, buyer) if card.on_plant] == [plant]
    tray = sitter.table.players.trays[buyer.seat]
    assert f"Transformer Station on plant {plant}" in tray.accessibleDescription()
    assert f"{NAMES[buyer.seat]} has it on plant {plant}." in sitter.table.status.text()


def test_a_bot_is_watched_while_it_bids_for_a_card(sitter):
    sitter.join(until(promos(), transformer_on_sale))
    sitter.session.hand_over(sitter.state.turn, "standard")
    sitter.lay_out()
    assert "is bidding for a card" in sitter.words() and "Transformer Station" in sitter.words()
    sitter.session.hold()


def test_building_tells_why_a_price_is_what_it_is_and_what_is_closed(sitter):
    board = board_with(
        "where: {regions: [North-West, North-East]}, then: {require: regions}",
        "where: {cities: Kiel}, then: {change: city-price, less: 4}",
        "when: building, where: {cities: Kiel}, then: {pay_percent: 50}",
        "when: step-2, where: {cities: Berlin}, then: {open: cities}",
        "when: step-2, where: {links: [[Kiel, Hamburg]]}, then: {open: links}",
        "then: {reveal: 2}",
    )
    sitter.join(until(board, lambda state: state.decision is Decision.BUILD))
    half, scene = (sitter.state.player.money - 6) // 2, sitter.table.board.board_scene
    assert f"That includes R2 −4. The builder pays {half} (R3)." in sitter.hover("Kiel")
    assert sitter.prompt.cities.topLevelItem(0).text(1) == f"R2 −4 · pay {half}"
    assert sitter.hover("Berlin").startswith("R4: ") and scene._overlay.closed == {"Berlin"}
    assert scene._dashed == {frozenset(("Kiel", "Hamburg"))}
    assert tuple(made.card for made in sitter.table.face_up.cards) == sitter.state.revealed != ()
    sitter.session.hide_money(True)
    assert "pays" not in sitter.hover("Kiel")
    assert sitter.prompt.cities.topLevelItem(0).text(1) == "R2 −4"
    sitter.wait().click_city("Kiel")
    assert sitter.table.log.toPlainText().endswith("pays 50%.")
    sitter.wait().hover("Hamburg")
    assert scene._overlay.route == ("Kiel", "Lübeck", "Hamburg")


def test_fuel_and_plants_tell_their_reasons(sitter):
    board = board_with(
        "then: {change: fuel-price, more: 1}",
        "then: {change: spare-storage, more: 3}",
        "then: [{change: output, more: 1}, {change: income, more: 2}]",
        "when: running-plants, then: {pay: 2, for_each: plants-run}",
    )
    sitter.join(until(board, lambda s: s.decision is Decision.BUY and s.player.plants[0].burns))
    assert f": R1 +{sum(sitter.prompt.basket)}. " in sitter.words()
    assert "Room for fuel: R2 +3." in sitter.words()
    sitter.join(until(board, lambda s: s.decision is Decision.RUN and s.player.cities))
    assert "Output: R3 +1. Income: R3 +2. Afterwards: R4 −2." in sitter.words()


def test_the_set_up_names_required_regions(qtbot):
    board = board_with("where: {regions: South}, then: {require: regions}")
    sitter = open_window(qtbot, lambda: board)
    sitter.window.set_up()
    page = sitter.window.setup
    assert "South must be in play." in sitter.words(page) and page.start.isEnabled()
    click(page.picker.viewport(), pixel_of(page.picker, "München"))
    assert not page.start.isEnabled()
