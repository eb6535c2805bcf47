"""The shipped fuel tables and plants against the rules reference."""

import csv
import json
import re

import pytest

from mapkit.formats.deckfile import load_deck
from mapkit.formats.shipped import board_names
from mapkit.model import FUELS, PLAYER_COUNTS
from mapkit.play import played_map
from mapkit.rules import fixtures, ruleset
from tests.conformance.records import Record
from tests.game.tables import shipped
from tests.shared import shared

BOARDS = [
    *("germany", "usa", "france", "quebec", "italy", "benelux", "central-europe"),
    *("china", "korea", "russia", "japan"),
]
LATER_BOARDS = sorted(set(board_names()) - set(BOARDS))
# The variants that together give the other source's figures.
OTHER_READING = {"benelux": ["more-garbage"]}
# Where the sheets probably hold a slip, their figure is a variant.
SHEETS = {
    "benelux": ["sheet-uranium"],
    "central-europe": ["sheet-oil"],
    "china": ["sheet-resupply"],
}


def rows(name):
    with shared("rules", name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def slug(title):
    return title.lower().replace("é", "e").replace("ü", "ue").replace("& ", "").replace(" ", "-")


def cells(board):
    return {
        (market.name.lower() or "main", fuel, players): tuple(r[index] for r in market.resupply)
        for players in PLAYER_COUNTS
        for market in ruleset(board, players).markets
        for index, fuel in enumerate(FUELS)
        if market.tracks[index]
    }


def reference(name, from_sheets):
    table = {
        (row["market"], row["fuel"], int(row["players"])): tuple(
            int(row[f"step{step}"]) for step in (1, 2, 3)
        )
        for row in rows("resupply.csv")
        if slug(row["board"]) == name and (row["source"] == "summary") == from_sheets
    }
    return {key: cell for key, cell in table.items() if key[:2] != ("north", "uranium")}


@pytest.mark.parametrize("name", BOARDS)
def test_every_resupply_cell_is_the_sheets(name):
    assert cells(played_map(shipped(name), variants=SHEETS.get(name, []))) == reference(name, True)


@pytest.mark.parametrize("name", BOARDS)
def test_variants_give_the_other_source(name):
    board = played_map(shipped(name), variants=OTHER_READING.get(name, []))
    assert cells(board) == reference(name, False)


def test_the_likelier_readings_are_the_defaults():
    assert ruleset(shipped("benelux"), 4).markets[0].start == (18, 24, 6, 2)
    resupply = ruleset(shipped("china"), 4).markets[0].resupply
    assert resupply == ((6, 4, 3, 2), (6, 4, 3, 2), (4, 5, 2, 2))


def test_every_starting_market_is_the_sheets():
    text = shared("rules", "rules.md").read_text(encoding="utf-8")
    table = text.split("**Starting fuel** (tokens in brackets)")[1].split("##")[0]
    seen = set()
    for line in table.strip().splitlines()[2:]:
        title, *starts = (cell.strip() for cell in line.strip("|").split("|"))
        names = [slug(word) for word in title.split(", ")]
        for name in (name for name in names if name in BOARDS):
            markets = ruleset(played_map(shipped(name), variants=SHEETS.get(name, [])), 4).markets
            (market,) = (m for m in markets if m.name.lower() in ("", *names))
            for cell, track, start in zip(starts, market.tracks, market.start, strict=True):
                stated = tuple(map(int, re.findall(r"\d+", cell)))
                assert stated == ((track[-start], track[-1], start) if start else ()), (name, cell)
            seen.add(name)
    assert seen == set(BOARDS)


@pytest.mark.parametrize("name", LATER_BOARDS)
def test_every_resupply_cell_of_the_later_boards(name):
    ours, theirs = cells(shipped(name)), reference(name, False)
    for fixture in (fixture for fixture in fixtures(shipped(name)) if fixture.table):
        for players, *steps in fixture.table[1:]:
            ours["export-removal", "uranium", int(players)] = tuple(map(int, steps))
    # The reference has rows of zeros for a fuel that is not sold.
    assert ours == {key: cell for key, cell in theirs.items() if any(cell)}


def test_every_starting_market_of_the_later_boards():
    text = shared("rules", "rules.md").read_text(encoding="utf-8")
    table = text.split("Size and starting fuel (tokens in brackets):")[1].split("Boards with")[0]
    lines = [line.strip("|").split("|") for line in table.strip().splitlines()[2:]]
    assert sorted(slug(title.strip()) for title, *_ in lines) == LATER_BOARDS
    for title, _, _, *starts in lines:
        (market,) = ruleset(shipped(slug(title.strip())), 4).markets
        for cell, track, start in zip(starts, market.tracks, market.start, strict=True):
            ours = (*dict.fromkeys((track[-start], track[-1])), start) if start else ()
            assert tuple(map(int, re.findall(r"\d+", cell))) == ours, (title, cell)


def test_the_tables_of_the_later_boards_are_those_of_their_reference_games():
    """The replays take their tables from the records, so those are compared here."""
    paths = [p for name in LATER_BOARDS for p in shared("reference-games/games").glob(f"{name}-*")]
    assert len(paths) == 39
    for record in map(Record, paths):
        ours, theirs = ruleset(record.board, record.first["players"]), record.rules()
        for key in ("step2_cities", "end_cities", "plant_limit", "money"):
            assert getattr(ours, key) == getattr(theirs, key), (record.board, key)
        for mine, other in zip(ours.markets[0].tracks, theirs.markets[0].tracks, strict=True):
            assert mine in (other, ()), record.board
        special = record.first.get("special_plants", {})
        plants = ours.plants_in(record.game(theirs).dealt.area)
        for plant in (plant for plant in plants if plant.label in special):
            card = special[plant.label]
            assert (
                plant.kind.replace("ecological", "none"),
                plant.burns,
                plant.powers,
                plant.stores,
            ) == (
                *(card[key] for key in ("fuel", "burns", "powers")),
                card.get("stores", 2 * card["burns"]),
            )


@pytest.mark.parametrize("name", ["germany", "usa"])
def test_the_recharged_links(name):
    boards = json.loads(shared("reference-games/boards.json").read_text(encoding="utf-8"))["boards"]
    record = Record(next(shared("reference-games/games").glob(f"{name}-recharged-*")))
    theirs = {
        frozenset(map(record.city, ends)): n for *ends, n in boards[f"{name}/recharged"]["links"]
    }
    assert {ends: link.cost for ends, link in record.board.links.items()} == theirs


def test_koreas_tracks():
    text = shared("rules", "rules.md").read_text(encoding="utf-8")
    markets = {market.name: market for market in ruleset(shipped("korea"), 4).markets}
    lines = re.findall(r"^\| (North|South) (coal|oil|garbage|uranium) \|(.*)\| \d+ \|$", text, re.M)
    assert len(lines) == 7
    for name, fuel, places in lines:
        track = markets[name].tracks[FUELS.index(fuel)]
        ours = [str(track.count(price) or "–") for price in (*range(1, 9), 10, 12, 14, 16)]
        assert ours == places.replace("|", " ").split()


def figures(deck):
    free = {"ecological": "none", "fusion": "none"}
    return sorted((c.number, free.get(c.fuel, c.fuel), c.burns, c.powers) for c in deck.plants)


def test_every_plant_of_the_four_decks():
    base, new = (
        [
            (
                int(r["number"]),
                r["fuel"].replace("ecological", "none"),
                int(r["amount"]),
                int(r["cities"]),
            )
            for r in rows(f"plants-{name}.csv")
        ]
        for name in ("base", "new")
    )
    usual_new = [plant for plant in new if plant[0] <= 50]
    assert figures(load_deck("base")) == base
    assert figures(load_deck("new")) == usual_new
    assert figures(load_deck("more-power")) == sorted(base + [p for p in new if p[0] >= 46])
    kept = [plant for plant in base if plant[0] not in (11, 13, 17, 18)]
    assert figures(load_deck("mixed")) == sorted(kept + usual_new)
