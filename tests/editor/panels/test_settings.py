"""The fuel, figures, deck, variants and details panels."""

from dataclasses import replace
from random import Random

from PySide6.QtTest import QTest

from editor.board import Part
from mapkit.formats.deckfile import deck_of, load_deck
from mapkit.formats.mapfile import load_map, map_text, parse_map
from mapkit.model import FUELS, PLAYER_COUNTS, FuelMarket, FuelTrack, Map, Table
from mapkit.model.settings import BASE_FUEL, by_players, overlay
from mapkit.model.variants import with_variants
from mapkit.rules import ruleset, with_edition
from mapkit.rules.edits import halves
from tests.editor.panels.hands import LEFT, Key, settle
from tests.editor.panels.samples import SMALL


def opened(docked, key, source=SMALL):
    hands = docked(source)
    hands.without_checks()
    hands.open(key)
    return hands


def click_place(hands, fuel, place):
    tracks = hands.find("Fuel tracks")
    QTest.mouseClick(tracks, LEFT, pos=tracks.point_of(FUELS.index(fuel), place).toPoint())
    settle()


def test_the_file_gets_only_the_fuel_figures_that_differ(docked):
    hands = opened(docked, "fuel")
    click_place(hands, "oil", 3)
    hands.type_cell("Starting fuel", 1, 3, "8")
    hands.type_cell("Resupply", 1, 0, "5 5 2")
    assert (
        hands.board.fuel
        == parse_map(
            "fuel: {coal: {resupply: {3: [5, 5, 2]}}, oil: {start: 21}, uranium: {start: 5}}"
        ).fuel
    )
    hands.type_cell("Resupply", 1, 0, "5 5")
    assert "three figures" in hands.notices()
    hands.type_cell("Resupply", 1, 0, "4/5/3")
    click_place(hands, "oil", 6)
    hands.click_cell("Starting fuel", 0, 3)
    hands.press(Key.Key_Delete)
    assert map_text(hands.board) == SMALL


def test_a_track_is_reshaped_and_emptied(docked):
    hands = opened(docked, "fuel")
    hands.unfold("Places at each price")
    hands.type_cell("Places", 0, 0, "1")
    assert (hands.board.fuel.coal.prices[:2], hands.board.fuel.coal.start) == ((1, 2), 22)
    hands.type("Another price", "9")
    hands.keys("2")
    hands.press(Key.Key_Return)
    assert hands.board.fuel.coal.track[9] == 2
    click_place(hands, "uranium", 11)
    click_place(hands, "uranium", 11)
    assert hands.board.fuel.uranium == FuelTrack(start=0)


def test_the_markets_of_korea_are_copied_edited_and_dropped(docked):
    hands = opened(docked, "fuel", SMALL + "fuel: {coal: {start: 3}}\n")
    hands.menu("Copy the fuel market from", "Korea")
    saved = parse_map(map_text(hands.board))
    assert ruleset(saved, 4).markets == ruleset(load_map("korea"), 4).markets
    hands.tab("South")
    hands.type_cell("Starting fuel", 0, 3, "4")
    hands.type_cell("Supply", 0, 0, "30")
    rules = ruleset(hands.board, 4)
    assert ([market.start[3] for market in rules.markets], rules.tokens[0]) == ([0, 4], 30)
    hands.click("One market again")
    assert (hands.board.rules, hands.board.fuel) == ((), FuelMarket(FuelTrack(tokens=30)))


def test_a_split_market_is_valid_at_once(docked):
    hands = docked("italy")
    hands.open("fuel")
    hands.click("Split in two")
    hands.wait()
    assert [market.name for market in ruleset(hands.board, 3).markets] == ["North", "South"]
    assert [f for f in hands.document.findings if f.severity != "info"] == []


def test_halves_add_up_to_their_market():
    rng = Random(3)
    for _ in range(50):
        places = Table({price: rng.randint(1, 4) for price in rng.sample(range(1, 20), 5)})
        rows = by_players(*(tuple(rng.choices(range(8), k=3)) for _ in PLAYER_COUNTS))
        whole = FuelTrack(None, places, rng.randint(0, sum(places.values())), rows)
        north, south = (market.coal for market in halves(FuelMarket(whole)).markets)
        on_sale = [p for t in (north, south) for p in t.prices[len(t.prices) - t.start :]]
        assert tuple(sorted(north.prices + south.prices)) == whole.prices
        assert tuple(sorted(on_sale)) == whole.prices[len(whole.prices) - whole.start :]
        for players, row in rows.items():
            pairs = zip(north.resupply[players], south.resupply[players], strict=True)
            assert tuple(map(sum, pairs)) == row


def test_figures(docked):
    hands, name = opened(docked, "figures"), "Figures by player count"
    money = hands.find(name).cells.keys.index("money")
    hands.paste(name, money, 0, "60\t55")
    assert ruleset(hands.board, 3).money == 55
    assert hands.rows(name)[money] == ["60", "55", "50", "50", "50"]
    hands.menu("Copy the figures from", "China")
    assert hands.board.figures == load_map("china").figures
    hands.menu("Copy the figures from", "The base game")
    assert map_text(hands.board) == SMALL


def test_income(docked):
    hands = opened(docked, "figures")
    hands.unfold("Income")
    hands.type_cell("Income", 0, 0, "12")
    hands.paste("Income", 21, 0, "151\n152\n")
    income = ruleset(hands.board, 3).income
    assert (income[:2], income[20:]) == ((12, 22), (150, 151, 152))


def test_the_map_keeps_only_its_changes_to_a_shipped_deck(docked):
    hands = opened(docked, "deck")
    hands.choose("Deck", "New plants")
    assert hands.board.deck == "new"
    hands.choose("Deck", "Base deck")
    assert hands.board.deck is None
    hands.tab("Plants")
    hands.paste("Plants", 0, 1, "Ecological")
    hands.paste("Plants", 42, 0, "60\toil\t3\t8\n61\tfusion\t\t9\tyes\n")
    hands.click_cell("Plants", 1)
    hands.press(Key.Key_Delete)
    hands.paste("Plants", 1, 1, "gas")
    assert 'no fuel named "gas"' in hands.notices()
    stated = parse_map(map_text(hands.board)).deck
    assert (stated.based_on, stated.remove, len(stated.plants)) == ("base", (4,), 3)
    deck = deck_of(Map(deck=stated))
    cards = [(card.label, card.fuel, card.burns, card.powers) for card in deck.plants]
    assert cards[:2] == [("3", "ecological", 0, 1), ("5", "hybrid", 2, 1)]
    assert cards[-2:] == [("60", "oil", 3, 8), ("61+", "fusion", 0, 9)]
    hands.choose("Deck", "A deck of its own")
    assert (hands.board.deck.name, hands.board.deck.top) == ("Base deck, changed", (13,))
    assert hands.board.deck.plants == deck.plants
    assert hands.board.deck.plants[5].place() is None


def test_the_pile_is_dealt_by_the_maps_rules(docked):
    hands = opened(docked, "deck", "france")

    def cards(name):
        return hands.find(name).accessibleDescription().split(", ")

    assert (cards("Market"), cards("Always on top")) == ([*map(str, range(3, 11))], ["11"])
    assert "13" in cards("Out of this game")
    first = cards("Shuffled pile")
    assert first[-1] == "Step 3"
    hands.click("Shuffle again")
    hands.wait()
    assert cards("Shuffled pile") != first
    hands.choose("Players", "6 players")
    hands.wait()
    assert cards("Out of this game") == ["13"]


def test_a_deck_goes_to_a_file_and_back(docked, tmp_path):
    hands, path = opened(docked, "deck", SMALL + "deck: mixed\n"), tmp_path / "Łódź.yaml"
    hands.will_choose(path)
    hands.menu("Deck file", "Save")
    hands.wait()
    hands.will_choose(path)
    hands.menu("Deck file", "Load")
    hands.wait()
    assert hands.board.deck == load_deck(path) == deck_of(Map(deck="mixed"))
    path.write_text("plants: [")
    hands.will_choose(path)
    hands.menu("Deck file", "Load")
    hands.wait()
    assert "Łódź.yaml:2:1" in hands.notices()


def test_a_variant_states_only_how_it_differs_from_its_map(docked):
    hands = opened(docked, "variants", SMALL + "fuel: {oil: {start: 9}}\nrules: [market-size]\n")
    hands.click("Add variant")
    hands.keys("harsh")
    hands.press(Key.Key_Return)
    hands.document.select([Part.link("Aden", "Brill")])
    for fold in ("Fuel", "Deck", "Drop rules", "Connections", "Drop connections", "Renamed"):
        hands.unfold(fold)
    assert hands.rows("Starting fuel")[0] == ["24", "9", "6", "2"]
    hands.type_cell("Starting fuel", 0, 1, "18")
    hands.choose("Deck", "New plants")
    hands.click("Drop rules: market-size")
    hands.paste("Connections", 0, 0, "Aden\tDover\t5")
    hands.click("Add selected to drop connections")
    hands.paste("Renamed", 0, 0, "Corby\tKirby")
    assert hands.board.variants[0].fuel == FuelMarket(oil=FuelTrack(start=18))
    played = with_variants(parse_map(map_text(hands.board)), ["harsh"])
    assert (played.deck, played.rules) == ("new", ())
    assert [(c.a, c.b, c.cost) for c in played.connections] == [
        ("Brill", "Kirby", 12),
        ("Kirby", "Dover", 9),
        ("Aden", "Dover", 5),
    ]
    assert (hands.unnamed(), hands.overflow()) == ([], 0)
    hands.click("Add variant")
    hands.type("Name of the variant", "harsh")
    assert "already a variant" in hands.notices()


def test_the_recharged_market_is_shown_as_it_is_played(docked):
    hands = opened(docked, "variants")
    hands.tab("Recharged")
    hands.unfold("Fuel")
    assert hands.rows("Starting fuel")[0] == ["24", "18", "9", "2"]
    hands.type_cell("Starting fuel", 0, 2, "6")
    played = with_edition(hands.board, "recharged")
    assert overlay(BASE_FUEL, played.fuel).garbage.start == 6
    hands.type_cell("Starting fuel", 0, 2, "9")
    assert hands.board.recharged is None


def test_details(docked):
    hands = opened(docked, "details")
    hands.type("Name", "Three Valleys")
    hands.type("Notes", "Hilly.", None)
    assert hands.document.undo_stack.count() == 2
    hands.type_cell("Sources", 0, 0, "An atlas")
    hands.click("Players: 6")
    hands.choose("Edition", "recharged")
    hands.type("Size", "420,5 297")
    assert hands.board == replace(
        parse_map(SMALL),
        name="Three Valleys",
        notes="Hilly.",
        sources=("An atlas",),
        players=(2, 3, 4, 5),
        edition="recharged",
        size=(420.5, 297),
    )
    hands.type("Size", "large")
    assert "two numbers" in hands.notices()
