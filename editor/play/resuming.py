"""Asks which of the autosaved games to go on with."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QWidget

from editor.play.autosave import Kept
from editor.widgets import label, stack

# The dialog's result, beside accepted and rejected.
FROM_FILE = 2
_Role = QDialogButtonBox.ButtonRole


class GameChooser(QDialog):
    def __init__(self, parent: QWidget, kept: list[Kept]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Open a game")
        self.games = QListWidget()
        self.games.setAccessibleName("Saved games")
        self.games.addItems([game.title for game in kept])
        self.games.setCurrentRow(0)
        self.games.itemDoubleClicked.connect(self.accept)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        resume = buttons.addButton("Resume", _Role.AcceptRole)
        other = buttons.addButton("Open a file…", _Role.ActionRole)
        other.clicked.connect(lambda: self.done(FROM_FILE))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        about = label("Your games, which were saved as you played:")
        stack(about, self.games, buttons, into=self)
        self.setContentsMargins(12, 12, 12, 12)
        resume.setDefault(True)
        self.resize(460, 320)
