"""Why a price or a yield is what it is, and why something is closed, by the rules' names."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise

from mapkit.game import Plant, Player, Ruleset, Run, State, acts, events, prices, yields
from mapkit.game.conditions import PERK
from mapkit.game.effects import NO_PRICE, Cause
from mapkit.game.fuel import taken
from mapkit.game.network import Paths
from mapkit.game.phases import bureaucracy
from mapkit.rules import CATALOGUE
from mapkit.rules.display import own_rules
from mapkit.rules.phrases import verbatim
from mapkit.text import Listing, Message, all_of, in_turn, msg, plural

_MOST_NAMED = 4
# A difference as large as this closes a thing or opens it.
_CLOSURE = NO_PRICE // 2


def label_of(rule: str, rules: Ruleset) -> Message:
    """The shown name of a `Cause.rule`."""
    if rule in rules.own_rules:
        return rules.own_rules[rule]
    if rule in CATALOGUE:
        return CATALOGUE[rule].heading
    return msg("Robot's tile") if rule == PERK else verbatim(rule)


def causes_in_words(causes: Iterable[Cause], rules: Ruleset) -> Listing | None:
    """Such as "River power −5, Toll +3". None if no rule makes a difference."""
    words = [
        label_of(rule, rules)
        if abs(total) > _CLOSURE
        else msg("{rule} {change}", rule=label_of(rule, rules), change=signed(total))
        for rule, total in _totals(causes).items()
    ]
    return replace(in_turn(words), most=_MOST_NAMED) if words else None


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def house_causes(state: State, player: Player, city: int, new_network: bool = False) -> list[Cause]:
    why: list[Cause] = []
    prices.house_price(state, player, city, new_network, why)
    return why


def token_causes(
    state: State, player: Player, market: int, fuel: int, count: int, stored: int = 0
) -> list[Cause]:
    """For the next `count` tokens together."""
    why: list[Cause] = []
    for printed in prices.printed_prices(state, player, market, fuel, stored)[:count]:
        prices.token_price(state, player, market, fuel, printed, why)
    return why


def plant_reasons(state: State, player: Player, plant: Plant) -> list[Message]:
    """A sentence for each figure of a plant that is not as its card says, for this player."""
    bid: list[Cause] = []
    output: list[Cause] = []
    storage: list[Cause] = []
    lowest = prices.lowest_bid(state, plant, bid) if plant in state.current else plant.number
    cities = yields.output(state, player, plant, output)
    tokens = yields.storage(state, player, plant, storage)
    figures = (
        (msg("Lowest bid {bid}: {why}.", bid=lowest), bid),
        (
            plural("Supplies {count} city: {why}.", "Supplies {count} cities: {why}.", cities),
            output,
        ),
        (plural("Stores {count} token: {why}.", "Stores {count} tokens: {why}.", tokens), storage),
    )
    return [
        words.with_values(why=why)
        for words, causes in figures
        if (why := causes_in_words(causes, state.rules))
    ]


def storage_reason(state: State, player: Player) -> Message | None:
    """Room for fuel beyond what the cards say."""
    why: list[Cause] = []
    yields.spare_storage(state, player, why)
    for plant in player.plants:
        yields.storage(state, player, plant, why)
    words = causes_in_words(why, state.rules)
    return msg("Room for fuel: {why}.", why=words) if words else None


def fuel_closure(state: State, player: Player, market: int, fuel: int) -> Message | None:
    """Why this player cannot buy the next token of a track."""
    left = state.stocks[market][fuel]
    ban = left and prices.token_ban(state, player, market, fuel, state.tracks[market][fuel][-left])
    if not ban:
        return None
    return ban.reason or msg('Closed by "{rule}".', rule=label_of(ban.rule, state.rules))


def house_payouts(
    state: State, player: Player, city: int, price: int, discreet: bool = False
) -> Mapping[str, int]:
    """By rule, what building here would pay this player, or below 0 charge them.

    A `discreet` answer tells nothing of anybody's money, and so leaves out rules that read it.
    """
    after = player.copy()
    # A charge is cut to what is left, which says nothing useful of a house that is too dear.
    after.money = NO_PRICE if discreet or price > player.money else player.money - price
    why: list[Cause] = []
    acts.house_payout(state, after, (city,), why)
    return _payouts(why, state.rules, discreet=after.money == NO_PRICE)


def run_payouts(
    state: State, player: Player, run: Run, discreet: bool = False
) -> Mapping[str, int]:
    """As `house_payouts`, for running these plants."""
    after, burnt = player.copy(), run.fuel or state.rules.no_tokens
    after.supplied = bureaucracy.supplied_by(state, player, run.plants)
    income = yields.income(state, after, after.supplied)
    after.money = NO_PRICE if discreet else player.money + income
    after.fuel = taken(player.fuel, burnt)
    why: list[Cause] = []
    ran = events.PlantsRun(player.seat, run.plants, burnt, after.supplied, income)
    acts.payout(state, after, ran, why)
    return _payouts(why, state.rules, discreet)


def _payouts(why: list[Cause], rules: Ruleset, discreet: bool) -> dict[str, int]:
    secret = _money_rules(rules) if why and discreet else ()
    return {rule: total for rule, total in _totals(why).items() if rule not in secret}


def payouts_in_words(payouts: Mapping[str, int], rules: Ruleset) -> Message | None:
    gains, pays = msg("gains {amount} ({rule})"), msg("pays {amount} ({rule})")
    words = [
        (gains if amount > 0 else pays).with_values(amount=abs(amount), rule=label_of(rule, rules))
        for rule, amount in payouts.items()
    ]
    return msg("The builder {what}.", what=all_of(words, _MOST_NAMED)) if words else None


def closed_links(state: State, player: Player) -> dict[frozenset[str], Message]:
    """Each link that this player cannot use, in one direction or both, and why."""
    closed, names, paths = {}, state.network.names, prices.paths(state, player)
    for start, ends in enumerate(state.network.links if state.rules.own_rules else ()):
        for end in ends:
            why: list[Cause] = []
            if paths.link_price(start, end, why) > _CLOSURE:
                rule = max(why, key=lambda cause: cause.difference).rule
                closed[frozenset((names[start], names[end]))] = _closed_by(rule, state.rules)
    return closed


def closure_on_the_way(state: State, player: Player, city: int) -> Message | None:
    """Why a link is closed, if one cuts this player off from a city."""
    if not player.cities or prices.path_price(state, player, city) < NO_PRICE:
        return None
    network, closed = state.network, closed_links(state, player)
    route = Paths(network.names, network.links, [], []).route(player.cities, city)
    steps = (frozenset((network.names[a], network.names[b])) for a, b in pairwise(route))
    return next((closed[ends] for ends in steps if ends in closed), None)


def closed_cities(state: State, player: Player) -> set[str]:
    """Those in which a designer's rule bars this player from building just now."""
    own, closed = state.rules.own_rules, set()
    for city, name in enumerate(state.network.names if own else ()):
        why: list[Cause] = []
        ban = prices.house_ban(state, player, city)
        is_shut = prices.free_slot(state, player, city, why) is None
        by_slots = is_shut and any(cause.difference > _CLOSURE for cause in why)
        if not player.has_house_in(city) and (by_slots or (ban and ban.rule in own)):
            closed.add(name)
    return closed


def _closed_by(key: str, rules: Ruleset) -> Message:
    rule = next(rule for rule in own_rules(rules.board) if rule.key == key)
    return msg("{rule}: {what}", rule=rule.label, what=rule.gist(rules.board))


def _money_rules(rules: Ruleset) -> set[str]:
    return {rule.key for rule in own_rules(rules.board) if rule.reads_money}


def _totals(causes: Iterable[Cause]) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for cause in causes:
        totals[cause.rule] += cause.difference
    return {rule: total for rule, total in totals.items() if total}
