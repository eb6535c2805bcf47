"""What is measured of a game, and how each figure is worded."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from mapkit.game import Ruleset
from mapkit.model import FuelTable
from mapkit.playtest.estimates import Estimate, Sums
from mapkit.playtest.outcomes import Outcome
from mapkit.rules import CATALOGUE


class Measure(NamedTuple):
    # Where it is measured for several things, {} stands for one of them.
    title: str
    unit: Literal["share", "number"] = "number"
    decimals: int = 1

    def estimate(self, sums: Sums, risk: float) -> Estimate:
        return sums.share(risk) if self.unit == "share" else sums.mean(risk)

    def number(self, value: float) -> str:
        if not math.isfinite(value):
            return "?"
        text = f"{100 * value:.0f}" if self.unit == "share" else f"{value:.{self.decimals}f}"
        return text.lstrip("-") if not float(text) else text.replace("-", "−")

    def text(self, value: float) -> str:
        return self.number(value) + "%" * (self.unit == "share")

    def span(self, low: float, high: float) -> str:
        return f"{self.number(low)} to {self.number(high)}"

    def with_interval(self, estimate: Estimate) -> str:
        """Give "38% (34 to 42)"."""
        return f"{self.text(estimate.value)} ({self.span(estimate.low, estimate.high)})"


# Words any share.
SHARE = Measure("", "share")
# One figure for a whole playtest.
FIGURES = {
    "rounds": Measure("Rounds"),
    "step2": Measure("Round of Step 2"),
    "step3": Measure("Round of Step 3"),
    "reaches_step3": Measure("Games that reach Step 3", "share"),
    "stalls": Measure("Games that stall", "share"),
    "winner_powered": Measure("Cities that the winner supplies"),
    "margin": Measure("Winner's margin in cities", decimals=2),
    "tie_break": Measure("Games settled by a tie-break", "share"),
    "link_money": Measure("A player's spending on links", decimals=0),
    "walled_in": Measure("Turns begun walled in", "share"),
    "profit": Measure("A player's income less fuel in a round"),
    "leader": Measure("Games won by whoever leads halfway", "share"),
}
# One figure for each place, region, city, link, fuel, plant, rule or bot.
FAMILIES = {
    "opening": Measure("Wins from place {} in the opening order", "share"),
    "region_start": Measure("Wins from a start in the region {}", "share"),
    "region_cost": Measure("Links to a house in the region {}"),
    "city_start": Measure("Wins from a start in {}", "share"),
    "city_walled_in": Measure("Turns walled in after a start in {}", "share"),
    "built": Measure("Games in which {} is built", "share"),
    "first_round": Measure("Round of the first house in {}"),
    "traffic": Measure("Uses of {} in a game", decimals=2),
    "toll": Measure("Money paid for {} in a game", decimals=0),
    "plant_bought": Measure("Games in which plant {} is bought, once on sale", "share"),
    "plant_premium": Measure("Paid for plant {} above its number", decimals=0),
    "plant_wins": Measure("Wins of whoever buys plant {}", "share"),
    "price": Measure("Price of {}"),
    "shortage": Measure("Rounds in which {} sells out", "share"),
    "rule_games": Measure("Games in which {} comes into play", "share"),
    "rule_uses": Measure("Times a game that {} comes into play"),
    "bot": Measure("Wins of {}", "share"),
}
MEASURES = FIGURES | FAMILIES


def title_of(measure: str, subject: str, fuels: FuelTable) -> str:
    if measure in ("price", "shortage"):
        return MEASURES[measure].title.format(fuels.name(subject))
    if measure == "rule_uses":
        counts = CATALOGUE[subject.partition(": ")[0]].counts
        return f"{counts[:1].upper()}{counts[1:]} in a game ({rule_title(subject)})"
    return MEASURES[measure].title.format(
        rule_title(subject) if measure == "rule_games" else subject
    )


def rule_title(key: str) -> str:
    """The title of a designer's own rule, or else the name that the map file gives the rule."""
    return key.partition(": ")[2] or key


def link_name(a: str, b: str) -> str:
    return f"{a}–{b}"


def plant_number(label: str) -> int:
    return int(label.rstrip("+"))


# A measure's name, and what it is about, or "".
Key: TypeAlias = tuple[str, str]
# An amount and its count, such as wins and starts.
Readings: TypeAlias = dict[Key, tuple[float, float]]


class Track(NamedTuple):
    market: int
    fuel: int
    title: str
    # The price of the next token, by the number of tokens on the track. None when it is empty.
    prices: Sequence[int | None]


def tracks_of(rules: Ruleset) -> list[Track]:
    """Those of fuels that some plant burns."""
    burnt = {fuel for plant in rules.plants for fuel in plant.fuels}
    return [
        Track(m, f, f"{market.name} {fuel}".strip(), (None, *reversed(market.tracks[f])))
        for f, fuel in enumerate(rules.fuels)
        for m, market in enumerate(rules.markets)
        if market.tracks[f] and f in burnt
    ]


class Reader:
    """Turns a game into readings, but for those of cities built, links and plants."""

    def __init__(self, rules: Ruleset, bots: Sequence[str]) -> None:
        self._region = {city.name: city.region or "" for city in rules.board.cities}
        self._bots = bots if len(set(bots)) > 1 else ()
        self._tracks: dict[str, list[Track]] = {}
        for track in tracks_of(rules):
            self._tracks.setdefault(rules.fuels[track.fuel], []).append(track)

    def read(self, game: Outcome) -> Readings:
        found: Readings = {("stalls", ""): (game.stalled, 1)}
        # A stall is no result, but its fuel may tell why it stalled.
        self._read_fuel(game, found)
        if game.stalled:
            return found
        best, second = game.powered[:2]
        found["rounds", ""] = (game.rounds, 1)
        if game.step2:
            found["step2", ""] = (game.step2, 1)
        if game.step3:
            found["step3", ""] = (game.step3, 1)
        found["reaches_step3", ""] = (game.step3 is not None, 1)
        found["winner_powered", ""] = (best, 1)
        found["margin", ""] = (best - second, 1)
        found["tie_break", ""] = (best == second, 1)
        for rule, uses in game.rule_uses.items():
            found["rule_games", rule] = (uses > 0, 1)
            found["rule_uses", rule] = (uses, 1)
        for region, paid in game.link_costs.items():
            if paid:
                found["region_cost", region or ""] = (sum(paid), len(paid))
        seats, turns = game.seats, max(game.rounds - 1, 1)
        found["profit", ""] = (sum([seat.profit for seat in seats]), game.rounds * len(seats))
        found["leader", ""] = (seats[game.leader].win, 1)
        for seat in seats:
            if self._bots:
                amount, _ = found.get(("bot", self._bots[seat.bot]), (0, 0))
                found["bot", self._bots[seat.bot]] = (amount + seat.win, 1)
            if not game.drawn:
                found["opening", str(seat.opening + 1)] = (seat.win, 1)
            elif seat.start is not None:
                _add(found, ("region_start", self._region[seat.start]), seat.win, 1)
                _add(found, ("city_start", seat.start), seat.win, 1)
                _add(found, ("city_walled_in", seat.start), len(seat.walled_in), turns)
        if not game.drawn:
            found["link_money", ""] = (sum([seat.link_money for seat in seats]), len(seats))
            found["walled_in", ""] = (sum([len(s.walled_in) for s in seats]), turns * len(seats))
        return found

    def _read_fuel(self, game: Outcome, found: Readings) -> None:
        """A fuel's price is its lowest in any market, and it sells out only when all have."""
        for name, tracks in self._tracks.items():
            if len(tracks) == 1:
                market, fuel, _, table = tracks[0]
                prices = [p for s in game.offered if (p := table[s[market][fuel]]) is not None]
                short = [stocks[market][fuel] for stocks in game.left].count(0)
            else:
                rows = ([t.prices[s[t.market][t.fuel]] for t in tracks] for s in game.offered)
                prices = [
                    min(on_sale) for r in rows if (on_sale := [p for p in r if p is not None])
                ]
                totals = [sum([s[t.market][t.fuel] for t in tracks]) for s in game.left]
                short = totals.count(0)
            if prices:
                found["price", name] = (sum(prices), len(prices))
            if game.left:
                found["shortage", name] = (short, len(game.left))


def _add(found: Readings, key: Key, amount: float, count: float) -> None:
    before = found.get(key, (0, 0))
    found[key] = (before[0] + amount, before[1] + count)
