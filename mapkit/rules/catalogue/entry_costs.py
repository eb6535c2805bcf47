"""The paths of Bremen and Manhattan."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Ruleset
from mapkit.game.effects import (
    Modifier,
    Operation,
    Quantity,
    Where,
)
from mapkit.model import Map
from mapkit.rules.rule import Fixture, Problem, Rule
from mapkit.text import (
    Key,
    Message,
    msg,
    paragraph,
)


@dataclass(frozen=True)
class EntryCosts(Rule):
    """A path pays for each city that it enters, on top of its links."""

    name = "entry-costs"
    heading = msg("Entry costs")
    example = "{usual: 5, pay_destination: false}"

    usual: Annotated[int, 'The cost of a city that has no "entry" of its own.'] = 0
    pay_destination: Annotated[bool, "The city that is built in is paid for too."] = True

    def sentence(self, rules: Ruleset) -> Message:
        costs = set(self.costs(rules.board).values())
        cost = costs.pop() if len(costs) == 1 else msg("the entry cost shown")
        if self.pay_destination:
            path = msg(
                "A path costs {cost} for each city that it enters, counting the one that you "
                "build in but not the one that you start from.",
                cost=cost,
            )
        else:
            path = msg(
                "A path costs {cost} for each city that it passes through between your network "
                "and the one that you build in.",
                cost=cost,
            )
        return paragraph(path, msg("A first house pays only its slot."))

    def install(self, rules: Ruleset) -> None:
        costs = self.costs(rules.board)
        for cost in sorted(set(costs.values()) - {0}):
            where = Where(cities=frozenset(city for city in costs if costs[city] == cost))
            rules.add(Modifier(self.name, Quantity.LINK_PRICE, Operation.ADD, cost, where))
            if not self.pay_destination:
                rules.add(Modifier(self.name, Quantity.PATH_PRICE, Operation.ADD, -cost, where))

    def entry_costs(self, board: Map) -> Mapping[str, int]:
        return {name: c.entry for name, c in board.city_named.items() if c.entry is not None}

    def fixtures(self, board: Map) -> Iterator[Fixture]:
        if self.usual:
            if self.pay_destination:
                note = msg("{cost} for each city entered", cost=self.usual)
            else:
                note = msg("{cost} for each city passed through", cost=self.usual)
            yield Fixture(msg("Paths"), note)

    def problems(self, board: Map) -> Iterator[Problem]:
        if not any(self.costs(board).values()):
            message = msg(
                'No city costs anything: give "{key}", or give cities an "{other_key}".',
                key=Key("usual"),
                other_key=Key("entry"),
            )
            yield Problem("doubtful", message, ("usual",))

    def costs(self, board: Map) -> dict[str, int]:
        own = self.entry_costs(board)
        return {name: max(0, own.get(name, self.usual)) for name in board.city_named}
