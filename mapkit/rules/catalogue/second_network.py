"""Japan's starting cities and two networks, and the crossing between Britain and Ireland."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Ruleset, State
from mapkit.game.area_needs import totals
from mapkit.game.effects import (
    NO_PRICE,
    Ban,
    Deed,
    Measure,
    Modifier,
    Not,
    Operation,
    Quantity,
    SomeCity,
    Where,
    at_least,
    both,
    exactly,
)
from mapkit.model import Map
from mapkit.rules.catalogue.path_cap import path_limit
from mapkit.rules.parameters import require_some
from mapkit.rules.rule import STARTS, Fixture, Problem, Rule
from mapkit.text import (
    Message,
    msg,
    one_of,
    paragraph,
)


@dataclass(frozen=True)
class SecondNetwork(Rule):
    """Each player may start a second network: in a starting city, or on another island."""

    name = "second-network"
    heading = msg("Second network")
    example = "{starting_cities: [Fukuoka, Kobe, Osaka, Sapporo, Tokyo, Yokohama]}"
    replaces = frozenset({STARTS})
    counts = "second networks started"

    starting_cities: Annotated[
        tuple[str, ...], "Where a network may start. Overseas, none means anywhere."
    ] = ()
    fee: Annotated[int, "What the second start costs, on top of the slot."] = 0
    first_round_starts_only: Annotated[
        bool, "In the first round, players may only start networks."
    ] = True
    separate_plants: Annotated[bool, "Each plant supplies only one of the two networks."] = False
    overseas: Annotated[
        bool, "The second start must be in an empty city to which the player has no path."
    ] = False

    def sentence(self, rules: Ruleset) -> Message:
        parts = []
        if self.starting_cities:
            parts.append(
                msg(
                    "Your first house must go in a starting city: {cities}.",
                    cities=one_of(self.starting_cities),
                )
            )
        price = (
            msg("{fee} plus the slot's price", fee=self.fee)
            if self.fee
            else msg("the slot's price alone")
        )
        parts.append(
            msg(
                "Once in the game you may start a second network {where}, for {price}.",
                where=self._where(),
                price=price,
            )
        )
        if self.overseas:
            parts.append(msg("If no such city is empty, any open slot there will do."))
        if self.first_round_starts_only:
            parts.append(
                msg("In the first round you may only start networks, so two houses at most.")
            )
        if self.separate_plants:
            parts.append(
                msg(
                    "A house belongs to the network that its path came from, or to the first if "
                    "both are equally near. Each round, each plant supplies only one of your "
                    "networks."
                )
            )
        else:
            parts.append(msg("Your networks count as one for everything, and may grow together."))
        return paragraph(*parts)

    def city_marks(self, board: Map) -> Mapping[str, Message]:
        return dict.fromkeys(self.starting_cities, msg("start"))

    def fixtures(self, board: Map) -> Iterator[Fixture]:
        if self.fee:
            yield Fixture(self.heading, msg("{fee} plus the slot, once in the game", fee=self.fee))

    def status(self, state: State) -> Message:
        player = state.player
        if player.networks < 2:
            return msg("This player has not started a second network.")
        if not self.separate_plants:
            return msg("This player has started both networks.")
        second = len(player.later_network)
        return msg(
            "This player's networks have {first} and {second} cities.",
            first=len(player.cities) - second,
            second=second,
        )

    def times(self, game: Game) -> int:
        return sum(player.networks > 1 for player in game.state.players)

    def install(self, rules: Ruleset) -> None:
        rules.networks, rules.networks_supplied_apart = 2, self.separate_plants
        rules.add(Modifier(self.name, Quantity.NETWORK_FEE, Operation.ADD, self.fee))
        starts = frozenset(self.starting_cities)
        if starts:
            elsewhere = Where(frozenset(rules.board.city_named) - starts)
            reason = msg("A network can start only in a starting city.")
            rules.add(
                Ban(self.name, Deed.FIRST_HOUSE, where=elsewhere),
                Ban(self.name, Deed.START_NETWORK, reason, elsewhere),
            )
        if self.first_round_starts_only:
            reason = msg("In the first round, a house can only start a network.")
            rules.add(Ban(self.name, Deed.CONNECT, reason, when=exactly(Measure.ROUND, 1)))
        if self.overseas:
            rules.add(*self._overseas_bans(Where(starts or None)))

    def problems(self, board: Map) -> Iterator[Problem]:
        if not self.overseas:
            yield from require_some(self, "starting_cities", "city")

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        if self.overseas and len(rules.area_finder.pieces(rules.area_finder.neighbours)) < 2:
            message = msg("A path leads everywhere, so nobody can start a network overseas.")
            yield Problem("doubtful", message, ("overseas",))
        cap = path_limit(rules)
        if cap < NO_PRICE and (self.overseas or cap <= self.fee):
            message = msg("No path costs more than {cap}, so nobody needs a second start.", cap=cap)
            yield Problem("doubtful", message, ("overseas" if self.overseas else "fee",))
        if not self.starting_cities:
            return
        starts, path = frozenset(self.starting_cities), ("starting_cities",)
        slots = totals(rules, lambda city: city.slot_steps.count(1) * (city.name in starts))
        cities = totals(rules, lambda city: city.name in starts)
        areas = rules.play_areas.areas
        advice = msg("Add starting cities, or open more of their slots in Step 1.")
        if short := tuple(area for area in areas if slots(area) < rules.players):
            # Players who choose single cities can avoid a bad area, so report only if all are bad.
            if rules.cities_in_play is None or len(short) == len(areas):
                message = msg(
                    "The starting cities have too few slots open in Step 1 for all to start, in "
                    "{areas}."
                )
                yield Problem("misfit", message, path, self.starting_cities, (), short, advice)
        elif rules.cities_in_play is None:
            tight = tuple(a for a in areas if cities(a) > 1 and slots(a) < 2 * rules.players - 1)
            if tight:
                message = msg(
                    "Second starts can take every open starting slot, and shut a player out, in "
                    "{areas}."
                )
                yield Problem("doubtful", message, path, self.starting_cities, (), tight, advice)
            if lone := tuple(area for area in areas if cities(area) == 1):
                message = msg(
                    "Only one starting city is in play, so nobody can start a second network, in "
                    "{areas}."
                )
                yield Problem("doubtful", message, path, self.starting_cities, areas=lone)

    def _where(self) -> Message:
        if not self.overseas:
            return msg("in another of them") if self.starting_cities else msg("in a city")
        if self.starting_cities:
            return msg("in another of them that is empty and to which you have no path")
        return msg("in a city that is empty and to which you have no path")

    def _overseas_bans(self, starts: Where) -> Iterator[Ban]:
        no_path, empty = (
            at_least(Measure.PATH_TO_CITY, NO_PRICE),
            exactly(Measure.HOUSES_IN_CITY, 0),
        )
        reason = msg("A second network can start only where no path leads.")
        yield Ban(self.name, Deed.START_NETWORK, reason, when=Not(no_path))
        # With no empty city left overseas any will do, or the game might never end.
        some_empty = SomeCity(starts, both(no_path, empty, at_least(Measure.FREE_SLOT, 1)))
        reason = msg("A second network can start only in an empty city.")
        yield Ban(self.name, Deed.START_NETWORK, reason, when=both(Not(empty), some_empty))
