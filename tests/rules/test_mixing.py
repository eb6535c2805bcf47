"""Whatever the validator passes, the engine plays, with no crash and no dead end."""

import json
from collections import Counter
from random import Random

import networkx as nx
import pytest

from mapkit.bots import make_bot
from mapkit.checks import check_map, errors_in
from mapkit.errors import UnplayableError
from mapkit.formats.mapfile import parse_map
from mapkit.game.phases.building import open_cities
from mapkit.model import FUELS
from mapkit.play import game_text, new_game, parse_game, playable_counts, start_game
from mapkit.play.log import describe
from mapkit.rules import CATALOGUE, fixtures, ruleset, status_lines, times_in_play
from mapkit.rules.sheet import rule_sheet
from tests.game.tables import assert_sound

KINDS = [*FUELS, "hybrid", "ecological", "fusion"]
DECK_LISTS = ["remove", "top", "near_top", "market", "keep", "step2_top"]


def some(rng, items, most):
    items = list(items)
    return rng.sample(items, rng.randint(1, min(most, len(items))))


def track(rng):
    places = {price: rng.randint(1, 4) for price in some(rng, range(17), 7)}
    start = rng.randint(0, min(6, sum(places.values())))
    return {"track": places, "start": start, "resupply": [rng.randint(0, 5) for _ in range(3)]}


def market(rng):
    return {fuel: track(rng) for fuel in FUELS if rng.random() < 0.85}


def parameters(rng, name, cities, regions):
    def plants(most):
        return some(rng, [*range(3, 17), *range(19, 41)], most)

    place = rng.choice([{"cities": some(rng, cities, 3)}, {"regions": some(rng, regions, 2)}])
    first = rng.randrange(len(regions) - 1)
    fuel, few, flag = rng.choice(FUELS), rng.randint(0, 3), rng.random() < 0.5
    return {
        "second-network": {
            "starting_cities": rng.sample(cities, len(cities) // rng.randint(1, 3)),
            "fee": rng.choice([0, 20]),
            "first_round_starts_only": rng.random() < 0.5,
            "separate_plants": rng.random() < 0.5,
            "overseas": flag,
        },
        "split-market": {"markets": {name: market(rng) for name in "ABC"[: rng.randint(2, 3)]}},
        "merged-regions": {"regions": regions[first : first + 2]},
        "plant-permit": {"fuels": some(rng, KINDS, 6), **place},
        "fuel-discount": {"fuel": rng.choice(FUELS), "amount": rng.randint(1, 9), **place},
        "deck-setup": {
            **{key: plants(2) for key in some(rng, DECK_LISTS, 3)},
            **rng.choice([{}, {}, {"beneath_step3": 5}, {"remove_fuels": [fuel]}]),
        },
        "ordered-deck": {"remove": plants(9), "ordered_to": rng.randint(0, 35)},
        "protected-plants": {"fuels": some(rng, KINDS, 7)},
        "market-size": {"current": rng.randint(1, 6), "future": rng.randint(1, 6), "shrinks": flag},
        "no-future-market": {
            key: rng.randint(key in ("size", "step3_size"), 6)
            for key in ("first_round", "size", "added", "step3_size")
        },
        "extra-current-plant": {"fuels": some(rng, KINDS, 4)},
        "extra-discard": {},
        "discard-on-decline": {},
        "no-obsolescence": {},
        "random-market": {"top": rng.choice(["low", "high", "all-low"]), "low_removed": few},
        "discount-token": {"extra_purchase": flag},
        "trust": {"houses": rng.randint(0, 16)},
        "resupply-stop": {"fuel": fuel, "plant": plants(1)[0]},
        "fuel-reserve": {"fuel": fuel, "price": rng.randint(0, 12), "store": flag},
        "fuel-surplus": {"fuel": fuel},
        "fuel-tax": {"fuels": some(rng, FUELS, 4), "amount": few, "from_step": 2 + flag},
        "price-ceiling": {"step1": rng.randint(1, 8), "step2": rng.randint(1, 12)},
        "rationed-fuel": {"tokens": 1 + few},
        "compulsory-supply": {},
        "power-cut": {"houses": few, "loss": rng.randint(1, 9), "last_round": flag},
        "auction-first": {},
        "unsold-discard": {"plants": few},
        "plant-ban": {"fuels": some(rng, KINDS, 4), "until_step": 2 + flag, "discard_to": 9 * few},
        "step2-by-card": {"discards": few, "buried": rng.randint(1, 3)},
        "market-stages": {"set_aside": few},
        "entry-costs": {"usual": few, "pay_destination": flag},
        "blocked-cities": {"at_price": {10: 1}, "times_over": 1 + flag},
        "scattered-area": {"joined_on_islands": flag},
        "small-area-end": {},
        "no-start": place,
        "path-cap": {"cost": 7 * few},
        "mines": {"fuel": fuel, "track": track(rng)["track"], "removed": [few, 2, 3]},
        "hungry-plants": {"fuels": some(rng, KINDS, 3)},
        "regional-plants": {
            "regions": some(rng, regions, 2),
            "plants": [{"number": n, "fuel": fuel, "burns": 2, "powers": 3} for n in plants(5)],
        },
        "own-rule": {
            "title": f"r{rng.randrange(10)}",
            "when": "building",
            "where": place,
            "then": {"gain": few + 1},
        },
        "house-rule": {"text": "Be kind."},
    }[name]


def random_map(seed):
    rng = Random(seed)
    width, height = rng.randint(3, 6), rng.randint(3, 5)
    graph = nx.grid_2d_graph(width, height)
    graph.remove_edges_from(rng.sample(sorted(graph.edges), 2))
    cities = {f"c{x}{y}": {"region": f"r{x}"} for x, y in graph}
    names = dict.fromkeys([sorted(CATALOGUE)[seed % len(CATALOGUE)], *some(rng, CATALOGUE, 7)])
    if "scattered-area" in names:
        names[rng.choice(["path-cap", "path-cap", "second-network"])] = None
        graph.remove_edges_from([((0, y), (1, y)) for y in range(height)])
    for name in some(rng, cities, 5):
        count = rng.randint(0, 4)
        cities[name]["slots"] = [rng.randint(0, 30) for _ in range(count)]
        cities[name]["opens"] = [rng.randint(1, 3) for _ in range(count)]
    regions, zones = [f"r{x}" for x in range(width)], rng.randint(2, width - 1)
    end = rng.randint(3, zones * height - 1)
    if "market-stages" in names:
        for city in cities.values():
            city |= {"slots": [10, 15, 20], "opens": [1, 1, 1]}
    document = {
        "format": 1,
        "edition": rng.choice(["original", "original", "recharged"]),
        "deck": rng.choice(["base", "base", "new", "mixed"]),
        "figures": {
            "zones": zones,
            "end_cities": end,
            "step2_cities": rng.randint(1, end),
            "plant_limit": rng.randint(1, 4),
            "plants_removed": rng.choice([0, 8, 16]),
            "money": rng.choice([12, 50, 120]),
        },
        "rules": [{name: parameters(rng, name, list(cities), regions)} for name in names],
        "regions": {name: {} for name in regions},
        "cities": cities,
        "connections": [
            [f"c{a}{b}", f"c{c}{d}", rng.randint(0, 20)] for (a, b), (c, d) in graph.edges
        ],
    }
    if rng.random() < 0.3:
        document["fuel"] = {rng.choice(FUELS): track(rng)}
    return parse_map(json.dumps(document))


def play_mix(seed):
    """The finished game, or None if the validator refuses the map."""
    board, rng = random_map(seed), Random(seed)
    assert rule_sheet(board)
    fixtures(board)
    findings = errors_in(board) if seed % 4 else check_map(board)
    if any(finding.severity == "error" for finding in findings):
        with pytest.raises(UnplayableError):
            new_game(board, 3)
        return None
    counts = playable_counts(board)
    has_trust = any(use.name == "trust" for use in board.rules) and 2 in counts
    game = start_game(ruleset(board, 2 if has_trust else rng.choice(counts)), seed)
    good, wild = make_bot("standard", seed), make_bot("random", seed)
    while not game.over:
        game.apply((wild if rng.random() < 0.15 else good).choose(game.state))
        if len(game.actions) % 40 == 0:
            assert_sound(game)
            assert all(str(line).endswith(".") for _, line in status_lines(game.state))
    assert_sound(game)
    assert min(times_in_play(game).values(), default=0) >= 0
    assert all(str(describe(event, "ABCDEF", game.state.rules)) for event in game.log)
    if seed % 3 == 0:
        assert parse_game(game_text(game)).game.log == game.log
    if game.state.stalled and not can_end(game.state):
        assert "slots-run-out" in {finding.code for finding in check_map(board)}, seed
    return game


def can_end(state):
    reach = (
        len({*p.cities, *open_cities(state, p), *open_cities(state, p, True)})
        for p in state.players
    )
    return max(reach) >= state.end_cities


def test_random_rules_on_random_maps():
    played, finished = Counter(), 0
    games = [game for game in map(play_mix, range(120)) if game is not None]
    for game in games:
        played.update(use.name for use in game.state.rules.board.rules)
        finished += not game.state.stalled
    # The test means something only if the maps are often valid, with every rule.
    assert set(played) == set(CATALOGUE) and min(played.values()) >= 3, played
    assert finished >= 0.8 * len(games)
