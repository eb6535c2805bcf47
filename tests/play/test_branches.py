"""A saved game keeps the lines of play that were left."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

from mapkit import FileError, MapkitError, edits, load_map
from mapkit.play import Seat, load_game, playable_rules, saved_game
from mapkit.play.match import Match, load_match

germany = cache(lambda: load_map("germany"))


def play(match, chance, actions):
    for _ in range(actions):
        match.timeline.apply(chance.choice(match.game.legal_actions()))


def branched(seed=0):
    """Lines on the map as it was, on one with other costs, and on one with another deck."""
    chance = Random(seed)
    match = Match.start(playable_rules(germany(), 3), [Seat(name) for name in "ABC"], seed)
    dearer = edits.connect(germany(), "Essen", "Duisburg", 9)
    for board in (None, None, dearer, None, replace(dearer, deck="new"), None):
        play(match, chance, 25)
        if board:
            match.replay_on(board)
        else:
            match.timeline.seek(chance.randrange(match.timeline.length))
            match.timeline.branch()
    match.timeline.switch(chance.randrange(6))
    match.timeline.seek(3)
    return match


def saved(text, folder):
    (folder / "game.json").write_text(text)
    return folder / "game.json"


def lines(match):
    games = [match.timeline.line, *match.timeline.branches]
    return [(game.actions, game.log, game.state.rules.board.connections) for game in games]


@pytest.mark.parametrize("seed", range(3))
def test_every_branch_comes_back(seed, tmp_path):
    match = branched(seed)
    again = load_match(saved(match.text(), tmp_path))
    assert len(again.timeline.branches) == 6 and lines(again) == lines(match)
    assert (again.timeline.position, again.text()) == (3, match.text())
    # The menu tells branches on another version of the map by this.
    assert len({id(g.state.rules.board) for g in (again.game, *again.timeline.branches)}) == 3


def test_only_a_game_with_branches_shuts_out_a_release_that_would_drop_them(tmp_path):
    match = load_match(Path(__file__).parents[1] / "promises" / "format-1" / "korea.json")
    whole = match.timeline.line.actions[:]
    assert json.loads(match.text())["format"] == 1
    match.timeline.seek(10)
    match.timeline.branch()
    assert json.loads(match.text())["format"] == 2
    (branch,) = load_match(saved(match.text(), tmp_path)).timeline.branches
    assert branch.over and branch.actions == whole
    with pytest.raises(FileError, match="format 3, from a newer Mapkit"):
        load_game(saved(match.text().replace('"format": 2', '"format": 3'), tmp_path))


def test_a_damaged_branch_is_named(tmp_path):
    text = branched().text()
    rows = text.splitlines()
    last = max(n for n, row in enumerate(rows) if '{"do"' in row)
    rows[last] = rows[last].replace('"check": "', '"check": "x')
    with pytest.raises(FileError, match=r"Branch \d is damaged. Action \d+ is bad") as caught:
        load_game(saved("\n".join(rows), tmp_path))
    assert caught.value.line == last + 1
    for key, value in (("shared", 1), ("shared", "x"), ("seed", 5), ("actions", 7), ("check", 7)):
        data = json.loads(text)
        data["branches"][0][key] = value
        with pytest.raises(FileError, match="Branch 1 is damaged"):
            load_game(saved(json.dumps(data), tmp_path))


@pytest.mark.parametrize("limit", ["MAX_BRANCHES", "MAX_VALUES", "MAX_FILE_BYTES"])
def test_no_file_is_written_that_could_not_be_opened(limit, monkeypatch):
    monkeypatch.setattr(saved_game, limit, 5)
    with pytest.raises(MapkitError, match="so many branches"):
        branched().text()
