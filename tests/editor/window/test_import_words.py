"""What the window says of an import."""

import re

import pytest

from editor.wording import import_advice
from editor.wording.findings import REWORDED, in_window, refusal_in_words
from mapkit.checks import check_map
from mapkit.errors import FileError
from mapkit.formats.exporters import export_map
from mapkit.formats.import_options import ImportOptions
from mapkit.formats.loader import open_files
from mapkit.formats.mapfile import load_map
from tests.text.ids import ids_in, plain_strings_in

COMMAND_LINE = re.compile(r"--[a-z]|\bmapkit [a-z]")


def test_every_option_that_a_message_names_is_put_in_other_words():
    ids = {text for _, call in ids_in("mapkit/formats", "mapkit/checks") for text in call}
    advice = [text for text in ids if COMMAND_LINE.search(text)]
    assert len(advice) > 10
    words = REWORDED | import_advice.REWORDED
    assert [text for text in advice if COMMAND_LINE.search(words.get(text, text))] == []


def test_no_importer_names_an_option_outside_a_message():
    assert [
        text for text in plain_strings_in("mapkit/formats/importers") if COMMAND_LINE.search(text)
    ] == []


def test_a_role_is_called_as_in_the_form_and_the_users_text_stays(tmp_path):
    (tmp_path / "a.csv").write_text("from,to,cost\nA,B,3\n")
    with pytest.raises(FileError) as refused:
        open_files(tmp_path / "a.csv", options=ImportOptions(fields={"lat": "--part"}))
    assert 'key "--part" to take for “Latitude” under' in refusal_in_words(refused.value)


def test_advice_away_from_the_dialog_leads_to_it(tmp_path):
    matrix, records = tmp_path / "matrix.csv", tmp_path / "records.json"
    matrix.write_text(",A,B,C\nA,0,3,0\nB,3,0,2\nC,0,2,0\n")
    records.write_text('{"links": [{"from": "A", "to": "B", "cost": 1}, {"to": "B", "cost": 2}]}')
    with pytest.raises(FileError) as refused:
        open_files(matrix)
    (row,) = (f for f in check_map(open_files(records).board) if f.code == "unread-row")
    assert COMMAND_LINE.search(row.message)
    for text in (refusal_in_words(refused.value), in_window(row.text)):
        assert "File › Open" in text and not COMMAND_LINE.search(text)


def test_the_dialog_points_a_copy_to_compare_and_says_nothing_twice(towns, tmp_path):
    export_map(load_map("germany"), tmp_path / "typed.csv")
    seen = []

    def read_it(dialog):
        dialog.reader.finish()
        seen.append(towns.named("How it was read", dialog).toPlainText())
        dialog.reject()

    towns.expect(read_it)
    towns.drop(tmp_path / "typed.csv")
    (report,) = seen
    assert report.startswith("This looks like a copy of Germany.") and "Compare" in report
    assert "typed.csv:" not in report and "Read as" not in report
