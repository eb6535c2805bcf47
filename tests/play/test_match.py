"""Timelines, replays on a changed map, and the table's part of a saved game."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from mapkit.bots import make_bot
from mapkit.errors import FileError, UnplayableError
from mapkit.formats.deckfile import deck_text, load_deck
from mapkit.formats.mapfile import load_map
from mapkit.game import Build, Decision, events, yields
from mapkit.game.fuel import added
from mapkit.game.phases import fuel_purchase
from mapkit.model.edits import rename_city
from mapkit.play import Seat, playable_rules, start_game
from mapkit.play.history import holdings_by_round, replayed_on, retraced
from mapkit.play.match import Match, Options, load_match
from mapkit.play.purchases import basket_for_one_run
from mapkit.play.timeline import Timeline
from mapkit.rules.rule import logged

NAMES = ["Ann", "Bo", "Cy"]
SEATS = [Seat(name) for name in NAMES]


@cache
def finished(board="germany"):
    game, bot = start_game(playable_rules(load_map(board), 3), 1), make_bot("standard")
    while not game.over:
        game.apply(bot.choose(game.state))
    return game


def test_any_walk_through_time_leaves_a_game_that_its_actions_explain():
    rng, line, bot = Random(0), Timeline(finished().copy()), make_bot("random")
    for _ in range(40):
        line.seek(rng.randrange(-5, line.length + 5))
        if line.branches and rng.random() < 0.3:
            line.switch(rng.randrange(len(line.branches)))
        if rng.random() < 0.2:
            line.branch()
        for _ in range(rng.randrange(4)):
            if not line.game.over:
                line.apply(bot.choose(line.game.state))
        assert line.game.actions == line.line.actions[: line.position]
        assert line.game.log == line.line.rewound(line.position).log
        assert line.turns == Timeline(line.line).turns
    assert finished().actions in [game.actions for game in (line.line, *line.branches)]


def test_the_same_action_again_keeps_the_future():
    line = Timeline(finished().copy())
    line.seek(0)
    for action in finished().actions:
        line.apply(action)
    assert not line.branches and line.game.log == finished().log


def test_a_bot_that_takes_a_seat_in_the_past_starts_a_branch():
    match = Match(finished().copy(), SEATS)
    match.timeline.seek(30)
    match.hand_over(1, "robot")
    assert match.timeline.length == 30 and match.timeline.branches[0].over


def test_holdings_are_those_after_each_round():
    game = finished()
    rounds = holdings_by_round(game)
    assert len(rounds) == game.state.round + 1 and rounds[0] == [(0, 0, 50)] * 3
    for number, held in enumerate(rounds):
        built = [e.seat for e in logged(game, events.HouseBuilt) if e.round <= number]
        assert [holding.cities for holding in held] == [built.count(seat) for seat in range(3)]


def test_a_change_out_of_play_changes_nothing():
    game = finished()
    board = game.state.rules.board
    links = [c if c.a in game.dealt.area.cities else replace(c, cost=40) for c in board.connections]
    again, misfit = replayed_on(game, replace(board, connections=tuple(links)), NAMES)
    assert (again.log, misfit) == (game.log, None)


def test_a_replay_stops_at_a_city_that_is_gone():
    game = finished()
    city = [action.city for action in game.actions if isinstance(action, Build)][6]
    at = game.actions.index(Build(city))
    again, misfit = replayed_on(game, rename_city(game.state.rules.board, city, "Atlantis"), NAMES)
    assert again.actions == game.actions[:at]
    assert str(misfit).startswith(f"Action {at + 1} no longer fits.")
    assert str(misfit).endswith(f"{city} is not in the play area.")


def test_a_replay_never_gives_one_players_action_to_another():
    game = finished()
    board = game.state.rules.board
    links = tuple(replace(link, cost=0) for link in board.connections)
    again, misfit = replayed_on(game, replace(board, connections=links), NAMES)
    turns = Timeline(again).turns
    assert turns == Timeline(game).turns[: len(turns)]
    assert bool(misfit) == (len(again.actions) < len(game.actions))


def test_a_map_without_the_area_is_refused_and_the_match_is_kept():
    match = Match(finished().copy(), SEATS)
    with pytest.raises(UnplayableError, match="no zone named"):
        match.replay_on(load_map("usa"))
    assert match.game.over and not match.timeline.branches


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"at": 7', '"at": "7"', '"at" must be a whole number'),
        ('"edition": "original"', '"edition": "deluxe"', '"edition" must be original or recharged'),
        ('"bot": null', '"bot": "oracle"', 'no bot named "oracle"'),
    ],
)
def test_the_tables_part_of_a_saved_game(tmp_path, old, new, cause):
    match, path = Match(finished().copy(), SEATS), tmp_path / "game.json"
    match.timeline.seek(7)
    path.write_text(match.text())
    line = load_match(path).timeline
    assert (line.position, line.line.log) == (7, finished().log)
    path.write_text(match.text().replace(old, new))
    with pytest.raises(FileError, match=cause):
        load_match(path)


def test_no_legal_basket_supplies_more_or_as_much_for_less():
    for game, _ in retraced(finished("korea")):
        state, player = game.state, game.state.player
        if state.decision is Decision.BUY:

            def rank(market, basket, state=state, player=player):
                price = fuel_purchase.basket_price(state, player, market, basket)
                return -yields.fleet(state, player).most_output(added(player.fuel, basket)), price

            legal = (rank(buy.market == "South", buy.fuel) for buy in game.legal_actions())
            assert rank(*basket_for_one_run(state, (0, 1))) == min(legal)


def test_a_saved_game_needs_its_deck_file_no_more(tmp_path):
    deck, path, board = tmp_path / "deck.yaml", tmp_path / "game.json", load_map("germany")
    deck.write_text(deck_text(replace(load_deck("new"), name="Mine")), encoding="utf-8")
    options = Options(str(deck))
    path.write_text(
        Match.start(playable_rules(options.on(board), 3), SEATS, 0, None, options).text()
    )
    deck.unlink()
    assert "deck.yaml" not in path.read_text()
    match = load_match(path)
    assert match.replay_on(board) is None and match.game.state.rules.deck.name == "Mine"


def test_a_game_from_elsewhere_is_replayed_in_its_own_edition_and_deck():
    board = load_map("germany")
    game = start_game(playable_rules(Options("new", (), "recharged").on(board), 3))
    match = Match(game, SEATS)
    match.replay_on(board)
    assert match.game.state.rules.board.edition == "recharged"
    assert match.game.dealt == game.dealt
