"""Manhattan's blocked spaces."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Ruleset, events
from mapkit.game.area_needs import Need, needs_of, totals
from mapkit.game.dealer import Dealer, hook
from mapkit.game.state import Question
from mapkit.model import ByPlayers, Map, Table
from mapkit.model.settings import by_players
from mapkit.rules.parameters import require_some
from mapkit.rules.phrases import (
    counts_at_prices,
    players_by_value,
)
from mapkit.rules.rule import Problem, Rule
from mapkit.text import (
    Message,
    all_of,
    msg,
    one_of,
    paragraph,
    plural,
)

_TIMES = by_players(2, 2, 1, 0, 0)


@dataclass(frozen=True)
class BlockedCities(Rule):
    """With few players, some cities are blocked at set-up and cannot be built in."""

    name = "blocked-cities"
    heading = msg("Blocked cities")
    example = "{at_price: {10: 2}, times_over: [2, 2, 1, 0, 0]}"

    at_price: Annotated[
        Table[int] | None, "How many to block, by the price of their cheapest slot."
    ] = None
    times_over: Annotated[ByPlayers[int], "How many times that, by player count."] = _TIMES

    def sentence(self, rules: Ruleset) -> Message:
        table = {
            n: times
            for n, times in {**_TIMES, **self.times_over}.items()
            if n in rules.board.players
        }
        return paragraph(
            msg("At set-up, block cities by the price of their cheapest slot."),
            *(self._blocks(times, players) for times, players in players_by_value(table).items()),
            msg("The players choose them, one at a time in player order."),
            msg("A path may pass through a blocked city, but nobody builds there."),
        )

    def install(self, rules: Ruleset) -> None:
        times = {**_TIMES, **self.times_over}[rules.players]
        rules.closed_by_lot = {
            price: n * times for price, n in (self.at_price or {}).items() if times
        }
        if rules.closed_by_lot:
            rules.add(
                hook(self.name, events.QuestionsDue, self._ask),
                hook(self.name, events.Answered, self._block),
            )

    def problems(self, board: Map) -> Iterator[Problem]:
        yield from require_some(self, "at_price", "price")
        prices = {min(city.slot_prices) for city in board.city_named.values() if city.slot_prices}
        if idle := sorted(set(self.at_price or ()) - prices):
            message = msg("No city has its cheapest slot at {prices}.", prices=one_of(idle))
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
                yield Problem("misfit", _too_few_left(need), ("at_price",), areas=tuple(short))

    def _ask(self, dealer: Dealer, _: events.QuestionsDue) -> None:
        """Only where the deal has left it to the players. Otherwise it has drawn lots."""
        state, network = dealer.state, dealer.state.network
        if state.asks_from != 0:
            return
        blocked = {network.names[city] for city in state.blocked}
        bars = {
            city: msg("No more cities at the price of {city} are to be blocked.", city=city)
            for city in network.names
        }
        choices: dict[str, Message] = {}
        due = []
        lots = zip(sorted(state.rules.closed_by_lot), state.rules.lots(network.area), strict=True)
        for price, (cities, count) in lots:
            if left := count - len(blocked.intersection(cities)):
                due.append((price, left))
                words = msg("at {price}", price=price)
                choices |= {city: words for city in cities if city not in blocked}
        if not due:
            return
        bars |= {city: msg("{city} is blocked already.", city=city) for city in blocked}
        prompt = msg(
            "Choose a city to block: nobody will build there. Still to block: {cities}.",
            cities=all_of(counts_at_prices(due)),
        )
        # Nobody has a house to defend yet, so a bot only keeps the gaps from forming a wall.
        beside = {
            c: len(state.blocked.intersection(network.links[network.index[c]])) for c in choices
        }
        advised = tuple(city for city in choices if beside[city] == min(beside.values()))
        seat = state.order[len(blocked) % len(state.order)]
        state.question = Question(self.name, seat, prompt, choices, advised, True, bars)

    def _block(self, dealer: Dealer, answer: events.Answered) -> None:
        state = dealer.state
        if answer.rule == self.name:
            state.blocked |= {state.network.index[answer.choice]}
            state.price_slots()
            dealer.remark(msg("{player} blocks {city}.", city=answer.choice), state.turn)

    def _blocks(self, times: int, players: list[int]) -> Message:
        rows = sorted((self.at_price or {}).items())
        if cities := counts_at_prices((price, n * times) for price, n in rows if n * times):
            return msg(
                "With {players} players, block {cities}.",
                players=one_of(players),
                cities=all_of(cities),
            )
        return msg("With {players} players, block none.", players=one_of(players))


def _too_few_left(need: Need) -> Message:
    if need.kind == "end":
        return plural(
            "Blocking can leave fewer than the {count} city needed to end the game, in {areas}.",
            "Blocking can leave fewer than the {count:,} cities needed to end the game, in "
            "{areas}.",
            need.least,
        )
    return plural(
        "Blocking can leave fewer than the {count} starting slot needed for everyone to start, in "
        "{areas}.",
        "Blocking can leave fewer than the {count} starting slots needed for everyone to start, "
        "in {areas}.",
        need.least,
    )
