"""Games, and what is measured of them."""

import gc
from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest

from mapkit.errors import MapkitError
from mapkit.game import Build, Phase, Ruleset
from mapkit.game.effects import NO_PRICE
from mapkit.game.prices import token_prices
from mapkit.model import edits
from mapkit.playtest import Playtest, open_workers, play_games, playtest
from mapkit.playtest.games import Observer, Series
from mapkit.playtest.tally import Example
from mapkit.rules import ruleset
from tests.game.tables import shipped, with_text


def test_wins_follow_the_bot_and_not_the_seat():
    summary = playtest(shipped("germany"), 3, games=8, bots=["random", "standard", "random"])
    assert (summary.finished, summary.stalled, summary.wins) == (8, 0, (0, 8, 0))
    assert summary.families["bot"]["standard"].value == 1 and not summary.region_starts
    assert len({tuple(Series(tuple("abc"), 0, "both").seating(n)) for n in range(8)}) > 2


def test_a_stall_is_never_a_result():
    summary = playtest(with_text("germany", "figures: {income: [1]}"), 4, games=2)
    assert (summary.finished, summary.stalled, summary.rounds_mean) == (0, 2, None)
    assert sum(summary.wins) == 0 and not summary.built and not summary.region_starts
    assert [finding.code for finding in summary.findings] == ["games-stall"]


def test_it_says_that_it_ignores_house_rules():
    board = with_text("usa", "rules: [house-rule: {text: The youngest starts.}]")
    (finding,) = playtest(board, games=1).findings
    assert finding.code == "house-rule-ignored" and "The youngest starts." in finding.message
    assert playtest(shipped("usa"), games=1).findings == ()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"bots": ["standrd"]}, 'Did you mean "standard"'),
        ({"bots": ["random"] * 2}, "one bot or 4"),
        ({"games": 0}, "1 to 1,000,000 games"),
        ({"starts": "random"}, '"drawn"'),
        ({"players": 7}, "not 7"),
    ],
)
def test_bad_options(options, words):
    with pytest.raises(MapkitError, match=words):
        playtest(shipped("usa"), **options)


@pytest.mark.parametrize("name", ["germany", "korea", "japan"])
def test_an_outcome_is_true_of_its_game(name):
    """Worked out again the slow way, from the state before every action."""
    board = shipped(name)
    run, links = Playtest(board, [4], 2, seed=3), list(board.links.values())
    for outcome in play_games(board, 4, 2, seed=3):
        played, _, _ = run.game(Example(4, outcome.number))
        game, spent, built, walls, prices = played.rewound(0), Counter(), {}, {}, {}
        state, names = game.state, game.state.network.names
        assert [outcome.seats[seat].opening for seat in state.order] == [0, 1, 2, 3]
        for action in played.actions:
            if state.phase is Phase.FUEL:
                prices.setdefault(state.round, token_prices(state, state.player, 0, 0)[:1])
            if state.phase is Phase.BUILDING and state.round not in walls:
                free = {name for n, name in enumerate(names) if state.next_slots[n] < NO_PRICE}
                owns = [{names[city] for city in player.cities} for player in state.players]
                near = [{other for city in own for other in board.graph[city]} for own in owns]
                walls[state.round] = [
                    o and not n & free - o for o, n in zip(owns, near, strict=True)
                ]
            if isinstance(action, Build):
                built.setdefault(action.city, state.round)
                if state.player.cities and not action.new_network:
                    spent[state.turn] += state.player.reach[state.network.index[action.city]]
            game.apply(action)
        assert (outcome.built, outcome.rounds) == (built, state.round)
        for seat, result in enumerate(outcome.seats):
            assert result.link_money == spent[seat]
            assert result.start == names[state.players[seat].cities[0]]
            assert result.walled_in == tuple(n for n, walled in walls.items() if walled[seat])
        track = [None, *reversed(state.rules.markets[0].tracks[0])]
        offered = [track[stocks[0][0]] for stocks in outcome.offered]
        assert offered == [next(iter(price), None) for price in prices.values()]
        if not outcome.drawn:
            assert sum(links[link].cost for link in outcome.traffic) == spent.total()


def test_the_summary_is_true_of_its_games():
    board = shipped("germany")
    summary, games = playtest(board, 3, 40, seed=5), list(play_games(board, 3, 40, seed=5))
    chosen, drawn = games[::2], games[1::2]
    assert all(game.drawn for game in drawn) and not any(game.drawn for game in chosen)
    assert summary.rounds_mean == pytest.approx(fmean(game.rounds for game in games))
    for city, share in summary.built.items():
        built = [city in game.built for game in chosen if city in game.area.cities]
        assert (share.value, share.n) == (pytest.approx(fmean(built)), len(built))
    for region, share in summary.region_starts.items():
        wins = [s.win for game in drawn for s in game.seats if s.start in board.members[region]]
        assert share.value == pytest.approx(fmean(wins))
    for number, link in enumerate(board.links.values()):
        uses = [g.traffic.count(number) for g in chosen if link.ends <= set(g.area.cities)]
        assert not uses or summary.traffic[link.a, link.b].value == pytest.approx(fmean(uses))
    assert sum(share.value for share in summary.families["opening"].values()) == pytest.approx(1)
    assert [summary.fuel[fuel][0].price.value for fuel in summary.fuel] == [1, 3, 7, 14]
    assert len({seat.start for game in drawn for seat in game.seats}) > 24


def test_it_counts_special_rules_and_keeps_to_their_starts():
    summary = playtest(shipped("japan"), 4, 10)
    assert 0 < summary.families["rule_uses"]["second-network"].value <= 4
    assert set(summary.city_starts) <= {"Fukuoka", "Kobe", "Osaka", "Sapporo", "Tokyo", "Yokohama"}


def test_a_cancelled_playtest_is_a_shorter_one():
    played = [0]
    part = playtest(
        shipped("usa"), 3, 900, progress=played.append, cancelled=lambda: played[-1] > 0
    )
    assert part == playtest(shipped("usa"), 3, played[-1]) and 0 < part.games < 900


def values_held(tally):
    """Asked of the garbage collector, which also sees inside compiled classes."""
    count, seen, left = 0, set(), [tally]
    while left:
        thing = left.pop()
        if id(thing) not in seen and not callable(thing) and not isinstance(thing, Ruleset):
            seen.add(id(thing))
            inside = gc.get_referents(thing)
            count += len(inside)
            left += inside
    return count


def test_the_tally_does_not_grow_with_the_games():
    run = Playtest(shipped("usa"), [3], 20)
    games, tally, sizes = list(play_games(shipped("usa"), 3, 20)), run.tally(3), []
    for _ in range(2):
        for game in games * 15:
            tally.add(game)
        sizes.append(values_held(tally))
    assert 1000 < sizes[1] < 1.1 * sizes[0]


def test_the_hash_follows_play_and_not_the_drawing():
    def hashed(board):
        return Playtest(board, [4]).stamps[0].hash

    board = shipped("germany")
    moved = replace(edits.move_cities(board, {"Fulda": (1, 2)}), name="Mine")
    assert hashed(moved) == hashed(board) != hashed(edits.connect(board, "Fulda", "Kassel", 9))


def compared(after, before, games):
    run = Playtest(after, [3], games, against=before)
    with open_workers(1) as workers:
        while not run.done:
            run.advance(workers)
    return {(c.measure, c.subject): c for c in run.results().comparison.changes[3]}


def test_before_and_after():
    before = shipped("usa")
    same = compared(before, before, 30)
    assert not any(change.is_real or change.difference.value for change in same.values())
    shorter = compared(with_text("usa", "figures: {end_cities: 12}"), before, 30)
    rounds = shorter["rounds", ""]
    assert rounds.is_real and rounds.difference.high < -0.5 and rounds.after < rounds.before
    assert not shorter["stalls", ""].is_real


@pytest.mark.parametrize("name", ["korea", "northern-europe"])
def test_a_game_does_not_depend_on_those_before(name):
    """No cache may leak into play, or the number of workers would change the results."""
    series = Series(("standard",) * 3, 1, "both")
    first, second = (Observer(ruleset(shipped(name), 3)) for _ in range(2))
    forwards = [first.play(series, number) for number in range(4)]
    assert forwards[::-1] == [second.play(series, number) for number in (3, 2, 1, 0)]
