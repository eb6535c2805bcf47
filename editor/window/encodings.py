"""Lets the user say which encoding a map is in, by how its names look in each."""

import re
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from editor import dialogs
from editor.wording.import_advice import ENCODINGS
from mapkit.errors import FileError
from mapkit.formats.files import read_bytes
from mapkit.formats.text_encoding import decode_text, encoding_title

_SAMPLE_WORDS = 6


def ask_for_encoding(parent: QWidget, path: Path, current: str) -> str | None:
    """None if the user cancels. Raises `FileError`."""
    dialog = EncodingDialog(parent, path, current)
    chosen = dialog.encoding if dialog.exec() == QDialog.DialogCode.Accepted else None
    dialog.deleteLater()
    return chosen


class EncodingDialog(QDialog):
    def __init__(self, parent: QWidget, path: Path, current: str) -> None:
        data = read_bytes(path)
        super().__init__(parent)
        self.setWindowTitle(f"Reopen {dialogs.window_title(path.name)}")
        self._list = QTreeWidget()
        self._list.setRootIsDecorated(False)
        self._list.setAccessibleName("Encodings")
        self._list.setHeaderLabels(["Encoding", "Used for", "The names read"])
        for encoding, use in ({current: ""} | ENCODINGS).items():
            try:
                text = decode_text(data, "", encoding).text
            except FileError:
                continue
            item = QTreeWidgetItem(self._list, [encoding_title(encoding), use, _sample(text)])
            item.setData(0, Qt.ItemDataRole.UserRole, encoding)
        if (first := self._list.topLevelItem(0)) is not None:
            self._list.setCurrentItem(first)
        for column in (0, 1):
            self._list.resizeColumnToContents(column)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        reopen = buttons.addButton("Reopen", QDialogButtonBox.ButtonRole.AcceptRole)
        reopen.setEnabled(first is not None)
        whole = QVBoxLayout(self)
        whole.addWidget(QLabel("Choose the line in which the names look right."))
        whole.addWidget(self._list)
        whole.addWidget(buttons)
        reopen.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._list.itemDoubleClicked.connect(self.accept)
        self.resize(self.fontMetrics().averageCharWidth() * 120, 400)

    @property
    def encoding(self) -> str:
        return str(self._list.currentIndex().siblingAtColumn(0).data(Qt.ItemDataRole.UserRole))


def _sample(text: str) -> str:
    words = re.findall(r"""[^ \t\r\n,:;{}\[\]"']+""", text)
    telling = list(dict.fromkeys(word[:30] for word in words if not word.isascii()))
    return ", ".join(telling[:_SAMPLE_WORDS])
