"""What the catalogue, the docs and the editor say of a kind of rule."""

import inspect
from collections.abc import Mapping

from mapkit.formats.shapes import record_shape
from mapkit.model import ByPlayers
from mapkit.rules.phrases import figures_in_words
from mapkit.rules.rule import Rule


def summary_of(rule: type[Rule]) -> str:
    return " ".join((inspect.getdoc(rule) or "").split())


def parameters_of(rule: type[Rule]) -> dict[str, str]:
    """Each parameter's description, with its default."""
    fields = record_shape(rule).fields.values()
    return {field.key: field.about + _default(field.default) for field in fields}


def example_of(rule: type[Rule]) -> str:
    """An entry of a map's `rules`."""
    return f"- {rule.name}: {rule.example}" if rule.example else f"- {rule.name}"


def _default(value: object) -> str:
    if value is None or value in ((), ""):
        return ""
    if isinstance(value, Mapping) and not isinstance(value, ByPlayers):
        value = ", ".join(f"{count} at {price}" for price, count in value.items())
    elif isinstance(value, Mapping):
        value = {n: "/".join(map(str, v)) if isinstance(v, tuple) else v for n, v in value.items()}
        value = figures_in_words(value)
    elif isinstance(value, tuple):
        value = ", ".join(map(str, value))
    elif isinstance(value, bool):
        value = str(value).lower()
    return f" Default: {value}."
