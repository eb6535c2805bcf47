"""A CSV file with a row for each game, gathered as the games come in."""

import csv
import mmap
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from mapkit.formats.files import not_written, require_writable
from mapkit.formats.spreadsheet_cells import guarded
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


class GameRows:
    """Gathers the rows on the disk that `path` is on, in a file that not even a kill leaves."""

    def __init__(self, path: str) -> None:
        self._path, folder = path, require_writable(path).parent
        with self._naming():
            # With the mark, Excel reads it as UTF-8.
            self._stream = tempfile.TemporaryFile(  # noqa: SIM115
                "w+", encoding="utf-8-sig", errors="replace", newline="", dir=folder
            )
        self._writer = csv.writer(self._stream)
        self._write(COLUMNS)

    def add(self, stamp: Stamp, game: Outcome) -> None:
        self._write(_row(stamp, game))

    def data(self) -> mmap.mmap:
        """The file's contents, which may be more than the memory holds."""
        with self._naming():
            self._stream.flush()
            return mmap.mmap(self._stream.fileno(), 0, access=mmap.ACCESS_READ)

    def close(self) -> None:
        with suppress(OSError):
            self._stream.close()

    def _write(self, row: Sequence[object]) -> None:
        with self._naming():
            self._writer.writerow(row)

    @contextmanager
    def _naming(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise not_written(error, self._path) from None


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
