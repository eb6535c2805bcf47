import gc
import json
import subprocess
import sys

import pytest
import yaml

from mapkit.errors import FileError
from mapkit.formats.importers.markup import read_xml
from mapkit.formats.loader import open_files
from mapkit.formats.mapfile import load_map, map_text, parse_map, save_map
from tests.formats.samples import FLOW, opened


@pytest.mark.parametrize("name", ["m.yaml", "M.YML", "m.txt", "m"])
def test_mapkits_own_map_is_not_an_import(name, tmp_path):
    board, notes = opened(tmp_path, name, FLOW)
    assert (board, notes, map_text(board)) == (parse_map(FLOW), (), FLOW)


def test_an_own_map_may_lack_its_format_line_and_have_slips(tmp_path):
    text = FLOW.replace("format: 1\n", "").replace("{region: South}", "{regoin: South}")
    board, _ = opened(tmp_path, "m.yaml", text)
    assert not board.source.imported
    assert len(board.rules) == 1


def test_an_own_map_in_json_is_read_whole(tmp_path):
    board, _ = opened(tmp_path, "m.json", json.dumps(yaml.safe_load(FLOW), indent="\t"))
    assert (board, board.source.imported) == (parse_map(FLOW), True)


def test_a_newer_format_is_never_taken_for_another_programs(tmp_path):
    with pytest.raises(FileError, match="newer Mapkit"):
        opened(tmp_path, "m.yaml", "format: 2\nnodes: [a, b]\nlinks: [[a, b, 1]]")


def test_an_own_map_does_not_load_the_importers():
    code = (
        "import sys; from mapkit.cli.common import open_map; open_map('germany');"
        "print([m for m in sys.modules if 'importers' in m or m in ('openpyxl', 'csv', 'numpy')])"
    )
    result = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert result.stdout.strip() == "[]"


TOY_IMPORTER = """
from mapkit.formats.importers.tables import read_rows
from mapkit.model.nodes import Place, Scalar

def read(draft, file):
    source = draft.decode(file, "a wiring list")
    rows = [
        [Scalar(text, place=Place(number, 1, number, 1)) for text in line.split("~")]
        for number, line in enumerate(source.text.splitlines()[1:], 2)
    ]
    with draft.reading(source):
        read_rows(draft, rows, "links")
"""
TOY_SESSION = """
import sys
from mapkit.formats.file_types import FILE_TYPES, FileType
FILE_TYPES["wires"] = FileType("toy", (".wires",), r"\\AWIRES")

from mapkit.cli import main
from mapkit.formats.loader import SUFFIXES, open_files
assert ".wires" in SUFFIXES
main(["info", "--help"])
open_files("germany")
assert "toy" not in sys.modules
for arguments in (["by-suffix.wires"], ["by-content"], ["by-option.csv", "--read-as", "wires"]):
    assert main(["info", *arguments]) == 0
"""


def test_an_importer_is_one_module_and_one_line(tmp_path):
    (tmp_path / "toy.py").write_text(TOY_IMPORTER)
    for name, head in (("by-suffix.wires", "v1"), ("by-content", "WIRES"), ("by-option.csv", "v1")):
        (tmp_path / name).write_text(f"{head}\nAden~Brill~8\nBrill~Corby~0\n")
    result = subprocess.run(
        [sys.executable, "-c", TOY_SESSION], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    assert " or wires" in " ".join(result.stdout.split())
    assert result.stderr.count("Read as a wiring list: 2 links.") == 3


def test_an_unknown_file_type_is_refused(tmp_path):
    with pytest.raises(FileError, match='no file type "ods" to read it as, only csv, '):
        opened(tmp_path, "m.csv", "Aden,Brill,8", read_as="ods")


def test_an_import_is_never_saved_over_its_files(tmp_path):
    texts = {"a.yaml": "# Theirs\nedges: [[A, B, 1]]", "b.txt": "B C 2"}
    for name, text in texts.items():
        (tmp_path / name).write_bytes(text.encode("utf-16"))
    board, _ = open_files(*(tmp_path / name for name in texts))
    for name, text in texts.items():
        with pytest.raises(FileError, match="imported from this file"):
            save_map(board, f"{tmp_path}/./{name}")
        assert (tmp_path / name).read_bytes() == text.encode("utf-16")
    save_map(board, tmp_path / "new.yaml")
    assert (tmp_path / "new.yaml").read_bytes().startswith(b"format: 1\n")
    assert load_map(tmp_path / "new.yaml") == board


def test_an_import_is_called_after_its_file(tmp_path):
    folder = tmp_path / "maps [old]"
    folder.mkdir()
    assert opened(folder, "Ko\u0308ln [2].csv", "Aden,Brill,8").board.name == "Köln [2]"


def test_reading_xml_leaves_nothing_for_the_garbage_collector():
    gc.collect(0)
    gc.disable()
    try:
        read_xml("<map><city name='Aden'/></map>", "m.xml")
        assert gc.collect(0) == 0
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("name", "content", "options", "words"),
    [
        ("m.csv", "Aden,Brill,8", {"separator": "::"}, "cannot stand between cells"),
        ("m.csv", "Aden,Brill,8", {"separator": '"'}, "cannot stand between cells"),
        ("m.csv", "+2AA-,Brill,8", {"encoding": "utf-7"}, "cannot be read as text"),
        ("m.xml", b"<m>\xe9\\ud800</m>", {"encoding": "unicode_escape"}, "read as text"),
        ("m.json", "```json\n[]\n```", {}, "Remove the lines with ```"),
        ("m.xml", "<!DOCTYPE m SYSTEM 'm.dtd'><m>K&ouml;ln</m>", {}, 'entity "&ouml;"'),
    ],
)
def test_what_the_libraries_would_trip_over_is_refused(name, content, options, words, tmp_path):
    with pytest.raises(FileError, match=words):
        opened(tmp_path, name, content, **options)


def test_case_and_spacing_make_no_second_region_or_city(tmp_path):
    homes = {"Aden": "NORTH", "Brill": "North", "Ely": " North ", "New York": "North"}
    data = {"name": None, "cities": homes, "links": [["Aden", "New\xa0York", 8]]}
    board, notes = opened(tmp_path, "m.json", json.dumps(data))
    assert (board.name, [region.name for region in board.regions]) == ("m", ["North"])
    assert {city.region for city in board.cities} == {"North"}
    assert board.connections[0].b == "New York"
    assert any('such as "NORTH" to "North"' in note for note in notes)
