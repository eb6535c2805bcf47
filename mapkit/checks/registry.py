"""Every code and every check. CONTRIBUTING.md shows how a module declares them."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from types import ModuleType
from typing import Literal, TypeAlias

from mapkit.checks.findings import Finding, Fix, Link, Severity
from mapkit.model import Map, Point
from mapkit.model.nodes import Place
from mapkit.text import Message

# Every module in these folders is loaded. Those named run first, in this order, since `unless`
# and the order of findings at one place depend on it. Any other follows them.
_FOLDERS = {
    "structure": ("keys", "repeats", "references", "links", "gaps", "groups", "imported"),
    "playability": (
        "figures",
        "fuel",
        "deck",
        "rules",
        "supplies",
        "deck_rules",
        "idle_rules",
        "contradictions",
        "areas",
        "dead_ends",
        "money",
    ),
    "advice": (
        "variants",
        "names",
        "regions",
        "colors",
        "fuels",
        "network",
        "places",
        "crossings",
        "lengths",
    ),
}
# Only these may give errors. They are loaded before every game, and so must not import shapely.
_ERROR_FOLDERS = ("structure", "playability")
# These only declare codes, which others give.
_OTHER_MODULES = ("acceptance", "playtests", "compare.codes")

# Once one of these is found, cities are missing from their regions or from the network, and a
# check of the whole would only repeat it. For `unless`.
REGIONS_UNSETTLED = frozenset({"no-cities", "no-regions", "city-without-region", "unknown-region"})
LINKS_UNSETTLED = frozenset({"no-cities", "no-links", "city-without-links", "unknown-city"})

# The map as it is written, with misspelled keys put right, with misspelled names too, or
# with its edition's changes as well.
View: TypeAlias = Literal["written", "keyed", "meant", "played"]
Logic: TypeAlias = Callable[[Map], Iterable[Finding]]


@dataclass(frozen=True)
class Code:
    """A kind of finding, with what `mapkit explain` says of it."""

    name: str
    severity: Severity
    what: str
    why: str
    mend: str
    # Lines of a map file that give the finding.
    example: str
    # Whether `accept:` can silence it. No error that would break a game can be.
    acceptable: bool

    def finding(
        self,
        text: Message,
        place: Place | None = None,
        *,
        cities: Iterable[str] = (),
        regions: Iterable[str] = (),
        links: Iterable[Link] = (),
        players: Iterable[int] = (),
        at: Point | None = None,
        fixes: Iterable[Fix] = (),
        file: str = "",
        about: str = "",
    ) -> Finding:
        """`cities` gains the ends of `links`. `file` is only for a place outside the map's own."""
        pairs = tuple(links)
        line, column, end_line, end_column = place[:4] if place else (None, None, None, None)
        return Finding(
            self.name,
            self.severity,
            text,
            file or (place.file if place else ""),
            line,
            column,
            end_line,
            end_column,
            cities=tuple(dict.fromkeys((*cities, *(end for pair in pairs for end in pair)))),
            regions=tuple(regions),
            links=pairs,
            players=tuple(players),
            at=at,
            fixes=tuple(fixes),
            about=about,
        )


@dataclass(frozen=True)
class Check:
    run: Logic
    codes: tuple[Code, ...]
    unless: frozenset[str]
    sees: View


_codes: dict[str, Code] = {}
_checks: list[Check] = []


def code(
    name: str,
    severity: Severity,
    *,
    what: str,
    why: str,
    mend: str,
    example: str,
    acceptable: bool = False,
) -> Code:
    """Declare a code. Warnings and notes can always be accepted, errors only if `acceptable`."""
    if name in _codes:
        raise ValueError(f"The code {name} is declared twice.")
    texts = (" ".join(text.split()) for text in (what, why, mend))
    what, why, mend = texts
    acceptable = acceptable or severity != "error"
    _codes[name] = Code(name, severity, what, why, mend, inspect.cleandoc(example), acceptable)
    return _codes[name]


def check(
    *codes: Code, unless: Iterable[str] = (), sees: View = "meant"
) -> Callable[[Logic], Logic]:
    """Register a function that gives findings of these codes.

    One cause should give one finding. So the check is skipped once an earlier one has given a code
    in `unless`, and by default it sees the map with its slips put right.
    """

    def register(run: Logic) -> Logic:
        is_advice = run.__module__.startswith("mapkit.checks.advice.")
        if is_advice and any(code.severity == "error" for code in codes):
            folders = " or ".join(_ERROR_FOLDERS)
            raise ValueError(f"{run.__name__} gives an error, so it belongs in {folders}.")
        _checks.append(Check(run, codes, frozenset(unless), sees))
        return run

    return register


def checks(errors_only: bool = False) -> list[Check]:
    """In the order in which they run, whatever order their modules were imported in."""
    folders = _ERROR_FOLDERS if errors_only else _FOLDERS
    modules = [module for folder in folders for module in _modules_in(folder)]
    found = [one for module in modules for one in _checks if one.run.__module__ == module]
    if errors_only:
        return [c for c in found if any(code.severity == "error" for code in c.codes)]
    return found


def codes() -> Mapping[str, Code]:
    """Every code by its name, in the order of the alphabet."""
    for folder in _FOLDERS:
        _modules_in(folder)
    for name in _OTHER_MODULES:
        _load(name)
    return dict(sorted(_codes.items()))


def code_named(name: str) -> Code | None:
    return _codes.get(name) or codes().get(name)


@cache
def _modules_in(folder: str) -> list[str]:
    """Loads them, and gives their full names."""
    present = sorted(module.name for module in pkgutil.iter_modules(_load(folder).__path__))
    names = dict.fromkeys((*_FOLDERS[folder], *present))
    return [_load(f"{folder}.{name}").__name__ for name in names]


def _load(name: str) -> ModuleType:
    return importlib.import_module(f"mapkit.checks.{name}")
