"""Games put into a chosen position, and what must hold in every position."""

from collections import Counter
from dataclasses import replace
from functools import cache

from mapkit.formats.mapfile import load_map, parse_map
from mapkit.game import (
    STEP3_CARD,
    Buy,
    Deal,
    Decline,
    Done,
    Game,
    Pass,
    Phase,
    Plant,
    Player,
    Run,
    State,
    deal,
    events,
    prices,
    yields,
)
from mapkit.game.fuel import added, taken
from mapkit.game.phases import building
from mapkit.rules import ruleset, with_edition

COAL, OIL, GARBAGE, URANIUM = range(4)
shipped = cache(load_map)
_IDLE = {
    "OFFER": Decline(),
    "BID": Pass(),
    "BID_FOR_CARD": Pass(),
    "BUY": Buy(),
    "BUILD": Done(),
    "RUN": Run(),
}


def with_text(board, text):
    """A shipped board, with the keys of this YAML in place of its own."""
    changes = parse_map(f"format: 1\n{text}")
    keys = [key.text for key, _ in changes.origin.node.pairs]
    return replace(shipped(board), source=None, **{key: getattr(changes, key) for key in keys})


class Table:
    """A game in seat order at the start of a round, with short ways to arrange and read it."""

    def __init__(self, board="germany", players=3, market=None, pile=None, round=2, **more):
        board = shipped(board) if isinstance(board, str) else board
        board = with_edition(board, more.get("edition"))
        self.rules = rules = ruleset(board, players)
        more.get("install", lambda rules: None)(rules)
        area = rules.area_finder.area_of_cities(more.get("cities", rules.board.city_named))
        self.cards = {p.number: p for p in rules.plants_in(area)} | {STEP3_CARD: STEP3_CARD}
        self.cards |= {card.title: card for card in rules.rule_cards}
        dealt = deal(rules, area, more.get("seed", 0))
        market = dealt.market if market is None else self.plants(*market)
        pile = [c for c in dealt.pile if c not in market] if pile is None else self.plants(*pile)
        blocked = more.get("blocked", dealt.blocked)
        self.game = Game.start(
            rules, Deal(area, tuple(range(players)), market, tuple(pile), blocked)
        )
        self.state = self.game.state
        self.state.round = round

    def plants(self, *numbers):
        return tuple(self.cards[number] for number in numbers)

    def give(self, seat, plants=(), fuel=(), money=None, cities=()):
        """Fuel comes off the first market. `cities` are names, or how many to take anywhere."""
        state, player = self.state, self.state.players[seat]
        player.plants = tuple(sorted(player.plants + self.plants(*plants)))
        player.fuel = added(player.fuel, fuel)
        from_market = tuple(map(min, fuel, state.stocks[0]))
        state.stocks[0] = taken(state.stocks[0], from_market)
        state.supply = taken(state.supply, taken(fuel, from_market))
        player.money = player.money if money is None else money
        if isinstance(cities, int):
            empty = [
                n for n, h in zip(state.network.names, state.houses, strict=True) if h[0] is None
            ]
            cities = empty[-cities:]
        for city in map(state.network.index.__getitem__, cities):
            houses = list(state.houses[city])
            houses[houses.index(None)] = seat
            state.houses[city] = tuple(houses)
            player.reach = state.network.paths.reach_with(player.reach, city)
            player.cities += (city,)
            player.networks = 1
        state.price_slots()
        return player

    def jump(self, phase, step=None):
        """Begin a phase, with nothing of those before it."""
        self.state.step = step or self.state.step
        self.state.price_slots()
        self.game._begin(phase)
        self.game._advance()
        return self

    def do(self, *actions):
        for action in actions:
            self.game.apply(action)

    def idle(self):
        """Everybody does nothing for the rest of this phase."""
        now = (self.state.round, self.state.phase)
        while (self.state.round, self.state.phase) == now:
            self.game.apply(_IDLE[self.state.decision.name])

    def city(self, name):
        return self.state.network.index[name]

    @property
    def market(self):
        return numbers(self.state.plants)

    @property
    def current(self):
        return numbers(self.state.current)

    @property
    def pile(self):
        return numbers(self.game.dealer.pile)


def numbers(cards):
    return [getattr(card, "number", card) for card in cards]


def quote(state, player, city, new_network=False):
    """What a house costs, or in words why there can be none."""
    bar = building.city_refusal(state, player, city, new_network)
    return prices.house_price(state, player, city, new_network) if bar is None else str(bar)


_ATTRIBUTES = {}


def attributes(thing):
    """The names of its data and its properties. A compiled class has no `vars`."""
    if type(thing) not in _ATTRIBUTES:
        names = [name for name in dir(thing) if not name.startswith("_")]
        _ATTRIBUTES[type(thing)] = [name for name in names if not callable(getattr(thing, name))]
    return _ATTRIBUTES[type(thing)]


def contents(thing):
    """A state, a player or a list of them, as plain data that can be compared and kept."""
    if isinstance(thing, State | Player):
        names = [name for name in attributes(thing) if not name.startswith("known_")]
        return {name: contents(getattr(thing, name)) for name in names}
    if isinstance(thing, list):
        is_flat = not thing or not isinstance(thing[0], Player | list)
        return thing[:] if is_flat else [contents(item) for item in thing]
    return dict(thing) if isinstance(thing, dict) else thing


def snapshot(game):
    return contents(game.state), game.dealer.pile[:], game.log[:], game.actions[:]


def assert_sound(game):
    """Fuel, plants, money and houses are conserved, and every holding is legal."""
    state, rules = game.state, game.state.rules
    companies = [*state.players, *([state.dummy] if state.dummy else [])]
    heaps = [state.supply, *state.stocks, *(company.fuel for company in companies)]
    assert tuple(map(sum, zip(*heaps, strict=True))) == rules.tokens
    assert min(map(min, heaps)) >= 0
    for market, stock in zip(rules.markets, state.stocks, strict=True):
        assert all(n <= len(track) for n, track in zip(stock, market.tracks, strict=True))

    money, gone = [rules.money * (1 + p.perks.double_money) for p in state.players], []
    for event in game.log:
        if isinstance(
            event, events.PlantBought | events.FuelBought | events.HouseBuilt | events.CardBought
        ):
            money[event.seat] -= event.price
        elif isinstance(event, events.PlantsRun):
            money[event.seat] += event.income
        elif isinstance(event, events.Payout):
            money[event.seat] += event.amount
        elif isinstance(event, events.PlantDiscarded | events.PlantScrapped):
            gone.append(event.plant)
    assert [player.money for player in state.players] == money
    assert min(money) >= 0

    owned = [plant for company in companies for plant in company.plants]
    cards = Counter([*owned, *gone, *state.plants, *{*game.dealer.pile, *state.buried}])
    dealt = Counter([*game.dealt.market, *game.dealt.pile])
    assert [card for card in dealt - cards if isinstance(card, Plant)] == []
    assert len(set(game.dealer.pile)) == len(game.dealer.pile) and max(cards.values()) == 1
    assert {card.number for card in cards - dealt} <= set(rules.held_cards(rules.plants))
    assert state.pile_size == len(game.dealer.pile)
    assert state.plants == sorted(state.plants)
    assert len({plant.label for plant in owned + state.plants}) == len(owned + state.plants)

    for player in companies:
        over = player.seat == state.turn and state.newest is not None
        limit = 3 if player is state.dummy else rules.plant_limit + over
        assert sum(plant.counts_for_limit for plant in player.plants) <= limit
        assert yields.fleet(state, player).fits(list(player.fuel))
        housed = [
            city for city, seats in enumerate(state.houses) for s in seats if s == player.seat
        ]
        assert housed == sorted(player.cities) == sorted(set(player.cities))
    for slots, seats in zip(state.network.slots, state.houses, strict=True):
        assert all(
            s in (None, rules.players) or slot.opens <= state.step or rules.modifiers.slot_step
            for slot, s in zip(slots, seats, strict=True)
        )
    assert state.over == (state.phase is Phase.OVER) == (not game.legal_actions())
