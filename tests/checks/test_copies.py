"""A copy of an official board gets a note that counts its differences."""

from dataclasses import replace

import pytest

from mapkit.checks import accept, check_map
from mapkit.checks.compare import compare
from mapkit.cli import main
from mapkit.formats.mapfile import load_map, parse_map
from mapkit.formats.shipped import BOARDS, board_names
from mapkit.model import edits
from tests.checks.samples import drop, germany, germany_text, own_copy, shipped, top, with_code

NORTH = "        North:\n"
URANIUM = "          uranium: {track: {9: 2}, start: 2, resupply: [1, 1, 1]}\n"
# A board, a text of its file, what takes its place, and the part that then differs.
BREAKS = [
    ("korea", NORTH, NORTH + URANIUM, "rules"),
    ("korea", "\nrules:", "\nx-rules:", "rules"),
    ("france", "top: [11]", "top: [12]", "rules"),
    ("france", "uranium: {start: 8}", "uranium: {start: 2}", "tables"),
    ("quebec", "top: [13, 18, 22]", "top: [13, 18]", "rules"),
    ("quebec", "  - protected-plants: {fuels: [ecological, fusion]}\n", "", "rules"),
    ("italy", "garbage: {start: 12}", "garbage: {start: 6}", "tables"),
    ("benelux", "  - extra-discard\n", "", "rules"),
    ("central-europe", "[Czechia, Slovakia, Hungary]", "[Czechia, Hungary]", "rules"),
    ("central-europe", "cities: [Wien], amount: 1", "cities: [Wien], amount: 2", "rules"),
    ("china", "step3_size: 4", "step3_size: 5", "rules"),
    ("china", "start: 12", "start: 15", "tables"),
    ("russia", "remove: [6, 14], top", "remove: [6], top", "rules"),
    ("japan", "Osaka, Sapporo, ", "Osaka, ", "rules"),
    ("australia", "path-cap: {cost: 20}", "path-cap: {cost: 25}", "rules"),
    ("india", "  - compulsory-supply\n", "", "rules"),
    ("bremen", "end_cities: {2: 13,", "end_cities: {2: 12,", "tables"),
    ("germany", "format: 1\n", "format: 1\nfuel: {oil: {resupply: {4: [3, 4, 4]}}}\n", "tables"),
    ("usa", "fuel: coal, price: 8", "fuel: coal, price: 9", "variants"),
]


def broken(name, old, new):
    text = shipped(name).source.text
    assert old in text
    return parse_map(text.replace(old, new, 1), "mine.yaml")


def note(board):
    (finding,) = with_code(board, "copy-of-board")
    assert finding.severity == "info"
    return finding.message


@pytest.mark.parametrize(("name", "old", "new", "part"), BREAKS)
def test_a_break_in_a_rule_or_table_is_counted_and_its_fix_mends_it(name, old, new, part):
    board = broken(name, old, new)
    message = note(board)
    assert f" 1 in {part}" in message and "0 in links" in message
    assert message.endswith(f"--against {name}.")
    (difference,) = compare(board, shipped(name)).differences
    assert "There are no differences." in note(difference.fixes[0].apply(board))


def test_each_part_has_its_count_and_accepted_differences_are_left_out():
    changes = top("figures: {money: 60}\nrules: [extra-discard]"), drop("[Kiel, Hamburg, 8]")
    board = edits.connect(germany(*changes), "Kiel", "Flensburg", 5)
    assert "Differences: 2 in links, 1 in rules and 1 in tables." in note(board)
    (rule,) = with_code(board, "different-rule", shipped("germany"))
    assert "0 in rules" in note(accept(board, rule, "It is my remix."))


def test_mending_one_difference_keeps_a_remixs_others():
    board = germany(top("figures: {money: 60, plant_limit: 4}\nrules: [extra-discard, trust]"))
    differences = compare(board, shipped("germany")).differences
    assert len(differences) == 4
    for difference in differences:
        left = compare(difference.fixes[0].apply(board), shipped("germany")).differences
        assert {f.message for f in left} == {f.message for f in differences} - {difference.message}


def test_a_remix_passes_a_strict_check(tmp_path, capsys):
    (tmp_path / "m.yaml").write_text(germany_text(top("figures: {money: 60}")), encoding="utf-8")
    assert main(["check", "--strict", str(tmp_path / "m.yaml")]) == 0
    assert "1 in tables" in capsys.readouterr().out


def test_a_copy_is_known_whatever_its_cities_are_called():
    board = own_copy("usa")
    for number, name in enumerate(list(board.city_named)):
        board = edits.rename_city(board, name, f"Town {number}")
    assert "official board USA" in note(board)


def test_an_official_board_gets_the_note_only_once_it_is_edited():
    for name in board_names():
        assert with_code(shipped(name), "copy-of-board") == []
    assert "1 in rules" in note(replace(shipped("korea"), rules=()))
    assert with_code(edits.move_cities(shipped("usa"), {"Miami": (9, 9)}), "copy-of-board") == []


def test_other_maps_get_none():
    for path in (BOARDS / "examples").glob("*.yaml"):
        assert with_code(load_map(path), "copy-of-board") == []
    # Somebody's own Germany, with no link drawn yet.
    board = own_copy("germany")
    for name in list(board.city_named)[::4]:
        board = edits.rename_city(board, name, name[::-1])
    assert "copy-of-board" not in [f.code for f in check_map(replace(board, connections=()))]
