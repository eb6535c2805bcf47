"""Checks that several rules make of their parameters."""

from collections.abc import Iterable, Iterator

from mapkit.game import Ruleset
from mapkit.model.deck import PlantKind
from mapkit.rules.phrases import plants_in_words
from mapkit.rules.rule import Problem, Rule


def require_some(rule: Rule, key: str, noun: str) -> Iterator[Problem]:
    if not getattr(rule, key):
        yield Problem("invalid", f'"{key}" must name at least one {noun}.', (key,))


def require_positive(rule: Rule, key: str) -> Iterator[Problem]:
    if getattr(rule, key) == 0:
        yield Problem("invalid", f'"{key}" must be at least 1.', (key,))


def require_step(rule: Rule, key: str) -> Iterator[Problem]:
    if getattr(rule, key) not in (2, 3):
        yield Problem("invalid", f'"{key}" must be 2 or 3.', (key,))


def require_plants(fuels: Iterable[PlantKind], rules: Ruleset) -> Iterator[Problem]:
    if not any(plant.fuel in fuels for plant in rules.plants):
        message = f"The deck has no {plants_in_words(fuels)} plant, so the rule does nothing."
        yield Problem("doubtful", message, ("fuels",))
