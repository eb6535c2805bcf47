"""Phase 3: buying fuel. What tokens cost is worked out in `prices.token_prices`."""

from itertools import accumulate, product
from typing import Final

from mapkit.errors import IllegalActionError
from mapkit.game import events, uses, yields
from mapkit.game.actions import Action, Buy
from mapkit.game.dealer import Dealer
from mapkit.game.fuel import Fuel, added, taken
from mapkit.game.prices import (
    supply_on_sale,
    token_ban,
    token_prices,
    tokens_a_turn,
    tokens_from_supply,
    tokens_on_track,
)
from mapkit.game.state import Decision, Player, State
from mapkit.text import Message, msg, one_of, plural

_BUY: Final = Decision.BUY


def basket_price(state: State, player: Player, market: int, basket: Fuel, stored: int = 0) -> int:
    prices = [token_prices(state, player, market, f, stored)[:n] for f, n in enumerate(basket) if n]
    return sum([sum(tokens) for tokens in prices])


def open_markets(state: State, player: Player) -> list[int]:
    """The markets that the player may buy from: only one, once they have bought in this round."""
    if len(state.stocks) == 1:
        return [0]
    return list(range(len(state.stocks))) if player.market is None else [player.market]


def basket_refusal(
    state: State, player: Player, market: int, basket: Fuel, stored: int = 0
) -> Message | None:
    bill = _bill(state, player, market, basket, stored)
    return None if isinstance(bill, int) else bill


def begin(state: State) -> None:
    state.waiting, state.decision = state.order[::-1], _BUY


def legal_actions(state: State) -> list[Action]:
    player, sale = state.player, state.rules.supply_sale
    actions: list[Action] = [Buy()]
    for market in open_markets(state, player):
        name = state.rules.markets[market].name
        actions += [Buy(basket, name) for basket in _baskets(state, market, 0) if any(basket)]
    for market in open_markets(state, player) if sale is not None and sale.beside_track else []:
        name, most = state.rules.markets[market].name, supply_on_sale(state)
        ways = [(basket, n) for n in range(1, most + 1) for basket in _baskets(state, market, n)]
        actions += [Buy(basket, name, stored) for basket, stored in sorted(ways)]
    return actions


def apply(dealer: Dealer, action: Buy) -> None:
    state, basket = dealer.state, action.fuel
    player, market, price, from_supply = state.players[state.turn], 0, 0, 0
    used = uses.NONE
    if basket or action.stored:
        market = market_named(state, action.market)
        bill = _bill(state, player, market, basket, action.stored)
        if not isinstance(bill, int):
            raise IllegalActionError(bill)
        from_track, price = basket, bill
        if state.rules.own_rules:
            used = uses.of_basket(state, player, market, basket, action.stored)
        if state.rules.supply_sale is not None:
            from_track = _from_track(state, market, action)
            from_supply = sum(basket) - sum(from_track)
            state.supply = taken(state.supply, taken(basket, from_track))
        state.stocks[market] = taken(state.stocks[market], from_track)
        player.fuel = added(player.fuel, basket)
        player.money -= price
        player.market = market
        if tokens_a_turn(state, player) is not None:
            state.waiting += state.waiting[:1]
    state.waiting = state.waiting[1:]
    bought, left = basket or state.rules.no_tokens, state.stocks[market]
    event = events.FuelBought(player.seat, bought, price, action.market, from_supply, left)
    uses.emit(dealer, event, used)


def end(dealer: Dealer) -> None:
    for player in dealer.state.players:
        player.market = None


def _bill(state: State, player: Player, market: int, basket: Fuel, stored: int) -> int | Message:
    """The basket's price, or why this player cannot buy it."""
    held, tokens = list(player.fuel), 0
    if basket and len(basket) != len(held):
        return plural("The game has {count} fuel.", "The game has {count} fuels.", len(held))
    for count in basket:
        if count < 0:
            return msg("Fuel cannot be sold.")
        tokens += count
    if market != player.market and not (player.market is None and 0 <= market < len(state.stocks)):
        return msg("A player buys from only one market in a round.")
    most = tokens_a_turn(state, player)
    if most is not None and tokens > most:
        return plural(
            "A turn allows only {count} token.", "A turn allows only {count} tokens.", most
        )
    if stored and not _may_take_stored(state, player, market, basket, stored):
        return plural(
            "The reserve cannot give {count} token of that ahead of the track.",
            "The reserve cannot give {count} tokens of that ahead of the track.",
            stored,
        )
    price = 0
    for fuel, count in enumerate(basket):
        if count:
            on_sale = token_prices(state, player, market, fuel, stored)
            if count > len(on_sale):
                return _too_few(state, player, market, fuel, len(on_sale))
            for token in range(count):
                price += on_sale[token]
            held[fuel] = held[fuel] + count
    if tokens and not yields.fleet(state, player).fits(held):
        return msg("The plants have no room for that fuel.")
    if price > player.money:
        return msg(
            "That costs {price}, which is more than {cash}.", price=price, cash=player.cash()
        )
    return price


def _too_few(state: State, player: Player, market: int, fuel: int, on_sale: int) -> Message:
    if barred := state.stocks[market][fuel] - len(tokens_on_track(state, player, market, fuel)):
        ban = token_ban(state, player, market, fuel, state.tracks[market][fuel][-barred])
        if ban is not None and ban.reason is not None:
            return ban.reason
    name = state.rules.fuel_table[fuel].name
    if not on_sale:
        return msg("No {fuel} is on sale here.", fuel=name)
    return msg("Only {count} {fuel} is on sale here.", count=on_sale, fuel=name)


def _baskets(state: State, market: int, stored: int) -> list[Fuel]:
    """Every basket that the player whose turn it is may buy from this market, sorted."""
    player, counts = state.player, []
    fleet = yields.fleet(state, player)
    for fuel in range(len(player.fuel)):
        space = max(0, fleet.space_for(fuel, list(player.fuel)))
        totals = accumulate(token_prices(state, player, market, fuel, stored)[:space])
        counts.append(range(1 + len([total for total in totals if total <= player.money])))
    return [b for b in product(*counts) if basket_refusal(state, player, market, b, stored) is None]


def _may_take_stored(state: State, player: Player, market: int, basket: Fuel, stored: int) -> bool:
    """Whether `stored` is legal: more than an empty track forces, and no more than is on sale."""
    sale = state.rules.supply_sale
    if sale is None or not sale.beside_track or not basket:
        return False
    wanted = basket[sale.fuel]
    forced = max(0, wanted - len(tokens_on_track(state, player, market, sale.fuel)))
    return forced < stored <= min(wanted, len(tokens_from_supply(state, player, market, sale.fuel)))


def _from_track(state: State, market: int, buy: Buy) -> Fuel:
    player, counts = state.player, []
    for fuel, count in enumerate(buy.fuel):
        stored = len(tokens_from_supply(state, player, market, fuel)[: buy.stored])
        counts.append(min(count - stored, len(tokens_on_track(state, player, market, fuel))))
    return tuple(counts)


def market_named(state: State, name: str) -> int:
    for index, market in enumerate(state.rules.markets):
        if market.name == name:
            return index
    names = [market.name for market in state.rules.markets]
    if not any(names):
        raise IllegalActionError(
            msg('There is no market named "{name}". There is only one.', name=name)
        )
    raise IllegalActionError(
        msg('There is no market named "{name}". Choose {names}.', name=name, names=one_of(names))
    )
