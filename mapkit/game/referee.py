"""Carries out interventions. The referee may bend any rule, but not what a game can hold.

Nothing is bought or built, so no rule reacts, except to keep the plant market in order.
"""

from typing import Final

from mapkit.errors import IllegalActionError
from mapkit.game import interventions, yields
from mapkit.game.dealer import Dealer
from mapkit.game.effects import NO_PRICE
from mapkit.game.events import Phase
from mapkit.game.fuel import Fuel, added, named_tokens, taken
from mapkit.game.interventions import (
    BOTTOM,
    MARKET,
    OUT,
    SUPPLY,
    TOP,
    GiveMoney,
    Holder,
    Intervention,
    MoveFuel,
    MovePlant,
    PlaceHouse,
    RemoveHouse,
    Steer,
)
from mapkit.game.phases import building, fuel_purchase
from mapkit.game.plants import Plant, place_for, with_plant, without
from mapkit.game.prices import free_slot
from mapkit.game.state import Decision, Player, State
from mapkit.text import Listing, Message, msg, one_of, plural

# Every bid up to a player's money is a legal action, so money needs a bound.
MOST_MONEY: Final = 9999
# Where a plant can be, beside the places to which it can be moved.
PILE: Final = "pile"
SIDE_PILE: Final = "side pile"
HELD_BACK: Final = "held back"

_PLACES: Final = {
    MARKET: msg("the market"),
    SUPPLY: msg("the supply"),
    TOP: msg("the top of the pile"),
    BOTTOM: msg("the bottom of the pile"),
    OUT: msg("the box"),
    PILE: msg("the pile"),
    SIDE_PILE: msg("the side pile"),
}
_STEERING: Final = {
    interventions.BID: msg("{player} bids {amount} to choose the robot's city."),
    interventions.PASS: msg("{player} does not bid for the robot's city."),
    interventions.NAME: msg("{player} names {city} for the robot."),
    interventions.RULE_OUT: msg("{player} rules out {city} for the robot."),
    interventions.SEND: msg("{player} sends the robot to {city}."),
}


def apply(dealer: Dealer, move: Intervention) -> None:
    """Raises `IllegalActionError`, and then changes nothing."""
    state = dealer.state
    if state.over:
        raise IllegalActionError(msg("The game is over."))
    if isinstance(move, Steer):
        _steer(dealer, move)
        return
    if state.phase is Phase.SETUP:
        raise IllegalActionError(msg("The referee must wait until the set-up is finished."))
    # What the market does next is the rules' affair, so only a trial can tell whether it is safe.
    trial = dealer.copy()
    _carry_out(trial, move)
    _refuse_harm(state, trial.state)
    # Bots keep their plans for as long as they meet the same `Player`. These may no longer hold.
    for seat, player in enumerate(state.players):
        state.players[seat] = player.copy()
    _carry_out(dealer, move)


def holder_of(dealer: Dealer, plant: Plant) -> Holder:
    """A seat, `MARKET`, `PILE`, `SIDE_PILE`, `HELD_BACK` or `OUT`."""
    state = dealer.state
    for company in companies(state):
        if plant in company.plants:
            return company.seat
    if plant in state.plants:
        return MARKET
    if plant in dealer.pile:
        return PILE
    if plant in state.buried:
        return SIDE_PILE
    held = state.rules.held_cards(state.rules.plants_in(state.network.area))
    return HELD_BACK if plant in held.values() and plant not in state.seen else OUT


def companies(state: State) -> list[Player]:
    """By seat: the players, and a company that a rule plays."""
    return state.players if state.dummy is None else [*state.players, state.dummy]


def _carry_out(dealer: Dealer, move: Intervention) -> None:
    if isinstance(move, GiveMoney):
        _give_money(dealer, move)
    elif isinstance(move, MoveFuel):
        _move_fuel(dealer, move)
    elif isinstance(move, PlaceHouse):
        _place_house(dealer, move)
    elif isinstance(move, RemoveHouse):
        _remove_house(dealer, move)
    elif isinstance(move, MovePlant):
        _move_plant(dealer, move)


def _refuse_harm(before: State, after: State) -> None:
    if (auction := after.auction) is not None:
        if auction.plant not in after.plants:
            raise IllegalActionError(
                msg(
                    "Plant {plant} is under auction, and must stay in the market until it is sold.",
                    plant=auction.plant,
                )
            )
        _keep_bid(after.players[auction.leader], auction.bid)
    if (for_card := after.card_auction) is not None and for_card.leader is not None:
        _keep_bid(after.players[for_card.leader], for_card.bid)
    for player in after.players:
        was = before.players[player.seat]
        spilt = yields.fleet(after, player).spills(player.fuel)
        if sum(spilt[0]) > sum(yields.fleet(before, was).spills(was.fuel)[0]):
            lost = one_of([named_tokens(way, after.rules.fuel_table) for way in spilt])
            if player.fuel != was.fuel:
                reason = msg("That is {fuel} more than the player can store.", fuel=lost)
            else:
                reason = msg("That would leave no room for {fuel}. Take it away first.", fuel=lost)
            raise IllegalActionError(reason)


def _keep_bid(leader: Player, bid: int) -> None:
    if leader.money < bid:
        raise IllegalActionError(
            msg("That player leads the auction, and must keep {bid} to pay.", bid=bid)
        )


def _player(state: State, seat: int) -> Player:
    if state.dummy is not None and seat == state.dummy.seat:
        raise IllegalActionError(
            msg("{company} gets only what its rule gives it.", company=state.rules.dummy_name)
        )
    return _company(state, seat)


def _company(state: State, seat: int) -> Player:
    if not 0 <= seat < len(companies(state)):
        raise IllegalActionError(msg("There is no seat {seat}.", seat=seat))
    return companies(state)[seat]


def _city(state: State, name: str) -> int:
    if name not in state.network.index:
        raise IllegalActionError(msg("{city} is not in the play area.", city=name))
    return state.network.index[name]


def _tell(dealer: Dealer, what: Message | Listing, source: Holder, target: Holder) -> None:
    """A line of the log names one player, so a move between two takes two lines."""
    if isinstance(source, str) and isinstance(target, str):
        text = msg("The referee moves {what} from {source} to {target}.", what=what)
        dealer.remark(text.with_values(source=_PLACES[source], target=_PLACES[target]))
    elif isinstance(source, str) and isinstance(target, int):
        text = msg("The referee gives {player} {what} from {source}.", what=what)
        dealer.remark(text.with_values(source=_PLACES[source]), target)
    elif isinstance(source, int) and isinstance(target, str):
        text = msg("The referee moves {what} from {player} to {target}.", what=what)
        dealer.remark(text.with_values(target=_PLACES[target]), source)
    elif isinstance(source, int) and isinstance(target, int):
        dealer.remark(msg("The referee takes {what} from {player}.", what=what), source)
        dealer.remark(msg("The referee gives {player} {what}.", what=what), target)


def _give_money(dealer: Dealer, move: GiveMoney) -> None:
    player, amount = _player(dealer.state, move.seat), move.amount
    if not amount:
        raise IllegalActionError(msg("An amount of 0 changes nothing."))
    if player.money + amount < 0:
        raise IllegalActionError(
            msg("{amount} is more than {cash}.", amount=-amount, cash=player.cash())
        )
    if amount > 0 and player.money + amount > MOST_MONEY:
        raise IllegalActionError(
            msg("The referee cannot bring a player above {most:,}.", most=MOST_MONEY)
        )
    player.money += amount
    if amount > 0:
        text = msg("The referee gives {player} {amount} Elektro.", amount=amount)
    else:
        text = msg("The referee takes {amount} Elektro from {player}.", amount=-amount)
    dealer.remark(text, move.seat)


def _move_fuel(dealer: Dealer, move: MoveFuel) -> None:
    state, fuels = dealer.state, dealer.state.rules.fuels
    if move.kind not in fuels:
        raise IllegalActionError(msg('The game has no fuel named "{name}".', name=move.kind))
    if move.count < 1:
        raise IllegalActionError(msg("At least one token must move."))
    if move.source == move.target:
        raise IllegalActionError(msg("The tokens are there already."))
    fuel, name = fuels.index(move.kind), state.rules.fuel_table.name(move.kind)
    tokens = tuple([move.count if other == fuel else 0 for other in range(len(fuels))])
    market = (
        fuel_purchase.market_named(state, move.market)
        if MARKET in (move.source, move.target)
        else 0
    )
    heap = _heap(state, move.source, market)
    if heap[fuel] < move.count:
        raise IllegalActionError(_too_few(move.source, heap[fuel], name))
    _set_heap(state, move.source, market, taken(heap, tokens))
    heap = _heap(state, move.target, market)
    if (
        move.target == MARKET
        and (free := len(state.tracks[market][fuel]) - heap[fuel]) < move.count
    ):
        reason = msg("The market has room for only {count} more {fuel}.", count=free)
        reason = reason if free else msg("The market has no room for more {fuel}.")
        raise IllegalActionError(reason.with_values(fuel=name))
    _set_heap(state, move.target, market, added(heap, tokens))
    if (sale := state.rules.supply_sale) is not None and sale.withheld in state.memory:
        state.memory[sale.withheld] = min(state.memory[sale.withheld], state.supply[sale.fuel])
    _tell(dealer, named_tokens(tokens, state.rules.fuel_table), move.source, move.target)


def _too_few(source: Holder, count: int, name: Message) -> Message:
    if source == SUPPLY:
        reason = msg("The supply has {fuel}.")
    else:
        reason = (
            msg("The market has {fuel}.") if source == MARKET else msg("That player has {fuel}.")
        )
    some = msg("only {count} {fuel}", count=count) if count else msg("no {fuel}")
    return reason.with_values(fuel=some.with_values(fuel=name))


def _heap(state: State, holder: Holder, market: int) -> Fuel:
    if isinstance(holder, int):
        return _player(state, holder).fuel
    if holder not in (SUPPLY, MARKET):
        raise IllegalActionError(msg('Tokens cannot be in "{place}".', place=holder))
    return state.supply if holder == SUPPLY else state.stocks[market]


def _set_heap(state: State, holder: Holder, market: int, heap: Fuel) -> None:
    if isinstance(holder, int):
        state.players[holder].fuel = heap
    elif holder == SUPPLY:
        state.supply = heap
    else:
        state.stocks[market] = heap


def _place_house(dealer: Dealer, move: PlaceHouse) -> None:
    state = dealer.state
    player, city = _player(state, move.seat), _city(state, move.city)
    if city in player.cities:
        raise IllegalActionError(msg("A player has only one house in {city}.", city=move.city))
    # A rule may have opened a slot early. One that a rule has closed is the referee's to use.
    slot = free_slot(state, player, city)
    if slot is None and state.next_slots[city] == NO_PRICE:
        raise IllegalActionError(building.why_shut(state, city))
    # A gift is not one of the round's houses, which some prices and tiles count.
    in_all, own = state.houses_built, player.built
    state.add_house(player, city, slot=-1 if slot is None else slot.index)
    state.houses_built, player.built = in_all, own
    text = msg("The referee gives {player} a house in {city}.", city=move.city)
    dealer.remark(text, move.seat)
    dealer.settle()


def _remove_house(dealer: Dealer, move: RemoveHouse) -> None:
    state = dealer.state
    player, city = _company(state, move.seat), _city(state, move.city)
    if city not in player.cities:
        raise IllegalActionError(msg("That player has no house in {city}.", city=move.city))
    state.houses[city] = tuple([None if seat == move.seat else seat for seat in state.houses[city]])
    state.price_slots()
    player.cities = tuple([own for own in player.cities if own != city])
    if player is not state.dummy:
        _retrace(state, player)
    text = msg("The referee removes the house of {player} from {city}.", city=move.city)
    dealer.remark(text, move.seat)


def _retrace(state: State, player: Player) -> None:
    """Work out the player's paths and networks again, from the houses that are left."""
    player.reach = []
    for city in player.cities:
        player.reach = state.network.paths.reach_with(player.reach, city)
    later = tuple([city for city in player.later_network if city in player.cities])
    if player.later_network and len(later) in (0, len(player.cities)):
        # One of the two networks is gone, so the other is now the first.
        later, player.networks = (), player.networks - 1
    player.later_network = later
    player.networks = min(player.networks, len(player.cities))


def _move_plant(dealer: Dealer, move: MovePlant) -> None:
    state, plant, target = dealer.state, move.plant, move.target
    if plant not in state.rules.plants_in(state.network.area):
        raise IllegalActionError(msg("The deck has no plant {plant}.", plant=plant))
    if isinstance(target, str) and target not in (MARKET, TOP, BOTTOM, OUT):
        raise IllegalActionError(msg('A plant cannot go to "{place}".', place=target))
    source = holder_of(dealer, plant)
    if source == HELD_BACK:
        raise IllegalActionError(
            msg("A rule holds plant {plant} back, and will bring it in itself.", plant=plant)
        )
    if source == target:
        raise IllegalActionError(msg("Plant {plant} is there already.", plant=plant))
    _lift(dealer, plant, source, move.replace)
    _put(dealer, plant, target)
    _tell(dealer, msg("plant {plant}", plant=plant), source, target)
    if state.newest is not None and _counted(state.player) <= state.rules.plant_limit:
        state.newest = None
    dealer.settle()


def _counted(player: Player) -> int:
    return len([plant for plant in player.plants if plant.counts_for_limit])


def _lift(dealer: Dealer, plant: Plant, source: Holder, replace: bool) -> None:
    state = dealer.state
    if isinstance(source, int):
        owner = _company(state, source)
        owner.plants = without(owner.plants, plant)
    elif source == MARKET:
        dealer.take(plant, replace)
    elif source == PILE:
        dealer.pile.remove(plant)
    state.seen, state.buried = without(state.seen, plant), without(state.buried, plant)


def _put(dealer: Dealer, plant: Plant, target: Holder) -> None:
    state = dealer.state
    if target == TOP:
        # It joins `seen` when it is drawn, like any other card.
        dealer.pile.insert(0, plant)
        return
    state.seen += (plant,)
    if isinstance(target, int):
        player, limit = _player(state, target), state.rules.plant_limit
        if plant.counts_for_limit and _counted(player) >= limit:
            raise IllegalActionError(
                plural(
                    "A player may own only {count} plant. Move the other away first.",
                    "A player may own only {count} plants. Move one of them away first.",
                    limit,
                )
            )
        player.plants = with_plant(player.plants, plant)
    elif target == MARKET:
        state.plants.insert(place_for(plant, state.plants), plant)
    elif target == BOTTOM:
        dealer.pile.append(plant)
        state.buried += (plant,)


def _steer(dealer: Dealer, steer: Steer) -> None:
    state = dealer.state
    player, text = _player(state, steer.seat), _STEERING.get(steer.how)
    if text is None:
        raise IllegalActionError(msg('"{how}" is no way to steer a robot.', how=steer.how))
    if state.decision is not Decision.BUILD or steer.seat == state.turn:
        raise IllegalActionError(msg("A robot is steered by others, on its turn to build."))
    if steer.how not in (interventions.BID, interventions.PASS):
        _city(state, steer.city)
    if steer.amount < 0:
        raise IllegalActionError(msg("A bid cannot be below 0."))
    if steer.amount > player.money:
        raise IllegalActionError(
            msg("A bid of {bid} is more than {cash}.", bid=steer.amount, cash=player.cash())
        )
    if steer.how == interventions.SEND and steer.amount:
        player.money -= steer.amount
        text = msg("{player} pays {amount}, and sends the robot to {city}.")
    dealer.remark(text.with_values(city=steer.city, amount=steer.amount), steer.seat)
