"""The settings that settle how another program's file is read."""

import codecs
import re
from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QGroupBox, QLineEdit, QVBoxLayout, QWidget

from editor.wording.importing import ENCODINGS, role_title
from mapkit.errors import MapkitError
from mapkit.formats.forms import FORMS
from mapkit.formats.options import ROLES, SKIPPED_COLUMN, ImportOptions
from mapkit.wording import listed

_SEPARATORS = {"Comma": ",", "Semicolon": ";", "Tab": "\t", "Space": " ", "Bar": "|"}
_ZEROS = {"A free link": "free", "No link": "none"}


class ImportForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(self.fontMetrics().averageCharWidth() * 50)
        file, keys = QGroupBox("The file"), QGroupBox("Header or key for")
        rows, key_rows = QFormLayout(file), QFormLayout(keys)
        self._form = self._choice(rows, "Read as", {form.upper(): form for form in FORMS})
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
