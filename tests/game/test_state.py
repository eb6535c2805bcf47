"""Copies of a state are whole, and apart from the original."""

import ast
from enum import Enum
from pathlib import Path

import pytest

import mapkit
from mapkit.bots import make_bot
from mapkit.game import Decision, Perks, Player, yields
from mapkit.game.plants import RuleCard
from mapkit.game.state import Auction, CardAuction, CityChoice, Question
from mapkit.play import new_game, played_map
from mapkit.text import msg
from tests.game.tables import Table, contents, shipped

SOURCE = ast.parse((Path(mapkit.__file__).parent / "game" / "state.py").read_text(encoding="utf-8"))


def declared(name):
    """The attributes that a class's `__init__` sets. A compiled class has its source too."""
    (kind,) = [node for node in SOURCE.body if getattr(node, "name", "") == name]
    (init,) = [node for node in kind.body if getattr(node, "name", "") == "__init__"]
    nodes = [node for node in ast.walk(init) if isinstance(node, ast.Attribute)]
    return {node.attr for node in nodes if isinstance(node.ctx, ast.Store)}


def unusual_values(state):
    """For attributes that a position may have left empty, or whose type is not a simple one."""
    plant, plants = state.plants[0], tuple(state.plants[:2])
    card = RuleCard("rule", "Title", 0, 10, False, 1)
    return {
        "rules": Table().rules,
        "dummy": Player(3, 7, (1, 2, 3, 4)),
        "city_choice": CityChoice(msg("Choose."), ()),
        "question": Question("rule", 1, msg("Choose."), {}, (), False, {}),
        "asks_from": 3,
        "auction": Auction(plant, 9, 1, (2,)),
        "newest": plant,
        "top_is_low": True,
        "buried": plants,
        "blocked": frozenset([1]),
        "memory": {"key": 1},
        "uses": {"rule": 2},
        "perks": Perks(half_bid=True),
        "later_network": (4,),
        "market": 1,
        "known_fleet": yields.fleet_of(state, state.player, plants),
        "known_plants": plants,
        "card_auction": CardAuction(card, 9, 1, (2,), Decision.OFFER, 0),
        "cards_drawn": (card,),
        "cards_due": (card,),
        "revealed": plants,
        "known_reach": [1],
        "known_paths": state.network.paths,
        "known_cities": (1,),
    }


def another(value):
    if isinstance(value, Enum):
        return next(member for member in type(value) if member is not value)
    if isinstance(value, int):
        return not value if isinstance(value, bool) else value + 1
    assert value, "Give this attribute one of the `unusual_values`."
    return value + value[:1]


@pytest.mark.parametrize(
    ("kind", "settled"), [("State", {"network", "players"}), ("Player", {"seat"})]
)
def test_a_copy_leaves_out_no_attribute(kind, settled):
    table = Table()
    player = table.give(1, [20], cities=2)
    thing, values = table.state if kind == "State" else player, unusual_values(table.state)
    names = declared(kind)
    assert len(names) > 10
    for name in names - settled:
        setattr(thing, name, values[name] if name in values else another(getattr(thing, name)))
    twin = thing.copy()
    assert [n for n in names if contents(getattr(twin, n)) != contents(getattr(thing, n))] == []


@pytest.mark.parametrize(("board", "players"), [("middle-east", 2), ("korea", 3), ("japan", 4)])
def test_playing_on_changes_no_copy(board, players):
    game = new_game(played_map(shipped(board), edition="recharged"), players)
    bot, copies = make_bot("standard"), []
    while not game.over:
        if game.state.decision is not Decision.BID:
            copies.append((game.state.copy(), contents(game.state)))
        game.apply(bot.choose(game.state))
    assert all(contents(copy) == before for copy, before in copies)
