"""The part of a map that a rule is about."""

from collections.abc import Iterator
from dataclasses import dataclass

from mapkit.game import Ruleset
from mapkit.game.area_needs import totals
from mapkit.model import Map
from mapkit.rules.rule import Problem
from mapkit.wording import listed


@dataclass(frozen=True)
class Places:
    """Some cities and whole regions, in which a house gives a right."""

    cities: tuple[str, ...]
    regions: tuple[str, ...]

    def __str__(self) -> str:
        return listed((*self.regions, *self.cities), "or")

    def members(self, board: Map) -> frozenset[str]:
        inside = (city for region in self.regions for city in board.members.get(region, ()))
        return frozenset((*self.cities, *inside))

    def require_some(self) -> Iterator[Problem]:
        if not self.cities and not self.regions:
            yield Problem("invalid", 'It needs "cities" or "regions", to say where it applies.')

    def require_in_play(self, rules: Ruleset, loss: str) -> Iterator[Problem]:
        """An area without the places is the players' choice. All without them is a mistake."""
        members, areas = self.members(rules.board), rules.play_areas
        total = totals(rules, lambda city: city.name in members)
        if areas.areas and not areas.sampled and not any(map(total, areas.areas)):
            message = f"{listed((*self.regions, *self.cities))} can never be in play, so {loss}."
            path = ("regions" if self.regions else "cities",)
            yield Problem("misfit", message, path, self.cities, self.regions)
