"""The Trust, which no reference game has."""

import pytest

from mapkit.errors import IllegalActionError
from mapkit.game import Build, Buy, Decision, Decline, Done, Offer, Phase, Place
from mapkit.game.effects import NO_PRICE
from mapkit.game.phases import setup
from mapkit.play import game_text, new_game, parse_game, played_map
from mapkit.rules import ruleset, times_in_play
from tests.game.tables import Table, contents, numbers, shipped, with_text

NORTH = ("Flensburg", "Kiel", "Hamburg", "Cuxhaven", "Bremen", "Hannover")


def after_setup(board="germany", **more):
    table = Table(board, players=2, edition="recharged", **more)
    for city in NORTH if board == "germany" else ():
        table.do(Place(city))
    while table.state.decision is Decision.PLACE:
        table.do(table.game.legal_actions()[0])
    return table


def seats(table, city):
    return table.state.houses[table.city(city)]


@pytest.mark.parametrize(
    ("board", "players", "figures"),
    [("germany", 2, (3, 7, 18)), ("germany", 3, (3, 7, 17)), ("bremen", 2, (3, 5, 13))],
)
def test_its_figures_are_for_two_players_and_give_way_to_the_maps(board, players, figures):
    rules = ruleset(played_map(shipped(board), edition="recharged"), players)
    assert (rules.plant_limit, rules.step2_cities, rules.end_cities) == figures
    assert bool(rules.dummy_name) == (players == 2)


def test_the_players_place_six_neighbouring_houses():
    table, turns = Table(players=2, edition="recharged"), []
    assert len(setup.places(table.state)) == 42
    for city in NORTH:
        turns.append(table.state.turn)
        table.do(Place(city))
        if city == "Kiel":
            for wrong, words in (("Passau", "not next to"), ("Kiel", "no first slot")):
                with pytest.raises(IllegalActionError, match=words):
                    table.do(Place(wrong))
    assert turns == [0, 1, 1, 0, 0, 1]
    assert seats(table, "Kiel") == (2, None, None)
    assert (table.state.phase, table.state.next_slots[table.city("Kiel")]) == (
        Phase.AUCTION,
        NO_PRICE,
    )


def test_it_takes_the_highest_current_plant_after_the_first_player():
    table = after_setup(market=range(3, 11), pile=[20, 21, 22])
    table.do(Decline())
    assert (numbers(table.state.dummy.plants), table.current) == ([6], [3, 4, 5, 7])
    table.do(Offer(table.cards[7], 7))
    assert numbers(table.state.dummy.plants) == [6]


@pytest.mark.parametrize(("held", "after"), [([5, 30, 31], [6, 30, 31]), ([29, 30, 31],) * 2])
def test_a_fourth_plant_must_beat_its_lowest(held, after):
    table = after_setup(market=[3, 4, 6], pile=[])
    table.state.dummy.plants = table.plants(*held)
    table.do(Decline())
    assert numbers(table.state.dummy.plants) == after


def test_it_goes_last_in_a_market_that_is_not_refilled():
    table = after_setup("china", market=[5, 6], pile=[7, 8])
    table.do(Decline())
    assert table.current == [5, 6]
    table.do(Offer(table.cards[6], 6))
    assert numbers(table.state.dummy.plants) == [5]


def test_it_takes_one_run_of_fuel_between_the_players_and_returns_it():
    table = after_setup()
    table.state.dummy.plants = table.plants(4, 11, 46)
    table.jump(Phase.FUEL).do(Buy())
    assert (table.state.dummy.fuel, table.state.stocks[0]) == ((4, 1, 0, 1), (20, 17, 9, 1))
    table.do(Buy(), Done(), Done())
    table.idle()
    assert (table.state.dummy.fuel, table.state.stocks[0]) == ((0, 0, 0, 0), (23, 19, 10, 2))


def test_its_other_ten_houses_follow_the_players_into_empty_cities():
    table = after_setup()
    table.give(1, money=2000)
    table.jump(Phase.BUILDING, step=2).do(Build("Kiel"))
    assert seats(table, "Kiel") == (2, 1, None)
    empty = [city for city in table.state.network.names if city not in NORTH][:11]
    table.do(*map(Build, empty))
    assert [seats(table, city)[1] for city in empty] == [2] * 10 + [None]


def test_it_takes_no_last_slot_and_no_last_start():
    assert after_setup("manhattan").state.dummy.cities == ()
    board = with_text("japan", "rules: [trust, second-network: {starting_cities: [Tokyo]}]")
    table = Table(board, players=2)
    with pytest.raises(IllegalActionError, match="needs Tokyo to start"):
        table.do(Place("Tokyo"))
    table.jump(Phase.BUILDING).do(Build("Tokyo"), Done(), Build("Tokyo"))
    assert set(seats(table, "Tokyo")) == {0, 1, None}


def test_it_takes_no_slot_that_the_end_of_the_game_needs():
    # Every city is needed. With one slot left in two of them, each player could take one.
    text = """
figures: {zones: 1, end_cities: 4}
regions: {Isle: {}}
cities:
  A: {region: Isle, slots: [10, 15]}
  B: {region: Isle, slots: [10, 15]}
  C: {region: Isle}
  D: {region: Isle}
connections: [[A, B, 1], [A, C, 1], [C, D, 1]]
rules: [trust]
"""
    table = Table(with_text("usa", text), players=2)
    table.do(Place("A"))
    with pytest.raises(IllegalActionError, match="may need B to end"):
        table.do(Place("B"))
    table.do(Place("C"))


@pytest.mark.parametrize("players", [2, 3])
def test_its_use_is_counted_only_with_two_players(players):
    game = new_game(played_map(shipped("usa"), edition="recharged"), players)
    assert ("trust" in times_in_play(game)) == (players == 2)


def test_a_game_with_it_is_saved_and_copied_whole():
    game = new_game(played_map(shipped("usa"), edition="recharged"), 2)
    twin = game.copy()
    for _ in range(12):
        game.apply(game.legal_actions()[0])
    assert twin.state.dummy.cities == () and game.state.dummy.plants
    assert contents(parse_game(game_text(game)).game.state.dummy) == contents(game.state.dummy)
