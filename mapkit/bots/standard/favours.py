"""What special rules make a house, a plant or a card worth, in Elektro.

The bot supposes the purchase on a copy of the state, and asks the queries what has changed.
"""

from typing import Final

from mapkit.bots import stakes
from mapkit.bots.standard.outlook import Outlook
from mapkit.game import events, yields
from mapkit.game.acts import acts_due, payment
from mapkit.game.conditions import Subject, applies, times
from mapkit.game.effects import ANYWHERE, NO_PRICE, GiveTokens, Mark, MoveBack, Pay, Remember
from mapkit.game.events import Event, Phase
from mapkit.game.plants import Plant, RuleCard, with_plant, without
from mapkit.game.prices import house_prices, token_ban, token_price
from mapkit.game.state import Player, State

_PHASES: Final = (Phase.AUCTION, Phase.FUEL, Phase.BUILDING, Phase.BUREAUCRACY)
_LASTING: Final = stakes.HOUSE_PRICES | stakes.PERMITS
# What a token that it may not buy counts as costing more.
_BANNED_TOKEN: Final = 4
# How many houses it looks ahead, and what a dearer one, or one that it may not build, counts as.
_HOUSES_AHEAD: Final = 10
_DEAREST_HOUSE: Final = 60


def standing(state: State, outlook: Outlook, ways: int) -> float:
    """The worth of all that rules will still do for the player in these ways of `stakes`."""
    return _standing(state.copy(), outlook, ways) if ways else 0.0


def with_houses(state: State, outlook: Outlook, cities: tuple[int, ...]) -> float:
    """The `standing` with these houses too, and what building them would pay."""
    supposed, paid = state.copy(), 0.0
    player = supposed.players[outlook.player.seat]
    for city in cities:
        supposed.add_house(player, city)
        built = events.HouseBuilt(player.seat, state.network.names[city], 0, 0, False)
        paid += _happen(supposed, outlook, built)
    return paid + _standing(supposed, outlook, outlook.survey.stakes.by_house)


def of_plant(state: State, outlook: Outlook, plant: Plant, scrapped: Plant | None) -> float:
    """What rules give for owning or buying a plant, apart from its own output."""
    at_stake = outlook.survey.stakes
    if not at_stake.concern(state, plant):
        return 0.0
    player, ways = outlook.player, at_stake.by_plant
    others = without(player.plants, plant)
    others = others if scrapped is None else without(others, scrapped)
    if not ways & ~_LASTING and events.PlantAcquired not in state.rules.triggers:
        # A copy of the player will do.
        supposed = player.copy()
        supposed.plants = others
        worth = -_lasting(state, outlook, supposed, ways, False)
        supposed.plants = with_plant(others, plant)
        return worth + _lasting(state, outlook, supposed, ways, False)
    before, after, seat = state.copy(), state.copy(), player.seat
    before.players[seat].plants, after.players[seat].plants = others, with_plant(others, plant)
    worth = -_standing(before, outlook, ways, plant)
    if plant not in player.plants:
        worth += _happen(after, outlook, events.PlantAcquired(seat, plant))
    return worth + _standing(after, outlook, ways, plant)


def of_card(state: State, outlook: Outlook, card: RuleCard) -> float:
    player, ways, supposed = outlook.player, outlook.survey.stakes.ways, state.copy()
    supposed.memory[card.owner_key] = 1 << player.seat
    if card.on_plant and (hosts := yields.fleet(state, player).counted):
        supposed.memory[card.plant_key] = hosts[-1].rank
    worth = _happen(supposed, outlook, events.CardBought(player.seat, card, 0))
    return worth + _standing(supposed, outlook, ways) - standing(state, outlook, ways)


def _standing(state: State, outlook: Outlook, ways: int, apart: Plant | None = None) -> float:
    """It moves the state on, so give it a copy. The output of `apart` is left out."""
    player, w = state.players[outlook.player.seat], outlook.w
    to_go = (1.0 - outlook.stage) * state.end_cities
    worth = _lasting(state, outlook, player, ways, True)
    if ways & stakes.EACH_HOUSE:
        worth += _house_payouts(state, outlook, player)
    if ways & stakes.OUTPUT:
        worth += w.rule_final_output * _extra_output(state, player, apart)
    if not ways & ~(_LASTING | stakes.EACH_HOUSE):
        return worth

    worth += w.rule_income * _a_round(state, outlook, ways, apart)
    for trigger in state.rules.triggers.get(events.RoundEnded, []):
        if isinstance(trigger.act, Remember):
            state.memory[trigger.act.key] = trigger.act.value
    state.start_round()
    later = _a_round(state, outlook, ways, apart)
    if outlook.survey.stakes.by_step and state.step < 3:
        state.step += 1
        worth += w.rule_milestone * _happen(state, outlook, events.StepStarted(state.step))
        later = (later + _a_round(state, outlook, ways, apart)) / 2
    if ways & stakes.MILESTONES:
        worth += w.rule_milestone * _happen(state, outlook, events.GameEnded(state.end_cities))
    return worth + w.lasting_rule_income * to_go * later


def _lasting(state: State, outlook: Outlook, player: Player, ways: int, builds: bool) -> float:
    """The worth of its house prices and permits. `builds` is whether its houses may differ."""
    worth = 0.0
    if ways & stakes.HOUSE_PRICES:
        count = min(_HOUSES_AHEAD, max(1, state.end_cities - len(player.cities)))
        if builds:
            saved = _cheapest_sum(_printed_prices(state, player), count)
            saved -= _cheapest_sum(house_prices(state, player), count)
        else:
            saved = -_next_houses(state, outlook, player, count)
        worth += outlook.w.rule_house_prices * saved
    if ways & stakes.PERMITS:
        worth -= outlook.w.rule_permit * (1.0 - outlook.stage) * _banned_share(state, player)
    return worth


def _next_houses(state: State, outlook: Outlook, player: Player, count: int) -> int:
    """What its cheapest houses cost. In the auctions, only the rules that apply can change that."""
    modifiers, bans = state.rules.modifiers, state.rules.bans
    if modifiers.slots_vary or modifiers.paths_vary or bans.houses_vary:
        return _cheapest_sum(house_prices(state, player), count)
    subject, key = Subject(player), [count, state.houses_built]
    for modifier in modifiers.slot_price:
        is_on = applies(state, ANYWHERE, modifier.when, subject)
        key.append(times(state, modifier.for_each, subject) if is_on else -1)
    for ban in bans.connect if player.cities else bans.first_house:
        key.append(int(applies(state, ANYWHERE, ban.when, subject)))
    known = outlook.next_houses.get(tuple(key))
    if known is None:
        known = outlook.next_houses[tuple(key)] = _cheapest_sum(house_prices(state, player), count)
    return known


def _a_round(state: State, outlook: Outlook, ways: int, apart: Plant | None) -> float:
    """What rules add to the player's earnings in one round."""
    player, w, worth = state.players[outlook.player.seat], outlook.w, 0.0
    fleet = yields.fleet(state, player)
    # The same whatever is supposed, so that only the rules make a difference.
    supplied = min(len(outlook.player.cities) + 1, yields.fleet(state, outlook.player).capacity)
    if ways & stakes.EACH_ROUND:
        worth += _happen(state, outlook, events.OrderSet())
        for phase in _PHASES:
            state.phase = phase
            worth += _happen(state, outlook, events.PhaseStarted(phase))
        burnt = tuple([int(tokens + 0.5) for tokens in fleet.appetite])
        market = state.rules.markets[0].name
        bought = events.FuelBought(player.seat, burnt, 0, market, 0, state.stocks[0])
        run = events.PlantsRun(player.seat, player.plants, burnt, supplied, 0)
        worth += _happen(state, outlook, bought) + _happen(state, outlook, run)
    if ways & stakes.INCOME:
        worth += _lead_in_income(state, player, supplied)
    if ways & stakes.FUEL:
        worth += _fuel_savings(state, player, fleet.appetite)
    if ways & stakes.OUTPUT:
        worth += w.rule_output * _extra_output(state, player, apart)
    if ways & stakes.STORAGE:
        room = yields.spare_storage(state, player)
        for index, plant in enumerate(fleet.plants):
            room += fleet.stores[index] - plant.stores
        worth += w.rule_storage * room
    return worth


def _happen(state: State, outlook: Outlook, event: Event) -> float:
    """What an event gives the player. Whatever it starts for them is marked in the state."""
    player, worth = state.players[outlook.player.seat], 0.0
    for _, act, subject in acts_due(state, player, event):
        if isinstance(act, Pay):
            worth += payment(state, act, subject)
        elif isinstance(act, Mark):
            state.memory[act.key] = state.memory.get(act.key, 0) | 1 << player.seat
        elif isinstance(act, MoveBack):
            worth += outlook.w.rule_place * act.places * times(state, act.for_each, subject)
        elif isinstance(act, GiveTokens):
            tokens = act.move.amount * times(state, act.move.for_each, subject)
            for fuel in yields.fleet(state, player).fuels:
                if applies(state, act.move.where, None, Subject(fuel=fuel)):
                    worth += tokens * outlook.tokens[fuel]
    return worth


def _lead_in_income(state: State, player: Player, supplied: int) -> float:
    """A player's income, less half of what a rival earns on average with every city supplied."""
    rivals = 0
    for rival in state.players:
        if rival is not player:
            rivals += yields.income(state, rival, len(rival.cities))
    return yields.income(state, player, supplied) - rivals / (len(state.players) - 1) / 2


def _fuel_savings(state: State, player: Player, appetite: list[float]) -> float:
    """For what it burns, and for its share of each fuel, which it would turn to if it paid."""
    saved, markets = 0.0, state.rules.markets
    for number, market in enumerate(markets):
        for fuel, track in enumerate(state.tracks[number]):
            if track:
                printed = track[len(track) // 2]
                price = min(token_price(state, player, number, fuel, printed), 2 * printed)
                if token_ban(state, player, number, fuel, printed) is not None:
                    price = printed + _BANNED_TOKEN
                share = market.resupply[1][fuel] / len(state.players)
                saved += (printed - price) * (appetite[fuel] / len(markets) / 2 + share)
    return saved


def _extra_output(state: State, player: Player, apart: Plant | None) -> float:
    """Of its own plants, and partly of those in the market, which it may own later."""
    extra = 0.0
    for plant in player.plants:
        if plant is not apart:
            extra += yields.output(state, player, plant) - plant.powers
    for plant in state.plants:
        if plant is not apart:
            extra += (yields.output(state, player, plant) - plant.powers) / len(state.plants)
    return extra


def _banned_share(state: State, player: Player) -> float:
    """The share of the deck's plants that the player may not bid for."""
    bans = [b for b in state.rules.bans.bid if applies(state, ANYWHERE, b.when, Subject(player))]
    banned = 0
    for plant in state.rules.plants if bans else ():
        subject = Subject(player, plant)
        banned += int(any(applies(state, ban.where, None, subject) for ban in bans))
    return banned / len(state.rules.plants) if banned else 0.0


def _printed_prices(state: State, player: Player) -> list[int]:
    """What each house would cost without the rules."""
    printed = state.next_slots.copy()
    for city, path in enumerate(player.reach):
        printed[city] = printed[city] + path
    for city in player.cities:
        printed[city] = NO_PRICE
    return printed


def _cheapest_sum(prices: list[int], count: int) -> int:
    cheap = [price for price in prices if price < _DEAREST_HOUSE]
    cheap.sort()
    total = _DEAREST_HOUSE * max(0, min(count, len(prices)) - len(cheap))
    for price in cheap[:count]:
        total += price
    return total


def _house_payouts(state: State, outlook: Outlook, player: Player) -> float:
    """What the houses that it has yet to build will pay, going by an average city."""
    paid, cities, memory = 0.0, player.cities, state.memory
    for group in outlook.survey.stakes.groups:
        if free := [city for city in group if city not in cities]:
            player.cities, state.memory = (*cities, free[0]), memory.copy()
            built = events.HouseBuilt(player.seat, state.network.names[free[0]], 0, 0, False)
            paid += len(free) * _happen(state, outlook, built)
    player.cities, state.memory = cities, memory
    return paid * max(0, state.end_cities - len(cities)) / max(1, len(state.houses) - len(cities))
