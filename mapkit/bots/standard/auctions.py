"""Which plants and cards to buy, at what price, and which plants to discard."""

from typing import Final

from mapkit.bots.standard import favours
from mapkit.bots.standard.appraisal import OUT_OF_REACH, Appraisal, Bargain
from mapkit.bots.standard.fuel import worth_of
from mapkit.bots.standard.outlook import Outlook
from mapkit.bots.standard.race import given_up
from mapkit.game.actions import Bid, Decline, Discard, Offer, Pass
from mapkit.game.phases import auctions
from mapkit.game.plants import Plant
from mapkit.game.prices import lowest_bid
from mapkit.game.state import Auction, CardAuction, State
from mapkit.game.yields import fleet

_PASS: Final = Pass()
_DECLINE: Final = Decline()


def offer(state: State, appraisal: Appraisal) -> Offer | Decline:
    w, current, rivals = appraisal.outlook.w, state.current, len(state.waiting) - 1
    best: Plant | None = None
    best_gain = finest = OUT_OF_REACH
    for plant in current:
        bargain = appraisal.of(state, plant)
        if bargain.gain > best_gain:
            best, best_gain = plant, bargain.gain
        if bargain.quality > finest:
            finest = bargain.quality
    needed = w.opening_risk * rivals if rivals else -w.last_buyer
    if best is not None and len(state.plants) > len(current):
        # A sale brings down the lowest future plant, for somebody else to buy.
        coming = appraisal.of(state, state.plants[len(current)])
        if coming.quality > finest:
            needed += (w.gift if rivals else w.last_gift) * (coming.quality - finest)
    if best is None or best_gain <= needed:
        if auctions.decline_refusal(state) is None:
            return _DECLINE
        best = best or auctions.offerable(state, state.player)[0]
    return Offer(best, lowest_bid(state, best))


def bid(state: State, appraisal: Appraisal) -> Bid | Pass:
    auction = state.auction
    assert auction is not None
    if appraisal.lot is not auction.plant:
        appraisal.lot, appraisal.limit = auction.plant, limit(state, appraisal, auction)
    room = appraisal.limit - auction.bid
    # Like people, it raises by more while its limit is far off.
    return Bid(auction.bid + (room // 3 or 1)) if room > 0 else _PASS


def bid_for_card(state: State, outlook: Outlook, auction: CardAuction) -> Bid | Pass:
    worth = outlook.w.card * favours.of_card(state, outlook, auction.card)
    room = min(int(worth), outlook.player.money) - auction.bid
    return Bid(auction.bid + (room // 3 or 1)) if room > 0 and worth > 0.0 else _PASS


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


def limit(state: State, appraisal: Appraisal, auction: Auction) -> int:
    """The bid at which the plant is no better than what the player would get without it.

    It goes further for a plant that the leader wants and can pay for, to bid them up.
    """
    outlook, w, lot = appraisal.outlook, appraisal.outlook.w, auction.plant
    bargain = appraisal.of(state, lot)
    if bargain.gain <= OUT_OF_REACH:
        return 0
    fallback = 0.0 if auctions.decline_refusal(state) is None else OUT_OF_REACH
    current, finest, others = state.current, OUT_OF_REACH, len(state.waiting) - 2
    for plant in current:
        if plant is not lot:
            other = appraisal.of(state, plant)
            fallback = other.gain if other.gain > fallback else fallback
            finest = other.quality if other.quality > finest else finest
    keenness, eagerness, push = w.first_keenness, w.first_eagerness, w.first_push
    if appraisal.plants:
        keenness, eagerness = w.keenness, w.eagerness + outlook.stage * w.late_eagerness
        push = w.push + outlook.stage * w.late_push
    # With more rivals still to buy, the next best plant may go too.
    lead = keenness + w.rivalry * others
    if len(state.plants) > len(current):
        # The lowest future plant may come down in the lot's place, for whoever does not get it.
        other = appraisal.of(state, state.plants[len(current)])
        if other.gain > fallback > OUT_OF_REACH:
            fallback += (w.patience if others else w.last_patience) * (other.gain - fallback)
        if other.quality > finest and other.quality > bargain.quality:
            lead -= w.bid_gift * (other.quality - max(finest, bargain.quality))
    ahead = bargain.gain - fallback
    lead += eagerness * ahead if ahead > 0.0 else ahead
    if (wanted := bargain.quality - finest - w.push_from) > 0.0:
        leader = state.players[auction.leader]
        theirs, purse = fleet(state, leader), w.push_purse * max(0, leader.money - bargain.price)
        if theirs.capacity <= state.end_cities and lot.powers > given_up(state, theirs):
            lead += push * min(wanted, purse)
    return bargain.price + _premium(appraisal, bargain, lead) if lead >= 0.0 else 0


def _premium(appraisal: Appraisal, bargain: Bargain, lead: float) -> int:
    """The most that it can pay above the lowest bid, and lose no more than `lead` by it."""
    outlook, extra = appraisal.outlook, lead / appraisal.money
    idle = max(0.0, bargain.cash - bargain.spare * outlook.city_price)
    if extra > idle and appraisal.now > 0.0:
        # Beyond its idle money, a bid also costs cities.
        dearer = appraisal.money + appraisal.now / outlook.city_price
        extra = idle + (lead - idle * appraisal.money) / dearer
    least, most = 0, min(int(extra), outlook.player.money - bargain.price)
    # In the last round it may also cost the game.
    while appraisal.race is not None and least < most:
        middle = (least + most + 1) // 2
        if appraisal.loss(bargain, middle) <= lead:
            least = middle
        else:
            most = middle - 1
    return most
