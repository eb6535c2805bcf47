"""What rules of one's own do to a whole game: never apply, contradict, loop or bar its end."""

import re
from dataclasses import replace

import pytest

from mapkit.bots import make_bot
from mapkit.checks import check_map, errors_in
from mapkit.checks.playability.money import MOST_ROUNDS
from mapkit.checks.playability.outlook import outlook_on
from mapkit.checks.playability.payouts import Payouts
from mapkit.formats.mapfile import load_map
from mapkit.play import start_game
from mapkit.rules import ruleset
from mapkit.rules.ready_made import READY_MADE, add_ready_made
from tests.checks.samples import found, shipped
from tests.game.tables import with_text

RICHER = "then: {change: income, more: 5}"
SOUTH = "where: {regions: South}"
FAR_APART = "where: {cities: [Flensburg, Passau, Aachen, Berlin]}"


def board_with(rules, more="players: [3, 4]", board="germany"):
    """Rules are parted by "|". One that starts with a dash is an official one."""
    entries = [
        rule if rule.startswith("-") else f"- own-rule: {{title: R{n}, {rule}}}"
        for n, rule in enumerate(rules.split(" | "), start=1)
    ]
    changed = with_text(board, "\n".join([more, "rules:", *entries]))
    return replace(
        changed, rules=(*shipped(board).rules, *changed.rules), recharged=None, variants=()
    )


def said(board, code):
    return [finding.message for finding in check_map(board) if finding.code == code]


def last_state(board):
    game, bot = start_game(ruleset(board, 3)), make_bot("standard")
    while not game.over:
        game.apply(bot.choose(game.state))
    return game.state


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (
            f"if: {{from_step: 3, order: last, before_step: 2}}, {RICHER}",
            '"Step 3 has begun and Step 2 has not begun" is never true. Change "if".',
        ),
        (f"if: {{from_round: 5, all: [{{before_round: 5}}]}}, {RICHER}", "round 5 has not begun"),
        (f"if: {{players: 2}}, {RICHER}", "The map is for 3 or 4 players."),
        (
            f"if: {{house_in: {{cities: Passau}}, no_house_in: {{regions: South}}}}, {RICHER}",
            "no house in South",
        ),
        (f"if: {{has: {{count: houses, at_least: 5, at_most: 3}}}}, {RICHER}", "5 to 3 houses"),
        (f"if: {{has: {{count: houses, regions: South, at_least: 8}}}}, {RICHER}", "at least 8"),
        (f"if: {{has: {{count: plants, at_least: 7}}}}, {RICHER}", "at least 7 plants"),
        (
            f"if: {{any: [{{owns: coal}}, {{owns: oil}}], owns_no: [coal, oil]}}, {RICHER}",
            "no coal",
        ),
        (f"who: first-in-order, if: {{order: last}}, {RICHER}", "for that player"),
        ("when: step-3, if: {before_step: 3}, then: {gain: 5}", "at its moment"),
        ("when: set-up, if: {owns: coal}, then: {gain: 5}", 'moment. Change "if" or "when".'),
        (f"when: linking, {FAR_APART}, then: {{gain: 5}}", "No play area has all the places"),
        ("where: {plants: [41, 13]}, then: {change: output, more: 1}", "has no plant 41."),
        ("when: step-3, then: {stack: [41]}", "has no plant 41."),
        ("where: {slots: 4}, then: {close: slots}", "has a slot 4"),
        ("where: {slots: 1}, then: {open: slots}", "open from the start"),
        ("where: {kinds: ecological}, then: {change: storage, more: 1}", "store nothing"),
        ("then: {change: network-fee, more: 5}", '"second-network"'),
        ("then: {change: export-price, more: 5}", '"mines"'),
    ],
)
def test_a_rule_that_can_never_apply(rule, words):
    (finding,) = found(board_with(rule))
    assert finding.code == "rule-never-applies" and words in finding.message


@pytest.mark.parametrize(
    "rule",
    [
        "when: step-2, then: {gain: 5}",
        "card: {from_step: 2}, then: {gain: 5}",
        f"if: {{from_step: 2}}, {RICHER}",
    ],
)
def test_a_step_that_another_rule_takes_away(rule):
    (message,) = said(board_with(rule, board="manhattan"), "rule-never-applies")
    assert message == '"R1": It waits for Step 2, which "market-stages" takes away.'


@pytest.mark.parametrize(
    ("rules", "code", "words"),
    [
        (
            "then: {change: city-price, to: 5} | then: {change: city-price, to: 8}",
            "conflicting-rules",
            '"R2": It and "R1" set the same figure at once, to 5 and to 8.',
        ),
        (
            "then: {change: end-cities, to: 15} | then: {change: end-cities, to: 16}",
            "conflicting-rules",
            "to 15 and to 16",
        ),
        ("then: {bands: 20} | then: {bands: 30}", "conflicting-rules", "different bands"),
        (
            "then: {hold_back: 33} | when: step-2, then: {stack: 33}",
            "conflicting-rules",
            "plant 33",
        ),
        (
            f"if: {{from_step: 2}}, then: {{change: city-price, to: 5}} | "
            f"{SOUTH}, then: {{change: city-price, to: 8}}",
            "overruled-rule",
            "to 5 and to 8",
        ),
        (
            "then: {change: path-price, to: 25} | - path-cap: {cost: 20}",
            "overruled-rule",
            '"path-cap"',
        ),
        (
            "then: {change: lowest-bid, to: 9} | - discount-token",
            "overruled-rule",
            '"discount-token"',
        ),
        (
            "where: {cities: Kiel}, who: most, then: {open: starts} | - no-start: {cities: Kiel}",
            "overruled-rule",
            '"no-start" keeps',
        ),
        (
            "when: step-2, where: {cities: Kiel}, then: {open: cities} | "
            "who: most, where: {cities: Kiel}, then: {open: cities}",
            "overruled-rule",
            "until both apply",
        ),
        (
            "where: {cities: Kiel}, then: {require: cities} | "
            "where: {cities: Kiel}, then: {close: cities}",
            "overruled-rule",
            "requires places",
        ),
        (
            "then: {hold_back: 39} | - resupply-stop: {fuel: uranium, plant: 39}",
            "overruled-rule",
            "plant 39",
        ),
        ("when: plant-drawn, then: {bury: highest}", "endless-rule", "once: each-round"),
        (
            "when: plant-drawn, where: {kinds: [coal, oil, garbage, hybrid]}, "
            "then: {discard: lowest} | "
            "when: plant-drawn, where: {kinds: [uranium, ecological, fusion]}, "
            "then: {discard: lowest}",
            "endless-rule",
            '"R2"',
        ),
        (
            "- rationed-fuel | when: buying-fuel, then: "
            "[{change: own-tokens, less: 1}, {change: market-tokens, more: 1}, {gain: 5}]",
            "endless-rule",
            "Phase 3 may never end",
        ),
        ("when: phase-5, then: {gain: 1, for_each: money}", "endless-rule", "multiplies"),
        ("where: {markets: North}, then: {close: markets}", "rule-misfit", "no market named"),
        (
            f"{RICHER} | {FAR_APART}, then: {{require: cities}}",
            "rule-misfit",
            '"R2": It leaves no play area',
        ),
        ("then: {close: starts}", "rule-misfit", "starting slots"),
        ("where: {fuels: uranium}, then: {close: fuels}", "doubtful-rule", "Plants 11, 17"),
        ("if: {from_round: 2}, then: {open: starts}", "doubtful-rule", "in the first round"),
        ("when: set-up, then: {pay: 49}", "doubtful-rule", "in the first round"),
        ("then: {close: plants}", "dead-end", "ever buy a plant"),
        ("if: {owns: coal}, then: {open: plants}", "dead-end", "ever buy a plant"),
        ("when: phase-2, then: {pay: 60}", "dead-end", "ever buy a plant"),
        ("then: {change: output, to: 0}", "dead-end", "ever supplies"),
        (
            "then: {close: fuels} | where: {kinds: [ecological, fusion]}, then: {close: plants}",
            "dead-end",
            'It takes "R2" as well.',
        ),
        (
            f"{SOUTH}, if: {{house_in: {{regions: South}}}}, then: {{open: cities}}",
            "possible-dead-end",
            "5 of the 13 play areas",
        ),
        (
            "where: {links: [Flensburg, Kiel]}, then: {close: links}",
            "possible-dead-end",
            "cut off a player in Flensburg",
        ),
        ("where: {slots: 3}, then: {close: slots}", "possible-dead-end", "slot can fill"),
        ("if: {owns: uranium}, then: {close: cities}", "possible-dead-end", "can be closed"),
        ("then: {change: storage, to: 0}", "possible-dead-end", "without fuel"),
        ("then: {change: resupply, to: 0}", "possible-dead-end", "without fuel"),
        ("if: {from_step: 3}, then: {change: income, to: 0}", "possible-dead-end", "without money"),
    ],
)
def test_what_is_found(rules, code, words):
    (message,) = said(board_with(rules), code)
    assert words in message


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("who: most, then: {close: cities}", "first house"),
        ("when: phase-4, then: {pay_percent: 100}", "first house"),
        ("when: building, then: {close: cities}", "beyond 1 city"),
        (
            f"{RICHER} | if: {{has: {{count: houses, at_least: 9}}}}, then: {{close: cities}}",
            "beyond 9",
        ),
        ("then: {close: links}", "Links that are closed"),
        ("then: {change: income, to: 0}", "money"),
    ],
)
def test_a_certain_dead_end_is_an_error_and_a_real_game_stalls(rules, words):
    board = board_with(rules)
    (error,) = errors_in(board)
    assert error.code == "dead-end" and words in error.message
    assert error.about == f"own-rule: {board.rules[-1].title}"
    assert last_state(board).stalled


@pytest.mark.parametrize(
    "rules",
    [
        "when: running-plants, where: {fuels: [coal, oil, garbage]}, then: {pay: 50}",
        "when: buying-plant, then: {close: starts}",
        "when: phase-4, if: {owns_no: fusion}, then: {pay: 2, for_each: cities-in-play}",
        "if: {has: {count: houses, at_least: 1, at_most: 4}}, then: {change: income, to: 0}",
        "then: {change: output, to: 10, for_each: supplied}",
        "when: buying-fuel, then: {open: plants}",
        "when: running-plants, then: {open: cities}",
        "when: step-3, then: {open: plants}",
        "then: {change: income, to: 5, for_each: tokens}",
        "card: event, when: building, then: {open: links}",
    ],
)
def test_a_trap_of_the_first_rounds_is_found(rules):
    board = board_with(rules)
    assert {"possible-dead-end", "dead-end"} & {finding.code for finding in check_map(board)}


@pytest.mark.parametrize(
    "rules",
    [
        "then: {change: income, percent: 20}",
        "then: {change: city-price, more: 200}",
        "then: {change: link-price, percent: 5000}",
        "then: {change: path-price, to: 300}",
        "when: phase-2, then: {pay_percent: 90}",
        "when: running-plants, then: {pay: 200}",
        "then: {change: output, at_most: 1} | then: {change: income, less: 30}",
    ],
)
def test_the_check_of_money_sees_own_rules(rules):
    board = board_with(rules)
    assert {"unaffordable-end", "dead-end"} & {finding.code for finding in check_map(board)}
    assert last_state(board).round > MOST_ROUNDS


def test_money_that_goes_to_a_player_is_not_counted_as_lost():
    rules = ruleset(board_with("when: set-up, then: {pay: 49, paid_to: last-in-order}"), 3)
    assert Payouts(outlook_on(rules)).money == 50 + 2 * 49


def test_a_rule_that_closes_too_much_is_told_to_close_less():
    (finding,) = (
        f for f in check_map(board_with("then: {close: cities}")) if f.code == "rule-misfit"
    )
    assert "Name fewer places to close" in finding.message and "leave those" not in finding.message


def test_the_check_of_money_sees_taxes_and_power_cuts():
    def funds(rules):
        lean = "figures: {income: [3, 8, 12, 15], step2_cities: 1}\nplayers: [4]"
        all_burn = "- deck-setup: {remove_fuels: [ecological, fusion], top: []}"
        (message,) = said(board_with(all_burn + rules, lean), "unaffordable-end")
        return int(re.search(r"at most (\d+) to spend", message)[1])

    assert funds(" | - fuel-tax: {fuels: [coal, oil, garbage, uranium], from_step: 2}") < funds("")
    # A lucky player escapes any other power cut.
    assert funds(" | - power-cut: {houses: 0}") < funds(" | - power-cut") == funds("")


@pytest.mark.parametrize(
    ("rules", "more"),
    [
        (f"{SOUTH}, when: step-2, then: {{open: cities}}", ""),
        (f"{SOUTH}, if: {{has: {{count: houses, at_least: 7}}}}, then: {{open: cities}}", ""),
        ("who: first-in-order, if: {from_round: 2}, then: {close: cities}", ""),
        ("if: {has: {count: houses-this-round, at_least: 2}}, then: {close: cities}", ""),
        ("where: {links: [Flensburg, Kiel]}, if: {before_step: 3}, then: {close: links}", ""),
        ("where: {kinds: uranium}, then: {close: plants}", ""),
        (
            "when: step-2, then: {change: city-price, to: 5} | "
            "if: {before_step: 2}, then: {change: city-price, to: 8}",
            "",
        ),
        ("when: plant-drawn, once: each-round, then: {discard: lowest}", ""),
        ("when: phase-2, then: {pay_percent: 20} | then: {change: link-price, percent: 150}", ""),
        ("when: set-up, then: {gain: 49}", "figures: {money: 2}"),
        ("when: phase-5, then: {gain: 60}", "figures: {income: [0]}"),
        ("then: {change: path-price, at_most: 10} | - entry-costs: {usual: 500}", ""),
    ],
)
def test_a_harsh_rule_with_a_way_out_is_no_finding_and_a_game_ends(rules, more):
    board = board_with(rules, f"{more}\nplayers: [3, 4]")
    assert [str(finding) for finding in found(board)] == []
    assert not last_state(board).stalled


def test_a_plant_that_is_held_back_for_good_needs_no_fuel():
    assert errors_in(board_with("then: {hold_back: 17}", board="bremen")) == []


def test_an_own_end_builds_on_that_of_the_trust():
    rules = [
        board_with(rule, "edition: recharged")
        for rule in (RICHER, "then: {change: end-cities, less: 3}")
    ]
    assert [ruleset(board, 2).end_cities for board in rules] == [18, 15]


def test_the_shipped_rules_have_no_finding():
    assert check_map(load_map("maps/examples/romania.yaml")) == []
    for ready in READY_MADE:
        board = add_ready_made(replace(shipped("germany"), source=None, players=(4,)), ready)
        # Some wait for their places to be picked.
        assert {finding.code for finding in found(board)} <= {"bad-parameter"}, str(ready.title)
