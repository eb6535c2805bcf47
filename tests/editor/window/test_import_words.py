"""What the window says of an import."""

import ast
import re
from pathlib import Path

import pytest

from editor.wording.findings import reworded
from editor.wording.importing import in_the_forms_words
from editor.wording.refusal import refusal_in_words
from mapkit.checks import check_map
from mapkit.errors import FileError
from mapkit.formats import importers
from mapkit.formats.exporters import export_map
from mapkit.formats.mapfile import load_map
from mapkit.formats.opening import open_files

COMMAND_LINE = re.compile(r"--[a-z]|\bmapkit [a-z]")


def test_every_option_that_an_importer_names_is_a_field():
    texts = [
        re.sub(r"\{\w+\}", "cost", ast.unparse(node))
        for path in Path(importers.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.JoinedStr | ast.Constant)
    ]
    # The piece of an f-string that ends at its role is judged with the whole.
    advice = [text for text in texts if COMMAND_LINE.search(text) and text[-9:-1] != "--field "]
    assert len(advice) > 10
    assert [text for text in advice if COMMAND_LINE.search(in_the_forms_words(text))] == []


def test_advice_away_from_the_dialog_leads_to_it(tmp_path):
    matrix, records = tmp_path / "matrix.csv", tmp_path / "records.json"
    matrix.write_text(",A,B,C\nA,0,3,0\nB,3,0,2\nC,0,2,0\n")
    records.write_text('{"links": [{"from": "A", "to": "B", "cost": 1}, {"to": "B", "cost": 2}]}')
    with pytest.raises(FileError) as refused:
        open_files(matrix)
    (row,) = (f for f in check_map(open_files(records).board) if f.code == "unread-row")
    assert COMMAND_LINE.search(row.message)
    for text in (refusal_in_words(refused.value), reworded(row).message):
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
