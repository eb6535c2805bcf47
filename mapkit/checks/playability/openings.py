"""The plants, fuel and cities that a player may still get under a map's rules, and how far on."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from mapkit.checks.playability.outlook import HOUSES, PHASE, STEP, Outlook, Span, Thing, covers
from mapkit.checks.playability.payouts import Payouts
from mapkit.game import Phase, Plant, PlayArea, Ruleset
from mapkit.game.effects import (
    NO_PRICE,
    Count,
    ForPlayers,
    GiveTokens,
    Measure,
    MoveTokens,
    TokenMove,
)
from mapkit.game.game import ROUND_LIMIT

_PRINTED_PRICE, _IN_CITY = Count(Measure.PRINTED_PRICE), Count(Measure.HOUSES_IN_CITY)
SUPPLIED, MONEY = Count(Measure.SUPPLIED), Count(Measure.MONEY)


def in_phase(outlook: Outlook, phase: Phase) -> Outlook:
    return outlook.knowing({PHASE: (phase, phase)})


def token_price(outlook: Outlook, fuel: int) -> int:
    """The least that a token costs in Phase 3, or `NO_PRICE` if none is for sale."""
    rules, name, prices = outlook.rules, outlook.rules.fuels[fuel], [NO_PRICE]
    if not outlook.figure(NO_PRICE, rules.modifiers.tokens_a_turn)[1]:
        return NO_PRICE
    sale = rules.supply_sale
    for market in rules.markets:
        thing, printed = Thing(fuel=name, market=market.name), set(market.tracks[fuel])
        printed |= {sale.price} if printed and sale and sale.fuel == fuel else set()
        is_plain = not rules.modifiers.tokens_vary and not rules.bans.buy_token
        for price in sorted(printed)[: 1 if is_plain or not rules.own_rules else None]:
            here = outlook if is_plain else outlook.knowing({_PRINTED_PRICE: (price, price)})
            if not here.bars(rules.bans.buy_token, thing):
                prices.append(here.figure(price, rules.modifiers.token_price, thing)[0])
                if not rules.modifiers.tokens_vary:
                    break
    return min(prices)


def gifts(outlook: Outlook, kind: type[GiveTokens | MoveTokens]) -> Iterator[TokenMove]:
    """The moves that may give tokens to a player, or to a market."""
    for triggers in outlook.rules.triggers.values() if outlook.rules.own_rules else ():
        for trigger in outlook.heeded(triggers):
            if isinstance(whole := trigger.act, ForPlayers):
                for act in (*whole.each, *whole.once):
                    if isinstance(act, kind) and outlook.can(trigger.when, whole.when):
                        moves = act.moves if isinstance(act, MoveTokens) else (act.move,)
                        yield from (move for move in moves if move.amount > 0)


class Piece(NamedTuple):
    """Open cities of a play area that reach each other."""

    cities: frozenset[str]
    has_start: bool


def pieces_of(
    rules: Ruleset,
    area: PlayArea,
    closed: Collection[frozenset[str]],
    starts: frozenset[str],
    cities: frozenset[str],
) -> list[Piece]:
    """What the closed links leave of an area, largest first. Only `cities` are counted."""
    inside = frozenset(area.cities)
    groups = [inside]
    if any(ends <= inside for ends in closed):
        # Imported here: games start sooner without it.
        from networkx.utils import UnionFind

        joined: UnionFind[str] = UnionFind(area.cities)
        for ends in rules.board.links:
            if ends <= inside and ends not in closed:
                joined.union(*ends)
        groups = list(map(frozenset, joined.to_sets()))
    found = (Piece(group & cities, not group.isdisjoint(starts)) for group in groups)
    return sorted(found, key=lambda piece: (-len(piece.cities), min(piece.cities, default="")))


def room_in(rules: Ruleset, pieces: list[Piece]) -> int:
    """The most houses that one player can have."""
    return sum([len(piece.cities) for piece in pieces if piece.has_start][: rules.networks])


class Openings:
    """What a player may get next, at best, who saves up for so many rounds.

    `is_late` is for a game in which the starting money and the starting fuel are gone. `houses`
    is how many a player has who builds another.
    """

    def __init__(
        self,
        outlook: Outlook,
        rounds: int = ROUND_LIMIT,
        is_late: bool = False,
        houses: Span = (1, NO_PRICE),
    ) -> None:
        self.houses = houses
        self.outlook, self.rules, self.rounds, self.is_late = (
            outlook,
            outlook.rules,
            rounds,
            is_late,
        )

    @cached_property
    def income(self) -> int:
        outlook, table = in_phase(self.outlook, Phase.BUREAUCRACY), self.rules.income
        most = min(outlook.span(SUPPLIED)[1], len(table) - 1) if outlook.plants else 0
        best = max(table[: most + 1])
        mines = sum(plant.yields for plant in outlook.plants)
        exports = mines and mines * outlook.figure(0, self.rules.modifiers.export_price)[1]
        return outlook.figure(best, self.rules.modifiers.income)[1] + exports

    @cached_property
    def purses(self) -> dict[Phase, int]:
        payouts = self._payouts
        money = self.income if self.is_late else payouts.money + payouts.windfall
        income = self.income
        if self.is_late and payouts.for_a_run < 0:
            money = income = max(0, income + payouts.for_a_run)
        return payouts.purses(money, income, self.rounds)

    @cached_property
    def plants(self) -> frozenset[Plant]:
        outlook, rules, purse = self._in(Phase.AUCTION), self.rules, self.purses[Phase.AUCTION]
        if not rules.bans.bid and not rules.modifiers.lowest_bid:
            return frozenset(plant for plant in outlook.setting.plants if plant.number <= purse)
        return frozenset(
            plant
            for plant in outlook.setting.plants
            if not outlook.bars(rules.bans.bid, thing := Thing(plant=plant))
            and outlook.figure(plant.number, rules.modifiers.lowest_bid, thing)[0] <= purse
        )

    @cached_property
    def fuels(self) -> frozenset[str]:
        outlook, given = self._in(Phase.FUEL), list(gifts(self.outlook, GiveTokens))
        # Late in a game, fuel that takes several rounds' savings is of no use.
        purse = min(self.purses[Phase.FUEL], self.income if self.is_late else NO_PRICE - 1)
        burnt = {fuel for plant in outlook.plants for fuel in plant.fuels}
        return frozenset(
            self.rules.fuels[fuel]
            for fuel in burnt
            if (token_price(outlook, fuel) <= purse and self._is_stocked(fuel))
            or any(covers(move.where, Thing(fuel=self.rules.fuels[fuel])) for move in given)
        )

    @cached_property
    def fed(self) -> frozenset[Plant]:
        """Those of the outlook's plants that can get their fuel, and have room for it."""
        outlook, rules = self._in(Phase.FUEL), self.rules
        spare = outlook.figure(0, rules.modifiers.spare_storage)[1]

        def is_fed(plant: Plant) -> bool:
            room = outlook.figure(plant.stores, rules.modifiers.storage, Thing(plant=plant))[1]
            # Fuel is one stock, so a player's other plants may lend their room.
            has_room = (room + spare) * (1 if self.is_late else rules.plant_limit) >= plant.burns
            return has_room and any(rules.fuels[fuel] in self.fuels for fuel in plant.fuels)

        return frozenset(plant for plant in outlook.plants if not plant.fuels or is_fed(plant))

    @cached_property
    def working(self) -> frozenset[Plant]:
        """Those of them that supply a city."""
        outlook, output = in_phase(self.outlook, Phase.BUREAUCRACY), self.rules.modifiers.output
        if self.is_late and not outlook.span(SUPPLIED)[0]:
            # Output is asked for before anything is supplied.
            outlook = outlook.knowing({SUPPLIED: (0, 0)})
        return frozenset(p for p in self.fed if outlook.figure(p.powers, output, Thing(plant=p))[1])

    @cached_property
    def starts(self) -> dict[str, int]:
        """For each city, the slots that are open to a first house."""
        return self._slots(self._in(Phase.BUILDING), is_first=True)

    @cached_property
    def slots(self) -> dict[str, int]:
        """And those that are open to a later one."""
        return self._slots(self._in(Phase.BUILDING), is_first=False)

    @cached_property
    def start_cities(self) -> frozenset[str]:
        return frozenset(city for city, slots in self.starts.items() if slots)

    @cached_property
    def later_cities(self) -> frozenset[str]:
        cities = frozenset(city for city, slots in self.slots.items() if slots)
        if not self._closed_steps or (self.rules.networks > 1 and not self.is_late):
            return cities
        steps = ((ends, city) for ends in self.rules.board.links for city in ends)
        return cities & {city for ends, city in steps if (ends, city) not in self._closed_steps}

    @cached_property
    def closed_links(self) -> frozenset[frozenset[str]]:
        """Those that are closed or too dear, both ways."""
        steps = self._closed_steps
        return frozenset(ends for ends, _ in steps if all((ends, city) in steps for city in ends))

    @cached_property
    def _closed_steps(self) -> frozenset[tuple[frozenset[str], str]]:
        """Each link with the city that it does not lead into."""
        outlook, modifiers = self._in(Phase.BUILDING), self.rules.modifiers
        is_changed = any(
            m.rule in self.rules.own_rules for m in outlook.heeded(modifiers.link_price)
        )
        # A path's price may be capped or set, whatever links it takes.
        jumps = (
            outlook.figure(NO_PRICE, modifiers.path_price, Thing(c))[0] for c in outlook.cities
        )
        if not is_changed or (modifiers.path_price and min(jumps, default=0) <= self._purse):
            return frozenset()
        return frozenset(
            (ends, city)
            for ends, link in self.rules.board.links.items()
            for city in ends
            if self._path(outlook, int(link.cost), ends, city) > self._purse
        )

    @cached_property
    def most_paid_for(self) -> int:
        """The houses that all the money of a whole game would buy, at the cheapest slot's price."""
        payouts, outlook = self._payouts, in_phase(self.outlook, Phase.BUILDING)
        gains = (max(0, each.amount) for some in payouts.at_start_of.values() for each in some)
        a_round = self.income + sum(gains) + payouts.for_a_round + max(0, payouts.for_a_run)
        cheapest = min(
            outlook.figure(min(city.slot_prices), self.rules.modifiers.slot_price, Thing(name))[0]
            for name, city in self.rules.board.city_named.items()
            if city.slot_prices
        ) - max(0, payouts.for_a_house)
        money = payouts.money + payouts.windfall + self.rounds * a_round
        return money // cheapest if cheapest > 0 else NO_PRICE

    @cached_property
    def _payouts(self) -> Payouts:
        return Payouts(self.outlook)

    @cached_property
    def _purse(self) -> int:
        return min(self.purses[Phase.BUILDING], NO_PRICE - 1)

    def _in(self, phase: Phase) -> Outlook:
        known: dict[Count, Span] = {PHASE: (phase, phase)}
        if self.is_late:
            known[MONEY] = (max(self.purses[phase], self.outlook.span(MONEY)[0]),) * 2
        return self.outlook.knowing(known)

    def _is_stocked(self, fuel: int) -> bool:
        outlook, rules = self.outlook, self.rules
        first, last = outlook.span(STEP)
        for market in rules.markets:
            thing = Thing(fuel=rules.fuels[fuel], market=market.name)
            due = max(row[fuel] for row in market.resupply[first - 1 : last])
            if (
                (market.start[fuel] and not self.is_late)
                or outlook.figure(due, rules.modifiers.resupply, thing)[1]
                or any(covers(move.where, thing) for move in gifts(outlook, MoveTokens))
            ):
                return True
        return rules.supply_sale is not None and rules.supply_sale.fuel == fuel

    def _path(self, outlook: Outlook, cost: int, link: frozenset[str], city: str) -> int:
        modifiers = self.rules.modifiers
        step = outlook.figure(cost, modifiers.link_price, Thing(city, link))[0]
        return outlook.figure(step, modifiers.path_price, Thing(city))[0]

    def _slots(self, outlook: Outlook, is_first: bool) -> dict[str, int]:
        rules, bans, modifiers = self.rules, self.rules.bans, self.rules.modifiers
        if not self.is_late:
            outlook = outlook.knowing({HOUSES: (0, 0) if is_first else self.houses})
        step = outlook.span(STEP)[1]
        varies = bans.houses_vary or modifiers.slots_vary
        crowds = [outlook.knowing({_IN_CITY: (n, n)}) for n in range(rules.players) if varies]
        wheres = [
            effect.where
            for effects in (bans.first_house, bans.connect, bans.start_network)
            for effect in effects
        ] + [m.where for m in (*modifiers.slot_price, *modifiers.slot_step, *modifiers.path_price)]
        places = list({where.cities for where in wheres if where.cities is not None})

        def open_slots(name: str) -> int:
            city, thing, taken = rules.board.city_named[name], Thing(name), 0
            slots = sorted(zip(city.slot_prices, city.slot_steps, range(NO_PRICE), strict=False))
            for price, opens, slot in slots:
                if taken == rules.players:
                    break
                here = crowds[taken] if varies else outlook
                price = here.figure(price, modifiers.slot_price, thing)[0]
                if is_first:
                    is_barred = here.bars(bans.first_house, thing)
                else:
                    is_barred = here.bars(bans.connect, thing)
                    price += here.figure(0, modifiers.path_price, thing)[0]
                    if rules.networks > 1 and not self.is_late:
                        is_barred = is_barred and here.bars(bans.start_network, thing)
                opens = here.figure(opens, modifiers.slot_step, Thing(name, slot=slot))[0]
                taken += not is_barred and opens <= step and price <= self._purse
            return taken

        # Most cities are alike.
        known: dict[object, int] = {}
        found = {}
        for name, city in rules.board.city_named.items():
            kind = (city.slots, city.opens, *[name in cities for cities in places])
            if kind not in known:
                known[kind] = open_slots(name)
            found[name] = known[kind]
        return found


class Reach(NamedTuple):
    """The most that any play comes to."""

    houses: int
    outlook: Outlook
    # As in `Openings`.
    working: frozenset[Plant]
    fed: frozenset[Plant]
    pieces: list[Piece]
    most_paid_for: int


class Climb:
    """Follows the best play house by house, since a rule may open or close things on the way."""

    def __init__(self, outlook: Outlook, named: frozenset[str], landings: list[int]) -> None:
        """Conditions name no cities but `named`, and no count of houses between two landings."""
        self.outlook, self.named, self.landings = outlook, named, landings
        self._known: dict[object, Openings] = {}

    def reach(self, area: PlayArea, end: int) -> Reach:
        inside, houses = frozenset(area.cities), 0
        now = replace(self.outlook, cities=frozenset(), plants=frozenset(), fuels=frozenset())
        starts: frozenset[str] = frozenset()
        working: frozenset[Plant] = frozenset()
        fed: frozenset[Plant] = frozenset()
        closed: frozenset[frozenset[str]] | None = None
        while True:
            openings = self._openings(now, houses)
            starts |= inside & openings.start_cities
            more = inside & openings.later_cities if houses else starts
            cities = now.cities | starts | more
            closed = openings.closed_links if closed is None else closed & openings.closed_links
            pieces = pieces_of(self.outlook.rules, area, closed, starts, cities)
            room = min(room_in(self.outlook.rules, pieces), end) if more else houses
            most = max(houses, min([room, *(n for n in self.landings if n > houses)]))
            plants, fuels = now.plants | openings.plants, now.fuels | openings.fuels
            working, fed = working | openings.working, fed | openings.fed
            if (most, cities, plants, fuels) == (houses, now.cities, now.plants, now.fuels):
                return Reach(houses, now, working, fed, pieces, openings.most_paid_for)
            now, houses = replace(now, cities=cities, plants=plants, fuels=fuels), most

    def _openings(self, now: Outlook, houses: int) -> Openings:
        """For the first player to have so many houses."""
        key = (now.cities & self.named, now.plants, now.fuels, houses)
        if key not in self._known:
            cities = (self.outlook.cities - self.named) | key[0]
            outlook = replace(now, cities=cities, most_houses=houses)
            self._known[key] = Openings(outlook, houses=(houses, houses))
        return self._known[key]
