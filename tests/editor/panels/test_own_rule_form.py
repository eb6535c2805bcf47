from dataclasses import replace
from random import Random
from typing import get_args

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from editor.board import Part
from editor.forms.own_rule.form import OwnRuleForm
from editor.wording import own_rules as words
from mapkit.formats.deckfile import deck_of
from mapkit.formats.mapfile import load_map, map_text, parse_map
from mapkit.model import Group, edits
from mapkit.model.map import Variant
from mapkit.rules import CATALOGUE, read_rule, read_rules, sentence_of
from mapkit.rules.own import grammar, vocabulary
from mapkit.rules.own.vocabulary import If, Outcome, Where
from tests.editor.panels.hands import Key, settle
from tests.editor.panels.monkey import fidget
from tests.editor.panels.own_rules import build, invent, meaning, saved_rule
from tests.editor.panels.samples import SMALL

RIVER = SMALL + "groups: {River: {icon: wave, cities: [Aden, Brill], links: [[Aden, Brill]]}}\n"
TOLL = "where: {groups: River}, then: {change: link-price, more: 2}"


def with_rules(*rules):
    return RIVER + "rules:\n" + "".join(f"  - own-rule: {{{rule}}}\n" for rule in rules)


def opened(docked, rule, *others):
    hands = docked(with_rules(f"title: Mine, {rule}", *others))
    hands.without_checks()
    hands.open("rules")
    hands.unfold("Mine")
    return hands


def offered(hands, name):
    box = hands.find(name)
    box.showPopup()
    box.hidePopup()
    return [box.itemText(place) for place in range(box.count())]


def focused(hands):
    return hands.window.focusWidget().accessibleName()


def sheet(hands):
    return hands.find("Words on the rule sheet").text()


def test_every_word_of_the_vocabulary_has_everyday_words():
    for titles, kind in (
        (words.MOMENTS, vocabulary.Moment),
        (words.WHO, vocabulary.Who),
        (words.QUANTITIES, vocabulary.Changed),
        (words.THINGS, vocabulary.Closed),
        (words.COUNTS, vocabulary.Counted),
    ):
        assert set(titles) == set(get_args(kind))
    assert set(words.HOW_OFTEN) == {None, *get_args(vocabulary.Once)}
    assert set(words.CONDITIONS) == set(If.keys_in_file())
    assert set(words.NAMED) == set(Where.keys_in_file())
    assert set(words.VERBS) == set(grammar.VERBS)
    assert {*words.VERBS, *words.OPERATIONS, *words.EXTRAS, "lasts"} == set(Outcome.keys_in_file())
    assert set(words.BLANKS) == set(read_rules(parse_map(with_rules("")))[0].keys_in_file())


@pytest.mark.parametrize(
    "rule",
    [
        "when: building, once: each-round, who: fewest, of: {count: plants, kinds: coal},"
        " where: {regions: North, cities: Dover}, then: [{gain: 3, for_each: houses-in-city},"
        " {change: link-price, percent: 50, lasts: round, where: {links: [[Brill, Corby]]}}]",
        "if: {from_round: 3, any: [{order: last}, {owns_no: oil, not: {players: [2, 3]}}],"
        " all: {has: {count: money, at_most: 20}}}, where: {groups: River, slots: 2},"
        " then: {open: slots}",
        "card: {kind: auction, lowest_bid: 12, on_plant: true, from_step: 2}, where: {plants: 13},"
        " then: {change: output, more: 1, plants_up_to: {count: houses, regions: South}}",
        "card: {copies: 2}, then: [{change: market-tokens, less: 2, where: {by_price: dearest}},"
        " {stack: [20, 18]}, {bury: highest}]",
        "if: {players: 2}, where: {regions: East}, then: [{require: regions}, {bands: [12, 25]}]",
    ],
)
def test_a_rule_is_built_blank_by_blank(docked, rule):
    (wanted,) = read_rules(parse_map(with_rules(f"title: Mine, {rule}")))
    hands = docked(RIVER)
    hands.without_checks()
    hands.open("rules")
    build(hands, wanted)
    assert meaning(saved_rule(hands)) == meaning(wanted)
    assert sheet(hands) == str(sentence_of(saved_rule(hands), hands.board))
    assert (hands.notices(), hands.unnamed(), hands.overflow()) == ("", [], 0)


def test_the_file_reads_in_the_order_of_the_sentence(docked):
    hands = docked(RIVER)
    hands.open("rules")
    invent(hands, "Grant")
    assert (focused(hands), hands.notices()) == ("When", "Choose what happens.")
    hands.choose("Add what happens", "gain money")
    assert '"When" changed too' in hands.notices()
    hands.choose("Add a condition", "from Step")
    hands.choose("For whom", "whoever has the fewest")
    written = " ".join(map_text(hands.board).split())
    keys = [
        "title: Grant",
        "when: building",
        "who: fewest",
        "if: {from_step: 2}",
        "then: {gain: 5}",
    ]
    assert sorted(keys, key=written.index) == keys
    assert hands.document.undo_stack.index() == 5


def test_only_what_goes_with_the_rule_is_offered(docked):
    hands = opened(docked, "then: {change: fuel-price, less: 1}")
    assert "that player" not in offered(hands, "For whom")
    assert "coal" in offered(hands, "Add to Where") and "Aden" not in offered(hands, "Add to Where")
    assert not hands.all("How often") and not hands.all("Pick Where on the board")
    verbs = offered(hands, "Outcome 1")
    line = verbs.index("With other changes to the rule")
    assert verbs.index("close or forbid") < line < verbs.index("gain money")
    hands.choose("Outcome 1: what", "spare storage, for any fuel")
    assert offered(hands, "Outcome 1: how") == ["up by"] and not hands.all("Add to Where")
    hands.choose("Outcome 1", "keep plants out of the game")
    assert offered(hands, "For whom") == ["everybody"]
    assert offered(hands, "Add a condition")[:2] == ["the player count is", "Several together"]


def test_what_no_longer_fits_is_carried_over_or_dropped_in_one_step(docked):
    hands = opened(docked, "when: building, who: others, where: {groups: River}, then: {gain: 4}")
    hands.choose("When", "Step 2 starts")
    rule, before = saved_rule(hands), hands.board
    assert (rule.who, rule.where, rule.if_) == (None, None, If(house_in=Where(groups=("River",))))
    hands.choose("When", "all the time")
    assert saved_rule(hands).then == () and "taken out" in hands.notices()
    hands.undo()
    assert (hands.board, hands.notices()) == (before, "")


def test_conditions_keep_their_order_and_a_joint_takes_one_in(docked):
    hands = opened(docked, "if: {order: last, x-why: mercy}, then: {change: income, more: 1}")
    hands.choose("Add a condition", "from Step")
    assert (hands.find("Condition 2").currentText(), focused(hands)) == ("from Step", "Condition 2")
    hands.choose("Condition 1", "at least one of these holds:")
    hands.choose("Add to Condition 1", "before round")
    test = saved_rule(hands).if_
    assert (test.any, test.all) == ((If(order="last"), If(before_round=2)), (If(from_step=2),))
    hands.click("Remove Condition 1.1")
    hands.click("Remove Condition 1.1")
    assert "if: {from_step: 2, x-why: mercy}" in map_text(hands.board)


def test_places_are_picked_and_lit_on_the_board(docked):
    hands = opened(docked, "then: {change: link-price, more: 2}")
    document, form = hands.document, hands.scope.findChild(OwnRuleForm)
    hands.click("Pick Where on the board")
    for part in (Part.link("Corby", "Brill"), Part.city("Aden"), Part.region("East")):
        document.pick(part)
    document.pick(Part.city("Aden"))
    settle()
    assert saved_rule(hands).where == Where(regions=("East",), links=(("Brill", "Corby"),))
    lit = {Part.region("East"), Part.city("Dover"), Part.link("Brill", "Corby")}
    assert (set(form.highlight.parts), document.selection) == (lit, set())
    hands.choose("Outcome 1: what", "income")
    assert not document.picking
    hands.click("Pick Condition 1 on the board")
    hands.open("fuel")
    assert (document.picking, form.highlight.parts) == (False, ())


def test_a_group_is_made_inside_where(docked):
    hands = opened(docked, "where: {cities: [Corby]}, then: {change: city-price, less: 5}")
    hands.choose("Add to Where", "New group…")
    assert focused(hands) == "Name of the group"
    hands.type("Name of the group", "Coast")
    hands.choose("Icon of the group", "anchor")
    hands.click("Pick the group on the board")
    hands.document.pick(Part.city("Dover"))
    assert hands.overflow() == 0
    hands.click("Done with the group")
    coast = hands.board.group_named["Coast"]
    assert (coast.icon, coast.cities) == ("anchor", ("Corby", "Dover"))
    assert (saved_rule(hands).where, hands.document.picking) == (Where(groups=("Coast",)), False)
    assert "any Coast city" in sheet(hands)


def test_a_change_starts_as_the_one_that_suits_the_places(docked):
    hands = opened(docked, "where: {groups: River}")
    hands.document.edit("Only links", lambda board: edits.change_group(board, "River", cities=()))
    settle()
    hands.choose("Add what happens", "change a price or figure")
    assert sheet(hands) == "Each River link costs 1 more."


def test_the_words_may_be_overwritten_and_restored(docked):
    hands = opened(docked, TOLL)
    mapkits = sheet(hands)
    hands.click("Use my own words")
    hands.keys("Pay <b>2</b>.")
    assert str(sentence_of(saved_rule(hands), hands.board)) == "Pay <b>2</b>."
    assert hands.document.undo_stack.index() == 2
    hands.click("Use Mapkit's words")
    assert (saved_rule(hands).text, sheet(hands)) == ("", mapkits)


def test_focus_and_scroll_position_outlast_an_edit(docked):
    hands = opened(docked, f"when: step-2, then: [{'{gain: 1}, {change: income, more: 1}, ' * 4}]")
    QTest.qWait(50)
    blank = hands.focus("Outcome 7")
    bar = next(a for a in hands.scope.findChildren(QScrollArea) if a.isAncestorOf(blank))
    scrolled = bar.verticalScrollBar().value()
    hands.press(Key.Key_Down)
    assert hands.document.undo_stack.index() == 0
    QTest.keyClicks(blank.view(), "pay m")
    QTest.keyClick(blank.view(), Key.Key_Return)
    settle()
    assert saved_rule(hands).then[6] == Outcome(pay=1)
    assert (QApplication.focusWidget(), bar.verticalScrollBar().value()) == (blank, scrolled)
    assert scrolled > 0
    hands.focus("Outcome 8")
    for blank in (": what", ": how", ": amount", ": how long"):
        hands.press(Key.Key_Tab)
        assert focused(hands) == f"Outcome 8{blank}"
    hands.press(Key.Key_Tab)
    hands.press(Key.Key_Tab)
    hands.press(Key.Key_Space)
    assert (len(saved_rule(hands).then), focused(hands)) == (7, "Add what happens")


def test_what_cannot_be_read_is_kept_and_told(docked):
    hands = opened(
        docked, "wen: building, x-by: me, when: building, then: [{gain: lots}, {pay: 2}]"
    )
    assert 'not "lots"' in hands.notices() and "wen: building" in hands.notices()
    hands.choose("When", "Step 2 starts")
    assert "then: [{gain: lots}, {pay: 2}]" in map_text(hands.board)
    hands.type("What happens, as written", "[{gain: 7}, {pay: 2}]")
    assert hands.find("Outcome 1: amount").text() == "7"
    hands.click("Take out what does not fit")
    assert "wen:" not in map_text(hands.board) and "x-by: me" in map_text(hands.board)
    assert hands.notices() == ""


def test_words_that_clash_in_a_file_stay_until_the_designer_decides(docked):
    hands = opened(docked, "once: a-game, then: {gain: 3}")
    hands.choose("Add a condition", "from Step")
    assert saved_rule(hands).then == (Outcome(gain=3),)
    assert hands.find("Outcome 1: amount").accessibleDescription() == (
        '"gain money" happens at a moment, so choose one under "When".'
    )
    hands.choose("When", "a player buys fuel")
    assert (saved_rule(hands).once, hands.notices()) == ("a-game", "")


def test_a_number_or_a_name_that_cannot_be_taken_changes_nothing(docked):
    hands = opened(docked, TOLL, f"title: Other, {TOLL}")
    for name, text, why in (
        ("Outcome 1: amount", "-3", 'not "-3"'),
        ("Name of the rule", "Other", "already a rule named"),
        ("Name of the rule", "", "needs a name"),
    ):
        hands.type(name, text)
        assert why in hands.notices() and hands.document.undo_stack.index() == 0


def test_half_typed_text_never_reaches_the_next_rule(docked):
    hands = opened(docked, TOLL, f"title: Other, {TOLL}")
    rest = hands.board.rules[1:]
    hands.type("Outcome 1: amount", "7", None)
    hands.document.edit("Elsewhere", lambda board: replace(board, rules=rest))
    hands.wait()
    assert hands.board.rules == rest and not hands.all("Name of the rule")


def test_variants_and_acceptances_follow_a_rules_name(docked):
    rest = "variants: {Free: {drop_rules: [Mine]}}\n"
    rest += "accept: [{code: doubtful-rule, about: 'own-rule: Mine', reason: Meant.}]\n"
    hands = docked(with_rules(f"title: Mine, {TOLL}") + rest)
    hands.open("rules")
    hands.unfold("Mine")
    hands.type("Name of the rule", "Toll")
    assert hands.board.variants[0].drop_rules == ("Toll",)
    assert hands.board.accept[0].about == "own-rule: Toll"
    assert hands.all("Remove Toll") and focused(hands) == "Name of the rule"


def add_from_catalogue(hands, search, button="Add"):
    page = hands.scope
    hands.click("Add a rule")
    hands.enter_dialog()
    hands.keys(search)
    titles = [title.strip() for (title,) in hands.rows("Catalogue")]
    hands.click(button)
    hands.scope = page
    hands.window.activateWindow()
    settle()
    return titles


def test_ready_made_rules_are_found_by_everyday_words_and_open_at_their_gap(docked):
    hands = docked(RIVER)
    hands.open("rules")
    assert {"Toll", "Dearer cities", CATALOGUE["entry-costs"].title} < set(
        add_from_catalogue(hands, "toll")
    )
    assert "Linking bonus" in add_from_catalogue(hands, "bonus")
    assert add_from_catalogue(hands, "opens")[1] == "Late region"
    assert focused(hands) == "Add to Where"
    hands.click("Pick Where on the board")
    for city in ("Aden", "Dover"):
        hands.document.pick(Part.city(city))
    settle()
    assert (saved_rule(hands).where, hands.notices()) == (Where(regions=("North", "East")), "")


def test_an_official_rule_becomes_a_copy_that_can_be_changed(docked):
    rules = "rules: [{fuel-discount: {cities: [Aden]}}, trust]\n"
    hands = docked(RIVER + rules + "variants: {Plain: {drop_rules: [fuel-discount]}}\n")
    hands.open("rules")
    hands.unfold("Fuel discount")
    hands.click("Make it my own, to change it freely")
    hands.choose("Add to Where", "oil")
    rule = saved_rule(hands, 0)
    assert (rule.where.fuels, rule.if_.house_in.cities) == (("garbage", "oil"), ("Aden",))
    assert hands.board.variants[0].drop_rules == ("Fuel discount",)
    add_from_catalogue(hands, "fuel discount", "Add a copy that I can change")
    copy = saved_rule(hands)
    assert (copy.title, copy.if_.house_in.cities) == ("Fuel discount 2", ())


def test_rules_are_built_in_a_variant_too(docked):
    hands = docked(RIVER + "variants: {Hard: {connections: [[Aden, Dover, 9]]}}\n")
    hands.open("variants")
    hands.unfold("Rules")
    tunnel = TOLL.replace("groups: River", "links: [[Aden, Dover]]")
    wanted = read_rules(parse_map(with_rules(f"title: Mine, {tunnel}")))[0]
    build(hands, wanted)
    assert (hands.overflow(), hands.notices()) == (0, "")
    add_from_catalogue(hands, "flux")
    (variant,) = hands.board.variants
    assert (read_rule(variant.rules[0]), len(variant.rules)) == (wanted, 2)
    assert (hands.board.rules, hands.board.deck) == ((), None)
    assert len(deck_of(replace(hands.board, deck=variant.deck)).plants) == 43


@pytest.mark.parametrize("in_a_variant", [False, True])
def test_a_finding_leads_to_the_blank_at_fault(docked, in_a_variant):
    broken = "title: Second, when: building, if: {no_house_in: {cities: Atlantis}}, then: {gain: 1}"
    board = parse_map(with_rules(f"title: First, {TOLL}", broken))
    whole = replace(load_map("germany"), groups=(Group("River", cities=("Kiel",)),))
    variants = (Variant("Odd", rules=board.rules),)
    hands = docked(
        replace(whole, **{"variants": variants} if in_a_variant else {"rules": board.rules})
    )
    hands.open("problems")
    hands.click_row("Problems", "Atlantis")
    hands.click(f"Go to {'Variants' if in_a_variant else 'Rules'}")
    assert focused(hands) == "Add to Condition 1"
    assert "Atlantis" in QApplication.focusWidget().accessibleDescription()


def test_what_only_the_validator_finds_shows_beside_its_blank_too(docked):
    hands = docked(with_rules("title: Mine, if: {owns: colal}, then: {change: income, more: 1}"))
    hands.open("rules")
    hands.unfold("Mine")
    assert 'Did you mean "coal"?' in hands.find("Add to Condition 1").accessibleDescription()
    hands.choose("Add to Condition 1", "coal")
    hands.click("Remove colal from Condition 1")
    hands.wait()
    assert hands.notices() == ""


def test_an_open_rule_follows_its_places(docked):
    hands = opened(docked, "where: {cities: Aden}, then: {change: city-price, more: 1}")
    hands.document.edit("Rename", lambda board: edits.rename_city(board, "Aden", "Avon"))
    settle()
    assert hands.all("Remove Avon from Where") and "Avon" in sheet(hands)
    hands.document.edit("Delete", lambda board: edits.remove_cities(board, ["Avon"]))
    settle()
    assert hands.notices() == 'Choose at least one for "Cities".'


def test_hasty_hands_break_nothing_and_undo_takes_it_all_back(docked):
    hands = opened(docked, TOLL)
    start, rng = hands.board, Random(1)
    for _ in range(40):
        forms = [form for form in hands.window.findChildren(OwnRuleForm) if form.isVisible()]
        (hands.scope,) = forms
        fidget(hands, rng)
        assert read_rules(parse_map(map_text(hands.board))) == read_rules(hands.board)
    assert hands.document.undo_stack.index() > 5
    hands.document.undo_stack.setIndex(0)
    assert hands.board == start


def test_the_sentence_follows_a_number_as_it_is_typed(docked):
    hands = opened(docked, "when: building, then: {gain: 5}")
    hands.type("Outcome 1: amount", "20", None)
    assert "you gain 20" in sheet(hands) and saved_rule(hands).then[0].gain == 5
    hands.keys("x")
    assert "you gain 5" in sheet(hands)
    hands.type("Outcome 1: amount", "7", Key.Key_Escape)
    assert "you gain 5" in sheet(hands)


@pytest.mark.parametrize(
    ("rule", "is_asked"),
    [
        ("when: building", True),
        ("when: building, who: first-to-do-it", False),
        ("when: step-2", False),
        ("when: step-2, once: a-game", True),
        ("card: event", False),
        ("card: {copies: 2}", True),
    ],
)
def test_how_often_is_asked_only_of_what_can_happen_twice(docked, rule, is_asked):
    assert bool(opened(docked, f"{rule}, then: {{gain: 5}}").all("How often")) == is_asked


def test_a_payment_goes_to_another_player_until_it_becomes_a_gain(docked):
    hands = opened(docked, "when: phase-5, who: most, then: {pay: 5}")
    hands.choose("More for Outcome 1", words.EXTRAS["paid_to"][1])
    assert "you pay 5 to the last in the player order" in sheet(hands)
    hands.choose("Outcome 1, paid to", "the first in the player order")
    assert saved_rule(hands).then == (Outcome(pay=5, paid_to="first-in-order"),)
    hands.choose("Outcome 1", "gain money")
    assert saved_rule(hands).then == (Outcome(gain=5),)
