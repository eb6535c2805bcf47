"""Whether anybody can pay for the cities that end the game.

The check follows a player who has all the luck: the cheapest paths, twice a fair share of the cheap
slots, any plants at their numbers, and fuel at its lowest price. No real player does better.
It knows rules by their effects, and takes every favour but only the hindrances that are certain.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, chain, groupby, islice, repeat
from operator import itemgetter
from typing import NamedTuple

from mapkit.checks.findings import Finding
from mapkit.checks.phrases import cities_counted
from mapkit.checks.playability.areas import AREAS_UNSETTLED
from mapkit.checks.playability.counts import (
    areas_in_words,
    own_uses,
    player_counts,
    rulesets_of,
    with_players,
)
from mapkit.checks.playability.late_games import Hindrances
from mapkit.checks.playability.openings import SUPPLIED, gifts, in_phase, token_price
from mapkit.checks.playability.outlook import (
    HOUSES,
    STEP,
    Outlook,
    Thing,
    covers,
    is_adverse,
    outlook_on,
)
from mapkit.checks.playability.payouts import Payouts
from mapkit.checks.registry import check, code
from mapkit.game import Phase, Plant, PlayArea, Ruleset
from mapkit.game.area_needs import playable_areas
from mapkit.game.effects import NO_PRICE, Count, GiveTokens, Measure, Modifier, Operation, counts_in
from mapkit.model import Map, RuleUse
from mapkit.model.nodes import Place
from mapkit.rules import read_rules
from mapkit.rules.catalogue.mines import Mines
from mapkit.rules.own.vocabulary import Tally
from mapkit.text import all_of, msg, one_of, paragraph

# The lucky player needs at most 7 rounds on an official board. The poorer a game, the further real
# ones fall behind: past this, they take about three times as long, or stall.
MOST_ROUNDS = 15
UNAFFORDABLE_END = code(
    "unaffordable-end",
    "warning",
    what=f"""
        Even with the best of luck, a player cannot pay within {MOST_ROUNDS} rounds
        for the cities that end the game.
    """,
    why="A game takes about ten rounds. This one would drag on, or never end.",
    mend="""
        Raise `income` or `money`, or lower `end_cities` or the prices of links, slots, entry,
        plants or fuel.
    """,
    example="""
        figures:
          income: [0]
    """,
)
# Cities looked at for one player count, in all its areas. Of more areas, a sample is taken.
_MOST_CITIES = 2_000
# The sets of more plants than this are too many to try.
_MOST_PLANTS = 8
# Well above what a house costs on any official board, with its path.
_DEAR_HOUSE = 40
# A price that nobody pays, and to which more can still be added.
_FAR = 10**6
_BUILT = (Count(Measure.OWN_HOUSES_BUILT), Count(Measure.HOUSES_BUILT))


class _Plants(NamedTuple):
    """A plant, or several together."""

    price: int
    # For one run. Negative for a mine, which earns.
    fuel: int
    powers: int


class _Plan(NamedTuple):
    """Some plants and houses."""

    # All that must have been earned to have them.
    cost: int
    # What they bring in a round, and in one in which their owner has built.
    net: int
    net_if_built: int


class _Bill(NamedTuple):
    """The least that some number of houses costs."""

    slots: int
    links: int
    entry: int
    # Below 0: what rules take off.
    rebates: int


_BILL = (msg("{cost:,} for slots"), msg("{cost:,} for links"), msg("{cost:,} for entry"))


class _Shortfall(NamedTuple):
    area: PlayArea
    cities: int
    bill: _Bill
    funds: int


@check(
    UNAFFORDABLE_END,
    unless=AREAS_UNSETTLED
    | {"bad-cost", "too-few-plants", "fuel-not-sold", "unaffordable-start", "dead-end"},
    sees="played",
)
def unaffordable_end(board: Map) -> Iterator[Finding]:
    found: list[Finding] = []
    houses = None
    for rules in rulesets_of(board).values():
        if houses is None or _goes_by_players(outlook_on(rules)):
            houses = _Houses(outlook_on(rules))
        found += filter(None, [_for_count(outlook_on(rules), houses)])
    if found:
        first, counts = found[0], tuple(finding.players[0] for finding in found)
        text = first.text
        if len(player_counts(board)) > 1:
            text = with_players(counts[:1], text)
        if counts[1:]:
            text = paragraph(
                text, msg("Likewise with {counts} players.", counts=one_of(counts[1:]))
            )
        yield replace(first, text=text, players=counts)


def _goes_by_players(outlook: Outlook) -> bool:
    """Whether the price of a house may depend on the player count."""
    rules = outlook.setting.own.values()
    counted = (w.count for rule in rules for _, w in rule.wheres() if isinstance(w, Tally))
    tests = (test for rule in rules for _, test in rule.conditions())
    return any(test.players for test in tests) or not {"players", "houses-in-city"}.isdisjoint(
        counted
    )


class _Houses:
    """What networks cost on a map, by its rules."""

    def __init__(self, outlook: Outlook) -> None:
        rules, rebate = outlook.rules, Payouts(outlook).for_a_house
        board, modifiers = rules.board, rules.modifiers
        outlook = in_phase(outlook, Phase.BUILDING)
        self.rebate = max(0, rebate)
        self.charge = max(0, -rebate)
        self._prices = {
            name: [
                outlook.figure(p, modifiers.slot_price, Thing(name))[0] for p in city.slot_prices
            ]
            if modifiers.slot_price
            else city.slot_prices
            for name, city in board.city_named.items()
        }
        self.slots = {name: min(prices) for name, prices in self._prices.items() if prices}
        self._slot = max((max(prices) for prices in self._prices.values() if prices), default=0)
        fees = (outlook.figure(0, modifiers.network_fee, Thing(name))[0] for name in self.slots)
        self.second_start = min(fees, default=0) if rules.networks > 1 else None
        self.entry = dict.fromkeys(self.slots, 0)
        self.cap: int | None = None
        costs = {ends: int(link.cost) for ends, link in board.links.items() if link.has_good_cost}
        tolls = self._tolls(outlook, costs) if modifiers.link_price else {}
        if modifiers.link_price or modifiers.path_price:
            share = self._price_paths(outlook, tolls)
            costs = {ends: int(cost * share) for ends, cost in costs.items()}
        self.links = sorted((cost, min(ends), max(ends)) for ends, cost in costs.items())

    def _tolls(self, outlook: Outlook, costs: dict[frozenset[str], int]) -> dict[str, int]:
        """What every link into each city costs more. The rest of the change goes into `costs`."""
        modifiers, tolls = outlook.rules.modifiers.link_price, dict[str, int]()
        steps = {
            (ends, city): min(outlook.figure(cost, modifiers, Thing(city, ends))[0], _FAR)
            for ends, cost in costs.items()
            for city in ends
        }
        for (ends, city), price in steps.items():
            tolls[city] = max(0, min(tolls.get(city, _FAR), price - costs[ends]))
        costs.update({ends: min(steps[ends, c] - tolls[c] for c in ends) for ends in costs})
        return tolls

    def _price_paths(self, outlook: Outlook, tolls: Mapping[str, int]) -> float:
        """Sets `entry` and `cap`, and gives the least share of its links' sum that a path costs."""
        modifiers = outlook.rules.modifiers.path_price
        plain = [m for m in modifiers if m.operation in (Operation.ADD, Operation.SCALE)]
        shares, discount = [], 0
        for name in self.slots:
            thing, toll = Thing(name), tolls.get(name, 0)
            self.entry[name] = outlook.figure(toll, modifiers, thing)[0]
            if not modifiers:
                continue
            far, further = (outlook.figure(toll + n * _FAR, plain, thing)[0] for n in (1, 2))
            shares.append((further - far) / _FAR)
            discount = max(discount, further - 2 * far)
            if (most := outlook.figure(NO_PRICE, modifiers, thing)[0]) < NO_PRICE:
                cap = most - self.entry[name]
                self.cap = cap if self.cap is None else min(self.cap, cap)
        self.rebate += discount
        return min(shares, default=1)

    def at_most(self, cities: int) -> tuple[int, ...]:
        """For 0, 1, 2… houses: no less than `bills` gives for a connected area, and far quicker."""
        entry, least = (
            max(self.entry.values(), default=0),
            max(self.cap or 0, self.second_start or 0),
        )
        dearest = chain((cost for cost, _, _ in reversed(self.links)), repeat(0))
        houses = (self._slot + self.charge + max(entry + cost, least) for cost in dearest)
        return (0, *islice(accumulate(houses, initial=self._slot), cities))

    def bills(self, area: PlayArea, cities: int, players: int) -> list[_Bill]:
        """For 0, 1, 2… houses, or for as many as the area has room for."""
        names = [name for name in area.cities if name in self.slots]
        slots = [0, *accumulate(sorted(self.slots[name] for name in names))]
        entered = [0, *accumulate(sorted(self.slots[name] + self.entry[name] for name in names))]
        every = sorted(price for name in names for price in self._prices[name])
        # Rivals leave a player no more than twice a fair share of the cheap slots.
        places = (min(n * players // 2, len(every) - 1) for n in range(len(names)))
        shared = [0, *accumulate(every[place] for place in places)]
        bills = []
        for count, links in enumerate(self._link_costs(area, min(cities, len(names)))):
            # A network's first house pays no entry.
            starts = min(count, 1 if self.second_start is None else 2)
            for_slots = max(slots[count], shared[count])
            entry = max(0, slots[starts] + entered[count - starts] - for_slots)
            # Who pays all that they have escapes the rest of a charge, but only once in a round.
            for_slots += self.charge * max(0, count - MOST_ROUNDS)
            bills.append(_Bill(for_slots, links, entry, -self.rebate * count))
        return bills

    def _link_costs(self, area: PlayArea, cities: int) -> list[int]:
        """The links up to some cost join the cities into groups. A network that needs three groups
        has at least two paths dearer than that. Adding this up over all costs bounds the total.
        """
        # Imported here: most maps are cleared without it, and games start sooner.
        from networkx.utils import UnionFind

        groups: UnionFind[str] = UnionFind()
        sizes = {name: int(name in self.slots) for name in area.cities}
        links = [link for link in self.links if link[1] in sizes and link[2] in sizes]
        totals, reached = [0] * (cities + 1), 0

        def rise_to(cost: int) -> None:
            largest, held = iter(sorted(sizes.values(), reverse=True)), 0
            paths, cost = -1, cost if self.cap is None else min(cost, self.cap)
            # A second start takes the place of the dearest path.
            fee = cost if self.second_start is None else self.second_start
            saved = max(0, cost - max(reached, fee))
            for count in range(1, cities + 1):
                if held < count:
                    held, paths = held + next(largest), paths + 1
                totals[count] += paths * max(0, cost - reached) - (saved if paths else 0)

        for cost, equal in groupby(links, itemgetter(0)):
            rise_to(cost)
            reached = cost
            for _, a, b in equal:
                if (one := groups[a]) != (other := groups[b]):
                    groups.union(a, b)
                    sizes[groups[a]] = sizes.pop(one) + sizes.pop(other)
        if self.cap is not None:
            rise_to(self.cap)
        return totals


def _for_count(outlook: Outlook, houses: _Houses) -> Finding | None:
    rules, end = outlook.rules, outlook.rules.end_cities
    earnings, dearest = _Earnings(outlook), houses.at_most(end)
    # Any usual map is cleared here: one plant pays for the dearest houses.
    if not outlook.plants or earnings.funds(dearest, 1) >= dearest[-1]:
        return None
    if rules.plant_limit > _MOST_PLANTS or not (areas := playable_areas(rules)):
        return None
    sample = areas[:: 1 + sum(len(area.cities) for area in areas) // _MOST_CITIES]
    short = []
    for area in sample:
        bills = houses.bills(area, end, rules.players)
        costs = tuple(sum(bill) for bill in bills)
        if (funds := earnings.funds(costs, rules.plant_limit)) < costs[-1]:
            short.append(_Shortfall(area, len(bills) - 1, bills[-1], funds))
    if not short:
        return None
    _, cities, bill, funds = min(short, key=lambda each: sum(each.bill))
    needed = cities_counted(cities)
    fault = msg("Nobody can afford the {cities} that the end needs.", cities=needed)
    if len(short) < len(sample):
        where = areas_in_words([each.area for each in short], len(areas))
        if len(sample) < len(areas):
            where = msg("at least {areas}", areas=where)
        fault = msg(
            "In {areas}, nobody can afford the {cities} that the end needs.",
            areas=where,
            cities=needed,
        )
    parts = [
        part.with_values(cost=cost) for part, cost in zip(_BILL, bill[:3], strict=True) if cost
    ]
    account = msg(
        "The houses cost at least {bill}, and after plants and fuel a player has at most "
        "{funds:,} to spend in {rounds} rounds.",
        bill=all_of(parts) if parts else msg("nothing"),
        funds=max(funds, 0),
        rounds=MOST_ROUNDS,
    )
    return UNAFFORDABLE_END.finding(
        paragraph(fault, account),
        _cause(outlook, bill, cities),
        players=[rules.players],
    )


class _Earnings:
    """What plants cost and bring in on a map, by its rules."""

    def __init__(self, outlook: Outlook) -> None:
        rules, end = outlook.rules, outlook.rules.end_cities
        self.payouts, self._end = Payouts(outlook), end
        # From `step2_cities` on, even a lucky player pays the prices of Step 2.
        first = min(rules.step2_cities or end + 1, end + 1) if _waits_for_steps(rules) else end + 1
        stages = [(0, first, outlook)]
        if first <= end:
            stages.append((first, end + 1, outlook.knowing({STEP: (2, 3), HOUSES: (first, end)})))
        # For each count of cities supplied.
        self._plants: list[tuple[_Plants, ...]] = []
        self._incomes: list[tuple[int, int]] = []
        for start, stop, stage in stages:
            self._plants += [_single_plants(stage)] * (stop - start)
            self._incomes += self._earned(stage, range(start, stop))

    def funds(self, costs: tuple[int, ...], plant_limit: int) -> int:
        """The most that can go into houses by the last round, or enough for all of `costs`."""
        payouts, count = self.payouts, len(costs)
        sets = {each: _sets_of(each, plant_limit, self._end) for each in {*self._plants}}
        plans = _plans(
            tuple(sets[each] for each in self._plants[:count]), tuple(self._incomes[:count]), costs
        )
        if payouts.is_by_round:
            plans = tuple(_Plan(cost, *map(payouts.kept, nets)) for cost, *nets in plans)
        first_plant = min((plants.price for plants in self._plants[0]), default=0)
        money, least = payouts.money + payouts.windfall, payouts.kept(self._incomes[0][0])
        return _earned_in_all(money, least, plans, costs[-1] + first_plant) - first_plant

    def _earned(self, outlook: Outlook, counts: range) -> Iterator[tuple[int, int]]:
        rules, outlook = outlook.rules, in_phase(outlook, Phase.BUREAUCRACY)
        modifiers = [m for m in rules.modifiers.income if outlook.can(m.when)]
        built = outlook.knowing(dict.fromkeys(_BUILT, (1, NO_PRICE)))
        # Such as India's power cut, which a lucky player escapes.
        if all(
            is_adverse(m) and m.rule not in rules.own_rules and not built.must(m.when)
            for m in modifiers
        ):
            modifiers = []
        if not modifiers and not self.payouts.for_a_run:
            yield from ((rules.income[min(n, len(rules.income) - 1)],) * 2 for n in counts)
            return
        for cities in counts:
            printed = rules.income[min(cities, len(rules.income) - 1)]
            for_a_run = self.payouts.for_a_run if cities or self.payouts.for_a_run > 0 else 0
            known = {HOUSES: (cities, self._end), SUPPLIED: (cities, cities)}
            idle, busy = (
                (each.knowing(known).figure(printed, modifiers)[1] if modifiers else printed)
                + for_a_run
                for each in (outlook, built)
            )
            yield idle, busy


def _waits_for_steps(rules: Ruleset) -> bool:
    counts = counts_in(rules.modifiers.token_price)
    modifiers = rules.modifiers
    others = (modifiers.token_price, modifiers.income, modifiers.output, modifiers.lowest_bid)
    is_own = any(modifier.rule in rules.own_rules for some in others for modifier in some)
    return is_own or STEP in counts or bool(rules.own_rules and rules.bans.buy_token)


@lru_cache(maxsize=32)
def _plans(
    sets: tuple[tuple[_Plants, ...], ...],
    incomes: tuple[tuple[int, int], ...],
    costs: tuple[int, ...],
) -> tuple[_Plan, ...]:
    """Cheapest first, and without those that bring in no more than a cheaper one."""
    every = sorted(
        (price + costs[cities] + max(fuel, 0), fuel - incomes[cities][0], fuel - incomes[cities][1])
        for cities, some in enumerate(sets)
        for price, fuel, powers in some
        if powers >= cities
    )
    plans: list[_Plan] = []
    for cost, loss, loss_if_built in every:
        if not plans or -loss > plans[-1].net or -loss_if_built > plans[-1].net_if_built:
            plans.append(_Plan(cost, -loss, -loss_if_built))
    return tuple(plans)


@lru_cache(maxsize=32)
def _earned_in_all(money: int, least: int, plans: tuple[_Plan, ...], enough: int) -> int:
    """The player may swap plants at no loss, so only the sum of all money earned matters."""
    # For each plan, the most that somebody who has it can have earned. The first has no houses.
    plans = (_Plan(0, least, least), *plans)
    earned = [money]
    for _ in range(MOST_ROUNDS - 1):
        richest, before, earned = 0, earned, []
        for number, plan in enumerate(plans):
            ways = [before[number] + plan.net] if number < len(before) else []
            ways += [richest + plan.net_if_built] * (number > 0 and plan.cost <= richest)
            if not ways:
                break
            earned.append(max(ways))
            richest = max(richest, before[number] if number < len(before) else 0)
        if max(earned) >= enough:
            break
    return max(earned)


def _single_plants(outlook: Outlook) -> tuple[_Plants, ...]:
    """Each at the best price and output that a player can hope for."""
    rules, modifiers = outlook.rules, outlook.rules.modifiers
    buying = in_phase(outlook, Phase.FUEL)
    tokens = [token_price(buying, fuel) for fuel in range(len(rules.fuels))]
    for move in gifts(outlook, GiveTokens):
        tokens = [
            0 if covers(move.where, Thing(fuel=f)) else p
            for f, p in zip(rules.fuels, tokens, strict=True)
        ]
    exports = 0
    if any(plant.yields for plant in outlook.plants):
        # The rule keeps the price of the moment in the game's memory, and its track has the best.
        best = max(
            p for r in read_rules(rules.board) if isinstance(r, Mines) for p in (0, *r.prices)
        )
        own = [m for m in modifiers.export_price if m.rule in rules.own_rules]
        exports = outlook.figure(best, own)[1]
    plants = outlook.setting.plants
    figures = None
    if modifiers.output or modifiers.lowest_bid or (rules.own_rules and rules.bans.bid):
        figures = tuple(
            (
                outlook.figure(plant.number, modifiers.lowest_bid, thing := Thing(plant=plant))[0]
                + NO_PRICE * outlook.bars(rules.bans.bid, thing),
                0 if plant.yields else outlook.figure(plant.powers, modifiers.output, thing)[1],
            )
            for plant in plants
        )
    return _priced(plants, figures, tuple(tokens), exports)


# The player counts and variants of a map mostly share their plants and prices.
@lru_cache(maxsize=16)
def _priced(
    plants: tuple[Plant, ...],
    figures: tuple[tuple[int, int], ...] | None,
    tokens: tuple[int, ...],
    exports: int,
) -> tuple[_Plants, ...]:
    """`figures` has each plant's price and output, unless they are as printed."""
    return _best(
        _Plants(
            price,
            plant.burns * min((tokens[fuel] for fuel in plant.fuels), default=0)
            - plant.yields * exports,
            powers,
        )
        for plant, (price, powers) in zip(
            plants, figures or [(p.number, p.powers) for p in plants], strict=True
        )
    )


@lru_cache(maxsize=16)
def _sets_of(plants: tuple[_Plants, ...], limit: int, enough: int) -> tuple[_Plants, ...]:
    """The best sets of up to `limit` plants, in which a card may repeat."""
    sets = plants
    for _ in range(1, limit):
        more = (
            _Plants(a.price + b.price, a.fuel + b.fuel, min(a.powers + b.powers, enough))
            for a in sets
            for b in plants
        )
        before, sets = sets, _best([*sets, *more])
        if sets == before:
            break
    return sets


def _best(sets: Iterable[_Plants]) -> tuple[_Plants, ...]:
    """Without those that another beats in price, fuel and output at once."""
    kept: list[_Plants] = []
    for new in sorted(set(sets), key=lambda each: (each.price, each.fuel, -each.powers)):
        for old in reversed(kept):
            if old.fuel <= new.fuel and old.powers >= new.powers:
                break
        else:
            kept.append(new)
    return tuple(kept)


def _cause(outlook: Outlook, bill: _Bill, cities: int) -> Place | None:
    """Where to look first: at the dearest part of dear houses, or else at the money."""
    board, modifiers = outlook.rules.board, outlook.rules.modifiers
    if sum(bill) > _DEAR_HOUSE * cities:
        on_paths = [*modifiers.link_price, *modifiers.path_price]
        if use := _first_use(board, modifiers.slot_price if max(bill) == bill.slots else on_paths):
            return use.place()
        return board.place("cities" if max(bill) == bill.slots else "connections")
    hindrances = Hindrances(outlook).every if outlook.rules.own_rules else []
    if hindrances:
        return own_uses(board)[hindrances[0].rule].place()
    for key in ("income", "money", "end_cities"):
        if board.figures and getattr(board.figures, key):
            return board.figures.place(key)
    return next((board.place(key) for key in ("deck", "fuel") if getattr(board, key)), None)


def _first_use(board: Map, modifiers: list[Modifier]) -> RuleUse | None:
    """The first rule that makes something dearer by one of these."""
    keys = {modifier.rule for modifier in modifiers if is_adverse(modifier)}
    pairs = zip(board.rules, read_rules(board), strict=True)
    return next((use for use, rule in pairs if rule.key in keys), None)
