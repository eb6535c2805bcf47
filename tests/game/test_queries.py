"""Each quantity's query and each deed's ban, and that the engine goes by them."""

from dataclasses import replace
from random import Random

import networkx as nx
import pytest

from mapkit.errors import IllegalActionError
from mapkit.game import (
    Bid,
    Build,
    Buy,
    Decline,
    Offer,
    Pass,
    Perks,
    Phase,
    Run,
    events,
    prices,
    ranking,
    yields,
)
from mapkit.game.conditions import PERK
from mapkit.game.effects import (
    NO_PRICE,
    Ban,
    Cause,
    Count,
    Deed,
    Measure,
    Modifier,
    Operation,
    Quantity,
    Where,
    at_least,
    exactly,
    has_house_in,
)
from mapkit.game.prices import house_price, house_prices, path_price, token_prices
from mapkit.rules.rule import logged
from mapkit.text import msg
from tests.game.tables import COAL, Table, quote, shipped, snapshot

NEVER = at_least(Measure.ROUND, 99)
# For each quantity: what its query is asked about, and the answer in the base game.
QUESTIONS = {
    Quantity.LINK_PRICE: (lambda t, p: (p, t.city("Flensburg"), t.city("Kiel")), 4),
    Quantity.PATH_PRICE: (lambda t, p: (p, t.city("Hamburg")), 12),
    Quantity.SLOT_PRICE: (lambda t, p: (p, t.city("Kiel")), 10),
    Quantity.NETWORK_FEE: (lambda t, p: (p, t.city("Passau")), 0),
    Quantity.TOKEN_PRICE: (lambda t, p: (p, 0, COAL, 3), 3),
    Quantity.TOKENS_A_TURN: (lambda t, p: (p,), None),
    Quantity.RESUPPLY: (lambda t, p: (0, COAL), 4),
    Quantity.OUTPUT: (lambda t, p: (p, t.cards[20]), 5),
    Quantity.STORAGE: (lambda t, p: (p, t.cards[20]), 6),
    Quantity.INCOME: (lambda t, p: (p, 1), 22),
    Quantity.EXPORT_PRICE: (lambda t, p: (p,), 0),
    Quantity.LOWEST_BID: (lambda t, p: (t.cards[5],), 5),
    Quantity.SLOT_STEP: (lambda t, p: (p, t.city("Kiel"), 1), 2),
    Quantity.SPARE_STORAGE: (lambda t, p: (p,), 0),
    Quantity.REVEALED: (lambda t, p: (), 0),
    Quantity.END_CITIES: (lambda t, p: (), 17),
}


def table_with(*effects, networks=1):
    """Seat 0 has a house in Flensburg."""

    def install(rules):
        rules.add(*effects)
        rules.networks = networks

    table = Table(install=install)
    table.give(0, cities=["Flensburg"])
    return table


def cities(*names):
    return Where(cities=frozenset(names))


def answer(quantity, *modifiers):
    table, why = table_with(*modifiers), []
    (query,) = [
        vars(home)[quantity.value] for home in (prices, yields) if quantity.value in vars(home)
    ]
    about = QUESTIONS[quantity][0]
    question = (table.state, *about(table, table.state.players[0]))
    found = query(*question, why)
    assert query(*question) == found
    return found, [(cause.rule, cause.difference) for cause in why]


@pytest.mark.parametrize("quantity", Quantity, ids=lambda quantity: quantity.value)
class TestEveryQuantity:
    def test_in_the_base_game_no_rule_goes_into_it(self, quantity):
        assert answer(quantity) == (QUESTIONS[quantity][1], [])

    def test_it_names_the_rules_that_went_into_it_in_their_order(self, quantity):
        found, why = answer(
            quantity,
            Modifier("cap", quantity, Operation.AT_MOST, 50),
            Modifier("high cap", quantity, Operation.AT_MOST, 90),
            Modifier("scale", quantity, Operation.SCALE, 150),
            Modifier("asleep", quantity, Operation.ADD, 3, when=NEVER),
            Modifier("add", quantity, Operation.ADD, 7),
            Modifier("set", quantity, Operation.SET, 30),
        )
        base = QUESTIONS[quantity][1]
        first = 30 - (NO_PRICE if base is None else base)
        assert (found, why) == (50, [("set", first), ("add", 7), ("scale", 18), ("cap", -5)])

    def test_the_differences_add_up_and_nothing_is_below_0(self, quantity):
        rng, base = Random(quantity.value), QUESTIONS[quantity][1]
        for _ in range(6):
            modifiers = [Modifier("set", quantity, Operation.SET, 9)] if base is None else []
            for number, operation in enumerate(rng.choices(list(Operation), k=3)):
                amount = rng.randint(-30, 30) if operation is Operation.ADD else rng.randrange(150)
                modifiers.append(Modifier(f"rule {number}", quantity, operation, amount))
            found, why = answer(quantity, *modifiers)
            if found is None:
                # Only `tokens_a_turn` says it so.
                found = NO_PRICE
            assert found == (NO_PRICE if base is None else base) + sum(n for _, n in why) >= 0
            assert all(difference for _, difference in why)


def test_a_houses_price_names_its_slot_its_links_its_path_and_a_perk():
    table = table_with(
        Modifier("toll", Quantity.LINK_PRICE, Operation.ADD, 2),
        Modifier("rebate", Quantity.PATH_PRICE, Operation.ADD, -1),
        Modifier("rent", Quantity.SLOT_PRICE, Operation.ADD, 5, cities("Hamburg")),
    )
    player, why = table.state.players[0], []
    player.perks = Perks(free_slot=True)
    price = house_price(table.state, player, table.city("Hamburg"), False, why)
    parts = [(PERK, -10), ("rent", 5), ("toll", 2), ("toll", 2), ("rebate", -1)]
    assert (price, why) == (22 - 2, [Cause(*part) for part in parts])


def test_the_engine_charges_and_pays_what_the_queries_say():
    changes = [Quantity.LOWEST_BID, Quantity.TOKEN_PRICE, Quantity.SLOT_PRICE, Quantity.LINK_PRICE]
    changes += [Quantity.PATH_PRICE, Quantity.NETWORK_FEE, Quantity.INCOME, Quantity.RESUPPLY]
    more = [Modifier("more", each, Operation.ADD, 1) for each in [*changes, Quantity.END_CITIES]]
    table = table_with(*more, networks=2)
    with pytest.raises(IllegalActionError, match="lowest bid for plant 4 is 5"):
        table.do(Offer(table.cards[4], 4))
    table.do(Offer(table.cards[4], 5), Pass(), Pass(), Decline(), Decline(), Buy(), Buy())
    table.do(Buy((2, 0, 0, 0)))
    table.state.waiting, table.state.turn = (0,), 0
    table.do(Build("Kiel"), Build("Passau", new_network=True))
    table.idle()
    table.do(Run(table.plants(4), (2, 0, 0, 0)), Run(), Run())
    spent = 5 + 2 * (1 + 1) + (10 + 4 + 3) + (10 + 2)
    assert (table.state.players[0].money, table.state.end_cities) == (50 - spent + 22 + 1, 18)
    assert logged(table.game, events.FuelResupplied)[0].fuel == (2, 3, 2, 2)


def test_a_links_price_can_depend_on_the_step():
    link = Where(links=frozenset([frozenset(["Kiel", "Hamburg"])]))
    table = table_with(
        Modifier("flood", Quantity.LINK_PRICE, Operation.SET, 40, link, exactly(Measure.STEP, 2))
    )
    player, hamburg = table.state.players[0], table.city("Hamburg")
    prices = [quote(table.jump(Phase.BUILDING, n).state, player, hamburg) for n in (1, 2, 3, 2)]
    # In Step 2 the way is by Lübeck.
    assert prices == [10 + 4 + 8, 10 + 4 + 4 + 6] * 2
    table.state.waiting, table.state.turn = (0,), 0
    table.do(Build("Hamburg"))
    assert player.money == 50 - 24


def test_a_paths_price_can_depend_on_the_player():
    houses, in_kiel = Count(Measure.OWN_HOUSES), has_house_in(frozenset(["Kiel"]))
    table = table_with(
        Modifier("size", Quantity.PATH_PRICE, Operation.ADD, 3, for_each=houses),
        Modifier("guild", Quantity.LINK_PRICE, Operation.SCALE, 50, when=in_kiel),
    )
    outsider, member = table.state.players[0], table.give(2, cities=["Kiel"])
    prices = [quote(table.state, p, table.city("Hamburg")) for p in (outsider, member, outsider)]
    assert prices == [10 + 12 + 3, 10 + 4 + 3, 10 + 12 + 3]
    table.jump(Phase.BUILDING).do(Build("Hamburg"), Build("Lübeck"))
    assert member.money == 50 - 17 - (10 + 2 + 6)


@pytest.mark.parametrize("seed", range(4))
def test_changing_prices_are_those_of_the_cheapest_path_on_the_changed_map(seed):
    rng, graph = Random(seed), shipped("germany").graph
    dear, capped = (frozenset(rng.sample(sorted(graph), 12)) for _ in range(2))
    steps, late = Count(Measure.STEP), at_least(Measure.STEP, 3)
    table = table_with(
        Modifier("toll", Quantity.LINK_PRICE, Operation.ADD, 4, Where(dear), for_each=steps),
        Modifier("cap", Quantity.PATH_PRICE, Operation.AT_MOST, 15, Where(capped), late),
    )
    state, mine = table.state, rng.sample(sorted(set(graph) - {"Flensburg"}), 3)
    player = table.give(1, cities=mine)
    for step in (1, 2, 3):
        table.jump(Phase.BUILDING, step)

        def cost(_, end, link, step=step):
            return link["cost"] + 4 * step * (end in dear)

        prices = house_prices(state, player)
        for name, path in nx.multi_source_dijkstra_path_length(graph, mine, weight=cost).items():
            city, path = table.city(name), min(path, 15) if step == 3 and name in capped else path
            assert path_price(state, player, city) == path
            assert path_price(state, player, city, []) == path
            assert house_price(state, player, city) == prices[city]
            if name not in (*mine, "Flensburg"):
                assert prices[city] == 10 + path


def test_output_reaches_income_and_the_ranking_as_soon_as_its_condition_holds():
    wind, late = Where(plant_kinds=frozenset(["ecological"])), at_least(Measure.STEP, 2)
    table = table_with(Modifier("wind", Quantity.OUTPUT, Operation.ADD, 2, wind, late))
    windy = table.give(0, [13], cities=3)
    table.give(1, [10], (2, 0, 0, 0), cities=4)
    assert [(s.seat, s.powered) for s in ranking(table.state)[:2]] == [(1, 2), (0, 1)]
    table.jump(Phase.BUREAUCRACY, 2)
    assert [(s.seat, s.powered) for s in ranking(table.state)[:2]] == [(0, 3), (1, 2)]
    table.do(Run(table.plants(13)))
    assert (windy.supplied, windy.money) == (3, 50 + 44)


def test_storage_limits_what_is_bought_and_what_is_kept_after_a_discard():
    in_flensburg = has_house_in(frozenset(["Flensburg"]))
    table = table_with(Modifier("depot", Quantity.STORAGE, Operation.ADD, 3, when=in_flensburg))
    for seat in (0, 1):
        table.give(seat, [4 + 6 * seat])
    table.jump(Phase.FUEL).do(Buy())
    for most in (4, 7):
        assert table.game.legal_actions()[-1] == Buy((most, 0, 0, 0))
        with pytest.raises(IllegalActionError, match="no room"):
            table.do(Buy((most + 1, 0, 0, 0)))
        table.do(Buy((most, 0, 0, 0)))
    table.give(0, [13, 15], (2, 0, 0, 0))
    table.jump(Phase.AUCTION).do(Offer(table.cards[3], 3), Pass(), Pass())
    lost = {discard.plant.number: discard.fuel for discard in table.game.legal_actions()}
    assert lost == {4: (2, 0, 0, 0), 13: (), 15: (2, 0, 0, 0)}


def bidding(table):
    return Offer(table.cards[4], 4), Offer(table.cards[3], 3)


def buying(table):
    table.give(2, [5])
    table.jump(Phase.FUEL)
    return Buy((1, 1, 0, 0)), Buy((0, 1, 0, 0))


def building(table, own=(), new_network=False):
    table.give(2, cities=own)
    table.jump(Phase.BUILDING)
    return Build("Kiel", new_network), Build("Lübeck", new_network)


def running(table):
    table.give(0, [13])
    table.jump(Phase.BUREAUCRACY)
    return Run(), Run(table.plants(13))


# For each deed: what the ban is about, and a position with one action that it bars and one not.
DEEDS = {
    Deed.BID: (Where(plant_kinds=frozenset(["coal"])), bidding),
    Deed.BUY_TOKEN: (Where(fuels=frozenset(["coal"])), buying),
    Deed.FIRST_HOUSE: (cities("Kiel"), building),
    Deed.CONNECT: (cities("Kiel"), lambda table: building(table, ["Hamburg"])),
    Deed.START_NETWORK: (cities("Kiel"), lambda table: building(table, ["Hamburg"], True)),
    Deed.WITHHOLD: (Where(), running),
}


@pytest.mark.parametrize("deed", Deed, ids=lambda deed: deed.value)
def test_a_ban_holds_for_the_listed_actions_and_for_apply_alike(deed):
    where, arrange = DEEDS[deed]
    ban = Ban("taboo", deed, msg("It is taboo."), where)
    others = [Ban("other", other, where=DEEDS[other][0]) for other in Deed if other is not deed]
    free, bound = table_with(replace(ban, when=NEVER), networks=2), table_with(ban, networks=2)
    unrelated = table_with(*others, networks=2)
    for table in (free, unrelated, bound):
        barred, allowed = arrange(table)
    assert barred in free.game.legal_actions() and barred in unrelated.game.legal_actions()
    listed, before = bound.game.legal_actions(), snapshot(bound.game)
    assert allowed in listed and barred not in listed
    for action in free.game.legal_actions():
        free.game.copy().apply(action)
        if action in listed:
            bound.game.copy().apply(action)
        else:
            with pytest.raises(IllegalActionError, match="It is taboo"):
                bound.do(action)
    assert snapshot(bound.game) == before


def test_a_player_who_may_not_bid_is_passed_over_and_the_log_names_the_rule():
    table = table_with(Ban("guild", Deed.BID, when=has_house_in(frozenset(["Kiel"]))))
    table.give(1, cities=["Kiel"])
    table.do(Offer(table.cards[4], 4), Bid(5))
    (passed,) = logged(table.game, events.BidPassed)
    assert (passed.seat, passed.rule) == (1, "guild")
    assert str(passed.reason) == "A rule forbids bidding on plant 4."


def test_a_discount_can_be_for_dear_tokens_only():
    dear = at_least(Measure.PRINTED_PRICE, 8)
    table = table_with(Modifier("sale", Quantity.TOKEN_PRICE, Operation.ADD, -1, when=dear))
    prices = token_prices(table.state, table.state.players[0], 0, COAL)
    assert (prices[0], prices[-7:]) == (1, (6, 7, 7, 7, 7, 7, 7))
