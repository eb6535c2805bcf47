"""Faults are found and named, and what is sound is left alone."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from mapkit.checks import accept
from mapkit.formats.shipped import board_names
from mapkit.game import Phase
from mapkit.playtest import Playtest, official_range, open_workers, play_games, playtest
from mapkit.playtest.games import Series
from mapkit.playtest.reference import official_boards, reference_rows
from mapkit.playtest.summary import summarise
from mapkit.playtest.tally import Tally
from mapkit.playtest.verdicts import places
from mapkit.playtest.verdicts.case import Case
from mapkit.rules import ruleset
from tests.game.tables import shipped, with_text
from tests.playtest.samples import ring_map, with_dear_city, with_free_region, with_starved_fuel


def finished(board, games, **options):
    run = Playtest(board, [4], games, **options)
    with open_workers(1) as workers:
        while not run.done:
            run.advance(workers)
    return run


def verdict(run, code):
    (found,) = [each for each in run.results().verdicts if each.finding.code == code]
    return found


@cache
def sound_games():
    return list(play_games(shipped("germany"), 4, 130, seed=11))


def judged(games, board=None):
    """As if bots had played these games."""
    run = Playtest(board or shipped("germany"), [4], len(games))
    for game in games:
        run.tally(4).add(game)
    return run.results()


def won_by(game, winner):
    seats = (seat._replace(win=float(seat is winner)) for seat in game.seats)
    return game._replace(seats=tuple(seats))


def test_every_official_board_has_reference_figures():
    rows = {(row["board"], row["players"]) for row in reference_rows()}
    wanted = {(name, players) for name in official_boards() for players in shipped(name).players}
    assert rows == wanted, "Run python scripts/reference_figures.py"
    others = set(board_names()) - set(official_boards())
    assert not any("2F" in shipped(name).author for name in others) and len(others) < 5


def test_an_official_board_gets_notes_and_no_warning():
    findings = judged(sound_games()).findings
    assert {finding.severity for finding in findings} == {"info"}
    assert any("A game lasts" in f.message and "about as long as" in f.message for f in findings)


def test_a_dead_city():
    board = with_dear_city(shipped("germany"), "Fulda")
    run = finished(board, 60, starts="chosen")
    dead = verdict(run, "dead-city")
    assert dead.finding.cities == ("Fulda",) and dead.finding.line
    game, _, _ = run.game(dead.example)
    assert not any(h is not None for h in game.state.houses[game.state.network.index["Fulda"]])
    accepted = accept(board, dead.finding, "It is a ruin.")
    run.tally(4).rules = ruleset(accepted, 4)
    assert "dead-city" not in {finding.code for finding in run.results().findings}


def test_a_free_region():
    board = with_free_region(shipped("usa"), region := shipped("usa").city_named["Denver"].region)
    free = verdict(finished(board, 70), "unusual-region-cost").finding
    assert free.regions == (region,) and free.cities == board.members[region]
    assert "less than in any official region" in free.message


def test_a_region_that_always_wins():
    members = shipped("germany").members[region := shipped("germany").city_named["Essen"].region]
    games = [won_by(g, max(g.seats, key=lambda s: s.start in members)) for g in sound_games()]
    findings = judged(games * 2).findings
    (unfair,) = [f for f in findings if f.code == "unfair-region" and f.regions == (region,)]
    assert "a fair share is 25%. No official region wins more than" in unfair.message


def test_a_starved_fuel():
    run = finished(with_starved_fuel(shipped("germany"), "coal"), 40)
    starved = [v for v in run.results().verdicts if v.finding.code == "starved-fuel"]
    assert starved[0].finding.message.startswith("Coal sells out in")
    game, _, action = run.game(starved[0].example)
    state = game.rewound(action).state
    assert (state.phase, state.stocks[0][0]) == (Phase.BUILDING, 0)


def test_a_rule_that_never_comes_into_play():
    starts = list(shipped("usa").city_named)
    board = with_text("usa", f"rules: [second-network: {{starting_cities: {starts}, fee: 900}}]")
    assert "second-network" in verdict(finished(board, 30), "idle-rule").finding.message


@pytest.mark.parametrize(
    ("code", "words", "changed"),
    [
        ("unusual-length", "longer than any", lambda g: g._replace(rounds=3 * g.rounds)),
        ("unusual-length", "shorter than any", lambda g: g._replace(rounds=g.rounds // 2)),
        ("unusual-link-spending", "dearer than any", {"link_money": 900}),
        ("unusual-walling-in", "tighter than any", {"walled_in": tuple(range(8))}),
        (
            "unfair-opening",
            "Place 2",
            lambda g: won_by(g, next(s for s in g.seats if s.opening == 1)),
        ),
    ],
)
def test_figures_beyond_the_official_boards(code, words, changed):
    def change(game):
        if callable(changed):
            return changed(game)
        return game._replace(seats=tuple(seat._replace(**changed) for seat in game.seats))

    (found,) = [f for f in judged([*map(change, sound_games())]).findings if f.code == code]
    assert words in found.message and found.severity == "warning"


def test_unevenness_within_the_official_range_is_a_note():
    """Thousands of games make it certain, and it is still no warning."""
    board, rng = shipped("germany"), Random(0)
    region = board.city_named["Essen"].region
    assert official_range("region_start", 4).high > 0.3

    def tilted(game):
        odds = [1.3 if seat.start in board.members[region] else 1 for seat in game.seats]
        return won_by(game, rng.choices(game.seats, odds)[0])

    findings = judged([tilted(game) for game in sound_games()[1::2] * 60]).findings
    assert [f.code for f in findings if f.regions == (region,)] == ["uneven-region"]


def test_regions_that_are_alike_are_seldom_called_uneven():
    """Winners are drawn by lot here. benchmarks/playtest_verdicts.py has bots play it out."""
    board, called = ring_map(), 0
    rules, series = ruleset(board, 4), Series(("standard",) * 4, 0, "drawn")
    games = list(play_games(board, 4, 80, starts="drawn"))
    for seed in range(40):
        rng = Random(seed)
        tally = Tally(rules, series.bots)
        for game in games:
            tally.add(won_by(game, rng.choice(game.seats)))
        called += any(places.regions(Case(tally, summarise(tally, series))))
    assert called <= 2


def test_other_bots_are_not_judged_by_the_official_boards():
    board = replace(shipped("usa"), name="Mine")
    summary = playtest(board, 4, 30, bots=["robot"])
    assert not any("official" in finding.message for finding in summary.findings)
