"""Mistakes in a map's own fuels, and in a deck that is built on a shipped one."""

import pytest

from mapkit.checks import check_map
from mapkit.errors import FileError
from mapkit.formats.mapfile import map_text, parse_map
from tests.checks.samples import marked, shipped
from tests.fuel_maps import SIX, TRACK, germany_with

DROP = "{drop: true}"
THREE_MORE = ", ".join(f"{name}: {{{TRACK}}}" for name in ("gas", "peat", "wood"))


def deck(text):
    return f"deck: {{based_on: base, {text}}}"


def card(fuel):
    return deck(f"plants: [{{number: 41, fuel: {fuel}, burns: 2, powers: 6}}]")


def faults(board):
    return [finding for finding in check_map(board) if finding.severity != "info"]


MISTAKES = [
    ("fuel: {coall: {start: 21}}", "misspelled-key", "coall", 'Did you mean "coal"?'),
    (f"fuel: {{garbge: {{{TRACK}}}}}", "misspelled-key", "garbge", '"garbage"'),
    ("fuel: {nuclear: {start: 3}}", "misspelled-key", "nuclear", '"uranium"'),
    ("fuel: {gas: }", "unknown-key", "gas", "A new fuel needs"),
    ("fuel: {gas: {start: 3}}", "bad-fuel-table", "{start: 3}", 'new fuel, so it needs a "track"'),
    ("fuel: {gas: {track: {1: 3}}}", "bad-fuel-table", "{track: {1: 3}}", '"resupply" row'),
    (f"fuel: {{gas: {{{TRACK}, tokens: -1}}}}", "bad-fuel-table", "-1", "negative"),
    (f"fuel: {{gas: {{{TRACK}, hybrid: true}}, Gas: {{}}}}", "duplicate-key", "Gas", "twice"),
    (f"fuel: {{gas: {{{TRACK}, hybird: true}}}}", "misspelled-key", "hybird", '"hybrid"'),
    (f"fuel: {{biocoal: {{{TRACK}}}}}", "unburnt-fuel", "biocoal", "No plant burns biocoal"),
    (f"fuel: {{{THREE_MORE}}}", "bad-fuels", "wood", "7 fuels"),
    (
        f"fuel: {{coal: {DROP}, oil: {DROP}, garbage: {DROP}, uranium: {DROP}}}",
        "bad-fuels",
        None,
        "drops every fuel",
    ),
    (
        f"fuel: {{coal: {DROP}, oil: {DROP}, garbage: {DROP}}}\nplayers: [3]",
        "too-few-plants",
        "true",
        "28 plants have no fuel",
    ),
    ("fuel: {garbage: {name: Oil}}", "bad-fuels", "Oil", "Two fuels are called"),
    ("fuel: {garbage: {name: fusion}}", "bad-fuels", "fusion", "a kind of plant"),
    ("fuel: {coal: {shape: drop}}", "fuels-look-alike", "drop", "same shape as oil"),
    ("fuel: {oil: {color: '#8a5a45'}}", "fuels-look-alike", "'#8a5a45'", "colour as coal"),
    ("fuel: {oil: {color: 00f}}", "bad-color", "00f", "not of the form"),
    ("fuel:\n  oil:\n    color: #0000ff\n", "bad-color", None, "needs quotes"),
    (card("cole"), "unknown-fuel", "cole", 'Did you mean "coal"?'),
    (card("[oil, gas]"), "unknown-fuel", "[oil, gas]", 'no fuel named "gas". Add it under'),
    (card("[]"), "bad-plant", "[]", "at least one fuel"),
    (card("[oil, fusion]"), "bad-plant", "[oil, fusion]", "burns nothing"),
    ("deck: {based_on: bsae}", "unknown-deck", "bsae", 'Did you mean "base"?'),
    (deck("remove: [41]"), "bad-plant", "[41]", "plant 41, which the deck lacks"),
    (deck("labels: {hydro: [41]}"), "bad-plant", "hydro", "plant 41, which the deck lacks"),
    (deck("labels: {coal: [13]}"), "bad-plant", "coal", "cannot be a label"),
    (deck("labels: {hydro: 13, wind: 13}"), "bad-plant", "wind", "two labels"),
    ("rules: [{fuel-surplus: {fuel: gas}}]", "bad-parameter", "gas", 'no fuel named "gas"'),
    (SIX + "rules: [{plant-ban: {fuels: hidro}}]", "bad-parameter", "hidro", '"hydro"'),
    ("rules: [{plant-ban: {fuels: [hydro]}}]", "rule-not-for-deck", "[hydro]", "labelled"),
    (
        f"fuel: {{oil: {DROP}}}\nrules: [{{fuel-reserve: {{fuel: oil}}}}]",
        "doubtful-rule",
        "oil",
        "The map drops oil",
    ),
    (SIX + "variants: {x: {fuel: {peet: {start: 1}}}}", "broken-variant", "x", "7 fuels"),
]


@pytest.mark.parametrize(("text", "code", "place", "words"), MISTAKES)
def test_one_mistake_gives_one_finding_at_its_place(text, code, place, words):
    board = germany_with(text)
    (finding,) = faults(board)
    assert (finding.code, words in finding.message) == (code, True)
    assert place in (None, marked(board, finding))
    if finding.fixes and code != "unknown-key":
        assert code not in [
            f.code for f in faults(parse_map(map_text(finding.fixes[0].apply(board))))
        ]


def test_a_flood_of_fuels_is_refused_as_the_file_is_read():
    with pytest.raises(FileError, match="limit of 6 fuels"):
        parse_map("fuel:\n" + "".join(f"  kind {n}: {{}}\n" for n in range(100)))


def test_only_what_changes_play_is_an_error_in_a_comparison():
    board = germany_with(f"fuel: {{garbage: {{name: biogas}}, gas: {{{TRACK}, hybrid: true}}}}")
    found = {f.code: f for f in check_map(board, against=shipped("germany"))}
    assert "name is biogas, not garbage" in found["other-spelling"].message
    assert found["different-table"].message.endswith("only this map has it.")
    assert len(found["different-table"].fixes[0].apply(board).fuel_table) == 4
