import json
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest

from mapkit import tuner
from mapkit.checks.playtests import GAMES_STALL
from mapkit.cli import main
from mapkit.errors import EditError, MapkitError
from mapkit.formats.mapfile import load_map, save_map
from mapkit.model import edits
from mapkit.playtest import official_range
from mapkit.text import msg
from mapkit.tuner import CancelledError, LinkCost, Targets, altered, trials
from mapkit.tuner.cost_limits import CostLimits
from mapkit.tuner.goals import goals_for
from mapkit.tuner.targets import read_targets
from tests.tuner.boards import repriced, seen_in, summary, walled_tours

tune = partial(tuner.tune, costs_only=True)


@pytest.fixture
def world(monkeypatch):
    """Stands in for the games, and lists the seed and the map of each playtest."""

    def install(result):
        calls = []

        def playtest(board, players, games, seed, **options):
            calls.append((seed, board))
            return result(board, seed)

        monkeypatch.setattr(trials, "playtest", playtest)
        return calls

    return install


def test_the_command_revives_a_walled_city_in_real_games(tmp_path, capsys):
    spoiled, out = (
        edits.change_connection(walled_tours(), "Tours", "Le Mans", locked=True),
        "o.yaml",
    )
    save_map(spoiled, tmp_path / "in.yaml")
    options = [
        "--games=60",
        "--built=80",
        "--jobs=1",
        "--links=2",
        "--costs-only",
        "--lock",
        "Angers",
        "Tours",
    ]
    files = [str(tmp_path / "in.yaml"), "-o", str(tmp_path / out)]
    assert main(["tune", *files, *options, "--format", "json"]) == 0
    result, tuned = json.loads(capsys.readouterr().out), load_map(tmp_path / out)
    built = result["figures"]["cities"]
    assert result["outcome"] == "improved" and built["before"]["high"] < built["after"]["low"]
    assert any(change["reason"].startswith("Tours is built in") for change in result["changes"])
    steps = [
        LinkCost(*change["cities"], change["old"], change["new"]) for change in result["changes"]
    ]
    assert 1 <= len(steps) <= 2 and tuned == altered(spoiled, steps)
    assert tuned.link("Tours", "Le Mans").cost == tuned.link("Tours", "Angers").cost == 90


def test_an_official_board_is_left_alone_in_real_games(capsys):
    assert main(["tune", "france", "--games", "60", "--jobs", "1", "--format", "json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["changes"], result["remaining"]) == ([], [])
    assert result["outcome"] == ("undecided" if result["undecided"] else "balanced")


@pytest.mark.parametrize(
    ("stray", "outcome", "played"),
    [
        (0.0, "balanced", [1500]),
        (0.01, "balanced", [1500, 6000]),
        (0.019, "undecided", [1500, 6000]),
        (0.024, "undecided", [1500, 6000]),
        (0.034, "nothing helped", [1500, 6000, 1500]),
    ],
)
def test_a_target_is_met_only_if_the_games_show_it(monkeypatch, stray, outcome, played):
    calls, shares = [], []

    def playtest(board, players, games, seed, progress, **options):
        calls.append(games)
        progress(games)
        return seen_in(games, board, stray)

    monkeypatch.setattr(trials, "playtest", playtest)
    result = tune(
        load_map("germany"),
        Targets(spread=0.02),
        most_links=2,
        progress=lambda share, _: shares.append(share),
    )
    assert (result.outcome, calls[:3]) == (outcome, played)
    assert ("Nothing needs changing" in result.verdict) == (outcome == "balanced")
    assert ("cannot tell whether the spread" in result.verdict) == (outcome == "undecided")
    assert shares == sorted(shares)


@pytest.mark.parametrize(
    ("targets", "topic"), [(Targets(built=0.98), "cities"), (Targets(rounds=(10.02, 11)), "length")]
)
def test_no_other_target_is_called_met_on_a_doubt(world, targets, topic):
    world(lambda board, _: summary(board))
    result = tune(load_map("germany"), targets)
    assert (result.outcome, result.undecided) == ("undecided", (topic,))


def test_games_that_never_end_are_not_passed_over(world):
    stalls = {"findings": [GAMES_STALL.finding(msg("Games stall."))], "stalled": 1880}
    world(lambda board, _: SimpleNamespace(**vars(summary(board)) | stalls))
    verdict = tune(load_map("germany")).verdict
    assert "1,880 games never ended" in verdict and "Nothing needs changing" not in verdict


def test_a_gain_that_may_fall_short_of_the_target_says_so(world):
    germany = load_map("germany")
    world(lambda board, _: summary(board, {"South": 0.05 if board == germany else 0.17}))
    result = tune(germany, Targets(spread=0.03), most_links=2)
    assert (result.outcome, result.remaining) == ("improved", ())
    assert result.verdict.endswith("cannot tell whether the spread of starts meets its goal.")


def test_a_weak_region_gets_cheaper_and_the_report_has_seeds_of_its_own(world):
    germany = load_map("germany")
    calls = world(lambda board, _: summary(board, {"South": 0.12} if board == germany else {}))
    shares = []
    result = tune(
        germany, Targets(spread=0.03), most_links=5, progress=lambda s, _: shares.append(s)
    )
    assert result.outcome == "improved" and 1 <= len(result.steps) <= 5
    assert result.changes[0].reason == "A start in South wins 12% of games; a fair share is 25%."
    for step in result.changes[0].steps:
        assert step.new < step.old and {step.a, step.b} & set(germany.members["South"])
    *searched, before, after = calls
    assert (before[1], after[1]) == (germany, result.tuned) and before[0] == after[0]
    assert before[0] not in {seed for seed, _ in searched}
    assert shares == sorted(shares) and shares[-1] < 1


def test_a_gain_that_fresh_seeds_do_not_show_is_not_proposed(world):
    germany = load_map("germany")
    world(lambda board, seed: summary(board, {} if seed == 1 else {"South": 0.12}))
    result = tune(germany, Targets(spread=0.03), most_links=3)
    assert (result.outcome, result.tuned, result.remaining) == (
        "nothing helped",
        germany,
        ("starts",),
    )
    assert "no clear gain" in result.verdict


def test_a_long_game_is_shortened_by_one_change_of_scale(world):
    def played(board, _):
        return summary(board, rounds=8 + sum(c.cost for c in board.connections) / 500)

    world(played)
    dear = repriced(load_map("usa"), lambda link: 2 * link.cost)
    result = tune(dear, Targets(rounds=(9.6, 10)), most_links=2)
    assert "cheaper" in result.changes[0].reason and len(result.changes[0].steps) > 70
    assert 9.6 <= result.rows[2].after.value <= 10
    assert len({frozenset((step.a, step.b)) for step in result.steps}) == len(result.steps)
    assert all(step.old and step.new for step in result.steps)


def test_with_every_link_locked_it_says_that_nothing_helped(world):
    germany = load_map("germany")
    locked = replace(
        germany, connections=tuple(replace(c, locked=True) for c in germany.connections)
    )
    calls = world(lambda board, _: summary(board, {"South": 0.02}, rounds=14))
    result = tune(locked)
    assert (result.outcome, result.changes, len(calls)) == ("nothing helped", (), 1)
    assert "unlocked links" in result.verdict


@pytest.mark.parametrize("name", ["germany", "usa", "china", "benelux"])
def test_an_official_boards_length_is_within_its_own_goal(name):
    board = load_map(name)
    for players in board.players:
        goal = goals_for(board, players, Targets()).rounds
        (own,) = (m for m in official_range("rounds", players).marks if m.board == board.name)
        assert goal is None or goal.low <= own.value <= goal.high


def test_only_special_rules_excuse_the_most_unusual_lengths():
    plain, china = (goals_for(load_map(n), 4, Targets()).rounds for n in ("usa", "china"))
    marks = official_range("rounds", 4).marks
    assert any(plain.missed_by(mark, clearly=True) for mark in marks)
    assert not any(china.missed_by(mark, clearly=False) for mark in marks)


def test_cost_limits_keep_twins_free_and_changes_small():
    germany = load_map("germany")
    limits = CostLimits(germany)
    low, high = limits.bounds(1)
    free, plain = limits.costs == 0, ~limits.odd
    assert free.sum() == 3 and not high[free].any() and low[~free].min() >= 1
    assert (
        plain.sum() > 70 and (np.maximum(high - limits.costs, limits.costs - low)[plain] <= 7).all()
    )


def test_it_can_be_cancelled():
    with pytest.raises(CancelledError):
        tune(load_map("germany"), cancelled=lambda: True)


def test_a_step_is_refused_once_its_link_has_changed():
    with pytest.raises(EditError, match="has changed"):
        altered(load_map("germany"), [LinkCost("Kiel", "Hamburg", 99, 5)])


def test_targets_are_read_as_people_type_them():
    assert read_targets("", " ", "") == Targets()
    assert read_targets("4 points", "80%", "9,5 – 10") == Targets(0.04, 0.8, (9.5, 10))
    assert read_targets("", "", "10").rounds == (9.8, 10.2)
    for texts in (("-1", "", ""), ("", "120", ""), ("", "", "11-9"), ("nan", "", "")):
        with pytest.raises(MapkitError):
            read_targets(*texts)
