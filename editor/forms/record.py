"""A form with a labelled and described editor for each field of a record."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import MISSING, replace

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from editor.forms.field import Binding, Editor, editor_for
from editor.forms.value_text import blank_of
from editor.panel_parts.containers import Fold
from editor.panel_parts.page import tab_stops
from editor.widgets import Notice, hint, label, stack
from editor.wording.keys import words
from mapkit.formats.schema import Field, RecordSchema, record_schema
from mapkit.formats.yaml_writer import inline
from mapkit.model.nodes import is_user_key
from mapkit.model.records import Record
from mapkit.text.phrases import listed


def other_fields(record: type[Record], placed: Collection[str] = ()) -> list[Field]:
    """The fields that have no place of their own. A new key is among them."""
    return [field for field in record_schema(record).fields.values() if field.key not in placed]


def own_keys(record: Record) -> str:
    """A sentence about the user's `x-` keys, which mean nothing to Mapkit."""
    pairs = [f"{k.text}: {inline(value)[:60]}" for k, value in record.extra if is_user_key(k.text)]
    return f"Your own keys are kept as they are: {listed(pairs, most=6)}." if pairs else ""


class Form(QWidget):
    def __init__(
        self,
        fields: Iterable[Field],
        binding_of: Callable[[str], Binding],
        folded: Collection[str] = (),
        *,
        bare: bool = False,
    ) -> None:
        super().__init__()
        self.rows: dict[str, _Row] = {}
        for field in fields:
            binding = binding_of(field.key)
            kind = editor_for(binding, field)
            labelled = "bare" if bare else "fold" if field.key in folded else kind.labelled
            self.rows[field.key] = _Row(binding, field, kind, labelled)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4 if len(folded) > 1 else 9)
        for line in self.rows.values():
            column.addWidget(line)
        if not self.rows:
            self.hide()

    def refresh(self, faults: Mapping[str, str] | None = None) -> None:
        """`faults` says, by key, what is wrong with a field."""
        for key, line in self.rows.items():
            line.refresh((faults or {}).get(key, ""))


class _Row(QWidget):
    def __init__(self, binding: Binding, field: Field, kind: type[Editor], labelled: str) -> None:
        super().__init__()
        self._binding, self._field, self._kind = binding, field, kind
        self.editor: Editor | None = None
        self._fold: Fold | None = None
        self._fault, title = Notice("error"), words(field.key)
        parts: list[QWidget | QHBoxLayout]
        if labelled == "fold":
            self._fold = Fold(title, lambda: stack(hint(field.about), self._build()))
            self._fold.toggled.connect(lambda: self.refresh(self._fault.text()))
            parts = [self._fold]
        elif labelled == "beside":
            name, line = label(title), QHBoxLayout()
            name.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 14))
            line.addWidget(name)
            line.addWidget(self._build(), 1)
            parts = [line, hint(field.about)]
        elif labelled == "above":
            parts = [label(title), hint(field.about), self._build()]
        elif labelled == "bare":
            parts = [self._build()]
        else:
            parts = [self._build(), hint(field.about)]
        # Beneath a tall editor it would be out of sight.
        parts.insert(len(parts) - (labelled in ("above", "bare")), self._fault)
        stack(*parts, into=self, gap=2)

    def refresh(self, fault: str) -> None:
        self._fault.say(fault)
        if self._fold is not None:
            value = self._binding.value
            count = str(len(value)) if isinstance(value, tuple) else "changed"
            self._fold.set_title(words(self._field.key), count if value else "")
        if self.editor is not None and (self._fold is None or self._fold.is_open):
            self.editor.refresh()

    def opened(self) -> Editor | None:
        if self._fold is not None:
            self._fold.set_open(True)
        return self.editor

    def _build(self) -> Editor:
        self.editor = self._kind(self._binding, self._field)
        for stop in tab_stops(self.editor) if self._fold is None else ():
            stop.setAccessibleDescription(self._field.about)
        return self.editor


class RecordEditor(Editor):
    def __init__(self, binding: Binding, field: Field, indent: int = 12) -> None:
        super().__init__(binding, field)
        assert isinstance(field.schema, RecordSchema)
        self._form = Form(field.schema.fields.values(), binding.key)
        self._form.setContentsMargins(indent, 0, 0, 0)
        self.column.addWidget(self._form)

    def refresh(self) -> None:
        self._form.refresh()


class OptionalEditor(Editor):
    """A record that may be left out."""

    labelled = "bare"

    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        blank = blank_of(field.schema)
        self._tick = QCheckBox(self.title)
        self._tick.setAccessibleName(self.title)
        self._tick.clicked.connect(lambda on: binding.set(blank if on else None))
        present = replace(binding, get=lambda board: binding.get(board) or blank)
        self._record = RecordEditor(present, field._replace(default=MISSING))
        self.column.addWidget(self._tick)
        self.column.addWidget(hint(field.about))
        self.column.addWidget(self._record)

    def refresh(self) -> None:
        self._tick.setChecked(self.binding.value is not None)
        self._record.setVisible(self._tick.isChecked())
        self._record.refresh()
