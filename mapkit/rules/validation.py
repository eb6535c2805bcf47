"""Checks that several rules make of their parameters, and that any fuel track must pass."""

from collections.abc import Iterable, Iterator

from mapkit.game import Ruleset
from mapkit.limits import MAX_NUMBER
from mapkit.model import FuelTrack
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
