"""What holds in every position of seeded games, by good and by random players."""

from random import Random

import pytest

from mapkit.bots import make_bot
from mapkit.errors import IllegalActionError
from mapkit.game import Bid, Build, Buy, Decline, Discard, Done, Offer, Pass, Place, Run
from mapkit.play import new_game, played_map
from mapkit.play.log import describe
from tests.game.tables import assert_sound, shipped, snapshot

GAMES = [
    *((board, None, players) for board in ("germany", "usa") for players in (2, 3, 4, 5, 6)),
    ("india", None, 3),
    ("south-africa", None, 4),
    ("australia", None, 4),
    ("manhattan", "new", 5),
    ("uk-ireland", "recharged", 2),
    ("japan", "new", 3),
    ("korea", "mixed", 4),
    ("china", "mixed", 2),
    ("russia", "more-power", 5),
    ("benelux", None, 4),
    ("central-europe", None, 3),
]


def positions(board, deck, players):
    """Mostly sensible play, so that games reach their end, with random actions among it."""
    choice = {"edition": deck} if deck == "recharged" else {"deck": deck}
    game = new_game(played_map(shipped(board), **choice), players, seed=players)
    rng, good, wild = Random(players), make_bot("standard"), make_bot("random", players)
    while not game.over:
        yield game, rng
        game.apply((wild if rng.random() < 0.2 else good).choose(game.state))
    assert_sound(game)
    assert not game.state.stalled
    assert all(str(describe(event, "ABCDEF", game.state.rules)).endswith(".") for event in game.log)


@pytest.mark.parametrize("setting", GAMES, ids=str)
def test_nothing_is_lost_and_every_listed_action_is_legal(setting):
    for game, rng in positions(*setting):
        actions = game.legal_actions()
        assert len(set(actions)) == len(actions) > 0
        if rng.random() < 0.2:
            assert_sound(game)
            before = snapshot(game)
            for action in {actions[0], actions[-1], *rng.choices(actions, k=6)}:
                game.copy().apply(action)
            assert snapshot(game) == before


def any_action(state, rng):
    plant = rng.choice([*state.plants, *state.player.plants, state.rules.plants[0]])
    fuel = tuple(rng.choice([0, 0, 0, 1, 2, 3, -1]) for _ in range(4))
    amount = rng.choice([plant.number, plant.number + 1, rng.randrange(-2, 90)])
    market = rng.choice([market.name for market in state.rules.markets]) if any(fuel) else ""
    plants = tuple(sorted(p for p in {*state.player.plants, plant} if rng.random() < 0.6))
    city = rng.choice(list(state.rules.board.city_named))
    return rng.choice(
        [
            *(Decline(), Pass(), Done(), Offer(plant, amount), Bid(amount), Discard(plant, fuel)),
            *(Buy(fuel, market), Buy(fuel, market, rng.randint(-1, 3)), Place(city)),
            *(Build(city, rng.random() < 0.3), Run(plants, fuel)),
        ]
    )


@pytest.mark.parametrize("setting", GAMES[2:10:3] + GAMES[10:17], ids=str)
def test_an_action_that_is_not_listed_is_refused_and_changes_nothing(setting):
    for game, rng in positions(*setting):
        listed, before = set(game.legal_actions()), snapshot(game)
        for action in {any_action(game.state, rng) for _ in range(6)} - listed:
            with pytest.raises(IllegalActionError):
                game.apply(action)
        assert snapshot(game) == before


def test_a_rewound_game_is_the_game_as_it_stood():
    seen = []
    for game, _ in positions("germany", None, 4):
        if len(game.actions) % 60 == 0:
            seen.append(snapshot(game))
    assert game.dealer.shuffles
    for before in seen:
        assert snapshot(game.rewound(len(before[3]))) == before
