"""Settings under which nobody can afford to reach the end."""

from dataclasses import replace
from itertools import combinations
from random import Random

import networkx as nx
import pytest

from mapkit.checks.playability.money import MOST_ROUNDS, _Houses, unaffordable_end
from mapkit.checks.playability.outlook import outlook_on
from mapkit.cli import main
from mapkit.formats.deckfile import deck_of
from mapkit.formats.shipped import board_names, deck_names
from mapkit.game import PlayArea
from mapkit.model import FUELS, City, Connection, Map, edits
from mapkit.play import played_map
from mapkit.playtest import playtest
from mapkit.rules import ruleset
from tests.checks.samples import germany, germany_text, marked, own_copy, shipped, top, with_code

NOTHING_FOR_NONE = "figures: {income: [0, 22, 33, 44, 54, 64]}"
DEAR_FUEL = f"fuel: {{{', '.join(f'{fuel}: {{track: {{500: 24}}}}' for fuel in FUELS)}}}"
ALL_BURN = "rules: [{deck-setup: {remove_fuels: [ecological, fusion], top: []}}]"


def with_links(cost):
    board = own_copy("germany")
    links = (replace(link, cost=cost(board, link)) for link in board.connections)
    return replace(board, connections=tuple(links))


def walled(board, link):
    return 3000 if len({board.city_named[end].region for end in link.ends}) == 2 else link.cost


def with_slots(*prices):
    return edits.change_cities(own_copy("germany"), shipped("germany").city_named, slots=prices)


def dear_plants():
    board = germany(top("figures: {income: [0, 0, 0, 0, 0, 0, 0, 0, 100]}"))
    deck = deck_of(board)
    cards = (replace(c, number=100 * c.number) if c.number > 10 else c for c in deck.plants)
    return replace(board, deck=replace(deck, top=(), plants=tuple(cards)))


HOPELESS = {
    "no income": lambda: germany(top("figures: {income: [0]}")),
    "little income": lambda: germany(top("figures: {income: [0, 1, 2, 3, 4, 5]}")),
    "no first house": lambda: germany(top("figures: {money: 12, income: [0, 22, 33, 44]}")),
    "entry": lambda: germany(top("rules: [{entry-costs: {usual: 500}}]")),
    "links": lambda: with_links(lambda _, link: 50 * link.cost),
    "links between regions": lambda: with_links(walled),
    "slots": lambda: with_slots(300, 300, 300),
    "later slots": lambda: with_slots(10, 3000, 3000),
    "fuel": lambda: germany(top(f"{NOTHING_FOR_NONE}\n{DEAR_FUEL}\n{ALL_BURN}")),
    "plants": dear_plants,
}


@pytest.mark.parametrize("case", HOPELESS)
def test_it_is_found_and_a_real_game_stalls(case):
    board = HOPELESS[case]()
    (finding,) = with_code(board, "unaffordable-end")
    assert 4 in finding.players
    assert playtest(board, 4, games=1, jobs=1).stalled == 1


def test_an_income_of_3_a_city_is_found_and_a_real_game_drags_on():
    board = germany(top(f"figures: {{income: {list(range(0, 63, 3))}}}"))
    (finding,) = with_code(board, "unaffordable-end")
    assert 4 in finding.players
    result = playtest(board, 4, games=1, jobs=1)
    assert result.stalled or result.rounds_mean > MOST_ROUNDS


@pytest.mark.parametrize(
    "lines",
    [
        "figures: {money: 5}",
        "figures: {money: 9000, income: [0]}",
        "rules: [{entry-costs: {usual: 500, pay_destination: false}}]",
        "rules: [{entry-costs: {usual: 500}}, {path-cap: {cost: 20}}]",
        f"{NOTHING_FOR_NONE}\n{DEAR_FUEL}",
    ],
)
def test_harsh_settings_with_a_way_out_are_no_finding(lines):
    board = germany(top(lines))
    assert with_code(board, "unaffordable-end") == []
    assert playtest(board, 4, games=1, jobs=1).finished == 1


@pytest.mark.parametrize(
    ("lines", "place"),
    [("figures: {income: [0]}", "[0]"), ("rules: [{entry-costs: {usual: 500}}]", "entry-costs")],
)
def test_it_fails_a_strict_check_and_points_at_the_cause(lines, place, tmp_path):
    (tmp_path / "m.yaml").write_text(germany_text(top(lines)), encoding="utf-8")
    assert main(["check", "--strict", str(tmp_path / "m.yaml")]) == 1
    board = germany(top(lines))
    assert place in marked(board, *with_code(board, "unaffordable-end"))


def test_only_the_areas_and_variants_at_fault_are_named():
    board = edits.change_cities(own_copy("germany"), ["Passau"], slots=(9000, 9000, 9000))
    (finding,) = with_code(board, "unaffordable-end")
    assert finding.players == (2,) and "play areas" in finding.message
    board = germany(top("variants: {poor: {figures: {income: [0]}}}"))
    (finding,) = with_code(board, "unaffordable-end")
    assert finding.message.startswith('With the variant "poor"')


@pytest.mark.parametrize("name", board_names())
def test_no_shipped_board_is_blamed_in_any_edition_variant_or_deck(name):
    board = shipped(name)
    ways = [{"deck": deck} for deck in deck_names()] + [
        {"variants": [v.name]} for v in board.variants
    ]
    for edition in ("original", "recharged"):
        for way in ways:
            assert list(unaffordable_end(played_map(board, edition=edition, **way))) == []


@pytest.mark.parametrize("seed", range(10))
def test_the_bill_for_links_is_never_more_than_the_cheapest_network(seed):
    rng = Random(seed)
    graph = nx.relabel_nodes(nx.connected_watts_strogatz_graph(7, 4, 0.5, seed=seed), str)
    links = tuple(Connection(a, b, rng.choice([0, 3, 9, 400])) for a, b in graph.edges)
    board = Map(cities=tuple(map(City, graph)), connections=links)
    houses = _Houses(outlook_on(ruleset(board, 2)))
    bills = houses.bills(PlayArea((), tuple(graph)), 7, 2)
    paths = dict(nx.all_pairs_dijkstra_path_length(board.graph, weight="cost"))

    def cost(cities):
        between = nx.Graph((a, b, {"weight": paths[a][b]}) for a, b in combinations(cities, 2))
        return nx.minimum_spanning_tree(between).size("weight")

    for count in range(2, 8):
        assert bills[count].links <= min(map(cost, combinations(graph, count)))
    assert bills[7].links == cost(graph)
    assert all(sum(bill) <= most for bill, most in zip(bills, houses.at_most(7), strict=True))
