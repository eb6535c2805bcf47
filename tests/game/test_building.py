"""Phase 4."""

from random import Random

import networkx as nx
import pytest

from mapkit.errors import IllegalActionError
from mapkit.game import Build, Done, Phase
from mapkit.game.phases import building
from mapkit.play import new_game
from tests.game.tables import Table, quote, shipped, with_text


def price(table, city, seat=2):
    return quote(table.state, table.state.players[seat], table.city(city))


def test_a_first_city_costs_its_slot_in_any_step():
    for step in (1, 2, 3):
        assert price(Table().jump(Phase.BUILDING, step), "Passau") == 10


def test_a_path_passes_through_a_rival_and_slots_open_by_step():
    table = Table()
    table.give(2, cities=["Flensburg"])
    table.give(1, cities=["Kiel"])
    assert price(table, "Hamburg") == 4 + 8 + 10
    assert price(table, "Kiel") == "Kiel has no free slot until Step 2."
    assert price(table.jump(Phase.BUILDING, 2), "Kiel") == 4 + 15
    table.give(0, cities=["Kiel"])
    assert price(table, "Kiel") == "Kiel has no free slot until Step 3."
    assert price(table.jump(Phase.BUILDING, 3), "Kiel") == 4 + 20


def test_a_city_holds_three_houses_and_one_of_each_player():  # 10
    table = Table(players=4).jump(Phase.BUILDING, 3)
    for seat in (0, 1, 2):
        table.give(seat, cities=["Kiel"])
    assert price(table, "Kiel", seat=3) == "Kiel is full."
    assert price(table, "Kiel", seat=0) == "A player has only one house in Kiel."


def test_a_house_just_built_is_a_start_for_the_next():
    table = Table().jump(Phase.BUILDING)
    table.do(Build("Flensburg"), Build("Kiel"), Build("Hamburg"))
    assert table.state.players[2].money == 50 - 10 - 14 - 18
    with pytest.raises(IllegalActionError, match="Lübeck costs 14, which is more than the 8"):
        table.do(Build("Lübeck"))
    assert table.game.legal_actions() == [Done()]


def test_a_path_never_leaves_the_play_area():
    table = Table(cities=[city for city in shipped("germany").city_named if city != "Lübeck"])
    table.give(2, cities=["Kiel"])
    assert price(table, "Schwerin") == 8 + 8 + 10
    route = table.state.network.paths.route([table.city("Kiel")], table.city("Schwerin"))
    assert route == [table.city(name) for name in ("Kiel", "Hamburg", "Schwerin")]
    with pytest.raises(IllegalActionError, match="not in the play area"):
        table.jump(Phase.BUILDING).do(Build("Lübeck"))


@pytest.mark.parametrize("seed", range(4))
def test_prices_are_those_of_the_cheapest_path_on_the_map(seed):
    state = new_game(shipped("usa"), 4, seed).state
    table = Table("usa", 4, cities=state.network.names)
    mine = Random(seed).sample(state.network.names, 4)
    player = table.give(0, cities=mine)
    graph = shipped("usa").graph.subgraph(state.network.names)
    paths = nx.multi_source_dijkstra_path_length(graph, mine, weight="cost")
    expected = {table.city(name): cost + 10 for name, cost in paths.items() if name not in mine}
    assert building.open_cities(table.state, player) == expected
    assert all(quote(table.state, player, c) == n for c, n in expected.items())


def test_a_house_takes_the_cheapest_open_slot_whatever_their_order():
    cities = "cities: {A: {region: South, slots: [20, 5], opens: [1, 2]}, B: {region: South}}"
    table = Table(with_text("germany", f"{cities}\nconnections: [[A, B, 1]]"))
    assert price(table, "A") == 20
    table.jump(Phase.BUILDING, 2).do(Build("A"), Done())
    assert (table.state.houses[table.city("A")], price(table, "A", 1)) == ((None, 2), 20)


def test_obsolete_plants_go_after_each_house_and_each_draw():
    table = Table(market=[4, 5, 9, 10, 11, 12, 13, 14], pile=[3, 20, 21, "step3"])
    owner = table.give(2, [6], money=200, cities=["Flensburg", "Kiel", "Hamburg"])
    table.jump(Phase.BUILDING).do(Build("Lübeck"))
    assert table.market == [5, 9, 10, 11, 12, 13, 14, 20]
    table.do(Build("Schwerin"), Build("Rostock"))
    assert table.market == [9, 10, 11, 12, 13, 14, 20, 21]
    assert owner.plants == table.plants(6)


def test_player_order_is_by_cities_and_then_by_highest_plant():
    table = Table()
    table.give(0, [40], cities=1)
    table.give(1, [21, 22], cities=2)
    table.give(2, [20, 23], cities=2)
    table.jump(Phase.BUREAUCRACY).idle()
    assert table.state.order == (2, 1, 0)
