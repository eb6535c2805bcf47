"""Figures that no game can use, and figures that are probably slips."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

from mapkit.checks.findings import Finding
from mapkit.checks.phrases import cities_counted
from mapkit.checks.playability.counts import player_counts
from mapkit.checks.registry import check, code
from mapkit.model import PLAYER_COUNTS, Deck, Figures, FuelMarket, Map, Table
from mapkit.model.records import Named, Record
from mapkit.model.settings import BASE_FIGURES, STEPS, overlay
from mapkit.rules import read_rules
from mapkit.rules.catalogue.entry_costs import EntryCosts
from mapkit.text import Key, msg, one_of, plural

Path: TypeAlias = tuple[str | int, ...]


BAD_FIGURE = code(
    "bad-figure",
    "error",
    what="A figure is negative, or zero where a game needs one, or `players` is not 2 to 6.",
    why="No game can be set up from it.",
    mend="Correct the figure, or leave it out to get the base game's.",
    example="""
        figures:
          plant_limit: 0
    """,
)
ODD_FIGURE = code(
    "odd-figure",
    "warning",
    what="""
        Step 2 needs as many cities as the end, income falls as more cities are supplied, or a city
        has an entry cost that no rule charges.
    """,
    why="The game can be played, but this is usually a typing slip.",
    mend="Correct the figure, or accept the finding if you mean it.",
    example="""
        figures:
          step2_cities: 17
    """,
)
BAD_SLOTS = code(
    "bad-slots",
    "error",
    what="A city's `opens` is not Step 1, 2 or 3 for each of its `slots`, or a price is negative.",
    why="A slot with no Step would never open.",
    mend="Give one Step for each price, or leave `opens` out to get Steps 1, 2 and 3.",
    example="""
        cities:
          Aden: {region: North, slots: [10, 15], opens: [1, 2, 3]}
    """,
)

_AT_LEAST_ONE = ("zones", "cities", "plant_limit", "step2_cities", "end_cities")


def negatives(value: object, path: Path = ()) -> Iterator[tuple[Path, int]]:
    """The keys that lead to the first negative number of each table or list, and the number."""
    if isinstance(value, int):
        if value < 0:
            yield path, value
    elif isinstance(value, FuelMarket):
        for key, track in value.stated.items():
            yield from negatives(track, (*path, key))
    elif isinstance(value, Record):
        for key in value.keys_in_file():
            yield from negatives(getattr(value, key), (*path, key))
    elif isinstance(value, Table | tuple):
        for step, item in value.items() if isinstance(value, Table) else enumerate(value):
            found = list(negatives(item, (*path, item.name if isinstance(item, Named) else step)))
            yield from found
            if found and not isinstance(item, Record):
                return


@check(BAD_FIGURE, sees="played")
def bad_figures(board: Map) -> Iterator[Finding]:
    if not board.players or not set(board.players) <= set(PLAYER_COUNTS):
        message = msg('"{key}" must list counts from 2 to 6, as in [3, 4, 5].', key=Key("players"))
        yield BAD_FIGURE.finding(message, board.place("players"))
    yield from _bad(board.figures, "")
    if isinstance(board.deck, Deck):
        yield from _bad(board.deck.figures, board.deck.file)


def _bad(figures: Figures | None, file: str) -> Iterator[Finding]:
    if figures is None:
        return
    for path, value in negatives(figures):
        message = msg('"{key}" cannot be negative, and is {value}.', key=Key(path[0]), value=value)
        yield BAD_FIGURE.finding(message, figures.place(*path), file=file)
    for key in _AT_LEAST_ONE:
        if zero := [count for count, n in (getattr(figures, key) or {}).items() if n == 0]:
            message = msg('"{key}" must be at least 1.', key=Key(key))
            yield BAD_FIGURE.finding(message, figures.place(key, zero[0]), players=zero, file=file)
    if figures.income == ():
        message = msg('"{key}" needs at least one figure.', key=Key("income"))
        yield BAD_FIGURE.finding(message, figures.place("income"), file=file)


@check(ODD_FIGURE, unless={"bad-figure"}, sees="played")
def odd_figures(board: Map) -> Iterator[Finding]:
    priced = [city for city in board.city_named.values() if city.entry]
    if priced and not any(isinstance(rule, EntryCosts) for rule in read_rules(board)):
        yield ODD_FIGURE.finding(
            msg(
                '{city} has an "{key}" cost, which only the rule "{rule}" charges.',
                city=priced[0].name,
                key=Key("entry"),
                rule=Key(EntryCosts.name),
            ),
            priced[0].place("entry"),
            cities=[city.name for city in priced],
        )
    if board.figures is None:
        return
    figures = overlay(BASE_FIGURES, board.figures)
    step2, end = dict(figures.step2_cities or ()), dict(figures.end_cities or ())
    if late := [count for count in player_counts(board) if step2[count] >= end[count]]:
        yield ODD_FIGURE.finding(
            msg(
                "With {counts} players the game ends at {cities}, so Step 2, at {step2}, comes "
                "too late.",
                counts=one_of(late),
                cities=cities_counted(end[late[0]]),
                step2=step2[late[0]],
            ),
            board.figures.place("step2_cities" if board.figures.step2_cities else "end_cities"),
            players=late,
            about="step2_cities",
        )
    for cities, (fewer, more) in enumerate(pairwise(figures.income or ()), start=1):
        if more < fewer:
            message = plural(
                "Supplying {count:,} city earns {income}, and one fewer {before}.",
                "Supplying {count:,} cities earns {income}, and one fewer {before}.",
                cities,
                income=more,
                before=fewer,
            )
            yield ODD_FIGURE.finding(message, board.figures.place("income", cities), about="income")
            break


@check(BAD_SLOTS, sees="played")
def bad_slots(board: Map) -> Iterator[Finding]:
    for city in board.city_named.values():
        prices, steps = city.slot_prices, city.slot_steps
        if min(prices, default=0) < 0:
            key, fault = "slots", msg("{city} has a slot with a negative price.")
        elif (city.entry or 0) < 0:
            key, fault = "entry", msg("{city} has a negative entry cost.")
        elif len(steps) != len(prices):
            key = "opens"
            fault = plural(
                "{city} has {count:,} slot, but Steps for {steps}.",
                "{city} has {count:,} slots, but Steps for {steps}.",
                len(prices),
                steps=len(steps),
            )
        elif not set(steps) <= set(STEPS):
            key, fault = (
                "opens",
                msg("{city} has a slot that opens in a Step other than 1, 2 or 3."),
            )
        else:
            continue
        message = fault.with_values(city=city.name)
        yield BAD_SLOTS.finding(message, city.place(key), cities=[city.name])
