"""Which plants to buy, at what price, and which to discard."""

from typing import Final

from mapkit.bots.standard.appraisal import OUT_OF_REACH, Appraisal
from mapkit.bots.standard.fuel import worth_of
from mapkit.game.actions import Bid, Decline, Discard, Offer, Pass
from mapkit.game.phases import auctions
from mapkit.game.plants import Plant
from mapkit.game.prices import lowest_bid
from mapkit.game.state import State

_PASS: Final = Pass()
_DECLINE: Final = Decline()


def offer(state: State, appraisal: Appraisal) -> Offer | Decline:
    best: Plant | None = None
    best_gain = OUT_OF_REACH
    for plant in state.current:
        if (gain := appraisal.of(state, plant).gain) > best_gain:
            best, best_gain = plant, gain
    if best is None or best_gain <= appraisal.outlook.w.opening_risk * (len(state.waiting) - 1):
        if auctions.decline_refusal(state) is None:
            return _DECLINE
        best = best or auctions.offerable(state, state.player)[0]
    return Offer(best, lowest_bid(state, best))


def bid(state: State, appraisal: Appraisal) -> Bid | Pass:
    auction = state.auction
    assert auction is not None
    if appraisal.lot is not auction.plant:
        appraisal.lot, appraisal.limit = auction.plant, limit(state, appraisal, auction.plant)
    room = appraisal.limit - auction.bid
    # Like people, it raises by more while its limit is far off.
    return Bid(auction.bid + (room // 3 or 1)) if room > 0 else _PASS


def discard(state: State, appraisal: Appraisal) -> Discard:
    outlook, plant = appraisal.outlook, appraisal.weakest
    if plant is None or plant is state.newest or plant not in outlook.player.plants:
        plant = min([way.plant for way in auctions.discards(state)], key=lambda p: p.powers)
    ways = auctions.fuel_lost(state, outlook.player, plant)
    cheapest = ways[0]
    for way in ways[1:]:
        if worth_of(list(way), outlook) < worth_of(list(cheapest), outlook):
            cheapest = way
    return Discard(plant, cheapest)


def limit(state: State, appraisal: Appraisal, lot: Plant) -> int:
    """The bid at which the plant is no better than what the player would get without it."""
    outlook, w, bargain = appraisal.outlook, appraisal.outlook.w, appraisal.of(state, lot)
    fallback = 0.0 if auctions.decline_refusal(state) is None else OUT_OF_REACH
    if bargain.gain <= fallback:
        return 0
    current = state.current
    for plant in current:
        if plant is not lot and (other := appraisal.of(state, plant).gain) > fallback:
            if other >= bargain.gain and len(state.waiting) == 2:
                return 0
            fallback = other
    if len(state.plants) > len(current):
        # The lowest future plant may come down in the lot's place.
        other = appraisal.of(state, state.plants[len(current)]).gain
        if other > fallback > OUT_OF_REACH:
            fallback += w.patience * (other - fallback)
    # With more rivals still to buy, the next best plant may go too.
    lead = w.eagerness * (bargain.gain - fallback) + w.rivalry * (len(state.waiting) - 2)
    extra = lead / appraisal.money
    if extra > bargain.idle and appraisal.now > 0.0:
        # Beyond its idle money, a bid also costs cities.
        dearer = appraisal.money + appraisal.now / outlook.city_price
        extra = bargain.idle + (lead - bargain.idle * appraisal.money) / dearer
    return min(bargain.price + int(extra), outlook.player.money)
