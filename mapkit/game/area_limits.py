"""What designers' rules demand of a play area: places in it, and links that are no borders."""

from mapkit.game.areas import AreaFinder, Joined, PlayArea, PlayAreas
from mapkit.model import Map
from mapkit.text import Message, all_of, msg


class AreaLimits:
    def __init__(self, board: Map) -> None:
        self.board = board
        self.required: frozenset[str] = frozenset()
        # Required cities that have no region. Each joins any area that it has a link to.
        self.outside: tuple[str, ...] = ()
        # Links that can be built over, but do not make two zones neighbours.
        self.no_borders: frozenset[frozenset[str]] = frozenset()
        self._last: tuple[PlayAreas, PlayAreas] | None = None

    def require(self, names: frozenset[str]) -> None:
        cities = [city for city in self.board.city_named.values() if city.name in names]
        self.required |= {city.name for city in cities if city.region is not None}
        outside = (city.name for city in cities if city.region is None)
        self.outside = tuple(dict.fromkeys((*self.outside, *outside)))

    def narrowed(self, found: PlayAreas, finder: AreaFinder, joined: Joined) -> PlayAreas:
        if not (self.required or self.outside or self.no_borders):
            return found
        if self._last is None or self._last[0] is not found:
            reasons = {area: self.refusal(area, finder, joined) for area in found.areas}
            areas = tuple(self.completed(area) for area, why in reasons.items() if why is None)
            refused = next(filter(None, reasons.values()), None)
            self._last = found, found._replace(areas=areas, refused=refused)
        return self._last[1]

    def refusal(self, area: PlayArea, finder: AreaFinder, joined: Joined) -> Message | None:
        if self.required.difference(area.cities):
            return msg("{places} must be in play.", places=all_of(self.required_places(), most=6))
        if self.no_borders and joined == "whole" and not self._touches(area, finder):
            return msg("A link that joins its parts does not make them neighbours.")
        return None

    def completed(self, area: PlayArea) -> PlayArea:
        """With the required cities that have no region."""
        cities = list(area.cities)
        for _ in self.outside:
            cities += [
                name
                for name in self.outside
                if name not in cities and any(self.board.link(name, other) for other in cities)
            ]
        return area._replace(cities=tuple(cities))

    def outside_of(self, area: PlayArea) -> list[str]:
        return [name for name in self.outside if name in area.cities]

    def required_places(self) -> list[str]:
        whole = [
            r for r, names in self.board.members.items() if names and self.required >= set(names)
        ]
        cities = (self.board.city_named[name] for name in sorted(self.required))
        return whole + [city.name for city in cities if city.region not in whole]

    def _touches(self, area: PlayArea, finder: AreaFinder) -> bool:
        """Whether its zones, or its cities if it has none, hang together by the other links."""
        part_of = {city: city for city in area.cities}
        part_of.update({city: zone for zone in area.zones for city in finder.members[zone]})
        borders = [
            {part_of[city] for city in ends}
            for ends in self.board.links.keys() - self.no_borders
            if ends <= part_of.keys()
        ]
        reached = set(list(part_of.values())[:1])
        while more := [pair for pair in borders if pair & reached and not pair <= reached]:
            reached.update(*more)
        return reached == set(part_of.values())
