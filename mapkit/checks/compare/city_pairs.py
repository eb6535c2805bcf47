"""Works out which cities and regions of two maps are the same, whatever they are called."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import lru_cache

from mapkit.checks.slips import as_meant
from mapkit.formats.shipped import is_shipped
from mapkit.model import Map
from mapkit.model.references import follow_renames
from mapkit.spelling import Speller, folded

# With more cities left than this, only those with a hint in common are compared.
_ALL_PAIRS_UP_TO = 30
_SURROUNDING_STEPS = 6


@dataclass(frozen=True)
class Pairing:
    ours: Map
    # With our names for the cities and regions that both have.
    theirs: Map
    # What messages call the other map.
    title: str
    # From our names to the other map's own.
    cities: Mapping[str, str]
    regions: Mapping[str, str]


def pair_up(board: Map, other: Map) -> Pairing:
    ours, theirs = as_meant(board), as_meant(other)
    tells_apart = theirs.name != ours.name or (theirs.file and is_shipped(theirs.file))
    title = (theirs.name if tells_apart else "") or theirs.file or "Map B"
    cities = match_cities(ours, theirs)
    regions = match_groups(ours.members, theirs.members, cities)
    to_city = _our_names(cities, theirs.city_named, ours.city_named, title)
    to_region = _our_names(regions, theirs.region_named, ours.region_named, title)
    renamed = replace(
        follow_renames(follow_renames(theirs, "cities", to_city), "regions", to_region),
        cities=tuple(
            replace(c, name=to_city[c.name], region=to_region.get(c.region or "", c.region))
            for c in theirs.city_named.values()
        ),
        regions=tuple(replace(r, name=to_region[r.name]) for r in theirs.region_named.values()),
    )
    return Pairing(ours, renamed, title, cities, regions)


def match_cities(ours: Map, theirs: Map) -> dict[str, str]:
    """Each of our cities that the other map has too, with its name there."""
    matcher = _Matcher(ours, theirs)
    matcher.pair_unique(lambda _, name: name)
    matcher.pair_unique(lambda _, name: folded(name))
    matcher.pair_unique(lambda _, name: _without_umlauts(name))
    fewest = min(len(ours.city_named), len(theirs.city_named))
    if nameless := 3 * len(matcher.pairs) < fewest:
        # Names such as n1 and n2 say nothing, but the costs round a city are like a fingerprint.
        wide = _surroundings(ours), _surroundings(theirs)
        matcher.pair_unique(lambda board, name: wide[board is theirs].get(name))
        matcher.pair_unique(_fingerprint)
    while matcher.pair_best() or (
        nameless and 2 * len(matcher.pairs) > fewest and matcher.pair_twin(*wide)
    ):
        pass
    if not ours.links or not theirs.links:
        matcher.pair_last_in_region()
    return {name: matcher.pairs[name] for name in ours.city_named if name in matcher.pairs}


def match_groups(
    ours: Mapping[str, Iterable[str]],
    theirs: Mapping[str, Iterable[str]],
    cities: Mapping[str, str],
) -> dict[str, str]:
    """Pair regions or zones by the cities that they share, the most first."""
    group_of = {city: group for group, members in theirs.items() for city in members}
    shared = Counter(
        (group, group_of[cities[city]])
        for group, members in ours.items()
        for city in members
        if cities.get(city) in group_of
    )
    pairs: dict[str, str] = {}
    for our, their in sorted(shared, key=lambda p: (-shared[p], folded(p[0]) != folded(p[1]))):
        if our not in pairs and their not in pairs.values():
            pairs[our] = their
    return pairs


def _our_names(
    pairs: Mapping[str, str], theirs: Collection[str], ours: Collection[str], title: str
) -> dict[str, str]:
    """What only they have keeps its name, unless we use that name for something else."""
    names = {name: f"{name} ({title})" if name in ours else name for name in theirs}
    return names | {their: our for our, their in pairs.items()}


def _without_umlauts(name: str) -> str:
    return folded(name).replace("ae", "a").replace("oe", "o").replace("ue", "u")


def _fingerprint(board: Map, name: str) -> Hashable | None:
    graph = board.graph
    marks = sorted((link["cost"], len(graph[other])) for other, link in graph[name].items())
    return tuple(marks) if len(marks) >= 3 else None


def _surroundings(board: Map) -> dict[str, int]:
    """A mark of all links within some steps of each city. It tells apart the spaces of a grid."""
    graph = board.graph
    marks = {name: 0 for name in board.city_named if graph[name]}
    for _ in range(_SURROUNDING_STEPS):
        marks = {
            name: hash(tuple(sorted((link["cost"], marks[b]) for b, link in graph[name].items())))
            for name in marks
        }
    return marks


@lru_cache(maxsize=16384)
def _likeness(first: str, second: str) -> float:
    a, b = folded(first)[:40], folded(second)[:40]
    ratio = SequenceMatcher(None, a, b).ratio()
    if [*filter(str.isdigit, a)] != [*filter(str.isdigit, b)]:
        return min(ratio, 0.6)
    # One is short for the other, as Frankfurt is.
    return max(ratio, 0.8) if min(len(a), len(b)) >= 4 and (a in b or b in a) else ratio


class _Matcher:
    def __init__(self, ours: Map, theirs: Map) -> None:
        self.ours, self.theirs = ours, theirs
        self.pairs: dict[str, str] = {}
        self.taken: set[str] = set()

    def left(self) -> tuple[list[str], list[str]]:
        return (
            [name for name in self.ours.city_named if name not in self.pairs],
            [name for name in self.theirs.city_named if name not in self.taken],
        )

    def pair(self, our: str, their: str) -> None:
        self.pairs[our] = their
        self.taken.add(their)

    def pair_unique(self, mark: Callable[[Map, str], Hashable | None]) -> None:
        """Pair two cities if they alone have some mark."""
        marked: dict[Hashable, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        for side, (board, names) in enumerate(
            zip((self.ours, self.theirs), self.left(), strict=True)
        ):
            for name in names:
                marked[mark(board, name)][side].append(name)
        for key, (ours, theirs) in marked.items():
            if key is not None and len(ours) == len(theirs) == 1:
                self.pair(ours[0], theirs[0])

    def pair_twin(self, our_marks: Mapping[str, int], their_marks: Mapping[str, int]) -> bool:
        """Pair one of the cities that no link tells apart, such as the two of a small island."""
        ours, theirs = self.left()
        marked = {their_marks[name]: name for name in theirs if name in their_marks}
        our = next((name for name in ours if our_marks.get(name) in marked), None)
        if our is not None:
            self.pair(our, marked[our_marks[our]])
        return our is not None

    def pair_last_in_region(self) -> None:
        regions = match_groups(self.ours.members, self.theirs.members, self.pairs)

        def region(board: Map, name: str) -> str | None:
            own = board.city_named[name].region
            return regions.get(own or "") if board is self.ours else own

        self.pair_unique(region)

    def pair_best(self) -> bool:
        """Pair cities that are each other's best candidate. False if there were none."""
        regions = match_groups(self.ours.members, self.theirs.members, self.pairs)
        scores = {}
        for our, their in self.candidates():
            if score := self.score(our, their):
                region = regions.get(self.ours.city_named[our].region or "", "")
                scores[our, their] = score + 0.1 * (region == self.theirs.city_named[their].region)
        seen: tuple[set[str], set[str]] = (set(), set())
        for our, their in sorted(scores, key=lambda pair: (-scores[pair], pair)):
            if our not in seen[0] and their not in seen[1]:
                self.pair(our, their)
            seen[0].add(our)
            seen[1].add(their)
        return bool(scores)

    def candidates(self) -> set[tuple[str, str]]:
        ours, theirs = self.left()
        if len(ours) * len(theirs) <= _ALL_PAIRS_UP_TO**2:
            return {(our, their) for our in ours for their in theirs}
        speller = Speller(theirs, most_errors=1)
        found = {(our, their) for our in ours for _, their in speller.lookalikes(our)}
        for our in ours:
            for known in self.pairs.keys() & self.ours.graph[our].keys():
                beside = self.theirs.graph[self.pairs[known]]
                found.update((our, their) for their in beside if their not in self.taken)
        return found

    def score(self, our: str, their: str) -> float:
        """How well the names and the links to paired cities agree, or 0 if not well enough."""
        our_links = {
            self.pairs[city]: link["cost"]
            for city, link in self.ours.graph[our].items()
            if city in self.pairs
        }
        their_links = {
            city: link["cost"]
            for city, link in self.theirs.graph[their].items()
            if city in self.taken
        }
        name = _likeness(our, their)
        if not our_links or not their_links:
            return name if name >= 0.75 else 0
        shared = our_links.keys() & their_links.keys()
        same_cost = sum(our_links[city] == their_links[city] for city in shared)
        links = (len(shared) + same_cost) / (2 * len(our_links | their_links))
        # One link in common is chance, unless there is little else that could differ.
        alike = len(self.ours.graph[our]) == len(self.theirs.graph[their])
        by_links = links >= 0.6 and (same_cost >= 2 or (alike and links == 1))
        by_both = (name >= 0.75 and links > 0) or (name >= 0.5 and links >= 0.4) or name >= 0.85
        return name + 2 * links if by_links or by_both else 0
