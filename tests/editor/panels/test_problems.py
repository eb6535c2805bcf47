import re
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from editor.board import Part
from editor.forms.rules_editor import RuleCard
from editor.panels.rail import Rail
from editor.wording.findings import explanation, in_window, rule_name
from mapkit.checks import check_map
from mapkit.checks.compare import compare
from mapkit.checks.registry import codes as every_code
from mapkit.formats.mapfile import load_map, parse_map
from mapkit.model import edits
from tests.editor.panels.hands import Key
from tests.editor.panels.samples import BROKEN, SMALL

SLIP = SMALL.replace("[Corby, Dover, 9]", "[Corby, Dovre, 9]")


def codes(hands):
    hands.wait()
    return [finding.code for finding in hands.document.findings]


def test_a_click_reveals_the_place_and_a_fix_is_one_undo_step(docked):
    hands = docked(SLIP)
    hands.open("problems")
    before, revealed = hands.board, []
    hands.document.revealed.connect(revealed.append)
    hands.click_row("Problems", "Dovre")
    assert Part.city("Corby") in revealed[-1]
    finding = next(f for f in hands.document.findings if f.code == "unknown-city")
    hands.click(finding.fixes[0].title)
    assert "unknown-city" not in codes(hands)
    assert not any("Dovre" in text for (text,) in hands.rows("Problems"))
    hands.undo()
    assert hands.board is before


def test_a_fix_waits_for_the_check_of_the_map_as_it_is(docked):
    hands = docked(SLIP)
    hands.open("problems")
    hands.click_row("Problems", "Dovre")
    fix = hands.find(
        next(f for f in hands.document.findings if f.code == "unknown-city").fixes[0].title
    )
    hands.document.edit("Add", lambda board: edits.add_city(board, "Ely"))
    fix.click()
    assert hands.document.undo_stack.count() == 1
    assert "still being checked" in hands.notices()
    hands.wait()
    assert not hands.notices()


def test_accepting_needs_a_reason_which_can_be_changed_and_withdrawn(docked):
    hands = docked(SMALL)
    hands.open("problems")
    hands.click_row("Problems", "Official boards have")
    hands.click("Accept")
    hands.press(Key.Key_Return)
    assert "needs a reason" in hands.notices()
    hands.type("Reason", "A small map")
    assert "region-count" not in codes(hands)
    hands.click("Show accepted findings")
    hands.type_cell("Accepted findings", 0, 2, "For two")
    assert [(entry.code, entry.reason) for entry in hands.board.accept] == [
        ("region-count", "For two")
    ]
    hands.click("Report again")
    assert "region-count" in codes(hands)


def test_marks_follow_the_switches(docked, monkeypatch):
    hands = docked(SMALL.replace("Brill, 8", "Brill, eight"))
    marks = []
    monkeypatch.setattr(hands.document.scene, "set_problems", marks.append)
    hands.open("problems")
    assert marks[-1][Part.link("Aden", "Brill")] == "error"
    hands.click("Show errors")
    assert "error" not in marks[-1].values()


def test_a_finding_leads_to_the_panel_that_mends_it(docked):
    hands = docked(SMALL + "deck: nwe\n")
    page = hands.open("problems")
    resting = page.height()
    hands.click_row("Problems", "nwe")
    assert page.height() > 2 * resting
    hands.click("Go to Deck")
    assert (hands.sidebar.current, page.height()) == ("deck", resting)


def test_the_keyboard_passes_through_the_list_without_choosing(docked):
    hands = docked(SLIP)
    hands.wait()
    hands.open("problems")
    assert not hands.document.selection
    hands.press(Key.Key_Space)
    assert hands.document.selection


def test_a_rules_finding_has_the_forms_words_and_opens_that_rule(docked):
    hands = docked(
        SMALL + "rules: [{no-start: {cities: [Aden]}}, {no-start: {}}, no-future-market]\n"
    )
    hands.open("problems")
    hands.click_row("Problems", 'No start: It needs "Cities" or "Regions"')
    hands.click("Go to Rules")
    cards = hands.sidebar.page("rules").findChildren(RuleCard)
    assert [card.is_open for card in cards] == [False, True, False]


def test_a_finding_about_some_player_counts_still_names_its_rule():
    use = "\nrules: [no-future-market: {first_round: {6: 5}}]\n"
    board = parse_map(load_map("germany").source.text + use)
    found = [f for f in check_map(board) if f.message.startswith("With ")]
    assert found and {rule_name(finding) for finding in found} == {"no-future-market"}


def test_a_name_that_looks_like_a_key_or_a_line_stays_as_it_is():
    rule = "rules: [{no-start: {cities: [money, 'Ely on line 3, Fen']}}]\n"
    texts = [in_window(finding.text) for finding in check_map(parse_map(SMALL + rule))]
    assert 'No start: The map has no city named "money".' in texts
    assert 'No start: The map has no city named "Ely on line 3, Fen".' in texts


def test_the_rails_button_gives_the_problems_room_and_takes_it_back(docked):
    hands = docked(SLIP)
    page = hands.open("problems")
    resting, heights = page.height(), []
    for _ in range(2):
        hands.sidebar.findChild(Rail).clicked.emit("problems")
        hands.wait()
        heights.append(page.height())
    assert heights[0] > 2 * resting == 2 * heights[1]


def test_no_finding_speaks_of_lines_keys_or_the_command_line():
    twice = "  - [Aden, Brill, 9]\nfigures: {end_cities: 0}\n"
    boards = [parse_map(BROKEN), parse_map(SMALL + twice), replace(load_map("usa"), source=None)]
    findings = [finding for board in boards for finding in check_map(board)]
    findings += compare(
        load_map("korea"), replace(load_map("korea"), rules=(), deck="new")
    ).differences
    raw = re.compile(r"on line|`|--|[a-z]_[a-z]|(market-size|merged-regions):")
    assert {found[0] for f in findings for found in raw.finditer(f.message)} >= {
        "on line",
        "--",
        "d_c",
    }
    texts = [in_window(each.text) for each in findings]
    texts += [in_window(fix.text) for each in findings for fix in each.fixes]
    # Those of a comparison show only why they matter.
    texts += [explanation(code) for code in every_code().values() if "--against`:" not in code.what]
    assert [text for text in texts if raw.search(text)] == []
    assert "Aden – Brill has more than one cost: 8 and 9." in texts


def test_after_a_fix_the_next_difference_is_shown_and_its_button_is_in_the_same_place(docked):
    board = replace(load_map("germany"), source=None)
    for ends in (("Kiel", "Lübeck"), ("Wiesbaden", "Frankfurt am Main")):
        board = edits.disconnect(board, *ends)
    hands = docked(board)
    hands.open("compare")
    hands.click_row("Differences", "Kiel")
    place = hands.find("Add the link at cost 4").geometry()
    hands.click("Add the link at cost 4")
    hands.wait()
    assert hands.document.selection == {Part.city("Wiesbaden"), Part.city("Frankfurt am Main")}
    assert hands.find("Add the link at cost 0").geometry() == place


def test_no_row_is_cut_short(docked):
    ends = (f"{'far ' * words}off" for words in range(30))
    hands = docked(SMALL + "".join(f"  - [Aden, {end}, 1]\n" for end in ends))
    hands.open("problems")
    view = hands.find("Problems")
    assert view.count() >= 30
    for index in (view.model().index(row) for row in range(view.count())):
        option = QStyleOptionViewItem()
        view.initViewItemOption(option)
        view.itemDelegate().initStyleOption(option, index)
        option.rect = view.visualRect(index)
        room = view.style().subElementRect(QStyle.SubElement.SE_ItemViewItemText, option, view)
        room.adjust(3, 0, -3, 0)
        needed = view.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, option.text)
        assert needed.height() <= option.rect.height(), option.text


def test_the_note_on_a_copy_leads_to_the_comparison(docked):
    korea = replace(load_map("korea"), name="USA", rules=())
    hands = docked(korea)
    hands.open("problems")
    hands.click_row("Problems", "Differences: 0 in links, 1 in rules and 0 in tables.")
    hands.click("Go to Compare")
    hands.wait()
    hands.scope = hands.sidebar
    assert '"Split market" of Korea is missing' in hands.rows("Differences")[0][0]
