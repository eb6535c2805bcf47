"""The few courses of action that are worth playing out."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random
from typing import TypeAlias

from mapkit.bots.dice import Dice
from mapkit.bots.standard import StandardBot
from mapkit.bots.standard.appraisal import Appraisal
from mapkit.bots.standard.auctions import limit as usual_limit
from mapkit.bots.standard.outlook import Outlook
from mapkit.bots.standard.weights import STEADY
from mapkit.bots.survey import survey_of
from mapkit.game import Action, Bid, Build, Decision, Decline, Done, Game, Offer, Pass, State
from mapkit.game.phases import auctions, building
from mapkit.game.prices import lowest_bid, tokens_a_turn

# Gives the player's next action, or None once it has run its course.
Option: TypeAlias = Callable[[State], Action | None]

# How far past `standard`'s limit it thinks of bidding.
_OVERBIDS = (6, 16, 35)
_MOST_PLANTS = 4
_WAYS_TO_BUY = (
    replace(STEADY, stock=-99),
    replace(STEADY, stock=-99, optimism=-1),
    replace(STEADY, stock=-99, optimism=9, fuel_bought=0.1),
    replace(STEADY, stock=99),
    replace(STEADY, stock=99, optimism=9, building_fund=-1),
)
# Before this `Outlook.stage`, simulation cannot tell small choices apart, so only offers are tried.
_EARLY = 0.4


def options(state: State, rng: Random) -> list[Option]:
    """The options worth trying now. The first is what `standard` would do."""
    usual = StandardBot(rng.getrandbits(32), STEADY).choose(state)
    outlook, decision = Outlook(state, state.player, survey_of(state), STEADY), state.decision
    others: Iterable[Action] = ()
    if decision is Decision.OFFER:
        others = _offers(state, Appraisal(state, outlook, {}, Dice(0)))
    elif outlook.stage < _EARLY:
        pass
    elif decision is Decision.BID:
        return _limits(state, Appraisal(state, outlook, {}, Dice(0)))
    elif decision is Decision.DISCARD:
        others = auctions.discards(state)
    elif decision is Decision.BUY and tokens_a_turn(state, state.player) is None:
        others = [
            StandardBot(rng.getrandbits(32), weights).choose(state) for weights in _WAYS_TO_BUY
        ]
    elif decision is Decision.BUILD and state.player.cities:
        return [_building(state, builds) for builds in _build_plans(state, rng)]
    return [_once(state, action) for action in dict.fromkeys([usual, *others])]


def _once(state: State, action: Action) -> Option:
    then = _moment(state)
    return lambda now: action if _moment(now) == then else None


def _moment(state: State) -> tuple[object, ...]:
    """A fingerprint of a decision, which differs between any two of a player's in a round."""
    player = state.player
    asked = (state.decision, state.auction, state.card_auction, state.question)
    return (*asked, state.sales, player.fuel, player.cities, state.waiting)


def _offers(state: State, appraisal: Appraisal) -> list[Action]:
    plants = auctions.offerable(state, state.player)
    plants.sort(key=lambda plant: -appraisal.of(state, plant).gain)
    offers = [Offer(plant, lowest_bid(state, plant)) for plant in plants[:_MOST_PLANTS]]
    return [*offers] if auctions.decline_refusal(state) else [*offers, Decline()]


def _limits(state: State, appraisal: Appraisal) -> list[Option]:
    auction, money = state.auction, state.player.money
    if auction is None:
        return []
    usual = max(auction.bid, usual_limit(state, appraisal, auction))
    limits = [usual, auction.bid, (usual + auction.bid) // 2, *(usual + by for by in _OVERBIDS)]

    def up_to(limit: int) -> Option:
        def speak(now: State) -> Action | None:
            lot = now.auction
            if lot is None or lot.plant != auction.plant:
                return None
            return Bid(lot.bid + 1) if lot.bid < limit else Pass()

        return speak

    return [up_to(limit) for limit in dict.fromkeys(min(limit, money) for limit in limits)]


def _build_plans(state: State, rng: Random) -> list[tuple[Build, ...]]:
    """`standard`'s cities, a few fewer, and the cheapest ones for as long as the money lasts."""
    usual = _builds(state, StandardBot(rng.getrandbits(32), STEADY).choose)
    cheapest = _builds(state, _cheapest)
    to_end = state.end_cities - len(state.player.cities)
    counts = (len(usual), len(usual) + 1, len(usual) + 2, to_end - 1, to_end, len(cheapest))
    plans = [usual, usual[:-1], usual[:-2], *(cheapest[:count] for count in counts if count > 0)]
    distinct: dict[frozenset[Build], tuple[Build, ...]] = {}
    for plan in plans:
        distinct.setdefault(frozenset(plan), plan)
    return list(distinct.values())


def _builds(state: State, choose: Callable[[State], Action]) -> tuple[Build, ...]:
    # No card that a house brings into the market changes a price in this phase.
    game, builds = Game.supposing(state, (), 0), []
    while isinstance(action := choose(game.state), Build):
        game.apply(action)
        builds.append(action)
    return tuple(builds)


def _cheapest(state: State) -> Action:
    player = state.player
    quotes = [
        (price, city, new)
        for new in (False, True)
        for city, price in building.open_cities(state, player, new).items()
        if price <= player.money
    ]
    if not quotes:
        return Done()
    _, city, new = min(quotes)
    return Build(state.network.names[city], new)


def _building(state: State, builds: tuple[Build, ...]) -> Option:
    cities, steps = state.player.cities, dict[tuple[int, ...], Action]()
    for build in builds:
        steps[cities] = build
        cities += (state.network.index[build.city],)
    steps[cities] = Done()
    return lambda now: steps.get(now.player.cities) if now.decision is Decision.BUILD else None
