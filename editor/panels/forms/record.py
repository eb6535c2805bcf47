"""A form with a labelled and described editor for each field of a record."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import MISSING, replace

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from editor.panels.forms.editor import Editor, editor_for
from editor.panels.forms.spot import Spot
from editor.panels.forms.texts import blank_of
from editor.panels.kit.boxes import Fold
from editor.panels.kit.page import tab_stops
from editor.widgets import Notice, hint, label, stack
from editor.wording.keys import words
from mapkit.formats.shapes import Field, RecordShape, record_shape
from mapkit.formats.yaml_writer import inline
from mapkit.model.nodes import is_user_key
from mapkit.model.records import Record
from mapkit.wording import listed


def other_fields(record: type[Record], placed: Collection[str] = ()) -> list[Field]:
    """The fields that have no place of their own. A new key is among them."""
    return [field for field in record_shape(record).fields.values() if field.key not in placed]


def own_keys(record: Record) -> str:
    """A sentence about the user's `x-` keys, which mean nothing to Mapkit."""
    pairs = [f"{k.text}: {inline(value)[:60]}" for k, value in record.extra if is_user_key(k.text)]
    return f"Your own keys are kept as they are: {listed(pairs, most=6)}." if pairs else ""


class Form(QWidget):
    def __init__(
        self,
        fields: Iterable[Field],
        spot_of: Callable[[str], Spot],
        folded: Collection[str] = (),
        *,
        bare: bool = False,
    ) -> None:
        super().__init__()
        self.rows: dict[str, _Row] = {}
        for field in fields:
            spot = spot_of(field.key)
            kind = editor_for(spot, field)
            labelled = "bare" if bare else "fold" if field.key in folded else kind.labelled
            self.rows[field.key] = _Row(spot, field, kind, labelled)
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
    def __init__(self, spot: Spot, field: Field, kind: type[Editor], labelled: str) -> None:
        super().__init__()
        self._spot, self._field, self._kind = spot, field, kind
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
            value = self._spot.value
            count = str(len(value)) if isinstance(value, tuple) else "changed"
            self._fold.set_title(words(self._field.key), count if value else "")
        if self.editor is not None and (self._fold is None or self._fold.is_open):
            self.editor.refresh()

    def _build(self) -> Editor:
        self.editor = self._kind(self._spot, self._field)
        for stop in tab_stops(self.editor) if self._fold is None else ():
            stop.setAccessibleDescription(self._field.about)
        return self.editor


class RecordEditor(Editor):
    def __init__(self, spot: Spot, field: Field, indent: int = 12) -> None:
        super().__init__(spot, field)
        assert isinstance(field.shape, RecordShape)
        self._form = Form(field.shape.fields.values(), spot.key)
        self._form.setContentsMargins(indent, 0, 0, 0)
        self.column.addWidget(self._form)

    def refresh(self) -> None:
        self._form.refresh()


class OptionalEditor(Editor):
    """A record that may be left out."""

    labelled = "bare"

    def __init__(self, spot: Spot, field: Field) -> None:
        super().__init__(spot, field)
        blank = blank_of(field.shape)
        self._tick = QCheckBox(self.title)
        self._tick.setAccessibleName(self.title)
        self._tick.clicked.connect(lambda on: spot.set(blank if on else None))
        present = replace(spot, get=lambda board: spot.get(board) or blank)
        self._record = RecordEditor(present, field._replace(default=MISSING))
        self.column.addWidget(self._tick)
        self.column.addWidget(hint(field.about))
        self.column.addWidget(self._record)

    def refresh(self) -> None:
        self._tick.setChecked(self.spot.value is not None)
        self._record.setVisible(self._tick.isChecked())
        self._record.refresh()
