"""Japan's starting cities and two networks, and the crossing between Britain and Ireland."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Game, Plant, Player, Ruleset, State
from mapkit.game.needs import totals
from mapkit.game.network import NO_PATH
from mapkit.game.plants import choices
from mapkit.model import Map
from mapkit.rules.path_cap import path_limit
from mapkit.rules.requirements import require_some
from mapkit.rules.rule import STARTS, Fixture, Problem, Rule
from mapkit.wording import listed


@dataclass(frozen=True)
class SecondNetwork(Rule):
    """Each player may start a second network: in a starting city, or on another island."""

    name = "second-network"
    title = "Second network"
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

    def sentence(self, rules: Ruleset) -> str:
        price = f"{self.fee} plus the slot's price" if self.fee else "the slot's price alone"
        where = "another of them" if self.starting_cities else "a city"
        where += " that is empty and to which you have no path" * self.overseas
        parts = [f"Once in the game you may start a second network in {where}, for {price}."]
        if self.overseas:
            parts.append("If no such city is empty, any open slot there will do.")
        if starts := listed(self.starting_cities, "or"):
            parts.insert(0, f"Your first house must go in a starting city: {starts}.")
        if self.first_round_starts_only:
            parts.append("In the first round you may only start networks, so two houses at most.")
        if self.separate_plants:
            parts.append(
                "A house belongs to the network that its path came from, or to the first if both "
                "are equally near. Each round, each plant supplies only one of your networks."
            )
        else:
            parts.append("Your networks count as one for everything, and may grow together.")
        return " ".join(parts)

    def city_marks(self, board: Map) -> Mapping[str, str]:
        return dict.fromkeys(self.starting_cities, "start")

    def fixtures(self, board: Map) -> Iterator[Fixture]:
        if self.fee:
            yield Fixture(self.title, f"{self.fee} plus the slot, once in the game")

    def status(self, state: State) -> str:
        player = state.player
        if player.networks < 2:
            return "This player has not started a second network."
        if not self.separate_plants:
            return "This player has started both networks."
        second = len(second_network_of(state, player))
        return f"This player's networks have {len(player.cities) - second} and {second} cities."

    def times(self, game: Game) -> int:
        return sum(player.networks > 1 for player in game.state.players)

    def install(self, rules: Ruleset) -> None:
        if self.starting_cities:
            rules.limit_starts(self.starting_cities)
        rules.extra_start = self._extra_start
        if self.first_round_starts_only:
            rules.path_bars.append(_first_round_bar)
        if self.separate_plants:
            rules.on_build.append(_note_network)
            rules.supplied = _supplied_separately

    def problems(self, board: Map) -> Iterator[Problem]:
        if not self.overseas:
            yield from require_some(self, "starting_cities", "city")

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        if self.overseas and len(rules.area_finder.pieces(rules.area_finder.neighbours)) < 2:
            message = "A path leads everywhere, so nobody can start a network overseas."
            yield Problem("doubtful", message, ("overseas",))
        cap = path_limit(rules)
        if cap < NO_PATH and (self.overseas or cap <= self.fee):
            message = f"No path costs more than {cap}, so nobody needs a second start."
            yield Problem("doubtful", message, ("overseas" if self.overseas else "fee",))
        if not self.starting_cities:
            return
        starts, path = frozenset(self.starting_cities), ("starting_cities",)
        slots = totals(rules, lambda city: city.slot_steps.count(1) * (city.name in starts))
        cities = totals(rules, lambda city: city.name in starts)
        areas = rules.play_areas.areas
        advice = "Add starting cities, or open more of their slots in Step 1."
        if short := tuple(area for area in areas if slots(area) < rules.players):
            # Where players choose cities, they can always choose better ones.
            if rules.cities_in_play is None or len(short) == len(areas):
                message = "The starting cities have too few slots open in Step 1 for all to start."
                yield Problem("misfit", message, path, self.starting_cities, (), short, advice)
        elif rules.cities_in_play is None:
            tight = tuple(a for a in areas if cities(a) > 1 and slots(a) < 2 * rules.players - 1)
            if tight:
                message = "Second starts can take every open starting slot, and shut a player out."
                yield Problem("doubtful", message, path, self.starting_cities, (), tight, advice)
            if lone := tuple(area for area in areas if cities(area) == 1):
                message = "Only one starting city is in play, so nobody can start a second network."
                yield Problem("doubtful", message, path, self.starting_cities, areas=lone)

    def _extra_start(self, state: State, player: Player, city: int) -> int | str:
        if player.networks > 1:
            return "The second network has been started already."
        if self.starting_cities and state.network.names[city] not in self.starting_cities:
            return "A network can start only in a starting city."
        if self.overseas and player.reach[city] < NO_PATH:
            return "A second network can start only where no path leads."
        if self.overseas and not _is_empty(state, city) and self._can_land(state, player):
            return "A second network can start only in an empty city."
        return self.fee

    def _can_land(self, state: State, player: Player) -> bool:
        """With no empty city left overseas any will do, or the game might never end."""
        names = state.network.names
        return any(
            path >= NO_PATH
            and state.slot_prices[city] is not None
            and _is_empty(state, city)
            and names[city] in (self.starting_cities or names)
            for city, path in enumerate(player.reach)
        )


def second_network_of(state: State, player: Player) -> tuple[int, ...]:
    """The cities of a player's second network, where plants are separate."""
    cities: tuple[int, ...] = state.marks.get((SecondNetwork.name, player.seat), ())
    return cities


def _is_empty(state: State, city: int) -> bool:
    return all(seat is None for seat in state.houses[city])


def _first_round_bar(state: State, player: Player, city: int) -> str | None:
    return "In the first round, a house can only start a network." if state.round == 1 else None


def _note_network(state: State, player: Player, city: int, new_network: bool) -> None:
    second = second_network_of(state, player)
    if second:
        nearest = min(player.cities, key=lambda c: (state.network.costs_from(c)[city], c in second))
        new_network = nearest in second
    if new_network:
        state.marks[SecondNetwork.name, player.seat] = (*second, city)


def _supplied_separately(state: State, player: Player, plants: Sequence[Plant]) -> int:
    second = len(second_network_of(state, player))
    first, output = len(player.cities) - second, sum(plant.powers for plant in plants)
    shares = (sum(plant.powers for plant in share) for share in choices(plants))
    return max(min(share, second) + min(output - share, first) for share in shares)
