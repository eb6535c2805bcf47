"""Australia's long lines."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Ruleset, events
from mapkit.game.effects import (
    NO_PRICE,
    Modifier,
    Operation,
    Quantity,
)
from mapkit.model import Map
from mapkit.rules.rule import Fixture, Problem, Rule, logged
from mapkit.text import (
    Message,
    all_of,
    msg,
)


@dataclass(frozen=True)
class PathCap(Rule):
    """No path costs more than a fixed amount, which also reaches cities that no path does."""

    name = "path-cap"
    heading = msg("Connection cap")
    example = "{cost: 20}"
    counts = "houses built at the cap"

    cost: Annotated[int, "The most that a path costs."] = 20

    def sentence(self, rules: Ruleset) -> Message:
        return msg(
            "The path to a city never costs more than {cost}, even if no links lead there. Add "
            "the slot's price as usual.",
            cost=self.cost,
        )

    def install(self, rules: Ruleset) -> None:
        rules.add(Modifier(self.name, Quantity.PATH_PRICE, Operation.AT_MOST, self.cost))

    def fixtures(self, board: Map) -> Iterator[Fixture]:
        yield Fixture(
            self.heading, msg("Any city for at most {cost} plus its slot", cost=self.cost)
        )

    def times(self, game: Game) -> int:
        houses = logged(game, events.HouseBuilt)
        return sum(h.price - h.slot_price == self.cost and not h.new_network for h in houses)

    def problems(self, board: Map) -> Iterator[Problem]:
        costs: dict[str, list[int]] = {c.name: [] for c in board.cities if c.slot_prices == (0,)}
        for link in board.links.values():
            for city in link.ends & costs.keys():
                costs[city].append(link.cost if isinstance(link.cost, int) else 0)
        if cut := tuple(city for city, own in costs.items() if min(own, default=0) > self.cost):
            message = msg(
                "The cap undercuts the link that is the whole price of {cities}.",
                cities=all_of(cut, most=4),
            )
            yield Problem("doubtful", message, ("cost",), cut)


def path_limit(rules: Ruleset) -> int:
    """The most that a path can cost, or `NO_PRICE`."""
    caps = (m.amount for m in rules.modifiers.path_price if m.operation is Operation.AT_MOST)
    return min(caps, default=NO_PRICE)
