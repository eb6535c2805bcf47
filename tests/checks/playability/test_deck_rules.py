"""No rule is left out silently because of the deck."""

from dataclasses import replace

import pytest

from mapkit.cli import main
from mapkit.formats.deckfile import deck_text, load_deck
from mapkit.play import played_map
from mapkit.playtest import playtest
from tests.checks.samples import germany, own_copy, shipped, top, with_code

CODE = "rule-not-for-deck"
OWN = replace(load_deck("base"), family=None, file="")


def deck_without(*fuels):
    return replace(OWN, plants=tuple(card for card in OWN.plants if card.fuel not in fuels))


@pytest.mark.parametrize("name", ["france", "quebec", "china", "russia", "bremen", "manhattan"])
def test_a_deck_without_a_family_is_one_finding_and_its_fix_brings_the_rule_back(name):
    board = replace(own_copy(name), deck=OWN)
    (finding,) = with_code(board, CODE)
    assert finding.severity == "warning" and 'has no "family"' in finding.message
    fixed = finding.fixes[0].apply(board)
    assert fixed.deck.family == "base" and with_code(fixed, CODE) == []


def test_a_rule_of_an_edition_or_a_deck_of_a_variant_is_found_too():
    (finding,) = with_code(replace(own_copy("germany"), deck=OWN), CODE)
    assert finding.message.startswith("With the Recharged edition: resupply-stop")
    board = germany(
        top("rules: [{deck-setup: {deck: base, remove: [7]}}]\nvariants: {n: {deck: new}}")
    )
    (finding,) = with_code(board, CODE)
    assert finding.message.startswith('With the variant "n"') and "is a new deck" in finding.message


def test_a_rule_that_gives_way_to_one_for_another_fuel_is_found():
    stops = "rules: [{resupply-stop: {fuel: oil, plant: 35}}, {resupply-stop: {deck: base}}]"
    (finding,) = with_code(germany(top(stops)), CODE)
    assert "this one is left out" in finding.message


@pytest.mark.parametrize("name", ["france", "china", "bremen"])
def test_a_rule_for_this_deck_in_its_place_is_no_finding(name):
    assert with_code(replace(own_copy(name), deck="new"), CODE) == []


@pytest.mark.parametrize(
    "rule",
    [
        "fuel-discount: {fuel: garbage, cities: [Kiel]}",
        "fuel-reserve: {fuel: garbage}",
        "fuel-surplus: {fuel: garbage}",
        "fuel-tax: {fuels: [coal, garbage]}",
        "resupply-stop: {fuel: garbage}",
        "deck-setup: {remove_fuels: [garbage]}",
        "ordered-deck: {ordered_to: 2}",
    ],
)
def test_a_part_of_a_rule_that_no_card_answers_to(rule):
    board = replace(germany(top(f"rules: [{{{rule}}}]")), recharged=None)
    (finding,) = with_code(replace(board, deck=deck_without("garbage")), CODE)
    assert finding.message.startswith(rule.partition(":")[0])


def test_a_playtest_with_a_deck_file_says_what_is_left_out(tmp_path):
    (tmp_path / "own.yaml").write_text(deck_text(OWN), encoding="utf-8")
    board = played_map(shipped("france"), tmp_path / "own.yaml")
    assert CODE in [finding.code for finding in playtest(board, 3, games=1, jobs=1).findings]


@pytest.mark.parametrize("command", ["rules france", "render france -o f.pdf --parts rules"])
def test_so_do_a_rule_sheet_and_a_print(command, tmp_path, monkeypatch, capsys, qapp):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.yaml").write_text(deck_text(OWN), encoding="utf-8")
    for deck, warned in (("own.yaml", True), ("new", False)):
        assert main([*command.split(), "--deck", deck]) == 0
        assert ("Warning: deck-setup: " in capsys.readouterr().err) == warned
