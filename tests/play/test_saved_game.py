"""Saved games."""

import json
from random import Random

import pytest

from mapkit.bots import make_bot
from mapkit.errors import FileError
from mapkit.formats.mapfile import load_map, save_map
from mapkit.model import edits
from mapkit.play import Seat, game_text, load_game, new_game, parse_game, played_map, save_game
from mapkit.play.match import load_match
from mapkit.playtest import play_out
from tests.game.tables import shipped

SEATS = (Seat("Zoë <b>"), Seat("Bot", "standard"), Seat("Wild", "random"))


def played(board, actions=None):
    game, bot = new_game(board, 3, seed=5), make_bot("standard")
    while not game.over and len(game.actions) != actions:
        game.apply(bot.choose(game.state))
    return game


@pytest.fixture(scope="module")
def text():
    return game_text(played(shipped("usa")), SEATS)


@pytest.mark.parametrize(
    ("name", "deck", "variants"),
    [
        ("korea", "mixed", []),
        ("china", "new", ["sheet-resupply"]),
        ("japan", "more-power", ["separate-plants"]),
    ],
)
def test_a_game_loads_as_it_was_saved(name, deck, variants):
    game = played(played_map(shipped(name), deck, variants))
    loaded, seats = parse_game(game_text(game, SEATS))
    assert (loaded.log, loaded.actions, seats) == (game.log, game.actions, SEATS)
    assert game_text(loaded, seats) == game_text(game, SEATS)


def test_a_game_goes_on_after_its_map_has_changed(tmp_path):
    path = tmp_path / "mine.yaml"
    save_map(shipped("germany"), path)
    game = played(load_map(path), actions=60)
    save_game(game, tmp_path / "game.json")
    save_map(edits.remove_cities(load_map(path), game.state.network.names), path)
    loaded = load_game(tmp_path / "game.json").game
    assert loaded.log == game.log and not loaded.over
    ends = [play_out(each, [make_bot("standard")] * 3).log for each in (game, loaded)]
    assert ends[0] == ends[1]


def altered(text, change):
    data = json.loads(text)
    change(data)
    return json.dumps(data)


def test_an_illegal_action_is_named_with_its_line(text):
    lines = text.splitlines()
    index = next(n for n, line in enumerate(lines) if '"do": "build"' in line)
    number = sum('"do"' in line for line in lines[: index + 1])
    lines[index] = lines[index].replace('"city": "', '"city": "Old ')
    with pytest.raises(FileError, match=rf"Action {number} is bad\. Old .* play area") as caught:
        parse_game("\n".join(lines), "game.json")
    assert (caught.value.file, caught.value.line) == ("game.json", index + 1)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda data: data["actions"][0].update(bid=40), "Action 1 is bad. It is not the action"),
        (lambda data: data["actions"][0].update(bid=True), '"bid" must be a whole number'),
        (lambda data: data["actions"][2].update(do="fly"), 'Action 3 is bad. "fly"'),
        (lambda data: data["pile"].reverse(), "not those that were saved"),
        (lambda data: data["pile"].append("3"), "there twice"),
        (lambda data: data["area"].pop(), "play on 3 zones, not 2"),
        (lambda data: data.update(order=[0, 0, 1]), '"order"'),
        (lambda data: data.update(map="cities: ["), "its map"),
        (lambda data: data.update(format=3), "newer Mapkit"),
        (lambda data: data["market"].append("step3"), '"market" must hold only plants'),
        (lambda data: data["seats"][0].update(bot=[]), '"bot" must be text'),
        (lambda data: data["seats"][0].update(name="\ud800"), '"name" must be text'),
        (lambda data: data.update(map=data["map"] + "\ud800"), '"map" must be text'),
        (lambda data: data.update(variants=[1]), '"variants" must be text'),
        (lambda data: data.pop("kind"), "not a saved game"),
    ],
)
def test_an_altered_game_is_refused(text, change, words):
    with pytest.raises(FileError, match=words):
        parse_game(altered(text, change))


def test_seats_may_be_renamed_and_the_file_laid_out_anew(text):
    saved = parse_game(altered(text, lambda data: data["seats"][0].update(name="Ann")))
    assert saved.game.over and saved.seats[0] == Seat("Ann")


@pytest.mark.parametrize("bad", ["", "[]", "format: 1", "9" * 5000], ids=len)
def test_what_is_no_game(bad):
    with pytest.raises(FileError, match="not a saved game"):
        parse_game(bad)


@pytest.mark.parametrize(
    ("bad", "words"),
    [("[" * 100_000, "deeper than the limit of 50"), ("[" + "0," * 400_001, "400,000 values")],
    ids=["deep", "large"],
)
def test_a_limit_is_named(bad, words):
    with pytest.raises(FileError, match=words):
        parse_game(bad)


def test_brackets_in_a_name_are_not_nesting(text):
    name = '\\"' + "[" * 60
    saved = parse_game(altered(text, lambda data: data["seats"][0].update(name=name)))
    assert saved.seats[0].name == name


def test_a_game_saved_without_the_table_keeps_its_variants_on_a_changed_map(tmp_path):
    game = played(played_map(shipped("japan"), variants=["separate-plants"]), actions=20)
    save_game(game, tmp_path / "game.json")
    match = load_match(tmp_path / "game.json")
    assert match.replay_on(shipped("japan")) is None
    assert match.game.state.rules.board.rules == game.state.rules.board.rules
    assert game.state.rules.board.rules != shipped("japan").rules


def test_any_value_of_the_wrong_type_gives_the_documented_error(text):
    rng = Random(0)
    keys = [key for key in json.loads(text) if key != "mapkit"]

    def spoil(data):
        holder = rng.choice([data, rng.choice(data["actions"][:30])])
        key = rng.choice(keys if holder is data else list(holder))
        holder[key] = rng.choice([None, -7, 1.5, "?", [[]], {"a": 1}, [None] * 4])

    for _ in range(40):
        with pytest.raises(FileError):
            parse_game(altered(text, spoil))
