"""Comparing two maps by their meaning."""

import random
from dataclasses import replace

import pytest

from mapkit.checks.compare import compare
from mapkit.formats.mapfile import parse_map
from mapkit.formats.shipped import board_names
from mapkit.model import Connection, edits
from mapkit.model.source import Source
from tests.checks.samples import SMALL, add, drop, found, germany, only, own_copy, shipped, top

GERMANY = shipped("germany")
DUISBURG = "[Essen, Duisburg, 0]"


def renamed(board, names):
    for old, new in names.items():
        board = edits.rename_city(board, old, new)
    return board


def edited(name, old, new):
    text = shipped(name).source.text
    assert old in text
    return parse_map(text.replace(old, new, 1))


@pytest.mark.parametrize(
    ("code", "board", "cities"),
    [
        ("missing-link", germany(drop(DUISBURG)), {"Essen", "Duisburg"}),
        ("extra-link", germany(add("- [Halle, Hamburg, 11]")), {"Halle", "Hamburg"}),
        ("wrong-cost", germany((DUISBURG, "[Duisburg, Essen, 40]")), {"Essen", "Duisburg"}),
        ("missing-city", edits.remove_cities(GERMANY, ["Flensburg"]), {"Flensburg", "Kiel"}),
        ("wrong-region", edits.set_region(GERMANY, ["Lübeck"], "North-West"), {"Lübeck"}),
        ("wrong-slots", edits.change_cities(GERMANY, ["Kiel"], opens=(1, 1, 3)), {"Kiel"}),
        ("wrong-cost", edits.change_cities(GERMANY, ["Kiel"], entry=4), {"Kiel"}),
        ("different-table", replace(GERMANY, edition="recharged"), set()),
        ("different-table", germany(top("fuel: {oil: {resupply: {3: [2, 3, 5]}}}")), set()),
        ("different-table", germany(top("figures: {money: 60}")), set()),
        ("different-table", germany(top("players: [3, 4]")), set()),
        ("different-table", germany(top("deck: new")), set()),
        ("different-rule", germany(top("rules: [no-obsolescence]")), set()),
    ],
)
def test_each_difference_is_one_error_whose_fix_removes_it(code, board, cities):
    (difference,) = compare(board, GERMANY).differences
    assert (difference.code, difference.severity, set(difference.cities)) == (code, "error", cities)
    assert compare(difference.fixes[0].apply(board), GERMANY).differences == ()
    assert [f for f in found(board, GERMANY) if f.severity == "error"] == [difference]
    (back,) = compare(GERMANY, board).differences
    assert compare(back.fixes[0].apply(GERMANY), board).differences == ()


def test_a_city_that_only_one_map_has():
    less = edits.remove_cities(GERMANY, ["Mannheim"])
    (missing,), (extra,) = compare(less, GERMANY).differences, compare(GERMANY, less).differences
    assert (missing.code, extra.code) == ("missing-city", "extra-city")
    assert missing.at == GERMANY.city_named["Mannheim"].at
    assert len(missing.links) == 4 and "Stuttgart (6)" in missing.message


@pytest.mark.parametrize("name", board_names())
def test_text_is_not_meaning(name):
    board = shipped(name)
    other = edits.change_cities(replace(board, name="Mine", notes=""), board.city_named, at=None)
    other = renamed(other, {city: city.upper().replace(" ", "_") for city in board.city_named})
    for number, region in enumerate(board.region_named):
        other = edits.rename_region(other, region, f"zone {number}")
    links = tuple(Connection(link.b, link.a, link.cost) for link in reversed(other.connections))
    other = replace(other, connections=links, cities=other.cities[::-1])
    assert compare(other, board).differences == compare(board, other).differences == ()


@pytest.mark.parametrize("name", board_names())
def test_cities_are_matched_by_links_alone(name):
    board = shipped(name)
    order = random.Random(1).sample(list(board.city_named), len(board.cities))
    comparison = compare(renamed(board, {city: f"n{i}" for i, city in enumerate(order)}), board)
    assert comparison.plays_the_same
    assert {difference.code for difference in comparison.differences} == {"other-spelling"}


def test_other_spellings_are_no_errors_and_hide_none():
    names = {"Köln": "Cologne", "Fulda": "Fluida", "München": "Muenchen", "Nürnberg": "Nuremberg"}
    names |= {"Frankfurt am Main": "Frankfurt", "Frankfurt (Oder)": "FrankfurtD"}
    board = edits.disconnect(renamed(GERMANY, names), "Cologne", "Trier")
    comparison = compare(board, GERMANY)
    assert {their: our for our, their in comparison.cities.items() if our != their} == names
    errors = [d for d in comparison.differences if d.severity == "error"]
    assert [(d.code, set(d.cities)) for d in errors] == [("missing-link", {"Cologne", "Trier"})]


def test_a_new_city_is_not_taken_for_a_missing_one():
    board = edits.add_city(edits.remove_cities(GERMANY, ["Passau"]), "Husum", "North-West")
    board = edits.connect(board, "Husum", "Flensburg", 3)
    assert {d.code for d in compare(board, GERMANY).differences} == {"missing-city", "extra-city"}


def test_regions_are_matched_by_their_cities_though_their_names_are_swapped():
    first, second = list(GERMANY.region_named)[:2]
    board = edits.rename_region(edits.rename_region(GERMANY, first, "x"), second, first)
    comparison = compare(edits.rename_region(board, "x", second), GERMANY)
    assert comparison.differences == () and comparison.regions[first] == second


def test_one_region_plays_as_two_merged_ones():
    benelux = shipped("benelux")
    board = edits.set_region(benelux, benelux.members["Luxembourg"], "Wallonia")
    board = replace(edits.remove_region(board, "Luxembourg"), rules=benelux.rules[1:])
    assert compare(board, benelux).plays_the_same and compare(benelux, board).plays_the_same


def test_the_base_games_values_written_out_are_no_difference():
    board = germany(top("deck: base\nfigures: {money: 50}\nfuel: {coal: {start: 24}}"))
    assert compare(board, GERMANY).differences == ()


def test_a_rules_parameters_are_compared():
    (difference,) = compare(edited("korea", "start: 6", "start: 5"), shipped("korea")).differences
    assert "North, oil, start is 5, not 6" in difference.message
    board = edited("japan", "[Fukuoka, Kobe,", "[Kobe, Fukuoka,")
    assert compare(board, shipped("japan")).differences == ()


def test_a_variant_does_not_change_play():
    comparison = compare(edited("benelux", "{start: 8}", "{start: 9}"), shipped("benelux"))
    assert [d.code for d in comparison.differences] == ["different-variant"]
    assert comparison.plays_the_same


def test_an_import_is_not_blamed_for_what_its_format_cannot_hold():
    japan = shipped("japan")
    bare = edits.change_cities(japan, japan.city_named, slots=None, opens=None)
    bare = replace(bare, rules=(), fuel=None, variants=())
    assert not compare(bare, japan).plays_the_same
    imported = replace(bare, source=Source("japan.csv", "", file_type="CSV"))
    (note,) = compare(imported, japan).differences
    assert (note.code, note.severity) == ("not-compared", "info")


def test_another_map_is_one_difference():
    assert [d.code for d in compare(shipped("usa"), GERMANY).differences] == ["different-map"]


def test_a_part_that_is_absent_is_one_finding():
    only(replace(GERMANY, connections=()), "no-links", GERMANY)


def test_a_difference_joins_the_error_that_has_the_same_cause():
    board = germany((DUISBURG, f"[Essen, Duisburg, 7]\n  - {DUISBURG}"))
    assert only(board, "conflicting-costs", GERMANY).fixes[0].title.startswith("Make the cost 0")
    only(germany((DUISBURG, "[Essen, Duisberg, 0]")), "unknown-city", GERMANY)


def test_an_accepted_oddity_stays_accepted_beside_a_difference():
    board = edits.disconnect(own_copy("china"), "Anshan", "Shenyang")
    assert "stale-acceptance" not in {f.code for f in found(board, shipped("china"))}


def test_a_faithful_copy_is_not_blamed_for_its_originals_oddity():
    board = edits.rename_region(replace(own_copy("china"), accept=()), "North-East", "pink")
    only(board, "split-region")
    assert found(board, shipped("china")) == []


@pytest.mark.parametrize(("edition", "severity"), [("original", "info"), ("recharged", "error")])
@pytest.mark.parametrize("changes", ["connections: [[Aden, Brill, 9]]", "without: [trust]"])
def test_changes_for_recharged_count_where_that_is_the_maps_edition(edition, severity, changes):
    text = f"{SMALL}edition: {edition}\n"
    changed = parse_map(f"{text}recharged: {{{changes}}}")
    (difference,) = compare(parse_map(text), changed).differences
    assert difference.severity == severity
    assert compare(difference.fixes[0].apply(parse_map(text)), changed).differences == ()


def test_a_link_that_uses_the_other_maps_name_for_a_city_is_one_finding():
    board = edits.disconnect(renamed(GERMANY, {"Köln": "Cologne"}), "Cologne", "Dortmund")
    board = replace(board, connections=(*board.connections, Connection("Dortmund", "Köln", 10)))
    (difference,) = (d for d in compare(board, GERMANY).differences if d.severity == "error")
    assert difference.message == 'Dortmund – Köln ends at "Köln", which this map calls "Cologne".'
    (error,) = (f for f in found(board, GERMANY) if f.severity == "error")
    assert (error.code, error.fixes[0].title) == ("unknown-city", 'Change it to "Cologne"')
    assert [f.code for f in found(error.fixes[0].apply(board), GERMANY)] == ["other-spelling"]


def test_a_link_with_one_wrong_end_is_mended_in_one_step():
    board = edits.disconnect(GERMANY, "Berlin", "Frankfurt (Oder)")
    board = edits.connect(board, "Berlin", "Frankfurt am Main", 6)
    (extra,) = (d for d in compare(board, GERMANY).differences if d.code == "extra-link")
    assert "Was Berlin – Frankfurt (Oder) meant?" in extra.message
    assert compare(extra.fixes[0].apply(board), GERMANY).differences == ()
    for unsure in (
        edits.connect(board, "Berlin", "Frankfurt am Main", 7),
        edits.connect(board, "Berlin", "Kiel", 6),
    ):
        assert not any("meant" in d.message for d in compare(unsure, GERMANY).differences)


def test_right_links_are_not_changed_to_a_misspelled_city():
    board = germany(("  Passau: {", "  Pasau: {"))
    (error,) = (f for f in found(board, GERMANY) if f.severity == "error")
    assert error.message == 'Links end at "Passau", but that city is listed as "Pasau".'
    (fix,) = error.fixes
    assert found(fix.apply(board), GERMANY) == []


def test_the_right_cost_is_offered_alone():
    board = germany((DUISBURG, f"[Essen, Duisburg, 7]\n  - {DUISBURG}"))
    assert len(only(board, "conflicting-costs", GERMANY).fixes) == 1


def test_a_copy_with_no_changes_for_recharged_is_told_just_that():
    (note,) = compare(replace(GERMANY, recharged=None), GERMANY).differences
    assert note.message == "Germany has changes for the Recharged edition, and this map has none."


@pytest.mark.parametrize(
    "change", [(DUISBURG, "[Essen, Duisberg, 5]"), add("- [Kiel, Duisberg, 5]")]
)
def test_a_fix_reaches_a_link_with_a_misspelled_end(change):
    board = germany(change)
    (difference,) = compare(board, GERMANY).differences
    assert found(difference.fixes[0].apply(board), GERMANY) == []


def mistyped(board, chance):
    links, names = list(board.connections), list(board.city_named)
    link = links.pop(chance.randrange(len(links)))
    a, b, cost = link.a, link.b, link.cost
    slips = (
        [],
        [Connection(a, chance.choice([name for name in names if name != a]), cost)],
        [Connection(a, b[:-2] + b[-1], cost)],
        [Connection(a, b, cost + 1)],
        [link, Connection(b, a, cost + 2)],
    )
    return replace(board, connections=(*links, *chance.choice(slips)))


@pytest.mark.parametrize("seed", range(12))
def test_first_fixes_lead_a_mistyped_copy_back_to_the_board(seed):
    chance, board = random.Random(seed), replace(GERMANY, source=None)
    for _ in range(4):
        board = mistyped(board, chance)
    for _ in range(12):
        if not (errors := [f for f in found(board, GERMANY) if f.severity == "error"]):
            break
        board = errors[0].fixes[0].apply(board)
    assert {(link.ends, link.cost) for link in board.connections} == {
        (link.ends, link.cost) for link in GERMANY.connections
    }
