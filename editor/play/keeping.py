"""Sees that a game in play is not lost: by its autosave, or else by a file of the players' own."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from editor import dialogs
from editor.play.autosave import Autosave
from editor.play.table import Table
from mapkit.formats.files import PathLike, write_bytes

_GAMES = "Saved games"


class Keeper:
    def __init__(self, table: Table, opened: PathLike | None) -> None:
        self._table, self._session = table, table.session
        path = None if opened is None else Path(opened)
        self.autosave = Autosave(table.session, path)
        self.autosave.trouble_changed.connect(table.warning.say)
        self._path = None if path == self.autosave.path else path
        # The game as it was last saved by hand, or said to be unsaved.
        self._settled = ""

    def save(self, ask: bool = False) -> None:
        """It asks anyway while the game has no file of its own. Raises `FileError`."""
        path = self._path
        if ask or path is None:
            suggested = path.absolute() if path else Path("game.json")
            path = dialogs.file_to_write(self._table, "Save the game", _GAMES, suggested)
        if path is not None:
            self.save_to(path)

    def save_to(self, path: PathLike) -> None:
        text = self._session.match.text()
        write_bytes(path, text.encode())
        self._path, self._settled = Path(path), text
        self._table.tell(f"Saved as {path}")

    def may_leave(self) -> bool:
        """A game that is saved nowhere is given up only at the second asking."""
        if self.autosave.write() or (text := self._session.match.text()) == self._settled:
            return True
        self._settled = text
        self._session.hold()
        self._table.tell("Keep this game with Game › Save as, or try again to leave without it.")
        return False


def ask_for_game(parent: QWidget) -> Path | None:
    kind = dialogs.file_kind(_GAMES, [".json"])
    return dialogs.file_to_open(parent, "Open a game", kind)
