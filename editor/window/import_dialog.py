"""Shows what the importer took for what, and lets the user settle what it could not."""

import codecs
import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from editor import dialogs
from editor.board import BoardScene, BoardView
from editor.board.plan import Plan, full_plan
from editor.document.worker import Worker
from editor.wording.import_advice import (
    ENCODINGS,
    error_in_the_forms_words,
    in_the_forms_words,
    role_title,
)
from mapkit.checks.advice.copies import resembled_board
from mapkit.errors import MapkitError, at_place
from mapkit.formats.file_types import FILE_TYPES
from mapkit.formats.import_options import ROLES, SKIPPED_COLUMN, ImportOptions
from mapkit.formats.loader import open_with_notes
from mapkit.formats.reader_messages import SUMMARIES
from mapkit.formats.shipped import board_title
from mapkit.model import Map
from mapkit.text.phrases import counted, listed

_SEPARATORS = {"Comma": ",", "Semicolon": ";", "Tab": "\t", "Space": " ", "Bar": "|"}
_ZEROS = {"A free link": "free", "No link": "none"}


class ImportForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(self.fontMetrics().averageCharWidth() * 50)
        file, keys = QGroupBox("The file"), QGroupBox("Header or key for")
        rows, key_rows = QFormLayout(file), QFormLayout(keys)
        self._form = self._choice(rows, "Read as", {name.upper(): name for name in FILE_TYPES})
        encodings = {f"{name} ({use})": name for name, use in ENCODINGS.items()}
        self._encoding = self._choice(rows, "Encoding", encodings)
        self._encoding.setEditable(True)
        self._separator = self._choice(rows, "Separator", _SEPARATORS)
        self._zero = self._choice(rows, "0 in a matrix", _ZEROS)
        self._part = self._line(rows, "Sheet or map", "All")
        self._columns = self._line(rows, "Columns", "With no header: from, to, cost")
        self._fields = {role: self._line(key_rows, role_title(role), "Automatic") for role in ROLES}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for box, lines in ((file, rows), (keys, key_rows)):
            lines.setVerticalSpacing(2)
            column.addWidget(box)
        column.addStretch(1)

    def options(self) -> ImportOptions:
        """Raises `MapkitError` for a setting that means nothing."""
        words = re.findall(r"[^\s,;]+", self._columns.text().lower().replace("colour", "color"))
        known = (*ROLES, SKIPPED_COLUMN)
        if wrong := [word for word in words if word not in known]:
            raise MapkitError(f'Columns: "{wrong[0]}" is not one of {listed(known, "or")}.')
        if words and not ({"from", "to"} <= set(words) or {"name", "id"} & set(words)):
            raise MapkitError("Columns: they need a name, or from and to.")
        encoding = self._encoding.currentText().split("(")[0].strip().removeprefix("Automatic")
        try:
            encoding = encoding and codecs.lookup(encoding).name
        except (LookupError, ValueError):
            raise MapkitError(f'Encoding: "{encoding}" is not a known encoding.') from None
        fields = {role: line.text().strip() for role, line in self._fields.items()}
        return ImportOptions(
            read_as=self._form.currentData(),
            encoding=encoding or None,
            separator=self._separator.currentData(),
            columns=tuple(words),
            fields={role: key for role, key in fields.items() if key},
            part=self._part.text().strip() or None,
            zero=self._zero.currentData(),
        )

    def _choice(self, rows: QFormLayout, title: str, choices: Mapping[str, str]) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(title)
        box.addItem("Automatic", None)
        for text, value in choices.items():
            box.addItem(text, value)
        box.currentTextChanged.connect(self.changed)
        rows.addRow(title, box)
        return box

    def _line(self, rows: QFormLayout, title: str, placeholder: str) -> QLineEdit:
        line = QLineEdit(placeholderText=placeholder)
        line.setAccessibleName(title)
        line.textChanged.connect(self.changed)
        rows.addRow(title, line)
        return line


_TYPING_PAUSE_MS = 250
_MOST_REMARKS = 20


class _Reading(NamedTuple):
    report: list[str]
    boards: Sequence[Map] = ()
    plan: Plan | None = None


def import_maps(parent: QWidget, paths: Sequence[Path]) -> Sequence[Map]:
    """None of them, if the user cancels."""
    dialog = ImportDialog(parent, paths)
    boards = dialog.boards if dialog.exec() == QDialog.DialogCode.Accepted else ()
    dialog.deleteLater()
    return boards


class ImportDialog(QDialog):
    def __init__(self, parent: QWidget, paths: Sequence[Path]) -> None:
        super().__init__(parent)
        names = listed((path.name for path in paths), most=2)
        self.setWindowTitle(f"Import {dialogs.window_title(names)}")
        self.boards: Sequence[Map] = ()
        self._paths, self.reader = paths, Worker(self, _TYPING_PAUSE_MS)
        self._verdict = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._verdict.setStyleSheet("font-weight: bold")
        self._verdict.setAccessibleName("What was read")
        self._report = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._report.setAccessibleName("How it was read")
        self._scene = BoardScene(parent=self)
        self._view = BoardView(self._scene)
        self._view.setAccessibleName("Preview")
        self._form = ImportForm()
        self._joined = QCheckBox("The files make one map together")
        self._joined.setChecked(True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._open = buttons.addButton("Open", QDialogButtonBox.ButtonRole.AcceptRole)
        left, across, whole = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        left.addWidget(self._verdict)
        left.addWidget(self._report, 2)
        left.addWidget(self._view, 3)
        left.addWidget(self._joined)
        across.addLayout(left, 1)
        across.addWidget(self._form)
        whole.addLayout(across)
        whole.addWidget(buttons)
        self._joined.setVisible(len(paths) > 1)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._form.changed.connect(self._read_again)
        self._joined.toggled.connect(self._read_again)
        self.resize(900, 560)
        self._read_again()

    def _read_again(self) -> None:
        self._open.setEnabled(False)
        self._verdict.setText("Reading…")
        groups = [self._paths] if self._joined.isChecked() else [[path] for path in self._paths]
        try:
            self.reader.request(partial(_read, groups, self._form.options()), self._show)
        except MapkitError as error:
            self.reader.drop()
            self._show(_Reading([str(error)]))

    def _show(self, reading: _Reading) -> None:
        self.boards = reading.boards
        summaries = "\n".join(map(_summary, reading.boards))
        self._verdict.setText(summaries or "This cannot be read yet. The settings may settle it.")
        report = "\n\n".join(reading.report)
        for path in self._paths:
            report = report.replace(str(path), path.name)
        self._report.setPlainText(report or "Nothing had to be guessed, and nothing was left out.")
        self._open.setEnabled(bool(reading.boards))
        self._open.setDefault(True)
        self._scene.set_plan(reading.plan or full_plan(Map()))
        self._view.fit()


def _read(groups: Sequence[Sequence[Path]], options: ImportOptions) -> _Reading:
    try:
        opened = [open_with_notes(*group, options=options) for group in groups]
    except MapkitError as error:
        return _Reading([error_in_the_forms_words(error)])
    boards = [board for board, _ in opened]
    notes = [note for _, notes in opened for note in notes]
    if len(boards) == 1 and (source := boards[0].source) and len(source.parts) == 1:
        # The title names the file, and the heading says what was read.
        notes = [
            note._replace(file="") if note.file == source.file and not note.line else note
            for note in notes
            if note.text.id not in SUMMARIES
        ]
    report = [at_place(in_the_forms_words(n.text), n.file, n.line, n.column) for n in notes]
    told = {part for note in notes for part in note.text.parts()}
    remarks = [r.text for board in boards if board.source for r in board.source.remarks]
    remarks = [remark for remark in remarks if remark not in told]
    report += map(in_the_forms_words, remarks[:_MOST_REMARKS])
    if len(remarks) > _MOST_REMARKS:
        report.append(f"The Problems list will show {len(remarks) - _MOST_REMARKS:,} more.")
    if len(opened) == 1 and (name := resembled_board(boards[0])):
        copy = f"This looks like a copy of {board_title(name)}."
        report.insert(0, f"{copy} Once it is open, the Compare panel lists how the two differ.")
    return _Reading(report, boards, full_plan(boards[0]))


def _summary(board: Map) -> str:
    counts = {"city": len(board.city_named), "region": len(board.regions), "link": len(board.links)}
    found = listed(counted(count, noun) for noun, count in counts.items())
    return f"Read as {board.source.file_type if board.source else ''}: {found}."
