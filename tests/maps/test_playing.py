"""Every shipped board plays with every deck, and no code knows one board from another."""

import ast
import unicodedata
from itertools import product
from pathlib import Path

import pytest

import editor
import mapkit
from mapkit.bots import make_bot
from mapkit.checks import check_map, errors_in
from mapkit.formats.mapfile import load_map
from mapkit.formats.shipped import BOARDS, board_names, board_title
from mapkit.model import EDITIONS, PLAYER_COUNTS
from mapkit.play import played_map, start_game
from mapkit.playtest import play_out
from mapkit.rules import ruleset
from tests.game.tables import shipped


def finishes(board, players):
    game = start_game(ruleset(board, players), seed=players)
    return not play_out(game, [make_bot("standard", seat) for seat in range(players)]).state.stalled


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("name", board_names())
def test_bots_finish_for_every_player_count(name, edition):
    board = played_map(shipped(name), edition=edition)
    assert [players for players in PLAYER_COUNTS if not finishes(board, players)] == []


@pytest.mark.parametrize("name", board_names())
def test_bots_finish_with_every_deck(name):
    """Boards take turns at the player counts. benchmarks/every_board.py plays them all."""
    settings = product(("new", "mixed", "more-power"), EDITIONS)
    for turn, (deck, edition) in enumerate(settings, board_names().index(name)):
        board = played_map(shipped(name), deck, edition=edition)
        assert errors_in(board) == []
        assert finishes(board, PLAYER_COUNTS[turn % 5]), (deck, edition)


@pytest.mark.parametrize("name", [name for name in board_names() if shipped(name).variants])
def test_bots_finish_with_every_variant(name):
    for variant in shipped(name).variants:
        board = played_map(shipped(name), variants=[variant.name])
        assert board != shipped(name)
        assert finishes(board, 3)


def test_the_example_mixes_the_rules_of_three_boards():
    board = load_map(BOARDS / "examples" / "three-crowns.yaml")
    borrowed = {use.name for name in ("japan", "korea", "benelux") for use in shipped(name).rules}
    assert {use.name for use in board.rules} >= borrowed
    assert check_map(board) == []
    assert [players for players in PLAYER_COUNTS if not finishes(board, players)] == []


def folded(text):
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def names_compared(source):
    """Texts that code compares with, matches on or looks up by."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Dict):
            inner = [key for key in node.keys if key is not None]
        elif isinstance(node, ast.Compare | ast.MatchValue | ast.Subscript | ast.Set):
            inner = ast.walk(node)
        else:
            continue
        yield from (folded(n.value) for n in inner if isinstance(getattr(n, "value", None), str))


def test_no_source_file_branches_on_a_board():
    boards = {folded(name) for name in board_names()}
    assert boards & set(names_compared("if board.name == 'Québec': pass"))
    for package in (mapkit, editor):
        for path in Path(package.__file__).parent.rglob("*.py"):
            assert not boards & set(names_compared(path.read_text(encoding="utf-8"))), path


@pytest.mark.parametrize("name", board_names())
def test_the_title_that_menus_show_is_the_boards_own(name):
    assert board_title(name) == load_map(name).name
