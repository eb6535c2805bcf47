"""Exporting, comparing and the hint at a copy hold for every shipped board."""

from dataclasses import replace

import pytest

from mapkit.checks import check_map
from mapkit.checks.advice.copies import resembled_board, shipped_links
from mapkit.formats.exporters import export_map
from mapkit.formats.loader import open_files
from mapkit.formats.shipped import board_names
from mapkit.model import edits
from tests.checks.samples import own_copy, shipped, with_code


def exported(board, folder):
    export_map(board, folder / "copy.csv")
    return open_files(folder / "copy.csv").board


@pytest.mark.parametrize("name", board_names())
def test_a_faithful_spreadsheet_is_known_for_a_copy_and_not_blamed(name, tmp_path):
    copy = exported(shipped(name), tmp_path)
    assert resembled_board(copy) == name
    assert len(shipped_links(name)) == len(copy.links)
    assert [str(f) for f in check_map(copy, shipped(name)) if f.code != "not-compared"] == []


def test_a_spreadsheet_is_still_blamed_for_its_own_mistakes(tmp_path):
    benelux = shipped("benelux")
    moved = edits.set_region(benelux, ["Luxembourg"], "Flanders")
    findings = with_code(exported(moved, tmp_path), "wrong-region", benelux)
    assert [finding.cities for finding in findings] == [("Luxembourg",)]


def test_the_same_cities_with_other_costs_are_no_copy():
    france = own_copy("france")
    links = tuple(replace(link, cost=link.cost + 1) for link in france.connections)
    assert resembled_board(replace(france, connections=links)) is None
    assert resembled_board(replace(france, connections=())) == "france"


def test_two_regions_under_one_name_can_be_parted():
    germany = own_copy("germany")
    north, south = (germany.city_named[city].region for city in ("Kiel", "München"))
    joined = edits.remove_region(edits.set_region(germany, germany.members[south], north), south)
    (finding,) = with_code(joined, "split-region")
    parted = finding.fixes[0].apply(joined)
    assert {*parted.members.values()} == {*germany.members.values()}
