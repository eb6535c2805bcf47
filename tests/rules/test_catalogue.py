"""Every rule is whole, and the docs say what the code does."""

import re
import runpy
from collections.abc import Mapping
from enum import Enum
from pathlib import Path

import pytest

from mapkit.checks import errors_in
from mapkit.formats.mapfile import parse_map
from mapkit.formats.shipped import board_names
from mapkit.game import yields
from mapkit.game.dealer import Hook
from mapkit.model import EDITIONS, Deck, FuelTable, Map, PlantCard
from mapkit.rules import CATALOGUE, read_rule, rule_use, ruleset, sentence_of, with_edition
from mapkit.rules.display import example_of
from mapkit.rules.sheet import rule_sheet
from tests.game.tables import Table, shipped, with_text

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", CATALOGUE.values(), ids=CATALOGUE)
def test_the_example_reads_writes_and_has_a_sentence(kind):
    (use,) = parse_map(f"format: 1\nrules:\n  {example_of(kind)}").rules
    rule = read_rule(use)
    assert type(rule) is kind and not rule.extra
    assert read_rule(rule_use(rule)) == rule
    assert str(sentence_of(rule, shipped("germany"))).endswith(".")


@pytest.mark.parametrize("kind", CATALOGUE.values(), ids=CATALOGUE)
def test_a_rule_has_its_sentence_on_a_map_whose_deck_is_unknown(kind):
    text = f"format: 1\nrules:\n  {example_of(kind)}\n"
    sound, broken = parse_map(text), parse_map(f"{text}deck: lost\n")
    rule = read_rule(sound.rules[0])
    assert sentence_of(rule, broken) == sentence_of(rule, sound)


# What a ruleset works out from the map and the deck alone.
DERIVED = ("area_finder", "play_areas", "plants")
# These reshape a phase. All the others are records and settings alone.
CODE = {
    *("discount-token", "fuel-reserve", "fuel-surplus", "market-stages", "mines"),
    *("blocked-cities", "no-future-market", "plant-ban", "step2-by-card", "trust"),
}


def holds_code(thing):
    """Whether a function is anywhere among these settings or records."""
    if (
        isinstance(thing, Map | Deck | FuelTable | PlantCard | type | Enum | str | int)
        or thing is None
    ):
        return False
    if callable(thing) or isinstance(thing, Hook):
        return True
    if isinstance(thing, Mapping):
        return any(map(holds_code, thing.values()))
    if isinstance(thing, tuple | list | frozenset):
        return any(map(holds_code, thing))
    # A rule's own object would bring its methods into the game.
    if not type(thing).__module__.startswith(("mapkit.game", "mapkit.text")):
        return True
    names = [name for name in dir(thing) if not name.startswith("_") and name not in DERIVED]
    values = [getattr(thing, name) for name in names]
    return any(holds_code(v) for v in values if getattr(v, "__self__", None) is not thing)


def test_most_of_the_catalogue_runs_no_code_during_a_game():
    """Each rule is tried with its example's parameters, and with those of every board."""
    boards = [with_edition(shipped(name), e) for name in board_names() for e in EDITIONS]
    boards += [parse_map(f"format: 1\nrules:\n  {example_of(kind)}") for kind in CATALOGUE.values()]
    found = set()
    for rule in [read_rule(use) for board in boards for use in board.rules]:
        rules = ruleset(shipped("usa"), 2)
        rule.install(rules)
        if holds_code(rules):
            found.add(rule.name)
    assert found == CODE and len(CODE) <= len(CATALOGUE) / 2


def test_every_rule_but_a_designers_own_is_on_some_board():
    boards = [with_edition(shipped(name), "recharged") for name in board_names()]
    assert set(CATALOGUE) - {use.name for board in boards for use in board.rules} == {
        "own-rule",
        "house-rule",
    }


def test_the_catalogue_in_the_docs_is_up_to_date():
    script = runpy.run_path(str(ROOT / "scripts" / "document_rules.py"))
    assert script["with_catalogue"](PAGE) == PAGE, "Run scripts/document_rules.py."


def test_the_rulings_name_every_variant():
    page = (ROOT / "docs" / "rulings.md").read_text(encoding="utf-8").splitlines()
    for board in map(shipped, board_names()):
        for variant in board.variants:
            assert any(board.name in line and f"`{variant.name}`" in line for line in page)


def test_the_rule_that_the_docs_add_in_one_file_works(monkeypatch):
    module = {"__name__": __name__}
    page = (Path(__file__).parents[2] / "CONTRIBUTING.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], module)
    monkeypatch.setitem(CATALOGUE, "grant", module["Grant"])
    board = with_text("germany", "rules: [grant: {amount: 7}]")
    assert errors_in(board) == []
    assert "earns 7 more" in next(s for s in rule_sheet(board) if s.title == "Grant").sentences[0]
    table = Table(board)
    table.give(0, cities=4)
    table.give(1, cities=3)
    assert [yields.income(table.state, p, 0) for p in table.state.players] == [10, 17, 17]
