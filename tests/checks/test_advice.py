"""The checks of design and drawing: silent on the official boards, and one finding a cause."""

from dataclasses import replace

import pytest

from mapkit.checks import check_map, playtests
from mapkit.checks.advice.copies import resembled_board, shipped_cities
from mapkit.checks.registry import Code, checks
from mapkit.formats.mapfile import parse_map
from mapkit.formats.shipped import board_names
from mapkit.model import edits
from mapkit.spelling import folded
from tests.checks.samples import SMALL, found, only, own_copy, shipped, with_code

GERMANY = own_copy("germany")
UNPLACED = edits.change_cities(GERMANY, GERMANY.city_named, at=None)
ADVICE = {c.name for one in checks() if ".advice." in one.run.__module__ for c in one.codes}


def advice(board):
    """Findings without those on playability, which follow from the same mistakes."""
    return [f for f in found(board) if f.code in ADVICE]


def at(name):
    return GERMANY.city_named[name].at


# A check that nags about any other official board is wrong.
ODDITIES = {
    "australia": {"split-map", "split-region", "unlinked-neighbours"},
    "bremen": {"region-size"},
    "china": {"split-region"},
    "italy": {"split-region"},
    "manhattan": {"region-count", "region-size"},
    "south-africa": {"unlinked-neighbours"},
    "uk-ireland": {"region-size", "split-map"},
}


@pytest.mark.parametrize("name", board_names())
def test_shipped_boards_are_clean(name):
    assert check_map(shipped(name)) == []
    accepted = {entry.code for entry in shipped(name).accept}
    # A board that stands out in playtests says why. The three best known may not stand out.
    if name not in ("germany", "usa", "france"):
        accepted -= {code.name for code in vars(playtests).values() if isinstance(code, Code)}
    assert accepted == ODDITIES.get(name, set())
    assert all(entry.reason for entry in shipped(name).accept)


@pytest.mark.parametrize("name", ["Kiel ", " Kiel", "Kiel\u200b", "Kiel\u00a0"])
def test_stray_spaces(name):
    board = edits.rename_city(GERMANY, "Kiel", name)
    (fix,) = only(board, "stray-spaces").fixes
    assert fix.safe and fix.apply(board) == GERMANY


@pytest.mark.parametrize("slip", ["kassel", "Kasel", "Kassell", "Kássel"])
def test_a_city_in_two_spellings(slip):
    board = edits.add_city(UNPLACED, slip, GERMANY.city_named["Kassel"].region)
    board = edits.connect(edits.disconnect(board, "Kassel", "Fulda"), slip, "Fulda", 8)
    (finding,) = with_code(board, "similar-names")
    assert finding.cities == (slip, "Kassel")
    assert found(finding.fixes[0].apply(board)) == []


@pytest.mark.parametrize(
    "names",
    [
        {"Kiel": "Paris 1", "Bremen": "Paris 2"},
        {"Flensburg": "Frankfurt-M", "Duisburg": "Frankfurt-O"},
        {"München": "Homburg"},
        {"Kiel": "北京", "Bremen": "南京"},
    ],
)
def test_names_that_are_alike_on_purpose(names):
    board = UNPLACED
    for old, new in names.items():
        board = edits.rename_city(board, old, new)
    assert found(board) == []


def test_a_region_in_two_spellings():
    board = edits.set_region(edits.add_region(GERMANY, "Nort-West"), ["Flensburg"], "Nort-West")
    (finding,) = with_code(board, "similar-names")
    assert finding.fixes[0].apply(board) == GERMANY


def test_empty_region():
    board = edits.add_region(GERMANY, "Alps")
    assert only(board, "empty-region").fixes[0].apply(board) == GERMANY


def test_a_city_in_the_next_region_is_one_finding_on_sizes():
    board = edits.set_region(GERMANY, ["Lübeck"], "North-West")
    (finding,) = advice(board)
    assert (finding.code, finding.severity, len(finding.regions)) == ("region-size", "warning", 2)


def test_two_regions_under_one_name_are_one_finding():
    south = GERMANY.city_named["München"].region
    board = edits.remove_region(
        edits.set_region(GERMANY, GERMANY.members[south], "North-West"), south
    )
    (finding,) = advice(board)
    assert finding.code == "split-region" and "two regions" in finding.message


def test_merged_regions_count_as_one_zone():
    apart = replace(own_copy("benelux"), rules=())
    assert [f.code for f in advice(apart) if f.code.startswith("region-")] == ["region-size"]


def test_split_region_names_the_part_that_is_cut_off():
    (finding,) = with_code(edits.disconnect(own_copy("usa"), "Cheyenne", "Denver"), "split-region")
    assert (finding.cities, finding.regions) == (("Denver",), ("Northwest",))


def test_one_link_zone():
    board = own_copy("japan")
    zone = set(board.members["Hokkaido and Tohoku"])
    first, *others = (link for link in board.connections if len(link.ends & zone) == 1)
    for link in others:
        board = edits.disconnect(board, link.a, link.b)
    assert [f.links for f in with_code(board, "one-link-zone")] == [((first.a, first.b),)]


def test_cities_apart_from_the_rest():
    board = edits.disconnect(edits.disconnect(GERMANY, "Kiel", "Hamburg"), "Kiel", "Lübeck")
    assert [set(f.cities) for f in with_code(board, "split-map")] == [{"Kiel", "Flensburg"}]


@pytest.mark.parametrize(("given", "mended"), [("7FB069", "#7fb069"), ("#abc", "#aabbcc")])
def test_a_colour_that_can_be_understood_has_a_safe_fix(given, mended):
    board = edits.recolor_region(GERMANY, "North-West", given)
    (fix,) = with_code(board, "bad-color")[0].fixes
    assert fix.safe and fix.apply(board).region_named["North-West"].color == mended


def test_same_colour_unless_merged():
    first, second = GERMANY.regions[:2]
    board = edits.recolor_region(GERMANY, second.name, first.color.upper())
    assert found(only(board, "same-color").fixes[0].apply(board)) == []
    benelux = own_copy("benelux")
    merged = edits.recolor_region(benelux, "Luxembourg", benelux.region_named["Wallonia"].color)
    assert found(merged) == []


def test_cheaper_detour():
    finding = only(edits.connect(UNPLACED, "Kiel", "Hamburg", 18), "cheaper-detour")
    assert "Lübeck costs 10" in finding.message


@pytest.mark.parametrize(("a", "b", "cost"), [("Flensburg", "Kiel", 44), ("Berlin", "Torgelow", 0)])
def test_odd_cost(a, b, cost):
    findings = with_code(edits.connect(GERMANY, a, b, cost), "odd-cost")
    assert [set(f.cities) for f in findings] == [{a, b}]


def test_a_forgotten_free_link_is_suggested():
    board = edits.disconnect(GERMANY, "Halle", "Leipzig")
    finding = only(board, "unlinked-neighbours")
    assert finding.fixes[0].apply(board).link("Halle", "Leipzig").cost == 0


@pytest.mark.parametrize("board", [GERMANY, UNPLACED], ids=["placed", "unplaced"])
def test_the_links_that_break_planarity_are_named(board):
    wrong = [("Hamburg", "Halle", 30), ("Augsburg", "Kassel", 30)]
    for link in wrong:
        board = edits.connect(board, *link)
    findings = [f for f in advice(board) if f.code != "cheaper-detour"]
    assert {(f.code, f.cities) for f in findings} == {("not-planar", link[:2]) for link in wrong}


def test_missing_links_do_not_shift_the_blame_for_a_tangle():
    board = edits.connect(UNPLACED, "Berlin", "Frankfurt am Main", 6)
    for ends in (("Dortmund", "Köln"), ("Wiesbaden", "Frankfurt am Main")):
        board = edits.disconnect(board, *ends)
    blamed = [f.cities for f in advice(board) if f.code == "not-planar"]
    assert blamed == [("Berlin", "Frankfurt am Main")]


def test_a_misplaced_city_is_one_finding_for_all_its_crossings():
    (x1, y1), (x2, y2) = at("Erfurt"), at("Nürnberg")
    board = edits.move_cities(GERMANY, {"Bremen": ((x1 + x2) / 2, (y1 + y2) / 2)})
    (finding,) = [f for f in found(board) if f.code in ("crossing-links", "link-through-city")]
    assert finding.cities[0] == "Bremen" and len(finding.links) > 3


def test_a_bend_mends_a_crossing():
    text = """
        cities: {A: {at: [0, 0]}, B: {at: [99, 99]}, C: {at: [99, 0]}, D: {at: [0, 99]}}
        connections: [[A, B, 1], [C, D, 1]]
    """
    board = parse_map(text)
    assert [f.at for f in with_code(board, "crossing-links")] == [(49.5, 49.5)]
    bent = edits.change_connection(board, "A", "B", via=((150.0, -50.0),))
    assert not with_code(bent, "crossing-links")


def test_a_city_far_away_is_one_finding():
    board = edits.move_cities(GERMANY, {"Kassel": (at("Kassel")[0], 13409)})
    assert only(board, "far-city").cities == ("Kassel",)
    assert only(replace(board, size=None), "far-city").cities == ("Kassel",)


def test_a_city_just_off_the_board():
    assert only(edits.move_cities(GERMANY, {"Aachen": (-5, at("Aachen")[1])}), "off-board")


def test_a_heap_of_cities_is_one_finding():
    board = edits.move_cities(GERMANY, dict.fromkeys(GERMANY.city_named, (0, 0)))
    assert len(only(board, "overlapping-cities").cities) == 42


def test_the_quick_list_of_shipped_cities_is_complete():
    for name in board_names():
        assert shipped_cities(name) == set(map(folded, shipped(name).city_named))


def test_only_a_copy_gets_the_hint():
    assert [resembled_board(shipped(name)) for name in board_names()] == board_names()
    assert "--against germany" in with_code(GERMANY, "copy-of-board")[0].message
    assert not with_code(parse_map(SMALL.replace("Aden", "Berlin")), "copy-of-board")
    assert check_map(GERMANY, shipped("germany")) == []
