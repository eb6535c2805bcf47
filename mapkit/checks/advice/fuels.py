"""Fuels that nobody needs, or that players would mistake for each other."""

from collections.abc import Iterator
from functools import partial

from mapkit.checks.advice.colors import BAD_COLOR, color_meant, commented_color
from mapkit.checks.findings import Finding, Fix
from mapkit.checks.playability.counts import SETTINGS_UNSETTLED
from mapkit.checks.registry import check, code
from mapkit.formats.deckfile import deck_of
from mapkit.model import FUELS, Map, MapFuel
from mapkit.model.fuels import look_alike, spare_look
from mapkit.model.nodes import Place
from mapkit.model.settings import is_color
from mapkit.rules import extra_cards
from mapkit.rules.deck_edits import add_plants_for
from mapkit.rules.fuel_edits import change_fuel
from mapkit.text import Key, msg, paragraph

UNBURNT_FUEL = code(
    "unburnt-fuel",
    "warning",
    what="A fuel is on sale, and no plant of the deck burns it.",
    why="Its track takes up room, and nobody can ever buy from it.",
    mend="Add plants that burn it under `deck`, let hybrids burn it, or drop it.",
    example="""
        fuel:
          gas: {track: {3: 6, 5: 6}, start: 6, resupply: [2, 3, 3]}
    """,
)
FUELS_LOOK_ALIKE = code(
    "fuels-look-alike",
    "warning",
    what="Two fuels have tokens of one shape, or of nearly the same colour.",
    why="Players tell tokens apart by both, and some players by shape alone.",
    mend="Give one of them another `color` or `shape`.",
    example="""
        fuel:
          garbage: {shape: square}
    """,
)


@check(UNBURNT_FUEL, unless=SETTINGS_UNSETTLED | {"too-few-plants"}, sees="played")
def unburnt_fuels(board: Map) -> Iterator[Finding]:
    fuels = board.fuel_table
    cards = (*deck_of(board).plants, *(card for _, card in extra_cards(board)))
    burnt = {fuel.key for card in cards for fuel in fuels.burnt_by(card)}
    for fuel in fuels:
        if fuel.key not in burnt and fuel.track.tokens and fuel.track.prices:
            drop = partial(change_fuel, key=fuel.key, drop=True)
            yield UNBURNT_FUEL.finding(
                paragraph(
                    msg("No plant burns {fuel}.", fuel=fuel.name),
                    msg('Add some under "{key}".', key=Key("deck")),
                ),
                _place(board, fuel) if fuel.key not in FUELS else board.place("deck"),
                fixes=[
                    Fix(
                        msg("Add five plants that burn it"),
                        False,
                        partial(add_plants_for, fuel=fuel.key),
                    ),
                    Fix(msg("Drop {fuel}", fuel=fuel.name), False, drop),
                ],
                about=fuel.key,
            )


@check(FUELS_LOOK_ALIKE, BAD_COLOR, sees="played")
def fuel_looks(board: Map) -> Iterator[Finding]:
    fuels = board.fuel_table
    color, shape = spare_look((f.color for f in fuels), (f.shape for f in fuels))
    for index, later in enumerate(fuels):
        yield from _bad_color(board, later)
        for earlier in fuels.fuels[:index]:
            same_shape = later.shape == earlier.shape
            if not same_shape and not look_alike(later.color, earlier.color):
                continue
            key = "shape" if same_shape else "color"
            # The one whose look the map has chosen is the one to change.
            fuel, other = (later, earlier) if getattr(later.track, key) else (earlier, later)
            if same_shape:
                message = msg("{fuel} tokens have the same shape as {other} tokens.")
                fix = Fix(
                    msg("Give it an unused shape"),
                    False,
                    partial(change_fuel, key=fuel.key, shape=shape),
                )
            else:
                message = msg("{fuel} tokens have nearly the same colour as {other} tokens.")
                fix = Fix(
                    msg("Give it an unused colour"),
                    False,
                    partial(change_fuel, key=fuel.key, color=color),
                )
            yield FUELS_LOOK_ALIKE.finding(
                message.with_values(fuel=fuel.title, other=other.name),
                _place(board, fuel, key),
                fixes=[fix],
                about=fuel.key,
            )


def _bad_color(board: Map, fuel: MapFuel) -> Iterator[Finding]:
    typed = fuel.track.color
    if typed is None and (meant := commented_color(board, fuel.track)):
        message = msg('The colour of {name} needs quotes. Without them, "#" starts a comment.')
    elif typed is not None and not is_color(typed):
        message = msg('The colour of {name}, "{color}", is not of the form "#rrggbb".', color=typed)
        meant = color_meant(typed)
    else:
        return
    recolor = partial(change_fuel, key=fuel.key, color=meant or fuel.color)
    fix = Fix(msg('Write it as "{color}"', color=meant or fuel.color), bool(meant), recolor)
    place = _place(board, fuel, "color")
    yield BAD_COLOR.finding(message.with_values(name=fuel.name), place, fixes=[fix], about=fuel.key)


def _place(board: Map, fuel: MapFuel, *path: str) -> Place | None:
    return fuel.track.place(*path) or board.place("fuel")
