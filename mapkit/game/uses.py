"""Logs and counts each time that a designer's own rule changes a figure.

A phase asks for the uses just before it changes the state, and tells them after its own event.
"""

from typing import Final, NamedTuple

from mapkit.game import prices, yields
from mapkit.game.dealer import Dealer
from mapkit.game.effects import NO_PRICE, Cause
from mapkit.game.events import Event
from mapkit.game.fuel import Fuel, added
from mapkit.game.plants import Plant
from mapkit.game.state import Player, State
from mapkit.text import Message, msg, plural


class Use(NamedTuple):
    rule: str
    # To follow the rule's title.
    text: Message


NONE: Final[tuple[Use, ...]] = ()


def emit(dealer: Dealer, event: Event, used: tuple[Use, ...]) -> None:
    """As `Dealer.emit`, with the uses between the event and what it triggers."""
    if not used:
        dealer.emit(event)
        return
    dealer.record(event)
    tell(dealer, used)
    dealer.signal(event)


def tell(dealer: Dealer, used: tuple[Use, ...]) -> None:
    state = dealer.state
    for rule, text in used:
        state.count_use(rule)
        dealer.remark(msg("{rule}: {what}", rule=state.rules.own_rules[rule], what=text))


def of_offer(state: State, plant: Plant) -> tuple[Use, ...]:
    why: list[Cause] = []
    prices.lowest_bid(state, plant, why)
    return _uses(state, why, _HIGHER_BID, _LOWER_BID)


def of_house(state: State, player: Player, city: int, new_network: bool) -> tuple[Use, ...]:
    why: list[Cause] = []
    modifiers = state.rules.modifiers
    if new_network or modifiers.link_price or modifiers.path_price:
        prices.house_price(state, player, city, new_network, why)
    else:
        # The search for the path's links is the dear part, and no rule touches them.
        prices.slot_price(state, player, city, why)
    return _uses(state, why, _DEARER, _CHEAPER)


def of_basket(
    state: State, player: Player, market: int, basket: Fuel, stored: int
) -> tuple[Use, ...]:
    why: list[Cause] = []
    modifiers = state.rules.modifiers
    for fuel, count in enumerate(basket if modifiers.token_price else ()):
        for printed in prices.printed_prices(state, player, market, fuel, stored)[:count]:
            prices.token_price(state, player, market, fuel, printed, why)
    used = _uses(state, why, _DEARER, _CHEAPER)
    if modifiers.storage or modifiers.spare_storage:
        why = []
        if not yields.printed_fleet(state, player).fits(list(added(player.fuel, basket))):
            yields.spare_storage(state, player, why)
            for plant in player.plants:
                yields.storage(state, player, plant, why)
        room = msg("that needs the extra storage.")
        used += _uses(state, [cause for cause in why if cause.difference > 0], room, room)
    return used


def of_run(state: State, player: Player, plants: tuple[Plant, ...]) -> tuple[Use, ...]:
    why: list[Cause] = []
    for plant in plants:
        yields.output(state, player, plant, why)
    used = _uses(state, why, _MORE_OUTPUT, _LESS_OUTPUT)
    why = []
    yields.income(state, player, player.supplied, why)
    return used + _uses(state, why, _MORE_INCOME, _LESS_INCOME)


def of_resupply(state: State, market: int) -> tuple[Use, ...]:
    why: list[Cause] = []
    for fuel in range(len(state.supply) if state.rules.modifiers.resupply else 0):
        yields.resupply(state, market, fuel, why)
    return _uses(state, why, _MORE_TOKENS, _FEWER_TOKENS)


_HIGHER_BID: Final = msg("the lowest bid is {count} more.")
_LOWER_BID: Final = msg("the lowest bid is {count} less.")
_DEARER: Final = msg("that costs {count} more.")
_CHEAPER: Final = msg("that costs {count} less.")
_MORE_INCOME: Final = msg("that is {count} more than the usual income.")
_LESS_INCOME: Final = msg("that is {count} less than the usual income.")
_MORE_OUTPUT: Final = plural(
    "the plants can supply {count} more city.", "the plants can supply {count} more cities.", 1
)
_LESS_OUTPUT: Final = plural(
    "the plants can supply {count} city fewer.", "the plants can supply {count} cities fewer.", 1
)
_MORE_TOKENS: Final = plural("{count} more token is due.", "{count} more tokens are due.", 1)
_FEWER_TOKENS: Final = plural("{count} token fewer is due.", "{count} tokens fewer are due.", 1)


def _uses(state: State, why: list[Cause], more: Message, less: Message) -> tuple[Use, ...]:
    if not why:
        return NONE
    totals: dict[str, int] = {}
    for cause in why:
        if cause.rule in state.rules.own_rules and abs(cause.difference) < NO_PRICE // 2:
            totals[cause.rule] = totals.get(cause.rule, 0) + cause.difference
    return tuple(
        [
            Use(rule, (more if total > 0 else less).with_values(count=abs(total)))
            for rule, total in totals.items()
            if total
        ]
    )
