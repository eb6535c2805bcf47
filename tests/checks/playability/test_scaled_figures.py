"""After a fix, every player count that the map offers finishes its games."""

from itertools import pairwise
from random import Random

import pytest

from mapkit.checks import check_map
from mapkit.model import City, Connection, Map, Region
from mapkit.play import playable_counts
from mapkit.playtest import playtest
from tests.checks.samples import germany, top, with_code

ABOUT_SIZE = {"no-play-area", "too-small-for-players", "slots-run-out"}
SLOTS = ([None], [None, (10, 15)], [(10, 15)], [(10,)], [None, (10,), (10, 15), ()])


def chain(sizes, rng, slots=(None,), **settings):
    cities = [
        City(f"C{zone}x{n}", f"R{zone}", slots=rng.choice(slots))
        for zone, size in enumerate(sizes)
        for n in range(size)
    ]
    pairs = [*pairwise(cities), *zip(cities[::3], cities[2::3], strict=False)]
    return Map(
        regions=tuple(Region(f"R{zone}") for zone in range(len(sizes))),
        cities=tuple(cities),
        connections=tuple(Connection(a.name, b.name, rng.randint(0, 20)) for a, b in pairs),
        **settings,
    )


def odd_map(seed):
    rng = Random(seed)
    usual = rng.randint(3, 6)
    sizes = [usual + rng.choice([0, 0, -2, 1, 2]) for _ in range(rng.randint(1, 6))]
    edition, deck = rng.choice(["original", "recharged"]), rng.choice([None, "new", "more-power"])
    return chain(sizes, rng, rng.choice(SLOTS), edition=edition, deck=deck)


def fixed_maps(board):
    fixes = {fix.title: fix for f in check_map(board) if f.code in ABOUT_SIZE for fix in f.fixes}
    return {title: fix.apply(board) for title, fix in fixes.items()}


def assert_finishes(board, games):
    assert not [str(finding) for finding in check_map(board) if finding.code in ABOUT_SIZE]
    assert playable_counts(board) == list(board.players)
    for players in board.players:
        assert playtest(board, players, games=games, jobs=1).finished == games, players


def test_four_regions_of_five_are_scaled_for_four_players_too():
    fixed = fixed_maps(chain([5] * 4, Random(0)))
    # Unscaled, no count is sure to end, so the map cannot be marked as for some.
    assert list(fixed) == ["Scale the zones and thresholds to this map"]
    (board,) = fixed.values()
    assert board.players == (2, 3, 4, 5, 6)
    assert_finishes(board, games=4)


@pytest.mark.parametrize("seed", range(12))
def test_each_fix_of_a_small_or_odd_map_leaves_games_that_finish(seed):
    fixed = fixed_maps(odd_map(seed))
    assert fixed
    for board in fixed.values():
        assert_finishes(board, games=1)


def test_a_fix_leaves_alone_the_counts_that_can_end():
    board = germany(top("figures: {end_cities: {3: 12, 6: 25}}"))
    (finding,) = with_code(board, "slots-run-out")
    marked, scaled = (fix.apply(board) for fix in finding.fixes)
    assert marked.players == (2, 3, 4, 5)
    assert dict(scaled.figures.end_cities) == {3: 12, 6: 14}
