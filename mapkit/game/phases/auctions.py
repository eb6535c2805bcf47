"""Phase 2: plant auctions."""

from typing import Final

from mapkit.errors import IllegalActionError
from mapkit.game import events, uses
from mapkit.game.actions import Action, Bid, Decline, Discard, Offer, Pass
from mapkit.game.dealer import Dealer
from mapkit.game.events import Phase
from mapkit.game.fuel import NO_FUEL, Fuel, added, named_tokens, taken
from mapkit.game.plants import Plant, with_plant, without
from mapkit.game.prices import bid_ban, lowest_bid
from mapkit.game.state import Auction, Decision, Player, State
from mapkit.game.yields import fleet_of
from mapkit.text import Message, msg, one_of

_OFFER: Final = Decision.OFFER
_BID: Final = Decision.BID
_DISCARD: Final = Decision.DISCARD
_SALE_SETTLED: Final = events.SaleSettled()
_NONE_IN_REACH: Final = msg("No plant is within reach.")
_MUST_BUY: Final = msg("Every player must buy a plant in the first round.")


def can_bid(state: State, player: Player, plant: Plant, amount: int) -> bool:
    if amount > player.money:
        return False
    return not state.rules.bans.bid or bid_ban(state, player, plant) is None


def bid_refusal(state: State, player: Player, plant: Plant, amount: int) -> Message | None:
    if (ban := bid_ban(state, player, plant)) is not None:
        return ban.reason or msg("A rule forbids bidding on plant {plant}.", plant=plant)
    if amount > player.money:
        return msg("A bid of {bid} is more than {cash}.", bid=amount, cash=player.cash())
    return None


def offer_refusal(state: State, player: Player, plant: Plant) -> Message | None:
    """Why this player cannot offer this plant at any price."""
    if plant in state.current:
        return bid_refusal(state, player, plant, lowest_bid(state, plant))
    if plant in state.plants:
        return msg("Plant {plant} is in the future market.", plant=plant)
    return msg("Plant {plant} is in no market.", plant=plant)


def offerable(state: State, player: Player) -> list[Plant]:
    return [p for p in state.current if can_bid(state, player, p, lowest_bid(state, p))]


def highest_offer(state: State, plant: Plant) -> int:
    """The highest opening bid. The last buyer has no rival, and so pays the lowest bid."""
    return state.player.money if len(state.waiting) > 1 else lowest_bid(state, plant)


def decline_refusal(state: State) -> Message | None:
    return _MUST_BUY if state.round == 1 and not state.player.plants else None


def discards(state: State) -> list[Discard]:
    """What a player over the plant limit may give up."""
    player = state.player
    return [
        Discard(plant, fuel)
        for plant in player.plants
        if plant is not state.newest and plant.counts_for_limit
        for fuel in fuel_lost(state, player, plant)
    ]


def fuel_lost(state: State, player: Player, plant: Plant) -> list[Fuel]:
    """The ways to give up the fuel that has no room without one of the player's plants."""
    if not any(player.fuel[fuel] for fuel in plant.fuels):
        return [NO_FUEL]
    return fleet_of(state, player, without(player.plants, plant)).spills(player.fuel)


def begin(state: State) -> None:
    state.waiting = state.order


def prompt(dealer: Dealer) -> bool:
    """Go on to the next decision, or give False if the phase is over.

    Players who have no choice pass or decline without being asked.
    """
    state = dealer.state
    while state.newest is None:
        if (auction := state.auction) is not None:
            if not auction.rivals:
                _sell(dealer, auction)
                continue
            state.turn, state.decision = auction.rivals[0], _BID
            player, plant = state.players[state.turn], auction.plant
            if can_bid(state, player, plant, auction.bid + 1):
                return True
            ban = bid_ban(state, player, plant)
            reason = bid_refusal(state, player, plant, auction.bid + 1)
            apply_pass(dealer, reason, "" if ban is None else ban.rule)
        elif state.waiting and state.plants:
            state.turn, state.decision = state.waiting[0], _OFFER
            player = state.players[state.turn]
            for plant in state.current:
                if can_bid(state, player, plant, lowest_bid(state, plant)):
                    return True
            _decline(dealer, _NONE_IN_REACH)
        else:
            return False
    state.decision = _DISCARD
    return True


def legal_actions(state: State) -> list[Action]:
    actions: list[Action] = []
    if state.decision is _DISCARD:
        actions += discards(state)
    elif state.auction is not None:
        actions.append(Pass())
        actions += [Bid(bid) for bid in range(state.auction.bid + 1, state.player.money + 1)]
    else:
        if decline_refusal(state) is None:
            actions.append(Decline())
        for plant in offerable(state, state.player):
            bids = range(lowest_bid(state, plant), highest_offer(state, plant) + 1)
            actions += [Offer(plant, bid) for bid in bids]
    return actions


def apply_offer(dealer: Dealer, offer: Offer) -> None:
    state, plant, bid = dealer.state, offer.plant, offer.bid
    seat, players, lowest = state.turn, state.players, lowest_bid(state, plant)
    player = players[seat]
    if plant not in state.current or bid != lowest or not can_bid(state, player, plant, bid):
        _refuse_a_bad_offer(state, offer)
    rivals: list[int] = []
    ahead = 0
    for offset in range(1, len(players)):
        other = players[(seat + offset) % len(players)]
        if other.seat in state.waiting:
            rivals.insert(ahead if other.perks.first_refusal else len(rivals), other.seat)
            ahead += int(other.perks.first_refusal)
    state.auction = Auction(plant, bid, seat, tuple(rivals))
    dealer.emit(events.PlantOffered(seat, plant, bid))
    if state.rules.own_rules:
        uses.tell(dealer, uses.of_offer(state, plant))
    if player.perks.first_refusal:
        _claim(dealer, plant)


def apply_decline(dealer: Dealer) -> None:
    if reason := decline_refusal(dealer.state):
        raise IllegalActionError(reason)
    _decline(dealer, None)


def apply_bid(dealer: Dealer, action: Bid) -> None:
    state, amount = dealer.state, action.amount
    auction, player = state.auction, state.players[state.turn]
    assert auction is not None
    if amount <= auction.bid:
        raise IllegalActionError(msg("A bid must be higher than {bid}.", bid=auction.bid))
    if (reason := bid_refusal(state, player, auction.plant, amount)) is not None:
        raise IllegalActionError(reason)
    if player.perks.first_refusal:
        _claim(dealer, auction.plant)
        return
    rivals = auction.rivals[1:] + (auction.leader,)  # noqa: RUF005 (unpacking compiles to a list)
    state.auction = Auction(auction.plant, amount, state.turn, rivals)
    dealer.emit(events.BidRaised(state.turn, amount))


def apply_pass(dealer: Dealer, reason: Message | None = None, rule: str = "") -> None:
    state = dealer.state
    auction = state.auction
    assert auction is not None
    state.auction = Auction(auction.plant, auction.bid, auction.leader, auction.rivals[1:])
    dealer.emit(events.BidPassed(state.turn, reason, rule))


def apply_discard(dealer: Dealer, discard: Discard) -> None:
    state, player, plant = dealer.state, dealer.state.player, discard.plant
    if plant is state.newest:
        raise IllegalActionError(msg("The plant just bought cannot be discarded."))
    if plant not in player.plants or not plant.counts_for_limit:
        raise IllegalActionError(msg("Plant {plant} is not this player's to discard.", plant=plant))
    if discard.fuel not in (ways := fuel_lost(state, player, plant)):
        lost = one_of([named_tokens(way, state.rules.fuel_table) for way in ways])
        raise IllegalActionError(
            msg("Without plant {plant}, {fuel} must go.", plant=plant, fuel=lost)
        )
    player.plants = without(player.plants, plant)
    player.fuel = taken(player.fuel, discard.fuel)
    state.supply = added(state.supply, discard.fuel)
    state.newest = None
    dealer.emit(events.PlantScrapped(player.seat, plant, discard.fuel or state.rules.no_tokens))


def end(dealer: Dealer) -> None:
    state = dealer.state
    if not state.sales:
        dealer.signal(events.NothingSold())
    dealer.signal(events.AuctionsEnded())
    dealer.resolve_step3_card()
    if state.round == 1 or state.rules.order_set_after is Phase.AUCTION:
        dealer.set_order()
        dealer.emit(events.OrderChanged(state.order))


def _refuse_a_bad_offer(state: State, offer: Offer) -> None:
    player, plant, lowest = state.player, offer.plant, lowest_bid(state, offer.plant)
    reason = offer_refusal(state, player, plant) or bid_refusal(state, player, plant, offer.bid)
    if reason is None and offer.bid < lowest:
        reason = msg("The lowest bid for plant {plant} is {bid}.", plant=plant, bid=lowest)
    if reason is None and offer.bid > highest_offer(state, plant):
        reason = msg(
            "The last buyer pays exactly {bid} for plant {plant}.", plant=plant, bid=lowest
        )
    if reason is not None:
        raise IllegalActionError(reason)


def _claim(dealer: Dealer, plant: Plant) -> None:
    state = dealer.state
    state.auction = Auction(plant, lowest_bid(state, plant), state.turn, ())
    text = msg("{player} claims plant {plant}, and nobody may bid against that.", plant=plant)
    dealer.remark(text, state.turn)


def _decline(dealer: Dealer, reason: Message | None) -> None:
    state = dealer.state
    state.waiting = state.waiting[1:]
    state.declines += 1
    dealer.emit(events.AuctionDeclined(state.turn, reason))


def _sell(dealer: Dealer, auction: Auction) -> None:
    state, plant_market = dealer.state, dealer.state.rules.plant_market
    plant, seat = auction.plant, auction.leader
    buyer = state.players[seat]
    price = auction.bid // 2 if buyer.perks.half_bid else auction.bid
    buyer.money -= price
    buyer.plants = with_plant(buyer.plants, plant)
    state.auction, state.turn = None, seat
    state.waiting = tuple([other for other in state.waiting if other != seat])
    state.sales += 1
    if price < auction.bid:
        dealer.remark(msg("{player} pays only half of a bid of {bid}.", bid=auction.bid), seat)
    promoted = (
        bool(plant_market.promoted and state.future)
        and state.plants.index(plant) == plant_market.current
    )
    bought = events.PlantBought(seat, plant, price, promoted)
    dealer.record(bought)
    dealer.fire(bought)
    limit = state.rules.plant_limit
    if len(buyer.plants) > limit and len([p for p in buyer.plants if p.counts_for_limit]) > limit:
        state.newest = plant
    dealer.take(plant, plant_market.replaces_sales or state.step == 3)
    dealer.settle()
    dealer.signal(_SALE_SETTLED)
    if state.rules.own_rules:
        dealer.signal(events.PlantAcquired(seat, plant))
