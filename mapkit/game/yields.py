"""The queries of output, storage, resupply, income and the end. They work as in `prices`."""

from functools import lru_cache
from typing import Final

from mapkit.game.conditions import (
    Subject,
    Why,
    ban_on,
    by_perk,
    modified,
)
from mapkit.game.effects import Ban
from mapkit.game.fleet import Fleet, Lineup, subsets
from mapkit.game.plants import Plant
from mapkit.game.state import NO_PERKS, Player, State


def output(state: State, player: Player, plant: Plant, why: Why = None) -> int:
    """The cities that one run of a plant supplies for this player, who need not own it yet."""
    modifiers = state.rules.modifiers.output
    if not modifiers or plant.yields:
        return plant.powers
    return modified(state, plant.powers, modifiers, Subject(player, plant), why)


def storage(state: State, player: Player, plant: Plant, why: Why = None) -> int:
    modifiers = state.rules.modifiers.storage
    if not modifiers or not plant.fuels:
        return plant.stores
    return modified(state, plant.stores, modifiers, Subject(player, plant), why)


def spare_storage(state: State, player: Player, why: Why = None) -> int:
    modifiers = state.rules.modifiers.spare_storage
    return modified(state, 0, modifiers, Subject(player), why) if modifiers else 0


def fleet(state: State, player: Player) -> Fleet:
    """The `output` and the `storage` of all the player's plants together."""
    known = player.known_fleet
    if known is not None and player.known_plants is player.plants:
        return known
    known, modifiers = fleet_of(state, player, player.plants), state.rules.modifiers
    if not modifiers.output and not modifiers.storage and not modifiers.spare_storage:
        player.known_fleet, player.known_plants = known, player.plants
    return known


def fleet_of(state: State, player: Player, plants: tuple[Plant, ...]) -> Fleet:
    """The `Fleet` that the player would have with these plants."""
    modifiers = state.rules.modifiers
    if not modifiers.output and not modifiers.storage and not modifiers.spare_storage:
        return _printed_fleet(plants, len(state.rules.fuels))
    outputs = tuple([output(state, player, plant) for plant in plants])
    stores = tuple([storage(state, player, plant) for plant in plants])
    return _shared_fleet(
        plants, outputs, stores, len(state.rules.fuels), spare_storage(state, player)
    )


def printed_fleet(state: State, player: Player) -> Fleet:
    """The player's `Fleet` as the cards show it, before any rule."""
    return _printed_fleet(player.plants, len(state.rules.fuels))


def _as_printed(plants: tuple[Plant, ...], fuel_count: int) -> Fleet:
    outputs, stores = tuple([p.powers for p in plants]), tuple([p.stores for p in plants])
    return Fleet(plants, outputs, stores, fuel_count, 0)


# Cached across games: the same sets of plants come up again and again.
_shared_fleet: Final = lru_cache(maxsize=8192)(Fleet)
_printed_fleet: Final = lru_cache(maxsize=8192)(_as_printed)


def resupply(state: State, market: int, fuel: int, why: Why = None) -> int:
    """The tokens that are due in Phase 5. The supply or the track may allow fewer."""
    due, modifiers = state.rules.markets[market].resupply[state.step - 1], state.rules.modifiers
    if not modifiers.resupply:
        return due[fuel]
    return modified(state, due[fuel], modifiers.resupply, Subject(market=market, fuel=fuel), why)


def supplied(state: State, player: Player, lineup: Lineup) -> int:
    """How many of the player's cities these plants supply when they run."""
    later = len(player.later_network)
    first = len(player.cities) - later
    if not later:
        return lineup.output if lineup.output < first else first
    plants = fleet(state, player)
    shares = [plants.lineup(some).output for some in subsets(lineup.plants)]
    return max([min(share, later) + min(lineup.output - share, first) for share in shares])


def most_supplied(state: State, player: Player) -> int:
    """The most cities that the player could supply with the fuel in hand."""
    held, most = list(player.fuel), 0
    for lineup in fleet(state, player).lineups():
        if lineup.output > most and lineup.can_run(held):
            most = max(most, supplied(state, player, lineup))
    return most


def withholding_ban(state: State, player: Player) -> Ban | None:
    bans = state.rules.bans.withhold
    return ban_on(state, bans, Subject(player)) if bans else None


def income(state: State, player: Player, cities: int, why: Why = None) -> int:
    """What the player earns for supplying this many cities."""
    table, modifiers = state.rules.income, state.rules.modifiers.income
    earned = table[cities if cities < len(table) else -1]
    if player.perks is not NO_PERKS and player.perks.extra_income:
        earned = by_perk(earned, table[min(cities + 1, len(table) - 1)], why)
    if not modifiers:
        return earned
    subject = Subject(player)
    subject.supplied = cities
    return modified(state, earned, modifiers, subject, why)


def export_price(state: State, player: Player, why: Why = None) -> int:
    """What a mine earns now for each unit that it sells."""
    return modified(state, 0, state.rules.modifiers.export_price, Subject(player), why)


def revealed(state: State, why: Why = None) -> int:
    return modified(state, 0, state.rules.modifiers.revealed, Subject(), why)


def end_cities(state: State, why: Why = None) -> int:
    """How many cities end the game. It is asked once, at set-up, for `State.end_cities`."""
    rules = state.rules
    return modified(state, rules.end_cities, rules.modifiers.end_cities, Subject(), why)
