"""Editors of single values, and of a few ticks."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from editor.inputs import Choice, Line, Prose
from editor.panels.forms.editor import Editor
from editor.panels.forms.spot import Spot
from editor.panels.forms.texts import NONE, is_numbers, text_of, value_of
from editor.panels.kit.boxes import Flow
from editor.widgets import clear, literal
from mapkit.formats.shapes import Field
from mapkit.formats.shapes.containers import ListShape, PointShape
from mapkit.formats.shapes.scalars import ChoiceShape, TextShape
from mapkit.model import PLAYER_COUNTS

VARIOUS = "various"


class LineEditor(Editor):
    """An empty box is the default, which shows in grey."""

    labelled = "beside"

    def __init__(self, spot: Spot, field: Field) -> None:
        super().__init__(spot, field)
        self._line = Line(self.title)
        self._line.entered.connect(self._enter)
        self.column.addWidget(self._line)
        self.setFocusProxy(self._line)

    def refresh(self) -> None:
        shape, value, mixed = self.field.shape, self.spot.value, self.spot.is_mixed
        usual = self.spot.usual_value if self.default is None else self.default
        example = "as in 3, 4, 5" if is_numbers(shape) and usual == () else text_of(shape, usual)
        if is_numbers(shape) and usual is None:
            example = f'as in 3, 4, or "{NONE}"'
        elif isinstance(shape, PointShape) and usual is None:
            example = "across, down"
        self._line.setPlaceholderText(VARIOUS if mixed else example)
        self._line.show_text("" if mixed or value == self.default else text_of(shape, value))

    def _enter(self, text: str) -> None:
        if text or self.field.required:
            self.spot.change(lambda _: value_of(self.field.shape, text, self.title))
        else:
            self.spot.set(self.default)


class ProseEditor(Editor):
    def __init__(self, spot: Spot, field: Field) -> None:
        super().__init__(spot, field)
        self._prose = Prose(self.title, 4)
        self._prose.typed.connect(lambda text: spot.set(text, merge=("prose", id(self))))
        self.column.addWidget(self._prose)
        self.setFocusProxy(self._prose)

    def refresh(self) -> None:
        self._prose.show_text(self.spot.value or "")


class FlagEditor(Editor):
    labelled = "itself"

    def __init__(self, spot: Spot, field: Field) -> None:
        super().__init__(spot, field)
        self._tick = QCheckBox(self.title)
        self._tick.setAccessibleName(self.title)
        self._tick.clicked.connect(lambda: spot.set(spot.is_mixed or not spot.value))
        self.column.addWidget(self._tick)
        self.setFocusProxy(self._tick)

    def refresh(self) -> None:
        state = Qt.CheckState.Checked if self.spot.value else Qt.CheckState.Unchecked
        self._tick.setCheckState(Qt.CheckState.PartiallyChecked if self.spot.is_mixed else state)
        self._tick.setTristate(self.spot.is_mixed)


class ChoiceEditor(Editor):
    """One of a few words, or a flag that may also be left out."""

    labelled = "beside"

    def __init__(self, spot: Spot, field: Field) -> None:
        super().__init__(spot, field)
        shape = field.shape
        values = shape.choices if isinstance(shape, ChoiceShape) else (True, False)
        left_out = [("(left out)", None)] if field.default is None else []
        self._choice = Choice(self.title, VARIOUS)
        self._choice.offer([*left_out, *((text_of(shape, value), value) for value in values)])
        self._choice.chosen.connect(lambda value: spot.set(value))
        self.column.addWidget(self._choice)
        self.setFocusProxy(self._choice)

    def refresh(self) -> None:
        self._choice.show_value(self if self.spot.is_mixed else self.spot.value)


class TicksEditor(Editor):
    """Any of a few words, of the player counts, or of the names of the map's rules."""

    def __init__(self, spot: Spot, field: Field) -> None:
        super().__init__(spot, field)
        self._ticks: dict[Any, QCheckBox] = {}
        self._flow = Flow(6)
        self.column.addLayout(self._flow)

    def refresh(self) -> None:
        chosen = self.spot.value or ()
        # What a broken map holds is offered too, so that it can be unticked.
        options = list(dict.fromkeys((*self._options(), *chosen)))
        if options != list(self._ticks):
            clear(self._flow)
            self._ticks = {option: QCheckBox(literal(str(option))) for option in options}
            for option, tick in self._ticks.items():
                tick.setAccessibleName(f"{self.title}: {option}")
                tick.clicked.connect(partial(self._toggle, option, tick))
                self._flow.addWidget(tick)
        for option, tick in self._ticks.items():
            tick.setChecked(option in chosen)

    def _options(self) -> tuple[Any, ...]:
        item = self.field.shape.item if isinstance(self.field.shape, ListShape) else None
        if isinstance(item, ChoiceShape):
            return item.choices
        if isinstance(item, TextShape):
            return tuple(use.name for use in self.spot.page.board.rules)
        return PLAYER_COUNTS

    def _toggle(self, option: Any, tick: QCheckBox) -> None:
        def toggled(old: tuple[Any, ...] | None) -> Any:
            rest = tuple(each for each in old or () if each != option)
            new = (*rest, option) if tick.isChecked() else rest
            if set(new) == set(self.default or ()):
                return self.default
            return tuple(sorted(new)) if isinstance(option, int) else new

        self.spot.change(toggled)
