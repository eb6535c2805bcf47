"""What a designer's rules say of themselves: marks, status lines, reasons and the rule sheet."""

import pytest

from mapkit.game import Build, Phase, prices
from mapkit.play import reasons
from mapkit.rules import status_lines
from mapkit.rules.display import place_marks, spent_rules
from mapkit.rules.sheet import rule_sheet
from tests.rules.own_maps import NAMES, draw, region, table_with, with_rules

KIEL = "where: {cities: Kiel}"
LINK = "where: {links: [[Kiel, Hamburg]]}"


@pytest.mark.parametrize(
    ("rule", "text", "varies"),
    [
        (f"{KIEL}, then: {{change: city-price, less: 5}}", "−5", False),
        (f"{KIEL}, if: {{owns: coal}}, then: {{change: city-price, more: 5}}", "+5", True),
        (
            f"{KIEL}, if: {{from_step: 2}}, then: {{change: city-price, to: 0}}",
            "costs 0 from Step 2",
            False,
        ),
        (f"{KIEL}, then: {{change: path-price, percent: 50}}", "path 50%", False),
        (f"{KIEL}, then: {{change: link-price, more: 2}}", "links in +2", False),
        (f"{LINK}, then: {{change: link-price, more: 2}}", "+2", False),
        (f"{LINK}, if: {{before_step: 2}}, then: {{change: link-price, more: 2}}", "+2", True),
        (f"{KIEL}, when: step-2, then: {{open: cities}}", "from Step 2", False),
        (f"{LINK}, if: {{before_step: 3}}, then: {{close: links}}", "from Step 3", False),
        (f"{LINK}, when: step-3, then: {{close: links}}", "before Step 3", False),
        (f"{KIEL}, if: {{from_round: 4}}, then: {{open: cities}}", "from round 4", False),
        (f"{KIEL}, if: {{owns: oil}}, then: {{open: cities}}", "closed", True),
        (f"{KIEL}, then: {{close: starts}}", "no start", False),
        ("where: {cities: Kiel, slots: 3}, then: {close: slots}", "slot 3 closed", False),
        (f"{KIEL}, when: building, then: {{pay: 3}}", "pay 3", False),
        (f"{KIEL}, when: building, who: first-to-do-it, then: {{gain: 9}}", "gain 9", True),
        ("if: {house_in: {cities: Kiel}}, then: {change: income, more: 1}", "None", False),
        ("then: {change: income, more: 1, for_each: {count: houses, cities: Kiel}}", "None", False),
        (f"{KIEL}, when: building, then: {{change: output, more: 1}}", "None", False),
    ],
)
def test_a_place_gets_a_short_mark(rule, text, varies):
    (mark,) = place_marks(with_rules(rule, sound=False))
    assert (str(mark.text), mark.varies) == (text, varies)
    assert mark.where.cities == ("Kiel",) or (mark.of_links and mark.where.links)


def status(table):
    return {str(title): str(line) for title, line in status_lines(table.state, NAMES)}


def test_a_bonus_says_who_has_claimed_it():
    table = table_with(f"{KIEL}, when: building, who: first-to-do-it, then: {{gain: 9}}")
    state, kiel = table.jump(Phase.BUILDING).state, table.city("Kiel")
    assert status(table)["R1"].startswith("Nobody has claimed it yet. If you are the first")
    assert reasons.house_payouts(state, state.player, kiel, 10) == {"own-rule: R1": 9}
    table.do(Build("Kiel"))
    assert status(table) == {"R1": "Claimed by Cid."}
    assert reasons.house_payouts(state, state.players[0], kiel, 10) == {}
    assert spent_rules(state) == {"own-rule: R1"}


def test_what_is_closed_is_known_until_it_opens():
    table = table_with(
        f"{KIEL}, when: step-2, then: {{open: cities}}",
        f"{LINK}, if: {{before_step: 2}}, then: {{close: links}}",
    )
    state, player = table.state, table.state.players[0]
    assert reasons.closed_cities(state, player) == {"Kiel"} and not spent_rules(state)
    ((ends, why),) = reasons.closed_links(state, player).items()
    assert ends == {"Kiel", "Hamburg"} and str(why).startswith("R2: Before Step 2")
    assert status(table)["R2"].startswith("In force now.")
    table.give(0, cities=7)
    table.jump(Phase.BUILDING).idle()
    assert not reasons.closed_cities(state, player) and not reasons.closed_links(state, player)
    assert status(table)["R1"] == "Now you can build in Kiel."
    assert status(table)["R2"].startswith("Not in force now.")


def test_a_rule_names_those_to_whom_it_applies_unless_that_tells_of_money():
    less = "then: {change: income, less: 1}"
    table = table_with(f"if: {{owns: oil}}, {less}", f"who: most, of: money, {less}")
    table.give(1, [3], money=99)
    assert status(table)["R1"].startswith("It applies to Bob now.")
    assert "Bob" not in status(table)["R2"]


def test_an_event_card_is_silent_until_it_is_drawn():
    table = table_with("card: {}, when: phase-4, then: {pay: 2}", pile=["R1", 20, 21, 22])
    assert status(table) == {}
    draw(table)
    assert status(table)["R1"].startswith("Its card has been drawn.")
    table.jump(Phase.BUILDING)
    assert status(table) == {"R1": "It is over for this game."}


def test_causes_name_official_rules_and_own_ones():
    table = table_with(f"{KIEL}, then: {{change: city-price, less: 4}}", edition="recharged")
    state = table.jump(Phase.AUCTION).state
    causes = reasons.house_causes(state, state.player, table.city("Kiel"))
    assert str(reasons.causes_in_words(causes, state.rules)) == "R1 −4"
    plant = state.current[0]
    assert prices.lowest_bid(state, plant) == 1
    assert list(map(str, reasons.plant_reasons(state, state.player, plant))) == [
        f"Lowest bid 1: Discount token −{plant.number - 1}."
    ]


def test_a_discreet_payout_is_the_same_whatever_the_money():
    table = table_with(
        "when: building, then: {pay_percent: 50}",
        "when: building, then: {pay: 30}",
        "when: building, if: {has: {count: money, at_least: 30}}, then: {gain: 1}",
    )
    for money in (12, 200):
        player = table.give(0, money=money)
        assert reasons.house_payouts(table.state, player, 0, 10, True) == {"own-rule: R2": -30}
    assert reasons.house_payouts(table.state, player, 0, 10)["own-rule: R1"] == -95


def test_the_sheet_tells_the_set_up_in_its_order_and_the_members_of_groups():
    board = with_rules(
        "card: {copies: 2}, then: {gain: 1}",
        "when: set-up, then: {bands: [20]}",
        "when: step-2, then: {stack: [30]}",
        "where: {regions: South}, then: {require: regions}",
        more="groups: {Ports: {icon: anchor, cities: [Kiel], links: [[Kiel, Hamburg]]}}",
    )
    sheet = {section.title: section.sentences for section in rule_sheet(board)}
    starts = ["Whatever", "R4: ", "Set plant 30 aside", "R2: ", 'Last, shuffle the cards "R1" (2']
    assert all(map(str.startswith, sheet["Set-up"], starts)) and len(sheet["Set-up"]) == 5
    assert sheet["Groups"] == ("Ports, marked with an anchor: Kiel, and the link Kiel–Hamburg.",)
    assert {"R1", "R2", "R3", "R4"} & set(sheet) == {"R1", "R3"}


def test_a_city_that_is_cut_off_names_the_rule():
    table = table_with("when: step-2, where: {links: [[Kiel, Flensburg]]}, then: {open: links}")
    player = table.give(0, cities=["Hamburg"])
    assert (
        str(reasons.closure_on_the_way(table.state, player, table.city("Flensburg")))[:3] == "R1:"
    )
    assert reasons.closure_on_the_way(table.state, player, table.city("Kiel")) is None


def test_a_bonus_for_a_city_that_is_out_of_play_says_so():
    rule = "when: linking, where: {cities: [Kiel, Passau]}, then: {gain: 9}"
    table = table_with(rule, cities=region("North-West"))
    assert status(table) == {"R1": "It needs places that are not in play."}
    assert spent_rules(table.state) == {"own-rule: R1"}
