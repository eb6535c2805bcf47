"""Choices that printed rules leave to the players: mines, blocked cities and robots' cities."""

import json
from collections import Counter
from functools import cache

import pytest

from mapkit import edits
from mapkit.bots import make_bot
from mapkit.cli.main import main
from mapkit.errors import FileError, IllegalActionError
from mapkit.game import Answer, Build, Decision, GiveMoney, MovePlant, Phase, PlaceHouse
from mapkit.game.interventions import BID, NAME, PASS, RULE_OUT, SEND, Steer
from mapkit.play import Seat, parse_game, playable_rules, played_map
from mapkit.play.commentary import Commentary
from mapkit.play.log import describe
from mapkit.play.match import Match, load_match
from mapkit.play.steering import advised, bots_move, say_due
from tests.game.tables import shipped

NAMES = ("Ann", "Bo", "Cy", "Di")
STAND_IN = make_bot("standard:bold")


@cache
def rules_of(board, players, edition=None):
    return playable_rules(played_map(shipped(board), edition=edition), players)


def started(board, *bots, edition=None, seed=1):
    seats = [Seat(name, bot) for name, bot in zip(NAMES, bots, strict=False)]
    return Match.start(rules_of(board, len(bots), edition), seats, seed)


def play(match, until):
    """People do as a bot would."""
    while not until(match) and not match.game.over:
        game, say = match.game, say_due(match.game, match.bots)
        action = bots_move(game, match.bots) or (say and advised(game.state, say))
        match.timeline.apply(action or STAND_IN.choose(game.state.copy()))
    return match


def asked(match):
    return match.game.state.question


def has_a_say(match):
    return say_due(match.game, match.bots)


def log_of(match):
    return [str(describe(e, match.names, match.game.state.rules)) for e in match.game.log]


def reloaded(match, tmp_path):
    (path := tmp_path / "game.json").write_text(match.text(), encoding="utf-8")
    return load_match(path)


def with_mines(*bots):
    """Ann has the mine that yields 3 and Bo the one that yields 4."""
    match = started("australia", *bots)
    mines = {p.yields: p for p in match.game.state.rules.plants_in(match.game.dealt.area)}
    match.timeline.apply(MovePlant(mines[3], 0))
    match.timeline.apply(MovePlant(mines[4], 1))
    return match


def test_mine_owners_are_asked_in_reverse_order_and_one_who_declines_leaves_the_gap():
    match = play(with_mines(None, None, "standard"), asked)
    state = match.game.state
    first, second = [seat for seat in reversed(state.order) if seat < 2]
    assert (state.round, state.phase, state.turn) == (2, Phase.BUREAUCRACY, first)
    assert match.game.legal_actions() == [Answer("sell"), Answer("keep")]
    money = [player.money for player in state.players]
    match.timeline.apply(Answer("keep"))
    assert state.turn == second and f"{NAMES[first]} exports nothing." in log_of(match)
    match.timeline.apply(Answer("sell"))
    money[second] += 2 * (3 + second)
    assert (state.round, [player.money for player in state.players]) == (3, money)


def test_a_question_takes_only_its_answers_and_follows_the_referee():
    match = play(with_mines(None, None, "standard"), asked)
    state = match.game.state
    with pytest.raises(IllegalActionError, match="must be sell or keep"):
        match.timeline.apply(Answer("Sydney"))
    seat = state.turn
    for mine in [plant for plant in state.player.plants if plant.yields]:
        assert asked(match).seat == seat
        match.timeline.apply(MovePlant(mine, "out"))
    assert asked(match).seat == state.turn == 1 - seat


def test_always_selling_is_the_game_that_is_not_asked():
    with_person, bots = (
        started("australia", None, *["standard"] * 3),
        started("australia", *["standard"] * 4),
    )
    actions = play(with_person, lambda _: False).game.actions
    assert Answer("sell") in actions and Answer("keep") not in actions
    for action in actions:
        if not isinstance(action, Answer):
            bots.timeline.apply(action)
    assert bots.game.log == with_person.game.log


def test_a_game_is_format_1_until_a_choice_comes_up_and_asks_when_resumed(tmp_path):
    match = play(
        started("australia", None, "standard", "standard"), lambda m: m.game.state.round > 1
    )
    assert json.loads(match.text())["format"] == 1 and "asks_from" not in match.text()
    match = play(reloaded(match, tmp_path), asked)
    assert json.loads(match.text())["format"] == 2
    assert asked(reloaded(match, tmp_path)) == asked(match) is not None


def test_a_person_who_takes_over_from_bots_is_asked_from_the_next_sale():
    match = play(with_mines("standard", "standard", "standard"), lambda m: m.game.state.round > 3)
    before = match.game.log[:]
    match.hand_over(0, None)
    assert match.game.log == before and any("exports" in line for line in log_of(match))
    assert play(match, asked).game.state.round == 4
    assert parse_game(match.text()).game.state.question == asked(match)


@pytest.mark.parametrize(("players", "edition"), [(2, "recharged"), (3, None), (4, None)])
def test_players_block_manhattans_spaces_in_turn(players, edition, tmp_path):
    match = started(
        "manhattan", None, *["standard", "robot", "expert"][: players - 1], edition=edition
    )
    state = match.game.state
    assert not state.blocked and state.phase is Phase.SETUP
    play(match, lambda m: m.game.state.phase is Phase.AUCTION)
    times = 1 if players == 4 else 2
    prices = Counter(state.network.slots[city][0].price for city in state.blocked)
    assert prices == {p: (3 if p < 20 else 2) * times for p in (10, 15, 20, 25, 30, 35)}
    seats = [turn.seat for turn in match.timeline.turns]
    assert seats == list(match.game.dealt.order * 14)[: 14 * times]
    assert log_of(match).count("Set-up.") == 1
    assert reloaded(match, tmp_path).game.state.blocked == state.blocked
    assert match.replay_on(edits.connect(shipped("manhattan"), "M1", "M3", 0)) is None
    assert match.game.state.blocked == state.blocked


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Answer("M1"), "No more cities at the price of M1 are to be blocked."),
        (Answer("Bronx"), "Bronx is not in the play area."),
        (GiveMoney(0, 5), "The referee must wait until the set-up is finished."),
        (None, "is blocked already."),
    ],
)
def test_what_cannot_be_done_while_blocking(action, reason):
    game = started("manhattan", None, None, None).game
    game.apply(first := game.legal_actions()[0])
    with pytest.raises(IllegalActionError, match=reason):
        game.apply(action or first)


def test_the_expert_blocks_another_space_each_time():
    game, expert = started("manhattan", None, None).game, make_bot("expert")
    while game.state.question:
        game.apply(expert.choose(game.state) if game.state.turn else game.legal_actions()[0])
    assert len(game.state.blocked) == 28


def test_bots_alone_draw_lots():
    match = started("manhattan", *["standard"] * 4)
    assert len(match.game.state.blocked) == 14 and json.loads(match.text())["format"] == 1


def before_a_say(tile, *others):
    match = started("germany", f"robot:{tile}+all-cities+double-money", *others)
    return play(match, has_a_say), has_a_say(match)


def robots_next(match):
    assert has_a_say(match) is None
    return bots_move(match.game, match.bots)


def test_the_first_player_sends_the_robot():
    match, say = before_a_say("players-choice", None, None)
    assert (say.seat, say.how) == (next(s for s in match.game.state.order if s), SEND)
    match.timeline.apply(say.about(say.cities[5]))
    assert robots_next(match) == Build(say.cities[5])
    match.timeline.apply(robots_next(match))
    lines = Commentary(match.game, [match.tiles(seat) for seat in range(3)]).lines()
    assert str(lines[-1].why) == "Tile: Player's choice."
    assert match.decision_near(-1) == match.timeline.position - 2


def test_the_top_bidder_pays_and_sends_the_robot():
    match, say = before_a_say("bidding-choice", None, None)
    one, other, state = say.seat, 3 - say.seat, match.game.state
    assert (say.how, say.amount, say.leader) == (BID, 0, None)
    money = state.players[other].money
    match.timeline.apply(Steer(one, BID, amount=0))
    assert has_a_say(match)[-2:] == (1, one)
    with pytest.raises(IllegalActionError, match="is more than the"):
        match.timeline.apply(Steer(other, BID, amount=money + 1))
    match.timeline.apply(Steer(other, BID, amount=4))
    match.timeline.apply(Steer(one, PASS))
    say = has_a_say(match)
    match.timeline.apply(say.about(say.cities[0]))
    assert (say.seat, state.players[other].money) == (other, money - 4)
    assert robots_next(match) == Build(say.cities[0])
    # The city is taken from under the robot. The bidder chooses again, and has paid already.
    match.timeline.apply(PlaceHouse(one, say.cities[0]))
    assert has_a_say(match) == say._replace(cities=say.cities[1:], amount=0)


def test_players_rule_cities_out_in_turn(tmp_path):
    match, first = before_a_say("deciding-choice", None, "standard")
    play(match, lambda m: not has_a_say(m))
    said = [action for action in match.game.actions if isinstance(action, Steer)]
    assert {steer.how for steer in said} == {RULE_OUT} and len(said) == len(first.cities) - 1
    assert [steer.seat for steer in said[:3]] == [first.seat, 3 - first.seat, first.seat]
    (left,) = set(first.cities) - {steer.city for steer in said}
    assert robots_next(match) == robots_next(reloaded(match, tmp_path)) == Build(left)


def test_each_player_names_a_start_and_the_lot_decides():
    match, say = before_a_say("early-choice", None, None)
    match.timeline.apply(say.about(say.cities[0]))
    second = has_a_say(match)
    assert (second.how, second.seat, second.cities) == (NAME, 3 - say.seat, say.cities[1:])
    match.timeline.apply(second.about(say.cities[1]))
    assert {robots_next(match).city for _ in range(30)} == set(say.cities[:2])


def test_the_last_player_picks_each_later_city():
    match = started("germany", "robot:random-choice+last-chooses+double-money", None, None)
    say, state = has_a_say(play(match, has_a_say)), match.game.state
    assert state.decision is Decision.BUILD and state.player.cities
    assert say.seat == [seat for seat in state.order if seat][-1]
    assert {Build(city) for city in say.cities} < set(match.game.legal_actions())
    play(match, lambda _: False)
    assert parse_game(match.text()).game.log == match.game.log


def test_among_bots_nothing_is_asked_or_recorded():
    match = started("germany", "robot:deciding-choice+last-chooses", "standard")
    play(match, lambda m: has_a_say(m) or m.game.state.round > 2)
    assert match.game.state.round == 3 and json.loads(match.text())["format"] == 1


def test_the_referee_is_undone_lives_in_a_branch_and_is_replayed(tmp_path, capsys):
    match = started("germany", "standard", None)
    play(match, lambda m: m.game.state.round == 2 and m.game.state.turn == 0)
    at, money = match.timeline.position, match.game.state.players[1].money
    match.timeline.apply(GiveMoney(1, 30))
    play(match, lambda m: m.game.state.turn == 1)
    assert json.loads(match.text())["format"] == 2 and match.decision_near(-1) == at
    match.timeline.seek(at)
    match.timeline.apply(GiveMoney(1, -1))
    match = reloaded(match, tmp_path)
    assert match.game.state.players[1].money == money - 1
    assert main(["replay", str(tmp_path / "game.json")]) == 0
    assert "The referee takes 1 Elektro from Bo." in capsys.readouterr().out
    match.switch(0)
    assert match.game.state.players[1].money == money + 30


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"target": 0', '"target": null', '"target" must be the number of a seat'),
        ('"target": 0', '"target": 9', "There is no seat 9."),
        ('"target": 0', '"target": 2', "It is not the action that was saved."),
        ('"asks_from": 1', '"asks_from": 9', "not those that were saved"),
    ],
)
def test_a_damaged_file_is_refused(old, new, cause):
    text = play(with_mines(None, None, None), asked).text()
    with pytest.raises(FileError, match=cause):
        parse_game(text.replace(old, new))
