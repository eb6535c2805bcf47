"""Sees that a game in play is not lost: by its autosave, or else by a file of the players' own."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from editor import dialogs
from editor.play.autosave import Autosave, kept_games
from editor.play.resuming import FROM_FILE, GameChooser
from editor.play.table import Table
from editor.wording.refusal import refusal_in_words
from mapkit.errors import FileError
from mapkit.formats.files import PathLike, write_bytes
from mapkit.game import Action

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
        self._in_file = self._moves()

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
        self._in_file = self._moves()
        self._table.tell(f"Saved as {path}")

    def may_leave(self) -> bool:
        """A game that is saved nowhere is given up only at the second asking."""
        if self.autosave.write():
            return self._settle_file()
        if (text := self._session.match.text()) == self._settled:
            return True
        self._settled = text
        self._session.hold()
        self._table.tell("Keep this game with Game › Save as, or try again to leave without it.")
        return False

    def _settle_file(self) -> bool:
        """Whoever opened a file that was left behind would take their later moves for lost."""
        if self._path is None or self._moves() == self._in_file:
            return True
        paused = self._session.paused
        self._session.hold()
        question = f"Save the latest moves in {self._path.name}?"
        detail = "Either way, the game stays under Game › Resume for now."
        answer = dialogs.ask(self._table, question, detail, "Save", "Don't save")
        if answer is None:
            self._session.set_paused(paused)
        elif answer == "Save":
            try:
                self.save_to(self._path)
            except FileError as error:
                dialogs.tell(self._table, refusal_in_words(error))
                return False
        return answer is not None

    def _moves(self) -> list[Action]:
        return self._session.match.timeline.line.actions[:]


def ask_for_file(parent: QWidget) -> Path | None:
    return dialogs.file_to_open(parent, "Open a game", dialogs.file_kind(_GAMES, [".json"]))


def ask_for_game(parent: QWidget) -> Path | None:
    """Autosaves come first, since they lie in a folder where nobody would look."""
    if not (kept := kept_games()):
        return ask_for_file(parent)
    dialog = GameChooser(parent, kept)
    answer, row = dialog.exec(), dialog.games.currentRow()
    dialog.deleteLater()
    if answer == FROM_FILE:
        return ask_for_file(parent)
    return kept[row].path if answer else None
