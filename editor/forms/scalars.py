"""Editors of single values, and of a few ticks."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from editor.forms.field import Binding, Editor
from editor.forms.value_text import NONE, is_numbers, text_of, value_of
from editor.inputs import Choice, Line, Prose
from editor.panel_parts.containers import Flow
from editor.panel_parts.defaults import fuels_anywhere, words_on_offer
from editor.widgets import clear, literal
from mapkit.formats.schema import Field
from mapkit.formats.schema.containers import ListSchema, PointSchema
from mapkit.formats.schema.scalars import ChoiceSchema, TextSchema, WordSchema
from mapkit.model import PLAYER_COUNTS

VARIOUS = "various"


class LineEditor(Editor):
    """An empty box is the default, which shows in grey."""

    labelled = "beside"

    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        self._line = Line(self.title)
        self._line.entered.connect(self._enter)
        self.column.addWidget(self._line)
        self.setFocusProxy(self._line)

    def refresh(self) -> None:
        schema, value, mixed = self.field.schema, self.binding.value, self.binding.is_mixed
        default = self.binding.default_value if self.default is None else self.default
        example = (
            "as in 3, 4, 5" if is_numbers(schema) and default == () else text_of(schema, default)
        )
        if is_numbers(schema) and default is None:
            example = f'as in 3, 4, or "{NONE}"'
        elif isinstance(schema, PointSchema) and default is None:
            example = "across, down"
        self._line.setPlaceholderText(VARIOUS if mixed else example)
        self._line.show_text("" if mixed or value == self.default else text_of(schema, value))

    def _enter(self, text: str) -> None:
        if text or self.field.required:
            self.binding.change(lambda _: value_of(self.field.schema, text, self.title))
        else:
            self.binding.set(self.default)


class ProseEditor(Editor):
    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        self._prose = Prose(self.title, 4)
        self._prose.typed.connect(lambda text: binding.set(text, merge=("prose", id(self))))
        self.column.addWidget(self._prose)
        self.setFocusProxy(self._prose)

    def refresh(self) -> None:
        self._prose.show_text(self.binding.value or "")


class FlagEditor(Editor):
    labelled = "itself"

    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        self._tick = QCheckBox(self.title)
        self._tick.setAccessibleName(self.title)
        self._tick.clicked.connect(lambda: binding.set(binding.is_mixed or not binding.value))
        self.column.addWidget(self._tick)
        self.setFocusProxy(self._tick)

    def refresh(self) -> None:
        state = Qt.CheckState.Checked if self.binding.value else Qt.CheckState.Unchecked
        self._tick.setCheckState(Qt.CheckState.PartiallyChecked if self.binding.is_mixed else state)
        self._tick.setTristate(self.binding.is_mixed)


class ChoiceEditor(Editor):
    """One of a few words, or a flag that may also be left out."""

    labelled = "beside"

    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        schema = field.schema
        values = schema.choices if isinstance(schema, ChoiceSchema) else (True, False)
        left_out = [("(left out)", None)] if field.default is None else []
        self._choice = Choice(self.title, VARIOUS)
        self._choice.offer([*left_out, *((text_of(schema, value), value) for value in values)])
        self._choice.chosen.connect(lambda value: binding.set(value))
        self.column.addWidget(self._choice)
        self.setFocusProxy(self._choice)

    def refresh(self) -> None:
        value, schema, board = self.binding.value, self.field.schema, self.binding.page.board
        if isinstance(schema, WordSchema):
            names = words_on_offer(board, names_plants=schema.names_plants)
            if value:
                value = fuels_anywhere(board).kind(value)
                names.setdefault(value, value)
            left_out = [("(left out)", None)] if self.field.default is None else []
            self._choice.offer([*left_out, *((name, key) for key, name in names.items())])
        self._choice.show_value(self if self.binding.is_mixed else value)


class TicksEditor(Editor):
    """Any of a few words, of the player counts, or of the names of the map's rules."""

    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        self._ticks: dict[Any, QCheckBox] = {}
        self._flow = Flow(6)
        self.column.addLayout(self._flow)

    def refresh(self) -> None:
        chosen, names = self._by_key(self.binding.value), self._names()
        # What a broken map holds is offered too, so that it can be unticked.
        options = list(dict.fromkeys((*self._options(), *chosen)))
        if options != list(self._ticks):
            clear(self._flow)
            self._ticks = {option: QCheckBox() for option in options}
            for option, tick in self._ticks.items():
                tick.clicked.connect(partial(self._toggle, option, tick))
                self._flow.addWidget(tick)
        for option, tick in self._ticks.items():
            tick.setText(literal(str(names.get(option, option))))
            tick.setAccessibleName(f"{self.title}: {names.get(option, option)}")
            tick.setChecked(option in chosen)

    def _names(self) -> dict[Any, str]:
        """For fuels and kinds of plant, what the map calls each. Otherwise nothing."""
        item = getattr(self.field.schema, "item", None)
        if not isinstance(item, WordSchema):
            return {}
        return words_on_offer(self.binding.page.board, names_plants=item.names_plants)

    def _by_key(self, chosen: tuple[Any, ...] | None) -> tuple[Any, ...]:
        if not self._names():
            return chosen or ()
        return tuple(map(fuels_anywhere(self.binding.page.board).kind, chosen or ()))

    def _options(self) -> tuple[Any, ...]:
        item = self.field.schema.item if isinstance(self.field.schema, ListSchema) else None
        if isinstance(item, ChoiceSchema):
            return tuple(self._names()) or item.choices
        if isinstance(item, TextSchema):
            return tuple(use.title or use.name for use in self.binding.page.board.rules)
        return PLAYER_COUNTS

    def _toggle(self, option: Any, tick: QCheckBox) -> None:
        def toggled(old: tuple[Any, ...] | None) -> Any:
            rest = tuple(each for each in self._by_key(old) if each != option)
            new = (*rest, option) if tick.isChecked() else rest
            if set(new) == set(self.default or ()):
                return self.default
            return tuple(sorted(new)) if isinstance(option, int) else new

        self.binding.change(toggled)
