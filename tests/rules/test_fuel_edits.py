from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from mapkit.checks import errors_in
from mapkit.formats.deckfile import deck_of
from mapkit.formats.mapfile import map_text, parse_map
from mapkit.formats.shipped import deck_names
from mapkit.model import Deck, FuelMarket, Map, PlantCard
from mapkit.rules import ruleset
from mapkit.rules.deck_edits import restated
from mapkit.rules.edits import copy_fuel, split_fuel
from mapkit.rules.fuel_edits import new_fuel
from tests.fuel_maps import SIX, germany_with
from tests.game.tables import shipped


@pytest.mark.parametrize("name", deck_names())
def test_any_edit_of_a_shipped_deck_is_stated_shortly_and_reads_back_whole(name):
    rng, stated = Random(name), Deck(based_on=name)
    for edits in range(1, 21):
        whole = deck_of(Map(deck=stated))
        cards, at = list(whole.plants), rng.randrange(len(whole.plants))
        cards[at : at + 1] = rng.choice(
            [
                [],
                [replace(cards[at], called=rng.choice(["hydro", "wind", ""]))],
                [replace(cards[at], powers=9)],
                [cards[at], PlantCard(60 + edits, ("coal", "gas"), 2, 8, called="big")],
            ]
        )
        stated = restated(stated, replace(whole, plants=tuple(cards)))
        assert parse_map(map_text(Map(deck=stated))).deck == stated
        assert Counter(deck_of(Map(deck=stated)).plants) == Counter(cards)
        assert stated.based_on == name and len(stated.plants) <= 2 * edits


def test_a_deck_that_changes_cannot_describe_is_written_out():
    stated = Deck(based_on="base")
    deck = restated(stated, replace(deck_of(Map(deck=stated)), top=()))
    assert (deck.based_on, deck.top, len(deck.plants)) == ("", (), 42)


@pytest.mark.parametrize("name", ["gas", "Soil", "x-rays", "yes", "1984", "Öl: roh", "trash"])
def test_a_new_fuel_of_any_name_survives_a_save(name):
    board = shipped("germany")
    board = replace(board, fuel=FuelMarket().with_track(*new_fuel(board.fuel_table, name)))
    saved = parse_map(map_text(board))
    assert (str(saved.fuel_table[4].name), errors_in(saved)) == (name, [])


def test_a_maps_fuels_survive_a_split_and_the_copy_of_another_market():
    board = germany_with(SIX)
    split = parse_map(map_text(split_fuel(board)))
    assert (errors_in(split), ruleset(split, 3).tokens) == ([], ruleset(board, 3).tokens)
    copied = copy_fuel(board, shipped("italy"))
    assert [fuel.name for fuel in copied.fuel_table] == [fuel.name for fuel in board.fuel_table]
    assert ruleset(copied, 3).markets[0].start[:4] == ruleset(shipped("italy"), 3).markets[0].start
