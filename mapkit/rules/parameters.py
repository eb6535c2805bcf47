"""What the parameters of several rules share: checks of their values, and places on the map."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mapkit.game import Ruleset
from mapkit.game.area_needs import totals
from mapkit.limits import MAX_NUMBER
from mapkit.model import FuelTrack, Map
from mapkit.model.deck import PlantKind
from mapkit.model.settings import PLAYER_COUNTS, STEPS
from mapkit.rules.phrases import plants_in_words
from mapkit.rules.rule import Problem, Rule
from mapkit.wording import counted, listed


def require_some(rule: Rule, key: str, noun: str) -> Iterator[Problem]:
    if not getattr(rule, key):
        yield Problem("invalid", f'"{key}" must name at least one {noun}.', (key,))


def require_positive(rule: Rule, key: str) -> Iterator[Problem]:
    if getattr(rule, key) == 0:
        yield Problem("invalid", f'"{key}" must be at least 1.', (key,))


def require_step(rule: Rule, key: str) -> Iterator[Problem]:
    if getattr(rule, key) not in (2, 3):
        yield Problem("invalid", f'"{key}" must be 2 or 3.', (key,))


def require_plants(fuels: tuple[PlantKind, ...], rules: Ruleset) -> Iterator[Problem]:
    if not any(plant.kind in fuels for plant in rules.plants):
        message = f"The deck has no {plants_in_words(fuels)} plant, so the rule does nothing."
        yield Problem("doubtful", message, ("fuels",))


def track_problems(
    track: FuelTrack, title: str, players: Iterable[int]
) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """The keys that lead to each fault, and a sentence. `title` is such as "the coal"."""
    subject = title[:1].upper() + title[1:]
    if track.track is None:
        yield (), f'{subject} needs a "track": the number of places at each price.'
    elif (places := sum(track.track.values())) > MAX_NUMBER:
        yield ("track",), f"{subject} track passes the limit of {MAX_NUMBER:,} places."
    elif track.start is not None and track.start > places:
        room = counted(places, "place")
        yield ("start",), f"{subject} starts with {track.start} tokens, on a track of {room}."
    rows = dict(track.resupply or ())
    if lacking := [n for n in players if n not in rows and n in PLAYER_COUNTS]:
        yield ("resupply",), f'{subject} needs a "resupply" row for {listed(lacking)} players.'
    if wrong := [count for count, row in rows.items() if len(row) != len(STEPS)]:
        yield (
            ("resupply", wrong[0]),
            f"{subject} resupply for {listed(wrong)} players must be three figures, for Steps 1, "
            f"2 and 3, and has {len(rows[wrong[0]])}.",
        )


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
