from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from editor.board import Part
from editor.panels.tables.sheet import paste_cities, pasted_links
from mapkit.errors import EditError
from mapkit.formats.mapfile import map_text
from mapkit.model import City, Map
from tests.editor.panels.hands import Key, settle
from tests.editor.panels.samples import SMALL


def tables(docked, source=SMALL, tab="Cities"):
    hands = docked(source)
    hands.without_checks()
    hands.open("tables")
    hands.tab(tab)
    return hands


def links_of(board):
    return [(link.a, link.b, link.cost) for link in board.connections]


def test_a_copied_board_pastes_into_a_blank_map(docked):
    japan, blank = tables(docked, "japan"), tables(docked, Map())
    for tab in ("Cities", "Links"):
        japan.tab(tab)
        japan.click("Copy all")
        blank.tab(tab)
        blank.click("Paste rows")
    assert blank.document.undo_stack.count() == 2
    assert links_of(blank.board) == links_of(japan.board)
    ours, theirs = (
        [(c.name, c.region, c.at, c.slot_prices, c.slot_steps) for c in hands.board.cities]
        for hands in (blank, japan)
    )
    assert ours == theirs


def test_rows_are_matched_by_name_and_headings_tell_the_columns(docked):
    hands = tables(docked)
    hands.paste("Cities", 0, 0, "Notes\tGebiet\tStadt\r\nx\tEast\tCorby\r\n\r\ny\tWest\tŁódź\r\n")
    assert [(c.name, c.region) for c in hands.board.cities[2:]] == [
        ("Corby", "East"),
        ("Dover", "East"),
        ("Łódź", "West"),
    ]
    assert hands.board.cities[2].slots == (10, 15)
    assert hands.notices() == "Added 1 city (Łódź) and 1 region (West)."


def test_a_bad_row_stops_the_whole_paste(docked):
    hands = tables(docked, tab="Links")
    hands.paste("Links", 0, 0, "Aden\tDover\t4\nAden\tCorby\tfar\n")
    assert "Nothing was pasted. Row 2: A cost" in hands.notices()
    assert hands.document.undo_stack.count() == 0


@pytest.mark.parametrize(
    "rows",
    [
        [["A", "B", "3"]],
        [["A, B, 3"]],
        [["A;B;3.0"], [""]],
        [["Cost (Elektro)", "Von", "Nach"], ["3", "A", "B"]],
        [["A", "B", "3"], ["B", "A", "3"]],
    ],
)
def test_ways_to_write_a_link(rows):
    assert pasted_links(rows) == [("A", "B", 3)]


def test_rows_that_disagree_are_refused():
    with pytest.raises(EditError, match="twice, at 3 and at 4"):
        pasted_links([["A", "B", "3"], ["B", "A", "4"]])
    with pytest.raises(EditError, match="Row 2: A is there twice"):
        paste_cities(Map(), [["A", "North"], ["A", "South"]], {})


def test_a_first_row_is_no_heading_for_one_telling_word():
    assert paste_cities(Map(), [["Ort", "Alps"]], {}).cities == (City("Ort", "Alps"),)


def test_any_paste_gives_a_map_or_a_refusal():
    rng = Random(5)
    cells = ["", "A", "B", "3", "-1", "1e99", "nan", "x", "Name", "cost", '"', "a,b,\0", "1 2 9"]
    for _ in range(400):
        rows = [rng.choices(cells, k=rng.randint(1, 7)) for _ in range(rng.randint(1, 3))]
        for paste in (pasted_links, lambda given: map_text(paste_cities(Map(), given, {}))):
            try:
                paste(rows)
            except EditError as error:
                assert str(error).endswith((".", "?"))


@pytest.mark.parametrize("key", [Key.Key_Tab, Key.Key_Return])
def test_a_link_is_typed_into_the_last_row(docked, key):
    hands = tables(docked, tab="Links")
    hands.click_cell("Links", 3)
    for text in ("aden", "Do", "17"):
        hands.keys(text)
        hands.press(key)
    assert links_of(hands.board)[3:] == [("Aden", "Dover", 17)]
    assert hands.find("Links").currentIndex().row() == 4


def test_a_link_to_a_misspelled_city_is_mended_in_place(docked):
    hands = tables(docked, SMALL.replace("Corby, Dover", "Corby, Dovre"), "Links")
    hands.paste("Links", 2, 1, "Dovr")
    assert 'Did you mean "Dover"?' in hands.notices()
    hands.paste("Links", 2, 1, "Brill")
    assert "connected already" in hands.notices()
    hands.paste("Links", 2, 1, "Dover")
    assert links_of(hands.board)[2] == ("Corby", "Dover", 9)


def test_edits_in_a_sorted_table_reach_the_rows_that_are_shown(docked):
    hands = tables(docked, tab="Links")
    hands.find("Links").sortByColumn(2, Qt.SortOrder.DescendingOrder)
    assert [row[2] for row in hands.rows("Links")] == ["12", "9", "8", ""]
    hands.paste("Links", 0, 2, "1\n2\n")
    assert [link.cost for link in hands.board.connections] == [8, 1, 2]
    hands.click_cell("Links", 2)
    hands.press(Key.Key_Delete)
    assert links_of(hands.board) == [("Brill", "Corby", 1), ("Corby", "Dover", 2)]


def test_the_table_and_the_board_share_the_selection(docked):
    hands = tables(docked)
    hands.click_cell("Cities", 2, 1)
    assert hands.document.selected_cities == ["Corby"]
    hands.document.select([Part.city("Aden"), Part.city("Dover")])
    settle()
    assert hands.find("Cities").chosen_keys() == ["Aden", "Dover"]
    hands.type("Find", "nor", None)
    assert [row[0] for row in hands.rows("Cities")] == ["Aden", "Brill", "add…"]


def test_cells_of_cities(docked):
    hands = tables(docked)
    hands.type_cell("Cities", 0, 4, "10 10 20")
    hands.type_cell("Cities", 0, 5, "1 1")
    hands.type_cell("Cities", 0, 0, "Arden")
    hands.type_cell("Cities", 4, 0, "Ely")
    first = hands.board.cities[0]
    assert (first.name, first.slots, first.opens) == ("Arden", (10, 10, 20), (1, 1, 3))
    assert (hands.board.cities[4], hands.board.link("Arden", "Brill").cost) == (
        City("Ely", "North"),
        8,
    )
    hands.click_cell("Cities", 1)
    hands.press(Key.Key_Delete)
    assert links_of(hands.board) == [("Corby", "Dover", 9)]


def test_a_name_never_reaches_a_spreadsheet_as_a_formula(docked):
    hands = tables(docked, SMALL.replace("Dover", "=A1").replace("[100, 80]", "[-5, 80]"))
    before = hands.board
    hands.click("Copy all")
    copied = QApplication.clipboard().text()
    assert "\n'=A1\t" in copied
    assert "\t-5\t" in copied
    hands.click("Paste rows")
    assert hands.board == before
