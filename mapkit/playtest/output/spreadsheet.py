"""A CSV file with a row for each game, written as the games come in."""

import csv
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from mapkit.errors import FileError
from mapkit.formats.cells import guarded
from mapkit.formats.files import require_writable
from mapkit.model import PLAYER_COUNTS
from mapkit.playtest.outcomes import Outcome
from mapkit.playtest.results import Stamp

_GAME_COLUMNS = (
    *("map", "map_hash", "version", "seed", "players", "game", "starts", "play_area", "stalled"),
    *("rounds", "step2_round", "step3_round", "winner_powered", "margin"),
)
_SEAT_COLUMNS = (
    *("bot", "opening_place", "start", "win", "place", "powered", "cities", "money"),
    *("link_money", "walled_in_turns"),
)
COLUMNS = (
    *_GAME_COLUMNS,
    *(f"seat{n}_{name}" for n in range(1, max(PLAYER_COUNTS) + 1) for name in _SEAT_COLUMNS),
)


@contextmanager
def game_rows(path: str) -> Iterator[Callable[[Stamp, Outcome], object]]:
    """Gives what writes a row. A file that is there stays as it is until all went well."""
    target = require_writable(path)
    aside = target.parent / f".mapkit-{secrets.token_hex(6)}.tmp"
    with _naming(path):
        # With the mark, Excel reads it as UTF-8.
        stream = aside.open("x", encoding="utf-8-sig", errors="replace", newline="")
    writer = csv.writer(stream)

    def write(row: Sequence[object]) -> None:
        with _naming(path):
            writer.writerow(row)

    try:
        write(COLUMNS)
        yield lambda stamp, game: write(_row(stamp, game))
        with _naming(path):
            stream.close()
            _put_in_place(aside, target, path)
    finally:
        with suppress(OSError):
            stream.close()
        aside.unlink(missing_ok=True)


@contextmanager
def _naming(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(f"The file cannot be written: {error.strerror}.", path) from None


def _put_in_place(aside: Path, target: Path, path: str) -> None:
    try:
        aside.replace(target)
    except PermissionError:
        # Windows replaces no file that a spreadsheet has open, and the games took long to play.
        kept = aside.replace(target.with_stem(f"{target.stem}-{secrets.token_hex(3)}"))
        cause = f"The file cannot be replaced. Is it open? The games are in {kept.name}."
        raise FileError(cause, path) from None


def _row(stamp: Stamp, game: Outcome) -> list[object]:
    best, second = game.powered[:2]
    row: list[object] = [
        *(guarded(stamp.map), guarded(stamp.hash), stamp.version, stamp.seed, len(game.seats)),
        *(game.number + 1, "drawn" if game.drawn else "chosen", guarded(str(game.area))),
        *(int(game.stalled), game.rounds, game.step2, game.step3),
        *((None, None) if game.stalled else (best, best - second)),
    ]
    for seat in game.seats:
        row += [
            *(stamp.bots[seat.bot % len(stamp.bots)], seat.opening + 1, guarded(seat.start or "")),
            *(round(seat.win, 4), None if game.stalled else seat.place, seat.powered, seat.cities),
            *(seat.money, seat.link_money, len(seat.walled_in)),
        ]
    return row + [None] * (len(COLUMNS) - len(row))
