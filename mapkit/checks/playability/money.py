"""Whether anybody can pay for the cities that end the game.

The check follows a player who has all the luck: the cheapest paths, twice a fair share of the cheap
slots, any plants at their numbers, and fuel at its lowest price. No real player does better.
"""

from collections.abc import Iterable, Iterator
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
    player_counts,
    rulesets_of,
    with_players,
)
from mapkit.checks.registry import check, code
from mapkit.game import Plant, PlayArea, Ruleset
from mapkit.game.area_needs import playable_areas
from mapkit.model import Map
from mapkit.model.nodes import Place
from mapkit.model.settings import figures_with
from mapkit.rules import read_rules
from mapkit.rules.catalogue.discount_token import DiscountToken
from mapkit.rules.catalogue.entry_costs import EntryCosts
from mapkit.rules.catalogue.fuel_discount import FuelDiscount
from mapkit.rules.catalogue.fuel_reserve import FuelReserve
from mapkit.rules.catalogue.mines import Mines
from mapkit.rules.catalogue.path_cap import PathCap
from mapkit.rules.catalogue.second_network import SecondNetwork
from mapkit.rules.catalogue.split_market import SplitMarket
from mapkit.rules.deck_rule import possible_plants
from mapkit.rules.loader import rule_class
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


class _Plants(NamedTuple):
    """A plant, or several together."""

    price: int
    # For one run. Negative for a mine, which earns.
    fuel: int
    powers: int


class _Prices(NamedTuple):
    """The best that a player can hope for."""

    # For a token of each fuel. None if it is not sold.
    fuel: tuple[int | None, ...]
    # For a unit of a mine's yield.
    exports: int
    # Whether a plant may go for 1.
    discounted: bool


class _Bill(NamedTuple):
    """The least that some number of houses costs."""

    slots: int
    links: int
    entry: int


_BILL = (msg("{cost:,} for slots"), msg("{cost:,} for links"), msg("{cost:,} for entry"))


class _Shortfall(NamedTuple):
    area: PlayArea
    cities: int
    bill: _Bill
    funds: int


@check(
    UNAFFORDABLE_END,
    unless=AREAS_UNSETTLED | {"bad-cost", "too-few-plants", "fuel-not-sold", "unaffordable-start"},
    sees="played",
)
def unaffordable_end(board: Map) -> Iterator[Finding]:
    houses, prices = _Houses(board), _best_prices(board)
    found = [f for rules in rulesets_of(board).values() if (f := _for_count(rules, houses, prices))]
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


class _Houses:
    """What networks cost on a map, by its rules."""

    def __init__(self, board: Map) -> None:
        rules = read_rules(board)
        self.cap = min((r.cost for r in rules if isinstance(r, PathCap)), default=None)
        self.second_start = min(
            (r.fee for r in rules if isinstance(r, SecondNetwork)), default=None
        )
        self.slots = {n: min(c.slot_prices) for n, c in board.city_named.items() if c.slot_prices}
        self.entry = dict.fromkeys(self.slots, 0)
        for rule in rules:
            # Otherwise a lucky player never pays it, or no more than the cap.
            if isinstance(rule, EntryCosts) and rule.pay_destination and self.cap is None:
                own = rule.entry_costs(board)
                self.entry = {name: own.get(name, rule.usual) for name in self.slots}
        self.links = sorted(
            (int(link.cost), link.a, link.b) for link in board.links.values() if link.has_good_cost
        )
        self._named = board.city_named
        self._slot = max((max(self._named[name].slot_prices) for name in self.slots), default=0)

    def at_most(self, cities: int) -> tuple[int, ...]:
        """For 0, 1, 2… houses: no less than `bills` gives for a connected area, and far quicker."""
        entry, least = (
            max(self.entry.values(), default=0),
            max(self.cap or 0, self.second_start or 0),
        )
        dearest = chain((cost for cost, _, _ in reversed(self.links)), repeat(0))
        houses = (self._slot + max(entry + cost, least) for cost in dearest)
        return (0, *islice(accumulate(houses, initial=self._slot), cities))

    def bills(self, area: PlayArea, cities: int, players: int) -> list[_Bill]:
        """For 0, 1, 2… houses, or for as many as the area has room for."""
        names = [name for name in area.cities if name in self.slots]
        slots = [0, *accumulate(sorted(self.slots[name] for name in names))]
        entered = [0, *accumulate(sorted(self.slots[name] + self.entry[name] for name in names))]
        every = sorted(price for name in names for price in self._named[name].slot_prices)
        # Rivals leave a player no more than twice a fair share of the cheap slots.
        places = (min(n * players // 2, len(every) - 1) for n in range(len(names)))
        shared = [0, *accumulate(every[place] for place in places)]
        bills = []
        for count, links in enumerate(self._link_costs(area, min(cities, len(names)))):
            # A network's first house pays no entry.
            starts = min(count, 1 if self.second_start is None else 2)
            for_slots = max(slots[count], shared[count])
            entry = max(0, slots[starts] + entered[count - starts] - for_slots)
            bills.append(_Bill(for_slots, links, entry))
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


def _for_count(rules: Ruleset, houses: _Houses, prices: _Prices) -> Finding | None:
    figures = figures_with(rules.board.figures, rules.deck.figures)
    money, income = dict(figures.money or ())[rules.players], figures.income or (0,)
    plants, end = _single_plants(possible_plants(rules), prices), rules.end_cities
    dearest = houses.at_most(end)
    # Any usual map is cleared here: one plant pays for the dearest houses.
    if not plants or _funds(money, income, plants, dearest) >= dearest[-1]:
        return None
    sets = _sets_of(plants, rules.plant_limit, min(end, len(income) - 1))
    if sets is None or not (areas := playable_areas(rules)):
        return None
    sample = areas[:: 1 + sum(len(area.cities) for area in areas) // _MOST_CITIES]
    short = []
    for area in sample:
        bills = houses.bills(area, end, rules.players)
        costs = tuple(sum(bill) for bill in bills)
        if (funds := _funds(money, income, sets, costs)) < costs[-1]:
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
    parts = [part.with_values(cost=cost) for part, cost in zip(_BILL, bill, strict=True) if cost]
    account = msg(
        "The houses cost at least {bill}, and after plants and fuel a player has at most "
        "{funds:,} to spend in {rounds} rounds.",
        bill=all_of(parts) if parts else msg("nothing"),
        funds=max(funds, 0),
        rounds=MOST_ROUNDS,
    )
    return UNAFFORDABLE_END.finding(
        paragraph(fault, account),
        _cause(rules.board, bill, cities),
        players=[rules.players],
    )


@lru_cache(maxsize=32)
def _funds(
    money: int, income: tuple[int, ...], sets: tuple[_Plants, ...], costs: tuple[int, ...]
) -> int:
    """The most that can go into houses by the last round, or enough for all of `costs`.

    The player may swap plants at no loss, so only the sum of all money earned matters.
    """
    # What must have been earned to supply so many cities, and what that brings in a round.
    plans = sorted(
        (
            (price + costs[cities] + max(fuel, 0), income[min(cities, len(income) - 1)] - fuel)
            for price, fuel, powers in sets
            for cities in range(min(powers, len(costs) - 1) + 1)
        ),
        reverse=True,
    )
    first_plant, best = min(plants.price for plants in sets), income[0]
    for _ in range(MOST_ROUNDS - 1):
        while plans and plans[-1][0] <= money:
            best = max(best, plans.pop()[1])
        money += best
        if money - first_plant >= costs[-1]:
            break
    return money - first_plant


# The player counts and variants of a map mostly share their plants and prices.
@lru_cache(maxsize=16)
def _single_plants(plants: tuple[Plant, ...], prices: _Prices) -> tuple[_Plants, ...]:
    def token(plant: Plant) -> int:
        return min((p for fuel in plant.fuels if (p := prices.fuel[fuel]) is not None), default=0)

    return _best(
        _Plants(
            1 if prices.discounted else plant.number,
            plant.burns * token(plant) - plant.yields * prices.exports,
            plant.powers,
        )
        for plant in plants
    )


def _best_prices(board: Map) -> _Prices:
    rules = read_rules(board)
    split = [market for r in rules if isinstance(r, SplitMarket) for market in r.markets]
    fuels = board.fuel_table
    markets = [fuels.tracks_in(market) for market in split] or [tuple(f.track for f in fuels)]
    prices = []
    for fuel, tracks in zip(fuels.keys, zip(*markets, strict=True), strict=True):
        offers = [p for t in tracks if t for p, places in (t.track or {}).items() if places]
        offers += [r.price for r in rules if isinstance(r, FuelReserve) and r.fuel == fuel]
        less = sum(r.amount for r in rules if isinstance(r, FuelDiscount) and r.fuel == fuel)
        prices.append(max(0, min(offers) - less) if offers else None)
    return _Prices(
        tuple(prices),
        max((price for r in rules if isinstance(r, Mines) for price in r.prices), default=0),
        any(isinstance(rule, DiscountToken) for rule in rules),
    )


def _sets_of(plants: tuple[_Plants, ...], limit: int, enough: int) -> tuple[_Plants, ...] | None:
    """The best sets of up to `limit` plants, in which a card may repeat. None if too many."""
    sets = plants
    for size in range(2, limit + 1):
        if size > _MOST_PLANTS:
            return None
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


def _cause(board: Map, bill: _Bill, cities: int) -> Place | None:
    """Where to look first: at the dearest part of dear houses, or else at the money."""
    if sum(bill) > _DEAR_HOUSE * cities:
        if max(bill) == bill.entry:
            return next(use for use in board.rules if rule_class(use.name) is EntryCosts).place()
        return board.place("connections" if max(bill) == bill.links else "cities")
    for key in ("income", "money", "end_cities"):
        if board.figures and getattr(board.figures, key):
            return board.figures.place(key)
    return next((board.place(key) for key in ("deck", "fuel") if getattr(board, key)), None)
