"""The standard bot weighs a designer's own rules. The cities lie in a line, from A to L."""

import pytest

from mapkit.bots import make_bot
from mapkit.game import Bid, Build, Decision, Pass
from mapkit.game.state import CardAuction
from tests.bots.tables import bid_on, builds, line_rules, plants, position

BOT = "standard:balanced"


def rules_with(rule):
    return line_rules(f"rules:\n  - own-rule: {{title: R, {rule}}}\n" if rule else "")


def choice(rule, *arguments, **more):
    return make_bot(BOT).choose(position(*arguments, rules=rules_with(rule), **more).state)


def next_house(rule, houses="E", **more):
    return choice(rule, Decision.BUILD, [44], houses=[houses], **more).city


def highest_bid(rule, number):
    def bids(bid):
        game = position(owns=[4], money=120, houses=["ABC"], rules=rules_with(rule))
        game.state.plants = list(plants(game.state, [3, 5, 7, number]))
        return isinstance(make_bot(BOT).choose(bid_on(game.state, number, bid)), Bid)

    return next(bid for bid in range(number, 121) if not bids(bid))


def test_it_goes_for_a_bonus_and_round_a_toll():
    assert next_house("") == "D"
    assert next_house("when: building, where: {cities: F}, then: {gain: 25}") == "F"
    assert next_house("when: building, where: {cities: D}, then: {pay: 25}") != "D"


def test_a_toll_that_is_due_everywhere_does_not_keep_it_from_building():
    def built(rule):
        game = position(Decision.BUILD, [44], money=60, houses=["E"], rules=rules_with(rule))
        return builds(game, make_bot(BOT))

    assert len(built("when: building, then: {pay: 25}")) == 2


def test_it_heads_for_a_bonus_that_it_cannot_pay_for_yet():
    bonus = "when: building, where: {cities: K}, then: {gain: 80}"
    assert next_house("", "F", money=25) == "E"
    assert next_house(bonus, "F", money=25) in "GH"


LINK = "when: linking, who: first-to-do-it, where: {cities: [G, H]}, then: {gain: 70}"


def test_it_builds_both_ends_of_a_link_that_pays():
    def built(rule):
        game = position(Decision.BUILD, [44], money=50, houses=["E"], rules=rules_with(rule))
        return set(builds(game, make_bot(BOT)))

    assert not built("") & {"G", "H"}
    assert built(LINK) >= {"G", "H"}


def test_a_prize_that_is_gone_draws_it_nowhere():
    assert next_house(LINK, memory={"own-rule: R: done": 2}) == "D"


def test_it_takes_the_city_that_makes_its_fuel_cheaper():
    rule = "if: {house_in: {cities: G}}, where: {fuels: coal}, then: {change: fuel-price, less: 3}"
    assert choice(rule, Decision.BUILD, [25], houses=["E"]) == Build("G")
    assert choice(rule.replace("coal", "uranium"), Decision.BUILD, [25], houses=["E"]) != Build("G")


def test_it_does_not_start_behind_closed_cities():
    def starts(rule):
        state = position(Decision.BUILD, [4], rules=rules_with(rule)).state
        return [make_bot(BOT, seed).choose(state).city for seed in range(20)]

    closed = "when: step-2, where: {cities: [A, B, C, D, F, G]}, then: {open: cities}"
    assert "E" in starts("") and "E" not in starts(closed)


@pytest.mark.parametrize(
    "rule",
    [
        "if: {owns: ecological}, then: {change: income, more: 5}",
        "if: {owns: ecological}, then: {change: city-price, less: 5}",
        "if: {owns: ecological}, when: building, then: {gain: 4}",
        "when: buying-plant, where: {kinds: ecological}, then: {gain: 15}",
        "when: running-plants, where: {kinds: ecological}, then: {gain: 5}",
    ],
)
def test_it_bids_more_for_a_plant_that_a_rule_rewards(rule):
    assert highest_bid(rule, 27) > highest_bid("", 27) + 5
    assert highest_bid(rule, 26) == highest_bid("", 26)


def test_it_leaves_a_plant_idle_that_is_fined_more_than_it_earns():
    def run(rule):
        return choice(rule, Decision.RUN, [25], fuel=(2, 0, 0, 0), houses=["AB"]).plants

    assert run("")
    assert not run("when: running-plants, where: {kinds: coal}, then: {pay: 40}")


@pytest.mark.parametrize(
    ("card", "then"),
    [
        ("{kind: auction, on_plant: true}", "{change: output, more: 1}"),
        ("auction", "{change: income, more: 4}"),
        ("auction", "{change: place-in-order, more: 1}"),
        ("auction", "{change: spare-storage, more: 6}"),
    ],
)
def test_it_bids_for_a_card_what_it_is_worth(card, then):
    def answer(then, bid):
        rules = rules_with(f"card: {card}, then: {then}")
        state = position(Decision.BID_FOR_CARD, [25], money=90, houses=["ABC"], rules=rules).state
        state.card_auction = CardAuction(rules.rule_cards[0], bid, 1, (0, 2), Decision.OFFER, 0)
        return make_bot(BOT).choose(state)

    assert isinstance(answer(then, 3), Bid)
    assert answer(then, 70) == Pass()
    assert answer(then.replace("more", "less"), 0) == Pass()
