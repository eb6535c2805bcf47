"""Japan's rule."""

import pytest

from mapkit.errors import IllegalActionError
from mapkit.game import Build, Phase
from mapkit.game.phases import bureaucracy
from mapkit.play import played_map
from tests.game.tables import Table, quote, shipped, with_text


def builder(board="japan", round=2, step=1):
    table = Table(board, round=round)
    return table.jump(Phase.BUILDING, step), table.give(2, money=500)


def refused(table, action, words):
    with pytest.raises(IllegalActionError, match=words):
        table.do(action)


def test_a_first_house_goes_in_a_starting_city_in_any_round():
    table, _ = builder(round=5)
    cities = {action.city for action in table.game.legal_actions()[1:]}
    assert cities == {"Fukuoka", "Kobe", "Osaka", "Sapporo", "Tokyo", "Yokohama"}
    refused(table, Build("Nagoya"), "first house must go in Sapporo, Tokyo")


def test_round_1_allows_two_starts_and_no_path():  # Known bug 18.
    table, player = builder(round=1)
    table.do(Build("Tokyo"))
    refused(table, Build("Yokohama"), "first round")
    table.do(Build("Yokohama", new_network=True))
    refused(table, Build("Osaka", new_network=True), "only 2 networks")
    assert (player.money, len(table.game.legal_actions())) == (480, 1)


def test_a_paid_path_keeps_the_right_to_a_second_start():  # Known bug 19.
    table, player = builder()
    table.do(Build("Tokyo"), Build("Osaka"))
    money = player.money
    refused(table, Build("Nagoya", new_network=True), "only in a starting city")
    table.do(Build("Sapporo", new_network=True))
    assert money - player.money == 10


def test_slots_have_their_own_prices_and_steps():
    table, player = builder()
    for seat in (0, 1):
        assert quote(table.state, table.state.players[seat], table.city("Tokyo")) == 10
        table.give(seat, cities=["Tokyo"])
    refused(table, Build("Tokyo"), "until Step 3")
    table.do(Build("Yokohama"))
    refused(table, Build("Saitama"), "until Step 2")
    assert table.jump(Phase.BUILDING, 2).state.next_slots[table.city("Saitama")] == 15
    assert player.networks == 1


def test_a_fee_and_a_free_first_round():
    rule = "{starting_cities: [Kiel, Passau], fee: 20, first_round_starts_only: false}"
    table, player = builder(with_text("germany", f"rules: [second-network: {rule}]"), round=1)
    table.do(Build("Kiel"), Build("Flensburg"), Build("Passau", new_network=True))
    assert player.money == 500 - 10 - 14 - 30


@pytest.mark.parametrize(("variants", "supplied"), [([], [4, 4]), (["separate-plants"], [3, 4])])
def test_separate_plants_each_supply_one_network(variants, supplied):
    table, player = builder(played_map(shipped("japan"), variants=variants))
    table.do(Build("Sapporo"), Build("Tokyo", new_network=True), Build("Yokohama"), Build("Chiba"))
    table.give(2, [13, 27, 50])
    runs = [table.plants(50), table.plants(13, 27)]
    assert [bureaucracy.supplied_by(table.state, player, plants) for plants in runs] == supplied
