"""The map's fuels, and its own market."""

from collections.abc import Iterator

from mapkit.checks.findings import Finding
from mapkit.checks.playability.figures import Path, negatives
from mapkit.checks.registry import check, code
from mapkit.limits import MAX_FUELS
from mapkit.model import Map, MapFuel
from mapkit.model.deck import PLAIN_KINDS
from mapkit.model.settings import plain_word
from mapkit.rules import read_rules
from mapkit.rules.parameters import track_faults
from mapkit.rules.rule import FUEL_MARKET
from mapkit.text import Key, Message, all_of, msg, paragraph
from mapkit.text.phrases import suggestion

BAD_FUEL_TABLE = code(
    "bad-fuel-table",
    "error",
    what="""
        A fuel starts with more tokens than its track has places or the game has tokens, a resupply
        row is not three figures, a figure is negative, or a new fuel lacks its track or resupply.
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


BAD_FUELS = code(
    "bad-fuels",
    "error",
    what=f"""
        A map has no fuel or more than {MAX_FUELS}, two fuels share a name, or a fuel has the name
        of a kind of plant.
    """,
    why="The market cannot be laid out, or a card or a rule could mean either of two things.",
    mend="Drop a fuel, bring one back, or give one another `name`.",
    example="""
        fuel:
          garbage: {name: oil}
    """,
)


@check(BAD_FUELS, sees="played")
def fuel_list(board: Map) -> Iterator[Finding]:
    fuels = [fuel for fuel in board.fuel_table.declared if not fuel.track.drop]
    if not fuels:
        message = msg("The map drops every fuel. A game needs at least one.")
        yield BAD_FUELS.finding(message, board.place("fuel"))
    elif len(fuels) > MAX_FUELS:
        message = msg(
            "The map has {count} fuels, and a game has at most {limit}: {fuels}.",
            count=len(fuels),
            limit=MAX_FUELS,
            fuels=all_of((fuel.name for fuel in fuels), most=MAX_FUELS + 1),
        )
        yield BAD_FUELS.finding(message, fuels[MAX_FUELS].track.place())
        return
    owners = {fuel.key: fuel for fuel in fuels}
    for fuel in fuels:
        name = plain_word(str(fuel.name))
        place = fuel.track.place("name") if fuel.track.name else fuel.track.place()
        if taken := [word for word in (name, fuel.key) if word in PLAIN_KINDS]:
            message = msg(
                '"{name}" is a kind of plant, so no fuel can have that name.', name=taken[0]
            )
            yield BAD_FUELS.finding(message, place)
        elif (other := owners.setdefault(name, fuel)) is not fuel:
            message = msg(
                'Two fuels are called "{name}": those under "{key}" and "{other_key}".',
                name=fuel.name,
                key=other.key,
                other_key=fuel.key,
            )
            yield BAD_FUELS.finding(message, place)


@check(BAD_FUEL_TABLE, unless=["bad-fuels"], sees="played")
def fuel_tables(board: Map) -> Iterator[Finding]:
    if board.fuel is None:
        return
    fuels = board.fuel_table
    if below_zero := list(negatives(board.fuel)):
        for path, value in below_zero:
            message = msg(
                'The {fuel}\'s "{key}" cannot be negative, and has {value}.',
                fuel=fuels.name(str(path[0])),
                key=path[1],
                value=value,
            )
            yield BAD_FUEL_TABLE.finding(message, board.fuel.place(*path))
        return
    split = any(FUEL_MARKET in rule.replaces for rule in read_rules(board))
    for fuel in fuels:
        for path, fault in _supply_faults(fuel) if split else _faults(fuel, board):
            yield BAD_FUEL_TABLE.finding(
                fault, board.fuel.place(board.fuel.key_for(fuel.key), *path)
            )


def _faults(fuel: MapFuel, board: Map) -> Iterator[tuple[Path, Message]]:
    track = fuel.track
    if track.track is None:
        others = (word for word in board.fuel_table.words if board.fuel_table.key(word) != fuel.key)
        message = msg(
            '{fuel} is a new fuel, so it needs a "{key}", with the number of places at each price, '
            'and a "{other_key}".',
            fuel=fuel.title,
            key=Key("track"),
            other_key=Key("resupply"),
        )
        yield (), paragraph(message, suggestion(fuel.key, others))
        return
    yield from track_faults(track, fuel.name, board.players)
    start, tokens = track.start or 0, track.tokens or 0
    if tokens < start <= len(track.prices):
        message = msg(
            "The {fuel} starts with {start} tokens, and the game has only {tokens}.",
            fuel=fuel.name,
            start=start,
            tokens=tokens,
        )
        yield ("start",), message


def _supply_faults(fuel: MapFuel) -> Iterator[tuple[Path, Message]]:
    if fuel.track.tokens is None:
        message = msg(
            '{fuel} is a new fuel, so it needs "{key}": the supply that the markets share.',
            fuel=fuel.title,
            key=Key("tokens"),
        )
        yield (), message
