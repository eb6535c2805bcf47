"""Accepting a finding with a reason."""

import pytest

from mapkit.checks import accept, errors_in
from mapkit.errors import EditError
from mapkit.formats.mapfile import map_text, parse_map
from tests.checks.samples import add, drop, found, germany, only, shipped, top, with_code

TWICE = [add("- [Kiel, Lübeck, 4]"), add("- [Halle, Leipzig, 0]")]
DUISBURG = "[Essen, Duisburg, 0]"


def accepting(entry, *changes):
    return germany(top(f"accept: [{entry}]"), *changes)


def test_an_entry_covers_only_the_findings_that_it_names():
    assert found(accepting("{code: duplicate-link, reason: r}", *TWICE)) == []
    board = accepting("{code: duplicate-link, cities: [Kiel], reason: r}", *TWICE)
    assert "Halle" in only(board, "duplicate-link").cities


def test_accepting_is_an_edit_that_survives_a_save():
    board = germany(*TWICE)
    first, second = found(board)
    again = parse_map(map_text(accept(board, first, "Printed twice.")))
    assert [f.cities for f in found(again)] == [second.cities]


def test_a_stale_entry_is_reported_and_removed():
    board = accepting("{code: duplicate-link, cities: [Kiel], reason: r}")
    (fix,) = only(board, "stale-acceptance").fixes
    assert fix.safe and fix.apply(board).accept == ()


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("{code: duplicate-link}", "needs a reason"),
        ("{code: duplicate-lnik, reason: r}", 'Did you mean "duplicate-link"'),
        ("{code: stale-acceptance, reason: r}", "cannot be accepted"),
    ],
)
def test_a_bad_entry_accepts_nothing(entry, words):
    by_code = {f.code: f for f in found(accepting(entry, TWICE[0]))}
    assert by_code.keys() == {"bad-acceptance", "duplicate-link"}
    assert words in by_code["bad-acceptance"].message


def test_an_error_that_would_break_a_game_cannot_be_accepted():
    board = accepting("{code: bad-cost, reason: r}", (DUISBURG, "[Essen, Duisburg, x]"))
    assert [f.code for f in found(board)] == ["bad-cost", "bad-acceptance"]
    with pytest.raises(EditError, match="cannot be accepted"):
        accept(board, errors_in(board)[0], "Please.")


def test_a_difference_can_be_accepted_and_is_stale_only_when_compared():
    entry = "{code: wrong-cost, cities: [Essen], reason: r}"
    assert found(accepting(entry, (DUISBURG, "[Essen, Duisburg, 1]")), shipped("germany")) == []
    assert found(accepting(entry)) == []
    only(accepting(entry), "stale-acceptance", shipped("germany"))


def test_an_accepted_difference_hides_no_error_of_the_map_itself():
    board = accepting("{code: missing-link, reason: r}", drop(DUISBURG))
    assert "city-without-links" in {f.code for f in found(board, shipped("germany"))}


POOR = "{figures: {income: [0]}}"


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("different-rule", "rules: [no-obsolescence, {path-cap: {cost: 20}}]"),
        ("different-table", "figures: {money: 60, plant_limit: 4}"),
        ("different-table", "fuel: {coal: {start: 20}, oil: {start: 20}}"),
        ("different-variant", "variants: {a: {figures: {money: 60}}, b: {figures: {money: 70}}}"),
        ("broken-variant", "variants: {a: {drop_rules: [trust]}, b: {drop_rules: [trust]}}"),
        ("unaffordable-end", f"variants: {{a: {POOR}, b: {POOR}}}"),
        ("odd-figure", "figures: {step2_cities: 30, income: [50, 40]}"),
        ("unknown-key", "sponsor: a\nwebsite: b"),
    ],
)
def test_accepting_one_finding_that_names_no_place_leaves_the_others(code, lines):
    board, other = germany(top(lines)), shipped("germany")
    first, second = with_code(board, code, other)
    again = parse_map(map_text(accept(board, first, "Meant.")))
    assert [f.message for f in with_code(again, code, other)] == [second.message]
    assert with_code(again, "stale-acceptance", other) == []


def test_a_misspelled_subject_is_named_and_its_entry_is_kept():
    entry = "{code: different-table, about: mony, reason: r}"
    board = accepting(entry, top("figures: {money: 60}"))
    (stale,) = with_code(board, "stale-acceptance", shipped("germany"))
    assert 'about mony to accept. Did you mean "money"' in stale.message
    assert not stale.fixes[0].safe
