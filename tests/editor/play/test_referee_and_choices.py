"""The referee's hand and the choices left to people, with the mouse and the keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from editor.board.art import rect
from editor.play.prompts import RefereePrompt
from mapkit.game import Answer, Build, Decision, GiveMoney, Pass, Phase
from mapkit.game.interventions import Steer
from mapkit.play import Seat
from mapkit.play.match import Match
from tests.editor.play.sitting import (
    button_of,
    choose,
    click,
    game_until,
    rules_of,
    seats,
    type_in,
)
from tests.play.test_choices import asked, has_a_say, play, with_mines


def refereeing(sitter, people=1):
    sitter.window.play(Match.start(rules_of("germany", 3), seats(3, people), seed=1))
    sitter.table.controls.referee.trigger()
    sitter.lay_out()
    return sitter.prompt


def pick(combo, text):
    choose(combo, next(n for n in range(combo.count()) if combo.itemText(n).startswith(text)))


def blue(sitter):
    return [
        b.text() for b in sitter.prompt.findChildren(type(sitter.prompt.main)) if b.styleSheet()
    ]


def test_bots_wait_for_the_referee_whose_move_is_logged_undone_and_redone(sitter):
    prompt = refereeing(sitter, people=0)
    pick(prompt.money.seat, "Bo")
    type_in(prompt.money.amount, 25)
    QTest.keyClick(prompt.money.amount, Qt.Key.Key_Return)
    sitter.qtbot.wait(30)
    assert sitter.line.game.actions == [GiveMoney(1, 25)] and sitter.prompt is prompt
    assert "The referee gives Bo 25 Elektro." in sitter.table.log.toPlainText()
    sitter.table.controls.undo.trigger()
    assert sitter.state.players[1].money == 50
    assert "referee" not in sitter.table.log.toPlainText()
    sitter.table.controls.redo.trigger()
    assert sitter.state.players[1].money == 75
    QTest.keyClick(prompt, Qt.Key.Key_Escape)
    assert not isinstance(sitter.prompt, RefereePrompt)
    assert not sitter.table.controls.referee.isChecked()


def test_a_refusal_is_shown_and_keeps_hidden_money_hidden(sitter):
    prompt = refereeing(sitter)
    sitter.session.hide_money(True)
    pick(prompt.money.way, "Take")
    type_in(prompt.money.amount, 60)
    sitter.press("Take 60")
    assert prompt.bar.text() == "60 is more than the money in hand." and not sitter.line.length


def test_a_click_on_the_board_places_a_house_and_another_removes_it(sitter):
    prompt, city = refereeing(sitter), sitter.state.network.names[4]
    sitter.click_city(city)
    assert prompt.houses.isVisible() and not sitter.line.length, "The first only opens the form."
    pick(prompt.houses.seat, "Cy")
    sitter.click_city(city)
    assert sitter.state.houses[4][0] == 2 and prompt.main.text() == "Remove the house"
    sitter.click_city(city)
    assert sitter.state.houses[4][0] is None and sitter.line.length == 2


def test_a_plant_is_picked_in_the_market_and_given_with_fuel(sitter):
    prompt, plant = refereeing(sitter), sitter.state.plants[1]
    click(button_of(sitter.table.plants, plant))
    pick(prompt.plants.target, "Bo")
    sitter.press("Move plant 4")
    assert prompt.plants.plant.currentText() == "4, with Bo" and len(sitter.state.plants) == 8
    sitter.press("Fuel")
    pick(prompt.fuel.source, "The market")
    pick(prompt.fuel.target, "Bo")
    type_in(prompt.fuel.amount, 3)
    sitter.press("Move 3 coal")
    assert prompt.fuel.target.currentText() == "Bo (has 3)"


def test_a_mine_owner_declines(sitter):
    sitter.window.play(play(with_mines(None, None, "standard"), asked))
    sitter.lay_out()
    assert "at 2 each" in sitter.words() and blue(sitter)[0].startswith("Sell for")
    sitter.press("Do not sell")
    assert sitter.line.game.actions[-1] == Answer("keep")


def test_a_space_is_blocked_by_a_click_and_the_rest_by_bots(sitter):
    sitter.window.play(Match.start(rules_of("manhattan", 4), seats(4), seed=1))
    sitter.wait()
    assert not sitter.table.controls.referee.isEnabled()
    sitter.click_city("M1")
    assert "No more cities at the price of M1" in sitter.words()
    city = next(iter(sitter.state.question.choices))
    sitter.click_city(city)
    sitter.wait().press("Let bots choose the rest")
    assert sitter.wait().state.phase is Phase.AUCTION and len(sitter.state.blocked) == 14
    assert sitter.state.network.index[city] in sitter.state.blocked


def test_people_bid_for_a_robots_city_and_undo_goes_back_to_the_choice(sitter):
    table = [Seat("Ann"), Seat("Bo"), Seat("Rob", "robot:bidding-choice+by-step+double-money")]
    sitter.window.play(play(Match.start(rules_of("germany", 3), table, seed=1), has_a_say))
    sitter.lay_out()
    winner = sitter.session.seat
    money = sitter.state.players[winner].money
    type_in(sitter.prompt.amount, 2)
    sitter.press("Bid 2")
    sitter.lay_out()
    type_in(sitter.prompt.amount, 2)
    assert not sitter.prompt.main.isEnabled() and "higher than 2" in sitter.words()
    sitter.press("Pass")
    city, at = sitter.wait().session.say.cities[3], sitter.line.position
    sitter.click_city(city)
    assert sitter.wait().line.game.actions[at : at + 2] == [
        Steer(winner, "send", city, 2),
        Build(city),
    ]
    assert sitter.state.players[winner].money == money - 2
    sitter.table.controls.undo.trigger()
    assert sitter.line.position == at and f"Before: send it to {city}." in sitter.words()


def test_the_blue_button_is_the_one_that_enter_presses(sitter):
    sitter.join(game_until("germany", lambda state: state.decision is Decision.BID))
    sitter.window.activateWindow()
    sitter.qtbot.waitUntil(sitter.window.isActiveWindow)
    bid = blue(sitter)
    sitter.session.advised.emit(Pass())
    assert blue(sitter) == ["Pass"]
    click(sitter.prompt.amount)
    sitter.prompt.amount.setFocus()
    assert blue(sitter) == bid and bid[0].startswith("Bid")


@pytest.mark.parametrize("players", [3, 4])
def test_the_first_view_cuts_no_regions_name_in_two(sitter, players):
    rules = rules_of("japan", players)
    for area in rules.play_areas.areas:
        sitter.window.play(Match.start(rules, seats(players, players), 1, area))
        sitter.lay_out()
        board = sitter.table.board
        board.frame()
        seen = board.mapToScene(board.viewport().rect()).boundingRect()
        for name, caption in board.board_scene.plan.terrain.captions.regions.items():
            assert seen.contains(rect(caption.box)) or not seen.intersects(rect(caption.box)), name
