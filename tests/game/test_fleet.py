"""Storing and burning any mix of fuels, against trying every way to share out the tokens."""

from itertools import combinations_with_replacement
from random import Random

import pytest

from mapkit.game.fleet import Fleet, Lineup, subsets
from mapkit.game.fuel import added, or_no_fuel, taken
from mapkit.game.plants import make_plant
from mapkit.limits import MAX_FUELS

pytestmark = pytest.mark.parametrize("count", range(1, MAX_FUELS + 1))


def fleets(count):
    """Each with a source of chance. The rules have changed their output and storage."""
    rng = Random(count)
    for _ in range(40):
        plants = []
        for number in range(1, 1 + rng.randint(0, 4)):
            fuels = sorted(rng.sample(range(count), min(count, rng.choice([0, 1, 1, 2, 2, 3]))))
            plants.append(make_plant(number, "any", tuple(fuels), rng.randint(1, 2), number))
        outputs = tuple(rng.randint(0, 5) for _ in plants)
        stores = tuple(rng.randint(0, 3) if plant.fuels else 0 for plant in plants)
        yield Fleet(tuple(plants), outputs, stores, count), rng


def heaps(count, plants, sizes):
    """All that come of giving each plant one of its sizes, in tokens of its own fuels."""
    found = {(0,) * count}
    for plant, own in zip(plants, sizes, strict=True):
        loads = [load for size in own for load in combinations_with_replacement(plant.fuels, size)]
        found = {added(h, tuple(map(load.count, range(count)))) for h in found for load in loads}
    return found


def holdings(fleet):
    return heaps(len(fleet.room), fleet.plants, [range(room + 1) for room in fleet.stores])


def burnings(plants, stock):
    ways = heaps(len(stock), plants, [[plant.burns] for plant in plants])
    return sorted(way for way in ways if min(taken(stock, way)) >= 0)


def some_heaps(count, rng):
    return [tuple(rng.choice([0, 0, 1, 1, 2, 4]) for _ in range(count)) for _ in range(8)]


def test_what_fits_and_how_much_more(count):
    for fleet, rng in fleets(count):
        possible = holdings(fleet)
        for heap in some_heaps(count, rng):
            assert fleet.fits(list(heap)) == (heap in possible)
        for heap in rng.choices(sorted(possible), k=8):
            assert fleet.fits(list(heap))
            for fuel in range(count):
                fuller = [(*heap[:fuel], heap[fuel] + n, *heap[fuel + 1 :]) for n in range(1, 14)]
                space = fleet.space_for(fuel, list(heap))
                assert [fleet.fits(list(more)) for more in fuller] == [n < space for n in range(13)]
                assert space == len(possible.intersection(fuller))


def test_spills_are_all_the_smallest_losses(count):
    for fleet, rng in fleets(count):
        possible = holdings(fleet)
        for heap in some_heaps(count, rng):
            losses = [loss for kept in possible if min(loss := taken(heap, kept)) >= 0]
            least = min(map(sum, losses))
            expected = sorted(or_no_fuel(loss) for loss in losses if sum(loss) == least)
            assert fleet.spills(heap) == expected


def test_what_can_run_and_on_which_mixes(count):
    for fleet, rng in fleets(count):
        lineup = Lineup(fleet.plants, 0, count)
        for stock in [*some_heaps(count, rng), (2,) * count, (8,) * count]:
            ways = burnings(fleet.plants, stock)
            assert (lineup.can_run(list(stock)), lineup.mixes(stock)) == (bool(ways), ways)
            if ways:
                worths = [float(rng.randint(1, 5)) for _ in range(count)]
                costs = {w: sum(n * p for n, p in zip(w, worths, strict=True)) for w in ways}
                burnt = tuple(lineup.cheapest_mix(list(stock), worths))
                assert costs[burnt] == min(costs.values())


def test_the_most_output_is_that_of_the_best_plants_that_can_run(count):
    for fleet, rng in fleets(count):
        for stock in some_heaps(count, rng)[:3]:
            runnable = [some for some in subsets(fleet.plants) if burnings(some, stock)]
            most = max(sum(fleet.outputs[p.number - 1] for p in some) for some in runnable)
            assert fleet.most_output(stock) == most
