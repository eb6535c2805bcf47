"""Ready-made rules, and official rules opened as copies."""

from dataclasses import replace

import pytest

from mapkit.bots import make_bot
from mapkit.checks import errors_in
from mapkit.formats.mapfile import map_text, parse_map
from mapkit.game import Pass, ranking
from mapkit.play import new_game
from mapkit.rules import read_rules, rule_use, ruleset, with_edition
from mapkit.rules.catalogue.power_cut import PowerCut
from mapkit.rules.own_copies import as_own_rules
from mapkit.rules.ready_made import READY_MADE, add_ready_made, find
from tests.game.tables import assert_sound, shipped

PROMOS = (
    "Flux Generator",
    "Transformer Station",
    "Warehouse",
    "Shortage",
    "Taxes",
    "Supply Contract",
)
BLANKS = {"cities: []": "cities: [Essen, Kassel]", "regions: []": "regions: [South]"}
BLANKS["links: []"] = "links: [[Hannover, Erfurt]]"


def filled_in(board):
    text = map_text(board)
    for blank, places in BLANKS.items():
        text = text.replace(blank, places)
    return parse_map(text)


def played(board, players, seed, bot="standard"):
    game = new_game(board, players, seed)
    bots = [make_bot(bot, seed + seat) for seat in range(players)]
    while not game.over:
        game.apply(bots[game.state.turn].choose(game.state))
    return game


@pytest.mark.parametrize("ready", READY_MADE, ids=lambda ready: str(ready.title))
def test_a_ready_made_rule_lacks_only_its_places_and_then_plays(ready):
    board = add_ready_made(replace(shipped("germany"), source=None), ready)
    assert bool(errors_in(board)) == any(blank in ready.parameters for blank in BLANKS)
    game = played(filled_in(board), 3, 1)
    assert_sound(game)
    assert not game.state.stalled and list(game.state.rules.own_rules) == [ready.rule.key]
    assert "…" not in str(read_rules(game.state.rules.board)[-1].sentence(game.state.rules))


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("bonus", "Linking bonus"),
        ("opens", "Open pile"),
        ("TOLL", "Toll"),
        ("region opens", "Late region"),
    ],
)
def test_they_are_found_by_everyday_words(typed, first):
    assert str(find(typed)[0].title) == first
    assert find("xylophone") == []


def test_the_promos_play_together_and_a_second_copy_gets_a_title_of_its_own():
    board = replace(shipped("germany"), source=None)
    assert tuple(str(ready.title) for ready in find("promo")) == PROMOS
    for ready in (*find("promo"), find("flux")[0], find("taxes promo")[0]):
        board = add_ready_made(board, ready)
    assert [use.title for use in board.rules[-2:]] == ["Flux Generator 2", "Taxes 2"]
    (flux,) = [plant for plant in ruleset(board, 4).plants if plant.plus]
    assert (flux.number, flux.fuels, flux.burns, flux.powers) == (33, (0, 1, 2, 3), 3, 6)
    game = played(board, 4, 2, "random")
    assert_sound(game)
    assert len(game.state.cards_drawn) == 6 and Pass() in game.actions


@pytest.mark.parametrize(
    ("name", "edition", "players", "copied"),
    [
        ("central-europe", None, 4, {"fuel-discount", "plant-permit"}),
        ("australia", None, 3, {"fuel-tax", "path-cap"}),
        ("india", None, 3, {"price-ceiling", "rationed-fuel", "power-cut"}),
        ("germany", "recharged", 5, {"resupply-stop"}),
        ("south-africa", None, 3, {"no-start"}),
        ("bremen", None, 3, {"entry-costs"}),
        ("manhattan", None, 3, {"entry-costs"}),
        ("uk-ireland", None, 2, {"small-area-end", "plant-permit"}),
    ],
)
def test_a_copy_of_an_official_rule_allows_the_same_game(name, edition, players, copied):
    board = with_edition(shipped(name), edition)
    # A copy of the power cut leaves out the last round's payment.
    rules = [
        replace(r, last_round=False) if isinstance(r, PowerCut) else r for r in read_rules(board)
    ]
    board = replace(board, rules=tuple(map(rule_use, rules)))
    rules = [rule for rule in rules if getattr(rule, "deck", None) != "new"]
    assert {rule.name for rule in rules if as_own_rules(rule, board)} == copied
    uses = [rule_use(own) for rule in rules for own in as_own_rules(rule, board) or [rule]]
    # A city's "entry" means nothing without the official rule.
    cities = tuple(replace(city, entry=None) for city in board.cities)
    copy = parse_map(map_text(replace(board, rules=tuple(uses), cities=cities, source=None)))
    for seed in range(2):
        original = played(board, players, seed)
        again = new_game(copy, players, seed)
        for action in original.actions:
            again.apply(action)
        assert again.over and ranking(again.state) == ranking(original.state)
        assert again.state.stocks == original.state.stocks
