"""Storage, Phase 3, and Phase 5's income and resupply."""

from itertools import product
from random import Random

import pytest

from mapkit.errors import IllegalActionError
from mapkit.game import Buy, Phase, Run, yields
from mapkit.game.fuel import or_no_fuel, taken
from mapkit.game.phases import bureaucracy, fuel_purchase
from tests.game.tables import Table


def buyer(plants, fuel=(0, 0, 0, 0), money=50):
    table = Table()
    player = table.give(2, plants, fuel, money)
    return table.jump(Phase.FUEL), player


def fleet(table, plants):
    return yields.fleet_of(table.state, table.state.player, tuple(plants))


def test_hybrids_hold_any_mix():
    table = Table()
    fits = fleet(table, table.plants(4, 5)).fits
    assert fits([6, 2, 0, 0]) and fits([8, 0, 0, 0])
    assert not any(map(fits, [[2, 5, 0, 0], [7, 2, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]))


def test_the_last_player_buys_first_and_pays_each_token_its_price():
    table, player = buyer([8, 11])
    table.do(Buy((5, 0, 0, 2)))
    assert (player.money, player.fuel) == (50 - (1 + 1 + 1 + 2 + 2) - (14 + 16), (5, 0, 0, 2))
    assert (table.state.stocks, table.state.turn) == ([(19, 18, 6, 0)], 1)


@pytest.mark.parametrize(
    ("basket", "words"),
    [
        ((5, 0, 0, 0), "no room"),
        ((0, 1, 0, 0), "no room"),
        ((0, 0, 0, 3), "Only 2 uranium"),
        ((1, 0, 0, 2), "costs 31"),
        ((-1, 0, 0, 0), "cannot be sold"),
    ],
)
def test_a_bad_basket_says_why(basket, words):
    table, _ = buyer([4, 11, 17], money=30)
    with pytest.raises(IllegalActionError, match=words):
        table.do(Buy(basket))


@pytest.mark.parametrize("seed", range(6))
def test_the_baskets_listed_are_exactly_those_allowed(seed):
    rng = Random(seed)
    table, player = buyer(rng.sample([3, 4, 5, 6, 9, 11, 12, 13, 29], 3), money=rng.randrange(45))
    baskets = product(range(13), range(13), range(4), range(4))
    allowed = {b for b in baskets if not fuel_purchase.basket_refusal(table.state, player, 0, b)}
    listed = [action.fuel for action in table.game.legal_actions()]
    assert sorted(listed) == sorted(map(or_no_fuel, allowed))


def test_spills_are_the_smallest_losses_that_fit():
    rng, table = Random(1), Table()
    for _ in range(150):
        plants = fleet(table, rng.sample(table.rules.plants, 3))
        fuel = (rng.randrange(9), rng.randrange(9), rng.randrange(3), rng.randrange(3))
        losses = product(*(range(n + 1) for n in fuel))
        losses = [loss for loss in losses if plants.fits(list(taken(fuel, loss)))]
        least = min(map(sum, losses))
        assert plants.spills(fuel) == [or_no_fuel(loss) for loss in losses if sum(loss) == least]


def test_a_hybrid_burns_what_single_fuel_plants_leave():
    table = Table()
    lineup = fleet(table, table.plants(4, 5)).lineup(table.plants(4, 5))
    assert lineup.mixes((3, 1, 0, 0)) == [(3, 1, 0, 0)]
    assert lineup.mixes((4, 2, 0, 0)) == [(2, 2, 0, 0), (3, 1, 0, 0), (4, 0, 0, 0)]
    assert lineup.mixes((1, 4, 0, 0)) == []


def test_a_hybrid_full_of_coal_may_burn_the_oil_of_another_plant():
    # Fuel is one pooled stock: see docs/rulings.md.
    table = Table()
    table.give(0, [3, 5], (4, 2, 0, 0), cities=1)
    assert Run(table.plants(5), (0, 2, 0, 0)) in table.jump(Phase.BUREAUCRACY).game.legal_actions()


def test_income_is_for_the_smaller_of_output_and_cities():
    table = Table()
    first = table.give(0, [20, 13], (3, 0, 0, 0), cities=2)
    second = table.give(1, [18], cities=2)
    table.jump(Phase.BUREAUCRACY).do(Run(table.plants(20), (3, 0, 0, 0)), Run())
    assert (first.money, first.supplied, first.fuel) == (50 + 33, 2, (0, 0, 0, 0))
    assert (second.money, second.supplied) == (50 + 10, 0)


@pytest.mark.parametrize(
    ("plants", "fuel", "words"),
    [
        ([20], (3, 0, 0, 0), "not enough fuel"),
        ([4], (1, 0, 0, 0), "burn 2 coal"),
        ([13, 13], (0, 0, 0, 0), "only once"),
        ([18], (0, 0, 0, 0), "not this player's"),
    ],
)
def test_a_bad_run_says_why(plants, fuel, words):
    table = Table()
    table.give(0, [4, 13, 20], (2, 0, 0, 0))
    with pytest.raises(IllegalActionError, match=words):
        table.jump(Phase.BUREAUCRACY).do(Run(table.plants(*plants), fuel))


def test_the_best_run_supplies_most_and_wastes_nothing():
    table = Table()
    player = table.give(0, [4, 15, 18], (4, 0, 0, 0), cities=5)
    assert bureaucracy.best_run(table.state, player) == Run(table.plants(15, 18), (2, 0, 0, 0))


def test_resupply_is_cut_short_by_the_supply_and_uses_fuel_just_burnt():
    table = Table()
    table.give(0, [8], (6, 0, 0, 0), cities=1)
    table.jump(Phase.BUREAUCRACY).do(Run(table.plants(8), (3, 0, 0, 0)), Run(), Run())
    assert table.state.stocks == [(21, 20, 7, 3)]
    assert table.state.supply == (0, 4, 17, 9)


def test_resupply_is_cut_short_by_the_track():
    table = Table(install=lambda rules: setattr(rules, "tokens", (30, 24, 24, 12)))
    table.jump(Phase.BUREAUCRACY).idle()
    assert (table.state.stocks[0][0], table.state.supply[0]) == (24, 6)
