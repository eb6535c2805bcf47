"""Phase 5: income, resupply and the plant market."""

from typing import Final

from mapkit.errors import IllegalActionError
from mapkit.game import events, uses, yields
from mapkit.game.actions import Action, Run
from mapkit.game.dealer import Dealer
from mapkit.game.fleet import Lineup, subsets
from mapkit.game.fuel import Fuel, added, named_tokens, taken
from mapkit.game.plants import Plant, index_of
from mapkit.game.state import Decision, Player, State
from mapkit.text import Message, msg, one_of, plural

_RUN: Final = Decision.RUN
_INCOME_PAID: Final = events.IncomePaid()
_MARKET_UPDATE_DUE: Final = events.MarketUpdateDue()


def supplied_by(state: State, player: Player, plants: tuple[Plant, ...]) -> int:
    return yields.supplied(state, player, yields.fleet(state, player).lineup(plants))


def runs(state: State, player: Player) -> list[Run]:
    """Every legal way for the player to run plants, those with the fewest plants first."""
    fleet, must = yields.fleet(state, player), yields.withholding_ban(state, player) is not None
    least = yields.most_supplied(state, player) if must else 0
    lineups = [fleet.lineup(plants) for plants in subsets(tuple(fleet.counted))]
    return [
        Run(lineup.plants, mix)
        for lineup in lineups
        if yields.supplied(state, player, lineup) >= least
        for mix in lineup.mixes(player.fuel)
    ]


def best_run(state: State, player: Player) -> Run:
    """The run that supplies the most cities, with the fewest tokens and plants."""
    ways = runs(state, player)
    return min(ways, key=lambda run: (-supplied_by(state, player, run.plants), sum(run.fuel)))


def run_refusal(state: State, player: Player, run: Run) -> Message | None:
    fleet = yields.fleet(state, player)
    lineup = fleet.known_lineup(run.plants)
    for place, plant in enumerate(run.plants if lineup is None else ()):
        if index_of(plant, player.plants) < 0:
            return msg("Plant {plant} is not this player's.", plant=plant)
        if plant.yields:
            return msg("Plant {plant} is a mine, which supplies no city.", plant=plant)
        if index_of(plant, run.plants) < place:
            return msg("A plant runs only once in a round.")
    lineup = lineup or fleet.lineup(run.plants)
    if not _burns_exactly(lineup, run.fuel, player.fuel):
        mixes = [named_tokens(mix, state.rules.fuel_table) for mix in lineup.mixes(player.fuel)]
        if not mixes:
            return msg("There is not enough fuel for those plants.")
        return msg("Those plants burn {fuel}.", fuel=one_of(mixes))
    if state.rules.bans.withhold and (ban := yields.withholding_ban(state, player)) is not None:
        most = yields.most_supplied(state, player)
        if yields.supplied(state, player, lineup) < most:
            return ban.reason or plural(
                "The player can supply {count} city, and must.",
                "The player can supply {count} cities, and must.",
                most,
            )
    return None


def begin(state: State) -> None:
    state.waiting, state.decision = state.order, _RUN


def legal_actions(state: State) -> list[Action]:
    return list(runs(state, state.player))


def apply(dealer: Dealer, run: Run) -> None:
    state = dealer.state
    player = state.players[state.turn]
    if (reason := run_refusal(state, player, run)) is not None:
        raise IllegalActionError(reason)
    player.supplied = supplied_by(state, player, run.plants)
    earned = yields.income(state, player, player.supplied)
    used = uses.of_run(state, player, run.plants) if state.rules.own_rules else uses.NONE
    player.money += earned
    player.fuel = taken(player.fuel, run.fuel)
    state.supply = added(state.supply, run.fuel)
    state.waiting = state.waiting[1:]
    burnt = run.fuel or state.rules.no_tokens
    uses.emit(
        dealer, events.PlantsRun(player.seat, run.plants, burnt, player.supplied, earned), used
    )


def end(dealer: Dealer) -> None:
    dealer.signal(_INCOME_PAID)
    for market in range(len(dealer.state.stocks)):
        _resupply(dealer, market)
    if dealer.state.rules.own_rules:
        dealer.signal(events.RoundEnded())
    dealer.signal(_MARKET_UPDATE_DUE)


def _burns_exactly(lineup: Lineup, burnt: Fuel, held: Fuel) -> bool:
    if len(burnt) != len(held):
        return not burnt and not lineup.tokens
    total = 0
    for fuel, count in enumerate(burnt):
        if not 0 <= count <= held[fuel]:
            return False
        total += count
    return total == lineup.tokens and lineup.can_run(list(burnt))


def _resupply(dealer: Dealer, market: int) -> None:
    state = dealer.state
    stock, counts = state.stocks[market], []
    for fuel, track in enumerate(state.tracks[market]):
        count = min(yields.resupply(state, market, fuel), state.supply[fuel])
        counts.append(min(count, len(track) - stock[fuel]))
    moved = tuple(counts)
    used = uses.of_resupply(state, market) if state.rules.own_rules else uses.NONE
    state.stocks[market] = added(stock, moved)
    state.supply = taken(state.supply, moved)
    uses.emit(dealer, events.FuelResupplied(market, moved), used)
