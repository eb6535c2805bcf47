"""Keys that are unknown, misspelled or given twice."""

from collections.abc import Iterator
from functools import partial

from mapkit.checks.findings import Finding, Fix
from mapkit.checks.registry import check, code
from mapkit.checks.stray_keys import Stray, drop_key, keep_as_own, strays, take_key
from mapkit.model import ByPlayers, City, Deck, FuelMarket, Map, Region, Table
from mapkit.model.records import parts
from mapkit.model.settings import fuel_meant
from mapkit.text import Key, Message, all_of, msg, paragraph
from mapkit.text.phrases import suggestion

MISSPELLED_KEY = code(
    "misspelled-key",
    "error",
    what="A key is not one of Mapkit's, but is very like one that is left unset.",
    why="Its value is ignored, so the game would not be the one that you wrote down.",
    mend="Correct the key. If it is a note of your own, start it with `x-`.",
    example="""
        fule:
          coal: {start: 21}
    """,
)
UNKNOWN_KEY = code(
    "unknown-key",
    "warning",
    what="A key is not one of Mapkit's, or a table has a row that cannot apply.",
    why="It is kept in the file, but has no effect.",
    mend="Remove it, or start it with `x-` to mark it as your own.",
    example="""
        cities:
          Aden: {region: North, population: 5000}
    """,
)
DUPLICATE_KEY = code(
    "duplicate-key",
    "error",
    what="A key is given twice in one place.",
    why="Only the first counts, and other programs that read YAML take only the last.",
    mend="Keep one of the two. If both are lists, join them.",
    example="""
        cities:
          Aden: {region: North, region: South}
    """,
)


@check(MISSPELLED_KEY, UNKNOWN_KEY, DUPLICATE_KEY, sees="written")
def stray_keys(board: Map) -> Iterator[Finding]:
    # A deck may come from a file of its own.
    files = {id(part): d.file for d in [board.deck] if isinstance(d, Deck) for part in parts(d)}
    for stray in strays(board):
        if stray.is_repeat:
            kind, (message, fixes) = DUPLICATE_KEY, _repeated(stray)
        elif stray.value is not None:
            kind, (message, fixes) = MISSPELLED_KEY, _misspelled(stray)
        else:
            kind, (message, fixes) = UNKNOWN_KEY, _unknown(stray)
        yield kind.finding(
            message,
            stray.pair[0].place,
            cities=[stray.owner.name] if isinstance(stray.owner, City) else [],
            regions=[stray.owner.name] if isinstance(stray.owner, Region) else [],
            fixes=fixes,
            file=files.get(id(stray.owner), ""),
            about=stray.pair[0].text,
        )


def _repeated(stray: Stray) -> tuple[Message, list[Fix]]:
    take, drop = partial(take_key, stray=stray), partial(drop_key, stray=stray)
    message = msg('"{key}" is given twice, and only the first counts.', key=stray.key)
    if stray.value is None or stray.meant is None:
        return message, [Fix(msg("Keep the first"), False, drop)]
    if stray.value == getattr(stray.owner, stray.meant):
        return msg('"{key}" is given twice.', key=stray.key), [
            Fix(msg("Remove the repeat"), True, drop)
        ]
    if stray.continues_a_list:
        return message, [Fix(msg("Join the two lists"), False, take)]
    return message, [
        Fix(msg("Keep the first"), False, drop),
        Fix(msg("Keep the second"), False, take),
    ]


def _misspelled(stray: Stray) -> tuple[Message, list[Fix]]:
    # Nothing in a game depends on these.
    harmless = stray.meant in ("color", "author", "notes", "sources", "label", "at", "via", "badge")
    if stray.lacks_space:
        fix = Fix(msg("Add the space"), harmless, partial(take_key, stray=stray))
        return msg('"{key}" needs a space after its colon.', key=stray.key), [fix]
    return msg(
        '"{key}" is not known here. Did you mean "{name}"?', key=stray.key, name=stray.meant
    ), [
        Fix(
            msg('Change it to "{name}"', name=stray.meant), harmless, partial(take_key, stray=stray)
        ),
        Fix(msg('Keep it as "x-{key}"', key=stray.key), False, partial(keep_as_own, stray=stray)),
    ]


def _unknown(stray: Stray) -> tuple[Message, list[Fix]]:
    hint: Message
    if isinstance(stray.owner, ByPlayers):
        hint = msg("The rows are player counts, from 2 to 6.")
    elif isinstance(stray.owner, Table):
        hint = msg("The rows are prices, as whole numbers.")
    elif isinstance(stray.owner, FuelMarket) and not fuel_meant(stray.key):
        hint = msg('A new fuel needs keys of its own, such as "{key}".', key=Key("track"))
    else:
        keys = stray.known_keys
        hint = suggestion(stray.key, keys) or msg("The keys here are {keys}.", keys=all_of(keys))
    # Neither is safe to do unasked: it would bury what the designer meant to have an effect.
    return paragraph(msg('"{key}" is not known here, and is ignored.', key=stray.key), hint), [
        Fix(msg('Keep it as "x-{key}"', key=stray.key), False, partial(keep_as_own, stray=stray)),
        Fix(msg("Remove it"), False, partial(drop_key, stray=stray)),
    ]
