"""Keeps each game in a file of its own while it is played, and lists those files."""

import contextlib
import json
import secrets
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from editor import preferences
from editor.play.session import Session
from mapkit.errors import FileError
from mapkit.formats.files import is_same_file, read_text, write_bytes
from mapkit.wording import counted

_MOST_KEPT = 12
_DELAY_MS = 1500


class Kept(NamedTuple):
    path: Path
    title: str


class Autosave(QObject):
    # With why the game is not being saved, or "" once it is again.
    trouble_changed = Signal(str)

    def __init__(self, session: Session, resumed: Path | None) -> None:
        """A game that is resumed from an autosave goes on in that file."""
        super().__init__(session)
        self._session = session
        ours = resumed is not None and any(is_same_file(resumed, file) for file in _files())
        name = f"autosave-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.json"
        self.path = resumed if resumed and ours else _folder() / name
        self._exists = ours
        self._saved = self._standing()
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.write)
        session.changed.connect(self._soon)

    def write(self) -> bool:
        """Whether the game is now safe.

        Nothing is written if nothing has happened, or looking at games would push others out.
        """
        self._timer.stop()
        if self._standing() == self._saved:
            self.trouble_changed.emit("")
            return True
        try:
            preferences.make_folder(self.path.parent)
            write_bytes(self.path, self._session.match.text().encode())
        except FileError as error:
            self.trouble_changed.emit(f"The game could not be saved automatically. {error}")
            return False
        self.trouble_changed.emit("")
        self._exists = True
        self._saved = self._standing()
        for old in _files()[_MOST_KEPT:]:
            with contextlib.suppress(OSError):
                old.unlink()
        return True

    def _soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _standing(self) -> object:
        match = self._session.match
        line = match.timeline
        return line.line, line.length, tuple(match.seats), self._exists and line.position


def kept_games() -> list[Kept]:
    """The latest first."""
    return [Kept(path, _title(path)) for path in _files()]


def _folder() -> Path:
    return preferences.folder() / "games"


def _files() -> list[Path]:
    times = {}
    with contextlib.suppress(OSError):
        for path in _folder().glob("autosave-*.json"):
            with contextlib.suppress(OSError):
                times[path] = path.stat().st_mtime
    return sorted(times, key=times.__getitem__, reverse=True)


def _title(path: Path) -> str:
    try:
        data = json.loads(read_text(path).text)
        when = datetime.fromtimestamp(path.stat().st_mtime)
        players = counted(len(data["seats"]), "player")
        return f"{data['table']['title']}, {players} ({when:%d %b, %H:%M})"
    except (ValueError, LookupError, TypeError, OSError, RecursionError):
        return f"{path.name} (damaged)"
