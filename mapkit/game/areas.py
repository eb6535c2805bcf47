"""Play areas: the legal choices of zones, or of cities, for a player count."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from mapkit.limits import MAX_PLAY_AREAS
from mapkit.model import Map
from mapkit.text import Listing, Message, all_of, in_turn, msg, plural

SAMPLE_SIZE = 1_000
# Areas made of cities are far too many to list, and each takes longer to grow.
CITY_SAMPLE_SIZE = 60
# A search for large areas can meet very many dead ends.
_MOST_SEARCH_STEPS = 20 * MAX_PLAY_AREAS

# What of a play area must be connected: all of it, its part on each island, or nothing.
Joined: TypeAlias = Literal["whole", "islands", "nothing"]


class PlayArea(NamedTuple):
    # Empty where players choose cities and not zones.
    zones: tuple[str, ...]
    cities: tuple[str, ...]

    def __str__(self) -> str:
        return str(self.title)

    @property
    def title(self) -> Listing | Message:
        if self.zones:
            return in_turn(self.zones)
        return plural("{count:,} city", "{count:,} cities", len(self.cities))


class PlayAreas(NamedTuple):
    areas: tuple[PlayArea, ...]
    # There are too many to list, and `areas` is a sample.
    sampled: bool = False
    # Zones that touch, but whose cities do not all reach each other.
    broken: tuple[PlayArea, ...] = ()
    # Why a rule has refused the first of the areas that it has.
    refused: Message | None = None


class AreaFinder:
    """Finds a map's play areas. Sets of zones and of their connected pieces are bit masks."""

    def __init__(self, board: Map, zones: Mapping[str, Sequence[str]]) -> None:
        self.board = board
        members = {
            zone: tuple(city for region in regions for city in board.members.get(region, ()))
            for zone, regions in zones.items()
        }
        self.members = {zone: cities for zone, cities in members.items() if cities}
        self._names = list(self.members)
        self._zone_of = {c: z for z, cities in enumerate(self.members.values()) for c in cities}
        # A rule can bring a city that has no zone into a play area.
        self._linked: dict[str, list[str]] = {city: [] for city in board.city_named}
        for link in board.links.values():
            self._linked[link.a].append(link.b)
            self._linked[link.b].append(link.a)
        self.neighbours: dict[str, list[str]] = {
            city: [other for other in self._linked[city] if other in self._zone_of]
            for city in self._zone_of
        }
        pieces = [piece for cities in self.members.values() for piece in self.pieces(cities)]
        piece_of = {city: index for index, piece in enumerate(pieces) for city in piece}
        self._zone_pieces = [0] * len(self._names)
        self._zone_touches = [0] * len(self._names)
        self._piece_touches = [0] * len(pieces)
        for city, zone in self._zone_of.items():
            self._zone_pieces[zone] |= 1 << piece_of[city]
            for other in self.neighbours[city]:
                self._zone_touches[zone] |= 1 << self._zone_of[other]
                self._piece_touches[piece_of[city]] |= 1 << piece_of[other]
        self._found: dict[tuple[str, int, Joined], PlayAreas] = {}

    def pieces(self, cities: Iterable[str]) -> list[list[str]]:
        """The groups that these cities form through their own links, largest first."""
        left = dict.fromkeys(cities, True)
        groups = []
        while left:
            group = [left.popitem()[0]]
            for city in group:
                group += [other for other in self._linked[city] if left.pop(other, False)]
            groups.append(group)
        return sorted(groups, key=len, reverse=True)

    def area_of_zones(self, zones: Iterable[str]) -> PlayArea:
        chosen = set(zones)
        return self._area(sum(1 << z for z, name in enumerate(self._names) if name in chosen))

    def area_of_cities(self, cities: Iterable[str]) -> PlayArea:
        chosen = set(cities)
        return PlayArea((), tuple(city for city in self._zone_of if city in chosen))

    def is_joined(self, area: PlayArea, joined: Joined) -> bool:
        if joined == "nothing":
            return True
        parts = 1
        if joined == "islands":
            parts = sum(not island.isdisjoint(area.cities) for island in self._islands)
        return len(self.pieces(area.cities)) <= parts

    def of_zones(self, size: int, joined: Joined = "whole") -> PlayAreas:
        """Every choice of `size` zones that is connected in the way that `joined` demands."""
        key = ("zones", size, joined)
        if key not in self._found:
            self._found[key] = self._search(size, joined)
        return self._found[key]

    def of_cities(self, size: int, joined: Joined = "whole") -> PlayAreas:
        """A sample of the choices of `size` cities. A map with fewer cities is played whole."""
        key = ("cities", size, joined)
        if key not in self._found:
            size, scattered = min(size, len(self._zone_of)), joined != "whole"
            pieces = self.pieces(self._zone_of)
            seeds = [city for piece in pieces if scattered or len(piece) >= size for city in piece]
            rng, whole = Random(0), size == len(self._zone_of)
            tries = range(1 if whole else CITY_SAMPLE_SIZE) if seeds and size > 0 else ()
            grown = (self._grow_cities(rng.choice(seeds), size, rng) for _ in tries)
            areas = dict.fromkeys(a for a in grown if not scattered or self.is_joined(a, joined))
            self._found[key] = PlayAreas(tuple(areas), sampled=bool(areas) and not whole)
        return self._found[key]

    def describe_split(self, area: PlayArea) -> Message:
        cut_off = sorted(chain.from_iterable(self.pieces(area.cities)[1:]))
        return msg("{cities} cannot be reached from the rest", cities=all_of(cut_off, most=4))

    @cached_property
    def _islands(self) -> list[set[str]]:
        return [set(piece) for piece in self.pieces(self.neighbours)]

    def _search(self, size: int, joined: Joined) -> PlayAreas:
        count, scattered = len(self._names), joined != "whole"
        if not 0 < size <= count:
            return PlayAreas(())
        touches = [(1 << count) - 1] * count if scattered else self._zone_touches
        masks = _connected_sets(touches, size)
        sampled = masks is None
        if masks is None:
            rng = Random(0)
            grown = (_grow(touches, size, rng) for _ in range(SAMPLE_SIZE))
            masks = list(dict.fromkeys(mask for mask in grown if mask))
        areas: list[PlayArea] = []
        broken: list[PlayArea] = []
        for mask in sorted(masks):
            area = self._area(mask)
            fits = self.is_joined(area, joined) if scattered else self._is_connected(mask)
            (areas if fits else broken).append(area)
        return PlayAreas(tuple(areas), sampled, () if scattered else tuple(broken))

    def _area(self, mask: int) -> PlayArea:
        zones = tuple([self._names[zone] for zone in _bits(mask)])
        return PlayArea(zones, tuple(chain.from_iterable(map(self.members.__getitem__, zones))))

    def _is_connected(self, mask: int) -> bool:
        if len(self._piece_touches) == len(self._names):
            return True
        left = sum(self._zone_pieces[zone] for zone in _bits(mask))
        edge = left & -left
        while edge:
            left &= ~edge
            reached = 0
            for piece in _bits(edge):
                reached |= self._piece_touches[piece]
            edge = reached & left
        return not left

    def _grow_cities(self, seed: str, size: int, rng: Random) -> PlayArea:
        chosen: set[str] = set()
        edge = [seed]
        while len(chosen) < size:
            edge = edge or [rng.choice([city for city in self._zone_of if city not in chosen])]
            # Cities found early are taken early, which keeps the area round.
            city = edge.pop(rng.randrange(min(len(edge), 6)))
            if city not in chosen:
                chosen.add(city)
                edge += [other for other in self.neighbours[city] if other not in chosen]
        return self.area_of_cities(chosen)


def _bits(mask: int) -> Iterator[int]:
    while mask:
        low = mask & -mask
        yield low.bit_length() - 1
        mask ^= low


def _connected_sets(touches: Sequence[int], size: int) -> list[int] | None:
    """Each connected set once, grown from its lowest member. None if there are too many."""
    found: list[int] = []
    # The set so far, the members that it may take next, and those that it may never take.
    stack = [(0, 1 << first, (1 << first) - 1) for first in range(len(touches))]
    for _ in range(_MOST_SEARCH_STEPS):
        if not stack:
            return found
        chosen, edge, barred = stack.pop()
        if len(touches) - barred.bit_count() + chosen.bit_count() < size:
            continue
        last = chosen.bit_count() + 1 == size
        for member in _bits(edge):
            barred |= 1 << member
            if last:
                found.append(chosen | 1 << member)
            else:
                stack.append((chosen | 1 << member, (edge | touches[member]) & ~barred, barred))
        if len(found) > MAX_PLAY_AREAS:
            break
    return None


def _grow(touches: Sequence[int], size: int, rng: Random) -> int:
    """A random connected set as a bit mask, or 0 if too few members connect to its start."""
    member = rng.randrange(len(touches))
    chosen, edge = 1 << member, touches[member]
    for _ in range(size - 1):
        if not edge & ~chosen:
            return 0
        member = rng.choice(list(_bits(edge & ~chosen)))
        chosen, edge = chosen | 1 << member, edge | touches[member]
    return chosen
