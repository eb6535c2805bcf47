"""Figures, slots, fuel tables, decks and variants."""

import pytest

from mapkit.checks import errors_in
from mapkit.formats.deckfile import deck_text, load_deck
from mapkit.play import played_map
from tests.checks.samples import found, germany, marked, only, shipped, top

PLANT = "{number: 3, fuel: oil, burns: 2, powers: 1}"


@pytest.mark.parametrize(
    ("lines", "code", "place", "words"),
    [
        ("players: [1, 2]", "bad-figure", "[1, 2]", "from 2 to 6"),
        ("figures: {money: {3: -5}}", "bad-figure", "-5", '"money" cannot be negative'),
        ("figures: {zones: 0}", "bad-figure", "0", '"zones" must be at least 1'),
        ("figures: {income: []}", "bad-figure", "[]", "at least one figure"),
        ("figures: {step2_cities: {6: 14}}", "odd-figure", "{6: 14}", "With 6 players"),
        ("figures: {income: [10, 22, 3, 44]}", "odd-figure", "3", "2 cities earns 3"),
        ("fuel: {oil: {start: 25}}", "bad-fuel-table", "25", "on a track of 24 places"),
        ("fuel: {oil: {tokens: 10}}", "bad-fuel-table", "{tokens: 10}", "has only 10"),
        ("fuel: {oil: {resupply: {4: [1, 2]}}}", "bad-fuel-table", "[1, 2]", "three figures"),
        ("fuel: {oil: {track: {1: -3}}}", "bad-fuel-table", "-3", "negative"),
        ("fuel: {oil: {track: {1: 9999, 2: 9}}}", "bad-fuel-table", "{1: 9999, 2: 9}", "limit"),
        ("deck: nwe", "unknown-deck", "nwe", "base, mixed"),
        (f"deck: {{plants: [{PLANT}, {PLANT}]}}", "duplicate-plant", "3", "plant 3 twice"),
        (f"deck: {{top: 13, plants: [{PLANT}]}}", "bad-plant", "13", "lacks"),
        (
            "deck: {plants: [{number: 3, fuel: fusion, burns: 1, powers: 1}]}",
            "bad-plant",
            "1",
            "nothing",
        ),
        (f"deck: {{plants: [{PLANT}]}}", "too-few-plants", f"{{plants: [{PLANT}]}}", "too few"),
        ("figures: {plants_removed: {4: 26}}", "thin-deck", "{4: 26}", "With 4 players"),
        ("figures: {money: 2}", "unaffordable-start", "2", "cheapest plant is 3"),
        (
            "fuel: {uranium: {tokens: 0, start: 0}}",
            "fuel-not-sold",
            "{tokens: 0, start: 0}",
            "11, 17",
        ),
        ("variants: {glut: {fuel: {oil: {start: 99}}}}", "broken-variant", "glut", "99 tokens"),
        ("variants: {calm: {drop_rules: [x]}}", "broken-variant", "x", "does not have"),
    ],
)
def test_one_mistake_gives_one_finding_at_its_place(lines, code, place, words):
    board = germany(top(lines))
    finding = only(board, code)
    assert marked(board, finding) == place
    assert words in finding.message


@pytest.mark.parametrize(
    "lines",
    [
        "players: [3, 4]",
        "figures: {money: 3, plants_removed: 0, income: [10, 10, 30, 90], step2_cities: 13}",
        "fuel: {oil: {tokens: 30, start: 0, track: {2: 10}, resupply: [0, 0, 1]}}",
        "deck: NEW",
        "variants: {glut: {fuel: {oil: {start: 24}}}}",
        "fuel: {garbage: {tokens: 0, start: 0}}\nrules: [deck-setup: {remove_fuels: garbage}]",
    ],
)
def test_sound_settings_give_no_finding(lines):
    assert found(germany(top(lines))) == []


@pytest.mark.parametrize(
    "slots", ["slots: [10, 15], opens: [1]", "opens: [1, 2, 4]", "slots: [-1]"]
)
def test_bad_slots(slots):
    board = germany(("Kiel: {", f"Kiel: {{{slots}, "))
    assert only(board, "bad-slots").cities == ("Kiel",)


def test_an_error_of_the_map_is_not_repeated_for_its_variants():
    only(
        germany(top("figures: {money: 2}\nvariants: {calm: {about: Nothing.}}")),
        "unaffordable-start",
    )


def test_a_deck_file_has_its_own_findings(tmp_path):
    path = tmp_path / "mine.yaml"
    text = deck_text(load_deck("base")).replace("number: 4,", "number: 3,")
    path.write_text(text.replace("top:", "tops:"), encoding="utf-8")
    errors = errors_in(played_map(shipped("usa"), path))
    assert {(error.code, error.file) for error in errors} == {
        ("duplicate-plant", str(path)),
        ("misspelled-key", str(path)),
    }
    assert "number: 3, fuel: coal" in text.splitlines()[errors[-1].line - 1]
