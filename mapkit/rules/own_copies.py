"""Official rules said again as rules of one's own, so that a designer can change them.

A copy's effects are its original's. Rules that reshape a phase, the deal or the plant market have
no copy.
"""

from collections.abc import Iterator
from dataclasses import replace

from mapkit.model import Map
from mapkit.rules.catalogue.entry_costs import EntryCosts
from mapkit.rules.catalogue.fuel_discount import FuelDiscount
from mapkit.rules.catalogue.fuel_tax import FuelTax
from mapkit.rules.catalogue.no_start import NoStart
from mapkit.rules.catalogue.path_cap import PathCap
from mapkit.rules.catalogue.plant_permit import PlantPermit
from mapkit.rules.catalogue.power_cut import PowerCut
from mapkit.rules.catalogue.price_ceiling import PriceCeiling
from mapkit.rules.catalogue.rationed_fuel import RationedFuel
from mapkit.rules.catalogue.resupply_stop import ResupplyStop
from mapkit.rules.catalogue.small_area_end import SmallAreaEnd
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.own.vocabulary import Amount, If, Outcome, Tally, Where
from mapkit.rules.parameters import Places
from mapkit.rules.rule import Rule


def as_own_rules(rule: Rule, board: Map) -> tuple[OwnRule, ...]:
    """Empty if the rule cannot be said so."""
    copies = list(_copies(rule, board))
    if len(copies) == 1:
        return (replace(copies[0], title=str(rule.label)),)
    return tuple(replace(copy, title=f"{rule.label} {n}") for n, copy in enumerate(copies, start=1))


def _copies(rule: Rule, board: Map) -> Iterator[OwnRule]:
    match rule:
        case FuelDiscount():
            yield OwnRule(
                where=Where(fuels=(rule.fuel,)),
                if_=If(house_in=_where(rule.places)),
                then=(Outcome("fuel-price", less=rule.amount),),
            )
        case FuelTax():
            yield OwnRule(
                where=Where(fuels=rule.fuels),
                if_=If(from_step=rule.from_step),
                then=(Outcome("fuel-price", more=rule.amount),),
            )
        case PriceCeiling():
            for step, ceiling in rule.by_step.items():
                too_dear = Amount(count="printed-price", at_least=ceiling + 1)
                yield OwnRule(if_=If(step, step + 1, has=too_dear), then=(Outcome(close="fuels"),))
        case RationedFuel():
            yield OwnRule(then=(Outcome("tokens-a-turn", at_most=rule.tokens),))
        case ResupplyStop():
            yield OwnRule(
                when="buying-plant",
                who="everybody",
                where=Where(plants=(str(rule.plant),), fuels=(rule.fuel,)),
                then=(Outcome("resupply", at_most=0),),
            )
        case PlantPermit():
            yield OwnRule(
                where=Where(kinds=rule.fuels),
                if_=If(no_house_in=_where(rule.places)),
                then=(Outcome(close="plants"),),
            )
        case NoStart():
            yield OwnRule(where=_where(rule.places), then=(Outcome(close="starts"),))
        case PathCap():
            yield OwnRule(then=(Outcome("path-price", at_most=rule.cost),))
        case SmallAreaEnd():
            cities = Tally(count="cities-in-play")
            yield OwnRule(then=(Outcome("end-cities", at_most=1, for_each=cities),))
        case EntryCosts():
            yield from _entry_costs(rule, board)
        case PowerCut():
            yield _power_cut(rule, board)


def _where(places: Places) -> Where:
    if places.regions:
        return Where(places.cities or None, places.regions)
    return Where(places.cities)


def _entry_costs(rule: EntryCosts, board: Map) -> Iterator[OwnRule]:
    costs = rule.costs(board)
    for cost in sorted(set(costs.values()) - {0}):
        cities = tuple(city for city in costs if costs[city] == cost)
        refund = [] if rule.pay_destination else [Outcome("path-price", less=cost)]
        yield OwnRule(
            where=Where(cities) if len(cities) < len(costs) else None,
            then=(Outcome("link-price", more=cost), *refund),
        )


def _power_cut(rule: PowerCut, board: Map) -> OwnRule:
    """Without the last round's payment, which only breaks ties."""
    cuts = tuple(
        If(players=(n,), has=Amount(count="all-houses-this-round", at_least=rule.houses * n + 1))
        for n in board.players
    )
    return OwnRule(if_=If(any=cuts), then=(Outcome("income", less=rule.loss, for_each=Tally()),))
