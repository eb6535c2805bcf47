from pathlib import Path

import pytest

from mapkit import geometry
from mapkit.cli import main
from mapkit.formats.exporters import EXPORTS
from mapkit.formats.mapfile import load_map
from tests.formats.samples import links_of


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cities.csv").write_text("city,region\nA,North\nB,South\n")
    Path("links.csv").write_text("from,to,km,toll\nA,B,90,8\n")


def test_a_list_of_links_becomes_a_map_with_no_crossing(capsys):
    assert main(["convert", "germany", "-o", "g.csv", "--table", "links"]) == 0
    assert main(["convert", "g.csv", "-o", "g.yaml"]) == 0
    board = load_map("g.yaml")
    at = geometry.stated_positions(board)
    assert (len(at), links_of(board)) == (42, links_of(load_map("germany")))
    assert not geometry.crossings(board, at)
    printed = capsys.readouterr()
    assert printed.out == ""
    assert "Wrote g.yaml: 0 regions, 42 cities and 83 links." in printed.err


@pytest.mark.parametrize("inputs", [["cities.csv", "links.csv"], ["cities.csv+links.csv"]])
def test_files_are_joined_and_an_option_settles_a_doubt(inputs, capsys):
    assert main(["convert", *inputs, "-o", "m.yaml"]) == 2
    assert 'links.csv:1:9: The cost could be "km" or "toll"' in capsys.readouterr().err
    assert main(["convert", *inputs, "-o", "m.yaml", "--field", "cost=toll"]) == 0
    board = load_map("m.yaml")
    assert (board.members["South"], links_of(board)) == (("B",), [("A", "B", 8)])


def test_a_plus_in_a_files_name_is_just_a_plus():
    Path("cities.csv+more.csv").write_text("X,Y,1")
    assert main(["convert", "cities.csv+more.csv", "-o", "m.yaml"]) == 0
    assert links_of(load_map("m.yaml")) == [("X", "Y", 1)]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("cities.csv -o cities.csv", "imported from this file"),
        ("cities.csv+gone.csv -o m.yaml", "gone.csv: There is no such file"),
        ("cities.csv -o m.json --table links", "Only CSV and TSV"),
        ("cities.csv -o m.yaml --encoding klingon", "not a known encoding"),
        ("cities.csv -o m.yaml --encoding base64", 'in the encoding "base64"'),
        ("cities.csv -o m.yaml --separator ab", "not one character"),
        ("cities.csv -o m.yaml --columns x,y", "need a name"),
        ("cities.csv -o m.yaml --field price=toll", "is not one of"),
        ("cities.csv -o m.yaml --field cost", "not ROLE=KEY"),
    ],
)
def test_bad_requests_change_nothing(arguments, words, capsys):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert main(["convert", *arguments.split()]) == 2
    assert words in capsys.readouterr().err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_the_help_names_every_suffix_that_can_be_written(capsys):
    assert main(["convert", "--help"]) == 0
    assert {".yaml", *EXPORTS} <= set(capsys.readouterr().out.replace(",", " ").split())
