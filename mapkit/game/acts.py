"""Carries out the acts that change players and fuel markets, and foretells what they would pay.

The acts that move cards are the dealer's.
"""

from typing import Final

from mapkit.game import effects, events, yields
from mapkit.game.conditions import Subject, Why, applies, subject_of, times
from mapkit.game.effects import ANYWHERE, Act, Among, Cause, ForPlayers, Pay, TokenMove
from mapkit.game.events import Event
from mapkit.game.fuel import Fuel, added, named_tokens, taken
from mapkit.game.state import Player, State
from mapkit.text import Message, msg, plural

_ACTOR: Final = Among.ACTOR


def chosen_by(state: State, act: ForPlayers, subject: Subject) -> list[Subject]:
    """The subject once for each player whom the act is for, in player order."""
    actor = subject.player
    if act.among is _ACTOR:
        return (
            [subject] if actor is not None and applies(state, ANYWHERE, act.when, subject) else []
        )
    players = [state.players[seat] for seat in state.order]
    if actor is not None:
        players = [actor if player.seat == actor.seat else player for player in players]
    if act.among is Among.OTHERS:
        players = [player for player in players if player is not actor]
    subjects = [subject.for_player(player) for player in players]
    return [each for each in subjects if applies(state, ANYWHERE, act.when, each)]


def payment(state: State, pay: Pay, subject: Subject) -> int:
    """What the subject's player gains, or below 0 pays."""
    player, payee = subject.player, pay.payee
    if player is not None and payee is not None and state.order[payee] == player.seat:
        return 0
    money = 0 if player is None else player.money
    if pay.is_percentage:
        return max(-money, -(money * -pay.amount // 100))
    return max(-money, pay.amount * times(state, pay.for_each, subject))


def acts_due(state: State, player: Player, event: Event) -> list[tuple[str, Act, Subject]]:
    """What rules would do to this player if the event happened now, each after its rule's key.

    `player` may be a copy, changed to how they would stand just after it.
    """
    due: list[tuple[str, Act, Subject]] = []
    triggers = state.rules.triggers.get(type(event))
    if triggers is None:
        return due
    subject = subject_of(state, event)
    if event.seat == player.seat:
        subject = subject.for_player(player)
    for trigger in triggers:
        act = trigger.act
        if isinstance(act, ForPlayers) and applies(state, trigger.where, trigger.when, subject):
            for chosen in chosen_by(state, act, subject):
                if chosen.player is not None and chosen.player.seat == player.seat:
                    due += [(trigger.rule, each, chosen) for each in act.each]
    return due


def payout(state: State, player: Player, event: Event, why: Why = None) -> int:
    """What the `acts_due` would pay the player, less what they would charge."""
    total = 0
    for rule, act, subject in acts_due(state, player, event):
        if isinstance(act, Pay) and (paid := payment(state, act, subject)):
            total += paid
            if why is not None:
                why.append(Cause(rule, paid))
    return total


def house_payout(state: State, player: Player, cities: tuple[int, ...], why: Why = None) -> int:
    """The `payout` for the last of these cities, if the player built in them all."""
    if events.HouseBuilt not in state.rules.triggers:
        return 0
    after = player.copy()
    after.cities, after.built = player.cities + cities, player.built + len(cities)
    built = events.HouseBuilt(player.seat, state.network.names[cities[-1]], 0, 0, False)
    return payout(state, after, built, why)


def perform(state: State, act: Act, subject: Subject) -> list[Event]:
    """Gives the events to log."""
    if isinstance(act, effects.MoveTokens):
        return _move_tokens(state, act, subject)
    player = subject.player
    if player is None:
        return []
    if isinstance(act, Pay):
        amount = payment(state, act, subject)
        player.money += amount
        if amount > 0:
            text = msg("{rule}: {player} gains {amount}.", rule=act.title, amount=amount)
        elif act.is_percentage:
            # In words of its own, so that a table which hides money can leave the sum out.
            text = msg("{rule}: {player} pays {share}%, which is {amount}.", share=-act.amount)
            text = text.with_values(rule=act.title, amount=-amount)
        else:
            text = msg("{rule}: {player} pays {amount}.", rule=act.title, amount=-amount)
        told: list[Event] = [events.Payout(player.seat, amount, text)] if amount else []
        if amount and act.payee is not None:
            payee = state.players[state.order[act.payee]]
            payee.money -= amount
            text = msg("{rule}: {player} gains {amount}.", rule=act.title, amount=-amount)
            told.append(events.Payout(payee.seat, -amount, text))
        return told
    if isinstance(act, effects.Mark):
        state.memory[act.key] = state.memory.get(act.key, 0) | 1 << player.seat
        return []
    if isinstance(act, effects.GiveTokens):
        return _give_tokens(state, act, subject, player)
    assert isinstance(act, effects.MoveBack)
    return _move_back(state, act, subject, player)


def _wanted(state: State, move: TokenMove, subject: Subject, market: int, fuel: int) -> int:
    if not applies(state, move.where, None, Subject(market=market, fuel=fuel)):
        return 0
    return move.amount * times(state, move.for_each, subject)


def _free_supply(state: State, fuel: int) -> int:
    sale = state.rules.supply_sale
    withheld = state.memory.get(sale.withheld, 0) if sale is not None and sale.fuel == fuel else 0
    return max(0, state.supply[fuel] - withheld)


def _move_tokens(state: State, act: effects.MoveTokens, subject: Subject) -> list[Event]:
    told: list[Event] = []
    for market, stock in enumerate(state.stocks):
        counts = []
        for fuel, track in enumerate(state.tracks[market]):
            wanted = sum([_wanted(state, move, subject, market, fuel) for move in act.moves])
            room = min(len(track) - stock[fuel], _free_supply(state, fuel))
            counts.append(max(-stock[fuel], min(wanted, room)))
        moved = tuple(counts)
        state.stocks[market], state.supply = added(stock, moved), taken(state.supply, moved)
        name = state.rules.markets[market].name
        whose = msg("the {market} market", market=name) if name else msg("the fuel market")
        gains, loses = msg("{rule}: {market} gains {fuel}."), msg("{rule}: {market} loses {fuel}.")
        for text in _changes_in_words(state, moved, gains, loses):
            told.append(events.Remark(text.with_values(rule=act.title, market=whose)))
    return told


def _give_tokens(
    state: State, act: effects.GiveTokens, subject: Subject, player: Player
) -> list[Event]:
    held, fleet = list(player.fuel), yields.fleet(state, player)
    for fuel in range(len(held)):
        room = max(0, min(fleet.space_for(fuel, held), _free_supply(state, fuel)))
        held[fuel] = max(0, held[fuel] + min(_wanted(state, act.move, subject, -1, fuel), room))
    moved = taken(tuple(held), player.fuel)
    player.fuel, state.supply = tuple(held), taken(state.supply, moved)
    gains, loses = msg("{rule}: {player} gains {fuel}."), msg("{rule}: {player} loses {fuel}.")
    texts = _changes_in_words(state, moved, gains, loses)
    return [events.Remark(text.with_values(rule=act.title), player.seat) for text in texts]


def _changes_in_words(state: State, moved: Fuel, gains: Message, loses: Message) -> list[Message]:
    texts = []
    for sign, text in ((1, gains), (-1, loses)):
        heap = tuple([max(0, sign * count) for count in moved])
        if any(heap):
            texts.append(text.with_values(fuel=named_tokens(heap, state.rules.fuel_table)))
    return texts


def _move_back(
    state: State, act: effects.MoveBack, subject: Subject, player: Player
) -> list[Event]:
    order = list(state.order)
    old = order.index(player.seat)
    new = max(0, min(len(order) - 1, old + act.places * times(state, act.for_each, subject)))
    order.insert(new, order.pop(old))
    state.order = tuple(order)
    if new > old:
        text = plural(
            "{rule}: {player} moves back {count} place.",
            "{rule}: {player} moves back {count} places.",
            new - old,
        )
    else:
        text = plural(
            "{rule}: {player} moves up {count} place.",
            "{rule}: {player} moves up {count} places.",
            old - new,
        )
    return [events.Remark(text.with_values(rule=act.title), player.seat)] if new != old else []
