"""The referee's moves: what each does, what is refused, and that any mix leaves a sound game."""

from collections import Counter
from random import Random

import pytest

from mapkit.bots import make_bot
from mapkit.errors import IllegalActionError
from mapkit.game import (
    Bid,
    Build,
    Decision,
    Done,
    GiveMoney,
    MoveFuel,
    MovePlant,
    Offer,
    Pass,
    Phase,
    PlaceHouse,
    RemoveHouse,
    prices,
    yields,
)
from mapkit.game.interventions import INTERVENTIONS
from mapkit.game.referee import companies, holder_of
from mapkit.play import game_text, new_game, parse_game, played_map
from mapkit.play.history import asking
from mapkit.play.log import describe
from tests.game.tables import COAL, Table, contents, numbers, shipped, snapshot
from tests.rules.own_maps import table_with, with_rules

OWN_RULES = (
    "card: {kind: auction, lowest_bid: 10, on_plant: true}, then: {change: output, more: 1}",
    "card: {kind: auction}, then: {change: storage, more: 2}",
    "where: {slots: 2}, then: {open: slots}",
    "if: {owns: coal}, then: {change: link-price, less: 2}",
)


def told(table, count=1):
    return [str(describe(e, ["Ann", "Bo", "Cy"], table.rules)) for e in table.game.log[-count:]]


def refusal(game, move):
    before = snapshot(game)
    with pytest.raises(IllegalActionError) as caught:
        game.apply(move)
    assert snapshot(game) == before
    return str(caught.value)


def test_money_is_given_and_taken_without_passing_the_turn():
    table = Table()
    table.do(GiveMoney(1, 25), GiveMoney(2, -50))
    assert [player.money for player in table.state.players] == [50, 75, 0]
    assert (table.state.turn, table.state.decision) == (0, Decision.OFFER)
    assert told(table, 2) == [
        "The referee gives Bo 25 Elektro.",
        "The referee takes 50 Elektro from Cy.",
    ]


def test_tokens_go_between_the_market_players_and_the_supply():
    table = Table()
    table.give(0, [20]), table.give(1, [25])
    table.do(MoveFuel("coal", 5, "market", 0), MoveFuel("coal", 3, 0, 1))
    table.do(MoveFuel("coal", 1, 1, "supply"))
    state = table.state
    heaps = [state.stocks[0], state.players[0].fuel, state.players[1].fuel, state.supply]
    assert [heap[COAL] for heap in heaps] == [19, 2, 2, 1]
    assert told(table, 4) == [
        "The referee gives Ann 5 coal from the market.",
        "The referee takes 3 coal from Ann.",
        "The referee gives Bo 3 coal.",
        "The referee moves 1 coal from Bo to the supply.",
    ]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (GiveMoney(0, -51), "51 is more than the 50 in hand."),
        (GiveMoney(0, 0), "An amount of 0 changes nothing."),
        (GiveMoney(0, 10**9), "The referee cannot bring a player above 9,999."),
        (GiveMoney(3, 1), "There is no seat 3."),
        (GiveMoney(-1, 1), "There is no seat -1."),
        (MoveFuel("coal", 1, "supply", 0), "The supply has no coal."),
        (MoveFuel("uranium", 3, "market", "supply"), "The market has only 2 uranium."),
        (MoveFuel("coal", 4, 0, "supply"), "That player has only 3 coal."),
        (MoveFuel("coal", 4, "market", 0), "That is 1 coal more than the player can store."),
        (MoveFuel("coal", 1, 0, 1), "That is 1 coal more than the player can store."),
        (MoveFuel("coal", -1, 0, "supply"), "At least one token must move."),
        (MoveFuel("coal", 1, 0, 0), "The tokens are there already."),
        (MoveFuel("coal", 1, 0, "top"), 'Tokens cannot be in "top".'),
        (MoveFuel("peat", 1, 0, 1), 'The game has no fuel named "peat".'),
        (PlaceHouse(0, "Essen"), "A player has only one house in Essen."),
        (PlaceHouse(1, "Essen"), "Essen has no free slot until Step 2."),
        (PlaceHouse(1, "Paris"), "Paris is not in the play area."),
        (RemoveHouse(1, "Essen"), "That player has no house in Essen."),
        ((20, "out"), "That would leave no room for 3 coal. Take it away first."),
        ((20, 0), "Plant 20 is there already."),
        ((20, "supply"), 'A plant cannot go to "supply".'),
        ((3, 0), "A player may own only 3 plants. Move one of them away first."),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(move, reason):
    table = Table(market=[3, 5, 6, 7, 8, 9, 10, 11], pile=[13])
    table.give(0, [20, 18, 22], (3, 0, 0, 0), cities=["Essen"])
    if isinstance(move, tuple):
        move = MovePlant(table.cards[move[0]], move[1])
    assert refusal(table.game, move) == reason


def test_a_full_track_takes_no_more():
    table = Table(board="usa")
    table.do(MoveFuel("oil", 6, "supply", "market"))
    table.state.supply = (1, 1, 1, 1)
    move = MoveFuel("oil", 1, "supply", "market")
    assert refusal(table.game, move) == "The market has no room for more oil."


def test_an_auction_keeps_its_plant_and_its_leaders_money():
    table = Table()
    table.give(1, cities=2)
    table.do(Offer(table.cards[3], 20))
    for move in (MovePlant(table.cards[3], 2), PlaceHouse(1, "Kiel")):
        assert refusal(table.game, move).startswith("Plant 3 is under auction")
    assert "must keep 20" in refusal(table.game, GiveMoney(0, -31))
    table.do(GiveMoney(1, -40))
    assert table.state.turn == 2, "Whoever can no longer bid has passed."


def test_taking_a_plant_from_a_player_over_the_limit_ends_the_discard():
    table = Table(pile=[30, 31])
    table.give(0, [13, 18, 22])
    table.do(Offer(table.cards[3], 3), Pass(), Pass())
    assert table.state.decision is Decision.DISCARD
    table.do(MovePlant(table.cards[18], 1))
    assert (table.state.turn, table.state.decision) == (1, Decision.OFFER)
    assert numbers(table.state.players[0].plants) == [3, 13, 22]


def test_a_plant_goes_everywhere():
    table = Table(pile=[13, 20, 30])
    card = table.cards
    table.do(MovePlant(card[4], 1))
    assert table.market == [3, 5, 6, 7, 8, 9, 10, 13]
    table.do(MovePlant(card[50], "market"), MovePlant(card[3], "bottom", replace=False))
    table.do(MovePlant(card[4], "top"), MovePlant(card[20], "out"))
    assert (table.market, table.pile) == ([5, 6, 7, 8, 9, 10, 13, 50], [4, 30, 3])
    assert (table.state.pile_size, numbers(table.state.buried)) == (3, [3])
    assert told(table, 2) == [
        "The referee moves plant 4 from Bo to the top of the pile.",
        "The referee moves plant 20 from the pile to the box.",
    ]


def test_a_removed_house_no_longer_shortens_paths():
    table = Table().jump(Phase.BUILDING)
    table.do(PlaceHouse(2, "Kiel"))

    def quotes():
        return prices.house_prices(table.state, table.state.players[2])

    before = quotes()
    table.do(PlaceHouse(2, "Essen"))
    assert quotes()[table.city("Duisburg")] == 10 < before[table.city("Duisburg")]
    assert table.state.players[2].money == 50 and table.state.houses_built == 0
    table.do(RemoveHouse(2, "Essen"))
    assert quotes() == before
    table.do(RemoveHouse(2, "Kiel"), Build("Passau"))
    assert table.state.players[2].money == 40


def test_houses_count_for_the_order_step_2_and_the_end_at_the_usual_times():
    table = Table().jump(Phase.BUILDING)
    cities = table.state.network.names
    table.do(*(PlaceHouse(2, city) for city in cities[:7]))
    assert (table.state.step, table.state.order, table.market[0]) == (1, (0, 1, 2), 8)
    table.idle(), table.idle()
    assert (table.state.step, table.state.order[0]) == (2, 2)
    table.jump(Phase.BUILDING).do(*(PlaceHouse(2, city) for city in cities[7:17]))
    spared = table.game.copy()
    table.idle()
    assert refusal(table.game, GiveMoney(0, 1)) == "The game is over."
    for action in (RemoveHouse(2, cities[0]), Done(), Done(), Done()):
        spared.apply(action)
    assert spared.state.phase is Phase.BUREAUCRACY


def test_a_plant_that_a_rule_will_bring_in_stays_held_back():
    game = new_game(shipped("spain-portugal"), 3)
    plant = next(p for p in game.state.rules.plants if p.number == 18)
    assert "holds plant 18 back" in refusal(game, MovePlant(plant, 0))


def test_a_cards_auction_goes_on_and_keeps_its_leaders_money():
    table = table_with(OWN_RULES[1], pile=["R1", 20, 21])
    table.do(MovePlant(table.cards[3], "out"), Bid(12), GiveMoney(1, 5))
    assert (table.state.decision, table.state.turn) == (Decision.BID_FOR_CARD, 1)
    assert "must keep 12" in refusal(table.game, GiveMoney(0, -39))


def test_a_house_goes_in_a_slot_that_a_rule_has_opened():
    table = table_with(OWN_RULES[2])
    table.do(PlaceHouse(0, "Essen"), PlaceHouse(1, "Essen"))
    assert table.state.houses[table.city("Essen")] == (0, 1, None)


def random_move(game, rng):
    state = game.state
    seat, cities = rng.randrange(len(companies(state))), state.network.names
    own = [cities[city] for city in companies(state)[seat].cities] or cities
    holders = [seat, rng.randrange(len(state.players)), "supply", "market"]
    owned = [plant for company in companies(state) for plant in company.plants]
    plants = rng.choice([owned, state.plants, []]) or state.rules.plants_in(state.network.area)
    target = rng.choice([seat, seat, "market", "top", "bottom", "out"])
    fuel, market = rng.choice(state.rules.fuels), rng.choice(state.rules.markets).name
    return rng.choice(
        [
            GiveMoney(seat, rng.randint(-40, 50)),
            MoveFuel(fuel, rng.randint(1, 3), *rng.sample(holders, 2), market),
            PlaceHouse(seat, rng.choice(cities)),
            RemoveHouse(seat, rng.choice(own)),
            MovePlant(rng.choice(plants), target, rng.random() < 0.8),
        ]
    )


def assert_whole(game):
    """Nothing is made or lost, and every cache is what it would be if worked out afresh."""
    state, rules, pile = game.state, game.state.rules, game.dealer.pile
    heaps = [state.supply, *state.stocks, *(company.fuel for company in companies(state))]
    assert tuple(map(sum, zip(*heaps, strict=True))) == rules.tokens
    assert min(map(min, heaps)) >= 0 and prices.supply_on_sale(state) >= 0
    for tracks, stock in zip(state.tracks, state.stocks, strict=True):
        assert all(count <= len(track) for count, track in zip(stock, tracks, strict=True))
    shown = [*state.plants, *(plant for c in companies(state) for plant in c.plants)]
    assert max(Counter([*shown, *pile]).values(), default=1) == 1
    assert set(shown) <= set(state.seen) and not set(shown) & set(state.buried)
    assert state.pile_size == len(pile) and state.plants == sorted(state.plants)
    assert state.auction is None or holder_of(game.dealer, state.auction.plant) == "market"
    fresh = state.copy()
    fresh.price_slots()
    assert state.next_slots == fresh.next_slots
    for player in state.players:
        over = player.seat == state.turn and state.newest is not None
        count = sum(plant.counts_for_limit for plant in player.plants)
        assert count == rules.plant_limit + 1 if over else count <= rules.plant_limit
        fleet = yields.fleet(state, player)
        assert fleet.plants == player.plants == tuple(sorted(player.plants))
        assert player.money >= 0 and fleet.fits(list(player.fuel))
        assert sorted(player.cities) == [n for n, h in enumerate(state.houses) if player.seat in h]
        rows = [state.network.paths.costs_from(city) for city in player.cities]
        bare = player.copy()
        bare.known_paths = None
        assert prices.house_prices(state, player) == prices.house_prices(state, bare)
        assert player.reach == [min(costs) for costs in zip(*rows, strict=True)]
        assert bool(player.cities) <= player.networks <= min(rules.networks, len(player.cities))
        assert not player.later_network or set(player.later_network) < set(player.cities)


def refereed_game(board, players, edition, seed, bots=("standard", "standard", "robot", "random")):
    rng = Random(seed)
    board = shipped(board) if isinstance(board, str) else board
    game = asking(new_game(played_map(board, edition=edition), players, seed))
    seats = [make_bot(bots[seat % len(bots)], f"{seed}/{seat}") for seat in range(players)]
    while not game.over:
        if rng.random() < 0.5:
            before = contents(game.state), game.dealer.pile[:], len(game.log)
            try:
                game.apply(random_move(game, rng))
            except IllegalActionError as error:
                assert "{" not in str(error)
                assert (contents(game.state), game.dealer.pile, len(game.log)) == before
            assert_whole(game)
        else:
            game.apply(seats[game.state.turn].choose(game.state))
    assert_whole(game)
    return game


@pytest.mark.parametrize(
    ("board", "players", "edition"),
    [
        ("germany", 2, "recharged"),
        ("japan", 4, None),
        ("uk-ireland", 3, None),
        ("korea", 3, None),
        ("china", 4, None),
        ("spain-portugal", 3, None),
        ("south-africa", 3, None),
        ("australia", 4, "recharged"),
        ("manhattan", 3, None),
        ("middle-east", 4, None),
        (None, 4, None),
    ],
)
def test_random_moves_leave_a_game_that_bots_finish_and_that_is_saved_whole(
    board, players, edition
):
    game = refereed_game(board or with_rules(*OWN_RULES), players, edition, seed=1)
    assert len({type(action) for action in game.actions} & set(INTERVENTIONS)) == 5
    text = game_text(game)
    loaded = parse_game(text).game
    assert (loaded.actions, loaded.log) == (game.actions, game.log)
    assert loaded.dealer.pile == game.dealer.pile and game_text(loaded) == text
    halfway = game.rewound(len(game.actions) // 2)
    assert halfway.log == game.log[: len(halfway.log)]
    assert not any(isinstance(action, INTERVENTIONS) for action in halfway.legal_actions())
