"""What a player's plants can store, burn and supply together.

Fuel moves freely between a player's plants, and a plant may burn any mix of several fuels. So
whether a heap fits, or is enough, is a matching problem. Hall's theorem turns it into a few sums:
one for each fuel, and one for each set of fuels that plants mix.
"""

from itertools import combinations
from typing import Final, final

from mypy_extensions import mypyc_attr

from mapkit.game.fuel import NO_FUEL, Fuel, taken
from mapkit.game.plants import Plant, index_of


@final
@mypyc_attr(acyclic=True)
class Quota:
    """So many tokens of these fuels together."""

    def __init__(self, fuels: tuple[int, ...], tokens: int) -> None:
        self.fuels: Final = fuels
        self.tokens: Final = tokens

    def excess(self, heap: list[int]) -> int:
        """How many more than that the heap has. Less than 0 if it has fewer."""
        total = -self.tokens
        for fuel in self.fuels:
            total += heap[fuel]
        return total


@final
@mypyc_attr(acyclic=True)
class Lineup:
    """Plants that run in the same round."""

    def __init__(self, plants: tuple[Plant, ...], output: int, fuel_count: int) -> None:
        self.plants: Final = plants
        self.output: Final = output
        fixed, total = [0] * fuel_count, 0
        for plant in plants:
            total += plant.burns
            if len(plant.fuels) == 1:
                fixed[plant.fuels[0]] = fixed[plant.fuels[0]] + plant.burns
        # All the tokens that they burn, and by fuel those of the plants that have no choice.
        self.tokens: Final = total
        self.fixed: Final = fixed
        self.fixed_fuels: Final = [fuel for fuel in range(fuel_count) if fixed[fuel]]
        self.mixed_fuels: Final = _mixed_fuels(plants)
        # The least that they need of each set of those fuels, small sets first.
        self.needs: Final[list[Quota]] = []
        for fuels in _sets_of(self.mixed_fuels):
            least = sum(p.burns for p in plants if all(fuel in fuels for fuel in p.fuels))
            self.needs.append(Quota(fuels, least))

    def can_run(self, stock: list[int]) -> bool:
        for fuel in self.fixed_fuels:
            if stock[fuel] < self.fixed[fuel]:
                return False
        for need in self.needs:
            if need.excess(stock) < 0:
                return False
        return True

    def cheapest_mix(self, stock: list[int], worths: list[float]) -> list[int]:
        """What to burn of a stock that is enough, so as to keep the tokens that are worth most.

        The list may be shared: do not change it.
        """
        if not self.mixed_fuels:
            return self.fixed
        burnt, left = self.fixed.copy(), self.mixed_fuels.copy()
        for fuel in left:
            burnt[fuel] = stock[fuel]
        while left:
            dearest = left[0]
            for fuel in left:
                if worths[fuel] > worths[dearest]:
                    dearest = fuel
            left.remove(dearest)
            kept = burnt[dearest] - self.fixed[dearest]
            for need in self.needs:
                if dearest in need.fuels:
                    kept = min(kept, need.excess(burnt))
            burnt[dearest] = burnt[dearest] - kept
        return burnt

    def mixes(self, stock: Fuel) -> list[Fuel]:
        """Every way to run them from a stock, sorted. None if it is too small."""
        found = {tuple(self.fixed)} if self.can_run(list(stock)) else set()
        for plant in self.plants:
            for _ in range(plant.burns if len(plant.fuels) > 1 else 0):
                found = {
                    _one_more(mix, fuel)
                    for mix in found
                    for fuel in plant.fuels
                    if mix[fuel] < stock[fuel]
                }
        return sorted(found)


@final
@mypyc_attr(acyclic=True)
class Fleet:
    """A player's plants, with the output and the storage that the rules give each just now."""

    def __init__(
        self,
        plants: tuple[Plant, ...],
        outputs: tuple[int, ...],
        stores: tuple[int, ...],
        fuel_count: int,
    ) -> None:
        self.plants: Final = plants
        self.outputs: Final = outputs
        self.stores: Final = stores
        self.capacity: Final = sum(output for output in outputs)
        # Those within the plant limit.
        self.counted: Final = [plant for plant in plants if plant.counts_for_limit]
        # Those of them whose output is the least, or one more: the likeliest to be scrapped.
        least = self.capacity
        for plant in self.counted:
            least = min(least, outputs[index_of(plant, plants)])
        self.weakest: Final = [p for p in self.counted if outputs[index_of(p, plants)] <= least + 1]
        # By fuel: the most that they hold if they hold nothing else, and what a run of them all
        # burns if each mix is even.
        self.room: Final = [0] * fuel_count
        self.appetite: Final = [0.0] * fuel_count
        for index, plant in enumerate(plants):
            for fuel in plant.fuels:
                self.room[fuel] = self.room[fuel] + stores[index]
                self.appetite[fuel] = self.appetite[fuel] + plant.burns / len(plant.fuels)
        self.fuels: Final = [fuel for fuel in range(fuel_count) if self.appetite[fuel] > 0.0]
        # The most that they hold of each set of fuels that share some room.
        self.shared_room: Final[list[Quota]] = []
        for fuels in _sets_of(_mixed_fuels(plants)):
            holders = [n for n, plant in enumerate(plants) if any(f in fuels for f in plant.fuels)]
            self.shared_room.append(Quota(fuels, sum([stores[n] for n in holders])))
        self._lineups: list[Lineup] = []

    def output_of(self, plant: Plant) -> int:
        return self.outputs[index_of(plant, self.plants)]

    def lineup(self, plants: tuple[Plant, ...]) -> Lineup:
        """Of some of these plants."""
        for lineup in self._lineups:
            if lineup.plants is plants:
                return lineup
        return Lineup(plants, sum(self.output_of(plant) for plant in plants), len(self.room))

    def lineups(self) -> list[Lineup]:
        """All that are worth running, most output first. Plants that burn nothing are in each."""
        if not self._lineups:
            choices: list[tuple[Plant, ...]] = [()]
            for plant in self.counted:
                running = [(*others, plant) for others in choices]
                choices = running + choices if plant.burns else running
            lineups: list[Lineup] = []
            for lineup in [self.lineup(plants) for plants in choices]:
                place = len(lineups)
                while place and _is_stronger(lineup, lineups[place - 1]):
                    place -= 1
                lineups.insert(place, lineup)
            self._lineups = lineups
        return self._lineups

    def most_output(self, stock: Fuel) -> int:
        held = list(stock)
        for lineup in self.lineups():
            if lineup.can_run(held):
                return lineup.output
        return 0

    def fits(self, heap: list[int]) -> bool:
        for fuel, count in enumerate(heap):
            if count > self.room[fuel]:
                return False
        for room in self.shared_room:
            if room.excess(heap) > 0:
                return False
        return True

    def space_for(self, fuel: int, heap: list[int]) -> int:
        """How many more tokens of one fuel fit beside a heap."""
        space = self.room[fuel] - heap[fuel]
        for room in self.shared_room:
            if fuel in room.fuels:
                space = min(space, -room.excess(heap))
        return space

    def spills(self, heap: Fuel) -> list[Fuel]:
        """The ways to give up no more of a heap than must go for the rest to fit, sorted."""
        if self.fits(list(heap)):
            return [NO_FUEL]
        ways = {tuple([max(0, heap[fuel] - self.room[fuel]) for fuel in range(len(heap))])}
        while not (enough := [way for way in ways if self.fits(list(taken(heap, way)))]):
            ways = {
                _one_more(way, fuel)
                for way in ways
                for room in self.shared_room
                if room.excess(list(taken(heap, way))) > 0
                for fuel in room.fuels
                if way[fuel] < heap[fuel]
            }
        return sorted(enough)


def subsets(plants: tuple[Plant, ...]) -> list[tuple[Plant, ...]]:
    """Smallest first."""
    return [some for size in range(len(plants) + 1) for some in combinations(plants, size)]


def _mixed_fuels(plants: tuple[Plant, ...]) -> list[int]:
    mixed: list[int] = []
    for plant in plants:
        if len(plant.fuels) > 1:
            mixed += [fuel for fuel in plant.fuels if fuel not in mixed]
    mixed.sort()
    return mixed


def _sets_of(fuels: list[int]) -> list[tuple[int, ...]]:
    """Those of two or more."""
    if len(fuels) <= 2:
        return [tuple(fuels)] if fuels else []
    return [some for size in range(2, len(fuels) + 1) for some in combinations(fuels, size)]


def _one_more(heap: Fuel, fuel: int) -> Fuel:
    return tuple([count + int(other == fuel) for other, count in enumerate(heap)])


def _is_stronger(one: Lineup, other: Lineup) -> bool:
    if one.output != other.output:
        return one.output > other.output
    # Any order will do for the rest, as long as it is always the same.
    return (other.fixed, other.tokens, other.plants) < (one.fixed, one.tokens, one.plants)
