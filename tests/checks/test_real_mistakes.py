"""Mistakes that people made: in ten files from public projects, and in one project's history."""

import json
import re
from dataclasses import replace

import pytest

from mapkit.checks import check_map
from mapkit.checks.compare import compare
from mapkit.formats.loader import open_files
from mapkit.formats.shipped import board_names
from mapkit.model import Connection, edits
from mapkit.spelling import folded
from tests.checks.samples import found, official_graph, own_copy, shipped, with_code
from tests.shared import shared

WILD = [
    "STEP-tw-travelling_costs.json",
    "alexeliecohen-file",
    "amirbawab-Germanymap.xml",
    "brentjohnson-germany.toml",
    "grnt426-germany_cities.txt",
    "grnt426-germany_connections.txt",
    "mathewmariani-map_canada.xml",
    "rkdarst-benelux.yaml",
    "rkdarst-china.graphml",
    "tomwetjens-germany.yaml",
]
# How each kind of mistake is listed, and the codes that report it. Groups are cities.
KINDS = {
    r"missing link: (.+) - (.+) \d+": {"missing-link", "missing-city"},
    r"link not on the board: (.+) - (.+) \d+": {"extra-link"},
    r"wrong cost: (.+) - (.+) is .*": {"wrong-cost"},
    r"duplicate link with two costs: (.+) - (\S+) .*": {"conflicting-costs"},
    r"duplicate link: (.+) - (\S+) .*": {"duplicate-link"},
    r"missing city: (.+)": {"missing-city"},
    r"city (?:without links|cut off from the rest): (\w+).*": {"city-without-links"},
    r"not planar": {"not-planar"},
    r"region in two pieces: ([^ ,]+).*": {"split-region"},
    r"two regions share .*": {"wrong-region"},
    r"misspelled endpoint: (?:key )?([^ ,]+).*": {"unknown-city"},
    r"undeclared endpoint: (.+)": {"unknown-city"},
    r"one-sided link: (.+) to (.+) \d+": {"one-sided-link"},
    r"empty region: (.+)": {"city-without-region"},
    r"misspelled name: (\S+) for .*": {"other-spelling"},
}


@pytest.mark.parametrize("file", WILD)
def test_a_wild_file(file):
    listed = json.loads(shared("wild-maps", "expected.json").read_text(encoding="utf-8"))[file]
    board = open_files(shared("wild-maps", file)).board
    assert len(board.city_named) == listed["cities"]
    findings, official_names = check_map(board), {}
    if listed["board"] in board_names():
        official = shipped(listed["board"])
        assert any(f"--against {listed['board']}" in finding.message for finding in findings)
        findings += check_map(board, official)
        official_names = compare(board, official).cities

    def names(finding):
        return {
            folded(n) for city in finding.cities for n in (city, official_names.get(city, city))
        }

    true = []
    for mistake in listed["mistakes"]:
        ((match, codes),) = (
            (m, c) for kind, c in KINDS.items() if (m := re.fullmatch(kind, mistake))
        )
        cities = set(map(folded, match.groups()))
        reports = [f for f in findings if f.code in codes and cities <= names(f)]
        assert reports, mistake
        true += reports
    # A file that holds only half a map cannot be played, and that is no false error.
    halves = {"no-regions": listed["regions"], "no-links": listed["connections"]}
    errors = [f for f in findings if f.severity == "error" and halves.get(f.code) != 0]
    assert [str(error) for error in errors if error not in true] == []


def test_two_wild_files_make_one_sound_map():
    files = (
        shared("wild-maps", f"grnt426-germany_{part}.txt") for part in ("cities", "connections")
    )
    findings = check_map(open_files(*files).board, shipped("germany"))
    assert [str(finding) for finding in findings if finding.severity == "error"] == []


def without(a, b):
    return lambda board: edits.disconnect(board, a, b)


def costing(a, b, cost):
    return lambda board: edits.connect(board, a, b, cost)


def misread(names):
    def plant(board):
        for right, wrong in names.items():
            board = edits.rename_city(board, right, wrong)
        return board

    return plant


def far_off(board):
    x, _ = board.city_named["Salt Lake City"].at
    return edits.move_cities(board, {"Salt Lake City": (x, 13409)})


def city_twice(board):
    return replace(board, cities=(*board.cities, board.city_named["Livorno"]))


def link_twice(board):
    link = Connection("Rivière-du-Loup", "Rimouski", 12)
    return replace(board, connections=(*board.connections, link))


def early_slots(board):
    late = [city.name for city in board.cities if city.slots == (15, 20)]
    return edits.change_cities(board, late, opens=(2, 2))


USA = {"Norfolk": "Horecin", "Memphis": "Menphis", "Salt Lake City": "Saltlake City"}
CHINA = {"Baotou": "Badtou", "Guiyang": "Chiyang", "Qingdao": "Qingoad", "Yinchuan": "Yinchjan"}
BADEN = {"Göppingen": "Coppingen", "Karlsruhe": "Karlsruhf", "Lahr": "Laha"}
AFRICA = {"Newcastle": "Abc", "Pietermaritzburg": "Def", "Mthatha": "Jkl"}
AFRICA |= {"George": "Ceorci", "Kuruman": "Xuruman"}
AUSTRALIA = {"Geraldton": "Geraloton", "Coober Pedy": "Goober Pedy", "Sydney 2": "Syndney 2"}
# The board, the mistake, its findings with --against, and the code that it gives without.
PAST = [
    ("usa", far_off, ["far-city"], "far-city"),
    ("italy", city_twice, ["duplicate-city"], "duplicate-city"),
    ("italy", without("Ancona", "Pescara"), ["missing-link"], "unlinked-neighbours"),
    ("italy", without("Brescia", "Piacenza"), ["missing-link"], None),
    ("quebec", link_twice, ["duplicate-link"], "duplicate-link"),
    ("russia", without("Tula", "Ryazan"), ["missing-link"], "unlinked-neighbours"),
    ("russia", costing("Moscow", "Yaroslavl", 0), ["wrong-cost"], "cheaper-detour"),
    ("russia", without("Novosibirsk", "Kemerovo"), ["missing-link"], None),
    ("china", costing("Changchun", "Jilin", 5), ["wrong-cost"], None),
    ("europe", costing("Randstad", "Rhein-Ruhr", 4), ["extra-link"], "not-planar"),
    ("japan", early_slots, ["wrong-slots"] * 5, None),
    # Saltlake City differs only by a space, which is not reported.
    ("usa", misread(USA), ["other-spelling"] * 2, None),
    ("china", misread(CHINA), ["other-spelling"] * 4, None),
    ("baden-wuerttemberg", misread(BADEN), ["other-spelling"] * 3, None),
    ("south-africa", misread(AFRICA), ["other-spelling"] * 5, None),
    ("australia", misread(AUSTRALIA), ["other-spelling"] * 3, None),
    ("northern-europe", misread({"Rīga": "Rica"}), ["other-spelling"], None),
]


@pytest.mark.parametrize(("name", "plant", "codes", "alone"), PAST)
def test_a_past_mistake(name, plant, codes, alone):
    right = own_copy(name) if name in board_names() else official_graph(name)
    # Boards that are not shipped lack the rules that make them playable.
    known = {finding.code for finding in found(right)}
    wrong = plant(right)
    assert [f.code for f in found(wrong, right) if f.code not in known] == codes
    assert {finding.code for finding in found(wrong)} - known == {alone} - {None}
    if alone is None:
        (note,) = with_code(wrong, "copy-of-board")
        assert "Differences:" in note.message
