"""Manhattan's blocked spaces."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Ruleset
from mapkit.game.area_needs import needs_of, totals
from mapkit.model import ByPlayers, Map, Table
from mapkit.model.settings import by_players
from mapkit.rules.parameters import require_some
from mapkit.rules.rule import Problem, Rule
from mapkit.wording import counted, listed

_TIMES = by_players(2, 2, 1, 0, 0)


@dataclass(frozen=True)
class BlockedCities(Rule):
    """With few players, some cities are drawn by lot and cannot be built in."""

    name = "blocked-cities"
    title = "Blocked cities"
    example = "{at_price: {10: 2}, times_over: [2, 2, 1, 0, 0]}"

    at_price: Annotated[
        Table[int] | None, "How many to block, by the price of their cheapest slot."
    ] = None
    times_over: Annotated[ByPlayers[int], "How many times that, by player count."] = _TIMES

    def sentence(self, rules: Ruleset) -> str:
        counts: dict[int, list[int]] = {}
        for players, times in sorted({**_TIMES, **self.times_over}.items()):
            if players in rules.board.players:
                counts.setdefault(times, []).append(players)
        parts = ["At set-up, block cities by the price of their cheapest slot."]
        for times, who in counts.items():
            rows = sorted((self.at_price or {}).items())
            lot = listed(f"{n * times} at {price}" for price, n in rows if n * times)
            parts.append(f"With {listed(who, 'or')} players, block {lot or 'none'}.")
        parts += [
            "A path may pass through a blocked city, but nobody builds there.",
            "Mapkit draws them by lot, though the printed rule has the players choose.",
        ]
        return " ".join(parts)

    def install(self, rules: Ruleset) -> None:
        times = {**_TIMES, **self.times_over}[rules.players]
        rules.closed_by_lot = {
            price: n * times for price, n in (self.at_price or {}).items() if times
        }

    def problems(self, board: Map) -> Iterator[Problem]:
        yield from require_some(self, "at_price", "price")
        prices = {min(city.slot_prices) for city in board.city_named.values() if city.slot_prices}
        if idle := sorted(set(self.at_price or ()) - prices):
            message = f"No city has its cheapest slot at {listed(idle, 'or')}."
            yield Problem("misfit", message, ("at_price", idle[0]))

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        for need in needs_of(rules):
            total, short = totals(rules, need.worth), []
            for area in rules.play_areas.areas:
                lost = 0
                for cities, count in rules.lots(area):
                    worths = (need.worth(rules.board.city_named[city]) for city in cities)
                    lost += sum(sorted(worths, reverse=True)[:count])
                if total(area) - lost < need.least <= total(area):
                    short.append(area)
            if short:
                wanted = counted(need.least, need.noun)
                message = f"Blocking can leave fewer than the {wanted} needed {need.purpose}."
                yield Problem("misfit", message, ("at_price",), areas=tuple(short))
