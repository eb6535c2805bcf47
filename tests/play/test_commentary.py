"""The reasons that the table's log gives."""

from functools import cache

import pytest

from mapkit.bots import TILES, Slot
from mapkit.formats.mapfile import load_map
from mapkit.game import Done, events
from mapkit.play import Seat, playable_rules
from mapkit.play.commentary import BUILDS_NOTHING, Commentary
from mapkit.play.history import retraced
from mapkit.play.log import describe
from mapkit.play.match import Match, Options
from mapkit.play.steering import ASKING_TILES

BLUE = "robot:random-choice+highest-number+odd-even+by-step+free-slot"
YELLOW = "robot:deciding-choice+all-plants+cheap-fuel+last-chooses+extra-income"


def started(bots=(BLUE, YELLOW), board="germany", seed=1, edition=None):
    seats = [Seat("Ann", "standard"), *map(Seat, ("Blue", "Yellow"), bots)]
    rules = playable_rules(Options(edition=edition).on(load_map(board)), len(seats))
    return Match.start(rules, seats, seed)


def move(match):
    bot = match.bots[match.game.state.turn]
    match.timeline.apply(bot.choose(match.game.state))


def played(match):
    while not match.game.over:
        move(match)
    return match


def commentary(match):
    return Commentary(match.game, [match.tiles(seat) for seat in range(len(match.seats))])


def told(match):
    lines, names, rules = commentary(match).lines(), match.names, match.game.state.rules
    return [f"{describe(line.event, names, rules)} {line.why or ''}".strip() for line in lines]


@cache
def finished(seed=1):
    return played(started(seed=seed))


def said(start, end):
    lines = (line for seed in range(1, 6) for line in told(finished(seed)))
    return any(line.startswith(start) and line.endswith(end) for line in lines)


def test_the_log_opens_with_the_robots_tiles():
    assert told(started())[0] == (
        "Blue has these tiles: "
        "Random choice · Highest number · Odd/even turn · 1/2/3 cities · First city for 0"
    )


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("Blue offers", "Tile: Highest number."),
        ("Blue passes.", "It does not want this plant."),
        ("Blue buys no plant", "Its plants can supply more cities than it has."),
        ("Yellow passes.", "It bids no higher."),
        ("Blue buys", "Tile: Odd/even turn."),
        ("Blue builds in", "for 0. Tile: Random choice. Tile: First city for 0."),
        ("Blue builds no more.", "Tile: 1/2/3 cities."),
        ("Yellow builds in", "for 10. Tile: Deciding choice, settled by Mapkit."),
        ("Yellow builds in", "Tile: Last player chooses, settled by Mapkit."),
        ("Yellow builds nothing.", "No city is within reach."),
        ("Yellow supplies 1 city", "earns 33. Tile: Income for +1 city."),
    ],
)
def test_a_robots_move_has_its_reason(start, end):
    assert said(start, end)


def test_nobody_else_is_given_reasons():
    assert not any(line.why for line in commentary(finished()).lines() if line.event.seat == 0)


def test_every_turn_without_a_house_is_told():
    idle = [
        (game.state.round, game.state.turn)
        for game, action in retraced(finished().game)
        if action == Done() and not game.state.player.built
    ]
    remarks = [e for e, _, _ in commentary(finished()).lines() if isinstance(e, events.Remark)]
    assert idle and idle == [(e.round, e.seat) for e in remarks if e.text == BUILDS_NOTHING]


def test_a_short_resupply_is_put_down_to_the_supply():
    match = started(seed=5)
    while match.game.state.round == 1:
        move(match)
    # All coal starts on the market, and the three that were burnt fall short of the four due.
    assert (
        "The fuel market gains 3 coal, 2 oil, 1 garbage and 1 uranium. The supply has no more coal."
    ) in told(match)
    refills = [line for line in told(finished()) if line.startswith("The fuel market gains")]
    assert any("The supply" not in line for line in refills)


@pytest.mark.parametrize(
    ("board", "robots", "edition"),
    [("japan", 2, None), ("korea", 2, None), ("india", 2, None), ("usa", 1, "recharged")],
)
def test_following_a_game_neither_changes_it_nor_loses_an_entry(board, robots, edition):
    match, twin = (started(("robot",) * robots, board, 2, edition) for _ in range(2))
    follower = commentary(match)
    while not match.game.over:
        move(match)
        lines = follower.lines()
    assert match.game.actions == played(twin).game.actions
    assert lines == commentary(match).lines()
    added = ("{player} builds nothing.", "{player} builds no more.", "{player} has these tiles:")
    kept = [e for e, _, _ in lines if not (isinstance(e, events.Remark) and e.text.id in added)]
    assert kept == match.game.log


def test_tiles_after_seats_change_hands():
    match = played(started(("robot:first-plant+half-bid", "robot")))
    match.hand_over(0, "robot")
    assert [tile.slot for tile in match.tiles(0)] == list(Slot)[:4]
    assert not any(line.why for line in commentary(match).lines() if line.event.seat == 0)
    match.hand_over(1, None)
    assert {"first-plant", "half-bid"} <= {tile.name for tile in match.tiles(1)}
    assert not any(line.startswith("Blue passes. It") for line in told(match))
    match.hand_over(1, "robot:all-plants")
    assert {"all-plants", "first-plant"} <= {tile.name for tile in match.tiles(1)}
    assert told(match)


def test_the_tiles_that_ask_the_players_exist():
    assert set(ASKING_TILES) <= TILES.keys()
