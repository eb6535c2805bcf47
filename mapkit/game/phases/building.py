"""Phase 4: building."""

from typing import Final

from mapkit.errors import IllegalActionError
from mapkit.game import events, uses
from mapkit.game.actions import Action, Build, Done
from mapkit.game.dealer import Dealer
from mapkit.game.effects import NO_PRICE, Cause
from mapkit.game.prices import free_slot, house_ban, house_price, house_prices, slot_price
from mapkit.game.state import Decision, Player, State
from mapkit.text import Message, msg, one_of, plural

_BUILD: Final = Decision.BUILD


def open_cities(state: State, player: Player, new_network: bool = False) -> dict[int, int]:
    """The price of each city in which the player may build, whether or not they can pay it."""
    if new_network and player.networks >= state.rules.networks:
        return {}
    prices = house_prices(state, player, new_network)
    return {city: price for city, price in enumerate(prices) if price < NO_PRICE}


def city_refusal(
    state: State, player: Player, city: int, new_network: bool = False
) -> Message | None:
    """Why the player can have no house in this city, whatever their money."""
    if house_price(state, player, city, new_network) < NO_PRICE:
        return None
    name, networks = state.network.names[city], state.rules.networks
    if city in player.cities:
        return msg("A player has only one house in {city}.", city=name)
    if slot_price(state, player, city) == NO_PRICE:
        why: list[Cause] = []
        free_slot(state, player, city, why)
        if closed := [cause.rule for cause in why if cause.difference > 0]:
            title = state.rules.own_rules.get(closed[0], closed[0])
            return msg('"{rule}" has closed the free slots of {city}.', rule=title, city=name)
        return why_shut(state, city)
    if new_network and not player.cities:
        return msg("Another network needs a first one.")
    if new_network and player.networks >= networks:
        return plural(
            "A player has only one network on this map.",
            "A player has only {count} networks on this map.",
            networks,
        )
    ban = house_ban(state, player, city, new_network)
    if ban is None and player.reach and player.reach[city] < NO_PRICE:
        return msg("Every path to {city} uses a closed link.", city=name)
    if ban is None:
        return msg("No path leads to {city}.", city=name)
    if ban.reason is None and not player.cities:
        return _where_to_start(state, player, name)
    return ban.reason or msg("A rule forbids building in {city}.", city=name)


def build_refusal(state: State, player: Player, build: Build) -> Message | None:
    city = state.network.index.get(build.city)
    if city is None:
        return msg("{city} is not in the play area.", city=build.city)
    price = house_price(state, player, city, build.new_network)
    if price == NO_PRICE:
        return city_refusal(state, player, city, build.new_network)
    if price > player.money:
        return msg(
            "{city} costs {price}, which is more than {cash}.",
            city=build.city,
            price=price,
            cash=player.cash(),
        )
    return None


def step2_is_due(state: State) -> bool:
    threshold = state.rules.step2_cities
    if state.step > 1 or state.step3_due or threshold is None:
        return False
    # On a small board every open slot can fill before anyone has enough cities.
    if state.most_cities >= threshold:
        return True
    if state.rules.own_rules:
        # And a rule may have closed the rest until Step 2.
        return state.most_cities > 0 and not any(
            open_cities(state, p) or open_cities(state, p, new_network=True) for p in state.players
        )
    return all(price == NO_PRICE for price in state.next_slots)


def begin(state: State) -> None:
    state.waiting, state.decision = state.order[::-1], _BUILD
    if state.round == 1:
        last = [seat for seat in state.waiting if state.players[seat].perks.last_start]
        state.waiting = tuple([seat for seat in state.waiting if seat not in last] + last)


def legal_actions(state: State) -> list[Action]:
    actions: list[Action] = [Done()]
    for new_network in (False, True):
        for city, price in open_cities(state, state.player, new_network).items():
            if price <= state.player.money:
                actions.append(Build(state.network.names[city], new_network))
    return actions


def apply(dealer: Dealer, build: Build) -> None:
    state, new_network = dealer.state, build.new_network
    player, city = state.players[state.turn], state.network.index.get(build.city, -1)
    price = NO_PRICE if city < 0 else house_price(state, player, city, new_network)
    if price == NO_PRICE or price > player.money:
        reason = build_refusal(state, player, build)
        assert reason is not None
        raise IllegalActionError(reason)
    slot = slot_price(state, player, city)
    built = events.HouseBuilt(player.seat, build.city, price, slot, new_network)
    dealer.record(built)
    place = -1
    if state.rules.own_rules:
        uses.tell(dealer, uses.of_house(state, player, city, new_network))
    if state.rules.modifiers.slot_step and (free := free_slot(state, player, city)) is not None:
        place = free.index
    state.add_house(player, city, new_network, place)
    player.money -= price
    # The house may make a plant obsolete. That plant goes before rules react to the house.
    if dealer.watches_market or (state.plants and state.plants[0].number <= len(player.cities)):
        dealer.settle()
    dealer.signal(built)


def apply_done(dealer: Dealer) -> None:
    dealer.state.waiting = dealer.state.waiting[1:]


def end(dealer: Dealer) -> None:
    """End Phase 4 when the game goes on, and start Step 2 if it is due."""
    if step2_is_due(dealer.state):
        start_step(dealer, 2)
        dealer.signal(events.Step2ChangeDue())


def start_step(dealer: Dealer, step: int) -> None:
    dealer.state.step = step
    dealer.state.price_slots()
    dealer.emit(events.StepStarted(step))


def why_shut(state: State, city: int) -> Message:
    name = state.network.names[city]
    if city in state.blocked:
        return msg("{city} is blocked in this game.", city=name)
    if later := [slot.opens for slot in state.network.slots[city] if slot.opens > state.step]:
        return msg("{city} has no free slot until Step {step}.", city=name, step=min(later))
    return msg("{city} is full.", city=name)


def _where_to_start(state: State, player: Player, refused: str) -> Message:
    names = state.network.names
    starts = [name for city, name in enumerate(names) if house_ban(state, player, city) is None]
    if not starts or 2 * len(starts) > len(names):
        return msg("A first house cannot go in {city}.", city=refused)
    return msg("A first house must go in {cities}.", cities=one_of(starts, most=8))
