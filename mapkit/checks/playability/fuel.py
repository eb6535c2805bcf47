"""The map's own fuel market."""

from collections.abc import Iterator

from mapkit.checks.findings import Finding
from mapkit.checks.playability.figures import negatives
from mapkit.checks.registry import check, code
from mapkit.model import FUELS, Map
from mapkit.model.settings import BASE_FUEL, overlay
from mapkit.rules import read_rules
from mapkit.rules.parameters import track_faults
from mapkit.rules.rule import FUEL_MARKET
from mapkit.text import msg
from mapkit.text.terms import fuel_name

BAD_FUEL_TABLE = code(
    "bad-fuel-table",
    "error",
    what="""
        A fuel starts with more tokens than its track has places or the game has tokens, a resupply
        row is not three figures, or a figure is negative.
    """,
    why="The market cannot be laid out or refilled.",
    mend="""
        Correct the figures. What you leave out is the base game's, so a shorter `track` or fewer
        `tokens` may need a smaller `start` too.
    """,
    example="""
        fuel:
          uranium: {start: 14}
    """,
)


@check(BAD_FUEL_TABLE, sees="played")
def fuel_tables(board: Map) -> Iterator[Finding]:
    if board.fuel is None:
        return
    if below_zero := list(negatives(board.fuel)):
        for path, value in below_zero:
            message = msg(
                'The {fuel}\'s "{key}" cannot be negative, and has {value}.',
                fuel=fuel_name(str(path[0])),
                key=path[1],
                value=value,
            )
            yield BAD_FUEL_TABLE.finding(message, board.fuel.place(*path))
        return
    if any(FUEL_MARKET in rule.replaces for rule in read_rules(board)):
        return
    for fuel, track in zip(FUELS, overlay(BASE_FUEL, board.fuel).tracks, strict=True):
        if track is None:
            continue
        for path, fault in track_faults(track, fuel_name(fuel), board.players):
            yield BAD_FUEL_TABLE.finding(fault, board.fuel.place(fuel, *path))
        start, tokens = track.start or 0, track.tokens or 0
        if tokens < start <= len(track.prices):
            message = msg(
                "The {fuel} starts with {start} tokens, and the game has only {tokens}.",
                fuel=fuel_name(fuel),
                start=start,
                tokens=tokens,
            )
            yield BAD_FUEL_TABLE.finding(message, board.fuel.place(fuel, "start"))
