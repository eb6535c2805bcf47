"""A robot at the auctions."""

from mapkit.bots.robot.fuel import run_price
from mapkit.game import Bid, Decline, Discard, Offer, Pass, Plant, State
from mapkit.game.phases import auctions
from mapkit.game.prices import lowest_bid
from mapkit.game.yields import fleet, output

# How far above a plant's lowest bid a tile goes.
_EXTRA = {"cheapest-fuel": 5, "most-cities": 10, "second-smallest": 0, "all-plants": 1}


def offer(state: State, tile: str) -> Offer | Decline:
    if wanted := _wanted(state, tile):
        plant = wanted[0]
    elif auctions.decline_refusal(state):
        plant = auctions.offerable(state, state.player)[0]
    else:
        return Decline()
    return Offer(plant, lowest_bid(state, plant))


def bid(state: State, tile: str) -> Bid | Pass:
    auction, player = state.auction, state.player
    if auction is None or auction.plant not in _wanted(state, tile):
        return Pass()
    extra = len(player.cities) if tile == "highest-number" else _EXTRA.get(tile, 0)
    limit = lowest_bid(state, auction.plant) + extra
    # With first refusal, any bid takes the plant at its lowest price.
    return Bid(auction.bid + 1) if auction.bid < limit or player.perks.first_refusal else Pass()


def discard(state: State) -> Discard:
    return min(auctions.discards(state), key=lambda way: way.plant)


def has_spare_capacity(state: State) -> bool:
    """Whether its plants could supply more cities than it has. Then a robot buys no plant."""
    return fleet(state, state.player).capacity > len(state.player.cities)


def _wanted(state: State, tile: str) -> list[Plant]:
    """The plants that the tile names and no general rule bans, the one to offer first."""
    if has_spare_capacity(state):
        return []
    allowed = [p for p in auctions.offerable(state, state.player) if not _banned(state, p)]
    if tile == "second-smallest":
        return [plant for plant in state.current[1:2] if plant in allowed]
    allowed.reverse()
    if tile == "cheapest-fuel":
        allowed.sort(key=lambda plant: run_price(state, plant))
    elif tile == "most-cities":
        allowed.sort(key=lambda plant: -output(state, state.player, plant))
    return allowed if tile in ("all-plants", "first-plant") else allowed[:1]


def _banned(state: State, plant: Plant) -> bool:
    player, owned = state.player, fleet(state, state.player).counted
    if owned and plant.number < owned[0].number:
        return True
    scraps_lowest = plant.counts_for_limit and len(owned) >= state.rules.plant_limit
    return scraps_lowest and output(state, player, plant) < output(state, player, owned[0])
