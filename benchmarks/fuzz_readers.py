"""Damage maps, decks, saved games and other programs' files: only MapkitError may escape.

A map that is accepted must also check, export, save and read back; a deck must read back; and a
game must print, read back and let bots play on. A file comes from its reader and its seed alone, so
a find comes again with: fuzz_readers.py READER --seed SEED --files 1 --keep FOLDER
"""

import argparse
import contextlib
import copy
import io
import json
import re
import sys
import tempfile
import traceback
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml
from fuzz_samples import OWN_RULES, SMALL_MAP, samples_of

from mapkit.bots import make_bot
from mapkit.checks import check_map
from mapkit.cli.main import main as mapkit
from mapkit.errors import MapkitError
from mapkit.formats.deckfile import deck_text, load_deck, parse_deck
from mapkit.formats.exporters import EXPORTS
from mapkit.formats.file_types import FILE_TYPES
from mapkit.formats.loader import open_files
from mapkit.formats.mapfile import load_map, parse_map, save_map
from mapkit.formats.shipped import board_names, board_path, deck_names, deck_path
from mapkit.model import Map
from mapkit.play import Seat, playable_rules
from mapkit.play import saved_game as saved
from mapkit.play.match import Match, Options, load_match

TABLES = (
    ("germany", "original", 3),
    ("germany", "recharged", 2),
    ("korea", "original", 3),
    ("japan", "original", 4),
    ("china", "original", 3),
    ("benelux", "original", 3),
    ("australia", "original", 3),
    ("south-africa", "original", 3),
    ("india", "original", 3),
    ("manhattan", "original", 3),
)
ODD: tuple[Any, ...] = (
    *(None, True, False, 0, -1, 1, 7, 10**30, 1.5, float("nan"), [], {}, [[]], [-1, 0, 0, 1]),
    *("", "x", "step3", "\ud800", "\n\x1b[2J", "robot:", "robot:,,,,", "standard:x", "own"),
)
ODD_TEXT = (
    *(mark.encode() for mark in "\"'\\,;:|#&*!?<>[]{}()=/.-+ \t\r\n\0\x85\xa0\u2028\ufeff²٣İ😀"),
    *(
        b"\xff",
        b"0",
        b"-1",
        b"1e999",
        b"1e-320",
        b"1e11",
        b"nan",
        b"9" * 5000,
        b"x" * 1100,
        b"1,171",
    ),
    *(b"null", b'""', b"[]", b"{}", b"\\ud800", b"&#0;", b"&#xD800;", b"&#" + b"9" * 5000 + b";"),
    *(
        b"<<: ",
        b"&a ",
        b"*a ",
        b"\n---\n",
        b"sep=",
        b"cities",
        b"regions",
        b"links",
        b"name",
        b"id",
    ),
    *(b"from", b"to", b"cost", b"region", b"color", b"lat", b"lon", b"x", b"y", b"at", b"Total"),
)


def saved_game(board: Map, edition: Any, players: int) -> str:
    options = Options(edition=edition)
    seats = [Seat(f"P{n}", "standard" if n else "robot") for n in range(players)]
    match = Match.start(playable_rules(options.on(board), players), seats, 1, None, options)
    while not match.game.over and (bot := match.bots[match.game.state.turn]):
        match.timeline.apply(bot.choose(match.game.state))
    return match.text()


def places(holder: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(holder, dict | list):
        for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
            yield holder, key
            yield from places(holder[key])


def altered_game(sample: bytes, rng: Random) -> bytes:
    """With check digits made to fit, or nothing would get past them."""
    data = json.loads(sample)
    del data["actions"][rng.choice([0, 9, 60, 999]) :]
    top = rng.choice([*data, "actions", "actions", "market", "pile", "shuffles", "seats"])
    holder, key = rng.choice([(data, top), *rng.choice([[], list(places(data[top]))])])
    value, roll = holder[key], rng.random()
    if roll < 0.15:
        del holder[key]
    elif roll < 0.7 and isinstance(value, list):
        some = rng.sample(value, rng.randint(0, len(value)))
        holder[key] = rng.choice([some, value + some, value[:1], [], [*value, *data["pile"][:3]]])
    elif roll < 0.5:
        alike = [h[k] for h, k in places(data) if type(h[k]) is type(value)]
        holder[key] = json.loads(json.dumps(rng.choice(alike)))
    else:
        holder[key] = rng.choice(ODD)
    data["check"] = check = saved._check("", [data[key] for key in saved._SETUP if key in data])
    with contextlib.suppress(AttributeError, KeyError, TypeError):
        for action in data["actions"]:
            check = saved._check(check, {k: v for k, v in action.items() if k != "check"})
            action["check"] = check
    written = json.dumps(data).encode()
    return written if rng.random() < 0.95 else altered_text(written, rng)


def altered_text(data: bytes, rng: Random) -> bytes:
    # Changing only words keeps the syntax whole more often, and so reaches further.
    unit = rng.choice([rb"\w+", rb"\w+", rb"[0-9]+", rb"\w+|\W", rb".*\n"])
    for _ in range(rng.choice([1, 1, 2, 3, 8])):
        if pieces := list(re.finditer(unit, data)):
            piece, other = rng.choice(pieces), rng.choice(pieces)[0]
            new = rng.choice([b"", other, piece[0] + other, *rng.sample(ODD_TEXT, 3)])
            rest = data[piece.end() :] if rng.random() < 0.98 else b""
            data = data[: piece.start()] + new + rest
    return data


def altered_data(sample: bytes, rng: Random) -> bytes:
    """Well-formed JSON, which is YAML too, with values in the wrong places."""
    data = yaml.load(sample, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    for _ in range(rng.randint(1, 4)):
        if spots := list(places(data)):
            (holder, key), (other, other_key) = rng.choice(spots), rng.choice(spots)
            value = copy.deepcopy(rng.choice([other[other_key], rng.choice(ODD), [holder[key]]]))
            is_renamed = isinstance(holder, dict) and rng.random() < 0.3
            holder[str(other_key) if is_renamed else key] = value
    return json.dumps(data).encode()


def altered_either_way(sample: bytes, rng: Random) -> bytes:
    return rng.choice([altered_text, altered_data])(sample, rng)


def altered_rules(sample: bytes, rng: Random) -> bytes:
    """The map beneath them stays whole, so that the checks of play are reached."""
    if rng.random() < 0.5:
        return altered_text(sample, rng)
    data = json.loads(altered_data(sample, rng))
    return "".join(f"{key}: {json.dumps(value)}\n" for key, value in data.items()).encode()


def altered_workbook(sample: bytes, rng: Random) -> bytes:
    if rng.random() < 0.1:
        return altered_text(sample, rng)
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(sample)) as old, zipfile.ZipFile(packed, "w") as new:
        names = old.namelist()
        victim = rng.choice(names + 4 * [name for name in names if "worksheets" in name])
        for name in names:
            part = old.read(name)
            new.writestr(name, altered_text(part, rng) if name == victim else part)
    return packed.getvalue()


def use_map(file: Path) -> None:
    board = open_files(file).board
    check_map(board)
    save_map(board, copied := file.with_name("copy.yaml"))
    if not board.source.imported:
        assert load_map(copied) == board
    for export in EXPORTS.values():
        export.write(board)


def use_deck(file: Path) -> None:
    deck = load_deck(file)
    assert parse_deck(deck_text(deck)) == deck


def use_game(file: Path) -> None:
    match = load_match(file)
    with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")):
        assert mapkit(["replay", str(file)]) == 0
    bot = make_bot("standard", 0)
    while not match.game.over:
        match.timeline.apply(bot.choose(match.game.state))
    assert saved.parse_game(match.text()).game.actions == match.timeline.line.actions


class Reader(NamedTuple):
    samples: list[bytes]
    alter: Callable[[bytes, Random], bytes] = altered_text
    # The first refuses the file or accepts it. The second must then succeed.
    load: Callable[[Path], object] = open_files
    use: Callable[[Path], None] = use_map


def reader(name: str) -> Reader:
    if name == "game":
        own = parse_map(board_path("germany").read_text("utf-8") + OWN_RULES)
        tables = [*((load_map(board), *rest) for board, *rest in TABLES), (own, "original", 3)]
        games = [saved_game(*table).encode() for table in tables]
        return Reader(games, altered_game, load_match, use_game)
    if name == "deck":
        decks = [deck_path(deck).read_bytes() for deck in deck_names()]
        return Reader(decks, altered_either_way, load_deck, use_deck)
    if name == "map":
        boards = [board_path(board).read_bytes() for board in board_names()]
        return Reader(boards + len(boards) * [SMALL_MAP.encode()], altered_either_way)
    if name == "rules":
        germany = board_path("germany").read_bytes()
        return Reader([OWN_RULES.encode()], lambda text, rng: germany + altered_rules(text, rng))
    alter = {"xlsx": altered_workbook, "json": altered_either_way, "yaml": altered_either_way}
    return Reader(samples_of(name), alter.get(name, altered_text))


def escapes_of(name: str, seeds: range, folder: Path) -> int:
    samples, alter, load, use = reader(name)
    suffix = (
        FILE_TYPES[name].suffixes[0]
        if name in FILE_TYPES
        else ".json"
        if name == "game"
        else ".yaml"
    )
    file, accepted, escapes = folder / f"{name}{suffix}", 0, set()
    for seed in seeds:
        file.write_bytes(alter(samples[seed % len(samples)], Random(seed)))
        try:
            try:
                load(file)
            except MapkitError:
                continue
            accepted += 1
            use(file)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            if (where := f"{place.filename}:{place.lineno}") not in escapes:
                print(f"{name} --seed {seed}: {error!a:.200} at {where}", flush=True)
            escapes.add(where)
    print(f"{name}: {len(seeds)} files, {accepted} accepted, {len(escapes)} kinds of escape")
    return len(escapes)


def main() -> int:
    names = ("map", "rules", "deck", "game", *FILE_TYPES)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="*", metavar="READER", help=", ".join(names))
    parser.add_argument("--files", type=int, default=1000, help="for each reader")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the last files here")
    args = parser.parse_args()
    if unknown := set(args.readers) - set(names):
        parser.error(f"there is no reader {unknown.pop()}")
    seeds = range(args.seed, args.seed + args.files)
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        return int(sum(escapes_of(name, seeds, folder) for name in args.readers or names) > 0)


if __name__ == "__main__":
    sys.exit(main())
